"""From a plain link to HTTPS: the warning's steps, trust, long polling and unsent plays."""

import base64
import json
import re
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from string import Template
from urllib.parse import quote

import pytest
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect

from tests.browser import play_room
from tests.browser.conftest import FLAGS
from tests.browser.devices import Devices
from tests.browser.pad_driver import Pad
from tests.support.api import lineup
from tests.support.server import HOST, Server
from tests.support.side_games import card_of, score, side_game

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"
# The localStorage of two pads with unsent plays, recorded from the last release that served pads
# over plain HTTP. Only the ids are replaced, by placeholders.
RECORDED = Template(Path(__file__).with_name("plain_http_storage.txt").read_text(encoding="utf-8"))
REFUSED_SOCKETS = """
    const Real = WebSocket;
    window.WebSocket = function () { return new Real(`wss://${location.host}/refused`); };
"""
HANGING_SOCKETS = "window.WebSocket = class { close() {} send() {} }"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def in_clear(page):
    """Collects all that the page's browser sends over plain HTTP, as text."""
    sent = []
    page.context.on("request", lambda one: one.url.startswith("http:") and sent.append(one))
    return lambda: " ".join(f"{r.url.partition('#')[0]} {r.all_headers()}" for r in sent)


def stored(page):
    return page.evaluate("({ ...localStorage })")


def plant(page, items):
    page.goto("/healthz")
    texts = {key: json.dumps(value) for key, value in items.items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)


@contextmanager
def accepting(playwright, chromium_path, server, *files):
    """Devices that accept these certificates and no others, as after a tap past a warning."""
    pins = []
    for file in files:
        certificate = x509.load_pem_x509_certificate((server.folder / "https" / file).read_bytes())
        key = certificate.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
        pins.append(base64.b64encode(sha256(key).digest()).decode())
    flags = [*FLAGS, f"--ignore-certificate-errors-spki-list={','.join(pins)}"]
    chromium = playwright.chromium.launch(executable_path=chromium_path, args=flags)
    with chromium, Devices(chromium, server) as devices:
        yield devices


@pytest.mark.parametrize(
    ("options", "taps"),
    [
        ({}, ["Advanced", f"Proceed to {HOST} (unsafe)"]),
        ({"user_agent": IPHONE}, ["Show Details", "visit this website", "Visit Website"]),
        ({"locale": "es-MX"}, ["Configuración avanzada", f"Continuar a {HOST} (no seguro)"]),
    ],
)
def test_a_plain_page_with_the_taps_comes_before_the_warning(devices, server, axe, options, taps):
    code = server.director.post("/invites")["code"]
    phone = devices.open("phone", ignore_https_errors=False, **options)
    overheard = in_clear(phone)
    phone.goto(f"/join?next=/scan#{code}")
    expect(phone.get_by_role("figure").get_by_role("listitem")).to_have_text(taps)
    expect(phone.get_by_text(re.compile("Safari or? Chrome"))).to_be_in_viewport()
    axe(phone)
    assert code not in overheard()
    with phone.expect_request(lambda sent: sent.is_navigation_request()) as onward:
        phone.get_by_role("button", name=re.compile("Continu")).click()
    assert onward.value.url == f"{server.secure_url}/join/{code}?next=/scan"


def test_scans_take_the_signed_in_to_https_and_leave_strangers_plain(devices, server):
    director = server.director
    event = director.event(tables=2)
    badge = f"{server.url}/p/{director.post(f'/events/{event}/players', name='Ada')['code']}"
    card, invite = f"{server.url}/t/{card_of(director, event, 1)}", director.post("/invites")

    tablet = devices.open("tablet")
    overheard = in_clear(tablet)
    tablet.goto(f"/join#{invite['code']}")
    tablet.get_by_label("Your name").fill("Olga")
    press(tablet, "Sign in")
    expect(tablet.get_by_role("button", name="Olga")).to_be_visible()
    tablet.goto(badge)
    expect(tablet.locator(".verdict.good")).to_contain_text("Ada #1")
    [token] = [cookie["value"] for cookie in tablet.context.cookies() if cookie["httpOnly"]]
    assert [secret for secret in (token, invite["code"]) if secret in overheard()] == []

    member = devices.member("phone", server.member("Ana"), "/account")
    member.goto(card)
    expect(member.get_by_role("button", name="Start a side game")).to_be_visible()

    for link in (badge, card):
        stranger = devices.open("phone", link, ignore_https_errors=False)
        expect(stranger.locator(".link-status")).to_have_text("Live")
        assert stranger.url == link


def test_a_member_whose_browser_warns_again_may_go_on_as_a_stranger(devices, server):
    phone = devices.open("phone", ignore_https_errors=False)
    name = server.member_cookie.removeprefix("__Host-").replace("member", "https")
    phone.context.add_cookies([{"name": name, "value": "0", "url": server.url}])
    phone.goto("/season")
    press(phone, "Go on without signing in")
    expect(phone.locator(".link-status")).to_have_text("Live")
    assert phone.url == f"{server.url}/season"


def test_a_tap_past_the_warning_is_not_taken_for_trust(playwright, chromium_path, tmp_path):
    server = Server(tmp_path / "served", "--public-url", f"http://{HOST}")
    try:
        with accepting(playwright, chromium_path, server, "server.pem") as devices:
            for origin in (server.url, server.secure_url):
                tablet = devices.open("tablet", ignore_https_errors=False)
                with tablet.expect_event("requestfailed", lambda sent: "/healthz" in sent.url):
                    tablet.goto(f"{origin}/secure")
                expect(tablet.get_by_text("doesn't trust the server yet")).to_be_visible()
        everything = ("server.pem", "trust-test.pem")
        with accepting(playwright, chromium_path, server, *everything) as devices:
            tablet = devices.open("tablet", "/secure", ignore_https_errors=False)
            expect(tablet.get_by_text("This device trusts the server")).to_be_visible()
    finally:
        server.stop()


@pytest.mark.parametrize("sockets", [REFUSED_SOCKETS, HANGING_SOCKETS], ids=["refused", "hanging"])
def test_the_pad_is_live_with_websockets_blocked(devices, server, sockets):
    [game] = server.director.games(server.director.event(4))
    page = devices.staff("tablet")
    page.add_init_script(sockets)
    with page.expect_response(re.compile("^https:.*transport=polling")):
        page.goto(f"/pad/{game['id']}")
    pad = Pad(page)
    pad.enter("hand 1", "6-6")
    pad.sent()
    server.director.enter(game, "6-3")
    expect(page.locator(".pad-said")).to_contain_text("6-3")
    expect(page.locator(".link-status")).to_contain_text("Live")


def test_a_game_on_screen_is_played_with_websockets_blocked(devices, server):
    table, pages = play_room.event_table(server), {}
    for seat, member in table.seats.items():
        pages[seat] = devices.member("phone", member, has_touch=True, reduced_motion="reduce")
        pages[seat].add_init_script(REFUSED_SOCKETS)
        with pages[seat].expect_response(re.compile("^https:.*transport=polling")):
            pages[seat].goto(f"/play/{table.id}")
    table.until("playing")
    for _ in range(3):
        view = table.view
        play_room.caught_up(pages[view["turn"]], table)
        play_room.take_turn(pages[view["turn"]], play_room.tap_tile)
        server.wait_until(lambda before=view: table.view["version"] > before["version"])
    for page in pages.values():
        play_room.caught_up(page, table)


def test_a_staff_pads_unsent_plays_are_sent_after_the_upgrade(devices, server):
    director = server.director
    [game] = director.games(director.event(4))
    director.enter(game, "hand 1\n6-6")
    ids = {f"SEAT{n}": player for n, player in enumerate(lineup(game), 1)}
    epoch = director.get(f"/games/{game['id']}/pad")["epoch"]
    text = RECORDED.safe_substitute(ids, GAME=game["id"], EVENT=game["event"], EPOCH=epoch)
    bulk = {
        f"big-six.pad.filler.{n}": "x" * 20_000 for n in range(3)
    }  # More than one trip's worth.
    tablet = devices.open("tablet")
    plant(tablet, {**json.loads(text)["staff"], **bulk})

    # What a pad that was left open sends. At a 401 it keeps its queue.
    send = "(url) => fetch(url, { method: 'POST' }).then((reply) => reply.status)"
    assert tablet.evaluate(send, f"/api/v1/games/{game['id']}/entries") == 401

    tablet.goto(f"/pad/{game['id']}")
    tablet.get_by_label("Sign-in code").fill(director.post("/invites")["code"])
    assert stored(tablet).keys() >= bulk.keys()
    tablet.get_by_label("Your name").fill("Olga")
    press(tablet, "Sign in")
    Pad(tablet).sent()
    assert director.game(game)["entries"] == ["hand 1", "6-6", "6-3", "K"]
    tablet.goto(f"{server.url}/healthz")
    assert stored(tablet) == {}


def test_a_members_unsent_plays_stay_until_they_are_stored_and_are_then_sent(devices, server):
    ana, ben = server.member("Ana"), server.member("Ben")
    side = side_game(card_of(server.director, server.director.event(tables=1), 1), [ana, ben])
    score(ana, side, "hand 1\n5-5")
    items = json.loads(RECORDED.safe_substitute(SIDE=side, ANA=ana.id, BEN=ben.id))["member"]
    phone = devices.member("phone", ana, base_url=server.url)
    plant(phone, items)
    phone.add_init_script("""if (location.protocol === "https:") {
        Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    phone.goto(f"/side/{side}")
    expect(phone.get_by_role("alert")).to_contain_text("no room for the plays")
    other_tab = phone.context.new_page()
    other_tab.goto("/healthz")
    assert stored(other_tab).keys() == items.keys()

    other_tab.goto(f"/side/{side}")
    Pad(other_tab).sent()
    assert ana.get(f"/games/{side}")["entries"] == ["hand 1", "5-5", "5-0"]


def test_a_strangers_link_neither_plants_plays_nor_deletes_them(devices, server):
    tablet, tap = devices.open("tablet"), {"big-six.pad.tap.1": "kept"}
    load = {"nonce": "0" * 24, "from": server.url, "items": [["big-six.pad.tap.2", "{}"]]}
    for origin in (server.secure_url, server.url):
        tablet.goto(f"{origin}/handover#{quote(json.dumps(load))}")
        expect(tablet.get_by_role("alert")).to_contain_text("not made on this device")
        assert stored(tablet) == {}

    wary = devices.open("tablet", ignore_https_errors=False)
    plant(wary, tap)
    wary.goto(f"/handover#stored={'0' * 24}")
    expect(wary.get_by_role("button", name="Continue")).to_be_visible()
    assert stored(wary).keys() == tap.keys()


def test_the_demo_is_played_from_a_tablet_through_to_the_kiosk(browser, tmp_path):
    demo = Server(tmp_path / "demo", "--pace", "60", command="demo")
    links = dict(re.findall(r"^  (\w[\w ]+): +(http\S+)", demo.output, re.MULTILINE))
    on_wifi = {name: link.replace("127.0.0.1", HOST) for name, link in links.items()}
    try:
        with Devices(browser, demo) as devices:
            tablet = devices.open("tablet", on_wifi["Pad"])
            tablet.get_by_label("Your name").fill("Olga")
            press(tablet, "Sign in")
            tablet.wait_for_url(f"{demo.secure_url}/pad/*")
            game = demo.stranger.get(f"/games/{tablet.url.rpartition('/')[2]}")
            kiosk = devices.open(
                "tv", f"{on_wifi['Kiosk']}?scene=bracket&page=1", ignore_https_errors=False
            )
            named = re.compile(r"{name}\s*#{number}(?!\d)".format(**game["seats"][0]))
            winner = kiosk.locator(".stage .card").filter(has_text=named)  # It has namesakes.
            expect(winner).to_have_count(1)
            pad = Pad(tablet)
            pad.card(150, 90, 60, 30)
            pad.confirm()
            pad.sent()
            expect(winner).to_have_count(2)  # In the next round too.

            for name in ("Player", "Season", "Side game"):
                phone = devices.open("phone", on_wifi[name], ignore_https_errors=False)
                expect(phone.locator(".link-status")).to_have_text("Live")
            phone = devices.open("phone", on_wifi["Lobby"])
            login, password = re.search(r"sign in as (\w+), password (\w+)", demo.output).groups()
            phone.get_by_label("Email or screen name").fill(login)
            phone.get_by_label("Password").fill(password)
            press(phone, "Sign in")
            phone.wait_for_url(f"{demo.secure_url}/lobby")

        with browser.new_context() as context:
            laptop = context.new_page()
            laptop.goto(links["Director"])
            press(laptop, "Sign in")
            expect(laptop.get_by_role("button", name="The demo")).to_be_visible()
            assert laptop.url == f"{demo.loopback}/staff/{game['event']}/floor"
    finally:
        demo.stop()
    assert "Traceback" not in demo.output
