"""The club's ladder: the table points of a year's nights of rotation and Swiss, added up.

A guest has a new record at each event, so players are known by the names that they play under.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from venue_app import subjects
from venue_app.formats.rounds.points import whole
from venue_app.names import fold
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import EVENTS_LISTED
from venue_app.subjects import Subject
from venue_app.tournament import fixtures, players
from venue_app.tournament.results import standings
from venue_app.tournament.results.standings import Standing
from venue_app.venue import days

NIGHTS = """
    SELECT events.id, drawn_at, time_zone FROM stages INDEXED BY stages_of_rounds
    CROSS JOIN events ON events.id = event_id
    WHERE json_extract(format, '$.rounds') NOT NULL AND json_extract(format, '$.ladder') IS NOT 0
      AND kind = 'open' AND drawn_at NOT NULL AND NOT practice AND NOT abandoned
    ORDER BY drawn_at, events.rowid"""
ERASED = """SELECT players.id FROM players JOIN members ON members.id = person_id
            WHERE event_id = ? AND erased_at NOT NULL"""
PHONE_DIGITS = 7  # The last ones, since a code for the country or the area may be left off.


class _Line(NamedTuple):
    """One player's night."""

    name: str
    email: str  # With the phone, it tells two of one name apart. Neither is shown.
    phone: str
    points: float
    cards: int


@dataclass(frozen=True)
class Ladder:
    year: int | None  # None until there is a night.
    years: list[int]
    nights: int
    rows: list[Json]
    subjects: list[Subject]

    def heading(self) -> Json:
        return {"year": self.year, "years": self.years, "nights": self.nights}


def exists(tx: Transaction) -> bool:
    return tx.one(f"{NIGHTS} LIMIT 1") is not None


def of_year(tx: Transaction, year: int | None = None) -> Ladder:
    """By default, of the latest year. A night counts once it has its winner."""
    by_year = defaultdict(list)
    for event_id, drawn_at, zone in tx.all(NIGHTS):
        by_year[days.day_of(drawn_at, zone).year].append(event_id)
    year = year or max(by_year, default=None)
    held = by_year.get(year or 0, [])
    nights = [night for event_id in held if (night := _night(tx, event_id))]
    kinds = subjects.setup, subjects.places, subjects.entrants
    about = [subjects.EVENTS, *(kind(event_id) for event_id in held for kind in kinds)]
    return Ladder(year, sorted(by_year), len(nights), _rows(nights), about)


def _rows(nights: list[list[_Line]]) -> list[Json]:
    rows: list[Json] = [
        {
            "name": own[-1].name,
            "nights": len(own),
            "points": whole(sum(line.points for line in own)),
            "cards": sum(line.cards for line in own),
        }
        for own in _by_person(nights)
    ]
    rows.sort(key=lambda row: (-row["points"], -row["cards"]))
    places: dict[tuple[float, int], int] = {}
    return [
        {"place": places.setdefault((row["points"], row["cards"]), position), **row}
        for position, row in enumerate(rows, 1)
    ]


def _by_person(nights: list[list[_Line]]) -> list[list[_Line]]:
    """A line joins the likeliest person of its name who has no other line that night."""
    people: dict[str, list[list[_Line]]] = defaultdict(list)
    for night in nights:
        taken: set[int] = set()
        for line in sorted(night, key=lambda line: not (line.email or line.phone)):
            name = fold(line.name)
            namesakes = people["".join(filter(str.isalnum, name)) or name]
            free = [own for own in namesakes if id(own) not in taken and _likeness(own, line) >= 0]
            own = max(free, key=partial(_likeness, line=line), default=[])
            if not own:
                namesakes.append(own)
            own.append(line)
            taken.add(id(own))
    return [own for name in sorted(people) for own in people[name]]


def _likeness(own: list[_Line], line: _Line) -> int:
    """1 if an email or a phone is the same, else -1 if one differs, and 0 if nothing tells."""
    pairs = [pair for one in own for pair in ((one.email, line.email), (one.phone, line.phone))]
    return max((1 if old == new else -1 for old, new in pairs if old and new), default=0)


@cached(subjects.setup, subjects.games, subjects.entrants, most=EVENTS_LISTED)
def _night(tx: Transaction, event_id: str) -> list[_Line]:
    """In the order of the players' numbers, which “Same as last time” keeps."""
    if not fixtures.title_decided(tx, event_id):
        return []
    erased = {player_id for (player_id,) in tx.all(ERASED, event_id)}
    rows = {row.player.id: row for row in standings.of_event(tx, event_id) if row.scores}
    return [
        _Line(
            one.public_name,
            fold(one.email or ""),
            "".join(filter(str.isdigit, one.phone or ""))[-PHONE_DIGITS:],
            row.run.points or 0,
            _cards(row),
        )
        for one in players.of_event(tx, event_id)
        if (row := rows.get(one.entrant))
        and not (row.run.expelled or one.replaced_by or one.id in erased)
    ]


def _cards(row: Standing) -> int:
    """Where low wins they count against their holder, with the average for a round without one."""
    if row.run.sign > 0 or not any(score.has_card for score in row.scores):
        return row.run.cards
    return round(row.run.by_cards * len(row.scores))
