"""A scanner that types, quick taps, and the desk's ways out."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pad_driver import Pad
from tests.support.api import lineup

pytestmark = pytest.mark.slow


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


def scan(page, path):
    page.keyboard.type(f"http://10.1.0.20:8000{path}\n")


def badges(api, event):
    return {player["id"]: f"/p/{player['code']}" for player in api.players(event)}


def cards(api, event):
    return [f"/t/{table['code']}" for table in api.get(f"/events/{event}/tables")["tables"]]


def test_a_scan_is_never_a_shortcut_on_the_pad_or_the_review_page(server, devices):
    api = server.director
    event = api.event(8, tables=3)
    game, other, _ = api.games(event)
    badge = [badges(api, event)[player] for player in lineup(game)]
    api.enter(game, "hand 1\nscore 2 5")
    page = devices.staff("phone", f"/pad/{game['id']}")
    pad, verdict = Pad(page), page.locator(".verdict")
    pad.way("Points")

    scan(page, badge[0])
    expect(verdict).to_contain_text("is seated: table 1, seat 1")
    scan(page, badge[1])
    expect(verdict).to_contain_text("is seated: table 1, seat 2")
    button(page, "Close").click()
    page.keyboard.type("WIFI:T:WPA;S:hall 1;P:10;;\n\n")

    # A form that is open keeps what it had.
    page.keyboard.press("3")
    page.locator(".pad-numbers input").fill("15")
    scan(page, badge[2])
    expect(verdict).to_contain_text("seat 3")
    button(page, "Close").last.click()
    expect(page.locator(".pad-numbers input")).to_have_value("15")
    page.locator(".pad-keypad .next").click()
    pad.sent()
    assert api.game(game)["entries"] == ["hand 1", "score 2 5", "score 3 15"]

    page.goto(f"/review/{game['id']}")
    page.locator(".link-status.live").wait_for()
    scan(page, badge[3])
    expect(verdict).to_contain_text("belongs at table 1, seat 4")
    scan(page, f"/pad/{other['id']}?mode=card")
    expect(page).to_have_url(re.compile(f"/pad/{other['id']}"))


def test_an_official_stays_at_the_table_that_their_page_shows(server, devices):
    api = server.director
    event = api.event(8, tables=4)
    first, second, _ = api.games(event)
    badge, card = badges(api, event)[lineup(second)[0]], cards(api, event)
    page = devices.staff("phone", f"/scan?event={event}")
    page.locator(".link-status.live").wait_for()
    scan(page, card[2])
    expect(page.get_by_role("heading", name="At table 3")).to_be_visible()
    tab = page.context.new_page()
    tab.goto(card[3])
    expect(tab.get_by_role("heading", name="At table 4")).to_be_visible()
    tab.close()
    scan(page, badge)
    expect(button(page, "Move their game to table 3")).to_be_visible()

    scan(page, card[0])
    page.locator(".pad-seating").wait_for()
    scan(page, badge)
    button(page, "Move their game to table 1").dblclick()
    expect(page.get_by_text("Its players would go to table 2")).to_be_visible()
    assert api.game(first)["table"] == 1
    button(page, "Move them anyway").click()
    expect(page.locator(".pad")).to_have_attribute("data-game", second["id"])
    assert api.game(second)["table"] == 1


def test_the_desk_has_a_way_on_from_a_lost_badge_a_no_show_a_call_and_a_stale_form(server, devices):
    api = server.director
    event = api.event(8)
    game = api.games(event)[0]
    late = lineup(game)[0]
    page = devices.staff("tablet", f"/staff/{event}/paper")
    button(page, "A4").click()
    page.get_by_role("link", name="Desk").click()
    verdict = page.locator(".verdict")

    page.get_by_label("Name", exact=True).fill("Ana")
    page.get_by_label("Email").fill("ana")
    button(page, "Register").click()
    expect(page.get_by_text("an email address looks like")).to_be_visible()
    page.get_by_label("Email").fill("")
    page.get_by_label("Check in now").uncheck()
    button(page, "Register").click()
    expect(page.get_by_text("Ana #9 is an alternate")).to_be_visible()
    printing = page.get_by_role("link", name="Print this badge")
    expect(printing).to_have_attribute("href", re.compile("size=a4"))

    ana = api.players(event)[-1]
    page.locator(".roster-name", has_text="Ana").click()
    sheet = page.get_by_role("dialog")
    button(sheet, "Edit").click()
    sheet.get_by_label("Screen name").fill("x")
    api.post(f"/players/{ana['id']}", phone="555")
    button(sheet, "Start again from theirs").click()
    expect(sheet.get_by_label("Phone")).to_have_value("555")
    sheet.get_by_label("Email").fill("ana")
    button(sheet, "Save").click()
    expect(sheet.get_by_text("Check “Email”: an email")).to_be_visible()

    button(sheet, "Badge").click()
    sheet.get_by_text("Badge lost").click()
    expect(sheet.locator(".short-code")).not_to_have_text(ana["code"])
    new = badges(api, event)[ana["id"]]
    scan(page, new)
    expect(verdict).to_contain_text("Checked in, as an alternate")
    expect(sheet).to_have_count(0)
    assert badges(api, event)[ana["id"]] == new

    scan(page, f"/p/{ana['code']}")
    expect(verdict).to_contain_text("This badge was replaced")

    api.post(f"/players/{late}/departure", departure="no-show")
    api.post(f"/players/{ana['id']}/stand-in", player=late)
    api.post(f"/games/{game['id']}/summon")
    scan(page, badges(api, event)[late])
    expect(verdict).to_contain_text("has their seat")
    button(page, "Take the seat back from Ana #9").click()
    button(page, "Reinstate").click()
    expect(verdict).to_contain_text("checked in")
    assert lineup(api.game(game))[0] == late

    button(page, "Answer table 1").click()
    button(page, "Done").click()
    expect(page.locator(".calls-waiting")).to_have_count(0)


def test_a_borrowed_tablet_edits_the_schedule_undoes_it_and_goes_back(server, devices):
    api = server.director
    event = api.event()
    api.post(f"/events/{event}/schedule", offences=[{"offence": "Humming", "step": "warning"}])
    api.post("/me/pin", pin="4821")
    page = devices.staff("phone", f"/staff/{event}/incidents")
    button(page, "Olga").click()
    page.get_by_label("Their PIN").fill("4821")
    button(page, "Switch").click()
    expect(button(page, "Hand back to Olga")).to_be_visible()

    page.goto(f"/staff/{event}/incidents")
    button(page, "Edit").click()
    button(page, "Back to house defaults").click()
    expect(page.get_by_text("False knock")).to_be_visible()
    button(page, "Undo").click()
    expect(page.get_by_text("Humming")).to_be_visible()
    button(page, "Hand back to Olga").click()
    expect(button(page, "Olga")).to_be_visible()


# Two rows that share an action, a key that repeats, and a button that gives way to a box.
CONTROLS = """async () => {
    const lib = document.querySelector("script[src]").src.replace(/static\\/.*/, "static/lib");
    const { html } = await import(`${lib}/ui/ui.js`);
    const { useAction } = await import(`${lib}/net/action.js`);
    const { render } = await import("preact");
    const { useState } = await import("preact/hooks");
    window.sent = [];
    const slowWifi = new Promise((arrive) => { window.arrive = arrive; });
    window.fetch = (path) => {
        sent.push(path.slice(8));
        return slowWifi.then(() => Response.json({}));
    };
    function Controls() {
        const { send } = useAction();
        const [gone, setGone] = useState(false);
        const at = (top) => `position: fixed; left: 0; top: ${top}px; z-index: 9`;
        return html`<button style=${at(100)} onClick=${() => send("/one")} />
            <button style=${at(148)} onClick=${() => send("/two")} />
            <button style=${at(300)} data-repeats="0" onClick=${() => send("/add")} />
            ${gone ? html`<input id="under" type="checkbox" style=${at(400)} />`
                   : html`<button style=${at(400)} onClick=${() => setGone(true)} />`}`;
    }
    render(html`<${Controls} />`, document.body.appendChild(document.createElement("div")));
}"""


def test_on_a_public_page_a_double_tap_acts_once_and_quick_taps_all_count(devices):
    page = devices.open("phone", "/", has_touch=True)
    page.evaluate(CONTROLS)
    touch = page.context.new_cdp_session(page)
    # Each tap carries its own time, so a busy machine can't slow the finger.
    now = page.evaluate("Date.now() / 1000") + 1
    for gap, y in [(0, 144), (0.1, 152), (1, 152), *[(0.1, 320)] * 3, (1, 420), (0.1, 420)]:
        now += gap
        for kind, points in (("touchStart", [{"x": 24, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": now}
            touch.send("Input.dispatchTouchEvent", event)
    expect(page.locator("#under")).not_to_be_checked()
    page.evaluate("arrive()")
    page.wait_for_function("() => sent.length >= 5")
    assert page.evaluate("sent") == ["one", "two", "add", "add", "add"]
