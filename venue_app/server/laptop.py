"""What the Laptop page does to a running server: its address, its backup stick, and stopping it."""

import signal
from dataclasses import asdict
from ipaddress import IPv4Address
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from venue_app.errors import Conflict, Impossible
from venue_app.server import adapters, choices, drives, green, opening, output
from venue_app.store import Json, files
from venue_app.web.runtime import Then

if TYPE_CHECKING:
    from venue_app.server.running import Server

DRIVES_AWAITED = 1


class Laptop:
    def __init__(self, server: "Server", is_demo: bool) -> None:
        self.then: Then = "quit"
        self.kept_awake = False
        self._server = server
        self._folder = server.store.folder
        self._is_demo = is_demo
        self._log = str(output.log_file()) if output.goes_to_log() else None
        self.demo_links: Json | None = None
        self._one_at_a_time = green.lock()
        self._drives: list[drives.Drive] = []
        self._looking = Thread()

    def describe(self) -> Json:
        server, stick = self._server, self._server.store.health.stick
        self._look_at_drives()
        authority = server.https.authority
        return {
            "url": server.public_url(),
            "address_is_given": server.address_is_given,
            "adapter": server.choices.adapter,
            "address": server.choices.address,
            "adapters": [asdict(adapter) for adapter in server.adapters],
            "drives": [
                {
                    "name": drive.root.name or str(drive.root),
                    "folder": str(drive.root / drives.BACKUP_FOLDER),
                    "may_be_inside": drive.may_be_inside,
                }
                for drive in self._drives
            ],
            "drives_are_slow": self._looking.is_alive(),
            "stick": stick and str(stick.folder),
            "stick_at": stick and stick.last and stick.last.taken_at,
            "stick_is_own_disk": bool(stick and stick.same_disk),
            "data": str(self._folder.resolve()),
            "log": self._log,
            "fingerprint": authority and authority.fingerprint[:32],
            "kept_awake": self.kept_awake,
            "demo": self._is_demo,
            "demo_links": self.demo_links,
        }

    def choose_address(self, adapter: str | None, address: str | None) -> None:
        server = self._server
        if server.address_is_given:
            raise Conflict("The command that started Big Six named its address. Leave that out.")
        if adapter and adapter not in {known.name for known in server.adapters}:
            raise Conflict(f"{adapter} is no longer connected. Join its network, or pick another.")
        typed = _checked(address) if address is not None else None
        server.choices = choices.change(self._folder, adapter=adapter, address=typed)
        server.follow_address()

    def choose_stick(self, typed: str | None) -> None:
        self._refuse_in_demo()
        folder = None if typed is None else drives.typed_path(typed)
        with self._one_at_a_time:
            if folder:
                green.offload(lambda: self._try_out(folder))
            self._server.choices = choices.change(self._folder, backup_dir=folder)
            self._server.backups.use_stick(folder)

    def stop(self, then: Then) -> None:
        """`leave` does it, once the reply has been sent."""
        if then != "quit":
            self._refuse_in_demo()
        self.then = then

    def leave(self) -> None:
        signal.raise_signal(signal.SIGTERM)

    def admits(self, key: str) -> bool:
        return opening.admits(self._folder, key)

    def spend(self, key: str) -> None:
        opening.spend(self._folder, key)

    def _look_at_drives(self) -> None:
        """A share that hangs keeps one thread, and the page goes on with the last list."""

        def look() -> None:
            self._drives = drives.plugged_in()

        if not self._looking.is_alive():
            self._looking = Thread(target=look, daemon=True)
            self._looking.start()
            green.offload(lambda: self._looking.join(DRIVES_AWAITED))

    def _try_out(self, folder: Path) -> None:
        if not folder.is_absolute() or "\0" in str(folder):
            raise Impossible("Give the folder's whole path, beginning with its drive or share.")
        if folder.resolve().is_relative_to(self._folder.resolve()):
            raise Impossible("That is Big Six's own data folder. Pick a stick or a share.")
        try:
            folder.mkdir(exist_ok=True)
            with files.draft_in(folder):
                pass
        except OSError as error:
            raise Impossible(
                f"Backups can't be put in {folder} ({files.cause(error)}). "
                "Check that its drive is plugged in and not locked, and on a Mac that Big Six may "
                "use it: see Privacy & Security, in System Settings."
            ) from None

    def _refuse_in_demo(self) -> None:
        if self._is_demo:
            raise Conflict("The demo keeps nothing. Stop it, and open Big Six itself.")


def _checked(typed: str) -> str:
    try:
        address = IPv4Address(typed.strip())
    except ValueError:
        address = None
    if not (address and adapters.is_for_others(address)):
        raise Impossible("Type only the laptop's address on the Wi-Fi, such as 192.168.1.10.")
    return str(address)
