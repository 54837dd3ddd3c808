"""When the first laptop must wait to hear that its spare has not taken over, and how it hears.

It waits after a start, and after being asleep or cut off from every other device. Pads keep their
plays meanwhile.
"""

from collections.abc import Callable
from typing import Any

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.standby import link, pairing, protocol
from venue_app.store import Json, Store, Transaction
from venue_app.store.health import SPARE_UNHEARD, Health, Spare
from venue_app.store.ids import new_id
from venue_app.venue import log

# The director must be able to sign in, in order to say that the spare has not taken over.
ALLOWED_MEANWHILE = {subjects.ADDRESS, subjects.LOG, subjects.STAFF}
QUIET_AFTER = 4  # Seconds.


def begin(state: Health) -> None:
    """For a server's start."""
    if state.spare:
        state.spare.unheard = True


def refuse_while_unheard(tx: Transaction) -> None:
    if tx.health.awaits_spare() and (tx.changes | tx.batched_changes) - ALLOWED_MEANWHILE:
        raise SPARE_UNHEARD.refusal()


def hear_spare(state: Health, spare: Spare, ticket: str | None) -> str:
    """A spare calls only while it has not taken over. Returns its next ticket."""
    now = state.steady()
    if not spare.may_have_taken_over(now) or (ticket and ticket == spare.ticket):
        spare.unheard, spare.connected_at = False, now
    spare.heard_at, spare.ticket = now, new_id()
    return spare.ticket


def hear_room(state: Health) -> None:
    """Some other device has got through. That does not make up for a silence before it."""
    spare, now = state.spare, state.steady()
    if spare and not spare.may_have_taken_over(now) and spare.connected_at is not None:
        spare.connected_at = now


def is_quiet(state: Health) -> bool:
    """Whether this laptop will soon take itself to be cut off, unless some device speaks."""
    since = state.spare.connected_at if state.spare and not state.replaced else None
    return since is not None and state.steady() - since > QUIET_AFTER


def go_on(store: Store, by: str | None) -> None:
    """On the director's word. The pairing stays, for a spare that is only switched off."""
    if trouble := store.health.replaced:
        raise Conflict(f"{trouble.what}. {trouble.advice}")
    if store.health.awaits_spare() and (spare := store.health.spare):
        spare.unheard, spare.connected_at = False, None
        log.write_if_possible(store, by, "Said that the spare laptop has not taken over")


def ask_for_spare(store: Store, offload: Callable[[Callable[[], Any]], Any]) -> None:
    """Look for a silent spare where it would be serving. It waits for the network."""
    spare = store.health.spare
    if spare is None or store.health.replaced or _is_answering(store.health, spare):
        return
    shown = offload(lambda: [link.proof_shown_at(place) for place in spare.places])
    wanted = protocol.take_over_proof(spare.secret)
    if store.health.spare is spare and any(protocol.same(one, wanted) for one in shown):
        pairing.give_way(store)


def describe(state: Health) -> Json | None:
    """For the director. `age` is of the newest copy that the spare has checked and stored."""
    spare = state.spare
    if spare is None or state.replaced:
        return None
    age = None if spare.copied_at is None else state.steady() - spare.copied_at
    return {
        "age": None if age is None else int(age),
        "stale": age is None or age > protocol.STALE_AFTER,
        "answering": _is_answering(state, spare),
        "failure": spare.failure,
        "waiting": state.awaits_spare(),
    }


def _is_answering(state: Health, spare: Spare) -> bool:
    heard_at = spare.heard_at
    return heard_at is not None and state.steady() - heard_at <= protocol.STALE_AFTER
