"""The table on screen, as its players use it."""

import json
import subprocess
from itertools import count, cycle

import pytest
from playwright.sync_api import expect

from tests.browser import play_room as room
from tests.browser.devices import resize
from tests.browser.play_room import assert_fits, caught_up, event_table, sit
from tests.support.on_screen import lobby_table
from tests.support.server import VENUE

pytestmark = pytest.mark.slow
SIZES = [(360, 640), (640, 360), (768, 1024), (1366, 800)]


def held(page):
    return {tile.get_attribute("data-tile") for tile in page.locator(".held").all()}


def play_until(table, wanted):
    """Through the API, until the seat on turn has moves that are `wanted`. Gives that seat."""
    while not wanted(table.hand(seat := table.until("playing").view["turn"])["moves"]):
        table.step()
    return seat


def one_way(moves):
    return len(moves) == 1 and "-" in moves[0] and "@" not in moves[0]


def test_four_browsers_play_a_game_through_a_reload_and_a_restart(server, devices, axe, tmp_path):
    table = event_table(server, target=50)
    pages = {n: sit(devices, table, n, SIZES[n - 1], reduced_motion="reduce") for n in (1, 2, 3, 4)}
    lays, turns = cycle([room.tap_tile, room.drag_tile, room.tap_tile]), count(1)
    server.wait_until(lambda: table.dealer["phase"] == "picking")

    while (view := table.view)["state"] != "over":
        phase = view["dealer"]["phase"]
        if phase == "playing":
            page, turn = pages[view["turn"]], next(turns)
            if turn == 6:
                page.reload()
            if turn == 11:
                server.kill()
                server.start()
                for other in pages.values():
                    expect(other.locator(".link-status")).to_have_text("Live")
            caught_up(page, table)
            if turn in (6, 11):
                expect(page.locator(".held")).to_have_count(len(table.hand(view["turn"])["held"]))
                assert held(page) == set(table.hand(view["turn"])["held"])
            room.take_turn(page, next(lays))
            server.wait_until(lambda: table.view["version"] > view["version"])
            continue
        for seat, page in pages.items():
            if phase == "picking":
                page.locator(f"[data-place='{seat}']").tap()
                expect(page.locator(".held")).to_have_count(1)
                page.get_by_role("button", name="Pick for me").tap()
            else:  # The pause may also end by itself.
                page.keyboard.press("n")
        server.wait_until(lambda: table.dealer["phase"] != phase)  # noqa: B023

    assert next(turns) > 12
    winner = pages[view["advancing"][0]]
    expect(winner.get_by_role("heading", name="You win!")).to_be_visible()
    with winner.expect_download() as download:
        winner.get_by_role("link", name="Download the record").tap()
    download.value.save_as(record := tmp_path / "game.dcs")
    scored = json.loads(subprocess.check_output([*VENUE, "score", record, "--json"]))
    for field in ("hands", "cards", "houses", "state", "advancing"):
        assert scored[field] == view[field]
    for page in pages.values():
        for seat, (card, house) in enumerate(
            zip(scored["cards"], scored["houses"], strict=True), 1
        ):
            shown = page.locator(f"[data-seat='{seat}'] .plate-card b")
            expect(shown).to_have_text(str(card) if house == "yellow" else "–")
        assert_fits(page)
    axe(winner)


def test_a_turn_by_keyboard_with_a_false_knock_and_a_choice_of_ends(server, devices, axe):
    table = event_table(server).until("picking")
    page = sit(devices, table, 1, "laptop")
    expect(page.locator(".picking button")).to_have_count(28)
    axe(page)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt")).to_have_text("Pick 6 tiles")
    page.keyboard.press("p")
    expect(page.locator(".held")).to_have_count(7)

    while play_until(table, lambda moves: all("@" in move for move in moves)) != 1:
        table.step()
    caught_up(page, table)
    before = table.view["entries"]
    page.keyboard.press("k")
    expect(page.get_by_role("alert")).to_contain_text("You can't knock")
    for key in ("ArrowRight", "Enter", "Escape", "Enter", "ArrowRight"):
        page.keyboard.press(key)
        expect(page.locator(".held:focus, .place:focus")).to_be_visible()
    assert table.view["entries"] == before
    chosen = page.locator(".place:focus").get_attribute("data-move")
    assert chosen != page.locator(".place").first.get_attribute("data-move")
    axe(page)
    page.keyboard.press("Enter")
    server.wait_until(lambda: table.view["entries"] != before)
    assert table.view["entries"][len(before)] == chosen
    expect(page.get_by_role("log")).to_contain_text(f"lays {chosen[:3]}")

    while play_until(table, lambda moves: moves == ["K"]) != 1:
        table.step()
    caught_up(page, table)
    before = table.view["entries"]
    page.keyboard.press("k")
    server.wait_until(lambda: table.view["entries"] != before)
    assert table.view["entries"][len(before)] == "K"


def test_a_move_shows_at_once_and_is_made_once_over_a_bad_link(server, devices):
    table = event_table(server)
    seat = play_until(table, one_way)
    [tile], before = table.hand(seat)["moves"], table.view["entries"]
    page, tries = sit(devices, table, seat), []
    page.route("**/moves", lambda route: tries.append(route))
    x, y = room.centre(page.locator(".held").last)
    with room.finger(
        page, x, y
    ) as move_to:  # A flick that lays nothing must not cost the next tap.
        for pixels in (30, 120, 200):
            move_to(x - pixels, y)
    page.locator(f".held[data-tile='{tile}']").tap()
    expect(page.locator(f".laid[data-tile='{tile}']")).to_be_visible()
    assert table.view["entries"] == before

    with page.expect_request("**/moves") as again:
        tries[0].abort()
    table.post(seat, "moves", **tries[0].request.post_data_json)  # Only the reply was lost.
    with page.expect_response("**/moves") as answer:
        page.wait_for_timeout(50)
        tries[-1].continue_()
    assert again.value.post_data == tries[0].request.post_data
    assert answer.value.ok
    caught_up(page, table)
    assert table.view["entries"] == [*before, tile]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_spectator_sees_the_horn_a_tie_and_no_tiles_until_the_hand_ends(server, devices, axe):
    table = event_table(server, **{"on-board": 120}).until("playing")  # So all stay level.
    table.step()
    page = devices.open((360, 640), f"/play/{table.id}")
    expect(page.locator(".rack .back")).to_have_count(len(table.hand(1)["held"]))
    expect(page.locator(".held, .controls button, .chat")).to_have_count(0)
    server.director.enter(table.view, "horn")
    expect(page.get_by_text("Horn: last hand")).to_be_visible()
    shown = table.until("between").dealer["shown"]
    server.director.post(f"{table.path}/clock", action="pause")
    expect(page.locator(".left-over .tile")).to_have_count(sum(map(len, shown)))
    expect(page.get_by_text("One more hand settles it")).to_be_visible()
    assert_fits(page)
    axe(page)


def test_someone_who_was_away_comes_back_and_then_leaves(server, devices, axe):
    table = event_table(server)
    table.post(2, "arrive")
    page = sit(devices, table, 2)
    expect(page.get_by_text("Still to come")).to_be_visible()
    axe(page)
    page.close()
    server.director.post(f"{table.path}/clock", action="start")
    server.wait_until(lambda: 1 in table.dealer["away"])

    page = sit(devices, table, 1)
    expect(page.locator(".plate.far")).to_contain_text("Away")
    page.get_by_role("button", name="I'm back").tap()
    expect(page.locator(".plate.near")).not_to_contain_text("Away")
    for name in ("Menu", "Leave the game", "Leave for good"):
        page.get_by_role("button", name=name).tap()
    expect(page.get_by_role("heading", name="You are out of this game")).to_be_visible()
    assert table.view["out"] == [1]


def test_one_tap_draws_until_a_tile_fits_at_a_lobby_table(server, devices, axe):
    table = lobby_table(server, "fives-up", players=2, set=9)
    pages = {seat: sit(devices, table, seat) for seat in (1, 2)}
    page = pages[seat := play_until(table, lambda moves: moves == ["D"])]
    caught_up(page, table)
    page.get_by_role("button", name="Draw").tap()
    expect(page.locator(".held.fits")).to_have_count(1)
    assert held(page) == set(table.hand(seat)["held"])
    left = 55 - 18 - table.view["entries"].count("D")
    expect(page.locator(".boneyard b")).to_have_text(str(left))
    for size in SIZES:
        resize(page, *size)
        assert_fits(page)

    table.seats[3 - seat].post(f"/lobby/tables/{table.id}/leave")
    expect(page.get_by_role("heading", name="You won")).to_be_visible()
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    axe(page)


def test_a_restore_brings_the_page_a_new_deal_and_not_its_last_move(server, devices):
    table = event_table(server)
    seat = play_until(table, one_way)
    page, snapshot = sit(devices, table, seat), server.run("backup").strip()
    room.take_turn(page, room.tap_tile)
    server.wait_until(lambda: table.view["turn"] != seat)
    table.until("between")
    server.kill()
    server.run("restore", snapshot, "--yes")
    server.start()
    expect(page.get_by_role("alert")).to_contain_text("this hand is dealt again")
    expect(page.get_by_role("alert")).to_contain_text("paused")
    expect(page.locator(".held, .laid")).to_have_count(0)
    server.director.post("/recovery/resume")
    caught_up(page, table.until("playing"))
    expect(page.locator(".held")).to_have_count(7)
    assert held(page) == set(table.hand(seat)["held"])


def test_a_narrow_tile_takes_two_taps_when_a_slip_could_lay_another(server, devices):
    table = event_table(server, set=9)
    seat = play_until(table, lambda moves: len(moves) > 1 and "@" not in "".join(moves))
    page, [tile, other, *_] = sit(devices, table, seat), table.hand(seat)["moves"]
    caught_up(page, table)
    before = table.view["entries"]
    for tapped in (other, tile):
        page.locator(f".held[data-tile='{tapped}']").tap()
        expect(page.locator(".held.lifted")).to_have_attribute("data-tile", tapped)
    page.locator(".held.lifted").tap()
    server.wait_until(lambda: table.view["entries"] == [*before, tile])


def test_an_official_pauses_a_game_that_has_no_round_clock(server, devices):
    table = event_table(server, **{"round-minutes": "off"}).until("playing")
    page = sit(devices, table, 1)
    official = devices.staff("tablet", f"/staff/{table.view['event']}/floor")
    official.get_by_role("button", name="Clocks").click()
    official.get_by_role("button", name="Pause 1 running").click()
    expect(page.get_by_role("alert")).to_contain_text("The game is paused")
    expect(page.locator(".round-clock")).to_have_text("Paused")
    official.get_by_role("button", name="Close").click()
    official.get_by_role("button", name="Resume 1 paused").click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_tie_draw_is_shown_and_the_result_leads_to_the_next_game(server, devices, axe):
    semi = event_table(server, [f"Pip {n}" for n in range(8)], tie="draw").until("playing")
    server.director.enter(semi.view, "card 20 60 60 150")
    view, seats = semi.until("over").view, semi.view["seats"]
    page = sit(devices, semi, view["advancing"][1])
    drew = [seats[each["seat"] - 1]["name"] for each in view["dealer"]["tie_draw"]]
    expect(page.locator(".tie-draw li")).to_have_text(drew)
    ranked = [seats[seat - 1]["name"] for seat in view["ranking"]]
    expect(page.locator(".scorecard li")).to_contain_text(ranked)
    for size in ({"width": 360, "height": 640}, {"width": 640, "height": 360}):
        page.set_viewport_size(size)
        for part in (".tie-draw", ".outcome a[href^='/player/'].button"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
    axe(page)

    # The result is centred when it fits, and its top can be reached when it doesn't.
    for height in (1200, 200):
        resize(page, 360, height)
        frame, result = (page.locator(part).bounding_box() for part in (".outcome", ".outcome > *"))
        spare = frame["height"] - result["height"]
        assert result["y"] - frame["y"] == pytest.approx(max(spare / 2, 0), abs=1)

    _, other, final = server.director.games(view["event"])
    server.director.finish(other)
    page.wait_for_url(f"**/play/{final['id']}")
    expect(page.get_by_text("Still to come")).to_be_visible()
