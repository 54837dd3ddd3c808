"""What the house offers at Prize tables. The director sets it, so no member can name a sum."""

import json
from dataclasses import asdict, astuple, dataclass

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.store import Transaction, key_values
from venue_app.venue import amounts, log

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Stakes:
    """In cents. With no prize, there are no Prize tables of that size."""

    two_players: int = 0
    four_players: int = 0
    daily_limit: int = 0  # So that friends who lose to each other can't run up a debt.


def get(tx: Transaction) -> Stakes:
    return Stakes(**json.loads(key_values.get(tx, "lobby-stakes") or "{}"))


def change(tx: Transaction, stakes: Stakes) -> None:
    """A table that is open keeps the prize that it was offered."""
    if stakes.daily_limit < max(stakes.two_players, stakes.four_players):
        raise Impossible("The daily limit is less than one prize. Raise it, or lower the prize.")
    key_values.put(tx, "lobby-stakes", json.dumps(asdict(stakes)))
    two, four, limit = (amounts.show(tx, cents) for cents in astuple(stakes))
    sizes = f"{two} for two players and {four} for four"
    log.write(tx, "Set the lobby's prizes to %s, up to %s a day", sizes, limit)
    tx.changed(subjects.STAKES)


def committed(tx: Transaction) -> int:
    """The prizes of the tables in play, and of the results of the last 24 hours."""
    sql = """SELECT total(prize) FROM lobby_tables WHERE tier = 'prize'
             AND (stopped_at IS NULL OR stopped_at > ? AND verdict != 'struck')"""
    return int(tx.value(sql, tx.now - DAY))


def on_offer(tx: Transaction) -> dict[int, int]:
    """The prize by the number of players, for the tables that can be opened now."""
    stakes = get(tx)
    left = stakes.daily_limit - committed(tx)
    prizes = {2: stakes.two_players, 4: stakes.four_players}
    return {players: prize for players, prize in prizes.items() if 0 < prize <= left}


def require_prize(tx: Transaction, players: int) -> int:
    if prize := on_offer(tx).get(players):
        return prize
    message = "No prize is on offer for that table now. Play a Rated or Social game."
    raise Conflict(message, code="no-prize")
