"""How far an event has got: each game's state, the players left and the rounds being played."""

from typing import NamedTuple

from venue_app import subjects
from venue_app.store import Json, Transaction, cached
from venue_app.tournament import fixtures, public
from venue_app.tournament.fixtures import Fixture


class Progress(NamedTuple):
    """Of one game."""

    number: int
    round: int
    named: bool  # Somebody has a seat in it.
    decided: bool
    at_table: bool
    still_in: int

    @property
    def live(self) -> bool:
        return self.named and not self.decided


@fixtures.for_each_game()
def of_games(tx: Transaction, fixture: Fixture) -> Progress:
    game, decided = fixture.game, fixture.decided
    still_in = 0 if decided else len(game.in_play)
    return Progress(
        fixture.number, fixture.round, any(game.lineup), decided, game.at_table, still_in
    )


@cached(subjects.setup, subjects.games)
def players_left(tx: Transaction, event_id: str) -> int:
    return sum(game.still_in for game in of_games(tx, event_id).values())


@cached(subjects.setup, subjects.games)
def of_event(tx: Transaction, event_id: str) -> Json:
    """What stands beside the big clock."""
    return {"left": players_left(tx, event_id), "rounds": _rounds(tx, event_id)}


def _rounds(tx: Transaction, event_id: str) -> list[Json]:
    """A game of each round that is at the tables, or else of the one that comes next."""
    live = [(game, id_) for id_, game in of_games(tx, event_id).items() if game.live]
    shown = {game.round: id_ for game, id_ in [one for one in live if one[0].at_table] or live[:1]}
    return [public.fixture_label(fixtures.get(tx, id_)) for id_ in shown.values()]
