"""What a rehearsal should find, what it found, and its verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field

from venue_app.rehearsal.api import Api, Json
from venue_app.rehearsal.crowd import Outage
from venue_app.rehearsal.tally import Spread, Tally
from venue_app.rules import Game

BUSY = 0.7  # Of a core. Above it, the rehearsal's own work shows in the times.


class Expected:
    """What the server should end up with, worked out from the draw and the tiles that were played.

    It is kept apart from the server's own bracket code on purpose, so that each checks the other.
    """

    def __init__(self, drawn: Sequence[Json]) -> None:
        self.games: dict[str, Game] = {}  # As they were played, by id.
        self._drawn = drawn

    def lineup(self, drawn: Json) -> list[str]:
        """Who should sit at a game, once the games that feed it are over."""
        return [
            self._finisher(source["game"], source["place"]) if source else seat["player"]
            for seat, source in zip(drawn["seats"], drawn["sources"], strict=True)
        ]

    def places(self) -> dict[str, int]:
        """By the round reached, the place at that table, then the card. Equals share a place."""
        merits = {}
        for drawn in sorted(self._drawn, key=lambda game: game["round"]):
            score = self.games[drawn["id"]].summary()
            for seat, player in enumerate(self.lineup(drawn)):
                card = score["cards"][seat] if score["houses"][seat] == "yellow" else -1
                merits[player] = (drawn["round"], -score["places"][seat], card)
        first_with: dict[tuple[int, int, int], int] = {}
        for place, merit in enumerate(sorted(merits.values(), reverse=True), 1):
            first_with.setdefault(merit, place)
        return {player: first_with[merit] for player, merit in merits.items()}

    def misplaced(self, standings: Sequence[Json]) -> int:
        """How many players the server's standings get wrong, leave out or add."""
        own, theirs = self.places(), {row["player"]: row["place"] for row in standings}
        return sum(own.get(player) != theirs.get(player) for player in own.keys() | theirs.keys())

    def _finisher(self, game_id: str, place: int) -> str:
        played = self.games[game_id]
        return str(played.header.players[played.summary()["ranking"][place - 1] - 1])


@dataclass(frozen=True)
class Plan:
    players: int
    phones: int
    kiosks: int
    rate: float
    hands: int
    slowest: float  # The most seconds that 99 entries in 100 may take to reach every watcher.
    keep: bool = False
    on_screen: bool = False
    restart: bool = False
    scoring: str = "officials"


@dataclass
class Losses:
    entries_lost: int = 0
    entries_doubled: int = 0
    updates_missed: int = 0
    connections_dropped: int = 0
    requests_resent: int = 0
    requests_throttled: int = 0


@dataclass
class Report:
    plan: Plan
    url: str
    event: str = ""
    kept: bool = True
    games: int = 0
    entries: int = 0
    seconds: float = 0
    own_load: float = 0
    restart_seconds: float | None = None  # From the kill until every device was live again.
    moves_by_dealer: int = 0
    latency_ms: dict[str, Spread] = field(default_factory=dict)
    losses: Losses = field(default_factory=Losses)
    standings_match: bool | None = None  # None if the event wasn't finished.
    failures: list[str] = field(default_factory=list)

    def as_json(self) -> Json:
        return {"verdict": "fail" if self.failures else "pass", **asdict(self)}

    def whereabouts(self) -> str:
        if self.kept:
            return f"The practice event is still there. Delete it at {self.url}/staff"
        return "The practice event was deleted." if self.event else ""

    def lines(self) -> Iterator[str]:
        plan = self.plan
        yield (
            f"Played {self.games:,} games and {self.entries:,} entries in {self.seconds:.0f} s, "
            f"with {plan.players:,} players, {plan.phones:,} phones and {plan.kiosks:,} kiosks."
        )
        yield f"\n{'Milliseconds':<28}{'median':>9}{'p99':>9}{'worst':>9}"
        for name, spread in self.latency_ms.items():
            times = "".join(f"{time:9.1f}" for time in (spread.median, spread.p99, spread.worst))
            yield f"  {name.replace('_', ' '):<26}{times}"
        yield "\nLosses"
        for name, count in asdict(self.losses).items():
            yield f"  {name.replace('_', ' '):<26}{count:9,}"
        yield ""
        if self.standings_match:
            yield "The standings match what was played."
        if self.own_load > BUSY:
            yield "This computer was too busy to time things well. The server may be quicker."
        if self.moves_by_dealer:
            yield f"The dealer made {self.moves_by_dealer:,} moves for players whose time ran out."
        if self.restart_seconds is not None:
            yield (
                "The server was killed once. Every device was live again in "
                f"{self.restart_seconds:g} s, which the times leave out."
            )
        elif self.losses.connections_dropped:
            yield "Connections dropped. Pages come back by themselves, but check the Wi-Fi."
        if self.kept:
            yield self.whereabouts()
        yield from (f"FAIL: {failure}" for failure in self.failures)
        if not self.failures:
            yield "PASS: this set-up held."


async def check(api: Api, expected: Expected, tally: Tally, report: Report, lost: int = 0) -> None:
    """`lost` is the moves on screen that were accepted, and are in no record."""
    losses, differing = report.losses, []
    for game_id, played in expected.games.items():
        stored = await api.get(f"/games/{game_id}")
        extra = len(stored["entries"]) - len(played.record)
        losses.entries_lost += max(-extra, 0)
        losses.entries_doubled += max(extra, 0)
        same_score = stored["cards"] == played.summary()["cards"]
        if tuple(stored["entries"]) != played.record or not same_score:
            differing.append(stored["number"])
    standings = (await api.get(f"/events/{report.event}/standings"))["standings"]
    misplaced = expected.misplaced(standings)
    report.standings_match = not misplaced
    losses.entries_lost += lost
    losses.updates_missed = tally.missing
    if misplaced:
        report.failures.append(f"The standings differ from the play for {misplaced} players.")
    if differing:
        numbers = ", ".join(map(str, sorted(differing)))
        report.failures.append(f"The record differs from what was sent in these games: {numbers}.")
    if lost:
        report.failures.append(f"{lost:,} moves were accepted, and are not in the records.")
    if losses.updates_missed:
        report.failures.append(f"{losses.updates_missed:,} updates never reached their devices.")


def sum_up(api: Api, tally: Tally, outage: Outage, report: Report) -> None:
    sent, losses = [each for each in tally.deliveries if not outage.spoils(each)], report.losses
    watched = Spread.of(delivery.to_last_watcher for delivery in sent)
    answered = Spread.of(delivery.to_answer for delivery in sent)
    report.entries = sum(each.answered_at is not None for each in tally.deliveries)
    report.restart_seconds = outage.seconds
    report.latency_ms = {
        "entry_to_answer": answered,
        "entry_to_last_watcher": watched,
        "result_to_last_watcher": Spread.of(d.to_last_watcher for d in sent if d.is_result),
    }
    losses.connections_dropped = tally.dropped
    losses.requests_resent, losses.requests_throttled = api.resent, api.throttled
    for topic, why in list(tally.refusals.items())[:1]:
        report.failures.append(f"The server would not let a device watch {topic}: {why}")
    if watched.p99 > report.plan.slowest * 1000:
        report.failures.append(
            f"One entry in 100 took {watched.p99 / 1000:.3g} s or more to reach every watcher, "
            f"and {report.plan.slowest:g} s is allowed. Plug the server into the router, or add "
            "an access point."
        )
