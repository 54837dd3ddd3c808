"""Events that play something other than DCS."""

import pytest

from tests.support.api import lineup

LOW_WINS = {"rules": "result", "wins": "low"}


def standing_order(director, event):
    return [row["player"] for row in director.standings(event)]


@pytest.mark.parametrize("rules", ["fives-up", "block"])
def test_a_friendly_game_gets_tables_of_three_and_settles_its_ties(director, rules):
    event = director.event(6, settings={"rules": rules}, format={"kind": "swiss", "rounds": 1})
    assert [len(list(filter(None, game["seats"]))) for game in director.games(event)] == [3, 3]
    [final] = director.games(director.event(4, settings={"rules": rules}))
    assert director.enter(final, "card 150 150 20 10")["state"] == "tied"


def test_where_low_wins_the_lower_of_two_losing_cards_is_placed_higher(director):
    event = director.event(8, settings=LOW_WINS)
    first, second = director.games(event, "ready")
    director.enter(first, "card -9 -8 40 50")
    director.enter(second, "card -9 -8 -3 70")
    thirds_then_fourths = [lineup(second)[2], lineup(first)[2], lineup(first)[3], lineup(second)[3]]
    assert standing_order(director, event)[4:] == thirds_then_fourths


def test_where_low_wins_the_lower_total_leads_on_equal_points_and_makes_the_cut(director):
    event = director.event(12, settings=LOW_WINS, format={"kind": "swiss", "rounds": 1, "cut": 4})
    games = director.games(event)
    for game, card in zip(games, ("5 30 90 99", "0 -4 90 99", "9 20 90 99"), strict=True):
        director.enter(game, f"card {card}")
    a, b, c = map(lineup, games)
    assert standing_order(director, event)[:6] == [b[1], a[0], c[0], b[0], c[1], a[1]]
    assert set(lineup(director.games(event)[-1])) == {b[1], a[0], c[0], b[0]}


def test_an_order_alone_comes_after_any_score(director):
    event = director.event(8, settings={"rules": "result"})
    first, second = director.games(event, "ready")
    director.enter(first, "order 1 2 3 4")
    director.enter(second, "card 9 8 -30 -40")
    assert standing_order(director, event)[4:6] == [lineup(second)[2], lineup(first)[2]]


@pytest.mark.parametrize(("rules", "status"), [("result", 200), ("fives-up", 422)])
def test_a_penalty_is_any_whole_number_where_scores_are(director, rules, status):
    event = director.event(4, settings={"rules": rules})
    [game] = director.games(event)
    director.enter(game, "card 150 40 20 10")
    offence = {"offence": "Talking", "step": "points", "points": 3}
    assert director.attempt(f"/events/{event}/schedule", offences=[offence]).status == status
    assert director.attempt(f"/players/{lineup(game)[1]}/incidents", **offence).status == status
    assert director.game(game)["cards"][1] == (37 if status == 200 else 40)


@pytest.mark.parametrize(("rules", "has_houses"), [("result", False), ("dcs", True)])
def test_the_export_of_games_has_houses_only_if_the_game_does(director, rules, has_houses):
    event = director.event(4, settings={"rules": rules})
    [row] = director.get(f"/events/{event}/export/games.json")["games"]
    assert ("seat1_house" in row) == has_houses


def test_where_low_wins_sitting_out_is_no_help_in_a_tie(director):
    event = director.event(5, settings=LOW_WINS, format={"kind": "rotation", "rounds": 2})
    for _ in range(2):
        director.enter(director.games(event)[-1], "card 10 10 10 10")
    rows = director.standings(event)
    assert sorted((row["place"], row["points"], row["cards"]) for row in rows) == [
        *[(1, 6, 10)] * 2,
        *[(1, 6, 20)] * 3,
    ]
    assert [row["place"] for row in director.get("/ladder")["standings"]] == [1] * 5


def test_where_low_wins_an_order_alone_comes_after_any_score_in_a_tie(director):
    event = director.event(8, settings=LOW_WINS, format={"kind": "swiss", "rounds": 1, "cut": 4})
    ordered, scored = director.games(event)
    director.enter(ordered, "order 1 2 3 4")
    director.enter(scored, "card 10 20 30 40")
    assert standing_order(director, event)[4:6] == [lineup(scored)[2], lineup(ordered)[2]]
