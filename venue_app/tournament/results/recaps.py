"""What a player's recap needs from the records of their games."""

from venue_app import subjects
from venue_app.games import record
from venue_app.rules.entries import Play, Score
from venue_app.rules.game import steps_of
from venue_app.rules.hand import points_for
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import GAMES_IN_PLAY
from venue_app.tournament import fixtures
from venue_app.tournament.fixtures import Fixture


def best_count(tx: Transaction, played: list[Fixture], player_id: str) -> Json | None:
    """The most that they scored with one tile. Games kept on paper don't tell."""
    counts = (_best_counts(tx, fixture.id).get(player_id) for fixture in played)
    return max(filter(None, counts), key=lambda count: count["points"], default=None)


@cached(subjects.game, most=GAMES_IN_PLAY)
def _best_counts(tx: Transaction, game_id: str) -> dict[str | None, Json]:
    game = fixtures.get(tx, game_id).game
    best: dict[str | None, Json] = {}
    for step in steps_of(record.replay(tx, game)):
        hand, halves = step.after.hand, None
        if isinstance(step.entry, Play) and hand:
            seat, points = hand.turns[-1][0], points_for(hand.counts[-1], game.settings)
            halves = [step.entry.tile.high, step.entry.tile.low]
        elif isinstance(step.entry, Score):
            seat, points = step.entry.seat, step.entry.count
        else:
            continue
        player = game.lineup[seat - 1]
        if points > best.get(player, {"points": 0})["points"]:
            best[player] = {"points": points, "tile": halves, "game": game_id}
    return best
