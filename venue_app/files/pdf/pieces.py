"""What papers share: the Big Six, houses, QR codes, players' names and a page's head and foot."""

from functools import cache
from itertools import groupby

from venue_app.files import qr
from venue_app.files.pdf.pages import BLACK, GREY, MARGIN, WHITE, Box, Sheets
from venue_app.store import Json

HOUSE = (
    (0, 0.45),
    (0.5, 0),
    (1, 0.45),
    (0.88, 0.45),
    (0.88, 1),
    (0.12, 1),
    (0.12, 0.45),
    (0, 0.45),
)
PLACES = ("1st", "2nd", "3rd", "4th")


def big_six(sheets: Sheets, x: float, y: float, height: float) -> None:
    tile = Box(x, y, 2 * height, height)
    sheets.box(tile, fill=BLACK, radius=height * 0.14)
    bar = (tile.centre, y + height * 0.16), (tile.centre, tile.bottom - height * 0.16)
    sheets.line(*bar, shade=WHITE, weight=height * 0.03)
    sheets.canvas.setFillGray(WHITE)
    for across in (0.26, 0.5, 0.74, 1.26, 1.5, 1.74):
        for down in (0.28, 0.72):
            up = sheets.page.height - y - down * height
            sheets.canvas.circle(x + across * height, up, height * 0.09, stroke=0, fill=1)


def house(sheets: Sheets, x: float, y: float, size: float) -> None:
    """An outline, for the scorer to shade in."""
    corners = ((x + across * size, y + down * size) for across, down in HOUSE)
    sheets.line(*corners, shade=BLACK, weight=1.2)


def qr_code(sheets: Sheets, text: str, x: float, y: float, size: float) -> None:
    """Draw a QR code as a path, since viewers and printers blur images. Leave white around it."""
    rows, canvas = _modules(text), sheets.canvas
    path = canvas.beginPath()  # One shape, so that no seams show between its rows.
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                path.rect(across, down, length, 1)
            across += length
    canvas.saveState()
    canvas.translate(x, sheets.page.height - y)
    canvas.scale(size / len(rows), -size / len(rows))
    canvas.setFillGray(BLACK)
    canvas.drawPath(path, stroke=0, fill=1)
    canvas.restoreState()


@cache
def _modules(text: str) -> list[list[bool]]:
    return qr.encode(text, border=0).get_matrix()


def player_name(
    sheets: Sheets, player: Json, x: float, y: float, size: float, within: float, bold: bool = False
) -> None:
    """A long name gives way, and its number never does."""
    number = " ".join(f"#{one['number']}" for one in player.get("partners", [player]))
    room = within - size * (0.58 * len(number) + 0.3)
    width = sheets.text(player["name"], x, y, size, bold=bold, within=room)
    sheets.text(number, x + width + size * 0.3, y, size * 0.9, shade=GREY)


def awaited(source: Json | None) -> str:
    """What to call a seat that has nobody in it."""
    if source and source["pending"]:
        return f"{PLACES[source['place'] - 1]} in game {source['game']}"
    return "Empty seat"


def whereabouts(game: Json) -> str:
    return f"Game {game['number']}" + (f" · Table {game['table']}" if game["table"] else "")


def framed_page(sheets: Sheets, note: str = "", page: int = 1, pages: int = 1) -> Box:
    """Draw a page's head and foot, and return the space between them."""
    area = sheets.page.inset(MARGIN)
    big_six(sheets, area.x, area.y + 2, 28)
    left = area.x + 68
    width = sheets.text(sheets.title, left, area.y + 16, 20, bold=True)
    sheets.text(sheets.event, left, area.y + 31, 10.5, shade=GREY, within=area.right - left)
    room = area.right - left - width - 16
    sheets.text(note, area.right, area.y + 16, 12, bold=True, align="right", within=room)
    sheets.line((area.x, area.y + 40), (area.right, area.y + 40), shade=BLACK, weight=1.5)
    foot = f"Printed {sheets.printed} · Live at {sheets.url}"
    sheets.text(foot, area.x, area.bottom + 4, 7.5, shade=GREY, within=area.width - 70)
    if pages > 1:
        count = f"Page {page} of {pages}"
        sheets.text(count, area.right, area.bottom + 4, 7.5, shade=GREY, align="right")
    return Box(area.x, area.y + 50, area.width, area.height - 60)
