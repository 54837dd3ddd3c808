"""What each entrant has scored in the rounds of a rotation or a Swiss."""

from collections import defaultdict
from typing import NamedTuple

from venue_app import subjects
from venue_app.formats.knockout.plan import draw_order
from venue_app.formats.rounds import points
from venue_app.formats.rounds.points import SITTING_OUT, Score
from venue_app.store import Transaction, cached
from venue_app.tournament import events, fixtures, players, sides
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.stages import round_holds, stages


class Tally(NamedTuple):
    points: float
    cards: int
    by_cards: float
    scores: list[Score]  # Only of the games that have a result.
    last_game: str  # Their latest, or that of the round that they sit out.
    last_round: int


class _Table(NamedTuple):
    round: int
    scores: dict[str, Score | None]  # None without a result, and for a seat that was given up.


@cached(subjects.setup, subjects.games, subjects.entrants)
def of_event(tx: Transaction, event_id: str) -> dict[str, Tally]:
    """By entrant, best first. Equals are in an order that is drawn by lot, from the draw's seed."""
    scores: dict[str, list[Score]] = defaultdict(list)
    latest = {}
    for game_id, table in sorted(_tables(tx, event_id).items(), key=lambda game: game[1].round):
        for player, score in table.scores.items():
            scores[player] += [score] if score else []
            latest[player] = game_id, table.round
    known = players.everyone(tx, event_id)
    by_number = {str(known[player].number): player for player in scores}
    lots = draw_order(f"{stages.deciding(tx, event_id).seed} lots", by_number)
    sign, tallies = events.get(tx, event_id).settings.sign, {}
    for player in map(by_number.__getitem__, lots):
        own = scores[player]
        tallies[player] = Tally(
            *points.total(own), points.by_cards(own, sign), own, *latest[player]
        )
    return dict(sorted(tallies.items(), key=lambda one: (-one[1].points, -one[1].by_cards)))


def at_table(fixture: Fixture) -> list[float | None]:
    """Each seat's table points, once its game is over."""
    game = fixture.game
    places = game.side_places[: game.side_count] if game.over else []
    won = iter(points.table_points([place for place in places if place]))
    return [next(won) if place else None for place in places] * (2 if game.in_pairs else 1)


@fixtures.for_each_game()
def _tables(tx: Transaction, fixture: Fixture) -> _Table | None:
    if not fixture.for_points or round_holds.is_unreleased(tx, fixture):
        return None
    game, round_ = fixture.game, fixture.stage_round
    entrants = sides.entrants(tx, game)
    scores: dict[str, Score | None] = dict.fromkeys(filter(None, (fixture.sits_out, *entrants)))
    if fixture.decided:
        for seat, (entrant, won) in enumerate(zip(entrants, at_table(fixture), strict=False)):
            if entrant and won is not None:
                place, card = game.side_places[seat], game.summary["cards"][seat]
                has_card = game.settings.refereed or game.summary["houses"][seat] == "yellow"
                scores[entrant] = Score(round_, won, game.id, place, card, has_card)
        if fixture.sits_out:
            scores[fixture.sits_out] = Score(round_, SITTING_OUT)
    return _Table(round_, scores)
