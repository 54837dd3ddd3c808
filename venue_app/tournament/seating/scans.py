"""What an official's scan does: a table's card, then badges.

A camera app opens a new tab for each code, so the table that was scanned last is kept here.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from venue_app.errors import NotFound
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk, latecomers, notes
from venue_app.tournament.seating import seats, table_calls
from venue_app.tournament.stages import breaks, rounds, stages
from venue_app.venue import codes, tables
from venue_app.venue.staff import Staff
from venue_app.venue.tables import Table

TABLE_REMEMBERED = 10 * 60
MOST_MATCHES = 12

Outcome = Literal["table", "names", "checked-in", "seated", "elsewhere", "not-playing"]
Door = Callable[[Transaction, Event, Player], Player]  # Checks a player in, or refuses to.


@dataclass(frozen=True)
class Scan:
    outcome: Outcome
    message: str
    table: Table | None = None
    player: Player | None = None
    fixture: Fixture | None = None
    matches: list[Player] = field(default_factory=list)
    can_move: bool = False
    displaces: str | None = None  # What that move would do to the game that has the table.
    way_back: latecomers.Step | None = None


def scan(
    tx: Transaction, staff: Staff, door: Door, text: str, table: Table | None, event_id: str | None
) -> Scan:
    """Act on a scanned URL, a typed code or a typed name, which is sought in `event_id` first.

    A badge must be of that event, or of the one that is playing at the table.
    """
    at_hand = fixtures.get(tx, table.game_id).event_id if table and table.game_id else event_id
    scanned = codes.read(text)
    if found := tables.with_code(tx, scanned.code):
        return _table(tx, staff, found)
    if player := notes.scanned(tx, text, at_hand):
        if event_id and player.event_id != at_hand:
            desk.refuse_other_event(tx, events.get(tx, event_id), player)
        return badge(tx, staff, door, player, table)
    desk.refuse_replaced_badge(tx, scanned.code)
    if scanned.in_url:
        raise NotFound(f"No badge or table has the code {scanned.code}. Try the player's name.")
    # Only the first event that has the name is listed, so that past entries don't crowd in.
    for event in sorted(events.newest_first(tx), key=lambda event: event.id != at_hand):
        if matches := players.search(tx, event.id, text)[:MOST_MATCHES]:
            return Scan("names", f"Pick the player in {event.name}.", table, matches=matches)
    raise NotFound(f"No badge, table or name matches “{text}”. Check the spelling.")


def badge(
    tx: Transaction,
    staff: Staff,
    door: Door,
    player: Player,
    table: Table | None,
    move: bool = False,
) -> Scan:
    event = events.get(tx, player.event_id)
    path = fixtures.of_player(tx, player.id)
    if event.closed:
        message = f"{event.name} is over, and with it the badge of {player.in_full}."
        return Scan("not-playing", message, table, player)
    if player.departure:
        way = latecomers.way_back(tx, player)
        return Scan("not-playing", way.message, table, player, way_back=way.step)
    if not path:
        message = f"{player.in_full} {'was already' if player.checked_in else 'is'} checked in"
        alternate = event.drawn and not stages.flight_awaited(tx, event.id, player.flight)
        waits = "for the next round" if rounds.format_of(tx, event.id) else "as an alternate"
        message += f", and waits {waits}." if alternate else "."
        return Scan("checked-in", message, table, door(tx, event, player))
    fixture = path[-1]
    if (answered := breaks.answer_roll_call(tx, player)) != player:
        return Scan("checked-in", f"{player.in_full} is here for the roll call.", table, answered)
    game = fixture.game
    if game.over or player.id not in game.lineup or game.is_out(player.id):
        why = "waits for a result to be confirmed" if fixture.unconfirmed else "has no game to play"
        return Scan("not-playing", f"{player.in_full} {why}.", table, player, fixture)
    if table is None:
        return Scan("elsewhere", _whereabouts(player, fixture), None, player, fixture)
    _remember(tx, staff, table)
    obstacle = seats.obstacle(tx, fixture, table)
    barred = table_calls.reserved(tx, table) and not table_calls.kept_for(table, fixture)
    held = table_calls.is_held(tx, fixture)
    takes_it = table.takes_a_call and not (game.at_table or obstacle or barred or held)
    if move or takes_it:
        fixture = seats.move(tx, fixture, table)
    elif table.game_id != fixture.id:
        message = _whereabouts(player, fixture)
        if obstacle and not game.pending:
            message += f" {obstacle}"
        elif barred:
            message += f" Table {table.label} is reserved."
        elif held and not game.at_table:
            message += " Table calls are held."
        displaces = None if obstacle else _displacement(tx, fixture, table)
        return Scan(
            "elsewhere", message, table, player, fixture, can_move=not obstacle, displaces=displaces
        )
    fixture = seats.mark_seated(tx, fixture, player)
    message = f"{player.in_full} is seated: table {table.label}, seat {game.seat_of(player.id)}."
    return Scan("seated", message, tables.get(tx, table.number), player, fixture)


def remembered_table(tx: Transaction, staff: Staff) -> Table | None:
    sql = "SELECT scanned_table FROM staff WHERE id = ? AND scanned_at > ?"
    number = tx.value(sql, staff.id, tx.now - TABLE_REMEMBERED)
    return tables.get(tx, number) if number else None


def forget_table(tx: Transaction, staff: Staff) -> None:
    tx.update("staff", staff.id, scanned_table=None, scanned_at=None)


def _table(tx: Transaction, staff: Staff, table: Table) -> Scan:
    _remember(tx, staff, table)
    if table.game_id:
        fixture = fixtures.get(tx, table.game_id)
        return Scan(
            "table", f"Table {table.label} has game {fixture.number}.", table, None, fixture
        )
    if table.side_game:
        message = f"Table {table.label} has a side game, which gives way. Now scan a badge."
        return Scan("table", message, table)
    state = "free. Now scan a badge" if table.in_use else "out of use"
    return Scan("table", f"Table {table.label} is {state}.", table)


def _displacement(tx: Transaction, fixture: Fixture, table: Table) -> str | None:
    if table.side_game:
        return f"The side game at table {table.label} would lose its table."
    if table.game_id is None:
        return None
    other = fixtures.get(tx, table.game_id)
    seated = sum(seat.seated_at is not None for seat in other.game.seats)
    trades = fixture.game.at_table and other.event_id == fixture.event_id
    fate = f"go to table {fixture.game.table_label}" if trades else "wait for another table"
    return (
        f"Game {other.number} has table {table.label}, with {seated or 'nobody'} seated. "
        f"Its players would {fate}."
    )


def _remember(tx: Transaction, staff: Staff, table: Table) -> None:
    tx.update("staff", staff.id, scanned_table=table.number, scanned_at=tx.now)


def _whereabouts(player: Player, fixture: Fixture) -> str:
    game = fixture.game
    if game.at_table:
        return (
            f"{player.in_full} belongs at table {game.table_label}, seat {game.seat_of(player.id)}."
        )
    needs = "other results" if game.pending else "a table"
    return f"{player.in_full} is in game {fixture.number}, which is waiting for {needs}."
