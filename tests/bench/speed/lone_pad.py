"""A pad in a process of its own, so that it never waits while the load generator is busy.

It scores a practice game until it is killed, in turn over the connection that it keeps and a new
one. For each entry it prints which, when it was sent, and how long the answer took.
"""

import asyncio
import random
import sys
import time
from itertools import cycle

from venue_app.rehearsal.api import connect
from venue_app.rehearsal.playoff import SEATS, check_in, header_of, roster
from venue_app.rules.simulation import play_out

GAP = 0.05
WAYS = ("kept", "new")


async def score(url, token):
    async with connect(url, token) as api:
        await api.introduce()
        endless = {"target": 9_000}
        made = await api.post("/events", name="Pad", tables=1, practice=True, settings=endless)
        await api.post(f"/events/{made['id']}/roster", players=roster(SEATS))
        await check_in(api, made["id"])
        await api.post(f"/events/{made['id']}/draw")
        [game] = (await api.get(f"/events/{made['id']}/games"))["games"]
        game = await api.get(f"/games/{game['id']}")
        for way, text in zip(cycle(WAYS), play_out(header_of(game), random.Random(1))):
            async with connect(url, token) as new:
                new.for_secrets = api.for_secrets
                post = (api if way == "kept" else new).post
                sent_at, began = time.time(), time.perf_counter()
                game = await post(
                    f"/games/{game['id']}/entries", version=game["version"], text=text
                )
                print(way, sent_at, time.perf_counter() - began, flush=True)
            await asyncio.sleep(GAP)


if __name__ == "__main__":
    asyncio.run(score(sys.argv[1], input()))
