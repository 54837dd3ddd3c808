"""Players' PINs, and the phones that they sign in with them.

A badge can be photographed, so it takes a PIN to keep score. The desk hands it over, and so it is
stored as it is. It is kept apart from `Player`, so that no list or export carries it by accident.
"""

import hmac
import secrets

from venue_app import subjects
from venue_app.errors import Conflict, Forbidden
from venue_app.store import Transaction
from venue_app.tournament import playing_staff
from venue_app.tournament.players import Player
from venue_app.venue import log, staff

NOT_FOR_A_RIVAL = "You are playing, so another official has to handle the players' PINs."
ON_DUTY_FOR = 12 * 60 * 60  # After signing in or writing.
ON_DUTY = """SELECT DISTINCT staff_id FROM devices JOIN staff ON staff.id = staff_id
             WHERE role != 'scorer' AND signed_out_at IS NULL
               AND coalesce(last_write_at, signed_in_at) > ?"""


def new() -> str:
    """Six digits. None starts with 0, which a spreadsheet or a script would drop."""
    return str(100_000 + secrets.randbelow(900_000))


def of(tx: Transaction, player: Player) -> str | None:
    """None for an official who plays in the event."""
    return None if _asked_by_a_rival(tx, player.event_id) else _stored(tx, player)


def of_event(tx: Transaction, event_id: str, for_slips: bool = False) -> dict[str, str | None]:
    """As `of` gives them, by player id. Slips have them all, or are refused."""
    hidden = _asked_by_a_rival(tx, event_id)
    if hidden and for_slips:
        _require_sole_official(tx, event_id)
    rows = tx.all("SELECT id, pin FROM players WHERE event_id = ?", event_id)
    return {id_: None if hidden and not for_slips else pin for id_, pin in rows}


def check(tx: Transaction, player: Player, pin: str) -> None:
    if not hmac.compare_digest(_stored(tx, player).encode(), pin.encode(errors="replace")):
        raise Forbidden("That is not this player's PIN. The desk can give a new one.", code="pin")


def sign_in(tx: Transaction, player: Player, label: str) -> str:
    """Add a phone and return its token. Their PIN has been checked."""
    staff.appoint_player(tx, player.id, player.number)
    log.write(tx, "%s signed in to keep score, on %s", player, label, event_id=player.event_id)
    return staff.add_device(tx, player.id, label)


def replace(tx: Transaction, player: Player, old: str | None = None) -> None:
    """Give a new PIN, and sign their phones out. `old` is the one that the official saw."""
    if (current := of(tx, player)) is None:
        raise Forbidden(NOT_FOR_A_RIVAL, code="own-game")
    if old not in (None, current):
        raise Conflict(f"{player} has just been given a new PIN. Use that one.")
    tx.update("players", player.id, pin=new())
    sign_out(tx, player)
    log.write(tx, "Gave %s a new PIN", player, event_id=player.event_id)
    tx.changed(subjects.STAFF)  # So that a snapshot soon has it.


def sign_out(tx: Transaction, player: Player) -> None:
    """On all their phones."""
    if tx.value("SELECT 1 FROM staff WHERE id = ?", player.id):
        sql = "UPDATE devices SET signed_out_at = ? WHERE staff_id = ? AND signed_out_at IS NULL"
        tx.run(sql, tx.now, player.id)
        tx.changed(subjects.STAFF)


def _asked_by_a_rival(tx: Transaction, event_id: str) -> bool:
    """With a PIN they could be their own witness, and they may name any player as themselves."""
    asking = staff.acting(tx)
    return asking is not None and playing_staff.own_players(tx, asking, event_id) != []


def _require_sole_official(tx: Transaction, event_id: str) -> None:
    """At a small club the director plays, and nobody else could hand the PINs out."""
    if staff.get(tx, tx.by or "").role != "director":
        raise Forbidden(NOT_FOR_A_RIVAL, code="own-game")
    for (staff_id,) in tx.all(ON_DUTY, tx.now - ON_DUTY_FOR):
        other = staff.get(tx, staff_id)
        if playing_staff.own_players(tx, other, event_id) == []:
            message = (
                f"You are playing, so {other.name} has to print the PIN slips. If they have "
                "gone, sign their devices out under Staff."
            )
            raise Forbidden(message, code="own-game")


def _stored(tx: Transaction, player: Player) -> str:
    return str(tx.value("SELECT pin FROM players WHERE id = ?", player.id))
