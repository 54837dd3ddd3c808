"""An event's stages, the holds on their rounds, roll calls, seeding and the private draw."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from venue_app import subjects
from venue_app.league import season
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players, private, public
from venue_app.tournament.registration import seeding
from venue_app.tournament.seating import private_draw
from venue_app.tournament.stages import breaks, layout, round_holds, stages, views
from venue_app.venue.tables import MOST_TABLES
from venue_app.web import replies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Seeded, Shape
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic

Moment = Annotated[float, Field(ge=10**9, le=7 * 10**9)]  # In seconds since 1970.


class Part(Shape):
    model_config = ConfigDict(strict=True)

    starts_at: Moment | None = None
    tables: Annotated[int, Field(ge=1, le=MOST_TABLES)] | None = None  # The most at once.
    round_minutes: Annotated[int, Field(ge=1, le=600)] | None = None  # In place of the event's.


class Layout(Body):
    """With no `flights`, `finals` describes the whole event."""

    flights: Annotated[list[Part], Field(max_length=layout.MOST_FLIGHTS)] = Field(
        default_factory=list
    )
    sends: Literal[2, 4, 8, 16, 32, 64, 128] = 4  # From each flight.
    finals: Part = Field(default_factory=Part)
    second_chance: bool = False


class NewHold(Body):
    stage: Id | None = None  # Without it, the one that is played for the title.
    round: Annotated[int, Field(ge=1, le=100)] = 1  # Counted within the stage.
    until: Moment | None = None  # Without it, the round is released by hand.
    roll_call: bool = False


class Publication(Body):
    version: Id | None = None  # That of the private draw, as it was shown.


class SeedingChanges(Body, Seeded):
    """Only what is given changes, and null clears it."""


class Ranks(Body):
    source: Literal["season", "none"]


@post("/events/<event_id>/stages", Needs.DIRECTOR, replies.Event)
def set_stages(tx: Transaction, body: Layout, event_id: str) -> Json:
    """Set the flights, the finals and the second chance, all at once."""
    event = events.get(tx, event_id)
    *flights, finals = (layout.Part(**part.model_dump()) for part in (*body.flights, body.finals))
    layout.change(tx, event, flights, body.sends, finals, body.second_chance)
    return public.event(tx, event)


@post("/events/<event_id>/holds", Needs.DIRECTOR, replies.Event)
def hold_round(tx: Transaction, body: NewHold, event_id: str) -> Json:
    """Call no game of this `round` or a later one, `until` a time or a release."""
    event = events.get(tx, event_id)
    stage = stages.get(tx, event_id, body.stage) if body.stage else stages.deciding(tx, event_id)
    breaks.hold(tx, event, stage, body.round, body.until, body.roll_call)
    return public.event(tx, event)


@post("/holds/<hold_id>/release", Needs.DIRECTOR)
def release_round(tx: Transaction, hold_id: str) -> Json:
    """Let a held round start now."""
    breaks.release(tx, round_holds.get(tx, hold_id))
    return {}


@post("/holds/<hold_id>/roll-call", Needs.DIRECTOR)
def open_roll_call(tx: Transaction, hold_id: str) -> Json:
    """Open a held round's roll call. Players answer it by checking in again."""
    breaks.open_roll_call(tx, round_holds.get(tx, hold_id))
    return {}


@post("/players/<player_id>/seeding", Needs.OFFICIAL, replies.Player)
def change_seeding(tx: Transaction, body: SeedingChanges, player_id: str) -> Json:
    """Set a player's `rank`, `group` or `flight`. Null clears one."""
    wanted = body.model_dump(exclude_unset=True, exclude={"key"})
    return private.player(seeding.change(tx, players.get(tx, player_id), **wanted))


@post("/events/<event_id>/ranks", Needs.DIRECTOR)
def rank_everyone(tx: Transaction, body: Ranks, event_id: str) -> Json:
    """Replace every rank by the places in the `season`, or by `none`."""
    ranks = season.places(tx) if body.source == "season" else {}
    event = events.get(tx, event_id)
    return {"ranked": seeding.rank_all(tx, event, ranks, "the season's standings")}


@post("/events/<event_id>/draw/publish", Needs.DIRECTOR, replies.Event)
def publish_draw(tx: Transaction, body: Publication, event_id: str) -> Json:
    """Make the private draw the real one."""
    return public.event(tx, private_draw.publish(tx, events.get(tx, event_id), body.version))


@post("/events/<event_id>/draw/discard", Needs.DIRECTOR)
def discard_draw(tx: Transaction, event_id: str) -> Json:
    """Throw the private draw away."""
    private_draw.discard(tx, events.get(tx, event_id))
    return {}


@get("/events/<event_id>/draw", Needs.DIRECTOR)
@topic("private-draw", Needs.DIRECTOR)
def private_draw_topic(tx: Transaction, event_id: str) -> Feed:
    """The `private` draw if there is one, and what the published one could not keep apart."""
    event = events.get(tx, event_id)
    data = {
        "private": private_draw.view(tx, event),
        "unavoidable": private_draw.unavoidable(tx, event),
    }
    return Feed(data, subjects.of(event_id, subjects.setup, subjects.roster))


@topic("stages", Needs.OFFICIAL)
def stages_topic(tx: Transaction, event_id: str) -> Feed:
    """The next `draw`, the `rounds` that can be held, and any `hold` that play is waiting for."""
    about = subjects.of(event_id, subjects.setup, subjects.places, subjects.roster)
    return Feed(views.overview(tx, events.get(tx, event_id)), about)


@topic("roll-call", Needs.OFFICIAL)
def roll_call_topic(tx: Transaction, event_id: str) -> Feed:
    """Who is `here` for an open roll call, and who is `missing`."""
    about = subjects.of(event_id, subjects.setup, subjects.places, subjects.roster)
    return Feed(views.roll_call(tx, events.get(tx, event_id)), about)
