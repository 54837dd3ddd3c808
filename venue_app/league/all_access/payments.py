"""Requests for All Access, and the payments at the desk that answer them.

A member's time is always worked out afresh from the payments that stand.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from venue_app import subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.league import members
from venue_app.league.all_access import terms
from venue_app.league.all_access.terms import Cover, Term
from venue_app.league.members import Member
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import rights
from venue_app.venue import amounts, days, log

Method = Literal["cash", "card", "other"]
FURTHEST_AHEAD = 10 * 366 * 24 * 60 * 60
SLIP_NOTICED_WITHIN = 60 * 60
SELECT = """SELECT paid.id, member_id, term, cents, method, time_zone, asked_at, paid_at,
                   taker.name, starts_at, ends_at, taken_back_at, giver.name
            FROM access_payments AS paid LEFT JOIN staff AS taker ON taker.id = paid_to
            LEFT JOIN staff AS giver ON giver.id = taken_back_by"""


@dataclass(frozen=True)
class Request:
    """A member has asked for All Access, and has yet to pay at the desk."""

    id: str
    member_id: str
    term: Term
    asked_at: float


def request_of(tx: Transaction, member_id: str) -> Request | None:
    sql = "SELECT * FROM access_requests WHERE member_id = ? ORDER BY asked_at DESC"
    row = tx.one(sql, member_id)
    return Request(**dict(row)) if row else None


def waiting_requests(tx: Transaction) -> list[Request]:
    """Oldest first."""
    rows = tx.all("SELECT * FROM access_requests ORDER BY asked_at, rowid")
    return [Request(**dict(row)) for row in rows]


def ask(tx: Transaction, member: Member, term: Term, at: float | None = None) -> None:
    """A member has one request at a time, so this replaces any other."""
    waiting = request_of(tx, member.id)
    if waiting is None or waiting.term != term:
        clear_request(tx, member)
        row = {"member_id": member.id, "term": term, "asked_at": at or tx.now}
        tx.insert("access_requests", id=new_id(), **row)


def dismiss_request(tx: Transaction, member: Member) -> None:
    if request_of(tx, member.id):
        clear_request(tx, member)
        log.write(tx, "Dismissed the request of %s for All Access", member)


def clear_request(tx: Transaction, member: Member) -> None:
    tx.run("DELETE FROM access_requests WHERE member_id = ?", member.id)
    tx.changed(subjects.member(member.id), subjects.ALL_ACCESS)


@dataclass(frozen=True)
class Payment:
    id: str
    member_id: str
    term: Term
    cents: int
    method: Method
    time_zone: str
    asked_at: float | None
    paid_at: float
    paid_to: str | None  # This and `taken_back_by` are names of staff.
    starts_at: float | None
    ends_at: float | None
    taken_back_at: float | None
    taken_back_by: str | None

    def in_words(self, tx: Transaction) -> str:
        return f"{amounts.show(tx, self.cents)} ({self.method}) for a {self.term} of All Access"


def get(tx: Transaction, payment_id: str) -> Payment:
    if row := tx.one(f"{SELECT} WHERE paid.id = ?", payment_id):
        return Payment(*row)
    raise NotFound("There is no such payment. Look for it on the member's sheet.")


def of_member(tx: Transaction, member_id: str) -> list[Payment]:
    """Oldest first."""
    rows = tx.all(f"{SELECT} WHERE member_id = ? ORDER BY paid_at, paid.rowid", member_id)
    return [Payment(*row) for row in rows]


def newest_first(tx: Transaction, limit: int = -1) -> list[Payment]:
    rows = tx.all(f"{SELECT} ORDER BY paid_at DESC, paid.rowid DESC LIMIT ?", limit)
    return [Payment(*row) for row in rows]


def with_members(tx: Transaction, listed: Sequence[Payment | Request]) -> list[Json]:
    """Each one's fields, and who its `member` is."""
    known = members.by_id(tx, (each.member_id for each in listed))
    who = {m.id: {"id": m.id, "screen_name": m.screen_name, "name": m.name} for m in known.values()}
    return [vars(each) | {"member": who[each.member_id]} for each in listed]


def running(tx: Transaction) -> int:
    """How many members have All Access now."""
    return int(tx.value("SELECT count(*) FROM members WHERE access_until > ?", tx.now))


def record(
    tx: Transaction,
    member: Member,
    term: Term,
    cents: int | None = None,
    method: Method = "cash",
    request_id: str | None = None,
) -> Payment:
    """With `request_id`, it is refused if another desk has answered that request already."""
    request = request_of(tx, member.id)
    if member.erased_at:
        raise Conflict("This member has been erased. Sign them up again first.")
    if request_id and (request is None or request.id != request_id):
        raise Conflict(
            f"That request has been paid, changed or withdrawn. Look at the payments of {member} "
            "before you take any money.",
            code="request-gone",
        )
    if member.has_all_access(tx.now + FURTHEST_AHEAD):
        raise Conflict(f"{member} has over ten years of All Access left. Renew it nearer the time.")
    if cents is None and (cents := terms.prices(tx)[term]) is None:
        raise Impossible(f"A {term} has no set price. Say how much was paid.")
    tx.insert(
        "access_payments",
        id=(payment_id := new_id()),
        member_id=member.id,
        term=term,
        cents=cents,
        method=method,
        time_zone=days.zone(tx),
        asked_at=request and request.asked_at,
        paid_at=tx.now,
        paid_to=tx.by,
    )
    clear_request(tx, member)
    recount(tx, member.id)
    payment = get(tx, payment_id)
    log.write(tx, "Took %s from %s", payment.in_words(tx), member)
    return payment


def take_back(tx: Transaction, payment: Payment) -> Payment:
    """It stays on the books, struck out. A request that it has only just answered waits again."""
    rights.require_right_to_correct(tx, "take back a payment")
    if payment.taken_back_at:
        return payment
    member = members.get(tx, payment.member_id)
    tx.update("access_payments", payment.id, taken_back_at=tx.now, taken_back_by=tx.by)
    just_now = tx.now - payment.paid_at < SLIP_NOTICED_WITHIN
    if payment.asked_at and just_now and not (member.erased_at or request_of(tx, member.id)):
        ask(tx, member, payment.term, payment.asked_at)
    recount(tx, member.id)
    log.write(tx, "Took back the payment by %s of %s", member, payment.in_words(tx))
    return get(tx, payment.id)


def recount(tx: Transaction, member_id: str) -> None:
    """Lay the member's payments end to end. After a merge, that adds up the time of both."""
    cover: Cover | None = None
    for payment in of_member(tx, member_id):
        if payment.taken_back_at:
            tx.update("access_payments", payment.id, starts_at=None, ends_at=None)
            continue
        left_until = cover.ends.timestamp() if cover else 0
        starts_at = max(left_until, payment.paid_at)
        if not cover or starts_at > left_until or str(cover.since.tzinfo) != payment.time_zone:
            cover = Cover.starting(starts_at, payment.time_zone)
        cover = cover.plus(payment.term)
        ends_at = cover.ends.timestamp()
        tx.update("access_payments", payment.id, starts_at=starts_at, ends_at=ends_at)
    until = cover.ends.timestamp() if cover else None
    tx.run(
        "UPDATE members SET access_until = ? WHERE id = ? AND erased_at ISNULL", until, member_id
    )
    members.changed(tx, member_id)
    tx.changed(subjects.ALL_ACCESS)


def merged(tx: Transaction, member_id: str) -> None:
    """Call once a duplicate's payments and requests have been given to this member."""
    if newest := request_of(tx, member_id):  # They may have two.
        tx.run("DELETE FROM access_requests WHERE member_id = ? AND id != ?", member_id, newest.id)
    recount(tx, member_id)
