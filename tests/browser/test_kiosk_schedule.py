"""What a kiosk shows when. The page's time is set by hand, so nothing here is timed."""

import re
import time
from collections import defaultdict
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser import kiosks
from tests.browser.kiosks import VERY_LONG, assert_readable, set_time

pytestmark = pytest.mark.slow

TWINS = [f"Maria Guadalupe de los Angeles Fernandez de la {end}" for end in ("Cruz", "Vega")]
ON_SCREEN = """() => [document.querySelector(".stage").dataset.scene,
    [...document.querySelectorAll(".seat-column .player-name")].map((name) => name.textContent)]"""


def open_kiosk(devices, path):
    tv = kiosks.with_settable_time(devices.open("tv", reduced_motion="reduce"))
    tv.goto(path)
    expect(tv.locator(".stage")).to_be_visible()
    return tv


def watch(tv, start, seconds):
    """The scenes that came up, and for each name the seconds at which it came on screen."""
    scenes, arrivals, before = set(), defaultdict(list), []
    for second in range(0, seconds, 2):
        set_time(tv, start + second + 0.5)
        scene, names = tv.evaluate(ON_SCREEN)
        scenes.add(scene)
        if names != before:
            assert kiosks.faults(tv) == []
            for name in names:
                arrivals[name].append(second)
        before = names
    return scenes, arrivals


def test_any_of_312_names_comes_round_within_a_minute(server, devices):
    director, names = server.director, [*kiosks.names(309), VERY_LONG, *TWINS]
    event = director.event(names=names, tables=40)
    drawn_at = director.get(f"/events/{event}")["drawn_at"]
    director.post("/kiosks/wall", name="Wall")
    tv = open_kiosk(devices, "/kiosk?id=wall")

    def assert_a_minute_at_most(expected_scenes):
        scenes, arrivals = watch(tv, drawn_at + 10_000, 176)
        assert set(arrivals) == {f"{name} #{at}" for at, name in enumerate(names, 1)}
        laps = [b - a for times in arrivals.values() for a, b in pairwise([0, *times, 176])]
        assert max(laps) <= 60
        assert scenes == expected_scenes

    assert_a_minute_at_most({"seats", "calls", "bracket", "welcome"})
    director.enter(director.games(event, "ready")[0], "hand 1\n6-6")
    tv.reload()
    assert_a_minute_at_most({"seats", "calls", "bracket", "welcome", "tables", "featured", "clock"})

    for scene in ("calls", "tables"):
        tv.goto(f"/kiosk?scene={scene}&page=1")
        expect(tv.locator("article").nth(7)).to_be_visible()
        for page in range(1, int(tv.inner_text(".heading-page").split("/")[1]) + 1):
            kiosks.turn_to(tv, page)
            assert_readable(tv, (scene, page))


def test_a_lap_of_the_bracket_takes_at_most_90_seconds_at_312(server, devices):
    director = server.director
    event = director.event(names=kiosks.names(312), tables=40)
    for game in director.games(event, "ready")[::4]:  # A result in each group makes the most pages.
        director.finish(game)
    tv = open_kiosk(devices, f"/kiosk?event={event}&scene=bracket")
    pages, seen = int(tv.inner_text(".heading-page").split("/")[1]), set()
    for second in range(0, 90, 2):
        set_time(tv, 6_000_010 + second)
        seen.add(tv.inner_text(".heading-page"))
    assert len(seen) == pages > 6

    director.post(f"/events/{event}/clocks", action="start")  # So nobody needs the seat list.
    drawn_at, seen = director.get(f"/events/{event}")["drawn_at"], set()
    tv.goto(f"/kiosk?event={event}")
    for second in range(10, 100, 2):  # The default playlist opens with the welcome.
        set_time(tv, drawn_at + second)
        if tv.locator(".scene-bracket").count():
            seen.add(tv.inner_text(".heading-page"))
    assert len(seen) == pages


def test_the_director_pauses_the_ticker_for_a_ceremony(server, devices):
    event = server.director.event(4)
    tv = devices.open("tv", "/kiosk")
    laptop = devices.staff("laptop", f"/staff/{event}/screens", role="director")
    expect(tv.locator(".ticker .rule").first).to_be_visible()
    laptop.get_by_role("button", name="Pause for a ceremony").click()
    expect(tv.locator(".ticker")).to_have_text("Test Open")
    assert_readable(tv, "paused")
    laptop.get_by_role("button", name="Start the ticker again").click()
    expect(tv.locator(".ticker .rule").first).to_be_visible()


def test_an_announcement_shows_at_once_and_a_hold_all_the_time(server, devices):
    director, now = server.director, time.time()
    event = director.event(8)
    director.post(f"/events/{event}/show", conduct=[f"{n} " + "Be kind. " * 25 for n in range(15)])
    tv = open_kiosk(devices, "/kiosk")
    tv.emulate_media(reduced_motion="no-preference")
    set_time(tv, now)
    director.post(f"/events/{event}/hold", held=True)
    for text in ("Raffle at six", "Lunch is served"):
        director.post(f"/events/{event}/announcements", text=text, minutes=5)
        expect(tv.locator(".ticker .news")).to_have_text(text)
        expect(tv.locator(".ticker .news")).to_be_in_viewport(ratio=0.99)
    widths = [tv.locator(part).bounding_box()["width"] for part in (".news", ".strap-window")]
    assert widths[0] == pytest.approx(widths[1], abs=1)
    seen = []
    for second in range(1, 37, 6):
        set_time(tv, now + second)
        seen.append("".join(tv.locator(".ticker .news").all_text_contents()))
        expect(tv.locator(".strap-label")).to_have_text("Calls are on hold")
    assert seen == ["Lunch is served", "Raffle at six", "", "", "", "Lunch is served"]


def test_the_big_clock_has_the_rooms_time_and_names_the_exceptions(server, devices):
    director = server.director
    event = director.event(32)
    games = director.games(event, "ready")
    for game in games:
        director.post(f"/games/{game['id']}/clock", action="start")
    director.post(f"/games/{games[0]['id']}/clock", action="pause")
    tv = open_kiosk(devices, "/kiosk?scene=clock")
    expect(tv.locator(".clock-words")).to_have_text("Time left")
    expect(tv.locator(".heading-note")).to_have_text("Tables 2\N{EN DASH}8")
    director.enter(games[1], "hand 1\n6-6\nhorn")
    director.post(f"/games/{games[7]['id']}/clock", action="add", seconds=300)
    others = tv.locator(".clock-others li")
    expect(others).to_contain_text(["Table 834:", "Table 2Time is up", "Table 1Paused"])
    assert_readable(tv, "exceptions")
    director.post(f"/events/{event}/clocks", action="pause")
    expect(tv.locator(".clock-words")).to_have_text("Paused")


def test_the_big_clock_has_the_next_break_and_the_purse_once_it_is_shown(server, devices):
    director, lunch = server.director, time.time() + 2 * 3600
    event = director.event(16)
    prizes = [100_000, 50_000, *[12_500] * 6]
    director.post(f"/events/{event}/prizes", prizes=prizes)
    stage = director.get(f"/events/{event}")["stages"][0]["id"]
    director.post(f"/events/{event}/holds", stage=stage, round=2, until=lunch)
    tv = open_kiosk(devices, "/kiosk?scene=clock")
    facts = tv.locator(".clock-facts b")
    start = re.compile(r"^about \d+:\d\d")
    expect(facts).to_have_text(["16", "Quarter-final", start])
    director.post(f"/events/{event}/prizes", prizes=prizes, shown=True)
    expect(facts).to_have_text(["16", "Quarter-final", start, "$2,250", "$125"])
    for width, height in kiosks.SIZES.values():
        tv.set_viewport_size({"width": width, "height": height})
        assert_readable(tv, width)

    director.play_out(event)
    set_time(tv, lunch - 600)
    expect(tv.locator(".heading h1")).to_have_text("Break")
    expect(tv.locator(".clock-digits")).to_have_text("10:00")
    expect(facts).to_have_text(["8", "Semi-final", "$2,250", "$125"])
    expect(tv.locator(".clock-facts dt").last).to_have_text("8th place pays")
    assert_readable(tv, "on a break")


def test_a_closed_events_seat_list_asks_nothing_of_anyone(server, devices):
    director = server.director
    event = director.event(4)
    for name, came in (("Absent", False), ("Spare", True)):
        director.post(f"/events/{event}/players", name=name, check_in=came)
    director.post(f"/events/{event}/hold", held=True)
    tv = devices.open("tv", "/kiosk?scene=seats&lang=es")
    expect(tv.locator(".strap-label.held")).to_be_visible()
    expect(tv.locator(".seat-status")).to_have_count(2)
    assert_readable(tv, "held, in Spanish")
    director.play_out(event)
    director.post(f"/events/{event}/close")
    tv.goto("/kiosk?scene=seats&lang=en")
    expect(tv.locator(".seat-status", has_text="Event over")).to_have_count(2)
    expect(tv.locator(".strap-label.held")).to_have_count(0)


def test_a_practice_events_table_numbers_can_be_read(server, devices):
    event = server.director.event(names=kiosks.names(40), practice=True)
    tv = devices.open("tv", f"/kiosk?event={event}&scene=seats")
    expect(tv.locator(".seat-table").first).to_contain_text("100")
    assert tv.locator(".seat-table").first.evaluate("(b) => b.scrollWidth <= b.clientWidth")
    assert_readable(tv, "seats")
    for scene in ("calls", "tables", "bracket"):
        tv.goto(f"/kiosk?event={event}&scene={scene}")
        expect(tv.locator("article").first).to_contain_text("100")
        assert_readable(tv, scene)
