"""How long this venue's games take, from the call to the result."""

from collections.abc import Sequence
from math import inf
from statistics import median
from typing import NamedTuple

from venue_app.formats import forecast
from venue_app.games.stored import StoredGame, read_settings
from venue_app.rules import Settings
from venue_app.store import Transaction
from venue_app.tournament.events import Event

MOST_GAMES = 200
EARLIER_EVENTS = 10
SHORTEST_EARLIER = 5 * 60  # Anything quicker was somebody trying out the pad.
LONGEST = 3 * 60 * 60  # Anything slower was left overnight.
PLAYED = f"""
    SELECT games.settings, ended_at - called_at AS length,
           CASE WHEN started_at < ended_at THEN started_at - called_at END AS sitting_down
    FROM fixtures CROSS JOIN games USING (id)
    WHERE event_id = ? AND has_play AND length > ? AND length < {LONGEST}
    ORDER BY number DESC LIMIT {MOST_GAMES}"""
EARLIER = f"""SELECT id FROM events WHERE id != ? AND on_screen = ? AND drawn_at AND NOT practice
              ORDER BY rowid DESC LIMIT {EARLIER_EVENTS}"""


class Pace(NamedTuple):
    lengths: list[float]  # In order.
    sitting_down: float  # From the call until the clock starts.
    to_target: float  # By the scores of running games. Infinite until they say enough.
    learnt_from: int  # How many real games. With none, it goes by the clock and the scores.


def pace(tx: Transaction, event: Event, rules: Settings, running: Sequence[StoredGame]) -> Pace:
    """Of games by these rules: the event's own, or until it has a few, earlier events' too."""
    own = _played(tx, event.id, rules, 0)
    earlier: list[tuple[float, float | None]] = []
    for (event_id,) in tx.all(EARLIER, event.id, event.on_screen):
        if len(earlier) < MOST_GAMES:
            earlier += _played(tx, event_id, rules, SHORTEST_EARLIER)
    if len(earlier) < forecast.GAMES_TO_LEARN_FROM:
        earlier = []
    known = own if len(own) >= forecast.GAMES_TO_LEARN_FROM else earlier
    waits = [wait for _, wait in known if wait is not None and wait >= 0]
    sitting_down = median(waits or [forecast.TO_SIT_DOWN])
    running = running[:MOST_GAMES]
    to_target = forecast.time_to_target(_progress(g, tx.now) for g in running if g.summary["hands"])
    lengths = forecast.likely_lengths(
        [length for length, _ in own],
        [running_for(game, sitting_down, tx.now) for game in running],
        sorted(length for length, _ in earlier)
        or forecast.guessed_lengths(rules.round_minutes, to_target),
    )
    return Pace(lengths, sitting_down, to_target, len(known))


def of_game(game: StoredGame, pace: Pace, now: float) -> list[float]:
    """What it may take in all: by its own score once a hand is over, and else as others do."""
    if game.over:
        return [forecast.TO_AGREE]
    if pace.to_target == inf or not any(hand["end"] for hand in game.summary["hands"]):
        return pace.lengths
    so_far = running_for(game, pace.sitting_down, now)
    lefts = forecast.times_left(*_progress(game, now), pace.to_target, game.settings.round_minutes)
    return [so_far + left for left in lefts]


def running_for(game: StoredGame, sitting_down: float, now: float) -> float:
    """How far on it is. Its clock knows best, since that allows for a late start or a pause."""
    clock, minutes = game.clock, game.settings.round_minutes
    if clock.started_at is None:  # It may be on paper, with nobody working the clock.
        return max(0, now - game.called_at) if game.at_table and game.called_at else 0
    if not minutes:
        return sitting_down + now - clock.started_at
    left = clock.left(now) if clock.deadline is None else clock.deadline - now
    return sitting_down + max(0, minutes * 60 - left)


def _progress(game: StoredGame, now: float) -> tuple[float, float]:
    """Its seconds of play, and its leader's share of the target."""
    return running_for(game, 0, now), max(game.summary["cards"]) / game.settings.target


def _played(
    tx: Transaction, event_id: str, rules: Settings, shortest: float
) -> list[tuple[float, float | None]]:
    rows = tx.all(PLAYED, event_id, shortest)
    return [(length, wait) for text, length, wait in rows if read_settings(text) == rules]
