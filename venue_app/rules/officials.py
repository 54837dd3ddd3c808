"""The entries that come from an official and not from play. They hold after the end, too."""

from dataclasses import replace

from venue_app.rules.hand import Hand
from venue_app.rules.position import Position
from venue_app.rules.ranking import marked
from venue_app.rules.refusal import Refused, listed
from venue_app.rules.scorecard import House
from venue_app.rules.seats import by_seat, check_playing, check_seated
from venue_app.rules.settings import Settings
from venue_app.rules.tiles import full_set


def card(position: Position, values: tuple[int | None, ...]) -> Position:
    """The paper card replaces every house and tiebreak. Whoever has left stays out."""
    houses = _houses(position, values)
    marks = dict.fromkeys(position.header.seats, ())
    return replace(position, houses=houses, marks=marks, hand=_stopped(position), finished=True)


def totals(position: Position, values: tuple[int | None, ...]) -> Position:
    """The cards so far, from paper, replace every house. Play goes on with a new hand."""
    if position.finished:
        raise Refused("Play has ended, so it can't go on from totals. Enter the card, or undo.")
    houses, target = _houses(position, values), position.header.settings.target
    for seat, house in houses.items():
        if house.card >= target:
            raise Refused(f"Seat {seat} has reached {target}, so the game is over. Enter the card.")
    return replace(position, houses=houses, hand=_stopped(position), carried_over=True)


def order(position: Position, named: tuple[int, ...]) -> Position:
    """The finishing order, with no scores. Like a card, it replaces whatever came before."""
    header = position.header
    if header.settings.refereed:
        raise Refused("This game is placed by its scores. Enter the card.")
    results = _results(position, named)
    if not results or any(seat not in results for seat in position.seats):
        raise Refused("Name everybody who played once, best first.")
    houses = dict.fromkeys(header.seats, House())
    marks = {seat: (results.get(seat, 0),) for seat in header.seats}
    return replace(position, houses=houses, marks=marks, finished=True)


def tiebreak(position: Position, named: tuple[int, ...]) -> Position:
    """Settle one waiting tie, or several at once."""
    if not position.tied:
        raise Refused("No tie is waiting, so there is nothing to break. Check the cards.")
    results = _results(position, named)
    settled = {seat for group in position.tied if group[0] in results for seat in group}
    if not results or results.keys() != settled:
        ties = ", and between seats ".join(map(listed, position.tied))
        raise Refused(f"The tie is between seats {ties}. Name each of them once, best first.")
    return replace(position, marks=marked(position.marks, results))


def penalty(position: Position, seat: int, points: int) -> Position:
    check_seated(position, seat)
    settings = position.header.settings
    if points == 0 or points % settings.step:
        allowed = "5, 10, 15 and so on" if settings.step == 5 else "1 or more"
        raise Refused(f"A penalty can't be {points} points. Make it {allowed}.")
    if not settings.refereed and not position.houses[seat].on_board:
        raise Refused("There is no score for a penalty to change. Enter the scores first.")
    house = position.houses[seat].penalized(points, settings)
    if house == position.houses[seat]:
        return position
    houses = {**position.houses, **dict.fromkeys(settings.side_of(seat), house)}
    if seat in position.out:
        return replace(position, houses=houses)
    # Whoever is now level with this seat is in a new tie, which no earlier result settles.
    wiped = {other: () for other in houses if houses[other] == house}
    return replace(position, houses=houses, marks={**position.marks, **wiped})


def out(position: Position, seat: int) -> Position:
    """Nobody plays on without their partner, so a side leaves together."""
    check_playing(position, seat)
    side = position.header.settings.side_of(seat)
    return replace(position, out=(*position.out, *side), hand=_stopped(position))


def _results(position: Position, named: tuple[int, ...]) -> dict[int, int]:
    """A mark for each seat named, higher for the earlier. Either partner stands for a side.

    There are none if a seat is named twice, or is not at this table.
    """
    if len(set(named)) < len(named) or not set(named) <= set(position.header.seats):
        return {}
    side_of = position.header.settings.side_of
    return {at: mark for mark, seat in enumerate(reversed(named), 1) for at in side_of(seat)}


def _houses(position: Position, values: tuple[int | None, ...]) -> dict[int, House]:
    """Those that a paper card shows."""
    settings, seats = position.header.settings, position.header.seats
    if settings.in_pairs and len(values) == 2:
        values *= 2  # One for each side.
    cards = by_seat(position, "card", values, seats)
    if settings.in_pairs and values[:2] != values[2:]:
        raise Refused("Partners share one total. Give seats 1 and 3 the same, and 2 and 4.")
    if settings.refereed:
        _check_reachable(cards, settings)
    elif missing := [seat for seat in position.seats if seat not in cards]:
        raise Refused(f"Seat {missing[0]} has no score. Enter one, even if it is 0.")
    return {
        seat: House(on_board=True, card=cards[seat]) if seat in cards else House.empty(settings)
        for seat in seats
    }


def _check_reachable(cards: dict[int, int], settings: Settings) -> None:
    # The last score starts below the target, and can't be more than every pip in the set.
    most = settings.target + sum(tile.pips for tile in full_set(settings.set))
    for seat, points in cards.items():
        if points % settings.step:
            raise Refused(f"Seat {seat}'s card of {points} isn't a multiple of five. Check it.")
        if not 0 <= points <= most:
            raise Refused(
                f"Seat {seat} can't reach {points} in a game to {settings.target}. Check the card."
            )


def _stopped(position: Position) -> Hand | None:
    hand = position.hand_in_progress
    # Nothing more can be said about an abandoned hand, not even that it had a domino.
    return replace(hand.cut_short(), closed=True) if hand else position.hand
