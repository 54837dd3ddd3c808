"""Names for all that a write can change.

A write says what it changed, as in `tx.changed(subjects.game(game_id))`. Topics and cached reads
that depend on those subjects are then worked out again, and commit hooks look at them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NewType

Subject = NewType("Subject", str)


@dataclass(frozen=True)
class Kind:
    """Subjects of which there is one for each game, event or member. Call it with the id."""

    name: str

    def __call__(self, *id_parts: object) -> Subject:
        return Subject(":".join(map(str, (self.name, *id_parts))))

    def ids_in(self, changes: Iterable[Subject]) -> list[str]:
        parts = (subject.partition(":") for subject in changes)
        return [id_ for name, _, id_ in parts if name == self.name]


def of(id_: str, *kinds: Kind) -> list[Subject]:
    return [kind(id_) for kind in kinds]


EVERYTHING = Subject("everything")  # A rare change, such as a new name, that anything may show.
SECOND = Subject("second")  # Changes by itself every second.
MINUTE = Subject("minute")  # And this, as each minute begins.

# The venue.
ADDRESS = Subject("address")
CLOCK = Subject("clock")  # The laptop's clock was set.
EVENTS = Subject("events")  # The list of them.
KIOSKS = Subject("kiosks")
LOG = Subject("log")
NOTICES = Subject("notices")  # Announcements.
READINESS = Subject("readiness")
RECOVERY = Subject("recovery")  # The last restore, and pads' copies.
STAFF = Subject("staff")  # With their devices.
TABLES = Subject("tables")
TABLE_NAMES = Subject("table-names")
WIFI = Subject("wifi")
ZONE = Subject("zone")

# One table, by number.
table = Kind("table")  # Its use, its reservation or its game. That game's plays are batched.

# One game.
game = Kind("game")  # Any change, each play included.
status = Kind("status")  # Its state, table or seats.

# One event.
setup = Kind("setup")  # Its settings, draw or hold.
roster = Kind("roster")  # Any player's details.
entrants = Kind("entrants")  # The same, but not their check-ins; and who has a seat in the draw.
games = Kind("games")  # Any game's state, table or seats.
places = Kind("places")  # The same, but batched.
round_ = Kind("round")  # The same, in the round whose number follows the id.
scores = Kind("scores")  # Any score or clock.
show = Kind("show")  # Its accent, pictures or code of conduct.
prizes = Kind("prizes")
officials = Kind("officials")  # Their tables, or the games that they are scoring.
last_calls = Kind("last-calls")
player = Kind("player")  # One player's details or seat.
INCIDENTS = Subject("incidents")  # With the penalty schedules.

# The league.
member = Kind("member")  # Anything on one member's account.
pass_ = Kind("pass")
ALL_ACCESS = Subject("all-access")  # Any request, payment or price.
JACKPOT = Subject("jackpot")
MEMBERS = Subject("members")  # The list of them.
PASSES = Subject("passes")
PRICES = Subject("prices")
SEASON = Subject("season")  # Its name and dates.
SESSIONS = Subject("sessions")  # A member was signed out.
WEEKS = Subject("weeks")

# The lobby.
seating = Kind("seating")  # One lobby table's seats, status or verdict.
seat = Kind("seat")  # Where one member sits, and their results.
room = Kind("room")  # Any table in one room, by tier, rules and number.
chat = Kind("chat")  # One game's messages.
chatter = Kind("chatter")  # One member's mutes, reports, warnings and stops.
DISPLACED = Subject("displaced")  # The tournament took a side game's table.
LOBBY = Subject("lobby")  # Any table at all.
RATINGS = Subject("ratings")
REPORTS = Subject("reports")
STAKES = Subject("stakes")  # The prizes on offer or owed.
VOICE = Subject("voice")  # Where it is turned off.

# One game on screen.
dealt = Kind("dealt")  # The dealer must look at it before the write ends.
play = Kind("play")  # Its table as anyone sees it.
hand = Kind("hand")  # Everyone's tiles or, with a seat after the id, one player's.
