"""A kiosk that nobody touches: it takes orders, follows results, and looks after itself."""

import re
import sys
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser import kiosks
from tests.browser.kiosks import eventually

pytestmark = pytest.mark.slow

SMALL_TV = (1280, 720)
LIGHT_GREY = re.compile(r"rgb\((17\d) \1 \1\)")
TICKER_AT = "() => document.querySelector('.ticker').getAnimations()[0].currentTime"


def assign(server, kiosk, scene, **more):
    server.director.post(f"/kiosks/{kiosk}", playlist=[{"scene": scene}], **more)


def mark(page):
    page.evaluate("() => { document.body.dataset.old = true }")


def expect_reloaded(page):
    expect(page.locator("body:not([data-old]) .screen.live")).to_be_visible()


def test_a_kiosk_follows_an_event_from_nothing_to_its_champion(server, devices):
    tv, director = devices.open(SMALL_TV, "/kiosk"), server.director
    expect(tv.get_by_text("There is no event yet")).to_be_visible()
    name = tv.inner_text(".giant")
    mark(tv)
    event = director.event(names=["Ana", "Ben", "<b>Cy</b>", "Dee"], draw=False)
    expect(tv.locator(".brand")).to_contain_text(f"Test Open{name}")
    director.post(f"/events/{event}/draw", seed="seed")
    expect(tv.locator(".stage")).to_contain_text("<b>Cy</b>")
    director.play_out(event)
    expect(tv.locator(".winner")).to_contain_text(director.standings(event)[0]["name"])
    expect(tv.locator("body[data-old]")).to_be_attached()
    tv.reload()
    expect(tv.locator(".brand")).to_contain_text(name)


def test_the_director_runs_a_kiosk_from_the_desk(server, devices):
    event = server.director.event(8)
    desk = devices.staff("laptop", f"/staff/{event}/screens", role="director")
    tv = devices.open(SMALL_TV, "/kiosk")

    def press(name):
        desk.get_by_role("button", name=name, exact=True).click()

    expect(desk.locator(".kiosk-line")).to_contain_text(tv.inner_text(".brand span"))
    press("Edit")
    desk.get_by_label("Name").fill("Lobby")
    desk.get_by_label("Group").fill("Wall")
    press("Save")
    press("Flash")
    expect(tv.locator(".name-plate.flashing")).to_contain_text("Lobby")

    press("Group playlist")
    press("Add a scene")
    desk.get_by_label("Scene").last.select_option("Big clock")
    for seconds in desk.get_by_label("Seconds").all():
        seconds.fill("5")
    press("Show it")
    expect(desk.locator(".kiosk-group header")).to_contain_text("shared (5 s), Big clock (5 s)")
    expect(tv.locator(".scene-clock")).to_be_visible()
    expect(tv.locator(".seat-table")).to_have_count(8)

    desk.get_by_label("Accent colour").fill("#ffaa00")
    expect(tv.locator(".strap-label")).to_have_css("background-color", "rgb(255, 170, 0)")
    desk.get_by_label("Accent colour").fill("#000000")
    expect(tv.locator(".strap-label")).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(tv.locator(".strap-label")).to_have_css("color", "rgb(255, 255, 255)")
    expect(tv.locator(":root")).to_have_css("--accent", LIGHT_GREY)
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": b64decode(kiosks.picture())}
    desk.get_by_label("Upload a logo").set_input_files(logo)
    expect(tv.locator(".brand img")).to_have_js_property("naturalWidth", 1600)
    desk.get_by_label("One rule a line").fill("No slamming.\n\nBe kind.")
    press("Save the rules")
    expect(tv.locator(".ticker ul").first.locator("li")).to_have_text(["No slamming.", "Be kind."])

    desk.get_by_label("Announcement").fill("Leave by the north door")
    desk.get_by_label("How to show it").select_option("urgent")
    press("Take over every screen")
    expect(tv.get_by_role("alert")).to_contain_text("Leave by the north door")
    press("Clear")
    expect(tv.get_by_role("alert")).to_have_count(0)

    mark(tv)
    press("Reload")
    expect_reloaded(tv)
    press("Edit")
    desk.get_by_label("Language").select_option("es")
    press("Save")
    expect(tv.locator("html")).to_have_attribute("lang", "es")
    tv.close()
    expect(desk.locator(".kiosk-line")).to_contain_text("Last seen")


def test_the_screens_tab_shows_what_is_stored_and_saving_moves_nothing(server, devices):
    director = server.director
    today, later = director.event(8, name="Today"), director.event(name="Next week")
    shared = [{"scene": "seats", "letters": "shared"}]
    director.post(f"/events/{today}/kiosk-groups", group="Wall", playlist=shared)
    director.post("/kiosks/a", group="Wall", name="A")
    director.post("/kiosks/b", group="Wall", name="B", event=today)
    desk = devices.staff("laptop", f"/staff/{later}/screens", role="director")
    for at, (stored, words) in enumerate([("", "Automatic, now"), (today, "Always")]):
        line = desk.locator(".kiosk-line").nth(at)
        line.get_by_role("button", name="Edit").click()
        expect(desk.get_by_role("combobox", name="Event")).to_have_value(stored)
        desk.get_by_label("Name").fill(f"Wall {at}" if at else "A wall")
        desk.get_by_role("button", name="Save", exact=True).click()
        line.get_by_role("button", name="Playlist").click()
        expect(desk.get_by_label("Shared among the group")).to_be_checked()
        desk.get_by_role("button", name="Show it").click()
        expect(desk.locator(".playlist")).to_have_count(0)
        expect(line).to_contain_text(f"{words} Today")
        expect(line).to_contain_text(f"its group: Find your seat shared, part {at + 1} of 2")
    assert [director.post(f"/kiosks/{kiosk}")["automatic"] for kiosk in "ab"] == [True, False]


def test_after_a_burst_and_a_correction_each_screen_equals_a_fresh_one(server, devices):
    director = server.director
    event, scenes = director.event(16, tables=3), ("seats", "bracket", "tables", "featured")
    tv = devices.open(SMALL_TV, reduced_motion="reduce")  # Five moving tickers are slow to draw.
    screens = {scene: tv.context.new_page() for scene in scenes}
    for scene, screen in screens.items():
        screen.goto(f"/kiosk?scene={scene}")
        expect(screen.locator(".player-name, .large-name").first).to_be_attached()

    games = director.games(event)
    for game in games[:4]:
        director.finish(game)
    director.enter(games[0], "undo\ncard 30 60 90 150")
    director.enter(games[4], "\n".join(kiosks.tiles(games[4], 30)))
    director.post(f"/events/{event}/clocks", action="pause")

    for scene, screen in screens.items():
        tv.goto(f"/kiosk?scene={scene}")
        expect(tv.locator(".player-name, .large-name").first).to_be_attached()
        eventually(tv, screen.locator(".stage").text_content, tv.text_content(".stage"), scene)
    corrected = screens["bracket"].locator(f"[data-game='{games[0]['id']}'] .through")
    expect(corrected).to_contain_text([seat["name"] for seat in games[0]["seats"][2:]])
    expect(screens["tables"].locator(".through")).to_have_count(0)


def test_the_ticker_keeps_its_place_and_stands_still_for_reduced_motion(server, devices):
    director = server.director
    event = director.event(4)
    tv = devices.open(SMALL_TV, "/kiosk?scene=tables")
    expect(tv.locator(".ticker li").first).to_contain_text("Respect every player")
    eventually(tv, lambda: tv.evaluate(TICKER_AT) > 500, True)

    # Held still, any restart or jump would show.
    tv.evaluate(
        """() => { const [animation] = document.querySelector('.ticker').getAnimations();
                   animation.pause(); animation.currentTime = 9000 }"""
    )
    director.enter(director.games(event)[0], "hand 1\nscore 1 35")
    expect(tv.locator(".card")).to_contain_text("25")
    assert tv.evaluate(TICKER_AT) == 9000

    rule = tv.locator(".ticker .rule").nth(1)
    was = rule.bounding_box()["x"]
    tv.evaluate(
        """() => { const { animate } = Element.prototype;
                   Element.prototype.animate = function (...how) {
                       const held = animate.apply(this, how); held.pause(); return held;
                   } }"""
    )
    director.post(f"/events/{event}/announcements", text="Lunch is served", minutes=5)
    expect(tv.locator(".ticker .news").first).to_have_text("Lunch is served")
    assert abs(rule.bounding_box()["x"] - was) < 2

    tv.emulate_media(reduced_motion="reduce")
    expect(tv.locator(".ticker:not(.still)")).to_have_count(0)
    expect(tv.locator(".ticker.still li")).to_have_count(1)
    assert tv.evaluate("() => document.getAnimations().length") == 0
    kiosks.assert_readable(tv, "still")


def test_a_kiosk_says_when_it_is_offline_and_comes_back_upgraded(server, devices):
    server.director.event(8)
    assign(server, "wall", "seats", name="Wall")
    tv = devices.open(SMALL_TV, "/kiosk?id=wall")
    expect(tv.locator(".seat-table")).to_have_count(8)
    mark(tv)
    server.kill()
    expect(tv.get_by_role("status")).to_have_text(re.compile(r"Offline since \d+:\d\d:\d\d"))
    expect(tv.locator(".seat-table")).to_have_count(8)
    kiosks.assert_readable(tv, "offline")

    upgraded = """import runpy, venue_app.server.green, venue_app.web.assets as assets
assets.build = lambda: "newer"
runpy.run_module("venue_app", run_name="__main__")"""
    server.program = (sys.executable, "-c", upgraded)
    server.start()
    expect_reloaded(tv)
    assign(server, "wall", "bracket")
    expect(tv.locator(".scene-bracket .card")).to_have_count(2)


def test_a_browser_that_is_too_old_gets_an_explanation(devices):
    tv = devices.open(SMALL_TV)
    tv.add_init_script("delete HTMLScriptElement.supports; delete window.scheduler")
    tv.goto("/kiosk")
    expect(tv.get_by_role("heading", name="This browser is too old")).to_be_visible()
    expect(tv.locator("#page")).to_be_hidden()


def test_every_page_of_a_scene_comes_up_however_short_its_step(devices):
    tv = devices.open(SMALL_TV, "/kiosk")
    cues = tv.evaluate(
        """async () => {
            const script = document.querySelector("script[type=module]").src;
            const { cue } = await import(new URL("schedule.js", script));
            const playlist = [{ scene: "seats", seconds: 20 }, { scene: "bracket", seconds: 5 }];
            return [0, 9, 10, 20, 25, 35, 45].map((at) => cue(playlist, at))
                .map(({ step, turn }) => `${step.scene} ${turn}`).join(", ");
        }"""
    )
    assert cues == "seats 0, seats 0, seats 1, bracket 0, seats 2, seats 3, bracket 1"
