"""A week, a month or a year: what each costs, and when it ends."""

import json
from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal, get_args
from zoneinfo import ZoneInfo

from venue_app import subjects
from venue_app.store import Transaction, key_values
from venue_app.venue import amounts, log

Term = Literal["week", "month", "year"]
Prices = dict[Term, int | None]
MONTHS = {"month": 1, "year": 12}


@dataclass(frozen=True)
class Cover:
    """Whole months from a moment on the wall clock.

    Renewals count from the same moment, so that one short February doesn't shorten every month
    after it.
    """

    since: datetime
    months: int = 0

    @classmethod
    def starting(cls, moment: float, time_zone: str) -> "Cover":
        return cls(datetime.fromtimestamp(moment, ZoneInfo(time_zone)))

    @property
    def ends(self) -> datetime:
        year, month = divmod(self.since.year * 12 + self.since.month - 1 + self.months, 12)
        day = min(self.since.day, monthrange(year, month + 1)[1])
        return self.since.replace(year, month + 1, day)

    def plus(self, term: Term) -> "Cover":
        if term == "week":
            return Cover(self.ends + timedelta(weeks=1))
        return replace(self, months=self.months + MONTHS[term])


def prices(tx: Transaction) -> Prices:
    """None for a term that has no set price."""
    stored = json.loads(key_values.get(tx, "access-prices") or "{}")
    return {term: stored.get(term) for term in get_args(Term)}


def set_prices(tx: Transaction, changes: Prices) -> None:
    before = prices(tx)
    key_values.put(tx, "access-prices", json.dumps(before | changes))
    for term, cents in changes.items():
        if cents != before[term]:
            price = "no set price" if cents is None else amounts.show(tx, cents)
            log.write(tx, f"Set a {term} of All Access to %s", price)
    tx.changed(subjects.PRICES, subjects.ALL_ACCESS)
