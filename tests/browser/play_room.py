"""Tables on screen for browser tests, and a player who goes only by what their page shows."""

import time
from contextlib import contextmanager, suppress
from itertools import count

from playwright.sync_api import TimeoutError, expect

from tests.support.on_screen import Seated

NAMES = ("Ana", "Ben", "Cyd", "Dee")
NO_HURRY = {"play-seconds": 600, "draw-seconds": 600}
SPILLS = """() => [
  ...document.querySelectorAll(".play > *, .held, .laid, .controls > *, .count > *"),
  ].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map((part) => part.outerHTML.slice(0, 80))"""


def event_table(server, names=NAMES, **settings):
    """The first game of an event on screen, whose clocks leave a slow machine time."""
    director, people = server.director, {name: server.member(name) for name in names}
    event = director.event(on_screen=True, settings={**NO_HURRY, **settings})
    for member in people.values():
        player = director.post(f"/events/{event}/members", member=member.id)
        director.post(f"/events/{event}/checkins", code=player["code"])
    director.post(f"/events/{event}/draw", seed="seed")
    return Seated(server, director.games(event)[0]["id"], people)


def sit(devices, table, seat, size=(360, 640), **options):
    return devices.member(size, table.seats[seat], f"/play/{table.id}", has_touch=True, **options)


def caught_up(page, table):
    """Waits until the page shows the game as the server has it."""
    view = table.view
    expect(page.locator(".play")).to_have_attribute("data-version", str(view["version"]))
    expect(page.locator(".play")).to_have_attribute("data-phase", view["dealer"]["phase"])


def settled(page):
    page.wait_for_function("""() => document.getAnimations().every(
      (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity)""")


def assert_fits(page):
    """It waits for tiles that are still to slide to their places."""
    with suppress(TimeoutError):
        page.wait_for_function(f"() => ({SPILLS})().length === 0")
    settled(page)
    assert page.evaluate(SPILLS) == []
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def centre(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_tile(page, tile):
    tile.tap()
    page.wait_for_function("() => document.querySelector('.place, .play:not(.my-turn)')")
    if page.locator(".place").count():
        page.touchscreen.tap(*centre(page.locator(".place").last))


@contextmanager
def finger(page, x, y):
    """Gives a function that moves it in one frame. Playwright's own finger can only tap."""
    screen, frames = page.context.new_cdp_session(page), count(time.time(), 1 / 60)

    def touch(kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": next(frames)}
        screen.send("Input.dispatchTouchEvent", event)

    touch("touchStart", (x, y))
    yield lambda x, y: touch("touchMove", (x, y))
    touch("touchEnd")
    screen.detach()


def drag_tile(page, tile):
    x, y = centre(tile)
    with finger(page, x, y) as move_to:
        move_to(x, y - 25)
        move_to(*centre(page.locator(".place").last))


def take_turn(page, lay):
    """One move, or all of a draw. `lay` is `tap_tile` or `drag_tile`."""
    page.locator(".play.my-turn").wait_for()
    if page.locator(".held.fits").count():
        lay(page, page.locator(".held.fits").first)
    else:
        page.locator(".controls .primary").tap()
