"""Socket.IO stores nothing. `watch` and `unwatch` come in; `state`, `refused` and `beat` go out.

A `note` is passed from one player to another.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication

from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO
from pydantic_core import PydanticSerializationError, to_json
from socketio.exceptions import ConnectionRefusedError as Refused
from socketio.packet import Packet
from werkzeug import Request
from werkzeug.exceptions import BadRequest, HTTPException, TooManyRequests
from wsproto import ConnectionType
from wsproto.connection import Connection
from wsproto.events import TextMessage

from venue_app.league.accounts import sessions
from venue_app.store import Json
from venue_app.web import access
from venue_app.web.budgets import (
    LARGEST_SOCKET_MESSAGE,
    MOST_UNREAD,
    TOO_MUCH,
    UNREAD_UNCOUNTED,
    Budget,
    Budgets,
    serving,
)
from venue_app.web.live import Caller, Hub
from venue_app.web.runtime import Runtime

# Over long polling a page's watches all come in one request, and Engine.IO would drop it if it had
# over 16. A request's size is limit enough.
Payload.max_decode_packets = LARGEST_SOCKET_MESSAGE
PACKET_OVERHEAD = 250  # Bytes of memory, besides its text.
BUDGET, WEBSOCKET = "venue.budget", "venue.websocket"
FRAMES = Connection(ConnectionType.SERVER)  # A server's frames are alike for every socket.
EVENT = "42"  # Engine.IO's type of packet, and then Socket.IO's.


class TextPacket(Packet):  # type: ignore[misc]
    uses_binary_events = False  # Otherwise every message is searched for bytes, value by value.


def install(app: Flask, runtime: Runtime, budgets: Budgets) -> Hub:
    socketio = SocketIO(
        app,
        async_mode=runtime.async_mode,
        async_handlers=False,  # So that a watch and an unwatch keep their order.
        serializer=TextPacket,
        max_http_buffer_size=LARGEST_SOCKET_MESSAGE,
        cors_allowed_origins=[],  # `_guarded` checks them, by the same rule as the API.
    )
    server = socketio.server
    app.wsgi_app = _guarded(app.wsgi_app, server.environ, runtime, budgets)  # type: ignore[method-assign,assignment]
    hub = Hub(runtime, partial(_send, server))
    hub.on_tick.append(lambda: _drop_deaf(server))

    def connect(socket: str, environ: Json, auth: Any = None) -> None:
        token = auth.get("token") if isinstance(auth, dict) else None
        https, request = runtime.https(), _request(environ)
        caller = Caller(budgets.of(request.remote_addr or ""))
        if not https.is_confidential(request):
            caller.refusal = https.refusal(request)
            if token or "HTTP_AUTHORIZATION" in environ:
                raise Refused(caller.refusal.message)
        elif isinstance(token, str):
            caller.token = caller.member_token = token
        elif environ.keys() & access.SIGN_IN_HEADERS:
            with app.request_context(environ):
                caller.token, caller.member_token = access.token(), access.token(of_member=True)
        if caller.token or caller.member_token:
            caller.on_laptop = https.is_laptop(request)
            with runtime.store.read() as tx:
                staff = access.staff_with_token(tx, caller.token, caller.on_laptop)
                member = None if staff else sessions.with_token(tx, caller.member_token)
            caller.budget = budgets.of(request.remote_addr or "", staff, member)
        environ[BUDGET] = caller.budget
        hub.connect(socket, caller)

    def watch(socket: str, *message: Any) -> None:
        if (budget := hub.budget_of(socket)) is None:
            return
        serving(budget)  # Over long polling, hundreds may come in one request.
        hub.watch(socket, _topic(message))
        session = server.eio.sockets.get(server.manager.eio_sid_from_sid(socket, "/"))
        if session and _unread(session) > UNREAD_UNCOUNTED:
            _drop_deaf(server)  # Much could pile up before the next tick.

    def pass_note(socket: str, *message: Any) -> None:
        if name := _topic(message):
            hub.pass_note(socket, name, str(message[0].get("to")), message[0].get("note"))

    # These go on the inner server: Flask would build a request context for every message.
    server.on("connect", connect)
    server.on("disconnect", lambda socket, *_: hub.disconnect(socket))
    server.on("watch", watch)
    server.on("unwatch", lambda socket, *message: hub.unwatch(socket, _topic(message)))
    server.on("note", pass_note)
    server.on("time", lambda *_: hub.pulse())
    return hub


def _send(server: Any, event: str, data: Json, to: list[str]) -> None:
    """Straight to each idle WebSocket, since waking its writer would cost as much again."""

    def sent(socket: str) -> bool:
        sid = server.manager.eio_sid_from_sid(socket, "/")
        session = server.eio.sockets.get(sid)
        idle = session and session.upgraded and session.queue.getting() and session.queue.empty()
        return bool(idle and server.environ[sid][WEBSOCKET].send_at_once(frame))

    with suppress(PydanticSerializationError):  # A note may have text that is not Unicode.
        frame = FRAMES.send(TextMessage(EVENT + to_json([event, data]).decode()))
        to = [socket for socket in to if not sent(socket)]
    if to:
        server.emit(event, data, to)


def _guarded(
    app: WSGIApplication, openings: dict[str, Json], runtime: Runtime, budgets: Budgets
) -> WSGIApplication:
    """Refuse other sites' pages, and polls in plain HTTP on a session that was opened in private.

    `openings` has the first request of each session. It is given the session's `BUDGET`, and the
    connection of its `WEBSOCKET`.
    """

    def objection(request: Request) -> HTTPException | None:
        https = runtime.https()
        if request.origin and not https.is_own_origin(request.origin, request):
            return BadRequest("Not an accepted origin.")
        opening = openings.get(request.args.get("sid", ""))
        if opening and https.is_confidential(_request(opening)) > https.is_confidential(request):
            return BadRequest(https.refusal(request).message)
        session = opening or request.environ
        budget = session.setdefault(BUDGET, budgets.of(request.remote_addr or ""))
        connection = serving(budget)
        if "HTTP_UPGRADE" in request.environ:
            session[WEBSOCKET] = connection
        elif not opening and not budgets.polling_sessions.take(budget.name):
            return TooManyRequests(TOO_MUCH, retry_after=1)
        return None

    def respond(environ: Json, start_response: StartResponse) -> Iterable[bytes]:
        refusal = environ["PATH_INFO"].startswith("/socket.io") and objection(_request(environ))
        return (refusal or app)(environ, start_response)

    return respond


def _request(environ: Json) -> Request:
    return Request(environ, populate_request=False, shallow=True)


def _unread(session: Any) -> int:
    """The bytes that wait to be sent, apart from the largest message: one state may be any size."""
    if session.queue.qsize() < 2:
        return 0
    sizes = [len(packet.encode()) + PACKET_OVERHEAD for packet in session.queue.queue if packet]
    return sum(sizes) - max(sizes, default=0)


def _drop_deaf(server: Any) -> None:
    """While too much waits for a device, close its socket that has the most. It can reconnect."""
    behind: defaultdict[Budget, list[tuple[int, str]]] = defaultdict(list)
    for sid, session in server.eio.sockets.items():
        if (unread := _unread(session)) > UNREAD_UNCOUNTED and sid in server.environ:
            behind[server.environ[sid][BUDGET]].append((unread, sid))
    for backlogs in behind.values():
        total = 0
        for unread, sid in sorted(backlogs):
            total += unread
            if total > MOST_UNREAD:
                websocket, session = server.environ[sid].get(WEBSOCKET), server.eio.sockets.pop(sid)
                session.queue.queue.clear()
                session.close(wait=False, abort=True)
                if websocket:
                    websocket.drop()


def _topic(message: tuple[Any, ...]) -> str:
    topic = message[0].get("topic") if message and isinstance(message[0], dict) else None
    return topic[:300].encode(errors="replace").decode() if isinstance(topic, str) else ""
