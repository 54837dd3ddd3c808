"""The venue's tables. They outlast events, and hold one game at a time across all of them.

A practice event has make-believe tables instead, with numbers that no real table can have.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from venue_app import subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.games import table_numbers
from venue_app.store import Transaction, from_row
from venue_app.venue import codes

MOST_TABLES = 5_000
LONGEST_NAME = 12  # It must fit where a number does.
PRACTICE_BLOCK = 10_000
HIGHEST_NUMBER = 10**9
SELECT = """SELECT tables.number, code, in_use, for_final, for_player, fixtures.id AS game_id,
                   nullif(games.id, fixtures.id) AS side_game, name, zone, for_stream
            FROM tables LEFT JOIN games ON games.table_number = tables.number AND games.at_table
            LEFT JOIN fixtures ON fixtures.id = games.id"""


@dataclass(frozen=True)
class Table:
    number: int
    code: str
    in_use: bool
    for_final: bool
    for_player: str | None
    game_id: str | None  # An event's game.
    side_game: str | None
    name: str | None
    zone: str | None
    for_stream: bool

    @property
    def label(self) -> str:
        """What people call it."""
        return self.name or str(table_numbers.label(self.number))

    @property
    def free(self) -> bool:
        return self.takes_a_call and self.side_game is None

    @property
    def takes_a_call(self) -> bool:
        """Whether an event's game can have it now. A side game gives way."""
        return self.in_use and self.game_id is None

    @property
    def real(self) -> bool:
        return self.number <= MOST_TABLES


def provide(tx: Transaction, count: int, first: int = 1) -> None:
    """Make sure that `count` real tables exist, numbered from `first`."""
    numbers = range(first, first + count)
    if numbers[-1] > MOST_TABLES:
        raise Impossible(f"Table numbers end at {MOST_TABLES}. Start lower, or use fewer tables.")
    present = {table.number for table in numbered(tx, numbers)}
    missing = [number for number in numbers if number not in present]
    if taken := set(names(tx).values()).intersection(map(str, missing)):
        raise Conflict(f"Another table is named {min(taken)}. Rename it first, under Tables.")
    _add(tx, missing)


def names(tx: Transaction) -> dict[int, str]:
    """Those of the tables that have one, by number."""
    return dict(map(tuple, tx.all("SELECT number, name FROM tables WHERE name NOT NULL")))


def provide_for_practice(tx: Transaction, count: int) -> int:
    """Add `count` make-believe tables, and return the first one's number, such as 10001."""
    highest: int = tx.value("SELECT max(number) FROM tables") or 0
    start = (highest // PRACTICE_BLOCK + 1) * PRACTICE_BLOCK + 1
    _add(tx, range(start, start + count))
    return start


def get(tx: Transaction, number: int) -> Table:
    if 0 < number <= HIGHEST_NUMBER and (
        row := tx.one(f"{SELECT} WHERE tables.number = ?", number)
    ):
        return from_row(Table, row)
    raise NotFound(f"There is no table {number}. The director can add tables under Setup.")


def with_code(tx: Transaction, code: str) -> Table | None:
    row = tx.one(f"{SELECT} WHERE code = ?", code)
    return from_row(Table, row) if row else None


def numbered(tx: Transaction, numbers: range) -> list[Table]:
    return between(tx, numbers[0], numbers[-1])


def between(tx: Transaction, first: int, last: int) -> list[Table]:
    sql = f"{SELECT} WHERE tables.number BETWEEN ? AND ? ORDER BY tables.number"
    return [from_row(Table, row) for row in tx.all(sql, first, last)]


def open_or_reserved(tx: Transaction, numbers: range) -> list[Table]:
    """Those that matter to a call: all but the ones where an event's game simply sits."""
    sql = f"""{SELECT} WHERE tables.number BETWEEN ? AND ?
              AND (fixtures.id IS NULL OR for_final OR for_player NOT NULL)
              ORDER BY tables.number"""
    return [from_row(Table, row) for row in tx.all(sql, numbers[0], numbers[-1])]


def _add(tx: Transaction, numbers: Iterable[int]) -> None:
    for number in numbers:
        tx.insert("tables", number=number, code=codes.unused(tx, "tables"))
        tx.changed(subjects.TABLES)
