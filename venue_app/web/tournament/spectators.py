"""The home page, and an event's public page with its lists, a page of each at a time."""

import re

from venue_app import locale, subjects
from venue_app.names import fold
from venue_app.store import Transaction
from venue_app.subjects import Subject
from venue_app.tournament import events, fixtures, players, public
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import ladder, standings
from venue_app.tournament.seating import player_status
from venue_app.tournament.stages import round_holds
from venue_app.venue import tables
from venue_app.web.access import Needs
from venue_app.web.pages import public_frame, public_page, t
from venue_app.web.topics import Feed, paged, topic
from venue_app.web.tournament.events import events_topic

GAMES_A_PAGE = 12
PLACES_A_PAGE = 50
MOST_FOUND = 20


@topic("find", Needs.ANYONE)
def find_topic(tx: Transaction, event_id: str, query: str) -> Feed:
    """By number or public name only: a match on the real name would give a screen name away."""
    event, words = events.get(tx, event_id), players.search_words(query)
    numbers = [word.removeprefix("#") for word in words]
    found = [
        player
        for player in players.search(tx, event.id, query)
        if all(
            word in fold(player.public_name) or number == str(player.number)
            for word, number in zip(words, numbers, strict=True)
        )
    ]
    found.sort(key=lambda p: (str(p.number) not in numbers, fold(p.public_name), p.number))
    game = _number_of("Game {number}", query)
    sql = "SELECT id FROM fixtures WHERE event_id = ? AND number = ?"
    fixture = fixtures.find(tx, tx.value(sql, event.id, game))
    if fixture and round_holds.is_unreleased(tx, fixture):
        fixture = None
    data = {
        "players": [public.player(player) for player in found[:MOST_FOUND]],
        "found": len(found),
        "table": None if event.on_screen else _table_called(tx, event, query),
        "game": fixture and {"id": fixture.id, "number": game, **public.round_label(fixture)},
    }
    return Feed(data, [subjects.roster(event_id), subjects.setup(event_id)])


@topic("today", Needs.ANYONE)
def today_topic(tx: Transaction) -> Feed:
    """The open events that people have come to, with the one that most concerns the room first."""
    under_way, about = [], [subjects.EVENTS]
    for event in sorted(events.still_open(tx), key=lambda event: -(event.drawn_at or 0)):
        if final := fixtures.final(tx, event.id):
            about.append(subjects.status(final.id))
            under_way.append({"id": event.id, "state": "finished" if final.decided else "live"})
        elif event.drawn:
            about += subjects.of(event.id, subjects.setup, subjects.places)
            finished = fixtures.title_decided(tx, event.id)
            under_way.append({"id": event.id, "state": "finished" if finished else "live"})
        else:
            about.append(subjects.roster(event.id))
            if tx.one(
                "SELECT 1 FROM players WHERE event_id = ? AND checked_in_at NOT NULL", event.id
            ):
                under_way.append({"id": event.id, "state": "check-in"})
    under_way.sort(key=lambda event: ("live", "check-in", "finished").index(event["state"]))
    ids = [event["id"] for event in under_way] or [event.id for event in events.newest_first(tx)]
    return Feed({"events": under_way, "first": ids[0] if ids else None}, about)


@topic("at-tables", Needs.ANYONE)
def at_tables_topic(tx: Transaction, event_id: str, page: int) -> Feed:
    called = fixtures.at_tables(tx, events.get(tx, event_id).id)
    shown, paging = paged(sorted(called, key=lambda f: f.game.table or 0), page, GAMES_A_PAGE)
    return Feed({**paging, "games": public.summaries(tx, shown)}, _scores(event_id))


@topic("round", Needs.ANYONE)
def round_topic(tx: Transaction, event_id: str, number: int, page: int) -> Feed:
    """Round 0 is the earliest that is still open. `feeders` names the games that seats wait for."""
    return _round(tx, event_id, round_holds.released(tx, events.get(tx, event_id).id), number, page)


@topic("this-round", Needs.OFFICIAL)
def this_round_topic(tx: Transaction, event_id: str, page: int) -> Feed:
    return _round(tx, event_id, fixtures.of_event(tx, events.get(tx, event_id).id), 0, page)


def _round(tx: Transaction, event_id: str, games: list[Fixture], number: int, page: int) -> Feed:
    rounds = player_status.rounds(tx, event_id)
    number = min(number, len(rounds)) or next(
        (fixture.round for fixture in games if not fixture.decided), len(rounds)
    )
    shown, paging = paged([f for f in games if f.round == number], page, GAMES_A_PAGE)
    sources = {seat.source_game for f in shown for seat in f.game.seats if seat.pending}
    data = {
        **paging,
        "round": number,
        "rounds": list(map(public.round_label, rounds)),
        "games": public.summaries(tx, shown),
        "feeders": [public.fixture_label(f) for f in games if f.id in sources],
    }
    if idle := next((f.sits_out for f in games if f.round == number and f.sits_out), None):
        data["sits_out"] = public.entrant(players.get(tx, idle))
    return Feed(data, _scores(event_id))


@topic("places", Needs.ANYONE)
def places_topic(tx: Transaction, event_id: str, page: int) -> Feed:
    shown, paging = paged(standings.in_order(tx, events.get(tx, event_id).id), page, PLACES_A_PAGE)
    rows = standings.of_players(tx, event_id, shown)
    about = subjects.of(event_id, subjects.setup, subjects.games, subjects.entrants)
    return Feed({**paging, "standings": [public.standing(row) for row in rows]}, about)


@public_page("/")
def home_page(tx: Transaction) -> str:
    listed, today = events_topic(tx).data, today_topic(tx).data
    boot = {"listed": listed, "today": today, "has_ladder": ladder.exists(tx)}
    return public_frame("public/home", t("Home page"), None, (), **boot)


@public_page("/e/<event_id>")
def event_page(tx: Transaction, event_id: str) -> str:
    shown = public.event(tx, events.get(tx, event_id))
    return public_frame("public/event", shown["name"], event=shown)


def _table_called(tx: Transaction, event: Event, query: str) -> int | None:
    """The number of the event's table that has this name or number, with or without “table”."""
    asked, number = fold(query), _number_of("Table {table}", query)
    ways = asked, asked.partition(" ")[2], str(number)
    named = (key for key, name in tables.names(tx).items() if fold(name) in ways)
    return next((one for one in (*named, number) if one and one in event.table_numbers), None)


def _number_of(label: str, query: str) -> int | None:
    """The number in “5”, “game 5”, “g5” or “partida #5”, for the label “Game {number}”."""
    asked = re.fullmatch(r"([^0-9 #]*) ?#?([0-9]{1,6})", fold(query))
    nouns = (fold(locale.translate(language, label)) for language in locale.LANGUAGES)
    return int(asked[2]) if asked and any(noun.startswith(asked[1]) for noun in nouns) else None


def _scores(event_id: str) -> list[Subject]:
    return subjects.of(event_id, subjects.setup, subjects.games, subjects.entrants, subjects.scores)
