"""A weekend in flights, as its director and a player see it."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.tabs import go
from tests.support.api import lineup
from tests.support.stages import in_stage, winners

pytestmark = pytest.mark.slow

ZONE = "America/Chicago"
MAIN = "main .primary:visible"


def press_main(page, words):
    expect(page.locator(MAIN)).to_have_text([words])
    page.locator(MAIN).click()


def in_days(days):
    moment = datetime.now(ZoneInfo(ZONE)) + timedelta(days=days)
    return moment.replace(hour=10, minute=30, second=0, microsecond=0)


def test_flights_a_second_chance_and_a_roll_call(server, devices, axe):
    api = server.director
    event = api.event(8, draw=False, tables=4, time_zone=ZONE)
    page = devices.staff("tablet", f"/staff/{event}", role="director", timezone_id="Asia/Tokyo")
    go(page, "Timetable")
    page.get_by_text("Stages: the start").click()
    page.get_by_role("button", name="Flights, then finals").click()
    later = in_days(1)
    page.get_by_role("group", name="Flight B").get_by_label("Starts").fill(
        f"{later:%Y-%m-%dT%H:%M}"
    )
    page.get_by_label("Each sends on").select_option("2")
    page.get_by_label("A second chance").check()
    page.get_by_role("button", name="Save the stages").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert api.get(f"/events/{event}")["stages"][1]["starts_at"] == later.timestamp()
    page.get_by_text("Hold a round, for").click()
    page.get_by_role("combobox", name="Round").select_option(label="Finals")
    page.get_by_label("Until").fill(f"{in_days(2):%Y-%m-%dT%H:%M}")
    page.get_by_label("Take a roll call").check()
    page.get_by_role("button", name="Hold this round").click()
    expect(page.get_by_label("Held rounds")).to_contain_text("10:30 AM, with a roll call")
    expect(page.get_by_role("group", name="Finals").get_by_label("Starts")).not_to_be_empty()
    axe(page)

    go(page, "Overview")
    press_main(page, "Draw Flight A: 8 players")
    press_main(page, "Publish the draw")
    expect(page.get_by_role("heading", level=1)).to_have_text("The draw is made")
    first = api.games(event)[0]
    for game in api.games(event, "ready"):
        api.finish(game)
    known = {player["id"]: player for player in api.players(event)}
    phone = devices.open("phone", f"/p/{known[lineup(first)[3]]['code']}")
    expect(phone.locator(".now")).to_contain_text("Second chance A, final")
    expect(phone.locator(".now")).to_contain_text("there is a second chance")
    api.play_out(event)
    through = winners(in_stage(api, event, "flight")[-1])[0]
    phone.goto(f"/p/{known[through]['code']}")
    expect(phone.locator(".now")).to_contain_text("Through to the finals")
    expect(phone.locator(".now")).to_contain_text("10:30 AM. There is a roll call")

    for number in range(4):
        api.post(f"/events/{event}/players", name=f"Afternoon {number}", check_in=True)
    expect(page.get_by_text("4 players have checked in for it")).to_be_visible()
    press_main(page, "Draw Flight B")
    press_main(page, "Publish the draw")
    press_main(page, "Start it now")
    expect(page.get_by_label("Seats").get_by_role("listitem")).to_have_count(4)
    api.play_out(event)
    press_main(page, "Open the roll call")
    expect(phone.locator(".now")).to_contain_text("Roll call: show your badge")
    name = known[through]["name"]
    page.get_by_label("Roll call").get_by_role("listitem").filter(has_text=name).get_by_text(
        "Here"
    ).click()
    expect(page.get_by_text("1 of 4 are here")).to_be_visible()
    expect(phone.locator(".now")).to_contain_text("On a break")
    axe(page)
    press_main(page, "Start it now")
    expect(phone.locator(".now")).to_contain_text("Go to table")


def test_a_seeded_draw_is_seen_in_private_and_then_published(server, devices, axe):
    api = server.director
    long_name = "María de los Ángeles Quintanilla-Featherstonehaugh"
    event = api.event(names=[long_name, *(f"Player {n}" for n in range(2, 11))], draw=False)
    for player in api.players(event)[4:]:
        api.post(f"/players/{player['id']}/seeding", group="Los Sietes")
    page = devices.staff((320, 640), f"/staff/{event}", role="director")
    go(page, "Seeding")
    page.get_by_label(f"Rank of {long_name}").fill("1")
    page.keyboard.press("Tab")
    page.keyboard.type("Quintanillas")
    page.keyboard.press("Tab")
    expect(page.get_by_text("Ranked: 1 of 10. Groups: 2.")).to_be_visible()
    assert api.players(event)[0]["group"] == "Quintanillas"
    axe(page)

    go(page, "Overview")
    press_main(page, "Draw 10 players")
    draw = page.get_by_label("The private draw")
    expect(draw.locator("article li", has_text=long_name)).to_contain_text("Bye")
    expect(draw).to_contain_text("Could not be kept apart in 3 games")
    assert api.games(event) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    axe(page)
    api.post(f"/events/{event}/players", name="Late", check_in=True)
    expect(draw).to_contain_text("1 player has checked in")
    page.get_by_role("button", name="Draw again").click()
    expect(page.get_by_text("its 11 players")).to_be_visible()
    press_main(page, "Publish the draw")
    expect(page.get_by_label("Seats")).to_be_visible()
    assert "seed " not in page.locator("main").inner_text().lower()
