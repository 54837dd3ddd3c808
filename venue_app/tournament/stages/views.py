"""What staff see of stages: their rounds, the roll call, and what waits for the director."""

from math import inf

from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, private
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.seating import draw, player_status
from venue_app.tournament.stages import breaks, round_holds, stages
from venue_app.tournament.stages.round_holds import Hold
from venue_app.tournament.stages.rounds import progress
from venue_app.tournament.stages.stages import Stage

SEEDED = "SELECT 1 FROM players WHERE event_id = ? AND coalesce(rank, group_name) NOT NULL LIMIT 1"


def overview(tx: Transaction, event: Event) -> Json:
    return {
        "draw": _next_draw(tx, event),
        "rounds": _rounds_to_hold(tx, event),
        **_awaited(tx, event),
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


def _next_draw(tx: Transaction, event: Event) -> Json | None:
    """If there are flights or seeding: a draw that the director had better see in private first."""
    drawn = stages.to_draw(stages.of_event(tx, event.id))
    if event.closed or not drawn or (drawn[0].role == "main" and not tx.value(SEEDED, event.id)):
        return None
    return {
        "stage": drawn[0].id,
        "name": _name_of_draw(drawn),
        "players": len(draw.field_for(tx, drawn)) + len(draw.unpaired(tx, event, drawn)) // 2,
    }


def _name_of_draw(drawn: list[Stage]) -> str | None:
    """None if it is the whole event's."""
    letters = [stage.flight or "" for stage in drawn if stage.role == "flight"]
    if letters[1:]:
        return f"Flights {', '.join(letters[:-1])} and {letters[-1]}"
    return None if drawn[0].role == "main" else str(drawn[0])


def _rounds_to_hold(tx: Transaction, event: Event) -> list[Json]:
    """Those with a game still to call. A stage that is not drawn has only its start."""
    uncalled = {round_ for round_, _ in _uncalled(tx, event.id).values()}
    rounds = [
        {"stage": one.stage_id, "round": one.stage_round, "label": one.round_name}
        for one in player_status.rounds(tx, event.id)
        if one.round in uncalled
    ]
    if (now := progress(tx, event.id)) and now.seated and now.to_come:
        for number in range(now.seated + 1, now.format.seatings + 1):
            label = f"Round {number}" if number <= now.format.rounds else "The cut"
            rounds.append({"stage": now.stage.id, "round": number, "label": label})
    to_come = (stage for stage in stages.of_event(tx, event.id) if not stage.drawn)
    return rounds + [{"stage": stage.id, "round": 1, "label": str(stage)} for stage in to_come]


@fixtures.for_each_game()
def _uncalled(tx: Transaction, fixture: Fixture) -> tuple[int, bool] | None:
    game = fixture.game
    return None if game.over or game.at_table else (fixture.round, game.pending)


def _awaited(tx: Transaction, event: Event) -> Json:
    """Whether play is `idle`, and if so the hold that keeps the next game waiting."""
    if event.closed or not event.drawn or _in_play(tx, event):
        return {"idle": False, "hold": None}
    holds = (one for one in round_holds.of_event(tx, event.id) if _keeps_a_game_waiting(tx, one))
    soonest = min(holds, key=lambda hold: hold.until or inf, default=None)
    return {"idle": True, "hold": soonest and soonest.id}


def _in_play(tx: Transaction, event: Event) -> bool:
    """Whether a game, other than in a second chance, has a table or may be called to one."""
    seated = """SELECT 1 FROM games CROSS JOIN fixtures USING (id)
                JOIN stages ON stages.id = stage_id
                WHERE at_table AND fixtures.event_id = ? AND role != 'second-chance' LIMIT 1"""
    if tx.value(seated, event.id):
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
