"""What kiosks draw. A paged scene takes a `turn`, which goes round its pages without end."""

from dataclasses import asdict

from venue_app import subjects
from venue_app.displays import playlists
from venue_app.displays.scenes import (
    bracket_sections,
    find_your_seat,
    introductions,
    live_games,
    paging,
    progress,
)
from venue_app.league import season
from venue_app.league.jackpot import views as jackpot
from venue_app.store import Transaction
from venue_app.subjects import Kind, Subject
from venue_app.tournament import events, fixtures, public
from venue_app.tournament.results import standings
from venue_app.tournament.stages import round_holds
from venue_app.venue import wifi
from venue_app.web.access import Needs
from venue_app.web.topics import Feed, topic

MOST_ELITE = 8  # A tie for sixth place lets in more than six.
MOST_ON_SCREEN = 100  # A thousand members would take a quarter of an hour to go by.


@topic("room", Needs.ANYONE)
def room_topic(tx: Transaction, event_id: str) -> Feed:
    """What every scene needs."""
    event, network = public.event(tx, events.get(tx, event_id)), wifi.get(tx)
    data = {
        "event": event,
        "playlist": [asdict(step) for step in playlists.default(tx, event)],
        "began_at": playlists.began_at(tx, event),
        "widest_names": find_your_seat.widest_names(tx, event_id),
        "wifi": asdict(network) if network else None,
    }
    about = _subjects(event_id, subjects.roster, subjects.scores, subjects.show)
    return Feed(data, [*about, subjects.WIFI])


@topic("scene-seats", Needs.ANYONE)
def scene_seats_topic(tx: Transaction, event_id: str, letters: str, size: int, turn: int) -> Feed:
    data = find_your_seat.page(tx, events.get(tx, event_id), letters, size, turn)
    return Feed(data, [*_subjects(event_id, subjects.roster), subjects.MINUTE])


@topic("scene-names", Needs.ANYONE)
def scene_names_topic(tx: Transaction, event_id: str, letters: str) -> Feed:
    names = find_your_seat.names(tx, events.get(tx, event_id), letters)
    return Feed({"names": names}, [subjects.entrants(event_id)])


@topic("scene-calls", Needs.ANYONE)
def scene_calls_topic(tx: Transaction, event_id: str, size: int, turn: int) -> Feed:
    data = live_games.page(tx, events.get(tx, event_id).id, True, size, turn)
    return Feed(data, _subjects(event_id, subjects.scores))


@topic("scene-tables", Needs.ANYONE)
def scene_tables_topic(tx: Transaction, event_id: str, size: int, turn: int) -> Feed:
    data = live_games.page(tx, events.get(tx, event_id).id, False, size, turn)
    return Feed(data, _subjects(event_id, subjects.scores))


@topic("scene-bracket", Needs.ANYONE)
def scene_bracket_topic(tx: Transaction, event_id: str, turn: int) -> Feed:
    return Feed(
        bracket_sections.page(tx, events.get(tx, event_id).id, turn),
        [*_subjects(event_id, subjects.scores), subjects.MINUTE],
    )


@topic("scene-map", Needs.ANYONE)
def scene_map_topic(tx: Transaction, event_id: str) -> Feed:
    data = bracket_sections.whole_map(tx, events.get(tx, event_id).id)
    return Feed(data, subjects.of(event_id, subjects.setup, subjects.entrants))


@topic("scene-featured", Needs.ANYONE)
def scene_featured_topic(tx: Transaction, event_id: str, table: int) -> Feed:
    """Table 0 leaves the choice to the server."""
    game = live_games.featured(tx, events.get(tx, event_id).id, table)
    own = [subjects.game(game["id"])] if game else []
    if game and game["ended_at"] and game["ended_at"] > tx.now - live_games.RESULT_SECONDS:
        own.append(subjects.SECOND)
    return Feed({"game": game}, [*_subjects(event_id, subjects.scores), *own])


@topic("scene-lineup", Needs.ANYONE)
def scene_lineup_topic(tx: Transaction, game_id: str) -> Feed:
    fixture = fixtures.get(tx, game_id)
    round_holds.require_released(tx, fixture)
    return Feed({"players": introductions.of_game(tx, fixture)}, _subjects(fixture.event_id))


@topic("scene-finalists", Needs.ANYONE)
def scene_finalists_topic(tx: Transaction, event_id: str) -> Feed:
    return Feed(introductions.finalists(tx, events.get(tx, event_id).id), _subjects(event_id))


@topic("scene-clock", Needs.ANYONE)
def scene_clock_topic(tx: Transaction, event_id: str, table: int) -> Feed:
    """Table 0 means all of them."""
    data = {
        "clocks": live_games.clocks(tx, events.get(tx, event_id).id, table),
        **progress.of_event(tx, event_id),
        "break": progress.next_break(tx, event_id),
    }
    return Feed(data, [*_subjects(event_id, subjects.scores), subjects.MINUTE])


@topic("scene-champion", Needs.ANYONE)
def scene_champion_topic(tx: Transaction, event_id: str) -> Feed:
    winner = standings.champion(tx, events.get(tx, event_id).id)
    elite = [row for row in standings.of_event(tx, event_id) if row.elite] if winner else []
    data = {
        "champion": public.entrant(winner) if winner else None,
        "elite": [public.standing(row) for row in elite[:MOST_ELITE]],
    }
    return Feed(data, _subjects(event_id))


@topic("scene-standings", Needs.ANYONE)
def scene_standings_topic(tx: Transaction, event_id: str, size: int, turn: int) -> Feed:
    shown, pages = paging.turn_to(standings.in_order(tx, events.get(tx, event_id).id), size, turn)
    rows = [public.standing(row) for row in standings.of_players(tx, event_id, shown)]
    about = subjects.of(event_id, subjects.setup, subjects.places, subjects.entrants)
    return Feed({"standings": rows, **pages}, about)


@topic("scene-season", Needs.ANYONE)
def scene_season_topic(tx: Transaction, size: int, turn: int) -> Feed:
    table = season.table(tx)
    rows, pages = paging.turn_to(table.rows[:MOST_ON_SCREEN], size, turn)
    return Feed({**table.heading(), "standings": rows, **pages}, table.subjects)


@topic("scene-jackpot", Needs.ANYONE)
def scene_jackpot_topic(tx: Transaction) -> Feed:
    """Every kiosk watches this, since a reveal takes over from its playlist."""
    return Feed(jackpot.for_room(tx), [subjects.JACKPOT, subjects.ZONE, subjects.MEMBERS])


def _subjects(event_id: str, *more: Kind) -> list[Subject]:
    return subjects.of(event_id, subjects.setup, subjects.games, subjects.entrants, *more)
