"""The three ways in, and what surrounds them."""

import pytest
from playwright.sync_api import expect

from tests.browser import pad_room
from tests.browser.devices import resize
from tests.browser.pad_room import OPENING, opened, seeded_game
from tests.support.api import lineup

pad_server, room = pad_room.pad_server, pad_room.room

# Whatever scrolls, is cut off by the screen's edge, or is too small for a finger.
MISFITS = """() =>
    [...document.querySelectorAll("button, .pad-panel, .pad-seat, label input:not([type])")]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .filter((part) => {
        const { width, height, right, bottom } = part.getBoundingClientRect();
        const cutOff = right > innerWidth || bottom > innerHeight;
        const overflows = part.scrollHeight > part.clientHeight + 1;
        return cutOff || overflows || Math.min(width, height) < 47.9;
    })
    .map((part) => part.className + " " + part.textContent)"""

# Buttons, names and cards that something lies over, or that their box cuts off.
COVERED = """() =>
    [...document.querySelectorAll("button, .pad-name bdi, .pad-card strong")]
    .filter((part) => {
        const { left, top, width, height } = part.getBoundingClientRect();
        const at = (share) => document.elementFromPoint(left + width / 2, top + height * share);
        return ![0.2, 0.8].every((share) => part.contains(at(share)));
    })
    .map((part) => part.className + " " + part.textContent)"""


def test_tiles_are_lit_with_their_scores_and_a_wrong_one_is_explained(room):
    game = room.game()
    pad = room.pad(game)
    page = pad.page
    pad.enter("hand 1", "6-6")
    expect(page.locator(".pad-tile.fits")).to_have_count(6)
    expect(page.locator("[data-tile='6-3']")).to_have_text("15")
    pad.enter("6-3")
    expect(page.get_by_label("Board count")).to_have_text("3 + 12 = 15")
    expect(page.locator(".pad-tile.played")).to_have_count(2)
    expect(page.locator("[data-seat='2']").get_by_label("On board")).to_be_visible()

    pad.enter("1-1")
    expect(page.get_by_role("alert")).to_contain_text("1-1 doesn't fit")
    pad.undo()
    expect(page.locator("[data-seat='2']").get_by_label("Not on board")).to_be_visible()
    pad.sent()
    assert room.entries(game) == ["hand 1", "6-6", "6-3", "undo"]
    assert room.director.game(game)["clock"]["started_at"]


def test_a_keyboard_scores_tiles_points_and_a_card(room):
    game = room.game()
    pad = room.pad(game, "laptop")
    pad.way("Tiles")
    keyboard = pad.page.keyboard
    keyboard.type("66" "1" "3-6" "k" "62" "32" "2" "u" "p" "2")  # fmt: skip
    keyboard.type("10\n" "o3" "12+9+6\n" "c")  # fmt: skip
    keyboard.type("150\n90\n-\n30\n")
    expect(pad.sheet.get_by_role("button", name="Confirm anyway")).to_be_enabled()
    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(pad.page.get_by_text("The result is in")).to_be_visible()
    rest = ["6-2", "3-2@6-2", "undo", "score 2 10", "domino 3 27", "card 150 90 - 30"]
    assert room.entries(game) == [*OPENING, *rest]


@pytest.mark.slow
def test_points_only_and_the_last_entry_waits_for_the_scorer(room):
    game = room.game(settings={"target": 50})
    pad = room.pad(game, "phone")
    played = ["hand 1", "score 2 15", "domino 3 27", "hand 3", "score 4 10", "lock 9 14 3 22"]
    pad.enter(*played)
    expect(pad.sheet).to_contain_text("This ends the game")
    expect(pad.sheet.locator("li.good")).to_contain_text(
        [game["seats"][2]["name"], game["seats"][1]["name"]]
    )
    pad.button("Go back").click()
    pad.sent()
    assert room.entries(game) == played[:-1]

    pad.enter(played[-1])
    pad.confirm()
    pad.sent()
    assert room.entries(game) == played


@pytest.mark.slow
def test_a_paper_card_is_read_back_questioned_and_confirmed_by_another(room):
    game = room.game(confirm_results=True)
    pad = room.pad(game, "phone", query="?mode=card")
    for key in ["1", "5", "5", "Next", "9", "1", "Next", "Grey house", "1", "6", "0", "Read back"]:
        pad.button(key).click()
    expect(pad.page.get_by_role("alert")).to_contain_text("91 isn't a multiple of five")
    pad.card(155, 90, None, 160)
    expect(pad.sheet).to_contain_text("2 cards have reached 150")
    pad.button("Go back").click()
    pad.card(155, 90, None, 60)
    expect(pad.sheet.locator("li").first).to_contain_text(f"#{game['seats'][0]['number']} Advances")
    assert room.entries(game) == []
    pad.button("Confirm").click()
    expect(pad.page.get_by_text("so another official confirms it")).to_be_visible()
    assert room.entries(game) == ["card 155 90 - 60"]

    room.pad(game, name="Pia").button("Confirm the result").click()
    expect(pad.page.get_by_text("The result is in")).to_be_visible()


def test_a_tie_gets_a_hand_and_then_a_draw(room):
    game = room.game("card 150 60 60 20")
    pad = room.pad(game)
    played = ["hand 4", "score 1 20", "domino 4 12", "tiebreak 3 2"]
    pad.enter(*played)
    pad.confirm()
    pad.sent()
    assert room.entries(game)[1:] == played
    assert room.director.game(game)["advancing"] == [1, 3]


@pytest.mark.slow
def test_seats_are_marked_scanned_and_reordered_before_play(room):
    game, other = room.games()
    pad = room.pad(game)
    a, b, c, d = lineup(game)
    codes = {player["id"]: player["code"] for player in room.director.players(game["event"])}
    seats, scan = pad.page.get_by_role("checkbox"), pad.page.get_by_label("Scan, or type")
    seats.first.click()
    scan.fill(codes[c])
    scan.press("Enter")
    expect(seats).to_contain_text(["Seated", "Not yet", "Seated", "Not yet"])
    pad.page.get_by_label("Move").nth(2).click()
    expect(seats).to_contain_text(["Seated", "Seated", "Not yet", "Not yet"])
    assert lineup(room.director.game(game)) == [a, c, b, d]

    tables = room.director.get(f"/events/{game['event']}/tables")["tables"]
    scan.fill(next(table["code"] for table in tables if table["number"] == other["table"]))
    scan.press("Enter")
    expect(seats.first).to_contain_text(other["seats"][0]["name"])


@pytest.mark.slow
def test_a_false_knock_is_proved_to_the_official_who_decides(room):
    played = [*OPENING, "6-2", "2-2", "6-1", "6-4"]
    game = room.game(*played)
    pad = room.pad(game)
    pad.button("False knock?").click()
    expect(pad.sheet).to_contain_text("knocked when the board took 3 or 6, and later laid 6-4")
    assert room.entries(game) == played

    pad.button("Give a penalty").click()
    pad.button("Record and apply").click()
    expect(pad.sheet).to_contain_text("The ruling is made")
    pad.button("Close").click()
    expect(pad.button("False knock?")).to_have_count(0)
    pad.menu("A player is out")
    pad.pick(1)
    pad.button("Withdraw them").click()
    expect(pad.sheet).to_have_count(0)
    assert room.entries(game) == [*played, "penalty 3 50", "out 1"]


def test_a_scorer_can_call_an_official_and_rules_on_nothing(room):
    game = room.game(*OPENING, "6-2", "2-2", "6-1", "6-4")
    page = room.devices.secure("phone", "/healthz")
    room.devices.sign_in(page, room.director.post(f"/games/{game['id']}/scorers")["code"], "Sam")
    pad = opened(page, game)
    pad.menu("Call an official")
    expect(pad.sheet).to_contain_text("An official has been called")
    assert room.director.game(game)["summoned_at"]
    for words in "Penalty", "Pause", "Review", "Other tables", "False knock":
        expect(page.get_by_text(words)).to_have_count(0)


@pytest.mark.slow
def test_three_players_enter_the_pips_that_the_tiles_cannot_tell(room):
    game = room.game("out 4")
    three = {**game, "seats": [*game["seats"][:3], None]}
    _, entries = seeded_game(three, 0)
    end = next(index for index, entry in enumerate(entries) if entry.startswith("domino"))
    room.director.enter(game, "\n".join(entries[: end - 1]))
    pad = room.pad(game)
    pad.enter(entries[end - 1])
    expect(pad.sheet).to_contain_text("went out")
    pad.numbers(entries[end].split()[-1])
    pad.sent()
    assert room.entries(game) == ["out 4", *entries[: end + 1]]


def test_a_double_nine_set_has_its_own_triangle(room):
    game = room.game(settings={"set": 9})
    pad = room.pad(game)
    pad.enter("hand 1", "9-9", "9-2")
    expect(pad.page.locator(".pad-tile")).to_have_count(55)
    expect(pad.page.get_by_label("Board count")).to_have_text("2 + 18 = 20")
    assert pad.page.evaluate(MISFITS) == []


@pytest.mark.slow
def test_every_way_in_fits_every_screen(room):
    names = [f"Maximiliana Featherstonehaugh {number}" for number in range(8)]
    pad = room.pad(room.game(names=names), wifi=True)
    room.wifi.cut()  # The warning takes room too.
    expect(pad.status).to_contain_text("Offline")
    for way, entries in ("Seats", ()), ("Tiles", OPENING), ("Points", ()), ("Card", ()):
        pad.way(way)
        pad.enter(*entries)
        for width, height in (360, 640), (390, 844), (768, 1024), (1024, 768):
            resize(pad.page, width, height)
            assert pad.page.evaluate(MISFITS) == [], (way, width)


@pytest.mark.slow
def test_the_pad_fits_a_phone_on_its_side_and_a_short_one_while_offline(room):
    names = [f"Maximiliana Featherstonehaugh {number}" for number in range(8)]
    pad = room.pad(room.game(*OPENING, names=names), wifi=True)
    room.wifi.cut()
    expect(pad.status).to_contain_text("Offline")
    for way in "Tiles", "Points":
        pad.way(way)
        for width, height in (915, 356), (844, 340), (667, 375), (375, 553):
            resize(pad.page, width, height)
            assert pad.page.evaluate(COVERED) == [], (way, width)
            if way == "Points" or width == 375:  # Seven rows of tiles need 336 px.
                assert pad.page.evaluate(MISFITS) == [], (way, width)
