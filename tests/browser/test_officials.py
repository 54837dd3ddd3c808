"""The floor with several officials: their tables, a call, and a last call."""

import pytest
from playwright.sync_api import expect

from tests.support.api import lineup

pytestmark = pytest.mark.slow


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_call_shows_who_is_coming_and_a_last_call_reaches_phone_and_tv(server, devices, axe):
    api = server.director
    event = api.event(16, tables=4)
    api.post("/tables", tables=[{"number": n, "zone": "Balcony"} for n in (3, 4)])
    game = api.games(event)[2]
    late = next(one for one in api.players(event) if one["id"] == lineup(game)[0])
    floor = f"/staff/{event}/floor"
    olga = devices.staff("phone", floor)
    dee = devices.staff("tablet", floor, role="director", name="Dee")
    phone = devices.open("phone", f"/p/{late['code']}?lang=es")
    tv = devices.open("tv", "/kiosk")

    press(dee, "Olga")
    press(dee, "Balcony")
    press(dee, "Save")
    expect(olga.locator(".spot")).to_contain_text(["Table 3", "Table 4"])
    expect(olga.locator(".spot")).to_have_count(2)
    expect(olga.get_by_label("Officials")).to_contain_text("Tables: Balcony")
    expect(olga.get_by_label("Tables", exact=True)).not_to_contain_text("issing")

    press(phone, "Llamar a un juez")
    press(olga, "Answer table 3")
    expect(phone.get_by_text("Olga va a la mesa 3.")).to_be_visible()
    expect(dee.locator(".spot", has_text="Table 3")).to_contain_text("Olga is coming")
    expect(dee.get_by_role("button", name="Olga Tables")).to_contain_text("Called to table 3")
    axe(dee)
    press(olga, "Pass to the director")
    press(dee, "Answer table 3")
    expect(phone.get_by_text("Dee va a la mesa 3.")).to_be_visible()
    press(dee, "Done")

    olga.get_by_label("Find a player").fill(f"#{late['number']}")
    olga.locator(".floor-top").get_by_role("button").click()
    expect(olga.get_by_role("dialog")).to_contain_text("table 3")
    press(olga, "Last call")
    expect(phone.get_by_role("alert")).to_contain_text("Última llamada")
    expect(tv.get_by_role("alert")).to_contain_text(late["name"])
    expect(olga.get_by_role("button", name="Call again")).to_be_visible()
    press(olga, "Close")
    api.post(f"/games/{game['id']}/seated", player=late["id"])
    for page in (phone, tv):
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_table_names_its_missing_players_only_once_they_are_late(server, devices):
    api = server.director
    event = api.event(4, tables=30)
    [game] = api.games(event)
    for player in lineup(game)[:2]:
        api.post(f"/games/{game['id']}/seated", player=player)
    page = devices.staff("tablet")
    page.clock.install()
    page.goto(f"/staff/{event}/floor")
    spot = page.locator(".spot").first
    expect(spot).to_contain_text("2 of 4 seated")
    expect(spot).not_to_contain_text("Missing")
    page.context.set_offline(True)  # Or the server's heartbeat would set the page's time back.
    page.clock.fast_forward("30:00")
    expect(spot).to_contain_text(f"Missing {game['seats'][2]['name']}, {game['seats'][3]['name']}")
