"""A player's phone, in a real browser."""

from dataclasses import astuple
from itertools import count, product
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.api import lineup
from tests.support.lobby import fill
from venue_app import locale
from venue_app.rules import Settings
from venue_app.rules.scorecard import House

pytestmark = pytest.mark.slow

FIRST_LOAD = 150_000
SMALL = (375, 553)
# Counts buzzes and notes, since a test can neither feel nor hear them.
SENSES = """
    window.felt = { buzzes: 0, notes: 0 };
    navigator.vibrate = () => felt.buzzes++;
    OscillatorNode.prototype.start = () => felt.notes++;
    OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def room(server):
    """Eight players: two games at tables 1 and 2, then a final."""
    director = server.director
    event = director.event(8)
    games = director.games(event)
    codes = {player["id"]: player["code"] for player in director.players(event)}
    tables = director.get(f"/events/{event}/tables")["tables"]
    return SimpleNamespace(
        director=director,
        event=event,
        games=games,
        badges=[f"/p/{codes[player]}" for player in lineup(games[0])],
        cards=[f"/t/{table['code']}" for table in tables],
    )


def live(page):
    expect(page.locator(".link-status.live")).to_be_visible()
    return page


def test_from_the_badge_to_the_title(devices, room):
    director, (game, other, final) = room.director, room.games
    phone = devices.open("phone")
    phone.add_init_script(SENSES)
    now = phone.locator(".now h2")

    phone.goto(room.badges[1])
    expect(now).to_have_text("Go to table 1, seat 2")
    expect(phone.locator(".scorecard li .player-name")).to_have_count(4)
    phone.goto(room.badges[2])  # A friend's badge does not make this their phone.
    expect(phone.get_by_role("button", name="This is my badge")).to_be_visible()

    phone.goto(room.cards[1])
    expect(phone.locator(".verdict")).to_have_text("Not this table. Go to table 1, seat 2")
    phone.goto(room.cards[0])
    expect(phone.locator(".verdict")).to_have_text("Seated at table 1, seat 2")
    assert [seat["seated"] for seat in director.game(game)["seats"]] == [False, True, False, False]

    phone.get_by_role("link", name="My page").click()
    phone.get_by_role("button", name="Call an official").click()
    expect(phone.get_by_text("An official has been called to table 1.")).to_be_visible()
    assert director.game(game)["summoned_at"]

    # Seat 3's card of 20 is second, and a grey house must first pay 10 to come on board.
    director.enter(game, "hand 1\nscore 1 35\nscore 1 20\nscore 3 30")
    expect(phone.locator(".chase")).to_have_text("35 points to reach 2nd place")
    director.enter(game, "score 2 30")
    expect(phone.locator(".chase")).to_have_text("5 points to reach 2nd place")
    director.enter(game, "score 2 5")
    expect(phone.locator(".chase")).to_have_text("In 2nd place for now")
    expect(phone.get_by_text("Advances")).to_have_count(0)

    director.finish(game)
    expect(now).to_have_text("Wait for table 2's result")
    expect(phone.get_by_text("it will chime when your table is called")).to_be_visible()
    assert phone.evaluate("felt") == {"buzzes": 0, "notes": 0}
    director.finish(other)
    expect(now).to_contain_text("Go to table 1")
    phone.wait_for_function("() => felt.buzzes === 1 && felt.notes === 3")

    mine = [seat == lineup(game)[1] for seat in lineup(director.game(final))]
    cards = [150 if me else 10 * seat for seat, me in enumerate(mine, 1)]
    director.enter(final, f"card {' '.join(map(str, cards))}")
    expect(now).to_have_text("Champion!")
    phone.get_by_role("link", name="Replay").first.click()
    expect(phone.locator(".replay")).to_be_visible()


def test_open_pages_equal_fresh_ones_after_results_and_a_correction(devices, room):
    director, (game, other, _) = room.director, room.games
    paths = [*room.badges[1:3], "/table/2", f"/g/{game['id']}"]
    paths += [f"/e/{room.event}#{view}" for view in ("games", "bracket", "standings")]
    browser = devices.open("phone").context
    opened = [browser.new_page() for _ in paths]
    for page, path in zip(opened, paths, strict=True):
        page.goto(path)
        expect(live(page).locator(".scorecard, .bracket-game, .standings").first).to_be_visible()

    director.finish(game)
    director.finish(other)
    director.enter(game, "card 150 60 90 30")
    expect(opened[0].get_by_role("alert")).to_contain_text("took back your seat: Final")
    expect(opened[1].get_by_role("alert")).to_contain_text("gave you a seat: Final")

    # Each page opens a twin, and the two must settle on the same words.
    same = """(twin) => {
        const words = (page) => page.document.querySelector("main")?.innerText;
        return twin.document.querySelector(".live") && words(twin) === words(window);
    }"""
    for page in opened:
        twin = page.evaluate_handle("window.open(location.href)")
        page.wait_for_function(same, arg=twin, polling=50)
        twin.evaluate("(twin) => twin.close()")
        page.close()


def test_anyone_can_find_and_follow_in_spanish_with_a_keyboard(devices, room):
    player = room.games[1]["seats"][2]
    phone = live(devices.open("phone", "/"))
    phone.get_by_role("link", name="Test Open").press("Enter")
    phone.get_by_role("button", name="Español").press("Enter")
    search = phone.get_by_role("searchbox")
    search.fill(str(player["number"]))
    expect(phone.locator("search").get_by_text(f"Mesa {player['number']}")).to_be_visible()
    phone.locator("search").get_by_role("link", name=player["name"]).press("Enter")
    called = locale.translate("es", "Called to table {table}, seat {seat}", table=2, seat=3)
    expect(phone.locator(".now h2")).to_have_text(called)
    expect(phone.get_by_role("button", name="Llamar a un juez")).to_have_count(0)
    phone.get_by_role("button", name="Seguir").press("Enter")
    phone.get_by_role("link", name="Test Open").press("Enter")
    expect(phone.locator(".listed")).to_contain_text(called)


def test_a_signed_out_scan_offers_sign_in_and_goes_on(devices, room):
    tablet = devices.open("tablet", room.cards[0])
    tablet.get_by_role("link", name="Staff sign-in").click()
    tablet.get_by_label("Sign-in code").fill(
        room.director.post("/invites", role="official")["code"]
    )
    tablet.get_by_label("Your name").fill("Olga")
    with tablet.expect_request("**/api/v1/scans") as scan:
        tablet.get_by_role("button", name="Sign in").click()
    assert scan.value.post_data_json["text"] == room.cards[0]


def test_a_phone_is_never_silently_stale(devices, server, room):
    phone = live(devices.open("phone", room.badges[0]))
    home = live(devices.open("phone", "/"))
    rules = live(devices.open("phone", "/rules"))
    announcement = {"text": "Leave by the east doors", "urgent": True}
    room.director.post(f"/events/{room.event}/announcements", **announcement)
    for page in (phone, home, rules):
        expect(page.get_by_role("alert")).to_contain_text("Leave by the east doors")
    home.context.close()
    rules.context.close()

    server.kill()
    expect(phone.get_by_text("Offline since")).to_be_visible()
    # As if the server that comes back had other scripts.
    phone.evaluate("""async () => {
        const script = document.querySelector("script[type=module]").src;
        (await import(new URL("../lib/boot.js", script))).boot.build = "older";
    }""")
    with phone.expect_event("load", timeout=90_000):
        server.start()
    room.director.finish(room.games[0])
    expect(phone.locator(".now h2")).to_have_text("Wait for table 2's result")


def test_a_badges_call_reaches_every_page_on_either_scheme(devices, server, room, axe):
    director, (game, other, _) = room.director, room.games
    director.finish(game)
    phone = live(devices.open(SMALL, room.badges[0]))
    phone.add_init_script(SENSES)
    phone.goto("/rules")
    live(phone).get_by_role("heading", name="Penalties").click()
    director.finish(other)
    call = phone.get_by_role("link", name="Go to table 1", exact=True)
    expect(call).to_be_in_viewport()
    phone.wait_for_function("() => felt.buzzes === 1")
    axe(phone)
    secure = f"{server.secure_url}/account/signin"
    for path in ("/", f"/g/{game['id']}", room.badges[3], "/leaderboard", "/table/2", secure):
        phone.goto(path)
        expect(call).to_be_in_viewport()
    call.click()
    expect(phone.locator(".now h2")).to_contain_text("Go to table 1")
    expect(phone.locator(".table-call")).to_have_count(0)


def test_a_member_who_looks_elsewhere_is_called_when_their_table_fills(devices, server):
    ana, ben, *others = (server.member(name) for name in ("Ana", "Ben", "Cyd", "Dee"))
    own = ana.post("/lobby/tables", tier="rated", rules="fives-up", players=2)["id"]
    phone = live(devices.member(SMALL, ana, "/leaderboard"))
    ben.post(f"/lobby/tables/{own}/sit")
    call = phone.get_by_role("link", name="Go to your table")
    expect(call).to_be_in_viewport()
    phone.goto(f"/play/{fill(others)}")
    expect(call).to_be_in_viewport()
    bar, table = (phone.locator(part).bounding_box() for part in (".table-call", ".play"))
    assert bar["y"] + bar["height"] <= table["y"]
    call.click()
    phone.wait_for_url(f"**/play/{own}")
    expect(phone.locator(".play")).to_be_visible()
    expect(call).to_have_count(0)


def test_a_phone_keeps_todays_badge_and_its_own_result_at_the_table_card(devices, server):
    director = server.director
    old = director.event(4)
    director.play_out(old)
    event = director.event(8, tables=1)
    game = director.games(event)[0]
    old_badge = f"/p/{director.players(old)[0]['code']}"
    badge = next(f"/p/{p['code']}" for p in director.players(event) if p["id"] == lineup(game)[3])
    card = f"/t/{director.get(f'/events/{event}/tables')['tables'][0]['code']}"
    for number in range(3):
        director.post(f"/events/{event}/announcements", text=f"Notice {number}. " * 12)

    phone = live(devices.open(SMALL, old_badge))
    phone.goto(card)
    expect(phone.locator(".verdict")).to_contain_text("Scan today's badge")
    phone.goto(badge)
    expect(phone.get_by_role("button", name="Forget this badge")).to_be_visible()
    expect(phone.get_by_text("Notice 2.")).to_be_visible()
    expect(phone.locator(".ticket")).to_be_in_viewport(ratio=1)
    phone.goto(old_badge)
    expect(phone.get_by_role("link", name="Go to table 1", exact=True)).to_be_visible()
    phone.goto(card)
    expect(phone.locator(".verdict")).to_have_text("Seated at table 1, seat 4")

    director.enter(game, "hand 1\n6-6\nhorn")
    expect(phone.get_by_text("Horn: last hand")).to_be_visible()
    expect(phone.locator(".round-clock")).to_have_count(0)
    director.finish(game)
    for _ in ("as it ends", "after a reload"):
        expect(phone.locator(".now h2")).to_contain_text("You are out")
        expect(phone.locator(".scorecard .mine")).to_contain_text("4th")
        phone.reload()


def test_back_returns_to_the_place_in_a_list(devices, server):
    event = server.director.event(128)
    for _ in range(5):
        server.director.event(name="Next year")
    phone = devices.open(SMALL, "/")
    phone.get_by_role("link", name="Test Open Playing now").click()
    expect(phone.get_by_text("Page 1 of 3")).to_be_visible()
    phone.get_by_role("button", name="Next").click()
    last = phone.get_by_role("link", name="Table 24", exact=True)
    last.click()
    phone.wait_for_url("**/g/*")
    phone.go_back()
    expect(last).to_be_in_viewport()
    assert event in phone.url


@pytest.mark.parametrize("finished", [False, True])
def test_the_first_load_is_small(devices, server, finished):
    director = server.director
    event = director.event(names=["Ana Peña", "Łukasz Wójcik", "Иван Петров", "Nguyễn Văn An"])
    director.enter(director.games(event)[0], "hand 1\n6-6 6-3")
    if finished:
        director.finish(director.games(event)[0])
    phone = devices.open("phone", f"/p/{director.players(event)[0]['code']}", locale="es-MX")
    expect(phone.locator(".scorecard")).to_be_visible()
    expect(
        phone.get_by_text("Ver el resumen") if finished else phone.locator(".chase")
    ).to_be_visible()
    sizes = phone.evaluate("""async () => {
        await document.fonts.ready;
        return performance.getEntries().flatMap((entry) => entry.transferSize ?? []);
    }""")
    print(f"{sum(sizes):,} bytes in {len(sizes)} requests")
    assert 50_000 < sum(sizes) < FIRST_LOAD


def test_the_points_needed_agree_with_the_rules(devices):
    """Just enough to pass the player on the line, by the rules engine's own scorecard."""
    games, wanted = [], []
    for rivals, own, advance, counts in product(
        [(None, None, None), (40, 0, None), (55, 55, 20), (90, 33, 10)],
        [None, 0, 20, 55],
        [1, 2, 3],
        [False, True],
    ):
        settings, cards = Settings(on_board_counts=counts), (own, *rivals)
        house, *others = (House(card is not None, card or 0) for card in cards)
        line = sorted(map(astuple, others), reverse=True)[advance - 1]
        wanted.append(next(n for n in count(0, 5) if astuple(house.after(n, settings)) > line))
        games.append(
            {
                "seats": [{}] * 4,
                "out": [],
                "advance": advance,
                "cards": [card or 0 for card in cards],
                "houses": [each.colour for each in (house, *others)],
                "settings": settings.to_mapping(),
            }
        )
    needs = """async (games) => {
        const { chase } = await import("/assets/any/static/public/chase.js");
        return games.map((game) => chase(game, 1).needs);
    }"""
    assert devices.open("phone", "/healthz").evaluate(needs, games) == wanted


def test_a_state_that_takes_six_seconds_to_arrive_is_not_cut_off_for_ever(devices, room):
    director, game = room.director, room.games[0]
    director.enter(game, "hand 1\nundo\n" * 1500)  # About 25 kB.
    phone = devices.open("phone")
    network = phone.context.new_cdp_session(phone)
    network.send("Network.enable")

    def slow_to(bytes_a_second):
        speeds = {"downloadThroughput": bytes_a_second, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})

    slow_to(10**8)  # A socket that opens with no limit can't be given one.
    phone.goto(f"/g/{game['id']}")
    expect(live(phone).locator(".scorecard").first).to_be_visible()
    slow_to(4_200)
    director.enter(game, "card 150 95 60 30")
    expect(phone.locator(".scorecard").first).to_contain_text("95", timeout=120_000)
