"""The real server, in its own process."""

import re
import socket
import sqlite3
import threading
from queue import Queue

import pytest
import socketio
import websocket
from click.testing import CliRunner

from tests.support.api import Api
from tests.support.server import Server
from venue_app.cli import main


def test_a_link_works_once_and_another_can_be_had(server):
    first = re.search(rf"On this computer: {server.loopback}/join/(\w+)", server.output)[1]
    assert f"On a tablet:      {server.loopback}/join#{first}" in server.output
    assert server.session.get(f"{server.loopback}/join/{first}").status_code == 200
    assert server.stranger.post("/signin", code=first, name="Dee")["staff"]["role"] == "director"
    server.session.cookies.clear()
    assert server.stranger.attempt("/signin", code=first, name="Eve").status == 404

    second = re.search(rf"{server.loopback}/join/(\w+)", server.run("link"))[1]
    assert server.stranger.post("/signin", code=second, name="Dee")["staff"]["role"] == "director"


def test_a_watcher_hears_of_an_entry_and_it_survives_a_kill(server):
    [game] = server.director.games(server.director.event(4))
    states = Queue()
    client = socketio.Client(reconnection=False, http_session=server.session)
    client.on("state", states.put)
    client.connect(server.loopback, transports=["websocket"])
    client.emit("watch", {"topic": f"game:{game['id']}"})
    assert states.get(timeout=20)["data"]["state"] == "ready"

    entered = server.director.enter(game, "hand 1\n6-6 6-3")
    assert states.get(timeout=20) == {"topic": f"game:{game['id']}", "data": entered}

    server.kill()
    threading.Thread(target=client.disconnect, daemon=True).start()
    server.start()
    assert server.stranger.game(game) == entered


def test_it_stops_when_told_to_in_the_middle_of_socket_traffic(server):
    url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    busy = websocket.create_connection(url, http_no_proxy=["127.0.0.1"])
    busy.send("40")
    for _ in range(5000):
        busy.send('42["time"]')
    server.stop()
    assert (server.process.returncode, server.output.split()[-1]) == (0, "Stopped.")
    busy.shutdown()


def test_behind_a_proxy_a_socket_is_live_and_the_laptop_is_nobody(tmp_path):
    server = Server(tmp_path / "served", "--no-https", "--public-url", "https://Dominoes.test:443")
    try:
        assert (server.https_port, "On this computer" in server.output) == (0, False)
        assert "https://dominoes.test" in server.director.call("GET", "/me").message
        live = websocket.create_connection(
            f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket",
            origin="https://dominoes.test",
            header=["X-Forwarded-Proto: https", "X-Forwarded-For: 192.168.1.55"],
            http_no_proxy=["127.0.0.1"],
            timeout=20,
        )
        live.send(f'40{{"token": "{server.director.token}"}}')
        live.send('42["watch", {"topic": "signed-in"}]')
        assert next(said for said in live if '"topic"' in said).startswith('42["state"')
        live.shutdown()
    finally:
        server.stop()


def serve(*arguments):
    result = CliRunner().invoke(main, ["serve", "--host", "127.0.0.1", *map(str, arguments)])
    assert result.exit_code == 1
    return result.output


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert serve("--port", port, "--data", tmp_path) == (
            f"Error: Port {port} is taken: stop the program that has it, "
            "or pick another with --port.\n"
        )


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_folder_that_cannot_be_used(tmp_path, folder):
    (tmp_path / "file").touch()
    said = serve("--port", 0, "--data", tmp_path / folder)
    assert re.fullmatch(r"Error: Can't write to the data folder .* with --data\.\n", said)


def test_a_folder_from_a_newer_version(tmp_path):
    CliRunner().invoke(main, ["token", "--role", "director", "--data", str(tmp_path)])
    with sqlite3.connect(tmp_path / "venue.db") as db:
        db.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('big-six', '999')")
    assert "comes from a newer Big Six" in serve("--port", 0, "--data", tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("scoring", ["officials", "players"])
def test_the_demo_plays_all_but_the_visitors_table(tmp_path, scoring):
    demo = Server(tmp_path / "demo", "--pace", "0", "--scoring", scoring, command="demo")
    try:
        event = demo.stranger.get("/events")["events"][0]
        assert (event["checked_in"], event["games"]) == (64, 31)
        demo.wait_until(lambda: demo.stranger.get(f"/events/{event['id']}")["games_over"])
        assert len(re.findall(r"PIN \d{6}", demo.output)) == (4 if scoring == "players" else 0)
        visitors = demo.stranger.games(event["id"])[0]
        assert (visitors["state"], visitors["version"]) == ("ready", 0)
        for who in ("Director", "Pad", "Player", "Badge", "Kiosk", "Season", "Lobby", "Side game"):
            link = re.search(rf"{who}: +(\S+)", demo.output)[1]
            assert demo.session.get(link).status_code == 200
    finally:
        demo.stop()
    assert "Traceback" not in demo.output


@pytest.mark.slow
def test_the_demo_has_a_league_whose_members_play_the_visitor(tmp_path):
    demo = Server(tmp_path / "demo", "--pace", "0", command="demo")
    try:
        login, password = re.search(r"sign in as (\w+), password (\w+)", demo.output).groups()
        reply = demo.stranger.post("/account/signin", login=login, password=password, token=True)
        visitor = Api(demo.stranger.transport, reply["token"])
        assert len(visitor.get("/account")["events"]) == 3
        game = visitor.post("/lobby/tables", tier="prize", rules="block", players=2)["id"]

        def has_laid_three():
            hand = visitor.get(f"/games/{game}/hand")
            visitor.attempt(f"/games/{game}/picks", deal=hand["deal"])
            if hand["moves"]:
                visitor.post(f"/games/{game}/moves", version=hand["version"], move=hand["moves"][0])
            return len(hand["tiles"]) - len(hand["held"]) >= 3

        demo.wait_until(has_laid_three)
        assert visitor.get(f"/games/{game}/play")["dealer"]["away"] == []
    finally:
        demo.stop()
    assert "Traceback" not in demo.output
