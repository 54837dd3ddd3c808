"""Reported messages and speech, which are incidents for the officials. Nobody else sees them."""

import sqlite3

from venue_app import subjects
from venue_app.errors import Impossible, TooFast
from venue_app.league import members
from venue_app.league.members import Member
from venue_app.lobby import tables
from venue_app.lobby.chat import sanctions, talk
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import events, fixtures, players

BEFORE, AFTER = 10, 5
MOST_AN_HOUR = 10
MOST_LISTED = 100
SAME_SPEECH = 3 * 60


def make(tx: Transaction, reporter: Member, message_id: str) -> None:
    said = talk.message(tx, message_id)
    talk.table_of(tx, reporter.id, said["game_id"])
    if report_id := _file(tx, reporter, message_id, said["game_id"], said["member_id"]):
        _keep_context(tx, report_id, said)


def of_speech(tx: Transaction, reporter: Member, game_id: str, speaker_id: str) -> None:
    """Nothing was recorded. Reports of one speaker within a few minutes are one incident."""
    _, seated = talk.table_of(tx, reporter.id, game_id)
    if speaker_id not in seated:
        raise Impossible("That player is not at this table.")
    recent = """SELECT message_id FROM chat_reports WHERE sender_id = ? AND game_id = ?
                AND spoken AND step IS NULL AND at > ?"""
    incident = tx.value(recent, speaker_id, game_id, tx.now - SAME_SPEECH) or new_id()
    _file(tx, reporter, incident, game_id, speaker_id, spoken=True)


def _file(
    tx: Transaction,
    reporter: Member,
    message_id: str,
    game_id: str,
    sender_id: str,
    spoken: bool = False,
) -> str | None:
    """Returns the new report's id. Twice is the same as once.

    A later report of the same message joins the first. If that was dismissed, both wait for an
    official again.
    """
    if sender_id == reporter.id:
        raise Impossible("You can't report your own message.")
    earlier = tx.all("SELECT * FROM chat_reports WHERE message_id = ?", message_id)
    if any(row["reporter_id"] == reporter.id for row in earlier):
        return None
    recent = "SELECT count(*) FROM chat_reports WHERE reporter_id = ? AND at > ? AND at <= ?"
    if tx.value(recent, reporter.id, tx.now - 60 * 60, tx.now) >= MOST_AN_HOUR:
        message = "The officials have your reports. For anything more, speak to one."
        raise TooFast(message, code="report-pace")
    fixture, report_id = fixtures.find(tx, game_id), new_id()
    tx.insert(
        "chat_reports",
        id=report_id,
        message_id=message_id,
        game_id=game_id,
        event_id=fixture and fixture.event_id,
        sender_id=sender_id,
        spoken=spoken,
        reporter_id=reporter.id,
        at=tx.now,
        **{column: row[column] for row in earlier[:1] for column in sanctions.UNSETTLED},
    )
    if earlier and earlier[0]["step"] == "dismissal":
        sanctions.reopen(tx, report_id)
    tx.changed(subjects.REPORTS, subjects.chatter(reporter.id))
    return report_id


def waiting(tx: Transaction) -> Json:
    sql = """SELECT count(DISTINCT message_id) AS waiting, max(at) AS latest_at
             FROM chat_reports WHERE step IS NULL"""
    return dict(tx.all(sql)[0])


def listed(tx: Transaction, event_id: str | None = None) -> list[Json]:
    """One for each message: those that wait, oldest first, and then the rest, newest first."""
    rows = tx.all(
        """SELECT chat_reports.*, min(chat_reports.rowid) AS serial, staff.name AS by,
                  group_concat(reporter_id) AS reporters
           FROM chat_reports LEFT JOIN staff ON staff.id = staff_id
           WHERE ?1 IS NULL OR event_id = ?1 GROUP BY message_id
           ORDER BY step NOT NULL, settled_at DESC, serial LIMIT ?2""",
        event_id,
        MOST_LISTED,
    )
    return [_view(tx, row) for row in rows]


def _keep_context(tx: Transaction, report_id: str, said: Json) -> None:
    near = "SELECT id, member_id, text, at FROM chat_messages WHERE game_id = ? AND rowid"
    place = said["game_id"], said["rowid"]
    before = tx.all(f"{near} <= ? ORDER BY rowid DESC LIMIT ?", *place, BEFORE + 1)
    after = tx.all(f"{near} > ? ORDER BY rowid LIMIT ?", *place, AFTER)
    for row in [*reversed(before), *after]:
        tx.run("INSERT INTO chat_context VALUES (?, ?, ?, ?, ?)", report_id, *row)


def _view(tx: Transaction, report: sqlite3.Row) -> Json:
    lines = tx.all("SELECT * FROM chat_context WHERE report_id = ? ORDER BY rowid", report["id"])
    sender_id, reporters = report["sender_id"], sorted(report["reporters"].split(","))
    known = members.by_id(tx, [sender_id, *reporters, *(line["member_id"] for line in lines)])
    upheld = """SELECT count(DISTINCT message_id) FROM chat_reports
                WHERE sender_id = ? AND message_id != ? AND step IN ('warning', 'stop')"""
    player = report["event_id"] and players.of_person(tx, report["event_id"], sender_id)
    told = ("id", "at", "step", "stopped_until", "by", "settled_at", "heeded_at")
    return {
        **{name: report[name] for name in told},
        "spoken": bool(report["spoken"]),
        "game": report["game_id"],
        "where": _where(tx, report["game_id"]),
        "sender": {"id": sender_id, "name": known[sender_id].screen_name},
        "player": player.id if player else None,
        "upheld_before": tx.value(upheld, sender_id, report["message_id"]),
        "reporters": [known[reporter].screen_name for reporter in reporters],
        "context": [
            {
                "name": known[line["member_id"]].screen_name,
                "text": line["text"],
                "at": line["at"],
                "reported": line["message_id"] == report["message_id"],
            }
            for line in lines
        ],
    }


def _where(tx: Transaction, game_id: str | None) -> str:
    if game_id is None:
        return "a game that has been deleted"
    if fixture := fixtures.find(tx, game_id):
        return f"{events.get(tx, fixture.event_id).name}, {fixture}"
    return str(tables.get(tx, game_id))
