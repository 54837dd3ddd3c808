"""A kiosk draws every script in our own fonts, and loads only those that its names need."""

import pytest
from playwright.sync_api import expect

from tests.browser import kiosks
from tests.support.scripts import LATIN, OTHERS

NOTO_LOADED = """() => performance.getEntriesByType("resource")
    .map(({ name }) => name.match(/noto\\/\\d+-(.*)-/)?.[1]).filter(Boolean)"""
# How far the champion's size is from what measuring it now would give.
MISFIT = """async () => {
    const script = document.querySelector("script[type=module]").src;
    const { headlineSize } = await import(new URL("measure.js", script));
    const { textContent, style } = document.querySelector(".winner h2");
    return Math.round(100 * (parseFloat(style.fontSize) - headlineSize(textContent, 31, 3, 4.4)));
}"""


def fonts_of_the_tv(page, selector):
    """The names of the TV's own fonts that draw any of these elements' text."""
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": n})["fonts"] for n in nodes]
    assert used
    return {font["familyName"] for fonts in used for font in fonts if not font["isCustomFont"]}


@pytest.mark.slow
def test_the_seat_list_loads_fonts_as_names_arrive(server, devices):
    director = server.director
    event = director.event(names=["Ada", "Zoë"], draw=False)
    tv = devices.open("tv", f"/kiosk?event={event}&scene=seats")
    expect(tv.locator(".stage bdi")).to_have_count(2)
    assert tv.evaluate(NOTO_LOADED) == []

    director.post(f"/events/{event}/players", name="ليلى حداد")
    kiosks.eventually(tv, lambda: tv.evaluate(NOTO_LOADED), ["sans-arabic"])
    expect(tv.locator(".heading-note")).to_have_text("A–Z + Other scripts")

    for name in [*LATIN, *OTHERS]:
        director.post(f"/events/{event}/players", name=name)
    expect(tv.locator(".stage bdi")).to_have_count(12)
    kiosks.eventually(tv, lambda: fonts_of_the_tv(tv, ".stage bdi"), set())
    assert len(tv.evaluate(NOTO_LOADED)) < 14  # Of more than 200 files.
    kiosks.assert_readable(tv, "every script")

    crowd = director.event(names=[*kiosks.names(130), *OTHERS], draw=False)
    tv.set_viewport_size({"width": 1080, "height": 1920})
    tv.goto(tv.url.replace(event, crowd) + "&lang=es&page=1")
    pages = int(tv.locator(".heading-page").inner_text().split("/")[1])
    kiosks.turn_to(tv, pages)
    expect(tv.locator(".heading-note small")).to_be_visible()
    kiosks.assert_readable(tv, "the longest heading")


@pytest.mark.slow
def test_a_champion_is_fitted_in_our_font_and_only_a_week_has_an_elite_six(server, devices):
    director = server.director
    names = [f"{'สมชายใจดี' * 2}{number}" for number in range(4)]
    club, week = director.event(names=names), director.event(4, kind="weekly")
    director.play_out(club)
    director.play_out(week)
    tv = devices.open("tv", f"/kiosk?event={week}&scene=champion")
    expect(tv.locator(".elite h2")).to_have_text("Elite Six")

    held = []
    tv.route("**/noto/*", lambda route: held.append(route))
    # With `page` it takes no turns, so nothing but the font draws it again.
    tv.goto(tv.url.replace(week, club) + "&page=1", wait_until="domcontentloaded")
    expect(tv.locator(".elite h2")).to_have_text("Top places")
    kiosks.eventually(tv, lambda: len(held), 1)
    before = tv.locator(".winner h2").get_attribute("style")
    held[0].continue_()
    expect(tv.locator(".winner h2")).not_to_have_attribute("style", before)
    kiosks.eventually(tv, lambda: fonts_of_the_tv(tv, ".stage bdi"), set())
    kiosks.eventually(tv, lambda: tv.evaluate(MISFIT), 0)
    kiosks.assert_readable(tv, "a long Thai name")
