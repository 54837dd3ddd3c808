"""Calls to a table, which every player's page watches.

A thousand phones watch these, so each hears only of one person's own games.
"""

from venue_app import subjects
from venue_app.lobby import tables as lobby_tables
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players
from venue_app.tournament.seating import last_calls, player_status
from venue_app.web.access import Needs
from venue_app.web.topics import Feed, topic

ENTERED = """SELECT players.id FROM players JOIN events ON events.id = event_id
             WHERE person_id = ? AND closed_at IS NULL"""


@topic("calls", Needs.ANYONE)
def calls_topic(tx: Transaction, player_id: str) -> Feed:
    """At a real table, a call ends when its player is marked seated."""
    player = players.get(tx, player_id)
    step, fixture = player_status.call(tx, player)
    about = [subjects.player(player_id), subjects.setup(player.event_id)]
    if fixture is None:
        return Feed({"calls": []}, about)
    game, on_screen = fixture.game, events.get(tx, player.event_id).on_screen
    call = {
        "game": game.id,
        "player": player_id,
        "table": game.table,
        "seat": game.seat_of(player_id),
        "begun": step not in ("go", "seated"),
        "last_call_at": last_calls.made_at(tx, player_id, fixture) if step == "go" else None,
        "page": f"/play/{game.id}" if on_screen else f"/player/{player_id}",
    }
    wanted = not game.over and (on_screen or player_id in game.missing)
    return Feed({"calls": [call] if wanted else []}, [*about, subjects.status(game.id)])


@topic("my-calls", Needs.MEMBER)
def my_calls_topic(tx: Transaction, member_id: str) -> Feed:
    """Those of every event that they are in, then that of their lobby table once it is full."""
    feeds = [calls_topic(tx, player_id) for (player_id,) in tx.all(ENTERED, member_id)]
    calls = [call for feed in feeds for call in feed.data["calls"]] + _in_lobby(tx, member_id)
    # A draw changes EVENTS, which finds an entry made since the page opened.
    about = [subjects.EVENTS, subjects.member(member_id), subjects.seat(member_id)]
    return Feed({"calls": calls}, about + [subject for feed in feeds for subject in feed.subjects])


def _in_lobby(tx: Transaction, member_id: str) -> list[Json]:
    table = lobby_tables.of_member(tx, member_id)
    if table is None or table.status != "playing":
        return []
    page = f"/play/{table.id}" if table.on_screen else f"/side/{table.id}"
    nowhere = {"player": None, "table": None, "seat": None, "last_call_at": None}
    return [{"game": table.id, **nowhere, "begun": True, "page": page}]
