"""The daily jackpot: who is in it, and every way of getting a second drawing."""

import secrets
import shutil
import time
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner

from tests.support.money import eastern, pay
from tests.support.site import Site
from venue_app.cli import main

DRAW = "/jackpot/drawings"
DAY = 86400


@pytest.fixture(autouse=True)
def in_the_east(director):
    director.post("/all-access", time_zone="America/New_York")


@pytest.fixture
def club(site, director):
    site.now = eastern("2027-03-13 12:00")
    members = []
    for name in ("Ana", "Ben", "Cy"):
        members.append(site.member(name, name=f"Realname {name}"))
        pay(director, members[-1])
        site.now += 1
    return members


def scene(site):
    return site.watcher().watch("scene-jackpot")


def test_the_system_picks_among_those_whose_access_is_running(site, director, club, monkeypatch):
    pay(director, site.member("Lapsed"), "week")
    site.member("Never")
    site.now += 8 * DAY
    asked = []
    monkeypatch.setattr(secrets, "randbelow", lambda count: asked.append(count) or count - 1)
    drawing = director.post(DRAW)
    pay(director, site.member("Late"))
    record = director.get(f"{DRAW}/{drawing['id']}")
    assert [ticket["screen_name"] for ticket in record["tickets"]] == ["Ana", "Ben", "Cy"]
    assert (asked, record["winner"], record["ticket"], record["day"]) == (
        [3],
        "Cy",
        3,
        "2027-03-21",
    )


def test_with_nobody_entered_the_day_is_not_used_up(site, director):
    assert "Record a payment" in director.attempt(DRAW).message
    pay(director, site.member("Ana"))
    assert director.post(DRAW)["attempt"] == 1


def test_one_a_day_by_the_leagues_clock(site, director, club):
    site.now = eastern("2027-03-14 00:00")  # A day of 23 hours.
    director.post(DRAW)
    site.now = eastern("2027-03-14 23:59:59")
    assert site.appoint("director", "Dee").attempt(DRAW, reason="Mine").status == 409
    site.now += 1
    assert director.post(DRAW)["day"] == "2027-03-15"


@pytest.mark.parametrize(
    ("drawn", "zone", "free"),
    [
        ("2027-03-20 12:00", "Pacific/Kiritimati", "2027-03-21 06:00"),  # It is tomorrow there.
        ("2027-03-20 01:00", "Pacific/Honolulu", "2027-03-21 06:00"),  # It is yesterday there.
    ],
)
def test_changing_the_zone_brings_no_second_drawing(site, director, club, drawn, zone, free):
    site.now = eastern(drawn)
    director.post(DRAW)
    director.post("/all-access", time_zone=zone)
    for moment in (site.now, eastern(free) - 1):
        site.now = moment
        assert director.attempt(DRAW).status == 409
    site.now += 1
    assert director.post(DRAW)["day"] == director.get("/jackpot")["day"]


def test_drawing_again_is_reasoned_kept_and_shown_to_the_room(site, director, club):
    director.post("/jackpot", cents=123456)
    first = director.post(DRAW)
    assert scene(site)["drawing"] is None
    for reason in (None, " "):
        assert director.attempt(DRAW, replaces=first["id"], reason=reason).status == 422
    second = director.post(DRAW, replaces=first["id"], reason="secret why")
    other = site.appoint("director", "Dee")
    assert other.attempt(DRAW, replaces=first["id"], reason="The same").status == 409

    shown = scene(site)
    assert shown["drawing"]["shown_at"] == site.now
    assert shown["drawing"]["set_aside"] == [first["winner"]]
    assert not any(word in str(shown) for word in ("secret why", "123456", "Realname"))
    kept = [(d["id"], d["stands"], d["reason"]) for d in director.get("/jackpot")["drawings"]]
    assert kept == [(second["id"], True, "secret why"), (first["id"], False, None)]
    for deed in ("paid", "reveal"):
        assert director.attempt(f"{DRAW}/{first['id']}/{deed}").status == 409


def test_drawing_again_leaves_out_everyone_who_was_set_aside(site, director, club, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda count: 0)
    drawn = [director.post(DRAW)]
    for _ in range(2):
        drawn.append(director.post(DRAW, replaces=drawn[-1]["id"], reason="Not here"))
    assert [(d["winner"], d["entrants"]) for d in drawn] == [("Ana", 3), ("Ben", 2), ("Cy", 1)]
    assert "Nobody else" in director.attempt(DRAW, replaces=drawn[-1]["id"], reason="No").message
    site.now += DAY
    assert director.post(DRAW)["entrants"] == 3


def test_a_jackpot_drawn_with_no_prize_gets_the_first_that_is_set(site, director, club):
    director.post(f"{DRAW}/{director.post(DRAW)['id']}/paid")
    site.now += DAY
    director.post(DRAW)
    director.post("/jackpot", cents=5000)
    assert [d["cents"] for d in director.post("/jackpot", cents=100)["drawings"]] == [5000, 0]


def test_a_jackpot_that_is_paid_or_past_stands(site, director, club):
    drawn = director.post(DRAW)["id"]
    assert [director.attempt(f"{DRAW}/{drawn}/paid").status for _ in range(2)] == [200, 409]
    assert "paid" in director.attempt(DRAW, replaces=drawn, reason="Why not").message
    assert director.post(f"{DRAW}/{drawn}/paid", paid=False)["paid_at"] is None
    site.now += DAY
    assert "day is over" in director.attempt(DRAW, replaces=drawn, reason="Why not").message


def test_a_winner_is_told_at_the_reveal(site, director, club):
    drawing = director.post(DRAW)
    winner = club[drawing["ticket"] - 1]
    phone, topic = site.watcher(winner), f"my-access:{winner.id}"
    assert phone.watch(topic)["jackpot"] == {"drawn": True, "ticket": drawing["ticket"], "wins": []}
    director.post(f"{DRAW}/{drawing['id']}/reveal")
    assert [win["day"] for win in phone.news(topic)[-1]["jackpot"]["wins"]] == ["2027-03-13"]
    director.post(f"/members/{winner.id}/erase")
    assert scene(site)["drawing"]["winner"] == "Former member"
    assert len(director.get(f"{DRAW}/{drawing['id']}")["tickets"]) == 3


def test_the_server_draws_at_the_set_time(site, director, club):
    def days_drawn_by(moment):
        site.wait(eastern(moment) - site.now)
        return [(d["day"][-2:], d["drawn_by"]) for d in director.get("/jackpot")["drawings"]]

    director.post("/jackpot", at="20:00")
    director.post(DRAW)
    assert days_drawn_by("2027-03-13 20:00") == [("13", "Director")]
    assert len(days_drawn_by("2027-03-14 19:59:59")) == 1
    assert days_drawn_by("2027-03-14 20:00")[0] == ("14", None)
    assert scene(site)["drawing"]["shown_at"] == site.now
    assert len(days_drawn_by("2027-03-17 09:00")) == 2  # It was off, and makes up no lost days.
    director.post("/jackpot", at=None)
    assert len(days_drawn_by("2027-03-17 21:00")) == 2


@pytest.mark.parametrize("laptop", ["the same", "a spare"])
def test_a_restore_is_no_way_to_draw_again(site, director, tmp_path, laptop):
    def venue(*command, data=site.store.folder):
        result = CliRunner().invoke(main, [*command, "--data", str(data)], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output.strip()

    site.now = time.time()  # The commands go by the real clock, so pick a zone far from midnight.
    director.post("/all-access", time_zone=f"Etc/GMT{datetime.now(UTC).hour - 12 or 1:+}")
    pay(director, site.member("Ana"))
    snapshot = venue("backup")
    site.now += 1
    pay(director, site.member("Newcomer"))
    first = director.post(DRAW)
    site.store.close()
    folder = site.store.folder if laptop == "the same" else tmp_path / "spare"
    if laptop == "a spare":  # It has the snapshot, and nothing of the laptop that died.
        snapshot = shutil.copy(snapshot, tmp_path)
    venue("restore", snapshot, "--yes", data=folder)

    after = Site(folder)
    after.now = time.time()
    refusal = after.director.attempt(DRAW).json["error"]["code"]
    if laptop == "the same":
        kept = after.director.get(f"{DRAW}/{first['id']}")
        assert (refusal, kept["ticket"]) == ("drawn", first["ticket"])
        assert [ticket["screen_name"] for ticket in kept["tickets"]] == ["Ana", "Newcomer"]
    else:
        assert refusal == "restored"
        after.director.post(DRAW, reason="The laptop died before today's drawing")
        assert scene(after)["drawing"]["after_restore"] is True
    after.now += DAY
    assert after.director.post(DRAW)["after_restore"] is False
    after.store.close()


def test_undoing_its_payment_takes_the_right_to_change_results(site, director, club):
    official, paid = site.appoint("official"), f"{DRAW}/{director.post(DRAW)['id']}/paid"
    director.post(f"/staff/{official.get('/me')['staff']['id']}", may_correct=False, may_pay=True)
    assert [official.attempt(paid, paid=each).status for each in (True, False)] == [200, 403]
