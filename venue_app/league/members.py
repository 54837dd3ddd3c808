"""Members: people with an account, who last across events."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from venue_app import subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.names import fold
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import fixtures, players
from venue_app.tournament.players import Player
from venue_app.tournament.registration.desk import DETAILS
from venue_app.venue import log, screen_names
from venue_app.venue.identity import Person

LONGEST_SCREEN_NAME = 40
ERASED = "Former member"  # Both names of anyone who was erased.
SELECT = """SELECT id, name, screen_name, email, phone, joined_at, access_until, erased_at
            FROM members JOIN people USING (id)"""


@dataclass(frozen=True)
class Member:
    id: str  # Also their id as a person, and so the `person_id` of each player that they are.
    name: str
    screen_name: str
    email: str | None
    phone: str | None
    joined_at: float
    access_until: float | None
    erased_at: float | None

    def has_all_access(self, at: float) -> bool:
        return self.access_until is not None and at < self.access_until

    @property
    def in_log(self) -> Json:
        return log.person(self.id, str(self))

    def __str__(self) -> str:
        return self.screen_name


def get(tx: Transaction, member_id: str) -> Member:
    if member := find(tx, member_id):
        return member
    raise NotFound("There is no such member. Look for them by name.")


def current(tx: Transaction, member_id: str) -> Member:
    """For giving a member something or changing them, which erasing has put an end to."""
    member = get(tx, member_id)
    if member.erased_at is not None:
        raise NotFound("That member was erased. Sign them up again if they are back.")
    return member


def find(tx: Transaction, person_id: str) -> Member | None:
    """None for a person who is only a guest."""
    row = tx.one(f"{SELECT} WHERE id = ?", person_id)
    return Member(*row) if row else None


def with_email(tx: Transaction, email: str) -> Member | None:
    row = tx.one(f"{SELECT} WHERE email_key = ?", email.casefold())
    return Member(*row) if row else None


def with_screen_name(tx: Transaction, screen_name: str) -> Member | None:
    row = tx.one(f"{SELECT} WHERE screen_key = ?", fold(screen_name))
    return Member(*row) if row else None


def by_id(tx: Transaction, member_ids: Iterable[str | None]) -> dict[str, Member]:
    sql = f"{SELECT} WHERE id IN (SELECT value FROM json_each(?))"
    return {row["id"]: Member(*row) for row in tx.all(sql, json.dumps(list(member_ids)))}


def sign_up(
    tx: Transaction,
    screen_name: str,
    email: str,
    name: str | None = None,
    phone: str | None = None,
) -> Member:
    unique, person_id = free_keys(tx, screen_name, email), new_id()
    tx.insert("people", id=person_id, **person(name or screen_name, screen_name, email, phone))
    tx.insert("members", id=person_id, joined_at=tx.now, **unique)
    changed(tx, person_id)
    log.write(tx, "Signed up the member %s", member := get(tx, person_id))
    return member


def free_keys(tx: Transaction, screen_name: str, email: str, own_id: str | None = None) -> Json:
    """The columns that keep a screen name and an address to one member, if both can be had."""
    if own_id is None or get(tx, own_id).screen_name != screen_name:
        check_screen_name(screen_name)
    if not email:
        raise Impossible("A member needs an email address.", code="email")
    if (holder := with_email(tx, email)) and holder.id != own_id:
        raise Conflict("That email address has an account already.", code="email-taken")
    if (holder := with_screen_name(tx, screen_name)) and holder.id != own_id:
        raise Conflict("That screen name is taken. Choose another.", code="screen-name-taken")
    return keys(screen_name, email)


def keys(screen_name: str, email: str) -> Json:
    return {"email_key": email.casefold(), "screen_key": fold(screen_name)}


def check_screen_name(screen_name: str) -> None:
    if not fold(screen_name) or len(screen_name) > LONGEST_SCREEN_NAME:
        raise Impossible("A screen name has 1 to 40 characters.")
    if "@" in fold(screen_name):  # It would be taken for an address at sign-in.
        raise Impossible("A screen name is public, so it can't be an address. Leave out the @.")
    if fold(screen_name) == fold(ERASED):
        raise Impossible("That screen name is taken. Choose another.")
    screen_names.check(screen_name)


def person(name: str, screen_name: str, email: str | None, phone: str | None) -> Json:
    details = {"name": name, "screen_name": screen_name, "email": email, "phone": phone or None}
    return {**details, "searchable": fold(f"{name} {screen_name}")}


def remember_names(tx: Transaction, was: Member | Person, member_id: str | None = None) -> None:
    """Call it with details that are being replaced. `member_id` is for someone else's."""
    for field in DETAILS:
        if value := getattr(was, field):
            sql = "INSERT OR IGNORE INTO member_aliases VALUES (?, ?, ?)"
            tx.run(sql, member_id or was.id, field, value)


def changed(tx: Transaction, member_id: str) -> None:
    tx.changed(subjects.member(member_id))
    tx.changed(subjects.MEMBERS, batched=True)


def names_changed(tx: Transaction, person_id: str) -> None:
    """A person's names are on their own pages, and in lists that can't know whom they hold."""
    for player in entered_as(tx, person_id):
        players.changed(tx, player)
        for fixture in fixtures.of_player(tx, player.id):
            fixtures.changed(tx, fixture)
    tx.changed(subjects.EVERYTHING, batched=True)


def entered_as(tx: Transaction, person_id: str) -> list[Player]:
    """Every player that a person has been, the latest first."""
    rows = tx.all("SELECT id FROM players WHERE person_id = ? ORDER BY rowid DESC", person_id)
    return [players.get(tx, player_id) for (player_id,) in rows]


def league_in_use(tx: Transaction) -> bool:
    """Until it is, pages keep the league's tabs and words out of sight."""
    return bool(
        tx.value(
            """SELECT EXISTS (SELECT 1 FROM members) OR EXISTS (SELECT 1 FROM weeks)
               OR EXISTS (SELECT 1 FROM passes)
               OR EXISTS (SELECT 1 FROM events WHERE kind != 'open' OR cash OR on_screen)"""
        )
    )
