"""The fields that scripts can count on in a reply. Replies may have more.

These only describe: they go into the OpenAPI document, and a test holds the replies to them.
"""

from typing import Literal

from venue_app.web.bodies import Shape


class Cause(Shape):
    message: str


class Failure(Shape):
    error: Cause


class Event(Shape):
    id: str
    name: str
    kind: Literal["open", "weekly", "ndt"]
    tables: int
    time_zone: str
    seed: str | None
    scoring: Literal["officials", "players"]
    phase: Literal["check-in", "seating", "play", "final", "champion"]


class Player(Shape):
    id: str
    name: str
    number: int
    code: str
    checked_in: bool


class ListedPlayer(Player):
    pin: str | None


class Players(Shape):
    players: list[ListedPlayer]


class Seat(Shape):
    player: str
    name: str
    number: int | None  # A member at a lobby table has none.


class Award(Shape):
    seat: int
    points: int


class Hand(Shape):
    leader: int
    counts: list[int]
    end: Literal["domino", "lock"] | None
    award: Award | None


class Game(Shape):
    id: str
    round: int
    table: int | None
    version: int
    state: Literal["waiting", "ready", "playing", "tied", "over"]
    seats: list[Seat | None]
    hands: list[Hand]
    cards: list[int]
    houses: list[Literal["grey", "yellow"]]
    advancing: list[int]


class ListedGame(Game):
    expected_at: int | None


class Games(Shape):
    games: list[ListedGame]


class Standing(Seat):
    number: int
    place: int
    elite_six: bool
    points: float | None = None  # In a rotation or a Swiss.


class Standings(Shape):
    standings: list[Standing]
