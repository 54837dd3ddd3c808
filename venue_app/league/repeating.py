"""“Same as last time”: a new event with an earlier one's settings and its regulars."""

from venue_app import subjects
from venue_app.league import members
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import events, players, setup
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk, pairs
from venue_app.tournament.stages import stages
from venue_app.venue import log

# These belong to one running of an event, or are given to it as it is created. Every other
# column is a setting, so a new setting is copied without being listed.
NOT_COPIED = {
    *("id", "name", "created_at", "time_zone", "tables", "first_table", "last_number"),
    *("held", "seed", "drawn_at", "replaced_draw", "closed_at", "abandoned", "payments_in_doubt"),
}
EVENTS_REMEMBERED = 4
CAME_LATELY = """
    SELECT searchable FROM players JOIN people ON people.id = person_id
    WHERE checked_in_at NOT NULL AND event_id IN (
        SELECT id FROM events WHERE rowid <= (SELECT rowid FROM events WHERE id = ?1)
        AND (id = ?1 OR NOT practice) ORDER BY rowid DESC LIMIT ?2)"""
REGULARS = f"""SELECT players.id, hometown, rank, group_name
               FROM players JOIN people ON people.id = person_id
               WHERE event_id = ?1 AND departure IS NOT 'disqualified'
               AND searchable IN ({CAME_LATELY}) ORDER BY number"""


def repeat(tx: Transaction, last: Event, name: str) -> Event:
    """Nobody is checked in, and no time of day or payment comes along."""
    where: Json = {"on_screen": last.on_screen, "practice": last.practice}
    event = setup.create_event(
        tx, name, table_count=last.tables, first_table=last.first_table, **where
    )
    [row] = tx.all("SELECT * FROM events WHERE id = ?", last.id)
    tx.update("events", event.id, **_without(dict(row), *NOT_COPIED))
    stages.copy(tx, last.id, event.id)
    _copy_belongings(tx, last, event)
    tx.changed(*subjects.of(event.id, subjects.setup, subjects.prizes, subjects.show))
    log.write(tx, "Copied the settings and the regulars of %s", last.name, event_id=event.id)
    _register_regulars(tx, last, event)
    return events.get(tx, event.id)


def _copy_belongings(tx: Transaction, last: Event, event: Event) -> None:
    """Its prizes, its officials' tables, and its look on the TVs."""
    for table in ("prizes", "officials_tables", "pictures"):
        for row in map(dict, tx.all(f"SELECT * FROM {table} WHERE event_id = ?", last.id)):
            own_id = {"id": new_id()} if "id" in row else {}
            tx.insert(table, **{**row, **own_id, "event_id": event.id})
    if look := tx.one("SELECT accent, conduct FROM shows WHERE id = ?", last.id):
        tx.insert("shows", id=event.id, **look)


def _register_regulars(tx: Transaction, last: Event, event: Event) -> None:
    """Those on its roster who came to it, or under the same name to one of the three before.

    A guest's details belong to one event, so each guest gets a new record.
    """
    rows = {row["id"]: dict(row) for row in tx.all(REGULARS, last.id, EVENTS_REMEMBERED)}
    known = players.by_id(tx, rows)
    accounts = members.by_id(tx, (player.person_id for player in known.values()))
    erased = {id_ for id_, member in accounts.items() if member.erased_at is not None}
    regulars = [known[id_] for id_ in rows if known[id_].person_id not in erased]
    guests = [_details(one) for one in regulars if one.person_id not in accounts]
    new_ids = iter(desk.add_people(tx, guests))
    people = [one.person_id if one.person_id in accounts else next(new_ids) for one in regulars]
    now = dict(zip((p.id for p in regulars), desk.register_people(tx, event, people), strict=True))
    for before in regulars:
        tx.update("players", now[before.id].id, **_without(rows[before.id], "id"))
        if before.pair and before.id == before.side[0] and now.keys() >= set(before.side):
            pairs.join(tx, *(now[one] for one in before.side))
    tx.changed(*map(subjects.member, accounts), batched=True)


def _details(player: Player) -> desk.Details:
    return player.name, player.email, player.phone, player.screen_name


def _without(row: Json, *columns: str) -> Json:
    return {column: value for column, value in row.items() if column not in columns}
