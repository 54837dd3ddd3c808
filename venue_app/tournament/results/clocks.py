"""What officials do to round clocks. Only taking back a horn changes a game's version."""

from dataclasses import replace
from typing import Literal

from venue_app.errors import Conflict
from venue_app.games import record
from venue_app.games.clock import Clock
from venue_app.games.entry_checks import Entries
from venue_app.locale import for_players
from venue_app.store import Transaction
from venue_app.tournament import fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import scoring
from venue_app.venue import log, staff

Action = Literal["start", "pause", "add", "reset"]


def operate(tx: Transaction, fixture: Fixture, action: Action, seconds: int = 0) -> Fixture:
    game = fixture.game
    if game.over or game.state == "waiting":
        raise Conflict(for_players("This game is not being played, so its clock can't be changed."))
    if action in ("pause", "add") and not game.clock.started:
        raise Conflict("This game's clock has not started. Start it first.")
    if action == "start" and not game.at_table:
        raise Conflict(
            for_players("This game has no table, so its clock stays paused. Give it a table first.")
        )
    # With no time limit there is nothing to extend, and only a dealer to stop.
    pointless = action == "add" or (action == "pause" and not game.dealt)
    if pointless and not game.settings.round_minutes:
        return fixture
    match action:
        case "start":
            clock, did = game.clock.start(tx.now, game.settings.round_minutes), "Started"
        case "pause":
            clock, did = game.clock.pause(tx.now), "Paused"
        case "add":
            clock, did = game.clock.add(seconds, tx.now), f"Added {seconds} seconds to"
        case "reset":
            if game.has_play:
                raise Conflict(
                    "This game has plays, so its clock can't be reset. Add time instead."
                )
            clock, did = Clock(), "Reset"
    if clock == game.clock:
        return fixture
    log.write(tx, f"{did} the clock of %s", fixture, **fixture.log_ids)
    fixture = fixtures.save(tx, fixture, replace(game, clock=clock))
    return _take_back_horn(tx, fixture) if action == "add" else fixture


def operate_all(
    tx: Transaction,
    event: Event,
    action: Literal["start", "pause", "resume", "add"],
    seconds: int,
    tables: list[int] | None,
) -> list[Fixture]:
    """Start every ready game, or pause, resume or extend every running one."""

    def concerned(fixture: Fixture) -> bool:
        if action == "start":
            return fixture.game.state == "ready"
        if action == "resume":  # A disputed table waits for its own official.
            return fixture.game.paused and fixture.game.at_table and fixture.disputed_at is None
        return fixture.game.clock.started and not fixture.game.over

    return [
        operate(tx, fixture, "start" if action == "resume" else action, seconds)
        for fixture in fixtures.of_event(tx, event.id)
        if concerned(fixture) and (tables is None or fixture.game.table in tables)
    ]


def _take_back_horn(tx: Transaction, fixture: Fixture) -> Fixture:
    """Let play go on to the new time, if the horn has sounded and its last hand is not over."""
    game, official = fixture.game, staff.acting(tx)
    if not (official and game.summary["horn"] and game.state == "playing"):
        return fixture
    standing = record.replay(tx, game).standing
    since = standing[standing.index("horn") + 1 :]
    text = "\n".join([f"undo {len(since) + 1}", *since])
    entries = Entries(text, game.version, reason="Time was added, so the horn is taken back")
    return scoring.enter(tx, fixture, official, entries)
