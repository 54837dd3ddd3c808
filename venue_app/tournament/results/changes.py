"""The one road for a change to an event's game.

A play, card, ruling, departure, correction or recovery first checks who may make it (`rights`),
and works out the game as it would then be. `apply` stores that, advances the players and calls
tables. Watchers are told when the write commits. A preview is the same call, made in a trial.
"""

from dataclasses import dataclass, field
from typing import Literal

from venue_app.errors import Conflict, Forbidden, Impossible
from venue_app.games.stored import StoredGame
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, public, rights
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import advancement
from venue_app.tournament.results.advancement import Ripple
from venue_app.tournament.seating import table_calls
from venue_app.venue import log, staff


@dataclass
class Change:
    """One request's way through the bracket.

    `decision` is the director's answer, should it reach a game that has begun. A change that is
    only `previewed` goes through as if that answer were to replay.
    """

    decision: Literal["keep", "replay"] | None = None
    reason: str = ""
    previewed: bool = False
    game_id: str | None = None  # The game that it is about, once that is stored.
    ripple: Ripple = field(default_factory=Ripple)
    notes: list[str] = field(default_factory=list)  # What else its maker should know first.


def apply(tx: Transaction, change: Change, fixture: Fixture, game: StoredGame) -> Fixture:
    """Store a fixture's game as it now is, advance its players and call tables."""
    before, saved = fixture.game, store(tx, change, fixture, game)
    same = (before.seats, before.take, before.in_play) == (game.seats, game.take, game.in_play)
    if same and not (before.over or game.over):
        return saved  # An ordinary play.
    return follow_through(tx, change, saved)


def store(tx: Transaction, change: Change, fixture: Fixture, game: StoredGame) -> Fixture:
    """The first half of `apply`, for a change that takes several steps."""
    events.require_not_abandoned(events.get(tx, fixture.event_id))
    change.game_id = change.game_id or fixture.id
    return fixtures.save(tx, fixture, game)


def follow_through(tx: Transaction, change: Change, fixture: Fixture) -> Fixture:
    """The second half of `apply`. Only the director undoes a later game that has begun."""
    _refuse_leavers(tx, fixture)
    ripple = change.ripple
    with tx.trial() as trial:
        advancement.settle(tx, fixture, ripple)
        contested = bool(ripple.voided) and not change.previewed
        if contested:
            _require_decision(tx, change, fixture)
        # A decision confirms this game, and replays the others or lets them stand.
        counts = change.decision == "replay" if contested else not fixture.unconfirmed
        trial.kept = counts or change.previewed
    if contested:
        _record_decision(tx, change, fixtures.get(tx, fixture.id))
    if fixture.disputed_at is not None and fixtures.get(tx, fixture.id).decided:
        fixtures.mark(tx, fixture, disputed_at=None, summoned_at=None)
    table_calls.call_tables(tx)
    return fixtures.get(tx, fixture.id)


def describe(tx: Transaction, change: Change) -> Json:
    """The preview of a change. Call it while the change is still applied."""
    return {
        "game": public.game(tx, fixtures.get(tx, change.game_id)) if change.game_id else None,
        "effects": _effects(tx, change.ripple),
        "notes": change.notes,
    }


def _refuse_leavers(tx: Transaction, fixture: Fixture) -> None:
    """Putting them out would rank them last in a game that they may have won."""
    if fixture.game.over:
        return
    for player in players.by_id(tx, fixture.game.in_play).values():
        if player.departure:
            raise Conflict(
                f"This reopens game {fixture.number}, and {player} has left the event. On its "
                "review page, give it a result or put them out in the same step.",
                code="left",
            )


def _require_decision(tx: Transaction, change: Change, fixture: Fixture) -> None:
    if change.decision is None:
        raise Conflict(
            f"This changes who advances, and {change.ripple.voided[0]} has begun. The director "
            "has to decide whether to keep the advancement as played or to replay.",
            code="needs-director",
            effects=_effects(tx, change.ripple),
        )
    decider = staff.acting(tx)
    if decider is None or decider.role != "director":
        raise Forbidden("Only the director can decide about games that have begun.")
    if not change.reason:
        raise Impossible("Give a reason for the decision. It goes in the log.")
    for concerned in [fixture, *change.ripple.voided]:
        rights.refuse_own_game(tx, concerned)


def _record_decision(tx: Transaction, change: Change, fixture: Fixture) -> None:
    keep = change.decision == "keep"
    if keep and not fixture.game.over:
        # Its players would be wanted at two tables at once.
        raise Impossible(
            f"This leaves game {fixture.number} without a result. To keep the advancement, "
            "enter its ending, its tiebreak or its card in the same step."
        )
    overruled = advancement.outcome(tx, fixture) if keep else None
    fixture = fixtures.mark(tx, fixture, overruled=overruled, unconfirmed=False)
    fixtures.save(tx, fixture, fixture.game)
    later = ", ".join(str(voided.number) for voided in change.ripple.voided)
    action = "Kept the advancement as played" if keep else f"Ordered a replay of game {later}"
    kind = f"{action}, after a change to game {fixture.number}: %s"
    log.write(tx, kind, change.reason, **fixture.log_ids)


def _effects(tx: Transaction, ripple: Ripple) -> Json:
    reached = sorted(ripple.reached.values(), key=lambda fixture: fixture.number)
    return {
        "needs_director": bool(ripple.voided),
        "games": [_later_game(tx, was, fixtures.get(tx, was.id)) for was in reached],
    }


def _later_game(tx: Transaction, was: Fixture, now: Fixture) -> Json:
    before, after = ([p for p in fixture.game.lineup if p] for fixture in (was, now))
    known = players.by_id(tx, before + after)
    return {
        **public.fixture_label(was),
        "state": was.game.state,
        "called": was.game.at_table,
        "begun": was.game.begun,
        "waits": now.game.pending,
        "leaving": [public.player(known[p]) for p in before if p not in after],
        "joining": [public.player(known[p]) for p in after if p not in before],
        "staying": [public.player(known[p]) for p in before if p in after],
    }
