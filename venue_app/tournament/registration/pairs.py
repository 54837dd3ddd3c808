"""Making pairs before they play: by choice or by lot, and parting them again."""

from collections.abc import Sequence

from venue_app.errors import Conflict, Impossible
from venue_app.formats.knockout.plan import draw_order
from venue_app.store import Transaction
from venue_app.tournament import events, players
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.venue import log

DRAWN = """SELECT 1 FROM players WHERE pair = ? AND (
    EXISTS (SELECT 1 FROM seats WHERE player_id = players.id OR stands_in_for = players.id)
    OR EXISTS (SELECT 1 FROM fixtures WHERE sits_out = players.id))"""


def join(tx: Transaction, one: Player, other: Player) -> Player:
    """Make them partners, and return the first. Twice is the same as once."""
    require_pairs(events.get(tx, one.event_id))
    if one.event_id != other.event_id or one.id == other.id:
        raise Impossible("A pair is two players of the same event. Choose another partner.")
    if other.id in one.side and one.id in other.side:
        return one
    for player in (one, other):
        if player.pair:
            raise Conflict(f"{player} is in the pair {player.entrant_name}. Part that one first.")
        if player.departure:
            raise Conflict(f"{player} has left the event. Reinstate them first.")
    first = min(one, other, key=lambda player: player.number)
    for player in (one, other):
        tx.update("players", player.id, pair=first.id)
        players.changed(tx, player)
    log.write(tx, "Made partners of %s and %s", one, other, event_id=one.event_id)
    return players.get(tx, one.id)


def part(tx: Transaction, player: Player) -> Player:
    """Make singles of a pair that is not in the draw. Twice is the same as once."""
    if player.pair is None:
        return player
    if is_drawn(tx, player):
        raise Conflict(f"{player.entrant_name} are in the draw. Bring in a substitute instead.")
    players.changed(tx, player)
    tx.run("UPDATE players SET pair = NULL, replaced_by = NULL WHERE pair = ?", player.pair)
    log.write(tx, "Parted %s from their partner", player, event_id=player.event_id)
    return players.get(tx, player.id)


def by_lot(tx: Transaction, waiting: Sequence[Player], seed: str) -> None:
    """Pair these `singles`. Of an odd number, the last to check in is left without a partner."""
    in_turn = list(waiting)
    if len(in_turn) % 2:
        odd = in_turn.pop()
        log.write(tx, "%s is the odd one out, and has no partner", odd, event_id=odd.event_id)
    by_number = {str(player.number): player for player in in_turn}
    drawn = [by_number[number] for number in draw_order(f"{seed} partners", by_number)]
    for one, other in zip(drawn[::2], drawn[1::2], strict=True):
        join(tx, one, other)


def singles(tx: Transaction, event_id: str) -> list[Player]:
    """Those who are here and have no partner, first come first."""
    here = (one for one in players.of_event(tx, event_id) if one.checked_in and not one.departure)
    return sorted((one for one in here if not one.pair), key=lambda one: one.checked_in_at or 0)


def is_drawn(tx: Transaction, player: Player) -> bool:
    return bool(player.pair and tx.value(DRAWN, player.pair))


def require_pairs(event: Event) -> None:
    if not event.in_pairs:
        raise Conflict(
            f"{event.name} is not for pairs. Choose rules with partners, in its settings."
        )
    if event.closed:
        raise Conflict(f"{event.name} is closed, so its pairs stand.", code="closed")
