"""Running timed jobs. `wiring.py` lists them."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from venue_app.errors import NotStored
from venue_app.store import Store, Transaction
from venue_app.subjects import Kind

RETRY_AFTER = 10
Prepare = Callable[[Transaction, str], Callable[[], object]]


@dataclass(frozen=True)
class Job:
    """`due` lists ids, and `work` gets each in a write of its own.

    Other writes may come in between, so `work` must check that it is still wanted.

    Slow work goes in `prepare`, which only reads, and returns a function to run off the main
    thread. `work` gets its result too. A request that changes a subject of a kind that `prompts`
    the job is answered only when the job is done for that id.
    """

    due: Callable[[Transaction], Iterable[str]]
    work: Callable[..., object]
    prepare: Prepare | None = None
    prompts: tuple[Kind, ...] = ()


class JobRunner:
    """Goes through the jobs, so that one that fails holds up no other."""

    def __init__(
        self,
        jobs: Sequence[Job],
        store: Store,
        in_steps: Callable[[Iterator[None]], None],
        offload: Callable[[Callable[[], Any]], Any],
        lock: AbstractContextManager[Any],
    ) -> None:
        self._offload = offload
        self._preparing = lock  # So that a request and the timer don't do the same slow work.
        self._jobs = jobs
        self._store = store
        self._in_steps = in_steps
        self._under_way = False
        self._retry_at: dict[tuple[Job, str], float] = {}

    def tick(self) -> None:
        if not self._under_way:
            self._under_way = True
            self._in_steps(self._round())

    def follow(self, written: Transaction) -> None:
        """Do the jobs that a committed write has prompted."""
        for job in (job for job in self._jobs if job.prompts):
            if ids := written.changed_ids(*job.prompts):
                with self._store.read() as tx:
                    ids.intersection_update(job.due(tx))
                for id_ in ids:
                    self._attempt(job, id_)

    def _round(self) -> Iterator[None]:
        now = self._store.clock.steady()
        self._retry_at = {failed: at for failed, at in self._retry_at.items() if at > now}
        try:
            for job in self._jobs:
                with self._store.read() as tx:
                    ids = [id_ for id_ in job.due(tx) if (job, id_) not in self._retry_at]
                for id_ in ids:
                    self._attempt(job, id_)
                    yield
        finally:
            self._under_way = False

    def _attempt(self, job: Job, id_: str) -> None:
        try:
            if job.prepare:
                self._prepare_and_work(job, job.prepare, id_)
            else:
                with self._store.write() as tx:
                    job.work(tx, id_)
        except Exception as failure:
            self._retry_at[job, id_] = self._store.clock.steady() + RETRY_AFTER
            if not isinstance(failure, NotStored):  # That has raised its own alarm.
                logging.getLogger(__name__).exception("Could not carry out a timed job")

    def _prepare_and_work(self, job: Job, prepare: Prepare, id_: str) -> None:
        with self._preparing:
            with self._store.read() as tx:
                slow = prepare(tx, id_)
            prepared = self._offload(slow)
            with self._store.write() as tx:
                job.work(tx, id_, prepared)
