"""Scheduling weekly challenges, and signing in to them."""

from dataclasses import asdict, replace
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from venue_app import subjects
from venue_app.league.members import Member
from venue_app.league.weekly import challenges, series, views, weeks
from venue_app.league.weekly.weeks import Options
from venue_app.store import Json, Transaction
from venue_app.subjects import Kind, Subject
from venue_app.tournament import players, public
from venue_app.venue import days, log
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Name, TimeOfDay, Zone
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic
from venue_app.web.tournament.events import Format, NoShowMinutes, TableCount

LAST_DAY = date(2200, 1, 1)
NO_SHOW_ON_SCREEN = 2  # Minutes. Nobody has a room to cross.


def _near(day: date) -> date:
    if day > LAST_DAY:
        raise ValueError("that is too far ahead")
    return day


Moment = Annotated[float, Field(ge=0, le=7e9)]


class WeekOptions(Body):
    on_screen: bool | None = None
    cash: bool | None = None
    tables: TableCount | None = None
    no_show_minutes: NoShowMinutes | None = None
    auto_draw: bool | None = None
    auto_close: bool | None = None
    settings: dict[str, Any] | None = None
    format: Format | None = None

    def given(self) -> Json:
        given = self.model_dump(include=set(asdict(Options())), exclude_none=True)
        return {**given, "format": self.format.stored()} if self.format else given

    def options(self) -> Options:
        """A week on screen needs no staff at all, unless it is told otherwise."""
        unattended = Options(auto_close=True, no_show_minutes=NO_SHOW_ON_SCREEN)
        return replace(unattended if self.on_screen else Options(), **self.given())


class NewSeries(WeekOptions):
    name: Annotated[Name, Field(max_length=100)] = "Weekly challenge"
    weeks: Annotated[int, Field(ge=1, le=156)] = 52
    first_day: Annotated[date, AfterValidator(_near)] | None = None
    weekday: Annotated[int, Field(ge=0, le=6)] = series.SATURDAY
    opens: TimeOfDay = "11:30"
    starts: TimeOfDay = "12:00"
    time_zone: Zone | None = None  # The venue's.


class NewWeek(WeekOptions):
    name: Name = "Weekly challenge"
    starts_at: Moment
    opens_at: Moment | None = None  # Half an hour before the start.
    time_zone: Zone | None = None  # The venue's.
    practice: bool = False


class Start(Body):
    at: Moment | None = None  # Now.


@post("/series", Needs.DIRECTOR)
def schedule(tx: Transaction, body: NewSeries) -> Json:
    details = body.model_dump(include={"name", "weekday", "opens", "starts"})
    details["time_zone"] = body.time_zone or days.zone(tx)
    return _series(tx, series.schedule(tx, body.weeks, body.first_day, body.options(), **details))


@post("/series/<series_id>", Needs.DIRECTOR)
def change(tx: Transaction, body: WeekOptions, series_id: str) -> Json:
    series.change(tx, changed := series.get(tx, series_id), **body.given())
    return _series(tx, changed)


@post("/series/<series_id>/stop", Needs.DIRECTOR)
def stop(tx: Transaction, series_id: str) -> Json:
    series.stop(tx, stopped := series.get(tx, series_id))
    return _series(tx, stopped)


@post("/weeks", Needs.DIRECTOR)
def one_off(tx: Transaction, body: NewWeek) -> Json:
    opens_at = body.starts_at - 30 * 60 if body.opens_at is None else body.opens_at
    times = body.time_zone or days.zone(tx), opens_at, body.starts_at
    week = weeks.insert(tx, body.name, *times, body.options(), practice=body.practice)
    week = challenges.move_on(tx, week.id)
    log.write(tx, "Scheduled %s", week.name, event_id=week.event_id)
    return views.with_field(tx, week)


@get("/weeks/<week_id>", Needs.ANYONE)
def one_week(tx: Transaction, week_id: str) -> Json:
    return views.with_field(tx, weeks.get(tx, week_id))


@post("/weeks/<week_id>/start", Needs.DIRECTOR)
def move_start(tx: Transaction, body: Start, week_id: str) -> Json:
    at = tx.now if body.at is None else body.at
    return views.with_field(tx, challenges.move_start(tx, weeks.get(tx, week_id), at))


@post("/weeks/<week_id>/cancel", Needs.DIRECTOR)
def cancel(tx: Transaction, week_id: str) -> Json:
    return views.with_field(tx, challenges.cancel(tx, weeks.get(tx, week_id)))


@post("/weeks/<week_id>/restore", Needs.DIRECTOR)
def restore(tx: Transaction, week_id: str) -> Json:
    return views.with_field(tx, challenges.restore(tx, weeks.get(tx, week_id)))


@post("/weeks/<week_id>/signin", Needs.MEMBER)
def sign_myself_in(tx: Transaction, member: Member, week_id: str) -> Json:
    player = challenges.sign_in(tx, weeks.get(tx, week_id), member)
    return {**public.player(player), "event": player.event_id}


@post("/weeks/<week_id>/signout", Needs.MEMBER)
def sign_myself_out(tx: Transaction, member: Member, week_id: str) -> Json:
    challenges.sign_out(tx, weeks.get(tx, week_id), member)
    return {}


@get("/events/<event_id>/me", Needs.ANYONE)
def my_player(tx: Transaction, member: Member | None, event_id: str) -> Json:
    """Which player the signed-in member is, if any."""
    player = member and players.of_person(tx, event_id, member.id)
    return {"player": player.id if player else None}


@get("/weeks", Needs.ANYONE)
@topic("weeks", Needs.OFFICIAL)
def weeks_topic(tx: Transaction) -> Feed:
    data = views.schedule(tx)
    return Feed(
        data,
        [
            subjects.WEEKS,
            *_of_events(data["weeks"], subjects.setup, subjects.places, subjects.roster),
        ],
    )


@topic("next-weeks", Needs.ANYONE)
def next_weeks_topic(tx: Transaction) -> Feed:
    shown = views.at_hand(tx)
    return Feed({"weeks": shown}, [subjects.WEEKS, *_of_events(shown, subjects.setup)])


@topic("my-weeks", Needs.MEMBER)
def my_weeks_topic(tx: Transaction, member_id: str) -> Feed:
    """Hundreds watch this, so it holds nothing that another member's sign-in or game changes."""
    entered = views.entries(tx, member_id)
    data = views.for_member(tx, entered)
    own = [s for p in entered for s in (subjects.player(p.id), subjects.setup(p.event_id))]
    return Feed(
        data,
        [
            subjects.WEEKS,
            subjects.member(member_id),
            *own,
            *_of_events(data["weeks"], subjects.setup),
        ],
    )


def _series(tx: Transaction, shown: series.Series) -> Json:
    coming = [views.week(tx, week) for week in series.to_come(tx, shown)]
    return {**asdict(shown), "weeks": coming}


def _of_events(shown: list[Json], *kinds: Kind) -> list[Subject]:
    return [kind(week["event"]) for week in shown if week["event"] for kind in kinds]
