"""The floor: the least that any Flask-SocketIO server could do for the same clients.

It commits one row for each entry, and emits padding of the size that Big Six's message had.
Run as a script, so that its start pays for none of Big Six's imports.
"""

import json
import sqlite3
import ssl
import sys
from pathlib import Path

from flask import Flask, request
from flask_socketio import SocketIO, emit, join_room

from venue_app.server import green, network
from venue_app.server.green import serving

folder = Path(sys.argv[1])
orders = json.loads((folder / "orders.json").read_text())
database = sqlite3.connect(folder / "floor.db", isolation_level=None)
for pragma in orders["pragmas"]:
    database.execute(f"PRAGMA {pragma}")
database.execute("CREATE TABLE IF NOT EXISTS entries (game, version, text)")
versions = {}

app = Flask(__name__)
socketio = SocketIO(app, async_mode=green.ASYNC_MODE, async_handlers=False, manage_session=False)


def padded(version, size):
    return {"version": version, "padding": "x" * (size - len('{"version":0,"padding":""}'))}


def state(topic, version, size):
    envelope = len('42["state",{"topic":"","data":}]') + len(topic)
    return {"topic": topic, "data": padded(version, size - envelope)}


@app.get("/healthz")
def health():
    return {}


def store(game, *kinds):
    body = request.get_json()
    version = versions[game] = body["version"] + 1
    database.execute("INSERT INTO entries VALUES (?, ?, ?)", (game, version, body["text"]))
    data = padded(version, orders["entries"][f"{game}:{version}"])
    for topic in (f"{kind}:{game}" for kind in kinds):
        socketio.emit("state", {"topic": topic, "data": data}, to=topic)
    return data


@app.post("/api/v1/games/<game>/entries")
def enter(game):
    return store(game, "game", "pad")


@app.post("/api/v1/games/<game>/moves")
def move(game):
    return {"version": store(game, "play")["version"]}


@socketio.on("watch")
def watch(message):
    topic = message["topic"]
    join_room(topic)
    emit("state", state(topic, versions.get(topic.partition(":")[2], 0), orders["topics"][topic]))


@socketio.on("time")
def time():
    return {"epoch": None}


context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
if orders["certificate"]:
    context.load_cert_chain(orders["certificate"])
listener = network.listen("127.0.0.1", 0)
print(f"The floor is running at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
serving.serve(app, {listener: lambda address: context})
