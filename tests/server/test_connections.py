"""The listener's side of budgets: turns, and closing connections that only take up room."""

import json
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from itertools import islice

import pytest
import websocket

from tests.support.server import Server

SMALL_BUDGETS = """
import runpy
from venue_app.web import budgets
budgets.MOST_IDLE, budgets.MOST_FROM_ADDRESS, budgets.MOST_UNREAD = 5, 10, 500_000
runpy.run_module("venue_app", run_name="__main__")
"""
SMALL_BUFFERS = """
import runpy, socket
from venue_app.server import network
def listen(*where, usual=network.listen):
    listener = usual(*where)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener
network.listen = listen
runpy.run_module("venue_app", run_name="__main__")
"""
# Twenty busy connections from one address. Others arrive once each of those has had a turn.
TURNS = """
import time
from venue_app.server import green
from venue_app.server.green import serving, turns
from venue_app.web.budgets import Budgets

budgets, done = Budgets(time.monotonic), []

def ask(name, address, times=1):
    client = serving._Client(None)
    client.belong_to(budgets.of(address))
    client.goes_first = name == "staff"
    for turn in range(times):
        client.take_turn()
        done.append(name if turn or name != "greedy" else "first")
        if done[-1] == "first" and done.count("first") == 20:
            for other in (("neighbour", "room"), ("newcomer", "elsewhere"), ("staff", "room")):
                threads.append(green.eventlet.spawn(ask, *other))
        time.sleep(2 * turns.LIGHT_WORK if name == "greedy" else 0)

threads = [green.eventlet.spawn(ask, "greedy", "room", 5) for _ in range(20)]
for thread in threads:
    thread.wait()
print(*done)
"""


@pytest.fixture
def small(tmp_path):
    server = Server(tmp_path / "data", program=(sys.executable, "-c", SMALL_BUDGETS))
    yield server
    server.stop()
    assert server.output.split("Ctrl-C")[1].split("\n", 1)[1].split() == ["Stopped."]


def open_socket(server, secure=False, **options):
    origin = f"wss://127.0.0.1:{server.https_port}" if secure else f"ws://127.0.0.1:{server.port}"
    url = f"{origin}/socket.io/?EIO=4&transport=websocket"
    link = websocket.create_connection(url, 30, http_no_proxy=["127.0.0.1"], **options)
    link.recv()
    link.send("40")
    link.recv()
    return link


def test_staff_and_newcomers_do_not_wait_behind_one_devices_queue():
    ran = subprocess.run([sys.executable, "-c", TURNS], capture_output=True, text=True, check=True)
    after = ran.stdout.rpartition("first")[2].split()
    assert after[0] == "staff"
    assert after.count("greedy") > 20
    assert max(after.index("newcomer"), after.index("neighbour")) < 15  # In one line, over 20.


@pytest.mark.slow
def test_silent_connections_make_way_and_busy_ones_are_limited(small):
    with ExitStack() as held:
        silent = [
            held.enter_context(socket.create_connection(("127.0.0.1", small.port), 30))
            for _ in range(30)
        ]
        assert small.stranger.get("/events") == {"events": []}
        assert [connection.recv(1) for connection in silent[:25]] == [b""] * 25

        for _ in range(10):
            held.callback(open_socket(small).shutdown)
        reply = small.session.get(f"{small.loopback}/healthz")
        assert (reply.status_code, reply.headers["Retry-After"]) == (429, "1")
        assert reply.json()["error"]["message"].startswith("Too many connections")


@pytest.mark.slow
def test_a_socket_that_stops_reading_is_closed_and_its_neighbour_is_not(small):
    api = small.director
    [game] = api.games(api.event(4))
    api.enter(game, "hand 1\nundo\n" * 2000)  # So that each push is large.
    watch = "42" + json.dumps(["watch", {"topic": f"game:{game['id']}"}])
    deaf = open_socket(small, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])

    def is_closed():
        try:
            for _ in range(20):
                deaf.send(watch)
        except (OSError, websocket.WebSocketException):
            return True
        return False

    with closing(open_socket(small)) as neighbour:
        small.wait_until(is_closed)
        neighbour.send(watch)
        assert any(message.startswith('42["state"') for message in neighbour)
    deaf.shutdown()


@pytest.mark.slow
def test_phones_that_fall_behind_get_every_state_whole_and_in_order(tmp_path):
    def states(link):
        return (json.loads(text[2:])[1]["data"] for text in link if text.startswith('42["state"'))

    with ExitStack() as held:
        server = Server(tmp_path / "data", program=(sys.executable, "-c", SMALL_BUFFERS))
        held.callback(server.stop)
        api = server.director
        [game] = api.games(api.event(4))
        api.enter(game, "hand 1\nundo\n" * 2000)  # So that no state fits in the buffers.
        slow = {"sockopt": [(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)]}
        phones = [
            open_socket(server, secure, sslopt={"cert_reqs": ssl.CERT_NONE}, **slow)
            for secure in (False, True)
        ]
        for phone in phones:
            held.callback(phone.shutdown)
            phone.send("42" + json.dumps(["watch", {"topic": f"game:{game['id']}"}]))
            next(states(phone))
        for _ in range(2):  # Behind, caught up, and behind again.
            entered = [api.enter(game, text) for text in ("hand 1", "6-6", "undo 2")]
            assert [list(islice(states(phone), 3)) for phone in phones] == [entered] * 2
    assert "Traceback" not in server.output
