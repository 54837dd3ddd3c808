"""Drawing the daily jackpot, revealing it, and its record."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from venue_app import subjects
from venue_app.league import lost_payments
from venue_app.league.jackpot import draw, drawings, schedule, views
from venue_app.store import Json, Transaction
from venue_app.tournament import rights
from venue_app.venue.staff import Staff
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Cents, Id, Sentence, Shape, TimeOfDay
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic


class JackpotDays(Shape):
    days: Annotated[int, Field(ge=1, le=views.MOST_DAYS)] = 30


class JackpotSchedule(Body):
    """What is left out stays as it is. With a null `at`, the director draws."""

    cents: Cents = 0
    at: TimeOfDay | None = None


class JackpotDraw(Body):
    reveal: bool = False
    reason: Sentence | None = None
    replaces: Id | None = None


class JackpotPaid(Body):
    paid: bool = True
    signed: bool = False  # The director's word that a desk paid it before a restore.


@get("/jackpot", Needs.OFFICIAL)
def overview(tx: Transaction, query: JackpotDays) -> Json:
    return views.for_staff(tx, query.days)


@post("/jackpot", Needs.DIRECTOR)
def set_schedule(tx: Transaction, body: JackpotSchedule) -> Json:
    changes = body.model_dump(exclude_unset=True, exclude={"key"})
    schedule.change(tx, replace(schedule.get(tx), **changes))
    return overview(tx, JackpotDays())


@post("/jackpot/drawings", Needs.DIRECTOR)
def draw_winner(tx: Transaction, body: JackpotDraw) -> Json:
    """Once a day. Drawing again takes a `reason`, and the id of the drawing that it `replaces`."""
    drawing = draw.draw(tx, body.reason, body.replaces)
    return vars(drawings.reveal(tx, drawing) if body.reveal and not drawing.shown_at else drawing)


@get("/jackpot/drawings/<drawing_id>", Needs.OFFICIAL)
def with_entrants(tx: Transaction, drawing_id: str) -> Json:
    return views.with_tickets(tx, drawings.get(tx, drawing_id))


@post("/jackpot/drawings/<drawing_id>/reveal", Needs.DIRECTOR)
def reveal(tx: Transaction, drawing_id: str) -> Json:
    return vars(drawings.reveal(tx, drawings.get(tx, drawing_id)))


@post("/jackpot/drawings/<drawing_id>/paid", Needs.OFFICIAL)
def mark_paid(tx: Transaction, staff: Staff, body: JackpotPaid, drawing_id: str) -> Json:
    if body.signed:
        access.require(staff, Needs.DIRECTOR)
    if not body.paid:
        rights.require_right_to_correct(tx, "take back a payment")
    return vars(drawings.mark_paid(tx, drawings.get(tx, drawing_id), body.paid, body.signed))


@post("/jackpot/checked", Needs.DIRECTOR)
def end_doubt(tx: Transaction) -> Json:
    lost_payments.end_doubt(tx, "jackpot")
    return overview(tx, JackpotDays())


@topic("jackpot", Needs.OFFICIAL)
def jackpot_topic(tx: Transaction, limit: int) -> Feed:
    """`limit` counts days."""
    return Feed(
        views.for_staff(tx, min(limit, views.MOST_DAYS)), [subjects.JACKPOT, subjects.SECOND]
    )
