"""One unit of work on the database: its queries, its time, its author and its news."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

from venue_app.store.health import Health
from venue_app.store.read_cache import Offers, ReadCache
from venue_app.subjects import Kind, Subject

Json = dict[str, Any]
Record = TypeVar("Record")


class Transaction:
    """Nothing inside one may yield to another green thread: no sockets, and no sleeping."""

    def __init__(
        self, connection: sqlite3.Connection, now: float, health: Health, cache: ReadCache | None
    ) -> None:
        self._connection = connection
        self.now = now
        self.cache = cache
        self.health = health
        # Set these to a reason, for a snapshot of things just before this, or just after it.
        self.snapshot_before: str | None = None
        self.snapshot_after: str | None = None
        self.erases = False  # If so, the write-ahead log must not keep the old pages.
        self.by: str | None = None  # The staff member who is acting.
        self.changes: set[Subject] = set()
        self.batched_changes: set[Subject] = set()
        self.offers: Offers = {}

    def all(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        return self._connection.execute(sql, parameters).fetchall()

    def one(self, sql: str, *parameters: object) -> sqlite3.Row | None:
        return next(iter(self.all(sql, *parameters)), None)

    def value(self, sql: str, *parameters: object) -> Any:
        row = self.one(sql, *parameters)
        return row[0] if row else None

    def run(self, sql: str, *parameters: object) -> None:
        self._connection.execute(sql, parameters)

    def insert(self, table: str, /, **columns: object) -> None:
        self.run(_insertion(table, columns), *columns.values())

    def insert_all(self, table: str, rows: Sequence[Json]) -> None:
        """Rows that all have the same columns."""
        if rows:
            sql = _insertion(table, rows[0])
            self._connection.executemany(sql, [tuple(row.values()) for row in rows])

    def update(self, table: str, row_id: str, /, **columns: object) -> None:
        if columns:
            settings = ", ".join(f"{name} = ?" for name in columns)
            self.run(f"UPDATE {table} SET {settings} WHERE id = ?", *columns.values(), row_id)

    def changed(self, *subjects: Subject, batched: bool = False) -> None:
        """Tell those who watch these subjects, as soon as this is committed.

        What changes often and has a large audience is `batched`, and told within a second.
        """
        (self.batched_changes if batched else self.changes).update(subjects)
        self.offers.clear()

    def changed_ids(self, *kinds: Kind) -> set[str]:
        """Of the subjects of these kinds that it has changed, batched or not."""
        changes = self.changes | self.batched_changes
        return {id_ for kind in kinds for id_ in kind.ids_in(changes)}

    def offer(
        self, reader: Callable[["Transaction", str], Record], id_: str, result: Record
    ) -> None:
        """Say what a cached reader will find after the commit, unless more is changed first."""
        self.offers[reader, id_] = result

    @contextmanager
    def trial(self) -> Iterator["Trial"]:
        """Do something to see what comes of it. It is taken back unless the trial is kept."""
        trial, news = Trial(), (set(self.changes), set(self.batched_changes))
        self.run("SAVEPOINT trial")
        try:
            yield trial
        finally:
            if self._connection.in_transaction:  # A full disk rolls everything back by itself.
                if not trial.kept:
                    self.run("ROLLBACK TO trial")
                    self.changes, self.batched_changes = news
                    self.offers.clear()
                self.run("RELEASE trial")


def from_row(cls: type[Record], row: sqlite3.Row, **given: object) -> Record:
    """A dataclass from the columns that are named as its fields. SQLite's 0 and 1 become bools."""
    values = dict(zip(row.keys(), row, strict=True), **given)
    return cls(
        *[
            bool(values[name]) if is_bool else values[name]
            for name, is_bool in _fields(cast(type, cls))
        ]
    )


@cache
def _fields(cls: Any) -> list[tuple[str, bool]]:
    return [(field.name, field.type is bool) for field in fields(cls)]


def _insertion(table: str, columns: Json) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


class Trial:
    kept = False
