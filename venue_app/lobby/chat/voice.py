"""Who may talk with whom at a table on screen. The sound itself goes from phone to phone."""

import json
from typing import Literal

from venue_app import subjects
from venue_app.games.stored import StoredGame
from venue_app.lobby import tables
from venue_app.lobby.chat import sanctions, talk
from venue_app.lobby.tables import Rules, Tier
from venue_app.store import Json, Transaction, key_values
from venue_app.venue import log

Kind = Literal[Tier, "event"]
OFF_AT_FIRST = ["rated", "prize", "event"]  # Where it pays to tell a friend your tiles.


def turned_off(tx: Transaction) -> list[str]:
    """Kinds of game, and single rooms such as `social/dcs/1`."""
    chosen = key_values.get(tx, "voice-off")
    return list(json.loads(chosen) if chosen else OFF_AT_FIRST)


def turn(tx: Transaction, on: bool, kind: Kind, room: tuple[Rules, int] | None) -> None:
    """A room has voice only while its kind of game has."""
    place, off = "/".join(map(str, (kind, *(room or ())))), set(turned_off(tx))
    key_values.put(tx, "voice-off", json.dumps(sorted(off - {place} if on else off | {place})))
    where = f"{kind} {tables.GAME_NAMES[room[0]]}, room {room[1]}" if room else f"{kind} games"
    log.write(tx, f"Turned voice {'on' if on else 'off'} in {where}")
    tx.changed(subjects.VOICE)


def view(tx: Transaction, member_id: str, game_id: str) -> tuple[Json, bool]:
    """The others at this player's table, and whether anyone's chat there is stopped.

    Only those who are `connected` may hear or be heard.
    """
    game, seated = talk.table_of(tx, member_id, game_id)
    stops = {who: until for who in seated if (until := sanctions.stopped_until(tx, who))}
    closes_at, muted = talk.closes_at(tx, game), talk.muted_by(tx, member_id)
    on = _is_on(tx, game) and not (closes_at and tx.now >= closes_at)
    able = {who for who, seat in seated.items() if on and seat not in game.summary["out"]}
    talking = able - stops.keys()
    return {
        "on": member_id in able,
        "closes_at": closes_at,
        "stopped_until": stops.get(member_id),
        "others": [
            {
                "id": who,
                "seat": seat,
                "connected": {member_id, who} <= talking,
                "muted": who in muted,
            }
            for who, seat in seated.items()
            if who != member_id
        ],
    }, bool(stops)


def _is_on(tx: Transaction, game: StoredGame) -> bool:
    table = tables.find(tx, game.id)
    places = [table.tier, f"{table.tier}/{table.rules}/{table.room}"] if table else ["event"]
    return game.dealt and set(places).isdisjoint(turned_off(tx))
