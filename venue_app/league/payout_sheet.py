"""The sheet that winners sign as they are paid. It outlasts the laptop."""

from venue_app.files.pdf.pages import GREY, Box, Sheets, in_groups
from venue_app.files.pdf.pieces import framed_page, player_name
from venue_app.store import Json

ROWS = 18
TITLES = 16
COLUMNS = {"PLACE": 0, "PLAYER": 36, "PRIZE": 215, "REFERENCE": 290, "SIGNATURE": 375}


def draw(sheets: Sheets, lines: list[Json]) -> None:
    """A place that is not settled has no player yet, and its line is filled in by hand."""
    pages = in_groups(lines, ROWS)
    for number, page in enumerate(pages, 1):
        area = framed_page(sheets, "For officials only", number, len(pages))
        at = {title: area.x + offset for title, offset in COLUMNS.items()}
        for title, x in at.items():
            sheets.text(title, x, area.y + 9, 7.5, bold=True, shade=GREY)
        rows = Box(area.x, area.y + TITLES, area.width, area.height - TITLES).grid(1, ROWS)
        for row, line in zip(rows, page, strict=False):
            y = row.bottom - 9
            sheets.text(str(line["place"] or "–"), at["PLACE"], y, 11, bold=True)
            if line["name"]:
                player_name(sheets, line, at["PLAYER"], y, 11, 172)
            sheets.text(line["prize"], at["PRIZE"], y, 11, bold=True, within=70)
            sheets.text(line["references"], at["REFERENCE"], y, 9, within=80)
            sheets.line((row.x, row.bottom), (row.right, row.bottom))
        sheets.end_page()
