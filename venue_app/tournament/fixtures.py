"""Fixtures: games, as they stand in an event's bracket."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.formats.knockout.plan import Stage
from venue_app.games import stored
from venue_app.games.stored import StoredGame
from venue_app.store import Transaction, cached, from_row
from venue_app.store.caching import GAMES_IN_PLAY, Whole, cached_in_parts
from venue_app.subjects import Kind
from venue_app.tournament import players
from venue_app.tournament.players import Player
from venue_app.tournament.stages import rounds, stages
from venue_app.tournament.stages.stages import Role

Part = TypeVar("Part")

SELECT = "SELECT fixtures.*, role, flight FROM fixtures JOIN stages ON stages.id = stage_id"
# For a query of `seats` that are fed by a game: dropping into a second chance is not going on.
GOES_ON = """NOT EXISTS (SELECT 1 FROM fixtures AS later JOIN stages ON stages.id = later.stage_id
    WHERE later.id = seats.game_id AND role = 'second-chance'
      AND later.stage_id != (SELECT stage_id FROM fixtures WHERE id = seats.source_game))"""


@dataclass(frozen=True)
class Fixture:
    game: StoredGame
    event_id: str
    number: int
    round: int  # It runs on from one stage to the next, so people are shown the `round_name`.
    stage: Stage  # What its round is called.
    stage_id: str
    role: Role
    flight: str | None
    stage_round: int
    level: int  # How far it is, for the standings.
    decides: Literal["title", "flight", "second-chance"] | None  # If it ends its stage.
    unconfirmed: bool
    reported_by: str | None
    overruled: str | None
    summoned_at: float | None
    disputed_at: float | None
    voided: str | None
    sits_out: str | None  # The player who sits its round out, if it is that round's first game.

    @property
    def id(self) -> str:
        return self.game.id

    @property
    def decided(self) -> bool:
        """Whether it has a result that counts."""
        return self.game.over and not self.unconfirmed

    @property
    def for_title(self) -> bool:
        return self.decides == "title"

    @property
    def for_points(self) -> bool:
        """Whether it is in a round that everybody plays, so that nobody advances from it."""
        return not self.game.advance

    @property
    def second_chance(self) -> bool:
        return self.role == "second-chance"

    @property
    def round_name(self) -> str:
        return stages.round_name(self.role, self.flight, self.stage, self.stage_round)

    @property
    def finishers(self) -> list[str]:
        """Those who may go on from a finished game, best first."""
        summary, lineup = self.game.summary, self.game.lineup
        seats = [seat for seat in summary["ranking"] if seat not in summary["out"]]
        return [player for seat in seats if (player := lineup[seat - 1])]

    @property
    def log_ids(self) -> dict[str, str]:
        """For a line of the log that is about it."""
        return {"event_id": self.event_id, "game_id": self.id}

    def __str__(self) -> str:
        where = f" at table {self.game.table_label}" if self.game.table else ""
        return f"game {self.number}{where}"


@cached(subjects.game, most=GAMES_IN_PLAY)
def get(tx: Transaction, game_id: str) -> Fixture:
    game = stored.get(tx, game_id)
    row = tx.one(f"{SELECT} WHERE fixtures.id = ?", game_id)
    if row is None:
        raise NotFound("This is a lobby game, not an event's. Officials find it under Lobby.")
    return from_row(Fixture, row, game=game)


def find(tx: Transaction, game_id: str | None) -> Fixture | None:
    """None for a lobby game. A real table may hold either kind."""
    return next(iter(_where(tx, "id = ?", game_id)), None)


def of_event(tx: Transaction, event_id: str) -> list[Fixture]:
    """Like every list of fixtures, in the order of their numbers: earlier rounds first."""
    return list(_by_id(tx, event_id).values())


def for_each_game(
    *kinds: Kind,
) -> Callable[[Callable[[Transaction, Fixture], Part | None]], Whole[Part]]:
    """Make a reader of one fixture into a cached reader of an event, with the answers by game id.

    A game is read again only when it changes, or one of the event's `kinds` does. Answers of None
    are left out. If there never are any, the games are in the order of their numbers.
    """

    def decorate(reader: Callable[[Transaction, Fixture], Part | None]) -> Whole[Part]:
        @cached_in_parts(subjects.game, subjects.setup, *kinds)
        def read(tx: Transaction, event_id: str, only: list[str] | None) -> dict[str, Part]:
            games = _by_id(tx, event_id)
            answers = ((id_, reader(tx, games[id_])) for id_ in only or games if id_ in games)
            return {id_: answer for id_, answer in answers if answer is not None}

        return read

    return decorate


def of_player(tx: Transaction, player_id: str) -> list[Fixture]:
    """A player's path through the bracket. The last is their current game."""
    return _path(tx, "player_id = ?", player_id)


def of_entrant(tx: Transaction, player: Player) -> list[Fixture]:
    """The path of their pair, whoever played for it, or else their own."""
    if player.pair is None:
        return of_player(tx, player.id)
    return _path(tx, "player_id IN (SELECT id FROM players WHERE pair = ?)", player.pair)


def players_of(tx: Transaction, fixture: Fixture) -> list[Player]:
    """The holders of its seats, even those who have left them."""
    return list(players.by_id(tx, (seat.player_id for seat in fixture.game.seats)).values())


def _path(tx: Transaction, holder: str, id_: str) -> list[Fixture]:
    path = _where(tx, f"id IN (SELECT game_id FROM seats WHERE {holder})", id_)
    if path and path[0].for_points:  # An earlier round's game may be played again.
        path.sort(key=lambda one: (one.game.at_table, not one.game.over))
    return path


def fed_by(tx: Transaction, game_id: str) -> list[Fixture]:
    return _where(tx, "id IN (SELECT game_id FROM seats WHERE source_game = ?)", game_id)


def at_tables(tx: Transaction, event_id: str) -> list[Fixture]:
    return _where(tx, "event_id = ? AND id IN (SELECT id FROM games WHERE at_table)", event_id)


def several(tx: Transaction, game_ids: list[str]) -> list[Fixture]:
    return _where(tx, "id IN (SELECT value FROM json_each(?))", json.dumps(game_ids))


def final(tx: Transaction, event_id: str) -> Fixture | None:
    """The game for the title. With flights, there is none until the last of them is drawn."""
    game_id = tx.value("SELECT id FROM fixtures WHERE event_id = ? AND decides = 'title'", event_id)
    return get(tx, game_id) if game_id else None


def title_decided(tx: Transaction, event_id: str) -> bool:
    last, played = final(tx, event_id), rounds.progress(tx, event_id)
    if played and not played.over:
        return False
    return last.decided if last else played is not None


def going_on(tx: Transaction, fixture: Fixture) -> list[str]:
    """Those who advance from it, best first, whether or not their next game exists yet."""
    if not fixture.decided:
        return []
    # Where the director let the advancement stand, the later seats are the truth.
    sql = f"SELECT player_id, {GOES_ON} FROM seats WHERE source_game = ? ORDER BY source_place"
    seated = tx.all(sql, fixture.id) if fixture.overruled is not None else []
    if seated and fixture.game.in_pairs:  # A substitute may have the later seat.
        own, later = players_of(tx, fixture), players.by_id(tx, (row[0] for row in seated))
        fate = {later[player].pair: goes_on for player, goes_on in seated if player}
        went_on = [one.id for one in own if fate.get(one.pair)]
        left = [one.id for one in own if one.pair not in fate and one.id in fixture.finishers]
        return (went_on or left)[: fixture.game.advance]
    dropped = {player for player, goes_on in seated if not goes_on}
    went_on = [player for player, goes_on in seated if player and goes_on]
    return (went_on or [p for p in fixture.finishers if p not in dropped])[: fixture.game.advance]


def goes_on(tx: Transaction, fixture: Fixture, player: Player) -> bool:
    """Whether they advance from it, or the pair does that they have since joined."""
    through = going_on(tx, fixture)
    if player.pair is None:
        return player.id in through
    return any(one.pair == player.pair for one in players.by_id(tx, through).values())


def save(tx: Transaction, fixture: Fixture, game: StoredGame) -> Fixture:
    """Store a change to the fixture's game. Every such change passes through here."""
    before = fixture.game
    if game.pending or (game.over and not fixture.unconfirmed):
        game = replace(game, at_table=False)
    if game.pending:
        game = replace(game, table_number=None, called_at=None)
    if before.at_table and (not game.at_table or game.table_number != before.table_number):
        game = replace(game, seats=tuple(replace(s, seated_at=None) for s in game.seats))
    if fixture.for_title and game.over and before.at_table and not game.at_table:
        tx.run("UPDATE tables SET for_final = for_stream WHERE number = ?", before.table_number)
    if game.table_number != before.table_number:
        row = tx.one("SELECT name, zone FROM tables WHERE number = ?", game.table_number)
        name, zone = row or (None, None)
        game = replace(game, table_name=name, table_zone=zone)
    stored.save(tx, game, before)
    tx.changed(subjects.scores(fixture.event_id), batched=True)
    if _status(game) != _status(before):
        changed(tx, fixture)
        tx.changed(*(subjects.player(seat.player_id) for seat in game.seats if seat.player_id))
        if _drawn(game) != _drawn(before):
            tx.changed(subjects.entrants(fixture.event_id), batched=True)
    elif game.seats != before.seats:
        tx.changed(subjects.status(game.id))
    last_game_there = game.over != before.over and game.table_number and not game.at_table
    if last_game_there or (game.at_table, game.table_number) != (
        before.at_table,
        before.table_number,
    ):
        tx.changed(subjects.TABLES)
    return replace(fixture, game=game)


def mark(tx: Transaction, fixture: Fixture, **columns: object) -> Fixture:
    """Store a change to the fixture itself."""
    tx.update("fixtures", fixture.id, **columns)
    changed(tx, fixture)
    return get(tx, fixture.id)


def changed(tx: Transaction, fixture: Fixture) -> None:
    tx.changed(
        subjects.game(fixture.id), subjects.status(fixture.id), subjects.games(fixture.event_id)
    )
    tx.changed(subjects.round_(fixture.event_id, fixture.round))
    tx.changed(subjects.places(fixture.event_id), batched=True)


def _status(game: StoredGame) -> object:
    seats = [(seat.player_id, seat.pending, seat.vacant) for seat in game.seats]
    result = game.summary if game.over else game.summary["out"]
    return game.state, game.table, game.at_table, seats, result


def _drawn(game: StoredGame) -> set[str | None]:
    return {seat.player_id for seat in game.seats if seat.source_game is None}


@cached_in_parts(subjects.game, subjects.setup)
def _by_id(tx: Transaction, event_id: str, only: list[str] | None) -> dict[str, Fixture]:
    found = _where(tx, "event_id = ?", event_id) if only is None else several(tx, only)
    return {fixture.id: fixture for fixture in found if fixture.event_id == event_id}


def _where(tx: Transaction, condition: str, *parameters: object) -> list[Fixture]:
    rows = tx.all(f"SELECT id FROM fixtures WHERE {condition} ORDER BY number", *parameters)
    return [get(tx, game_id) for (game_id,) in rows]
