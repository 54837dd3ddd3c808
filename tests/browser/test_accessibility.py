"""axe-core finds no serious or critical fault on any page."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices
from tests.support.api import lineup
from tests.support.server import Server
from venue_app.displays.playlists import Scene
from venue_app.web import staff_pages

pytestmark = pytest.mark.slow

LIVE = ".link-status.live"
EVENT_PAGES = [path.rpartition("/")[2] for path in staff_pages.PAGES if "<event_id>/" in path]
STAFF_PAGES = [*EVENT_PAGES, "backups", "readiness"]

# Who looks, the address, and something that is there once the page has its data.
PAGES = [
    ("phone", "/", ".listed"),
    ("phone", "/?lang=es", ".listed"),
    ("phone", "/e/{event}", ".scorecard"),
    ("phone", "/e/{event}#bracket", ".bracket-game"),
    ("phone", "/e/{finished}", ".standings .elite"),
    ("phone", "/p/{called_badge}", ".now.go ~ .scorecard"),
    ("phone", "/t/{card}", ".verdict"),
    ("phone", "/player/{playing}", ".chase"),
    ("phone", "/player/{champion}", ".now.champion ~ .scorecard"),
    ("phone", "/g/{game}", ".replay"),
    ("phone", "/p/AAAAAA", "h1"),
    ("phone", "/rules", "table"),
    ("phone", "/signin", "form"),
    ("director", "/staff", "main"),
    ("director", "/scan", ".scan-box"),
    ("director", "/pad/{game}", LIVE),
    ("director", "/review/{over}", LIVE),
    *(("director", f"/staff/{{event}}/{name}", LIVE) for name in STAFF_PAGES),
    *(("tv", f"/kiosk?event={{event}}&scene={name}", "[data-scene]") for name in get_args(Scene)),
    ("tv", "/kiosk?event={finished}&scene=champion", "[data-scene]"),
    ("tv", "/kiosk/overlay?event={event}", ".overlay-board"),
]


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("venue") / "data")
    yield server
    server.stop()


@pytest.fixture(scope="module")
def names(venue):
    """One event that is over, and one with a game finished, one in play and one called."""
    director = venue.director
    finished = director.event(8, name="Last week", kind="weekly")
    director.play_out(finished)
    event = director.event(13, tables=4)
    over, game, called = director.games(event, "ready")
    director.finish(over)
    director.enter(game, "hand 1\n6-6 6-3 K 6-2@6-6")
    badges = {player["id"]: player["code"] for player in director.players(event)}
    return {
        "finished": finished,
        "champion": director.standings(finished)[0]["player"],
        "event": event,
        "over": over["id"],
        "game": game["id"],
        "playing": lineup(game)[0],
        "called_badge": badges[lineup(called)[0]],
        "card": director.get(f"/events/{event}/tables")["tables"][1]["code"],
    }


@pytest.fixture(scope="module")
def viewers(browser, venue, names):
    with Devices(browser, venue) as devices:
        phone = devices.open("phone", f"/p/{names['called_badge']}", reduced_motion="reduce")
        expect(phone.get_by_text("Not you?")).to_be_visible()
        yield {
            "phone": phone,
            "director": devices.staff("laptop", role="director", reduced_motion="reduce"),
            "tv": devices.open("tv", reduced_motion="reduce"),
        }


@pytest.mark.parametrize(("viewer", "path", "ready"), PAGES, ids=[page[1] for page in PAGES])
def test_no_serious_fault(axe, viewers, names, viewer, path, ready):
    page = viewers[viewer]
    page.goto(path.format(**names))
    try:
        expect(page.locator(ready).first).to_be_visible()
        axe(page)
    finally:
        page.goto("about:blank")
