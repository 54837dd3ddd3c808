"""Plays whole games with real tiles and random legal choices, for the demo and for tests."""

import random
from collections.abc import Iterator

from venue_app.rules import entries, moves, referee
from venue_app.rules.entries import Entry
from venue_app.rules.hand import Hand
from venue_app.rules.header import Header
from venue_app.rules.position import Position
from venue_app.rules.tiles import Tile, full_set


def play_out(
    header: Header, rng: random.Random, horn_after_hands: int | None = None
) -> Iterator[str]:
    """The entries of one game, until it is over and its ties are settled."""
    position = Position.start(header)
    table = Table(rng)
    while position.state != "over":
        time_is_up = position.state == "playing" and len(position.hands) == horn_after_hands
        if time_is_up and not (position.hand_in_progress or position.horn):
            entry: Entry = entries.Horn()
        else:
            entry = table.next_entry(position)
        position = referee.after(position, entry)
        yield str(entry)


class Table:
    """The players' side of a game. Unlike the scorer, they know who holds which tile."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.held: dict[int, list[Tile]] = {}
        self.undealt: list[Tile] = []

    def next_entry(self, position: Position) -> Entry:
        if hand := position.hand_in_progress:
            return moves.ending(position, self.held) or self._turn(hand)
        if position.tied and not position.owed_a_tie_hand:
            group = position.tied[0]
            return entries.Tiebreak(tuple(self.rng.sample(group, len(group))))
        return self._deal(position) if position.header.settings.refereed else self._card(position)

    def _card(self, position: Position) -> Entry:
        header = position.header
        scores = {
            side: self.rng.randrange(100) for side in map(header.settings.side_of, header.seats)
        }
        seats = range(1, len(header.players) + 1)
        return entries.Card(tuple(scores.get(header.settings.side_of(seat)) for seat in seats))

    def _deal(self, position: Position) -> Entry:
        settings = position.header.settings
        self.undealt = list(full_set(settings.set))
        self.rng.shuffle(self.undealt)
        self.held = {
            seat: [self.undealt.pop() for _ in range(settings.tiles)] for seat in position.seats
        }
        return entries.NewHand(position.next_leader or moves.opener(self.held))

    def _turn(self, hand: Hand) -> Entry:
        tiles = self.held[hand.on_turn]
        turns = moves.legal(hand, tiles)
        if isinstance(turns[0], entries.Draw):
            tiles.append(self.undealt.pop())
        if not isinstance(turns[0], entries.Play):
            return turns[0]
        play = self.rng.choice([turn for turn in turns if isinstance(turn, entries.Play)])
        tiles.remove(play.tile)
        return play
