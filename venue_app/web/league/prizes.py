"""An event's prize table, recording what has been paid out, and the venue's currency."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from flask import Response
from pydantic import AfterValidator, Field

from venue_app import subjects
from venue_app.errors import Impossible
from venue_app.league import books, currencies, prize_tables, prizes
from venue_app.league.members import Member
from venue_app.league.prize_tables import Pot
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players
from venue_app.tournament.paper import contents
from venue_app.venue import amounts
from venue_app.venue.staff import Staff
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Cents, Id, Shape, Short
from venue_app.web.downloads import pdf, spreadsheet
from venue_app.web.endpoints import get, post
from venue_app.web.runtime import public_url
from venue_app.web.topics import Feed, topic
from venue_app.web.tournament.badges import guess_badge
from venue_app.web.tournament.papers import Layout, usual_size


def _in_hundredths(percent: float) -> float:
    if round(percent, 2) != percent:
        raise ValueError("it has at most two decimals")
    return percent


Percent = Annotated[float, Field(ge=0, le=100), AfterValidator(_in_hundredths)]
BY_PLACE = Field(max_length=prize_tables.MOST_PLACES)


class PrizeTable(Body):
    """Either `prizes` or the `percents` of a pot, from first place down. What is left out stays."""

    prizes: Annotated[list[Cents], BY_PLACE] | None = None
    percents: Annotated[list[Percent], BY_PLACE] | None = None
    added: Cents | None = None  # To the pot, on top of the entry fees.
    kept: Percent | None = None  # Of the fees, by the house.
    shown: bool | None = None  # On players' phones and the kiosks.
    collect_at: Short | None = None


class HeldBadge(Shape):
    code: Id | None = None


class Reference(Body):
    reference: Short = ""


class PrizePayment(Reference):
    player: Id
    cents: Annotated[int, Field(ge=-(10**12), le=10**12)]  # Just what is owed, or owed back.
    signed: bool = False  # The director's word that the signed sheet has it, after a restore.


class NewCurrency(Body):
    code: Id
    relabel: bool = False  # The amounts on record were in this currency all along.


@get("/events/<event_id>/prizes", Needs.OFFICIAL)
@topic("prizes", Needs.OFFICIAL)
def owed(tx: Transaction, event_id: str) -> Feed:
    about = [*prizes.about(event_id), subjects.games(event_id)]
    return Feed(prizes.view(tx, events.get(tx, event_id)), about)


@get("/events/<event_id>/purse", Needs.ANYONE)
@topic("purse", Needs.ANYONE)
def purse(tx: Transaction, event_id: str) -> Feed:
    shown = prizes.on_show(tx, event_id)
    hidden = subjects.of(event_id, subjects.prizes, subjects.setup)
    return Feed(shown, prizes.about(event_id) if shown["shown"] or shown["collect_at"] else hidden)


@get("/players/<player_id>/prize", Needs.ANYONE)
def own_prize(
    tx: Transaction, staff: Staff | None, member: Member | None, query: HeldBadge, player_id: str
) -> Json:
    """`cents` is null unless the asker is that player, by their sign-in or their badge's `code`.

    A badge can be photographed, so it counts only once the director names a place to collect.
    """
    player = players.get(tx, player_id)
    theirs = bool((staff and staff.id == player.id) or (member and member.id == player.person_id))
    if not theirs and query.code and prize_tables.announcement(tx, player.event_id)["collect_at"]:
        theirs = guess_badge(tx, query.code).id == player.id
    return {"cents": prizes.of_player(tx, player) if theirs else None}


@post("/events/<event_id>/prizes", Needs.DIRECTOR)
def set_table(tx: Transaction, body: PrizeTable, event_id: str) -> Json:
    event = events.get(tx, event_id)
    pot = {
        "shares": None if body.percents is None else [round(each * 100) for each in body.percents],
        "added": body.added,
        "kept": None if body.kept is None else round(body.kept * 100),
    }
    changes: Json = {name: value for name, value in pot.items() if value is not None}
    if body.prizes is not None and changes:
        raise Impossible("Give either “prizes” or a pot's “percents”, not both.")
    if body.prizes is not None:
        prize_tables.set_amounts(tx, event, body.prizes)
    if changes:
        before = prize_tables.pot(tx, event.id) or Pot(())
        prize_tables.set_pot(tx, event, replace(before, **changes))
    prize_tables.announce(tx, event, body.shown, body.collect_at)
    return owed(tx, event_id).data


@post("/events/<event_id>/prizes/payments", Needs.OFFICIAL)
def mark_paid(tx: Transaction, staff: Staff, body: PrizePayment, event_id: str) -> Json:
    """It records money that changed hands. It moves none."""
    if body.signed:
        access.require(staff, Needs.DIRECTOR)
    player = players.get(tx, body.player)
    prizes.pay(tx, events.get(tx, event_id), player, body.cents, body.reference, body.signed)
    return owed(tx, event_id).data


@post("/events/<event_id>/prizes/checked", Needs.DIRECTOR)
def end_doubt(tx: Transaction, event_id: str) -> Json:
    prizes.end_doubt(tx, events.get(tx, event_id))
    return owed(tx, event_id).data


@get("/events/<event_id>/prizes/sheet.pdf", Needs.OFFICIAL, logs="the sheet of prizes to sign")
def sheet(tx: Transaction, query: Layout, event_id: str) -> Callable[[], Response]:
    event = events.get(tx, event_id)
    printed = contents.moment(tx.now, event)
    heading = {"title": "Prizes", "event": event.name, "printed": printed, "url": public_url()}
    size, said = query.size or usual_size(event), {"lines": prizes.to_sign(tx, event)}
    return pdf(f"{event.name} prizes", "venue_app.league.payout_sheet:draw", size, heading, said)


@post("/prize-payments/<payment_id>", Needs.OFFICIAL)
def set_reference(tx: Transaction, body: Reference, payment_id: str) -> Json:
    return owed(tx, prizes.set_reference(tx, payment_id, body.reference)).data


@post("/prize-payments/<payment_id>/undo", Needs.OFFICIAL)
def undo(tx: Transaction, payment_id: str) -> Json:
    return owed(tx, prizes.undo(tx, payment_id)).data


@get("/events/<event_id>/prizes.<ending>", Needs.OFFICIAL, logs="the list of prizes")
def export(tx: Transaction, event_id: str, ending: str) -> Callable[[], Response]:
    event = events.get(tx, event_id)
    return spreadsheet(books.prizes_owed(tx, event), f"{event.name[:60]} prizes", ending)


@topic("my-prizes", Needs.MEMBER)
def my_prizes_topic(tx: Transaction, member_id: str) -> Feed:
    entered = tx.all("SELECT event_id FROM players WHERE person_id = ?", member_id)
    about = [
        kind(id_)
        for (id_,) in entered
        for kind in (subjects.prizes, subjects.setup, subjects.places)
    ]
    return Feed({"prizes": prizes.of_member(tx, member_id)}, [subjects.member(member_id), *about])


@topic("currency", Needs.OFFICIAL)
def currency_topic(tx: Transaction) -> Feed:
    return Feed(dict(amounts.currency(tx)), [])


@get("/currency", Needs.OFFICIAL)
def currency(tx: Transaction) -> Json:
    return {**amounts.currency(tx), "choices": currencies.names()}


@post("/currency", Needs.DIRECTOR)
def change_currency(tx: Transaction, body: NewCurrency) -> Json:
    currencies.change(tx, body.code.upper(), body.relabel)
    return dict(amounts.currency(tx))
