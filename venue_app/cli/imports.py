"""`venue import` and `venue import-passes`: adding players, members or passes from a file."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import reduce
from pathlib import Path
from typing import Any, BinaryIO, get_args

import click

from venue_app.cli.options import data_option, event_option, find_event, reading, show, writing
from venue_app.errors import Conflict
from venue_app.files.decoding import CODE_PAGES
from venue_app.files.sheet import LARGEST_FILE, letter
from venue_app.league.accounts import enrolment
from venue_app.league.passes import imports
from venue_app.league.passes.imports import Line, Register
from venue_app.league.passes.winner_files import rows, weeks
from venue_app.league.passes.winner_files.columns import Column
from venue_app.store.files import FILE_NAME
from venue_app.tournament import players, setup
from venue_app.tournament.registration import roster_files, rosters
from venue_app.tournament.registration.roster_files import Choices, Roster
from venue_app.tournament.registration.roster_files.findings import Findings
from venue_app.tournament.registration.roster_files.headings import Field
from venue_app.tournament.registration.roster_files.plain_text import SEPARATORS
from venue_app.venue.identity import SOMEBODY_ELSE, Details, Question, name_key

DAY = click.DateTime(["%Y-%m-%d"])
SKIPS_TOLD = 20


def _file_options(*fields: str) -> Callable[[Any], Any]:
    """What every import takes. Those that say how to read the file are named as in `Choices`."""
    known = (*fields, "-")

    def columns(text: str) -> list[str | None]:
        words = [word.strip().lower() or "-" for word in text.split(",")]
        if unknown := [word for word in words if word not in known]:
            raise click.BadParameter(f"{unknown[0]!r} is not one of {', '.join(known)}.")
        return [None if word == "-" else word for word in words]

    held = f"What each column holds, such as -,last,first,email. Use: {' '.join(known)}"
    options = [
        click.argument("file", type=click.File("rb")),
        data_option,
        click.option("--columns", type=columns, metavar="LIST", help=held),
        click.option(
            "--header-row", type=click.IntRange(0), help="The row of headings, or 0 for none."
        ),
        click.option(
            "--skip-row", "skip", type=int, multiple=True, help="Leave it out. May be repeated."
        ),
        click.option(
            "--keep-row", "keep", type=int, multiple=True, help="Take it anyway. May be repeated."
        ),
        click.option(
            "--same", multiple=True, metavar="WHO[=ID]", help="Answers a question with yes."
        ),
        click.option("--guest", multiple=True, metavar="WHO", help="Answers a question with no."),
        click.option("--separator", type=click.Choice(list(SEPARATORS)), help="Between cells."),
        click.option("--sheet", help="The sheet of a workbook."),
        click.option(
            "--encoding", type=click.Choice(list(CODE_PAGES)), help="If accents are read wrongly."
        ),
        click.option(
            "--dry-run", is_flag=True, help="List what would be added, and change nothing."
        ),
    ]
    return lambda command: reduce(lambda done, option: option(done), reversed(options), command)


@click.command("import")
@event_option
@click.option("--members", is_flag=True, help="Add them as members of the league instead.")
@_file_options(*get_args(Field))
def import_(
    file: BinaryIO, event_name: str | None, members: bool, data: Path, dry_run: bool, **chosen: Any
) -> None:
    """Add the players in FILE to an event, which is created if there is none of that name.

    FILE is CSV, TSV, XLSX, XLS, ODS, JSON or a plain list of names. Give - for standard input.
    """
    if members == (event_name is not None):
        raise click.UsageError("Give either --event NAME or --members.")
    told = chosen.pop("same"), chosen.pop("guest")
    content, choices = file.read(LARGEST_FILE + 1), Choices(**chosen)
    if event_name:
        choices = replace(choices, of_pairs=_is_for_pairs(event_name, data))
        _add_players(roster_files.read(content, choices), event_name, data, dry_run, told)
    else:
        _add_members(content, choices, data, dry_run)


def _day(_context: object, _option: object, moment: datetime | None) -> object:
    return moment and moment.date()


@click.command("import-passes")
@_file_options(*get_args(Column))
@click.option("--date-order", "order", type=click.Choice(get_args(weeks.Order)), help="In 3/7/26.")
@click.option("--first-week", type=DAY, callback=_day, help="The Saturday of week 1.")
@click.option("--week", type=DAY, callback=_day, help="The week, if the file names none.")
def import_passes(
    file: BinaryIO,
    data: Path,
    dry_run: bool,
    same: tuple[str, ...],
    guest: tuple[str, ...],
    **chosen: Any,
) -> None:
    """Add the passes in FILE, which lists each week's winners. The same week twice adds nothing.

    FILE is CSV, TSV, XLSX, XLS, ODS or JSON. Give - to read standard input.
    """
    found = rows.read(file.read(LARGEST_FILE + 1), rows.Reading(**chosen))
    _advise(found, "--date-order, --first-week, --week, --columns, --skip-row or --keep-row")
    everyone = found.everyone()
    with writing(data, keep=not dry_run) as tx:
        register = Register(tx)
        replies = _replies(imports.questions(register.lines(everyone)), same, guest)
        winners = [winner.with_replies(replies) for winner in everyone]
        lines = register.lines(winners)
        _refuse_open(imports.questions(lines), "No pass was imported.")
        added = imports.add(tx, winners)
    _explain(found)
    for line in lines:
        if line.already in ("issued", "listed twice"):
            show(f"Skipped {line.winner.name}, who has a pass for the week of {line.winner.week}.")
        elif line.already and not line.has_pass:
            was = f"The week of {line.winner.week} was {line.already}"
            show(f"{was}, with no pass for {line.winner.name}. None is added.")
    listed = [_pass_details(line) for line in added.values()]
    _report(listed, ("pass", "passes"), "", len(lines), dry_run, "not added again")


def _is_for_pairs(event_name: str, data: Path) -> bool:
    if not (data / FILE_NAME).exists():
        return False
    with reading(data) as tx:
        event = find_event(tx, event_name)
    return event is not None and event.in_pairs


def _add_players(
    roster: Roster, event_name: str, data: Path, dry_run: bool, told: Sequence[Sequence[str]]
) -> None:
    entrants = _everyone(roster)
    with writing(data, keep=not dry_run) as tx:
        found = find_event(tx, event_name)
        event = found or setup.create_event(tx, event_name)
        books = rosters.known(tx, event)
        replies = _replies(rosters.questions(rosters.lines(books, entrants)), *told)
        entrants = [replace(one, person=replies.get(one.key)) for one in entrants]
        _refuse_open(rosters.questions(rosters.lines(books, entrants)), "Nobody was imported.")
        added = rosters.add(tx, event, entrants)
        paired = (one for one in players.of_event(tx, event.id) if one.pair)
        partner = {p.id: f"with {o.name}" for p in paired for o in p.partners if o.id != p.id}
    _explain(roster)
    where = event.name if found else f"a new event, {event.name}"
    listed = [filter(None, (one.name, one.email, one.phone, partner.get(one.id))) for one in added]
    listed_in_all = len(rosters.with_partners(entrants)[0])
    _report(listed, ("player", "players"), f" to {where}", listed_in_all, dry_run)


def _add_members(content: bytes, choices: Choices, data: Path, dry_run: bool) -> None:
    with writing(data) as tx:
        books = enrolment.known(tx)
    roster, _ = enrolment.read(content, choices, books)  # Too slow to hold the lock for.
    entrants = _everyone(roster)
    with writing(data, keep=not dry_run) as tx:
        added = enrolment.add(tx, entrants)
    _explain(roster)
    listed = [filter(None, (one.screen_name, one.name, one.email, one.phone)) for one in added]
    _report(listed, ("member", "members"), " to the league", len(entrants), dry_run)


def _everyone(roster: Roster) -> list[rosters.Entrant]:
    _advise(roster, "--columns, --header-row, --skip-row or --keep-row")
    return roster.everyone()


def _advise(findings: Findings, options: str) -> None:
    if findings.problems:
        show(f"Settle these in the file, or with {options}.", err=True)


def _explain(findings: Findings) -> None:
    """Say what was worked out, so that a wrong guess does not pass unseen."""
    sheet = findings.sheet
    if len(sheet.names) > 1:
        show(f"Read the sheet “{sheet.name}”, one of {len(sheet.names)}. --sheet picks another.")
    if sheet.encoding:
        show(f"Read it as {sheet.encoding}. If accents are wrong, --encoding picks another.")
    used = (f"{letter(n)} {field}" for n, field in enumerate(findings.layout.fields) if field)
    show(f"Columns: {', '.join(used)}.")
    for skipped in findings.skipped[:SKIPS_TOLD]:
        show(f"Skipped row {skipped.row} ({skipped.why}): {skipped.text}")
    if more := len(findings.skipped[SKIPS_TOLD:]):
        show(f"Skipped {more:,} more rows.")
    for warning in findings.warnings[:SKIPS_TOLD]:
        show(warning.message)


def _report(
    added: Sequence[Iterable[str]],
    one_and_many: tuple[str, str],
    where: str,
    read: int,
    dry_run: bool,
    the_rest: str = "already there",
) -> None:
    for details in added if dry_run else ():
        show("  " + "\t".join(details))
    count = f"{len(added):,} {one_and_many[len(added) != 1]}"
    already = f" ({read - len(added):,} {the_rest})" if read > len(added) else ""
    show(f"{'Would add' if dry_run else 'Added'} {count}{where}{already}.")


def _pass_details(line: Line) -> tuple[str, ...]:
    whose = f"member {line.person.screen_name}" if line.person.member else "guest"
    given = [f"given to {line.receiver.name}"] if line.receiver else []
    used = ["used"] if line.winner.used else []
    return str(line.winner.week), line.winner.name, line.winner.email or "", whose, *given, *used


def _replies(asked: list[Question], same: Sequence[str], guests: Sequence[str]) -> dict[str, str]:
    """What --same and --guest say, by the key of each question."""
    replies = {}
    for question in asked:
        if any(_means(named, question.about) for named in guests):
            replies[question.about.key] = SOMEBODY_ELSE
        for named, _, who in (answer.partition("=") for answer in same):
            chosen = [one.person.id for one in question.candidates if who in ("", one.person.id)]
            if _means(named, question.about) and len(chosen) == 1:
                replies[question.about.key] = chosen[0]
    return replies


def _means(named: str, about: Details) -> bool:
    return name_key(named) in map(name_key, (about.key, about.name, about.email or about.name))


def _refuse_open(asked: list[Question], opening: str) -> None:
    told = []
    for question in (one for one in asked if one.open):
        key = question.about.key
        told.append(str(question))
        for one in question.candidates:
            answer = key if len(question.candidates) == 1 else f"{key}={one.person.id}"
            about = ", ".join(filter(None, (one.person.in_full, one.person.email)))
            told.append(f'  --same "{answer}" if they are {about} ({one.reason})')
        told.append(f'  --guest "{key}" if they are somebody else')
    if told:
        raise Conflict("\n".join([opening, *told]))
