"""Counting how often a client does something, such as guessing at a code."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from venue_app.errors import Forbidden, NotFound, TooFast

WINDOW = 60  # Seconds for which a wrong guess counts.


@dataclass(frozen=True)
class Rate:
    a_second: float
    burst: int


class Allowance:
    """Lets each client run ahead of a steady rate by one burst, and no further."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._spent: dict[str, tuple[float, float]] = {}

    def take(self, client: str) -> bool:
        now = self._now()
        spent, at = self._spent.get(client, (0.0, now))
        spent = max(0.0, spent - max(0.0, now - at) * self._rate.a_second)
        allowed = spent + 1 <= self._rate.burst
        self._spent[client] = (spent + allowed, now)
        return allowed

    def forget(self, client: str) -> None:
        self._spent.pop(client, None)


class Throttle:
    """Counts wrong guesses at a code, a PIN or a password."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._misses: dict[str, deque[float]] = {}

    @contextmanager
    def guess(self, guesser: str, a_minute: int) -> Iterator[None]:
        """Refuse `guesser` for a while once this block has failed them `a_minute` times."""
        now = self._now()
        misses = self._misses.get(guesser, deque())
        if len(misses) == a_minute and (wait := misses[0] + WINDOW - now) > 0:
            raise TooFast(f"Too many wrong tries. Wait {ceil(wait)} seconds, then try again.")
        try:
            yield
        except (NotFound, Forbidden):
            self.miss(guesser, a_minute)
            raise

    def miss(self, guesser: str, most_counted: int) -> None:
        self._misses.setdefault(guesser, deque(maxlen=most_counted)).append(self._now())

    def misses(self, guesser: str) -> int:
        """In the last minute."""
        return sum(at + WINDOW > self._now() for at in self._misses.get(guesser, ()))
