"""Expected times and the timetable."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.api import lineup
from venue_app.formats import forecast

MINUTE = 60
ZONE = "America/Chicago"


def waits(site, director, event):
    """In minutes from now."""
    expected = [game["expected_at"] for game in director.games(event)]
    return [at and (at - site.now) / MINUTE for at in expected]


def play(site, director, event, minutes):
    site.wait(minutes * MINUTE)
    for game in director.games(event, "ready"):
        director.finish(game)


def hour(moment):
    return datetime.fromtimestamp(moment, ZoneInfo(ZONE)).strftime("%a %H:%M")


def test_a_draw_gives_times_at_once_and_a_game_with_a_table_has_none(site, director):
    event = director.event(8, tables=1)
    assert waits(site, director, event) == [None, 35, 65]
    play(site, director, event, 0)
    assert waits(site, director, event) == [None, None, 35]


def test_times_follow_the_events_own_games_and_then_the_next_events_do(site, director):
    event = director.event(32, tables=8)
    play(site, director, event, 15)
    assert waits(site, director, event)[12:] == [15, 15, 30]
    for _ in range(3):
        play(site, director, event, 15)
    assert waits(site, director, director.event(8)) == [None, None, 15]


def test_games_by_other_rules_and_practice_teach_nothing(site, director):
    for options in {"practice": True}, {"settings": {"target": 50}}:
        event = director.event(16, tables=4, **options)
        play(site, director, event, 10)
        director.play_out(event)
    assert waits(site, director, director.event(8))[-1] >= 30


def test_a_late_start_and_added_time_put_the_next_game_back(site, director):
    event = director.event(8, tables=1)
    site.wait(20 * MINUTE)
    director.post(f"/events/{event}/clocks", action="start")
    assert waits(site, director, event)[1] == 30
    site.wait(20 * MINUTE)
    director.post(f"/events/{event}/clocks", action="add", seconds=15 * MINUTE)
    site.wait(5 * MINUTE)
    assert waits(site, director, event)[1] == 20


def test_no_time_is_told_during_a_hold_or_with_no_table_in_use(site, director):
    event = director.event(8, tables=1)
    director.post(f"/events/{event}/hold", held=True)
    assert waits(site, director, event) == [None] * 3
    director.post(f"/events/{event}/hold", held=False)
    director.post("/tables/1/use", in_use=False)
    assert waits(site, director, event) == [None] * 3


def test_an_event_waits_for_the_one_that_has_its_table(site, director):
    director.event(8, tables=1)
    assert waits(site, director, director.event(4, tables=1)) == [100]


def test_a_held_round_is_due_when_its_hold_ends(site, director):
    event = director.event(16)
    stage = director.get(f"/events/{event}")["stages"][0]["id"]
    director.post(f"/events/{event}/holds", stage=stage, round=2, until=site.now + 122 * MINUTE)
    assert waits(site, director, event)[4:6] == [122, 122]
    director.post(f"/events/{event}/holds", stage=stage, round=3)
    assert waits(site, director, event)[4:] == [122, 122, None]


def test_a_result_runs_no_forecast_and_phones_hear_on_the_minute(site, director, monkeypatch):
    event = director.event(16, tables=1)
    first, _, third, *_ = director.games(event)
    phone, topic = site.watcher(), f"wait:{third['id']}"
    assert phone.watch(topic) == {"expected_at": third["expected_at"], "next": False}
    site.watcher(director).watch(f"outlook:{event}")
    site.watcher().watch(f"scene-seats:{event}:A-Z:20:0")
    with monkeypatch.context() as patch:
        patch.setattr(forecast, "play_out", None)
        director.finish(first)
        site.wait(1)
    assert phone.news(topic) == []
    site.wait(MINUTE)
    assert phone.news(topic) == [{"expected_at": site.now - 61 + 35 * MINUTE, "next": True}]
    site.wait(MINUTE)
    assert phone.news(topic) == []


def test_the_seat_list_says_what_the_phone_does(site, director):
    event = director.event(8, tables=1)
    second = director.games(event)[1]
    rows = site.watcher().watch(f"scene-seats:{event}:A-Z:20:0")["players"]
    waiting = [(row["expected_at"], row["next"]) for row in rows if not row["table"]]
    assert waiting == [(second["expected_at"], True)] * 4


def test_the_timetable_carries_over_what_does_not_fit_in_a_day(director):
    event = director.event(tables=40, time_zone=ZONE)
    assert director.get(f"/events/{event}/timetable")["why_not_planned"]
    path = f"/events/{event}/timetable?players=312&day=2027-03-13&start=10:00"
    rounds = director.get(path)["rounds"]
    assert [one["games"] for one in rounds] == [28, 64, 32, 16, 8, 4, 2, 1]
    assert hour(rounds[0]["starts_at"]) == "Sat 10:00"
    assert "Sat 14:30" < hour(rounds[-1]["ends_at"]) < "Sat 16:00"
    assert director.get(f"{path}&tables=20")["rounds"][-1]["ends_at"] > rounds[-1]["ends_at"]

    rounds = director.get(f"{path}&until=13:15")["rounds"]
    # The clocks go forward that night.
    assert [hour(one["starts_at"]) for one in rounds if one["carried_over"]] == ["Sun 10:00"]
    assert not any(one["after_hours"] for one in rounds)


@pytest.mark.parametrize(
    "stages",
    [{}, {"second_chance": True}, {"flights": [{"tables": 2}, {"tables": 3}], "sends": 4}],
    ids=["plain", "second chance", "flights"],
)
def test_when_every_game_takes_as_long_the_real_calls_come_as_expected(site, director, stages):
    event = director.event(40, draw=False, tables=5)
    director.post(f"/events/{event}/stages", **stages)
    director.post(f"/events/{event}/draw", seed="seed")
    play(site, director, event, 20)
    expected = {g["id"]: g["expected_at"] for g in director.games(event, "waiting")}
    called = {}
    while ready := director.games(event, "ready"):
        called |= {game["id"]: game["called_at"] for game in ready if game["id"] in expected}
        play(site, director, event, 20)
    assert sorted(called.values()) == sorted(expected.values())


def test_a_flight_that_is_not_drawn_yet_is_in_the_timetable_and_the_finish(site, director):
    event = director.event(32, draw=False, tables=4)
    first, second = site.now + 3600, site.now + 6 * 3600
    flights = [{"starts_at": first}, {"starts_at": second}]
    director.post(f"/events/{event}/stages", flights=flights, sends=4)
    for drawn in False, True:
        if drawn:
            director.post(f"/events/{event}/draw", seed="seed")
        rounds = director.get(f"/events/{event}/timetable")["rounds"]
        starts = {one["stage_name"]: one["starts_at"] for one in reversed(rounds)}
        assert (starts["Flight A"], starts["Flight B"]) == (first, second)
        assert starts["Finals"] > second

    assert director.games(event)[0]["expected_at"] == first
    assert site.watcher(director).watch(f"outlook:{event}")["finish"] > starts["Finals"]


def test_the_timetable_goes_by_the_flights_that_players_are_in(site, director):
    event = director.event(0, draw=False, tables=8)
    director.post(f"/events/{event}/stages", flights=[{}, {"starts_at": site.now + 9 * 3600}])
    for number, flight in enumerate("A" * 32 + "B" * 12):
        director.post(f"/events/{event}/players", name=f"P {number}", flight=flight, check_in=True)
    for number in range(4):
        director.post(f"/events/{event}/players", name=f"Either {number}")

    def first_rounds(query=""):
        rounds = director.get(f"/events/{event}/timetable{query}")["rounds"]
        games = {one["stage_name"]: one["games"] for one in reversed(rounds)}
        return games["Flight A"], games["Flight B"]

    assert first_rounds() == (8, 4)
    assert first_rounds("?players=128") == (16, 16)
    director.post(f"/events/{event}/draw")
    assert first_rounds() == (8, 4)


def test_a_later_flights_start_does_not_put_off_the_first(site, director):
    event = director.event(32, draw=False, tables=2)
    director.post(f"/events/{event}/stages", flights=[{}, {"starts_at": site.now + 9 * 3600}])
    assert director.get(f"/events/{event}/timetable")["rounds"][0]["starts_at"] == site.now
    director.post(f"/events/{event}/draw")
    second_round = director.get(f"/events/{event}/timetable")["rounds"][1]
    assert second_round["starts_at"] < site.now + 3 * 3600


def test_a_start_that_is_released_early_no_longer_counts(site, director):
    event = director.event(16, draw=False, tables=4)
    reply = director.post(f"/events/{event}/stages", finals={"starts_at": site.now + 9 * 3600})
    director.post(f"/events/{event}/draw")
    director.post(f"/holds/{reply['holds'][0]['id']}/release")
    assert director.get(f"/events/{event}/timetable")["rounds"][-1]["ends_at"] < site.now + 7200


def test_a_round_that_is_held_before_the_draw_waits(site, director):
    event, morning = director.event(16, draw=False, tables=4), site.now + 20 * 3600
    director.post(f"/events/{event}/holds", round=2, until=morning)
    director.post(f"/events/{event}/draw")
    play(site, director, event, 30)
    assert director.games(event, "waiting")[0]["expected_at"] == morning


def test_one_game_has_the_time_that_the_list_gives(site, director):
    first, second, _ = director.games(director.event(8, tables=1))
    assert director.game(first)["expected_at"] is None
    assert director.game(second)["expected_at"] == second["expected_at"] > 0
    phone, topic = site.watcher(), f"game:{second['id']}"
    assert phone.watch(topic)["expected_at"] == second["expected_at"]
    traded = director.post(f"/games/{second['id']}/trade", players=lineup(second)[:2])
    assert traded["expected_at"] == second["expected_at"]
    director.post(f"/events/{second['event']}/hold", held=True)
    assert phone.news(topic)[-1]["expected_at"] is None


def test_quick_scoring_brings_times_forward_before_any_game_has_ended(site, director):
    event = director.event(16, tables=4)
    for game in director.games(event, "ready"):
        director.post(f"/games/{game['id']}/clock", action="start")
    site.wait(5 * MINUTE)
    by_the_clock = waits(site, director, event)[4]
    for game in director.games(event, "ready", "playing"):
        director.enter(game, "hand 1\nscore 1 25\nscore 1 25")
    site.wait(MINUTE)
    assert waits(site, director, event)[4] <= by_the_clock - 10


def test_a_game_that_is_near_its_target_frees_its_players_sooner(site, director):
    event = director.event(32, tables=8)
    playing = director.games(event, "ready")
    director.post(f"/events/{event}/clocks", action="start")
    site.wait(10 * MINUTE)
    for game in playing:
        director.enter(game, "hand 1\nscore 1 25\ndomino 1 30")
    for game in playing[:4]:
        director.enter(game, "hand 1\nscore 1 35\nscore 1 35")
    site.wait(MINUTE)
    assert waits(site, director, event)[8:12] == [4, 4, 19, 19]
