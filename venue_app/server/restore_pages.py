"""The pages that restore a backup, and that say why Big Six could not start."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Event, Lock
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from click import ClickException
from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from platformdirs import user_downloads_path

from venue_app.backups import choosing, restoring
from venue_app.errors import BadFolder, BadSnapshot, Problem
from venue_app.server import choices, drives, network, stopped
from venue_app.store import backup_service, files, progress, snapshot_folder
from venue_app.store.copies import Copy
from venue_app.store.folder import explained, restore_command
from venue_app.store.ids import new_id
from venue_app.store.restore import is_whole, put_in_place
from venue_app.store.snapshot_folder import Snapshot

Start = Callable[..., object]
FAILED = "Big Six could not start"
NEW_TAB = "Big Six is starting, and opens in a new tab. You can close this one."


@dataclass(frozen=True)
class Source:
    name: str
    path: Path  # What to restore, for the newest.
    snapshots: Sequence[Snapshot] = ()  # All of one venue, and newest first.
    events: str = ""
    zone: str = ""


@dataclass(frozen=True)
class Shown:
    """A restore whose effect is on the page."""

    id: str
    copy: Copy
    stick: Path | None


def pages(
    folder: Path | None, host: str, failure: Problem | ClickException | None, start: Start
) -> Blueprint:
    """`folder` is the data folder, if this process has it. `start` may be given another port."""
    site = Blueprint("restore", __name__)
    site.add_app_template_filter(_in_words, "moment")
    why = failure.message if failure else ""
    if folder is None:
        last = partial(stopped.notice, FAILED, f"{why} Then open Big Six again from its icon.")
        site.add_url_rule("/", "first", last)
        return site
    why = why.replace(f"run: {restore_command(folder, folder)}", "restore it below.")
    other_port = None
    if isinstance(failure, network.PortTaken):
        why = f"Another program on this laptop has taken port {failure.port}."
        other_port = network.free_pair(host, failure.port)
    restores = failure is None or isinstance(failure, BadFolder)

    @site.get("/")
    def first(error: str | None = None) -> str:
        return render_template(
            "restore-sources.html",
            title=FAILED if failure else "Restore from a backup",
            failure=why,
            other_port=other_port,
            error=error,
            typed=request.args.get("path", "") if "typed" in request.args else "",
            sources=_sources(folder) if restores else None,
        )

    @site.errorhandler(Problem)
    def refused(problem: Problem) -> ResponseReturnValue:
        return first(problem.message), 422

    @site.post("/start")
    def start_server() -> Response:
        port = other_port if "other_port" in request.form else None
        if port:
            choices.change(folder, port=port)
        return stopped.finish("Starting", NEW_TAB, partial(start, port))

    @site.post("/quit")
    def quit_() -> Response:
        return stopped.finish("Big Six has stopped", "You can close this tab.")

    _add_restoring(site, folder, start)
    return site


def _add_restoring(site: Blueprint, folder: Path, start: Start) -> None:
    shown, codes_typed = list[Shown](), dict[str, str]()
    restored, one_at_a_time = Event(), Lock()

    @site.post("/code")
    def take_code() -> ResponseReturnValue:
        codes_typed[request.form["path"]] = request.form["code"].strip()
        return redirect(f"/preview?{urlencode({'path': request.form['path']})}", 303)

    @site.get("/preview")
    def preview() -> str:
        given, code = _typed_path(request.args["path"]), codes_typed.get(request.args["path"])
        notes: list[str] = []
        with one_at_a_time, explained(folder):
            codes = choosing.codes_near(given, folder, code)
            copy = choosing.choose(given, folder, codes, notes.append)
            plan = restoring.plan(copy, folder, codes, time.time())
            shown[:] = [Shown(new_id(), copy, _stick_of(copy))]
            taken = _in_words(copy.taken_at, choosing.zone_in_file(copy.path))
            return render_template(
                "restore-preview.html",
                title=f"Restore the data of {taken}?",
                error=code and copy.lacks_secrets and "That code does not open this backup.",
                shown=shown[0],
                events=choosing.events_in(copy.connection),
                in_future=copy.taken_at > time.time() + 5,
                plan=plan,
                headings=restoring.HEADINGS,
                notes=notes,
            )

    @site.post("/restore")
    def restore() -> Response:
        with one_at_a_time:
            if not restored.is_set():  # By the first half of a double click.
                if [one.id for one in shown] != [request.form["id"]]:
                    raise BadSnapshot("Another backup was opened since. Choose the one to restore.")
                if stick := shown[0].stick:
                    for_real = request.form.get("purpose") == "real"
                    choices.change(folder, backup_dir=stick if for_real else None)
                put_in_place(shown[0].copy, folder)
                restored.set()
        return stopped.finish("Restored", NEW_TAB, start)


def _sources(folder: Path) -> list[Source]:
    places = {folder / snapshot_folder.KEPT: "Kept from the first laptop"}
    places[user_downloads_path()] = "Downloads"
    for drive in drives.plugged_in():
        with suppress(OSError):
            places |= {place: str(place) for place in [drive.root, *drive.root.iterdir()]}
    for stick in filter(None, [choices.load(folder).backup_dir, backup_service.last_stick(folder)]):
        places[stick] = str(stick)
    found = _own_sources(folder)
    for place, name in places.items():
        with suppress(OSError):
            found += _by_venue(name, snapshot_folder.newest_first(place))
    # One with no events is what a spare made while it was being set up.
    return sorted(found, key=lambda source: bool(source.snapshots and not source.events))


def _own_sources(folder: Path) -> list[Source]:
    database = folder / files.FILE_NAME
    shelved = snapshot_folder.newest_first(folder / snapshot_folder.FOLDER)
    if not is_whole(folder):
        rescue = [Source("All that can be saved on this laptop", folder)] * database.exists()
        return rescue + _by_venue("This laptop", shelved)
    with closing(files.read_only(database)) as connection:
        venue, seen = progress.venue_of(connection), progress.seen_by(connection)
    theirs = [one for one in shelved if one.venue == venue and not one.progress.is_within(seen)]
    as_it_is = Source("This laptop's data as it is now, if the other was only a trial", database)
    return [
        *_by_venue("From the laptop that took over", theirs),
        *[as_it_is] * bool(theirs),
        *_by_venue("This laptop", [one for one in shelved if one not in theirs]),
    ]


def _by_venue(name: str, snapshots: list[Snapshot]) -> list[Source]:
    found = []
    for venue in dict.fromkeys(snapshot.venue for snapshot in snapshots):
        kept = [snapshot for snapshot in snapshots if snapshot.venue == venue]
        newest = kept[0].path
        events, zone = choosing.events_in_file(newest), choosing.zone_in_file(newest)
        found.append(Source(name, newest, kept, events, zone))
    return found


def _typed_path(typed: str) -> Path:
    path = drives.typed_path(typed)
    with suppress(OSError):
        if path.is_absolute() and path.exists():
            return path
    raise BadSnapshot(
        f"There is nothing at “{typed}”. Check the whole path, and plug its drive in."
    )


def _stick_of(copy: Copy) -> Path | None:
    """Where it came from, if backups could go on there."""
    place = copy.path.resolve().parent
    is_data = any((near / files.FILE_NAME).exists() for near in (place, place.parent))
    return None if is_data or place == user_downloads_path().resolve() else place


def _in_words(moment: float, zone: str) -> str:
    at = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return f"{at:%A %d %B %Y}, {at.hour % 12 or 12}:{at:%M:%S %p %Z}"
