"""`venue rehearse`, with small fields. Its checks are shown to fail when something is wrong."""

import asyncio
import json
import re
import signal
import socket
import threading
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import aiohttp
import pytest
from click.testing import CliRunner

from tests.support import patches
from tests.support.server import Server
from venue_app.cli.rehearse import rehearse
from venue_app.rehearsal import challenge, table
from venue_app.rehearsal.api import Api, connect
from venue_app.rehearsal.crowd import audience, gathered
from venue_app.rehearsal.tally import Spread, Tally
from venue_app.store import Store

SMALL = ("--phones", "20", "--kiosks", "5", "--rate", "1000", "--slowest", "600")


@pytest.fixture(autouse=True)
def no_running_loop():
    """Once a browser test has run, Playwright's parked loop would make `asyncio.run` refuse."""
    parked = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(parked)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("rehearsal") / "data")
    yield server
    server.stop()
    assert "Traceback" not in server.output


def run(*arguments):
    return CliRunner().invoke(rehearse, [*SMALL, *arguments], catch_exceptions=False)


def run_on(server, *arguments):
    return run("--url", server.loopback, "--token", server.director.token, *arguments)


@contextmanager
def answering(*replies):
    """Some other server, which gives these replies in turn and notes what it was sent."""
    left, bodies = list(replies), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            bodies.append(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            status, text = left.pop(0)
            self.send_response(status)
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(text.encode())

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as other:
        threading.Thread(target=other.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{other.server_port}", bodies
        other.shutdown()


@pytest.mark.slow
def test_it_plays_a_whole_event_on_a_scratch_server():
    result = run("--players", "7", "--json")  # A play-in, a last chance and a final.
    report = json.loads(result.stdout)
    assert (result.exit_code, report["verdict"], report["failures"]) == (0, "pass", [])
    assert (report["games"], report["standings_match"], report["kept"]) == (3, True, False)
    assert report["latency_ms"]["entry_to_last_watcher"]["count"] > report["entries"] / 2 > 30
    assert report["losses"]["updates_missed"] == 0
    assert "Playing" in result.stderr


def test_on_a_running_server_it_goes_round_the_real_event(server):
    real = server.director.event(4, tables=1)
    before = server.director.games(real)
    result = run_on(server, "--players", "4", "--keep", "--json")
    assert result.exit_code == 0
    assert server.director.get(f"/events/{json.loads(result.stdout)['event']}")["champion"]
    assert server.director.games(real) == before
    assert server.director.get("/events")["events"][0]["id"] == real


def test_it_fails_on_wrong_standings_a_lost_entry_or_slowness_and_still_tidies(server, monkeypatch):
    honest, events = Api.get, []

    async def tampered(api, path):
        reply = await honest(api, path)
        if "standings" in reply:
            events.append(path.split("/")[2])
            reply["standings"][0]["place"], reply["standings"][1]["place"] = 2, 1
        elif reply.get("state") == "over":
            del reply["entries"][3]
        return reply

    monkeypatch.setattr(Api, "get", tampered)
    result = run_on(server, "--players", "4", "--slowest", "0.000001")
    assert result.exit_code == 1
    assert "FAIL: The standings differ from the play for 2 players." in result.stdout
    assert "FAIL: The record differs from what was sent in these games: 1." in result.stdout
    assert "FAIL: One entry in 100 took" in result.stdout
    assert "PASS" not in result.stdout
    assert server.director.call("GET", f"/events/{events[0]}").status == 404


@pytest.mark.slow
def test_players_keep_score_through_a_restart():
    result = run("--scoring", "players", "--restart", "--players", "9", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["failures"]) == (0, [])
    assert (report["games"], report["standings_match"]) == (4, True)


@pytest.mark.slow
def test_a_challenge_on_screen_plays_itself_out_through_a_restart():
    result = run("--on-screen", "--restart", "--players", "7", "--phones", "3", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["failures"]) == (0, [])
    assert (report["games"], report["standings_match"]) == (3, True)
    assert report["restart_seconds"] > 0
    assert report["losses"]["connections_dropped"] >= 7


@pytest.mark.slow
def test_on_screen_it_finds_a_lost_move_and_leaves_nothing_behind(server, monkeypatch):
    def everything():
        with closing(Store(server.folder)) as store, store.read() as tx:
            tables = "members people member_sessions passes weeks events tables games"
            tokens = tx.all("SELECT * FROM writes WHERE reply LIKE '%token%'")
            return [tokens, *(tx.all(f"SELECT * FROM {name}") for name in tables.split())]

    def last_lost(game, turns=challenge.turns):
        return turns(game)[:-1] if game["state"] == "over" else turns(game)

    before = everything()
    monkeypatch.setattr(challenge, "turns", last_lost)
    result = run_on(server, "--on-screen", "--players", "4")
    assert "FAIL: 1 moves were accepted, and are not in the records." in result.stdout
    assert "The standings match" in result.stdout
    assert everything() == before


@pytest.mark.slow
def test_ctrl_c_says_that_the_practice_event_was_deleted(server, monkeypatch):
    events = []

    async def interrupted(api, event, done):
        events.append(event)
        signal.raise_signal(signal.SIGINT)
        await asyncio.sleep(60)

    monkeypatch.setattr("venue_app.rehearsal.run.check_in", interrupted)
    result = run_on(server, "--players", "4")
    assert result.exit_code == 130
    assert "Stopped. The practice event was deleted." in result.stderr
    assert server.director.call("GET", f"/events/{events[0]}").status == 404


def test_phones_follow_their_players_and_catch_up_after_a_cut(server):
    event = server.director.event(8, practice=True)
    first, _, final = server.director.games(event)
    winner = first["seats"][0]["player"]

    async def watch():
        tally = Tally()
        async with connect(server.loopback, server.director.token) as api, gathered(tally) as crowd:
            kiosk, phone = audience(api, tally, event, [winner], phones=1, kiosks=1)
            await crowd.admit([kiosk, phone])
            own = {f"player:{winner}", f"calls:{winner}", f"show:{event}"}
            assert phone.topics == {*own, f"game:{first['id']}"}
            assert f"scene-seats:{event}:A-Z:52:0" in kiosk.sizes
            result = table.enter(api, tally, first["id"], 0, "card 150 90 60 30")
            await asyncio.gather(result, crowd.reconnect())
            await crowd.reconnect()
            assert phone.topics == {*own, f"game:{final['id']}", f"wait:{final['id']}"}
            assert (tally.deliveries[0].audience, tally.missing) == ({phone}, 0)

    asyncio.run(watch())


def test_an_entry_is_timed_to_its_last_watcher_and_missed_until_then():
    tally = Tally()
    for watcher in "abc":
        tally.seen(watcher, "game", 0, at=0)
    sent = tally.sending("game", 1, "hand 1", is_result=False)
    tally.seen("a", "game", 1, at=sent.sent_at + 1)
    tally.seen("b", "game", 0, at=sent.sent_at + 2)
    tally.left("c", "game")
    assert (tally.missing, sent.to_last_watcher) == (1, None)
    tally.seen("b", "game", 2, at=sent.sent_at + 3)
    assert (tally.missing, sent.to_last_watcher) == (0, pytest.approx(3))
    assert Spread.of(n / 1000 for n in range(200, 0, -1)) == Spread(200, 100, 198, 200)


def test_a_throttled_write_is_sent_again_with_its_key():
    async def write(url):
        async with connect(url, "token") as api:
            return await api.post("/events", name="Drill"), api.throttled

    with answering((429, "{}"), (200, '{"id": "e"}')) as (url, bodies):
        assert asyncio.run(write(url)) == ({"id": "e"}, 1)
    assert bodies[0] == bodies[1]
    assert json.loads(bodies[0])["key"]


def test_every_token_goes_over_tls_and_spectators_stay_plain(server, monkeypatch):
    sent, request = set(), aiohttp.ClientSession._request

    def noting(session, method, url, **options):
        sent.add((str(url).partition(":")[0], "Authorization" in (options.get("headers") or {})))
        return request(session, method, url, **options)

    async def send_str(socket, text, send=aiohttp.ClientWebSocketResponse.send_str):
        sent.add(("wss" if socket.get_extra_info("ssl_object") else "ws", '"token"' in text))
        await send(socket, text)

    monkeypatch.setattr(aiohttp.ClientSession, "_request", noting)
    monkeypatch.setattr(aiohttp.ClientWebSocketResponse, "send_str", send_str)
    patches.rehearse_as_if_across_the_wifi(monkeypatch)
    assert "with --fingerprint" in run_on(server).stderr
    assert "another fingerprint" in run_on(server, "--fingerprint", "0" * 32).stderr
    assert sent == {("http", False)}

    printed = re.search(r"fingerprint (\w+)", server.output)[1]
    assert run_on(server, "--players", "4", "--fingerprint", printed).exit_code == 0
    assert {scheme for scheme, has_token in sent if has_token} == {"https", "wss"}
    assert ("ws", False) in sent


def test_a_forged_way_to_https_gets_no_token(server):
    forgeries = {
        "http://127.0.0.1:1": "no https:// address",
        f"https://localhost:{server.https_port}": "give it as --url",
        f"https://127.0.0.1:{server.https_port}": "isn't trusted",
    }
    for secure, said in forgeries.items():
        with answering((200, json.dumps({"url": secure, "authority": None}))) as (url, _):
            assert said in run("--url", url, "--token", "any").stderr


def test_a_wrong_token_or_address_is_named(server):
    assert "not a director's token" in run("--url", server.loopback, "--token", "wrong").stderr
    with answering((200, "<h1>A printer</h1>")) as (url, _):
        assert "is not Big Six" in run("--url", url, "--token", "any").stderr
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        result = run("--url", f"127.0.0.1:{deaf.getsockname()[1]}", "--token", "any")
    assert (result.exit_code, "Nothing answers at" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--url", "http://127.0.0.1:8066"], "needs --token"),
        (["--url", "http://127.0.0.1:port"], "what `venue serve` printed"),
        (["--url", "http://127.0.0.1:8066/staff"], "what `venue serve` printed"),
        (["--token", "two words"], "the one word"),
        (["--fingerprint", "AB12"], "the 32 characters"),
        (["--keep"], "name it with --url"),
        (["--url", "127.0.0.1:8066", "--token", "any", "--restart"], "for the scratch server"),
        (["--players", "3"], "--players"),
        (["--rate", "nan"], "--rate"),
    ],
)
def test_bad_options_are_refused(arguments, said):
    result = run(*arguments)
    assert (result.exit_code, said in result.stderr) == (2, True)
