"""The league's exports: members, entry fees, prizes, payments for All Access, and passes."""

from venue_app.files import spreadsheets
from venue_app.files.spreadsheets import Table
from venue_app.league import prizes
from venue_app.league.accounts import directory
from venue_app.league.all_access import payments
from venue_app.league.passes import passes, views
from venue_app.store import Json, Transaction
from venue_app.tournament.events import Event
from venue_app.venue import amounts, days

AMOUNTS = ("prize", "paid", "owed", "amount")


def members(tx: Transaction) -> Table:
    """Never a password, nor its hash."""
    headings = "screen_name name email phone joined_at access_until"
    return _table(tx, "members", headings, list(map(vars, directory.everyone(tx))))


def prizes_owed(tx: Transaction, event: Event) -> Table:
    lines = prizes.view(tx, event)["payouts"]
    with_last = [{**(line["payments"] or [{}])[-1], **line} for line in lines]
    headings = (
        "place name screen_name number shared_by prize paid owed paid_at paid_by reference currency"
    )
    return _table(tx, "prizes", headings, with_last, event.name)


def entry_fees(tx: Transaction, event: Event) -> Table:
    """Oldest first. One that was taken back is listed, and its amount is 0."""
    lines = tx.all(
        """SELECT paid_at, number, people.name, iif(undone_at, 0, cents) AS amount, method,
                  staff.name AS paid_to, undone_at AS taken_back_at
           FROM prize_payments AS paid JOIN players ON players.id = player_id
           JOIN people ON people.id = person_id LEFT JOIN staff ON staff.id = paid_by
           WHERE paid.event_id = ? AND purpose = 'fee' ORDER BY paid.rowid""",
        event.id,
    )
    headings = "paid_at number name amount method paid_to taken_back_at currency"
    return _table(tx, "fees", headings, list(map(dict, lines)), event.name)


def access_payments(tx: Transaction) -> Table:
    """Oldest first. One that was taken back is listed, and its amount is 0."""
    lines = [
        {**line, **line["member"], "amount": 0 if line["taken_back_at"] else line["cents"]}
        for line in payments.with_members(tx, payments.newest_first(tx)[::-1])
    ]
    headings = """paid_at screen_name name term amount method paid_to starts_at ends_at
                  taken_back_at taken_back_by currency"""
    return _table(tx, "payments", headings, lines)


def all_passes(tx: Transaction) -> Table:
    """Oldest first. It gets passed around, so it holds no codes."""
    lines = [_pass_line(one) for one in views.for_staff(tx, passes.where(tx, "1"))]
    headings = "week source won_by held_by screen_name email member state flagged used_for used_at"
    return _table(tx, "passes", headings, lines)


def _pass_line(one: Json) -> Json:
    line = {
        **one,
        **one["holder"],
        "won_by": one["winner"]["name"],
        "held_by": one["holder"]["name"],
    }
    if one["state"] == "used":
        use = next(step for step in reversed(one["history"]) if step["what"] == "used")
        line |= {"used_for": use["event"], "used_at": use["at"]}
    return line


def _table(
    tx: Transaction, name: str, headings: str, lines: list[Json], event_name: str | None = None
) -> Table:
    """Amounts are in whole units, such as dollars."""
    used = amounts.currency(tx)
    in_units = (
        line
        | {"currency": used["code"]}
        | {key: line[key] / 10 ** used["digits"] for key in AMOUNTS if line.get(key) is not None}
        for line in lines
    )
    return spreadsheets.table(name, headings, in_units, days.zone(tx), event_name)
