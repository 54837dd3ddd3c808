"""Everybody plays every round: rotation and Swiss, and the cut to a knockout. No I/O."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Literal

from venue_app.formats.knockout import Knockout, plan, seeding, standings
from venue_app.formats.knockout.plan import SEATS, Drawn, Finisher, PlannedGame
from venue_app.formats.knockout.seeding import Entrant
from venue_app.formats.rounds import seating
from venue_app.formats.rounds.seating import Round


@dataclass(frozen=True)
class Rounds:
    kind: Literal["rotation", "swiss"]
    rounds: int
    cut: int | None = None  # So many then play a knockout.
    hold: bool = False  # Each round after the first waits for the director.
    ladder: bool = True  # It counts on the club's ladder.
    size: int = SEATS  # Entrants to a table: four players, or two pairs.

    fill = staticmethod(plan.fill)
    standings = staticmethod(standings.rank)

    @property
    def seatings(self) -> int:
        """How often the room is seated. The cut's whole tree is made at once."""
        return self.rounds + bool(self.cut)

    def games(self, entrants: Sequence[Entrant], sends: int | None) -> list[PlannedGame]:
        """The first round, with groups apart and the ranked spread. Any left over sits out."""
        sizes = seating.table_sizes(len(entrants), self.size)
        order = seeding.arrange(games_at(sizes), entrants[: sum(sizes)])
        return games_at(sizes, order=order)

    def seat(
        self,
        entrants: Sequence[str],
        earlier: Sequence[Round],
        points: Mapping[str, float],
        seed: str,
    ) -> Round:
        """A round after the first."""
        if self.kind == "swiss":
            return seating.swiss(entrants, earlier, points, seed, self.size)
        return seating.rotation(entrants, earlier, self.rounds, seed, self.size)

    def knockout(self, players: int, made: int) -> list[PlannedGame]:
        """The cut's games, after the `made` ones. A `Drawn` seat is a place in the standings."""
        field = min(players, self.cut or 0)
        seeds = [Entrant(rank) for rank in range(1, max(field, self.size) + 1)]
        return [
            replace(
                game,
                number=game.number + made,
                round=game.round + self.rounds,
                seats=tuple(
                    Finisher(seat.game + made, seat.place) if isinstance(seat, Finisher) else seat
                    for seat in game.seats
                    if isinstance(seat, Finisher) or seat.position < field
                ),
            )
            for game in (Knockout(self.size).games(seeds, None) if field else [])
        ]

    def outline(self, players: int, seated: int, made: int) -> list[PlannedGame]:
        """The games that would follow so many `seated` rounds, if the room stayed as it is."""
        games: list[PlannedGame] = []
        for round_ in range(seated + 1, self.rounds + 1):
            games += games_at(seating.table_sizes(players, self.size), round_, made + len(games))
        return games + self.knockout(players, made + len(games)) if seated <= self.rounds else []


def games_at(
    sizes: Sequence[int], round_: int = 1, made: int = 0, order: Sequence[int] | None = None
) -> list[PlannedGame]:
    """A round's games, after the `made` ones. Nobody advances from them, so ties stand."""
    seats = map(Drawn, order or count())
    return [
        PlannedGame(number, round_, "round", tuple(islice(seats, size)), advance=0, places=())
        for number, size in enumerate(sizes, made + 1)
    ]
