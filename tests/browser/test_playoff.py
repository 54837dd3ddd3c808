"""A whole event through the pages alone, on plain HTTP."""

import io
import random
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.pad_driver import Pad
from tests.browser.tabs import go
from venue_app.rules import Header
from venue_app.rules.simulation import play_out

NAMES = [
    *["Ana Peña", "Ben Okafor", "Cy Young", "Dee Brooks", "Maria Lopez", "Maria Lopez"],
    *[
        "<b>Bold</b> & Co",
        "Иван Петров",
        "Flo Reed",
        "Gus Kim",
        "Hal Grant",
        "Ida Hayes",
        "Jo Ellis",
    ],
]


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def photograph(image):
    expect(image).to_have_js_property("complete", True)
    return image.screenshot()


def decoded(photo):
    return zxingcpp.read_barcode(Image.open(io.BytesIO(photo))).text


def sign_in(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Sign in").click()
    expect(page.get_by_role("heading", name="Events")).to_be_visible()


def open_pad(page, floor, table=None):
    page.goto(floor)
    page.locator(".spot.seating", has_text=f"Table {table}" if table else "").first.click()
    seats = page.locator("dialog .player-name")
    expect(seats).to_have_count(4)
    names = [" ".join(name.split()) for name in seats.all_text_contents()]
    page.get_by_role("link", name="Open the pad").click()
    return Pad(page), names


@pytest.mark.slow
def test_thirteen_players_from_the_desk_to_the_champion(server, devices):
    kiosk = devices.open((1280, 720), "/kiosk", reduced_motion="reduce")
    assert not kiosk.evaluate("isSecureContext")
    kiosk.evaluate("window.neverReloaded = true")

    director = devices.open("laptop")
    sign_in(director, re.search(r"/join#\w+", server.output)[0], "Dora")
    director.get_by_label("Event name").fill("Friday Open")
    director.get_by_label("Number of tables").fill("2")
    button(director, "Create event").click()
    go(director, "Staff")
    button(director, "Invite an official").click()
    official = devices.open("tablet")
    sign_in(official, decoded(photograph(director.locator(".qr"))), "Olga")

    official.get_by_role("link", name="Open Friday Open").click()
    go(official, "Desk")
    badges = {}
    for number, name in enumerate(NAMES, 1):
        official.get_by_label("Name", exact=True).fill(name)
        official.get_by_label("Check in now").set_checked(number < 13)
        button(official, "Register").dblclick()
        expect(official.locator(".badge h3")).to_have_text(f"{name} #{number}")
        badges[number] = photograph(official.locator(".badge .qr"))
    expect(button(official, "All 13")).to_be_visible()

    go(director, "Overview")
    expect(director.get_by_role("heading", name="1 not checked in")).to_be_visible()
    photo = {"name": "photo.png", "mimeType": "image/png", "buffer": badges[13]}
    official.locator("input[type=file]").set_input_files(photo)
    expect(official.locator(".verdict.good")).to_contain_text("Jo Ellis #13")
    button(director, "Draw 13 players").click()
    director.get_by_role("link", name="Go to the floor").click()
    floor = director.url

    # Table 1 is seated in each way to scan. Opening a code's address is what a camera app does.
    director.locator(".spot", has_text="Table 1").click()
    seats = director.locator("dialog .player-number").all_inner_texts()
    first, second, third, fourth = (int(number[1:]) for number in seats)
    director.get_by_text("The table: its card").click()
    card = decoded(photograph(director.locator("dialog .qr")))
    official.goto(card)
    expect(official).to_have_url(re.compile("/pad/"))
    camera_tab = official.context.new_page()
    camera_tab.goto(decoded(badges[first]))
    expect(camera_tab.locator(".verdict.good")).to_contain_text("is seated: table 1, seat 1")
    for typed in (decoded(badges[second]), decoded(badges[third])[-6:].lower()):
        camera_tab.keyboard.type(f"{typed}\n")
    expect(camera_tab.locator(".verdict.good")).to_contain_text("seat 3")
    camera_tab.get_by_label("Scan, or type").fill(NAMES[fourth - 1])
    button(camera_tab, "Go").click()
    button(camera_tab, f"{NAMES[fourth - 1]} #{fourth}").click()
    expect(director.locator("dialog .tag", has_text=re.compile("^Seated"))).to_have_count(4)
    camera_tab.close()
    phone = devices.open("phone", decoded(badges[first]))
    expect(phone.get_by_role("main")).to_contain_text(re.compile("table 1", re.IGNORECASE))
    expect(phone.get_by_role("main")).to_contain_text(NAMES[fourth - 1])

    # A hand tile by tile; then a game in points; and paper cards for the rest.
    pad = Pad(official)
    for entry in play_out(Header(tuple("ABCD")), random.Random(1), horn_after_hands=1):
        if entry == "horn":
            break
        pad.enter(entry)
    pad.sent()
    pad.card(150, 90, 60, 30)
    pad.confirm()
    pad.sent()

    pad, _ = open_pad(official, floor, table=2)
    pad.enter("hand 1", "score 2 20", "score 3 15", *["score 1 35"] * 5)
    expect(director.get_by_text("1 of 6")).to_be_visible()
    pad.confirm()
    pad.sent()
    expect(director.get_by_text("2 of 6")).to_be_visible()

    for _ in range(4):
        pad, (winner, *_) = open_pad(official, floor)
        pad.card(150, 90, 60, 30)
        pad.confirm()
        pad.sent()

    expect(kiosk.get_by_text("Champion", exact=True).first).to_be_visible()
    expect(kiosk.locator("body")).to_contain_text(winner.partition(" #")[0])
    assert kiosk.evaluate("window.neverReloaded")
    director.goto(floor)
    expect(director.get_by_text("is the champion")).to_contain_text(winner)
    go(director, "Results")
    expect(director.get_by_role("heading", name="Final standings")).to_be_visible()
    expect(director.get_by_text("Elite Six")).to_have_count(0)  # It belongs to weekly challenges.
