"""`venue start`: what Big Six's icon runs. All that it has to say, it says in the browser."""

import time
import traceback
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from socket import create_connection
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from venue_app.cli.options import data_option_with, default_folder
from venue_app.cli.serve import Flags, run, server_options
from venue_app.errors import BadFolder, Problem
from venue_app.server import opening, output, relaunch
from venue_app.standby.copy_folder import is_spare
from venue_app.store.folder import IN_USE, sole_use

if TYPE_CHECKING:
    from venue_app.server.running import Server

OTHER_AWAITED = 60  # Seconds for which another process may be starting or stopping.
PAGES_LEFT_OPEN = 60 * 60
LAST_PAGE_AWAITED = 30  # The icon can't lead back to it, and the installer waits for this process.


@click.command()
@data_option_with(default=None)  # A failure to find the folder must be shown in the browser too.
@server_options
@click.option("--restore", is_flag=True, help="Open the pages that restore a backup instead.")
def start(data: Path | None, restore: bool, flags: Flags) -> None:
    """Run the server, if it is not running, and open the director's page in the browser."""
    output.to_log_if_unseen()
    server: Server | None = None
    failure: Problem | click.ClickException | None = None
    try:
        data = data or default_folder()
        while not server:
            if _opened_running(data):
                return
            if is_spare(data):
                relaunch.become("standby", "--open", f"--data={data}", *flags.arguments())
            if restore:
                break
            server = _unless_in_use(data, flags)
    except (Problem, click.ClickException) as error:
        failure = error
    except Exception as error:
        traceback.print_exc()
        failure = Problem(f"{error!r}. There may be more in {output.log_file()}.")
    if server is None:
        _show_pages(data, flags, failure)
        return
    click.echo(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Big Six is running at {server.url}")
    click.echo("Stop it on its Laptop page, or with Ctrl-C.")
    opening.show(f"{server.opens_at}/start/{opening.new_key(server.store.folder)}")
    run(server, flags)


def _unless_in_use(folder: Path, flags: Flags) -> "Server | None":
    """Two double-clicks can both find the folder free."""
    try:
        return flags.server(folder)
    except BadFolder as error:
        if error.code != IN_USE:
            raise
    return None


def _opened_running(folder: Path) -> bool:
    """If another process has the folder, open its page."""
    deadline = time.monotonic() + OTHER_AWAITED
    while True:
        try:
            with sole_use(folder):
                return False
        except BadFolder as error:
            if error.code != IN_USE or time.monotonic() > deadline:
                raise
        url = urlsplit(opening.noted_url(folder) or "")
        with suppress(OSError):
            port = url.port or (443 if url.scheme == "https" else 80)
            if url.hostname:
                create_connection((url.hostname, port), timeout=3).close()
                opening.show(f"{url.geturl()}/start/{opening.new_key(folder)}").join(10)
                return True
        time.sleep(0.3)


def _show_pages(
    folder: Path | None, flags: Flags, failure: Problem | click.ClickException | None
) -> None:
    """Those that say why it could not start, or with no failure, those that restore."""
    from venue_app.server import restore_pages, stopped  # Slow to import.

    def start_again(port: int | None = None) -> None:
        wanted = replace(flags, port=port, https_port=None) if port else flags
        relaunch.become("start", f"--data={folder}", *wanted.arguments())

    click.echo(failure.message if failure else "The server is stopped, for a restore.")
    with ExitStack() as held:
        usable = None
        with suppress(BadFolder):
            if folder:
                held.enter_context(sole_use(folder))
                usable = folder
        site = stopped.Site(restore_pages.pages(usable, flags.host, failure, start_again), usable)
        opening.show(site.link)
        site.run(PAGES_LEFT_OPEN if usable else LAST_PAGE_AWAITED)
    site.then()
