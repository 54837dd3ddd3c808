"""Paying a place while others play on, a pot, and amounts in the venue's currency."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.api import lineup
from tests.support.money import pay
from venue_app.league import lost_payments
from venue_app.store import Store
from venue_app.venue import amounts

pytestmark = pytest.mark.slow


def button(page, label):
    return page.get_by_role("button", name=label, exact=True)


def test_17th_place_is_paid_while_16_are_still_playing(server, devices, axe):
    api = server.director
    event = api.event(32)
    office = devices.staff("tablet", f"/staff/{event}/prizes", role="director", name="Dee")
    button(office, "Set the prizes").click()
    for tier, (amount, count) in enumerate([("5,000", "1"), ("500", "15"), ("125.50", "1")]):
        office.locator(".prize-tier input[inputmode]").nth(tier).fill(amount)
        office.get_by_label("How many").nth(tier).fill(count)
    office.get_by_label("Where winners collect").fill("Cage 2")
    button(office, "Save the prizes").click()
    expect(office.get_by_text("what to collect at Cage 2")).to_be_visible()

    best, *others, last = api.games(event, "ready")
    [player] = [one for one in api.players(event) if one["id"] == lineup(best)[2]]
    api.post(f"/players/{player['id']}/notes", notes={"Diet": "No nuts"}, hometown="Ponce")
    phone = devices.open("phone", f"/p/{player['code']}")
    api.enter(best, "card 150 120 110 30")
    for game in others:
        api.finish(game)
    expect(phone.locator(".now")).to_contain_text("for now")
    assert api.get(f"/events/{event}/prizes")["payouts"] == []
    api.finish(last)
    prize = phone.locator(".prize")
    expect(prize).to_contain_text("$125.50")
    expect(prize).to_contain_text("collect it here: Cage 2")
    axe(phone)

    cage = devices.staff("tablet", f"/staff/{event}/prizes")
    expect(cage.get_by_text("ask the director to allow it")).to_be_visible()
    expect(cage.get_by_role("button", name="Mark")).to_have_count(0)
    office.goto(f"/staff/{event}/team")
    with office.expect_response("**/api/v1/staff/*"):
        office.get_by_label("May pay prizes").click()
    cage.reload()
    before = server.stranger.get(f"/events/{event}/purse")
    button(cage, f"Mark $125.50 paid: {player['name']}").click()
    cage.get_by_role("button", name="Reference of").click()
    cage.get_by_label("Reference", exact=True).fill("Cheque 1042")
    button(cage, "Save").click()
    expect(cage.get_by_text("reference Cheque 1042")).to_be_visible()
    axe(cage)

    [paid] = api.get(f"/events/{event}/prizes")["payouts"]
    assert (paid["place"], paid["paid"], paid["owed"]) == (17, 12550, 0)
    assert sum(row["playing"] for row in api.standings(event)) == 16
    # A photo of the badge tells a stranger nothing of the payment, nor of the notes.
    assert server.stranger.get(f"/events/{event}/purse") == before
    stranger = devices.open("phone", f"/p/{player['code']}")
    expect(stranger.locator(".prize")).to_have_text(prize.text_content())
    assert not any(word in stranger.content() for word in ("Cheque", "nuts", "Ponce", "Olga"))

    api.post(f"/events/{event}/prizes", shown=False, prizes=[9000] * 17)
    expect(prize).to_contain_text("$90")
    expect(prize).to_contain_text("collect it here: Cage 2")
    api.post(f"/events/{event}/prizes", collect_at="")
    expect(prize).to_have_count(0)


def test_a_pot_of_entry_fees_is_split_in_yen(server, devices, axe):
    api = server.director
    event = api.event(7, draw=False)
    left_open = devices.staff("tablet", f"/staff/{event}/prizes", role="director", name="Al")
    cage = devices.staff("tablet", f"/staff/{event}/prizes", name="Bo")  # It has no form.
    page = devices.staff("phone", f"/staff/{event}/prizes", role="director")
    button(page, "Currency: USD").click()
    page.get_by_label("For the whole venue").select_option("JPY")
    button(page, "Change the currency").click()
    for each in (page, left_open):
        expect(button(each, "Currency: JPY")).to_be_visible()
    page.get_by_label("Entry fee").fill("1,001")
    button(page, "Save the fee").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    for player in api.players(event):
        api.post(f"/players/{player['id']}/fee")

    button(page, "Set the prizes").click()
    page.get_by_label("Place 3 (%)").fill("15")
    button(page, "Save the prizes").click()
    expect(page.get_by_text("add up to 95%")).to_be_visible()
    axe(page)
    page.get_by_label("Place 3 (%)").fill("20")
    button(page, "Save the prizes").click()
    for each in (page, cage):
        expect(each.locator(".prize-amount")).to_have_text(["¥3,504", "¥2,102", "¥1,401"])


def test_after_a_take_over_only_the_director_can_go_on_paying_the_league(server, devices):
    pay(server.director, server.member("Ana"))
    server.director.post("/jackpot/drawings")
    with closing(Store(server.folder)) as store, store.write() as tx:
        for kind in lost_payments.KINDS:
            lost_payments.set_doubt(tx, kind, True)
    page = devices.staff("phone", "/league/jackpot", role="director")
    button(page, "It was paid").click()
    expect(button(page, "Undo paid")).to_be_visible()
    for path in ("/league/jackpot", "/league/lobby"):
        page.goto(path)
        button(page, "None is missing: go on paying").click()
        expect(page.get_by_text("Hand over nothing yet")).to_have_count(0)


READ_BACK = """async (amounts) => {
    const lib = document.querySelector("script[src]").src.replace(/static\\/.*/, "static/lib");
    const { money, readCents } = await import(`${lib}/ui/money.js`);
    const shown = amounts.map((cents) => money(cents));
    return [shown, shown.map(readCents), ["12,50", "1.2345", "100,000,000"].map(readCents)];
}"""


def test_pages_and_the_server_show_an_amount_alike_and_a_field_reads_it_back(site, server, devices):
    page, cents = devices.staff("phone"), [0, 5, 1250, 1000, 99_999_999]
    for code in ("EUR", "JPY", "KWD", "MXN", "DOP", "USD"):
        page.goto("about:blank")  # An open staff page would reload itself at the change.
        for venue in (site, server):
            venue.director.post("/currency", code=code)
        page.goto("/staff")
        with site.store.read() as tx:
            shown = [amounts.show(tx, each) for each in cents]
        assert page.evaluate(READ_BACK, cents) == [shown, cents, [None] * 3]
