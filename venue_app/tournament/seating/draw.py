"""Making a draw, taking it back, and bringing one back.

A plain event has one draw, which fixes the whole tree. With flights there is one for each start.
"""

import json
from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.formats.knockout.plan import SEATS, Drawn, PlannedGame, Source
from venue_app.games import record, stored
from venue_app.games.stored import Seat, StoredGame
from venue_app.store import Json, Transaction, new_id
from venue_app.store.ids import new_code
from venue_app.tournament import events, fixtures, players, private, sides
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.registration import pairs
from venue_app.tournament.results import advancement
from venue_app.tournament.seating import on_screen_tables, table_calls
from venue_app.tournament.stages import plans, stages
from venue_app.tournament.stages.plans import Entry
from venue_app.tournament.stages.stages import Stage
from venue_app.venue import log

GAMES = "(SELECT id FROM fixtures WHERE stage_id IN (SELECT value FROM json_each(?)))"
SEATED_IN_STAGE = """SELECT player_id, stands_in_for FROM seats JOIN fixtures ON id = game_id
                     WHERE stage_id = ?"""
DECIDED = """SELECT id FROM fixtures JOIN games USING (id)
             WHERE event_id = ? AND ended_at NOT NULL AND NOT unconfirmed"""
ROUNDS_BEFORE = "SELECT coalesce(max(round), 0) FROM fixtures WHERE event_id = ? AND stage_id != ?"
DECIDES = {"main": "title", "finals": "title", "flight": "flight", "second-chance": "second-chance"}
# Each table that holds part of a draw, with its column for the game.
ROWS = {
    "games": "id",
    "seats": "game_id",
    "entries": "game_id",
    "fixtures": "id",
    "slips": "game_id",
}


def draw(
    tx: Transaction,
    event: Event,
    seed: str | None = None,
    stage_id: str | None = None,
    field: list[Entry] | None = None,
) -> Event:
    """Make the next draw, or else the latest again, if none of its games has begun.

    It draws everyone who has checked in for it, unless the `field` is given.
    """
    drawn = stages_for(tx, event, stage_id)
    seed = new_code(8) if seed is None else seed
    if field is None:
        pairs.by_lot(tx, unpaired(tx, event, drawn), seed)
        field = field_for(tx, drawn)
    plan = plans.make(tx, drawn, field, seed)
    if drawn[0].drawn:
        _clear(tx, event)
    elif event.drawn:
        tx.update("events", event.id, replaced_draw=None)
    if event.on_screen:
        entered = "SELECT count(checked_in_at) FROM players WHERE event_id = ? AND departure ISNULL"
        event = on_screen_tables.provide(tx, event, tx.value(entered, event.id))
    for stage, games in plan:
        add_games(tx, event, stage, games, [entry.id for entry in field])
    event = _mark_drawn(tx, event, [stage.id for stage in drawn], seed, tx.now)
    log.write(
        tx, f"Drew %s {event.entrants} with the lucky word %s", len(field), seed, event_id=event.id
    )
    tx.changed(subjects.games(event.id))
    tx.snapshot_after = "after-draw"
    table_calls.call_tables(tx)
    return event


def stages_for(tx: Transaction, event: Event, stage_id: str | None = None) -> list[Stage]:
    """The stages of the next draw, or of the latest if there is no other or it has this stage."""
    _require_open(event)
    every = stages.of_event(tx, event.id)
    for drawn in filter(None, (stages.to_draw(every), stages.last_drawn(every))):
        if stage_id is None or any(stage.id == stage_id for stage in drawn):
            return drawn
    stage = stages.get(tx, event.id, stage_id or "")
    if stage.drawn:
        raise Conflict(f"{stage} can't be drawn again until the later draws are taken back.")
    raise Conflict(f"{stage} can't be drawn before {stages.to_draw(every)[0]}.")


def field_for(tx: Transaction, drawn: list[Stage]) -> list[Entry]:
    """Those who are checked in, less any who are in another flight or wait for a later one."""
    if not any(stage.from_check_in for stage in drawn):
        return []
    event = events.get(tx, drawn[0].event_id)
    others = [stage for stage in stages.of_event(tx, event.id) if stage not in drawn]
    known = {one.id: one for one in players.of_event(tx, event.id)}
    seated = {
        known[player_id].entrant
        for stage in others
        for seat in tx.all(SEATED_IN_STAGE, stage.id)
        for player_id in filter(None, seat)
    }
    here = players.entrants_here(tx, event.id, event.in_pairs)
    entries = (Entry.of(*map(known.__getitem__, known[one].side)) for one in here)
    later = _later_flights(tx, drawn)
    return [entry for entry in entries if entry.id not in seated and entry.flight not in later]


def unpaired(tx: Transaction, event: Event, drawn: list[Stage]) -> list[Player]:
    """In an event for pairs: those to whom this draw would first give partners, by lot."""
    if not (event.in_pairs and any(stage.from_check_in for stage in drawn)):
        return []
    later = _later_flights(tx, drawn)
    return [one for one in pairs.singles(tx, event.id) if one.flight not in later]


def add_games(
    tx: Transaction,
    event: Event,
    stage: Stage,
    games: list[PlannedGame],
    field: list[str],
    ids: list[str] | None = None,
) -> None:
    """Store a stage's games. A seat that an earlier result has settled is filled at once."""
    known = tx.all("SELECT number, id FROM fixtures WHERE event_id = ?", event.id)
    game_ids: dict[int, str] = dict(map(tuple, known))
    decided = {game_id for (game_id,) in tx.all(DECIDED, event.id)}
    rounds_before = tx.value(ROUNDS_BEFORE, event.id, stage.id)
    minutes = stage.round_minutes or event.settings.round_minutes
    settings = replace(event.settings, round_minutes=minutes)

    each = SEATS // event.table_size  # The seats of one entrant.
    pairs_by_id = players.by_id(tx, field) if event.in_pairs else {}

    def side(source: Source) -> list[Seat]:
        if isinstance(source, Drawn):
            entrant = field[source.position]
            return list(map(Seat, pairs_by_id[entrant].side if event.in_pairs else [entrant]))
        game_id = game_ids[source.game]
        places = range(each * (source.place - 1) + 1, each * source.place + 1)
        if game_id in decided:
            return [advancement.seat_won(tx, fixtures.get(tx, game_id), at) for at in places]
        return [Seat(pending=True, source_game=game_id, source_place=at) for at in places]

    for planned, game_id in zip(games, ids or [new_id() for _ in games], strict=True):
        game_ids[planned.number] = game_id
        empty = [[Seat()] * each] * (event.table_size - len(planned.seats))
        seats = sides.seated([*map(side, planned.seats), *empty])
        untied = tuple(each * place for place in planned.places)
        game = StoredGame(game_id, settings, each * planned.advance, untied, seats)
        if event.in_pairs:
            game = replace(game, seats=sides.as_now(tx, game, seats))
        stored.insert(tx, game := record.rescored(tx, game))
        if game.over:
            decided.add(game_id)
        tx.insert(
            "fixtures",
            id=game_id,
            event_id=event.id,
            number=planned.number,
            round=rounds_before + planned.round,
            stage=planned.stage,
            stage_id=stage.id,
            stage_round=planned.round,
            level=planned.round - (games[-1].round if stage.sends else 0),
            decides=DECIDES[stage.role] if planned.closing else None,
        )


def take_back(tx: Transaction, event: Event) -> Event:
    """Undo the latest draw."""
    if not event.drawn:
        return event
    _require_open(event)
    _clear(tx, event)
    earlier = stages.last_drawn(stages.of_event(tx, event.id))
    seed, drawn_at = (earlier[0].seed, event.drawn_at) if earlier else (None, None)
    event = events.update(tx, event, seed=seed, drawn_at=drawn_at)
    log.write(tx, "Took back the draw", event_id=event.id)
    table_calls.call_tables(tx)
    return event


def bring_back(tx: Transaction, event: Event) -> Event:
    """Return to the draw that was last replaced or taken back. Its printed cards work again."""
    _require_open(event)
    kept = _replaced(tx, event)
    if kept is None:
        raise Conflict("There is no earlier draw to bring back.")
    if not _still_fits(tx, event, kept):
        raise Conflict("The rules or the players have changed since that draw. Draw again instead.")
    if _is_redrawn(tx, event, kept):
        _clear(tx, event)
    else:
        tx.update("events", event.id, replaced_draw=None)
    rows = kept["rows"]
    invites = {invite_id for (invite_id,) in tx.all("SELECT id FROM invites")}
    rows["slips"] = [slip for slip in rows["slips"] if slip["invite_id"] in invites]
    rows["games"] = [{**game, "at_table": False, "dealt": False} for game in rows["games"]]
    for table in ROWS:
        tx.insert_all(table, rows[table])
    event = _mark_drawn(tx, event, kept["stages"], kept["seed"], kept["drawn_at"])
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


def _later_flights(tx: Transaction, drawn: list[Stage]) -> set[str | None]:
    others = (stage for stage in stages.of_event(tx, drawn[0].event_id) if stage not in drawn)
    return {stage.flight for stage in others if stage.role == "flight" and not stage.drawn}


def _latest_games(tx: Transaction, event: Event) -> list[Fixture]:
    latest = {stage.id for stage in stages.last_drawn(stages.of_event(tx, event.id))}
    return [fixture for fixture in fixtures.of_event(tx, event.id) if fixture.stage_id in latest]


def _mark_drawn(tx: Transaction, event: Event, stage_ids: list[str], seed: str, at: float) -> Event:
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


def _require_open(event: Event) -> None:
    if event.called_off:
        raise Conflict("This week was called off. Put it back on, under Weeks, to draw it.")
    if event.closed:
        raise Conflict("This event is closed, so its draw stands. Results can still be corrected.")


def _clear(tx: Transaction, event: Event) -> None:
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
