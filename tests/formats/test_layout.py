"""The picture of an event: no box covers another, and no wires cross."""

import random
from itertools import combinations

import pytest

from venue_app.formats.knockout.plan import Finisher, plan
from venue_app.formats.layout import HEIGHT, WIDTH, Group, Layout, Node, lay_out

FIELDS = [*range(4, 70), 100, 127, 129, 191, 255, 312]


def knockout(field, section=""):
    games = [game for round_ in plan(field) for game in round_]
    won = {finisher for game in games for finisher in game.advancers}
    return [
        Node(
            f"{section}{game.number}",
            frozenset(
                f"{section}{s.game}" for s in game.seats if isinstance(s, Finisher) and s in won
            ),
            section,
        )
        for game in games
    ]


def span(line):
    x1, y1, x2, y2 = line
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)


def meet(a, b):
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def crossings(layout):
    """Wires of different groups that touch, and wires or boxes that run into a box."""
    boxes = [(x + 1, y + 1, x + WIDTH - 1, y + HEIGHT - 1) for x, y in layout.boxes.values()]
    things = [[span(line) for line in group.lines] for group in layout.groups]
    things += [[box] for box in boxes]
    return sum(meet(a, b) for one, other in combinations(things, 2) for a in one for b in other)


def unwired(nodes, layout):
    wired = {(s, t) for group in layout.groups for s in group.sources for t in group.targets}
    return {(source, node.id) for node in nodes for source in node.fed_by} - wired


def test_the_count_sees_a_crossing():
    level, upright = Group((), (), ((0, 5, 9, 5),)), Group((), (), ((5, 0, 5, 9),))
    assert crossings(Layout(groups=(level, upright))) == 1


@pytest.mark.parametrize("field", FIELDS)
def test_every_winner_has_a_wire_and_none_crosses(field):
    nodes = knockout(field)
    layout = lay_out(nodes)
    assert crossings(layout) == 0
    assert unwired(nodes, layout) == set()
    assert max((len(group.sources) for group in layout.groups), default=0) <= 7
    assert all(0 <= x <= layout.width - WIDTH for x, _ in layout.boxes.values())
    assert all(0 <= y <= layout.height - HEIGHT for _, y in layout.boxes.values())


def test_a_large_field_has_its_final_in_the_middle():
    layout = lay_out(knockout(312))
    x, y = layout.boxes["155"]
    assert 0.4 < x / layout.width < 0.6
    assert 0.4 < y / layout.height < 0.6
    assert layout.height < 2 * layout.width


def test_tables_that_feed_each_other_stand_together_whatever_their_numbers():
    nodes = knockout(64)
    first = nodes[:16]
    random.Random(1).shuffle(first)
    layout = lay_out(first + nodes[16:])
    assert max(len(group.sources) for group in layout.groups) == 4
    assert crossings(layout) == 0


def test_flights_stand_before_their_final_and_a_second_chance_apart():
    flights = [knockout(field, name)[:-1] for field, name in ((14, "A"), (40, "B"))]
    last = frozenset(node.id for flight in flights for node in flight[-2:])
    finals = [
        Node("F1", last, "F"),
        Node("F2", last, "F"),
        Node("F3", frozenset({"F1", "F2"}), "F"),
    ]
    nodes = [*flights[0], *flights[1], *finals, *knockout(20, "S")]
    layout = lay_out(nodes)
    assert crossings(layout) == 0
    assert unwired(nodes, layout) == set()
    assert [title.game[0] for title in layout.titles] == ["A", "B", "F", "S"]


def test_no_games_make_an_empty_picture():
    assert lay_out([]) == Layout()
