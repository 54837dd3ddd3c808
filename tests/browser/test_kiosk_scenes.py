"""Every scene can be read: with 5 and 312 players, 40-character names, and on every screen."""

import math
import re
import time
from io import BytesIO
from typing import get_args

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import kiosks
from tests.browser.devices import Devices
from tests.browser.kiosks import SIZES, assert_readable
from tests.support.money import pay, play_week
from tests.support.server import Server
from tests.support.site import Site
from venue_app.displays.playlists import Scene
from venue_app.venue import wifi

pytestmark = pytest.mark.slow

NAME = "Greater Harbor City Invitational Playoff"
# What shows that a scene has its content, and is not still waiting for it.
CONTENT = {
    "welcome": ".qr",
    "seats": ".seat-table",
    "calls": ".call",
    "bracket": ".bracket-panel .card",
    "tables": ".card .house",
    "featured": ".board-tile",
    "finalists": ".finalist",
    "clock": ".clock-digits",
    "conduct": ".conduct-rule",
    "champion": ".elite li",
    "picture": ".scene-picture img",
    "season": ".season-place",
    "jackpot": ".marquee-caveat",
    "standings": ".season-place",
    "ladder": ".season-place",
}
# How many wires overlap another, or a panel of tables.
TANGLES = """() => {
  const boxes = (css) => [...document.querySelectorAll(css)].map((e) => e.getBoundingClientRect());
  const wires = boxes(".bracket-lines path"), all = [...wires, ...boxes(".bracket-panel")];
  const meet = (a, b) => a !== b && a.left < b.right - 2 && b.left < a.right - 2
    && a.top < b.bottom - 2 && b.top < a.bottom - 2;
  return wires.filter((wire) => all.some((other) => meet(wire, other))).length;
}"""
LARGEST_TEXT = """() => {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const texts = [...document.querySelectorAll(".stage *")]
    .filter((one) => [...one.childNodes].some((node) => node.data?.trim()));
  return texts.sort((a, b) => size(b) - size(a))[0].parentElement.className;
}"""


def tell_of_a_league(site):
    """A closed week, and jackpots of which the last was drawn again. All are long over."""
    site.now -= 5 * 86400
    club = [
        site.member(name, email=f"{n}@example.com") for n, name in enumerate(kiosks.names(24, 40))
    ]
    site.director.post("/season", name=NAME)
    play_week(site.director, club)
    for member in club:
        pay(site.director, member)
    for _ in range(4):
        site.now += 86400
        drawn = site.director.post("/jackpot/drawings", reveal=True)
    site.director.post("/jackpot/drawings", replaces=drawn["id"], reason="Not eligible")


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    """A server, and its events by their size and state."""
    folder = tmp_path_factory.mktemp("hall") / "data"
    site, events = Site(folder), {}
    site.now, director = time.time(), site.director
    with site.store.write() as tx:
        wifi.put(tx, "Harbor City Convention Ballroom", "double-six-double-five")
    for field, state in [(5, "called"), (5, "on"), (5, "over"), (312, "on"), (312, "over")]:
        event = events[field, state] = director.event(names=kiosks.names(field, 40), name=NAME)
        for use in ("logo", "sponsor"):
            director.post(f"/events/{event}/pictures", name=use, use=use, content=kiosks.picture())
        if state == "over":
            director.play_out(event)
        elif state == "on":
            *early, game = director.games(event, "ready")[:3]
            for finished in early:
                director.finish(finished)
            director.enter(game, "\n".join(kiosks.tiles(game, 52)))
    event = events[64, "final"] = director.event(names=kiosks.names(64, 40), name=NAME)
    while (ready := director.games(event, "ready"))[0]["stage"] != "final":
        for game in ready:
            director.finish(game)
    for field, rounds in [(5, 12), (312, 1)]:
        night = {"format": {"kind": "rotation", "rounds": rounds}, "name": NAME}
        event = events[field, "club"] = director.event(names=kiosks.names(field, 40), **night)
        director.play_out(event)
    events[312, "called"] = events[312, "on"]
    events["capitals"] = director.event(names=[name.upper() for name in kiosks.names(16, 40)])
    for game in director.games(events["capitals"], "ready")[:3]:
        director.finish(game)
    tell_of_a_league(site)
    site.store.close()
    server = Server(folder)
    yield server, events
    server.stop()
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def tv(browser, hall):
    with Devices(browser, hall[0]) as devices:
        yield devices.open("tv")


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))


def show(tv, event, scene, more=""):
    resize(tv, "1080p")
    tv.goto(f"/kiosk?event={event}&scene={scene}&page=1{more}")
    expect(tv.locator(CONTENT[scene]).first).to_be_attached()


def assert_readable_everywhere(tv):
    for size in SIZES:
        resize(tv, size)
        assert_readable(tv, size)


@pytest.mark.parametrize("field", [5, 312])
@pytest.mark.parametrize("scene", get_args(Scene))
def test_a_scene_can_be_read(hall, tv, scene, field):
    states = {"calls": "called", "champion": "over", "finalists": "over", "standings": "club"}
    show(tv, hall[1][field, states.get(scene, "on")], scene)
    assert_readable_everywhere(tv)


@pytest.mark.parametrize("scene", ["seats", "bracket", "calls"])
def test_long_names_in_capitals_can_be_read_in_spanish(hall, tv, scene):
    show(tv, hall[1]["capitals"], scene, "&lang=es")
    assert_readable_everywhere(tv)


def test_every_player_appears_in_the_seat_list(hall, tv):
    events = hall[1]
    show(tv, events[312, "on"], "seats")
    seen = []
    for number in range(1, int(tv.inner_text(".heading-page").split("/")[1]) + 1):
        kiosks.turn_to(tv, number)
        assert_readable(tv, number)
        seen += tv.locator(".seat-column .player-name").all_text_contents()
    assert sorted(seen) == sorted(f"{n} #{at}" for at, n in enumerate(kiosks.names(312, 40), 1))


def test_every_page_of_the_bracket_can_be_read_and_no_wire_crosses_a_table(hall, tv):
    show(tv, hall[1][312, "on"], "bracket")
    wires = on_two_lines = 0
    for number in range(1, int(tv.inner_text(".heading-page").split("/")[1]) + 1):
        kiosks.turn_to(tv, number)
        for size in ("portrait", "1080p"):
            resize(tv, size)
            assert_readable(tv, (number, size))
            assert tv.evaluate(TANGLES) == 0
            on_two_lines += tv.locator(".card.tall").count()
        wires += tv.locator(".bracket-lines path").count()
        lit = tv.locator(".bracket-map .here").get_attribute("d")
        assert lit.count("z") == tv.locator(".card").count()
    assert min(wires, on_two_lines) > 0


def test_the_bracket_closes_in_on_the_last_rounds(hall, tv):
    show(tv, hall[1][312, "over"], "bracket")
    expect(tv.locator(".bracket-round")).to_have_text(["Semi-final", "Final"])
    expect(tv.locator(".heading-page")).to_have_count(0)
    assert_readable_everywhere(tv)


@pytest.mark.parametrize("scene", ["finalists", "featured"])
def test_the_last_table_fills_the_screen_and_its_names_are_largest(hall, tv, scene):
    tv.goto(f"/kiosk?event={hall[1][64, 'final']}&scene={scene}")
    expect(tv.locator(".best-game").first).to_have_text(re.compile("^Best game: 150 · "))
    for size in SIZES:
        resize(tv, size)
        assert_readable(tv, size)
        assert tv.evaluate(LARGEST_TEXT) == "large-name"
        box = tv.locator(".finalist, .plates").bounding_box()
        assert box["width"] * box["height"] > math.prod(SIZES[size]) / 2


def test_the_overlay_is_transparent_above_its_scores(hall, tv):
    resize(tv, "1080p")
    tv.goto(f"/kiosk/overlay?event={hall[1][312, 'on']}")
    expect(tv.locator(".board-tile").first).to_be_visible()
    assert_readable(tv, "overlay")
    shot = Image.open(BytesIO(tv.screenshot(omit_background=True)))
    assert (shot.getpixel((600, 400))[3], shot.getpixel((300, 1000))[3]) == (0, 255)


def test_the_check_notices_text_that_cannot_be_read(hall, tv):
    show(tv, hall[1][5, "on"], "tables")
    tv.add_style_tag(content="bdi { max-width: 4em } .card h2 { font-size: 20px; width: 0 }")
    assert {fault.partition(":")[0] for fault in kiosks.faults(tv)} == {
        "clipped",
        "overlap",
        "20px",
    }
