"""Partners, and a game that is kept by its result: from the form to the pad and the rules page."""

import pytest
from playwright.sync_api import expect

from tests.browser.pad_room import name_at, opened
from tests.browser.test_players_keep_score import agree_with_pin, pins_of, signed_in
from tests.support.pairs import arrive, pairs_event

pytestmark = pytest.mark.slow

LOW_WINS = {"rules": "result", "wins": "low"}
OWN_RULES = "Fewest wins.\n<b>No</b> talking."


def has_no_houses(page):
    expect(page.locator(".house")).to_have_count(0)


def test_the_form_chooses_a_game_and_the_rules_page_has_its_text(server, devices, axe):
    page = devices.staff("tablet", "/staff", role="director")
    page.get_by_label("Event name").fill("Friday")
    page.locator("[name=game]").select_option(label="Domino Hold'em")
    page.get_by_label("Who wins").select_option("low")
    page.get_by_label("Its rules").fill(OWN_RULES)
    axe(page)
    page.get_by_role("button", name="Create event").click()
    page.wait_for_url("**/staff/*")
    [event] = server.director.get("/events")["events"]
    assert LOW_WINS.items() <= event["settings"].items()

    phone = devices.open("phone", f"/e/{event['id']}")
    phone.get_by_role("link", name="Rules").click()
    expect(phone.get_by_role("heading", name="Domino Hold'em")).to_be_visible()
    assert phone.locator(".own-rules").inner_text() == OWN_RULES
    expect(phone.locator("body")).not_to_contain_text("house")

    page.goto(f"/staff/{event['id']}/setup")
    page.locator("[name=game]").select_option(label="Partners")
    page.get_by_label("Target").fill("101")
    page.get_by_label("A hand's winners get").select_option("opponents")
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    phone.reload()
    expect(phone.locator("main")).to_contain_text("only the other side's pips.")
    expect(phone.locator("main")).to_contain_text("101")
    expect(phone.locator("main")).to_contain_text("Seats 1 and 3 are one side")
    expect(phone.locator("main")).not_to_contain_text("spinner")


def test_scores_below_zero_a_tie_and_an_order_alone(server, devices, axe):
    director = server.director
    first, second = director.games(director.event(8, settings=LOW_WINS), "ready")
    tv = devices.open((1920, 1080), f"/kiosk?event={first['event']}&scene=featured")
    expect(tv.locator(".lineup")).to_contain_text("The lowest score wins")
    pad = opened(devices.staff((360, 640)), first)
    pad.way("Scores")
    expect(pad.page.locator(".pad-paper")).to_contain_text("lowest wins")
    pad.button("Plus or minus").click()
    pad.button("7").click()
    axe(pad.page)
    for seat, score in ((2, "1200"), (3, "0"), (4, "0")):
        pad.page.locator(f"input[data-seat='{seat}']").fill(score)
    pad.button("Read back").click()
    pad.confirm()
    has_no_houses(pad.page)
    expect(pad.page.locator("main")).not_to_contain_text("tile", ignore_case=True)
    pad.tiebreak(4, 3)
    pad.confirm()
    pad.sent()
    scored = director.game(first)
    assert (scored["cards"], scored["advancing"]) == ([-7, 1200, 0, 0], [1, 4])

    tv.goto(f"/kiosk?event={first['event']}&scene=bracket")
    expect(tv.locator("body")).to_contain_text("-7")
    has_no_houses(tv)
    tv.close()

    pad = opened(pad.page, second)
    pad.button("Order only").click()
    for seat in (3, 1, 4):
        pad.pick(seat)
    pad.confirm()
    pad.sent()
    assert director.game(second)["ranking"] == [3, 1, 4, 2]

    pad.page.goto(f"/review/{first['id']}")
    pad.button("Replace the result with a card").click()
    pad.sheet.get_by_label(name_at(first, 2)).fill("-30")
    has_no_houses(pad.page)
    for game in (first, second):
        phone = devices.open("phone", f"/g/{game['id']}")
        expect(phone.locator("main")).to_contain_text(game["seats"][0]["name"])
        has_no_houses(phone)


def test_partners_keep_their_own_score_offline_by_tile_and_by_pips(server, devices):
    director = server.director
    event = pairs_event(director, 2, draw=False, scoring="players")
    director.post(f"/events/{event}", settings={"rules": "partners", "target": 50})
    director.post(f"/events/{event}/draw", seed="seed")
    [game] = director.games(event, "ready")
    pins, path = pins_of(director, game), f"/score?game={game['id']}"
    pad = signed_in(devices.secure((360, 640), path), game, 1, pins[0])
    pad.button(f"Swap {name_at(game, 2)} with their partner").click()
    expect(pad.page.locator(".pad-seating li").last).to_contain_text(name_at(game, 2))
    game = director.game(game)
    pins = pins_of(director, game)
    pad.button("I'll keep score").click()
    pad.page.context.set_offline(True)
    pad.enter("hand 1", "6-6", "6-3", "K")
    pad.way("Pips")
    pad.button("Domino").click()
    pad.pick(3)
    pad.numbers(4, 11, 12)
    winners = f"{name_at(game, 1)} & {name_at(game, 3)}"
    expect(pad.page.locator(".pad-said")).to_have_text(f"Domino: 27 to {winners}")
    pad.button("Lock").click()
    pad.numbers(30, 9, 1, 13)
    sides = pad.sheet.locator(".pad-places li")
    expect(sides).to_have_count(2)
    expect(sides.last).to_contain_text(f"{name_at(game, 2)} & {name_at(game, 4)}")
    has_no_houses(pad.page)
    pad.confirm()
    pad.page.context.set_offline(False)
    pad.sent()
    assert director.game(game)["unconfirmed"]
    agree_with_pin(pad, game, 3, pins[2])
    expect(pad.page.get_by_text("The result is in")).to_be_visible()
    scored = director.game(game)
    assert (scored["cards"], scored["advancing"]) == ([27, 53, 27, 53], [2, 4])


def test_holdem_is_played_from_its_preset_to_a_champion_on_a_small_phone(server, devices):
    director, page = server.director, devices.staff((360, 640), "/staff", role="director")
    page.get_by_label("Event name").fill("Friday")
    page.locator("[name=game]").select_option(label="Domino Hold'em")
    page.get_by_label("Who wins").select_option("high")
    page.get_by_role("button", name="Create event").click()
    page.wait_for_url("**/staff/*")
    event = director.get("/events")["events"][0]["id"]
    for name in ("Ana", "Ben", "Cy", "Di"):
        arrive(director, event, name)
    director.post(f"/events/{event}/draw")
    [final] = director.games(event)
    pad = opened(page, final)
    pad.way("Scores")
    pad.numbers(300, 12500, -40, 0)
    pad.confirm()
    pad.sent()
    expect(page.locator(".pad-places li").first).to_contain_text(f"{name_at(final, 2)} Champion")
    assert director.get(f"/events/{event}")["champion"]["player"] == final["seats"][1]["player"]


def test_a_phone_and_its_recap_show_a_result_game_without_a_best_game(server, devices):
    director = server.director
    event = director.event(8, settings=LOW_WINS)
    first, second = director.games(event, "ready")
    director.enter(first, "order 1 2 3 4")
    director.enter(second, "order 1 2 3 4")
    [final] = director.games(event, "ready")
    director.enter(final, "card -9 0 40 51")
    phone = devices.open("phone", f"/player/{final['seats'][0]['player']}")
    expect(phone.locator(".now h2")).to_have_text("Champion!")
    has_no_houses(phone)
    phone.get_by_text("See the recap").click()
    said = phone.locator(".recap img").get_attribute("alt")
    assert said.endswith("of 8 players. Games: 2. Semi-final: 1st. Final: 1st · -9 points")
