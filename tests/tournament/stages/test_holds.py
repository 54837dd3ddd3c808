"""Rounds that are held for a break or overnight, and the roll call."""

from tests.backups.laptops import backup, restored
from tests.support.api import lineup
from tests.support.stages import HOUR, step_of


def test_a_held_round_waits_until_it_is_released_by_hand(site):
    api = site.director
    event = api.event(16)
    [hold] = api.post(f"/events/{event}/holds", round=2)["holds"]
    assert hold["label"] == "Semi-final"
    assert site.watcher(api).watch(f"stages:{event}")["hold"] is None
    api.play_out(event)
    site.wait(48 * HOUR)
    assert len(api.games(event, "over")) == 4
    player = lineup(api.games(event)[4])[0]
    phone = site.watcher()
    queue = site.watcher(api).watch(f"floor-queue:{event}")["games"]
    assert [game["why_waiting"] for game in queue] == ["Its round is held."] * 2
    assert phone.watch(f"player:{player}")["step"] == "break"
    assert site.watcher(api).watch(f"stages:{event}")["hold"] == hold["id"]
    api.post(f"/holds/{hold['id']}/release")
    assert phone.news(f"player:{player}")[-1]["step"] == "go"
    assert "no longer held" in api.attempt(f"/holds/{hold['id']}/release").message


def test_a_start_holds_those_with_byes_too_and_outlasts_a_restore(site):
    event = site.director.event(20, draw=False)
    site.director.post(f"/events/{event}/stages", finals={"starts_at": site.now + HOUR})
    site.director.post(f"/events/{event}/draw")
    site = restored(site, backup(site))
    site.director.post("/recovery/resume")
    assert site.director.games(event, "ready") == []
    site.wait(HOUR)
    assert len(site.director.games(event, "ready")) == 4


def test_a_scan_seats_nobody_in_a_held_round(site):
    api = site.director
    event = api.event(4, seating="scan")
    api.post(f"/events/{event}/holds")
    scan = api.post("/scans", text=api.players(event)[0]["code"], table=1)
    assert "held" in scan["message"]


def test_a_hold_needs_a_round_that_exists_and_a_time_to_come(site):
    api = site.director
    path = f"/events/{api.event(8)}/holds"
    assert "no round 3" in api.attempt(path, round=3).message
    assert "has passed" in api.attempt(path, round=2, until=site.now - 1).message
    api.post(path, round=2)
    assert [hold["until"] for hold in api.post(path, round=2, until=site.now + 5)["holds"]] == [
        site.now + 5
    ]


def test_day_two_has_a_roll_call(site):
    api = site.director
    event = api.event(8)
    api.post(f"/events/{event}/holds", round=2, until=site.now + 20 * HOUR, roll_call=True)
    api.play_out(event)
    one, two, three, four = lineup(api.games(event)[-1])

    def missing():
        site.wait(1)
        return {p["id"] for p in site.watcher(api).watch(f"roll-call:{event}")["missing"]}

    assert api.post(f"/events/{event}/checkins", player=one)["already"]  # The night before.
    site.wait(18 * HOUR)
    assert missing() == {one, two, three, four}
    assert step_of(site, one) == "roll-call"
    assert not api.post(f"/events/{event}/checkins", player=one)["already"]
    code = next(player["code"] for player in api.players(event) if player["id"] == two)
    assert "roll call" in api.post("/scans", text=code)["message"]
    api.post(f"/players/{three}/departure", departure="no-show")
    assert (missing(), step_of(site, one)) == ({four}, "break")
    site.wait(2 * HOUR)
    assert (missing(), step_of(site, four)) == (set(), "go")
