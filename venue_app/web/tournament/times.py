"""The timetable, and the time at which a waiting game should be called."""

from datetime import datetime, time
from typing import Annotated

from pydantic import Field

from venue_app import subjects
from venue_app.formats.knockout.plan import SEATS
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures
from venue_app.tournament.seating import round_times, times
from venue_app.venue import days
from venue_app.venue.tables import MOST_TABLES
from venue_app.web.access import Needs
from venue_app.web.bodies import Day, Shape, TimeOfDay
from venue_app.web.endpoints import get
from venue_app.web.topics import Feed, topic


class Supposing(Shape):
    players: Annotated[int, Field(ge=SEATS, le=MOST_TABLES)] | None = None
    tables: Annotated[int, Field(ge=1, le=MOST_TABLES)] | None = None
    day: Day | None = None
    start: TimeOfDay | None = None
    until: TimeOfDay | None = None


@get("/events/<event_id>/timetable", Needs.OFFICIAL)
def timetable(tx: Transaction, query: Supposing, event_id: str) -> Json:
    """When each of its `rounds` should start and end. The fields try other numbers and hours."""
    start = until = None
    if query.start:
        start = datetime.combine(query.day or days.today(tx), time.fromisoformat(query.start))
    if query.until:
        until = time.fromisoformat(query.until)
    return round_times.view(tx, events.get(tx, event_id), query.players, query.tables, start, until)


@topic("wait", Needs.ANYONE)
def wait_topic(tx: Transaction, game_id: str) -> Feed:
    """A waiting game's `expected_at`, and whether it is `next`. It is renewed each minute."""
    fixture = fixtures.get(tx, game_id)
    expected = times.of_event(tx, fixture.event_id)
    data = {"expected_at": expected.expected_at(fixture), "next": expected.is_next(fixture)}
    return Feed(data, [subjects.status(game_id), *times.subjects_of(fixture.event_id)])
