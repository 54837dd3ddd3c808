"""Takes a position through one entry, or refuses it. The entries of a hand are ruled on here."""

from dataclasses import replace
from typing import assert_never

from venue_app.rules import deals, entries, officials
from venue_app.rules.entries import Entry
from venue_app.rules.hand import Hand
from venue_app.rules.pips import check_domino, check_lock
from venue_app.rules.position import Position
from venue_app.rules.ranking import marked
from venue_app.rules.refusal import Refused, listed
from venue_app.rules.seats import by_seat, check_playing

_OF_ANY_GAME = (
    entries.Card | entries.Order | entries.Tiebreak | entries.Penalty | entries.Out | entries.Horn
)


def after(position: Position, entry: Entry) -> Position:
    if not position.header.settings.refereed and not isinstance(entry, _OF_ANY_GAME):
        raise Refused("Only the result of this game is kept. Enter its scores, or the order.")
    return _wound_up(_entered(position, entry))


def _entered(position: Position, entry: Entry) -> Position:
    match entry:
        case entries.NewHand(leader):
            return _new_hand(position, leader)
        case entries.Play(tile, against):
            return _after_tile(_scored(position, _hand(position).play(tile, against)))
        case entries.Knock():
            return replace(position, hand=_hand(position).knock())
        case entries.Draw():
            return replace(position, hand=_hand(position).draw())
        case entries.Score(seat, count):
            hand = _hand(position)
            check_playing(position, seat)
            return _scored(position, hand.score(seat, count))
        case entries.Domino(seat, pips):
            return _domino(position, seat, pips)
        case entries.Lock(pips):
            return _lock(position, pips)
        case entries.Horn():
            return _horn(position)
        case entries.Card(cards):
            return officials.card(position, cards)
        case entries.Totals(cards):
            return officials.totals(position, cards)
        case entries.Order(seats):
            return officials.order(position, seats)
        case entries.Tiebreak(seats):
            return officials.tiebreak(position, seats)
        case entries.Penalty(seat, points):
            return officials.penalty(position, seat, points)
        case entries.Out(seat):
            return officials.out(position, seat)
        case entries.Deal():
            return deals.deal(position, entry)
        case _:
            assert_never(entry)


def _wound_up(position: Position) -> Position:
    """End the game if its time has come, and a tie hand that has nothing left to settle."""
    hand = position.hand_in_progress
    if not position.finished:
        time_is_up = position.horn and not hand and position.header.settings.refereed
        if position.is_walkover or time_is_up:
            return replace(position, finished=True)
    elif hand and not position.owed_a_tie_hand:
        return replace(position, hand=hand.cut_short())
    return position


def _hand(position: Position) -> Hand:
    if hand := position.hand_in_progress:
        return hand
    _check_hand_may_begin(position)
    if leader := position.next_leader:
        raise Refused(f"That hand has ended. Begin the next with hand {leader}.")
    raise Refused("No hand is in play. Begin one with hand and the seat that leads.")


def _check_hand_may_begin(position: Position) -> None:
    if position.is_walkover:
        raise Refused("The game is over: no more players are left than advance, so nobody plays.")
    if position.state == "over":
        raise Refused("The game is over. To change how it ended, undo or enter the card.")
    if position.tied and not position.owed_a_tie_hand:
        raise Refused(
            f"Seats {listed(position.tied[0])} are tied, and each draws a tile. "
            "Enter tiebreak with their order, best first."
        )


def _new_hand(position: Position, leader: int) -> Position:
    if position.hand_in_progress:
        raise Refused("The hand in play hasn't ended. Enter its domino or lock first, or undo.")
    _check_hand_may_begin(position)
    check_playing(position, leader)
    winner = position.next_leader
    if winner and leader != winner:
        raise Refused(f"Seat {winner} went out, and so leads. Enter hand {winner}.")

    settings, earlier = position.header.settings, position.earlier_hands
    opens_highest = settings.opening == "highest" and not (winner or position.carried_over)
    return replace(
        position,
        hand=Hand.deal(settings, position.seats, leader, opens_highest=opens_highest),
        earlier_hands=earlier.plus(position.hand) if position.hand else earlier,
        carried_over=False,
    )


def _scored(position: Position, hand: Hand) -> Position:
    """The position with the hand moved on, and with what was just made in it written down."""
    if position.finished:
        return _tie_hand_scored(position, hand)

    settings, before = position.header.settings, _hand(position).made
    houses = dict(position.houses)
    for seat, made in hand.made.items():
        if made > before[seat]:
            houses[seat] = houses[seat].after(made - before[seat], settings)
    won = any(house.card >= settings.target for house in houses.values())
    return replace(position, houses=houses, hand=hand.cut_short() if won else hand, finished=won)


def _tie_hand_scored(position: Position, hand: Hand) -> Position:
    """A tie hand changes no card. At its end, the tied seats are compared on what they made."""
    if hand.in_progress:
        return replace(position, hand=hand)
    results = {seat: hand.made[seat] for group in position.owed_a_tie_hand for seat in group}
    return replace(position, hand=hand, marks=marked(position.marks, results))


def _after_tile(position: Position) -> Position:
    """A last tile ends the hand by itself, if the tiles tell what the award is."""
    hand = position.hand_in_progress
    if hand and hand.gone_out and hand.pips_held is not None and hand.settings.award == "all":
        return _scored(position, hand.domino(hand.gone_out, hand.pips_held))
    return position


def _domino(position: Position, seat: int, pips: int) -> Position:
    last = position.hand
    if last and not last.in_progress and last.gone_out and not last.closed:
        # The last tile already ended the hand, or the game. The entry only confirms it.
        check_domino(last, seat, pips)
        return replace(position, hand=replace(last, closed=True))
    hand = _hand(position)
    check_playing(position, seat)
    check_domino(hand, seat, pips)
    return _scored(position, replace(hand.domino(seat, pips), closed=True))


def _lock(position: Position, values: tuple[int | None, ...]) -> Position:
    hand = _hand(position)
    pips = by_seat(position, "lock", values, position.seats)
    for seat in position.seats:
        if seat not in pips:
            raise Refused(f"Seat {seat} is playing. Enter its pips in place of the -.")
    check_lock(hand, pips)
    return _scored(position, hand.lock(pips))


def _horn(position: Position) -> Position:
    if position.horn:
        raise Refused("The horn has already sounded. If that was a mistake, undo it.")
    if position.finished:
        raise Refused("Play has already ended, so the horn changes nothing. Leave it out.")
    return replace(position, horn=True)
