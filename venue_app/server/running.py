"""Putting a server together, for `venue start`, `venue serve` and `venue demo`."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from socket import socket
from ssl import SSLContext
from urllib.parse import urlsplit

import click

from venue_app.backups import restoring
from venue_app.backups.carrying_over import is_urgent
from venue_app.backups.erasures import Cleaner
from venue_app.errors import NotStored
from venue_app.loopback import is_loopback
from venue_app.server import adapters, choices, green, league_certificate, network, opening, output
from venue_app.server.awake import kept_awake
from venue_app.server.certificates import Certificates
from venue_app.server.green import serving, turns
from venue_app.server.laptop import Laptop
from venue_app.standby import copy_folder, waiting
from venue_app.store import key_values
from venue_app.store.backup_service import BackupService
from venue_app.store.files import FILE_NAME
from venue_app.store.folder import sole_use
from venue_app.venue import addresses
from venue_app.venue.addresses import Address
from venue_app.web.app import create_app
from venue_app.web.connection import Https
from venue_app.web.runtime import Runtime
from venue_app.web.standby import room
from venue_app.wiring import open_store

ADDRESS_CHECKED_EVERY = 5


@dataclass(frozen=True)
class Tls:
    """What the command line asks of HTTPS."""

    on: bool = True  # If not, a proxy provides it.
    port: int | None = None  # By default, the one after the plain port.
    certificate: Path | None = None  # By default, one from the venue's own authority.
    key: Path | None = None


@dataclass(frozen=True)
class Lan:
    """The address that goes in QR codes."""

    address: str | None
    room: int | None
    lacking: bool  # It was typed, and the laptop does not have it.


class Server:
    def __init__(
        self,
        folder: Path,
        host: str,
        port: int,
        public_url: str | None = None,
        tls: Tls = Tls(),
        backup_dir: Path | None = None,
        is_demo: bool = False,
    ) -> None:
        """`host`, `public_url` and `backup_dir` go before what was chosen on the Laptop page."""
        self._host = host
        self._given_url = public_url
        self._league_context: SSLContext | None = None
        if tls.certificate:
            named = urlsplit(public_url or "").hostname
            self._league_context = league_certificate.load(tls.certificate, tls.key, named)
        self._turns = green.lock()
        with ExitStack() as held:
            held.enter_context(sole_use(folder))
            copy_folder.refuse_if_spare(folder)
            self._is_new = not (folder / FILE_NAME).exists()
            repaired = restoring.repair(folder)
            self.store = open_store(folder, lock=self._turns, sleep=green.sleep)
            held.callback(self.store.close)
            own_authority = tls.on and not tls.certificate
            self.certificates = Certificates(folder / "https") if own_authority else None
            plain = held.enter_context(network.listen(host, port))
            self.port: int = plain.getsockname()[1]
            self.listeners: dict[socket, serving.ContextFor] = {plain: self._trust_test}
            https_port = None
            if tls.on:
                after = (port + 1) % 65536 if port else 0
                wanted = after if tls.port is None else tls.port
                secure = held.enter_context(network.listen(host, wanted, "--https-port"))
                self.listeners[secure], https_port = self._context_for, secure.getsockname()[1]
            self.https = self._way_to_https(https_port)
            own_name = "localhost" if host in network.EVERYWHERE else host
            self.local_url = network.url(own_name, self.port)
            self.choices = choices.load(folder)
            self.adapters = adapters.connected()
            with self.store.read() as tx:
                self._lan = Lan(urlsplit(addresses.current(tx).url or "").hostname, None, False)
            self._settle_at(self._choose_address())
            self._held = held.pop_all()
        self.store.health.damage = repaired
        stick = backup_dir or self.choices.backup_dir
        self.backups = BackupService(
            self.store, green.offload, stick, Cleaner(folder).clean, is_urgent
        )
        self.laptop = Laptop(self, is_demo)
        runtime = Runtime(
            self.store,
            async_mode=green.ASYNC_MODE,
            public_url=self.public_url,
            offload=green.offload,
            https=lambda: self.https,
            in_steps=turns.in_steps,
            lock=green.lock,
            cpu_time=green.cpu_time,
            laptop=self.laptop,
        )
        self.app = create_app(runtime)
        self._call_the_roll = room.install(self.app)

    @property
    def url(self) -> str:
        return self.public_url() or self.local_url

    @property
    def laptop_url(self) -> str | None:
        """Where this computer's own browser signs in with no warning, if there is such a place."""
        on_loopback = is_loopback(urlsplit(self.local_url).hostname)
        return self.local_url if on_loopback and not self.https.proxied else None

    @property
    def opens_at(self) -> str:
        """Where this computer's own browser can sign in."""
        return self.laptop_url or self._secure_url or self.url

    @property
    def address_is_given(self) -> bool:
        return bool(self._given_url) or self._host not in network.EVERYWHERE

    @property
    def _secure_url(self) -> str | None:
        https, host = self.https, urlsplit(self.url).hostname or ""
        return https.url or (network.url(host, https.port, "https") if https.port else None)

    def describe_https(self) -> list[str]:
        """The ports and the certificate, as lines for the terminal."""
        https, secure = self.https, self._secure_url
        lines = [
            f"  Sign-ins use: {secure or 'your TLS proxy (name it with --public-url https://…)'}",
            f"  Ports:        {self.port}"
            + (f", and {https.port} for HTTPS" if https.port else ""),
        ]
        if https.proxied and https.port:
            lines.append(
                "                Give --no-https if your proxy connects to the plain port."
            )
        if authority := https.authority:
            lines.append(
                f"  Certificate:  {authority.name}, fingerprint {authority.fingerprint[:32]}"
            )
        return lines

    def describe_storage(self) -> list[str]:
        """Where the data and its backups are, as lines for the terminal."""
        stick = self.store.health.stick and self.store.health.stick.folder
        lines = [f"  Data is in:   {self.store.folder.resolve()}"]
        if self._is_new:
            lines.append("                It is new and empty. Name any earlier data with --data.")
        lines.append(f"  Backups in:   {stick or 'this computer only (see the Laptop page)'}")
        if stick and not stick.parent.is_dir():
            lines.append("                That drive is not there. Plug it in, or check the path.")
        troubles = self.store.health.troubles()
        return lines + [f"\nALARM: {trouble.what}. {trouble.advice}" for trouble in troubles]

    def public_url(self) -> str | None:
        lan = self._lan.address
        return self._given_url or (network.url(lan, self.port) if lan else None)

    def run(self) -> None:
        green.every(1, self.app.extensions["venue"].hub.tick)
        green.every(1, self.backups.tick)
        green.every(1, self._call_the_roll)
        green.every(1, lambda: waiting.ask_for_spare(self.store, green.offload))
        green.every(ADDRESS_CHECKED_EVERY, self.look_at_adapters)
        with output.in_background(), kept_awake() as self.laptop.kept_awake:
            serving.serve(self.app, self.listeners, self.app.extensions["venue"].budgets)
            self.backups.close()
            # Never released: a green thread that wakes from here on must not find it closed.
            self._turns.__enter__()
            self.close()
            click.echo("\nStopped.")

    def close(self) -> None:
        """Let go of the ports, the database and the folder."""
        self._held.close()

    def has_visitors(self) -> bool:
        """Whether any page is open."""
        return bool(self.app.extensions["socketio"].server.eio.sockets)

    def follow_address(self) -> None:
        """A laptop may join the Wi-Fi, or be given a new address, after the server has started."""
        if (address := self._choose_address()) != self._lan:
            self._settle_at(address)
            click.echo(f"This computer's address has changed. Big Six is at {self.url}")

    def look_at_adapters(self) -> None:
        if self._host in network.EVERYWHERE:
            self.adapters = green.offload(adapters.connected)
            self.follow_address()

    def _choose_address(self) -> Lan:
        if self._host not in network.EVERYWHERE:
            named = None if is_loopback(self._host) else self._host
        else:
            chosen = [one for one in self.adapters if one.name == self.choices.adapter]
            likeliest = adapters.best(chosen or self.adapters, self._lan.address)
            named = (None if self._given_url else self.choices.address) or likeliest
        held_by = next((one for one in self.adapters if one.address == named), None)
        lacking = bool(named and named == self.choices.address and not held_by)
        return Lan(named, held_by.room if held_by else None, lacking)

    def _settle_at(self, lan: Lan) -> None:
        self._lan = lan
        if self.certificates:
            self._certify(self.certificates)
        opening.note_url(self.store.folder, self.opens_at)
        address = Address(self.public_url(), lan.room, lan.lacking)
        with suppress(NotStored), self.store.write() as tx:  # A refusal raises its own alarm.
            key_values.put(tx, "url", self.url)  # For the links that other commands print.
            key_values.put(tx, "laptop url", self.laptop_url or "")
            addresses.note(tx, address)

    def _way_to_https(self, port: int | None) -> Https:
        given = urlsplit(self._given_url or "")
        if given.scheme == "https":
            return Https(self.port, port, self._given_url, proxied=(given.port or 443) != port)
        if self._league_context and given.hostname and port:
            return Https(self.port, port, network.url(given.hostname, port, "https"))
        return Https(self.port, port, proxied=port is None)

    def _certify(self, certificates: Certificates) -> None:
        named = None if self.https.proxied else urlsplit(self.url).hostname
        certificates.cover(
            [host for host in (named, self._lan.address, *network.own_names()) if host]
        )
        if error := certificates.unsaved:
            click.echo(f"A new certificate can't be saved ({error.strerror}). Browsers may warn.")
        if not self.https.proxied:
            self.https = replace(self.https, authority=certificates.authority)

    def _context_for(self, local_address: str) -> SSLContext | None:
        if not self.certificates:
            return self._league_context
        # Behind a router that forwards the port, phones asked for another address than this one.
        named = None if is_loopback(local_address) else urlsplit(self._given_url or "").hostname
        return self.certificates.context_for(named or local_address)

    def _trust_test(self, local_address: str) -> SSLContext | None:
        return self.certificates.trust_test if self.certificates else None
