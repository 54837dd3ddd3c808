"""Events: setting one up, its draw, its hold and clocks, closing it, and practice events."""

from typing import Annotated, Any, Literal

from flask import redirect
from flask.typing import ResponseReturnValue
from pydantic import ConfigDict, Field, model_validator

from venue_app import subjects
from venue_app.formats.knockout.plan import SEATS, head_to_head, plan
from venue_app.formats.rounds.designs import MOST_ROUNDS
from venue_app.league import closing, door, repeating
from venue_app.league.accounts import stand_ins
from venue_app.lobby import accounts
from venue_app.rules import Settings
from venue_app.store import Json, Transaction
from venue_app.tournament import deleting, events, public, setup
from venue_app.tournament.events import Kind, Scoring, Seating
from venue_app.tournament.results import clocks
from venue_app.tournament.seating import draw, floor_board, latest_draw, private_draw, table_calls
from venue_app.tournament.stages import layout
from venue_app.venue import days
from venue_app.venue.staff import Staff
from venue_app.venue.tables import MOST_TABLES
from venue_app.web import replies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Name, Shape, Short, Zone
from venue_app.web.endpoints import get, post
from venue_app.web.pages import staff_frame, staff_page
from venue_app.web.staff_pages import zones_and_rules
from venue_app.web.topics import Feed, topic

TableCount = Annotated[int, Field(ge=1, le=MOST_TABLES)]
NoShowMinutes = Annotated[int, Field(ge=1, le=120)]
RulesText = Annotated[str, Field(max_length=6000)]


class Format(Shape):
    model_config = ConfigDict(extra="forbid")

    kind: Literal["knockout", "rotation", "swiss"] = "knockout"
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    cut: Literal[4, 8, 16, 32, 64, 128, 256] | None = None  # So many then play a knockout.
    hold: bool = False  # Each round after the first waits for the director to release it.
    ladder: bool = True  # It counts on the club's ladder.

    @model_validator(mode="after")
    def _fits_its_kind(self) -> "Format":
        if self.kind == "knockout" and len(self.stored()) > 1:
            raise ValueError("a knockout takes no rounds, cut, hold or ladder. Leave them out")
        if self.kind != "knockout" and self.rounds is None:
            raise ValueError(f"give the number of rounds, from 1 to {MOST_ROUNDS}")
        return self

    def stored(self) -> Json:
        return {"kind": self.kind, **self.model_dump(exclude_defaults=True)}


class NewEvent(Body):
    name: Name
    kind: Kind = "open"
    tables: TableCount = setup.DEFAULT_TABLES
    first_table: TableCount | None = None  # By default, that of the last event, or else 1.
    time_zone: Zone | None = None  # The venue has one, so naming another changes it for all.
    settings: dict[str, Any] = Field(default_factory=dict)
    game_name: Short = ""  # With `rules: result`, like the next.
    rules_text: RulesText = ""
    seating: Seating = "auto"
    scoring: Scoring = "officials"
    confirm_results: bool = False
    practice: bool = False  # It takes no real table or kiosk, and can be deleted.
    cash: bool = False  # Only All Access members enter.
    on_screen: bool = False  # The server deals, and only members enter.

    format: Format = Field(default_factory=Format)


class NextTime(Body):
    name: Name


class EventChanges(Body):
    name: Name | None = None
    kind: Kind | None = None
    tables: TableCount | None = None
    first_table: TableCount | None = None
    time_zone: Zone | None = None
    settings: dict[str, Any] | None = None
    game_name: Short | None = None
    rules_text: RulesText | None = None
    seating: Seating | None = None
    scoring: Scoring | None = None
    confirm_results: bool | None = None
    no_show_minutes: NoShowMinutes | None = None
    cash: bool | None = None
    on_screen: bool | None = None
    format: Format | None = None  # After the draw, its kind stays.


class Draw(Body):
    seed: Annotated[str, Field(min_length=1, max_length=200)] | int | None = None
    publish: bool = True  # Or else only the director sees it, until it is published.
    stage: Id | None = None  # With flights: one that it draws. Without it, the next are drawn.


class FieldSize(Shape):
    players: Annotated[int, Field(ge=SEATS, le=MOST_TABLES * SEATS)] = SEATS
    pairs: bool = False  # They play as partners, and an odd one is left out.


class Hold(Body):
    held: bool = True


class AllClocks(Body):
    action: Literal["start", "pause", "resume", "add"]
    seconds: Annotated[int, Field(ge=1, le=3600)] = 60
    tables: list[int] | None = None  # Only the games at these.


class StandIns(Body):
    count: Annotated[int, Field(ge=1, le=100)]


@get("/events", Needs.ANYONE)
def every_event(tx: Transaction) -> Json:
    return {"events": [public.event(tx, event) for event in events.newest_first(tx)]}


@post("/events", Needs.DIRECTOR, replies.Event)
def create(tx: Transaction, body: NewEvent) -> Json:
    given = body.model_dump(exclude={"key", "tables", "settings"})
    given["format"] = body.format.stored()
    settings = Settings.from_mapping(body.settings)
    event = setup.create_event(tx, **given, table_count=body.tables, settings=settings)
    return public.event(tx, event)


@post("/events/<event_id>/again", Needs.DIRECTOR, replies.Event)
def repeat(tx: Transaction, body: NextTime, event_id: str) -> Json:
    """A new event with this one's settings, and its regulars registered."""
    return public.event(tx, repeating.repeat(tx, events.get(tx, event_id), body.name))


@post("/events/<event_id>", Needs.DIRECTOR)
def change(tx: Transaction, body: EventChanges, event_id: str) -> Json:
    event = events.get(tx, event_id)
    changes = body.model_dump(exclude_none=True, exclude={"key", "format"})
    if body.format:
        layout.change_format(tx, event, body.format.stored())
    if body.settings is not None:
        changes["settings"] = Settings.from_mapping(body.settings)
    changed = setup.change_event(tx, event, **changes)
    door.check_change(tx, event, changed)
    return public.event(tx, changed)


@get("/time-zone", Needs.OFFICIAL)
def time_zone(tx: Transaction) -> Json:
    """The venue's. It is only a guess until it is `settled`, by the director or the first event."""
    return {"time_zone": days.zone(tx), "settled": days.zone_is_settled(tx)}


@get("/plan", Needs.OFFICIAL)
def bracket_shape(tx: Transaction, query: FieldSize) -> Json:
    rounds = head_to_head(query.players // 2) if query.pairs else plan(query.players)
    return {"rounds": [{"tables": len(games), "stage": games[0].stage} for games in rounds]}


@post("/events/<event_id>/draw", Needs.DIRECTOR, replies.Event)
def make_draw(tx: Transaction, body: Draw, event_id: str) -> Json:
    seed = None if body.seed is None else str(body.seed)
    event = events.get(tx, event_id)
    if body.publish:
        return public.event(tx, draw.draw(tx, event, seed, body.stage))
    private_draw.make(tx, event, seed, body.stage)
    return public.event(tx, event)


@post("/events/<event_id>/draw/undo", Needs.DIRECTOR)
def take_back_draw(tx: Transaction, event_id: str) -> Json:
    return public.event(tx, latest_draw.take_back(tx, events.get(tx, event_id)))


@post("/events/<event_id>/draw/restore", Needs.DIRECTOR, replies.Event)
def bring_back_draw(tx: Transaction, event_id: str) -> Json:
    return public.event(tx, latest_draw.bring_back(tx, events.get(tx, event_id)))


@topic("draw", Needs.OFFICIAL)
def draw_topic(tx: Transaction, event_id: str) -> Feed:
    event = events.get(tx, event_id)
    about = subjects.of(event_id, subjects.setup, subjects.games, subjects.scores, subjects.roster)
    data = {**latest_draw.view(tx, event), "others": floor_board.others_at_tables(tx, event)}
    data["private"] = private_draw.exists(tx, event)
    return Feed(data, [*about, subjects.TABLES, subjects.EVENTS])


@get("/events/<event_id>/closing", Needs.OFFICIAL)
def before_closing(tx: Transaction, event_id: str) -> Json:
    event = events.get(tx, event_id)
    return {"awards": closing.awards(tx, event), "deletable": not deleting.obstacle(tx, event)}


@post("/events/<event_id>/close", Needs.DIRECTOR, replies.Event)
def close(tx: Transaction, event_id: str) -> Json:
    return public.event(tx, closing.close(tx, events.get(tx, event_id)))


@post("/events/<event_id>/abandon", Needs.DIRECTOR, replies.Event)
def abandon(tx: Transaction, event_id: str) -> Json:
    return public.event(tx, closing.abandon(tx, events.get(tx, event_id)))


@post("/events/<event_id>/close/undo", Needs.DIRECTOR, replies.Event)
def reopen(tx: Transaction, event_id: str) -> Json:
    return public.event(tx, closing.reopen(tx, events.get(tx, event_id)))


@post("/events/<event_id>/hold", Needs.DIRECTOR)
def hold(tx: Transaction, body: Hold, event_id: str) -> Json:
    return public.event(tx, table_calls.hold(tx, events.get(tx, event_id), body.held))


@post("/events/<event_id>/clocks", Needs.OFFICIAL)
def all_clocks(tx: Transaction, body: AllClocks, event_id: str) -> Json:
    event = events.get(tx, event_id)
    changed = clocks.operate_all(tx, event, body.action, body.seconds, body.tables)
    return {"games": [public.fixture_label(fixture) for fixture in changed]}


@post("/events/<event_id>/stand-ins", Needs.DIRECTOR)
def add_stand_ins(tx: Transaction, body: StandIns, event_id: str) -> Json:
    return {"members": stand_ins.add(tx, events.get(tx, event_id), body.count)}


@post("/events/<event_id>/delete", Needs.DIRECTOR)
def delete(tx: Transaction, event_id: str) -> Json:
    closing.delete(tx, events.get(tx, event_id), accounts.erase)
    return {}


@topic("events", Needs.ANYONE)
def events_topic(tx: Transaction) -> Feed:
    """Newest first."""
    listed = [
        {"id": e.id, "name": e.name, "kind": e.kind, "closed_at": e.closed_at}
        for e in events.newest_first(tx)
    ]
    return Feed({"events": listed}, [subjects.EVENTS])


@topic("practice", Needs.OFFICIAL)
def practice_topic(tx: Transaction) -> Feed:
    """Newest first. They are on no public list."""
    listed = [{"id": e.id, "name": e.name} for e in events.newest_first(tx, practice=True)]
    return Feed({"events": listed}, [subjects.EVENTS])


@get("/events/<event_id>", Needs.ANYONE, replies.Event)
@topic("event", Needs.ANYONE)
def event_topic(tx: Transaction, event_id: str) -> Feed:
    about = subjects.of(event_id, subjects.setup, subjects.games, subjects.roster)
    return Feed(public.event(tx, events.get(tx, event_id)), about)


@staff_page("/staff", Needs.SCORER)
def events_page(tx: Transaction, staff: Staff) -> ResponseReturnValue:
    if staff.role == "scorer":
        return redirect("/score" if staff.follows_games else f"/pad/{staff.game_id}")
    listed = [public.event(tx, event) for event in events.newest_first(tx)]
    return staff_frame("events", "Events", staff, events=listed, **zones_and_rules())
