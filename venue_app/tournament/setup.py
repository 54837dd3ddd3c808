"""Creating an event and changing it, with what follows for the venue's tables."""

from typing import Any

from venue_app.errors import Conflict
from venue_app.rules import Settings
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures
from venue_app.tournament.events import Event, Kind, Scoring, Seating
from venue_app.tournament.seating import on_screen_tables, table_calls
from venue_app.venue import days, log, tables

DEFAULT_TABLES = 16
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
    scoring: Scoring = "officials",
) -> Event:
    """A `time_zone` becomes the venue's. Practice changes nothing for real events."""
    zone = time_zone or days.zone(tx)
    if not practice:
        days.set_zone(tx, zone)
    elif days.zone_is_settled(tx):
        zone = days.zone(tx)
    ways = {"seating": seating, "confirm_results": confirm_results, "scoring": scoring}
    floor = _floor(tx, on_screen, practice, table_count, ways)
    rules = settings or Settings()
    return events.insert(
        tx, name, rules, kind=kind, time_zone=zone, practice=practice, cash=cash, **floor
    )


def change_event(tx: Transaction, event: Event, **wanted: Any) -> Event:
    if wanted.get("on_screen", event.on_screen):
        wanted = {name: wanted[name] for name in wanted if name not in ("tables", *UNATTENDED)}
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
    if "tables" in changes and not floor:
        _resize(tx, event, changes["tables"])
    event = events.update(tx, event, **{**changes, **floor})
    shown = {**changes, "settings": event.settings.to_mapping()}
    words = ", ".join(f"{name.replace('_', ' ')} to {shown[name]}" for name in changes)
    log.write(tx, "Changed the event's %s", words, event_id=event.id)
    table_calls.call_tables(tx)
    return event


def _floor(tx: Transaction, on_screen: bool, practice: bool, count: int, ways: Json) -> Json:
    """Provide an event's tables, and say how they are run. On screen, the draw adds more."""
    if on_screen:
        first = on_screen_tables.set_aside(tx)
        return {**UNATTENDED, "on_screen": True, "tables": 1, "first_table": first}
    if practice:
        return {**ways, "tables": count, "first_table": tables.provide_for_practice(tx, count)}
    tables.provide(tx, count)
    return {**ways, "tables": count, "first_table": 1}


def _move(tx: Transaction, event: Event, count: int) -> Json:
    """From real tables to the screen, or back."""
    if event.drawn:
        raise Conflict("Where it is played was fixed at the draw. Take the draw back to change it.")
    if event.practice:
        raise Conflict("A practice event keeps its tables. Make another one instead.")
    if event.on_screen:
        on_screen_tables.remove(tx, event)
    return _floor(tx, not event.on_screen, False, count, {})


def _resize(tx: Transaction, event: Event, count: int) -> None:
    if event.practice:
        raise Conflict("A practice event keeps its number of tables. Make another one instead.")
    for fixture in fixtures.at_tables(tx, event.id):
        if (fixture.game.table or 0) > count:
            raise Conflict(f"Table {fixture.game.table} has a game on it. Move that game first.")
    tables.provide(tx, count)
