"""What the desk knows of a player besides who they are: notes, ticks, hometown and barcode.

All of it is for officials only, and none of it goes in the log or in the reply to a write, where it
would outlast the player. The director may show the hometowns.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.store import Transaction, cached
from venue_app.store.ids import tidy_code
from venue_app.tournament import events, fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.venue import codes, log

MOST_NOTES = 30
LONGEST_NOTE = 500
SHORTEST_BARCODE = 5  # Anything shorter is typed at the desk as a player's number.
LONGEST_BARCODE = 300

Note = str | bool  # Text, or a tick.


@dataclass(frozen=True)
class Noted:
    notes: Mapping[str, Note] = field(default_factory=dict, hash=False)  # By heading.
    hometown: str | None = None
    barcode: str | None = None


def of_players(tx: Transaction, player_ids: Sequence[str]) -> dict[str, Noted]:
    sql = """SELECT id, notes, hometown, barcode FROM players
             WHERE id IN (SELECT value FROM json_each(?))"""
    rows = tx.all(sql, json.dumps(player_ids))
    return {id_: Noted(json.loads(notes), *more) for id_, notes, *more in rows}


def of_player(tx: Transaction, player: Player) -> Noted:
    return of_players(tx, [player.id])[player.id]


@cached(subjects.entrants)
def blanks(tx: Transaction, event_id: str) -> dict[str, Note]:
    """Each heading in use, with no tick or no text, so that a walk-up has the roster's too."""
    found: dict[str, Note] = {}
    for (stored,) in tx.all(
        "SELECT notes FROM players WHERE event_id = ? ORDER BY number", event_id
    ):
        found |= {key: "" if isinstance(v, str) else False for key, v in json.loads(stored).items()}
    return found


def fill_in(tx: Transaction, player: Player, row: Noted) -> None:
    """From a roster. What the desk has written stands, but a ticket goes to its latest holder."""
    if row == Noted():
        return
    had = of_player(tx, player)
    gained = {heading: True for heading, said in row.notes.items() if said is True}
    written = {heading: said for heading, said in had.notes.items() if said is not False}
    notes = {**row.notes, **had.notes, **gained, **written}
    now = Noted(notes, had.hometown or row.hometown, row.barcode or had.barcode)
    if now.barcode != had.barcode and (holder := _other_holder(tx, player, now.barcode)):
        players.update(tx, holder, barcode=None, barcode_key=None)
    if now != had:
        _store(tx, player, now)


def edit(
    tx: Transaction,
    player: Player,
    notes: Mapping[str, Note],
    hometown: str | None = None,
    barcode: str | None = None,
) -> None:
    """Change only what is given. Empty text clears it."""
    had = of_player(tx, player)
    now = Noted(
        {**had.notes, **notes},
        had.hometown if hometown is None else hometown or None,
        had.barcode if barcode is None else barcode or None,
    )
    if holder := _other_holder(tx, player, now.barcode):
        raise Conflict(f"That ticket belongs to {holder.in_full}. Clear it from their notes first.")
    if now != had:
        _store(tx, player, now)
        log.write(tx, "Changed the notes on %s", player, event_id=player.event_id)


def erase(tx: Transaction, own: Sequence[str], without_name: Callable[[str], str]) -> None:
    """Delete all of one person's, by their players' ids, and take their name out of others'."""
    for player in players.by_id(tx, own).values():
        _store(tx, player, Noted())
    for player_id, stored in tx.all("SELECT id, notes FROM players WHERE notes != '{}'"):
        had = json.loads(stored)
        left = had | {key: without_name(said) for key, said in had.items() if isinstance(said, str)}
        if left != had:
            players.update(tx, players.get(tx, player_id), notes=json.dumps(left))


def show_hometowns(tx: Transaction, event: Event, shown: bool) -> None:
    if shown != event.show_hometowns:
        events.update(tx, event, show_hometowns=shown)
        log.write(tx, f"{'Showed' if shown else 'Hid'} the hometowns", event_id=event.id)
        tx.changed(subjects.EVERYTHING)


def scanned(tx: Transaction, text: str, event_id: str | None) -> Player | None:
    """Whose badge or ticket an official has scanned. No public route takes a ticket."""
    return players.with_code(tx, codes.read(text).code) or _with_barcode(tx, text, event_id)


def _with_barcode(tx: Transaction, barcode: str, event_id: str | None) -> Player | None:
    """Whose ticket it is: in this event, or else in the newest one that is still open."""
    owner = tx.value(
        """SELECT players.id FROM players JOIN events ON events.id = event_id
           WHERE barcode_key = ?1 AND (event_id IS ?2 OR closed_at ISNULL)
           ORDER BY event_id IS ?2 DESC, events.rowid DESC""",
        barcode_key(barcode),
        event_id,
    )
    return players.get(tx, owner) if owner else None


def barcode_key(barcode: str) -> str:
    """Without case, spaces or dashes, nor the leading zeros that a spreadsheet would drop."""
    key = tidy_code(barcode)
    return key.lstrip("0") if len(key.lstrip("0")) >= SHORTEST_BARCODE else key


def _other_holder(tx: Transaction, player: Player, barcode: str | None) -> Player | None:
    found = _with_barcode(tx, barcode, player.event_id) if barcode else None
    return found if found and found.event_id == player.event_id and found.id != player.id else None


def _store(tx: Transaction, player: Player, noted: Noted) -> None:
    key = noted.barcode and barcode_key(noted.barcode)
    if key is not None and len(key) < SHORTEST_BARCODE:
        short = f"The barcode of {player.name} has under {SHORTEST_BARCODE} letters or digits."
        raise Impossible(f"{short} Leave it out.")
    if len(noted.notes) > MOST_NOTES:
        raise Impossible(f"A player has at most {MOST_NOTES} notes. Leave some columns out.")
    tickets = {"barcode": noted.barcode, "barcode_key": key}
    tx.update("players", player.id, notes=json.dumps(noted.notes), **tickets)
    players.changed(tx, player)
    if noted.hometown != tx.value("SELECT hometown FROM players WHERE id = ?", player.id):
        tx.update("players", player.id, hometown=noted.hometown)
        for fixture in fixtures.of_player(tx, player.id):
            fixtures.changed(tx, fixture)
