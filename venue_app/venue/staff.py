"""Staff, their roles, and the devices that they are signed in on."""

import json
import secrets
import sqlite3
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.store import Transaction, from_row, new_id
from venue_app.venue import log

Role = Literal["director", "official", "scorer"]
COLUMNS = """staff.id, name, role, may_correct, may_pay, game_id, impartial, plays_as, invited_by,
             is_player, table_number"""
# How long after their game a scorer's pad may still hand in what it kept while it was offline.
HANDING_IN_LASTS = 24 * 60 * 60
SCORED_BY_PLAYERS = """SELECT games.id, at_table FROM games JOIN fixtures USING (id)
                       JOIN events ON events.id = event_id
                       WHERE scoring = 'players' AND closed_at IS NULL"""
# As `round_holds.is_unreleased` has it.
UNRELEASED = """called_at IS NULL AND ended_at IS NULL AND advance = 0 AND stage_round > 1
    AND EXISTS (SELECT 1 FROM round_holds AS held
                WHERE held.stage_id = fixtures.stage_id AND held.round <= stage_round)"""
GAMES_OF_PLAYER = f"""{SCORED_BY_PLAYERS} AND NOT ({UNRELEASED}) AND games.id IN (
    SELECT game_id FROM seats JOIN players ON players.id = player_id
    JOIN games AS own ON own.id = game_id
    WHERE player_id = ? AND departure IS NULL AND NOT vacant
      AND seats.number NOT IN (SELECT value FROM json_each(own.summary, '$.out')))"""
# With the last that it finished, since its pad may not have heard that the result arrived.
GAMES_OF_TABLE = f"""{SCORED_BY_PLAYERS} AND games.id IN (
    SELECT id FROM games WHERE at_table AND table_number = ?1
    UNION ALL SELECT id FROM games WHERE id = ?2 AND table_number = ?1)"""


@dataclass(frozen=True)
class Staff:
    id: str
    name: str
    role: Role
    may_correct: bool  # Changing a finished result is a separate right from entering one.
    may_pay: bool  # So is paying out prizes, which an official has only once it is given.
    game_id: str | None  # A scorer's one game. If they follow games, the one that is at a table.
    impartial: bool  # If not, they also play, and `playing` says which games are their own.
    plays_as: tuple[str, ...]  # The ids of the players and members that they have said they are.
    invited_by: str | None
    is_player: bool  # A scorer who signed in with a player's PIN. They have that player's id.
    table_number: int | None  # For a scorer that is the device left on this table.
    device_id: str | None = None
    game_ended: bool = False  # Such a scorer may only hand in what their pad still holds.
    other_games: tuple[str, ...] = ()  # Of a scorer who follows games: those not at a table.

    @property
    def follows_games(self) -> bool:
        """Whether this is a scorer of whichever game their player, or their table, has."""
        return self.is_player or self.table_number is not None

    def may_score(self, game_id: str) -> bool:
        return self.role != "scorer" or game_id == self.game_id or game_id in self.other_games


def appoint(
    tx: Transaction,
    name: str,
    role: Role,
    game_id: str | None = None,
    impartial: bool = True,
    invited_by: str | None = None,
) -> Staff:
    staff_id = new_id()
    tx.insert(
        "staff",
        id=staff_id,
        name=name,
        role=role,
        may_correct=role != "scorer",
        may_pay=role == "director",
        game_id=game_id,
        impartial=impartial,
        invited_by=invited_by,
    )
    return get(tx, staff_id)


def appoint_player(tx: Transaction, player_id: str, number: int) -> Staff:
    """Their name is left out, so that there is nothing here to correct or to erase."""
    return _appoint_follower(tx, player_id, f"Player #{number}", is_player=True)


def appoint_table(tx: Transaction, number: int, name: str) -> Staff:
    return _appoint_follower(tx, f"table-{number}", name, table_number=number)


def get(tx: Transaction, staff_id: str) -> Staff:
    if row := tx.one(f"SELECT {COLUMNS} FROM staff WHERE id = ?", staff_id):
        return _staff(row)
    raise NotFound("There is no such member of staff.")


def acting(tx: Transaction) -> Staff | None:
    """Whose write this is. None for a member's own, a command's and the server's."""
    return get(tx, tx.by) if tx.by else None


def sign_in(tx: Transaction, staff: Staff, label: str, token: str | None = None) -> str:
    token = add_device(tx, staff.id, label, token)
    tx.by = staff.id
    log.write(tx, f"Signed in as {staff.role} on %s", label)
    tx.changed(subjects.STAFF)
    return token


def add_device(tx: Transaction, staff_id: str, label: str, token: str | None = None) -> str:
    """Returns its token, which is not stored and can't be shown again."""
    token = token or secrets.token_hex(24)
    tx.insert(
        "devices",
        id=new_id(),
        token_hash=hashed(token),
        staff_id=staff_id,
        label=label,
        signed_in_at=tx.now,
    )
    return token


def earlier_on_device(tx: Transaction, device_id: str | None) -> list[str]:
    earlier: list[str] = json.loads(
        tx.value("SELECT earlier_staff FROM devices WHERE id = ?", device_id) or "[]"
    )
    return earlier


def note_handover(tx: Transaction, from_id: str | None, to_id: str | None) -> None:
    """A browser changes hands, by PIN on one device or by signing in as another."""
    if holder := tx.value("SELECT staff_id FROM devices WHERE id = ?", from_id):
        earlier = list(dict.fromkeys([holder, *earlier_on_device(tx, from_id)]))
        tx.run("UPDATE devices SET earlier_staff = ? WHERE id = ?", json.dumps(earlier), to_id)


def device_with(tx: Transaction, token: str | None) -> str | None:
    """Its id, signed out or not."""
    found: str | None = tx.value("SELECT id FROM devices WHERE token_hash = ?", hashed(token or ""))
    return found


def sign_out(tx: Transaction, device_id: str) -> None:
    row = tx.one(
        """SELECT staff_id, name, label FROM devices JOIN staff ON staff.id = staff_id
           WHERE devices.id = ?""",
        device_id,
    )
    if row is None:
        raise NotFound("There is no such device.")
    tx.update("devices", device_id, signed_out_at=tx.now)
    cancel_codes(tx, row["staff_id"])
    log.write(tx, "Signed out %s on %s", row["name"], row["label"])
    tx.changed(subjects.STAFF)


def cancel_codes(tx: Transaction, staff_id: str) -> None:
    """A lost tablet may be showing a code that would sign its holder in again."""
    tx.run(
        "UPDATE invites SET used_at = ? WHERE staff_id = ? AND used_at IS NULL", tx.now, staff_id
    )


def with_token(tx: Transaction, token: str | None) -> Staff | None:
    row = tx.one(
        f"""SELECT {COLUMNS}, devices.id AS device_id, signed_in_at
            FROM devices JOIN staff ON staff.id = staff_id
            WHERE token_hash = ? AND signed_out_at IS NULL""",
        hashed(token or ""),
    )
    if row is None:
        return None
    member = _staff(row, row["device_id"])
    if member.follows_games:
        return _with_games(tx, member)
    return _while_scoring(tx, member, row["signed_in_at"]) if member.role == "scorer" else member


def scoring_ended_at(tx: Transaction, game_id: str | None, since: float) -> float | None:
    """When the work of a scorer who signed in at `since` ended, or None while it goes on.

    It is worked out each time, so a correction or a restore that reopens the game brings them back.
    """
    row = tx.one(
        """SELECT ended_at, unconfirmed, closed_at FROM fixtures JOIN games USING (id)
           JOIN events ON events.id = event_id WHERE fixtures.id = ?""",
        game_id,
    )
    if row is None:
        return tx.now  # A restore may have lost the game, and their pad has the only copy.
    ends = [] if row["unconfirmed"] or row["ended_at"] is None else [row["ended_at"]]
    if row["closed_at"] is not None and row["closed_at"] >= since:
        ends.append(row["closed_at"])
    return min(ends, default=None)


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _appoint_follower(tx: Transaction, staff_id: str, name: str, **kind: object) -> Staff:
    """Once for each. After a restore, a pad's copy may have added the id as a plain scorer."""
    columns = {"name": name, "role": "scorer", "may_correct": False, "impartial": False, **kind}
    if tx.value("SELECT 1 FROM staff WHERE id = ?", staff_id):
        tx.update("staff", staff_id, **columns)
    else:
        tx.insert("staff", id=staff_id, **columns)
    return get(tx, staff_id)


def _with_games(tx: Transaction, scorer: Staff) -> Staff:
    if scorer.is_player:
        games = tx.all(GAMES_OF_PLAYER, scorer.id)
    else:
        games = tx.all(GAMES_OF_TABLE, scorer.table_number, scorer.game_id)
    return replace(
        scorer,
        game_id=next((game_id for game_id, at_table in games if at_table), None),
        other_games=tuple(game_id for game_id, at_table in games if not at_table),
    )


def _while_scoring(tx: Transaction, scorer: Staff, signed_in_at: float) -> Staff | None:
    ended_at = scoring_ended_at(tx, scorer.game_id, signed_in_at)
    if ended_at is None:
        return scorer
    return replace(scorer, game_ended=True) if tx.now < ended_at + HANDING_IN_LASTS else None


def _staff(row: sqlite3.Row, device_id: str | None = None) -> Staff:
    plays_as = tuple(json.loads(row["plays_as"]))
    return from_row(
        Staff, row, plays_as=plays_as, device_id=device_id, game_ended=False, other_games=()
    )
