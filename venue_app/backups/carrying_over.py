"""What a restore must not roll back: who can sign in, disputes, money, passes and the jackpot."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from venue_app import subjects
from venue_app.backups import later_merges
from venue_app.errors import Conflict, NotFound
from venue_app.league import ledger, lost_payments, members
from venue_app.league.accounts import joins, merging
from venue_app.league.all_access import payments
from venue_app.league.passes import awards, holders, passes
from venue_app.lobby import accounts
from venue_app.store import Json, Transaction, key_values
from venue_app.subjects import Subject
from venue_app.tournament import fixtures, players
from venue_app.tournament.registration import desk
from venue_app.venue import amounts

URGENT = {
    subjects.ALL_ACCESS,
    subjects.CLOCK,
    subjects.JACKPOT,
    subjects.SESSIONS,
    subjects.STAFF,
    subjects.STAKES,
}
# A row brings along the people that it names. An event or a game can't be brought in part.
BROUGHT_ALONG = ("staff", "people", "members", "players")
# How the log words the work that is carried over.
LOGGED = re.compile(
    r"Signed (up the member|in as|out) |Imported a list of |Erased a member|A member erased "
    r"|Recorded that the guest |Separated |The member %s set their password|Set their PIN"
    r"|(Allowed|Forbade) %s to (change|pay) |Removed %s from the staff"
    r"|Gave %s a new (badge code|PIN)"
    r"|%s signed in to keep score|%s disputed the score "
    r"|(Imported|Undid an import of) [\d,]+ passes|(Issued|Voided|Restored|Gave|%s gave) a pass "
    r"|%s took back the pass |Let the flagged pass |Took %s from %s|Took back the payment "
    r"|(Recorded|Undid) .*(in prize money|as paid to|as the entry fee of) "
    r"|Counted %s at the desk|Changed the (currency|reference) "
)


@dataclass
class Rows:
    """Copies rows from other data into the data that is being restored."""

    source: Transaction
    target: Transaction
    # If not, the two went separate ways after a restore, and either may have the later value.
    source_is_newer: bool
    kept: list[str] = field(default_factory=list)  # These two are sentences for the director.
    not_kept: list[str] = field(default_factory=list)

    def pairs(self, table: str, condition: str = "1") -> Iterator[tuple[Json, Json | None]]:
        """Each row of the source, oldest first, with the target's row of the same id."""
        for row in self.source.all(f"SELECT * FROM {table} WHERE {condition} ORDER BY rowid"):
            yield dict(row), _find(self.target, table, row["id"])

    def update(self, table: str, new: Json, old: Json, *columns: str) -> bool:
        """Take these columns from the source. Returns whether any differed."""
        changes = {
            column: new[column]
            for column in columns
            if new[column] != old[column] and (self.source_is_newer or old[column] is None)
        }
        self.target.update(table, old["id"], **self._with_parents(table, changes))
        return bool(changes)

    def replace(self, table: str, row: Json) -> None:
        self.target.update(table, row["id"], **self._with_parents(table, row))

    def add(self, table: str, row: Json) -> None:
        """Raises IntegrityError if it depends on something that can't be brought along."""
        self.target.insert(table, **self._with_parents(table, row))
        if table == "members":  # They may have been a guest, under other details.
            self.replace("people", _find(self.source, "people", row["id"]) or {})
        if table == "players":
            sql = "UPDATE events SET last_number = max(last_number, ?) WHERE id = ?"
            self.target.run(sql, row["number"], row["event_id"])

    @contextmanager
    def keeping(self, what: str | None) -> Iterator[None]:
        """All of the block or none of it. The director is told which, if `what` is given."""
        outcome = self.not_kept
        with suppress(sqlite3.IntegrityError, Conflict, NotFound), self.target.trial() as trial:
            yield
            trial.kept, outcome = True, self.kept
        if what:
            outcome.append(what)

    def name(self, person_id: str | None) -> str:
        sql = "SELECT coalesce(screen_name, name) FROM people WHERE id = ?"
        return str(self.source.value(sql, person_id) or "someone who was lost earlier")

    def _with_parents(self, table: str, row: Json) -> Json:
        row = dict(row)
        for key in self.target.all("SELECT * FROM pragma_foreign_key_list(?)", table):
            column, parent = key["from"], key["table"]
            if row.get(column) is None or _find(self.target, parent, row[column]):
                continue
            if parent in BROUGHT_ALONG and (found := _find(self.source, parent, row[column])):
                with self.keeping(None):
                    self.add(parent, found)
            if key["on_delete"] == "SET NULL" and not _find(self.target, parent, row[column]):
                row[column] = None
        return row


def _find(tx: Transaction, table: str, row_id: str) -> Json | None:
    row = tx.one(f"SELECT * FROM {table} WHERE id = ?", row_id)
    return dict(row) if row else None


def is_urgent(changes: set[Subject]) -> bool:
    """Whether these changes may include one that must not be rolled back."""
    kinds = (subjects.prizes, subjects.pass_)
    return bool(changes & URGENT) or any(kind.ids_in(changes) for kind in kinds)


def covers(restored: Transaction, line: Json) -> bool:
    """Whether this line of the log tells of work that the report lists as kept or as lost."""
    if line["kind"].startswith("Merged the member "):
        duplicate = json.loads(line["details"])[0]["person"]
        return bool(restored.value("SELECT merged_into FROM members WHERE id = ?", duplicate))
    return bool(LOGGED.match(line["kind"]))


def carry_over(rows: Rows) -> None:
    with later_merges.undone(rows.source, rows.target) as staying:
        _staff(rows)
        _members(rows)
        _guests_joined(rows)
        _merges(rows, staying)
        _badges(rows)
        _disputes(rows)
        _currency(rows)
        _all_access_payments(rows)
        _prize_payments(rows)
        _desks_and_doubts(rows)
        _passes(rows)
        _joins_undone(rows)
        awards.follow(rows.target)
        _sessions(rows)
        _jackpot_drawings(rows)


def _staff(rows: Rows) -> None:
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


def _members(rows: Rows) -> None:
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


def _guests_joined(rows: Rows) -> None:
    """A guest's passes follow them to their account, so the rest of what they had must too."""
    tx = rows.target
    for new, old in rows.pairs("joins", "kind != 'merge' AND undone_at IS NULL"):
        member = members.find(tx, new["member_id"])
        if member and member.erased_at is None and not old and _find(tx, "people", new["other_id"]):
            guest = holders.get(tx, new["other_id"])
            with rows.keeping(f"Joining the guest {guest} to {member}"):
                merging.join_guest(tx, member, merging.guest(tx, guest.id), new["kind"], new["id"])
                tx.update("joins", new["id"], at=new["at"])


def _merges(rows: Rows, staying: list[joins.Join]) -> None:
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


def _joins_undone(rows: Rows) -> None:
    for new, old in reversed(list(rows.pairs("joins", "undone_at NOT NULL"))):
        if old and old["changes"]:
            join = joins.get(rows.target, new["id"])
            with rows.keeping(f"Separating {join} from {rows.name(join.member_id)}"):
                accounts.undo_join(rows.target, join, again=True)


def _sessions(rows: Rows) -> None:
    if rows.source_is_newer:
        rows.target.run("DELETE FROM member_sessions")
        for session in rows.source.all("SELECT * FROM member_sessions"):
            with rows.keeping(None):
                rows.add("member_sessions", dict(session))


def _badges(rows: Rows) -> None:
    for new, old in rows.pairs("players"):
        if old and new["code"] != old["code"] and rows.source_is_newer:
            with rows.keeping(f"The new badge of {players.get(rows.source, new['id'])}"):
                rows.update("players", new, old, "code")
        if old and new["pin"] and rows.update("players", new, old, "pin") and old["pin"]:
            rows.kept.append(f"The new PIN of {players.get(rows.source, new['id'])}")


def _disputes(rows: Rows) -> None:
    """Or a witness could make a disputed result count."""
    for new, old in rows.pairs("fixtures", "disputed_at NOT NULL"):
        if old and not fixtures.get(rows.target, old["id"]).decided:
            rows.update("fixtures", new, old, "disputed_at")


def _currency(rows: Rows) -> None:
    """The payments that are carried over were made in it."""
    code = amounts.currency(rows.source)["code"]
    if rows.source_is_newer and code != amounts.currency(rows.target)["code"]:
        key_values.put(rows.target, "currency", code)
        rows.kept.append(
            f"The currency, {code}. Check each fee, prize and price: none is converted"
        )


def _all_access_payments(rows: Rows) -> None:
    for new, old in rows.pairs("access_payments"):
        if old and (old["taken_back_at"] or not new["taken_back_at"]):
            continue
        payment = payments.get(rows.source, new["id"]).in_words(rows.source)
        did = "Taking back" if new["taken_back_at"] else "Taking"
        what = f"{did} {payment} from {rows.name(new['member_id'])}"
        with rows.keeping(what):
            if old:
                rows.update("access_payments", new, old, "taken_back_at", "taken_back_by")
            else:
                rows.add("access_payments", new)
                answered = "DELETE FROM access_requests WHERE member_id = ? AND asked_at = ?"
                rows.target.run(answered, new["member_id"], new["asked_at"])
            payments.recount(rows.target, (old or new)["member_id"])


def _prize_payments(rows: Rows) -> None:
    """What is owed follows the restored results. What was paid stays paid."""
    for new, old in rows.pairs("prize_payments"):
        if old:
            rows.update("prize_payments", new, old, "reference")
        if old and (old["undone_at"] or not new["undone_at"]):
            continue
        if not old and _recorded_on_both(rows, new):
            continue
        did = "Undoing the" if new["undone_at"] else "The"
        fee = f"entry fee of {amounts.show(rows.source, new['cents'])} from"
        what = fee if new["purpose"] == "fee" else ledger.in_words(rows.source, new["cents"])
        with rows.keeping(f"{did} {what} {_winner(rows, new)}"):
            if old:
                rows.update("prize_payments", new, old, "undone_at")
            else:
                rows.add("prize_payments", new | _lobby_prize(rows, new["lobby_prize_id"]))


def _recorded_on_both(rows: Rows, new: Json) -> bool:
    """A payment that one laptop lost, and recorded again, is still one payment."""
    if new["undone_at"]:
        return False
    lobby_prize = _same_lobby_prize(rows, new["lobby_prize_id"])
    sql = """SELECT * FROM prize_payments
             WHERE (player_id = ? OR lobby_prize_id = ?) AND purpose = ? AND undone_at ISNULL"""
    return any(
        new["purpose"] == "fee"
        or (
            here["cents"] == new["cents"]
            and ledger.RECORDED_AGAIN in (here["method"], new["method"])
        )
        for here in rows.target.all(sql, new["player_id"], lobby_prize, new["purpose"])
        if not _find(rows.source, "prize_payments", here["id"])
    )


def _desks_and_doubts(rows: Rows) -> None:
    for new, old in rows.pairs("cash_counts"):
        if old is None:
            with rows.keeping(f"The desk's count of {amounts.show(rows.source, new['counted'])}"):
                rows.add("cash_counts", new)
    for new, old in rows.pairs("events"):
        if old:
            rows.update("events", new, old, "payments_in_doubt")
    for kind in lost_payments.KINDS if rows.source_is_newer else ():
        lost_payments.set_doubt(rows.target, kind, lost_payments.in_doubt(rows.source, kind))


def _winner(rows: Rows, payment: Json) -> str:
    if prize_id := payment["lobby_prize_id"]:
        member_id = rows.source.value("SELECT member_id FROM lobby_prizes WHERE id = ?", prize_id)
        return f"{rows.name(member_id)} for a Prize table"
    event = rows.source.value("SELECT name FROM events WHERE id = ?", payment["event_id"])
    return f"{players.get(rows.source, payment['player_id']).in_full} in {event}"


def _lobby_prize(rows: Rows, prize_id: str | None) -> Json:
    """The column that names the same prize here. One that is not won here yet is owed nothing."""
    if (prize := rows.source.one("SELECT * FROM lobby_prizes WHERE id = ?", prize_id)) is None:
        return {}
    if not (here := _same_lobby_prize(rows, prize_id)):
        rows.add("lobby_prizes", {**dict(prize), "owed": 0})
    return {"lobby_prize_id": here or prize_id}


def _same_lobby_prize(rows: Rows, prize_id: str | None) -> str | None:
    won = rows.source.one("SELECT table_id, member_id FROM lobby_prizes WHERE id = ?", prize_id)
    same = "SELECT id FROM lobby_prizes WHERE id = ? OR (table_id = ? AND member_id = ?)"
    return rows.target.value(same, prize_id, *won) if won else None


def _passes(rows: Rows) -> None:
    new_steps, old_steps = _steps(rows.source), _steps(rows.target)
    for new, old in sorted(rows.pairs("passes"), key=_handed_back_first):
        steps, known = new_steps[new["id"]], old_steps[new["id"]]
        shared = Counter(map(_step_key, steps)) & Counter(map(_step_key, known))
        if shared.total() == len(steps):
            continue
        later = steps[shared.total() :]
        story = ", ".join(step["what"].replace("-", " ") for step in later)
        with rows.keeping(what := f"The pass of {rows.name(new['holder_id'])}: {story}"):
            if shared.total() < len(known):
                raise Conflict("Each laptop changed it in its own way.")
            _move_pass(rows, new, old)
            for step in later:
                rows.add("pass_steps", {**step, "id": None})
        if new["player_id"] and rows.kept[-1:] == [what]:
            _hand_back_if_unspent(rows, new)


def _hand_back_if_unspent(rows: Rows, new: Json) -> None:
    """Its playoff is not in the restored data, so its holder will need it again."""
    if not (one := passes.get(rows.target, new["id"])).player_id:
        passes.record(rows.target, one, "returned", reason="A restore lost its playoff")
        rows.kept[-1] += ", returned"
        rows.not_kept.append(f"The check-in that spent a pass of {rows.name(one.holder_id)}")


def _handed_back_first(pair: tuple[Json, Json | None]) -> tuple[bool, bool]:
    """A player who handed a pass back may have gone on to use another."""
    new, old = pair
    was_used = bool(old and old["player_id"])
    return not was_used, was_used and bool(new["player_id"])


def _move_pass(rows: Rows, new: Json, old: Json | None) -> None:
    """A pass is spent by a check-in, so the two go together."""
    tx = rows.target
    if old and old["player_id"] not in (None, new["player_id"]):
        desk.undo_check_in(tx, players.get(tx, old["player_id"]))
    if old:
        merged = "SELECT 1 FROM members WHERE id = ? AND merged_into = ?"
        if rows.source.value(merged, old["winner_id"], new["winner_id"]):
            new = {**new, "winner_id": old["winner_id"]}  # The result is still that account's here.
        rows.replace("passes", new)
    else:
        rows.add("passes", new)
    when = rows.source.value("SELECT checked_in_at FROM players WHERE id = ?", new["player_id"])
    tx.run("UPDATE players SET checked_in_at = ? WHERE id = ?", when, new["player_id"])
    tx.changed(subjects.pass_(new["id"]), subjects.games(new["event_id"]))


def _steps(tx: Transaction) -> dict[str, list[Json]]:
    by_pass = defaultdict(list)
    for step in tx.all("SELECT * FROM pass_steps ORDER BY id"):
        by_pass[step["pass_id"]].append(dict(step))
    return by_pass


def _step_key(step: Json) -> tuple[object, str]:
    """A gift's time moves when the clock is set, but the code that it ended does not."""
    return step["old_code"] if step["what"] == "given" else step["at"], step["what"]


def _jackpot_drawings(rows: Rows) -> None:
    for new, old in rows.pairs("jackpot_drawings"):
        if old:
            rows.update("jackpot_drawings", new, old, "shown_at", "cents")
            if rows.update("jackpot_drawings", new, old, "paid_at"):
                rows.kept.append(f"Whether the jackpot of {new['day']} was paid")
            continue
        sql = "SELECT * FROM jackpot_tickets WHERE drawing_id = ? ORDER BY ticket"
        tickets = rows.source.all(sql, new["id"])
        winner = rows.name(tickets[new["ticket"] - 1]["member_id"])
        # Two laptops may each have drawn that day. Both drawings are kept.
        made = rows.target.value("SELECT count(*) FROM jackpot_drawings WHERE day = ?", new["day"])
        with rows.keeping(f"The jackpot of {new['day']}, which {winner} won"):
            rows.add("jackpot_drawings", {**new, "attempt": made + 1})
            for ticket in map(dict, tickets):
                known = rows.target.value(
                    "SELECT id FROM members WHERE id = ?", ticket["member_id"]
                )
                rows.add("jackpot_tickets", {**ticket, "member_id": known})
