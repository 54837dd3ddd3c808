"""How many tables each stage may hold, where an event's stages share a room."""

from collections import Counter
from functools import cached_property

from venue_app.store import Transaction
from venue_app.tournament import fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.stages import round_holds, stages

USABLE = "SELECT count(*) FROM tables WHERE in_use AND number BETWEEN ? AND ?"
IN_USE = """SELECT stage_id, count(*) FROM games INDEXED BY one_game_to_a_table
            CROSS JOIN fixtures USING (id) WHERE at_table AND event_id = ? GROUP BY stage_id"""
WIDEST_OPEN_ROUND = f"""
    SELECT count(*) AS games FROM fixtures CROSS JOIN games USING (id)
    WHERE stage_id = ? AND (at_table OR ended_at IS NULL AND NOT {round_holds.IS_HELD})
    GROUP BY stage_round ORDER BY games DESC LIMIT 1"""


class TableShares:
    """For one pass of table calls in one event."""

    def __init__(self, tx: Transaction, event: Event) -> None:
        self._tx, self._event = tx, event
        self._stages = stages.of_event(tx, event.id)
        self._most = {stage.id: stage.tables for stage in self._stages if stage.tables}
        self._second_chances = [s.id for s in self._stages if s.role == "second-chance"]
        shared = self._most or self._second_chances
        self.held = Counter[str](dict(map(tuple, tx.all(IN_USE, event.id))) if shared else {})

    def allows(self, stage_id: str) -> bool:
        """Whether one more of its games may be called."""
        if stage_id in self._most and self.held[stage_id] >= self._most[stage_id]:
            return False
        return stage_id not in self._second_chances or self._in_second_chances() < self._spare

    def yielding_to(self, stage_id: str) -> list[Fixture]:
        """The second-chance games that must give this stage their tables. Pop those that do."""
        first_call = stage_id not in self._second_chances
        return self._not_begun if first_call and self._in_second_chances() else []

    def _in_second_chances(self) -> int:
        return sum(self.held[stage_id] for stage_id in self._second_chances)

    @cached_property
    def _not_begun(self) -> list[Fixture]:
        seated = fixtures.at_tables(self._tx, self._event.id)
        return [f for f in seated if f.second_chance and not (f.game.begun or f.game.over)]

    @cached_property
    def _spare(self) -> int:
        """The tables beyond those that the other stages' widest open rounds will need."""
        numbers = self._event.table_numbers
        usable: int = self._tx.value(USABLE, numbers[0], numbers[-1])
        needs = Counter[str]()  # Flights are played side by side, and the finals after them.
        for stage in self._stages:
            if stage.role != "second-chance":
                widest = self._tx.value(WIDEST_OPEN_ROUND, stage.id) or 0
                needs[stage.role] += min(widest, stage.tables or usable)
        return usable - max(needs.values())
