"""Sharing out the main thread among all the work that can wait for an entry."""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import eventlet
from eventlet import hubs

from venue_app.web.fair_queue import FairQueue

# On Windows the hub looks at every socket each time round, so it is worth going round less often.
SHORTEST_TURN = 0.0015 if sys.platform == "win32" else 0.0003
LEAST_SHARE = 1 / 16  # Of the time, for those who take turns.
# Updates to open pages, and those who may be signing in, come before spectators' requests.
SHARES: dict[object, int] = {"background": 3, "secure": 3}
LIGHT_WORK, REST = 0.002, 1


@dataclass
class Effort:
    """The time that one connection or job has had in turns, since it last had a rest."""

    seconds: float = 0
    until: float = 0

    def add(self, since: float) -> None:
        now = time.perf_counter()
        self.seconds += now - max(since, self.until)
        self.until = now

    def expect(self, seconds: float) -> None:
        self.seconds, self.until = max(self.seconds, seconds), time.perf_counter()

    def grade(self) -> int:
        """0 for light work, and one more each time that it doubles."""
        if time.perf_counter() - self.until > REST:
            self.seconds = 0
        return int(self.seconds / LIGHT_WORK).bit_length()


class _Turns:
    """Work that can wait. A little is done each time round the hub, so an entry is never far back.

    Lanes share the time, and so do the lines within a lane. A device has a line for each
    grade of effort, so that a light connection doesn't wait behind busy ones at its address.
    """

    def __init__(self) -> None:
        self._lanes: FairQueue[FairQueue[Any]] = FairQueue(time.perf_counter, SHARES)
        self._lines: dict[str, FairQueue[Any]] = defaultdict(lambda: FairQueue(time.perf_counter))
        self._running: Any = None  # The green thread whose turn it is.
        self._began = self._ends = 0.0
        self._scheduled = False

    def take(self, lane: str, device: object, effort: Effort) -> None:
        """Return when it is this green thread's turn: at once, if it has one with time left."""
        if (thread := eventlet.getcurrent()) is self._running:
            if time.perf_counter() < self._ends:
                return
            effort.add(self._began)
        self._lines[lane].put((device, effort.grade()), (thread, effort))
        self._lanes.put(lane, self._lines[lane])
        if not self._scheduled:
            self._schedule()
        hubs.get_hub().switch()

    def _schedule(self) -> None:
        self._scheduled = True
        hubs.get_hub().schedule_call_global(0, self._serve, time.perf_counter())

    def _serve(self, since: float) -> None:
        now = time.perf_counter()
        # A turn grows with the wait for it, so that a rush can't starve it.
        self._ends = now + max(SHORTEST_TURN, (now - since) * LEAST_SHARE)
        try:
            while self._lanes:
                self._lanes.serve(lambda lines: lines.serve(self._resume))
                if time.perf_counter() > self._ends:
                    break
        finally:
            self._running, self._scheduled = None, False
            if self._lanes:
                self._schedule()

    def _resume(self, waiter: tuple[Any, Effort]) -> None:
        (self._running, effort), self._began = waiter, time.perf_counter()
        self._running.switch()  # It comes back when that thread next waits for anything.
        effort.add(self._began)


take = _Turns().take


def in_steps(steps: Iterator[None]) -> None:
    def run() -> None:
        effort = Effort()
        take("background", steps, effort)
        for _ in steps:
            take("background", steps, effort)

    eventlet.spawn(run)
