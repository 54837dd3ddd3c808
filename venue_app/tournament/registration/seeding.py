"""What the draw goes by for each player: a rank, a group to keep apart, and a flight."""

from collections.abc import Mapping
from dataclasses import dataclass

from venue_app.errors import Impossible
from venue_app.store import Transaction
from venue_app.tournament import players
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.venue import log

WORST_RANK = 1_000_000
COLUMNS = {"rank": "rank", "group": "group_name", "flight": "flight"}


@dataclass(frozen=True)
class Seeding:
    rank: int | None = None
    group: str | None = None
    flight: str | None = None


def change(tx: Transaction, player: Player, **wanted: int | str | None) -> Player:
    """By hand. None or empty text clears one. A draw that is made already stays as it is."""
    changes = {
        key: new or None for key, new in wanted.items() if (new or None) != getattr(player, key)
    }
    if not changes:
        return player
    log.write(tx, f"Changed the {' and '.join(changes)} of %s", player, event_id=player.event_id)
    return players.update(tx, player, **{COLUMNS[key]: new for key, new in changes.items()})


def fill_in(tx: Transaction, player: Player, row: Seeding) -> Player:
    """From a roster or the desk. What a row leaves blank stays as it is."""
    given = {
        COLUMNS[key]: new for key, new in vars(row).items() if new and new != getattr(player, key)
    }
    return players.update(tx, player, **given) if given else player


def rank_all(tx: Transaction, event: Event, ranks: Mapping[str, int], source: str) -> int:
    """Replace every rank by these, which are by person. Returns how many players have one."""
    entered = players.of_event(tx, event.id)
    ranked = sum(player.person_id in ranks for player in entered)
    if ranks and not ranked:
        raise Impossible(f"Nobody in {event.name} is in {source}. Give ranks by hand instead.")
    for player in entered:
        if player.rank != ranks.get(player.person_id):
            players.update(tx, player, rank=ranks.get(player.person_id))
    kind = f"Ranked {ranked:,} players by {source}" if ranked else "Cleared the ranks"
    log.write(tx, kind, event_id=event.id)
    return ranked
