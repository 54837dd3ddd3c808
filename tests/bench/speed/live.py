"""The measures that are taken in a full room, in mid-event."""

import asyncio
import sys
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE

from tests.bench.speed import lone_pad
from tests.bench.speed.floor import Recording, floor
from tests.bench.speed.stage import Row, ratio, stage, unfinished, watched
from venue_app.rehearsal import scratch
from venue_app.rehearsal.api import Trouble
from venue_app.rehearsal.crowd import Crowd
from venue_app.rehearsal.tally import Spread

CHORE_EVERY = 3
BEFORE_THE_CUT = 4


async def entry(bench):
    """Entry sent to its last watcher, and the server's memory and CPU meanwhile."""
    async with stage(bench) as room:
        await room.get_under_way()
        began, worked, own = time.perf_counter(), room.cpu_seconds(), time.process_time()
        memory = []

        async def weigh():
            for _ in range(20):
                await asyncio.sleep(bench.seconds / 20)
                memory.append(room.megabytes())

        sent = await room.during(weigh())
        seconds = time.perf_counter() - began
        cpu, own = (room.cpu_seconds() - worked) / seconds, (time.process_time() - own) / seconds
        recording = Recording(room.crowd.links, sent)
    async with floor(bench, recording) as bare:
        ours, least = watched(sent), watched(await bare.replay())
    note = f"; {ours.count} entries, {sum(each.is_result for each in sent)} of them results"
    yield ratio("entry → last watcher, median", ours.median, least.median, 1.3, note=note)
    yield ratio("entry → last watcher, p99", ours.p99, least.p99, 2)
    yield Row("server memory", "under 200 MB", f"{max(memory):.0f} MB", max(memory) < 200)
    used = f"{cpu:.2f} of a core (the load generator used {own:.2f})"
    yield Row("server CPU", "under half a core", used, cpu < 0.5)


async def meanwhile(bench):
    """The p99 while badges are printed, a backup is taken or a roster is imported."""
    async with stage(bench) as room:

        async def badges():
            await room.api.call("GET", f"/events/{room.event}/papers/badges.pdf")

        async def backup():
            await asyncio.to_thread(scratch.venue, "backup", "--data", str(room.data))

        async def import_():
            await room.import_roster(await room.new_event(bench.players), bench.players)

        async def again_and_again(chore):
            ends = time.perf_counter() + bench.seconds * 0.6
            while time.perf_counter() < ends:
                await asyncio.gather(chore(), asyncio.sleep(min(CHORE_EVERY, bench.seconds)))

        await room.get_under_way()
        calm = watched(await room.during(asyncio.sleep(bench.seconds * 0.6)))
        printing = f"printing {bench.players} badges"
        for name, chore in {printing: badges, "a backup": backup, "an import": import_}.items():
            try:
                busy = watched(await room.during(again_and_again(chore)))
            except Trouble as trouble:
                yield Row(
                    f"p99 during {name}", "at most 2× without it", f"failed: {trouble}", False
                )
            else:
                yield ratio(f"p99 during {name}", busy.p99, calm.p99, 2, against="without it")


async def reconnect(bench):
    """The phones and kiosks are cut off in one instant, and later the pads too. Scoring goes on."""

    async def cut(crowd):
        await asyncio.sleep(BEFORE_THE_CUT)
        began, seconds = time.time(), await crowd.reconnect()
        cuts.append((began, began + seconds))

    cuts = []
    async with stage(bench) as room:
        await room.get_under_way()
        spectators = Crowd(room.tally)
        spectators.links = [link for link in room.crowd.links if not link.token]
        async with _lone_pad(room.api) as answers:
            await cut(spectators)
            sent = await room.during(cut(room.crowd))
        recording = Recording(room.crowd.links, sent)
    async with floor(bench, recording) as bare:
        await asyncio.gather(bare.replay(), cut(bare.crowd))
    ours, least = ((ended - began) * 1000 for began, ended in cuts[1:])
    note = f"; {room.tally.dropped} connections dropped again" if room.tally.dropped else ""
    measure = f"{len(recording.devices):,} clients reconnect: all current"
    yield ratio(measure, ours, least, 2, note=note)
    for way, timings in answers.items():
        calm = Spread.of(took for at, took in timings if at < cuts[0][0])
        phones, everyone = (
            Spread.of(took for at, took in timings if began <= at <= ended)
            for began, ended in cuts[:2]
        )
        measure = f"while the phones reconnect, the slowest entry on a {way} connection"
        note = f"; the median of {phones.count} took {phones.median:.1f}"
        yield ratio(measure, phones.worst, calm.median, 10, against="the calm median", note=note)
        slowest = f"{everyone.worst / calm.median:.1f}× ({everyone.worst:,.0f} ms)"
        yield Row("the same, while every pad reconnects too", "", slowest, None)
    said = f"{len(sent) - unfinished(sent)} of {len(sent)} entries delivered"
    yield Row("pads during the reconnection", "go on scoring", said, not unfinished(sent))


@asynccontextmanager
async def _lone_pad(api):
    """Once the block has ended, it has each entry's time and the seconds that it took, by way."""
    command, answers = (sys.executable, "-m", lone_pad.__name__, api.url), defaultdict(list)
    root = Path(__file__).parents[3]
    pad = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, cwd=root)
    try:
        pad.stdin.write(f"{api.token}\n".encode())
        if not await pad.stdout.readline():
            raise Trouble("The lone pad did not start.")
        yield answers
        if pad.returncode is not None:
            raise Trouble("The lone pad stopped early.")
    finally:
        if pad.returncode is None:
            pad.kill()
        printed, _ = await pad.communicate()
    for way, at, took in map(str.split, printed.decode().splitlines()):
        answers[way].append((float(at), float(took)))
