"""Changing who is in a game: alternates, swaps, and trading the names on two seats."""

from collections.abc import Sequence
from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.games import record
from venue_app.games.stored import Seat
from venue_app.store import Transaction, cached
from venue_app.tournament import events, fixtures, players, rights, sides
from venue_app.tournament.conduct import incidents
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.results import advancement, changes, scoring
from venue_app.tournament.results.changes import Change
from venue_app.tournament.stages import rounds, stages
from venue_app.venue import log
from venue_app.venue.staff import Staff


def seat_of(fixture: Fixture, player: Player) -> Seat:
    return next(seat for seat in fixture.game.seats if seat.player_id == player.id)


def reseat(
    tx: Transaction, change: Change, fixture: Fixture, seats: Sequence[Seat], why: str
) -> Fixture:
    """Give an unplayed game these seats. The others keep their chairs, and the clock runs on.

    A walkover may begin or end here. One that an alternate could still prevent waits at its table.
    """
    if not rights.is_between_rounds(fixture):
        rights.require_for_game(tx, fixture)
    if fixture.game.has_play:
        raise Conflict(f"It is too late: game {fixture.number} has been played without them.")
    game = advancement.with_seats(tx, fixture, seats, why)
    tx.changed(*(subjects.player(seat.player_id) for seat in fixture.game.seats if seat.player_id))
    tx.changed(subjects.roster(fixture.event_id), batched=True)
    after = replace(fixture, game=game)
    waiting = [one for one in alternates(tx, fixture.event_id) if one.id not in game.lineup]
    waits = bool(game.over and waiting and open_to_alternates(after)) and not (
        fixture.decided or events.get(tx, fixture.event_id).on_screen
    )
    if waits:
        change.notes.append(
            f"Too few are left to play, and {waiting[0]} waits as an alternate. The table is kept "
            "until an official gives them a seat, or confirms the walkover."
        )
    if waits != fixture.unconfirmed:
        fixture = fixtures.mark(tx, fixture, unconfirmed=waits, reported_by=None)
    return changes.apply(tx, change, fixture, game)


def alternates(tx: Transaction, event_id: str) -> list[Player]:
    """Those who checked in after the draw, first come first. Nobody due in a later flight is."""
    if rounds.format_of(tx, event_id):
        return []  # They have a seat in the next round.
    flights = [stage for stage in stages.of_event(tx, event_id) if stage.role == "flight"]
    missed = {stage.flight for stage in flights if stage.drawn}
    unseated = players.by_id(tx, _not_in_the_draw(tx, event_id)).values()
    waiting = [player for player in unseated if player.checked_in and not player.departure]
    if len(missed) < len(flights):
        waiting = [player for player in waiting if player.flight in missed]
    return sorted(waiting, key=lambda player: (player.checked_in_at or 0, player.number))


def open_to_alternates(fixture: Fixture) -> list[Seat]:
    """Seats that a drawn player left before their first game."""
    if fixture.game.has_play or fixture.for_points:
        return []
    return [seat for seat in fixture.game.seats if seat.vacant and seat.source_game is None]


def seat_alternate(tx: Transaction, change: Change, alternate: Player, leaver: Player) -> None:
    if alternate not in alternates(tx, leaver.event_id):
        raise Conflict(f"{alternate} is not an alternate: that takes a check-in and no seat.")
    if bool(alternate.pair) != bool(leaver.pair) or leaver.replaced_by:
        raise Conflict(f"{leaver} has no seat in the draw to give to a pair.")
    if not all(one.here for one in alternate.partners):
        raise Conflict(f"{alternate.entrant_name} are not both here. Check the other in first.")
    path = fixtures.of_player(tx, leaver.id)
    if not path or seat_of(path[-1], leaver) not in open_to_alternates(path[-1]):
        raise Conflict("An alternate can take only a seat that was left before its first game.")
    fixture = path[-1]
    taken = [
        Seat(taker, stands_in_for=seat.stands_in_for or seat.player_id)
        for taker, seat in zip(alternate.side, sides.own(fixture.game, leaver.id), strict=True)
    ]
    seats = sides.with_side(fixture.game, leaver.id, taken)
    reseat(tx, change, fixture, seats, "An alternate took a seat")
    log.write(tx, "Gave the seat of %s to %s", leaver, alternate, **fixture.log_ids)


def unseat_alternate(tx: Transaction, change: Change, alternate: Player) -> None:
    path = fixtures.of_player(tx, alternate.id)
    if not path or not seat_of(path[0], alternate).stands_in_for:
        raise Conflict(f"{alternate} did not take anybody's seat.")
    fixture = path[0]
    if fixture.game.has_play:
        raise Conflict(f"It is too late: {alternate} has played in game {fixture.number}.")
    left = [Seat(seat.stands_in_for, vacant=True) for seat in sides.own(fixture.game, alternate.id)]
    seats = sides.with_side(fixture.game, alternate.id, left)
    reseat(tx, change, fixture, seats, "An alternate gave a seat back")
    log.write(tx, "Made %s an alternate again", alternate, **fixture.log_ids)


def swap(tx: Transaction, one: Player, other: Player) -> None:
    """Move two players, or their pairs, to each other's games. One of them may be sitting out.

    Swapping the same two again undoes it.
    """
    if one.event_id != other.event_id:
        raise Impossible("Those two are in different events.")
    now = rounds.progress(tx, one.event_id)
    for idle, seated in ((one, other), (other, one)):
        if noted_on := now and rounds.sits_out(tx, now, idle.entrant):
            _swap_in(tx, idle, seated, fixtures.get(tx, noted_on))
            return
    here, there = _unbegun_game(tx, one), _unbegun_game(tx, other)
    if here.id == there.id:
        raise Impossible("Those two are in the same game. Reorder its seats on the pad.")
    mine, theirs = sides.own(here.game, one.id), sides.own(there.game, other.id)
    # A seat takes its source along, so that a correction still finds the player whom it is about.
    has_played = mine[0].source_game or theirs[0].source_game or here.for_points or there.for_points
    if here.round != there.round and has_played:
        raise Conflict("Players in different rounds can swap only before either has played.")
    change, why = Change(), "Two players were swapped"
    for fixture, old, new in ((here, one, theirs), (there, other, mine)):
        rights.require_for_game(tx, fixture)
        seats = sides.with_side(fixture.game, old.id, [replace(s, seated_at=None) for s in new])
        changes.store(tx, change, fixture, advancement.with_seats(tx, fixture, seats, why))
    log.write(tx, "Swapped %s of %s with %s of %s", one, here, other, there, event_id=one.event_id)
    changes.follow_through(tx, change, fixtures.get(tx, here.id))


def trade(
    tx: Transaction, staff: Staff, change: Change, fixture: Fixture, one: Player, other: Player
) -> Fixture:
    """Trade the names of two who sat in each other's seats. Each seat keeps its plays and card."""
    game = fixture.game
    rights.require_for_game(tx, fixture)
    if game.dealt:
        raise Conflict("This game is played on screen, so nobody can be in the wrong seat.")
    if one.id == other.id or not {one.id, other.id} <= set(game.in_play):
        raise Impossible(f"Choose two players who are both still in game {fixture.number}.")
    traded = {one.id: seat_of(fixture, other), other.id: seat_of(fixture, one)}
    if one.pair != other.pair:  # Their partners sat opposite them.
        a, b = (next(s for s in sides.own(game, p.id) if s.player_id != p.id) for p in (one, other))
        traded |= {a.player_id or "": b, b.player_id or "": a}
    seats = [traded.get(seat.player_id or "", seat) for seat in game.seats]
    game = record.renamed(tx, game, seats, "Two players had each other's seats")
    log.write(tx, "Traded the seats of %s and %s in %s", one, other, fixture, **fixture.log_ids)
    if fixture.decided:
        fixture = scoring.reported(tx, fixture, game, [staff])
    fixture = changes.apply(tx, change, fixture, game)
    change.notes += incidents.follow_trade(tx, fixture)
    return fixture


@cached(subjects.setup, subjects.entrants)
def _not_in_the_draw(tx: Transaction, event_id: str) -> list[str]:
    """Nobody, until there is one."""
    sql = """SELECT player_id, stands_in_for FROM seats JOIN fixtures ON id = game_id
             WHERE event_id = ?"""
    drawn = {player_id for row in tx.all(sql, event_id) for player_id in row}
    sql = "SELECT id, coalesce(pair, id) FROM players WHERE event_id = ?"
    entrant_of = dict(map(tuple, tx.all(sql, event_id))) if drawn else {}
    seated = {entrant_of.get(player_id) for player_id in drawn}
    return [player_id for player_id, entrant in entrant_of.items() if entrant not in seated]


def _swap_in(tx: Transaction, idle: Player, seated: Player, noted_on: Fixture) -> None:
    """One who sits a round out takes the seat of another, who then sits out."""
    fixture = _unbegun_game(tx, seated)
    if noted_on.stage_round != fixture.stage_round or idle.entrant_departure:
        raise Conflict(f"{idle} has no place in the round that {seated} is to play.")
    rights.require_for_game(tx, fixture)
    seats = sides.with_side(fixture.game, seated.id, [Seat(one) for one in idle.side])
    game = advancement.with_seats(tx, fixture, seats, "Two players were swapped")
    tx.changed(*map(subjects.player, (*idle.side, *seated.side)))
    changes.apply(tx, Change(), fixture, game)
    fixtures.mark(tx, noted_on, sits_out=seated.entrant)
    log.write(
        tx, "Swapped %s, who sat out, with %s of %s", idle, seated, fixture, **fixture.log_ids
    )


def _unbegun_game(tx: Transaction, player: Player) -> Fixture:
    path = fixtures.of_player(tx, player.id)
    if not path or player.id not in path[-1].game.in_play or path[-1].game.over:
        raise Conflict(f"{player} has no game to play.")
    if path[-1].game.begun:
        raise Conflict(f"{player} can't be swapped: {path[-1]} has begun.")
    return path[-1]
