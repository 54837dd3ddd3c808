"""What is cut out and handed round: badges, table cards, and slips for PINs, seats and scorers."""

from collections.abc import Iterator

from reportlab.lib.units import inch, mm

from venue_app.files.pdf.pages import BLACK, GREY, MARGIN, RULE, Box, Sheets, in_groups
from venue_app.files.pdf.pieces import awaited, big_six, player_name, qr_code, whereabouts
from venue_app.store import Json

LABELS = {
    # Avery 5395: 3⅜ × 2⅓ in.
    "letter": Box(11 / 16 * inch, 7 / 12 * inch, 7.125 * inch, 59 / 6 * inch).grid(
        2, 4, gap=3 / 8 * inch, row_gap=inch / 6
    ),
    # Avery L7165: 99.1 × 67.7 mm.
    "a4": Box(4.65 * mm, 13.1 * mm, 200.7 * mm, 270.8 * mm).grid(2, 4, gap=2.5 * mm),
}
BADGE_QR = 80
SLIP_QR = 84
TABLE_QR = 150
WIFI_QR = 76


def draw_badges(sheets: Sheets, players: list[Json]) -> None:
    """Eight to a sheet of labels. The dashes are for scissors, where there is only plain paper."""
    for label, player in _cut_outs(sheets, LABELS[sheets.size], players, weight=0.25, radius=9):
        _badge(sheets, label.inset(14), player)


def _badge(sheets: Sheets, box: Box, player: Json) -> None:
    _heading(sheets, box, sheets.event)
    left, top = box.right - BADGE_QR, box.y + 20 + (box.height - 20 - BADGE_QR - 18) / 2 + 2
    qr_code(sheets, f"{sheets.url}/p/{player['code']}", left, top, BADGE_QR)
    code_at = left + BADGE_QR / 2, top + BADGE_QR + 20
    sheets.text(player["code"], *code_at, 13, bold=True, align="centre")

    width = left - box.x - 12
    sheets.block(player["name"], Box(box.x, top - 3, width, 74), 25, bold=True)
    sheets.text(f"#{player['number']}", box.x, code_at[1] - 11, 17, bold=True, shade=GREY)
    sheets.text("Scan to find your seat", box.x, code_at[1], 7.5, shade=GREY)


def draw_pins(sheets: Sheets, players: list[Json]) -> None:
    """Twenty-four to a sheet, in the badges' order. A lost slip lacks the badge's code."""
    for cell, player in _cut_outs(sheets, sheets.page.inset(18).grid(3, 8), players, weight=0.5):
        box, pin = cell.inset(12), player["pin"]
        player_name(sheets, player, box.x, box.y + 10, 11, box.width)
        sheets.text(f"PIN {pin[:3]} {pin[3:]}", box.x, box.y + 40, 20, bold=True)
        for y, words in enumerate(("Keep it to yourself.", "No se lo muestres a nadie.")):
            sheets.text(words, box.x, box.y + 57 + y * 10, 8, shade=GREY)


def draw_seat_slips(sheets: Sheets, players: list[Json]) -> None:
    """Twenty-four to a sheet, from A to Z. A game that waits for its table gives its own number."""
    for cell, player in _cut_outs(sheets, sheets.page.inset(18).grid(3, 8), players, weight=0.5):
        box = cell.inset(12)
        where = f"Table {player['table']}" if player["table"] else f"Game {player['game']}"
        player_name(sheets, player, box.x, box.y + 10, 11, box.width)
        seat = f"{where}, seat {player['seat']}"
        sheets.text(seat, box.x, box.y + 40, 18, bold=True, within=box.width)
        so_far = "" if player["points"] is None else f" · Table points so far: {player['points']}"
        sheets.text(player["stage"] + so_far, box.x, box.y + 60, 8, shade=GREY, within=box.width)


def draw_slips(sheets: Sheets, games: list[Json]) -> None:
    """Eight to a sheet. Each signs one phone in to one game's pad."""
    for cell, game in _cut_outs(sheets, sheets.page.inset(18).grid(2, 4), games, weight=0.5):
        _slip(sheets, cell.inset(16), game)


def _slip(sheets: Sheets, box: Box, game: Json) -> None:
    _heading(sheets, box, f"Scorer · {sheets.event}")
    left = box.right - SLIP_QR
    qr_code(sheets, f"{sheets.url}/join#{game['code']}", left, box.y + 32, SLIP_QR)
    code = "-".join(game["code"][start : start + 4] for start in (0, 4, 8))
    at = left + SLIP_QR / 2, box.y + SLIP_QR + 50
    sheets.text(code, *at, 9, bold=True, align="centre", within=SLIP_QR + 4)

    room = left - box.x - 14
    sheets.text(whereabouts(game), box.x, box.y + 44, 16, bold=True, within=room)
    sheets.text(game["stage"], box.x, box.y + 58, 9, shade=GREY)
    for seat, player in enumerate(game["seats"]):
        y = box.y + 78 + seat * 13.5
        sheets.text(str(seat + 1), box.x, y, 9, bold=True)
        if player:
            player_name(sheets, player, box.x + 11, y, 9, room - 11)
        else:
            sheets.text(awaited(game["sources"][seat]), box.x + 11, y, 9, shade=GREY)
    how = f"Scan to keep score on your phone, or type the code at {sheets.url}/signin. "
    how += f"It works once, until {game['expires']}."
    sheets.block(how, Box(box.x, box.bottom - 16, box.width, 20), 7.5, shade=GREY)


def draw_table_cards(sheets: Sheets, tables: list[Json], wifi: Json | None) -> None:
    """A sheet folds into a tent that reads the same from both sides."""
    fold = sheets.page.height / 2
    face = Box(0, fold, sheets.page.width, fold).inset(MARGIN)
    for table in tables:
        _face(sheets, face, table, wifi)
        with sheets.upside_down():
            _face(sheets, face, table, wifi)
        with sheets.dashed():
            sheets.line((0, fold), (sheets.page.width, fold))
        sheets.end_page()


def _face(sheets: Sheets, box: Box, table: Json, wifi: Json | None) -> None:
    top = box.y if wifi else box.y + 40
    left = box.right - TABLE_QR
    big_six(sheets, box.x, top, 24)
    sheets.text("TABLE", box.x + 60, top + 23, 30, bold=True)
    width = left - box.x - 24
    if table["zone"]:
        sheets.text(table["zone"], box.x + 190, top + 23, 20, shade=GREY, within=width - 190)
    size = min(220, width / (0.68 * len(table["label"])))
    sheets.text(table["label"], box.x - 6, top + 202, size, bold=True, within=width)

    middle = left + TABLE_QR / 2
    qr_code(sheets, f"{sheets.url}/t/{table['code']}", left, top, TABLE_QR)
    sheets.text(table["code"], middle, top + TABLE_QR + 34, 22, bold=True, align="centre")
    hint = "Scan for this table's game"
    sheets.text(hint, middle, top + TABLE_QR + 52, 11, shade=GREY, align="centre")
    if wifi:
        _wifi(sheets, Box(box.x, box.bottom - WIFI_QR, box.width, WIFI_QR), wifi)


def _wifi(sheets: Sheets, box: Box, wifi: Json) -> None:
    """In the far corner from the table's code, so that a camera takes one at a time."""
    sheets.line((box.x, box.y - 16), (box.right, box.y - 16), shade=BLACK, weight=1.5)
    qr_code(sheets, wifi["qr_text"], box.x, box.y, WIFI_QR)
    left = box.x + WIFI_QR + 18
    room = box.right - left
    sheets.text("First, scan this to join the Wi-Fi", left, box.y + 9, 11, shade=GREY)
    sheets.text(wifi["name"], left, box.y + 33, 20, bold=True, within=room)
    password = f"Password: {wifi['password']}" if wifi["password"] else "No password"
    sheets.block(password, Box(left, box.y + 40, room, 18), 13)
    stay = "If your phone says that it has no internet, choose to stay connected."
    sheets.text(stay, left, box.bottom, 10, shade=GREY, within=room)


def _cut_outs(
    sheets: Sheets, cells: list[Box], items: list[Json], **outline: float
) -> Iterator[tuple[Box, Json]]:
    """Each item with its dashed cell, over as many pages as they need."""
    for group in in_groups(items, len(cells)):
        for cell, item in zip(cells, group, strict=False):
            with sheets.dashed():
                sheets.box(cell, edge=RULE, **outline)
            yield cell, item
        sheets.end_page()


def _heading(sheets: Sheets, box: Box, title: str) -> None:
    big_six(sheets, box.x, box.y, 13)
    sheets.text(title, box.x + 33, box.y + 10, 9.5, bold=True, within=box.width - 33)
    sheets.line((box.x, box.y + 20), (box.right, box.y + 20), shade=BLACK, weight=1.2)
