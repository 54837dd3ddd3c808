"""Reads entries from text, as loosely as people type them."""

import re

from venue_app.rules import entries
from venue_app.rules.entries import Entry, Turn, Undo
from venue_app.rules.refusal import Refused, quoted
from venue_app.rules.tiles import Tile

# Spelled out, because \s and \d mean different things in Python and JavaScript.
_SPACES = re.compile(r"[ \t,;\xa0\u2000-\u200b\u202f\u3000\ufeff]+")
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")
_NUMBER = re.compile(r"[0-9]{1,5}")
_CARD = re.compile(r"-?[0-9]{1,9}")  # A game that is kept by its result may score anything.
_TILE = re.compile(r"([0-9])[-/:|]?([0-9])")
_PLAY = re.compile(rf"{_TILE.pattern}(?:@{_TILE.pattern})?")

_USAGE = {
    "hand": "hand and the seat that leads, such as hand 1",
    "score": "score, the seat and the count, such as score 2 15",
    "domino": "domino, the seat and the pips in the other hands, such as domino 3 27",
    "lock": "lock and each seat's pips, such as lock 9 14 3 22",
    "horn": "horn with nothing after it",
    "card": "card and each seat's card, such as card 150 95 - 40",
    "totals": "totals and each seat's card so far, such as totals 95 60 - 30",
    "order": "order and the seats as they finished, best first, such as order 3 1 4 2",
    "tiebreak": "tiebreak and the tied seats, best first, such as tiebreak 4 1",
    "penalty": "penalty, the seat and the points, such as penalty 2 30",
    "out": "out and the seat that left, such as out 4",
    "deal": "deal, the seat, its tiles, and + before any it drew, such as deal 2 6-6 4-1 + 3-0",
    "undo": "undo alone, or with how many entries to take back, such as undo 3",
}


def numbered_lines(text: str) -> list[tuple[int, str]]:
    return list(enumerate(re.split(r"\r\n|\r|\n", text), 1))


def words_of(line: str) -> list[str]:
    """A line's words, without its comment."""
    bare = _DASHES.sub("-", line.partition("#")[0])
    return [word for word in _SPACES.split(bare) if word]


def read_number(word: str) -> int | None:
    return int(word) if _NUMBER.fullmatch(word) else None


def read_line(line: str) -> list[Entry | Undo]:
    """The entries on one line: none, one, or a run of tiles, knocks and draws."""
    words = words_of(line)
    if words and words[0].lower() in _USAGE:
        return [_read_worded(words[0].lower(), words[1:])]
    return [_read_turn(word) for word in _tile_words(" ".join(words))]


def _tile_words(text: str) -> list[str]:
    """Brackets only decorate a tile, and a space may stand on either side of its marks."""
    spaced = re.sub(r"[ \[\]]+", " ", text)
    return [word for word in re.sub(r" ?([-/:|@]) ?", r"\1", spaced).split(" ") if word]


def _read_turn(word: str) -> Turn:
    if word.lower() == "k":
        return entries.Knock()
    if word.lower() == "d":
        return entries.Draw()
    if match := _PLAY.fullmatch(word):
        against = Tile.of(int(match[3]), int(match[4])) if match[3] else None
        return entries.Play(Tile.of(int(match[1]), int(match[2])), against)
    if word.lower() in _USAGE:
        raise Refused(f"Put {word.lower()} on a line of its own. Only tiles, K and D share a line.")
    raise Refused(
        f"Can't read {quoted(word)}. Enter a tile such as 6-3 or 6-3@6-6, K, D, "
        f"or one of: {', '.join(_USAGE)}."
    )


def _read_worded(keyword: str, words: list[str]) -> Entry | Undo:
    if entry := _deal(words) if keyword == "deal" else _numbered(keyword, words):
        return entry
    raise Refused(f"Can't read this {keyword} entry. Write {_USAGE[keyword]}.")


def _deal(words: list[str]) -> Entry | None:
    seat = read_number(words[0]) if words else None
    dealt, _, drawn = " ".join(words[1:]).partition("+")
    tiles, more = _tiles(dealt), _tiles(drawn)
    if seat is None or not tiles or more is None:
        return None
    return entries.Deal(seat, tiles, more)


def _tiles(text: str) -> tuple[Tile, ...] | None:
    matches = [_TILE.fullmatch(word) for word in _tile_words(text)]
    tiles = tuple(Tile.of(int(match[1]), int(match[2])) for match in matches if match)
    return tiles if all(matches) else None


def _numbered(keyword: str, words: list[str]) -> Entry | Undo | None:
    number = _CARD if keyword == "card" else _NUMBER
    values = tuple(int(word) if number.fullmatch(word) else None for word in words)
    if any(value is None and word != "-" for word, value in zip(words, values, strict=True)):
        return None
    match keyword, values:
        case "hand", (int(seat),):
            return entries.NewHand(seat)
        case "score", (int(seat), int(count)):
            return entries.Score(seat, count)
        case "domino", (int(seat), int(pips)):
            return entries.Domino(seat, pips)
        case "lock", (_, *_):
            return entries.Lock(values)
        case "horn", ():
            return entries.Horn()
        case "card", (_, *_):
            return entries.Card(values)
        case "totals", (_, *_):
            return entries.Totals(values)
        case "order", (_, *_) if None not in values:
            return entries.Order(tuple(seat for seat in values if seat is not None))
        case "tiebreak", (_, *_) if None not in values:
            return entries.Tiebreak(tuple(seat for seat in values if seat is not None))
        case "penalty", (int(seat), int(points)):
            return entries.Penalty(seat, points)
        case "out", (int(seat),):
            return entries.Out(seat)
        case "undo", ():
            return Undo()
        case "undo", (int(count),) if count > 0:
            return Undo(count)
    return None
