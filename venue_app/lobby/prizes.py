"""What the winners at Prize tables are owed, and whether it was paid. No money is moved."""

import sqlite3
from collections.abc import Sequence

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.league import ledger, lost_payments, members
from venue_app.lobby.tables import LobbyTable
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import rights
from venue_app.venue import amounts, log

STANDING = "FROM prize_payments WHERE lobby_prize_id = lobby_prizes.id AND undone_at IS NULL"
# Only the last payment can be undone, and only once.
LAST = "SELECT max(rowid) FROM prize_payments WHERE lobby_prize_id = lobby_prizes.id"
SELECT = f"""SELECT lobby_prizes.id, table_id AS game, member_id AS member, screen_name,
                    people.name, rules, stopped_at AS won_at, owed, last.paid_at,
                    (SELECT coalesce(sum(cents), 0) {STANDING}) AS paid, staff.name AS paid_by
             FROM lobby_prizes JOIN lobby_tables ON lobby_tables.id = table_id
             JOIN people ON people.id = member_id
             LEFT JOIN prize_payments AS last ON last.rowid = ({LAST}) AND last.undone_at IS NULL
             LEFT JOIN staff ON staff.id = last.paid_by"""


def record(tx: Transaction, table: LobbyTable, winners: Sequence[str]) -> None:
    """Make these the table's winners, who share its prize. With none, it owes nothing."""
    tx.run("UPDATE lobby_prizes SET owed = 0 WHERE table_id = ?", table.id)
    shares = amounts.split(table.prize, len(winners)) if winners else []
    for member_id, share in zip(winners, shares, strict=True):
        sql = "SELECT id FROM lobby_prizes WHERE table_id = ? AND member_id = ?"
        if prize_id := tx.value(sql, table.id, member_id):
            tx.update("lobby_prizes", prize_id, owed=share)
        else:
            whose = {"table_id": table.id, "member_id": member_id}
            tx.insert("lobby_prizes", id=new_id(), owed=share, **whose)
    no_money = f"NOT owed AND NOT EXISTS (SELECT 1 {STANDING})"
    tx.run(f"DELETE FROM lobby_prizes WHERE table_id = ? AND {no_money}", table.id)


def pay(tx: Transaction, prize_id: str, amount: int, signed: bool = False) -> None:
    """`signed` says that it was paid before a restore, by the word of a desk."""
    prize = _get(tx, prize_id)
    if not signed:
        lost_payments.refuse_in_doubt(tx, "prize-tables")
    if amount < 0:
        rights.refuse_own_money(tx, prize["member"])
    owed = prize["owed"] - prize["paid"]
    method = ledger.RECORDED_AGAIN if signed else None
    ledger.pay(tx, amount, owed, prize["screen_name"], lobby_prize_id=prize_id, method=method)
    _note(tx, prize, f"Recorded {ledger.in_words(tx, amount)}")


def undo_payment(tx: Transaction, prize_id: str) -> None:
    prize = _get(tx, prize_id)
    rights.refuse_own_money(tx, prize["member"])
    last = tx.one(
        "SELECT * FROM prize_payments WHERE lobby_prize_id = ? ORDER BY rowid DESC", prize_id
    )
    if last and ledger.undo(tx, dict(last)):
        _note(tx, prize, f"Undid {ledger.in_words(tx, last['cents'])}")


def unsettled(tx: Transaction, limit: int) -> list[Json]:
    return _listed(tx, "owed != paid ORDER BY stopped_at LIMIT ?", limit)


def balance(tx: Transaction) -> int:
    return int(tx.value(f"SELECT total(owed - paid) FROM ({SELECT}) WHERE owed > paid"))


def lately_paid(tx: Transaction, limit: int) -> list[Json]:
    return _listed(tx, "owed = paid AND paid_at NOT NULL ORDER BY paid_at DESC LIMIT ?", limit)


def of_member(tx: Transaction, member_id: str, limit: int) -> list[Json]:
    """For their own eyes. Those still to be paid come first."""
    theirs = "member_id = ? AND owed ORDER BY owed <= paid, stopped_at DESC LIMIT ?"
    shown = ("game", "rules", "won_at", "owed", "paid")
    return [{name: row[name] for name in shown} for row in _listed(tx, theirs, member_id, limit)]


def won_at(tx: Transaction, table_id: str, member_id: str) -> int:
    sql = "SELECT total(owed) FROM lobby_prizes WHERE table_id = ? AND member_id = ?"
    return int(tx.value(sql, table_id, member_id))


def _listed(tx: Transaction, condition: str, *parameters: object) -> list[Json]:
    return [dict(row) for row in tx.all(f"{SELECT} WHERE {condition}", *parameters)]


def _get(tx: Transaction, prize_id: str) -> sqlite3.Row:
    if row := tx.one(f"{SELECT} WHERE lobby_prizes.id = ?", prize_id):
        return row
    raise NotFound("There is no such prize. Its result may have been struck.")


def _note(tx: Transaction, prize: sqlite3.Row, did: str) -> None:
    log.write(
        tx, f"{did} %s, for a Prize table", members.get(tx, prize["member"]), game_id=prize["game"]
    )
    tx.changed(subjects.STAKES, subjects.seat(prize["member"]))
