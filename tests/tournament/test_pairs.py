"""Events for pairs: making pairs, the formats with two sides, absences, substitutes and prizes."""

from collections import Counter

import pytest

from tests.support.api import lineup
from tests.support.pairs import arrive, faults, pairs_event, play_out, side
from tests.support.table_scoring import phones, say
from venue_app.formats.knockout import Knockout
from venue_app.formats.knockout.plan import Drawn, Finisher
from venue_app.formats.knockout.seeding import Entrant


def step(site, player):
    return site.watcher().watch(f"player:{player}")["step"]


def leave(director, player, departure="withdrawn"):
    director.post(f"/players/{player}/departure", departure=departure)


def step_in(director, substitute, leaver):
    return director.attempt(f"/players/{substitute}/stand-in", player=leaver)


@pytest.mark.parametrize("field", [2, 3, 5, 8, 13, 31, 100])
def test_a_bracket_of_two_sides_gives_byes_to_the_best_and_lets_them_meet_last(field):
    games = Knockout(2).games([Entrant(rank) for rank in range(1, field + 1)], None)
    assert len(games) == field - 1
    winners, met = {}, []
    for game in games:
        both = [s.position if isinstance(s, Drawn) else winners.pop(s) for s in game.seats]
        winners[Finisher(game.number, 1)] = min(both)
        met.append((game.stage, sorted(both)))
    assert met[-1] == ("final", [0, 1])
    assert {one for _, both in met for one in both} == set(range(field))
    play_in = sorted(one for stage, both in met if stage == "play-in" for one in both)
    assert play_in == list(range(field - len(play_in), field))
    semi_finals = sorted(one for stage, both in met if stage == "semi-final" for one in both)
    assert semi_finals == ([0, 1, 2, 3] if field >= 4 else [])


@pytest.mark.parametrize("pairs", [2, 3, 7])
def test_a_knockout_lists_each_pair_once_and_both_are_champions(site, director, pairs):
    event = pairs_event(director, pairs)
    play_out(director, event)
    games, rows = director.games(event), director.standings(event)
    for game in games:
        numbers = [seat["name"].split()[1] for seat in game["seats"]]
        assert numbers[:2] == numbers[2:]
        assert (game["places"], game["advancing"]) == ([1, 2, 1, 2], [1, 3])
    assert sorted(row["name"] for row in rows) == [
        f"Ana {n} & Ben {n}" for n in range(1, pairs + 1)
    ]
    assert [row["place"] for row in rows][:3] == [1, 2, 3][:pairs]
    champions = director.get(f"/events/{event}")["champion"]["partners"]
    assert [one["player"] for one in champions] == side(games[-1], 1)
    assert [step(site, one) for one in lineup(games[-1])] == ["champion", "out"] * 2
    assert not faults(site, event)


def test_singles_are_paired_by_lot_and_those_left_out_are_told(site, director):
    event = pairs_event(director, 1, draw=False)
    half = director.post(f"/events/{event}/players", name="Eve", partner="Fay")["id"]
    director.post(f"/events/{event}/checkins", player=half)
    refused = director.attempt(f"/events/{event}/draw")
    assert refused.message == "A draw needs 2 pairs checked in, and there are 1."
    *_, odd = [arrive(director, event, name) for name in ("Cy", "Di", "Flo")]
    director.post(f"/events/{event}/draw")
    [game] = director.games(event)
    assert {seat["name"] for seat in game["seats"]} == {"Ana 1", "Ben 1", "Cy", "Di"}
    shown = director.get(f"/events/{event}/pairs")
    assert [[one["id"] for one in shown[who]] for who in ("singles", "waiting")] == [[odd], [half]]
    assert (step(site, odd), step(site, half)) == ("no-partner", "partner-missing")


def test_pairs_are_made_and_parted_only_before_they_are_drawn(director):
    event = pairs_event(director, 3, draw=False)
    ana, ben, other, *_, last = (one["id"] for one in director.players(event))
    assert (
        "Part that one first" in director.attempt(f"/players/{ana}/partner", player=other).message
    )
    assert director.attempt(f"/players/{ana}/partner", player=ana).status == 422
    assert director.post(f"/players/{ana}/partner", player=ben)["partner"]["id"] == ben
    director.post(f"/players/{ana}/remove")
    assert "pair" not in director.players(event)[0]
    director.post(f"/events/{event}/draw")
    assert "substitute" in director.attempt(f"/players/{last}/partner/undo").message
    singles = director.event()
    assert director.attempt(f"/events/{singles}/players", name="A", partner="B").status == 409
    assert director.players(singles) == []


def test_partners_stay_opposite_through_a_swap_a_reordering_and_a_trade(site, director):
    event = pairs_event(director, 4)
    one, other, _ = director.games(event)
    director.post(f"/players/{side(one, 1)[1]}/swap", player=side(other, 2)[0])
    a, b, c, d = lineup(director.game(one))
    assert ([a, c], [b, d]) == (side(other, 2), side(one, 2))
    assert "opposite" in director.attempt(f"/games/{one['id']}/seats", lineup=[a, c, b, d]).message
    director.post(f"/games/{one['id']}/seats", lineup=[b, c, d, a])
    director.enter(one, "card 200 90")
    director.post(f"/games/{one['id']}/trade", players=[b, c])
    assert set(side(director.games(event)[-1], 1)) == {a, c}
    assert not faults(site, event)


def test_a_substitute_undoes_a_walkover_and_is_undone_in_turn(site, director):
    event = pairs_event(director, 4)
    first, _, final = director.games(event)
    absent, waiting = side(first, 1)
    leave(director, absent, "no-show")
    assert side(director.game(final), 1) == side(first, 2)
    assert step(site, waiting) == "partner-missing"
    sub = arrive(director, event, "Sub")
    assert step_in(director, sub, absent).status == 200
    assert (side(director.game(first), 1), step(site, sub)) == ([sub, waiting], "go")
    assert lineup(director.game(final)) == [None] * 4
    director.post(f"/players/{sub}/stand-in/undo")
    assert (director.game(first)["walkover"], step(site, sub)) == (True, "no-partner")
    director.post(f"/players/{absent}/departure/undo")
    assert lineup(director.game(first)) == lineup(first)


def test_a_substitute_between_games_keeps_history_and_corrections_follow_the_pair(site, director):
    event = pairs_event(director, 4)
    first, second, final = director.games(event)
    tired, stays = side(first, 1)
    sub = arrive(director, event, "Sub")
    director.enter(first, "card 200 90")
    director.enter(second, "card 200 90")
    assert "no game left" in step_in(director, sub, side(first, 2)[0]).message
    assert step_in(director, sub, tired).status == 200
    assert (lineup(director.game(first)), step(site, tired)) == (lineup(first), "left")
    director.enter(first, "undo\ncard 90 200")
    assert side(director.game(final), 1) == side(first, 2)
    director.enter(first, "undo\ncard 200 90")
    assert set(side(director.game(final), 1)) == {sub, stays}
    director.enter(final, "card 200 150")
    director.enter(first, "undo\ncard 210 90")  # The same pair goes on, so the final stands.
    rows = director.standings(event)
    assert (len(rows), rows[0]["name"].endswith(" & Sub")) == (4, True)
    assert [step(site, one) for one in (sub, stays, tired)] == ["champion", "champion", "over"]
    assert not faults(site, event)


def test_a_pair_of_alternates_takes_both_seats(site, director):
    event = pairs_event(director, 2)
    [game], late = director.games(event), arrive(director, event, "Cy", partner="Di")
    leave(director, side(game, 2)[1], "no-show")
    assert step_in(director, late, side(game, 2)[1]).status == 200
    assert [seat["name"] for seat in director.game(game)["seats"][1::2]] == ["Cy", "Di"]
    play_out(director, event)
    assert [row["name"] for row in director.standings(event)][1] == "Cy & Di"
    assert not faults(site, event)


def test_one_partner_leaving_in_play_forfeits_the_game_until_they_come_back(site, director):
    event = pairs_event(director, 2)
    [game] = director.games(event)
    director.post(f"/games/{game['id']}/clock", action="start")
    leave(director, lineup(game)[2])
    assert director.game(game)["advancing"] == [2, 4]
    assert [row["place"] for row in director.standings(event)] == [1, 2]
    director.post(f"/players/{lineup(game)[2]}/departure/undo")
    assert director.game(game)["state"] == "playing"


@pytest.mark.parametrize("kind", ["rotation", "swiss"])
def test_rounds_of_five_pairs_meet_once_sit_out_in_turn_and_make_a_cut(site, director, kind):
    event = pairs_event(director, 5, format={"kind": kind, "rounds": 3, "cut": 4})
    tired = lineup(director.games(event)[0])[0]
    for game in director.games(event):
        director.enter(game, "card 200 90")
    assert step_in(director, arrive(director, event, "Sub"), tired).status == 200
    play_out(director, event)
    games, rows = director.games(event), director.standings(event)
    pair_of = {one["id"]: one["pair"] for one in director.players(event)}
    met = Counter(frozenset(map(pair_of.get, lineup(game))) for game in games[:6])
    assert (len(games), len(met), set(map(len, met))) == (9, 6, {2})
    assert (len(rows), sum(row["points"] for row in rows)) == (5, 3 * (2 * 6 + 3))
    assert not any(tired in lineup(game) for game in games[2:])
    assert [row["made_cut"] for row in rows] == [True] * 4 + [False]
    assert not faults(site, event)


def test_a_round_is_mended_when_a_partner_leaves(site, director):
    event = pairs_event(director, 5, format={"kind": "rotation", "rounds": 2})
    first, _ = director.games(event)
    leave(director, lineup(first)[0])
    games = director.games(event, "ready")
    assert [len(set(filter(None, lineup(game)))) for game in games] == [4, 4]
    assert side(games[0], 2) == side(first, 2)
    assert step(site, lineup(first)[2]) == "partner-missing"


def test_flights_and_a_second_chance_count_pairs(site, director):
    event = pairs_event(director, 9, draw=False)
    director.post(f"/events/{event}/stages", flights=[{}, {}], sends=2, second_chance=True)
    director.post(f"/events/{event}/draw", seed="seed")
    play_out(director, event)
    roles = Counter(game["in_stage"]["role"] for game in director.games(event, "over"))
    assert roles == {"flight": 5, "second-chance": 3, "finals": 3}
    assert [row["place"] for row in director.standings(event)][:5] == [1, 2, 3, 3, 5]
    assert not faults(site, event)


def test_the_witness_is_from_the_side_that_lost(site, director):
    event = pairs_event(director, 4, scoring="players")
    game = director.games(event)[0]
    winner, loser, winners_partner, losers_partner = phones(director, game)
    assert winner.enter(game, "card 200 90")["witnesses"] == [2, 4]
    assert say(winners_partner, "agree", game).status == 403
    assert loser.enter(game, "undo\ncard 200 95")["witnesses"] == [4]
    assert say(losers_partner, "agree", game).json["unconfirmed"] is False


@pytest.mark.parametrize("card", ["200 90", "90 90"])
def test_no_pair_counts_its_own_table_points(director, card):
    rotation = {"kind": "rotation", "rounds": 1}
    event = director.event(settings={"rules": "result", "sides": "pairs"}, format=rotation)
    director.post(f"/events/{event}", scoring="players")
    for n in (1, 2):
        arrive(director, event, f"Ana {n}", partner=f"Ben {n}")
    director.post(f"/events/{event}/draw")
    [game] = director.games(event)
    scorer, opponent, partner, _ = phones(director, game)
    assert scorer.enter(game, f"card {card}")["witnesses"] == [2, 4]
    assert say(partner, "agree", game).status == 403
    assert say(opponent, "agree", game).json["unconfirmed"] is False
