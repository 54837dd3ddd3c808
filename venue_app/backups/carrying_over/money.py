"""Carrying over payments, the desk's counts and the jackpot."""

from venue_app.backups.carrying_over.rows import Rows, find
from venue_app.league import ledger, lost_payments
from venue_app.league.all_access import payments
from venue_app.store import Json, key_values
from venue_app.tournament import players
from venue_app.venue import amounts


def carry_currency(rows: Rows) -> None:
    """The payments that are carried over were made in it."""
    code = amounts.currency(rows.source)["code"]
    if rows.source_is_newer and code != amounts.currency(rows.target)["code"]:
        key_values.put(rows.target, "currency", code)
        rows.kept.append(
            f"The currency, {code}. Check each fee, prize and price: none is converted"
        )


def carry_all_access_payments(rows: Rows) -> None:
    for new, old in rows.pairs("access_payments"):
        if old and (old["taken_back_at"] or not new["taken_back_at"]):
            continue
        payment = payments.get(rows.source, new["id"]).in_words(rows.source)
        did = "Taking back" if new["taken_back_at"] else "Taking"
        what = f"{did} {payment} from {rows.name(new['member_id'])}"
        with rows.keeping(what):
            if old:
                rows.update("access_payments", new, old, "taken_back_at", "taken_back_by")
            else:
                rows.add("access_payments", new)
                answered = "DELETE FROM access_requests WHERE member_id = ? AND asked_at = ?"
                rows.target.run(answered, new["member_id"], new["asked_at"])
            payments.recount(rows.target, (old or new)["member_id"])


def carry_prize_payments(rows: Rows) -> None:
    """What is owed follows the restored results. What was paid stays paid."""
    for new, old in rows.pairs("prize_payments"):
        if old:
            rows.update("prize_payments", new, old, "reference")
        if old and (old["undone_at"] or not new["undone_at"]):
            continue
        if not old and _recorded_on_both(rows, new):
            continue
        did = "Undoing the" if new["undone_at"] else "The"
        fee = f"entry fee of {amounts.show(rows.source, new['cents'])} from"
        what = fee if new["purpose"] == "fee" else ledger.in_words(rows.source, new["cents"])
        with rows.keeping(f"{did} {what} {_winner(rows, new)}"):
            if old:
                rows.update("prize_payments", new, old, "undone_at")
            else:
                rows.add("prize_payments", new | _lobby_prize(rows, new["lobby_prize_id"]))


def carry_desks_and_doubts(rows: Rows) -> None:
    for new, old in rows.pairs("cash_counts"):
        if old is None:
            with rows.keeping(f"The desk's count of {amounts.show(rows.source, new['counted'])}"):
                rows.add("cash_counts", new)
    for new, old in rows.pairs("events"):
        if old:
            rows.update("events", new, old, "payments_in_doubt")
    for kind in lost_payments.KINDS if rows.source_is_newer else ():
        lost_payments.set_doubt(rows.target, kind, lost_payments.in_doubt(rows.source, kind))


def carry_jackpot_drawings(rows: Rows) -> None:
    for new, old in rows.pairs("jackpot_drawings"):
        if old:
            rows.update("jackpot_drawings", new, old, "shown_at", "cents")
            if rows.update("jackpot_drawings", new, old, "paid_at"):
                rows.kept.append(f"Whether the jackpot of {new['day']} was paid")
            continue
        sql = "SELECT * FROM jackpot_tickets WHERE drawing_id = ? ORDER BY ticket"
        tickets = rows.source.all(sql, new["id"])
        winner = rows.name(tickets[new["ticket"] - 1]["member_id"])
        # Two laptops may each have drawn that day. Both drawings are kept.
        made = rows.target.value("SELECT count(*) FROM jackpot_drawings WHERE day = ?", new["day"])
        with rows.keeping(f"The jackpot of {new['day']}, which {winner} won"):
            rows.add("jackpot_drawings", {**new, "attempt": made + 1})
            for ticket in map(dict, tickets):
                known = rows.target.value(
                    "SELECT id FROM members WHERE id = ?", ticket["member_id"]
                )
                rows.add("jackpot_tickets", {**ticket, "member_id": known})


def _recorded_on_both(rows: Rows, new: Json) -> bool:
    """A payment that one laptop lost, and recorded again, is still one payment."""
    if new["undone_at"]:
        return False
    lobby_prize = _same_lobby_prize(rows, new["lobby_prize_id"])
    sql = """SELECT * FROM prize_payments
             WHERE (player_id = ? OR lobby_prize_id = ?) AND purpose = ? AND undone_at ISNULL"""
    return any(
        new["purpose"] == "fee"
        or (
            here["cents"] == new["cents"]
            and ledger.RECORDED_AGAIN in (here["method"], new["method"])
        )
        for here in rows.target.all(sql, new["player_id"], lobby_prize, new["purpose"])
        if not find(rows.source, "prize_payments", here["id"])
    )


def _winner(rows: Rows, payment: Json) -> str:
    if prize_id := payment["lobby_prize_id"]:
        member_id = rows.source.value("SELECT member_id FROM lobby_prizes WHERE id = ?", prize_id)
        return f"{rows.name(member_id)} for a Prize table"
    event = rows.source.value("SELECT name FROM events WHERE id = ?", payment["event_id"])
    return f"{players.get(rows.source, payment['player_id']).in_full} in {event}"


def _lobby_prize(rows: Rows, prize_id: str | None) -> Json:
    """The column that names the same prize here. One that is not won here yet is owed nothing."""
    if (prize := rows.source.one("SELECT * FROM lobby_prizes WHERE id = ?", prize_id)) is None:
        return {}
    if not (here := _same_lobby_prize(rows, prize_id)):
        rows.add("lobby_prizes", {**dict(prize), "owed": 0})
    return {"lobby_prize_id": here or prize_id}


def _same_lobby_prize(rows: Rows, prize_id: str | None) -> str | None:
    won = rows.source.one("SELECT table_id, member_id FROM lobby_prizes WHERE id = ?", prize_id)
    same = "SELECT id FROM lobby_prizes WHERE id = ? OR (table_id = ? AND member_id = ?)"
    return rows.target.value(same, prize_id, *won) if won else None
