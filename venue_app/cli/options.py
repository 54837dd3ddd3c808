"""What several commands share."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import click
from platformdirs import user_data_path

from venue_app.errors import BadFolder, Conflict
from venue_app.names import LONGEST_NAME, fold, tidy
from venue_app.store import Transaction, files
from venue_app.store.files import FILE_NAME
from venue_app.store.folder import IS_USED, explained
from venue_app.tournament import events
from venue_app.tournament.events import Event
from venue_app.wiring import open_store

LOCAL_NAME = "venue-data"
POINTER = "data-is-in.txt"  # In the platform's folder, when the data is in a venue-data instead.
CHECKOUT = Path(__file__).resolve().parents[2]


def default_folder() -> Path:
    """Where the data is when no folder is named: the same place, wherever the command is run from.

    It is the platform's data folder, unless a venue-data holds the data. One is never ignored.
    """
    standard = user_data_path("big-six", appauthor=False)
    pointer = standard / POINTER
    with explained(standard):
        usual = Path(pointer.read_text("utf-8").strip()) if pointer.exists() else standard
    places = dict.fromkeys((p / LOCAL_NAME).resolve() for p in (Path.cwd(), Path.home(), CHECKOUT))
    found = [place for place in places if place != usual and (place / FILE_NAME).exists()]
    here = Path(LOCAL_NAME).resolve()
    if found and not _is_used(usual) and (usual == standard or found[0] == here):
        usual = found.pop(0)
        with explained(standard):
            standard.mkdir(parents=True, exist_ok=True, mode=0o700)
            files.put(pointer, str(usual).encode())
        click.echo(f"Using the data in {usual}, from now on wherever you start.", err=True)
    elif here in found:
        usual, found = here, [usual]
    elif usual != standard and not usual.is_dir():
        raise BadFolder(
            f"The data was in {usual}, which is not there now. Put it back, or name its folder "
            f"with --data. To start an empty venue, delete {pointer}."
        )
    for other in found:
        click.echo(f'Using {usual}. There is other data too: --data "{other}"', err=True)
    return usual


def _is_used(folder: Path) -> bool:
    """Whether anybody has made an event or a member there. In doubt, they have."""
    if not (folder / FILE_NAME).exists():
        return False
    with suppress(sqlite3.Error), closing(files.read_only(folder / FILE_NAME)) as connection:
        return bool(connection.execute(IS_USED).fetchone())
    return True


data_option_with = partial(
    click.option,
    "--data",
    type=click.Path(path_type=Path, readable=False),
    envvar="VENUE_DATA",
    show_default="the platform's own",
    metavar="DIR",
    help="The data folder.",
)
data_option = data_option_with(default=default_folder)
backup_dir_option = click.option(
    "--backup-dir",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="Also put snapshots here: a USB stick or a share.",
)
scoring_option = click.option(
    "--scoring",
    type=click.Choice(["officials", "players"]),
    default="officials",
    show_default=True,
    help="Who keeps score.",
)


def require_data(folder: Path) -> None:
    """For commands that would only mislead if they made a new, empty folder."""
    if not (folder / FILE_NAME).exists():
        raise click.ClickException(f"There is no data in {folder}: name its folder with --data.")


@contextmanager
def writing(folder: Path, keep: bool = True) -> Iterator[Transaction]:
    """One transaction on a data folder, whether or not a server is running on it."""
    with closing(open_store(folder)) as store, store.write() as tx, tx.trial() as trial:
        yield tx
        trial.kept = keep


@contextmanager
def reading(folder: Path) -> Iterator[Transaction]:
    require_data(folder)
    with closing(open_store(folder)) as store, store.read() as tx:
        yield tx


def _name(text: str) -> str:
    name = tidy(text.encode(errors="replace").decode())
    if not 0 < len(name) <= LONGEST_NAME:
        raise click.BadParameter(f"An event's name has 1 to {LONGEST_NAME} characters.")
    return name


event_option = click.option(
    "--event", "event_name", type=_name, metavar="NAME", help="Its name, or id."
)


def find_event(tx: Transaction, name: str) -> Event | None:
    """The one of exactly that name, or else the one that differs only in case or accents."""
    known = events.newest_first(tx)
    found = [event for event in known if name in (event.name, event.id)]
    found = found or [event for event in known if fold(event.name) == fold(name)]
    if len(found) > 1:
        ids = ", ".join(event.id for event in found)
        raise Conflict(
            f"{len(found)} events are named “{name}”. Give --event one of their ids "
            f"(newest first): {ids}."
        )
    return next(iter(found), None)


def show(text: str, *, err: bool = False) -> None:
    """Print, even where the terminal has no letters for a player's name."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(text.encode(encoding, "replace").decode(encoding), err=err)


def address_in(given: str) -> SplitResult | None:
    """The parts of a server's address, with or without its scheme. None if it is not one."""
    with suppress(ValueError):
        parts = urlsplit(given if "://" in given else f"http://{given}")
        plain = not (parts.path.strip("/") or parts.username) and parts.port != 0
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            parts.hostname.encode("idna")
            return parts
    return None
