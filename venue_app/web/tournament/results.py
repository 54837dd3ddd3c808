"""An event's results: its games and standings, voiding a game, and exports."""

from collections.abc import Callable

from flask import Response

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.files import spreadsheets
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, public
from venue_app.tournament.results import exports, standings, voiding
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import times
from venue_app.tournament.stages import round_holds
from venue_app.venue.staff import Staff
from venue_app.web import replies
from venue_app.web.access import Needs, allows
from venue_app.web.bodies import Reason
from venue_app.web.downloads import spreadsheet
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic
from venue_app.web.tournament.games import Changing, previewable


class Voiding(Reason, Changing):
    pass


@get("/events/<event_id>/games", Needs.ANYONE, replies.Games)
def games(tx: Transaction, staff: Staff | None, event_id: str) -> Json:
    read = fixtures.of_event if allows(staff, Needs.OFFICIAL) else round_holds.released
    drawn = read(tx, events.get(tx, event_id).id)
    expected = times.up_to_date(tx, event_id)
    listed = zip(drawn, public.games(tx, drawn), strict=True)
    return {"games": [{**game, "expected_at": expected.expected_at(f)} for f, game in listed]}


@get("/events/<event_id>/standings", Needs.ANYONE, replies.Standings)
def event_standings(tx: Transaction, event_id: str) -> Json:
    rows = standings.of_event(tx, events.get(tx, event_id).id)
    return {"standings": [public.standing(row) for row in rows]}


@post("/games/<game_id>/void", Needs.DIRECTOR)
@previewable
def void(tx: Transaction, body: Voiding, change: Change, game_id: str) -> Json:
    return public.game(tx, voiding.void(tx, change, fixtures.get(tx, game_id), body.reason))


@post("/games/<game_id>/void/undo", Needs.DIRECTOR)
@previewable
def undo_void(tx: Transaction, staff: Staff, body: Changing, change: Change, game_id: str) -> Json:
    return public.game(tx, voiding.restore(tx, staff, change, fixtures.get(tx, game_id)))


@get("/events/<event_id>/export/<file>", Needs.OFFICIAL, logs="{file}")
def export(tx: Transaction, event_id: str, file: str) -> Callable[[], Response]:
    """`file` is players, games, seats or standings, and then .csv, .xlsx or .json."""
    name, _, ending = file.partition(".")
    if name not in exports.TABLES or ending not in spreadsheets.FORMATS:
        raise NotFound("Export players, games, seats or standings, as .csv, .xlsx or .json.")
    event = events.get(tx, event_id)
    return spreadsheet(exports.table(tx, event, name), f"{event.name[:60]} {name}", ending)


@topic("results", Needs.OFFICIAL)
def results_topic(tx: Transaction, event_id: str) -> Feed:
    """The standings, and the games that are over or were voided."""
    games = fixtures.of_event(tx, events.get(tx, event_id).id)
    shown = [fixture for fixture in games if fixture.game.over or voiding.can_restore(fixture)]
    data = {
        "standings": [public.standing(row) for row in standings.of_event(tx, event_id)],
        "games": [
            {**summary, "restorable": voiding.can_restore(fixture)}
            for fixture, summary in zip(shown, public.summaries(tx, shown), strict=True)
        ],
    }
    return Feed(data, [subjects.games(event_id)])
