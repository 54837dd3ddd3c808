"""What each place of an event wins: set amounts, or shares of a pot that follows the entry fees."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from venue_app import subjects
from venue_app.errors import Impossible
from venue_app.league import entry_fees
from venue_app.store import Json, Transaction
from venue_app.tournament.events import Event
from venue_app.venue import amounts, log

MOST_PLACES = 512
WHOLE = 10_000  # Shares are in hundredths of a percent.


@dataclass(frozen=True)
class Pot:
    shares: Sequence[int]  # From first place down.
    added: int = 0  # Cents, on top of the fees.
    kept: int = 0  # The house's share of the fees.

    def of(self, fees: int) -> int:
        """The house's share is rounded down."""
        return self.added + fees - fees * self.kept // WHOLE


def of_event(tx: Transaction, event_id: str) -> list[int]:
    """The prize for each place, from the first."""
    if split := pot(tx, event_id):
        fees = sum(entry_fees.taken(tx, event_id).values())
        return amounts.in_proportion(split.of(fees), split.shares)
    rows = tx.all("SELECT cents FROM prizes WHERE event_id = ? ORDER BY place", event_id)
    return [cents for (cents,) in rows]


def pot(tx: Transaction, event_id: str) -> Pot | None:
    rows = tx.all(
        """SELECT share, pot_added, pot_kept FROM prizes JOIN events ON events.id = event_id
           WHERE event_id = ? AND share NOT NULL ORDER BY place""",
        event_id,
    )
    return Pot([row["share"] for row in rows], *rows[0][1:]) if rows else None


def set_amounts(tx: Transaction, event: Event, prizes: Sequence[int]) -> None:
    if pot(tx, event.id) or list(prizes) != of_event(tx, event.id):
        _store(tx, event, [{"cents": cents} for cents in prizes], Pot(()))
        listed = _runs(amounts.show(tx, cents) for cents in prizes)
        log.write(tx, "Set the prizes to %s", listed or "none", event_id=event.id)


def set_pot(tx: Transaction, event: Event, split: Pot) -> None:
    if (total := sum(split.shares)) != WHOLE:
        raise Impossible(
            f"The places' shares add up to {_percent(total)}. Make them add up to 100%."
        )
    if split != pot(tx, event.id):
        _store(tx, event, [{"cents": 0, "share": share} for share in split.shares], split)
        said = (
            _runs(map(_percent, split.shares)),
            amounts.show(tx, split.added),
            _percent(split.kept),
        )
        log.write(tx, "Split the pot %s, adding %s and keeping %s", *said, event_id=event.id)


def announcement(tx: Transaction, event_id: str) -> Json:
    """Whether the prizes are `shown` to the room, and `collect_at`, which is empty for the desk."""
    [(shown, where)] = tx.all("SELECT show_prizes, collect_at FROM events WHERE id = ?", event_id)
    return {"shown": bool(shown), "collect_at": where}


def announce(tx: Transaction, event: Event, shown: bool | None, collect_at: str | None) -> None:
    """What is None stays as it is."""
    before = announcement(tx, event.id)
    shown = before["shown"] if shown is None else shown
    collect_at = before["collect_at"] if collect_at is None else collect_at
    if (shown, collect_at) != tuple(before.values()):
        tx.update("events", event.id, show_prizes=shown, collect_at=collect_at)
        kind = f"{'Showed' if shown else 'Hid'} the prizes, which are collected at %s"
        log.write(tx, kind, collect_at or "the desk", event_id=event.id)
        tx.changed(subjects.prizes(event.id))


def _store(tx: Transaction, event: Event, places: list[Json], split: Pot) -> None:
    tx.run("DELETE FROM prizes WHERE event_id = ?", event.id)
    rows = [{"event_id": event.id, "place": n, **wins} for n, wins in enumerate(places, 1)]
    tx.insert_all("prizes", rows)
    tx.update("events", event.id, pot_added=split.added, pot_kept=split.kept)
    tx.changed(subjects.prizes(event.id))


def _percent(share: int) -> str:
    return f"{share / 100:g}%"


def _runs(prizes: Iterable[str]) -> str:
    runs = ((each, len(list(run))) for each, run in groupby(prizes))
    return ", ".join(each if count == 1 else f"{count} of {each}" for each, count in runs)
