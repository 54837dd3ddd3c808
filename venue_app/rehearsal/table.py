"""A table and its pad, which keeps a copy of its game and sends that again after a restore."""

import asyncio
import json
import secrets
import time
from collections.abc import Iterator, Sequence
from itertools import islice

from venue_app.rehearsal.api import Api, Json, Trouble
from venue_app.rehearsal.link import Link
from venue_app.rehearsal.tally import Tally
from venue_app.rules import Game

RESENT_EVERY = 0.25
RESENT_FOR = 60  # Seconds.


async def enter(
    api: Api,
    tally: Tally,
    game: str,
    version: int,
    text: str,
    is_result: bool = False,
    route: str = "entries",
    key: str | None = None,
    token: str | None = None,
) -> None:
    """One timed entry, on top of `version`. `token` is a player's, to enter it as them."""
    delivery = tally.sending(game, version + 1, text, is_result)
    body = {"version": version, "text": text, **({"key": key} if key else {})}
    reply = await api.call("POST", f"/games/{game}/{route}", body, token)
    delivery.answered_at, delivery.size = time.perf_counter(), len(reply)


class Table:
    """One game. `played` is what its pad shows, which may be a tap ahead of the server.

    `pads` is an official's alone, or else each player's phone in seat order. The first scores.
    """

    def __init__(
        self,
        api: Api,
        tally: Tally,
        game: Json,
        pads: Sequence[Link],
        played: Game,
        entries: Iterator[str],
    ) -> None:
        self.game = game
        self.pad = pad = pads[0]
        self._pads = pads
        self._token = pad.token if len(pads) > 1 else None
        self.played = played
        self._api = api
        self._tally = tally
        self._entries = entries
        self._epoch = pad.epoch  # That of the server which last had all of it.
        self._keys: dict[str, int] = {}  # How long the record was after each request.
        self._times: list[float] = []
        self._sending = asyncio.Lock()

    @property
    def is_owed(self) -> bool:
        return self._epoch != self.pad.epoch

    async def enter(self, count: int = 1) -> None:
        """Send the next entries, in one request."""
        async with self._sending:
            text, key = "\n".join(islice(self._entries, count)), secrets.token_hex(8)
            self.played = self.played.enter(text)
            self._keys[key] = len(self.played.record)
            self._times.append(time.time())
            if self.is_owed or not await self._send(text, key):
                await self._resend()
            await self._agree()

    async def catch_up(self) -> None:
        """If the server has been restored, send it the copy until it has taken it."""
        async with self._sending:
            if self.is_owed:
                await self._resend()
                await self._agree()

    async def _agree(self) -> None:
        """Where players keep score, the last placed of the others is the witness."""
        if self._token and self.played.state == "over":
            witness = [seat for seat in self.played.summary()["ranking"] if seat != 1][-1]
            path, body = f"/games/{self.game['id']}/agree", {"version": self.game["version"]}
            await self._api.call("POST", path, body, self._pads[witness - 1].token)

    async def _send(self, text: str, key: str) -> bool:
        """False if it was refused by a server that has been restored."""
        game, over = self.game, self.played.state == "over"
        try:
            entry = game["id"], game["version"], text, over
            await enter(self._api, self._tally, *entry, key=key, token=self._token)
        except Trouble:
            self.pad.epoch = (await self._api.get(f"/games/{game['id']}/pad"))["epoch"]
            if self.is_owed:
                return False
            raise
        game["version"] += 1
        return True

    async def _resend(self) -> None:
        """As static/lib/net/sync/resending.js does."""
        game, deadline = self.game, time.monotonic() + RESENT_FOR
        copy = {
            **{name: game[name] for name in ("number", "table", "take", "seats")},
            "pad": f"rehearsal-{game['number']}",
            "game": game["id"],
            "entries": self.played.record,
            "keys": self._keys,
            "started_at": min(self._times, default=None),
            "played_at": max(self._times, default=None),
        }
        while True:
            answer = json.loads(await self._api.call("POST", "/recovery/copies", copy))
            if answer["outcome"] == "stored":
                self._epoch = self.pad.epoch = answer["epoch"]
                game["version"] = answer["game"]["version"]
                return
            if answer["outcome"] != "waiting" or time.monotonic() > deadline:
                why = answer["why"] or "It has not been restored."
                raise Trouble(f"The server did not take the copy of game {game['number']}. {why}")
            await asyncio.sleep(RESENT_EVERY)
