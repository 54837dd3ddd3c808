"""Working down the desk's list: quick taps, everyone at once, notes, tickets and walk-ups."""

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

TALL = 360, 3600
THIRTEEN = [
    {"name": f"Player {n:02}", "notes": {"Waiver": n % 2 == 0, "Diet": "No nuts " * n}}
    for n in range(13)
]


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


def event_with(api, players, **options):
    event = api.event(**options)
    api.post(f"/events/{event}/roster", players=players)
    return event


def inside(api, event):
    return [player["name"] for player in api.players(event) if player["checked_in"]]


@pytest.mark.parametrize("place", ["/desk", ""])
def test_every_tap_down_the_list_of_the_missing_counts(server, devices, place):
    api = server.director
    event = event_with(api, THIRTEEN, scoring="players")
    api.post(f"/events/{event}/desk", fee=2000)
    page = devices.staff(TALL, f"/staff/{event}{place}", role="director", has_touch=True)
    if place:
        button(page, "Missing 13").click()
    buttons = page.get_by_role("button", name="Check in Player")
    expect(buttons).to_have_count(13)
    # The finger goes to where each line was at the start, with time for the page to change between.
    for left, box in enumerate([one.bounding_box() for one in buttons.all()]):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(buttons).to_have_count(12 - left)
    assert len(inside(api, event)) == 13


def test_a_ticket_shows_its_notes_an_unknown_name_is_added_and_the_rest_come_in_at_once(
    server, devices, axe
):
    api = server.director
    notes = {"Waiver": False, "Wheelchair": True, "Diet": "No nuts"}
    ines = {"name": "Inés Muñoz", "notes": notes, "hometown": "Ponce", "barcode": "4477129001"}
    event = event_with(api, [ines, *THIRTEEN[:3]])
    page = devices.staff("tablet", f"/staff/{event}/desk", role="director")
    answer = page.locator(".desk-answer")
    expect(page.get_by_text("✗ Waiver · ✓ Wheelchair · Ponce · Diet: No nuts")).to_be_visible()

    page.keyboard.type("4477129001\n")
    expect(answer).to_contain_text("Diet: No nuts")
    answer.get_by_label("Waiver").click()
    expect(page.get_by_text("✓ Waiver · ✓ Wheelchair · Ponce")).to_be_visible()
    axe(page)

    page.get_by_placeholder("Code or name").fill("Zed Walker")
    page.keyboard.press("Enter")
    button(answer, "Add “Zed Walker” and check them in").click()
    expect(answer).to_contain_text("Zed Walker #5")
    expect(answer.get_by_label("Waiver")).not_to_be_checked()

    button(page, "Check everyone in").click()
    expect(page.get_by_text("Checked in 3.")).to_be_visible()
    button(page, "Undo checking everyone in").click()
    expect(button(page, "Missing 3")).to_be_visible()
    assert inside(api, event) == ["Inés Muñoz", "Zed Walker"]

    page.locator(".roster-name", has_text="Zed").click()
    sheet = page.get_by_role("dialog")
    button(sheet, "Notes").click()
    sheet.get_by_label("Hometown").fill("Reno")
    sheet.get_by_label("Diet").fill("Vegan")
    button(sheet, "Save").click()
    expect(page.get_by_text("Reno · Diet: Vegan")).to_be_visible()
    page.get_by_label("Show hometowns").click()
    expect(page.get_by_label("Show hometowns")).to_be_checked()


def test_a_ticket_seats_its_player_by_a_scanner_that_types_or_a_photo(server, devices, tmp_path):
    api = server.director
    event = event_with(api, [{"name": f"Holder {n}", "barcode": f"447712900{n}"} for n in range(4)])
    api.post(f"/events/{event}/checkins/all")
    api.post(f"/events/{event}/draw")
    [game] = api.games(event)
    page = devices.staff("phone", f"/pad/{game['id']}")
    page.get_by_placeholder("Code or name").wait_for()
    page.keyboard.type("4477129001\n")
    expect(page.locator(".verdict")).to_contain_text("Holder 1 #2 is seated")

    bars = zxingcpp.create_barcode("4477129003", zxingcpp.BarcodeFormat.Code128)
    Image.fromarray(zxingcpp.write_barcode_to_image(bars, 4)).save(tmp_path / "ticket.png")
    page.locator(".scan-box [type=file]").set_input_files(tmp_path / "ticket.png")
    expect(page.locator(".verdict")).to_contain_text("Holder 3 #4 is seated")
    assert api.game(game)["entries"] == []


def test_a_walk_up_pays_in_one_step_and_the_cash_count_closes_the_desk(server, devices, axe):
    api = server.director
    event = event_with(api, [{"name": "Bartholomew Featherstonehaugh-Cholmondeley"}, *THIRTEEN[:2]])
    api.post(f"/events/{event}/desk", fee=2000)
    page = devices.staff((360, 740), f"/staff/{event}/desk")
    fees = page.get_by_role("region", name="Entry fees")

    page.get_by_label("Name", exact=True).fill("Zed")
    button(page, "Register").click()
    expect(button(page, "Paid: Zed #4")).to_have_attribute("aria-pressed", "true")
    assert inside(api, event) == ["Zed"]
    button(page, "Unpaid: Player 00 #2").click()
    page.get_by_placeholder("Code or name").fill("Player 01")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Owes $20")).to_be_visible()
    button(page, "Paid by card").click()

    button(fees, "Count the cash").click()
    fees.get_by_label("Cash in the box").fill("85")
    fees.get_by_label("Change that it started with").fill("50")
    button(fees, "Close the desk").click()
    expect(fees).to_contain_text("The desk is closed. Olga counted $85")
    expect(fees).to_contain_text("$5 short")
    axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("button", name="Unpaid: Bartholomew").click()
    expect(fees).to_contain_text("The desk is open again: $20 was taken since.")


def test_a_cash_tournament_signs_up_a_walk_up_and_takes_their_all_access_in_one_step(
    server, devices
):
    api = server.director
    api.post("/all-access", prices={"week": 500})
    event = api.event(cash=True)
    page = devices.staff("tablet", f"/staff/{event}/desk")
    expect(page.get_by_label("All Access")).to_contain_text("1 week: $5 paid in cash")
    page.get_by_label("Screen name").fill("Bones")
    page.get_by_label("Email").fill("bones@example.org")
    button(page, "Sign up").click()
    expect(page.locator(".verdict.good")).to_contain_text("Bones #1")
    assert api.get("/all-access")["taken_today"] == {"cash": 500}
