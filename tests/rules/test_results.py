"""A game that is kept by its result alone."""

import pytest

from tests.rules.tables import THREE, TWO, play, refusal, summary
from venue_app.rules import read_dcs, write_dcs

RESULT = {"rules": "result", "advance": 2}


@pytest.mark.parametrize(("wins", "ranking"), [("high", [4, 1, 3, 2]), ("low", [2, 3, 1, 4])])
def test_any_whole_numbers(wins, ranking):
    game = play("card 7 −12 0 1250000", **RESULT, wins=wins)
    assert game.summary()["cards"] == [7, -12, 0, 1_250_000]
    assert (game.summary()["ranking"], list(game.advancing)) == (ranking, ranking[:2])
    assert read_dcs(write_dcs(game)) == game


def test_the_order_alone_gives_places_and_no_scores():
    scored = summary("card 1 2 - 3 / order 2 4 1", THREE, **RESULT)
    assert (scored["places"], scored["advancing"]) == ([3, 1, None, 2], [2, 4])
    assert (scored["cards"], set(scored["houses"])) == ([0] * 4, {"grey"})
    assert summary("order 2 1", TWO, rules="result")["advancing"] == [2]
    assert summary("order 4 1", **RESULT, sides="pairs")["advancing"] == [2, 4]


def test_a_tie_that_matters_waits_for_its_order():
    assert summary("card 5 5 0 0", **RESULT)["state"] == "over"
    assert summary("card 9 5 5 0", **RESULT)["tied"] == [[2, 3]]
    assert summary("card 9 5 5 0 / tiebreak 3 2", **RESULT)["advancing"] == [1, 3]


@pytest.mark.parametrize(("wins", "card"), [("high", -2), ("low", 4)])
def test_a_penalty_makes_a_score_worse(wins, card):
    assert summary("card 1 2 3 9 / penalty 1 3", **RESULT, wins=wins)["cards"][0] == card


def test_the_horn_waits_for_the_result():
    assert summary("horn", **RESULT)["state"] == "playing"


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("hand 1", "Only the result"),
        ("card 1 2 - 4", "Seat 3 has no score"),
        ("order 1 2 3", "Name everybody"),
        ("order 1 2 3 4 4", "Name everybody"),
        ("penalty 1 5", "Enter the scores first"),
    ],
)
def test_what_is_refused(entry, reason):
    assert reason in refusal(entry, **RESULT)


def test_a_refereed_game_takes_neither():
    assert "Enter the card" in refusal("order 1 2 3 4")
    assert "can't reach -5" in refusal("card 150 -5 20 30")
