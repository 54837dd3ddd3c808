"""Carrying over who people are, how they sign in, and their disputes."""

from contextlib import suppress

from venue_app.backups import later_merges
from venue_app.backups.carrying_over.rows import Rows, find
from venue_app.errors import Conflict
from venue_app.league import members
from venue_app.league.accounts import joins, merging
from venue_app.league.passes import holders
from venue_app.lobby import accounts
from venue_app.tournament import fixtures, players


def carry_staff(rows: Rows) -> None:
    for new, old in rows.pairs("staff"):
        if old is None:
            rows.add("staff", new)
        elif rows.source_is_newer:
            rows.replace("staff", new)
            if any(new[right] != old[right] for right in ("may_correct", "may_pay", "pin")):
                rows.kept.append(f"The rights and the PIN of {new['name']}")
    for new, old in rows.pairs("devices"):
        if old is None:
            rows.add("devices", new)
        elif (
            not old["signed_out_at"]
            and rows.update("devices", new, old, *new)
            and new["signed_out_at"]
        ):
            name = rows.source.value("SELECT name FROM staff WHERE id = ?", new["staff_id"])
            rows.kept.append(f"Signing out {name} on {new['label']}")


def carry_members(rows: Rows) -> None:
    real = "erased_at IS NULL AND id NOT IN (SELECT member_id FROM stand_ins)"
    # One that another account has here came through a merge.
    known_passwords = {row[0] for row in rows.target.all("SELECT password FROM members")} - {None}
    for new, old in rows.pairs("members", real):
        if old is None:
            with rows.keeping(f"The new member {rows.name(new['id'])}"):
                rows.add("members", new)
        elif not old["erased_at"] and new["password"] not in known_passwords:
            rows.update("members", new, old, "password")
            if new["password"] != old["password"] and rows.source_is_newer:
                rows.kept.append(f"The new password of {rows.name(new['id'])}")


def carry_guests_joined(rows: Rows) -> None:
    """A guest's passes follow them to their account, so the rest of what they had must too."""
    tx = rows.target
    for new, old in rows.pairs("joins", "kind != 'merge' AND undone_at IS NULL"):
        member = members.find(tx, new["member_id"])
        if member and member.erased_at is None and not old and find(tx, "people", new["other_id"]):
            guest = holders.get(tx, new["other_id"])
            with rows.keeping(f"Joining the guest {guest} to {member}"):
                merging.join_guest(tx, member, merging.guest(tx, guest.id), new["kind"], new["id"])
                tx.update("joins", new["id"], at=new["at"])


def carry_merges(rows: Rows, staying: list[joins.Join]) -> None:
    for join in staying:
        # Without a name, its member has been erased, and both accounts are about to be.
        if join.other_name and members.find(rows.target, join.other_id):
            merging_them = f"Merging {join} into {rows.name(join.member_id)}"
            with rows.keeping(
                what := f"{merging_them}, whose passes or entries have changed since"
            ):
                later_merges.make_again(rows.target, join)
            if rows.kept[-1:] != [what]:
                with suppress(Conflict):
                    later_merges.part_passes(rows.source, join)


def carry_joins_undone(rows: Rows) -> None:
    for new, old in reversed(list(rows.pairs("joins", "undone_at NOT NULL"))):
        if old and old["changes"]:
            join = joins.get(rows.target, new["id"])
            with rows.keeping(f"Separating {join} from {rows.name(join.member_id)}"):
                accounts.undo_join(rows.target, join, again=True)


def carry_sessions(rows: Rows) -> None:
    if rows.source_is_newer:
        rows.target.run("DELETE FROM member_sessions")
        for session in rows.source.all("SELECT * FROM member_sessions"):
            with rows.keeping(None):
                rows.add("member_sessions", dict(session))


def carry_badges(rows: Rows) -> None:
    for new, old in rows.pairs("players"):
        if old and new["code"] != old["code"] and rows.source_is_newer:
            with rows.keeping(f"The new badge of {players.get(rows.source, new['id'])}"):
                rows.update("players", new, old, "code")
        if old and new["pin"] and rows.update("players", new, old, "pin") and old["pin"]:
            rows.kept.append(f"The new PIN of {players.get(rows.source, new['id'])}")


def carry_disputes(rows: Rows) -> None:
    """Or a witness could make a disputed result count."""
    for new, old in rows.pairs("fixtures", "disputed_at NOT NULL"):
        if old and not fixtures.get(rows.target, old["id"]).decided:
            rows.update("fixtures", new, old, "disputed_at")
