"""Lobby tables: games, as they stand in a room of the lobby."""

from dataclasses import dataclass
from itertools import chain, count
from typing import Literal

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.games import stored
from venue_app.games.stored import StoredGame
from venue_app.store import Transaction, from_row

Tier = Literal["social", "rated", "prize"]
Rules = Literal["dcs", "fives-up", "block"]
Status = Literal["open", "playing", "finished", "closed"]
Verdict = Literal["unconfirmed", "counted", "struck"]
Cause = Literal["empty", "unfilled", "deserted", "idle", "staff", "called"]

ROOM_SIZE = 100
GAME_NAMES = {"dcs": "DCS cut-throat", "fives-up": "Fives Up", "block": "Block"}


@dataclass(frozen=True)
class LobbyTable:
    game: StoredGame
    id: str  # Also its game's.
    tier: Tier
    rules: Rules
    room: int
    number: int
    on_screen: bool
    status: Status
    opened_at: float
    stirred_at: float
    stopped_at: float | None
    closed_for: Cause | None
    verdict: Verdict | None
    prize: int
    rematch: str | None

    @property
    def active(self) -> bool:
        return self.stopped_at is None

    @property
    def members(self) -> list[str]:
        """Everyone who has a seat, or had one when they left the game."""
        return [member_id for member_id in self.game.lineup if member_id]

    def __str__(self) -> str:
        kind = f"{self.tier.title()} {GAME_NAMES[self.rules]}"
        if self.game.table_number:
            return f"the {kind} side game at table {self.game.table_name or self.game.table_number}"
        return f"{kind}, room {self.room}, table {self.number}"


def get(tx: Transaction, game_id: str) -> LobbyTable:
    if table := find(tx, game_id):
        return table
    raise NotFound("There is no such table. Pick one in the lobby.")


def find(tx: Transaction, game_id: str) -> LobbyTable | None:
    """None for an event's game."""
    row = tx.one("SELECT * FROM lobby_tables WHERE id = ?", game_id)
    return from_row(LobbyTable, row, game=stored.get(tx, game_id)) if row else None


def of_member(tx: Transaction, member_id: str) -> LobbyTable | None:
    """Where they are sitting now."""
    table_id = tx.value("SELECT table_id FROM lobby_seats WHERE member_id = ?", member_id)
    return get(tx, table_id) if table_id else None


def mark(tx: Transaction, table: LobbyTable, **columns: object) -> LobbyTable:
    """Store a change to the table itself."""
    tx.update("lobby_tables", table.id, **columns)
    changed(tx, table)
    return get(tx, table.id)


def changed(tx: Transaction, table: LobbyTable) -> None:
    tx.changed(subjects.game(table.id), subjects.seating(table.id))
    tx.changed(*(subjects.seat(member_id) for member_id in table.members))
    tx.changed(subjects.LOBBY, subjects.room(table.tier, table.rules, table.room), batched=True)
    if table.prize:
        tx.changed(subjects.STAKES, batched=True)
    if not table.on_screen:
        tx.changed(subjects.TABLES, subjects.status(table.id))


def free_place(tx: Transaction, tier: Tier, rules: Rules, wanted: int = 1) -> tuple[int, int]:
    """A room and a number in it: the room that is wanted, or else the first that is not full."""
    sql = """SELECT room, number FROM lobby_tables
             WHERE tier = ? AND rules = ? AND stopped_at IS NULL"""
    taken = {(room, number) for room, number in tx.all(sql, tier, rules)}
    rooms = chain([wanted], count(1))
    places = ((room, number) for room in rooms for number in range(1, ROOM_SIZE + 1))
    return next(place for place in places if place not in taken)
