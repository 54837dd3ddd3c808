"""The knockout tree: its plan, the draw, who goes where, and the standings. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from venue_app.formats.knockout import plan, seeding, standings
from venue_app.formats.knockout.plan import SEATS, Drawn, PlannedGame
from venue_app.formats.knockout.seeding import Entrant


@dataclass(frozen=True)
class Knockout:
    size: int = SEATS  # Entrants to a table: four players, or two pairs. Half of them go on.

    fill = staticmethod(plan.fill)
    standings = staticmethod(standings.rank)

    def games(self, entrants: Sequence[Entrant], sends: int | None) -> list[PlannedGame]:
        """The whole tree at once."""
        if self.size == SEATS:
            rounds = plan.plan(len(entrants), spread_byes=any(one.rank for one in entrants))
        else:
            rounds = plan.head_to_head(len(entrants))
        if sends:
            rounds = _until(rounds, sends, self.size // 2)
        games = [
            replace(game, closing=round_ is rounds[-1]) for round_ in rounds for game in round_
        ]
        order = seeding.arrange(games, entrants)
        return [
            replace(
                game,
                seats=tuple(
                    Drawn(order[seat.position]) if isinstance(seat, Drawn) else seat
                    for seat in game.seats
                ),
            )
            for game in games
        ]


def _until(rounds: list[list[PlannedGame]], sends: int, half: int) -> list[list[PlannedGame]]:
    """The rounds that leave `sends` entrants, of a field at least twice that. None is a final."""
    kept = rounds[: len(rounds) - sends.bit_length() + half]
    return [
        [
            replace(game, stage="round", advance=half, places=(half,))
            if game.stage in plan.LATE_STAGES.values()
            else game
            for game in round_
        ]
        for round_ in kept
    ]
