"""Picking up after a restore: pads' copies of their games, and releasing the table calls."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from venue_app.backups import pad_copies
from venue_app.games.record import MOST_ENTRIES
from venue_app.store import Json, Transaction
from venue_app.tournament.recovery import epochs
from venue_app.tournament.recovery.catching_up import Copy
from venue_app.venue import tables
from venue_app.venue.staff import Staff
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line, Name, Shape, Version
from venue_app.web.endpoints import post

Key = Annotated[str, Field(min_length=1, max_length=200)]
Entry = Annotated[str, Field(max_length=200, pattern=r"^[ -~]+$")]
Time = Annotated[float, Field(gt=0, le=10**11)]


class Occupant(Shape):
    model_config = ConfigDict(strict=True)

    player: Id
    name: Line
    number: Version


class Author(Shape):
    id: Id
    name: Name
    end: Version  # How many entries the record had after their run of them.


class PadCopy(Body):
    pad: Id
    game: Id
    number: Version
    table: Annotated[int, Field(ge=1, le=tables.HIGHEST_NUMBER)] | None = None
    take: Version = 0
    seats: Annotated[list[Occupant | None], Field(max_length=4)]
    entries: Annotated[list[Entry], Field(max_length=MOST_ENTRIES)]
    # For each request's key, how many entries the record had after it.
    keys: Annotated[dict[Key, Version], Field(max_length=MOST_ENTRIES)]
    authors: list[Author] = Field(default_factory=list, max_length=200)
    started_at: Time | None = None
    played_at: Time | None = None


class EventCopy(PadCopy):
    disputed: bool = False


class Verdict(Body):
    decision: Literal["use", "dismiss"]


@post("/recovery/copies", Needs.SCORER, keeps_keys=True)
def send_copy(tx: Transaction, staff: Staff, body: EventCopy) -> Json:
    """A pad's copy of a game from before a restore. The server enters what it lacks."""
    copy = Copy(**body.model_dump(exclude={"key", "pad", "disputed"}))
    return pad_copies.receive(tx, staff, body.pad, copy, body.disputed)


@post("/recovery/copies/<copy_id>", Needs.DIRECTOR)
def decide(tx: Transaction, staff: Staff, body: Verdict, copy_id: str) -> Json:
    """Use a copy that did not fit, in place of the server's record, or set it aside."""
    pad_copies.decide(tx, staff, copy_id, use=body.decision == "use")
    return {}


@post("/recovery/resume", Needs.DIRECTOR)
def resume(tx: Transaction) -> Json:
    """Release the table calls that a restore held."""
    epochs.resume(tx)
    return {}
