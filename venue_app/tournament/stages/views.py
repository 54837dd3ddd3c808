"""What staff see of stages: their rounds, the roll call, and what waits for the director."""

from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, private
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.seating import player_status, private_draw
from venue_app.tournament.stages import breaks, round_holds, stages
from venue_app.tournament.stages.round_holds import Hold


def overview(tx: Transaction, event: Event) -> Json:
    return {
        "rounds": _rounds_to_hold(tx, event),
        "next": None if event.closed else _next(tx, event),
    }


def roll_call(tx: Transaction, event: Event) -> Json:
    """Who has answered the roll calls that are open, and who has not."""
    holds = [hold for hold in round_holds.of_event(tx, event.id) if hold.roll_call_open]
    roll = {one: one.roll_call == hold.id for hold in holds for one in breaks.roll(tx, hold)}
    return {
        "open": bool(holds),
        "here": [private.player(one) for one, answered in roll.items() if answered],
        "missing": [private.player(one) for one, answered in roll.items() if not answered],
    }


def _rounds_to_hold(tx: Transaction, event: Event) -> list[Json]:
    """Those with a game still to call. A stage that is not drawn has only its start."""
    uncalled = {round_ for round_, _ in _uncalled(tx, event.id).values()}
    rounds = [
        {"stage": one.stage_id, "round": one.stage_round, "label": one.round_name}
        for one in player_status.rounds(tx, event.id)
        if one.round in uncalled
    ]
    to_come = (stage for stage in stages.of_event(tx, event.id) if not stage.drawn)
    return rounds + [{"stage": stage.id, "round": 1, "label": str(stage)} for stage in to_come]


@fixtures.for_each_game()
def _uncalled(tx: Transaction, fixture: Fixture) -> tuple[int, bool] | None:
    game = fixture.game
    return None if game.over or game.at_table else (fixture.round, game.pending)


def _next(tx: Transaction, event: Event) -> Json | None:
    """A button for the director: what it says, and what it posts. None while play needs none."""
    if private_draw.exists(tx, event):
        return _step("publish", "Publish the draw", f"/events/{event.id}/draw/publish")
    if not event.drawn or _in_play(tx, event):
        return None
    waiting = [(hold, round_holds.label(tx, hold)) for hold in round_holds.of_event(tx, event.id)]
    for hold, label in waiting:
        if _keeps_a_game_waiting(tx, hold):
            if hold.roll_call and not hold.roll_call_open:
                return _step("roll-call", "Open the roll call", f"/holds/{hold.id}/roll-call")
            return _step("release", f"Start now: {label}", f"/holds/{hold.id}/release")
    if drawn := stages.to_draw(stages.of_event(tx, event.id)):
        names = " and ".join(str(stage) for stage in drawn if stage.from_check_in) or "the finals"
        return _step("draw", f"Draw {names}", f"/events/{event.id}/draw", stage=drawn[0].id)
    return None


def _in_play(tx: Transaction, event: Event) -> bool:
    """Whether a game, other than in a second chance, has a table or may be called to one."""
    if any(not fixture.second_chance for fixture in fixtures.at_tables(tx, event.id)):
        return True
    return any(
        not (fixture.second_chance or round_holds.of_fixture(tx, fixture))
        for fixture in _ready(tx, event.id)
    )


def _keeps_a_game_waiting(tx: Transaction, hold: Hold) -> bool:
    return any(hold.covers(one) and not one.second_chance for one in _ready(tx, hold.event_id))


def _ready(tx: Transaction, event_id: str) -> list[Fixture]:
    uncalled = _uncalled(tx, event_id)
    return [fixtures.get(tx, id_) for id_, (_, pending) in uncalled.items() if not pending]


def _step(kind: str, label: str, path: str, **body: str) -> Json:
    return {"kind": kind, "label": label, "path": path, "body": body}
