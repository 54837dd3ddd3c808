"""What the jackpot is worth, and the time of day at which the server draws it, if any."""

import json
from dataclasses import asdict, dataclass
from datetime import time, timedelta

from venue_app import subjects
from venue_app.league.jackpot import drawings
from venue_app.store import Transaction, key_values
from venue_app.venue import amounts, days, log


@dataclass(frozen=True)
class Schedule:
    cents: int = 0
    at: str | None = None  # HH:MM in the venue's zone. Without it, the director draws.


def get(tx: Transaction) -> Schedule:
    return Schedule(**json.loads(key_values.get(tx, "jackpot") or "{}"))


def change(tx: Transaction, schedule: Schedule) -> None:
    if schedule != get(tx):
        key_values.put(tx, "jackpot", json.dumps(asdict(schedule)))
        when = f"at {schedule.at} each day" if schedule.at else "by the director"
        log.write(tx, "Set the jackpot to %s, drawn %s", amounts.show(tx, schedule.cents), when)
        move_on(tx)
    drawings.fill_in_prize(tx, schedule.cents)


def next_at(tx: Transaction) -> float | None:
    return float(key_values.get(tx, "jackpot-next") or 0) or None


def due(tx: Transaction) -> bool:
    """If the clock has hurried a new day on, its drawing waits for the last one's day to end."""
    if (moment := next_at(tx)) is None or moment > tx.now:
        return False
    earlier = drawings.of_today(tx)
    return earlier is None or earlier.day >= str(days.today(tx))


def follow_the_clock(tx: Transaction) -> None:
    """Aim again after a change of zone or clock. A drawing that has fallen due is still made."""
    if subjects.ZONE in tx.changes or (
        subjects.CLOCK in tx.changes and (next_at(tx) or 0) > tx.now
    ):
        move_on(tx)


def move_on(tx: Transaction) -> bool:
    """Aim at the next time to come. Returns whether today's has passed."""
    at, today, zone = get(tx).at, days.today(tx), days.zone(tx)
    tx.changed(subjects.JACKPOT)
    if at is None:
        key_values.put(tx, "jackpot-next", "")
        return False
    passed = days.moment(today, zone, time.fromisoformat(at)) <= tx.now
    day = today + timedelta(days=passed)
    key_values.put(tx, "jackpot-next", str(days.moment(day, zone, time.fromisoformat(at))))
    return passed
