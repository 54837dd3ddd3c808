"""`venue score`: reads .dcs files and prints their scorecards."""

import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

import click

from venue_app.cli.options import show
from venue_app.files.decoding import decode
from venue_app.rules import Game, Refused, read_dcs
from venue_app.rules.refusal import listed


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each file.")
def score(files: tuple[str, ...], as_json: bool) -> None:
    """Print the scorecard of each .dcs FILE. Give - to read standard input."""
    refused = False
    for file in files:
        label = click.format_filename(file)
        try:
            game = read_dcs(read(file))
        except Refused as refusal:
            refused = True
            if as_json:
                show(json.dumps({"error": {"line": refusal.line, "message": refusal.message}}))
            else:
                where = f"{label}, line {refusal.line}" if refusal.line else label
                show(f"{where}: {refusal.message}", err=True)
        else:
            show(json.dumps(game.summary()) if as_json else "\n".join(scorecard(label, game)))
    if refused:
        sys.exit(1)


def read(file: str) -> str:
    try:
        with click.open_file(file, "rb") as stream:
            data = stream.read()
    except OSError as error:
        raise Refused(f"Can't read this file: {error.strerror}. Check its name.") from None
    if data.startswith((b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")):
        raise Refused("This is a document, not plain text. Save it as plain text (.txt or .dcs).")
    return decode(data).text


def scorecard(label: str, game: Game) -> Iterator[str]:
    summary = game.summary()
    names = {seat: printable(name or "") for seat, name in enumerate(game.header.players, 1)}

    yield click.style(label, bold=True)
    yield headline(summary, names)
    yield ""
    players = [player_row(seat, names[seat], summary) for seat in summary["ranking"]]
    heading: tuple[str, ...] = ("Place", "Player", "Seat", "House", "Card", "")
    if game.header.settings.rules in ("partners", "result"):
        heading, players = heading[:3] + heading[4:], [row[:3] + row[4:] for row in players]
    yield from table(heading, players)
    if summary["hands"]:
        hands = [hand_row(number, hand, names) for number, hand in enumerate(summary["hands"], 1)]
        yield ""
        yield from table(("Hand", "Led by", "End", "Award"), hands)
    yield ""


def headline(summary: dict[str, Any], names: dict[int, str]) -> str:
    if summary["state"] == "playing":
        turn = f" It is {names[summary['turn']]}'s turn." if summary["turn"] else ""
        return f"In play{', after the horn' if summary['horn'] else ''}.{turn}"
    if summary["state"] == "tied":
        ties = (listed(names[seat] for seat in group) for group in summary["tied"])
        return f"Tied: {'; '.join(ties)}."
    advancing = [names[seat] for seat in summary["advancing"]]
    if not advancing:
        return "Over. Nobody advances."
    return f"Over. {listed(advancing)} {'advances' if len(advancing) == 1 else 'advance'}."


def player_row(seat: int, name: str, summary: dict[str, Any]) -> tuple[str | int, ...]:
    place, house, card = (summary[column][seat - 1] for column in ("places", "houses", "cards"))
    note = "advances" if seat in summary["advancing"] else "left" if seat in summary["out"] else ""
    return place, name, seat, house, card, note


def hand_row(number: int, hand: dict[str, Any], names: dict[int, str]) -> tuple[str | int, ...]:
    award = hand["award"]
    awarded = f"{award['points']} to {names[award['seat']]}" if award else "none"
    return number, names[hand["leader"]], hand["end"] or "unfinished", awarded


def table(heading: Sequence[str], rows: Sequence[Sequence[str | int]]) -> Iterator[str]:
    """Columns with numbers to the right, and words to the left."""
    widths = [
        max(width(str(cell)) for cell in column) for column in zip(heading, *rows, strict=True)
    ]
    rule = ["-" * room if title else "" for title, room in zip(heading, widths, strict=True)]
    for row in (heading, rule, *rows):
        cells = (padded(cell, room) for cell, room in zip(row, widths, strict=True))
        yield f"  {'  '.join(cells)}".rstrip()


def padded(cell: str | int, room: int) -> str:
    return f"{cell:>{room}}" if isinstance(cell, int) else cell + " " * (room - width(cell))


def width(text: str) -> int:
    """Columns on a terminal: two for a wide character, and none for a combining accent."""
    letters = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in letters)


def printable(name: str) -> str:
    """A name from a file must not break the line, or send commands to the terminal."""
    return "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
