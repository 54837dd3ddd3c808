"""Every stored time, and whether it moves when the computer's clock is set.

A test fails for a column that is not listed here. `column.path` is a time inside JSON.
"""

from dataclasses import dataclass

from venue_app.store.transaction import Transaction

# No timer that counts from a past moment runs for longer. What is older is history.
RECENT = 24 * 60 * 60
LATELY = f"BETWEEN ?2 - {RECENT} AND ?2"
UNFINISHED = """(SELECT id FROM games WHERE ended_at IS NULL
                 AND id NOT IN (SELECT id FROM lobby_tables WHERE stopped_at NOT NULL))"""


@dataclass(frozen=True)
class Timers:
    """Deadlines, and moments from which time is being counted."""

    table: str
    columns: str
    rows: str = "true"


MOVED = (
    Timers("announcements", "expires_at"),
    Timers("chat_messages", "at"),
    Timers("chat_reports", "at", f"at {LATELY}"),
    Timers("chat_reports", "stopped_until"),
    Timers("dealt_tables", "wake_at deserted_at state.deadline state.saved_at state.deserted_at"),
    Timers("devices", "last_write_at", f"last_write_at {LATELY}"),
    Timers("entries", "at", f"game_id IN {UNFINISHED}"),
    Timers("facts", "value", "name = 'jackpot-in-doubt-until'"),
    Timers("fixtures", "summoned_at disputed_at"),
    Timers(
        "fixtures",
        "voided.clock.started_at voided.clock.deadline voided.played_at voided.ended_at",
        "voided NOT NULL",
    ),
    Timers(
        "games",
        "called_at started_at deadline played_at ended_at",
        f"id IN {UNFINISHED} OR ended_at {LATELY}",
    ),
    Timers("holds", "since until"),
    Timers("invites", "expires_at"),
    Timers("jackpot_drawings", "shown_at day_ends_at"),
    Timers("kiosks", "flash_until"),
    Timers("last_calls", "at"),
    Timers("lobby_tables", "stirred_at stopped_at", f"stopped_at IS NULL OR stopped_at {LATELY}"),
    Timers("members", "link_expires_at", "link_expires_at NOT NULL"),
    Timers("pass_steps", "at", f"what = 'given' AND at {LATELY}"),  # It can still be taken back.
    Timers("shows", "ticker_paused_until"),
    Timers("staff", "scanned_at"),
    Timers("weeks", "draws_at", "state = 'open' AND draws_at > starts_at"),  # A last call.
)

# Appointments by the calendar, which follow the computer's clock.
APPOINTMENTS = {
    "access_payments": "starts_at ends_at",
    "members": "access_until",
    "round_holds": "until",
    "stages": "starts_at",
    "weeks": "opens_at starts_at",
}

# When something happened, by the clock as it then stood.
HISTORY = {
    "access_payments": "asked_at paid_at taken_back_at",
    "access_requests": "asked_at",
    "announcements": "cleared_at",
    "cash_counts": "at",
    "chat_context": "at",
    "chat_reports": "settled_at heeded_at",
    "devices": "signed_in_at signed_out_at",
    "events": "drawn_at created_at closed_at",
    "incidents": "at withdrawn_at",
    "invites": "used_at",
    "jackpot_drawings": "drawn_at paid_at",
    "joins": "at undone_at",
    "kiosks": "reloaded_at",
    "lobby_tables": "opened_at",
    "log": "at",
    "member_sessions": "signed_in_at",
    "members": "joined_at erased_at",
    "pad_copies": "at",
    "passes": "issued_at",
    "players": "checked_in_at",
    "prize_payments": "paid_at undone_at",
    "rated_places": "at",
    "seats": "seated_at",
}


def move(tx: Transaction, seconds: float) -> None:
    """Move every running timer, and this transaction's time with them."""
    for timers in MOVED:
        # The second test only makes every statement take both parameters.
        sql = (
            f"UPDATE {timers.table} SET {_additions(timers)} WHERE ({timers.rows}) AND ?2 NOT NULL"
        )
        tx.run(sql, seconds, tx.now)
    tx.now += seconds


def last_play(tx: Transaction) -> float:
    """The latest moment that any game in play has seen. It can't be earlier than that now."""
    latest = "max(called_at), max(started_at), max(played_at)"
    [moments] = tx.all(f"SELECT {latest} FROM games WHERE id IN {UNFINISHED}")
    return float(max(moment or 0 for moment in moments))


def _additions(timers: Timers) -> str:
    values: dict[str, str] = {}
    for column, _, path in (name.partition(".") for name in timers.columns.split()):
        if path:
            added = f"json_extract({column}, '$.{path}') + ?1"
            values[column] = f"json_replace({values.get(column, column)}, '$.{path}', {added})"
        else:
            values[column] = f"{column} + ?1"
    return ", ".join(f"{column} = {value}" for column, value in values.items())
