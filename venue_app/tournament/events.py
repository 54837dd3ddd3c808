"""Events: their names, their settings and how their tables are handed out."""

import json
import sqlite3
from dataclasses import dataclass, replace
from typing import Any, Literal

from venue_app import formats, subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.games.stored import read_settings
from venue_app.rules import Settings
from venue_app.store import Json, Transaction, cached, from_row, new_id
from venue_app.store.caching import EVENTS_LISTED
from venue_app.tournament.stages import stages
from venue_app.venue import log

Kind = Literal["open", "weekly", "ndt"]
Seating = Literal["auto", "scan"]
Scoring = Literal["officials", "players"]


@dataclass(frozen=True)
class Event:
    id: str
    name: str
    kind: Kind
    time_zone: str
    settings: Settings
    tables: int
    seating: Seating
    scoring: Scoring  # Officials can always score.
    confirm_results: bool
    held: bool
    no_show_minutes: int
    seed: str | None
    drawn_at: float | None
    practice: bool
    first_table: int
    cash: bool
    on_screen: bool
    closed_at: float | None
    abandoned: bool  # Closed before its final was played.
    fee: int  # For entry, in cents.
    show_hometowns: bool
    game_name: str  # These two describe a game that is kept by its result alone.
    rules_text: str

    @property
    def drawn(self) -> bool:
        return self.drawn_at is not None

    @property
    def closed(self) -> bool:
        return self.closed_at is not None

    @property
    def called_off(self) -> bool:
        """A week that was cancelled, or never had its draw, is closed without one."""
        return self.closed and not self.drawn

    @property
    def in_pairs(self) -> bool:
        return self.settings.in_pairs

    @property
    def table_size(self) -> int:
        """How many entrants a full table has."""
        return 2 if self.in_pairs else 4

    @property
    def entrants(self) -> str:
        return "pairs" if self.in_pairs else "players"

    @property
    def table_numbers(self) -> range:
        return range(self.first_table, self.first_table + self.tables)


@cached(subjects.setup, most=EVENTS_LISTED)
def get(tx: Transaction, event_id: str) -> Event:
    if row := tx.one("SELECT * FROM events WHERE id = ?", event_id):
        return _event(row)
    raise NotFound("There is no such event. Pick one from the home page.")


def newest_first(tx: Transaction, practice: bool = False) -> list[Event]:
    """The real events, or else the practice ones. Weeks that were called off are left out."""
    rows = tx.all("SELECT * FROM events WHERE practice = ? ORDER BY rowid DESC", practice)
    return [event for event in map(_event, rows) if not event.called_off]


def still_open(tx: Transaction) -> list[Event]:
    """The real events that are not closed, newest first."""
    sql = "SELECT * FROM events WHERE closed_at IS NULL AND NOT practice ORDER BY rowid DESC"
    return list(map(_event, tx.all(sql)))


def insert(
    tx: Transaction, name: str, settings: Settings, format: Json = formats.DEFAULT, **columns: Any
) -> Event:
    """A plain event, with one stage."""
    event_id, rules = new_id(), _stored(settings)
    tx.insert("events", id=event_id, name=name, settings=rules, created_at=tx.now, **columns)
    stages.insert(tx, event_id, "main", format=format)
    log.write(tx, "Created the event %s", name, event_id=event_id)
    tx.changed(subjects.EVENTS)
    return _playable(get(tx, event_id))


def update(tx: Transaction, event: Event, **changes: Any) -> Event:
    if "settings" in changes:
        if event.drawn:
            raise Conflict("The rules were frozen at the draw. Take the draw back to change them.")
        changes["settings"] = _stored(changes["settings"])
    tx.update("events", event.id, **changes)
    tx.changed(subjects.EVENTS, subjects.setup(event.id))
    return _playable(get(tx, event.id))


def _playable(event: Event) -> Event:
    if event.settings.rules != "dcs" and (event.on_screen or event.kind != "open"):
        raise Impossible(
            "Weekly challenges, the NDT and events on screen are played by the dcs rules. "
            "Choose those, or make this an open event at real tables."
        )
    return event


def require_not_abandoned(event: Event) -> None:
    if event.abandoned:
        message = f"{event.name} was abandoned. The director can open it again, on its Overview."
        raise Conflict(message, code="abandoned")


def _stored(settings: Settings) -> str:
    if settings.set == 6 and settings.tiles == 9:
        raise Impossible("On double-six, 9 tiles each is for two players. Make tiles 7.")
    if settings.tie == "none" and settings.rules != "dcs":
        # A friendly game may end level, but a tournament must know who goes on.
        settings = replace(settings, tie="hand" if settings.refereed else "draw")
    return json.dumps(settings.to_mapping())


def _event(row: sqlite3.Row) -> Event:
    return from_row(Event, row, settings=read_settings(row["settings"]))
