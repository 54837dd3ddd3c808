"""An event's latest draw: taking it back, and bringing back the one that it replaced."""

import json
from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, private
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.seating import table_calls
from venue_app.tournament.stages import stages
from venue_app.venue import log

GAMES = "(SELECT id FROM fixtures WHERE stage_id IN (SELECT value FROM json_each(?)))"
# Each table that holds part of a draw, with its column for the game.
ROWS = {
    "games": "id",
    "seats": "game_id",
    "entries": "game_id",
    "fixtures": "id",
    "slips": "game_id",
}


def take_back(tx: Transaction, event: Event) -> Event:
    """Undo the latest draw."""
    if not event.drawn:
        return event
    require_open(event)
    clear(tx, event)
    earlier = stages.last_drawn(stages.of_event(tx, event.id))
    seed, drawn_at = (earlier[0].seed, event.drawn_at) if earlier else (None, None)
    event = events.update(tx, event, seed=seed, drawn_at=drawn_at)
    log.write(tx, "Took back the draw", event_id=event.id)
    table_calls.call_tables(tx)
    return event


def bring_back(tx: Transaction, event: Event) -> Event:
    """Return to the draw that was last replaced or taken back. Its printed cards work again."""
    require_open(event)
    kept = _replaced(tx, event)
    if kept is None:
        raise Conflict("There is no earlier draw to bring back.")
    if not _still_fits(tx, event, kept):
        raise Conflict("The rules or the players have changed since that draw. Draw again instead.")
    if _is_redrawn(tx, event, kept):
        clear(tx, event)
    else:
        tx.update("events", event.id, replaced_draw=None)
    rows = kept["rows"]
    invites = {invite_id for (invite_id,) in tx.all("SELECT id FROM invites")}
    rows["slips"] = [slip for slip in rows["slips"] if slip["invite_id"] in invites]
    rows["games"] = [{**game, "at_table": False, "dealt": False} for game in rows["games"]]
    for table in ROWS:
        tx.insert_all(table, rows[table])
    event = mark_drawn(tx, event, kept["stages"], kept["seed"], kept["drawn_at"])
    log.write(tx, "Brought back the draw with the lucky word %s", event.seed, event_id=event.id)
    tx.changed(subjects.games(event.id), subjects.STAFF)
    tx.snapshot_after = "after-draw"
    table_calls.call_tables(tx)
    had = {game["id"]: game["table_number"] for game in rows["games"]}
    for fixture in fixtures.several(tx, list(had)):
        game = fixture.game
        fixtures.changed(tx, fixture)
        if not game.at_table or game.table_number != had[game.id]:
            standing = tuple(replace(seat, seated_at=None) for seat in game.seats)
            fixtures.save(tx, fixture, replace(game, seats=standing))
    return event


def view(tx: Transaction, event: Event) -> Json:
    """Who is left out of a draw, what drawing again would lose, and whether that can be undone."""
    latest, kept = [fixture.game for fixture in _latest_games(tx, event)], _replaced(tx, event)
    games = [game for game in latest if game.at_table]
    printed = "SELECT 1 FROM printings WHERE event_id = ? AND paper IN ('scorecards', 'slips')"
    begun = any(game.begun for game in latest)
    stands = begun and kept and _is_redrawn(tx, event, kept)
    return {
        "left": [private.player(one) for one in players.of_event(tx, event.id) if one.departure],
        "called": len(games),
        "seated": sum(seat.seated_at is not None for game in games for seat in game.seats),
        "printed": bool(tx.value(printed, event.id)),
        "begun": begun,
        "can_bring_back": bool(kept and not stands and _still_fits(tx, event, kept)),
    }


def require_not_begun(tx: Transaction, event: Event) -> None:
    if begun := next((one for one in _latest_games(tx, event) if one.game.begun), None):
        raise Conflict(f"The draw stands, because {begun} has begun.")


def _latest_games(tx: Transaction, event: Event) -> list[Fixture]:
    latest = {stage.id for stage in stages.last_drawn(stages.of_event(tx, event.id))}
    return [fixture for fixture in fixtures.of_event(tx, event.id) if fixture.stage_id in latest]


def mark_drawn(tx: Transaction, event: Event, stage_ids: list[str], seed: str, at: float) -> Event:
    """The event is drawn from its first draw on, and shows the latest one's seed."""
    number = 1 + max(stage.draw or 0 for stage in stages.of_event(tx, event.id))
    for stage_id in stage_ids:
        tx.update("stages", stage_id, draw=number, seed=seed)
    tx.run("DELETE FROM private_draws WHERE event_id = ?", event.id)
    return events.update(tx, event, seed=seed, drawn_at=at if number == 1 else event.drawn_at)


def _is_redrawn(tx: Transaction, event: Event, kept: Json) -> bool:
    return stages.get(tx, event.id, kept["stages"][0]).drawn


def _replaced(tx: Transaction, event: Event) -> Json | None:
    kept: Json | None = json.loads(
        tx.value("SELECT coalesce(replaced_draw, 'null') FROM events WHERE id = ?", event.id)
    )
    return kept


def _grounds(tx: Transaction, event: Event, seats: list[Json]) -> Json:
    """All that a draw with these seats rests on."""
    drawn = players.by_id(tx, (s[who] for s in seats for who in ("player_id", "stands_in_for")))
    # The finals rest on the results of flights that were drawn earlier.
    feeders = {seat["source_game"] for seat in seats} - {seat["game_id"] for seat in seats}
    results = {
        fixture.id: [fixture.decided, fixture.finishers]
        for fixture in fixtures.several(tx, list(filter(None, feeders)))
    }
    return {
        **results,
        "settings": event.settings.to_mapping(),
        "first_table": event.first_table,
        "players": {one.id: [one.checked_in, one.departure] for one in drawn.values()},
        **{one.pair: one.side for one in drawn.values() if one.pair},
    }


def _still_fits(tx: Transaction, event: Event, kept: Json) -> bool:
    return bool(kept["grounds"] == _grounds(tx, event, kept["rows"]["seats"]))


def require_open(event: Event) -> None:
    if event.called_off:
        raise Conflict("This week was called off. Put it back on, under Weeks, to draw it.")
    if event.closed:
        raise Conflict("This event is closed, so its draw stands. Results can still be corrected.")


def clear(tx: Transaction, event: Event) -> None:
    """Remove the latest draw's games, and keep them for `bring_back`."""
    drawn = _latest_games(tx, event)
    stage_ids = [stage.id for stage in stages.last_drawn(stages.of_event(tx, event.id))]
    require_not_begun(tx, event)
    tx.snapshot_before = "before-redraw"
    ids = json.dumps(stage_ids)
    rows = {
        table: list(map(dict, tx.all(f"SELECT * FROM {table} WHERE {game} IN {GAMES}", ids)))
        for table, game in ROWS.items()
    }
    grounds = _grounds(tx, event, rows["seats"])
    kept = {"seed": event.seed, "drawn_at": event.drawn_at, "grounds": grounds, "rows": rows}
    tx.update("events", event.id, replaced_draw=json.dumps({**kept, "stages": stage_ids}))
    tx.run(
        f"UPDATE players SET notice = NULL, notice_game = NULL WHERE notice_game IN {GAMES}", ids
    )
    for stage_id in stage_ids:
        tx.update("stages", stage_id, draw=None, seed=None)
    for fixture in drawn:
        tx.run("DELETE FROM games WHERE id = ?", fixture.id)
        fixtures.changed(tx, fixture)
    tx.run("DELETE FROM private_draws WHERE event_id = ?", event.id)
    tx.changed(subjects.TABLES, subjects.STAFF)
