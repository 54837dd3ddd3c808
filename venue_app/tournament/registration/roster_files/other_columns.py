"""A roster's columns that don't say who somebody is: seeding, hometown, barcode and notes."""

import re
from collections import Counter
from dataclasses import replace

from venue_app.files.sheet import Row, letter, shortened
from venue_app.names import LONGEST_NAME, fold, tidy
from venue_app.tournament.registration import notes
from venue_app.tournament.registration.notes import Note, Noted
from venue_app.tournament.registration.roster_files import cell_kinds
from venue_app.tournament.registration.roster_files.findings import Findings
from venue_app.tournament.registration.roster_files.headings import NAMING
from venue_app.tournament.registration.roster_files.layout import Layout
from venue_app.tournament.registration.seeding import Seeding
from venue_app.venue.identity import MANGLED_PHONE

# The first that fits a heading takes its field.
HEADINGS = [
    ("barcode", re.compile(r".*\b(bar ?code|qr|codigo de barras)\b.*")),
    ("barcode", re.compile(r"ticket ?(code|number|no|id|#)")),
    ("hometown", re.compile(r"(your )?home ?town")),
    ("hometown", re.compile(r"(your |home )?(city|town)( state| town| city)?|from|ciudad")),
    ("rank", re.compile(r"(player |season |league )?(rank|ranking|seed|seeding)( #| no)?|rango")),
    ("group", re.compile(r"group|group name|grupo|keep apart")),
    ("group", re.compile(r"(your |home |domino )?(club|family|familia|household)")),
    ("flight", re.compile(r"flight|tanda")),
]
# A ticket seller's bookkeeping, and a count of the rows.
NOT_FOR_THE_DESK = re.compile(
    r".*\b(order|billing|buyer|purchaser|timestamp|tax|fees|price|total|currency|password)\b.*"
    r"|#|no|n|"
)
EXPORTED = {"number", "code", "pin", "checked_in", "checked_in_at", "departure"}
RANK = re.compile(r"#? ?0*([1-9][0-9]{0,5})(st|nd|rd|th|o|[.,]0{0,2})?")
THOUSANDS = re.compile(r"(?<=[0-9])[., ](?!000)(?=[0-9]{3}$)")  # “1.000” could be first.
FLIGHT = re.compile(r"(?:flight |tanda )?([a-l]|[1-9]|1[0-2])")
YES = re.compile(r"yes|y|true|x|si|signed|[✅✔✓☑]\ufe0f?")
NO = re.compile(r"no|n|false|n/a|[-–❌✗☐]|")


def assign(layout: Layout) -> Layout:
    """Give a field to each headed column that has none, unless it is about somebody else."""
    if layout.header is None:
        return layout
    fields, ours = list(layout.fields), any(map(layout.exported, layout.body))
    free = {
        column: " ".join(re.findall(r"[^\W_]+|#", fold(cell)))
        for column, cell in enumerate(layout.header.cells[: len(fields)])
        if not fields[column] and not (ours and cell in EXPORTED)
    }
    for held, pattern in HEADINGS:
        for column, heading in free.items():
            if held not in fields and not fields[column] and pattern.fullmatch(heading):
                fields[column] = held if held != "barcode" or _scans(layout, column) else None
    rest = [
        column
        for column, heading in free.items()
        if not (fields[column] or NOT_FOR_THE_DESK.fullmatch(heading))
        if not layout.kind.meaning(layout.header[column])
    ]
    for column in rest[: notes.MOST_NOTES]:
        fields[column] = "note"
    return replace(layout, fields=fields, doubt=layout.doubt or _taken_for_names(layout))


def _taken_for_names(layout: Layout) -> str | None:
    """With no heading for the names, towns look as much like them as anything."""
    header = layout.header or Row(0, ())
    for column, held in layout.used:
        if held in NAMING and any(one.fullmatch(fold(header[column])) for _, one in HEADINGS):
            return f"Row {header.number} ({header}) heads no names. Say which column has them."
    return None


def _scans(layout: Layout, column: int) -> bool:
    """A “Ticket number” may only count an order's tickets."""
    return any(len(row[column]) >= notes.SHORTEST_BARCODE for row in layout.body)


def read(found: Findings, rows: list[Row]) -> dict[int, Noted]:
    """By row. `rows` are those that are somebody's."""
    columns = _notes(found, rows)
    cells = {row.number: found.layout.cells(row) for row in rows}
    sharing = Counter(notes.barcode_key(one.get("barcode", "")) for one in cells.values())
    return {
        row.number: Noted(
            {heading: said[n] for heading, said in columns.items() if said[n] != ""},
            _hometown(cells[row.number].get("hometown", "")),
            _barcode(found, row, cells[row.number].get("barcode", ""), sharing),
        )
        for n, row in enumerate(rows)
    }


def seeding(found: Findings, row: Row) -> Seeding:
    cells = found.layout.cells(row)
    said = {key: cells.get(key, "") for key in ("rank", "group", "flight")}
    said = {key: "" if cell_kinds.like_nothing(cell) else cell for key, cell in said.items()}
    rank, flight = (
        RANK.fullmatch(THOUSANDS.sub("", fold(said["rank"]))),
        FLIGHT.fullmatch(fold(said["flight"])),
    )
    if said["rank"] and not rank:
        found.warn(row, f"has no rank: “{shortened(said['rank'])}” is not a whole number from 1 up")
    if said["flight"] and not flight:
        found.warn(row, f"has no flight: “{shortened(said['flight'])}” is not a letter from A to L")
    named = flight and (letter(int(flight[1]) - 1) if flight[1].isdigit() else flight[1].upper())
    return Seeding(
        int(rank[1]) if rank else None, said["group"][:LONGEST_NAME] or None, named or None
    )


def _notes(found: Findings, rows: list[Row]) -> dict[str, list[Note]]:
    """By heading. A column of nothing but yes, no and blanks is one of ticks."""
    columns: dict[str, list[Note]] = {}
    header = found.layout.header or Row(0, ())
    for column in (c for c, held in enumerate(found.layout.fields) if held == "note"):
        heading = tidy(header[column])[: LONGEST_NAME - 6].strip()
        if not heading or heading in columns:
            heading = f"{heading or 'Column'} {letter(column)}"
        cells = [tidy(row[column]) for row in rows]
        if any(cells) and all(YES.fullmatch(w) or NO.fullmatch(w) for w in map(fold, set(cells))):
            columns[heading] = [bool(YES.fullmatch(fold(cell))) for cell in cells]
            continue
        columns[heading] = [cell[: notes.LONGEST_NOTE] for cell in cells]
        for row, cell in zip(rows, cells, strict=True):
            if len(cell) > notes.LONGEST_NOTE:
                found.warn(row, f"has “{heading}” cut to {notes.LONGEST_NOTE} characters")
    return columns


def _hometown(cell: str) -> str | None:
    return None if cell_kinds.like_nothing(cell) else cell[:LONGEST_NAME]


def _barcode(found: Findings, row: Row, cell: str, sharing: Counter[str]) -> str | None:
    key = notes.barcode_key(cell)
    if cell_kinds.like_nothing(cell):
        return None
    if MANGLED_PHONE.fullmatch(cell):
        why = f"a spreadsheet has cut it to {cell}"
    elif len(key) < notes.SHORTEST_BARCODE or len(cell) > notes.LONGEST_BARCODE:
        why = f"“{shortened(cell)}” is too {'long' if len(key) > LONGEST_NAME else 'short'} to scan"
    elif sharing[key] > 1:
        why = "another row has the same one"
    else:
        return cell
    found.warn(row, f"is read without its barcode: {why}")
    return None
