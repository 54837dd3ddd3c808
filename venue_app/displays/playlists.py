"""Playlists: scenes and their lengths. The default one follows the event by itself."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from venue_app.displays import pictures
from venue_app.displays.scenes import live_games
from venue_app.displays.scenes.bracket_sections import ONE_SCREEN
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import standings

Scene = Literal[
    "welcome",
    "seats",
    "calls",
    "bracket",
    "tables",
    "featured",
    "finalists",
    "clock",
    "conduct",
    "champion",
    "picture",
    "standings",
    "ladder",
    "season",
    "jackpot",
]
SECONDS_A_PAGE = 10
PLAYERS_A_PAGE = 50
LONGEST_LEAD = 40
LONGEST_ROUND = 58  # So that a name on the seat list comes round within a minute.
LONGEST_LAP = 90  # Of the bracket.
CALLS_A_PAGE = 6


@dataclass(frozen=True)
class Step:
    scene: Scene
    seconds: int = SECONDS_A_PAGE
    letters: str | None = None  # For seats: a range such as A-F, or "shared" within a group.
    table: int | None = None  # For featured and clock.
    picture: str | None = None  # For picture. Without one, they take turns.


def default(tx: Transaction, event: Json) -> list[Step]:
    """The playlist for a public event. Each has the welcome, for its Wi-Fi and follow codes."""
    if event["phase"] == "champion" or event["closed_at"]:
        steps = [Step("champion", 60), Step("welcome")]
        if event["kind"] == "weekly" and event["closed_at"] and not event["practice"]:
            steps.append(Step("season", 30))
        if "rounds" in event["format"]:
            steps.insert(1, Step("standings", 30))
            if event["kind"] == "open" and event["format"].get("ladder", not event["practice"]):
                steps.append(Step("ladder", 30))
    elif event["phase"] == "check-in":
        steps = [Step("welcome", 40), Step("conduct", 20)]
    elif not event["bracket"]:
        steps = _for_points(tx, event)
    elif not (seated := live_games.at_tables(tx, event["id"])):
        steps = _on_a_break(tx, event)
    elif (final := fixtures.final(tx, event["id"])) and final.game.at_table:
        return _in_the_final(final)
    else:
        return _in_rounds(tx, event, seated)
    return [*steps, Step("picture")] if _has_sponsors(tx, event) else steps


def _for_points(tx: Transaction, event: Json) -> list[Step]:
    """Where everybody plays every round: seats while any are sought, and then the standings."""
    seated, lead = live_games.at_tables(tx, event["id"]), _lead(event["registered"])
    seats, points = Step("seats", max(lead, 20)), Step("standings", max(lead, 20))
    if not seated:
        return [points, Step("clock"), Step("welcome")]
    if any(game.is_call for game in seated):
        return [
            seats,
            Step("calls"),
            seats,
            Step("welcome") if event["phase"] == "seating" else points,
        ]
    return [points, Step("tables", 20), points, Step("clock"), Step("welcome")]


def _on_a_break(tx: Transaction, event: Json) -> list[Step]:
    """While nobody is at a table: when play goes on, and who plays then."""
    left = standings.players_left(tx, event["id"])
    final = fixtures.final(tx, event["id"])
    steps = [Step("clock", 20), Step("bracket", min(max(left // 2, 20), LONGEST_LAP))]
    if left > ONE_SCREEN:
        steps += [Step("clock"), Step("seats", _lead(event["registered"]))]
    elif final and not final.game.pending:
        steps.append(Step("finalists", 4 * SECONDS_A_PAGE))
    return [*steps, Step("welcome")]


def _in_the_final(final: Fixture) -> list[Step]:
    """The finalists are introduced while they take their seats."""
    rest = [Step("bracket"), Step("clock"), Step("welcome")]
    if final.game.state == "ready":
        return [Step("finalists", 4 * SECONDS_A_PAGE), Step("featured", 20), *rest]
    return [Step("featured", 90), *rest]


def _in_rounds(tx: Transaction, event: Json, seated: list[live_games.Seated]) -> list[Step]:
    """From the draw to the final: rounds of under a minute, each a lead and two more scenes.

    A scene with nothing to show gives its time to another, so the rest keep their places.
    """
    calls: Scene = "calls" if any(game.is_call for game in seated) else "tables"
    featured: Scene = "featured" if live_games.scored_by_tile(tx, event["id"]) else "tables"
    sponsor: Scene | None = "picture" if _has_sponsors(tx, event) else None
    lead = _lead(event["registered"])
    other = min((LONGEST_ROUND - lead) // 2, lead)
    usual = (lead, other, other)
    rounds: list[tuple[tuple[Scene, Scene, Scene], tuple[int, int, int]]]
    if event["phase"] == "seating":
        rounds = [
            (("seats", calls, "welcome"), usual),
            (("seats", calls, "bracket"), usual),
            (("seats", calls, sponsor or "welcome"), usual),
        ]
    elif _needs_seat_list(seated):
        rounds = [
            (("seats", "tables", "welcome"), usual),
            (("seats", featured, "bracket"), usual),
            (("seats", "clock", sponsor or calls), usual),
        ]
    elif standings.players_left(tx, event["id"]) <= ONE_SCREEN:
        # The bracket now has everyone's table, so the seat list is not needed.
        rounds = [
            ((calls, "bracket", "clock"), (10, 20, 10)),
            ((calls, "featured", "welcome"), (10, 30, 10)),
            ((calls, "bracket", sponsor or featured), (10, 20, 10)),
        ]
    else:
        # The bracket's two showings are close enough together to make one lap.
        rounds = [
            (("welcome", "bracket", calls), (other, lead, other)),
            (("bracket", "clock", calls), usual),
            ((featured, "welcome", calls), usual),
            (("seats", sponsor or "clock", calls), usual),
        ]
    return [Step(*step) for scenes, seconds in rounds for step in zip(scenes, seconds, strict=True)]


def _lead(players: int) -> int:
    """The seconds for a scene that lists everyone."""
    return min(ceil(players / PLAYERS_A_PAGE) * SECONDS_A_PAGE, LONGEST_LEAD)


def _needs_seat_list(seated: list[live_games.Seated]) -> bool:
    """Whether someone is looking for their first seat, or more are than Now seating can show."""
    awaiting = [game for game in seated if game.awaits_players]
    return len(awaiting) > CALLS_A_PAGE or any(game.awaits_newcomer for game in awaiting)


def _has_sponsors(tx: Transaction, event: Json) -> bool:
    return bool(pictures.of_event(tx, event["id"], "sponsor"))


def began_at(tx: Transaction, event: Json) -> float:
    """When the default playlist starts: so the draw brings up the seats, the last semi-final the
    finalists, the final's start its table, and the last tile the champion.
    """
    if event["phase"] in ("final", "champion"):
        latest = f"SELECT max(coalesce(ended_at, started_at)) {live_games.GAMES}"
        return float(tx.value(latest, event["id"]) or 0)
    if not event["bracket"] and event["rounds"] > 1:  # Each round opens on its seats.
        ended = f"SELECT max(ended_at) {live_games.GAMES} AND round < ?"
        return float(tx.value(ended, event["id"], event["rounds"]) or 0)
    return float(event["drawn_at"] or 0)
