"""A substitute takes one partner's place in a pair, from its next game on.

The pair stays the same entrant, with its results and any prize. Earlier games keep who played them.
"""

from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, players, rights, sides
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.registration import pairs
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import lineups, player_status
from venue_app.tournament.stages import rounds
from venue_app.venue import log


def bring_in(tx: Transaction, change: Change, substitute: Player, leaver: Player) -> None:
    """Someone who gave way earlier may come back in the same way."""
    pairs.require_pairs(events.get(tx, leaver.event_id))
    if leaver.replaced_by == substitute.id and substitute.id in leaver.side:
        return
    if substitute.event_id != leaver.event_id:
        raise Impossible("Those two are in different events.")
    if leaver.pair is None or leaver.replaced_by:
        raise Conflict(f"{leaver} has no place in a pair to give up.")
    if leaver.entrant_departure == "disqualified":
        raise Conflict(f"{leaver.entrant_name} are disqualified, so nobody can step in.")
    if not may_step_in(tx, substitute, leaver):
        raise Conflict(f"{substitute} can't step in: that takes a check-in and no other pair.")
    if not pairs.is_drawn(tx, leaver):
        [stays] = (one for one in leaver.side if one != leaver.id)
        pairs.part(tx, leaver)
        freed = players.update(tx, players.get(tx, substitute.id), pair=None, replaced_by=None)
        pairs.join(tx, players.get(tx, stays), freed)
        return
    _exchange(tx, change, substitute, leaver)
    log.write(tx, "%s stepped in for %s", substitute, leaver, event_id=leaver.event_id)


def take_out(tx: Transaction, change: Change, substitute: Player) -> None:
    """Undo it, before the substitute has played."""
    original = stands_in_for(tx, substitute)
    if original is None:
        raise Conflict(f"{substitute} did not take anybody's place.")
    if played := next((f for f in fixtures.of_player(tx, substitute.id) if f.game.has_play), None):
        raise Conflict(
            f"It is too late: {substitute} has played in game {played.number}. "
            f"{original} can step in for them before the next."
        )
    _exchange(tx, change, original, substitute)
    if not fixtures.of_player(tx, substitute.id) and substitute.id != substitute.pair:
        players.update(tx, substitute, pair=None, replaced_by=None)
    log.write(
        tx, "Gave %s their place back from %s", original, substitute, event_id=original.event_id
    )


def may_step_in(tx: Transaction, player: Player, leaver: Player) -> bool:
    """Nobody plays for two pairs in one event."""
    if not player.checked_in or player.departure:
        return False
    if player.pair is None or not player.replaced_by:
        return player.pair is None
    unused = player.id != player.pair and not fixtures.of_player(tx, player.id)
    return unused or player.pair == leaver.pair


def stands_in_for(tx: Transaction, player: Player) -> Player | None:
    """The one whose place they now have."""
    sql = "SELECT id FROM players WHERE pair = ? AND replaced_by = ?"
    original = player.pair and not player.replaced_by and tx.value(sql, player.pair, player.id)
    return players.get(tx, original) if original else None


def _exchange(tx: Transaction, change: Change, comer: Player, goer: Player) -> None:
    rights.require_for_departure(tx, goer)
    fixture = _next_game(tx, goer)
    players.update(tx, goer, replaced_by=comer.id)
    players.update(tx, comer, pair=goer.pair, replaced_by=None)
    tx.changed(subjects.games(goer.event_id), subjects.TABLES)  # The standings name the pair.
    if fixture:
        holder = next(p.id for p in fixtures.players_of(tx, fixture) if p.pair == goer.pair)
        side = [replace(seat, vacant=False) for seat in sides.own(fixture.game, holder)]
        seats = sides.with_side(fixture.game, holder, side)
        lineups.reseat(tx, change, fixture, seats, "A substitute stepped in")


def _next_game(tx: Transaction, player: Player) -> Fixture | None:
    """The pair's game that is still to be played, or None if that is yet to be made."""
    *_, latest = [None, *fixtures.of_entrant(tx, player)]
    if latest and latest.game.has_play and not latest.decided:
        raise Conflict(f"A substitute steps in between games, and {latest} has begun.")
    now = rounds.progress(tx, player.event_id)
    if latest is None or latest.for_points:
        current = latest and now and latest.stage_round == now.seated and not now.cut_made
        if latest and current and not (latest.game.has_play or latest.game.summary["out"]):
            return latest
        if now and now.to_come:
            return None
    elif not (latest.game.has_play or latest.game.summary["out"]):
        won = latest.for_title and latest.decided and player.id in latest.finishers
        if not won:
            return latest
    elif player_status.has_qualified(tx, player, latest):
        return None
    raise Conflict(f"{player.entrant_name} have no game left to play, so nobody can step in.")
