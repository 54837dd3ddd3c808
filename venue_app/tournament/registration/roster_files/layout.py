"""Working out where a sheet's people begin, and what each column holds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from venue_app.errors import Impossible
from venue_app.files.sheet import Row, Sheet, letter
from venue_app.names import fold, tidy
from venue_app.tournament.registration.roster_files import cell_kinds
from venue_app.tournament.registration.roster_files.cell_kinds import like_name, mostly
from venue_app.tournament.registration.roster_files.headings import NAMING, Kind
from venue_app.venue.identity import given_name_first

SAMPLE = 200
# The headings of our own exports, whose rows are taken exactly as they stand. Each set is under a
# heading whose cell only we would fill in.
EXPORTS = {
    "code": {"number", "name", "email", "phone", "screen_name", "code"},
    "joined_at": {"screen_name", "name", "email", "phone", "joined_at"},
}

Fields = list[str | None]


@dataclass(frozen=True)
class Choices:
    """What a person has decided. Whatever is None gets worked out."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None  # 0 says that there is none.
    columns: Sequence[str | None] | None = None
    skip: Collection[int] = ()
    keep: Collection[int] = ()  # Rows to take, though we would leave them out or ask.
    edits: Mapping[int, Mapping[int, str]] = field(default_factory=dict)  # By row and column.
    of_members: bool = False
    of_pairs: bool = False


@dataclass(frozen=True)
class Layout:
    kind: Kind
    header: Row | None
    body: list[Row]  # With its edits.
    fields: Fields
    doubt: str | None  # Why the columns can't be used as they are.

    def cells(self, row: Row) -> dict[str, str]:
        """By field. Those of a field with several columns are joined."""
        cells: dict[str, str] = {}
        for column, held in self.used:
            cells[held] = tidy(f"{cells.get(held, '')} {row[column]}")
        return cells

    @cached_property
    def used(self) -> list[tuple[int, str]]:
        """All but the notes, which may hold anything and say nothing of who a row is."""
        return [
            (column, held) for column, held in enumerate(self.fields) if held and held != "note"
        ]

    def exported(self, row: Row) -> bool:
        """Whether we wrote this row, which one that was added by hand does not show."""
        return any(row[column] for column in self._proof)

    @cached_property
    def _proof(self) -> list[int]:
        cells = self.header.cells if self.header else ()
        return [cells.index(own) for own, all_ in EXPORTS.items() if all_ <= set(cells)]


def work_out(sheet: Sheet, choices: Choices, kind: Kind) -> Layout:
    listed = sheet.rows[0 if choices.header_row == 0 else _titles(sheet.rows) :]
    header = _header(sheet.rows, listed, choices.header_row, kind)
    start = header.number + 1 if header else listed[0].number
    body = [
        _edited(row, choices.edits.get(row.number, {}), sheet.width)
        for row in sheet.rows
        if row.number >= start or (row.number in choices.keep and row != header)
    ]
    if choices.columns is not None:
        fields, doubt = [*choices.columns, *[None] * sheet.width][: sheet.width], None
    else:
        sample = [row for row in sheet.rows if row.number >= start][:SAMPLE]
        fields, doubt = _fields(header or Row(start, ()), sample, sheet.width, kind)
    return Layout(kind, header, body, fields, doubt or _flaw(fields, header or listed[0], kind))


def _edited(row: Row, edits: Mapping[int, str], width: int) -> Row:
    return Row(row.number, tuple(edits.get(c, row[c]) for c in range(width))) if edits else row


def _titles(rows: list[Row]) -> int:
    """How many of the first rows are a title, where no headings show it."""
    plain = (n for n, row in enumerate(rows[:5]) if row.filled[1:] or not _is_title(row))
    return next(plain, 0)


def _is_title(row: Row) -> bool:
    return len(row.filled) == 1 and cell_kinds.like_title(row.filled[0])


def _header(rows: list[Row], listed: list[Row], chosen: int | None, kind: Kind) -> Row | None:
    if chosen is not None:
        header = next((row for row in rows if row.number == chosen), None)
        if chosen and header is None:
            raise Impossible(f"Row {chosen} is empty. Choose the row that has the headings.")
        return header
    # "Players", over a table, is its title.
    if header := kind.header(listed if listed[0].filled[1:] else rows):
        return header
    # Headings in any language have a word where the rows below have addresses or numbers.
    first, *rest = listed[:SAMPLE]
    if len(first.filled) < 2 or any(test(c) for _, test in kind.looks for c in first.filled):
        return None
    for column, cell in enumerate(first.cells):
        below = [row[column] for row in rest if row[column]]
        data = mostly(below, cell_kinds.like_email) or mostly(below, cell_kinds.NUMBER.fullmatch)
        if data and like_name(cell) and not cell_kinds.like_nothing(cell):
            return first
    return None


def _fields(header: Row, rows: list[Row], width: int, kind: Kind) -> tuple[Fields, str | None]:
    cells = [
        [row[column] for row in rows if not cell_kinds.like_nothing(row[column])]
        for column in range(width)
    ]
    fields, rivals = _by_heading(header, cells, kind)
    if "pair" in fields and not kind.naming & set(fields):
        teams = fields.index("pair")  # With no other names, “Team” heads “Ana & Ben”.
        fields[teams] = "name" if mostly(cells[teams], lambda cell: " " in cell) else "pair"
    named = bool(kind.naming & set(fields))
    for held, test in kind.looks:
        for column in range(width):
            free = not fields[column] and not (header[column] and (named or held != "email"))
            if free and held not in fields and mostly(cells[column], test):
                fields[column] = held
    if not named:
        free_cells = {column: cells[column] for column in range(width) if not fields[column]}
        rivals = _names_by_contents(fields, free_cells, len(rows), header)
    if "name" in fields:
        _settle_name(fields, cells, rows)
    if rivals[1:]:
        row, (one, other, *_) = header if header.cells else rows[0], rivals
        return fields, (
            f"Row {row.number}: columns {letter(one)} and {letter(other)} could both hold the "
            f"names ({Row(0, (row[one], row[other]))}). Say what each column holds."
        )
    if NAMING & {held for held, filled in zip(fields, cells, strict=True) if filled} == {"last"}:
        return fields, f"Row {header.number} heads no first names. Say what each column holds."
    return fields, None


def _by_heading(header: Row, cells: list[list[str]], kind: Kind) -> tuple[Fields, list[int]]:
    """Each field goes to its best column. Also returns any that tie for the names."""
    merits: dict[str, dict[int, tuple[int, int]]] = {}
    for column, cell in enumerate(header.cells):
        if meaning := kind.meaning(cell):
            held, rank = meaning
            # "Player" may head their numbers, and a column may have been left empty.
            tests = [like_name] if held in NAMING else [t for f, t in kind.looks if f == held]
            poor = sum(not mostly(cells[column], test) for test in tests)
            merits.setdefault(held, {})[column] = poor, rank
    best = {held: min(offers.values()) for held, offers in merits.items()}
    if {"name", "first", "last"} <= set(best):
        for loser in ["name"] if best["name"] > best["first"] else ["first", "last"]:
            del merits[loser]
    fields: Fields = [None] * len(cells)
    rivals: list[int] = []
    for held, offers in merits.items():
        tied = [column for column, merit in offers.items() if merit == best[held]]
        for column in tied[:1] if held in NAMING or held not in kind.repeats else offers:
            fields[column] = held
        if held in NAMING and cells[tied[0]] != cells[tied[-1]]:
            rivals = tied
    return fields, rivals


def _names_by_contents(
    fields: Fields, free: dict[int, list[str]], rows: int, header: Row
) -> list[int]:
    """Returns the columns that could hold the names, if it takes a person to choose."""
    varied = [c for c, cells in free.items() if len(set(cells)) * 2 > rows or c == min(free)]
    wordy = [column for column in varied if len(fields) == 1 or mostly(free[column], like_name)]
    whole = [column for column in wordy if mostly(free[column], lambda cell: " " in cell)]
    if len(wordy) == 2 and not whole and not header.cells:
        fields[wordy[0]], fields[wordy[1]] = "first", "last"
        return []
    if len(found := whole or wordy) == 1:
        fields[found[0]] = "name"
    return found


def _settle_name(fields: Fields, cells: list[list[str]], rows: list[Row]) -> None:
    """A "Name" is half of one beside "Surname" or "Vorname", and may be last name first."""
    name = fields.index("name")
    for half, other in (("first", "last"), ("last", "first")):
        beside = fields.index(half) if half in fields else name
        if sum(fold(row[beside]) not in fold(row[name]) for row in rows) * 2 > len(rows):
            fields[name] = other
    turned = mostly(cells[name], lambda cell: given_name_first(cell) != cell)
    if fields[name] == "name" and turned and len(cells[name]) > 1:
        fields[name] = "last_first"


def _flaw(fields: Fields, first: Row, kind: Kind) -> str | None:
    if not kind.naming & set(fields):
        return f"Row {first.number} ({first}) shows no column of names. Say which column has them."
    for column, held in enumerate(fields):
        if held and held not in kind.repeats and fields.index(held) != column:
            both = f"{letter(fields.index(held))} and {letter(column)}"
            return f"Columns {both} are both set to “{held}”. Leave one of them out."
    return None
