"""Copying rows from other data into the data that is being restored."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from venue_app.errors import Conflict, NotFound
from venue_app.store import Json, Transaction

# A row brings along the people that it names. An event or a game can't be brought in part.
BROUGHT_ALONG = ("staff", "people", "members", "players")


@dataclass
class Rows:
    source: Transaction
    target: Transaction
    # If not, the two went separate ways after a restore, and either may have the later value.
    source_is_newer: bool
    kept: list[str] = field(default_factory=list)  # These two are sentences for the director.
    not_kept: list[str] = field(default_factory=list)

    def pairs(self, table: str, condition: str = "1") -> Iterator[tuple[Json, Json | None]]:
        """Each row of the source, oldest first, with the target's row of the same id."""
        for row in self.source.all(f"SELECT * FROM {table} WHERE {condition} ORDER BY rowid"):
            yield dict(row), find(self.target, table, row["id"])

    def update(self, table: str, new: Json, old: Json, *columns: str) -> bool:
        """Take these columns from the source. Returns whether any differed."""
        changes = {
            column: new[column]
            for column in columns
            if new[column] != old[column] and (self.source_is_newer or old[column] is None)
        }
        self.target.update(table, old["id"], **self._with_parents(table, changes))
        return bool(changes)

    def replace(self, table: str, row: Json) -> None:
        self.target.update(table, row["id"], **self._with_parents(table, row))

    def add(self, table: str, row: Json) -> None:
        """Raises IntegrityError if it depends on something that can't be brought along."""
        self.target.insert(table, **self._with_parents(table, row))
        if table == "members":  # They may have been a guest, under other details.
            self.replace("people", find(self.source, "people", row["id"]) or {})
        if table == "players":
            sql = "UPDATE events SET last_number = max(last_number, ?) WHERE id = ?"
            self.target.run(sql, row["number"], row["event_id"])

    @contextmanager
    def keeping(self, what: str | None) -> Iterator[None]:
        """All of the block or none of it. The director is told which, if `what` is given."""
        outcome = self.not_kept
        with suppress(sqlite3.IntegrityError, Conflict, NotFound), self.target.trial() as trial:
            yield
            trial.kept, outcome = True, self.kept
        if what:
            outcome.append(what)

    def name(self, person_id: str | None) -> str:
        sql = "SELECT coalesce(screen_name, name) FROM people WHERE id = ?"
        return str(self.source.value(sql, person_id) or "someone who was lost earlier")

    def _with_parents(self, table: str, row: Json) -> Json:
        row = dict(row)
        for key in self.target.all("SELECT * FROM pragma_foreign_key_list(?)", table):
            column, parent = key["from"], key["table"]
            if row.get(column) is None or find(self.target, parent, row[column]):
                continue
            if parent in BROUGHT_ALONG and (found := find(self.source, parent, row[column])):
                with self.keeping(None):
                    self.add(parent, found)
            if key["on_delete"] == "SET NULL" and not find(self.target, parent, row[column]):
                row[column] = None
        return row


def find(tx: Transaction, table: str, row_id: str) -> Json | None:
    row = tx.one(f"SELECT * FROM {table} WHERE id = ?", row_id)
    return dict(row) if row else None
