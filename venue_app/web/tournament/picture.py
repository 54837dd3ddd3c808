"""The picture of a whole event, live and as a file of results; and a player's recap."""

from collections.abc import Callable
from functools import partial
from math import ceil

from flask import Response, current_app

from venue_app import locale, subjects
from venue_app.errors import Conflict
from venue_app.locale import for_players
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, picture, players, public
from venue_app.tournament.results import recaps, standings
from venue_app.tournament.seating import times
from venue_app.venue import days
from venue_app.web.access import Needs
from venue_app.web.downloads import download
from venue_app.web.endpoints import get
from venue_app.web.pages import language_asked_for
from venue_app.web.runtime import venue
from venue_app.web.topics import Feed, paged, topic

# A page watches the games in parts, so that a result sends it only the few parts that changed.
GAMES_A_PART = 8
MOST_GAMES = 1_024  # A phone could draw no more, nor watch their parts.


@topic("bracket", Needs.ANYONE)
def bracket_topic(tx: Transaction, event_id: str) -> Feed:
    """Where each game stands in the picture, its wires, and how many `parts` it has."""
    games = len(fixtures.of_event(tx, events.get(tx, event_id).id))
    if games > MOST_GAMES:
        raise Conflict(
            for_players("This event is too large for one picture. Find a player by name.")
        )
    data = {**picture.outline(tx, event_id), "parts": ceil(games / GAMES_A_PART)}
    return Feed(data, subjects.of(event_id, subjects.setup, subjects.places))


@topic("bracket-games", Needs.ANYONE)
def bracket_games_topic(tx: Transaction, event_id: str, part: int) -> Feed:
    """One part of the picture's `games`, counted from 1. A play doesn't change it."""
    games = picture.games(tx, events.get(tx, event_id).id)
    shown, _ = paged(games, part, GAMES_A_PART)
    about = subjects.of(event_id, subjects.setup, subjects.entrants)
    about += [subjects.status(fixture.id) for fixture in shown]
    return Feed({"games": picture.boxes(tx, list(shown))}, about)


@topic("bracket-times", Needs.ANYONE)
def bracket_times_topic(tx: Transaction, event_id: str) -> Feed:
    """Each waiting game's `expected_at`, by its id. It is renewed each minute."""
    expected = times.of_event(tx, events.get(tx, event_id).id)
    return Feed({"expected_at": expected.starts}, times.subjects_of(event_id))


@topic("recap", Needs.ANYONE)
def recap_topic(tx: Transaction, player_id: str) -> Feed:
    """The size of the `field`, and the player's `best_count`."""
    player = players.get(tx, player_id)
    path = fixtures.of_player(tx, player.id)
    data = {
        "field": len(standings.in_order(tx, player.event_id)),
        "best_count": recaps.best_count(tx, [f for f in path if f.decided], player.id),
    }
    about = [
        subjects.player(player.id),
        *subjects.of(player.event_id, subjects.setup, subjects.entrants),
    ]
    return Feed(data, about + [subjects.game(fixture.id) for fixture in path])


@get("/events/<event_id>/export/results.html", Needs.OFFICIAL, logs="results.html")
def results_file(tx: Transaction, event_id: str) -> Callable[[], Response]:
    """The bracket and the standings, as one page that needs no server. Takes `lang`."""
    event, language = events.get(tx, event_id), language_asked_for()
    if not event.drawn:
        raise Conflict("There are no results yet. Make the draw first.")
    render = partial(
        current_app.jinja_env.get_template("results.html").render,
        language=language,
        t=partial(locale.translate, language),
        event=public.event(tx, event),
        day=days.day_of(event.drawn_at or tx.now, event.time_zone),
        picture=picture.whole(tx, event.id),
        standings=[public.standing(row) for row in standings.of_event(tx, event.id)],
    )
    name = f"{event.name[:60]} results.html"
    return lambda: download(venue().runtime.offload(render).encode(), name, "text/html")
