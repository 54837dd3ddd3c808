"""The picture of a whole event, as the page, the poster, the file of results and kiosks draw it."""

from functools import lru_cache

from venue_app import subjects
from venue_app.formats.layout import Layout, Node, lay_out
from venue_app.store import Transaction, cached
from venue_app.store.caching import EVENTS_IN_PLAY
from venue_app.tournament import fixtures
from venue_app.tournament.fixtures import Fixture


@cached(subjects.setup, subjects.games)
def layout(tx: Transaction, event_id: str) -> Layout:
    """Where the event's games stand. It is worked out again only when the wiring has changed."""
    return _laid_out(tuple(_nodes(tx, event_id).values()))


_laid_out = lru_cache(maxsize=EVENTS_IN_PLAY)(lay_out)


@fixtures.for_each_game()
def _nodes(tx: Transaction, fixture: Fixture) -> Node:
    won = (
        seat.source_game
        for seat in fixture.game.seats
        if seat.source_game
        and (seat.source_place or 0) <= fixtures.get(tx, seat.source_game).game.advance
    )
    return Node(fixture.id, frozenset(won))
