"""The timetable, expected times and the room's own tables, in a real browser."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.kiosks import assert_readable
from tests.support.api import lineup

pytestmark = pytest.mark.slow


def test_a_director_tries_out_a_day_and_holds_what_does_not_fit(server, devices):
    event = server.director.event(tables=40)
    page = devices.staff("tablet", f"/staff/{event}/timetable", role="director")
    expect(page.get_by_text("Type in how many players")).to_be_visible()
    page.get_by_label("Players").fill("312")
    page.get_by_label("Day", exact=True).fill("2099-05-02")
    page.get_by_label("Play starts").fill("10:00")
    expect(page.get_by_role("heading", name="Saturday, May 2")).to_be_visible()
    expect(page.locator(".timetable li")).to_have_count(8)
    expect(page.locator(".day-end")).to_contain_text(re.compile(r"3:\d\d\sPM"))
    page.get_by_label("Each day ends by").fill("13:15")
    expect(page.get_by_role("heading", name="Sunday, May 3")).to_be_visible()
    page.get_by_role("button", name="Hold it until").click()
    expect(page.get_by_label("Held rounds")).to_contain_text("10:00 AM, with a roll call")
    expect(page.get_by_text("A round is held by its number")).to_be_visible()

    director, zone = server.director, ZoneInfo(server.director.get("/time-zone")["time_zone"])
    event = director.event(16, draw=False, tables=4)
    start = datetime(2099, 5, 2, 10, tzinfo=zone).timestamp()
    director.post(f"/events/{event}/stages", finals={"starts_at": start})
    director.post(f"/events/{event}/draw")
    page.goto(f"/staff/{event}/timetable")
    page.get_by_label("Each day ends by").fill("11:30")
    page.get_by_role("button", name="Hold it until").click()
    expect(page.get_by_text("Held", exact=True)).to_have_count(2)  # The start is a hold too.
    assert [hold["round"] for hold in server.director.get(f"/events/{event}")["holds"]] == [1, 3]


def test_open_pages_learn_a_tables_name_and_say_when_the_next_game_is(server, devices):
    director = server.director
    event = director.event(12, draw=False, tables=2)
    page = devices.staff("tablet", f"/staff/{event}/tables", role="director")
    page.get_by_label("Numbered from").fill("101")
    page.get_by_role("button", name="Save the numbers").click()
    expect(page.get_by_label("Name of table 102")).to_be_visible()
    page.get_by_label("Kept for the stream").select_option("102")
    page.get_by_role("button", name="Save the stream's table").click()
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    director.post(f"/events/{event}/draw", seed="seed")
    first, second, *_ = director.games(event)
    playing = devices.open("phone", f"/player/{lineup(first)[0]}")
    pad = devices.staff("tablet", f"/pad/{first['id']}")
    kiosk = devices.open((1920, 1080), f"/kiosk?event={event}&scene=seats")
    expect(playing.locator(".now")).to_contain_text(re.compile(r"table\s101"))

    page.get_by_label("Name of table 101").fill("Wallflowers")
    page.get_by_role("button", name="Save the names").click()
    expect(playing.locator(".now")).to_contain_text("table Wallflowers")
    expect(pad.get_by_text("Table Wallflowers").first).to_be_visible()
    expect(kiosk.locator(".seat-table")).to_have_text(["Wallflowers"] * 4)
    expect(kiosk.locator(".seat-next")).to_have_count(4)
    expect(kiosk.get_by_text(re.compile(r"about \d+:\d[05]\s[ap]m"))).to_have_count(4)
    assert_readable(kiosk, "the seat list")

    waiting = devices.open("phone", f"/player/{lineup(second)[0]}")
    expect(waiting.locator(".wait b")).to_have_text(re.compile(r"about \d+:\d[05]\s[ap]m"))
    expect(waiting.get_by_text("Next to be called")).to_be_visible()
    waiting.goto(f"/player/{lineup(second)[0]}?lang=es")
    expect(waiting.locator(".wait b")).to_have_text(re.compile(r"hacia las \d+:\d[05]"))
    director.finish(first)
    expect(waiting.locator(".now")).to_contain_text("mesa Wallflowers")
    expect(waiting.locator(".wait")).to_have_count(0)
