"""Amounts of money, in the venue's currency.

They are whole `cents` everywhere: in the database, the API and the pages. A cent is the currency's
smallest unit, so a yen is one, and a Kuwaiti dinar is a thousand. static/lib/ui/money.js reads what
people type, and shows an amount as `show` does.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import TypedDict

from babel.numbers import format_currency, get_currency_precision

from venue_app.store import Transaction, key_values

MOST_CENTS = 100_000_000  # A million dollars.


class Currency(TypedDict):
    code: str  # As in ISO 4217.
    digits: int  # After the decimal point.


def currency(tx: Transaction) -> Currency:
    code = key_values.get(tx, "currency") or "USD"
    return {"code": code, "digits": get_currency_precision(code)}


def show(tx: Transaction, cents: int) -> str:
    """$1,250 or €12.50, and −¥500 for what is owed the other way."""
    used = currency(tx)
    units = Decimal(abs(cents)).scaleb(-used["digits"])
    text = format_currency(units, used["code"], locale="en_US")
    text = text if units % 1 else text.removesuffix("." + "0" * used["digits"])
    # Browsers part a symbol that ends in a letter from its number, and Babel does not.
    return ("−" if cents < 0 else "") + re.sub(r"(?<=[A-Za-z.])(?<!\d\.)(?=\d)", "\xa0", text)


def split(cents: int, ways: int) -> list[int]:
    """Shares that add up exactly. The odd cents go to the first."""
    return in_proportion(cents, [1] * ways)


def in_proportion(cents: int, weights: Sequence[int]) -> list[int]:
    """Parts that add up exactly. The odd cents go to the largest remainders, then to the first."""
    whole = sum(weights)
    parts = [divmod(cents * weight, whole) for weight in weights]
    odd = cents - sum(part for part, _ in parts)
    raised = set(sorted(range(len(parts)), key=lambda n: -parts[n][1])[:odd])
    return [part + (n in raised) for n, (part, _) in enumerate(parts)]
