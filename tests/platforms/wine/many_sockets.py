"""Run by Windows' Python: the event loop misses nothing among more sockets than `select` takes."""

import socket

from venue_app.server import green

eventlet = green.eventlet
listener = socket.create_server(("127.0.0.1", 0))
heard = {}


def listen(number, connection):
    try:
        heard[number] = connection.recv(1)
    except (OSError, EOFError):
        heard[number] = "closed"


green.sleep(0.01)  # With no socket to wait on.
phones, connections = [], []
for number in range(2200):
    phones.append(socket.create_connection(listener.getsockname()))
    connections.append(eventlet.greenio.GreenSocket(listener.accept()[0]))
    eventlet.spawn(listen, number, connections[-1])
green.sleep(0.01)

phones[0].send(b"a")
phones[-1].send(b"z")
phones[1].close()
connections[2].close()
with eventlet.Timeout(120):
    while len(heard) < 4:
        green.sleep(0)  # Never idle, and yet it must hear the oldest.
    print(sorted(heard.items()), green.offload(lambda: "offloaded"))
