"""Incidents, the penalty schedule, and players who leave."""

from typing import Annotated, Literal

from pydantic import Field

from venue_app import subjects
from venue_app.league import door
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players, private
from venue_app.tournament.conduct import (
    code_of_conduct,
    departures,
    incidents,
    penalty_schedule,
    rulings,
)
from venue_app.tournament.conduct.penalty_schedule import Offence, Step
from venue_app.tournament.conduct.rulings import Ruling
from venue_app.tournament.results.changes import Change
from venue_app.venue.staff import Staff
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line, Sentence, Version
from venue_app.web.endpoints import post
from venue_app.web.topics import Feed, topic
from venue_app.web.tournament.games import Changing, previewable


class Penalty(Body):
    offence: Sentence
    step: Step
    points: Annotated[int, Field(ge=0, le=500)] = 0

    def as_offence(self) -> Offence:
        return Offence(self.offence, self.step, self.points if self.step == "points" else 0)


class NewIncident(Penalty, Changing):
    note: Line = ""
    game: Id | None = None  # By default, the player's latest.
    version: Version | None = None  # That game's, as it was previewed.
    proof: Line | None = None  # The `id` of the false knock that it answers.

    def as_ruling(self) -> Ruling:
        return Ruling(self.as_offence(), self.note, self.game, self.version, self.proof)


class Schedule(Body):
    offences: Annotated[list[Penalty], Field(max_length=100)] | None


class Leaving(Changing):
    """Putting someone out is a penalty, and goes through an incident."""

    departure: Literal["no-show", "withdrawn"]


@post("/players/<player_id>/incidents", Needs.OFFICIAL)
@previewable
def record(
    tx: Transaction, staff: Staff, body: NewIncident, change: Change, player_id: str
) -> Json:
    return rulings.make(tx, staff, change, players.get(tx, player_id), body.as_ruling())


@post("/incidents/<incident_id>/undo", Needs.OFFICIAL)
@previewable
def withdraw(
    tx: Transaction, staff: Staff, body: Changing, change: Change, incident_id: str
) -> Json:
    return rulings.lift(tx, staff, change, incident_id)


@post("/events/<event_id>/schedule", Needs.DIRECTOR)
def change_schedule(tx: Transaction, body: Schedule, event_id: str) -> Json:
    event = events.get(tx, event_id)
    offences = None if body.offences is None else [line.as_offence() for line in body.offences]
    penalty_schedule.replace(tx, event, offences)
    return penalty_schedule.view(tx, event)


@post("/players/<player_id>/departure", Needs.OFFICIAL)
@previewable
def leave(tx: Transaction, staff: Staff, body: Leaving, change: Change, player_id: str) -> Json:
    player = players.get(tx, player_id)
    gone = departures.leave(tx, staff, change, player, body.departure)
    return private.player(door.after_leaving(tx, gone))


@post("/players/<player_id>/departure/undo", Needs.OFFICIAL)
@previewable
def reinstate(
    tx: Transaction, staff: Staff, body: Changing, change: Change, player_id: str
) -> Json:
    return private.player(departures.reinstate(tx, staff, change, players.get(tx, player_id)))


@topic("incidents", Needs.OFFICIAL)
def incidents_topic(tx: Transaction, event_id: str) -> Feed:
    data = {
        "schedule": penalty_schedule.view(tx, events.get(tx, event_id)),
        "conduct": code_of_conduct.rules(tx, event_id),
        "incidents": incidents.of_event(tx, event_id),
    }
    return Feed(data, [subjects.INCIDENTS, subjects.LOG])
