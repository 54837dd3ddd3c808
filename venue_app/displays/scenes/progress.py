"""How far an event has got: each game's state, the players left, the rounds and the next break."""

from math import inf
from typing import NamedTuple

from venue_app import subjects
from venue_app.store import Json, Transaction, cached
from venue_app.tournament import events, fixtures, public
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import standings
from venue_app.tournament.seating import times
from venue_app.tournament.stages import round_holds, stages
from venue_app.tournament.stages.round_holds import Hold
from venue_app.tournament.stages.rounds import progress


class Progress(NamedTuple):
    """Of one game."""

    number: int
    round: int
    named: bool  # Somebody has a seat in it.
    decided: bool
    at_table: bool = False
    second_chance: bool = False

    @property
    def live(self) -> bool:
        return self.named and not self.decided


@fixtures.for_each_game()
def of_games(tx: Transaction, fixture: Fixture) -> Progress:
    game = fixture.game
    state = any(game.lineup), fixture.decided, game.at_table, fixture.second_chance
    return Progress(fixture.number, fixture.round, *state)


@cached(subjects.setup, subjects.games, subjects.entrants)
def of_event(tx: Transaction, event_id: str) -> Json:
    """What stands beside the big clock. `rounds` are at the tables if `playing`, or else next."""
    live = {id_: game for id_, game in of_games(tx, event_id).items() if game.live}
    for_title = {id_: game for id_, game in live.items() if not game.second_chance} or live
    rounds = {game.round: id_ for id_, game in for_title.items() if game.at_table}
    shown = list(rounds.values()) or list(for_title)[:1]
    now = progress(tx, event_id)
    return {
        "entered": len(standings.in_order(tx, event_id)),
        "left": standings.players_left(tx, event_id),
        "by_rounds": now is not None and not now.cut_made,
        **({"in_pairs": True} if events.get(tx, event_id).in_pairs else {}),
        "playing": bool(rounds),
        "rounds": [public.round_label(fixtures.get(tx, id_)) for id_ in shown],
    }


def next_break(tx: Transaction, event_id: str) -> Json | None:
    """Of each stage's first hold, the first to end. `before` is None for a stage not yet drawn."""
    firsts: dict[str, Hold] = {}
    playing = of_event(tx, event_id)["playing"]
    for hold in round_holds.of_event(tx, event_id):
        role = stages.get(tx, event_id, hold.stage_id).role
        # Those who are playing don't stop for another flight's start.
        if role != "second-chance" and not (playing and role == "flight" and hold.round == 1):
            firsts.setdefault(hold.stage_id, hold)
    if not firsts:
        return None
    hold = min(firsts.values(), key=lambda one: one.until or inf)
    sql = "SELECT id FROM fixtures WHERE event_id = ? AND stage_id = ? AND stage_round = ? LIMIT 1"
    held = tx.value(sql, event_id, hold.stage_id, hold.round)
    return {
        "before": held and public.round_label(fixtures.get(tx, held)),
        "expected_at": times.of_event(tx, event_id).breaks.get(hold.id),
        "until": hold.until,
    }
