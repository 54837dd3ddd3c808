"""Choosing the venue's currency. No amount is ever converted, nor relabelled unasked."""

from functools import cache

from babel.core import get_global
from babel.numbers import get_currency_name, get_currency_precision, get_territory_currencies

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.store import Transaction, key_values
from venue_app.venue import amounts, log

IN_SETTING = "facts, json_tree(facts.value) WHERE type = 'integer' AND atom AND name ="
# Every row that holds an amount, by what the director calls it.
HELD_IN = {
    "payments of fees or prizes": ["prize_payments", "cash_counts"],
    "an event's fee or prizes": ["events WHERE fee OR pot_added", "prizes WHERE cents"],
    "All Access": ["access_payments WHERE cents", f"{IN_SETTING} 'access-prices'"],
    "the jackpot": ["jackpot_drawings WHERE cents", f"{IN_SETTING} 'jackpot'"],
    "the lobby's prizes": ["lobby_tables WHERE prize", f"{IN_SETTING} 'lobby-stakes'"],
}


@cache
def names() -> dict[str, str]:
    """By code, each that is legal tender somewhere."""
    places = get_global("territory_currencies")
    codes = {code for place in places for code in get_territory_currencies(place)}
    return {code: get_currency_name(code, locale="en") for code in sorted(codes)}


def change(tx: Transaction, code: str, relabel: bool = False) -> None:
    """`relabel` says that the amounts on record were in this currency all along."""
    before = amounts.currency(tx)
    if code == before["code"]:
        return
    if code not in names():
        raise Impossible(f"There is no currency “{code}”. Use a code such as USD, MXN or EUR.")
    held = ", ".join(
        where
        for where, places in HELD_IN.items()
        if any(tx.value(f"SELECT 1 FROM {rows} LIMIT 1") for rows in places)
    )
    recorded = f"There are amounts in {before['code']} already: {held}."
    if held and get_currency_precision(code) != before["digits"]:
        raise Conflict(
            f"{recorded} {code} has other decimals, so they would be misread. "
            "Clear them first, or start a new data folder."
        )
    if held and not relabel:
        asked = f"{recorded} They are not converted: 25 {before['code']} would read 25 {code}."
        raise Conflict(asked, code="relabel")
    key_values.put(tx, "currency", code)
    how = ", and relabelled the amounts on record" if held else ""
    log.write(tx, f"Changed the currency from {before['code']} to {code}{how}")
    tx.changed(subjects.EVERYTHING)
