"""An event's stages, as they are stored.

main           the only stage of a plain event, drawn from the check-in
flight         drawn from its own check-in, and sends its best on to the finals
finals         fed by the flights
second-chance  fed by the first losers of the main stage or of a flight; it gives no places
"""

import json
from dataclasses import dataclass
from typing import Literal

from venue_app import formats, subjects
from venue_app.errors import NotFound
from venue_app.store import Json, Transaction, cached, from_row, new_id
from venue_app.store.caching import EVENTS_LISTED

Role = Literal["main", "flight", "finals", "second-chance"]


@dataclass(frozen=True)
class Stage:
    id: str
    event_id: str
    role: Role
    flight: str | None  # The letter of a flight, or of the one whose second chance this is.
    format: Json
    sends: int | None
    starts_at: float | None
    tables: int | None  # The most that it holds at once.
    round_minutes: int | None  # In place of the event's.
    draw: int | None  # Which of the event's draws made its games.
    seed: str | None

    @property
    def drawn(self) -> bool:
        return self.draw is not None

    @property
    def from_check_in(self) -> bool:
        return self.role in ("main", "flight")

    def __str__(self) -> str:
        return name(self.role, self.flight)


def name(role: Role, flight: str | None) -> str:
    if role == "second-chance":
        return f"Second chance {flight}" if flight else "Second chance"
    return {"main": "Main event", "flight": f"Flight {flight}", "finals": "Finals"}[role]


def round_name(role: Role, flight: str | None, label: str, number: int) -> str:
    """As in “Semi-final” or “Flight A, round 2”. `label` is a game's `stage`."""
    words = {
        "round": f"round {number}",
        "last-chance": "last chance",
        "second-chance-final": "final",
    }
    if role == "main" or (role == "finals" and label.endswith("final")):
        return words.get(label, label).capitalize()
    return f"{name(role, flight)}, {words.get(label, label)}"


@cached(subjects.setup, most=EVENTS_LISTED)
def of_event(tx: Transaction, event_id: str) -> list[Stage]:
    """Each comes after those that feed it."""
    rows = tx.all("SELECT * FROM stages WHERE event_id = ? ORDER BY position", event_id)
    return [from_row(Stage, row, format=json.loads(row["format"])) for row in rows]


def get(tx: Transaction, event_id: str, stage_id: str) -> Stage:
    for stage in of_event(tx, event_id):
        if stage.id == stage_id:
            return stage
    raise NotFound("This event has no such stage. Its stages may have been changed.")


def deciding(tx: Transaction, event_id: str) -> Stage:
    """The one that is played for the title."""
    return next(stage for stage in of_event(tx, event_id) if stage.role in ("main", "finals"))


def to_draw(all_stages: list[Stage]) -> list[Stage]:
    """Those of the next draw: the flights that start together, and what can then be fed."""
    left = [stage for stage in all_stages if not stage.drawn]
    flights = [stage for stage in left if stage.role == "flight"]
    later = {stage.flight for stage in flights if stage.starts_at != flights[0].starts_at}
    return [s for s in left if s.flight not in later and not (later and s.role == "finals")]


def last_drawn(all_stages: list[Stage]) -> list[Stage]:
    """Those of the latest draw, which is the only one that can be made again."""
    latest = max(stage.draw or 0 for stage in all_stages)
    return [stage for stage in all_stages if stage.draw == latest]


def flight_awaited(tx: Transaction, event_id: str, wanted: str | None) -> Stage | None:
    """The flight of someone not yet drawn: the one `wanted` if it is to come, or else the next."""
    flights = [s for s in of_event(tx, event_id) if s.role == "flight" and not s.drawn]
    return next((stage for stage in flights if stage.flight == wanted), next(iter(flights), None))


def insert(
    tx: Transaction,
    event_id: str,
    role: Role,
    position: int = 1,
    format: Json = formats.DEFAULT,
    **columns: object,
) -> str:
    stage_id = new_id()
    given = {"event_id": event_id, "role": role, "position": position, **columns}
    tx.insert("stages", id=stage_id, format=json.dumps(format), **given)
    return stage_id


def copy(tx: Transaction, from_event: str, to_event: str) -> None:
    """Give a new event the same stages, without their starts or holds."""
    tx.run("DELETE FROM stages WHERE event_id = ?", to_event)
    for position, stage in enumerate(of_event(tx, from_event), 1):
        kept = {key: getattr(stage, key) for key in ("flight", "sends", "tables", "round_minutes")}
        insert(tx, to_event, stage.role, position, stage.format, **kept)
    tx.changed(subjects.setup(to_event))
