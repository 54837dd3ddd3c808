"""Green threads. Only this package knows eventlet, and gevent could replace it here."""

import atexit
import os
import sys
import time
import traceback
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # Slow to import, and we look up no names.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # It announces on import that it is deprecated.
    import eventlet
    from eventlet import hubs, semaphore, tpool

ASYNC_MODE = "eventlet"

lock: Callable[[], AbstractContextManager[Any]] = semaphore.Semaphore
offload: Callable[[Callable[[], Any]], Any] = tpool.execute
sleep: Callable[[float], None] = eventlet.sleep
cpu_time = time.thread_time  # Not the clock: a laptop that is busy or asleep is no device's fault.

# It would let green threads run again while Python exits, when all that they use has been closed.
atexit.unregister(tpool.killall)

if sys.platform == "win32":
    from venue_app.server import winsock

    class WinsockHub(hubs.hub.BaseHub):  # type: ignore[misc]
        """Takes the place of eventlet's own hub, which fails at 512 connections on Windows."""

        is_available = staticmethod(lambda: True)

        def wait(self, seconds: float) -> None:
            waiting = self.listeners[self.READ], self.listeners[self.WRITE]
            for listeners, ready in zip(waiting, winsock.ready(*waiting, seconds), strict=True):
                for handle in ready:
                    try:
                        listeners.get(handle, hubs.hub.noop).cb(handle)
                    except Exception as error:  # A socket that we closed ourselves is no fault.
                        if getattr(error, "winerror", None) != winsock.NOT_A_SOCKET:
                            self.squelch_exception(handle, sys.exc_info())

    hubs.use_hub(WinsockHub)


def every(seconds: float, work: Callable[[], None]) -> None:
    def repeat() -> None:
        while True:
            eventlet.sleep(seconds)
            try:
                work()
            except Exception:  # One bad tick must not stop the heartbeat for good.
                traceback.print_exc()

    eventlet.spawn(repeat)
