"""How games follow from results. Pure: no clock and no database.

Each stage of an event has a format. A new one answers what `Format` asks, and is named in `read`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from venue_app.formats.knockout import Knockout
from venue_app.formats.knockout.plan import SEATS, PlannedGame
from venue_app.formats.knockout.seeding import Entrant
from venue_app.formats.knockout.standings import Run
from venue_app.formats.rounds import Rounds

DEFAULT = {"kind": "knockout"}


class Format(Protocol):
    def games(self, entrants: Sequence[Entrant], sends: int | None) -> list[PlannedGame]:
        """The games that can be made now, of which the `closing` ones finish the stage.

        The entrants come shuffled, and a `Drawn` seat is a position among them. A stage that
        `sends` some on to another stops when that many are left.
        """

    def fill(
        self, holders: Sequence[str | None], advancing: Sequence[str | None]
    ) -> list[str | None]:
        """Who goes where: the takers of the seats that one game feeds."""

    def standings(self, runs: Iterable[Run]) -> list[tuple[int, Run]]:
        """Each player's run with its place, best first."""


def read(options: Mapping[str, Any], size: int = SEATS) -> Format:
    """The format that is described as in `{"kind": "knockout"}`, for `size` entrants to a table."""
    return Knockout(size) if options["kind"] == "knockout" else Rounds(**options, size=size)
