"""Writing a table as a file, so that text stays text in a spreadsheet."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO, StringIO
from typing import Any
from zoneinfo import ZoneInfo

WIDEST_COLUMN = 40
Value = str | int | float | bool | datetime | None


@dataclass(frozen=True)
class Table:
    name: str
    columns: list[str]
    rows: list[list[Value]]
    time_zone: str
    event_name: str | None


def table(
    name: str,
    headings: str,
    records: Iterable[Mapping[str, Any]],
    time_zone: str,
    event_name: str | None = None,
) -> Table:
    """`headings` are the keys to take, with spaces between. Those that name a time become one."""
    columns, zone = headings.split(), ZoneInfo(time_zone)

    def cell(record: Mapping[str, Any], column: str) -> Value:
        value: Any = record.get(column)
        is_time = column.endswith(("_at", "_until")) and value is not None
        return datetime.fromtimestamp(int(value), zone) if is_time else value

    rows = [[cell(record, column) for column in columns] for record in records]
    return Table(name, columns, rows, time_zone, event_name)


@dataclass(frozen=True)
class Format:
    media_type: str
    write: Callable[[Table], bytes]


def _csv(table: Table) -> bytes:
    text = StringIO()
    headings = map(guarded, table.columns)  # A roster's own may be among them.
    csv.writer(text).writerows([headings, *(map(_csv_cell, row) for row in table.rows)])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _csv_cell(value: Value) -> Value:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return guarded(value) if isinstance(value, str) else value


def _json(table: Table) -> bytes:
    event = {"name": table.event_name, "time_zone": table.time_zone}
    document = {
        **({"event": event} if table.event_name else {}),
        table.name: [dict(zip(table.columns, row, strict=True)) for row in table.rows],
    }
    text = json.dumps(document, ensure_ascii=False, indent=2, default=datetime.isoformat)
    return f"{text}\n".encode()


def _xlsx(table: Table) -> bytes:
    from openpyxl import Workbook  # It is slow to import.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(table.name.title())

    def cell(value: Value, bold: bool = False) -> object:
        if isinstance(value, datetime):
            return value.replace(tzinfo=None)  # A spreadsheet has no time zones.
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"
        if FORMULA.match(value):
            text.quotePrefix = True  # Still text after somebody edits the cell.
        if bold:
            text.font = Font(bold=True)
        return text

    for number, column in enumerate(zip(table.columns, *table.rows, strict=True), 1):
        width = min(max(len(str(value)) for value in column) + 4, WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "A2"
    sheet.append([cell(heading, bold=True) for heading in table.columns])
    for row in table.rows:
        sheet.append([cell(value) for value in row])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


FORMATS = {
    "csv": Format("text/csv", _csv),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _xlsx),
    "json": Format("application/json", _json),
}


# Text that already has apostrophes before its sign gets one more, so none is lost on return.
FORMULA = re.compile(r"'*[=+\-@\t\r\uff1d\uff0b\uff0d\uff20]")


def guarded(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text
