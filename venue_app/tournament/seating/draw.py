"""Making a draw.

A plain event has one draw, which fixes the whole tree. With flights there is one for each start.
"""

from dataclasses import replace
from hashlib import sha256

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.formats.knockout.plan import SEATS, Drawn, PlannedGame, Source
from venue_app.games import record, stored
from venue_app.games.stored import Seat, StoredGame
from venue_app.store import Transaction, new_id
from venue_app.store.ids import new_code
from venue_app.tournament import events, fixtures, players, sides
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import pairs
from venue_app.tournament.results import advancement
from venue_app.tournament.seating import latest_draw, on_screen_tables, table_calls
from venue_app.tournament.stages import plans, stages
from venue_app.tournament.stages.plans import Entry
from venue_app.tournament.stages.stages import Stage
from venue_app.venue import log

SEATED_IN_STAGE = """SELECT player_id, stands_in_for FROM seats JOIN fixtures ON id = game_id
                     WHERE stage_id = ?"""
DECIDED = """SELECT id FROM fixtures JOIN games USING (id)
             WHERE event_id = ? AND ended_at NOT NULL AND NOT unconfirmed"""
ROUNDS_BEFORE = "SELECT coalesce(max(round), 0) FROM fixtures WHERE event_id = ? AND stage_id != ?"
DECIDES = {"main": "title", "finals": "title", "flight": "flight", "second-chance": "second-chance"}


def draw(
    tx: Transaction,
    event: Event,
    seed: str | None = None,
    stage_id: str | None = None,
    field: list[Entry] | None = None,
    origin: str | None = None,
) -> Event:
    """Make the next draw, or else the latest again, if none of its games has begun.

    It draws everyone who has checked in for it, unless the `field` is given. `origin` is as in
    `add_games`.
    """
    drawn = stages_for(tx, event, stage_id)
    seed = new_code(8) if seed is None else seed
    if field is None:
        pairs.by_lot(tx, unpaired(tx, event, drawn), seed)
        field = field_for(tx, drawn)
    plan = plans.make(tx, drawn, field, seed)
    if drawn[0].drawn:
        latest_draw.clear(tx, event)
    elif event.drawn:
        tx.update("events", event.id, replaced_draw=None)
    if event.on_screen:
        entered = "SELECT count(checked_in_at) FROM players WHERE event_id = ? AND departure ISNULL"
        event = on_screen_tables.provide(tx, event, tx.value(entered, event.id))
    for stage, games in plan:
        add_games(tx, event, stage, games, [entry.id for entry in field], origin)
    event = latest_draw.mark_drawn(tx, event, [stage.id for stage in drawn], seed, tx.now)
    log.write(
        tx, f"Drew %s {event.entrants} with the lucky word %s", len(field), seed, event_id=event.id
    )
    tx.changed(subjects.games(event.id))
    tx.snapshot_after = "after-draw"
    table_calls.call_tables(tx)
    return event


def stages_for(tx: Transaction, event: Event, stage_id: str | None = None) -> list[Stage]:
    """The stages of the next draw, or of the latest if there is no other or it has this stage."""
    latest_draw.require_open(event)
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
    origin: str | None = None,
) -> None:
    """Store a stage's games. A seat that an earlier result has settled is filled at once.

    Made again from one `origin`, as after a restore, games get their old ids: so pads' copies fit.
    """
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

    for planned in games:
        game_id = (
            sha256(f"{origin} {planned.number}".encode()).hexdigest()[:16] if origin else new_id()
        )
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


def _later_flights(tx: Transaction, drawn: list[Stage]) -> set[str | None]:
    others = (stage for stage in stages.of_event(tx, drawn[0].event_id) if stage not in drawn)
    return {stage.flight for stage in others if stage.role == "flight" and not stage.drawn}
