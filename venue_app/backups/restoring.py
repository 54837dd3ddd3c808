"""A restore: compare with the newest data in reach, carry over what must stay, list the rest."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from venue_app.backups import choosing, erasures
from venue_app.backups.carrying_over import Rows, carry_over, covers
from venue_app.errors import BadSnapshot
from venue_app.league import lost_payments, prizes
from venue_app.league.jackpot import drawings
from venue_app.store import (
    Json,
    Transaction,
    copies,
    files,
    progress,
    restore,
    sealing,
    snapshot_folder,
)
from venue_app.store.copies import Copy
from venue_app.store.folder import IS_USED, damaged, explained, missing_changes
from venue_app.store.health import Trouble
from venue_app.store.ids import new_code
from venue_app.tournament.recovery import epochs
from venue_app.tournament.registration import pins
from venue_app.venue import codes as short_codes
from venue_app.venue import log

HISTORY = {"log", "writes"}  # Nothing is worked out from these tables.
REPORTED = tuple(epochs.REPORT.values())  # An earlier restore's own report.
HEADINGS = {
    "results": "Results that are not in it. Pads send theirs again; enter the others",
    "lost": "Lost, and to be put right by hand",
    "kept": "Carried over, so do not do these again",
    "log": "The log since then. Redo the desk work that was not carried over",
}
GAMES = """SELECT games.id, version, summary, ended_at NOT NULL AND has_play AS over,
                  coalesce(events.name || ', game ' || fixtures.number, 'A lobby game') AS label
           FROM games LEFT JOIN fixtures USING (id) LEFT JOIN events ON events.id = event_id
           WHERE version ORDER BY games.rowid"""
NAMES = """SELECT coalesce(people.name || coalesce(' #' || players.number, ''), '')
           FROM seats LEFT JOIN players ON players.id = player_id
           LEFT JOIN people ON people.id = coalesce(person_id, player_id)
           WHERE game_id = ? ORDER BY seats.number"""


@dataclass
class Losses:
    """What other data has that the restored data lacks: results, entries and lines of the log."""

    results: dict[str, str] = field(default_factory=dict)  # By game, in words to enter it from.
    unfinished: set[str] = field(default_factory=set)  # Other games that lose entries.
    lines: dict[tuple[int, float], Json] = field(default_factory=dict)  # Of the log, but for plays.

    def __bool__(self) -> bool:
        return bool(self.results or self.unfinished or self.lines)

    def add(self, source: Transaction, target: Transaction | None) -> None:
        """Without a `target`, all of the source is lost."""
        had = {game["id"]: game for game in target.all(GAMES)} if target else {}
        for game in source.all(GAMES):
            old = had.get(game["id"])
            if old and (old["summary"] == game["summary"] or _begins(source, target, game["id"])):
                continue
            if game["over"]:
                self.results[game["id"]] = f"{game['label']}: {_cards(source, dict(game))}"
            else:
                self.unfinished.add(game["id"])
        known = set(map(tuple, target.all("SELECT id, at FROM log"))) if target else set()
        for line in source.all("SELECT * FROM log WHERE kind != ?", log.PLAY):
            key = line["id"], line["at"]
            if key not in known and not line["kind"].startswith(REPORTED):
                self.lines[key] = dict(line)


def _begins(source: Transaction, target: Transaction | None, game_id: str) -> bool:
    """Whether the source's record is only the beginning of the target's."""
    sql = "SELECT take, text FROM entries WHERE game_id = ? ORDER BY version"
    start = list(map(tuple, source.all(sql, game_id)))
    return bool(target and list(map(tuple, target.all(sql, game_id)))[: len(start)] == start)


def _cards(tx: Transaction, game: Json) -> str:
    names = [name for (name,) in tx.all(NAMES, game["id"])]
    cards = zip(names, json.loads(game["summary"])["cards"], strict=False)
    return ", ".join(f"{name} ({card})" for name, card in cards if name)


@dataclass
class Plan:
    """A restore that has been done in memory, and has touched no file yet."""

    at_stake: Losses = field(default_factory=Losses)  # What the data folder itself would lose.
    report: dict[str, list[str]] = field(default_factory=dict)


def plan(copy: Copy, folder: Path, codes: Sequence[str], now: float) -> Plan:
    made, losses, not_kept = Plan(), Losses(), Counter[str]()
    others = sorted(choosing.others(copy, folder, codes), key=lambda other: other.order)
    own = [other for other in others if other.venue == copy.venue]
    read = [reached for one in [copy, *own] for reached in one.seen]
    heard_of = [snapshot.progress for snapshot in choosing.in_reach(copy, folder)]
    heard_of.append(progress.noted(folder).get(copy.venue, copy.progress))
    with copy.transaction(now) as tx:
        ahead = [other for other in others if not copy.follows(other)]
        for other in ahead:
            with other.transaction(now) as source:
                if other in own:
                    losses.add(source, tx)
                is_local = other.path.parent in (folder, folder / snapshot_folder.FOLDER)
                if is_local and source.value(IS_USED):
                    made.at_stake.add(source, tx if other in own else None)
        report: dict[str, list[str]] = {part: [] for part in epochs.REPORT}
        report["results"] = list(losses.results.values())
        report["lost"] = _unreadable(copy, own, any(not one.is_within(read) for one in heard_of))
        for other in [other for other in ahead if other in own]:
            with other.transaction(now) as source:
                rows = Rows(source, tx, source_is_newer=other.follows(copy))
                carry_over(rows)
            report["kept"] += rows.kept
            not_kept |= Counter(rows.not_kept)  # Each copy may have the same ones.
        report["lost"] += not_kept.elements()
        _end_codes(tx, copy)
        epochs.begin_epoch(tx, copy.taken_at)
        _note_report(tx, report, list(losses.lines.values()))
        for other in own:  # Last, since all that came before may name them.
            with other.transaction(now):
                erased = erasures.erased_in(other.connection)
            erasures.erase_again(tx, erased.still_in(copy.connection))
        drawings.put_in_doubt(tx)
        live = [other for other in own if other.path == folder / files.FILE_NAME]
        if report["lost"] or not any(one.follows(copy) for one in live):
            prizes.put_in_doubt(tx)
            lost_payments.put_in_doubt(tx)
        progress.count_restore(copy.connection, read + heard_of)
        made.report = epochs.report(tx)
    return made


def _note_report(tx: Transaction, report: dict[str, list[str]], lines: list[Json]) -> None:
    """Every line goes back in the log, but only work that is not carried over is in the report."""
    to_redo = []
    for line in lines:
        if covers(tx, line):
            kind = epochs.REPORT["log"] + line["kind"]
            tx.insert("log", **{**line, "id": None, "game_id": None, "kind": kind})
        else:
            to_redo.append(line)
    epochs.note_report(tx, report, to_redo)


def repair(folder: Path) -> Trouble | None:
    """For a server's start. Damage that cost only history is mended, and any other is refused."""
    database = folder / files.FILE_NAME
    with explained(folder):
        if not database.exists() or missing_changes(folder) or restore.is_sound(folder):
            return None
    try:
        copy = copies.load(database)
    except BadSnapshot:
        raise damaged(folder, "it can't be read") from None
    if set(copy.unread or ()) - HISTORY or files.damage(copy.connection):
        raise damaged(folder, f"part of its {', '.join(copy.unread or ['data'])} can't be read")
    with copy.transaction(time.time()) as tx:
        log.write(tx, "Repaired the database, which was damaged")
    kept = restore.put_in_place(copy, folder)
    return Trouble(
        "repaired",
        "The database was damaged, and has been repaired",
        "Every result was saved, though the log may lack some lines. This laptop's disk may be "
        f"failing, so move to a spare when you can. The damaged files are in {kept}.",
    )


def _unreadable(copy: Copy, others: list[Copy], writes_missing: bool) -> list[str]:
    found = []
    if writes_missing:
        found.append("The last changes that were saved, of which there is no copy")
    if unread := {table for one in [copy, *others] for table in one.unread or ()}:
        tables = ", ".join(sorted(unread))
        found.append(f"Any recent change to the {tables} on a damaged part of the disk")
    if copy.lacks_secrets:
        found.append(
            "With no recovery code: any passwords, PINs, passes' codes and certificates that this "
            "laptop lacks. Print the drill again, for this laptop's own code"
        )
    return found


def _end_codes(tx: Transaction, copy: Copy) -> None:
    """One-time codes end, and a pass's code or a player's PIN that stayed sealed is made anew."""
    sealing.drop_short_lived(copy.connection)
    if copy.code is None:  # The data folder's own code takes over, and is on no paper.
        tx.run("DELETE FROM facts WHERE name = 'drill-printed'")
    for (pass_id,) in tx.all("SELECT id FROM passes WHERE code = ? || id", sealing.NO_PASS_CODE):
        tx.update("passes", pass_id, code=new_code(short_codes.LENGTHS["passes"]))
    for (player_id,) in tx.all("SELECT id FROM players WHERE pin IS NULL"):
        tx.update("players", player_id, pin=pins.new())
