"""One table keeps its own score: from four small phones, and from a device that is left on it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pad_driver import Pad
from tests.browser.pad_room import OPENING, name_at
from tests.browser.pad_wifi import Wifi
from tests.support.api import lineup
from tests.support.table_scoring import phones, say

pytestmark = pytest.mark.slow

SMALL = (360, 640)
NAMES = [f"{given} Montgomery-Featherstonehaugh de la Cruz" for given in ("Ana", "Bo", "Cy", "Di")]
NAMES += ["Eve", "Fay", "Gus", "Hal"]


def pins_of(director, game):
    pins = {player["id"]: player["pin"] for player in director.players(game["event"])}
    return [pins[player] for player in lineup(game)]


def signed_in(page, game, seat, pin):
    """From the page that the table's card leads to."""
    page.get_by_role("button", name=name_at(game, seat)).click()
    page.locator("[name=pin]").fill(pin)
    page.keyboard.press("Enter")
    page.locator(".pad .link-status.live").wait_for()
    return Pad(page)


def agree_with_pin(pad, game, seat, pin):
    pad.page.get_by_role("button", name=name_at(game, seat)).click()
    pad.sheet.locator("[name=pin]").fill(pin)
    pad.sheet.get_by_role("button", name="I agree").click()


def in_reach(*controls):
    """Big enough for a thumb, and all on the screen without scrolling."""
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)
        assert control.bounding_box()["height"] >= 48


def test_four_phones_play_through_a_dispute_and_a_lost_connection(server, devices, axe):
    director, wifi = server.director, Wifi(server)
    event = director.event(names=NAMES, scoring="players", tables=2)
    game = director.games(event)[0]
    pins, path = pins_of(director, game), f"/score?game={game['id']}"
    card = director.get(f"/events/{event}/tables")["tables"][0]["code"]
    floor = devices.staff("tablet", f"/staff/{event}/floor")
    needs = floor.get_by_role("region", name="Needs an official")

    page = devices.open(SMALL, f"/t/{card}")
    page.get_by_role("link", name="Open the score pad").click()
    second = signed_in(page, game, 2, pins[1])
    first = signed_in(devices.secure(SMALL, path, base_url=wifi.url), game, 1, pins[0])
    third = signed_in(devices.secure(SMALL, path), game, 3, pins[2])
    spanish = signed_in(devices.secure(SMALL, path, locale="es"), game, 4, pins[3])
    assert all(seat["seated"] for seat in director.game(game)["seats"])

    first.button("I'll keep score").click()
    first.enter(*OPENING)
    expect(second.page.locator(".pad-said")).to_have_text(f"{name_at(game, 3)} knocked")
    in_reach(second.button("That is wrong"), second.button("Take over"))
    in_reach(spanish.button("Está mal"))
    expect(needs).to_contain_text("no table needs an official")
    axe(second.page)

    third.button("That is wrong").click()
    third.sheet.get_by_role("button", name="Call an official").click()
    expect(first.page.get_by_text("The score is disputed")).to_be_visible()
    assert director.game(game)["clock"]["paused_left"]
    expect(needs).to_contain_text("Disputed")
    needs.get_by_role("button", name="Settled: play on").click()
    expect(first.page.get_by_text("The score is disputed")).to_be_hidden()

    wifi.cut()
    first.enter("6-4")
    first.unsent(1)
    wifi.mend()
    first.sent()
    assert director.game(game)["entries"] == [*OPENING, "6-4"]

    first.page.close()  # Its battery dies.
    wifi.close()
    second.button("Take over").click()
    second.card(90, 150, 60, 30)
    expect(second.sheet.locator(".pad-places strong")).to_have_text(["90", "150", "60", "30"])
    second.confirm()
    expect(third.page.locator(".pad-places strong")).to_have_text(["90", "150", "60", "30"])
    in_reach(third.button("I agree"), third.button("That is wrong"), second.button("That is wrong"))
    expect(second.button("I agree")).to_have_count(0)
    expect(needs).to_contain_text("no table needs an official")
    axe(third.page)
    assert director.game(game)["unconfirmed"]

    spanish.button("Estoy de acuerdo").click()
    second.page.get_by_role("link", name="What comes next").click()
    expect(second.page.get_by_role("heading", name=name_at(game, 2))).to_be_visible()
    director.finish(director.games(event)[1])
    second.button("I am at the table: open the pad").click()
    expect(second.page).to_have_url(re.compile(f"/pad/{director.games(event)[2]['id']}"))


def test_a_device_left_on_the_table_follows_its_games_and_takes_only_pins(server, devices, axe):
    director = server.director
    event = director.event(names=NAMES, scoring="players", tables=1, draw=False)
    floor = devices.staff("tablet", f"/staff/{event}/floor")
    floor.locator(".spot").click()
    floor.get_by_text("Leave a device on this table").click()
    floor.get_by_role("button", name="Show its code").click()
    code = floor.get_by_role("figure").filter(has_text="works once").locator(".short-code")
    device = Pad(devices.secure(SMALL, f"/join/{code.inner_text()}"))
    device.button("Sign in").click()
    expect(device.page.get_by_text("Leave this device here")).to_be_visible()

    director.post(f"/events/{event}/draw", seed="seed")
    game, next_game, _ = director.games(event)
    pins = pins_of(director, game)
    device.button("I'll keep score").click()
    device.enter(*OPENING)
    device.card(150, 90, 60, 30)
    device.confirm()
    expect(device.page.get_by_text("Who kept the score?")).to_be_visible()
    in_reach(device.button("That is wrong"))
    agree_with_pin(device, game, 3, pins[2])
    expect(device.page.get_by_text("A witness has to agree")).to_be_visible()
    agree_with_pin(device, game, 4, pins[2])
    expect(device.sheet).to_contain_text("That is not this player's PIN")
    axe(device.page)
    device.sheet.locator("[name=pin]").fill(pins[3])
    device.page.keyboard.press("Enter")
    expect(device.page.get_by_text("The result is in")).to_be_visible()
    expect(device.page).to_have_url(re.compile(f"/pad/{next_game['id']}"))


def test_the_desk_hands_a_pin_over_and_gives_a_new_one(server, devices):
    event = server.director.event(scoring="players")
    server.director.post(f"/events/{event}/players", name="Ana")
    [ana] = server.director.players(event)
    desk = devices.staff("tablet", f"/staff/{event}/desk")
    desk.get_by_placeholder("Code or name").fill(ana["code"])
    desk.keyboard.press("Enter")
    expect(desk.locator(".verdict")).to_contain_text(f"{ana['pin'][:3]} {ana['pin'][3:]}")

    phone = devices.secure(SMALL, "/score")
    phone.get_by_label("The code on your badge").fill(ana["code"].lower())
    phone.get_by_label("Your PIN").fill(f"{ana['pin'][:3]} {ana['pin'][3:]}")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", name="Ana #1")).to_be_visible()

    desk.get_by_role("button", name="Ana #1").click()
    desk.get_by_role("button", name="Badge", exact=True).click()
    desk.get_by_text("Their PIN, for keeping score").click()
    desk.get_by_role("button", name="Give a new PIN").click()
    expect(desk.locator("dialog")).not_to_contain_text(f"{ana['pin'][:3]} {ana['pin'][3:]}")
    phone.reload()
    expect(phone.get_by_label("Your PIN")).to_be_visible()


def test_a_phone_that_is_signed_out_in_a_game_needs_no_badge_to_send_what_it_kept(server, devices):
    director = server.director
    [game] = director.games(director.event(4, scoring="players"))
    pad = signed_in(
        devices.secure(SMALL, f"/score?game={game['id']}"), game, 1, pins_of(director, game)[0]
    )
    pad.button("I'll keep score").click()
    pad.enter("hand 1", "6-6")
    pad.sent()
    pin = director.post(f"/players/{lineup(game)[0]}/pin")["pin"]
    pad.enter("6-3")
    pad.page.get_by_role("link", name="Sign in").click()
    signed_in(pad.page, game, 1, pin).sent()
    assert director.game(game)["entries"] == ["hand 1", "6-6", "6-3"]


def test_the_floor_lists_only_the_tables_that_need_an_official(server, devices):
    director = server.director
    event = director.event(16, scoring="players", tables=4)
    waiting, disputed, silent, _ = director.games(event, "ready")  # Nobody comes to the last.
    phones(director, waiting)[0].finish(waiting)
    table = phones(director, disputed)
    say(table[3], "dispute", table[0].finish(disputed))
    phones(director, silent)[0].enter(silent, "hand 1\n6-6")

    floor = devices.staff("tablet")
    floor.clock.install()
    floor.goto(f"/staff/{event}/floor")
    lines = floor.get_by_role("region", name="Needs an official").get_by_role("listitem")
    expect(lines).to_contain_text(["Disputed"])
    expect(lines).to_have_count(1)
    expect(floor.locator(".spot")).to_have_count(0)
    floor.get_by_label("Show every table").check()
    expect(floor.locator(".spot")).to_have_count(4)
    floor.context.set_offline(True)  # Or the server would put its clock right again.
    floor.clock.fast_forward("02:00")
    expect(lines).to_contain_text(["Disputed", "No witness has agreed"])
    floor.clock.fast_forward("02:01")
    expect(lines).to_contain_text(["Disputed", "No witness has agreed", "Silent"])
    floor.clock.fast_forward("10:00")
    lines.filter(has_text="No-show due").get_by_role("button", name="Open the table").click()
    expect(floor.get_by_role("dialog")).to_be_visible()
