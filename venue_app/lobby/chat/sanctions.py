"""What an official does about a report, and what that means for the message's sender."""

from typing import Literal

from venue_app import subjects
from venue_app.errors import Conflict, NotFound
from venue_app.league import members
from venue_app.store import Json, Transaction
from venue_app.venue import log

Step = Literal["warning", "stop", "dismissal"]
UNSETTLED = dict.fromkeys(("step", "stopped_until", "staff_id", "settled_at", "heeded_at"))
# The reports about one member, each with the text of its message. Speech has none.
ABOUT = """FROM chat_reports LEFT JOIN chat_context
               ON report_id = id AND chat_context.message_id = chat_reports.message_id
           WHERE sender_id = ?"""


def settle(tx: Transaction, report_id: str, step: Step, minutes: int) -> None:
    """All the reports of one message are one incident, and are settled together."""
    report = _report(tx, report_id)
    if report["step"]:
        raise Conflict("An official has dealt with this report. Undo that first to change it.")
    sender = members.get(tx, report["sender_id"])
    what = "something said by voice" if report["spoken"] else "a chat message"
    did = {
        "warning": f"Warned {sender} about {what}",
        "stop": f"Stopped the chat of {sender} for {minutes} minutes",
        "dismissal": f"Dismissed a chat report about {sender}",
    }
    until = tx.now + minutes * 60 if step == "stop" else None
    _mark(tx, report, did[step], step=step, stopped_until=until, staff_id=tx.by, settled_at=tx.now)


def reopen(tx: Transaction, report_id: str) -> None:
    """Take back its step, which lifts a stop."""
    report = _report(tx, report_id)
    if report["step"]:
        sender = members.get(tx, report["sender_id"])
        _mark(tx, report, f"Reopened a chat report about {sender}", **UNSETTLED)


def stopped_until(tx: Transaction, member_id: str) -> float | None:
    sql = "SELECT max(stopped_until) FROM chat_reports WHERE sender_id = ? AND stopped_until > ?"
    until: float | None = tx.value(sql, member_id, tx.now)
    return until


def stopped_for(tx: Transaction, member_id: str) -> str | None:
    """The message behind the stop that lasts longest."""
    sql = f"SELECT text {ABOUT} AND stopped_until > ? ORDER BY stopped_until DESC"
    text: str | None = tx.value(sql, member_id, tx.now)
    return text


def unread(tx: Transaction, member_id: str) -> list[Json]:
    """The warnings and running stops that the member has yet to read, oldest first.

    They never say who made the report.
    """
    rows = tx.all(
        f"""SELECT chat_reports.message_id AS message, step, text, stopped_until AS until
            {ABOUT} AND heeded_at IS NULL AND (step = 'warning' OR stopped_until > ?)
            GROUP BY message ORDER BY settled_at, min(chat_reports.rowid)""",
        member_id,
        tx.now,
    )
    return [dict(row) for row in rows]


def unread_warning(tx: Transaction, member_id: str) -> Json | None:
    return next((each for each in unread(tx, member_id) if each["step"] == "warning"), None)


def heed(tx: Transaction, member_id: str, message_id: str | None) -> None:
    """Note that they have read the sanction for this message, or else their oldest warning."""
    if message_id is None and (warning := unread_warning(tx, member_id)):
        message_id = warning["message"]
    tx.run(
        """UPDATE chat_reports SET heeded_at = ? WHERE sender_id = ? AND message_id = ?
           AND step IN ('warning', 'stop') AND heeded_at IS NULL""",
        tx.now,
        member_id,
        message_id,
    )
    tx.changed(subjects.chatter(member_id), subjects.REPORTS)


def _report(tx: Transaction, report_id: str) -> Json:
    if row := tx.one("SELECT * FROM chat_reports WHERE id = ?", report_id):
        return dict(row)
    raise NotFound("There is no such report. Look under Reports.")


def _mark(tx: Transaction, report: Json, did: str, **columns: object) -> None:
    for (each,) in tx.all("SELECT id FROM chat_reports WHERE message_id = ?", report["message_id"]):
        tx.update("chat_reports", each, **columns)
    log.write(tx, "%s", did, event_id=report["event_id"])
    tx.changed(subjects.REPORTS, subjects.chatter(report["sender_id"]))
