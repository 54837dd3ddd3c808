"""`venue serve` and `venue demo` run the server. `venue link` and `venue token` get into it."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields, replace
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from venue_app.cli.options import (
    address_in,
    backup_dir_option,
    data_option,
    scoring_option,
    writing,
)
from venue_app.errors import NotStored
from venue_app.files import qr
from venue_app.server import opening, output, relaunch
from venue_app.store import key_values
from venue_app.store.database import FILE_NAME
from venue_app.store.folder import venue_command
from venue_app.venue import invites, staff
from venue_app.venue.invites import Invite
from venue_app.venue.staff import Role

if TYPE_CHECKING:
    from venue_app.server.running import Server

USUAL_PORT = 8066
DEMO_LEFT_FOR = 10 * 60
PEM_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
host_option = click.option(
    "--host", default="0.0.0.0", show_default=True, help="The address to listen on."
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=USUAL_PORT, show_default=True
)
https_port_option = click.option(
    "--https-port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    help="The port for HTTPS, if not the one after --port.",
)


def _origin(given: str) -> str:
    if parts := address_in(given):
        # As browsers write it, so that it matches their Origin header.
        usual_port = ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"
    raise click.BadParameter("give an address with no path, such as http://192.168.1.10:8066")


@contextmanager
def _no_collections() -> Iterator[None]:
    """What a start makes lasts, and searching it for garbage took a tenth of the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@dataclass(frozen=True)
class Flags:
    """What the command line asks of a server. Each field is named for its option."""

    host: str
    port: int
    public_url: str | None
    https: bool
    https_port: int | None
    certificate: Path | None
    key: Path | None
    backup_dir: Path | None

    def server(self, folder: Path) -> "Server":
        if not self.https and (self.certificate or self.https_port is not None):
            raise click.UsageError("--no-https leaves the certificate and its port to your proxy.")
        if self.key and not self.certificate:
            raise click.UsageError("--key goes with --certificate.")
        with _no_collections():
            from venue_app.server import choices  # These are slow to import.
            from venue_app.server.running import Server, Tls

            tls = Tls(self.https, self.https_port, self.certificate, self.key)
            is_usual = (self.port, self.https_port) == (USUAL_PORT, None)
            port = (is_usual and choices.load(folder).port) or self.port
            return Server(folder, self.host, port, self.public_url, tls, self.backup_dir)

    def arguments(self) -> list[str]:
        """The same again, for the command that this process turns into."""
        given = {name: value for name, value in vars(self).items() if name != "https"}
        options = [f"--{n.replace('_', '-')}={v}" for n, v in given.items() if v is not None]
        return options if self.https else [*options, "--no-https"]


def server_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options of a server, as `flags`."""

    @host_option
    @port_option
    @click.option(
        "--public-url",
        type=_origin,
        metavar="URL",
        help="The address to put in QR codes, if not this computer's own.",
    )
    @click.option(
        "--https/--no-https",
        default=True,
        help="Serve HTTPS, or leave it to your own TLS proxy on this computer. Either way, nobody "
        "signs in over plain HTTP.",
    )
    @https_port_option
    @click.option("--certificate", type=PEM_FILE, help="Your domain's certificate chain, as PEM.")
    @click.option("--key", type=PEM_FILE, help="Its private key, if that is in a file of its own.")
    @backup_dir_option
    @wraps(command)
    def with_flags(**given: Any) -> None:
        flags = Flags(**{field.name: given.pop(field.name) for field in fields(Flags)})
        command(flags=flags, **given)

    return with_flags


def run(server: "Server", flags: Flags) -> None:
    """Serve until it is stopped, then do what the Laptop page asked."""
    server.run()
    then, data = server.laptop.then, f"--data={server.store.folder}"
    # The same ports, even if any free ones were asked for, and the stick that is now in use.
    stick = server.store.health.stick
    is_given = stick and flags.backup_dir and stick.folder == flags.backup_dir.absolute()
    flags = replace(flags, port=server.port, https_port=server.https.port)
    flags = flags if is_given else replace(flags, backup_dir=None)
    if then == "standby":
        relaunch.become("standby", "--open", data, *flags.arguments())
    if then != "quit":
        relaunch.become("start", data, *flags.arguments(), *["--restore"] * (then == "restore"))


@click.command()
@data_option
@server_options
def serve(data: Path, flags: Flags) -> None:
    """Run the server, by default for the whole LAN."""
    server = flags.server(data)
    with suppress(NotStored):  # Those who are signed in can still read, and see the alarm.
        with server.store.write() as tx:
            invite = invites.create(tx, "director")
        _print_director_link(invite, server.url, server.laptop_url)
    click.echo(f"\nBig Six is running at {server.url}")
    if not server.public_url():
        click.echo(
            "Only this computer can reach that address. Phones and TVs need it on their LAN."
        )
    click.echo(f"  Kiosks open:  {server.url}/kiosk")
    click.echo("\n".join([*server.describe_https(), *server.describe_storage()]))
    click.echo("Press Ctrl-C to stop.")
    run(server, flags)


@click.command()
@host_option
@port_option
@https_port_option
@click.option(
    "--pace",
    type=click.FloatRange(0, 60),
    default=1.5,
    show_default=True,
    help="Seconds between plays at each table.",
)
@click.option(
    "--open",
    "opens",
    is_flag=True,
    help="Open the director's page in the browser, and stop once no page has been open for ten "
    "minutes. It uses any free port unless you name one.",
)
@scoring_option
def demo(
    host: str, port: int, https_port: int | None, pace: float, opens: bool, scoring: str
) -> None:
    """Run the server on a scratch folder, with a made-up league and its playoff."""
    from venue_app.demo.client import Client  # These are slow to import.
    from venue_app.demo.league import League, Regulars
    from venue_app.demo.playoff import Playoff
    from venue_app.server.running import Server, Tls

    if opens:
        output.to_log_if_unseen()
        if click.get_current_context().get_parameter_source("port") is ParameterSource.DEFAULT:
            port = 0  # A demo that is left running must not keep the real server from starting.

    def play(server: Server, director: Client) -> None:
        with suppress(ConnectionError):  # The server was stopped.
            league = League(director)  # First, since kiosks show the newest event.
            Thread(target=Regulars(league.regulars, pace).run, daemon=True).start()
            Playoff(director, server, pace, scoring).run(
                league.links(server.url), opening.show if opens else None
            )

    with TemporaryDirectory(prefix="big-six-demo-", ignore_cleanup_errors=True) as folder:
        server = Server(Path(folder), host, port, tls=Tls(port=https_port), is_demo=True)
        with server.store.write() as tx:
            token = staff.sign_in(tx, staff.appoint(tx, "The demo", "director"), "an API token")
        Thread(target=play, args=(server, Client.of(server, token)), daemon=True).start()
        if opens:
            Thread(target=_stop_when_unwatched, args=(server,), daemon=True).start()
        server.run()


def _stop_when_unwatched(server: "Server") -> None:
    unwatched = 0
    while unwatched < DEMO_LEFT_FOR:
        time.sleep(1)
        unwatched = 0 if server.has_visitors() else unwatched + 1
    server.laptop.leave()


@click.command()
@data_option
def link(data: Path) -> None:
    """Print a new one-time sign-in link for a director."""
    unserved = click.ClickException(f"No server has run on {data}: name its folder with --data.")
    if not (data / FILE_NAME).exists():
        raise unserved
    with writing(data) as tx:
        if (url := key_values.get(tx, "url")) is None:
            raise unserved
        invite = invites.create(tx, "director")
        laptop_url = key_values.get(tx, "laptop url")
    _print_director_link(invite, url, laptop_url)


@click.command()
@data_option
@click.option("--role", type=click.Choice(["director", "official"]), required=True)
def token(data: Path, role: Role) -> None:
    """Print a bearer token for the API."""
    with writing(data) as tx:
        secret = staff.sign_in(tx, staff.appoint(tx, f"Script ({role})", role), "an API token")
    click.echo(secret)


def _print_director_link(invite: Invite, url: str, laptop_url: str | None) -> None:
    for_tablet = f"{url}/join#{invite.code}"
    qr.show_in_terminal(for_tablet)
    click.echo(f"Director's sign-in (works once; `{venue_command()} link` prints another):")
    if laptop_url:
        click.echo(f"  On this computer: {laptop_url}{invite.path}")
    click.echo(f"  On a tablet:      {for_tablet}")
