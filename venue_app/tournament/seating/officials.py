"""An event's officials: the tables that each is given, and where each is now."""

import json
from collections.abc import Iterable

from venue_app import subjects
from venue_app.errors import Impossible
from venue_app.store import Json, Transaction
from venue_app.tournament.events import Event
from venue_app.venue import log
from venue_app.venue.staff import Staff

SIGNED_IN = """role != 'scorer' AND (pin NOT NULL OR EXISTS
               (SELECT 1 FROM devices WHERE staff_id = staff.id AND signed_out_at IS NULL))"""
# Oldest first, so that the last of an official's rows says where they are.
SCORING = """SELECT pad_staff, table_number FROM games JOIN fixtures USING (id)
             WHERE at_table AND event_id = ? AND pad_staff NOT NULL ORDER BY called_at"""
ANSWERING = """SELECT staff_id, table_number FROM call_responses
               JOIN fixtures ON fixtures.id = game_id JOIN games USING (id)
               WHERE event_id = ? AND at_table AND summoned_at NOT NULL ORDER BY summoned_at"""


def assign(tx: Transaction, event: Event, official: Staff, numbers: Iterable[int]) -> None:
    """Give an official these tables in place of any others. Two may share a table."""
    wanted, own = sorted(set(numbers)), event.table_numbers
    if official.role == "scorer":
        raise Impossible(f"{official.name} is a scorer. Only officials are given tables.")
    if stray := next((number for number in wanted if number not in own), None):
        raise Impossible(f"This event uses tables {own[0]} to {own[-1]}, so leave out {stray}.")
    row = event.id, official.id, json.dumps(wanted)
    tx.run("INSERT OR REPLACE INTO officials_tables VALUES (?, ?, ?)", *row)
    log.write(tx, f"Gave %s {len(wanted)} of the tables", official.name, event_id=event.id)
    tx.changed(subjects.officials(event.id))


def tables_of(tx: Transaction, event: Event) -> dict[str, list[int]]:
    """By official. One who has left the staff has none, so their tables call everyone again."""
    rows = tx.all(
        f"""SELECT staff_id, numbers FROM officials_tables JOIN staff ON staff.id = staff_id
            WHERE event_id = ? AND {SIGNED_IN}""",
        event.id,
    )
    own = event.table_numbers
    return {who: [n for n in json.loads(numbers) if n in own] for who, numbers in rows}


def view(tx: Transaction, event: Event) -> list[Json]:
    given = tables_of(tx, event)
    scoring, answering = (dict(map(tuple, tx.all(sql, event.id))) for sql in (SCORING, ANSWERING))
    return [
        {
            **row,
            "tables": given.get(row["id"], []),
            "scoring": scoring.get(row["id"]),
            "answering": answering.get(row["id"]),
        }
        for row in tx.all(f"SELECT id, name, role FROM staff WHERE {SIGNED_IN} ORDER BY name")
    ]
