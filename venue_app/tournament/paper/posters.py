"""The sheets for the wall: seats from A to Z, and the standings."""

from collections.abc import Sequence
from math import ceil

from venue_app.files.pdf.pages import BLACK, GREY, TINT, WHITE, Box, Sheets, in_groups
from venue_app.files.pdf.pieces import framed_page, player_name
from venue_app.store import Json
from venue_app.tournament.name_order import OTHER

TITLES = 16
SEAT_ROWS = 32
STANDING_ROWS = 32
CHAMPION_ROWS = 3


def draw_seats(sheets: Sheets, players: list[Json]) -> None:
    columns = 1 if len(players) <= SEAT_ROWS else 2
    pages = in_groups(players, columns * SEAT_ROWS)
    for number, listed in enumerate(pages, 1):
        letters = _letters(listed) if len(pages) > 1 else ""
        area = framed_page(sheets, letters, number, len(pages))
        groups = in_groups(listed, ceil(len(listed) / columns))
        for column, group in zip(area.grid(columns, 1, gap=18), groups, strict=False):
            titles = {"TABLE": column.right - 82, "SEAT": column.right - 48}
            _titles(sheets, column, {**titles, "GAME": column.right - 16}, column.x + 4)
            rows = _rows(sheets, column, SEAT_ROWS, len(group))
            for row, player in zip(rows, group, strict=True):
                _seat(sheets, row, player, 10 if columns == 2 else 12)
        sheets.end_page()


def draw_standings(sheets: Sheets, standings: list[Json], champion: Json | None) -> None:
    spacers: list[Json | None] = [None] * (CHAMPION_ROWS if champion else 0)
    pages = in_groups([*spacers, *standings], STANDING_ROWS)
    for number, page in enumerate(pages, 1):
        area = framed_page(sheets, "Final" if champion else "So far", number, len(pages))
        listed, rows = [row for row in page if row], STANDING_ROWS
        if champion and number == 1:
            taken = (area.height - TITLES) * CHAMPION_ROWS / STANDING_ROWS
            champion_banner(sheets, Box(area.x, area.y, area.width, taken - 8), champion)
            area = Box(area.x, area.y + taken, area.width, area.height - taken)
            rows -= CHAMPION_ROWS
        titles = {"PLACE": area.x + 20, "REACHED": area.right - 92, "CARD": area.right - 20}
        if "points" in standings[0]:
            titles = {"PLACE": area.x + 20, "ROUNDS": area.right - 170}
            titles |= {"POINTS": area.right - 62, "CARDS": area.right - 20}
        _titles(sheets, area, titles, area.x + 48)
        for row, standing in zip(_rows(sheets, area, rows, len(listed)), listed, strict=True):
            _standing(sheets, row, standing)
        sheets.end_page()


def champion_banner(sheets: Sheets, box: Box, champion: Json) -> None:
    """Its words grow with the box."""
    unit = box.height / 52
    sheets.box(box, edge=BLACK, weight=2.5 * unit, radius=8 * unit)
    title = "CHAMPIONS" if "partners" in champion else "CHAMPION"
    title = "SHARES FIRST PLACE" if champion["shared"] else title
    text = box.inset(12 * unit)
    sheets.text(title, text.x, box.y + 17 * unit, 8.5 * unit, bold=True, shade=GREY)
    player_name(sheets, champion, text.x, text.bottom, 22 * unit, text.width, bold=True)


def _letters(players: Sequence[Json]) -> str:
    latin = [player["letter"] for player in players if player["letter"] != OTHER]
    if not latin:
        return "Other scripts"
    return f"{latin[0]} to {latin[-1]}" + (", other scripts" if len(latin) < len(players) else "")


def _titles(sheets: Sheets, area: Box, centred: dict[str, float], names_at: float) -> None:
    sheets.text("PLAYER", names_at, area.y + 9, 7.5, bold=True, shade=GREY)
    for title, x in centred.items():
        sheets.text(title, x, area.y + 9, 7.5, bold=True, shade=GREY, align="centre")


def _rows(sheets: Sheets, area: Box, room_for: int, count: int) -> list[Box]:
    rows = Box(area.x, area.y + TITLES, area.width, area.height - TITLES).grid(1, room_for)[:count]
    for row in rows[::2]:
        sheets.box(row, fill=TINT, radius=3)
    return rows


def _seat(sheets: Sheets, row: Box, player: Json, size: float) -> None:
    y = row.y + row.height / 2 + size * 0.36
    player_name(sheets, player, row.x + 4, y, size, row.width - 104)
    if player["note"]:
        sheets.text(player["note"], row.right - 50, y, 9, shade=GREY, align="centre")
        return
    if player["table"]:
        sheets.text(
            str(player["table"]), row.right - 82, y, size + 2, bold=True, align="centre", within=46
        )
    else:
        sheets.text("later", row.right - 82, y, 9, shade=GREY, align="centre")
    sheets.text(str(player["seat"]), row.right - 48, y, size, align="centre")
    sheets.text(str(player["game"]), row.right - 16, y, size, shade=GREY, align="centre")


def _standing(sheets: Sheets, row: Box, standing: Json) -> None:
    y = row.y + row.height / 2 + 4
    sheets.text(str(standing["place"]), row.x + 20, y, 11, bold=True, align="centre")
    if "points" in standing:
        _tally(sheets, row, y, standing)
        return
    tag = "ELITE SIX" if standing["elite_six"] else "STILL IN" if standing["playing"] else ""
    room = row.width - (250 if tag else 190)
    player_name(sheets, standing, row.x + 48, y, 11, room, bold=standing["elite_six"])
    if tag:
        pill = Box(row.right - 196, y - 10, 52, 12)
        sheets.box(pill, fill=BLACK if standing["elite_six"] else GREY, radius=6)
        sheets.text(tag, pill.centre, y - 1.5, 7, bold=True, shade=WHITE, align="centre")
    reached = "Disqualified" if standing["disqualified"] else standing["stage"]
    sheets.text(reached, row.right - 92, y, 10, shade=GREY, align="centre")
    card = "–" if standing["card"] is None else str(standing["card"])
    sheets.text(card, row.right - 20, y, 11, align="centre")


def _tally(sheets: Sheets, row: Box, y: float, standing: Json) -> None:
    """A player's line where everybody plays every round. A dash is a round that they missed."""
    player_name(sheets, standing, row.x + 48, y, 11, row.width - 304, bold=standing["elite_six"])
    won = {score["round"]: score["points"] for score in standing["rounds"]}
    parts = [str(won.get(number, "–")) for number in range(1, max(won, default=0) + 1)]
    parts += [standing["stage"]] * standing["made_cut"] + ["Elite Six"] * standing["elite_six"]
    words = "Disqualified" if standing["disqualified"] else " · ".join(parts)
    sheets.text(words, row.right - 250, y, 10, shade=GREY, within=160)
    sheets.text(str(standing["points"]), row.right - 62, y, 11, bold=True, align="centre")
    sheets.text(str(standing["cards"]), row.right - 20, y, 11, align="centre")
