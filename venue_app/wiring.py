"""All that happens unasked, in order: the commit hooks, and the timed jobs."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from venue_app.jobs import Job
from venue_app.league.jackpot import draw as jackpot_draw
from venue_app.league.jackpot import schedule as jackpot_schedule
from venue_app.league.passes import awards
from venue_app.league.weekly import challenges
from venue_app.lobby import abandoned_tables, seating, side_games
from venue_app.lobby.dealer import timed_steps
from venue_app.standby import pairing, waiting
from venue_app.store import Store, Transaction
from venue_app.store.clock import Clock
from venue_app.tournament.seating import next_round
from venue_app.tournament.stages import breaks

# The server looks for work for each of these every second.
JOBS = [
    Job(timed_steps.due, timed_steps.wake),
    Job(timed_steps.called, timed_steps.open_table),  # Those called after the dealer's own hook.
    Job(jackpot_draw.days_due, jackpot_draw.draw_on_time),
    Job(abandoned_tables.restored, abandoned_tables.allow_for_restore),
    Job(abandoned_tables.neglected, abandoned_tables.close_neglected),
    Job(abandoned_tables.deserted, abandoned_tables.close_deserted),
    Job(challenges.due, challenges.move_on),
    Job(
        next_round.due,
        next_round.seat,
        next_round.prepare,
        prompts=next_round.PROMPTS,
    ),
    Job(breaks.due, breaks.move_on),
]


def run_commit_hooks(tx: Transaction) -> None:
    """The last steps of every write. Each looks at `tx.changes`, and returns if none concern it."""
    next_round.follow(tx)  # A round that has not begun takes in latecomers, and drops leavers.
    timed_steps.follow(tx)  # The dealer catches up with rulings, and opens called tables.
    jackpot_schedule.follow_the_clock(tx)
    seating.release_called(tx)
    awards.follow(tx)  # Passes follow a closed week's standings.
    side_games.tell_the_displaced(tx)
    challenges.follow_the_clock(tx)
    waiting.refuse_while_unheard(tx)  # Last, since it goes by all that the write has changed.


def open_store(
    folder: Path,
    clock: Clock | None = None,
    lock: AbstractContextManager[Any] | None = None,
    sleep: Callable[[float], object] = time.sleep,
) -> Store:
    """Open a data folder with its commit hooks, for the server and for commands alike."""
    store = Store(folder, clock, lock, sleep)
    store.before_commit = run_commit_hooks
    pairing.recall(store)
    return store
