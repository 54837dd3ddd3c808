"""Two sides to a table."""

import pytest

from tests.rules.tables import LOCKED, play, refusal, runaway, summary
from venue_app.rules import Refused, read_dcs, write_dcs

PARTNERS = {"rules": "partners"}


@pytest.mark.parametrize(
    ("entries", "settings", "award"),
    [
        ("hand 1 / domino 3 27", {}, {"seat": 3, "points": 27}),
        ("hand 1 / lock 20 9 1 13", {}, {"seat": 1, "points": 43}),
        ("hand 1 / lock 20 9 1 13", {"award": "opponents"}, {"seat": 1, "points": 22}),
        ("hand 1 / lock 1 11 21 9", {}, {"seat": 2, "points": 42}),
        ("hand 1 / lock 1 11 19 9", {}, None),
        (runaway(), {}, {"seat": 1, "points": 131}),
        (f"{runaway()} / domino 1 88", {"award": "opponents"}, {"seat": 1, "points": 88}),
    ],
)
def test_a_hand_is_won_by_a_side(entries, settings, award):
    scored = summary(entries, **PARTNERS, **settings)
    assert scored["hands"][0]["award"] == award
    won = [award["points"] if award and award["seat"] % 2 == odd else 0 for odd in (1, 0)]
    assert scored["cards"] == won * 2


def test_the_other_sides_pips_must_fit_its_tiles():
    said = refusal(f"{runaway()} / domino 1 131", **PARTNERS, award="opponents")
    assert "the other side's hands must come to between" in said


@pytest.mark.parametrize("advance", [{}, {"advance": 1, "places": "1 2 3"}, {"advance": 2}])
def test_both_winners_advance(advance):
    scored = summary("hand 1 / domino 4 101", **PARTNERS, target=101, **advance)
    assert (scored["advancing"], scored["ranking"]) == ([2, 4], [2, 4, 1, 3])
    assert scored["places"] == [3, 1, 3, 1]


def test_fives_up_in_pairs_shares_counts_and_rounds_awards():
    entries = f"{LOCKED} / lock 20 30 18 22 / hand 2 / score 4 15 / domino 1 12"
    assert summary(entries, rules="fives-up", sides="pairs")["cards"] == [100, 15, 100, 15]


def test_double_nine_deals_ten_and_leaves_the_rest_out():
    assert play(**PARTNERS, set=9).header.settings.tiles == 10
    assert "nothing to draw" in refusal("hand 1 / 9-9 / D", **PARTNERS, set=9)


def test_a_tie_is_between_sides():
    assert summary("card 90 90", **PARTNERS)["tied"] == [[1, 3, 2, 4]]
    for settled in ("tiebreak 4 1", "tiebreak 2 4 1 3", "hand 1 / domino 2 3"):
        assert summary(f"card 90 90 / {settled}", **PARTNERS)["advancing"] == [2, 4]
    assert "Name each" in refusal("card 90 90 / tiebreak 1 3", **PARTNERS)
    assert summary("card 90 90", **PARTNERS, advance=0)["places"] == [1, 1, 1, 1]


def test_partners_share_cards_penalties_and_leaving():
    assert summary("card 203 91 203 91 / penalty 4 7", **PARTNERS)["cards"] == [203, 84, 203, 84]
    assert "share one total" in refusal("card 203 91 200 91", **PARTNERS)
    left = summary("hand 1 / domino 1 50 / out 3", **PARTNERS)
    assert (left["out"], left["advancing"], left["places"]) == ([1, 3], [2, 4], [3, 1, 3, 1])


def test_a_side_is_whole_or_absent():
    assert summary(players="-, Ben, -, Dee", **PARTNERS)["advancing"] == [2, 4]
    with pytest.raises(Refused, match="both its partners"):
        play(players="Ana, Ben, -, Dee", **PARTNERS)


def test_the_file_keeps_the_sides():
    game = play("hand 1 / domino 3 27", rules="fives-up", sides="pairs", award="opponents")
    assert read_dcs(write_dcs(game)) == game
