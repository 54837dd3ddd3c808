"""A weekly challenge on screen, from sign-in to the Elite Six with no official."""

import pytest

from tests.support.api import Api
from tests.support.on_screen import Seated


class Week:
    def __init__(self, site, players, **options):
        options = {"on_screen": True, "settings": {"target": 15}, **options}
        week = site.director.post("/weeks", starts_at=site.now + 60, **options)
        self.site, self.id, self.event = site, week["id"], week["event"]
        self.people = {name: site.member(name) for name in (f"Pip {n}" for n in range(players))}
        for member in self.people.values():
            member.post(f"/weeks/{self.id}/signin")
        site.wait(60)

    @property
    def state(self):
        return self.site.stranger.get(f"/weeks/{self.id}")["state"]

    def tables(self, *states):
        games = self.site.stranger.games(self.event, *states)
        return [Seated(self.site, game["id"], self.people) for game in games]

    def play_out(self):
        while called := self.tables("ready", "playing"):
            for table in called:
                table.until("over")
        self.site.wait(1)

    def elite_six(self):
        return {row["name"] for row in self.site.stranger.standings(self.event) if row["elite_six"]}

    def with_passes(self):
        sql = "SELECT name FROM passes JOIN people ON people.id = holder_id"
        with self.site.store.read() as tx:
            return {name for (name,) in tx.all(sql)}


@pytest.fixture(autouse=True)
def drawn_in_order(monkeypatch):
    monkeypatch.setattr("venue_app.tournament.stages.plans.draw_order", lambda seed, ids: list(ids))


def names(table):
    return {seat["name"] for seat in table.view["seats"] if seat}


@pytest.mark.slow
def test_it_runs_from_sign_in_to_the_passes(site):
    week = Week(site, 9)
    week.play_out()
    assert week.state == "closed"
    assert len(week.elite_six()) >= 6
    assert week.with_passes() == week.elite_six()


def test_a_table_where_nobody_comes_holds_nothing_up_and_wins_no_pass(site):
    week = Week(site, 8)
    deserted, played = week.tables("ready")
    absent, present = names(deserted), names(played)
    played.until("over")
    site.wait(2 * 60)
    assert week.state == "drawn"
    week.play_out()
    assert week.state == "closed"
    assert week.with_passes() == present
    last = site.stranger.standings(week.event)[-4:]
    assert {row["name"] for row in last} == absent


def test_a_week_where_nobody_comes_closes_with_no_champion(site):
    week = Week(site, 16)
    for _ in range(4):
        site.wait(2 * 60)
    assert (week.state, week.with_passes()) == ("closed", set())
    assert site.stranger.get(f"/events/{week.event}")["champion"] is None


def test_a_bye_whose_opponents_all_stay_away_wins_without_playing(site):
    week = Week(site, 5)
    site.wait(2 * 60)
    site.wait(1)
    assert (week.state, week.with_passes()) == ("closed", {"Pip 4"})
    [won] = site.director.get("/passes")["passes"]
    assert won["history"][0]["reason"] == "By walkovers alone, with no game played"


def test_a_week_that_the_director_opens_again_does_not_close_itself(site):
    week = Week(site, 5)
    site.wait(2 * 60)
    site.wait(1)
    site.director.post(f"/events/{week.event}/close/undo")
    site.wait(60)
    assert (week.state, week.with_passes()) == ("drawn", {"Pip 4"})


def test_the_one_player_who_came_wins(site):
    week = Week(site, 8)
    table = week.tables("ready")[0]
    table.post(1, "arrive")
    came = table.view["seats"][0]["name"]
    for _ in range(3):
        site.wait(2 * 60)
    assert (week.state, week.with_passes()) == ("closed", {came})


@pytest.mark.slow
def test_players_who_sit_down_and_walk_off_are_played_to_the_horn(site):
    week = Week(site, 4, settings={"round-minutes": 1})
    [final] = week.tables("ready")
    final.everyone("arrive")
    for _ in range(300):
        if week.state != "closed":
            site.wait(20)
    assert (week.state, final.view["horn"]) == ("closed", True)


def test_its_tables_are_called_1_2_3_and_are_not_the_venues(site):
    real = site.director.event(4, tables=1)
    week = Week(site, 16)
    games = site.stranger.games(week.event, "ready")
    assert [game["table"] for game in games] == [1, 2, 3, 4]
    watcher = site.watcher(site.director)
    assert watcher.watch("table:1")["game"] == site.director.games(real)[0]["id"]
    assert watcher.watch(f"player:{games[2]['seats'][0]['player']}")["path"][0]["table"] == 3
    assert watcher.watch(f"scene-featured:{week.event}:3")["game"]["id"] == games[2]["id"]
    assert [table["label"] for table in watcher.watch(f"floor:{week.event}")["tables"]][3] == 4
    assert "on screen" in site.director.attempt(f"/games/{games[0]['id']}/table", table=1).message


def test_saturdays_challenge_leaves_the_kiosks_to_a_playoff_that_is_checking_in(site):
    playoff = site.director.event(4, draw=False)
    Week(site, 4)
    assert site.watcher().watch("kiosk:0123456789abcdef")["event"] == playoff


def test_an_event_moves_to_the_screen_and_back_until_its_draw(director):
    event = director.event(tables=2)
    path = f"/events/{event}"
    moved = director.post(path, on_screen=True, seating="scan", confirm_results=True)
    assert (moved["seating"], moved["confirm_results"]) == ("auto", False)
    assert director.attempt(f"{path}/players", name="Guest", check_in=True).status == 409
    back = director.post(path, on_screen=False, tables=3)
    assert (back["first_table"], back["tables"]) == (1, 3)
    for name in "ABCD":
        director.post(f"{path}/players", name=name, check_in=True)
    assert "not a member" in director.attempt(path, on_screen=True).message
    director.post(f"{path}/draw")
    assert "fixed at the draw" in director.attempt(path, on_screen=True).message


def test_stand_ins_are_for_practice_and_one_who_strayed_is_erased(site, director):
    assert director.attempt(f"/events/{director.event()}/stand-ins", count=1).status == 409
    practice, real = (
        director.post("/weeks", name=name, starts_at=site.now + 60, practice=name == "Drill")
        for name in ("Drill", "Real")
    )
    added = director.post(f"/events/{practice['event']}/stand-ins", count=5)["members"]
    for stand_in in added[:4]:
        Api(director.transport, stand_in["token"]).post(f"/weeks/{real['id']}/signin")
    site.wait(60)
    director.post(f"/events/{practice['event']}/delete")
    assert {row["name"] for row in director.standings(real["event"])} == {"Former member"}
    with site.store.read() as tx:
        assert tx.value("SELECT count(*) FROM members") == 4
