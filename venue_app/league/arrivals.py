"""Working out who stands at the desk, from a badge, a pass or a name, and sending them in."""

from collections.abc import Sequence
from dataclasses import dataclass

from venue_app.errors import Conflict, Forbidden, Impossible, NotFound
from venue_app.league import door, members
from venue_app.league.accounts import joins, merging
from venue_app.league.members import Member
from venue_app.league.passes import history, holders, passes
from venue_app.league.passes.passes import Pass
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk, notes
from venue_app.tournament.seating import player_status
from venue_app.tournament.seating.scans import Scan
from venue_app.venue import codes

MOST_FOUND = 8
MOST_AT_ONCE = 2_048  # The room waits while they are checked in.


@dataclass(frozen=True)
class Arrival:
    player: Player
    already: bool
    joins: list[str]


def admit(
    tx: Transaction,
    event: Event,
    code: str | None = None,
    player_id: str | None = None,
    person_id: str | None = None,
    member_id: str | None = None,
    waiver: str | None = None,
    also: Sequence[str] = (),
) -> Arrival:
    """A member alone is entered. With a guest's code or id, it is who that guest really is.

    `also` has the ids of more guests who are that member.
    """
    shown: Pass | None = None
    player: Player | None = None
    if player_id:
        player = players.get(tx, player_id)
    elif code and not (player := notes.scanned(tx, code, event.id)):
        shown = _read_pass(tx, event, code)
    if player:
        desk.refuse_other_event(tx, event, player)
    person_id = player.person_id if player else shown.holder_id if shown else person_id or member_id
    if not person_id:
        raise Impossible("The request needs the badge's “code”.")
    if not holders.by_id(tx, [person_id]):
        raise NotFound("There is no such person. Look for them by name.")
    made: list[str] = []
    if member_id or members.find(tx, person_id):
        member = members.current(tx, member_id or person_id)
        made = _recognise(
            tx, event, member, [id_ for id_ in (person_id, *also) if id_ != member.id]
        )
        person_id = member.id
        members.changed(tx, member.id)
    entered = players.of_person(tx, event.id, person_id) is None
    player = desk.enter(tx, event, person_id)
    shown = shown and passes.get(tx, shown.id)
    if shown and not shown.usable:  # The join found it to be their second for its week.
        shown = None
    admitted = door.check_in(tx, event, player, shown, waiver)
    for join_id in [] if player.checked_in else made:
        tx.update("joins", join_id, player_id=player.id, entered=entered)
    return Arrival(admitted, player.checked_in and admitted.roll_call == player.roll_call, made)


def admit_everyone(tx: Transaction, event: Event) -> tuple[list[Player], dict[Player, str]]:
    """Check in all who are missing. Returns them, and why the door turned any others away."""
    missing = [p for p in players.of_event(tx, event.id) if not p.checked_in and not p.departure]
    if len(missing) > MOST_AT_ONCE:
        raise Impossible(f"At most {MOST_AT_ONCE:,} are checked in at once. Scan their badges.")
    admitted, refused = [], {}
    for player in missing:
        try:
            with tx.trial() as trial:
                admitted.append(door.check_in(tx, event, player))
                trial.kept = True
        except Conflict as refusal:
            if event.closed:
                raise
            refused[player] = refusal.message
    return admitted, refused


def undo(tx: Transaction, player: Player) -> tuple[Player, list[str]]:
    """Undo a check-in, with the joins that it made. Returns a sentence about each of those."""
    made = joins.standing(tx, "player_id = ?", player.id)
    player, said = door.undo_check_in(tx, player), []
    for join in made:
        try:
            with tx.trial() as trial:
                joins.undo(tx, join)
                trial.kept = True
            said.append(f"The guest {join.other_name} has their own passes and results again.")
        except (Conflict, Forbidden) as refusal:
            said.append(f"They are still joined to {join}. {refusal.message}")
    # The entry is gone if the check-in had made it, and is the guest's again if it was theirs.
    return players.by_id(tx, [player.id]).get(player.id, player), list(dict.fromkeys(said))


def scanned_pass(tx: Transaction, text: str, event_id: str | None) -> Scan | None:
    """The scan page's answer, if the text is a pass."""
    if not passes.with_code(tx, codes.read(text).code):
        return None
    if event_id is None:
        raise Conflict("That is a pass. Scan it at the playoff's desk.")
    arrival = admit(tx, events.get(tx, event_id), text)
    outcome = "was already checked in, and keeps this pass" if arrival.already else "is checked in"
    if not arrival.already and player_status.call(tx, arrival.player)[0] == "alternate":
        outcome += ", and waits as an alternate"
    return Scan("checked-in", f"{arrival.player.in_full} {outcome}.", player=arrival.player)


def not_entered(tx: Transaction, event: Event, query: str) -> list[Json]:
    """Members and holders of passes who match, and are not on the event's roster yet."""
    found = holders.search(tx, query, 4 * MOST_FOUND)
    absent = [one for one in found if not players.of_person(tx, event.id, one.id)]
    shown = [one for one in absent if one.member or event.kind == "ndt"][:MOST_FOUND]
    return [holders.describe(tx, one) for one in shown]


def _read_pass(tx: Transaction, event: Event, text: str) -> Pass:
    code = codes.read(text).code
    one = passes.with_code(tx, code)
    if one is None:
        desk.refuse_replaced_badge(tx, code)
        what = "badge or pass" if event.kind == "ndt" else "badge"
        raise NotFound(f"No {what} has the code “{text}”. Look for the player by name.")
    if event.kind != "ndt":
        raise Conflict(f"That is a pass to the playoff, which {event.name} is not. Use their name.")
    if refusal := history.refusal(tx, one, code, event.time_zone):
        raise refusal
    return one


def _recognise(
    tx: Transaction, event: Event, member: Member, guest_ids: Sequence[str]
) -> list[str]:
    """These guests are the member. Returns the ids of the joins."""
    made = []
    for guest_id in dict.fromkeys(guest_ids):
        held = passes.held_by(tx, guest_id)
        made.append(merging.join_guest(tx, member, merging.guest(tx, guest_id)))
        for one in held:
            passes.record(tx, passes.get(tx, one.id), "claimed", at_event=event.id)
    return made
