"""The one record of entry fees, and of prizes paid at events and at the lobby's Prize tables.

What is owed follows from results. So a correction shows as a difference from what was paid.
"""

from venue_app.errors import Conflict
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import rights
from venue_app.tournament.recovery import epochs
from venue_app.venue import amounts

RECORDED_AGAIN = "signed"  # The method of a prize's payment that a restore had lost.


def require_may_pay(tx: Transaction) -> None:
    rights.require_right_to_pay(tx)
    if epochs.results_in_doubt(tx):
        raise Conflict(
            "A restore lost some results, so prizes may be wrong. The director enters them again, "
            "and then resumes on the Backups tab."
        )


def pay(tx: Transaction, cents: int, owed: int, to: object, **prize: str | None) -> None:
    """`cents` must be just what is owed, so that two desks can't both pay it.

    It is below 0 for money handed back. `prize` is the columns that say which prize this is.
    """
    require_may_pay(tx)
    if not owed:
        raise Conflict(
            f"Nothing is owed to {to}. Another desk may have just paid them.", code="stale"
        )
    if cents != owed:
        now = f"{amounts.show(tx, owed)}, not {amounts.show(tx, cents)}"
        message = f"What is owed to {to} is now {now}. Check the amount, and try again."
        raise Conflict(message, code="stale")
    record(tx, cents, **prize)


def record(tx: Transaction, cents: int, **columns: str | None) -> None:
    tx.insert("prize_payments", id=new_id(), cents=cents, paid_at=tx.now, paid_by=tx.by, **columns)


def undo(tx: Transaction, payment: Json) -> bool:
    """Returns whether it stood until now."""
    if payment["purpose"] == "prize":
        rights.require_right_to_pay(tx)
    if not payment["undone_at"]:
        tx.update("prize_payments", payment["id"], undone_at=tx.now)
    return not payment["undone_at"]


def in_words(tx: Transaction, cents: int) -> str:
    """To go before the name of the winner."""
    way = "paid to" if cents > 0 else "handed back by"
    return f"{amounts.show(tx, abs(cents))} in prize money {way}"
