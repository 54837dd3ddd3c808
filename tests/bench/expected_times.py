"""How near the phones' expected times come, with 312 players on 40 tables.

Run it as `python -m tests.bench.expected_times [EVENTS [FIRST_SEED]]`. It turns the app's clock.
Every game is played with real tiles to the target or the horn, at its own table's pace. The app is
told when it ends and, with pads, when its clock starts and its plays, a minute's worth at a time.
Each event is a new venue's first, unless its room says otherwise.
"""

import heapq
import random
import sys
import tempfile
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from statistics import median, quantiles
from time import process_time

from tests.support.api import CARDS
from tests.support.site import Site
from venue_app.rehearsal.playoff import header_of
from venue_app.rules.simulation import play_out
from venue_app.tournament import fixtures
from venue_app.tournament.seating import times

PLAYERS, TABLES = 312, 40
AHEAD, NEAR, ROUND_CLOCK = 30 * 60, 10 * 60, 30 * 60
# Seconds to a play at the usual table, whether it is scored on pads, and events played before.
ROOMS = {
    "steady": (10, True, 0),
    "steady, on paper": (10, False, 0),
    "quick": (5, True, 0),
    "quick, second event": (5, True, 1),
}


def sitting_down(rng):
    """One table in twenty waits ten minutes for somebody."""
    return 600 if rng.random() < 0.05 else rng.uniform(60, 300)


def playing(header, pace, rng):
    """How long it takes, and each entry with its time, short of those that end the game."""
    pace *= rng.lognormvariate(0, 0.25)
    spent, plays = 0.0, []
    for entry in play_out(header, rng):
        if not entry.startswith("hand"):
            spent += pace * rng.lognormvariate(0, 0.5)
        elif spent >= ROUND_CLOCK:
            break
        else:
            spent += rng.uniform(40, 90)  # Counting, shuffling and picking.
        plays.append((spent, entry))
    length = spent + rng.uniform(15, 90)  # Agreeing the result.
    return length, [(at, entry) for at, entry in plays[:-1] if at < ROUND_CLOCK - 60]


def by_the_minute(plays):
    for _, its in groupby(plays, key=lambda play: play[0] // 60):
        batch = list(its)
        yield batch[-1][0], "\n".join(entry for _, entry in batch)


def rehearse(site, pace, clocks, rng):
    """Each game's call, what its players were shown each minute, lengths, and forecasts' costs."""
    api = site.director
    event = api.event(PLAYERS, tables=TABLES)
    header = header_of(api.game(api.games(event)[0]))
    called, shown, lengths, costs = {}, defaultdict(list), [], []
    diary = [(site.now, "look", "")]
    while diary:
        site.now, step, game_id = heapq.heappop(diary)
        if step == "start":
            api.post(f"/games/{game_id}/clock", action="start")
        elif step == "end":
            api.enter({"id": game_id}, "card " + " ".join(map(str, rng.sample(CARDS, 4))))
        elif step != "look":
            api.enter({"id": game_id}, step)
        with site.store.read() as tx:
            for fixture in fixtures.at_tables(tx, event):
                if fixture.id not in called:
                    called[fixture.id] = site.now
                    start = site.now + sitting_down(rng)
                    length, plays = playing(header, pace, rng)
                    end = start + length
                    lengths.append(end - site.now)
                    heapq.heappush(diary, (end, "end", fixture.id))
                    if clocks:
                        heapq.heappush(diary, (start, "start", fixture.id))
                        for at, text in by_the_minute(plays):
                            heapq.heappush(diary, (start + at, text, fixture.id))
            if step == "look" and diary:
                began = process_time()
                expected = times.of_event(tx, event)
                costs.append(process_time() - began)
                for id_, start in expected.starts.items():
                    shown[id_].append((site.now, start))
                heapq.heappush(diary, (site.now + 60, "look", ""))
    return called, shown, lengths, costs


def errors(called, shown):
    """Of what was on show 30 minutes before each call, and of each that said “in 30 minutes”."""
    before, said = [], []
    for game_id, estimates in shown.items():
        real = called[game_id]
        before += [start - real for at, start in estimates if at <= real - AHEAD][-1:]
        said += [start - real for at, start in estimates if abs(start - at - AHEAD) < 30]
    return before, said


def share(found):
    near = sum(abs(error) <= NEAR for error in found)
    middle = median(map(abs, found)) / 60
    return f"{near / len(found):.1%} of {len(found)} within ten minutes (median {middle:.1f} off)"


def main(events=5, first_seed=0):
    for room, (pace, clocks, earlier) in ROOMS.items():
        before, said, lengths, costs = [], [], [], []
        for seed in range(first_seed, first_seed + events):
            with tempfile.TemporaryDirectory() as folder:
                site, rng = Site(Path(folder)), random.Random(seed)
                for _ in range(earlier + 1):
                    called, shown, took, cost = rehearse(site, pace, clocks, rng)
                site.store.close()
            first, second = errors(called, shown)
            before, said = before + first, said + second
            lengths, costs = lengths + took, costs + cost
        cuts = [cut / 60 for cut in quantiles(lengths, n=20)]
        print(f"{room}: nine games in ten took {cuts[0]:.0f} to {cuts[-1]:.0f} minutes")
        print(f"  on show 30 minutes before the call: {share(before)}")
        print(f"  saying 30 minutes from now: {share(said)}")
        slow = quantiles(costs, n=20)[-1]
        print(f"  CPU for a forecast: median {median(costs) * 1e3:.0f} ms, p95 {slow * 1e3:.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
