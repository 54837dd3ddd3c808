"""Weeks: the dates of weekly challenges. A week gets its event when its sign-in opens."""

import json
import sqlite3
from dataclasses import asdict, dataclass, field
from typing import Literal

from venue_app import formats, subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.rules import Settings
from venue_app.store import Json, Transaction, from_row, new_id
from venue_app.tournament import setup

State = Literal["scheduled", "open", "waiting", "drawn", "closed", "cancelled", "missed"]
MOST_SCHEDULED = 520
HOUR = 60 * 60


@dataclass(frozen=True)
class Options:
    """How a week is played and run."""

    on_screen: bool = False
    cash: bool = False
    tables: int = setup.DEFAULT_TABLES
    no_show_minutes: int = 10
    auto_draw: bool = True
    auto_close: bool = False
    settings: Json = field(default_factory=dict)
    format: Json = field(default_factory=formats.DEFAULT.copy)

    @property
    def rules(self) -> Settings:
        return Settings.from_mapping(self.settings)


@dataclass(frozen=True)
class Week:
    id: str
    series_id: str | None
    event_id: str | None
    name: str
    time_zone: str
    opens_at: float
    starts_at: float
    draws_at: float
    state: State
    practice: bool
    options: Options

    @property
    def lapses_at(self) -> float:
        """From then on it is too late to open it, or to wait for its draw."""
        return self.starts_at + (3 if self.options.auto_draw else 24) * HOUR

    @property
    def called_off(self) -> bool:
        return self.state in ("cancelled", "missed")


def get(tx: Transaction, week_id: str) -> Week:
    if found := where(tx, "id = ?", week_id):
        return found[0]
    raise NotFound("There is no such week. It may have been taken off the schedule.")


def where(tx: Transaction, condition: str, *parameters: object) -> list[Week]:
    """Earliest first."""
    sql = f"SELECT * FROM weeks WHERE {condition} ORDER BY starts_at, rowid"
    return [_week(row) for row in tx.all(sql, *parameters)]


def insert(
    tx: Transaction,
    name: str,
    time_zone: str,
    opens_at: float,
    starts_at: float,
    options: Options,
    series_id: str | None = None,
    practice: bool = False,
) -> Week:
    if starts_at <= tx.now:
        raise Impossible("That start has passed. Choose a later one.")
    if opens_at > starts_at:
        raise Impossible("Sign-in has to open before the start.")
    if tx.value("SELECT count(*) FROM weeks WHERE state = 'scheduled'") >= MOST_SCHEDULED:
        raise Impossible(f"At most {MOST_SCHEDULED} weeks can be scheduled. Stop a series first.")
    if where(tx, "state IN ('scheduled', 'open') AND name = ? AND starts_at = ?", name, starts_at):
        raise Conflict(f"{name} is scheduled already. Give this one another name or time.")
    times = {"opens_at": opens_at, "starts_at": starts_at, "draws_at": starts_at}
    tx.insert(
        "weeks",
        id=(week_id := new_id()),
        series_id=series_id,
        name=name,
        time_zone=time_zone,
        state="scheduled",
        practice=practice,
        options=stored(options),
        **times,
    )
    tx.changed(subjects.WEEKS)
    return get(tx, week_id)


def update(tx: Transaction, week: Week, **changes: object) -> Week:
    tx.update("weeks", week.id, **changes)
    tx.changed(subjects.WEEKS)
    return get(tx, week.id)


def stored(options: Options) -> str:
    if options.rules.rules != "dcs":  # Now, and not on the day with nobody there to mend it.
        raise Impossible("A playoff is played by the dcs rules. Change single settings instead.")
    return json.dumps(asdict(options))


def _week(row: sqlite3.Row) -> Week:
    return from_row(Week, row, options=Options(**json.loads(row["options"])))
