"""The picture of a whole event, live and as a file of results; and a player's recap."""

from collections.abc import Callable
from functools import partial
from math import ceil

from flask import Response, current_app

from venue_app import locale, subjects
from venue_app.errors import Conflict
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, picture, players, public
from venue_app.tournament.results import recaps, standings
from venue_app.venue import days
from venue_app.web.access import Needs
from venue_app.web.downloads import download
from venue_app.web.endpoints import get
from venue_app.web.pages import language_asked_for
from venue_app.web.runtime import venue
from venue_app.web.topics import Feed, paged, topic

# A page watches the games in parts, so that a result sends it only the few parts that changed.
GAMES_A_PART = 8
MOST_PARTS = 100


@topic("bracket", Needs.ANYONE)
def bracket_topic(tx: Transaction, event_id: str) -> Feed:
    """Where each game stands in the picture, its wires, and how many `parts` it has."""
    outline = picture.outline(tx, events.get(tx, event_id).id)
    games = len(outline["games"])
    data = {**outline, "parts": ceil(games / _part_size(games))}
    return Feed(data, subjects.of(event_id, subjects.setup, subjects.places))


@topic("bracket-games", Needs.ANYONE)
def bracket_games_topic(tx: Transaction, event_id: str, part: int) -> Feed:
    """One part of the picture's `games`, counted from 1. A play doesn't change it."""
    games = fixtures.of_event(tx, events.get(tx, event_id).id)
    shown, _ = paged(games, part, _part_size(len(games)))
    about = subjects.of(event_id, subjects.setup, subjects.entrants)
    about += [subjects.status(fixture.id) for fixture in shown]
    return Feed({"games": picture.boxes(tx, list(shown))}, about)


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


def _part_size(games: int) -> int:
    return max(GAMES_A_PART, ceil(games / MOST_PARTS))
