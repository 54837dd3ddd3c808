"""Who may vouch for a result that a table entered itself."""

from venue_app.store import Transaction
from venue_app.tournament import events, playing_staff
from venue_app.tournament.fixtures import Fixture
from venue_app.venue import staff


def of(tx: Transaction, fixture: Fixture) -> list[int]:
    """The seats whose agreement is wanted. None, if it takes an official or nothing waits.

    A result from the table's device, a scorer's slip or an official who plays is in no player's
    name, so any player first signs it as their own.
    """
    if fixture.disputed_at is not None or not is_from_the_table(tx, fixture):
        return []
    game = fixture.game
    others = [game.lineup.index(one) + 1 for one in game.in_play if one != fixture.reported_by]
    if fixture.reported_by not in game.lineup:
        return others
    if game.in_pairs:  # Whoever won, it takes the other side's word.
        return [seat for seat in others if (seat - game.lineup.index(fixture.reported_by)) % 2 == 0]
    return [seat for seat in others if seat not in winners(fixture)] or others


def winners(fixture: Fixture) -> list[int]:
    """The seats that gain by a result: those that go on or, where nobody does, that come first."""
    summary = fixture.game.summary
    firsts = [seat for seat, place in enumerate(summary["places"], 1) if place == 1]
    return summary["advancing"] or firsts


def is_from_the_table(tx: Transaction, fixture: Fixture) -> bool:
    """Whether a result waits that came from one of its players, or may have."""
    if not (fixture.unconfirmed and fixture.reported_by) or fixture.game.walkover:
        return False
    if events.get(tx, fixture.event_id).scoring != "players":
        return False
    return playing_staff.is_own(tx, staff.get(tx, fixture.reported_by), fixture)
