"""Who may vouch for a result that a table entered itself."""

from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, playing_staff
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
    gaining = _gaining(tx, fixture)
    own_side = game.settings.side_of(game.lineup.index(fixture.reported_by) + 1)
    opponents = [seat for seat in others if seat not in own_side]
    return [seat for seat in others if seat not in gaining] or opponents


def _gaining(tx: Transaction, fixture: Fixture) -> list[int]:
    """The seats that go on, if only to a last-chance table. Where nobody does, the winners'."""
    summary = fixture.game.summary
    firsts = [seat for seat, place in enumerate(summary["places"], 1) if place == 1]
    sql = f"SELECT source_place FROM seats WHERE source_game = ? AND {fixtures.GOES_ON}"
    sent_on = [place for (place,) in tx.all(sql, fixture.id)]
    onward = [seat for place, seat in enumerate(summary["ranking"], 1) if place in sent_on]
    return [*summary["advancing"], *onward] or firsts


def is_from_the_table(tx: Transaction, fixture: Fixture) -> bool:
    """Whether a result waits that came from one of its players, or may have."""
    if not (fixture.unconfirmed and fixture.reported_by) or fixture.game.walkover:
        return False
    if events.get(tx, fixture.event_id).scoring != "players":
        return False
    return playing_staff.is_own(tx, staff.get(tx, fixture.reported_by), fixture)
