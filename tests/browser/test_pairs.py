"""Thirteen pairs, from the desk to their champions, with a substitute and a correction."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import kiosks
from tests.browser.pad_room import name_at, opened
from tests.browser.test_overview import press_main
from tests.support.pairs import PARTNERS, play_out, side

pytestmark = pytest.mark.slow

NAMES = [*kiosks.names(26), "Odd One"]
NAMES[1] = kiosks.VERY_LONG


def press(page, name):
    page.get_by_role("button", name=name).click()


def register(laptop, event):
    """Nine pairs come by roster, two walk up, and five singles make two more."""
    laptop.goto(f"/staff/{event}")
    lines = (f"{one} & {other}" for one, other in zip(NAMES[:18:2], NAMES[1:18:2], strict=True))
    laptop.get_by_label("paste the names").fill("\n".join(lines))
    press_main(laptop, "Preview")
    for words in ("Add 18 players", "Check in all 18"):
        press_main(laptop, words)
    expect(laptop.get_by_role("heading", level=1)).to_have_text("18 players are here")
    laptop.goto(f"/staff/{event}/desk")
    for name, partner in [NAMES[18:20], NAMES[20:22], *((name, "") for name in NAMES[22:])]:
        laptop.get_by_label("Name", exact=True).fill(name)
        laptop.get_by_label("Partner (optional)").fill(partner)
        laptop.get_by_role("button", name="Register", exact=True).click()
        expect(laptop.get_by_label("Name", exact=True)).to_have_value("")
        expect(laptop.locator(".register")).to_contain_text(partner or name)
    pairs = laptop.get_by_role("region", name="Pairs")
    for name in NAMES[22:24]:
        press(pairs, name)
    expect(pairs).to_contain_text("12 pairs are here")


def test_thirteen_pairs_from_the_desk_to_their_champions(server, devices, axe):
    director, laptop = server.director, devices.staff("laptop", role="director")
    event = director.event(settings=PARTNERS, tables=8)
    register(laptop, event)
    axe(laptop)
    laptop.goto(f"/staff/{event}")
    expect(laptop.locator("main")).to_contain_text("Odd One #27 has no partner, and is left out")
    press_main(laptop, "Draw 13 pairs")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("The draw is made")
    games = director.games(event)
    assert [game["stage"] for game in games].count("play-in") == 5
    first, odd = games[0], director.players(event)[-1]["id"]
    phone = devices.open((360, 640), f"/player/{odd}")
    expect(phone.locator(".now")).to_contain_text("No partner")
    tv = devices.open("tv", f"/kiosk?event={event}&scene=calls")
    expect(tv.locator(".call .pairs")).to_have_count(5)
    kiosks.assert_readable(tv, "the calls")

    pad = opened(laptop, first)
    pad.card(200, 90)
    pad.confirm()
    pad.sent()
    for game in director.games(event, "ready"):
        director.enter(game, "card 200 120")
    laptop.goto(f"/review/{first['id']}")
    press(laptop, "Replace the result with a card")
    for seat, card in ((1, "90"), (2, "200")):
        laptop.get_by_role("dialog").get_by_label(name_at(first, seat)).fill(card)
    press(laptop, "Put it in the record")
    effect = laptop.get_by_role("region", name="The effect of this correction")
    expect(effect).to_contain_text(f"Joining: {name_at(first, 2)}, {name_at(first, 4)}")
    press(effect, "Save")
    expect(effect).to_have_count(0)

    laptop.goto(f"/staff/{event}/desk")
    laptop.get_by_role("button", name=re.compile(f"^{first['seats'][1]['name']}")).first.click()
    partner = laptop.get_by_role("region", name="Partner")
    partner.get_by_label("Bring in a substitute").fill("Odd")
    press(partner, "Odd One")
    press(partner, "steps in for")
    expect(partner).to_contain_text("Odd One #27 has their place")
    expect(phone.locator("#page")).to_contain_text(f"Partner: {name_at(first, 4)}")
    [later] = [game for game in director.games(event) if odd in side(game, 1)]
    director.enter(later, "hand 1\n6-6 6-3")
    for scene in ("featured", "bracket"):
        tv.goto(f"/kiosk?event={event}&scene={scene}")
        expect(tv.locator(f".scene-{scene} [data-game]").first).to_be_visible()
        kiosks.assert_readable(tv, scene)

    director.enter(later, "card 200 40")
    play_out(director, event)
    champions = f"{first['seats'][3]['name']} & Odd One"
    expect(phone.locator(".now h2")).to_have_text("Champions!")
    axe(phone)
    laptop.goto(f"/staff/{event}")
    expect(laptop.get_by_role("heading", level=1)).to_have_text(f"{champions} are the champions")
    tv.goto(f"/kiosk?event={event}&scene=champion")
    expect(tv.locator(".winner")).to_contain_text(champions.replace(" &", "&"))
    kiosks.assert_readable(tv, "the champions")
    phone.goto(f"/e/{event}#standings")
    expect(phone.locator(".standings tbody tr")).to_have_count(13)
    expect(phone.locator(".standings tbody tr").first).to_contain_text(champions)
