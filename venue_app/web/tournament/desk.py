"""The desk's work for a whole event: checking everyone in, notes, entry fees and the cash count."""

from typing import Annotated

from pydantic import Field

from venue_app.league import arrivals
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players, public
from venue_app.tournament.registration import desk, notes
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id
from venue_app.web.endpoints import post


class SomePlayers(Body):
    players: Annotated[list[Id], Field(max_length=arrivals.MOST_AT_ONCE)]


class DeskSettings(Body):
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
    if body.show_hometowns is not None:
        notes.show_hometowns(tx, events.get(tx, event_id), body.show_hometowns)
    return public.event(tx, events.get(tx, event_id))
