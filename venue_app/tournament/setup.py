"""Creating an event and changing it, with what follows for the venue's tables."""

from typing import Any

from venue_app import formats, subjects
from venue_app.errors import Conflict
from venue_app.rules import Settings
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures
from venue_app.tournament.events import Event, Kind, Scoring, Seating
from venue_app.tournament.seating import on_screen_tables, table_calls
from venue_app.venue import days, log, tables

DEFAULT_TABLES = 16
# A room that numbers its tables from 101 says so once.
LATEST_FIRST_TABLE = """SELECT first_table FROM events WHERE first_table <= ?
                        ORDER BY rowid DESC LIMIT 1"""
UNWANTED_TABLES = """
    DELETE FROM tables WHERE number BETWEEN ? AND ?
      AND NOT EXISTS (SELECT 1 FROM games WHERE table_number = number)
      AND NOT EXISTS (SELECT 1 FROM events
                      WHERE number BETWEEN first_table AND first_table + tables - 1)"""
# On screen, no official is needed, and nobody keeps score.
UNATTENDED = {"seating": "auto", "confirm_results": False, "scoring": "officials"}


def create_event(
    tx: Transaction,
    name: str,
    kind: Kind = "open",
    table_count: int = DEFAULT_TABLES,
    time_zone: str | None = None,
    settings: Settings | None = None,
    seating: Seating = "auto",
    confirm_results: bool = False,
    practice: bool = False,
    cash: bool = False,
    on_screen: bool = False,
    first_table: int | None = None,
    scoring: Scoring = "officials",
    format: Json = formats.DEFAULT,
    game_name: str = "",
    rules_text: str = "",
) -> Event:
    """A `time_zone` becomes the venue's. Practice changes nothing for real events."""
    zone = time_zone or days.zone(tx)
    if not practice:
        days.set_zone(tx, zone)
    elif days.zone_is_settled(tx):
        zone = days.zone(tx)
    ways = {"seating": seating, "confirm_results": confirm_results, "scoring": scoring}
    floor = _floor(tx, on_screen, practice, table_count, ways, first_table)
    rules = settings or Settings()
    columns = {"game_name": game_name, "rules_text": rules_text, **floor}
    return events.insert(
        tx, name, rules, format, kind=kind, time_zone=zone, practice=practice, cash=cash, **columns
    )


def change_event(tx: Transaction, event: Event, **wanted: Any) -> Event:
    if wanted.get("on_screen", event.on_screen):
        fixed = "tables", "first_table", *UNATTENDED
        wanted = {name: wanted[name] for name in wanted if name not in fixed}
    changes = {name: value for name, value in wanted.items() if value != getattr(event, name)}
    if not changes:
        return event
    if event.closed and changes.keys() & {"kind", "cash", "on_screen"}:
        raise Conflict("This event is closed, so its kind and who may enter are settled.")
    floor = _move(tx, event, wanted.get("tables", DEFAULT_TABLES)) if "on_screen" in changes else {}
    if "time_zone" in changes and not event.practice:
        days.set_zone(tx, changes["time_zone"])
    elif "time_zone" in changes and days.zone_is_settled(tx):
        raise Conflict("A practice event has the venue's time zone. Change it in a real one.")
    before, event = event, events.update(tx, event, **{**changes, **floor})
    if event.table_numbers != before.table_numbers and not floor:
        _renumber(tx, before, event.table_numbers)
    shown = {**changes, "settings": event.settings.to_mapping(), "rules_text": "a new text"}
    words = ", ".join(f"{name.replace('_', ' ')} to {shown[name]}" for name in changes)
    log.write(tx, "Changed the event's %s", words, event_id=event.id)
    table_calls.call_tables(tx)
    return event


def _floor(
    tx: Transaction,
    on_screen: bool,
    practice: bool,
    count: int,
    ways: Json,
    first: int | None = None,
) -> Json:
    """Provide an event's tables, and say how they are run. On screen, the draw adds more."""
    if on_screen:
        first = on_screen_tables.set_aside(tx)
        return {**UNATTENDED, "on_screen": True, "tables": 1, "first_table": first}
    if practice:
        return {**ways, "tables": count, "first_table": tables.provide_for_practice(tx, count)}
    first = first or tx.value(LATEST_FIRST_TABLE, tables.MOST_TABLES - count + 1) or 1
    tables.provide(tx, count, first)
    return {**ways, "tables": count, "first_table": first}


def _move(tx: Transaction, event: Event, count: int) -> Json:
    """From real tables to the screen, or back."""
    if event.drawn:
        raise Conflict("Where it is played was fixed at the draw. Take the draw back to change it.")
    if event.practice:
        raise Conflict("A practice event keeps its tables. Make another one instead.")
    if event.on_screen:
        on_screen_tables.remove(tx, event)
    return _floor(tx, not event.on_screen, False, count, {})


def _renumber(tx: Transaction, event: Event, numbers: range) -> None:
    """Give an event more tables, fewer or others. `event` is as it was before."""
    if event.practice:
        raise Conflict("A practice event keeps its number of tables. Make another one instead.")
    for fixture in fixtures.at_tables(tx, event.id):
        if fixture.game.table_number not in numbers:
            label = fixture.game.table_label
            raise Conflict(f"Table {label} has a game on it. Move that game first.")
    tables.provide(tx, len(numbers), numbers[0])
    if numbers[0] != event.first_table and not event.drawn:
        # Or else side games would be sent to tables that the room does not have.
        tx.run(UNWANTED_TABLES, event.table_numbers[0], event.table_numbers[-1])
        gone = "scanned_table NOT IN (SELECT number FROM tables)"
        tx.run(f"UPDATE staff SET scanned_table = NULL WHERE {gone}")
        tx.update("events", event.id, replaced_draw=None)  # Its games were at the old tables.
        tx.changed(subjects.TABLES)
