"""The penalty schedule. The league has published none, so ours is marked as house defaults."""

import json
from dataclasses import asdict, dataclass
from typing import Literal

from venue_app import subjects
from venue_app.errors import Impossible
from venue_app.names import fold
from venue_app.store import Json, Transaction
from venue_app.tournament.events import Event
from venue_app.venue import log

Step = Literal["warning", "points", "out-of-game", "out-of-event"]


@dataclass(frozen=True)
class Offence:
    offence: str
    step: Step
    points: int = 0


HOUSE_DEFAULTS = (
    Offence("Slow play", "warning"),
    Offence("Playing out of turn", "warning"),
    Offence("Showing a tile", "points", 10),
    Offence("False knock", "points", 50),
    Offence("Signalling or collusion", "out-of-game"),
    Offence("Marking or swapping tiles", "out-of-event"),
)


def view(tx: Transaction, event: Event) -> Json:
    stored = tx.value("SELECT penalty_schedule FROM events WHERE id = ?", event.id)
    offences = json.loads(stored) if stored else [asdict(line) for line in HOUSE_DEFAULTS]
    return {"offences": offences, "house_defaults": stored is None}


def replace(tx: Transaction, event: Event, offences: list[Offence] | None) -> None:
    """None brings back the house defaults."""
    _check(offences or [], event.settings.step)
    own = offences is not None and tuple(offences) != HOUSE_DEFAULTS
    stored = json.dumps([asdict(line) for line in offences or ()]) if own else None
    tx.update("events", event.id, penalty_schedule=stored)
    tx.changed(subjects.INCIDENTS)
    log.write(tx, "Changed the penalty schedule", event_id=event.id)


def _check(offences: list[Offence], unit: int) -> None:
    named: set[str] = set()
    for at, line in enumerate(offences):
        if fold(line.offence) in named:
            raise Impossible(f"Two offences are called “{line.offence}”. Rename or remove one.")
        if line.step == "points" and not line.points:
            raise Impossible(f"“{line.offence}” takes no points off. Give it {unit} or more.")
        if line.points % unit:
            raise Impossible(
                f"Check “points” of offence {at + 1}: it must be a multiple of {unit}.",
                field=f"offences.{at}.points",
            )
        named.add(fold(line.offence))
