"""Live updates. A watcher gets its topic's whole state at once, and again at each change."""

import logging
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from venue_app import subjects
from venue_app.errors import Impossible, Problem, TooFast
from venue_app.league.accounts import sessions
from venue_app.store import Json, Transaction, key_values
from venue_app.subjects import Subject
from venue_app.venue import tables
from venue_app.web import access, assets, budgets
from venue_app.web.access import Needs
from venue_app.web.budgets import Budget
from venue_app.web.fair_queue import FairQueue
from venue_app.web.rate_limits import Allowance
from venue_app.web.runtime import Runtime
from venue_app.web.topics import KINDS, Feed, Presence, Topic, find

TICKS_A_BEAT = 2
BEATS_A_STEP = 10
NOTHING = Feed({}, ())

# Sends a message to one or more sockets. It must not yield.
Send = Callable[[str, Json, list[str]], None]


@dataclass
class _Watched:
    topic: Topic
    feed: Feed = NOTHING
    sockets: set[str] = field(default_factory=set)
    payers: Counter[Budget] = field(default_factory=Counter)  # Those of the sockets.

    def payer(self) -> Budget:
        """Whose time a new state takes: the watcher that can best afford it."""
        for budget in self.payers:
            if not budget.is_out_of_time(self.topic.kind):
                break
        return budget


@dataclass
class Caller:
    """What a socket showed when it connected, and what it watches."""

    budget: Budget
    token: str | None = None
    member_token: str | None = None
    on_laptop: bool = False
    refusal: Problem | None = None  # Over plain HTTP: the answer to any topic that isn't public.
    topics: set[str] = field(default_factory=set)


class Hub:
    def __init__(self, runtime: Runtime, send: Send) -> None:
        self._store = store = runtime.store
        self._send = send
        self._sockets: dict[str, Caller] = {}
        self._watched: dict[str, _Watched] = {}
        self._by_subject: defaultdict[Subject, set[str]] = defaultdict(set)
        self._in_steps = runtime.in_steps
        self._due: set[Subject] = set()  # Subjects that wait for the next tick.
        self._cpu_time = runtime.cpu_time
        self._stale: set[str] = set()  # Topics to render again. Each is in one of the next three.
        self._unqueued: deque[str] = deque()
        self._queue: FairQueue[str] = FairQueue(self._cpu_time)  # By device and kind of topic.
        # Those whose watchers are out of time wait for the next tick, and keep their order.
        self._put_off: defaultdict[tuple[Budget, str], list[str]] = defaultdict(list)
        self._catching_up = self._beating = False
        self._ticks = 0
        self._minute = store.now() // 60
        self._first_watches = Allowance(budgets.FIRST_WATCHES, store.clock.steady)
        self._notes = Allowance(budgets.NOTES, store.clock.steady)
        self.presence = Presence()
        self.on_tick: list[Callable[[], None]] = []
        with store.read() as tx:
            self._epoch = key_values.get(tx, "epoch")  # A restore changes it, and needs a restart.
            self._table_names = tables.names(tx)

    def connect(self, socket: str, caller: Caller) -> None:
        self._sockets[socket] = caller

    def disconnect(self, socket: str) -> None:
        if socket in self._sockets:
            for name in list(self._sockets[socket].topics):
                self.unwatch(socket, name)
            del self._sockets[socket]
        self._first_watches.forget(socket)

    def budget_of(self, socket: str) -> Budget | None:
        caller = self._sockets.get(socket)
        return caller.budget if caller else None

    def watch(self, socket: str, name: str) -> None:
        if (caller := self._sockets.get(socket)) is None:
            return
        kind, began = name.partition(":")[0], self._cpu_time()
        ahead, free = budgets.SECONDS_AHEAD, 0.0
        if self._first_watches.take(socket):
            ahead, free = budgets.FIRST_WATCHES_AHEAD, budgets.QUICK_WATCH
        try:
            if caller.budget.is_out_of_time(kind, ahead):
                raise TooFast(budgets.TOO_MUCH)
            state = self._join(socket, caller, name)
        except Problem as problem:
            self._refuse(socket, name, problem)
        else:
            self._send("state", {"topic": name, "data": state}, [socket])
        caller.budget.charge(kind if kind in KINDS else "", self._cpu_time() - began - free)

    def unwatch(self, socket: str, name: str) -> None:
        caller = self._sockets.get(socket)
        if caller is None or name not in caller.topics:
            return
        caller.topics.remove(name)
        watched = self._watched[name]
        watched.sockets.remove(socket)
        watched.payers[caller.budget] -= 1
        if not watched.payers[caller.budget]:
            del watched.payers[caller.budget]
        if not watched.sockets:
            self._set_feed(name, NOTHING)
            self._stale.discard(name)
            del self._watched[name]

    def pass_note(self, socket: str, name: str, to: str, note: object) -> None:
        """From a member who watches this topic, to one of its `peers`. It is not kept."""
        caller = self._sockets.get(socket)
        if caller is None or name not in caller.topics or not self._notes.take(caller.budget.name):
            return
        watched = self._watched[name]
        if peer := self._watched.get(watched.feed.peers.get(to, "")):
            sender = watched.topic.arguments["member_id"]
            self._send("note", {"from": sender, "note": note}, list(peer.sockets))

    def committed(self, tx: Transaction) -> None:
        self._due |= tx.batched_changes
        if subjects.TABLE_NAMES in tx.changes:
            self._rename_tables()
        if not tx.changes.isdisjoint((subjects.STAFF, subjects.SESSIONS)):
            self._drop_signed_out()
        self._refresh(self._about(tx.changes))

    def tick(self) -> None:
        """Call once a second."""
        for work in self.on_tick:
            work()
        due, self._due = self._due, set()
        if (minute := self._store.now() // 60) != self._minute:
            self._minute = minute
            due.add(subjects.MINUTE)
        self._unqueued.extendleft(n for names in self._put_off.values() for n in reversed(names))
        self._put_off.clear()
        if self._store.changed_elsewhere():
            self._drop_signed_out()
            self._refresh(set(self._watched))
        else:
            self._refresh(self._about(due | {subjects.SECOND}))
        self._ticks += 1
        if self._ticks >= TICKS_A_BEAT and not self._beating:
            self._ticks, self._beating = 0, True
            self._in_steps(self._beat())

    def pulse(self) -> Json:
        """What a page is told when it loads, and each time that it connects."""
        names = {"table_names": self._table_names} if self._table_names else {}
        return {**self._beat_message(), **names}

    def _beat_message(self) -> Json:
        return {"now": self._store.now(), "build": assets.build(), "epoch": self._epoch}

    def _rename_tables(self) -> None:
        with self._store.read() as tx:
            self._table_names = tables.names(tx)
        if self._sockets:
            self._send("table-names", self.pulse(), list(self._sockets))

    def _join(self, socket: str, caller: Caller, name: str) -> Json:
        """Make the socket a watcher of the topic, and return the topic's state."""
        if name in self._stale:
            self._push(name)
        watched = self._watched.get(name)
        if watched and watched.topic.needs == Needs.ANYONE:
            feed = watched.feed
        else:
            with self._store.read() as tx:
                watched = self._watched.get(name) or _Watched(find(name))
                self._admit(tx, caller, watched.topic)
                feed = watched.feed if watched.sockets else watched.topic.render(tx, self.presence)
        # A push is when a socket that has missed its pings is closed.
        if socket in self._sockets and name not in caller.topics:
            self._check_room(caller, feed)
            caller.topics.add(name)
            watched.sockets.add(socket)
            watched.payers[caller.budget] += 1
            if name not in self._watched:
                self._watched[name] = watched
                self._set_feed(name, feed)
        return feed.data

    def _about(self, changes: Collection[Subject]) -> set[str]:
        if subjects.EVERYTHING in changes:
            return set(self._watched)
        return {name for subject in changes for name in self._by_subject.get(subject, ())}

    def _beat(self) -> Iterator[None]:
        """A dead Wi-Fi link looks open for a long time, so pages listen for this."""
        sockets = list(self._sockets)
        try:
            for first in range(0, len(sockets), BEATS_A_STEP):
                self._send("beat", self._beat_message(), sockets[first : first + BEATS_A_STEP])
                yield
        finally:
            self._beating = False

    def _refresh(self, names: set[str]) -> None:
        """A result concerns hundreds of topics. Plays at other tables don't wait for them."""
        urgent = {}
        for name in names & self._watched.keys():
            if self._watched[name].feed.at_once:
                urgent[name] = len(self._watched[name].sockets)
            elif name not in self._stale:
                self._stale.add(name)
                self._unqueued.append(name)
        if self._unqueued and not self._catching_up:
            self._catching_up = True
            self._in_steps(self._catch_up())
        for name in sorted(urgent, key=urgent.__getitem__, reverse=True):  # Largest audience first.
            self._push(name)

    def _catch_up(self) -> Iterator[None]:
        try:
            while self._unqueued or self._queue:
                if not self._unqueued:
                    self._queue.serve(self._push_if_affordable)
                elif watched := self._watched.get(name := self._unqueued.popleft()):
                    self._queue.put((watched.payer(), watched.topic.kind), name)
                yield
        finally:
            self._catching_up = False

    def _push_if_affordable(self, name: str) -> None:
        if name not in self._stale:
            return
        watched = self._watched[name]
        payer, kind, began = watched.payer(), watched.topic.kind, self._cpu_time()
        if (payer, kind) in self._put_off or payer.is_out_of_time(kind):
            self._put_off[payer, kind].append(name)
        else:
            self._push(name)
            payer.charge(kind, self._cpu_time() - began)

    def _push(self, name: str) -> None:
        self._stale.discard(name)
        if (watched := self._watched.get(name)) is None:
            return
        try:
            feed = self._render(watched.topic)
        except Problem as problem:
            for socket in list(watched.sockets):
                self._refuse(socket, name, problem)
            return
        changed = feed.data != watched.feed.data
        self._set_feed(name, feed)
        if changed:
            self._send("state", {"topic": name, "data": feed.data}, list(watched.sockets))

    def _render(self, topic: Topic) -> Feed:
        try:
            with self._store.read() as tx:
                return topic.render(tx, self.presence)
        except Problem:
            raise
        except Exception:  # The write is on disk, and must be acknowledged whatever a topic does.
            logging.getLogger(__name__).exception("Could not render a topic")
            raise Problem("The server could not show this. Reload the page.") from None

    def _set_feed(self, name: str, feed: Feed) -> None:
        watched = self._watched[name]
        for subject in set(watched.feed.subjects).difference(feed.subjects):
            self._by_subject[subject].discard(name)
            if not self._by_subject[subject]:
                del self._by_subject[subject]
        for subject in feed.subjects:
            self._by_subject[subject].add(name)
        if feed.noted and not watched.feed.noted:
            self.presence.arrive(name, self._store.now(), watched.payer().name)
        elif watched.feed.noted and not feed.noted:
            self.presence.leave(name, self._store.now())
        watched.feed = feed

    def _check_room(self, caller: Caller, feed: Feed) -> None:
        if len(caller.topics) >= budgets.MOST_TOPICS:
            raise Impossible(f"One connection may watch at most {budgets.MOST_TOPICS} topics.")
        if feed.noted:
            noted = sum(self._watched[name].feed.noted for name in caller.topics)
            if noted >= budgets.MOST_NOTED_TOPICS:
                raise Impossible(
                    f"One connection may be at most {budgets.MOST_NOTED_TOPICS} kiosks or visitors."
                )

    def _admit(self, tx: Transaction, caller: Caller, topic: Topic) -> None:
        if topic.needs != Needs.ANYONE and caller.refusal:
            raise caller.refusal.with_traceback(None)
        if topic.needs == Needs.MEMBER:
            member = sessions.with_token(tx, caller.member_token)
            access.require_member(member, topic.arguments.get("member_id"))
        elif topic.needs != Needs.ANYONE:
            official = access.staff_with_token(tx, caller.token, caller.on_laptop)
            access.require(official, topic.needs, topic.arguments.get("game_id"))

    def _drop_signed_out(self) -> None:
        private = [(n, w) for n, w in self._watched.items() if w.topic.needs != Needs.ANYONE]
        with self._store.read() as tx:
            for name, watched in private:
                for socket in list(watched.sockets):
                    try:
                        self._admit(tx, self._sockets[socket], watched.topic)
                    except Problem as problem:
                        self._refuse(socket, name, problem)

    def _refuse(self, socket: str, name: str, problem: Problem) -> None:
        self.unwatch(socket, name)
        error = {"message": problem.message, "status": problem.status}
        self._send("refused", {"topic": name, "error": error}, [socket])
