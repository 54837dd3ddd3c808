"""An event's prizes: who is owed what, as soon as their place is settled, and what was paid."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from venue_app import subjects
from venue_app.errors import Conflict, NotFound
from venue_app.league import entry_fees, ledger, prize_tables
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import EVENTS_LISTED
from venue_app.subjects import Subject
from venue_app.tournament import events, fixtures, players, rights
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.results import standings
from venue_app.tournament.results.standings import Standing
from venue_app.venue import amounts, log

ABOUT = subjects.prizes, subjects.setup, subjects.places, subjects.entrants
NEWS_FOR = 14 * 24 * 60 * 60


@dataclass(frozen=True)
class Payout:
    player: Player  # A pair's prize and payments are under the one by whom it is known.
    place: int | None
    shared_by: int
    prize: int | None  # None while the place is not settled.
    payments: list[Json]

    @property
    def paid(self) -> int:
        return sum(payment["cents"] for payment in self.payments)

    @property
    def owed(self) -> int | None:
        """Below 0 when they have been paid too much."""
        return None if self.prize is None else self.prize - self.paid


def payouts(tx: Transaction, event: Event) -> list[Payout]:
    """Best first: everyone who has a prize, or has been paid one."""
    prizes, paid, found = prize_tables.of_event(tx, event.id), _payments(tx, event.id), []
    ranked = standings.of_event(tx, event.id) if (prizes or paid) and not event.abandoned else []
    for place, group in groupby(ranked, key=lambda row: row.place):
        equals = sorted(group, key=lambda row: row.player.number)
        shares = amounts.split(sum(prizes[place - 1 : place - 1 + len(equals)]), len(equals))
        for row, share in zip(equals, shares, strict=True):
            prize, payments = _prize(row, share), paid.pop(row.player.id, [])
            if prize or payments:
                settled = place if row.settled else None
                found.append(Payout(row.player, settled, len(equals), prize, payments))
    for player in players.by_id(tx, paid).values():  # They are no longer in any standings.
        found.append(
            Payout(player, None, 1, 0 if event.closed and ranked else None, paid[player.id])
        )
    return found


def pay(
    tx: Transaction,
    event: Event,
    player: Player,
    cents: int,
    reference: str | None = None,
    signed: bool = False,
) -> None:
    """`signed` says that it was paid before a restore, by the word of the signed sheet."""
    events.require_not_abandoned(event)
    ledger.require_may_pay(tx)
    player = players.get(tx, player.entrant)
    if in_doubt(tx, event.id) and not signed:
        raise Conflict(
            f"A restore may have lost payments, so {player} may have been paid already. "
            "The director checks the signed sheet first, under Money.",
            code="in-doubt",
        )
    owed = next((one.owed for one in payouts(tx, event) if one.player.id == player.id), 0)
    row = standings.of_player(tx, player)
    if owed is None or (row and not row.settled):
        raise Conflict(
            f"The place of {player} is not settled. Finish the games that can change it."
        )
    if cents < 0:
        _refuse_own_money(tx, player)
    whose = {"event_id": event.id, "player_id": player.id}
    method = ledger.RECORDED_AGAIN if signed else None
    ledger.pay(tx, cents, owed, player, reference=reference or None, method=method, **whose)
    log.write(tx, f"Recorded {ledger.in_words(tx, cents)} %s", player, event_id=event.id)
    tx.changed(subjects.prizes(event.id))


def undo(tx: Transaction, payment_id: str) -> str:
    """Returns the id of its event. Twice is the same as once."""
    rights.require_right_to_correct(tx, "take back a payment")
    payment, player = _payment(tx, payment_id)
    _refuse_own_money(tx, player)
    if ledger.undo(tx, payment):
        what = ledger.in_words(tx, payment["cents"])
        log.write(tx, f"Undid {what} %s", player, event_id=player.event_id)
        tx.changed(subjects.prizes(player.event_id))
    return player.event_id


def set_reference(tx: Transaction, payment_id: str, reference: str) -> str:
    """Returns the id of its event. With no text, the payment has our own reference again."""
    _, player = _payment(tx, payment_id)
    rights.require_right_to_pay(tx)
    tx.update("prize_payments", payment_id, reference=reference or None)
    log.write(tx, "Changed the reference of a payment to %s", player, event_id=player.event_id)
    tx.changed(subjects.prizes(player.event_id))
    return player.event_id


def put_in_doubt(tx: Transaction) -> None:
    """For a restore that may lack the last payments. Only the signed sheet knows of those."""
    for event in events.newest_first(tx):
        begun = "SELECT 1 FROM players WHERE event_id = ? AND checked_in_at NOT NULL"
        if any(one.owed for one in payouts(tx, event)) or (
            not event.closed and tx.value(begun, event.id)
        ):
            tx.update("events", event.id, payments_in_doubt=True)


def in_doubt(tx: Transaction, event_id: str) -> bool:
    return bool(tx.value("SELECT payments_in_doubt FROM events WHERE id = ?", event_id))


def end_doubt(tx: Transaction, event: Event) -> None:
    if in_doubt(tx, event.id):
        tx.update("events", event.id, payments_in_doubt=False)
        log.write(tx, "Checked the payments against the signed sheet", event_id=event.id)
        tx.changed(subjects.prizes(event.id))


def any_paid(tx: Transaction, event_id: str) -> bool:
    return bool(_payments(tx, event_id))


def about(event_id: str) -> list[Subject]:
    """What a topic that shows prizes depends on."""
    return subjects.of(event_id, *ABOUT)


@cached(*ABOUT)
def on_show(tx: Transaction, event_id: str) -> Json:
    """What anyone may see, once the director shows the prizes. It never says who has been paid.

    `won` is by player, for settled places. `next` is the last place that is still being played for.
    Where prizes are hidden but a place to collect them is named, `won` has winners with no amounts.
    """
    event, said = events.get(tx, event_id), prize_tables.announcement(tx, event_id)
    shown = said["shown"] and not event.abandoned
    prizes = prize_tables.of_event(tx, event_id) if shown else []
    ranked = standings.of_event(tx, event_id) if prizes and fixtures.final(tx, event_id) else []
    left = sum(row.run.place is None and not row.run.expelled for row in ranked)
    due = payouts(tx, event) if prizes or said["collect_at"] else []
    return {
        "shown": bool(prizes),
        "currency": amounts.currency(tx),
        "purse": sum(prizes),
        "prizes": prizes,
        "next": {"place": left, "cents": sum(prizes[left - 1 : left])} if left else None,
        "won": {
            who: one.prize if shown else None for one in due if one.prize for who in one.player.side
        },
        "collect_at": said["collect_at"],
    }


def to_sign(tx: Transaction, event: Event) -> list[Json]:
    """The lines of the sheet: each payout, and a blank one for each prize that is nobody's yet."""
    listed = [one for one in payouts(tx, event) if one.prize is not None]
    lines = [
        {
            **_line(one),
            "prize": amounts.show(tx, one.prize or 0),
            "references": ", ".join(payment["reference"] for payment in one.payments),
        }
        for one in listed
    ]
    taken = {(one.place or 0) + n for one in listed for n in range(one.shared_by)}
    for place, cents in enumerate([] if event.closed else prize_tables.of_event(tx, event.id), 1):
        if cents and place not in taken:
            lines.append({"place": place, "name": None, "prize": "", "references": ""})
    if not lines:
        raise Conflict(
            f"{event.name} has no prizes to sign for. The director sets them under Money."
        )
    return sorted(lines, key=lambda line: line["place"] or prize_tables.MOST_PLACES)


def view(tx: Transaction, event: Event) -> Json:
    """For staff only."""
    prizes, listed = prize_tables.of_event(tx, event.id), payouts(tx, event)
    split = prize_tables.pot(tx, event.id)
    settled = event.closed and all(row.settled for row in standings.of_event(tx, event.id))
    return {
        "prizes": prizes,
        "fees": sum(entry_fees.taken(tx, event.id).values()),
        "pot": split
        and {
            "percents": [share / 100 for share in split.shares],
            "added": split.added,
            "kept": split.kept / 100,
        },
        **prize_tables.announcement(tx, event.id),
        "in_doubt": in_doubt(tx, event.id),
        "closed": event.closed,
        "settled": settled,
        "purse": sum(prizes),
        "paid": sum(one.paid for one in listed),
        "owed": sum(max(one.owed or 0, 0) for one in listed),
        "overpaid": sum(max(-(one.owed or 0), 0) for one in listed),
        "unawarded": sum(prizes) - sum(one.prize or 0 for one in listed) if settled else 0,
        "payouts": [_line(one) for one in listed],
    }


def of_player(tx: Transaction, player: Player) -> int | None:
    """What they have won, or their pair has, once the place is settled."""
    one = _by_player(tx, player.event_id).get(player.entrant)
    return one.prize or None if one and player.id in one.player.side else None


def of_member(tx: Transaction, member_id: str) -> list[Json]:
    """What they have won at events, newest first. A settled prize stays for two weeks."""
    entered = tx.all(
        """SELECT coalesce(pair, players.id), event_id
           FROM players JOIN events ON events.id = event_id
           WHERE person_id = ? AND NOT practice AND replaced_by IS NULL
           AND event_id IN (SELECT event_id FROM prizes UNION SELECT event_id FROM prize_payments)
           ORDER BY closed_at DESC NULLS FIRST""",
        member_id,
    )
    won = []
    for player_id, event_id in entered:
        one = _by_player(tx, event_id).get(player_id)
        if not one or one.owed is None or not (one.prize or one.owed):
            continue
        if one.owed or tx.now - one.payments[-1]["paid_at"] < NEWS_FOR:
            line = {"event": events.get(tx, event_id).name, "place": one.place, "prize": one.prize}
            if where := prize_tables.announcement(tx, event_id)["collect_at"]:
                line["collect_at"] = where
            won.append(
                line | ({"owed": 0, "overpaid": -one.owed} if one.owed < 0 else {"owed": one.owed})
            )
    return won


@cached(subjects.prizes, subjects.setup, subjects.games, subjects.roster, most=EVENTS_LISTED)
def _by_player(tx: Transaction, event_id: str) -> dict[str, Payout]:
    return {one.player.id: one for one in payouts(tx, events.get(tx, event_id))}


def _refuse_own_money(tx: Transaction, player: Player) -> None:
    for one in players.by_id(tx, player.side).values():
        rights.refuse_own_money(tx, one.person_id)


def _prize(row: Standing, share: int) -> int | None:
    if row.run.expelled or row.run.absent:
        return 0
    return share if row.settled else None


def _payment(tx: Transaction, payment_id: str) -> tuple[Json, Player]:
    sql = "SELECT * FROM prize_payments WHERE id = ? AND purpose = 'prize' AND player_id NOT NULL"
    if row := tx.one(sql, payment_id):
        return dict(row), players.get(tx, row["player_id"])
    raise NotFound("There is no such payment. Look for it on the event's Money page.")


def _payments(tx: Transaction, event_id: str) -> dict[str, list[Json]]:
    rows = tx.all(
        """SELECT player_id, paid.id, cents, paid_at, name AS paid_by,
                  coalesce(reference, upper(substr(paid.id, 1, 6))) AS reference
           FROM prize_payments AS paid LEFT JOIN staff ON staff.id = paid_by
           WHERE event_id = ? AND purpose = 'prize' AND undone_at ISNULL ORDER BY paid.rowid""",
        event_id,
    )
    by_player = defaultdict(list)
    for payment in map(dict, rows):
        by_player[payment.pop("player_id")].append(payment)
    return by_player


def _line(payout: Payout) -> Json:
    player = payout.player
    who = {"name": player.name, "screen_name": player.screen_name, "number": player.number}
    if player.pair:
        names = " & ".join(one.name for one in player.partners)
        who = {"name": names, "screen_name": None, "number": player.partners[0].number}
    return {**vars(payout), "player": player.id, **who, "paid": payout.paid, "owed": payout.owed}
