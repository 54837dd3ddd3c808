"""The picture of the whole event on a phone and a laptop, and a player's recap."""

import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.api import lineup

pytestmark = pytest.mark.slow


def box(page, number):
    return page.locator(f".bracket-game[data-number='{number}']")


def settled(page, number):
    """Where a game's box is, once the picture has stopped gliding."""
    page.evaluate("""async () => {
        for (const _ of "12") await new Promise(requestAnimationFrame);
        await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    }""")
    return box(page, number).bounding_box()


def test_a_name_is_found_by_keyboard_and_its_road_stays_lit(devices, server, axe):
    director = server.director
    event = director.event(64)
    game = director.games(event)[0]
    page = devices.open("laptop", f"/e/{event}")
    expect(page.locator(".scorecard").first).to_be_visible()
    assert "panzoom" not in page.evaluate("performance.getEntries().map((e) => e.name).join()")
    page.get_by_role("button", name="Bracket").click()
    page.get_by_label("Find a name in the bracket").fill(f"#{game['seats'][0]['number']}")
    page.keyboard.press("Enter")
    taken, ahead = page.locator(".bracket-game.taken"), page.locator(".bracket-game.ahead")
    expect(taken).to_have_count(1)
    expect(ahead).to_have_count(7)
    expect(box(page, 31)).to_be_in_viewport()

    director.finish(game)
    expect(taken.locator(".lit")).to_have_count(2)
    expect(ahead).to_have_count(5)
    director.enter(game, "card 30 60 90 150")
    expect(taken).to_have_count(1)
    expect(ahead).to_have_count(0)
    axe(page)

    page.keyboard.press("Tab")
    before = settled(page, 1)
    assert before["width"] > 256
    page.keyboard.press("ArrowRight")
    assert settled(page, 1)["x"] == pytest.approx(before["x"] - 120, abs=1)
    axe(page)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/g/{game['id']}")


def test_a_laptop_opens_near_enough_to_read_the_names(devices, server):
    page = devices.open("laptop", f"/e/{server.director.event(32)}#bracket")
    expect(box(page, 15)).to_be_in_viewport(ratio=0.99)
    expect(box(page, 4)).to_be_in_viewport(ratio=0.99)
    assert settled(page, 4)["width"] > 170
    page.get_by_role("button", name="Show all").click()
    expect(box(page, 1)).to_be_in_viewport(ratio=0.99)


def test_a_game_that_waits_says_when_until_it_has_a_table(devices, server):
    event = server.director.event(16, tables=2)
    phone = devices.open("phone", f"/e/{event}#bracket")
    expect(box(phone, 3).locator("a span")).to_have_text(re.compile(r"about \d+:\d\d"))
    first, _, third, *_ = server.director.games(event)
    its_page = devices.open("phone", f"/g/{third['id']}")
    expect(its_page.locator(".card-note")).to_have_text(re.compile(r"called about \d+:\d\d"))
    server.director.finish(first)
    expect(box(phone, 3).locator("a span")).to_have_text("Table 1")
    expect(its_page.locator(".card-note")).to_have_count(0)


def test_fingers_drag_pinch_and_tap_and_back_returns_to_the_spot(devices, server):
    event = server.director.event(64)
    phone = devices.open("phone", f"/e/{event}#bracket", has_touch=True, locale="es")
    expect(box(phone, 8)).to_be_in_viewport()
    touch = phone.context.new_cdp_session(phone)

    def swipe(*moments):
        for kind, points in zip(("Start", "Move", "End"), (*moments, []), strict=True):
            fingers = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
            phone.wait_for_timeout(150)  # Else it is a fling, which swallows the next tap.

    far, hint = settled(phone, 8), phone.get_by_text("para leerla")
    expect(hint).to_be_visible()
    swipe([(150, 450), (250, 450)], [(130, 450), (270, 450)])
    assert 1.2 < settled(phone, 8)["width"] / far["width"] < 1.6
    box(phone, 8).tap()
    near = settled(phone, 8)
    assert near["width"] > 200
    expect(hint).to_be_hidden()
    swipe([(200, 450)], [(200, 400)])
    left = settled(phone, 8)
    assert left["y"] == pytest.approx(near["y"] - 50, abs=1)
    expect(phone.locator(".lit")).to_have_count(0)

    box(phone, 8).locator("li").first.tap()
    expect(box(phone, 8).locator(".lit")).to_be_visible()
    phone.get_by_role("link", name="Partida 8 ").tap()
    phone.wait_for_url("**/g/*")
    phone.go_back()
    expect(box(phone, 8).locator(".lit")).to_be_in_viewport()
    assert settled(phone, 8)["width"] == pytest.approx(left["width"], abs=1)


def test_a_player_who_goes_out_can_save_a_recap(devices, server, axe):
    director = server.director
    event = director.event(8)
    game, other, _ = director.games(event)
    player = lineup(game)[1]
    phone = devices.open("phone", f"/player/{player}")
    director.enter(game, "hand 1\n6-6 6-3\ncard 150 60 90 30")
    phone.get_by_role("button", name="See the recap").click()
    recap = phone.locator(".recap img")
    expect(phone.get_by_role("img", name="of 8 players, for now")).to_be_visible()
    director.finish(other)
    expect(
        phone.get_by_role("img", name="5th of 8 players. Games: 1. Best game: 60. Best count: 15")
    ).to_be_visible()
    axe(phone)
    with phone.expect_download() as saving:
        phone.get_by_role("link", name="Save the picture").click()
    [code] = zxingcpp.read_barcodes(Image.open(saving.value.path()))
    assert code.text.endswith(f"/player/{player}")

    director.finish(game)
    expect(recap).to_have_count(0)
    phone.get_by_role("link", name="See it in the bracket").click()
    expect(phone.locator(".bracket-game.taken")).to_have_count(2)
