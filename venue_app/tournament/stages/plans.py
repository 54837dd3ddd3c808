"""The games that a draw would make, stage by stage. Nothing is stored."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256

from venue_app import formats
from venue_app.errors import Impossible
from venue_app.formats.knockout import seeding
from venue_app.formats.knockout.plan import SEATS, Drawn, Finisher, PlannedGame, Source, draw_order
from venue_app.formats.knockout.seeding import Entrant
from venue_app.names import fold
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.stages import stages
from venue_app.tournament.stages.stages import Stage

FLIGHTS_OF_THE_UNDRAWN = """
    SELECT max(flight) OVER (PARTITION BY coalesce(pair, id)) FROM players
    WHERE event_id = ? AND departure IS NULL
      AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = players.id) ORDER BY 1"""
# Games are numbered through the event, and a `Drawn` seat is a position in the field.
Plan = list[tuple[Stage, list[PlannedGame]]]


@dataclass(frozen=True)
class Entry:
    """An entrant, with all that a draw goes by."""

    id: str
    rank: int | None = None
    group: str | None = None  # A digest: a private draw is stored, and a family's name is erasable.
    flight: str | None = None

    @classmethod
    def of(cls, *side: Player) -> "Entry":
        """A pair has the better of its ranks, and the first group and flight that either gives."""
        rank = min((one.rank for one in side if one.rank), default=None)
        group = next((one.group for one in side if one.group), None)
        digest = group and sha256(fold(group).encode()).hexdigest()[:12]
        return cls(side[0].entrant, rank, digest, next((p.flight for p in side if p.flight), None))

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.rank, self.group)


def make(tx: Transaction, drawn: list[Stage], field: Sequence[Entry], seed: str) -> Plan:
    """Plan these stages, after any games that the event's other stages have."""
    replaced = {stage.id for stage in drawn}
    earlier = [f for f in fixtures.of_event(tx, drawn[0].event_id) if f.stage_id not in replaced]
    qualifiers = [
        Finisher(fixture.number, place)
        for fixture in earlier
        if fixture.decides == "flight"
        for place in range(1, fixture.game.sides_going_on + 1)
    ]
    size = events.get(tx, drawn[0].event_id).table_size
    return _plan(drawn, field, seed, qualifiers, earlier[-1].number if earlier else 0, size)


def outline(tx: Transaction, event: Event, players: int) -> Plan:
    """The stages that are still to be drawn, for so many players in all.

    Those who have been put in a flight stay in it. If that leaves a flight too small, its players
    have yet to enter, and the flights are taken to be of one size.
    """
    ranked = tx.value("SELECT 1 FROM players WHERE event_id = ? AND rank NOT NULL", event.id)

    def field(flights: list[str | None], count: int) -> list[Entry]:
        flights = flights + [None] * (count - len(flights))
        entrants = count * event.table_size // SEATS
        return [
            Entry(
                str(n), 1 if ranked and not n else None, None, flights[n * len(flights) // entrants]
            )
            for n in range(entrants)
        ]

    every = stages.of_event(tx, event.id)
    if any(stage.role == "flight" for stage in every):
        waiting = [flight for (flight,) in tx.all(FLIGHTS_OF_THE_UNDRAWN, event.id)]
        left = field(waiting, len(waiting) if event.drawn else players)
        with suppress(Impossible):
            return make(tx, [stage for stage in every if not stage.drawn], left, "")
    return _plan(every, field([], players), "", [], 0, event.table_size)


def _plan(
    drawn: list[Stage],
    field: Sequence[Entry],
    seed: str,
    qualifiers: list[Finisher],
    made: int,
    size: int,
) -> Plan:
    shares = _shares([stage for stage in drawn if stage.from_check_in], field, seed)
    plan: Plan = []
    entrants: dict[Source, Entrant]
    for stage in drawn:
        if stage.from_check_in:
            entrants = {Drawn(n): field[n].entrant for n in shares[stage.id]}
        elif stage.role == "finals":
            # Winners get any byes, and two from one table are parted.
            shuffled = draw_order(seed, map(str, range(len(qualifiers))))
            places = [qualifiers[int(n)] for n in shuffled]
            entrants = {one: Entrant(one.place, str(one.game)) for one in places}
        else:
            source = next(
                games for s, games in plan if s.from_check_in and s.flight == stage.flight
            )
            entrants = {one: Entrant(group=str(one.game)) for one in _first_losers(source)}
        games = _games(stage, entrants, made, size)
        made += len(games)
        if stage.role == "flight":
            qualifiers = [*qualifiers, *(one for g in games if g.closing for one in g.advancers)]
        plan.append((stage, games))
    return plan


def _shares(flights: list[Stage], field: Sequence[Entry], seed: str) -> dict[str, list[int]]:
    """Each stage's positions in the field, shuffled."""
    if not flights:
        return {}
    by_id = flights[0].format == formats.DEFAULT  # Rounds go by the order of the roster alone.
    positions = {entry.id if by_id else str(n): n for n, entry in enumerate(field)}
    order = [positions[player_id] for player_id in draw_order(seed, positions)]
    letters = {stage.flight: n for n, stage in enumerate(flights) if stage.flight}
    fixed = [letters.get(field[n].flight or "") for n in order]
    chosen = seeding.share([field[n].entrant for n in order], fixed, len(flights))
    return {
        stage.id: [n for n, flight in zip(order, chosen, strict=True) if flight == index]
        for index, stage in enumerate(flights)
    }


def _first_losers(games: list[PlannedGame]) -> list[Finisher]:
    """All who go out in a game that was somebody's first, short of the game for the title."""
    going_on = {seat for game in games for seat in game.seats}
    return [
        loser
        for game in games
        if game.stage != "final" and any(isinstance(seat, Drawn) for seat in game.seats)
        for place in range(game.advance + 1, len(game.seats) + 1)
        if (loser := Finisher(game.number, place)) not in going_on
    ]


def _games(
    stage: Stage, entrants: dict[Source, Entrant], made: int, size: int
) -> list[PlannedGame]:
    if stage.role == "second-chance" and len(entrants) < size:
        return []
    _require_enough(stage, len(entrants), size)
    sources = list(entrants)

    def source(seat: Source) -> Source:
        if isinstance(seat, Drawn):
            return sources[seat.position]
        return Finisher(seat.game + made, seat.place)

    games = [
        replace(game, number=game.number + made, seats=tuple(map(source, game.seats)))
        for game in formats.read(stage.format, size).games(list(entrants.values()), stage.sends)
    ]
    return list(map(_for_no_title, games)) if stage.role == "second-chance" else games


def _for_no_title(game: PlannedGame) -> PlannedGame:
    """Only the winner is placed, so no other tie is played off."""
    if game.closing:
        return replace(game, stage="second-chance-final", places=(1,))
    if game.stage in ("quarter-final", "semi-final"):
        return replace(game, stage="round", places=(game.advance,))
    return game


def _require_enough(stage: Stage, count: int, size: int) -> None:
    fewest = size if stage.format == formats.DEFAULT else max(size - 1, 2)
    needed, who = max(fewest, 2 * (stage.sends or 0)), "players" if size == SEATS else "pairs"
    if count >= needed:
        return
    if stage.role == "main":
        raise Impossible(f"A draw needs {needed} {who} checked in, and there are {count}.")
    if stage.role == "finals":
        raise Impossible(f"The finals need {size} {who}, and would get {count}. Add a flight.")
    raise Impossible(
        f"{stage} needs {needed} {who} checked in to send {stage.sends} on, and has {count}. "
        "Check more in, or change the flights under Timetable."
    )
