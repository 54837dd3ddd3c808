"""Players agreeing to their table's result, or disputing its score."""

from venue_app.errors import Conflict, Forbidden
from venue_app.games import entry_checks
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, public, rights
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.results import changes, clocks, witnesses
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import official_calls
from venue_app.venue import log, staff

AGREED = "%s agreed to the result of %s"
LATEST_LINE = """SELECT kind FROM log WHERE game_id = ? AND at >= ?
                 AND (kind = ? OR kind LIKE 'Confirmed %' OR kind LIKE 'Corrected %')
                 ORDER BY id DESC LIMIT 1"""


def agree(tx: Transaction, fixture: Fixture, player: Player, version: int) -> Fixture:
    """Count the result at `version` on a witness's word, which lets its players advance."""
    game = fixture.game
    entry_checks.require_current(game, lambda: public.game(tx, fixture), version)
    if not game.over:
        raise Conflict("This game has no result to agree to yet.")
    if fixture.decided:
        return fixture
    _require_witness(tx, fixture, player)
    if fixture.reported_by not in game.lineup:
        staff.appoint_player(tx, player.id, player.number)
        log.write(tx, "%s signed the result of %s", player, fixture, **fixture.log_ids)
        return fixtures.mark(tx, fixture, reported_by=player.id)
    log.write(tx, AGREED, player, fixture, **fixture.log_ids)
    return changes.apply(tx, Change(), fixtures.mark(tx, fixture, unconfirmed=False), game)


def dispute(tx: Transaction, fixture: Fixture, objector: Player | str, version: int) -> Fixture:
    """Call an official and stop the clock. No witness can count this game until one has been."""
    game = fixture.game
    entry_checks.require_current(game, lambda: public.game(tx, fixture), version)
    if fixture.decided:
        raise Conflict("This result counts already. Go to the desk if it is wrong.")
    fixture = official_calls.summon(tx, fixture, objector)
    if fixture.disputed_at is not None:
        return fixture
    log.write(tx, "%s disputed the score of %s", objector, fixture, **fixture.log_ids)
    if game.clock.started and not game.over:
        fixture = clocks.operate(tx, fixture, "pause")
    return fixtures.mark(tx, fixture, disputed_at=tx.now)


def restore_dispute(tx: Transaction, fixture: Fixture, restored_at: float) -> Fixture:
    """One that a restore lost, and a phone has brought back.

    A witness may have agreed meanwhile. The result then waits for an official again, and those
    who went on keep their seats until it is corrected.
    """
    witnessed = tx.value(LATEST_LINE, fixture.id, restored_at, AGREED) == AGREED
    if fixture.disputed_at is not None or (fixture.decided and not witnessed):
        return fixture
    log.write(tx, "A phone brought back a dispute of %s", fixture, **fixture.log_ids)
    if events.get(tx, fixture.event_id).closed:
        return fixture
    return fixtures.mark(tx, fixture, disputed_at=tx.now, unconfirmed=fixture.game.over)


def settle(tx: Transaction, fixture: Fixture) -> Fixture:
    """An official lets a disputed game play on. A disputed result is confirmed or corrected."""
    if fixture.disputed_at is None:
        return fixture
    if fixture.game.over:
        raise Conflict("This game has a result. Confirm it, or correct it on its review page.")
    rights.require_for_game(tx, fixture)
    log.write(tx, "Settled the dispute in %s", fixture, **fixture.log_ids)
    if fixture.game.paused and fixture.game.at_table:
        fixture = clocks.operate(tx, fixture, "start")
    return fixtures.mark(tx, fixture, disputed_at=None, summoned_at=None)


def _require_witness(tx: Transaction, fixture: Fixture, player: Player) -> None:
    seats = witnesses.of(tx, fixture)
    if fixture.disputed_at is not None:
        raise Conflict(
            "This result is disputed, so only an official can make it count.", code="disputed"
        )
    if not seats:
        raise Forbidden("An official has to confirm this result. Call one.")
    if player.id == fixture.reported_by:
        raise Forbidden("You entered this result, so another player has to agree to it.")
    if fixture.game.seat_of(player.id) not in seats:
        raise Forbidden("A player who lost this game has to agree to its result.")
