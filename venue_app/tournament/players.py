"""Players: people, as they are entered in one event with a number and a badge.

An entrant is what a draw seats and the standings rank: a player, or a pair. A pair is known by the
id of its first player, even once a substitute has their place.
"""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.names import fold
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import cached_in_parts
from venue_app.venue import log

Departure = Literal["no-show", "withdrawn", "ejected", "disqualified"]

SELECT = """SELECT players.id, event_id, person_id, number, code, checked_in_at, departure,
                   notice, notice_game, name, screen_name, email, phone,
                   rank, group_name, flight, roll_call,
                   CASE WHEN hometown NOT NULL THEN (SELECT hometown FROM events
                       WHERE events.id = event_id AND show_hometowns) END,
                   pair, replaced_by,
                   CASE WHEN pair NOT NULL THEN (
                       SELECT json_group_array(json_array(own.number, own.id, name, screen_name,
                                                          own.checked_in_at, own.departure))
                       FROM players AS own JOIN people ON people.id = own.person_id
                       WHERE own.pair = players.pair AND own.replaced_by IS NULL) END
            FROM players JOIN people ON people.id = person_id"""


HERE = "FROM players WHERE event_id = ? AND checked_in_at NOT NULL AND departure IS NULL"
PAIRS_HERE = f"""FROM players WHERE id IN
    (SELECT pair {HERE} AND replaced_by IS NULL GROUP BY pair HAVING count(*) = 2)"""


class Partner(NamedTuple):
    """One of the two who now make up a pair."""

    number: int
    id: str
    name: str
    screen_name: str | None
    checked_in_at: float | None
    departure: Departure | None

    @property
    def public_name(self) -> str:
        return self.screen_name or self.name

    @property
    def here(self) -> bool:
        return self.checked_in_at is not None and not self.departure


@dataclass(frozen=True)
class Player:
    id: str
    event_id: str
    person_id: str
    number: int
    code: str
    checked_in_at: float | None
    departure: Departure | None
    notice: Literal["gained", "lost"] | None
    notice_game: str | None
    name: str
    screen_name: str | None
    email: str | None
    phone: str | None
    rank: int | None  # For the draw. 1 is best.
    group: str | None  # A family or club, which the draw keeps apart.
    flight: str | None  # The letter of the one that they asked for.
    roll_call: str | None  # The hold whose roll call they last answered.
    public_hometown: str | None  # None unless the director shows hometowns.
    pair: str | None = None
    replaced_by: str | None = None  # The substitute who took their place in the pair.
    partners_json: str | None = None

    @cached_property
    def partners(self) -> list[Partner]:
        """The two of their pair as it is now, by number. Nobody, for a single player."""
        return sorted(Partner(*one) for one in json.loads(self.partners_json or "[]"))

    @property
    def entrant(self) -> str:
        return self.pair or self.id

    @property
    def side(self) -> list[str]:
        """The ids of those who now play for their entrant."""
        return [one.id for one in self.partners] if self.pair else [self.id]

    @property
    def entrant_name(self) -> str:
        return " & ".join(one.public_name for one in self.partners) or self.public_name

    @property
    def entrant_departure(self) -> Departure | None:
        """A pair is out while either partner is, and disqualified if either is."""
        if not self.pair:
            return self.departure
        left = [one.departure for one in self.partners if one.departure]
        return "disqualified" if "disqualified" in left else next(iter(left), None)

    @property
    def public_name(self) -> str:
        return self.screen_name or self.name

    @property
    def checked_in(self) -> bool:
        return self.checked_in_at is not None

    @property
    def in_full(self) -> str:
        """Their real name and number, for what only officials read."""
        return f"{self.name} #{self.number}"

    @property
    def in_log(self) -> Json:
        return log.person(self.person_id, self.name, f" #{self.number}")

    def __str__(self) -> str:
        """As the room knows them, since a message may reach a scorer, a member or a stranger."""
        return f"{self.public_name} #{self.number}"


def get(tx: Transaction, player_id: str) -> Player:
    if row := tx.one(f"{SELECT} WHERE players.id = ?", player_id):
        return Player(*row)
    raise NotFound("There is no such player. Look for them by name.")


def with_code(tx: Transaction, code: str) -> Player | None:
    row = tx.one(f"{SELECT} WHERE code = ?", code)
    return Player(*row) if row else None


def of_person(tx: Transaction, event_id: str, person_id: str) -> Player | None:
    row = tx.one(f"{SELECT} WHERE event_id = ? AND person_id = ?", event_id, person_id)
    return Player(*row) if row else None


def by_id(tx: Transaction, player_ids: Iterable[str | None]) -> dict[str, Player]:
    sql = f"{SELECT} WHERE players.id IN (SELECT value FROM json_each(?))"
    return {row["id"]: Player(*row) for row in tx.all(sql, json.dumps(list(player_ids)))}


def of_event(tx: Transaction, event_id: str, after: int = 0) -> list[Player]:
    """In the order of their numbers, from the one `after` this."""
    sql = f"{SELECT} WHERE event_id = ? AND number > ? ORDER BY number"
    return [Player(*row) for row in tx.all(sql, event_id, after)]


@cached_in_parts(subjects.player, subjects.setup, subjects.entrants)
def everyone(tx: Transaction, event_id: str, only: list[str] | None) -> dict[str, Player]:
    found = of_event(tx, event_id) if only is None else by_id(tx, only).values()
    return {player.id: player for player in found if player.event_id == event_id}


def entrants_here(tx: Transaction, event_id: str, in_pairs: bool, most: int = -1) -> list[str]:
    """Those who are checked in and have not left, by number. A pair takes both."""
    sql = f"SELECT id {PAIRS_HERE if in_pairs else HERE} ORDER BY number LIMIT ?"
    return [entrant for (entrant,) in tx.all(sql, event_id, most)]


def search(tx: Transaction, event_id: str, query: str = "") -> list[Player]:
    """Players from A to Z. Each word of the query must be in their names, or be their number."""
    if not query.strip():
        return list(map(everyone(tx, event_id).__getitem__, _from_a_to_z(tx, event_id)))
    words = search_words(query)
    fits = "(instr(searchable, ?) OR CAST(number AS TEXT) = ltrim(?, '#'))"
    condition = " AND ".join([fits] * len(words)) or "FALSE"
    rows = tx.all(
        f"{SELECT} WHERE event_id = ? AND {condition} ORDER BY searchable, number",
        event_id,
        *(word for word in words for _ in range(2)),
    )
    return [Player(*row) for row in rows]


def search_words(query: str) -> list[str]:
    """“Alvarez, Aisha #1” is alvarez, aisha and #1."""
    return re.findall(r"#?[^\s,#]+", fold(query))[:8]


def update(tx: Transaction, player: Player, **changes: object) -> Player:
    tx.update("players", player.id, **changes)
    changed(tx, player, only_check_in=changes.keys() == {"checked_in_at"})
    updated = get(tx, player.id)
    if updated.pair != player.pair:
        changed(tx, updated)
    return updated


def changed(tx: Transaction, player: Player, only_check_in: bool = False) -> None:
    tx.changed(subjects.player(player.id))
    if player.pair:  # Each of them shows the others.
        rows = tx.all("SELECT id FROM players WHERE pair = ?", player.pair)
        tx.changed(*(subjects.player(player_id) for (player_id,) in rows))
    tx.changed(subjects.roster(player.event_id), batched=True)
    if not only_check_in:
        tx.changed(subjects.entrants(player.event_id), batched=True)


@cached(subjects.entrants)
def _from_a_to_z(tx: Transaction, event_id: str) -> list[str]:
    sql = """SELECT players.id FROM players JOIN people ON people.id = person_id
             WHERE event_id = ? ORDER BY searchable, number"""
    return [player_id for (player_id,) in tx.all(sql, event_id)]
