"""Taking tables out of use, and reserving them."""

from venue_app import subjects
from venue_app.store import Transaction
from venue_app.tournament import fixtures
from venue_app.tournament.players import Player
from venue_app.tournament.seating import table_calls
from venue_app.venue import log
from venue_app.venue.tables import Table


def set_in_use(tx: Transaction, table: Table, in_use: bool) -> None:
    """A game that is on the table goes to a free one, or waits with its clock paused."""
    if in_use == table.in_use:
        return
    _update(tx, table, "in_use = ?", in_use)
    log.write(tx, f"{'Put back' if in_use else 'Took out of use'} table %s", table.label)
    table_calls.take_from_side_game(tx, table)
    if table.game_id:
        table_calls.take_off_table(tx, fixtures.get(tx, table.game_id))
    table_calls.call_tables(tx)


def reserve(tx: Transaction, table: Table, for_final: bool, player: Player | None) -> None:
    """A reserved table takes only the final, or one player's games. Those wait for it."""
    if (for_final, player and player.id) == (table.for_final, table.for_player):
        return
    columns = "for_final = ?, for_player = ?, for_stream = ?"
    _update(tx, table, columns, for_final, player and player.id, table.for_stream and for_final)
    whom = " and ".join(
        filter(None, ["the final" if for_final else "", player.in_full if player else ""])
    )
    log.write(tx, "Reserved table %s for %s", table.label, whom or "nobody")
    table_calls.call_tables(tx)


def _update(tx: Transaction, table: Table, columns: str, *values: object) -> None:
    tx.run(f"UPDATE tables SET {columns} WHERE number = ?", *values, table.number)
    tx.changed(subjects.TABLES, subjects.table(table.number))
