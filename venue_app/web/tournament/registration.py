"""The registration desk: registering players, importing a roster, checking in and editing."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from math import inf
from typing import Annotated

from flask import Response
from pydantic import Field

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.league import arrivals, door, entry_fees, members
from venue_app.league.accounts import joins, profiles
from venue_app.league.all_access.payments import Method
from venue_app.league.passes import holders, passes, views
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, private, public, rights
from venue_app.tournament.conduct import incidents
from venue_app.tournament.players import Player
from venue_app.tournament.registration import (
    desk,
    notes,
    pairs,
    pins,
    roster_files,
    rosters,
    seeding,
)
from venue_app.tournament.registration.roster_files import Roster
from venue_app.tournament.seating import lineups, substitutes
from venue_app.venue import codes, tables
from venue_app.venue.staff import Staff
from venue_app.web import access, replies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Email, Id, Line, Name, Search, Seeded, Sentence, Short
from venue_app.web.endpoints import get, post
from venue_app.web.imports import LARGEST_REQUEST, Person, Upload, previewing
from venue_app.web.topics import Feed, topic

MOST_SHOWN = 2_000
MOST_GUESTS = 20
GROUPS: dict[str, Callable[[Player], bool]] = {
    "all": lambda player: True,
    "missing": lambda player: not player.checked_in and not player.departure,
    "present": lambda player: player.checked_in and not player.departure,
    "left": lambda player: player.departure is not None,
}


class NewPlayer(Body, Seeded):
    name: Name
    email: Email | None = None
    phone: Short | None = None
    screen_name: Short | None = None
    partner: Name | None = None  # In an event for pairs: registered with them, in the same way.
    check_in: bool = False
    paid: Method | None = None  # How they have paid the entry fee, if they have.
    same_person: bool | None = None  # The answer, when `email` is that of someone of another name.


class PlayerChanges(Body):
    name: Name | None = None
    email: Email | None = None
    phone: Short | None = None
    screen_name: Short | None = None
    was: dict[Short, Line] | None = None  # As a form showed them. A newer value is not overwritten.


class CheckIn(Body):
    """The code or URL of a badge or a pass, or else the id of someone who was found by name.

    A `member` alone is registered too. Beside a guest's code or id, it says who that guest is.
    """

    code: Line | None = None
    player: Id | None = None
    person: Id | None = None  # As `GET /events/E/door` lists them.
    member: Id | None = None
    also: Annotated[list[Id], Field(max_length=MOST_GUESTS)] | None = None  # More such guests.
    reason: Sentence | None = None  # The director's, for admitting them without a pass.


class LostBadge(Body):
    code: Id | None = None  # If their code is no longer this one, nothing is cancelled.


class MemberEntry(Body):
    member: Id


@post("/events/<event_id>/players", Needs.OFFICIAL, replies.Player)
def register(tx: Transaction, body: NewPlayer, event_id: str) -> Json:
    event = events.get(tx, event_id)
    entrant = rosters.Entrant(body.name, body.email, body.phone, body.screen_name)
    player = rosters.walk_up(tx, event, entrant, body.same_person)
    player = seeding.fill_in(tx, player, seeding.Seeding(body.rank, body.group, body.flight))
    side = [player]
    if body.partner:
        side.append(desk.register(tx, event, body.partner))
        pairs.join(tx, *side)
    for one in side:
        if body.paid:
            entry_fees.take(tx, one, body.paid)
        if body.check_in:
            door.check_in(tx, event, players.get(tx, one.id))
    return private.player(players.get(tx, player.id))


@get("/events/<event_id>/players", Needs.OFFICIAL, replies.Players)
def roster(tx: Transaction, query: Search, event_id: str) -> Json:
    """In the order of registration, or from A to Z when `q` gives a name, number or code."""
    event = events.get(tx, event_id)
    found = _search(tx, event.id, query.q) if query.q else players.of_event(tx, event.id)
    noted = notes.of_players(tx, [player.id for player in found])
    pin_of = pins.of_event(tx, event.id)
    listed = [private.player(one) | vars(noted[one.id]) | {"pin": pin_of[one.id]} for one in found]
    return {"players": listed}


@post("/events/<event_id>/members", Needs.OFFICIAL, replies.Player)
def register_member(tx: Transaction, body: MemberEntry, event_id: str) -> Json:
    """Without checking them in. Twice is the same as once."""
    member = members.current(tx, body.member)
    return private.player(door.register(tx, events.get(tx, event_id), member))


@get("/events/<event_id>/door", Needs.OFFICIAL)
def not_entered(tx: Transaction, query: Search, event_id: str) -> Json:
    """Members, and for a playoff guests with a pass, who match `q` and are not registered."""
    return {"people": arrivals.not_entered(tx, events.get(tx, event_id), query.q)}


@post("/events/<event_id>/checkins", Needs.OFFICIAL, replies.Player)
def check_in(tx: Transaction, staff: Staff, body: CheckIn, event_id: str) -> Json:
    if body.reason:
        access.require(staff, Needs.DIRECTOR)
    who = body.code, body.player, body.person, body.member
    arrival = arrivals.admit(tx, events.get(tx, event_id), *who, body.reason, body.also or ())
    entry = views.admission(tx, arrival.player)
    made = [joins.describe(tx, joins.get(tx, id_)) for id_ in arrival.joins]
    return {**private.player(arrival.player), **entry, "already": arrival.already, "joins": made}


@post("/players/<player_id>/checkin/undo", Needs.OFFICIAL)
def undo_check_in(tx: Transaction, player_id: str) -> Json:
    returned = passes.used_by(tx, player_id) is not None
    player, said = arrivals.undo(tx, players.get(tx, player_id))
    return {**private.player(player), "returned": returned, "notes": said}


@post("/players/<player_id>", Needs.OFFICIAL)
def edit(tx: Transaction, body: PlayerChanges, player_id: str) -> Json:
    changes = body.model_dump(exclude_none=True, exclude={"key", "was"})
    player = players.get(tx, player_id)
    profiles.refuse_overtaken(player, body.was or {}, changes)
    return private.player(profiles.edit_player(tx, player, **changes))


@post("/players/<player_id>/badge", Needs.OFFICIAL)
def replace_badge(tx: Transaction, body: LostBadge, player_id: str) -> Json:
    return private.player(desk.replace_badge(tx, players.get(tx, player_id), body.code))


@post("/players/<player_id>/remove", Needs.OFFICIAL)
def remove(tx: Transaction, player_id: str) -> Json:
    door.remove(tx, players.get(tx, player_id))
    return {}


@topic("roster", Needs.OFFICIAL)
def roster_topic(tx: Transaction, event_id: str, group: str, limit: int, query: str) -> Feed:
    found = _search(tx, events.get(tx, event_id).id, query)
    shown = list(filter(_group(group), found))[: min(limit, MOST_SHOWN)]
    people = holders.by_id(tx, (player.person_id for player in shown))
    noted = notes.of_players(tx, [player.id for player in shown])
    data = {
        "players": [
            private.player(player)
            | views.holding(people[player.person_id])
            | vars(noted[player.id])
            for player in shown
        ],
        "counts": {name: sum(map(belongs, found)) for name, belongs in GROUPS.items()},
    }
    return Feed(data, [subjects.roster(event_id), subjects.PASSES])


def _search(tx: Transaction, event_id: str, query: str) -> list[Player]:
    """The one whose badge or ticket has this code, or else those with such a name or number."""
    holder = notes.scanned(tx, query, event_id) if query else None
    if holder and holder.event_id == event_id:
        return [holder]
    return players.search(tx, event_id, query)


def _group(name: str) -> Callable[[Player], bool]:
    """`missing-since-T` keeps those who have checked in since then, so that a list stays still."""
    if since := re.fullmatch(r"missing-since-([0-9]{1,12})", name):
        return lambda player: (
            not player.departure and (player.checked_in_at or inf) >= int(since[1])
        )
    if name not in GROUPS:
        raise NotFound(f"A roster can be narrowed to {', '.join(GROUPS)}.")
    return GROUPS[name]


@topic("whose", Needs.OFFICIAL)
def whose_topic(tx: Transaction, query: str) -> Feed:
    """The `name` behind a badge, a pass or a table's card, for a scan that did not go through."""
    code, name = codes.read(query).code, None
    if player := notes.scanned(tx, query, None):
        name = player.in_full
    elif one := passes.with_code(tx, code):
        name = holders.get(tx, one.holder_id).in_full
    elif table := tables.with_code(tx, code):
        name = f"Table {table.label}"
    return Feed({"name": name}, [])


@topic("dossier", Needs.OFFICIAL)
def dossier_topic(tx: Transaction, player_id: str) -> Feed:
    """All that staff know of one player."""
    player = players.get(tx, player_id)
    path = fixtures.of_player(tx, player.id)
    seats = [lineups.seat_of(fixture, player) for fixture in path]
    noted = notes.of_player(tx, player)
    data = {
        **private.player(player),
        **views.admission(tx, player),
        **vars(noted),
        "notes": notes.blanks(tx, player.event_id) | dict(noted.notes),
        "games": public.summaries(tx, path),
        "out": any(s.vacant for s in seats) or any(f.game.is_out(player.id) for f in path),
        "stands_in": bool(seats and seats[0].stands_in_for and not path[0].game.has_play),
        **(_in_pair(tx, player) if player.pair else {}),
        "has_stake": rights.has_stake(tx, player.person_id),
        "incidents": incidents.of_person(tx, player),
    }
    own = [subjects.player(player.id), subjects.member(player.person_id)]
    return Feed(data, [*own, subjects.games(player.event_id), subjects.INCIDENTS])


def _in_pair(tx: Transaction, player: Player) -> Json:
    """Whom they stepped in for, or who did for them."""
    original = substitutes.stands_in_for(tx, player)
    substitute = players.get(tx, player.replaced_by) if player.replaced_by else None
    return {
        "pair_drawn": pairs.is_drawn(tx, player),
        "stepped_in_for": original and original.in_full,
        "gave_way_to": substitute and substitute.in_full,
    }


@topic("door", Needs.OFFICIAL)
def door_topic(tx: Transaction, event_id: str, query: str) -> Feed:
    found = arrivals.not_entered(tx, events.get(tx, event_id), query)
    return Feed({"people": found}, [subjects.MEMBERS, subjects.PASSES, subjects.roster(event_id)])


class Entrants(Body):
    players: Annotated[list[Person], Field(max_length=desk.MOST_PLAYERS)]


@post("/events/<event_id>/roster/preview", Needs.OFFICIAL, writes=False, largest=LARGEST_REQUEST)
def preview_roster(tx: Transaction, body: Upload, event_id: str) -> Callable[[], Response]:
    """What a file would add. Changes nothing."""
    event = events.get(tx, event_id)
    guises = rosters.known(tx, event)

    def read() -> tuple[Roster, Json]:
        roster = roster_files.read(body.file, replace(body.choices(), of_pairs=event.in_pairs))
        matches = rosters.match(guises, list(roster.entrants.values()))
        listed = [
            {"row": row, **asdict(entrant), "number": match.number if match else None}
            for (row, entrant), match in zip(roster.entrants.items(), matches, strict=True)
        ]
        return roster, {"players": listed}

    return previewing(read)


@post("/events/<event_id>/roster", Needs.OFFICIAL, largest=LARGEST_REQUEST)
def import_roster(tx: Transaction, body: Entrants, event_id: str) -> Json:
    """All or nothing. Those who are registered already are not added again."""
    entrants = [rosters.Entrant(**player.model_dump()) for player in body.players]
    added = rosters.add(tx, events.get(tx, event_id), entrants)
    return {"added": len(added), "already": len(rosters.with_partners(entrants)[0]) - len(added)}
