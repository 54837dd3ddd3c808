"""Erasing a member. Their results stay, under a name that is nobody's."""

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.league import door, members
from venue_app.league.accounts import person_columns, redaction
from venue_app.league.members import ERASED, Member
from venue_app.league.passes import imports, rulings
from venue_app.store import Transaction
from venue_app.tournament import players
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk, pins
from venue_app.tournament.stages import stages
from venue_app.venue import identity, log


def erase(tx: Transaction, member: Member) -> None:
    """Twice is the same as once. `lobby.accounts.erase` also frees their seat."""
    if member.erased_at is not None:
        return
    tx.erases = True
    guests = _left_by_undone_imports(tx, member)
    left = redaction.of(tx, member, guests)
    for player in members.entered_as(tx, member.id):
        to_draw = stages.to_draw(stages.of_event(tx, player.event_id))
        if player.checked_in and to_draw and not desk.in_draw(tx, player):
            player = door.undo_check_in(tx, player)
        pins.sign_out(tx, player)
        leave(tx, players.update(tx, player, group_name=None))  # It may be their family's name.
    rulings.forget(tx, member.id)
    blank(tx, member)
    for (merged,) in tx.all("SELECT id FROM members WHERE merged_into = ?", member.id):
        blank(tx, members.get(tx, merged))
    for guest in guests:  # As erased members, they leave older snapshots too.
        tx.insert("members", id=guest, joined_at=tx.now)
        blank(tx, members.get(tx, guest))
    tx.run("UPDATE joins SET other_name = NULL, changes = NULL WHERE member_id = ?", member.id)
    redaction.wipe(tx, left)  # Last, since the steps above write in the log.
    log.write(tx, "Erased a member" if tx.by else "A member erased their own account")


def _left_by_undone_imports(tx: Transaction, member: Member) -> list[str]:
    """Guests with the member's details, of whom there is nothing but passes imported by mistake."""
    undone = """SELECT id FROM passes WHERE voided NOTNULL
                AND id IN (SELECT pass_id FROM pass_steps WHERE reason = ?)"""
    left = f"""members.id ISNULL AND id NOT IN (SELECT person_id FROM players) AND id IN
               (SELECT person_id FROM pass_steps GROUP BY person_id
                HAVING min(pass_id IN ({undone})))"""
    them = identity.directory(tx, "id = ?", member.id)
    return [
        guest.id
        for guest in identity.people(tx, left, imports.UNDONE)
        if any(one.match <= identity.Match.NAME for one in them.who(guest.details).candidates)
    ]


def leave(tx: Transaction, player: Player) -> bool:
    """Remove an entry that nothing has come of."""
    if player.checked_in:
        return False
    try:
        desk.remove(tx, player)
    except Conflict:
        return False
    return True


def blank(tx: Transaction, member: Member) -> None:
    """All that is left is a row for results to point to. Its name and address are free again."""
    person_columns.drop(tx, member.id)
    tx.update("people", member.id, **members.person(ERASED, ERASED, None, None))
    personal = ("email_key", "screen_key", "password", "link_hash", "access_until")
    tx.update("members", member.id, **dict.fromkeys(personal), erased_at=tx.now)
    members.changed(tx, member.id)
    members.names_changed(tx, member.id)
    tx.changed(subjects.SESSIONS, subjects.REPORTS)
