"""Deleting a practice event, or a real one in which nothing was played."""

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.store import Transaction
from venue_app.tournament import fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.registration import desk
from venue_app.tournament.seating import table_calls
from venue_app.venue import log

GAMES = "(SELECT id FROM fixtures WHERE event_id = ?)"
PLAYERS = "(SELECT id FROM players WHERE event_id = ?)"
# In an order that keeps the foreign keys true. A game takes its seats and entries with it.
STEPS = (
    f"DELETE FROM log WHERE game_id IN {GAMES}",
    "DELETE FROM log WHERE event_id = ?",
    f"DELETE FROM incidents WHERE player_id IN {PLAYERS}",
    f"DELETE FROM invites WHERE game_id IN {GAMES}",
    f"DELETE FROM pad_copies WHERE game_id IN {GAMES}",
    f"UPDATE staff SET game_id = NULL WHERE game_id IN {GAMES}",
    f"DELETE FROM games WHERE id IN {GAMES}",
    "UPDATE kiosks SET event_id = NULL, group_name = NULL WHERE event_id = ?",
    # A group's playlist is kept under the event on whose tab it was saved.
    """UPDATE OR IGNORE kiosk_groups
       SET event_id = (SELECT id FROM events WHERE id != ?1 AND NOT practice ORDER BY rowid DESC)
       WHERE event_id = ?1 AND NOT (SELECT practice FROM events WHERE id = ?1)""",
    *(
        f"DELETE FROM {table} WHERE event_id = ?"
        for table in ("players", "holds", "pictures", "announcements", "kiosk_groups", "printings")
    ),
    "DELETE FROM shows WHERE id = ?",
    "DELETE FROM events WHERE id = ?",
)


def obstacle(tx: Transaction, event: Event) -> str | None:
    """Why this event can't be deleted, if it can't."""
    if event.practice:
        return None
    if tx.value("SELECT 1 FROM weeks WHERE event_id = ?", event.id):
        return f"{event.name} is one of the league's weeks. Call it off under Weeks."
    entered = f"SELECT 1 FROM entries WHERE game_id IN {GAMES}"
    if tx.value(entered, event.id) or (event.closed and not event.abandoned):
        return f"{event.name} has results, so it can't be deleted. If it is unfinished, abandon it."
    if tx.value("SELECT 1 FROM prize_payments WHERE event_id = ? AND undone_at ISNULL", event.id):
        return f"{event.name} has money on record. Give it back and undo each payment first."
    if tx.value(f"SELECT 1 FROM incidents WHERE player_id IN {PLAYERS}", event.id):
        return f"{event.name} has incidents on record, so it can't be deleted. Abandon it."
    return None


def delete(tx: Transaction, event: Event) -> None:
    """All that is left of it is one line in the log."""
    if why_not := obstacle(tx, event):
        raise Conflict(why_not)
    for fixture in fixtures.of_event(tx, event.id):
        fixtures.changed(tx, fixture)
    for player in players.of_event(tx, event.id):
        players.changed(tx, player)
    _forget_writes(tx, event)
    _sign_out_scorers(tx, event)
    people = tx.all("SELECT person_id FROM players WHERE event_id = ?", event.id)
    for step in STEPS:
        tx.run(step, event.id)
    for (person,) in people:
        desk.forget_guest(tx, person)
    if event.practice or event.on_screen:
        ends = event.table_numbers[0], event.table_numbers[-1]
        tx.run("UPDATE staff SET scanned_table = NULL WHERE scanned_table BETWEEN ? AND ?", *ends)
        tx.run("DELETE FROM tables WHERE number BETWEEN ? AND ?", *ends)
    log.write(tx, f"Deleted the {'practice ' if event.practice else ''}event %s", event.name)
    table_calls.call_tables(tx)
    tx.changed(
        subjects.EVENTS,
        subjects.TABLES,
        subjects.STAFF,
        subjects.KIOSKS,
        subjects.INCIDENTS,
        subjects.NOTICES,
    )
    tx.changed(subjects.setup(event.id), subjects.show(event.id))


def _forget_writes(tx: Transaction, event: Event) -> None:
    """The kept replies to writes that name it, one of its games or one of its players."""
    rows = [row for ids in (GAMES, PLAYERS) for row in tx.all(f"SELECT id FROM {ids}", event.id)]
    own = {event.id, *(row["id"] for row in rows)}
    for path, key, reply in tx.all("SELECT path, key, reply FROM writes"):
        if not own.isdisjoint([*path.split("/"), *reply.split('"')]):
            tx.run("DELETE FROM writes WHERE path = ? AND key = ?", path, key)


def _sign_out_scorers(tx: Transaction, event: Event) -> None:
    tx.run(
        f"""UPDATE devices SET signed_out_at = ? WHERE signed_out_at IS NULL AND staff_id IN
            (SELECT id FROM staff WHERE role = 'scorer' AND table_number IS NULL
             AND (game_id IN {GAMES} OR id IN {PLAYERS}))""",
        tx.now,
        event.id,
        event.id,
    )
