"""Pairs at the desk: making them, drawing them from singles, and parting them."""

from typing import Annotated

from pydantic import Field

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.store import Json, Transaction
from venue_app.store.ids import new_code
from venue_app.tournament import events, players, private
from venue_app.tournament.registration import pairs
from venue_app.web import replies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, OnePlayer
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic


class Lot(Body):
    seed: Annotated[str, Field(min_length=1, max_length=200)] | None = None


@post("/players/<player_id>/partner", Needs.OFFICIAL, replies.Player)
def join(tx: Transaction, body: OnePlayer, player_id: str) -> Json:
    """Make a pair of them and `player`."""
    return private.player(pairs.join(tx, players.get(tx, player_id), players.get(tx, body.player)))


@post("/players/<player_id>/partner/undo", Needs.OFFICIAL, replies.Player)
def part(tx: Transaction, player_id: str) -> Json:
    """Part their pair, unless it is in the draw."""
    return private.player(pairs.part(tx, players.get(tx, player_id)))


@post("/events/<event_id>/pairs/draw", Needs.OFFICIAL)
def draw_partners(tx: Transaction, body: Lot, event_id: str) -> Json:
    """Give partners by lot to all who are here without one. An odd one stays in `singles`."""
    pairs.require_pairs(events.get(tx, event_id))
    waiting = pairs.singles(tx, event_id)
    if len(waiting) < 2:
        raise Conflict("It takes two who are checked in and have no partner. Check more in.")
    pairs.by_lot(tx, waiting, body.seed or new_code(8))
    return pairs_topic(tx, event_id).data


@get("/events/<event_id>/pairs", Needs.OFFICIAL)
@topic("pairs", Needs.OFFICIAL)
def pairs_topic(tx: Transaction, event_id: str) -> Feed:
    """How many pairs are `here`, the `singles`, and those `waiting` for a partner who is not."""
    event = events.get(tx, event_id)
    paired = (one for one in players.everyone(tx, event.id).values() if one.pair)
    alone = [p for p in paired if [one.id for one in p.partners if one.here] == [p.id]]
    data = {
        "here": len(players.entrants_here(tx, event.id, in_pairs=True)),
        "singles": list(map(private.player, pairs.singles(tx, event.id))),
        "waiting": list(map(private.player, alone)),
    }
    return Feed(data, subjects.of(event_id, subjects.setup, subjects.roster))
