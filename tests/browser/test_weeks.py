"""Weekly challenges in real browsers: scheduling, signing in, being led to a table, and closing."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.passes import played

pytestmark = pytest.mark.slow


def test_the_director_schedules_a_series_and_skips_a_week(devices, server, axe):
    page = devices.staff("laptop", "/league/weeks", "director", timezone_id="America/Los_Angeles")
    expect(page.get_by_text("No week is scheduled.")).to_be_visible()
    page.get_by_label("Not before").fill("2041-03-09")
    axe(page)
    page.get_by_label("Time zone").select_option("America/New_York")
    page.get_by_role("button", name="Schedule the series").click()
    upcoming = page.locator(".at-hand")
    expect(upcoming).to_contain_text(re.compile(r"Mar\s9: sign-in 11:30\sAM, start 12:00\sPM\sEST"))
    expect(upcoming).to_contain_text(re.compile(r"Your time.*9:00\sAM\sPST"))
    page.get_by_role("button", name="Skip Weekly challenge, Mar 9").click()
    expect(upcoming).to_contain_text(re.compile(r"Mar\s16.*12:00\sPM\sEDT"))
    axe(page)
    page.get_by_role("button", name="Put back").click()
    page.get_by_role("button", name="Change Weekly challenge").click()
    page.get_by_label("Played").select_option("At real tables")
    page.get_by_role("button", name="Save").click()
    expect(upcoming).to_contain_text("At 16 tables · drawn by itself · closed by the director")
    assert len(server.director.get("/weeks")["weeks"]) == 52
    home = devices.open("phone", "/")
    expect(home.get_by_role("link", name="Mar 9, 2041")).to_contain_text("sign-in 11:30")
    expect(home.get_by_text("There is no event yet")).to_have_count(0)


def test_a_member_signs_in_is_told_why_it_waits_and_is_led_to_the_table(devices, server, axe):
    week = server.director.post("/weeks", starts_at=time.time() + 600, on_screen=True)
    ana, *others = (server.member(name) for name in ("Ana", "Ben", "Cy", "Dee"))
    phone = devices.member("phone", ana, "/account")
    director = devices.staff("laptop", "/league/weeks", "director")
    phone.get_by_role("button", name="Sign in to play").click()
    expect(phone.get_by_text("You are signed in.")).to_be_visible()
    server.director.post(f"/weeks/{week['id']}/start")
    for page in (phone, director, devices.open("phone", f"/e/{week['event']}")):
        expect(page.get_by_text("A draw needs four players, and has 1.")).to_be_visible()
        axe(page)
    for member in others:
        member.post(f"/weeks/{week['id']}/signin")
    director.get_by_role("button", name="Draw now").click()
    phone.wait_for_url(re.compile("/play/"))
    phone.goto("/account")
    expect(phone.get_by_role("link", name="Play at table 1", exact=True)).to_be_visible()

    player = others[0].get(f"/events/{week['event']}/me")["player"]
    phone.goto(f"/player/{player}")
    expect(phone.get_by_role("link", name="Watch table 1", exact=True)).to_be_visible()
    devices.member("phone", others[0], f"/player/{player}").wait_for_url(re.compile("/play/"))
    director.get_by_role("link", name="Open the floor").click()
    director.locator(".spot").click()
    expect(director.get_by_role("heading", name="Table 1", exact=True)).to_be_visible()


def test_a_player_who_advances_is_led_from_the_result_to_the_next_table(devices, server):
    week = server.director.post("/weeks", starts_at=time.time() + 600, on_screen=True)
    people = {name: server.member(name) for name in "ABCDEFGH"}
    for member in people.values():
        member.post(f"/weeks/{week['id']}/signin")
    server.director.post(f"/events/{week['event']}/draw")
    own, other, final = server.director.games(week["event"])
    phone = devices.member("phone", people[own["seats"][0]["name"]], "/account")
    phone.wait_for_url(f"**/play/{own['id']}")
    for seat in own["seats"][2:]:
        people[seat["name"]].post(f"/games/{own['id']}/leave")
    expect(phone.get_by_text(f"Wait for table {other['table']}'s result")).to_be_visible()
    for seat in other["seats"][2:]:
        people[seat["name"]].post(f"/games/{other['id']}/leave")
    phone.wait_for_url(f"**/play/{final['id']}")


def test_the_director_sees_the_passes_and_closes_the_event(devices, server, axe):
    event = server.director.event(8, kind="weekly")
    server.director.play_out(event)
    page = devices.staff("laptop", f"/staff/{event}", "director")
    expect(page.get_by_text("NDT pass")).to_have_count(6)
    axe(page)
    page.get_by_role("button", name="Close the event").click()
    expect(page.get_by_role("link", name="See the passes")).to_be_visible()
    page.get_by_text("Closed by mistake?").click()
    page.get_by_role("button", name="Open the event again").click()
    expect(page.get_by_role("button", name="Close the event")).to_be_visible()


def test_the_form_makes_a_cash_event_on_screen(devices, server):
    page = devices.staff("laptop", "/staff", "director")
    page.get_by_label("Event name").fill("High stakes")
    page.get_by_text("More settings").click()
    page.get_by_role("button", name="It is part of a league").click()
    page.get_by_label("Played").select_option("On screen")
    expect(page.get_by_label("Number of tables")).to_have_count(0)
    page.get_by_label("A cash tournament").check()
    page.get_by_role("button", name="Create event").click()
    page.wait_for_url("**/staff/*")
    [event] = server.director.get("/events")["events"]
    assert (event["cash"], event["on_screen"]) == (True, True)


def test_an_open_tournament_is_not_taken_for_a_weekly_challenge(devices, server, axe):
    people = [server.member(name) for name in "ABCD"]
    played(server.director, people, kind="open", name="Friday Open")
    page = devices.member("phone", people[0], "/account")
    expect(page.locator(".week")).to_contain_text("Friday Open")
    expect(page.get_by_role("heading", name="Weekly challenge")).to_have_count(0)
    expect(page.locator("dt:text-is('Elite Six') + dd")).to_have_text("0")
    axe(page)
