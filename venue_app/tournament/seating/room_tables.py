"""The room's own tables: their names, their zones, and the one that is kept for the stream."""

from collections.abc import Mapping

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.names import fold
from venue_app.store import Transaction
from venue_app.tournament.events import Event
from venue_app.tournament.seating import table_calls
from venue_app.venue import log, tables

MOST_NAMED = 500  # Every page is sent all the names.


def describe(tx: Transaction, changes: Mapping[int, Mapping[str, str]]) -> None:
    """Set the `name` or `zone` of the tables with these numbers. Blank text takes one away."""
    renamed = False
    for number, wanted in changes.items():
        table = tables.get(tx, number)
        if not table.real:
            raise Conflict("Only real tables have names and zones. This one is make-believe.")
        name = _without_the_noun(wanted.get("name", table.name or ""))
        name = "" if name == str(number) else name
        zone = wanted.get("zone", table.zone or "")
        if name != (table.name or ""):
            renamed = True
            log.write(tx, "Named table %s “%s”", number, name or number)
        if zone != (table.zone or ""):
            log.write(tx, "Put table %s in %s", name or number, zone or "no zone")
            tx.changed(subjects.EVERYTHING)
        sql = "UPDATE tables SET name = ?, zone = ? WHERE number = ?"
        tx.run(sql, name or None, zone or None, number)
        tx.changed(subjects.TABLES, subjects.table(number))
    if renamed:
        _require_distinct_names(tx)
        tx.changed(subjects.TABLE_NAMES, subjects.EVERYTHING)


def keep_for_stream(tx: Transaction, event: Event, number: int | None) -> None:
    """The stream's table is reserved for every final, and takes any game that is moved to it."""
    if number is not None and number not in event.table_numbers:
        first, last = event.table_numbers[0], event.table_numbers[-1]
        raise Impossible(f"This event uses tables {first} to {last}. Choose one of those.")
    if number is not None and event.tables == 1:
        raise Conflict("This is the only table, so every game is played there. Add another first.")
    for table in tables.numbered(tx, event.table_numbers):
        if (kept := table.number == number) != table.for_stream:
            sql = "UPDATE tables SET for_stream = ?1, for_final = ?1 WHERE number = ?2"
            tx.run(sql, kept, table.number)
            did = "Kept" if kept else "Stopped keeping"
            log.write(tx, f"{did} table %s for the stream", table.label)
            tx.changed(subjects.TABLES, subjects.table(table.number), subjects.setup(event.id))
    table_calls.call_tables(tx)


def _without_the_noun(name: str) -> str:
    """Pages put “Table” in front of a name, in the reader's language."""
    noun, _, rest = name.partition(" ")
    return rest if rest and fold(noun) in ("table", "mesa") else name


def _require_distinct_names(tx: Transaction) -> None:
    if len(tables.names(tx)) > MOST_NAMED:
        raise Impossible(f"At most {MOST_NAMED} tables can have names. Number the others.")
    seen: dict[str, int] = {}
    for table in tables.between(tx, 1, tables.MOST_TABLES):
        if (other := seen.setdefault(fold(table.label), table.number)) != table.number:
            raise Conflict(
                f"Tables {other} and {table.number} would both be called “{table.label}”. "
                "Give one another name."
            )
