"""A rehearsal from start to finish."""

import asyncio
import gc
import sys
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import click

from venue_app.rehearsal.api import Api, Trouble, connect
from venue_app.rehearsal.challenge import Challenge
from venue_app.rehearsal.crowd import Crowd, Outage, audience, gathered
from venue_app.rehearsal.link import Link
from venue_app.rehearsal.playoff import SEATS, Pace, Playoff, check_in, roster, sign_in
from venue_app.rehearsal.report import Plan, Report, check, sum_up
from venue_app.rehearsal.scratch import Running
from venue_app.rehearsal.tally import Tally

TIDYING_SECONDS = 20
ENTRIES_A_PLAYER = 4  # Before a restart: about a third of the way through.


async def rehearse(
    url: str, token: str, plan: Plan, scratch: Running | None, fingerprint: str | None
) -> Report:
    """Raises `Trouble` if it can't begin. What goes wrong after that is in the report."""
    async with connect(url, token) as api:
        await api.introduce(fingerprint)
        return await _Rehearsal(api, plan, scratch).run()


class _Rehearsal:
    def __init__(self, api: Api, plan: Plan, scratch: Running | None) -> None:
        self.api, self.plan, self.scratch = api, plan, scratch
        self.tally, self.outage = Tally(), Outage()
        self.report = Report(plan, api.url)

    async def run(self) -> Report:
        report, stopped = self.report, False
        try:
            await (self._challenge() if self.plan.on_screen else self._playoff())
        except Trouble as trouble:
            if not report.event:
                raise
            report.failures.append(str(trouble))
        except asyncio.CancelledError:  # Ctrl-C.
            stopped = True
        finally:
            await self._tidy()
        if stopped:
            whereabouts = "" if self.scratch else report.whereabouts()
            click.echo(f"\nStopped. {whereabouts}".rstrip(), err=True)
            raise click.exceptions.Exit(130)
        sum_up(self.api, self.tally, self.outage, report)
        return report

    async def _playoff(self) -> None:
        api, plan, report = self.api, self.plan, self.report
        tables = plan.players // SEATS
        made = await api.post(
            "/events", name="Rehearsal", tables=tables, practice=True, scoring=plan.scoring
        )
        event = report.event = made["id"]
        await api.post(f"/events/{event}/roster", players=roster(plan.players))
        with _progress("Checking in", plan.players) as bar:
            players = await check_in(api, event, bar.update)
        tokens = await sign_in(api, event) if plan.scoring == "players" else None
        async with self._room(players) as crowd:
            await api.post(f"/events/{event}/draw", seed="rehearsal")
            drawn = (await api.get(f"/events/{event}/games"))["games"]
            playoff = Playoff(api, self.tally, drawn, Pace(plan.rate), plan.hands, tokens)
            await crowd.admit(playoff.pads)
            await playoff.seat_first_games()
            async with self._playing(crowd) as finished:
                await playoff.play(finished)
        await check(api, playoff.expected, self.tally, report)

    async def _challenge(self) -> None:
        plan, report = self.plan, self.report
        challenge = await Challenge.open(self.api, self.tally, Pace(plan.rate), plan.hands)
        report.event = challenge.event
        with _progress("Signing in", plan.players) as bar:
            await challenge.sign_in(plan.players, bar.update)
        players = [member.player for member in challenge.members]
        async with (
            self._room(players, challenge.members) as crowd,
            self._playing(crowd) as finished,
        ):
            await challenge.play(finished)
        expected, lost, report.moves_by_dealer = await challenge.replay()
        await check(self.api, expected, self.tally, report, lost)

    @asynccontextmanager
    async def _room(self, players: list[str], own: Sequence[Link] = ()) -> AsyncIterator[Crowd]:
        plan, event = self.plan, self.report.event
        devices = [*own, *audience(self.api, self.tally, event, players, plan.phones, plan.kiosks)]
        async with gathered(self.tally) as crowd:
            with _progress("Connecting", len(devices)) as bar:
                await crowd.admit(devices, bar.update)
            crowd.tend()
            yield crowd
            await crowd.settle()

    @asynccontextmanager
    async def _playing(self, crowd: Crowd) -> AsyncIterator[Callable[[int], None]]:
        """The timed part. It gives the function that is told of finished games."""
        report, striking = self.report, None
        await crowd.settle()
        if self.plan.restart and self.scratch:
            after, restart = ENTRIES_A_PLAYER * self.plan.players, self.scratch.restart
            striking = asyncio.create_task(self.outage.strike(after, self.tally, crowd, restart))
        gc.freeze()  # Or going through a thousand connections would be timed as a delay.
        began, worked = time.perf_counter(), time.process_time()
        with _progress("Playing", -(-self.plan.players // 2) - 1) as bar:

            def finished(games: int) -> None:
                report.games += games
                bar.update(games)

            try:
                yield finished
                if striking and self.outage.struck:
                    await striking
            finally:
                if striking:
                    striking.cancel()
                gc.unfreeze()
                seconds = time.perf_counter() - began
                report.own_load = round((time.process_time() - worked) / seconds, 2)
                report.seconds = round(seconds, 1)

    async def _tidy(self) -> None:
        """If this fails, the report says that the event is still there."""
        self.report.kept = bool(self.report.event) and not self.scratch
        if self.report.kept and not self.plan.keep:
            with suppress(Trouble, TimeoutError):
                async with asyncio.timeout(TIDYING_SECONDS):
                    await self.api.post(f"/events/{self.report.event}/delete")
                self.report.kept = False


def _progress(label: str, length: int) -> Any:
    return click.progressbar(
        length=length, label=f"{label:<12}", show_pos=True, show_eta=False, file=sys.stderr
    )
