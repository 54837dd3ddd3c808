"""What the imports of rosters, members and passes share: the upload, and the preview of it."""

from collections.abc import Callable, Collection
from dataclasses import asdict, fields
from typing import Annotated

from flask import Response, jsonify
from pydantic import AfterValidator, Base64Bytes, Field, StrictBool

from venue_app.errors import Impossible
from venue_app.files import sheet
from venue_app.files.decoding import CODE_PAGES
from venue_app.names import tidy
from venue_app.store import Json
from venue_app.tournament.registration import notes
from venue_app.tournament.registration.roster_files import Choices, headings, plain_text
from venue_app.tournament.registration.roster_files.findings import Findings
from venue_app.tournament.registration.roster_files.layout import Layout
from venue_app.venue.identity import Question
from venue_app.web.bodies import Body, Email, Id, Line, Name, Seeded, Short
from venue_app.web.runtime import venue

LARGEST_REQUEST = sheet.LARGEST_FILE * 3 // 2
ROWS_SHOWN = 12
EXAMPLES = 3


def _one_of(known: Collection[str]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(f"it must be one of {', '.join(known)}")
        return name

    return AfterValidator(check)


RowKey = Annotated[str, Field(pattern=r"^[0-9]{1,7}$")]
Cell = Annotated[str, Field(max_length=sheet.LONGEST_CELL)]
# For each question's `key`, the id of the person that they are, or "guest".
Answers = Annotated[dict[str, Id], Field(max_length=sheet.MOST_ROWS)]
RowNumber = Annotated[int, Field(ge=0, le=10**7)]
Notes = Annotated[dict[Short, StrictBool | Line], Field(max_length=notes.MOST_NOTES)]
Barcode = Annotated[str, Field(max_length=notes.LONGEST_BARCODE), AfterValidator(tidy)]


class Upload(Body):
    """A file's bytes, and whatever is not to be worked out from them."""

    file: Base64Bytes
    sheet: Annotated[str, Field(max_length=200)] | None = None
    encoding: Annotated[str, _one_of(CODE_PAGES)] | None = None
    separator: Annotated[str, _one_of(plain_text.SEPARATORS)] | None = None
    header_row: RowNumber | None = None
    columns: list[headings.Field | None] | None = None
    skip: list[RowNumber] = Field(default_factory=list)
    keep: list[RowNumber] = Field(default_factory=list)
    # By row, and then by column, counted from 0.
    edits: dict[RowKey, dict[RowKey, Cell]] = Field(default_factory=dict)

    def chosen(self) -> Json:
        """The arguments for `Choices`."""
        chosen = self.model_dump(include={one.name for one in fields(Choices)})
        edits = {
            int(r): {int(c): tidy(text) for c, text in row.items()} for r, row in self.edits.items()
        }
        return chosen | {"skip": set(self.skip), "keep": set(self.keep), "edits": edits}

    def choices(self) -> Choices:
        return Choices(**self.chosen())


class Person(Seeded):
    name: Name
    email: Email | None = None
    phone: Short | None = None
    screen_name: Short | None = None
    person: Id | None = None  # Where a roster's row is in question: a person's id, or "guest".
    notes: Notes = Field(default_factory=dict)  # Text or a tick, by heading.
    hometown: Short | None = None
    barcode: Barcode | None = None
    partner: Name | None = None  # A name. They are added too, unless they have a row.
    pair: Short | None = None  # A team's name or number, which its two rows share.


def question(asked: Question) -> Json:
    shown = ("id", "name", "screen_name", "email", "member")
    return {
        "key": asked.about.key,
        "name": asked.about.name,
        "email": asked.about.email,
        "maybe": [
            {name: getattr(one.person, name) for name in shown} | {"reason": one.reason}
            for one in asked.candidates
        ],
        "answer": None if asked.open else asked.reply,
    }


def previewing(read: Callable[[], tuple[Findings, Json]]) -> Callable[[], Response]:
    """A reply of how the file was read and what it holds, made off the server's main thread."""

    def attempt() -> Json | Impossible:
        try:
            findings, contents = read()
        except Impossible as problem:
            return problem  # Raised in the other thread, it would be printed as a crash.
        return {**_how_it_was_read(findings), **contents}

    def respond() -> Response:
        if isinstance(reply := venue().runtime.offload(attempt), Impossible):
            raise reply
        return jsonify(reply)

    return respond


def _how_it_was_read(findings: Findings) -> Json:
    read, layout = findings.sheet, findings.layout
    top = read.rows[: min(len(read.rows) - len(layout.body), sheet.TOP) + ROWS_SHOWN]
    return {
        "sheet": read.name,
        "sheets": list(read.names),
        "encoding": read.encoding,
        "separator": next(
            (n for n, mark in plain_text.SEPARATORS.items() if mark == read.separator), None
        ),
        "header_row": layout.header.number if layout.header else 0,
        "top": [{"row": row.number, "text": str(row)} for row in top],  # Any could be the headings.
        "columns": [_column(layout, column) for column in range(read.width)],
        "skipped": [asdict(skipped) for skipped in findings.skipped],
        "problems": [asdict(problem) for problem in findings.problems],
        "warnings": [asdict(warning) for warning in findings.warnings],
        "cells": {str(row.number): {str(c): row[c] for c, _ in layout.used} for row in layout.body},
    }


def _column(layout: Layout, column: int) -> Json:
    cells = [row[column] for row in layout.body[: sheet.TOP] if row[column]]
    return {
        "letter": sheet.letter(column),
        "heading": sheet.shortened(layout.header[column]) if layout.header else "",
        "field": layout.fields[column],
        "examples": [sheet.shortened(cell) for cell in cells[:EXAMPLES]],
    }
