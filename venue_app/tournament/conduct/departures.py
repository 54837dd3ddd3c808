"""Players who leave an event, and bringing them back to the same seat."""

from dataclasses import replace
from itertools import dropwhile

from venue_app.errors import Conflict
from venue_app.games import record
from venue_app.store import Transaction
from venue_app.tournament import fixtures, players, rights, sides
from venue_app.tournament.conduct import incidents
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Departure, Player
from venue_app.tournament.results import advancement, changes, scoring
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import lineups, table_calls
from venue_app.tournament.stages import rounds
from venue_app.venue.staff import Staff


def leave(
    tx: Transaction, staff: Staff, change: Change, player: Player, departure: Departure
) -> Player:
    """Mark a no-show or a withdrawal."""
    _refuse_ruled(tx, player)
    put_out(tx, staff, change, player, departure)
    return players.get(tx, player.id)


def reinstate(tx: Transaction, staff: Staff, change: Change, player: Player) -> Player:
    """Undo a no-show or a withdrawal."""
    rights.require_for_departure(tx, player, ruled=False)
    _refuse_ruled(tx, player)
    if why_not := too_late_to_return(tx, player):
        raise Conflict(f"It is too late. {why_not}", code="too-late")
    bring_back(tx, staff, change, player)
    return players.get(tx, player.id)


def put_out(
    tx: Transaction, staff: Staff, change: Change, player: Player, departure: Departure
) -> str | None:
    """Take a player out of their game, and return the entry that did it, if any.

    Before it is under way the seat is emptied. After that, they are `out`. A game kept on paper has
    only its clock to show for it, and clocks are started on no-shows too.
    """
    if player.departure == departure:
        return None
    rights.require_for_departure(tx, player, ruled=departure not in ("withdrawn", "no-show"))
    player = incidents.set_departure(tx, player, departure)
    entry = None
    for game_id in _current(tx, player):
        fixture = fixtures.get(tx, game_id)
        game = fixture.game
        if player.id not in game.in_play or not _loses_seat(fixture, departure):
            continue
        if game.has_play or (game.clock.started and departure != "no-show"):
            if game.summary["turn"]:
                change.notes.append("The hand that is in play is abandoned, with no award.")
            entry = f"out {game.seat_of(player.id)}"
            scoring.enter_ruling(tx, fixture, staff, change, entry)
        else:
            lineups.reseat(tx, change, fixture, game.seats, "A player left")
    table_calls.call_tables(tx)  # Their reservation lapses, and another event may want them.
    return entry


def put_out_no_shows(tx: Transaction, fixture: Fixture) -> None:
    """All who are missing on screen, at once, so that none of them wins a walkover in passing."""
    for player in players.by_id(tx, fixture.game.missing).values():
        incidents.set_departure(tx, player, "no-show")
    game = advancement.with_seats(tx, fixture, fixture.game.seats, "Players did not come")
    changes.apply(tx, Change(), fixture, game)


def bring_back(tx: Transaction, staff: Staff, change: Change, player: Player) -> None:
    player = incidents.set_departure(tx, player, None)
    fixture = _latest(tx, player)
    if fixture and not (fixture.for_points and _has_missed(tx, fixture, player)):
        game = fixture.game
        if lineups.seat_of(fixture, player).vacant:
            side = [replace(seat, vacant=False) for seat in sides.own(game, player.id)]
            seats = sides.with_side(game, player.id, side)
            lineups.reseat(tx, change, fixture, seats, "A player came back")
        elif game.is_out(player.id):
            scoring.strike_ruling(tx, fixture, staff, change, f"out {game.seat_of(player.id)}")
    table_calls.call_tables(tx)


def is_out(tx: Transaction, player: Player) -> bool:
    """Whether their latest game goes on, or went on, without them."""
    fixture = _latest(tx, player)
    return fixture is not None and player.id not in fixture.game.in_play


def too_late_to_return(tx: Transaction, player: Player) -> str | None:
    """Why they can't have their seat back, if they can't."""
    if stand_in := tx.value("SELECT player_id FROM seats WHERE stands_in_for = ?", player.id):
        return f"{players.get(tx, stand_in)} has their seat, unless you undo that first."
    fixture = _latest(tx, player)
    # Where everybody plays every round, they can always have a seat in the next.
    return _played_without(tx, fixture, player) if fixture and not fixture.for_points else None


def _has_missed(tx: Transaction, fixture: Fixture, player: Player) -> bool:
    """Whether a round's game stands without them. A walkover does once a later round is seated."""
    now = rounds.progress(tx, fixture.event_id)
    past = now is not None and now.seated > fixture.stage_round
    if fixture.game.over and (fixture.game.has_play or past):
        return True
    return _played_without(tx, fixture, player) is not None


def _played_without(tx: Transaction, fixture: Fixture, player: Player) -> str | None:
    game = fixture.game
    if player.id in game.in_play:
        return None
    if player.id in game.lineup:
        standing = record.replay(tx, game).standing
        outs = {f"out {game.seat_of(s.player_id or '')}" for s in sides.own(game, player.id)}
        since = dropwhile(lambda entry: entry not in outs, standing)
        if any(map(record.is_play, since)):
            return f"Game {fixture.number} was played on without them, unless you correct that."
    elif game.has_play:
        return f"Game {fixture.number} was played without them, unless the director voids it."
    return None


def _latest(tx: Transaction, player: Player) -> Fixture | None:
    """None for one who gave way to a substitute, since the pair's games are no longer theirs."""
    return None if player.replaced_by else next(reversed(fixtures.of_player(tx, player.id)), None)


def _current(tx: Transaction, player: Player) -> list[str]:
    """Their latest game, after any other round's that is open because it is played again."""
    if (latest := _latest(tx, player)) is None:
        return []
    earlier = fixtures.of_player(tx, player.id)[:-1]
    return [*(one.id for one in earlier if one.for_points and not one.game.over), latest.id]


def _loses_seat(fixture: Fixture, departure: Departure) -> bool:
    """A result stands, but nobody wins the event who is disqualified or never came."""
    game = fixture.game
    if not game.over:
        return True
    if game.walkover:
        return fixture.unconfirmed or departure != "withdrawn"
    return fixture.for_title and departure in ("disqualified", "no-show")


def _refuse_ruled(tx: Transaction, player: Player) -> None:
    if ruled := incidents.putting_out(tx, player):
        raise Conflict(
            f"{player} is out by a ruling. To lift it, undo it under Incidents.",
            code="ruled",
            incident=ruled[0]["id"],
        )
