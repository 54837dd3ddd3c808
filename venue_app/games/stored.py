"""A game's row and its seats, loaded and saved whole."""

import json
import sqlite3
from dataclasses import dataclass, field
from functools import lru_cache

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.games import table_numbers
from venue_app.games.clock import Clock
from venue_app.rules import Settings
from venue_app.store import Json, Transaction, from_row


@dataclass(frozen=True)
class Seat:
    player_id: str | None = None
    pending: bool = False
    vacant: bool = False
    seated_at: float | None = None
    source_game: str | None = None
    source_place: int | None = None
    stands_in_for: str | None = None

    @property
    def occupant(self) -> str | None:
        return None if self.vacant else self.player_id


@dataclass(frozen=True)
class StoredGame:
    id: str
    settings: Settings
    advance: int
    places: tuple[int, ...]
    seats: tuple[Seat, ...]
    take: int = 0
    version: int = 0
    summary: Json = field(default_factory=dict)
    has_play: bool = False
    table_number: int | None = None
    at_table: bool = False
    called_at: float | None = None
    clock: Clock = field(default_factory=Clock)
    played_at: float | None = None
    ended_at: float | None = None
    pad: str | None = None
    pad_staff: str | None = None
    dealt: bool = False  # Played on screen, with tiles that the server deals.
    table_name: str | None = None
    table_zone: str | None = None

    @property
    def in_pairs(self) -> bool:
        return self.settings.in_pairs

    @property
    def side_count(self) -> int:
        return 2 if self.in_pairs else len(self.seats)

    @property
    def sides_going_on(self) -> int:
        """`advance` counts seats."""
        return self.advance // 2 if self.in_pairs else self.advance

    @property
    def side_places(self) -> list[int | None]:
        """Each seat's place, counting a pair as one."""
        places: list[int | None] = self.summary["places"]
        return [place and min(place, 2) for place in places] if self.in_pairs else places

    @property
    def lineup(self) -> list[str | None]:
        return [seat.occupant for seat in self.seats]

    @property
    def in_play(self) -> list[str]:
        """Its players, less those who are out."""
        seated = enumerate(self.lineup, 1)
        return [player for seat, player in seated if player and seat not in self.summary["out"]]

    @property
    def pending(self) -> bool:
        """Whether a seat still waits for another game's result."""
        return any(seat.pending for seat in self.seats)

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    @property
    def paused(self) -> bool:
        return self.clock.paused_left is not None and not self.over

    @property
    def state(self) -> str:
        if self.over or self.has_play or self.clock.started:
            return str(self.summary["state"])
        return "ready" if self.at_table else "waiting"

    @property
    def walkover(self) -> bool:
        return self.over and not self.has_play

    @property
    def missing(self) -> list[str]:
        """The players who have yet to be marked seated."""
        return [
            seat.occupant
            for number, seat in enumerate(self.seats, 1)
            if seat.occupant and seat.seated_at is None and number not in self.summary["out"]
        ]

    @property
    def begun(self) -> bool:
        """Whether changing who plays would now undo something that happened at the table."""
        return self.has_play or self.clock.started or (self.at_table and not self.missing)

    @property
    def table(self) -> int | None:
        """Where it is being played, or was."""
        shown = self.at_table or (self.over and self.has_play)
        return table_numbers.label(self.table_number) if shown else None

    @property
    def table_label(self) -> str | None:
        """What people call that table."""
        return self.table_name or str(self.table) if self.table else None

    def is_out(self, player_id: str) -> bool:
        return self.seat_of(player_id) in self.summary["out"]

    def seat_of(self, player_id: str) -> int | None:
        holders = [seat.player_id for seat in self.seats]
        return holders.index(player_id) + 1 if player_id in holders else None


def get(tx: Transaction, game_id: str) -> StoredGame:
    sql = """SELECT games.*, name AS table_name, zone AS table_zone
             FROM games LEFT JOIN tables ON number = table_number WHERE id = ?"""
    row = tx.one(sql, game_id)
    if row is None:
        raise NotFound("There is no such game. The event may have been drawn again.")
    seats = tx.all("SELECT * FROM seats WHERE game_id = ? ORDER BY number", game_id)
    return _game(row, tuple(from_row(Seat, seat) for seat in seats))


def insert(tx: Transaction, game: StoredGame) -> None:
    tx.insert(
        "games",
        id=game.id,
        settings=json.dumps(game.settings.to_mapping()),
        advance=game.advance,
        places=json.dumps(game.places),
    )
    save(tx, game)


def save(tx: Transaction, game: StoredGame, before: StoredGame | None = None) -> None:
    tx.update(
        "games",
        game.id,
        take=game.take,
        version=game.version,
        summary=json.dumps(game.summary, separators=(",", ":")),
        has_play=game.has_play,
        table_number=game.table_number,
        at_table=game.at_table,
        called_at=game.called_at,
        played_at=game.played_at,
        ended_at=game.ended_at,
        pad=game.pad,
        pad_staff=game.pad_staff,
        **vars(game.clock),
    )
    if before is None or before.seats != game.seats:
        tx.run("DELETE FROM seats WHERE game_id = ?", game.id)
        for number, seat in enumerate(game.seats, 1):
            tx.insert("seats", game_id=game.id, number=number, **vars(seat))
    tx.changed(subjects.game(game.id))
    was, now = (one.table_number if one and one.at_table else None for one in (before, game))
    tx.changed(*(subjects.table(number) for number in {was, now} if number), batched=was == now)
    if game.dealt:
        tx.changed(subjects.dealt(game.id))  # The dealer looks at it again before the write ends.


def mark_dealt(tx: Transaction, game_id: str) -> None:
    """For good: `save` leaves it alone."""
    tx.update("games", game_id, dealt=True)
    tx.changed(subjects.game(game_id))


@lru_cache(maxsize=64)
def read_settings(text: str) -> Settings:
    return Settings.from_mapping(json.loads(text))


def _game(row: sqlite3.Row, seats: tuple[Seat, ...]) -> StoredGame:
    return from_row(
        StoredGame,
        row,
        settings=read_settings(row["settings"]),
        places=tuple(json.loads(row["places"])),
        seats=seats,
        summary=json.loads(row["summary"]),
        clock=from_row(Clock, row),
    )
