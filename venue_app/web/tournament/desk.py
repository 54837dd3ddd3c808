"""The desk's work for a whole event: checking everyone in, notes, entry fees and the cash count."""

from collections.abc import Callable
from typing import Annotated

from flask import Response
from pydantic import Field

from venue_app import subjects
from venue_app.league import arrivals, books, entry_fees
from venue_app.league.all_access.payments import Method
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players, public
from venue_app.tournament.registration import desk, notes
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Cents, Id, Short
from venue_app.web.downloads import spreadsheet
from venue_app.web.endpoints import get, post
from venue_app.web.imports import Barcode, Notes
from venue_app.web.topics import Feed, topic


class SomePlayers(Body):
    players: Annotated[list[Id], Field(max_length=arrivals.MOST_AT_ONCE)]


class NoteChanges(Body):
    """Only what is given changes. Empty text clears it."""

    notes: Notes = Field(default_factory=dict)
    hometown: Short | None = None
    barcode: Barcode | None = None


class Fee(Body):
    paid: bool = True
    method: Method = "cash"
    cents: Cents | None = None  # The fee as it was shown. If it has changed, nothing is recorded.


class CashCount(Body):
    counted: Cents
    started_with: Cents = 0  # The change that was in the box.


class DeskSettings(Body):
    fee: Cents | None = None
    show_hometowns: bool | None = None


@post("/events/<event_id>/checkins/all", Needs.OFFICIAL)
def check_everyone_in(tx: Transaction, event_id: str) -> Json:
    admitted, refused = arrivals.admit_everyone(tx, events.get(tx, event_id))
    return {
        "checked_in": len(admitted),
        "players": [player.id for player in admitted],
        "refused": [
            {"player": player.id, "name": player.name, "message": why}
            for player, why in refused.items()
        ],
    }


@post("/events/<event_id>/checkins/undo", Needs.OFFICIAL)
def undo_check_ins(tx: Transaction, body: SomePlayers, event_id: str) -> Json:
    """All or nothing."""
    event = events.get(tx, event_id)
    inside = [one for one in players.by_id(tx, body.players).values() if one.checked_in]
    for player in inside:
        desk.refuse_other_event(tx, event, player)
        arrivals.undo(tx, player)
    return {"undone": len(inside)}


@post("/events/<event_id>/desk", Needs.DIRECTOR)
def change_settings(tx: Transaction, body: DeskSettings, event_id: str) -> Json:
    if body.fee is not None:
        entry_fees.set_fee(tx, events.get(tx, event_id), body.fee)
    if body.show_hometowns is not None:
        notes.show_hometowns(tx, events.get(tx, event_id), body.show_hometowns)
    return public.event(tx, events.get(tx, event_id))


@post("/players/<player_id>/notes", Needs.OFFICIAL)
def change_notes(tx: Transaction, body: NoteChanges, player_id: str) -> Json:
    notes.edit(tx, players.get(tx, player_id), body.notes, body.hometown, body.barcode)
    return {}


@get("/events/<event_id>/fees", Needs.OFFICIAL)
@topic("fees", Needs.OFFICIAL)
def fees(tx: Transaction, event_id: str) -> Feed:
    about = subjects.of(event_id, subjects.prizes, subjects.setup, subjects.roster)
    return Feed(entry_fees.view(tx, events.get(tx, event_id)), about)


@get("/events/<event_id>/fees.<ending>", Needs.OFFICIAL, logs="the list of entry fees")
def export_fees(tx: Transaction, event_id: str, ending: str) -> Callable[[], Response]:
    event = events.get(tx, event_id)
    return spreadsheet(books.entry_fees(tx, event), f"{event.name[:60]} fees", ending)


@post("/players/<player_id>/fee", Needs.OFFICIAL)
def tick_fee(tx: Transaction, body: Fee, player_id: str) -> Json:
    """It records money that changed hands. It moves none."""
    if body.paid:
        entry_fees.take(tx, players.get(tx, player_id), body.method, body.cents)
    else:
        entry_fees.give_back(tx, players.get(tx, player_id))
    return {"paid": body.paid}


@post("/events/<event_id>/fees/count", Needs.OFFICIAL)
def count_cash(tx: Transaction, body: CashCount, event_id: str) -> Json:
    entry_fees.count_cash(tx, events.get(tx, event_id), body.counted, body.started_with)
    return fees(tx, event_id).data
