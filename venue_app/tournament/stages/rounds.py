"""How far an event of rotation or Swiss has got, and who is in it. `next_round` seats it.

Its one stage has the rounds, from whose games nobody advances, and then any cut's knockout.
"""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from venue_app import formats, subjects
from venue_app.formats.rounds import Rounds
from venue_app.formats.rounds.seating import Round
from venue_app.store import Transaction, cached
from venue_app.store.caching import EVENTS_LISTED
from venue_app.tournament import events, players
from venue_app.tournament.stages import stages
from venue_app.tournament.stages.stages import Stage

GAMES = "FROM fixtures CROSS JOIN games USING (id) WHERE stage_id = ?"
LAST_ROUND = f"SELECT stage_round {GAMES} AND advance = 0 ORDER BY stage_round DESC LIMIT 1"
UNDECIDED = f"""SELECT 1 {GAMES} AND advance = 0 AND (ended_at IS NULL OR unconfirmed)
                ORDER BY stage_round DESC LIMIT 1"""
SEATS_IN_ROUNDS = """
    SELECT stage_round, fixtures.id, sits_out, coalesce(pair, player_id), vacant FROM fixtures
    CROSS JOIN seats ON game_id = fixtures.id LEFT JOIN players ON players.id = player_id
    WHERE stage_id = ? AND stage_round <= ? AND seats.number <= ?
    ORDER BY fixtures.number, seats.number"""


class Progress(NamedTuple):
    stage: Stage
    format: Rounds
    seated: int  # How many rounds have their games.
    cut_made: bool
    results_in: bool  # Every game of those rounds has a result that counts.
    to_come: bool  # A round or the cut has yet to be seated.

    @property
    def over(self) -> bool:
        """Whether the rounds are played, and any cut is made."""
        return self.results_in and not self.to_come

    @property
    def takes_latecomers(self) -> bool:
        return self.to_come and self.seated < self.format.rounds


def format_of(tx: Transaction, event_id: str) -> Rounds | None:
    """None for a knockout."""
    found = (formats.read(stage.format) for stage in stages.of_event(tx, event_id))
    format_ = next((one for one in found if isinstance(one, Rounds)), None)
    return format_ and replace(format_, size=events.get(tx, event_id).table_size)


def progress(tx: Transaction, event_id: str) -> Progress | None:
    """None for a knockout."""
    format_ = format_of(tx, event_id)
    return _progress(tx, event_id) if format_ else None


def to_come(tx: Transaction, event_id: str) -> bool:
    """Whether a round or the cut has yet to be seated. In a knockout, none has."""
    now = progress(tx, event_id)
    return now is not None and now.to_come


def entrants(tx: Transaction, event_id: str) -> list[str]:
    """Those who would be seated now, in the order of their numbers."""
    return players.entrants_here(tx, event_id, events.get(tx, event_id).in_pairs)


def seatings(tx: Transaction, now: Progress) -> list[Round]:
    """Who sat with whom in each round so far. Someone who gave up their seat was not there."""
    tables: dict[int, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    idle: dict[int, str] = {}
    rows = tx.all(SEATS_IN_ROUNDS, now.stage.id, now.seated, now.format.size)
    for round_, game, sits_out, player, vacant in rows:
        tables[round_][game] += [player] if player and not vacant else []
        idle |= {round_: sits_out} if sits_out else {}
    return [Round(tuple(map(tuple, its.values())), idle.get(n)) for n, its in tables.items()]


def sits_out(tx: Transaction, now: Progress, entrant: str) -> str | None:
    """If they sit out the round that is being played, the id of its first game."""
    sql = "SELECT id FROM fixtures WHERE sits_out = ? AND stage_round = ?"
    return None if now.results_in else tx.value(sql, entrant, now.seated)


@cached(subjects.setup, subjects.games, subjects.roster, most=EVENTS_LISTED)
def _progress(tx: Transaction, event_id: str) -> Progress:
    [stage] = stages.of_event(tx, event_id)
    event = events.get(tx, event_id)
    format_ = Rounds(**stage.format, size=event.table_size)
    seated = tx.value(LAST_ROUND, stage.id) or 0
    later = "SELECT 1 FROM fixtures WHERE stage_id = ? AND stage_round > ? LIMIT 1"
    cut_made = bool(tx.value(later, stage.id, seated))
    # It ends early if nobody is left to play against.
    ended = stage.drawn and (
        (event.closed and not event.abandoned)
        or len(players.entrants_here(tx, event_id, event.in_pairs, most=2)) < 2
    )
    to_come = not (ended or cut_made) and seated < format_.seatings
    return Progress(stage, format_, seated, cut_made, not tx.value(UNDECIDED, stage.id), to_come)
