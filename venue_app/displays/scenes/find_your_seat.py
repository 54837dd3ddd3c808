"""Find your seat: every player from A to Z, in pages that several kiosks can share."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from heapq import nlargest
from operator import attrgetter
from statistics import median
from string import ascii_uppercase as ALPHABET
from typing import NamedTuple

from venue_app import subjects
from venue_app.displays.scenes.paging import turn_to
from venue_app.errors import NotFound
from venue_app.store import Json, Transaction, cached
from venue_app.tournament import name_order, players, public
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.seating import player_status, times
from venue_app.tournament.seating.substitutes import stands_in_for

NAMES_TO_MEASURE = 24
LETTER = attrgetter("letter")
WAITING = ("await-results", "await-table", "break", "qualified")
UNUSUALLY_WIDE = 1.6  # Times the median.


class _Listed(NamedTuple):
    letter: str
    spelling: str
    number: int
    name: str
    id: str


def page(tx: Transaction, event: Event, letters: str, size: int, turn: int) -> Json:
    """`letters` is a range such as A-F, or a share such as 2/3: the second of three kiosks.

    Names in other scripts follow the range that ends the alphabet.
    """
    (first, last), listed = _within(tx, event.id, letters)
    shown, paging = turn_to(listed, size, turn)
    known = players.by_id(tx, (one.id for one in shown))
    rows = [{**_whereabouts(tx, known[one.id]), "letter": one.letter} for one in shown]
    return {**paging, "letters": [first, last], "players": rows}


def names(tx: Transaction, event: Event, letters: str) -> list[Json]:
    """All that the pages hold, in order. A screen measures them to choose the size of a page."""
    return [{"name": one.name, "number": one.number} for one in _within(tx, event.id, letters)[1]]


@cached(subjects.entrants)
def widest_names(tx: Transaction, event_id: str) -> list[Json]:
    """The names that a screen sizes its columns by. An unusually wide one is left out."""
    everyone = _alphabetical(tx, event_id)
    limit = UNUSUALLY_WIDE * median([_width(one.name) for one in everyone] or [0])
    usual = (one for one in everyone if _width(one.name) <= limit)
    widest = nlargest(NAMES_TO_MEASURE, usual, lambda one: _width(one.name))
    return [{"name": one.name, "number": one.number} for one in widest]


def _within(tx: Transaction, event_id: str, letters: str) -> tuple[tuple[str, str], list[_Listed]]:
    everyone = _alphabetical(tx, event_id)
    first, last = _range(everyone, letters)
    end = name_order.OTHER if last == "Z" else last
    return (first, last), everyone[
        bisect_left(everyone, first, key=LETTER) : bisect_right(everyone, end, key=LETTER)
    ]


def _whereabouts(tx: Transaction, player: Player) -> Json:
    """The status is the step on the player's own page, so that the wall and the phone agree."""
    row = {**public.player(player), "table": None, "seat": None}
    ahead = player_status.of(tx, player)
    if fixture := ahead.called_to:
        table, seat = fixture.game.table, fixture.game.seat_of(player.id)
        return {**row, "status": "called", "table": table, "seat": seat}
    expected = times.of_event(tx, player.event_id)
    if ahead.step in WAITING and ahead.path and (at := expected.expected_at(ahead.path[-1])):
        row |= {"expected_at": at, "next": expected.is_next(ahead.path[-1])}
    if ahead.step == "await-results" and len(ahead.path) == 1 and not stands_in_for(tx, player):
        return {**row, "status": "bye"}
    return {**row, "status": ahead.step}


def _range(everyone: list[_Listed], letters: str) -> tuple[str, str]:
    if match := re.fullmatch(r"([A-Z])-([A-Z])", letters):
        return match[1], match[2]
    match = re.fullmatch(r"([0-9]{1,3})/([0-9]{1,3})", letters)
    if not match or not 0 < int(match[1]) <= int(match[2]):
        raise NotFound("Ask for a range of letters such as A-F, or a share such as 2/3.")
    parts = min(int(match[2]), len(ALPHABET))
    part = (int(match[1]) - 1) % parts
    before = [bisect_left(everyone, letter, key=LETTER) for letter in ALPHABET]
    # Each part starts at the letter nearest to an even share, and has a letter at least.
    starts = [0]
    for later in range(1, parts):
        share = len(everyone) * later / parts
        free = range(starts[-1] + 1, len(ALPHABET) - (parts - later) + 1)
        starts.append(min((abs(before[at] - share), at) for at in free)[1])
    starts.append(len(ALPHABET))
    return ALPHABET[starts[part]], ALPHABET[starts[part + 1] - 1]


@cached(subjects.entrants)
def _alphabetical(tx: Transaction, event_id: str) -> list[_Listed]:
    rows = tx.all(
        """SELECT number, coalesce(nullif(screen_name, ''), name), players.id
           FROM players JOIN people ON people.id = person_id WHERE event_id = ?""",
        event_id,
    )
    return sorted(_Listed(*name_order.key(row[1]), *row) for row in rows)


@lru_cache(maxsize=8192)
def _width(name: str) -> float:
    return sum(2 if c in "MWmw" or c > "\u2e7f" else 1.3 if c.isupper() else 1 for c in name)
