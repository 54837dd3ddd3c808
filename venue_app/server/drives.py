"""The USB sticks, other disks and shares that this computer has, for backups."""

import sys
from dataclasses import dataclass
from pathlib import Path, PurePath

import psutil

BACKUP_FOLDER = "big-six"  # On a drive.
MOUNTED_UNDER = ("/Volumes", "/media", "/run/media", "/mnt")


@dataclass(frozen=True, order=True)
class Drive:
    root: Path
    may_be_inside: bool  # Windows lists the laptop's own other disks too.


def plugged_in() -> list[Drive]:
    """Those that can be written to, but for the system's own. Slow if a share has hung."""
    return sorted(
        {
            Drive(Path(drive.mountpoint), "fixed" in drive.opts.split(","))
            for drive in psutil.disk_partitions(all=True)
            if drive.fstype  # An empty card reader has none.
            and {"ro", "readonly", "cdrom", "dontbrowse"}.isdisjoint(drive.opts.split(","))
            and (sys.platform == "win32" or _is_added(PurePath(drive.mountpoint)))
            and drive.mountpoint != Path.home().anchor
        }
    )


def typed_path(text: str) -> Path:
    """Without the quotes that Windows's “Copy as path” adds."""
    return Path(text.strip().strip('"'))


def _is_added(mount: PurePath) -> bool:
    return any(map(mount.is_relative_to, MOUNTED_UNDER))
