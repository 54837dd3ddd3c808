"""Opening the data folder, and taking turns on its one connection."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from venue_app.errors import NotStored
from venue_app.store import files, health, migrate, progress, snapshot_folder, snapshots
from venue_app.store.clock import Clock
from venue_app.store.files import FILE_NAME as FILE_NAME
from venue_app.store.folder import (
    damaged,
    explained,
    make_private,
    missing_changes,
    prepare,
    successor,
)
from venue_app.store.health import Health
from venue_app.store.read_cache import ReadCache
from venue_app.store.snapshots import Moment
from venue_app.store.transaction import Transaction
from venue_app.subjects import Subject

PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",  # What is erased is overwritten.
)
TROUBLES = {
    sqlite3.SQLITE_FULL: health.FULL,
    sqlite3.SQLITE_IOERR: health.FAILING,
    sqlite3.SQLITE_BUSY: health.LOCKED,
}
LOCK_AWAITED = 3  # Seconds: longer than any `venue` command writes, and shorter than a page waits.
LOCK_TRIED_EVERY = 0.02


class Store:
    def __init__(
        self,
        folder: Path,
        clock: Clock | None = None,
        lock: AbstractContextManager[Any] | None = None,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        self.folder = folder
        self.clock = clock or Clock()
        self.now = self.clock.now
        self.health = Health(self.clock.steady)
        self.before_commit: Callable[[Transaction], None] = lambda tx: None
        self.after_commit: Callable[[Transaction], None] = lambda tx: None
        # Takes the snapshots that transactions ask for. A server's `BackupService` sets it.
        self.keep: Callable[[Moment], object] | None = None
        self.recent_changes: set[Subject] = set()  # The `BackupService` empties it.
        self._lock = threading.Lock() if lock is None else lock
        self._sleep = sleep
        self._is_server = lock is not None
        self._writes = 0
        self._reached = progress.Progress()
        self._log_has_erased = False
        self._cache = ReadCache()
        self._seen_version = self._cached_version = 0
        prepare(folder)
        with explained(folder):
            if cause := missing_changes(folder):
                raise damaged(folder, cause)
            self._open()
            self.venue = progress.venue_of(self._connection)
            seen = progress.seen_by(self._connection)
            if successor(folder / snapshot_folder.FOLDER, self.venue, seen):
                self.health.replaced = health.REPLACED

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._lock, self._guarded():
            self._connection.execute("BEGIN")
            if (version := self._data_version()) != self._cached_version:
                self._cached_version = version  # Another process has written.
                self._cache.clear()
            yield Transaction(self._connection, self.now(), self.health, self._cache)
            self._connection.commit()

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """All or nothing. It is on disk when the block ends, as is any snapshot it asks for."""
        with self._turn_to_write():
            changes = self._connection.total_changes
            tx = Transaction(self._connection, self.now(), self.health, None)
            yield tx
            self.before_commit(tx)
            before = self.hold(tx.snapshot_before)  # Others can't see the changes yet.
            changed = self._connection.total_changes != changes
            reached = progress.count_change(self._connection) if changed else None
            self._connection.commit()
            self._log_has_erased |= tx.erases
            self._cache.note(tx.changes | tx.batched_changes, tx.offers)
            after = self.hold(tx.snapshot_after)
            if reached:
                self._reached = reached
                self._writes += 1
                self.health.written_since = True
                self.recent_changes |= tx.changes if self.keep else set()
        self.after_commit(tx)
        if reached:  # Later writes may have got in while the watchers were told.
            progress.note(self.folder, self.venue, self._reached)
        for moment in (before, after):
            if moment and self.keep:
                self.keep(moment)

    def hold(self, reason: str | None) -> Moment | None:
        """What is committed now, for `keep`. A failure raises the alarm, and stops no play."""
        if not (reason and self.keep) or self._alone:
            return None
        try:
            return snapshots.hold(self.folder, self.now(), reason)
        except NotStored as failure:
            self.health.snapshot_failed(failure)
            return None

    def clear_log(self) -> None:
        """Empty the write-ahead log after an erasure. While a reader needs it, call again later."""
        if self._log_has_erased:
            with self._lock, suppress(sqlite3.Error):
                busy = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
                self._log_has_erased = bool(busy)

    def revision(self) -> object:
        """Equal for as long as nothing is written, by this process or any other."""
        with self._lock:
            return self._writes, self._data_version()

    def changed_elsewhere(self) -> bool:
        """Whether another process, such as a `venue` command, has written since the last call."""
        with self._lock:
            seen, self._seen_version = self._seen_version, self._data_version()
            return seen != self._seen_version

    def close(self) -> None:
        self._connection.close()

    def _open(self) -> None:
        """On a full disk, SQLite can't make the file that connections share, but can read alone."""
        try:
            self._connection, self._alone = _connect(self.folder, self.now()), False
        except sqlite3.Error as error:
            if TROUBLES.get(files.sqlite_code(error)) not in (health.FULL, health.FAILING):
                raise
            self._connection, self._alone = _connect(self.folder, self.now(), alone=True), True
            self.health.refused(health.FULL)
        if not self._is_server:
            # Before 3.51.3, SQLite can lose a commit when two connections checkpoint in turn.
            # A command that has the folder to itself still does so, as it closes.
            self._connection.execute("PRAGMA wal_autocheckpoint = 0")
        self._cache.clear()
        self._seen_version = self._cached_version = self._data_version()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """While another process writes, this waits without the connection, so that reads go on."""
        for tries_left in reversed(range(round(LOCK_AWAITED / LOCK_TRIED_EVERY))):
            with self._lock, self._guarded():
                if self._begin_write(last_try=not tries_left):
                    yield
                    return
            self._sleep(LOCK_TRIED_EVERY)

    def _begin_write(self, last_try: bool) -> bool:
        if self.health.replaced:
            raise self.health.replaced.refusal()
        if self._alone:
            self._connection.close()
            self._open()
        if self._alone:
            raise health.FULL.refusal()
        try:
            self._connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if last_try or files.sqlite_code(error) != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Take back what fails. Trouble with the disk or the database raises its alarm."""
        try:
            yield
        except BaseException as error:
            self._connection.rollback()
            if files.is_damage(error):
                self.health.damage = health.DAMAGED
                raise health.DAMAGED.refusal() from None
            if trouble := TROUBLES.get(files.sqlite_code(error)):
                self.health.refused(trouble)
                raise trouble.refusal() from None
            raise

    def _data_version(self) -> int:
        return int(self._connection.execute("PRAGMA data_version").fetchone()[0])


def _connect(folder: Path, now: float, alone: bool = False) -> sqlite3.Connection:
    make_private(folder)
    connection = sqlite3.connect(
        folder / FILE_NAME,
        timeout=10,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=1_000,  # With the usual 128, the room's reads push out an entry's.
    )
    try:
        for pragma in (f"locking_mode = {'EXCLUSIVE' if alone else 'NORMAL'}", *PRAGMAS):
            connection.execute(f"PRAGMA {pragma}")
        if migrate.applied(connection) and migrate.pending(connection):
            if alone:
                raise OSError("the disk is too full for the upgrade")
            snapshots.take(snapshots.hold(folder, now, "before-upgrade"))
        if migrate.pending(connection):  # Otherwise a command takes no write lock from the server.
            migrate.migrate(connection)
        connection.execute("PRAGMA busy_timeout = 1")  # SQLite's own wait would stop the server.
    except BaseException:
        connection.close()
        raise
    connection.row_factory = sqlite3.Row
    return connection
