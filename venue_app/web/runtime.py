"""What the command line hands the app, so that nothing below it knows eventlet."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from flask import current_app, request

from venue_app.jobs import JobRunner
from venue_app.store import Json, Store
from venue_app.web.budgets import Budgets
from venue_app.web.connection import Https
from venue_app.web.password_queue import PasswordQueue
from venue_app.web.rate_limits import Throttle

if TYPE_CHECKING:
    from venue_app.web.live import Hub

# The pages whose address ends with a code that is worth a sign-in or a seat.
CODE_PAGES = ("/join", "/account/password", "/pass")
WITH_CODE = re.compile(rf"({'|'.join(CODE_PAGES)})/([^/?#]+)(\?[^#]*)?")

# Runs a generator to its end in the background, and lets requests in between its steps.
InSteps = Callable[[Iterator[None]], None]


def all_at_once(steps: Iterator[None]) -> None:
    for _ in steps:
        pass


# What the process does once its server has stopped.
Then = Literal["quit", "start", "restore", "standby"]


class Laptop(Protocol):
    """See server/laptop.py. Call none of these inside a transaction."""

    def describe(self) -> Json: ...
    def choose_address(self, adapter: str | None, address: str | None) -> None: ...
    def choose_stick(self, typed: str | None) -> None: ...
    def stop(self, then: Then) -> None: ...
    def leave(self) -> None: ...
    def admits(self, key: str) -> bool: ...
    def spend(self, key: str) -> None: ...


@dataclass(frozen=True)
class Runtime:
    store: Store
    async_mode: str = "threading"
    # The address that phones can reach, if the server knows of one.
    public_url: Callable[[], str | None] = lambda: None
    # Runs slow work without stalling everybody else. Never call it inside a transaction.
    offload: Callable[[Callable[[], Any]], Any] = lambda work: work()
    https: Callable[[], Https] = Https
    in_steps: InSteps = all_at_once
    # Makes a lock whose waiters let other requests in.
    lock: Callable[[], AbstractContextManager[Any]] = threading.Lock
    laptop: Laptop | None = None
    cpu_time: Callable[[], float] = lambda: 0  # Seconds worked so far, for budgets.
    longest_gap: float = 5  # Seconds. A server that misses its ticks for longer has been asleep.


@dataclass(frozen=True)
class Venue:
    """One running app's shared parts."""

    runtime: Runtime
    store: Store
    cookie: str
    hub: "Hub"
    guesses: Throttle
    password_queue: PasswordQueue
    budgets: Budgets
    jobs: JobRunner


def venue() -> Venue:
    running: Venue = current_app.extensions["venue"]
    return running


def https() -> Https:
    return venue().runtime.https()


def guessing(what: str, wrong_a_minute: int = 10) -> AbstractContextManager[None]:
    """Count a code that the block fails to find against this request's address."""
    return venue().guesses.guess(f"{what} {request.remote_addr}", wrong_a_minute)


def public_url() -> str:
    """The address that phones can reach."""
    return venue().runtime.public_url() or https().plain_origin(request)


def url_with_code(path: str) -> str:
    """The address to put in a QR code, for a path that may end with a secret code."""
    return public_url() + code_as_fragment(path)


def code_as_fragment(path: str) -> str:
    """Make /join/CODE into /join#CODE, since a browser never sends what follows a #."""
    found = WITH_CODE.fullmatch(path)
    return f"{found[1]}{found[3] or ''}#{found[2]}" if found else path
