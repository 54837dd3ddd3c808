"""Playing out a floor on paper, and the timetable that is made from it."""

from dataclasses import replace
from itertools import chain
from math import inf

import pytest

from venue_app.formats import forecast, timetable
from venue_app.formats.forecast import Game, Queue, Span
from venue_app.formats.knockout.plan import plan


def queue(*tables, **more):
    return Queue(frozenset(tables), **more)


def bracket(players, its_queue, prefix="", lengths=(100,)):
    return timetable.games_of(chain(*plan(players)), its_queue, lengths, prefix)


def starts(games, now=0):
    found = forecast.starts(forecast.play_out(games, now))
    return [found.get(game.id) for game in games]


@pytest.mark.parametrize(
    ("its_queue", "expected"),
    [
        (queue(1, 2, 3, 4), [0, 0, 0, 0, 100, 100, 200]),
        (queue(1, 2, 3), [0, 0, 0, 100, 200, 200, 300]),
        (queue(1, 2, 3, 4, most=2), [0, 0, 100, 100, 200, 200, 300]),
        (queue(), [None] * 7),
    ],
)
def test_games_wait_for_their_players_and_a_table(its_queue, expected):
    assert starts(bracket(16, its_queue)) == expected


@pytest.mark.parametrize(("running_for", "left"), [(700, 300), (5000, forecast.LAST_HAND)])
def test_a_game_in_progress_has_what_longer_games_had_left(running_for, left):
    room, lengths = queue(1), [600, 1000]
    running = Game("a", 1, 1, room, lengths, running_for=running_for, table=1)
    assert starts([running, Game("b", 2, 1, room, lengths)])[1] == left


def test_a_game_waits_for_its_slowest_feeder():
    assert starts(bracket(16, queue(1, 2, 3, 4), lengths=[100, 100, 100, 900]))[4] == 900


@pytest.mark.parametrize(("until", "expected"), [(500, 500), (50, 100), (inf, None)])
def test_a_held_round(until, expected):
    *first, final = bracket(8, queue(1, 2))
    assert starts([*first, replace(final, not_before=until)])[-1] == expected


def test_the_earlier_event_has_first_call_on_the_tables_that_they_share():
    later, earlier = bracket(8, queue(2, 3, event=1), "b"), bracket(8, queue(1, 2), "a")
    assert starts(later + earlier) == [0, 100, 200, 0, 0, 100]


def test_a_second_chance_has_only_the_tables_that_the_main_stage_cannot_need():
    main, second = bracket(8, queue(1, 2)), bracket(4, queue(1, 2, yields=True), "s")
    assert starts(second + main) == [100, 0, 0, 100]
    in_a_break = [replace(game, not_before=1000) for game in main]
    assert starts(second + in_a_break)[0] == 0


def test_games_that_are_still_running_count_as_long_ones():
    assert forecast.likely_lengths([10, 10, 10], [15, 15], [40]) == [10, 10, 10, 40, 40]


def test_a_round_that_would_end_after_hours_opens_the_next_day():
    days = [Span(day, day + 250) for day in (0, 1000, 2000)]
    lines = timetable.by_round(bracket(32, queue(*range(8))), 0, days)
    assert [(line.span.start, line.carried_over) for line in lines] == [
        (0, False),
        (100, False),
        (1000, True),
        (1100, False),
    ]
