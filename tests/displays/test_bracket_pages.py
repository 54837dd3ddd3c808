"""The bracket's pages, after every result of events that are played in a seeded random order."""

import random
from itertools import pairwise

import pytest

from venue_app.displays.scenes.bracket_sections import paginate
from venue_app.displays.scenes.progress import Progress
from venue_app.formats.knockout.plan import Drawn, Finisher, plan
from venue_app.formats.layout import Node, lay_out

SHORTEST_PAGE = 4  # In seconds, as in kiosk/schedule.js.


def moments(field):
    """The layout, each game's progress and the players left, from the draw to the champion."""
    games = {game.number: game for round_ in plan(field) for game in round_}
    sources = {n: {s.game for s in g.seats if isinstance(s, Finisher)} for n, g in games.items()}
    whole = lay_out([Node(str(n), frozenset(map(str, sources[n]))) for n in games])
    chance, decided = random.Random(field), set()

    def progress(game):
        named = any(isinstance(seat, Drawn) or seat.game in decided for seat in game.seats)
        return Progress(game.number, game.round, named, game.number in decided)

    while True:
        onward = [seat for game in games.values() for seat in game.seats]
        left = field - 4 * len(decided) + sum(getattr(s, "game", 0) in decided for s in onward)
        yield whole, {str(number): progress(game) for number, game in games.items()}, left
        if not (ready := [n for n in games if n not in decided and sources[n] <= decided]):
            return
        decided.add(chance.choice(ready))


@pytest.mark.parametrize("width", [2, 3])
@pytest.mark.parametrize("field", [*range(4, 34), 47, 63, 64, 100, 312])
def test_pages_have_every_live_game_once_and_no_game_without_a_name(field, width):
    for whole, games, left in moments(field):
        pages = paginate(whole, games, left, width)
        shown = [id_ for page in pages for column in page for id_ in column]
        assert len(shown) == len(set(shown)) > 0
        assert {id_ for id_, game in games.items() if game.live} <= set(shown)
        assert all(games[id_].named for id_ in shown)
        assert all(len(page) <= 3 and max(map(len, page)) <= 4 for page in pages)
        assert len(pages) * SHORTEST_PAGE <= 90 if left > 32 else len(pages) == 1


def test_a_round_stands_between_the_two_groups_that_feed_it():
    whole, games, left = next(moments(32))
    games |= {str(n): games[str(n)]._replace(named=True) for n in range(9, 13)}
    [page] = paginate(whole, games, left, 3)
    assert [" ".join(column) for column in page] == ["1 2 3 4", "9 10 11 12", "5 6 7 8"]


def test_a_large_field_opens_on_few_pages_of_tables_that_feed_the_same_games():
    whole, games, left = next(moments(312))
    pages = paginate(whole, games, left, 3)
    group_of = {source: group for group in whole.groups for source in group.sources}
    assert len(pages) == 7
    for column in (column for page in pages for column in page):
        assert all(group_of[a] is group_of[b] for a, b in pairwise(column))
