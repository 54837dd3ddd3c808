"""The jackpot as the room, a member and staff see it. The room is never told an amount, a reason
or who else was entered.
"""

from dataclasses import asdict

from venue_app.league import lost_payments
from venue_app.league.all_access import payments
from venue_app.league.jackpot import drawings, schedule
from venue_app.league.jackpot.drawings import Drawing
from venue_app.store import Json, Transaction
from venue_app.venue import days

DAYS_ON_SCREEN = 5
MOST_DAYS = 4000
NEWS_FOR = 14 * 24 * 60 * 60
PUBLIC = ("day", "attempt", "after_restore", "entrants", "ticket", "winner", "shown_at")


def for_room(tx: Transaction) -> Json:
    """Only what has been revealed. `drawing` is what was revealed last."""
    recent = drawings.latest(tx, DAYS_ON_SCREEN)
    shown = [drawing for drawing in recent if drawing.stands and drawing.shown_at]
    last = drawings.last_shown(tx)
    return {
        "drawing": last and {**_public(last), "set_aside": drawings.set_aside_for(tx, last)},
        "earlier": [_public(drawing) for drawing in shown if drawing != last][: DAYS_ON_SCREEN - 1],
        "next_at": schedule.next_at(tx),
        "time_zone": days.zone(tx),
    }


def for_member(tx: Transaction, member_id: str) -> Json:
    """Their ticket in today's drawing, and their wins, once revealed or once the day is over."""
    today = drawings.of_today(tx)
    sql = "SELECT ticket FROM jackpot_tickets WHERE drawing_id = ? AND member_id = ?"
    wins = [
        {name: getattr(won, name) for name in ("day", "cents", "shown_at", "paid_at", "stands")}
        for won in drawings.won_by(tx, member_id)
        if (won.shown_at or won != today) and _is_news(tx, won)
    ]
    ticket = tx.value(sql, today.id, member_id) if today else None
    return {"drawn": today is not None, "ticket": ticket, "wins": wins}


def for_staff(tx: Transaction, day_count: int) -> Json:
    today = drawings.of_today(tx)
    return {
        **asdict(schedule.get(tx)),
        "day": str(days.today(tx)),
        "time_zone": days.zone(tx),
        "next_at": schedule.next_at(tx),
        "entrants": payments.running(tx),
        "in_doubt": drawings.in_doubt(tx),
        "payments_in_doubt": lost_payments.in_doubt(tx, "jackpot"),
        "today": today and vars(today),
        "drawings": [vars(drawing) for drawing in drawings.latest(tx, day_count)],
    }


def with_tickets(tx: Transaction, drawing: Drawing) -> Json:
    rows = tx.all(
        """SELECT ticket, member_id AS member, screen_name FROM jackpot_tickets
           LEFT JOIN people ON id = member_id WHERE drawing_id = ? ORDER BY ticket""",
        drawing.id,
    )
    return {**vars(drawing), "tickets": [dict(row) for row in rows]}


def _is_news(tx: Transaction, won: Drawing) -> bool:
    return tx.now - won.drawn_at < NEWS_FOR or (won.stands and not won.paid_at)


def _public(drawing: Drawing) -> Json:
    return {name: getattr(drawing, name) for name in PUBLIC}
