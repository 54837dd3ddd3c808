"""The picture of the whole event on paper: as one large poster, or as sheets to tape together."""

from itertools import pairwise, product

from venue_app.files.pdf.pages import BLACK, GREY, MARGIN, TINT, Box, Sheets
from venue_app.files.pdf.pieces import awaited, framed_page, player_name, whereabouts
from venue_app.store import Json
from venue_app.tournament.paper.posters import champion_banner

# Points on paper for each unit of the picture. At the smallest, names are 7 points high.
SMALLEST, ON_A_POSTER, LARGEST = 0.415, 0.6, 1.0
BORDER = 8  # Around the picture, in its units.
FRAME = 2 * MARGIN, 2 * MARGIN + 60  # What a page's margins, head and foot take, across and down.
BANNER = 120  # For the event's name over a poster, and again for its champion.
LARGEST_PAGE = 14_400  # 200 inches: the most that PDF readers open.


def draw_poster(sheets: Sheets, picture: Json, champion: Json | None) -> None:
    """One page, as large as the picture needs."""
    whole, head = _whole(picture), BANNER * (2 if champion else 1)
    scale = min(ON_A_POSTER, (LARGEST_PAGE - FRAME[1] - head) / whole.height)
    sheets.resize(
        max(sheets.page.width, whole.width * scale + FRAME[0]),
        max(sheets.page.height, whole.height * scale + FRAME[1] + head),
    )
    area = framed_page(sheets)
    at = area.centre, area.y + BANNER * 0.65
    sheets.text(sheets.event, *at, BANNER * 0.6, bold=True, align="centre", within=area.width)
    if champion:
        width = min(area.width, 7 * BANNER)
        box = Box(area.centre - width / 2, area.y + BANNER, width, BANNER * 0.85)
        champion_banner(sheets, box, champion)
    _fit(sheets, picture, Box(area.x, area.y + head, area.width, area.height - head))


def draw_sheets(sheets: Sheets, picture: Json) -> None:
    """As few as keep the names readable, whichever way up that is."""
    page, wide = sheets.page, picture["width"] > picture["height"]
    across, down = _cuts(picture, page.width, page.height)
    turned = _cuts(picture, page.height, page.width)
    if (len(turned[0]) - 1) * (len(turned[1]) - 1) < (len(across) - 1) * (len(down) - 1) + wide:
        across, down = turned
        sheets.turn_sideways()
    tiles = list(product(enumerate(pairwise(down), 1), enumerate(pairwise(across), 1)))
    if len(tiles) == 1:
        _fit(sheets, picture, framed_page(sheets))
        return
    for number, ((row, (top, bottom)), (column, (left, right))) in enumerate(tiles, 1):
        where = f"Row {row} of {len(down) - 1}, column {column} of {len(across) - 1}"
        area = framed_page(sheets, where, number, len(tiles))
        part = Box(left, top, right - left, bottom - top)
        edge = Box(area.x, area.y, part.width * SMALLEST, part.height * SMALLEST)
        with sheets.dashed():
            sheets.box(edge, edge=GREY, weight=0.3)
        with sheets.clipped(edge):
            _draw(sheets, picture, part, edge)
        sheets.end_page()


def _cuts(picture: Json, width: float, height: float) -> tuple[list[float], list[float]]:
    """Where sheets of this size meet, across the picture and down it."""
    boxes, whole = [_place(picture, game) for game in picture["games"]], _whole(picture)
    return (
        _seams([(box.x, box.right) for box in boxes], whole.right, (width - FRAME[0]) / SMALLEST),
        _seams(
            [(box.y, box.bottom) for box in boxes], whole.bottom, (height - FRAME[1]) / SMALLEST
        ),
    )


def _seams(spans: list[tuple[float, float]], end: float, most: float) -> list[float]:
    """Each is near the edge of its sheet, and goes through the fewest boxes."""
    cuts: list[float] = [-BORDER]
    while (edge := cuts[-1] + most) < end:
        gaps = {stop + BORDER for _, stop in spans if edge - most / 4 < stop + BORDER <= edge}
        ranked = ((sum(start < at < stop for start, stop in spans), -at) for at in {edge, *gaps})
        cuts.append(-min(ranked)[1])
    return [*cuts, end]


def _fit(sheets: Sheets, picture: Json, area: Box) -> None:
    whole = _whole(picture)
    scale = min(area.width / whole.width, area.height / whole.height, LARGEST)
    width, height = whole.width * scale, whole.height * scale
    _draw(sheets, picture, whole, Box(area.centre - width / 2, area.y, width, height))
    sheets.end_page()


def _draw(sheets: Sheets, picture: Json, part: Box, area: Box) -> None:
    """Draw this `part` of the picture so that it fills `area`."""
    scale, wide = area.width / part.width, picture["box"]["width"]

    def at(x: float, y: float) -> tuple[float, float]:
        return area.x + (x - part.x) * scale, area.y + (y - part.y) * scale

    for x1, y1, x2, y2 in picture["wires"]:
        if part.meets(Box(min(x1, x2), y1, abs(x2 - x1), y2 - y1)):
            sheets.line(at(x1, y1), at(x2, y2), shade=GREY, weight=2 * scale)
    for title in picture["titles"]:
        sheets.text(title["name"], *at(title["x"], title["y"] + 64), 48 * scale, bold=True)
    for heading in picture["headings"]:
        middle = at(heading["x"] + wide / 2, heading["y"] + 36)
        sheets.text(
            heading["round_name"].upper(),
            *middle,
            22 * scale,
            bold=True,
            align="centre",
            within=wide * scale,
        )
    for game in picture["games"]:
        if part.meets(box := _place(picture, game)):
            _game(sheets, Box(*at(box.x, box.y), box.width * scale, box.height * scale), game)


def _game(sheets: Sheets, box: Box, game: Json) -> None:
    head, *rows = Box(box.x, box.y, box.width, box.height * 0.97).grid(1, 1 + len(game["seats"]))
    size = box.width / 15
    drop, pad = head.height / 2 + size * 0.36, size * 0.6
    sheets.box(head, fill=TINT)
    used = sheets.text(whereabouts(game), head.x + pad, head.y + drop, size * 0.85, bold=True)
    note = "→ " + ", ".join(map(str, game["feeds"])) if game["feeds"] else game["round_name"]
    end, room = (head.right - pad, head.y + drop), head.width - used - 3 * pad
    sheets.text(note, *end, size * 0.85, shade=GREY, align="right", within=room)
    for row, seat in zip(rows, game["seats"], strict=True):
        x, y, room = row.x + pad, row.y + drop, row.width - 2 * pad
        if seat is None or "player" not in seat:
            sheets.text(awaited(seat and {**seat, "pending": True}), x, y, size * 0.9, shade=GREY)
            continue
        won = seat.get("result") == "won"
        if card := "out" if seat.get("result") == "left" else str(seat.get("card", "")):
            room -= pad + sheets.text(card, row.right - pad, y, size, bold=won, align="right")
        player_name(sheets, seat, x, y, size, room, bold=won)
    if "sides" in game:
        sheets.line((box.x, rows[2].y), (box.right, rows[2].y), shade=GREY, weight=size * 0.05)
    sheets.box(box, edge=BLACK, weight=size * (0.08 if game["feeds"] else 0.2))


def _whole(picture: Json) -> Box:
    return Box(0, 0, picture["width"], picture["height"]).inset(-BORDER)


def _place(picture: Json, game: Json) -> Box:
    return Box(game["x"], game["y"], picture["box"]["width"], picture["box"]["height"])
