"""Managing staff: their rights, their PINs and their devices."""

import hmac
import secrets

from venue_app import subjects
from venue_app.errors import Conflict, Forbidden
from venue_app.store import Json, Transaction
from venue_app.venue import invites, log, staff
from venue_app.venue.staff import Staff


def view(tx: Transaction) -> list[Json]:
    """Everyone who is signed in somewhere, or has a PIN, an unused code or a device on loan."""
    devices: dict[str, list[Json]] = {}
    signed_in = """SELECT id, staff_id, label, signed_in_at, last_write_at FROM devices
                   WHERE signed_out_at IS NULL ORDER BY signed_in_at"""
    for device in tx.all(signed_in):
        devices.setdefault(device["staff_id"], []).append(dict(device))
    members = tx.all(
        """SELECT staff.id, name, role, may_correct, may_pay, pin NOT NULL AS has_pin,
                  number AS game, game_id, impartial, table_number
           FROM staff LEFT JOIN fixtures ON fixtures.id = game_id AND table_number IS NULL
           WHERE NOT is_player ORDER BY role, table_number, name"""
    )
    lenders = tx.all("SELECT lent_by FROM devices WHERE signed_out_at IS NULL")
    may_return = _with_unused_codes(tx) | {staff_id for (staff_id,) in lenders}
    listed = []
    for member in members:
        own = devices.get(member["id"], [])
        if not (own or member["has_pin"] or member["id"] in may_return):
            continue
        if member["role"] == "scorer" and member["table_number"] is None:
            since = own[-1]["signed_in_at"] if own else tx.now
            if staff.scoring_ended_at(tx, member["game_id"], since) is not None:
                continue
        listed.append({**dict(member), "devices": own})
    return listed


def allow_paying(tx: Transaction, member: Staff, allowed: bool) -> None:
    if member.role != "official":
        raise Conflict("A director may always pay prizes, and a scorer never.")
    tx.update("staff", member.id, may_pay=allowed)
    log.write(tx, f"{'Allowed' if allowed else 'Forbade'} %s to pay prizes", member.name)
    tx.changed(subjects.STAFF)


def allow_corrections(tx: Transaction, member: Staff, allowed: bool) -> None:
    if member.role != "official":
        raise Conflict("A director may always change results, and a scorer never.")
    tx.update("staff", member.id, may_correct=allowed)
    if not allowed:
        _cancel_password_links(tx, member.id)
    log.write(
        tx, f"{'Allowed' if allowed else 'Forbade'} %s to change finished results", member.name
    )
    tx.changed(subjects.STAFF)


def dismiss(tx: Transaction, member: Staff) -> None:
    """Close every way in that they have, or have made for others. Their name stays in the log."""
    signed_in = "SELECT id FROM devices WHERE staff_id = ? AND signed_out_at IS NULL"
    for (device_id,) in tx.all(signed_in, member.id):
        staff.sign_out(tx, device_id)
    tx.update("staff", member.id, pin=None)
    tx.run("UPDATE devices SET lent_by = NULL WHERE lent_by = ?", member.id)
    staff.cancel_codes(tx, member.id)
    invites.cancel_made_by(tx, member.id, slips_too=True)
    _cancel_password_links(tx, member.id)
    log.write(tx, "Removed %s from the staff", member.name)
    tx.changed(subjects.STAFF)


def sign_out_lost_device(tx: Transaction, device_id: str) -> None:
    """It may be showing a code that its holder made. Slips are on paper, and stay good."""
    staff.sign_out(tx, device_id)
    holder = tx.value("SELECT staff_id FROM devices WHERE id = ?", device_id)
    invites.cancel_made_by(tx, holder, slips_too=False)
    _cancel_password_links(tx, holder)


def set_pin(tx: Transaction, member: Staff, pin: str) -> None:
    tx.update("staff", member.id, pin=_sealed(pin, secrets.token_hex(8)))
    log.write(tx, "Set their PIN")
    tx.changed(subjects.STAFF)


def with_pins(tx: Transaction) -> list[Json]:
    rows = tx.all("SELECT id, name, role FROM staff WHERE pin NOT NULL ORDER BY name")
    return [dict(row) for row in rows]


def switch(tx: Transaction, holder: Staff, member: Staff, pin: str) -> None:
    """Hand a shared tablet over. A PIN works only on a device that is signed in already."""
    sealed = tx.value("SELECT pin FROM staff WHERE id = ?", member.id) or ":"
    if not hmac.compare_digest(sealed, _sealed(pin, sealed.partition(":")[0])):
        raise Forbidden(f"That is not the PIN of {member.name}.")
    # Among directors, the device is still on loan from the official who had it.
    lent_by = lender(tx, holder) if holder.role == "director" else holder
    _hand_over(tx, holder, member, lent_by if lent_by and lent_by.id != member.id else None)
    tx.by = member.id
    log.write(tx, "Took over a shared device from %s", holder.name)


def lender(tx: Transaction, holder: Staff) -> Staff | None:
    """The official who handed this device over, if the holder may hand it back without a PIN.

    A director may. Another official may if the lender has no PIN, and no right that they lack.
    """
    row = tx.one(
        "SELECT staff.id, pin FROM devices JOIN staff ON staff.id = lent_by WHERE devices.id = ?",
        holder.device_id,
    )
    if row is None:
        return None
    one = staff.get(tx, row["id"])
    no_gain = holder.impartial and holder.may_correct >= one.may_correct
    no_gain = no_gain and holder.may_pay >= one.may_pay
    return one if holder.role == "director" or (no_gain and row["pin"] is None) else None


def hand_back(tx: Transaction, holder: Staff) -> Staff:
    """Return a device to its `lender`."""
    member = lender(tx, holder)
    if member is None:
        raise Conflict("This device can't be handed back. Use their PIN, or a new invitation.")
    _hand_over(tx, holder, member, None)
    log.write(tx, "Handed a shared device back to %s", member.name)
    return member


def _hand_over(tx: Transaction, holder: Staff, member: Staff, lent_by: Staff | None) -> None:
    staff.note_handover(tx, holder.device_id, holder.device_id)
    tx.update("devices", holder.device_id or "", staff_id=member.id, lent_by=lent_by and lent_by.id)
    tx.changed(subjects.STAFF)


def _with_unused_codes(tx: Transaction) -> set[str]:
    """Someone who has signed out must stay in the list while there is anything to remove."""
    rows = tx.all(
        """SELECT made_by FROM invites WHERE used_at IS NULL AND expires_at > ?
           UNION SELECT link_made_by FROM members WHERE NOT link_used AND link_expires_at > ?""",
        tx.now,
        tx.now,
    )
    return {staff_id for (staff_id,) in rows}


def _cancel_password_links(tx: Transaction, staff_id: str) -> None:
    unused = "SELECT id FROM members WHERE link_made_by = ? AND NOT link_used"
    for (member_id,) in tx.all(unused, staff_id):
        tx.update("members", member_id, link_hash=None, link_expires_at=None, link_made_by=None)
        tx.changed(subjects.member(member_id))


def _sealed(pin: str, salt: str) -> str:
    # No hash could protect so few digits. This only keeps them from being read at a glance.
    return f"{salt}:{hmac.new(salt.encode(), pin.encode(), 'sha256').hexdigest()}"
