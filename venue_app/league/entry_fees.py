"""An event's entry fee: who has paid it, and the count of the cash that closes the desk."""

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.league import ledger
from venue_app.league.all_access.payments import Method
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import events, rights
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.venue import amounts, log

STANDING = "FROM prize_payments WHERE purpose = 'fee' AND undone_at ISNULL"


def set_fee(tx: Transaction, event: Event, cents: int) -> None:
    """Those who have paid stay paid, at the price that they paid."""
    if cents != event.fee:
        events.update(tx, event, fee=cents)
        fee = amounts.show(tx, cents) if cents else "nothing"
        log.write(tx, "Set the entry fee to %s", fee, event_id=event.id)


def take(
    tx: Transaction, player: Player, method: Method = "cash", cents: int | None = None
) -> None:
    """Twice is the same as once. `cents` is the fee that the official saw."""
    event = events.get(tx, player.event_id)
    if _payments(tx, player):
        return
    if not event.fee:
        raise Conflict(f"{event.name} has no entry fee. The director sets one under Money.")
    fee = amounts.show(tx, event.fee)
    if cents not in (None, event.fee):
        raise Conflict(f"The entry fee is now {fee}. Take that, and try again.", code="stale")
    ledger.record(
        tx, event.fee, event_id=event.id, player_id=player.id, purpose="fee", method=method
    )
    _note(tx, player, f"Recorded {fee} ({method})")


def give_back(tx: Transaction, player: Player) -> None:
    """For a refund, or a tick on the wrong line. Twice is the same as once."""
    for payment in _payments(tx, player):
        if (count := _last_count(tx, player.event_id)) and count["at"] > payment["paid_at"]:
            rights.require_right_to_correct(tx, "take back a fee that has been counted")
        ledger.undo(tx, payment)
        _note(tx, player, f"Undid {amounts.show(tx, payment['cents'])}")


def taken(tx: Transaction, event_id: str) -> dict[Method, int]:
    sql = f"SELECT method, sum(cents) {STANDING} AND event_id = ? GROUP BY method"
    return dict(map(tuple, tx.all(sql, event_id)))


def count_cash(tx: Transaction, event: Event, counted: int, started_with: int) -> None:
    """It closes the desk, until more cash is taken or given back. Every count is kept."""
    cash = taken(tx, event.id).get("cash", 0)
    sums = {"counted": counted, "started_with": started_with, "taken": cash}
    tx.insert("cash_counts", id=new_id(), event_id=event.id, at=tx.now, staff_id=tx.by, **sums)
    found, due = amounts.show(tx, counted), amounts.show(tx, started_with + cash)
    log.write(tx, "Counted %s at the desk, which should have %s", found, due, event_id=event.id)
    tx.changed(subjects.prizes(event.id))


def view(tx: Transaction, event: Event) -> Json:
    """For staff only. `paid` has each payer's method."""
    paid = dict(
        map(tuple, tx.all(f"SELECT player_id, method {STANDING} AND event_id = ?", event.id))
    )
    sums, count = taken(tx, event.id), _last_count(tx, event.id)
    inside = tx.all(
        "SELECT id FROM players WHERE event_id = ? AND checked_in_at NOT NULL AND departure ISNULL",
        event.id,
    )
    return {
        "fee": event.fee,
        "paid": paid,
        "unpaid": sum(id_ not in paid for (id_,) in inside) if event.fee else 0,
        "taken": sums,
        "count": count,
        "closed": count is not None and count["taken"] == sums.get("cash", 0),
    }


def _last_count(tx: Transaction, event_id: str) -> Json | None:
    """`over` is below 0 when the cash is short."""
    row = tx.one(
        """SELECT counted, started_with, taken, counted - started_with - taken AS over, at,
                  name AS by
           FROM cash_counts LEFT JOIN staff ON staff.id = staff_id
           WHERE event_id = ? ORDER BY cash_counts.rowid DESC""",
        event_id,
    )
    return dict(row) if row else None


def _payments(tx: Transaction, player: Player) -> list[Json]:
    return list(map(dict, tx.all(f"SELECT * {STANDING} AND player_id = ?", player.id)))


def _note(tx: Transaction, player: Player, did: str) -> None:
    log.write(tx, f"{did} as the entry fee of %s", player, event_id=player.event_id)
    tx.changed(subjects.prizes(player.event_id))
