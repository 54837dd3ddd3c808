"""Who is in each row of a list, and why any row gives nobody."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from venue_app.files.sheet import Row, Sheet, shortened
from venue_app.names import LONGEST_NAME, fold
from venue_app.tournament.registration.roster_files import (
    cell_kinds,
    other_columns,
    partners,
    statuses,
    typed_lines,
)
from venue_app.tournament.registration.roster_files.cell_kinds import BULLET
from venue_app.tournament.registration.roster_files.findings import (
    Doubt,
    Doubtful,
    Findings,
    Skipped,
    Unclear,
)
from venue_app.tournament.registration.roster_files.headings import (
    BUYER,
    GUEST,
    MEMBERS,
    NAMING,
    TICKET,
)
from venue_app.tournament.registration.roster_files.layout import Choices, Layout
from venue_app.tournament.registration.roster_files.statuses import Verdict
from venue_app.tournament.registration.rosters import Entrant
from venue_app.venue import identity, screen_names

NAME_PARTS = ("first", "middle", "last", "suffix")
ADDRESS = re.compile(r"(?=.{3,254}$)\S+@[^\s@]+")  # As much as the desk asks of an email.
NOT_A_SEAT = re.compile(r"spectat|espectad|audience|non.?play|parking|donat|shirt|merch|volunt")
NOT_A_NAME = re.compile(
    r"(info requested ?)+|unassigned|tb[ad]|guest( \d+| of .*)?|#(n/a|[a-z/0]+[!?])"
    rf"|{cell_kinds.NUMBER.pattern}"
)
GARBLED = re.compile("[\ufffd¢-¨¬¯-³¶¹¼-¾─-╿]|Ã[\xa0-\xbf]|[¡-ÿ]{4}")  # By a wrong encoding.
# Where Windows Western is only a guess, accents must stand where Western names have them.
WESTERN_WORD = re.compile(
    r"(?!.*(?:[À-ÿ]{3}|ø[à-ÿ]))(?:[ODLNMdl]’|’(?=t$))?"
    r"(?:[A-ZÀ-ÖØ-Þ]+|(?:[A-Za-zÀ-ÖØ-Þ][a-zß-öø-ÿ]*)(?:[A-Z][a-zß-öø-ÿ]*)*)"
)
WORD = re.compile(r"(?:[A-Za-z]|[^\x00-\x7f])+")
SPLIT_WORD = re.compile(r"\w\xa0(?:[a-z]|$)")  # DOS has á where Windows has a no-break space.


@dataclass(frozen=True)
class Roster(Findings):
    entrants: dict[int, Entrant] = field(default_factory=dict)  # By row.

    def everyone(self) -> list[Entrant]:
        self.refuse_problems("Nobody was imported.")
        return list(self.entrants.values())


def gather(sheet: Sheet, layout: Layout, choices: Choices) -> Roster:
    roster, seen = Roster(sheet, layout), dict[tuple[str, str], int]()
    numbered = [row.number for row in layout.body if BULLET.match(row[0])]
    is_numbered = len(numbered) > 1 and len(numbered) * 2 >= len(layout.body)
    names = {column for column, held in layout.used if held in NAMING}
    is_plain = len(layout.fields) == 1 and not (layout.header or is_numbered)
    titled = is_plain and choices.header_row is None and typed_lines.may_be_title(layout.body)
    sells_tickets, plus_ones = _sells_tickets(layout), _plus_ones(layout)
    for row in roster.rows():
        with roster.noting(row):
            guessing = check_row(roster, row, choices)
            cells, has_number = layout.cells(row), bool(BULLET.match(row[0]))
            retyped = bool(names & set(choices.edits.get(row.number, ())))
            if guessing and is_numbered and not retyped and not has_number:
                if row.number < numbered[0]:
                    raise Skipped("above the list")
                raise Doubtful("is not numbered, as the others are")
            if guessing and titled and not retyped and row == layout.body[0]:
                raise Doubtful("may be the list's title")
            remark = ""
            by_column = bool({"partner", "pair"} & set(layout.fields)) or layout.exported(row)
            paired = partners.take_out(cells, by_column) if choices.of_pairs else {}
            if not layout.exported(row):
                literal = len(layout.fields) > 1 or (retyped and not has_number)
                remark = _clean_name(cells, is_numbered, literal)
            if guessing:
                _check_statuses(layout, row, remark)
                _check_ticket(cells)
            person = entrant(roster, row, cells, guessing)
            # A name alone proves nothing: two people may share it.
            name, email, phone = person.identity
            first = seen.setdefault((name, email or phone), row.number)
            if guessing and (email or phone) and first != row.number:
                if sells_tickets:
                    raise Doubtful(f"is a second ticket in the name of row {first}")
                raise Skipped(f"the same person as row {first}")
            if remark:
                roster.warn(row, f"is read as {person.name}")
            if guests := [row[c] for c in plus_ones if cell_kinds.like_name(row[c])]:
                roster.warn(row, f"is read without its guest, {shortened(' '.join(guests))}")
            roster.entrants[row.number] = replace(person, **paired)
    taken = [row for row in layout.body if row.number in roster.entrants]
    for number, noted in other_columns.read(roster, taken).items():
        roster.entrants[number] = replace(roster.entrants[number], **vars(noted))
    for row in taken:
        seeded = other_columns.seeding(roster, row)
        roster.entrants[row.number] = replace(roster.entrants[row.number], **vars(seeded))
    partners.check(roster, roster.entrants, taken)
    if not roster.entrants and not roster.problems:
        roster.problems.append(Doubt(None, "The roster has no players. Add a row for each."))
    return roster


def check_row(found: Findings, row: Row, choices: Choices) -> bool:
    """Give up on a row that is nobody's. Returns whether it is open to more such guesses."""
    header, separator = found.layout.header, found.sheet.separator
    if row.number in choices.skip or not row.filled:
        raise Skipped("left out")
    if row.number in choices.keep or found.layout.exported(row):
        return False
    if header and "".join(row.cells).casefold() == "".join(header.cells).casefold():
        raise Skipped("the headings again")
    if all(map(cell_kinds.RULE.fullmatch, row.filled)):
        raise Skipped("a dividing line")
    if cell_kinds.like_footer(row.filled[0]) and not any(map(cell_kinds.like_email, row.filled)):
        raise Skipped("a total or a note")
    if separator and any("\n" in row[c] and separator in row[c] for c, _ in found.layout.used):
        raise Doubtful("runs on into the next rows, as after a stray quotation mark")
    width = max(len(header.cells), found.layout.used[-1][0] + 1) if header else len(row.cells)
    if separator and separator != "\t" and any(row.cells[width:]):
        raise Doubtful("has more cells than there are headings")
    return True


def entrant(found: Findings, row: Row, cells: dict[str, str], guessing: bool) -> Entrant:
    name = cells.get("name") or cells.get("last_first")
    name = name or " ".join(filter(None, map(cells.get, NAME_PARTS)))
    email, phone, screen_name = (cells.get(held, "") for held in ("email", "phone", "screen_name"))
    if found.layout.exported(row):
        email = email if ADDRESS.fullmatch(email) else _email(email)
    else:
        email, phone = _email(email), "" if cell_kinds.like_nothing(phone) else phone
        if (bare := cell_kinds.without_email(name)) != name:
            name, email = bare, email or cell_kinds.email_in(name) or ""
        name = identity.given_name_first(name) if "last_first" in cells else name
    # Members' screen names are checked as they are enrolled.
    if screen_name and found.layout.kind is not MEMBERS and not screen_names.allowed(screen_name):
        raise Unclear("has a screen name that can't be shown in public")
    if identity.MANGLED_PHONE.fullmatch(phone):
        found.warn(row, f"is read without its phone: a spreadsheet has cut it to {phone}")
        phone = ""
    if guessing and NOT_A_NAME.fullmatch(fold(name)):
        raise Doubtful(f"has “{shortened(name)}” for a name")
    if guessing and _garbled(found, row, f"{name} {screen_name}"):
        raise Doubtful("has garbled letters, which another encoding may put right")
    name = name or (screen_name if "screen_name" in found.layout.kind.naming else "")
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        if not guessing or email or phone or any(map(cell_kinds.like_name, row.filled)):
            raise Unclear("has no name")
        raise Skipped("no name")
    if max(len(name), len(phone), len(screen_name)) > LONGEST_NAME:
        raise Unclear(f"has a name or phone of over {LONGEST_NAME} characters")
    return Entrant(name, email or None, phone or None, screen_name or None)


def _email(cell: str) -> str:
    if cell_kinds.like_nothing(cell):
        return ""
    if address := cell_kinds.email_in(cell):
        return address
    raise Unclear(f"has “{shortened(cell)}” for an email")


def _garbled(found: Findings, row: Row, names: str) -> bool:
    if not found.sheet.encoding_guessed:
        return bool(GARBLED.search(names))
    words = WORD.findall(re.sub(r"“(\w[^“”]*)”| [–—] ", r" \1 ", names))
    # Letters that Windows Western lacks were typed in the preview.
    read = (w for w in words if not w.isascii() and w.encode("cp1252", "replace").count(b"?") == 0)
    split = any(SPLIT_WORD.search(row[column]) for column, _ in found.layout.used)
    return split or bool(GARBLED.search(names)) or not all(map(WESTERN_WORD.fullmatch, read))


def _sells_tickets(layout: Layout) -> bool:
    headings = fold(" ".join(layout.header.cells)) if layout.header else ""
    sold = bool(TICKET.keys() & set(layout.fields) or BUYER.search(headings.replace("contact", "")))
    return layout.kind is not MEMBERS and (sold or "ticket" in headings)


def _plus_ones(layout: Layout) -> list[int]:
    """The columns that name somebody's guest, and are not read."""
    return [
        column
        for column, cell in enumerate(layout.header.cells if layout.header else ())
        if GUEST.search(cell) and not layout.fields[column]
        if (meaning := layout.kind.meaning(cell)) and meaning[0] in NAMING
    ]


def _clean_name(cells: dict[str, str], is_numbered: bool, literal: bool) -> str:
    """Take what is not the name out of its cell, and return any remark.

    In a `literal` cell, such as a table's, a remark that means nothing to us is part of the name.
    """
    remark = ""
    for held in NAMING & set(cells):
        if (number := BULLET.match(cells[held])) and (is_numbered or number["sure"]):
            cells[held] = cells[held][number.end() :]
        if held in NAME_PARTS:
            continue
        line = typed_lines.read(cells[held])
        stays = literal and statuses.of_remark(line.remark) is Verdict.UNSURE
        cells[held], remark = (line.whole, "") if stays else (line.name, line.remark)
        for contact, typed in (("email", line.email), ("phone", line.phone)):
            if typed and cell_kinds.like_nothing(cells.get(contact, "")):
                cells[contact] = typed
    return remark


def _check_statuses(layout: Layout, row: Row, remark: str) -> None:
    said = [(statuses.of_remark(remark), f"“{shortened(remark)}”")]
    for column, held in layout.used:
        if held == "status":
            heading, cell = layout.header[column] if layout.header else "", row[column]
            # "No" says little without its question.
            under = f" under “{shortened(heading)}”" if heading and len(cell) < 4 else ""
            said.append((statuses.of_cell(heading, cell), f"“{shortened(cell)}”{under}"))
    verdict, words = max(said)
    if verdict is Verdict.GONE:
        raise Skipped(f"marked {words}")
    if verdict is Verdict.UNSURE:
        raise Doubtful(f"is marked {words}, so may not be playing")


def _check_ticket(cells: dict[str, str]) -> None:
    ticket, quantity = cells.get("ticket", ""), cells.get("quantity", "")
    if NOT_A_SEAT.search(fold(ticket)):
        raise Doubtful(f"has a “{shortened(ticket)}” ticket, so may not be a player")
    if re.fullmatch(r"(0|[2-9]|[1-9]\d)([.,]0+)?", quantity):
        raise Doubtful(f"is for {quantity} tickets, and names one person")
