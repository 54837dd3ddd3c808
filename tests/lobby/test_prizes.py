"""Prize tables: who may sit, who sets the amount, and what is owed and paid."""

import json

import pytest

from tests.support.lobby import fill, give_all_access, judge, mine, play, standing
from tests.support.money import let_pay
from tests.support.on_screen import Seated

PRIZE = {"tier": "prize", "rules": "block", "players": 2}


@pytest.fixture
def two(site):
    members = [site.member("Ana"), site.member("Ben")]
    give_all_access(site.store, *members)
    site.director.post("/lobby/stakes", two_players=1237, four_players=0, daily_limit=2500)
    return members


def owed(site):
    listed = site.director.get("/lobby/desk")["owed"]
    return {prize["screen_name"]: prize["owed"] - prize["paid"] for prize in listed}


def test_it_takes_all_access_to_open_one_or_to_sit(site, two):
    guest, game = site.member("Cyd"), two[0].post("/lobby/tables", **PRIZE)["id"]
    assert guest.attempt("/lobby/tables", **PRIZE).status == 403
    assert guest.attempt(f"/lobby/tables/{game}/sit").status == 403


def test_the_director_sets_the_prize_and_a_table_keeps_the_one_it_opened_with(site, two):
    assert two[0].attempt("/lobby/tables", **PRIZE | {"players": 4}).status == 409
    two[0].post("/lobby/tables", **PRIZE, prize=99_999)
    site.director.post("/lobby/stakes", two_players=5, four_players=5, daily_limit=2500)
    assert mine(two[0])["seat"]["prize"] == 1237


def test_the_daily_limit_counts_tables_in_play_and_results_that_may_count(site, two):
    first = play(site, two, 150, 0, tier="prize")
    waiting = two[0].post("/lobby/tables", **PRIZE)["id"]
    assert two[1].attempt("/lobby/tables", **PRIZE).json["error"]["code"] == "no-prize"
    two[0].post(f"/lobby/tables/{waiting}/leave")
    play(site, two, 150, 0, tier="prize")
    assert two[0].get("/lobby/offer")["prizes"] == {}
    judge(site, first, "strike")
    play(site, two, 150, 0, tier="prize")
    assert two[0].get("/lobby/offer")["prizes"] == {}
    site.wait(24 * 60 * 60)
    assert two[0].get("/lobby/offer")["prizes"] == {"2": 1237}


@pytest.mark.slow
def test_a_win_on_screen_is_owed_at_once_and_the_amount_is_not_public(site, two):
    game = fill(two, "prize")
    room = site.watcher().watch("lobby-room:prize:fives-up:1:1")
    view = Seated(site, game, {"Ana": two[0], "Ben": two[1]}).until("over").view
    assert owed(site) == {view["seats"][view["ranking"][0] - 1]["name"]: 1237}
    assert ": 1237" not in json.dumps([room, view, site.stranger.get("/lobby")])
    assert mine(two[view["ranking"][1] - 1])["prizes"] == []


def test_a_prize_that_was_handed_over_waits_for_an_official(site, two):
    game = fill(two, "prize")
    two[0].post(f"/lobby/tables/{game}/leave")
    assert (standing(site, game)["verdict"], owed(site)) == ("unconfirmed", {})
    judge(site, game)
    assert owed(site) == {"Ben": 1237}


def test_a_tie_shares_the_prize_to_the_cent(site, two):
    judge(site, play(site, two, 90, 90, tier="prize"))
    assert owed(site) == {"Ana": 619, "Ben": 618}


def test_a_prize_is_paid_once_and_a_correction_shows_what_was_overpaid(site, two):
    game = play(site, two, 150, 0, tier="prize")
    judge(site, game)
    prize = f"/lobby/prizes/{site.director.get('/lobby/desk')['owed'][0]['id']}"
    site.director.post(f"{prize}/pay", amount=1237)
    other_desk = let_pay(site.director, site.appoint("official"))
    assert other_desk.attempt(f"{prize}/pay", amount=1237).status == 409
    assert (owed(site), mine(two[0])["prizes"][0]["paid"]) == ({}, 1237)
    judge(site, game, "correct", cards=[0, 150])
    assert owed(site) == {"Ana": -1237, "Ben": 1237}
    site.director.post(f"{prize}/pay", amount=-1237)
    assert owed(site) == {"Ben": 1237}
    site.director.post(f"{prize}/undo")
    judge(site, game, "strike")
    assert owed(site) == {"Ana": -1237}
