"""The first laptop's pairing with a spare: its code, its secret and its end.

It is noted in a file and not in the database, so that no copy or snapshot takes it elsewhere.
"""

import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256

from venue_app.errors import Conflict, Forbidden, NotStored
from venue_app.standby import protocol
from venue_app.store import Store, files, health, progress
from venue_app.store.health import Health, Spare
from venue_app.store.ids import new_code
from venue_app.venue import log

NOTE = "paired-spare.json"
CODE_LASTS = 10 * 60
ENDED_KEPT = 20


@dataclass
class Note:
    venue: str
    secret: str | None = None
    places: list[str] = field(default_factory=list)
    # If the spare has taken over: this data's count of restores then. The next restore undoes it.
    replaced_at: int | None = None
    ended: list[str] = field(default_factory=list)  # Hashes of earlier spares' secrets.


def recall(store: Store) -> None:
    """For whoever opens the folder. Nobody may write to data that a spare has taken over."""
    note = _read(store)
    if note.replaced_at is None:
        store.health.spare = Spare(note.secret, note.places) if note.secret else None
    elif note.replaced_at == _restores(store):
        store.health.replaced = health.SPARE_TOOK_OVER


def offer_code(state: Health) -> str:
    if state.replaced or state.awaits_spare():
        trouble = state.troubles()[0]
        raise Conflict(f"{trouble.what}, so no spare can be paired. {trouble.advice}")
    state.pairing_code = new_code(protocol.CODE_LENGTH), state.steady() + CODE_LASTS
    return state.pairing_code[0]


def offered_code(state: Health) -> str | None:
    code, ends_at = state.pairing_code or (None, 0)
    return code if state.steady() < ends_at and not state.replaced else None


def pair(store: Store, server: str, nonce: str, proof: str, places: list[str]) -> tuple[str, str]:
    """Spend the code. Returns the spare's secret, and this laptop's proof that it had the code."""
    code = offered_code(store.health)
    if not (code and protocol.same(proof, protocol.code_proof(code, "spare", server, nonce))):
        raise Forbidden(
            "That code is wrong, used or over ten minutes old. Check it, and the address, on the "
            "first laptop's Laptop page."
        )
    secret = secrets.token_urlsafe(32)
    _write(store, Note(store.venue, secret, places, ended=_with_ended(_read(store))))
    store.health.pairing_code = None
    store.health.spare = Spare(secret, places, connected_at=store.health.steady())
    log.write_if_possible(store, None, "Paired a spare laptop")
    return secret, protocol.code_proof(code, "server", server, nonce)


def is_spare(store: Store, secret: str | None) -> bool:
    spare = store.health.spare
    return bool(spare and secret and protocol.same(secret, spare.secret))


def require_spare(store: Store, secret: str | None) -> Spare:
    if store.health.spare and is_spare(store, secret):
        return store.health.spare
    if secret and _hash(secret) in _read(store).ended:
        raise Forbidden("The director has ended this laptop's pairing.", code="ended")
    raise Forbidden("The first laptop does not know this spare. Pair them again, with a new code.")


def note_places(store: Store, spare: Spare, places: list[str]) -> None:
    if places != spare.places:
        spare.places, note = places, _read(store)
        note.places = places
        with suppress(NotStored):
            _write(store, note)


def end(store: Store, by: str | None = None) -> None:
    """Writes no longer wait for the spare, and it deletes its copy when it next calls."""
    if store.health.replaced is health.SPARE_TOOK_OVER:
        raise Conflict(f"{health.SPARE_TOOK_OVER.what}. {health.SPARE_TOOK_OVER.advice}")
    store.health.pairing_code = None
    if store.health.spare:
        _write(store, Note(store.venue, ended=_with_ended(_read(store))))
        store.health.spare = None
        log.write_if_possible(store, by, "Ended the pairing with the spare laptop")


def give_way(store: Store) -> None:
    """The spare has taken over. This laptop writes no more, even after a restart."""
    store.health.replaced = health.SPARE_TOOK_OVER
    note = _read(store)
    note.replaced_at = _restores(store)
    with suppress(NotStored):  # Then it waits for the spare at its next start.
        _write(store, note)


def _restores(store: Store) -> int:
    return progress.seen_in(store.folder)[0].restores


def _with_ended(note: Note) -> list[str]:
    return [*note.ended, *([_hash(note.secret)] if note.secret else [])][-ENDED_KEPT:]


def _hash(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _read(store: Store) -> Note:
    try:
        note = Note(**json.loads((store.folder / NOTE).read_bytes()))
    except FileNotFoundError:
        return Note(store.venue)
    except (OSError, ValueError, TypeError):  # There was a spare, so wait for the director's word.
        return Note(store.venue, secrets.token_urlsafe(32))
    return note if note.venue == store.venue else Note(store.venue)


def _write(store: Store, note: Note) -> None:
    try:
        files.put(store.folder / NOTE, json.dumps(asdict(note)).encode())
    except OSError:
        raise health.FAILING.refusal() from None
