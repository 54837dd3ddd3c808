"""Making one member of two records: a guest and a member, or two accounts. `joins` undoes it."""

from collections.abc import Callable
from dataclasses import replace

from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.league import door, members, prize_tables, prizes
from venue_app.league.accounts import careers, erasing, joins, passwords, person_columns
from venue_app.league.all_access import payments
from venue_app.league.members import Member
from venue_app.league.passes import holders, passes
from venue_app.league.passes.passes import Pass
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players, rights
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk
from venue_app.tournament.results import standings
from venue_app.venue import amounts, identity, log
from venue_app.venue.identity import Person


def guest(tx: Transaction, person_id: str) -> Person:
    """Somebody who can be joined to a member."""
    if member := members.find(tx, person_id):
        message = (
            f"That belongs to the member {member}. They can give a pass away, "
            "and the director can merge two accounts of one person."
        )
        raise Conflict(message, code="member-already")
    for found in identity.people(tx, "id = ?", person_id):
        return found
    raise NotFound("There is no such guest. They may just have been joined to a member.")


def join_guest(
    tx: Transaction,
    member: Member,
    guest: Person,
    kind: joins.Kind = "guest",
    join_id: str | None = None,
) -> str:
    """The member gets the guest's entries, passes and wins. Returns the id of the join."""
    rights.require_for_person(tx, guest.id)
    named = holders.get(tx, guest.id)
    with joins.joining(tx, kind, member.id, guest.id, join_id) as made:
        # Of two equal entries the guest's stays, since that badge is the one in their hand.
        for theirs, own in _entered_twice(tx, guest.id, member.id):
            _, spare = _better_first(tx, theirs, own)
            if not _withdraw(tx, spare):
                raise Conflict(
                    f"Both were in {events.get(tx, spare.event_id).name}, as #{own.number} and "
                    f"#{theirs.number}, so they seem to be two people. If not, make the guest a "
                    "member, and have the director merge the two accounts."
                )
        members.remember_names(tx, guest, member.id)
        person_columns.move(tx, guest.id, member.id)
        passes.set_aside_seconds(tx, member.id)
        desk.forget_guest(tx, guest.id)
    log.write(tx, "Recorded that the guest %s is the member %s", named, member)
    return made


def merge(
    tx: Transaction,
    kept: Member,
    duplicate: Member,
    for_real: bool,
    first: Callable[[], None],
    join_id: str | None = None,
) -> Json:
    """The account as it becomes, and `notes` on what was not simply added together.

    `first` is the lobby's part, which may refuse by raising a Problem.
    """
    if kept.id == duplicate.id:
        raise Impossible("That is the same member twice. Choose their other account.")
    with tx.trial() as trial:
        with joins.joining(tx, "merge", kept.id, duplicate.id, join_id):
            first()
            notes = _merge(tx, kept, duplicate)
        account = careers.account(tx, members.get(tx, kept.id))
        outcome = {"member": account, "passes": len(passes.held_by(tx, kept.id)), "notes": notes}
        trial.kept = for_real
    if for_real:
        tx.snapshot_before = "before-merge"
    return outcome


def _merge(tx: Transaction, kept: Member, duplicate: Member) -> list[str]:
    notes, spares = [], []
    for own, other in _entered_twice(tx, kept.id, duplicate.id):
        stays, spare = _better_first(tx, own, other)
        event, used = events.get(tx, spare.event_id), passes.used_by(tx, spare.id)
        if _withdraw(tx, spare):
            notes.append(
                f"Both entered {event.name}. #{stays.number} stays and #{spare.number} goes."
            )
        else:
            spares.append(spare)
            notes.append(_both_played(tx, stays, replace(spare, screen_name=duplicate.screen_name)))
        if used and not passes.used_by(tx, spare.id):
            notes[-1] += " The pass that it used is returned."
    won = "event_id = ? AND winner_id = ?"
    extra = [one for p in spares for one in passes.where(tx, won, p.event_id, p.person_id)]
    person_columns.move(tx, duplicate.id, kept.id)
    for spare in spares:
        tx.update("players", spare.id, person_id=duplicate.id)
    notes += [_give_up(tx, passes.get(tx, one.id), kept, duplicate) for one in extra]
    notes += map(_second_pass, passes.set_aside_seconds(tx, kept.id))
    payments.merged(tx, kept.id)

    if (password := passwords.stored(tx, duplicate)) and not passwords.stored(tx, kept):
        tx.update("members", kept.id, password=password)
        notes.append(f"{kept} has no password, and takes the one that {duplicate} set.")
    _fill_in(tx, kept, duplicate)
    members.remember_names(tx, duplicate, kept.id)
    erasing.blank(tx, duplicate)
    tx.update("members", duplicate.id, merged_into=kept.id)
    if members.entered_as(tx, duplicate.id):  # A result, and a prize that is owed, need a name.
        names = members.person(duplicate.name, duplicate.screen_name, None, None)
        tx.update("people", duplicate.id, **names)
    log.write(tx, "Merged the member %s into %s", duplicate, kept)
    return notes


def _fill_in(tx: Transaction, kept: Member, duplicate: Member) -> None:
    real = (one.name for one in (kept, duplicate) if one.name != one.screen_name)
    name, phone = next(real, kept.name), kept.phone or duplicate.phone
    tx.update("people", kept.id, **members.person(name, kept.screen_name, kept.email, phone))


def _entered_twice(tx: Transaction, one_id: str, other_id: str) -> list[tuple[Player, Player]]:
    return [
        (one, other)
        for other in members.entered_as(tx, other_id)
        if (one := players.of_person(tx, other.event_id, one_id))
    ]


def _better_first(tx: Transaction, one: Player, other: Player) -> tuple[Player, Player]:
    """A person enters an event once. Returns the entry that stays, and the spare one."""

    def merit(player: Player) -> tuple[bool, int, bool, bool, bool]:
        placed, gone = standings.of_player(tx, player), player.departure is not None
        place = placed.place if placed else 0
        return placed is None, place, gone, not player.checked_in, not desk.in_draw(tx, player)

    event = events.get(tx, one.event_id)
    stays, spare = sorted((one, other), key=merit)
    placed = standings.of_player(tx, spare)
    if placed and placed.run.place is None and not spare.departure:
        raise Conflict(f"Both are still playing in {event.name}. Withdraw one of them first.")
    if not event.drawn and spare.checked_in and not spare.departure:
        raise Conflict(f"Both are checked in to {event.name}. Undo one check-in first.")
    return stays, spare


def _withdraw(tx: Transaction, spare: Player) -> bool:
    """Remove a spare entry, and return its pass. One with a seat or an incident has to stay."""
    if desk.in_draw(tx, spare):
        return False
    door.release(tx, spare)
    return erasing.leave(tx, players.get(tx, spare.id))


def _both_played(tx: Transaction, stays: Player, spare: Player) -> str:
    event = events.get(tx, spare.event_id)
    note = (
        f"Both were in {event.name}. The member keeps the better result, as #{stays.number}. "
        f"The other keeps its place there, as {spare}."
    )
    if not event.closed and prize_tables.of_event(tx, event.id):
        return f"{note} Any prize for that place will be owed under that name."
    for payout in prizes.payouts(tx, event):
        if payout.player.id == spare.id and (payout.owed or 0) > 0:
            owed = amounts.show(tx, payout.owed or 0)
            return f"{note} It is still owed {owed}, under that name on the event's Money page."
    return note


def _give_up(tx: Transaction, second: Pass, kept: Member, duplicate: Member) -> str:
    """A person wins one pass a week, so this one's winner is the entry that was given up."""
    tx.update("passes", second.id, winner_id=duplicate.id)
    both = f"Both won a pass in {second.source}."
    if second.state != "held" or second.holder_id != kept.id:
        return f"{both} The second is no longer theirs to lose, so it is left as it is."
    why = "One person won twice in a week, with two accounts."
    passes.record(tx, second, "voided", reason=why, voided="director", doubt=None)
    return f"{both} The second is voided."


def _second_pass(second: Pass) -> str:
    fate = (
        "voided" if second.voided else "flagged for the director, since it was used or given away"
    )
    return f"Both won a pass for the week of {second.week}. The second is {fate}."
