"""What becomes of the copies that pads send after a restore. None is dropped unseen."""

import json
import sqlite3
from dataclasses import asdict
from typing import Literal

from venue_app import subjects
from venue_app.errors import Conflict, Forbidden, Impossible, NotFound, Problem, TooFast
from venue_app.league.members import Member
from venue_app.lobby import side_pads
from venue_app.lobby.side_copies import SideHost
from venue_app.rules import Refused
from venue_app.store import Json, Transaction, key_values, new_id
from venue_app.tournament import fixtures
from venue_app.tournament.recovery import catching_up, epochs
from venue_app.tournament.recovery.catching_up import Copy, Host
from venue_app.tournament.recovery.event_copies import EventHost
from venue_app.tournament.results import agreement, pads
from venue_app.venue.staff import Staff

# The server has it all; not yet; the director has to look; and the director's two answers.
Outcome = Literal["stored", "waiting", "referred", "used", "dismissed"]
# The column that says who sent a copy. Staff score an event's games, and members side games.
Sender = Literal["staff_id", "member_id"]
MOST_FROM_ONE_PERSON: dict[Sender, int] = {"staff_id": 1_000, "member_id": 200}


def receive(tx: Transaction, staff: Staff, pad: str, copy: Copy, disputed: bool) -> Json:
    """A copy of an event's game. Returns the reply to the pad."""
    if (restore := epochs.latest(tx)) is None:
        return _reply(tx)
    outcome, why = _receive(EventHost(tx, copy.game, staff), "staff_id", staff.id, pad, copy)
    fixture = fixtures.find(tx, copy.game)
    theirs = staff.may_score(copy.game)
    # An open copy comes again and again, which would undo an official's settling of it.
    if disputed and fixture and theirs and outcome not in ("waiting", "referred"):
        fixture = agreement.restore_dispute(tx, fixture, restore.restored_at)
    return _reply(tx, outcome, why, pads.view(tx, fixture) if fixture and theirs else None)


def receive_side_game(tx: Transaction, member: Member, pad: str, copy: Copy) -> Json:
    if epochs.latest(tx) is None:
        return _reply(tx)
    host = SideHost(tx, copy.game, member)
    another_kind = not host.has_game() and tx.value("SELECT 1 FROM games WHERE id = ?", copy.game)
    if another_kind or member.id not in host.recognised(copy).lineup:
        raise Forbidden("Only a side game's own players can send a copy of it.")
    # The other players can see a pad's id, and must not be able to write over its copy.
    outcome, why = _receive(host, "member_id", member.id, f"{member.id} {pad}", copy)
    playing = host.has_game() and member.id in host.table.members
    return _reply(tx, outcome, why, side_pads.view(tx, host.table) if playing else None)


def _reply(
    tx: Transaction, outcome: str = "unwanted", why: str | None = None, game: Json | None = None
) -> Json:
    """A copy is unwanted if nothing was restored: its pad has come from another data folder."""
    return {"epoch": key_values.get(tx, "epoch"), "outcome": outcome, "why": why, "game": game}


def _receive(
    host: Host, sender: Sender, sender_id: str, pad: str, copy: Copy
) -> tuple[Outcome, str | None]:
    """The outcome, and why if it is still open. A pad sends an open one again and again."""
    tx = host.tx
    row = tx.one("SELECT * FROM pad_copies WHERE game_id = ? AND pad = ?", copy.game, pad)
    if row and row["outcome"] == "dismissed" and json.loads(row["copy"])["entries"] == copy.entries:
        return "dismissed", None  # One that has grown since is looked at afresh.
    used = bool(row and row["outcome"] == "used")
    outcome, why, added = _attempt(host, host.recognised(copy), used)
    now = {"copy": json.dumps(asdict(copy)), "outcome": outcome, "why": why}
    if row is None:
        sent = tx.value(f"SELECT count(*) FROM pad_copies WHERE {sender} = ?", sender_id)
        if sent >= MOST_FROM_ONE_PERSON[sender]:
            raise TooFast("One person can't have scored so many games. Tell the director.")
        whose = {"game_id": copy.game, "pad": pad, sender: sender_id}
        tx.insert("pad_copies", id=new_id(), added=added, at=tx.now, **whose, **now)
    elif any(row[name] != value for name, value in now.items()):
        tx.update("pad_copies", row["id"], added=row["added"] + added, at=tx.now, **now)
    else:
        return outcome, why
    if outcome == "referred" and not (row and row["outcome"] == outcome):
        host.log(f"Sent a pad's copy of {host.name(copy)} to the director. {why}")
    tx.changed(subjects.RECOVERY)
    return outcome, why


def decide(tx: Transaction, director: Staff, copy_id: str, use: bool) -> None:
    row = tx.one("SELECT * FROM pad_copies WHERE id = ?", copy_id)
    if row is None:
        raise NotFound("There is no such copy.")
    if row["outcome"] in ("stored", "used"):
        raise Conflict("The server has these entries already. Correct the game on its review page.")
    host, copy = _host(tx, row, director), Copy(**json.loads(row["copy"]))
    if use:
        copy = host.recognised(copy)
        host.make_way(copy)
        host.admit(copy)
        added = catching_up.catch_up(host, copy)
        tx.update("pad_copies", copy_id, outcome="used", why=None, added=added)
        host.log(f"Used a pad's copy of {host.name(copy)}")
    else:
        tx.update("pad_copies", copy_id, outcome="dismissed")
        host.log(f"Set aside a pad's copy of {host.name(copy)}: {', '.join(copy.entries)}")
    tx.changed(subjects.RECOVERY)


def referred(tx: Transaction) -> int:
    return int(tx.value("SELECT count(*) FROM pad_copies WHERE outcome = 'referred'"))


def listed(tx: Transaction) -> list[Json]:
    """All that brought something new. Those not entered come with both versions of the game."""
    rows = tx.all(
        """SELECT pad_copies.*, coalesce(staff.name, screen_name, people.name) AS by
           FROM pad_copies LEFT JOIN staff ON staff.id = staff_id
           LEFT JOIN people ON people.id = member_id
           WHERE added OR outcome != 'stored' ORDER BY pad_copies.rowid"""
    )
    shown = []
    for row in rows:
        copy = Copy(**json.loads(row["copy"]))
        line = {name: row[name] for name in ("id", "outcome", "why", "added", "by")}
        line |= {"game": copy.game, "number": copy.number, "table": copy.table}
        line["side"] = row["member_id"] is not None
        if row["outcome"] not in ("stored", "used"):
            line |= _host(tx, row).compare(copy)
        else:
            line["why"] = _host(tx, row).remark()
        shown.append(line)
    return shown


def unheard(tx: Transaction, snapshot_at: float) -> list[Json]:
    """Games that were at a table at the snapshot, and of which nothing has been heard since."""
    rows = tx.all(
        """SELECT id FROM games WHERE at_table AND ended_at IS NULL AND NOT dealt
           AND coalesce(played_at, called_at) <= ?
           AND id NOT IN (SELECT game_id FROM pad_copies) ORDER BY table_number""",
        snapshot_at,
    )
    hosts = (host(tx, game_id) for (game_id,) in rows for host in (EventHost, SideHost))
    return [host.label() for host in hosts if host.has_game()]


def _host(tx: Transaction, row: sqlite3.Row, staff: Staff | None = None) -> Host:
    game_id = row["game_id"]
    return SideHost(tx, game_id) if row["member_id"] else EventHost(tx, game_id, staff)


def _attempt(host: Host, copy: Copy, used: bool) -> tuple[Outcome, str | None, int]:
    """`used` is whether the director has chosen this pad's record, which may have grown since."""
    done: Outcome = "used" if used else "stored"
    if not (copy.entries and host.wants(copy)):
        return done, None, 0
    try:
        with host.tx.trial() as trial:
            if host.has_game() and copy.take < host.game.take and not used:
                raise Conflict("The server has started this game afresh since these entries.")
            host.admit(copy)
            added = catching_up.catch_up(host, copy)
            trial.kept = True
    except (Conflict, Forbidden, Impossible, Refused) as refusal:
        waiting = isinstance(refusal, Problem) and refusal.code == "waiting"
        return "waiting" if waiting else "referred", refusal.message, 0
    if added:
        host.log(f"Brought {host.name(copy)} up to date from a pad's copy")
    return done, None, added
