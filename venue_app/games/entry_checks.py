"""What is checked before any pad's entries go into a game, at an event or in the lobby."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate

from venue_app.errors import Conflict, Forbidden
from venue_app.games import record
from venue_app.games.stored import StoredGame
from venue_app.rules import Game
from venue_app.rules.game import added_to
from venue_app.store import Json, Transaction

FROM_PAPER = ("card", "totals", "order")  # These replace every score before them.


@dataclass(frozen=True)
class Entries:
    """One request to add to a game's record."""

    text: str
    version: int
    key: str | None = None
    tapped_at: float | None = None
    lineup: list[str | None] | None = None  # Who the sender believes is in each seat.
    reason: str | None = None
    author: str | None = None  # The member of staff who made them, if not their sender.
    reinstate: bool = False  # Whether taking back an `out` is meant to undo a departure.
    of_incident: bool = False  # Their maker keeps account of the rulings among them.


def require_current(
    game: StoredGame,
    shown: Callable[[], Json],
    version: int,
    lineup: list[str | None] | None = None,
) -> None:
    """Refuse a sender who is behind. The refusal carries the game as it is `shown` now."""
    if version != game.version:
        message = f"The game is at version {game.version}, not {version}. Look again."
        raise Conflict(message, code="stale", game=shown())
    if lineup not in (None, game.lineup):
        message = "The seats of this game have changed. Check who sits where."
        raise Conflict(message, code="lineup", game=shown())


def changes_rulings(before: Game, after: Game) -> bool:
    """Whether a penalty or a departure was entered or taken back in between."""
    added = added_to(before, after)
    if any(map(record.is_ruling, added)):
        return True
    undone = before.standing[_kept(before, added) :] if any(map(record.undone_by, added)) else ()
    return any(map(record.is_ruling, undone))


def refuse_rulings(before: Game, after: Game) -> None:
    """For anyone who only keeps score. A card would wipe out a penalty."""
    if changes_rulings(before, after):
        raise Forbidden("Only an official can enter or take back a penalty or a departure.")
    if _has(added_to(before, after), *FROM_PAPER) and _has(before.standing, "penalty"):
        raise Forbidden("This game has a penalty, so an official enters its card. Call one.")


def refuse_overruling(
    tx: Transaction, game: StoredGame, before: Game, after: Game, staff_id: str, witnessed: bool
) -> None:
    """For a scorer, or an official in their own game. `game` is as it stood `before`.

    Where the result is `witnessed`, they may enter the draw that the rules call for in a tie.
    """
    refuse_rulings(before, after)
    added = added_to(before, after)
    if _has(added, "tiebreak") and not (witnessed and _only_due_draws(before, added)):
        raise Forbidden("An official records the order of a tie. Call one.")
    if not _has(added, "undo", *FROM_PAPER):
        return
    sql = "SELECT id FROM staff WHERE role != 'scorer' AND id != ?"
    officials, kept = {id_ for (id_,) in tx.all(sql, staff_id)}, _kept(before, added)
    made = enumerate(zip(before.standing, record.authors(tx, game), strict=True))
    for index, (entry, author) in made:
        replaced = _has(added, *FROM_PAPER) and entry.startswith((*FROM_PAPER, "tiebreak"))
        if author in officials and (index >= kept or replaced):
            raise Forbidden(
                "An official entered this, so only an official can change it. Call one."
            )


def _only_due_draws(game: Game, added: list[str]) -> bool:
    """Whether each tiebreak comes where no tie hand is due."""
    for entry in added:
        if entry.startswith("tiebreak") and game.tie_hand_due:
            return False
        game = game.enter(entry)
    return True


def _has(entries: Iterable[str], *kinds: str) -> bool:
    return any(entry.startswith(kinds) for entry in entries)


def _kept(before: Game, added: list[str]) -> int:
    """How many of the entries that stood are never taken back by those added."""
    steps = (-record.undone_by(entry) or 1 for entry in added)
    return min(accumulate(steps, initial=len(before.standing)))


def require_pad(game: StoredGame, pad: str, scorer: object, take_over: bool) -> None:
    """A claim is a courtesy. It is the version that keeps two pads from overwriting each other."""
    if scorer and game.pad not in (None, pad) and not take_over:
        message = f"{scorer} is scoring this game. You can take over."
        raise Conflict(message, code="claimed")
