"""The director's day, from the page that an event opens on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import go

pytestmark = pytest.mark.slow

FIRST = "Ana Ben Cy Dee Eli Flo Gus Hal Ida Jo Kit Lou Max Nia"
NAMES = [f"{first} Domínguez" for first in FIRST.split()]
LEAGUE_WORDS = re.compile("NDT|DCS|All Access")
MAIN = "main .primary:visible"


def press_main(page, words):
    """There must be just one."""
    expect(page.locator(MAIN)).to_have_text([words])
    page.locator(MAIN).click()


def test_fourteen_pasted_names_reach_their_draw_in_six_taps(server, devices):
    page = devices.open("laptop")
    taps = []
    # The browser counts, so no tap is missed. Pasting is counted as one, and typing as none.
    page.expose_function("tapped", taps.append)
    page.add_init_script(
        """for (const kind of ["pointerdown", "paste"])
            addEventListener(kind, () => tapped(kind), true)"""
    )
    clipboard = page.context.new_page()
    clipboard.set_content("<textarea></textarea>")
    clipboard.locator("textarea").fill("\n".join(NAMES))
    clipboard.keyboard.press("Control+A")
    clipboard.keyboard.press("Control+C")
    page.bring_to_front()

    page.goto(re.search(r"/join#\w+", server.output)[0])
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Dora")
    press_main(page, "Sign in")
    expect(page.get_by_label("Event name")).to_be_focused()
    page.keyboard.type("Club night")
    press_main(page, "Create event")
    expect(page.get_by_label("paste the names")).to_be_focused()
    page.keyboard.press("Control+V")
    press_main(page, "Add 14 players")
    press_main(page, "Check in all 14")
    press_main(page, "Draw 14 players")

    expect(page.get_by_label("Seats").get_by_role("listitem").first).to_be_visible()
    [event] = server.director.get("/events")["events"]
    drawn = [s["name"] for game in server.director.games(event["id"]) for s in game["seats"] if s]
    assert sorted(drawn) == NAMES
    assert len(taps) == 6


def test_it_is_six_taps_on_a_touch_screen_too(server, devices):
    page = devices.open("tablet", has_touch=True, is_mobile=True)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    taps = []
    page.expose_function("tapped", taps.append)
    page.add_init_script('addEventListener("touchstart", () => tapped(1), true)')
    page.goto(re.search(r"/join#\w+", server.output)[0])
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Dora")
    page.evaluate("(names) => navigator.clipboard.writeText(names)", "\n".join(NAMES))
    after_pasting = ("Add 14 players", "Check in all 14", "Draw 14 players")
    for words in ("Sign in", "Create event", "Paste what you copied", *after_pasting):
        expect(page.locator(MAIN)).to_have_text([words])
        page.wait_for_timeout(450)  # Any sooner, it would be dropped as half of a double tap.
        page.locator(MAIN).tap()

    expect(page.get_by_label("Seats").get_by_role("listitem").first).to_be_visible()
    [event] = server.director.get("/events")["events"]
    assert event["name"].startswith("Dominoes, ")
    assert len(taps) == 6


def test_a_club_meets_five_tabs_and_none_of_the_leagues_words(server, devices, axe):
    event = server.director.event(8)
    page = devices.staff((320, 640), role="director")

    def look(path):
        page.goto(path)
        tabs = page.get_by_role("navigation", name="Staff pages")
        tabs.get_by_role("button").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert tabs.locator("> *").count() <= 5
        assert tabs.evaluate("(tabs) => tabs.scrollWidth <= tabs.clientWidth")
        expect(page.locator("main h1, main h2").first).to_be_attached()
        return page.locator("#page").text_content()

    for name in ("", "/desk", "/setup", "/results", "/prizes", "/paper", "/screens"):
        assert not LEAGUE_WORDS.search(look(f"/staff/{event}{name}"))
    assert not LEAGUE_WORDS.search(look("/staff"))
    axe(page)
    phone = devices.open("phone", "/")
    to_league = phone.locator("a[href='/lobby'], a[href='/season']")
    expect(phone.get_by_role("link", name="Rules")).to_be_visible()
    expect(to_league).to_have_count(0)

    server.member("Ana")
    phone.reload()
    expect(to_league).to_have_count(4)
    assert "All Access The league's paid membership" in look("/staff")
    page.reload()
    go(page, "Passes")
    expect(page.get_by_text("the NDT, the league's playoff")).to_be_visible()


def test_the_main_button_leads_from_the_draw_to_next_weeks_event(server, devices, axe):
    api = server.director
    event = api.event(8, name="Club night")
    api.post(f"/events/{event}/prizes", prizes=[2000])
    api.post(f"/events/{event}/hold")
    page = devices.staff("phone", "/staff", role="director")
    page.get_by_role("link", name="Open Club night").click()
    press_main(page, "Release table calls")
    press_main(page, "Start 2 ready")
    page.get_by_role("button", name="Start all 2 anyway").click()
    expect(page.locator(MAIN)).to_have_text(["Go to the floor"])
    for game in api.games(event, "playing"):
        api.finish(game)
    expect(page.get_by_role("heading", level=1)).to_have_text("The final is on")
    api.play_out(event)
    expect(page.locator("[aria-current=step]")).to_contain_text("Pay out")
    axe(page)
    press_main(page, "Pay out $20")
    page.wait_for_url("**/prizes")
    api.post(
        f"/events/{event}/prizes/payments", player=api.standings(event)[0]["player"], cents=2000
    )
    go(page, "Overview")
    press_main(page, "Close the event")
    expect(page.locator(MAIN)).to_have_text(["See the results"])

    go(page, "Events")
    page.get_by_role("button", name="Same as last time").click()
    expect(page.get_by_label("Its name")).to_have_value(re.compile("^Club night, "))
    page.get_by_role("button", name="Create it").click()
    press_main(page, "Check in all 8")
    page.get_by_role("button", name="Undo checking everyone in").click()
    expect(page.locator(MAIN)).to_have_text(["Check in all 8"])


def test_fewer_points_above_more_is_explained_to_staff_and_public(server, devices, axe):
    event = server.director.event(8)
    cards = ("card 150 100 60 30", "card 150 140 120 90")
    for game, card in zip(server.director.games(event, "ready"), cards, strict=True):
        server.director.enter(game, card)
    english = "4th at the table, with 90 points. Those above finished higher at their table"
    spanish = "4.º en la mesa, con 90 puntos. Los de arriba quedaron mejor en su mesa"
    for page, words in (
        (devices.staff("tablet", f"/staff/{event}/results"), english),
        (devices.open("phone", f"/e/{event}?lang=es#standings"), spanish),
    ):
        expect(page.locator(".why")).to_have_count(4)
        expect(page.locator(".why").nth(2)).to_contain_text(words)
        page.locator(".why").first.click()
        axe(page)
