"""Officials on the floor: their tables, the calls for them, and their last calls for players."""

from typing import Annotated

from pydantic import Field

from venue_app import subjects
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, public
from venue_app.tournament.seating import last_calls, official_calls, officials
from venue_app.venue import staff as venue_staff
from venue_app.venue import tables
from venue_app.venue.staff import Staff
from venue_app.web.access import Needs
from venue_app.web.bodies import Body
from venue_app.web.endpoints import post
from venue_app.web.topics import Feed, topic


class Assignment(Body):
    tables: Annotated[list[Annotated[int, Field(ge=1)]], Field(max_length=tables.MOST_TABLES)]


@post("/events/<event_id>/officials/<staff_id>", Needs.DIRECTOR)
def assign(tx: Transaction, body: Assignment, event_id: str, staff_id: str) -> Json:
    """Give an official their tables, by number. An empty list takes them away."""
    event = events.get(tx, event_id)
    officials.assign(tx, event, venue_staff.get(tx, staff_id), body.tables)
    return {"officials": officials.view(tx, event)}


@post("/games/<game_id>/summon/take", Needs.OFFICIAL)
def take_call(tx: Transaction, staff: Staff, game_id: str) -> Json:
    """Tell the table, and the other officials, that you are coming."""
    official_calls.take(tx, fixtures.get(tx, game_id), staff)
    return {}


@post("/games/<game_id>/summon/pass", Needs.OFFICIAL)
def pass_call(tx: Transaction, game_id: str) -> Json:
    """Pass a table's call to the director."""
    official_calls.pass_to_director(tx, fixtures.get(tx, game_id))
    return {}


@post("/players/<player_id>/last-call", Needs.OFFICIAL)
def last_call(tx: Transaction, player_id: str) -> Json:
    """Call a missing player to their table, on their phone and on the TVs."""
    last_calls.make(tx, players.get(tx, player_id))
    return {}


@topic("officials", Needs.OFFICIAL)
def officials_topic(tx: Transaction, event_id: str) -> Feed:
    """Each official's `tables`, and the table that they are `scoring` or `answering`."""
    about = subjects.of(event_id, subjects.officials, subjects.games, subjects.setup)
    data = {"officials": officials.view(tx, events.get(tx, event_id))}
    return Feed(data, [*about, subjects.STAFF])


@topic("official-calls", Needs.OFFICIAL)
def official_calls_topic(tx: Transaction, event_id: str) -> Feed:
    """The games that are calling an official. A practice event's show only on its own pages."""
    practice = [event for event in events.newest_first(tx, practice=True) if event.id == event_id]
    running = [event for event in practice or events.still_open(tx) if not event.closed]
    kinds = subjects.games, subjects.setup, subjects.officials
    watched = [subject for event in running for subject in subjects.of(event.id, *kinds)]
    data = {"calls": official_calls.waiting(tx, running)}
    return Feed(data, [subjects.EVENTS, subjects.STAFF, *watched])


@topic("official-coming", Needs.ANYONE)
def official_coming_topic(tx: Transaction, game_id: str) -> Feed:
    """The first name of whoever is `coming` to a game's call, and whether it is `for_director`."""
    response = official_calls.response(tx, fixtures.get(tx, game_id))
    first_name = response["coming"] and response["coming"].split()[0]
    data = {"coming": first_name, "for_director": response["for_director"]}
    return Feed(data, [subjects.status(game_id)])


@topic("last-calls", Needs.ANYONE)
def last_calls_topic(tx: Transaction, event_id: str) -> Feed:
    """The players who have had a last call and have not come, oldest first."""
    event = events.get(tx, event_id)
    made = last_calls.made_in(tx, event.id)
    calls = [
        {**public.player(player), "table": fixture.game.table, "on_screen": event.on_screen}
        for player, fixture in made
        if last_calls.made_at(tx, player.id, fixture)
    ]
    about = [subjects.status(fixture.id) for _, fixture in made]
    return Feed({"calls": calls}, [subjects.last_calls(event.id), *about])
