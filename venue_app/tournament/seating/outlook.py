"""An event's outlook: who holds up the most players, when it should end, and its empty seats."""

from collections import Counter
from functools import partial

from venue_app import subjects
from venue_app.store import Json, Transaction
from venue_app.store.caching import EVENTS_IN_PLAY
from venue_app.tournament import fixtures, players, private, public
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.seating import games_ahead, lineups, times

MOST_GAMES_FOLLOWED = 250  # In a larger event, the slowest game is found once a minute.


def view(tx: Transaction, event: Event) -> Json:
    expected = times.of_event(tx, event.id)
    return {
        "finish": expected.finish if games_ahead.unfinished(tx, event.id) else None,
        "learnt_from": expected.learnt_from,
        "slowest": _latest_slowest(tx, event.id),
        "alternates": [private.player(player) for player in lineups.alternates(tx, event.id)],
        "open_seats": [
            {
                "game": public.fixture_label(fixture),
                "player": private.player(player),
            }
            for fixture in sorted(_with_open_seats(tx, event.id).values(), key=lambda f: f.number)
            for seat in lineups.open_to_alternates(fixture)
            # The partner of one who left has lost the seat too, but only until it is filled.
            if seat.player_id and _has_left(player := players.get(tx, seat.player_id))
        ],
    }


def _has_left(player: Player) -> bool:
    return bool(player.departure or not player.entrant_departure)


def _latest_slowest(tx: Transaction, event_id: str) -> Json | None:
    """It goes through the whole bracket, so it can't cost only what has changed."""
    work_out = partial(_slowest, tx, event_id)
    if tx.cache is None:
        return work_out()
    about = [subjects.setup(event_id)]
    if len(games_ahead.unfinished(tx, event_id)) <= MOST_GAMES_FOLLOWED:
        about.append(subjects.games(event_id))
    minute = f"{event_id} {tx.now // 60}"
    latest: Json | None = tx.cache.get(_slowest, minute, about, work_out, EVENTS_IN_PLAY)
    return latest


def _slowest(tx: Transaction, event_id: str) -> Json | None:
    """The running game before whose end the most players can't play again."""
    held_up: Counter[str] = Counter()
    blockers: dict[str, set[str]] = {}
    unfinished = games_ahead.unfinished(tx, event_id)
    for game in (fixture.game for fixture in sorted(unfinished.values(), key=lambda f: f.number)):
        feeders = (blockers.get(id_, ()) for id_ in games_ahead.awaited(game))
        blockers[game.id] = {game.id} if game.at_table else set().union(*feeders)
        if not game.at_table and (known := sum(map(bool, game.lineup))):
            held_up.update(dict.fromkeys(blockers[game.id], known))
    if not held_up:
        return None
    slowest = max(held_up, key=lambda id_: (held_up[id_], -unfinished[id_].number))
    return {**public.fixture_label(unfinished[slowest]), "holds_up": held_up[slowest]}


@fixtures.for_each_game()
def _with_open_seats(tx: Transaction, fixture: Fixture) -> Fixture | None:
    return fixture if lineups.open_to_alternates(fixture) else None
