"""Who gets which seat of a draw: byes for the best, the best meeting last, and groups apart."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from venue_app.formats.knockout.plan import Drawn, Finisher, PlannedGame


@dataclass(frozen=True)
class Entrant:
    rank: int | None = None  # 1 is best.
    group: str | None = None  # Those of one group are kept apart.


def arrange(games: Sequence[PlannedGame], entrants: Sequence[Entrant]) -> list[int]:
    """For each position in the draw, the index of its entrant.

    The entrants come shuffled, which settles equal ranks. With no ranks or groups nobody moves.
    """
    draw = _Draw(games, entrants)
    draw.seat_everyone()
    draw.part_groups()
    return [draw.holders[position] for position in range(len(entrants))]


def share(entrants: Sequence[Entrant], fixed: Sequence[int | None], flights: int) -> list[int]:
    """Each entrant's flight, unless it is `fixed`. Sizes, groups and strength are evened out."""
    chosen: dict[int, int] = {}
    sizes, weakness = [0] * flights, [0] * flights
    groups = Counter[tuple[int, str | None]]()
    largest = -(-len(entrants) // flights)
    for merit, index in sorted(enumerate(_best_first(entrants)), key=lambda m: fixed[m[1]] is None):
        group, flight = entrants[index].group, fixed[index]
        if flight is None:
            needs = [
                (sizes[n] >= largest, groups[n, group], sizes[n], -weakness[n])
                for n in range(flights)
            ]
            flight = needs.index(min(needs))
        chosen[index] = flight
        sizes[flight] += 1
        weakness[flight] += merit
        groups[flight, group] += group is not None
    return [chosen[index] for index in range(len(entrants))]


def is_bye(game: PlannedGame, first: PlannedGame) -> bool:
    """Whether a drawn seat in this game skips the play-in, of which a last chance is part."""
    return first.stage == "play-in" and game.stage not in ("play-in", "last-chance")


def _best_first(entrants: Sequence[Entrant]) -> list[int]:
    return sorted(range(len(entrants)), key=lambda index: entrants[index].rank or inf)


class _Tree:
    """The winners' ways through the games, and how many ranked players each game may see."""

    def __init__(self, games: Sequence[PlannedGame]) -> None:
        feeds = {
            seat.game: game.number
            for game in games
            for seat in game.seats
            if isinstance(seat, Finisher) and seat.place == 1
        }
        # A flight's last games lead nowhere, so they are joined in pairs as if it went on.
        tops = deque(game.number for game in games if game.number not in feeds)
        self._root = games[-1].number
        while len(tops) > 1:
            self._root += 1
            feeds[tops.popleft()] = feeds[tops.popleft()] = self._root
            tops.append(self._root)
        self._feeds = feeds
        self._fed_by = defaultdict(list)
        for game, later in feeds.items():
            self._fed_by[later].append(game)
        self._load = dict.fromkeys(range(1, self._root + 1), (0, 0))
        self._open: dict[int, list[int]] = {}
        self._easiest: dict[int, tuple[list[tuple[int, int]], int] | None] = {}

    def offer(self, positions: dict[int, list[int]]) -> None:
        """Open these positions, by game, in place of any others."""
        self._open = positions
        for game in self._load:
            self._choose(game)

    def take(self, merit: int) -> int | None:
        """The position that meets other ranked players latest, and then the weakest of them."""
        if (easiest := self._easiest[self._root]) is None:
            return None
        game: int | None = easiest[1]
        position = self._open[easiest[1]].pop(0)
        while game:
            count, strength = self._load[game]
            self._load[game] = count + 1, strength - merit
            self._choose(game)
            game = self._feeds.get(game)
        return position

    def _choose(self, game: int) -> None:
        ways = [way for earlier in self._fed_by[game] if (way := self._easiest[earlier])]
        if self._open.get(game):
            ways.append(([], game))
        best = min(ways, default=None)
        self._easiest[game] = best and ([*best[0], self._load[game]], best[1])


class _Draw:
    def __init__(self, games: Sequence[PlannedGame], entrants: Sequence[Entrant]) -> None:
        self._games = games
        self._groups = [entrant.group for entrant in entrants]
        self._order = _best_first(entrants)
        self._merit = {index: merit for merit, index in enumerate(self._order)}
        self._ranked = sum(entrant.rank is not None for entrant in entrants)
        self._positions = {
            game.number: drawn
            for game in games
            if (drawn := [seat.position for seat in game.seats if isinstance(seat, Drawn)])
        }
        self._game_at = {at: game for game, drawn in self._positions.items() for at in drawn}
        self._byes = {game.number for game in games if is_bye(game, games[0])}
        self._counts: dict[str | None, Counter[int]] = defaultdict(Counter)
        self.holders: dict[int, int] = {}

    def seat_everyone(self) -> None:
        tree, waiting = _Tree(self._games), deque(self._order)
        for byes in (True, False):
            games = [game for game in self._positions if (game in self._byes) == byes]
            tree.offer({game: list(self._positions[game]) for game in games})
            while (merit := len(self.holders)) < self._ranked:
                if (position := tree.take(merit)) is None:
                    break
                self._seat(waiting.popleft(), position)
        for position in sorted(self._game_at.keys() - self.holders.keys()):
            self._seat(waiting.popleft(), position)

    def part_groups(self) -> None:
        """Even each group out over the games. Ranked players move last, the best last of all."""
        for halvings in range(self._ranked.bit_length() + 1):
            while sum(self._part(seat, self._ranked >> halvings) for seat in self._crowded()):
                pass

    def _crowded(self) -> Iterator[int]:
        """The positions whose holders' group has at least two fewer in some other game.

        The weakest come first, so that it is they who move.
        """
        fewest: dict[str, int] = {}
        for position in sorted(self.holders, key=lambda at: -self._merit[self.holders[at]]):
            group = self._groups[self.holders[position]]
            if group and (together := self._counts[group][self._game_at[position]]) > 1:
                if group not in fewest:
                    fewest[group] = min(self._counts[group][game] for game in self._positions)
                if together > fewest[group] + 1:
                    yield position

    def _part(self, start: int, spared: int) -> bool:
        """Move this seat's holder to a game with fewer of their group, by the shortest chain of
        moves that is worse for nobody and leaves the best `spared` players where they are.
        """
        home = self._game_at[start]
        if self._merit[self.holders[start]] < spared:
            return False
        unvisited = [game for game in self._positions if game != home]
        chains = deque([[start]])
        while chains:
            chain = chains.popleft()
            here = chain[-1]
            if here != start and self._may_move(here, home, 1):
                self._rotate(chain)
                return True
            reached = {g for g in unvisited if self._may_move(here, g, 2 if here == start else 1)}
            unvisited = [game for game in unvisited if game not in reached]
            merit = self._merit[self.holders[here]]
            distances = (
                (abs(other - merit), position)
                for game in reached
                for position in self._positions[game]
                if (other := self._merit[self.holders[position]]) >= spared
            )
            chains.extend([*chain, position] for _, position in sorted(distances))
        return False

    def _may_move(self, position: int, game: int, fewer: int) -> bool:
        """Whether its holder keeps any bye they are due, and finds `fewer` of their group there."""
        holder, home = self.holders[position], self._game_at[position]
        if self._merit[holder] < self._ranked and (home in self._byes) != (game in self._byes):
            return False
        group = self._groups[holder]
        return group is None or self._counts[group][game] <= self._counts[group][home] - fewer

    def _rotate(self, chain: list[int]) -> None:
        movers = [self.holders[position] for position in chain]
        for mover, position in zip(movers, chain, strict=True):
            self._counts[self._groups[mover]][self._game_at[position]] -= 1
        for mover, position in zip(movers, [*chain[1:], chain[0]], strict=True):
            self._seat(mover, position)

    def _seat(self, entrant: int, position: int) -> None:
        self.holders[position] = entrant
        self._counts[self._groups[entrant]][self._game_at[position]] += 1
