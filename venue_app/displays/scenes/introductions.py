"""A table's players as the room meets them: their hometown, their road and their best game."""

from venue_app import subjects
from venue_app.store import Json, Transaction, cached
from venue_app.tournament import fixtures, players, public
from venue_app.tournament.fixtures import Fixture


def of_game(tx: Transaction, fixture: Fixture) -> list[Json | None]:
    """By seat. An empty seat has None."""
    return [_introduction(tx, one, fixture) if one else None for one in fixture.game.lineup]


@cached(subjects.setup, subjects.games, subjects.entrants)
def finalists(tx: Transaction, event_id: str) -> Json:
    """The final, and those who have reached it so far."""
    final = fixtures.final(tx, event_id)
    if final is None:
        return {"game": None, "players": []}
    return {"game": public.fixture_label(final), "players": list(filter(None, of_game(tx, final)))}


def _introduction(tx: Transaction, player_id: str, fixture: Fixture) -> Json:
    played = fixtures.of_player(tx, player_id)
    earlier = (one for one in played if one.number < fixture.number and one.decided)
    road = [_leg(one, player_id) for one in earlier if player_id in one.game.lineup]
    # Of a game that we don't referee, we can't say what makes a best one.
    scored = [leg for leg in road if leg["card"] is not None and fixture.game.settings.refereed]
    return {
        **public.player(players.get(tx, player_id)),
        "seat": fixture.game.seat_of(player_id),
        "road": road,
        "best": max(scored, key=lambda leg: (leg["card"], leg["lead"]), default=None),
    }


def _leg(fixture: Fixture, player_id: str) -> Json:
    """One game of a road. `lead` is over the best of the others, so only a winner's is above 0."""
    game, summary = fixture.game, fixture.game.summary
    seat = game.lineup.index(player_id)
    houses = zip(summary["cards"], summary["houses"], strict=True)
    cards = [card if house == "yellow" else 0 for card, house in houses]
    card, cards = cards[seat], [c for n, c in enumerate(cards) if (n - seat) % game.side_count]
    return {
        **public.fixture_label(fixture),
        "place": game.side_places[seat],
        "card": card or None,
        "lead": card - max(cards),
        "walkover": game.walkover,
    }
