"""What a restore must not roll back: who can sign in, disputes, money, passes and the jackpot."""

import json
import re

from venue_app import subjects
from venue_app.backups import later_merges
from venue_app.backups.carrying_over import money, pass_history, people
from venue_app.backups.carrying_over.rows import Rows as Rows
from venue_app.league.passes import awards
from venue_app.store import Json, Transaction
from venue_app.subjects import Subject

URGENT = {
    subjects.ALL_ACCESS,
    subjects.CLOCK,
    subjects.JACKPOT,
    subjects.SESSIONS,
    subjects.STAFF,
    subjects.STAKES,
}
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
        people.carry_staff(rows)
        people.carry_members(rows)
        people.carry_guests_joined(rows)
        people.carry_merges(rows, staying)
        people.carry_badges(rows)
        people.carry_disputes(rows)
        money.carry_currency(rows)
        money.carry_all_access_payments(rows)
        money.carry_prize_payments(rows)
        money.carry_desks_and_doubts(rows)
        pass_history.carry_passes(rows)
        people.carry_joins_undone(rows)
        awards.follow(rows.target)
        people.carry_sessions(rows)
        money.carry_jackpot_drawings(rows)
