"""What one device may take of the server's time, memory and connections.

A device is a member of staff's sign-in, a member's account, or else an address. A whole room may be
behind one address, so each limit falls first on whatever at that address is using it up.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from venue_app.errors import TooFast
from venue_app.locale import for_players
from venue_app.web.rate_limits import Allowance, Rate

if TYPE_CHECKING:
    from venue_app.league.members import Member
    from venue_app.venue.staff import Staff

KIB, MIB = 1024, 1024 * 1024

# Time.
SHARE_OF_TIME = 0.2
SECONDS_AHEAD = 0.5  # For each kind of work, before the share applies.
LONGEST_WAIT = 5
STAFF_REQUESTS = Rate(1_000, burst=10_000)  # They neither wait nor are timed.
# A socket's first watches may go further ahead, and a quick one is free: a room may reconnect.
FIRST_WATCHES = Rate(1, burst=20)
FIRST_WATCHES_AHEAD, QUICK_WATCH = 1.5, 0.002
NOTES = Rate(5, burst=200)  # From one phone to another, to connect their voices.

# Memory.
LARGEST_REQUEST = MIB
LARGEST_FROM_STRANGER = LARGEST_SOCKET_MESSAGE = 16 * KIB
MOST_ARRIVING = 8 * MIB  # Bodies that are still being read.
MOST_UNREAD = 4 * MIB  # Messages that wait to be sent.
UNREAD_UNCOUNTED = 64 * KIB  # For each socket.
MOST_TOPICS = 200  # These two are for each socket.
MOST_NOTED_TOPICS = 4

# Connections.
MOST_CONNECTIONS = 10_000
MOST_FROM_ADDRESS = 2_000
MOST_IDLE = 1_500
POLLING_SESSIONS = Rate(20, burst=2_000)  # Each holds memory with no connection open.

TOO_MUCH = for_players(
    "This device is asking too much of the server. Wait a second, then try again."
)


class Budget:
    """One device's."""

    def __init__(self, name: str, now: Callable[[], float], signed_in: bool, staff: bool) -> None:
        self.name, self.signed_in, self.staff = name, signed_in, staff
        self.connections = 0
        self.idle: dict[Connection, None] = {}  # Those that wait for a request, longest first.
        self.last_took: dict[str, float] = {}  # Seconds, by kind of work.
        self._now = now
        self._owed: dict[str, float] = {}  # The same.
        self._settled_at = now()
        self._arriving = 0

    def owes(self, kind: str) -> float:
        return self._owed.get(kind, 0.0) if self.settle() else 0.0

    def is_out_of_time(self, kind: str, ahead: float = SECONDS_AHEAD) -> bool:
        """A kind of work is a route, or a kind of topic."""
        return self._owed.get(kind, 0) > ahead and self.owes(kind) > ahead

    def charge(self, kind: str, seconds: float) -> None:
        if seconds > 0 and not self.staff:
            self._owed[kind], self.last_took[kind] = self.owes(kind) + seconds, seconds

    def settle(self) -> bool:
        """Share out the time earned since the last call. Returns whether any is still owed."""
        now = self._now()
        earned, self._settled_at = (now - self._settled_at) * SHARE_OF_TIME, now
        least_first = sorted(self._owed, key=self._owed.__getitem__)
        for place, kind in enumerate(least_first):
            paid = min(self._owed[kind], earned / (len(least_first) - place))
            earned -= paid
            self._owed[kind] -= paid
            if not self._owed[kind]:
                del self._owed[kind]
        return bool(self._owed)

    @contextmanager
    def receiving(self, size: int) -> Iterator[None]:
        """Hold room for a body while it is read. A small one always fits, and so does one file."""
        if size > LARGEST_FROM_STRANGER and self._arriving >= MOST_ARRIVING:
            raise TooFast("This device is sending too much at once. Wait, then try again.")
        self._arriving += size
        try:
            yield
        finally:
            self._arriving -= size


class Connection:
    """What budgets need of a connection. The listener has its own kind. This never waits."""

    budget: Budget | None = None
    goes_first = False  # Without waiting for turns.
    shown: object = None  # The sign-in by which it came to its budget.
    known_until = 0.0

    def belong_to(self, budget: Budget | None) -> None:
        if self.budget:
            self.budget.connections -= 1
            self.budget.idle.pop(self, None)
        self.budget = budget
        if budget:
            budget.connections += 1

    def take_turn(self, after: float = 0, expected: float = 0) -> None:
        """Wait for `after` seconds, then for a turn at work that should take `expected`."""

    def send_at_once(self, data: bytes) -> bool:
        """Send it without waiting. False, with nothing sent, while earlier data is on its way."""
        return False

    def drop(self) -> None:
        """Close it, from outside."""


# The connection that is being served.
CONNECTION: ContextVar[Connection] = ContextVar("connection")


def serving(budget: Budget, goes_first: bool = False) -> Connection:
    """The connection that is being served, from now on at the cost of `budget`."""
    connection = CONNECTION.get(None)
    if connection is None:
        return Connection()
    if connection.budget is not budget:
        connection.belong_to(budget)
    connection.goes_first = goes_first
    connection.take_turn()
    return connection


class Budgets:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.staff_requests = Allowance(STAFF_REQUESTS, now)
        self.polling_sessions = Allowance(POLLING_SESSIONS, now)
        self._all: WeakValueDictionary[str, Budget] = WeakValueDictionary()
        self._recent: set[Budget] = set()  # Kept until paid up, or hanging up would clear a debt.
        self._directors_at: set[str] = set()
        self._connections = 0

    def of(
        self,
        address: str,
        staff: "Staff | None" = None,
        member: "Member | None" = None,
        writing: bool = False,
    ) -> Budget:
        """A player has one budget for all their phones. It is staff's only to write at a table."""
        if staff and staff.role == "director":
            self._directors_at.add(address)
        name = f"staff {staff.device_id}" if staff else f"member {member.id}" if member else address
        first = bool(staff)
        if staff and staff.is_player:
            first = writing and staff.game_id is not None
            name = f"{'scorer' if first else 'player'} {staff.id}"
        if (budget := self._all.get(name)) is None:
            budget = self._all[name] = Budget(name, self._now, bool(staff or member), first)
        self._recent.add(budget)
        return budget

    def tick(self) -> None:
        self._recent = {budget for budget in self._recent if budget.settle()}

    def admit(self, connection: Connection, address: str) -> bool:
        """Whether there is room for it. An idle one gives up its place, if that makes room."""
        budget = self.of(address)
        # A rehearsal brings a whole room from the director's address.
        crowded = budget.connections >= MOST_FROM_ADDRESS and address not in self._directors_at
        crowder = budget if crowded or len(budget.idle) >= MOST_IDLE else None
        if not crowder and self._connections >= MOST_CONNECTIONS:
            crowder = max(self._all.values(), key=lambda each: len(each.idle))
        if crowder:
            if not crowder.idle:
                return False
            longest_idle = next(iter(crowder.idle))
            self.release(longest_idle)
            longest_idle.drop()
        connection.belong_to(budget)
        self._connections += 1
        return True

    def release(self, connection: Connection) -> None:
        if connection.budget:
            connection.belong_to(None)
            self._connections -= 1
