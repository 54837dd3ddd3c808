"""Nights of rotation and Swiss played out on paper, and what is measured of them."""

from collections import Counter
from itertools import combinations, islice
from random import Random
from statistics import fmean

from venue_app.formats.rounds import seating
from venue_app.formats.rounds.seating import Round


def at_random(entrants, dice, size=4):
    line = iter(dice.sample(entrants, len(entrants)))
    tables = [tuple(islice(line, count)) for count in seating.table_sizes(len(entrants), size)]
    return Round(tuple(tables), next(line, None))


def night(kind, players, rounds, seed, size=4):
    """Each round, with the points that it was seated by. Results are random."""
    dice, entrants = Random(seed), [f"p{n}" for n in range(players)]
    points, earlier = dict.fromkeys(entrants, 0), []
    for _ in range(rounds):
        if not earlier or kind == "random":
            round_ = at_random(entrants, dice, size)
        elif kind == "swiss":
            round_ = seating.swiss(entrants, earlier, points, str(seed), size)
        else:
            round_ = seating.rotation(entrants, earlier, rounds, str(seed), size)
        yield round_, dict(points)
        earlier.append(round_)
        for table in round_.tables:
            for place, player in enumerate(dice.sample(table, len(table))):
                points[player] += 6 - 6 * place // (len(table) - 1)


def repeats(rounds):
    met = Counter(pair for r in rounds for t in r.tables for pair in combinations(sorted(t), 2))
    return met.total() - len(met)


def mean_gap(played):
    """Between the most and the fewest points at a table, from the second round on."""
    tables = [[points[one] for one in table] for r, points in played[1:] for table in r.tables]
    return fmean(max(table) - min(table) for table in tables)


def unfairness(rounds, size=4):
    """How many more short tables and rounds sat out one entrant has had than another."""
    turns = Counter(dict.fromkeys(rounds[0].entrants, 0))
    turns.update(one for r in rounds for table in r.tables if len(table) < size for one in table)
    turns.update(r.sits_out for r in rounds if r.sits_out)
    return max(turns.values()) - min(turns.values())
