"""Every scene, on the engines of TVs and on WebKit and Firefox."""

from typing import get_args

import pytest

from tests.browser import kiosks, test_kiosk_scenes
from tests.browser.pad_room import eventually
from tests.browser.test_kiosk_scenes import CONTENT
from tests.platforms.browsers.conftest import DESKTOPS, NOTING_VENUE, TVS
from venue_app.displays.playlists import Scene

pytestmark = pytest.mark.parametrize("engine", TVS + DESKTOPS, indirect=True)

plain_hall = test_kiosk_scenes.hall
LEAST_TEXT = "28 * Math.min(innerWidth / 1920, innerHeight / 1080)"
SETTLED = """document.fonts.status === "loaded" && document.getAnimations().every(
    (one) => one.playState !== "running" || one.effect.getComputedTiming().endTime > 2000)"""


@pytest.fixture(scope="module")
def hall(plain_hall):
    server = plain_hall[0]
    server.stop()
    server.program = NOTING_VENUE
    server.start()
    return plain_hall


def assert_readable(window):
    window.wait_for(SETTLED)
    faults = f"({kiosks.FAULTS})({LEAST_TEXT})"
    try:
        window.wait_for(f"{faults}.length === 0")
    except AssertionError:
        assert window.run(faults) == []


@pytest.mark.parametrize("scene", get_args(Scene))
def test_a_scene_can_be_read(window, hall, scene):
    server, events = hall
    shown_by = {"champion": (312, "over"), "finalists": (64, "final"), "standings": (312, "club")}
    event = events[shown_by.get(scene, (312, "on"))]
    window.open(f"{server.url}/kiosk?event={event}&scene={scene}&page=1")
    window.expect(CONTENT[scene])
    assert_readable(window)


def test_the_overlay_marks_the_newest_tile(window, hall):
    server, events = hall
    window.open(f"{server.url}/kiosk/overlay?event={events[312, 'on']}")
    window.expect(".newest .tile-face")
    fill = window.run("getComputedStyle(document.querySelector('.newest .tile-face')).fill")
    assert fill == "rgb(199, 245, 233)"
    assert_readable(window)


def test_a_kiosk_follows_the_director_and_reloads_when_told(server, window):
    director = server.director
    event = director.event(8)
    window.open(f"{server.url}/kiosk?id=wall")
    window.expect(".stage")
    director.post("/kiosks/wall", playlist=[{"scene": "bracket", "seconds": 60}])
    window.expect(".scene-bracket .card")
    director.post(f"/events/{event}/announcements", text="Lunch is served")
    window.expect(".ticker", "Lunch is served")

    window.run("window.stale = true")
    director.post("/kiosks/wall/reload")
    window.wait_for("!window.stale && Boolean(document.querySelector('.scene-bracket .card'))")


def test_a_script_error_is_noticed(window, hall):
    window.open(f"{hall[0].url}/kiosk")
    window.expect(".stage")
    window.run("document.defaultView.Date.now = null")  # The page's own timers call it.
    eventually(lambda: any("Date.now" in error for error in window.errors()))
    window.open(f"{hall[0].url}/help")
    window.errors()
