"""Holding a round for a break or overnight, releasing it, and its roll call."""

from venue_app import subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.store import Transaction, new_id
from venue_app.tournament import fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.seating import player_status, table_calls
from venue_app.tournament.stages import round_holds, rounds, stages
from venue_app.tournament.stages.round_holds import Hold
from venue_app.tournament.stages.stages import Stage
from venue_app.venue import log

ROLL_CALL_OPENS = 2 * 60 * 60  # Before the hold ends, unless the director opens it sooner.
HOLD = """INSERT INTO round_holds (id, stage_id, round, until) VALUES (?, ?, ?, ?)
          ON CONFLICT (stage_id, round) DO UPDATE SET until = excluded.until"""
DUE = f"""SELECT id FROM round_holds WHERE until <= ?1
          OR roll_call AND NOT roll_call_open AND until <= ?1 + {ROLL_CALL_OPENS}"""


def hold(
    tx: Transaction, event: Event, stage: Stage, round_: int, until: float | None, roll_call: bool
) -> None:
    """Holding a round again changes its hold. Games that were called keep their tables."""
    if event.closed:
        raise Conflict(f"{event.name} is closed, so it has no round to hold.")
    if until is not None and until <= tx.now:
        raise Impossible("That time has passed. Give a later one, or release the round by hand.")
    sql = "SELECT max(stage_round) FROM fixtures WHERE stage_id = ?"
    format_ = rounds.format_of(tx, event.id)
    if stage.drawn and round_ > max(
        tx.value(sql, stage.id) or 0, format_.seatings if format_ else 0
    ):
        raise NotFound(f"{stage} has no round {round_}. Choose an earlier one.")
    tx.run(HOLD, new_id(), stage.id, round_, until)
    sql = "SELECT id FROM round_holds WHERE stage_id = ? AND round = ?"
    held = round_holds.get(tx, tx.value(sql, stage.id, round_))
    tx.update(
        "round_holds",
        held.id,
        roll_call=roll_call,
        roll_call_open=roll_call and held.roll_call_open,
    )
    # An undrawn flight's start also says which draw it is in, so only the layout changes that.
    if round_ == 1 and until and (stage.drawn or stage.role != "flight"):
        tx.update("stages", stage.id, starts_at=until)
    _tell(tx, "Held %s", held)


def set_start(tx: Transaction, stage_id: str, starts_at: float | None) -> None:
    """A stage's start is a hold on its first round."""
    if starts_at and starts_at > tx.now:
        tx.run(HOLD, new_id(), stage_id, 1, starts_at)
    else:
        tx.run("DELETE FROM round_holds WHERE stage_id = ? AND round = 1", stage_id)


def release(tx: Transaction, held: Hold) -> None:
    """Whoever missed its roll call is called like the rest, and their no-show timer runs."""
    tx.run("DELETE FROM round_holds WHERE id = ?", held.id)
    _tell(tx, "Released %s", held)


def open_roll_call(tx: Transaction, held: Hold) -> None:
    if not held.roll_call_open:
        tx.update("round_holds", held.id, roll_call=True, roll_call_open=True)
        _tell(tx, "Opened the roll call for %s", held)


def roll(tx: Transaction, held: Hold) -> list[Player]:
    """Those who are due in a round that it holds, in the order of their numbers."""
    stage, due = stages.get(tx, held.event_id, held.stage_id), set()
    for fixture in fixtures.of_event(tx, held.event_id):
        if held.covers(fixture) and round_holds.of_fixture(tx, fixture) == held:
            due.update(fixture.game.in_play)
        elif fixture.decides == "flight" and stage.role == "finals" and not stage.drawn:
            due.update(fixtures.going_on(tx, fixture))
    sides = [one.side for one in players.by_id(tx, due).values()]  # With any substitutes.
    found = players.by_id(tx, (player for side in sides for player in side)).values()
    return sorted((one for one in found if not one.departure), key=lambda one: one.number)


def answer_roll_call(tx: Transaction, player: Player) -> Player:
    """Mark them as here, if a roll call is open for their next game."""
    held = player_status.hold_on(tx, player, fixtures.of_entrant(tx, player))
    if not (held and held.roll_call_open) or player.roll_call == held.id:
        return player
    log.write(tx, "Marked %s as here for the roll call", player, event_id=player.event_id)
    return players.update(tx, player, roll_call=held.id)


def due(tx: Transaction) -> list[str]:
    """The holds whose time has come, to end or to open a roll call."""
    return [hold_id for (hold_id,) in tx.all(DUE, tx.now)]


def move_on(tx: Transaction, hold_id: str) -> None:
    if hold_id in due(tx):
        held = round_holds.get(tx, hold_id)
        (release if (held.until or 0) <= tx.now else open_roll_call)(tx, held)


def _tell(tx: Transaction, kind: str, held: Hold) -> None:
    log.write(tx, kind, round_holds.label(tx, held), event_id=held.event_id)
    tx.changed(subjects.setup(held.event_id))
    table_calls.call_tables(tx)
