"""The room's devices. Each watches the topics that its real page does."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from itertools import count
from math import inf

from venue_app.rehearsal.api import Api, Json, Trouble
from venue_app.rehearsal.link import Link, payload
from venue_app.rehearsal.tally import Delivery, Tally
from venue_app.server.network import allow_open_files

ARRIVING_AT_ONCE = 100
PATIENCE = 60
SILENCE = 4.4  # As in static/lib/net/link.js.
SECONDS_A_PAGE = 10
SPARE_FILES = 500
# What follows the event in each scene's topic, for a 1080p TV. Other scenes have no topic.
SCENES = {
    "seats": ":A-Z:52:{turn}",
    "calls": ":16:{turn}",
    "tables": ":12:{turn}",
    "bracket": ":{turn}",
    "featured": ":0",
    "finalists": "",
    "clock": ":0",
    "champion": "",
}


class Phone(Link):
    """A player's page, which follows them from game to game."""

    def __init__(self, api: Api, tally: Tally, event: str, player: str) -> None:
        self._always = {f"player:{player}", f"calls:{player}", f"show:{event}"}
        super().__init__(api, tally, self._always)

    async def changed(self, topic: str, message: str) -> None:
        if topic.startswith("player:"):
            player = payload(message)["data"]
            kinds = ("game", "wait") if player["step"].startswith("await") else ("game",)
            current = {f"{kind}:{leg['id']}" for leg in player["path"][-1:] for kind in kinds}
            await self.watch(self._always | current)


class Kiosk(Link):
    """A TV that is pinned to the event, so that the director's list of kiosks never shows it.

    Each is at another point of the playlist, which asks more of the server than TVs in step.
    """

    def __init__(self, api: Api, tally: Tally, event: str, number: int) -> None:
        self._always = {f"room:{event}", f"show:{event}"}
        super().__init__(api, tally, self._always)
        self._event = event
        self._number = number
        self._turn = 0
        self._playlist: list[Json] = []

    async def changed(self, topic: str, message: str) -> None:
        if topic.startswith("room:"):
            self._playlist = payload(message)["data"]["playlist"]
            await self.turn_to(self._turn)

    async def turn_to(self, turn: int) -> None:
        self._turn = turn
        if not self._playlist:
            return
        scene = self._playlist[(self._number + turn) % len(self._playlist)]["scene"]
        shown = {f"scene-{scene}:{self._event}{SCENES[scene]}"} if scene in SCENES else set()
        shown |= {f"scene-names:{self._event}:A-Z"} if scene == "seats" else set()
        shown |= {f"scene-map:{self._event}"} if scene == "bracket" else set()
        await self.watch(self._always | {topic.format(turn=turn) for topic in shown})


class Crowd:
    def __init__(self, tally: Tally) -> None:
        self.links: list[Link] = []
        self._tally = tally
        self._tasks: list[asyncio.Task[None]] = []

    async def admit(
        self, links: Sequence[Link], arrived: Callable[[int], None] = lambda count: None
    ) -> None:
        """Connect them, and wait until each has all that it watches."""
        if not allow_open_files(needed := len(self.links) + len(links) + SPARE_FILES):
            raise Trouble(
                f"That many devices need {needed:,} open files, more than this computer allows. "
                "Raise `ulimit -Hn`, or ask for fewer --phones."
            )
        for start in range(0, len(links), ARRIVING_AT_ONCE):
            arriving = links[start : start + ARRIVING_AT_ONCE]
            self.links += arriving
            self._tasks += [asyncio.create_task(link.run()) for link in arriving]
            await self.all_current(arriving)
            arrived(len(arriving))

    def tend(self) -> None:
        """From now on, turn the kiosks' pages and give up on silent connections, as pages do."""
        self._tasks.append(asyncio.create_task(self._tend()))

    async def reconnect(self) -> float:
        """Cut every connection at once. Returns the seconds until the last is current again."""
        began = time.perf_counter()
        for link in self.links:
            link.cut()
        return await self.all_current(self.links) - began

    async def settle(self, seconds: float = PATIENCE) -> None:
        """Wait for what is still on its way, but not for ever."""
        deadline = time.perf_counter() + seconds
        while self._tally.missing or any(link.current_at is None for link in self.links):
            self._raise_crashes()
            if time.perf_counter() > deadline:
                return
            await asyncio.sleep(0.05)

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def all_current(self, links: Sequence[Link]) -> float:
        """Wait until each has all that it watches. Returns when the last did."""
        deadline, last = time.perf_counter() + PATIENCE, 0.0
        while links:
            await asyncio.sleep(0.02)
            self._raise_crashes()
            last = max(last, *(link.current_at or 0 for link in links))
            links = [link for link in links if link.current_at is None]
            if links and time.perf_counter() > deadline:
                connected = sum(link.connected for link in self.links)
                raise Trouble(
                    f"After {PATIENCE} seconds, {len(links):,} devices still had no live page, "
                    f"and {connected:,} were connected. The network or the server is full."
                )
        return last

    async def _tend(self) -> None:
        for second in count(1):
            await asyncio.sleep(1)
            silent_since = time.perf_counter() - SILENCE
            for link in self.links:
                if link.connected and link.heard_at < silent_since:
                    self._tally.dropped += 1
                    link.cut()
                elif isinstance(link, Kiosk) and second % SECONDS_A_PAGE == 0:
                    await link.turn_to(second // SECONDS_A_PAGE)

    def _raise_crashes(self) -> None:
        for task in self._tasks:
            if task.done():
                task.result()


def gathered(tally: Tally) -> aclosing[Crowd]:
    return aclosing(Crowd(tally))


def audience(
    api: Api, tally: Tally, event: str, players: Sequence[str], phones: int, kiosks: int
) -> list[Link]:
    """The phones are shared out among the players."""
    return [
        *(Kiosk(api, tally, event, number) for number in range(kiosks)),
        *(Phone(api, tally, event, players[number % len(players)]) for number in range(phones)),
    ]


@dataclass
class Outage:
    began: float = inf
    ended: float = inf  # When the last device was live again.

    @property
    def struck(self) -> bool:
        return self.began != inf

    @property
    def seconds(self) -> float | None:
        return None if self.ended == inf else round(self.ended - self.began, 1)

    def spoils(self, sent: Delivery) -> bool:
        """Whether its times would measure the outage, and not the server."""
        done = inf if sent.awaited else max(sent.answered_at or inf, sent.last_seen_at or 0)
        return self.began < done and sent.sent_at < self.ended

    async def strike(
        self, after: int, tally: Tally, crowd: Crowd, restart: Callable[[], None]
    ) -> None:
        """Once so many entries have been sent."""
        while len(tally.deliveries) < after:
            await asyncio.sleep(0.005)
        self.began = time.perf_counter()
        await asyncio.to_thread(restart)
        self.ended = await crowd.all_current(crowd.links)
