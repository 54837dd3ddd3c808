"""Holds on a stage's rounds, as they are stored. `breaks` sets and releases them."""

from dataclasses import dataclass

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.locale import for_players
from venue_app.store import Transaction, cached, from_row
from venue_app.store.caching import EVENTS_LISTED
from venue_app.tournament import fixtures
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.stages import stages

SELECT = "SELECT round_holds.*, event_id FROM round_holds JOIN stages ON stages.id = stage_id"
# For a query of `fixtures`: whether the game is held.
IS_HELD = """EXISTS (SELECT 1 FROM round_holds
    WHERE round_holds.stage_id = fixtures.stage_id AND round_holds.round <= stage_round)"""


@dataclass(frozen=True)
class Hold:
    """No game of this round is called, nor of a later one. A stage's start holds its first."""

    id: str
    event_id: str
    stage_id: str
    round: int  # Counted within the stage.
    until: float | None  # None if it is released by hand.
    roll_call: bool
    roll_call_open: bool

    def covers(self, fixture: Fixture) -> bool:
        return fixture.stage_id == self.stage_id and fixture.stage_round >= self.round


@cached(subjects.setup, most=EVENTS_LISTED)
def of_event(tx: Transaction, event_id: str) -> list[Hold]:
    rows = tx.all(f"{SELECT} WHERE event_id = ? ORDER BY position, round", event_id)
    return [from_row(Hold, row) for row in rows]


def of_fixture(tx: Transaction, fixture: Fixture) -> Hold | None:
    """The last to end of those that keep it from a table. A game that was called is past them."""
    if fixture.game.called_at is not None or fixture.game.over:
        return None
    holds = [hold for hold in of_event(tx, fixture.event_id) if hold.covers(fixture)]
    return max(holds, key=lambda hold: hold.until or float("inf"), default=None)


def is_unreleased(tx: Transaction, fixture: Fixture) -> bool:
    """Whether it is in a held round of a rotation or a Swiss, whose seats only officials see."""
    return fixture.for_points and fixture.stage_round > 1 and bool(of_fixture(tx, fixture))


def released(tx: Transaction, event_id: str) -> list[Fixture]:
    return [one for one in fixtures.of_event(tx, event_id) if not is_unreleased(tx, one)]


def require_released(tx: Transaction, fixture: Fixture) -> None:
    if is_unreleased(tx, fixture):
        raise NotFound(for_players("The seats of this round are not out yet. Look again later."))


def label(tx: Transaction, hold: Hold) -> str:
    """What it holds, as in “Flight B” or “Semi-final”."""
    stage = stages.get(tx, hold.event_id, hold.stage_id)
    if hold.round == 1 and stage.role != "main":
        return str(stage)
    sql = "SELECT stage FROM fixtures WHERE stage_id = ? AND stage_round = ? LIMIT 1"
    called = tx.value(sql, stage.id, hold.round) or "round"
    return stages.round_name(stage.role, stage.flight, called, hold.round)


def get(tx: Transaction, hold_id: str) -> Hold:
    if row := tx.one(f"{SELECT} WHERE round_holds.id = ?", hold_id):
        return from_row(Hold, row)
    raise NotFound("That round is no longer held.")
