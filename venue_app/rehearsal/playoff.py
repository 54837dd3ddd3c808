"""Setting up an event, and playing its games tile by tile as their tables are called."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from itertools import cycle, islice

from venue_app.rehearsal.api import Api, Json, Trouble
from venue_app.rehearsal.link import Link
from venue_app.rehearsal.report import Expected
from venue_app.rehearsal.table import RESENT_EVERY, Table
from venue_app.rehearsal.tally import Tally
from venue_app.rules import Game, Header, Settings
from venue_app.rules.simulation import play_out

SEATS = 4
CALL_AWAITED = 60
SEATED_A_SECOND = 16
NAMES = ("Ana", "Ben", "Cyrus", "Dolores", "Earl", "Fátima", "Gus", "Héctor", "Imani", "Joy", "Kai")


class Pace:
    """Lets the tables go so many times a second in all, at uneven moments, as in a real room.

    It doesn't wait for replies, so a server that stalls is sent no less.
    """

    def __init__(self, rate: float) -> None:
        self.rate = rate
        self._gaps = random.Random(6)
        self._last = 0.0

    async def turn(self) -> None:
        now = time.perf_counter()
        self._last = max(self._last, now) + self._gaps.expovariate(self.rate)
        await asyncio.sleep(self._last - now)

    async def __aenter__(self) -> None:
        await self.turn()

    async def __aexit__(self, *_: object) -> None:
        pass


def roster(count: int) -> list[Json]:
    names = enumerate(islice(cycle(NAMES), count), 1)
    return [{"name": f"{name} Practice {number}"} for number, name in names]


def header_of(game: Json) -> Header:
    """Its players are named by their ids."""
    lineup = tuple(seat and seat["player"] for seat in game["seats"])
    settings = Settings.from_mapping(game["settings"])
    return Header(lineup, settings, game["advance"], tuple(game["untied"]))


async def check_in(api: Api, event: str, done: Callable[[int], None] = lambda n: None) -> list[str]:
    """Everyone on the roster, by their badge. Returns their ids."""
    players = (await api.get(f"/events/{event}/players"))["players"]
    for player in players:
        await api.post(f"/events/{event}/checkins", code=player["code"])
        done(1)
    return [player["id"] for player in players]


async def sign_in(api: Api, event: str) -> dict[str, str]:
    """Everyone on the roster, with their PIN. Returns their tokens by their ids."""
    return {
        one["id"]: (await api.post("/badge/signin", code=one["code"], pin=one["pin"]))["token"]
        for one in (await api.get(f"/events/{event}/players"))["players"]
    }


class Playoff:
    """`drawn` is the games as the draw left them, and `pace` is entered for each entry.

    With the players' `tokens`, each has the pad open on a phone, and staff enter nothing.
    """

    def __init__(
        self,
        api: Api,
        tally: Tally,
        drawn: Sequence[Json],
        pace: AbstractAsyncContextManager[object],
        hands: int,
        tokens: dict[str, str] | None = None,
    ) -> None:
        self.expected = Expected(drawn)
        tables = len({seat["player"] for game in drawn for seat in game["seats"] if seat}) // SEATS
        self._phones = {id_: Link(api, tally, (), token) for id_, token in (tokens or {}).items()}
        self.pads = list(self._phones.values()) or [
            Link(api, tally, (), api.token) for _ in range(tables)
        ]
        self._api = api
        self._tally = tally
        self._drawn = drawn
        self._pace = pace
        self._hands = hands
        self._ushering = Pace(SEATED_A_SECOND)
        self._free_pads = list(self.pads)
        self._over = {game["id"]: asyncio.Event() for game in drawn}
        self.tables: dict[str, Table] = {}  # By game, for as long as their pads keep copies.

    async def seat_first_games(self) -> list[Table]:
        for game in self._drawn:
            if game["state"] == "ready":
                await self._sit_down(game, hurry=True)
        return list(self.tables.values())

    async def play(self, finished: Callable[[int], None] = lambda games: None) -> None:
        try:
            async with asyncio.TaskGroup() as games:
                for game in self._drawn:
                    games.create_task(self._play(game, finished))
                games.create_task(self._resend_copies())
        except* Trouble as troubles:
            raise troubles.exceptions[0] from None

    async def catch_up(self) -> None:
        """After a restore, every pad sends its copies, even of games that have ended."""
        await asyncio.gather(*(table.catch_up() for table in self.tables.values() if table.is_owed))

    async def _resend_copies(self) -> None:
        while not all(over.is_set() for over in self._over.values()):
            await self.catch_up()
            await asyncio.sleep(RESENT_EVERY)

    async def _play(self, drawn: Json, finished: Callable[[int], None]) -> None:
        for source in filter(None, drawn["sources"]):
            await self._over[source["game"]].wait()
        table = self.tables.get(drawn["id"]) or await self._sit_down(drawn)
        while table.played.state != "over":
            async with self._pace:
                await table.enter()
        self.expected.games[drawn["id"]] = table.played
        if not self._phones:
            self._free_pads.append(table.pad)
        self._over[drawn["id"]].set()
        finished(1)

    async def _sit_down(self, drawn: Json, hurry: bool = False) -> Table:
        game, lineup = await self._called(drawn), self.expected.lineup(drawn)
        if [seat and seat["player"] for seat in game["seats"]] != lineup:
            raise Trouble(f"Game {game['number']} has other players than those who advanced to it.")
        pads = [self._phones[one] for one in lineup] if self._phones else [self._free_pads.pop(0)]
        for pad in pads:
            await pad.watch({f"pad:{game['id']}"})
        for player in lineup:
            if not hurry:
                await self._ushering.turn()
            await self._seat(drawn, player)
        header = header_of(game)
        entries = play_out(header, random.Random(game["number"]), horn_after_hands=self._hands)
        table = Table(self._api, self._tally, game, pads, Game.start(header), entries)
        self.tables[game["id"]] = table
        return table

    async def _seat(self, drawn: Json, player: str) -> None:
        token = self._phones[player].token if self._phones else None
        request = "POST", f"/games/{drawn['id']}/seated", {"player": player}, token
        try:
            await self._api.call(*request)
        except Trouble:  # A restore may have taken the call back.
            await self._called(drawn)
            await self._api.call(*request)

    async def _called(self, drawn: Json) -> Json:
        for _ in range(CALL_AWAITED):
            game = await self._api.get(f"/games/{drawn['id']}")
            if game["state"] != "waiting":
                return game
            await asyncio.sleep(1)
        raise Trouble(f"Game {drawn['number']} had its players, but was never called to a table.")
