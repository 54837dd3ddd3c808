"""What staff may not change: what is settled, without the right to, and their own games.

Each check is about whoever is writing, so it passes for a member's own write and the server's.
"""

from venue_app.errors import Forbidden
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, playing_staff
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.venue import staff


def may_correct(tx: Transaction) -> bool:
    member = staff.acting(tx)
    return member is None or member.may_correct


def require_right_to_correct(tx: Transaction, deed: str) -> None:
    """`deed` goes after "you can't", as in "take back a payment"."""
    if not may_correct(tx):
        message = f"You may not change results, so you can't {deed}. Ask the director."
        raise Forbidden(message, code="may-not-correct")


def require_right_to_pay(tx: Transaction) -> None:
    if (member := staff.acting(tx)) and not member.may_pay:
        message = "You may not pay prizes. The director can allow it, under Staff."
        raise Forbidden(message, code="may-not-pay")


def has_stake(tx: Transaction, person_id: str) -> bool:
    """Whether a place in a draw, a pass, a payment or a rating would go to whoever became them."""
    return bool(
        tx.value(
            """WITH who (id) AS (VALUES (?))
               SELECT EXISTS (SELECT 1 FROM players JOIN seats ON player_id = players.id
                              WHERE person_id = who.id)
                   OR EXISTS (SELECT 1 FROM pass_steps WHERE person_id = who.id)
                   OR EXISTS (SELECT 1 FROM access_payments WHERE member_id = who.id)
                   OR EXISTS (SELECT 1 FROM seats WHERE player_id = who.id)
               FROM who""",
            person_id,
        )
    )


def may_change_person(tx: Transaction, person_id: str) -> bool:
    return may_correct(tx) or not has_stake(tx, person_id)


def require_for_person(tx: Transaction, person_id: str) -> None:
    """For changing a person's details, their account, or who has the use of it."""
    if not may_change_person(tx, person_id):
        deed = "change the details or account of someone who has a game, a pass or a payment"
        require_right_to_correct(tx, deed)


def refuse_own_money(tx: Transaction, person_id: str) -> None:
    """For what would make money owed to them again: an undone payment, or one handed back."""
    member = staff.acting(tx)
    if member and not member.impartial:
        own = playing_staff.people(tx, member)
        if person_id in own or not own:
            raise playing_staff.refusal(known=bool(own))


def refuse_own_game(tx: Transaction, fixture: Fixture) -> None:
    if member := staff.acting(tx):
        playing_staff.refuse_own(tx, member, fixture)


def require_for_game(tx: Transaction, fixture: Fixture) -> None:
    """For a ruling on a game, or a change to who is in it."""
    events.require_not_abandoned(events.get(tx, fixture.event_id))
    refuse_own_game(tx, fixture)
    if fixture.decided:
        require_right_to_correct(tx, "change a game that is finished")


def is_between_rounds(fixture: Fixture) -> bool:
    """Whether its players can leave or come back with no change to anyone's table points."""
    game = fixture.game
    return fixture.for_points and (game.has_play if game.over else not game.begun)


def require_for_departure(tx: Transaction, player: Player, ruled: bool = True) -> None:
    """For putting a player out or bringing them back, which can move the standings.

    A club's only official often plays, and has to note who goes home. That is not `ruled`.
    """
    for fixture in fixtures.of_player(tx, player.id)[-1:]:
        if is_between_rounds(fixture) and not ruled:
            events.require_not_abandoned(events.get(tx, fixture.event_id))
            return
        require_for_game(tx, fixture)
        # Once their last game is over, it moves everyone who placed below them.
        if fixture.game.over and (member := staff.acting(tx)):
            own = playing_staff.own_players(tx, member, player.event_id)
            if own != []:
                raise playing_staff.refusal(known=own is not None)
