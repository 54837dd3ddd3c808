"""`venue export`: writes out an event's players, games or standings, or the members."""

import codecs
import sys
from pathlib import Path

import click

from venue_app.cli.options import data_option, event_option, find_event, reading
from venue_app.errors import NotFound
from venue_app.files import spreadsheets
from venue_app.league import books
from venue_app.store import Transaction
from venue_app.store.database import FILE_NAME
from venue_app.tournament import events
from venue_app.tournament.results import exports

EVENTS_TOLD = 10


@click.command()
@click.argument("what", type=click.Choice([*exports.TABLES, "members"]))
@event_option
@data_option
@click.option(
    "--format",
    "ending",
    type=click.Choice(list(spreadsheets.FORMATS), case_sensitive=False),
    help="By default, the ending of --output, or else csv.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="The file to write, in place of standard output.",
)
def export(
    what: str, event_name: str | None, data: Path, ending: str | None, output: Path | None
) -> None:
    """Write out an event's players, games, seats or standings, or the league's members."""
    if (what == "members") == (event_name is not None):
        raise click.UsageError("Give --event for players, games or standings, and not for members.")
    implied = output.suffix[1:].lower() if output else ""
    ending = ending or (implied if implied in spreadsheets.FORMATS else "csv")
    to_console = output in (None, Path("-"))
    if ending == "xlsx" and to_console and sys.stdout.isatty():
        raise click.UsageError("A workbook can't be shown here. Name a file with --output.")
    if event_name and not (data / FILE_NAME).is_file():
        raise NotFound(f"There is no event “{event_name}” in {data}: name its folder with --data.")
    with reading(data) as tx:
        event = _event(tx, event_name, data) if event_name else None
        table = exports.table(tx, event, what) if event else books.members(tx)
    content = spreadsheets.FORMATS[ending].write(table)
    if output is None or to_console:
        # Bytes, so it is UTF-8 on any console. The mark that Excel needs would trip a script.
        click.echo(content.removeprefix(codecs.BOM_UTF8), nl=False)
        return
    try:
        output.write_bytes(content)
    except OSError as error:
        raise click.ClickException(
            f"Can't write {output}: {error.strerror}. Close it if it is open, or name another."
        ) from None


def _event(tx: Transaction, event_name: str, data: Path) -> events.Event:
    if event := find_event(tx, event_name):
        return event
    known = ", ".join(f"“{event.name}”" for event in events.newest_first(tx)[:EVENTS_TOLD])
    way_out = f"The newest are: {known}." if known else "It has none: check --data."
    raise NotFound(f"There is no event “{event_name}” in {data}. {way_out}")
