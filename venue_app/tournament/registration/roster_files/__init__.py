"""Rosters as they come: from the bytes of a file to the people in it.

    plain_text  how text splits into cells  → a Sheet, as `files.opening` gives for other kinds
    layout      which row and columns count → a Layout, by way of `headings` and `cell_kinds`
    people      who is in each row          → a Roster, by way of `typed_lines` and `statuses`,
                                              `other_columns`, `partners` and the `findings`

Each step makes a guess that the preview shows, and that `Choices` can overrule. Nothing here
touches the database. The only error raised is `Impossible`.
"""

from venue_app.files import opening
from venue_app.files.sheet import Row, Sheet
from venue_app.tournament.registration.roster_files import (
    headings,
    layout,
    other_columns,
    people,
    plain_text,
)
from venue_app.tournament.registration.roster_files.headings import Kind
from venue_app.tournament.registration.roster_files.layout import Choices
from venue_app.tournament.registration.roster_files.people import Roster

__all__ = ["Choices", "Roster", "open_sheet", "read"]


def read(data: bytes, choices: Choices) -> Roster:
    kind = headings.MEMBERS if choices.of_members else headings.PLAYERS
    kind = headings.PAIRS if choices.of_pairs else kind
    sheet = open_sheet(data, choices, kind)
    laid = layout.work_out(sheet, choices, kind)
    if choices.columns is None and not choices.of_members:
        laid = other_columns.assign(laid)
    return people.gather(sheet, laid, choices)


def open_sheet(data: bytes, choices: Choices, kind: Kind) -> Sheet:
    def promise(top: list[Row]) -> tuple[bool, ...]:
        """How much a sheet looks like the list, rather than its cover or its notes."""
        return bool(kind.header(top)), any("@" in str(row.cells) for row in top), bool(top)

    def split(text: str) -> Sheet:
        return plain_text.read(text, choices.separator, kind)

    return opening.open_sheet(data, choices.sheet, choices.encoding, split, promise)
