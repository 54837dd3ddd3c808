"""After a restore that may lack the last payments, paying stops until the director has checked.

This is for Prize tables and the jackpot. An event's own prizes do the same, by its signed sheet.
"""

from typing import Literal

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.store import Transaction, key_values
from venue_app.venue import log

Kind = Literal["prize-tables", "jackpot"]
KINDS: dict[Kind, str] = {"prize-tables": "Prize tables", "jackpot": "the jackpot"}
# Finds something that the lost work could have paid.
PAYABLE: dict[Kind, str] = {
    "prize-tables": "SELECT 1 FROM lobby_tables WHERE prize",
    "jackpot": "SELECT 1 FROM jackpot_drawings WHERE paid_at ISNULL",
}


def put_in_doubt(tx: Transaction) -> None:
    for kind, sql in PAYABLE.items():
        if tx.value(sql):
            set_doubt(tx, kind, True)


def in_doubt(tx: Transaction, kind: Kind) -> bool:
    return bool(key_values.get(tx, f"{kind}-payments-in-doubt"))


def set_doubt(tx: Transaction, kind: Kind, doubt: bool) -> None:
    key_values.put(tx, f"{kind}-payments-in-doubt", "yes" if doubt else "")


def refuse_in_doubt(tx: Transaction, kind: Kind) -> None:
    if in_doubt(tx, kind):
        raise Conflict(
            "A restore may have lost payments, so this may have been paid already. "
            "The director asks each desk first, and records what they paid.",
            code="in-doubt",
        )


def end_doubt(tx: Transaction, kind: Kind) -> None:
    if in_doubt(tx, kind):
        set_doubt(tx, kind, False)
        log.write(tx, f"Checked the payments for {KINDS[kind]} with each desk")
        tx.changed(subjects.STAKES, subjects.JACKPOT)
