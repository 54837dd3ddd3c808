"""From entrants to seats and back. A side is the seats of one entrant: a player's, or a pair's two.

Formats know only entrants. A game always has four seats with a person in each, so a pair's place
in one game is two places by seat, and partners sit opposite.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from venue_app.formats.knockout.plan import fill
from venue_app.games.stored import Seat, StoredGame
from venue_app.store import Transaction
from venue_app.tournament import players

Side = Sequence[Seat]


def of(game: StoredGame, seats: Sequence[Seat] | None = None) -> list[Side]:
    """The game's seats, or these others for it, side by side."""
    return [(seats or game.seats)[first :: game.side_count] for first in range(game.side_count)]


def seated(sides: Iterable[Side]) -> tuple[Seat, ...]:
    """The sides' seats in order round the table."""
    return tuple(seat for row in zip(*sides, strict=True) for seat in row)


def with_side(game: StoredGame, player_id: str, side: Side) -> tuple[Seat, ...]:
    """The game's seats, with another side in place of this player's."""
    return seated(side if one == own(game, player_id) else one for one in of(game))


def own(game: StoredGame, player_id: str) -> Side:
    return next(side for side in of(game) if any(seat.player_id == player_id for seat in side))


def entrants(tx: Transaction, game: StoredGame) -> list[str | None]:
    """Whose each side is, even if they have left it."""
    holders = [side[0].player_id for side in of(game)]
    if not game.in_pairs:
        return holders
    known = players.by_id(tx, holders)
    return [holder and known[holder].entrant for holder in holders]


def as_now(tx: Transaction, game: StoredGame, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """These seats with any substitutes in them, less each entrant who has left the event."""
    known = players.by_id(tx, (seat.player_id for seat in seats))

    def side_now(side: Side) -> Side:
        if side[0].player_id is None:
            return side
        holder = known[side[0].player_id]
        vacant = any(seat.vacant for seat in side) or holder.entrant_departure is not None
        takers = fill([seat.player_id for seat in side], holder.side)
        return [
            replace(seat, vacant=vacant)
            if taker == seat.player_id
            else replace(seat, vacant=vacant, player_id=taker, seated_at=None)
            for seat, taker in zip(side, takers, strict=True)
        ]

    return seated(map(side_now, of(game, seats)))
