"""Sending players on from a game, and carrying a changed result through the bracket."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from venue_app import formats
from venue_app.games import record
from venue_app.games.stored import Seat, StoredGame
from venue_app.store import Transaction, from_row
from venue_app.tournament import fixtures, players, sides
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.stages import stages
from venue_app.venue import log

ONWARD_SEATS = """
    SELECT seats.*, fixtures.id, fixtures.number AS game_number, role FROM seats
    JOIN fixtures ON fixtures.id = game_id JOIN stages ON stages.id = stage_id
    WHERE source_game = ? ORDER BY source_place, game_number, seats.number"""
OUT_SINCE = """
    SELECT 1 FROM seats JOIN fixtures ON id = game_id JOIN games USING (id)
    WHERE player_id = ? AND fixtures.number >= ?
      AND seats.number IN (SELECT value FROM json_each(summary, '$.out'))"""


@dataclass
class Ripple:
    """The later games that a change reached, each as it stood before."""

    reached: dict[str, Fixture] = field(default_factory=dict)

    @property
    def voided(self) -> list[Fixture]:
        return [fixture for fixture in self.reached.values() if fixture.game.begun]


@dataclass(frozen=True)
class _Onward:
    """A seat in a later game that this game fills."""

    place: int
    game_number: int
    game_id: str
    index: int
    seat: Seat


def outcome(tx: Transaction, fixture: Fixture) -> str:
    """Who goes on by the record, in a form that is equal whenever nobody would have to move."""
    if not fixture.game.over:
        return "null"
    # The finals may not be drawn yet, and a second chance takes only those who are left.
    advancing, last_chance = fixture.finishers[: fixture.game.advance], _tiers(tx, fixture)[1]
    return json.dumps([sorted(advancing), sorted(_due(fixture, last_chance))])


def seat_won(tx: Transaction, fixture: Fixture, place: int) -> Seat:
    """A seat in a new game, for a place in one that already has its result."""
    going_on = fixtures.going_on(tx, fixture)
    finishers = going_on + [player for player in fixture.finishers if player not in going_on]
    taker = finishers[place - 1] if place <= len(finishers) else None
    vacant = taker is not None and players.get(tx, taker).entrant_departure is not None
    return Seat(taker, vacant=vacant, source_game=fixture.id, source_place=place)


def settle(tx: Transaction, fixture: Fixture, ripple: Ripple) -> None:
    """Make the later games follow from this one, voiding any that has begun with other players.

    Callers run it as a trial, and decide from the ripple whether it may stand.
    """
    if fixture.overruled is not None:
        if fixture.overruled == outcome(tx, fixture):
            return
        fixture = fixtures.mark(tx, fixture, overruled=None)
    moves = _moves(tx, fixture)
    corrected = any(not onward.seat.pending for onward, _ in moves)
    for onward, _ in moves:
        if onward.seat.player_id:
            _notify(tx, onward.seat.player_id, "lost", onward.game_id)
    # Earlier games first: a last-chance table gives up its players before they are seated again.
    for _, game_id in sorted({(onward.game_number, onward.game_id) for onward, _ in moves}):
        takers = {onward.index: taker for onward, taker in moves if onward.game_id == game_id}
        _hand_over(tx, fixture, fixtures.get(tx, game_id), takers, ripple, corrected)


def with_seats(tx: Transaction, fixture: Fixture, seats: Sequence[Seat], why: str) -> StoredGame:
    """The game with these seats, less anyone who has left the event. Its record is set aside."""
    return record.reseated(tx, fixture.game, sides.as_now(tx, fixture.game, seats), why)


def afresh(tx: Transaction, fixture: Fixture, seats: Sequence[Seat], why: str) -> StoredGame:
    """The game as it starts again with these seats. Whoever was out of it stays out."""
    for player_id in filter(None, fixture.game.lineup):
        _has_left(tx, player_id, fixture.number)
    game = with_seats(tx, fixture, seats, why)
    if not fixture.game.begun:
        return game
    return replace(record.unbegun(game), called_at=game.called_at if game.at_table else None)


def change_seats(
    tx: Transaction, fixture: Fixture, seats: Sequence[Seat], ripple: Ripple, why: str
) -> None:
    """Put other players in a later game, and carry on from it: it may now be a walkover, or not."""
    ripple.reached.setdefault(fixture.id, fixture)
    game = afresh(tx, fixture, seats, why)
    if fixture.unconfirmed or fixture.overruled is not None:
        fixture = fixtures.mark(tx, fixture, unconfirmed=False, overruled=None)
    settle(tx, fixtures.save(tx, fixture, game), ripple)


def _moves(tx: Transaction, fixture: Fixture) -> list[tuple[_Onward, str | None]]:
    """The onward seats that don't follow from the record, each with who should have it."""
    pending = not fixture.game.over
    fill = formats.read(stages.get(tx, fixture.event_id, fixture.stage_id).format).fill
    moves = []
    for tier in _tiers(tx, fixture):
        due = [] if pending else _due(fixture, tier)
        holders = [onward.seat.player_id for onward in tier]
        if due and fixture.game.in_pairs:
            due = _partners_due(tx, due[0], holders)
        takers = fill(holders, due)
        for onward, taker in zip(tier, takers, strict=True):
            if (taker, pending) != (onward.seat.player_id, onward.seat.pending):
                moves.append((onward, taker))
    return moves


def _partners_due(tx: Transaction, finisher: str, holders: list[str | None]) -> list[str]:
    """A pair that has the seats keeps them, whoever plays for it there."""
    player = players.get(tx, finisher)
    seated = players.by_id(tx, holders).values()
    return [one.id for one in seated if one.pair == player.pair] or player.side


def _hand_over(
    tx: Transaction,
    source: Fixture,
    later: Fixture,
    takers: dict[int, str | None],
    ripple: Ripple,
    corrected: bool,
) -> None:
    """Change all of one game's seats at once, so that it is never a walkover in passing."""
    seats, pending = list(later.game.seats), not source.game.over
    for index, taker in takers.items():
        vacant = taker is not None and _has_left(tx, taker, source.number + 1)
        seats[index] = replace(
            seats[index], player_id=taker, pending=pending, vacant=vacant, seated_at=None
        )
        if taker and not vacant and (corrected or players.get(tx, taker).notice == "lost"):
            _notify(tx, taker, "gained", later.id)
    after = replace(later.game, seats=tuple(seats))
    if (after.lineup, after.pending) == (later.game.lineup, later.game.pending):
        # Only empty chairs changed hands, which is nothing to those at the table.
        fixtures.save(tx, later, after)
        return
    why = f"The result of game {source.number} changed"
    if corrected:
        did = "Set aside" if later.game.begun else "Changed the seats of"
        log.write(tx, f"{did} %s. %s", later, why, **later.log_ids)
    change_seats(tx, later, seats, ripple, why)


def _has_left(tx: Transaction, player_id: str, since: int) -> bool:
    """Whether they have left the event, or are `out` in game number `since` or a later one.

    That record is about to be set aside, which must not bring them back: so they are withdrawn.
    An `out` in an earlier game stays in its record, where it can still be undone.
    """
    player = players.get(tx, player_id)
    if not player.entrant_departure and tx.value(OUT_SINCE, player_id, since):
        player = players.update(tx, player, departure="withdrawn")
    return player.entrant_departure is not None


def _tiers(tx: Transaction, fixture: Fixture) -> list[list[_Onward]]:
    """The seats of those who advance, of a third who gets a last chance, and in a second chance."""
    tiers: list[list[_Onward]] = [[], [], []]
    for row in tx.all(ONWARD_SEATS, fixture.id):
        place, seat = row["source_place"], from_row(Seat, row)
        drops = row["role"] == "second-chance" and not fixture.second_chance
        tier = tiers[2 if drops else place > fixture.game.advance]
        tier.append(_Onward(place, row["game_number"], row["id"], row["number"] - 1, seat))
    return tiers


def _due(fixture: Fixture, tier: list[_Onward]) -> list[str]:
    finishers = fixture.finishers
    return [finishers[onward.place - 1] for onward in tier if onward.place <= len(finishers)]


def _notify(tx: Transaction, player_id: str, notice: str, game_id: str) -> None:
    players.update(tx, players.get(tx, player_id), notice=notice, notice_game=game_id)
