"""The tree for a field of any size: four to a table of whom two advance, or two and one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count, islice
from math import ceil
from typing import Literal

SEATS = 4
Stage = Literal[
    "play-in", "last-chance", "round", "quarter-final", "semi-final", "final", "second-chance-final"
]
LATE_STAGES: dict[int, Stage] = {4: "quarter-final", 2: "semi-final", 1: "final"}


@dataclass(frozen=True)
class Drawn:
    """The player at this position in the draw, counted from 0."""

    position: int


@dataclass(frozen=True)
class Finisher:
    """Whoever takes this place in an earlier game."""

    game: int
    place: int


Source = Drawn | Finisher


@dataclass(frozen=True)
class PlannedGame:
    number: int
    round: int
    stage: Stage
    seats: tuple[Source, ...]
    advance: int
    places: tuple[int, ...]  # Those that may not be tied with the next one.
    closing: bool = False  # Its stage is finished once every such game has a result.

    @property
    def advancers(self) -> list[Finisher]:
        return [Finisher(self.number, place) for place in range(1, self.advance + 1)]


def plan(field: int, spread_byes: bool = False) -> list[list[PlannedGame]]:
    """Every round's games, for `field` players. Games are numbered from 1.

    Those with a bye fill tables of their own, which can start at once, unless they are spread.
    """
    if field < SEATS:
        raise ValueError(f"A bracket needs at least {SEATS} players, not {field}.")
    tree = _Tree(field)
    size = 1 << (field.bit_length() - 1)
    parties = tree.play_in(size)
    while size >= SEATS:
        tables = size // SEATS
        seating = (spread if spread_byes else part)(parties, tables)
        spread_byes = False
        games = tree.add_round(LATE_STAGES.get(tables, "round"), seating, semi_final=tables == 2)
        parties = [game.advancers for game in games]
        size //= 2
    return tree.rounds


def head_to_head(field: int) -> list[list[PlannedGame]]:
    """Every round's games for two entrants to a table. The byes are spread over the bracket."""
    if field < 2:
        raise ValueError(f"A bracket needs at least 2 entrants, not {field}.")
    rounds: list[list[PlannedGame]] = []
    drawn, numbers = map(Drawn, count()), count(1)

    def add_round(stage: Stage, sources: list[Source]) -> list[Source]:
        tables = zip(sources[::2], sources[1::2], strict=True)
        games = [PlannedGame(next(numbers), len(rounds) + 1, stage, t, 1, (1,)) for t in tables]
        rounds.append(games)
        return [Finisher(game.number, 1) for game in games]

    size = 1 << (field.bit_length() - 1)
    extra = field - size
    winners = iter(add_round("play-in", list(islice(drawn, 2 * extra))) if extra else [])
    # In the order of their bits reversed, the seats go round the halves, then the quarters.
    fed = set(sorted(range(size), key=lambda seat: f"{seat:0{size.bit_length()}b}"[::-1])[:extra])
    sources: list[Source] = [next(winners if seat in fed else drawn) for seat in range(size)]
    while len(sources) > 1:
        sources = add_round(LATE_STAGES.get(len(sources) // 2, "round"), sources)
    return rounds


class _Tree:
    def __init__(self, field: int) -> None:
        self.field = field
        self.rounds: list[list[PlannedGame]] = []
        self._drawn: Iterator[Source] = map(Drawn, range(field))
        self._numbers = count(1)

    def play_in(self, size: int) -> list[list[Finisher]]:
        """Bring the field down to `size`, and return those who advance, table by table."""
        tables = ceil((self.field - size) / 2)
        if not tables:
            return []
        feeds_final = size == SEATS
        if self.field < 2 * size - 1:
            # The odd table comes last, so that the others keep the pattern of later rounds.
            games = self.add_round("play-in", [[]] * tables, feeds_final, odd=self.field % 2 == 1)
            return [game.advancers for game in games]
        games = self.add_round("play-in", [[]] * (tables - 1), third_goes_on=True)
        third = Finisher(games[-1].number, 3)
        games = games + self.add_round("last-chance", [[third]], feeds_final)
        return [game.advancers for game in games]

    def add_round(
        self,
        stage: Stage,
        seating: Sequence[Sequence[Source]],
        semi_final: bool = False,
        odd: bool = False,
        third_goes_on: bool = False,
    ) -> list[PlannedGame]:
        """Add a round, filling its open seats from the draw."""
        games = []
        for index, sources in enumerate(seating, 1):
            last = index == len(seating)
            places: tuple[int, ...]
            if stage == "final":
                advance, places = 1, (1, 2, 3)
            elif last and odd:
                advance, places = 3, (3,)
            elif semi_final or (last and third_goes_on):
                advance, places = 2, (2, 3)
            else:
                advance, places = 2, (2,)
            seats = (*sources, *islice(self._drawn, SEATS - len(sources)))
            number, round_ = next(self._numbers), len(self.rounds) + 1
            games.append(PlannedGame(number, round_, stage, seats, advance, places))
        self.rounds.append(games)
        return games


def part(parties: Sequence[Sequence[Finisher]], tables: int) -> list[list[Finisher]]:
    """Seat those who advance at as few of the `tables` as keeps each party apart."""
    left = list(parties)
    used = min(tables, _tables_needed(left))
    seating: list[list[Finisher]] = []
    while _can_cross(left, used - len(seating)):
        (a1, a2), (b1, b2), (c1, c2), (d1, d2) = left[:4]
        seating += [[a1, b1, c2, d2], [c1, d1, a2, b2]]
        del left[:4]
    # The rest are dealt round the tables like cards, which parts neighbours.
    rest = [finisher for party in left for finisher in party]
    spare = used - len(seating)
    seating += [sorted(rest[index::spare], key=lambda f: f.place) for index in range(spare)]
    return seating + [[] for _ in range(tables - used)]


def spread(parties: Sequence[Sequence[Finisher]], tables: int) -> list[list[Finisher]]:
    """Seat those who advance evenly over all the `tables`, so that the byes are spread too."""
    finishers = [finisher for party in parties for finisher in party]
    if len(finishers) in (0, tables * SEATS):
        return part(parties, tables)
    shares = [
        len(finishers) * (n + 1) // tables - len(finishers) * n // tables for n in range(tables)
    ]
    # Dealt round four neighbouring tables at a time, which parts a party and keeps it nearby.
    turns = sorted(
        (table // 4, turn, -share, table)
        for table, share in enumerate(shares)
        for turn in range(share)
    )
    seating: list[list[Finisher]] = [[] for _ in range(tables)]
    favourites = [SEATS - share for share in shares]  # Those with a bye, and those who won.
    dealt = (table for *_, table in turns)
    for party in parties:
        weakest_first = sorted(islice(dealt, len(party)), key=favourites.__getitem__)
        favourites[weakest_first[0]] += 1
        for finisher, table in zip(party, weakest_first, strict=True):
            seating[table].append(finisher)
    return seating


def _tables_needed(parties: Sequence[Sequence[Finisher]]) -> int:
    sizes = [len(party) for party in parties]
    return max([ceil(sum(sizes) / SEATS), *sizes])


def _can_cross(parties: Sequence[Sequence[Finisher]], tables: int) -> bool:
    """Whether the first four parties can take two tables and leave enough for the others."""
    if len(parties) < 4 or any(len(party) != 2 for party in parties[:4]):
        return False
    return len(parties) >= 12 or _tables_needed(parties[4:]) <= tables - 2


def draw_order(seed: str, player_ids: Iterable[str]) -> list[str]:
    return sorted(player_ids, key=lambda player: sha256(f"{seed}:{player}".encode()).digest())


def fill(holders: Sequence[str | None], advancing: Sequence[str | None]) -> list[str | None]:
    """Give the seats out by place, except that whoever holds one and still advances keeps it.

    So a correction moves only the players whom it is about.
    """
    newcomers = (player for player in advancing if player and player not in holders)
    return [held if held and held in advancing else next(newcomers, None) for held in holders]
