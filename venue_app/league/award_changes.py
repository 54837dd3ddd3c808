"""What a change to an event's games does to passes and prizes, in words for its preview."""

from dataclasses import dataclass

from venue_app import subjects
from venue_app.league import prizes
from venue_app.league.passes import awards, holders, passes
from venue_app.league.passes.passes import Pass
from venue_app.league.prizes import Payout
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures
from venue_app.venue import amounts

WAITING = "Passes and prizes would be settled once every game has a result again."


@dataclass(frozen=True)
class Awards:
    event_id: str
    finished: bool
    passes: dict[str, Pass]
    payouts: dict[str, Payout]  # By player.


def foresee(tx: Transaction) -> list[Awards]:
    """Those of each event that this trial changes and that has closed or paid, once committed."""
    changed = {id_ for kind in (subjects.games, subjects.roster) for id_ in kind.ids_in(tx.changes)}
    closed = [id_ for id_ in sorted(changed) if events.get(tx, id_).closed]
    if closed:
        awards.follow(tx)
    paying = [id_ for id_ in sorted(changed) if id_ in closed or prizes.any_paid(tx, id_)]
    return [_awards(tx, event_id) for event_id in paying]


def notes(tx: Transaction, foreseen: list[Awards]) -> list[str]:
    """How they differ from what there is. Call it once the trial is over."""
    said = []
    for after in foreseen:
        before = _awards(tx, after.event_id)
        was, now = before.payouts, after.payouts
        if after.finished:
            said += [_pass(tx, before.passes.get(one.id), one) for one in after.passes.values()]
            said += [_prize(tx, was.get(id_), now.get(id_)) for id_ in now | was]
        elif before.finished and (before.passes or was):
            said.append(WAITING)
        else:
            said += [_paid_early(tx, was[id_], one) for id_, one in now.items() if one.payments]
    return [note for note in said if note]


def _awards(tx: Transaction, event_id: str) -> Awards:
    event = events.get(tx, event_id)
    week = passes.week_at(tx, event.drawn_at or tx.now).isoformat()
    own = passes.where(tx, "event_id = ? OR (event_id ISNULL AND week = ?)", event_id, week)
    return Awards(
        event_id,
        event.closed and all(fixture.decided for fixture in fixtures.of_event(tx, event_id)),
        {one.id: one for one in own if one.event_id or event.kind == "weekly"},
        {one.player.id: one for one in prizes.payouts(tx, event)},
    )


def _pass(tx: Transaction, was: Pass | None, now: Pass) -> str:
    winner, holder = (holders.get(tx, id_).in_full for id_ in (now.winner_id, now.holder_id))
    if was is None:
        return "" if now.voided else f"{winner} would win a pass."
    if now.voided:
        return "" if was.voided else f"{holders.get(tx, was.holder_id).in_full} would lose a pass."
    if now.holder_id != was.holder_id and not was.voided:
        return f"The pass of {holders.get(tx, was.holder_id).in_full} would go to {holder}."
    if now.flagged and not was.flagged:
        fate = "used" if now.state == "used" else "holds"
        return f"The pass that {winner} won would be flagged for the director: {holder} {fate} it."
    if was.voided or (was.flagged and not now.flagged):
        return f"The pass of {holder} would be good again."
    return ""


def _paid_early(tx: Transaction, was: Payout, now: Payout) -> str:
    if now.prize is not None:
        return _prize(tx, was, now) if was.prize is not None else ""
    paid = f"{now.player.in_full} was paid {amounts.show(tx, now.paid)}"
    return "" if was.prize is None else f"{paid}, and their place would be open again."


def _prize(tx: Transaction, was: Payout | None, now: Payout | None) -> str:
    before, after = ((one.prize or 0) if one else 0 for one in (was, now))
    if before == after or not (payout := now or was):
        return ""
    change = f"would go from {amounts.show(tx, before)} to {amounts.show(tx, after)}"
    note = f"The prize of {payout.player.in_full} {change}."
    if not payout.paid or payout.paid == after:
        return note
    rest = amounts.show(tx, abs(after - payout.paid))
    balance = f"be owed {rest} more" if after > payout.paid else f"owe {rest} back"
    return f"{note} They were paid {amounts.show(tx, payout.paid)}, and would {balance}."
