"""A table calling for an official, and who is coming."""

from venue_app.errors import Conflict, Forbidden
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.seating import officials
from venue_app.venue import log
from venue_app.venue.staff import Staff


def summon(tx: Transaction, fixture: Fixture, caller: Player | str) -> Fixture:
    """A game that has lost its table in mid-play may call too."""
    game = fixture.game
    if not game.at_table and (game.over or not game.begun):
        raise Conflict(for_players("This game is not at a table. Go to the desk for help."))
    if fixture.summoned_at is not None:
        return fixture
    log.write(tx, "%s called an official to %s", caller, fixture, **fixture.log_ids)
    tx.run("DELETE FROM call_responses WHERE game_id = ?", fixture.id)
    return fixtures.mark(tx, fixture, summoned_at=tx.now)


def waiting(tx: Transaction, events: list[Event]) -> list[Json]:
    """The calls in these events that are not over, oldest first."""
    names = {event.id: event.name for event in events}
    rows = tx.all("SELECT id FROM fixtures WHERE summoned_at NOT NULL ORDER BY summoned_at")
    given = {event.id: officials.tables_of(tx, event) for event in events if rows}
    return [
        {
            "game": fixture.id,
            "number": fixture.number,
            "table": fixture.game.table,
            "event": fixture.event_id,
            "event_name": names[fixture.event_id],
            "at": fixture.summoned_at,
            "officials": [
                who for who, own in given[fixture.event_id].items() if fixture.game.table in own
            ],
            **response(tx, fixture),
        }
        for fixture in (fixtures.get(tx, game_id) for (game_id,) in rows)
        if fixture.event_id in names
    ]


def response(tx: Transaction, fixture: Fixture) -> Json:
    """Who is `coming` to its call, and whether that was passed on and is `for_director`."""
    sql = """SELECT staff_id, name, for_director FROM call_responses
             LEFT JOIN staff ON staff.id = staff_id WHERE call_responses.game_id = ?"""
    row = tx.one(sql, fixture.id) if fixture.summoned_at is not None else None
    staff_id, name, for_director = row or (None, None, False)
    return {"coming": name, "coming_id": staff_id, "for_director": bool(for_director)}


def take(tx: Transaction, fixture: Fixture, official: Staff) -> None:
    """The first to take a call has it, though a director may take it over."""
    so_far = _response_to_open_call(tx, fixture)
    if so_far["coming_id"] == official.id:
        return
    if official.role != "director" and so_far["for_director"]:
        raise Forbidden("This call was passed to the director, so leave it to them.")
    if official.role != "director" and so_far["coming"]:
        raise Conflict(f"{so_far['coming']} is going there already.")
    log.write(tx, "Took the call from %s", fixture, **fixture.log_ids)
    _respond(tx, fixture, official.id, so_far["for_director"])


def pass_to_director(tx: Transaction, fixture: Fixture) -> None:
    if not _response_to_open_call(tx, fixture)["for_director"]:
        log.write(tx, "Passed the call from %s to the director", fixture, **fixture.log_ids)
        _respond(tx, fixture, None, for_director=True)


def answer(tx: Transaction, fixture: Fixture) -> Fixture:
    if fixture.summoned_at is None:
        return fixture
    log.write(tx, "Answered the call from %s", fixture, **fixture.log_ids)
    return fixtures.mark(tx, fixture, summoned_at=None)


def _response_to_open_call(tx: Transaction, fixture: Fixture) -> Json:
    if fixture.summoned_at is None:
        raise Conflict(f"Game {fixture.number} is not calling any more, so nobody need go.")
    return response(tx, fixture)


def _respond(tx: Transaction, fixture: Fixture, staff_id: str | None, for_director: bool) -> None:
    row = fixture.id, staff_id, for_director
    tx.run("INSERT OR REPLACE INTO call_responses VALUES (?, ?, ?)", *row)
    fixtures.changed(tx, fixture)
