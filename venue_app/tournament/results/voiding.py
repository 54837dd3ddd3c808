"""Voiding a game so that it is played again, and putting a voided game back."""

import json
from dataclasses import asdict, replace

from venue_app.errors import Conflict
from venue_app.games import record
from venue_app.games.clock import Clock
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, players, rights
from venue_app.tournament.conduct import incidents
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import advancement, changes, scoring
from venue_app.tournament.results.advancement import Ripple
from venue_app.tournament.results.changes import Change
from venue_app.venue import log
from venue_app.venue.staff import Staff


def void(tx: Transaction, change: Change, fixture: Fixture, reason: str) -> Fixture:
    if not fixture.game.has_play:
        raise Conflict(f"Game {fixture.number} has no play to void.")
    rights.require_for_game(tx, fixture)
    set_aside = json.dumps(_snapshot(tx, fixture))
    log.write(tx, "Voided %s: %s", fixture, reason, **fixture.log_ids)
    game = advancement.afresh(tx, fixture, fixture.game.seats, f"Voided: {reason}")
    fixture = fixtures.mark(tx, fixture, voided=set_aside, unconfirmed=False, overruled=None)
    fixture = changes.store(tx, change, fixture, game)
    advancement.settle(tx, fixture, change.ripple)
    if later := change.ripple.voided:
        latest = max(later, key=lambda begun: begun.number)
        raise Conflict(f"The later {latest} has begun, and depends on this. Void that one first.")
    return changes.follow_through(tx, change, fixture)


def can_restore(fixture: Fixture) -> bool:
    if fixture.voided is None or fixture.game.has_play or fixture.game.pending:
        return False
    was = json.loads(fixture.voided)
    if was.get("tiles_lost"):
        return False
    return sorted(was["players"], key=str) == sorted(
        (s.player_id for s in fixture.game.seats), key=str
    )


def restore(tx: Transaction, staff: Staff, change: Change, fixture: Fixture) -> Fixture:
    if fixture.voided is None or not can_restore(fixture):
        raise Conflict(
            "Only a voided game can be put back, with the same players and no new play. "
            "On screen, one that was voided in mid-hand can't be: its tiles have been shuffled."
        )
    rights.require_for_game(tx, fixture)
    was, why = json.loads(fixture.voided), "The voided game was put back"
    for player in players.by_id(tx, was["playing"]).values():
        if player.departure:
            raise Conflict(f"{player} has left since the game was voided. Reinstate them first.")
    unplaced = list(fixture.game.seats)
    seats = [
        replace(unplaced.pop([s.player_id for s in unplaced].index(player)), vacant=vacant)
        for player, vacant in zip(was["players"], was["vacant"], strict=True)
    ]
    game = record.reseated(tx, fixture.game, seats, why)
    game = record.enter(tx, game, "\n".join(was["entries"]), note=why, restoring=True)
    game = replace(game, clock=Clock(**was["clock"]), played_at=was["played_at"])
    if game.over:
        game = replace(game, ended_at=was["ended_at"], table_number=was["table"], at_table=False)
    elif game.called_at is None:
        game = replace(game, called_at=tx.now)  # It goes to the head of the queue.
    fixture = fixtures.mark(
        tx, fixture, voided=None, overruled=was["overruled"], unconfirmed=was["unconfirmed"]
    )
    fixture = changes.store(tx, change, fixture, game)
    _restore_onward(tx, fixture, was["onward"], change.ripple, why)
    log.write(tx, "Put back the voided %s", fixture, **fixture.log_ids)
    changes.follow_through(tx, change, fixture)
    for entry in _lifted_since(tx, fixture, was):
        scoring.strike_ruling(tx, fixtures.get(tx, fixture.id), staff, change, entry)
    return fixtures.get(tx, fixture.id)


def _lifted_since(tx: Transaction, fixture: Fixture, was: Json) -> list[str]:
    """The entries of the penalties that were lifted, and of those who came back, meanwhile."""
    given = (incidents.get(tx, incident_id) for incident_id in was.get("penalties", []))
    left = players.by_id(tx, was.get("left", [])).values()
    return [
        *(one["entry"] for one in given if one["entry"] and one["withdrawn_at"]),
        *(f"out {fixture.game.seat_of(one.id)}" for one in left if not one.departure),
    ]


def _snapshot(tx: Transaction, fixture: Fixture) -> Json:
    game = fixture.game
    out = players.by_id(tx, set(game.lineup) - set(game.in_play)).values()
    return {
        "left": [one.id for one in out if one.departure],
        "penalties": [one["id"] for one in incidents.standing_in(tx, fixture) if one["points"]],
        "entries": record.replay(tx, game).standing,
        "players": [seat.player_id for seat in game.seats],
        "playing": game.in_play if fixture.for_title or not game.over else [],
        "vacant": [seat.vacant for seat in game.seats],
        "clock": asdict(game.clock),
        "played_at": game.played_at,
        "ended_at": game.ended_at,
        "table": game.table and game.table_number,
        "tiles_lost": game.dealt and game.summary["turn"] is not None,
        "overruled": fixture.overruled,
        "unconfirmed": fixture.unconfirmed,
        "onward": {
            seat.source_place: seat.player_id
            for later in fixtures.fed_by(tx, fixture.id)
            for seat in later.game.seats
            if seat.source_game == fixture.id and not seat.pending
        },
    }


def _restore_onward(
    tx: Transaction, fixture: Fixture, onward: Json, ripple: Ripple, why: str
) -> None:
    """Everyone goes back to the very seat that they had, which a correction may have decided."""
    gone = {p.id for p in players.by_id(tx, onward.values()).values() if p.entrant_departure}
    for later_id in [later.id for later in fixtures.fed_by(tx, fixture.id)]:
        later = fixtures.get(tx, later_id)
        seats = list(later.game.seats)
        for index, seat in enumerate(seats):
            if seat.source_game == fixture.id:
                holder, known = onward.get(str(seat.source_place)), str(seat.source_place) in onward
                seats[index] = replace(
                    seat, player_id=holder, pending=not known, vacant=holder in gone
                )
        if seats != list(later.game.seats):
            advancement.change_seats(tx, later, seats, ripple, why)
    if ripple.voided:
        raise Conflict(f"It is too late: {ripple.voided[0]} has begun.")
    for player in players.by_id(tx, onward.values()).values():
        players.update(tx, player, notice=None, notice_game=None)
