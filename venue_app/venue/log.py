"""The log: every change, with who made it and when. For staff only.

A line is a `kind`, which is our own wording with a %s for each detail, and its `details`. A detail
is stored as JSON: `{"person", "name", "after"}` for somebody, `{"typed"}` for any other text, and a
plain string for a thing that we word, such as a game. So erasing a member needs to read no English.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from venue_app import subjects
from venue_app.errors import NotStored
from venue_app.names import fold
from venue_app.store import Json, Store, Transaction

PLAY = "Entered in %s: %s"  # An ordinary play. There are thousands.
FINISHED = "Finished %s: %s"
FINISHED_ON_SCREEN = "Finished %s on screen"
SELECT = """SELECT log.id, at, staff.name AS by, log.game_id AS game, kind, details
            FROM log LEFT JOIN staff ON staff.id = staff_id"""


def person(person_id: str, name: str, after: str = "") -> Json:
    """The detail for somebody. Players, members and holders of passes have theirs as `in_log`."""
    return {"person": person_id, "name": name, "after": after}


def write(
    tx: Transaction,
    kind: str,
    *details: object,
    event_id: str | None = None,
    game_id: str | None = None,
) -> None:
    """Text that anybody typed goes in the `details`, never in the `kind`."""
    write_all(tx, kind, [details], event_id, game_id)


def write_if_possible(
    store: Store, by: str | None, kind: str, *details: object, event_id: str | None = None
) -> None:
    """A line in a write of its own, about something that must work on a full disk too."""
    with suppress(NotStored), store.write() as tx:  # The store raises its own alarm.
        tx.by = by
        write(tx, kind, *details, event_id=event_id)


def write_all(
    tx: Transaction,
    kind: str,
    lines: Sequence[Sequence[object]],
    event_id: str | None,
    game_id: str | None = None,
) -> None:
    author = tx.value("SELECT name FROM staff WHERE id = ?", tx.by)
    shared = {"at": tx.now, "staff_id": tx.by, "event_id": event_id, "game_id": game_id}
    rows = [shared | columns(kind, list(map(_stored, details)), author) for details in lines]
    tx.insert_all("log", rows)
    tx.changed(subjects.LOG, batched=True)


def columns(kind: str, details: list[Any], author: str | None) -> Json:
    """Those of a row that say what happened."""
    searchable = fold(f"{author or ''} {worded(kind, details)}")
    stored = json.dumps(details, ensure_ascii=False, separators=(",", ":"))
    return {"kind": kind, "details": stored, "searchable": searchable}


def worded(kind: str, details: list[Any]) -> str:
    return kind % tuple(map(_shown, details))


def lines(tx: Transaction, condition: str, *parameters: object) -> list[Json]:
    """Each with its `text`. The condition may end with an order and a limit."""
    found = list(map(dict, tx.all(f"{SELECT} WHERE {condition}", *parameters)))
    for line in found:
        line["text"] = worded(line.pop("kind"), json.loads(line.pop("details")))
    return found


def search(tx: Transaction, event_id: str, query: str, limit: int, plays: bool) -> list[Json]:
    """The event's lines and the venue's own, newest first, that hold every word of the query."""
    words = fold(query).split()[:8]
    condition = f"""(event_id = ? OR event_id IS NULL) AND (? OR kind != ?)
                    {"AND instr(searchable, ?) " * len(words)} ORDER BY log.id DESC LIMIT ?"""
    return lines(tx, condition, event_id, plays, PLAY, *words, limit)


def of_game(tx: Transaction, game_id: str) -> list[Json]:
    """All but the lines that only repeat its record."""
    condition = "log.game_id = ? AND kind NOT IN (?, ?, ?) ORDER BY log.id"
    return lines(tx, condition, game_id, PLAY, FINISHED, FINISHED_ON_SCREEN)


def _stored(detail: object) -> object:
    return {"typed": detail} if isinstance(detail, str) else getattr(detail, "in_log", str(detail))


def _shown(detail: Any) -> str:
    if isinstance(detail, str):
        return detail
    return str(detail["typed"] if "typed" in detail else detail["name"] + detail["after"])
