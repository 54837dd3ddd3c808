"""Which copy of the data to restore, and which others to compare it with."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from venue_app.backups import checking
from venue_app.errors import BadSnapshot, Problem
from venue_app.store import (
    Transaction,
    backup_service,
    copies,
    files,
    restore,
    sealing,
    snapshot_folder,
)
from venue_app.store.copies import Copy
from venue_app.store.health import Health
from venue_app.store.snapshot_folder import Snapshot
from venue_app.venue import days

by_order = attrgetter("order")


def codes_near(given: Path, folder: Path, typed: str | None) -> list[str]:
    """The recovery codes to try. What is given may be in a rescued data folder, which has one."""
    places = (folder, given, given.parent, given.parent.parent)
    return [code for place in places for code in sealing.codes_in(place)] + (
        [typed] if typed else []
    )


def choose(given: Path, folder: Path, codes: Sequence[str], say: Callable[[str], None]) -> Copy:
    """The file itself, or else the newest good data that a folder has. `folder` is the target."""
    if not given.is_dir():
        return _checked(given, codes)
    found = _snapshots(given, folder)
    # A folder that was rescued from a dead laptop, or has been harmed, may hold more than its last
    # snapshot. Restoring a whole database over itself would do nothing.
    own = given / files.FILE_NAME
    rescued = None
    if own.exists() and not (given.resolve() == folder.resolve() and restore.is_whole(folder)):
        try:
            rescued = _checked(own, codes)
        except BadSnapshot as bad:
            say(bad.message)
    for snapshot in found:
        if rescued and (rescued.venue != snapshot.venue or rescued.order >= snapshot.order):
            break
        try:
            return _checked(snapshot.path, codes)
        except BadSnapshot as bad:
            say(f"{bad.message} Trying the one before it.")
    if rescued is None:
        raise BadSnapshot(
            f"There is no good snapshot in {given}. Look for files named big-six-….db."
        )
    return rescued


def others(chosen: Copy, folder: Path, codes: Sequence[str]) -> Iterator[Copy]:
    """What may have gone further: the data folder's database, and the newest snapshots in reach."""
    with suppress(BadSnapshot):
        yield copies.load(folder / files.FILE_NAME, codes)
    rescued = chosen.path.resolve().parent.parent
    if chosen.path.parent.name == snapshot_folder.FOLDER and rescued != folder.resolve():
        with suppress(BadSnapshot):
            yield copies.load(rescued / files.FILE_NAME, codes)
    found = in_reach(chosen, folder)
    for _, alike in groupby(found, key=lambda snapshot: snapshot.progress.restores):
        unseen = [
            s for s in alike if s.order > chosen.order or not s.progress.is_within(chosen.seen)
        ]
        if newest := copies.newest(unseen, codes):
            yield newest
        # These still say whose a payment or a pass was, before its member was merged away.
        for same_moment in groupby((s for s in unseen if s.reason == "before-merge"), by_order):
            if before_merge := copies.newest(list(same_moment[1]), codes):
                yield before_merge


def in_reach(chosen: Copy, folder: Path) -> list[Snapshot]:
    """The venue's snapshots in the data folder, on its stick and beside the chosen one."""
    places = {*_places(folder), chosen.path.parent, chosen.path.parent / snapshot_folder.FOLDER}
    found = (one for place in places for one in snapshot_folder.newest_first(place, chosen.venue))
    return sorted(found, key=by_order, reverse=True)


def _places(folder: Path) -> list[Path]:
    return list(filter(None, [folder / snapshot_folder.FOLDER, backup_service.last_stick(folder)]))


def _snapshots(given: Path, folder: Path) -> list[Snapshot]:
    """Newest first, and all of one venue."""
    found = snapshot_folder.newest_first(given) or snapshot_folder.newest_first(
        given / snapshot_folder.FOLDER
    )
    if found and given.resolve() == folder.resolve():  # Its stick is as good as its own folder.
        everywhere = (s for place in _places(folder) for s in snapshot_folder.newest_first(place))
        venues = {snapshot.venue for snapshot in found}
        found = sorted((s for s in everywhere if s.venue in venues), key=by_order, reverse=True)
    found = [snapshot for snapshot in found if snapshot.reason != snapshot_folder.REPLACED]
    newest = {snapshot.venue: snapshot.path for snapshot in reversed(found)}
    if len(newest) > 1:
        # A spare laptop that was started before the restore has left snapshots of nothing.
        used = {venue: events for venue, path in newest.items() if (events := events_in_file(path))}
        if len(used) != 1:
            listed = "".join(
                f"\n  {path}: {used.get(v, 'no events')}" for v, path in newest.items()
            )
            raise BadSnapshot(f"{given} has snapshots of several data folders. Name one:{listed}")
        found = [snapshot for snapshot in found if snapshot.venue in used]
    return found


def events_in(connection: sqlite3.Connection) -> str:
    """The newest few, in words."""
    sql = """SELECT name, (SELECT count(*) FROM players WHERE event_id = events.id)
             FROM events ORDER BY rowid DESC LIMIT 3"""
    return ", ".join(f"{name} ({count} players)" for name, count in connection.execute(sql))


def events_in_file(path: Path) -> str:
    try:
        with closing(files.read_only(path)) as connection:
            return events_in(connection)
    except sqlite3.Error:
        return "damaged"


def zone_in_file(path: Path) -> str:
    """The venue's, as its own pages show times. A spare may be set to another."""
    with suppress(sqlite3.Error), closing(files.read_only(path)) as connection:
        zone = days.zone(Transaction(connection, 0, Health(), None))
        if zone in days.known_zones():
            return zone
    return days.computers_zone()


def _checked(path: Path, codes: Sequence[str]) -> Copy:
    """What was read out of a damaged database counts only if every game in it replays."""
    copy = copies.load(path, codes)
    if copy.unread:
        faults = files.damage(copy.connection)
        try:
            with copy.transaction(copy.taken_at) as tx:
                faults = faults or checking.check(tx)[1]
        except (Problem, LookupError, ValueError, sqlite3.Error) as error:
            faults = faults or [str(error)]
        if faults:
            raise BadSnapshot(f"Too little of {path} can be read to restore it ({faults[0]}).")
    return copy
