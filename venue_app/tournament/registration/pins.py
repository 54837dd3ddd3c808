"""Players' PINs, and the phones that they sign in with them.

A badge can be photographed, so it takes a PIN to keep score. The desk hands it over, and so it is
stored as it is. It is kept apart from `Player`, so that no list or export carries it by accident.
"""

import hmac
import secrets

from venue_app import subjects
from venue_app.errors import Conflict, Forbidden
from venue_app.store import Transaction
from venue_app.tournament.players import Player
from venue_app.venue import log, staff


def new() -> str:
    """Six digits. None starts with 0, which a spreadsheet or a script would drop."""
    return str(100_000 + secrets.randbelow(900_000))


def of(tx: Transaction, player: Player) -> str:
    return str(tx.value("SELECT pin FROM players WHERE id = ?", player.id))


def of_event(tx: Transaction, event_id: str) -> dict[str, str]:
    """By player id."""
    return dict(map(tuple, tx.all("SELECT id, pin FROM players WHERE event_id = ?", event_id)))


def check(tx: Transaction, player: Player, pin: str) -> None:
    if not hmac.compare_digest(of(tx, player).encode(), pin.encode(errors="replace")):
        raise Forbidden("That is not this player's PIN. The desk can give a new one.", code="pin")


def sign_in(tx: Transaction, player: Player, label: str) -> str:
    """Add a phone and return its token. Their PIN has been checked."""
    staff.appoint_player(tx, player.id, player.number)
    log.write(tx, "%s signed in to keep score, on %s", player, label, event_id=player.event_id)
    return staff.add_device(tx, player.id, label)


def replace(tx: Transaction, player: Player, old: str | None = None) -> None:
    """Give a new PIN, and sign their phones out. `old` is the one that the official saw."""
    if old not in (None, of(tx, player)):
        raise Conflict(f"{player} has just been given a new PIN. Use that one.")
    tx.update("players", player.id, pin=new())
    sign_out(tx, player)
    log.write(tx, "Gave %s a new PIN", player, event_id=player.event_id)
    tx.changed(subjects.player(player.id), subjects.STAFF)


def sign_out(tx: Transaction, player: Player) -> None:
    """On all their phones."""
    if tx.value("SELECT 1 FROM staff WHERE id = ?", player.id):
        sql = "UPDATE devices SET signed_out_at = ? WHERE staff_id = ? AND signed_out_at IS NULL"
        tx.run(sql, tx.now, player.id)
        tx.changed(subjects.STAFF)
