"""Getting players into their chairs: marking them seated, moving games and ordering seats."""

from dataclasses import replace

from venue_app.errors import Conflict, Forbidden, Impossible
from venue_app.games import record
from venue_app.locale import for_players
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.seating import table_calls
from venue_app.venue import log, staff, tables
from venue_app.venue.tables import Table


def mark_seated(tx: Transaction, fixture: Fixture, player: Player, seated: bool = True) -> Fixture:
    game = fixture.game
    if player.id not in game.lineup:
        raise Impossible(f"{player} is not in {fixture}.", code="lineup")
    if not game.at_table:
        raise Conflict(for_players("This game is not at a table, so nobody can be seated for it."))
    seats = list(game.seats)
    index = game.lineup.index(player.id)
    if (seats[index].seated_at is not None) == seated:
        return fixture
    seats[index] = replace(seats[index], seated_at=tx.now if seated else None)
    did = "Seated" if seated else "Took back the seating of"
    log.write(tx, f"{did} %s for %s", player, fixture, **fixture.log_ids)
    return fixtures.save(tx, fixture, replace(game, seats=tuple(seats)))


def obstacle(tx: Transaction, fixture: Fixture, table: Table) -> str | None:
    """Why this game can't be moved to that table, if it can't."""
    game, event = fixture.game, events.get(tx, fixture.event_id)
    if game.over:
        return f"Game {fixture.number} is over."
    if event.abandoned:
        return f"{event.name} was abandoned."
    if game.pending:
        return f"Game {fixture.number} is still waiting for its players."
    if not table.in_use:
        return f"Table {table.label} is out of use."
    if event.on_screen:
        return f"Game {fixture.number} is played on screen."
    if table.number not in (numbers := event.table_numbers):
        return f"This event uses tables {numbers[0]} to {numbers[-1]}."
    if table.game_id not in (None, fixture.id):
        sitting = fixtures.get(tx, table.game_id)
        if sitting.game.begun or sitting.game.over:
            return f"The game at table {table.label} has begun."
        if table_calls.kept_for(table, sitting):
            return f"Table {table.label} is reserved for the game that is at it."
    if not (game.begun or table_calls.kept_for(table, fixture)):
        # It would go straight back.
        for own in tables.numbered(tx, numbers):
            open_to_it = own.takes_a_call or own.game_id == game.id
            if open_to_it and table_calls.kept_for(own, fixture):
                return f"Table {own.label} is reserved for game {fixture.number}. End that first."
    return table_calls.why_it_waits(tx, fixture, table_calls.people_at_tables(tx))


def move(tx: Transaction, fixture: Fixture, table: Table) -> Fixture:
    """Put a game at a table. A game that was called there but hasn't begun takes the other."""
    if table.game_id == fixture.id:
        return fixture
    if why_not := obstacle(tx, fixture, table):
        raise Conflict(why_not)
    if fixture.game.called_at is None:
        log.write(tx, "Moved %s to table %s", fixture, table.label, **fixture.log_ids)
    vacated = fixture.game.table_number if fixture.game.at_table else None
    displaced = fixtures.find(tx, table.game_id)
    if displaced:
        displaced = table_calls.take_off_table(tx, displaced)
    table_calls.give_table(tx, fixture, table.number)
    if displaced and vacated and displaced.event_id == fixture.event_id:
        table_calls.give_table(tx, displaced, vacated)
    table_calls.call_tables(tx)
    return fixtures.get(tx, fixture.id)


def reorder(tx: Transaction, fixture: Fixture, lineup: list[str | None]) -> Fixture:
    """Put the seats in the order that people really sat, clockwise."""
    game = fixture.game
    if lineup == game.lineup:
        return fixture
    if game.has_play or game.over or game.pending:
        raise Conflict(
            for_players(
                "Seats can be reordered only with all players known, before the first play. "
                "After it, an official can trade two players' seats."
            )
        )
    if sorted(lineup, key=str) != sorted(game.lineup, key=str):
        raise Impossible("The new order must name the same players, each once.")
    if game.in_pairs and {*lineup[::2]} not in ({*game.lineup[::2]}, {*game.lineup[1::2]}):
        raise Impossible(for_players("Partners sit opposite: in seats 1 and 3, or in 2 and 4."))
    events.require_not_abandoned(events.get(tx, fixture.event_id))
    sender = staff.acting(tx)
    if sender and sender.role == "scorer" and record.has_officials_word(tx, game):
        raise Forbidden(
            for_players("An official has changed this game, so ask one to change its seats.")
        )
    unplaced = list(game.seats)
    seats = [unplaced.pop([s.occupant for s in unplaced].index(player)) for player in lineup]
    log.write(tx, "Reordered the seats of %s", fixture, **fixture.log_ids)
    return fixtures.save(tx, fixture, record.reseated(tx, game, seats, "The seats were reordered"))
