"""Accepting connections, in plain HTTP and TLS, and holding each to its device's budget."""

import errno
import gc
import io
import signal
import socket
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from ssl import SSLContext
from typing import Any, TypeVar

import eventlet
from eventlet import greenio, hubs, semaphore, wsgi
from eventlet.green.ssl import GreenSSLSocket

from venue_app.server.green import turns
from venue_app.web.budgets import CONNECTION, MOST_CONNECTIONS, Budgets, Connection

ACCEPTED_AT_ONCE = 4
READ_AT_ONCE = 2048  # Bytes. Each connection has a buffer of this size.
MOST_BEING_REFUSED = 100
NO_ROOM = (
    b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 1\r\nConnection: close\r\n"
    b'Content-Type: application/json\r\n\r\n{"error": {"message": "Too many connections are open. '
    b'Close some pages, then try again."}}'
)
TLS_HANDSHAKE = b"\x16"

Result = TypeVar("Result")
Application = Callable[[dict[str, Any], Any], Any]
# The certificate for a connection to this local address. None turns TLS away.
ContextFor = Callable[[str], SSLContext | None]


def serve(
    app: Application, listeners: Mapping[socket.socket, ContextFor], budgets: Budgets | None = None
) -> None:
    """Answer requests until Ctrl-C or SIGTERM. Each listener takes both plain HTTP and TLS.

    With `budgets`, connections are limited and take turns.
    """
    sys.setswitchinterval(0.0005)  # Or each SQL statement may wait 5 ms for offloaded work.
    # A collection stops the room. So young ones are small, and the full one, which walks every
    # socket's objects, is rare.
    gc.freeze()
    gc.set_threshold(700, 0, 1_500)
    # Only noted: raised as KeyboardInterrupt, it would land in any green thread, in the middle of
    # a write or in a library that swallows it.
    stops: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: stops.append(number))
    servers = [_spawn_server(app, each, _protocol(tls, budgets)) for each, tls in listeners.items()]
    while not stops and not any(server.dead for server in servers):
        eventlet.sleep(0.1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # For the impatient.


class _Client(Connection):
    """Stands in for a client's socket. Whatever it reads then waits for its device's turn."""

    def __init__(self, sock: Any) -> None:
        self.sock = sock
        self.secure = False
        self.in_request = False
        self._effort = turns.Effort()
        self._dropped = False
        self._blocked: set[Any] = set()  # The green threads that wait on the socket.
        self._sending = semaphore.Semaphore()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.sock, name)

    def take_turn(self, after: float = 0, expected: float = 0) -> None:
        if after or expected > turns.LIGHT_WORK:
            eventlet.sleep(after)
            self._effort.expect(expected)
        if self.budget and not self.goes_first:
            # Those who may be about to sign in don't queue behind a room of spectators.
            lane = "secure" if self.secure or self.budget.signed_in else "plain"
            turns.take(lane, self.budget, self._effort)

    def drop(self) -> None:
        # Closing a socket does not wake those who wait on it, on every system.
        def wake() -> None:
            while self._blocked:
                self._blocked.pop().throw(ConnectionResetError(errno.ECONNRESET, "Dropped"))

        self._dropped = True
        hubs.get_hub().schedule_call_global(0, wake)

    def start_tls(self, context: SSLContext) -> None:
        self.sock = GreenSSLSocket(
            self.sock, server_side=True, do_handshake_on_connect=False, _context=context
        )
        self._read(self.sock.do_handshake)

    def is_tls(self) -> bool:
        def look() -> None:
            self.secure = self.sock.recv(1, socket.MSG_PEEK) == TLS_HANDSHAKE

        self._read(look)
        return self.secure

    def recv(self, size: int) -> Any:
        return self._read(self.sock.recv, size)

    def recv_into(self, buffer: Any) -> Any:
        return self._read(self.sock.recv_into, buffer)

    def sendall(self, data: bytes) -> None:
        with self._sending:  # Given bytes, eventlet copies the rest after each partial send.
            self._wait(self.sock.sendall, memoryview(data))

    def send_at_once(self, data: bytes) -> bool:
        def finish(rest: memoryview) -> None:
            try:
                self._wait(self.sock.sendall, rest)
            except OSError:
                self.drop()  # Nothing may follow half a message.
            finally:
                self._sending.release()

        if not self._sending.acquire(blocking=False):
            return False
        timeout, sent = self.sock.gettimeout(), 0
        self.sock.setblocking(False)
        with suppress(OSError):  # It is full, or else its reader will find it closed.
            sent = self.sock.send(data)
        self.sock.setblocking(True)
        self.sock.settimeout(timeout)
        if sent < len(data):
            eventlet.spawn(finish, memoryview(data)[sent:])
        else:
            self._sending.release()
        return True

    def shutdown(self, how: int) -> None:
        with suppress(OSError):  # A WebSocket's writer may come to this after the close.
            self.sock.shutdown(how)

    def makefile(self, mode: str, size: int) -> Any:
        return io.BufferedReader(_File(self), READ_AT_ONCE) if mode == "rb" else _File(self)

    def _read(self, read: Callable[..., Result], *arguments: Any) -> Result:
        idle = self.budget.idle if self.budget and not self.in_request else {}
        idle[self] = None
        try:
            result = self._wait(read, *arguments)
        finally:
            idle.pop(self, None)
        self.take_turn()
        return result

    def _wait(self, call: Callable[..., Result], *arguments: Any) -> Result:
        if self._dropped:
            raise ConnectionResetError(errno.ECONNRESET, "Dropped")
        self._blocked.add(thread := eventlet.getcurrent())
        try:
            return call(*arguments)
        finally:
            self._blocked.discard(thread)


class _File(io.RawIOBase):
    """It has no buffer for replies, which every WebSocket would hold and never use."""

    def __init__(self, client: _Client) -> None:
        self._client = client

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> Any:
        return self._client.recv_into(buffer)

    def write(self, data: Any) -> int:
        self._client.sendall(data)
        return len(data)

    def writelines(self, lines: Iterable[Any]) -> None:
        self.write(b"".join(lines))


class _Listener(greenio.GreenSocket):  # type: ignore[misc]
    """eventlet would accept thousands in a row, and would stop for good if files ran out."""

    _accepted = 0

    def accept(self) -> Any:
        self._accepted += 1
        if self._accepted % ACCEPTED_AT_ONCE == 0:
            eventlet.sleep(0)
        while True:
            try:
                return super().accept()
            except OSError as error:
                if error.errno not in (errno.EMFILE, errno.ENFILE, errno.ECONNABORTED):
                    raise
                eventlet.sleep(0.05)


def _protocol(context_for: ContextFor, budgets: Budgets | None) -> type:
    class Protocol(wsgi.HttpProtocol):  # type: ignore[misc]
        """Shakes hands in the connection's own green thread, where stalling harms nobody else."""

        def __init__(self, connection: list[Any], server: Any) -> None:
            client = connection[1] = _Client(connection[1])
            CONNECTION.set(client)
            with suppress(OSError):  # Most often a phone that doesn't trust the certificate.
                if budgets and not budgets.admit(client, connection[0][0]):
                    return _turn_away(client.sock)
                try:
                    if client.is_tls():
                        if (context := context_for(client.getsockname()[0])) is None:
                            return None
                        client.start_tls(context)
                    super().__init__(connection, server)
                finally:
                    if budgets:
                        budgets.release(client)

        def get_environ(self) -> dict[str, Any]:
            environ: dict[str, Any] = super().get_environ()
            environ["wsgi.url_scheme"] = "https" if self.connection.secure else "http"
            # WebSocket compression doubles both the memory and the delay.
            environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
            return environ

    return Protocol


def _turn_away(sock: Any) -> None:
    sock.settimeout(0.1)
    if not sock.recv(8192).startswith(TLS_HANDSHAKE):  # A reply ahead of its request may be lost.
        sock.sendall(NO_ROOM)


def _spawn_server(app: Application, listener: socket.socket, protocol: type) -> Any:
    def respond(environ: dict[str, Any], start_response: Any) -> Any:
        client = environ["eventlet.input"].get_socket()
        client.in_request = True
        try:
            return app(environ, start_response)
        finally:
            client.in_request = False

    return eventlet.spawn(
        wsgi.server,
        _Listener(listener),
        respond,
        protocol=protocol,
        max_size=MOST_CONNECTIONS + MOST_BEING_REFUSED,
        keepalive=30,
        socket_timeout=60,
        log_output=False,
        debug=False,
    )
