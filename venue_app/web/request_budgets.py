"""Holding each request to the budget of the device that sent it."""

from flask import Flask, g, request

from venue_app.errors import TooFast
from venue_app.web import access
from venue_app.web.budgets import (
    CONNECTION,
    LONGEST_WAIT,
    TOO_MUCH,
    Budget,
    Budgets,
    Connection,
    serving,
)
from venue_app.web.runtime import Runtime

LOOKS_A_SECOND = 4
STAFF_REMEMBERED = 30  # Seconds.


def install(app: Flask, runtime: Runtime, budgets: Budgets) -> None:
    def identify() -> Budget:
        """Staff are remembered briefly, to save each entry a look-up. It admits them to nothing."""
        shown = [request.environ.get(name) for name in access.SIGN_IN_HEADERS]
        if not any(shown):
            return budgets.of(request.remote_addr or "")
        connection, now = CONNECTION.get(Connection()), runtime.store.clock.steady()
        known, writing = connection.budget, request.method == "POST"
        remembered = connection.shown == shown and now < connection.known_until
        if known and known.staff and remembered and writing:  # A player goes first only to write.
            return known
        with runtime.store.read() as tx:
            staff = access.visitor(tx)
            member = None if staff else access.visiting_member(tx)
        connection.shown, connection.known_until = shown, now + STAFF_REMEMBERED
        return budgets.of(request.remote_addr or "", staff, member, writing)

    @app.before_request
    def wait_for_time() -> None:
        budget = g.budget = identify()
        connection = serving(budget, goes_first=budget.staff)
        if budget.staff:
            if not budgets.staff_requests.take(budget.name):
                raise TooFast(TOO_MUCH)
        # A write may wait for a password's hash, so it can't be timed. Assets come from memory.
        elif request.method != "POST" and request.blueprint != "assets":
            kind = request.endpoint or ""
            expected = budget.last_took.get(kind, 0)
            connection.take_turn(expected=expected)
            for _ in range(LONGEST_WAIT * LOOKS_A_SECOND):
                if not budget.is_out_of_time(kind):
                    g.timed = kind, runtime.cpu_time()
                    return
                connection.take_turn(1 / LOOKS_A_SECOND, expected)
            raise TooFast(TOO_MUCH)

    @app.teardown_request
    def charge(error: BaseException | None) -> None:
        if timed := g.pop("timed", None):
            kind, began = timed
            budget_of_request().charge(kind, runtime.cpu_time() - began)


def budget_of_request() -> Budget:
    budget: Budget = g.budget
    return budget
