"""Seating where everybody plays every round, and table points."""

from random import Random

import pytest

from tests.support.club_nights import at_random, mean_gap, night, repeats, unfairness
from venue_app.formats.rounds import search, seating
from venue_app.formats.rounds.points import table_points
from venue_app.formats.rounds.seating import table_sizes

TARGETS = [(16, 5), (20, 5), (24, 5), (28, 6), (32, 7), (40, 8), (64, 10), (312, 10)]


def rounds_of(*details, **more):
    return [round_ for round_, _ in night(*details, **more)]


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(1, []), (2, [2]), (3, [3]), (5, [4]), (6, [3, 3]), (9, [3] * 3), (14, [4, 4, 3, 3])],
)
def test_there_are_as_few_tables_of_three_as_can_be(players, sizes):
    assert table_sizes(players, 4) == sizes


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([2, 1, 4, 3], [4, 6, 0, 2]),
        ([1, 1, 3, 4], [5, 5, 2, 0]),
        ([1, 2, 2, 2], [6, 2, 2, 2]),
        ([1, 1, 1, 1], [3, 3, 3, 3]),
        ([3, 1, 2], [0, 6, 3]),
        ([1, 1, 3], [4.5, 4.5, 0]),
        ([2, 1], [0, 6]),
        ([1], [3]),
    ],
)
def test_equal_places_share_their_table_points(places, points):
    assert table_points(places) == points


@pytest.mark.parametrize(("players", "rounds"), [*TARGETS, (15, 5), (31, 9), (32, 9)])
@pytest.mark.parametrize("seed", range(3))
def test_in_a_rotation_nobody_meets_twice(players, rounds, seed):
    played = rounds_of("rotation", players, rounds, seed)
    assert repeats(played) == 0
    assert all(sorted(map(len, r.tables))[::-1] == table_sizes(players, 4) for r in played)
    assert all(len(round_.entrants) == players for round_ in played)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "most"), [(32, 0.75), (64, 0.35)])
def test_swiss_avoids_repeats_and_then_seats_equals_together(players, most):
    played = list(night("swiss", players, 6, 0))
    assert repeats([round_ for round_, _ in played]) == 0
    assert mean_gap(played) <= most * mean_gap(list(night("random", players, 6, 0)))


@pytest.mark.slow
def test_the_leaders_of_a_long_swiss_do_not_meet_again():
    assert repeats(rounds_of("swiss", 312, 10, 0)) == 0


def test_backtracking_finds_the_one_round_that_is_left():
    *earlier, last = rounds_of("rotation", 16, 5, 0)
    tables = [[[int(one[1:]) for one in table] for table in r.tables] for r in [*earlier, last]]
    met = search.Meetings(16, (table for round_ in tables[:-1] for table in round_))
    found = search.strangers(tables[0], met, search.Turns(frozenset(), frozenset()), 4)
    assert sorted(map(sorted, found)) == sorted(map(sorted, tables[-1]))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["rotation", "swiss"])
@pytest.mark.parametrize("players", [5, 7, 9, 13, 14])
def test_tables_of_three_and_sitting_out_go_round(kind, players):
    played = rounds_of(kind, players, 6, 1)
    assert all(unfairness(played[:so_far]) <= 1 for so_far in range(1, 7))


@pytest.mark.parametrize("players", [6, 7])
def test_with_two_sides_to_a_table_everyone_meets_everyone(players):
    played = rounds_of("rotation", players, players - 1 + players % 2, 0, size=2)
    assert (repeats(played), unfairness(played, size=2)) == (0, 0)
    assert repeats(rounds_of("swiss", players, 3, 0, size=2)) == 0


@pytest.mark.parametrize("kind", ["rotation", "swiss"])
def test_the_seats_follow_from_the_seed(kind):
    entrants = list("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    first = [at_random(entrants, Random(0))]

    def second(seed):
        seating._schedule.cache_clear()
        if kind == "swiss":
            return seating.swiss(entrants, first, {"A": 6}, seed, 4)
        return seating.rotation(entrants, first, 3, seed, 4)

    assert second("one") == second("one") != second("another")


@pytest.mark.parametrize("size", [2, 4])
def test_a_round_is_mended_for_any_change_in_the_room(size):
    dice, names = Random(size), [f"p{n}" for n in range(30)]
    for _ in range(400):
        here = dice.sample(names, dice.randint(2, 24))
        *earlier, seated = (at_random(here, dice, size) for _ in range(dice.randint(1, 4)))
        came = dice.sample([one for one in names if one not in here], dice.randint(0, 3))
        now = dice.sample(here, max(2, len(here) - dice.randint(0, 3))) + came
        mended = seating.mended(seated, now, earlier, size)
        assert mended.entrants == set(now)
        assert sorted(filter(None, map(len, mended.tables)))[::-1] == table_sizes(len(now), size)
        had = dict.fromkeys(now, 0)
        for round_ in earlier:
            short = [one for table in round_.tables if len(table) < size for one in table]
            had |= {one: had[one] + 1 for one in [*short, round_.sits_out] if one in had}
        at_short = [had[one] for table in mended.tables if len(table) < size for one in table]
        at_full = [had[one] for table in mended.tables if len(table) == size for one in table]
        assert max(at_short, default=0) <= min(at_full, default=9)


def test_a_latecomer_moves_as_few_as_can_be():
    here = [f"p{n}" for n in range(312)]
    seated = at_random(here, Random(0))
    mended = seating.mended(seated, [*here, "late"], [], 4)
    stayed = sum(len(set(a) & set(b)) for a, b in zip(seated.tables, mended.tables, strict=False))
    assert stayed == 310
