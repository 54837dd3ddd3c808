"""Seeding and keeping apart, on the pure plan."""

import random
from collections import Counter
from itertools import combinations

import pytest

from venue_app.formats.knockout import Knockout
from venue_app.formats.knockout.plan import Drawn, Finisher, plan
from venue_app.formats.knockout.seeding import Entrant, is_bye, share

FIELDS = [*range(4, 41), 63, 100, 312]


def drawn(game):
    return [seat.position for seat in game.seats if isinstance(seat, Drawn)]


def ranked(field, count):
    """Entrant number n has rank n + 1."""
    return [Entrant(n + 1 if n < count else None) for n in range(field)]


def played_to_form(games):
    """Each game's entrants, best first, when the better always wins."""
    tables = {}
    for game in games:
        came = [tables[s.game][s.place - 1] for s in game.seats if isinstance(s, Finisher)]
        tables[game.number] = sorted(drawn(game) + came)
    return tables


def test_with_no_ranks_or_groups_nobody_moves():
    for field in FIELDS:
        games = Knockout().games([Entrant()] * field, None)
        assert [g.seats for g in games] == [g.seats for round_ in plan(field) for g in round_]


def test_byes_go_to_the_best_and_the_rounds_are_as_without_ranks():
    for field in FIELDS:
        games = Knockout().games(ranked(field, field), None)
        byes = sorted(one for game in games if is_bye(game, games[0]) for one in drawn(game))
        assert byes == list(range(len(byes)))
        assert sorted(one for game in games for one in drawn(game)) == list(range(field))
        assert [*Counter(g.round for g in games).values()] == [len(r) for r in plan(field)]


def test_the_best_meet_last():
    for field in FIELDS:
        games = Knockout().games(ranked(field, field), None)
        tables = played_to_form(games)
        assert tables[games[-1].number] == [0, 1, 2, 3], field
        for round_ in {
            game.round for game in games if game.stage not in ("play-in", "last-chance")
        }:
            winners = sorted(tables[game.number][0] for game in games if game.round == round_)
            assert winners == list(range(len(winners))), (field, round_)


def test_two_from_one_table_are_parted_when_the_byes_are_spread():
    for field in range(16, 130):
        for game in (game for round_ in plan(field, spread_byes=True)[:-1] for game in round_):
            feeders = [seat.game for seat in game.seats if isinstance(seat, Finisher)]
            assert len(set(feeders)) == len(feeders), field


@pytest.mark.parametrize("ranks", [0, 4, 100])
def test_groups_that_fill_the_field_are_all_kept_apart(ranks):
    dice = random.Random(ranks)
    for field in (8, 16, 32, 64):
        groups = dice.sample("abcd" * (field // 4), field)
        entrants = [
            Entrant(one.rank, group)
            for one, group in zip(ranked(field, ranks), groups, strict=True)
        ]
        for game in Knockout().games(entrants, None):
            assert len({groups[one] for one in drawn(game)}) == len(drawn(game))


def test_groups_are_kept_apart_whenever_any_seating_could():
    dice = random.Random(1)
    for _ in range(300):
        field = dice.randint(5, 40)
        entrants = [
            Entrant(group=dice.choice([*"abcde"[: dice.randint(1, 5)], None])) for _ in range(field)
        ]
        tables = [drawn(game) for game in Knockout().games(entrants, None)]
        sizes = sorted(Counter(one.group for one in entrants if one.group).values(), reverse=True)
        # Gale and Ryser: the k largest groups must fit with at most k of them at each table.
        possible = all(
            sum(sizes[:k]) <= sum(min(k, len(table)) for table in tables) for k in range(1, 6)
        )
        pairs = (pair for table in tables for pair in combinations(table, 2))
        together = any(entrants[a].group and entrants[a] == entrants[b] for a, b in pairs)
        assert together != possible


def test_a_group_too_large_to_part_is_spread_evenly_and_the_best_keep_their_byes():
    entrants = [Entrant(n + 1, "club" if n >= 8 else None) for n in range(24)]
    games = Knockout().games(entrants, None)
    assert sorted(one for game in games if game.round == 2 for one in drawn(game)) == [*range(8)]
    games = Knockout().games([Entrant(group="club" if n < 8 else None) for n in range(16)], None)
    assert [sum(one < 8 for one in drawn(game)) for game in games[:4]] == [2, 2, 2, 2]


@pytest.mark.parametrize("sends", [2, 4, 8])
def test_a_flight_stops_when_enough_are_left(sends):
    for field in range(2 * sends, 40):
        games = Knockout().games(ranked(field, 3), sends)
        assert sum(game.advance for game in games if game.closing) == sends
        assert not any(game.stage.endswith("final") for game in games)


def test_flights_are_shared_evenly_around_those_who_chose():
    assert share(ranked(8, 8), [None] * 8, 2) == [0, 1, 1, 0, 0, 1, 1, 0]
    assert share([Entrant()] * 6, [None, None, None, 0, 0, 0], 2) == [1, 1, 1, 0, 0, 0]


def test_of_two_in_one_group_the_weaker_is_moved():
    entrants = [Entrant(n + 1, str(n // 3)) for n in range(13)]
    play_in = Knockout().games(entrants, None)[:3]
    assert sorted(min(drawn(game)) for game in play_in) == [1, 2, 3]
