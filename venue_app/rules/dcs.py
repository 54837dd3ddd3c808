"""The `.dcs` file: a header of `name: value` lines, and then the entries."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from venue_app.rules.game import Game, enter_lines
from venue_app.rules.header import Header
from venue_app.rules.names import read_names, write_names
from venue_app.rules.notation import numbered_lines, read_number, words_of
from venue_app.rules.refusal import Refused, quoted
from venue_app.rules.settings import Settings, Value, setting_name

# A name has at least two letters, which tells it from K and D, and from the tile 6:3.
_HEADER_LINE = re.compile(r"[\s\ufeff]*+([A-Za-z]{2}[A-Za-z\s_–-]*+):(.*)")
_WIDTH = 80


def read_dcs(text: str) -> Game:
    lines = [(number, line) for number, line in numbered_lines(text) if words_of(line)]
    values: dict[str, str] = {}
    line_of: dict[str | None, int] = {}
    for number, line in lines:
        if not (match := _HEADER_LINE.fullmatch(line)):
            break
        name = setting_name(match[1])
        if name in values:
            raise Refused(f"The header gives {quoted(name)} twice. Keep one of them.", number)
        values[name], line_of[name] = match[2], number

    body = lines[len(values) :]
    try:
        header = _read_header(values)
    except Refused as refusal:
        end_of_header = body[0][0] if body else max(line_of.values(), default=1)
        raise Refused(refusal.message, line_of.get(refusal.field, end_of_header)) from None
    return enter_lines(Game.start(header), _entry_lines(body))


def write_dcs(game: Game, comment: str = "") -> str:
    """The whole record, undos included, as text that `read_dcs` reads to an equal game."""
    lines = [f"# {line}".rstrip() for line in comment.splitlines()]
    lines += _write_header(game.header)
    lines += _write_entries(game.record)
    return "\n".join(lines) + "\n"


def _entry_lines(body: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    for number, line in body:
        if match := _HEADER_LINE.fullmatch(line):
            raise Refused(
                f"{quoted(match[1] + ':')} looks like a header line. Move it above the first "
                "entry, or take out the colon.",
                number,
            )
        yield number, line


def _read_header(values: Mapping[str, str]) -> Header:
    rest = {name: value.partition("#")[0] for name, value in values.items() if name != "players"}
    advance = _read_numbers("advance", rest.pop("advance", None))
    places = _read_numbers("places", rest.pop("places", None))
    settings = Settings.from_mapping(rest)
    if advance and len(advance) > 1:
        raise Refused("Give one number for advance, such as advance: 2.", field="advance")
    if "players" not in values:
        raise Refused("The players are missing. Begin with a line like players: Ana, Ben, Cy, Dee")
    return Header(read_names(values["players"]), settings, advance[0] if advance else None, places)


def _read_numbers(name: str, text: str | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    words = words_of(text)
    numbers = tuple(number for number in map(read_number, words) if number is not None)
    if not words or len(numbers) < len(words):
        raise Refused(f"Write {name} in figures, such as {name}: 2.", field=name)
    return numbers


def _write_header(header: Header) -> Iterator[str]:
    rules = header.settings.rules
    preset = Settings.from_mapping({"rules": rules}).to_mapping()
    yield f"rules: {rules}"
    for name, value in header.settings.to_mapping().items():
        if value != preset.get(name):
            yield f"{name}: {_write_value(value)}"
    yield f"players: {write_names(header.players)}"
    if header.advance is not None:
        yield f"advance: {header.advance}"
    if header.places:
        yield f"places: {' '.join(map(str, header.places))}"


def _write_value(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "off" if value is None else str(value)


def _write_entries(record: Sequence[str]) -> Iterator[str]:
    """A paragraph for each hand, with its turns run together."""
    if record and not record[0].startswith("hand"):
        yield ""
    # Every entry but a tile, K or D begins with a word in lower case.
    for are_words, run in groupby(record, lambda entry: entry[0].islower()):
        if not are_words:
            yield from textwrap.wrap(" ".join(run), _WIDTH, break_on_hyphens=False)
            continue
        for entry in run:
            if entry.startswith("hand"):
                yield ""
            yield entry
