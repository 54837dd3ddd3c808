"""Drawings as they are kept: none is ever deleted, and of a day's attempts the last one stands."""

from dataclasses import dataclass
from datetime import timedelta

from venue_app import subjects
from venue_app.errors import Conflict, NotFound
from venue_app.league import lost_payments
from venue_app.store import Transaction, from_row, key_values
from venue_app.tournament import rights
from venue_app.venue import amounts, days, log

SELECT = """SELECT drawn.id, day, attempt, time_zone, drawn_at, staff.name AS drawn_by, reason,
                   after_restore, entrants, drawn.ticket, cents, shown_at, paid_at,
                   member_id AS winner_id, screen_name AS winner,
                   attempt = (SELECT max(attempt) FROM jackpot_drawings WHERE day = drawn.day)
                       AS stands
            FROM jackpot_drawings AS drawn
            JOIN jackpot_tickets AS won ON drawing_id = drawn.id AND won.ticket = drawn.ticket
            LEFT JOIN people ON people.id = member_id LEFT JOIN staff ON staff.id = drawn_by"""


@dataclass(frozen=True)
class Drawing:
    id: str
    day: str
    attempt: int
    time_zone: str
    drawn_at: float
    drawn_by: str | None  # A name.
    reason: str | None
    after_restore: bool
    entrants: int
    ticket: int
    cents: int
    shown_at: float | None
    paid_at: float | None
    winner_id: str | None  # This and the next are None if a restore lost the member.
    winner: str | None
    stands: bool

    def __str__(self) -> str:
        return f"the jackpot of {self.day}"


def get(tx: Transaction, drawing_id: str) -> Drawing:
    if found := _where(tx, "drawn.id = ?", drawing_id):
        return found[0]
    raise NotFound("There is no such drawing. Pick one on the Jackpot page.")


def latest(tx: Transaction, day_count: int) -> list[Drawing]:
    """Newest first: every attempt on so many of the latest days that had one."""
    recent = "SELECT DISTINCT day FROM jackpot_drawings ORDER BY day DESC LIMIT ?"
    return _where(tx, f"day IN ({recent})", day_count)


def of_day(tx: Transaction, day: str) -> list[Drawing]:
    return _where(tx, "day = ?", day)


def won_by(tx: Transaction, member_id: str) -> list[Drawing]:
    return _where(tx, "member_id = ?", member_id)


def last_shown(tx: Transaction) -> Drawing | None:
    sql = """SELECT id FROM jackpot_drawings WHERE shown_at NOT NULL
             ORDER BY shown_at DESC, rowid DESC LIMIT 1"""
    drawing_id = tx.value(sql)
    return get(tx, drawing_id) if drawing_id else None


def set_aside_for(tx: Transaction, drawing: Drawing) -> list[str | None]:
    """Who had won that day before it, newest first."""
    earlier = _where(tx, "day = ? AND attempt < ?", drawing.day, drawing.attempt)
    return [each.winner for each in earlier]


def of_today(tx: Transaction) -> Drawing | None:
    """The drawing whose day is not over, if there is one.

    So that no change of clock or zone brings a second, the hours that its day had left must have
    passed, and the day must have ended both in the zone of the drawing and in the venue's.
    """
    if running := _where(tx, "day_ends_at > ?", tx.now):
        return running[0]
    zone, today, apart = days.zone(tx), days.today(tx), timedelta(days=2)
    for drawing in _where(tx, "day BETWEEN ? AND ?", str(today - apart), str(today + apart)):
        if drawing.day in (str(today), str(days.day_of(tx.now, drawing.time_zone))):
            return drawing
        if drawing.time_zone != zone and days.day_of(drawing.drawn_at, zone) == today:
            return drawing
    return None


def reveal(tx: Transaction, drawing: Drawing) -> Drawing:
    """Put it on the kiosks now. It can be shown any number of times."""
    _require_standing(drawing)
    log.write(tx, "Revealed %s on the kiosks", drawing)
    return _update(tx, drawing, shown_at=tx.now)


def mark_paid(tx: Transaction, drawing: Drawing, paid: bool, signed: bool = False) -> Drawing:
    """`signed` says that it was paid before a restore, by the word of a desk."""
    rights.require_right_to_pay(tx)
    if paid and not signed:
        lost_payments.refuse_in_doubt(tx, "jackpot")
    _require_standing(drawing)
    if paid and drawing.paid_at:
        raise Conflict(
            "This jackpot is marked as paid already. Another desk may have just paid it."
        )
    if not (paid or drawing.paid_at):
        return drawing
    what = f"{drawing}, {amounts.show(tx, drawing.cents)}, as paid to %s"
    log.write(tx, f"Recorded {what}" if paid else f"Undid recording {what}", drawing.winner)
    return _update(tx, drawing, paid_at=tx.now if paid else None)


def fill_in_prize(tx: Transaction, cents: int) -> None:
    """Give an amount to each unpaid jackpot that was drawn with none."""
    for drawing in _where(tx, "cents = 0 AND paid_at ISNULL"):
        if cents and drawing.stands:
            log.write(tx, "Set %s to %s", drawing, amounts.show(tx, cents))
            _update(tx, drawing, cents=cents)


def _require_standing(drawing: Drawing) -> None:
    if not drawing.stands:
        raise Conflict("That day's jackpot was drawn again. Use its last drawing.")


def _update(tx: Transaction, drawing: Drawing, **columns: object) -> Drawing:
    tx.update("jackpot_drawings", drawing.id, **columns)
    tx.changed(subjects.JACKPOT)
    return get(tx, drawing.id)


def _where(tx: Transaction, condition: str, *parameters: object) -> list[Drawing]:
    rows = tx.all(f"{SELECT} WHERE {condition} ORDER BY day DESC, attempt DESC", *parameters)
    return [from_row(Drawing, row) for row in rows]


def in_doubt(tx: Transaction) -> bool:
    """Whether a restore may have lost a drawing of today's."""
    return tx.now < float(key_values.get(tx, "jackpot-in-doubt-until") or 0)


def put_in_doubt(tx: Transaction) -> None:
    """A restore keeps the drawings that it can find, but a spare laptop may not find them all."""
    midnight = days.end_of(days.today(tx), days.zone(tx))
    key_values.put(tx, "jackpot-in-doubt-until", str(midnight))
