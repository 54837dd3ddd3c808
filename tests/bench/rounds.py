"""How good the seats of a rotation and a Swiss are, and what seating 312 players costs.

python -m tests.bench.rounds [SEEDS]
"""

import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import fmean

from tests.support.club_nights import mean_gap, night, repeats
from tests.support.server import Server

ROTATIONS = [(16, 5), (20, 5), (24, 5), (28, 6), (32, 7), (40, 8), (64, 10), (312, 10), (14, 5)]
SWISSES = [(32, 6), (64, 6), (312, 10), (16, 5)]


def timed(kind, players, rounds, seed):
    """The night, and the most CPU that one of its rounds took."""
    played, slowest, began = [], 0, time.process_time()
    for round_ in night(kind, players, rounds, seed):
        played.append(round_)
        slowest, began = max(slowest, time.process_time() - began), time.process_time()
    return played, slowest


def seats(kind, players, rounds, seeds):
    nights = [timed(kind, players, rounds, seed) for seed in range(seeds)]
    most = max(repeats([round_ for round_, _ in played]) for played, _ in nights)
    line = f"{kind:8} {players:3} x {rounds:2}  {seeds:3} seeds  most repeats {most:2}"
    line += f"  slowest round {max(cpu for _, cpu in nights):.2f} s"
    if kind == "swiss":
        chance = fmean(mean_gap(list(night("random", players, rounds, n))) for n in range(50))
        gaps = [mean_gap(played) / chance for played, _ in nights]
        line += f"  gap over random seating's: mean {fmean(gaps):.2f}, worst {max(gaps):.2f}"
    print(line, flush=True)


def on_a_server(folder):
    """How long a round's last card waits for its reply, and how long that holds up others."""
    server = Server(folder)
    try:
        api = server.director
        event = api.event(312, format={"kind": "swiss", "rounds": 3})
        *others, last = api.games(event)
        for game in others:
            api.finish(game)
        ending, waits = threading.Thread(target=api.finish, args=[last]), []
        began = time.perf_counter()
        ending.start()
        while ending.is_alive():
            asked = time.perf_counter()
            api.get("/time-zone")
            waits.append(time.perf_counter() - asked)
            time.sleep(0.01)
        took = time.perf_counter() - began
        print(f"On a server, a Swiss of 312: {len(api.games(event, 'ready'))} tables {took:.2f} s")
        print(f"after the last card. {len(waits)} other requests were answered meanwhile,")
        print(f"the slowest in {max(waits):.2f} s, which is {max(waits) / took:.0%} of that.")
    finally:
        server.stop()


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else 20
    for players, rounds in ROTATIONS:
        seats("rotation", players, rounds, seeds)
    for players, rounds in SWISSES:
        seats("swiss", players, rounds, max(1, seeds * 32 // max(32, players * players // 40)))
    with tempfile.TemporaryDirectory() as folder:
        on_a_server(Path(folder) / "data")
