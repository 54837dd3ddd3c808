"""Scorecards: a page for each game, with a column for each seat, or for each pair."""

from venue_app.files.pdf.pages import BLACK, GREY, TINT, Box, Sheets
from venue_app.files.pdf.pieces import awaited, framed_page, house, qr_code
from venue_app.store import Json

QR_SIZE = 72
ROWS = 18
GUTTER = 52  # For the rows' labels.
NAMES, HOUSES, TITLES, RESULT = 66, 36, 14, 32
BLANK: Json = {"number": None, "table": None, "stage": "", "seats": [None] * 4, "advance": None}


def draw(sheets: Sheets, games: list[Json], settings: Json) -> None:
    for game in games:
        _scorecard(sheets, game, settings)


def draw_blank(sheets: Sheets, settings: Json) -> None:
    _scorecard(sheets, BLANK, settings)


def _scorecard(sheets: Sheets, game: Json, settings: Json) -> None:
    area = framed_page(sheets, game["stage"])
    _top(sheets, area, game, settings)
    grid = Box(area.x + GUTTER, area.y + 100, area.width - GUTTER, area.height - 100)
    labels = {"Player": grid.y + 38}
    if _has_houses(settings):
        labels["House"] = grid.y + NAMES + 22
    for index, label in enumerate(("Final card", "Place", "Initials")):
        labels[label] = grid.bottom - RESULT * (3 - index) + 20
    for label, y in labels.items():
        sheets.text(label, area.x, y, 9, bold=True)
    sides = [(0, 2), (1, 3)] if "sides" in settings else [(0,), (1,), (2,), (3,)]
    for side, column in zip(sides, grid.grid(len(sides), 1), strict=True):
        for seat, part in zip(side, column.grid(len(side), 1), strict=True):
            _name(sheets, part, game, seat)
        _column(sheets, column, settings)
    sheets.end_page()


def _has_houses(settings: Json) -> bool:
    return bool(settings["rules"] == "dcs" or settings["on-board"])


def _top(sheets: Sheets, area: Box, game: Json, settings: Json) -> None:
    for index, label in enumerate(("Table", "Game")):
        box = Box(area.x + index * 86, area.y + 2, 78, QR_SIZE)
        sheets.box(box, edge=BLACK, weight=1.2, radius=8)
        sheets.text(label.upper(), box.centre, box.y + 15, 8.5, bold=True, align="centre")
        if number := game["table" if label == "Table" else "number"]:
            at = box.centre, box.bottom - 15
            sheets.text(str(number), *at, 38, bold=True, align="centre", within=68)
    left = area.right - QR_SIZE
    if game is not BLANK:
        qr_code(sheets, f"{sheets.url}/pad/{game['id']}?mode=card", left, area.y + 2, QR_SIZE)
        hint = "Staff: scan to enter"
        sheets.text(hint, left + QR_SIZE / 2, area.y + 91, 7.5, shade=GREY, align="centre")
    notes = Box(area.x + 180, area.y + 2, left - area.x - 196, 88)
    sheets.block(_instructions(game, settings), notes, 9)


def _instructions(game: Json, settings: Json) -> str:
    minutes, on_board = settings["round-minutes"], settings["on-board"]
    ending = f"First to {settings['target']} wins"
    ending += f", or the highest card after {minutes} minutes." if minutes else "."
    if settings["rules"] == "result":
        ending = f"The {settings['wins']}est score wins. With no scores, write only the places."
    going_on = {2: "The top two go on.", 3: "The top three go on."}.get(game["advance"])
    if going_on and "sides" in settings:
        going_on = "The winning pair goes on."
    lines = [ending, going_on, "Write each score, and the running total beside it."]
    if on_board:
        cost = "" if settings["on-board-counts"] else f", less {on_board} for the house"
        lines += [
            f"Shade a house at its first score of {on_board} or more.",
            f"That score starts the card{cost}.",
        ]
    return "\n".join(
        filter(None, [*lines, "At the end, all initial it and hand it to an official."])
    )


def _name(sheets: Sheets, column: Box, game: Json, seat: int) -> None:
    box = Box(column.x, column.y, column.width, NAMES).inset(6)
    sheets.text(f"SEAT {seat + 1}", box.x, box.y + 7, 8, bold=True, shade=GREY)
    if player := game["seats"][seat]:
        sheets.text(f"#{player['number']}", box.right, box.y + 8, 10, bold=True, align="right")
        sheets.block(player["name"], Box(box.x, box.y + 14, box.width, 42), 14, bold=True)
    elif game is not BLANK:
        sheets.text(awaited(game["sources"][seat]), box.x, box.bottom, 8, shade=GREY)


def _column(sheets: Sheets, column: Box, settings: Json) -> None:
    top = column.y + NAMES
    if settings["on-board"]:
        house(sheets, column.centre - 13, top + 5, 26)
    elif _has_houses(settings):
        sheets.text("All start on board", column.centre, top + 21, 8, shade=GREY, align="centre")
    titles = Box(column.x, top + (HOUSES if _has_houses(settings) else 0), column.width, TITLES)
    sheets.box(titles, fill=TINT)
    for title, half in zip(("SCORE", "CARD"), titles.grid(2, 1), strict=True):
        sheets.text(title, half.centre, half.y + 10, 7, bold=True, align="centre")
    end = column.bottom - 3 * RESULT
    for row in Box(column.x, titles.bottom, column.width, end - titles.bottom).grid(1, ROWS):
        sheets.line((row.x, row.y), (row.right, row.y))
    sheets.line((column.centre, titles.bottom), (column.centre, end))
    for y in (top, titles.y, end + RESULT, end + 2 * RESULT):
        sheets.line((column.x, y), (column.right, y), shade=BLACK, weight=1)
    sheets.box(Box(column.x, end, column.width, RESULT), edge=BLACK, weight=2.2)
    sheets.box(column, edge=BLACK, weight=1.2)
