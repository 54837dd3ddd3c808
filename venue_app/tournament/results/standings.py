"""An event's standings, from how far each entrant got. A second chance has no part in them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile
from math import inf
from typing import NamedTuple

from venue_app import formats, subjects
from venue_app.formats.knockout.plan import SEATS
from venue_app.formats.knockout.standings import ELITE, Run
from venue_app.formats.rounds.points import Score
from venue_app.games import record
from venue_app.games.entry_checks import FROM_PAPER
from venue_app.store import Transaction, cached
from venue_app.store.caching import EVENTS_LISTED
from venue_app.tournament import events, fixtures, players
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.results import tallies
from venue_app.tournament.results.tallies import Tally
from venue_app.tournament.stages import rounds, stages
from venue_app.tournament.stages.rounds import Progress


@dataclass(frozen=True)
class Standing:
    place: int
    player: Player  # For a pair, the one by whom it is known.
    run: Run
    fixture: Fixture  # Their last game, or their current one.
    settled: bool  # Only a correction could change the place now.
    elite: bool
    behind_on: str | None  # The rule of `Merit` that puts it after the place above.
    shared: bool
    scores: list[Score]  # Their rounds, in a rotation or a Swiss.


class _Outcome(NamedTuple):
    """What one game says of its players, if they go no further."""

    level: int
    decided: bool
    runs: list[Run]  # In seat order, and as if they had played no other game.
    played: set[str]


class _Ranking(NamedTuple):
    runs: dict[str, Run]
    places: dict[str, int]  # Best first.
    in_order: list[Run]
    last_games: dict[str, str]
    first_open: float | None  # The lowest level that has a game without a result.
    tallies: dict[str, Tally]

    def standing(self, player: Player, fixture: Fixture) -> Standing:
        run, place = self.runs[player.entrant], self.places[player.entrant]
        unplaced = run.expelled or run.absent
        settled = unplaced or self.first_open is None or run.level < self.first_open
        # Points are often level, so lots settle who is in the six.
        in_six = run in self.in_order[:ELITE] if self.tallies else place <= ELITE
        top = self.first_open is None and in_six and not unplaced
        # Place N begins with the Nth run, so the one before that is in the place above.
        behind_on = run.merit.behind_on(self.in_order[place - 2].merit) if place > 1 else None
        shared = place < len(self.in_order) and self.in_order[place].merit == run.merit
        scores = self.tallies[run.player].scores if run.player in self.tallies else []
        return Standing(place, player, run, fixture, settled, top, behind_on, shared, scores)


@cached(subjects.setup, subjects.games, subjects.roster)
def of_event(tx: Transaction, event_id: str) -> list[Standing]:
    """Best first. Those who are still in come first, and share places by their round."""
    ranking = _ranking(tx, event_id)
    return _standings(tx, ranking, ranking.places)


def in_order(tx: Transaction, event_id: str) -> list[str]:
    """The ids of the entrants in the draw, best first."""
    return list(_ranking(tx, event_id).places)


@cached(subjects.setup, subjects.games, subjects.entrants)
def players_left(tx: Transaction, event_id: str) -> int:
    """How many can still win the title."""
    runs = _ranking(tx, event_id).runs.values()
    return sum(run.place is None and not run.expelled for run in runs)


def of_players(tx: Transaction, event_id: str, player_ids: Collection[str]) -> list[Standing]:
    return _standings(tx, _ranking(tx, event_id), player_ids)


def of_player(tx: Transaction, player: Player) -> Standing | None:
    """Their own, or their pair's. None for a player who is not in the draw."""
    ranking = _ranking(tx, player.event_id)
    game_id = ranking.last_games.get(player.entrant)
    return ranking.standing(player, fixtures.get(tx, game_id)) if game_id else None


def elite(tx: Transaction, event_id: str) -> list[Player]:
    """The Elite Six. The last two rounds nearly always name them, and a season asks 52 times."""
    rows = tx.all(
        """SELECT id, level, ended_at ISNULL OR unconfirmed AS open
           FROM fixtures JOIN games USING (id) WHERE stage_id IN
               (SELECT id FROM stages WHERE event_id = ? AND role != 'second-chance')
           ORDER BY number""",
        event_id,
    )
    if not rows or any(row["open"] for row in rows):
        return []
    games = fixtures.several(tx, [r["id"] for r in rows if r["level"] >= rows[-1]["level"] - 1])
    seats = [seat for fixture in games for seat in fixture.game.seats]
    left = any(fixture.game.summary["out"] for fixture in games)
    if not (
        rounds.format_of(tx, event_id)
        or left
        or any(seat.vacant or seat.stands_in_for for seat in seats)
    ):
        ranking = _ranked(tx, event_id, {fixture.id: _outcome(tx, fixture) for fixture in games})
        ranked = _standings(tx, ranking, ranking.places)
        if len(found := [row.player for row in ranked if row.elite]) >= ELITE:
            return found
    return [row.player for row in of_event(tx, event_id) if row.elite]


def champion(tx: Transaction, event_id: str) -> Player | None:
    """Without a final, the first of those who have first place. Of a pair, either one."""
    final = fixtures.final(tx, event_id)
    if final is None and fixtures.title_decided(tx, event_id):
        best = _ranking(tx, event_id).in_order[0]
        return None if best.expelled or best.absent else players.get(tx, best.player)
    if final is None or not final.decided:
        return None
    finalists = (players.get(tx, player) for player in final.finishers)
    return next((one for one in finalists if one.entrant_departure != "disqualified"), None)


def _standings(tx: Transaction, ranking: _Ranking, player_ids: Collection[str]) -> list[Standing]:
    known = players.by_id(tx, player_ids)
    wanted = {ranking.last_games[player] for player in player_ids}
    games = {game_id: fixtures.get(tx, game_id) for game_id in wanted}
    return [ranking.standing(known[one], games[ranking.last_games[one]]) for one in player_ids]


@cached(subjects.setup, subjects.games, subjects.entrants, most=EVENTS_LISTED)
def _ranking(tx: Transaction, event_id: str) -> _Ranking:
    return _ranked(tx, event_id, _outcomes(tx, event_id))


def _ranked(tx: Transaction, event_id: str, outcomes: dict[str, _Outcome]) -> _Ranking:
    """`outcomes` are in the order of play. Equals are listed by game, then in seat order."""
    last_games = {run.player: id_ for id_, outcome in outcomes.items() for run in outcome.runs}
    runs = {
        run.player: run
        for game_id, outcome in outcomes.items()
        for run in outcome.runs
        if last_games[run.player] == game_id
    }
    if absent := {run.player for run in runs.values() if run.absent}:
        for outcome in outcomes.values():
            runs |= {one: replace(runs[one], absent=False) for one in absent & outcome.played}
    deciding = stages.deciding(tx, event_id)
    open_levels = (one.level for one in outcomes.values() if not one.decided)
    # Those of a flight that is still to be drawn may come in above anyone.
    first_open = min(open_levels, default=None) if deciding.drawn else -inf
    tallied = {}
    if now := rounds.progress(tx, event_id):
        tallied = tallies.of_event(tx, event_id)
        runs = _with_points(tx, now, tallied, runs)
        last_games = {player: tally.last_game for player, tally in tallied.items()} | last_games
        first_open = first_open if now.over else -inf
    if (sign := events.get(tx, event_id).settings.sign) < 0:
        runs = {player: replace(run, sign=sign) for player, run in runs.items()}
    ranked = formats.read(deciding.format).standings(runs.values())
    places = {run.player: place for place, run in ranked}
    return _Ranking(runs, places, [run for _, run in ranked], last_games, first_open, tallied)


def _with_points(
    tx: Transaction, now: Progress, tallied: dict[str, Tally], in_cut: dict[str, Run]
) -> dict[str, Run]:
    """The runs of a rotation or a Swiss. Someone who leaves keeps the points that they have."""
    known, runs = players.everyone(tx, now.stage.event_id), {}
    for player, tally in tallied.items():
        departure = known[player].entrant_departure
        plays_on = not (departure or now.over or now.cut_made)
        run = in_cut.get(player) or Run(
            player,
            tally.last_round,
            None if plays_on else SEATS + 1,
            tally.cards,
            expelled=departure == "disqualified",
            in_knockout=False,
        )
        absent = bool(departure) and not tally.scores
        runs[player] = replace(
            run, points=tally.points, cards=tally.cards, by_cards=tally.by_cards, absent=absent
        )
    return runs


def _outcome(tx: Transaction, fixture: Fixture) -> _Outcome:
    game = fixture.game
    seats = game.seats[: game.side_count]  # One of each side.
    stood_in_for = [seat.stands_in_for for seat in seats]
    ids = list(filter(None, stood_in_for + [seat.player_id for seat in seats]))
    known = players.by_id(tx, [*ids, *game.lineup]) if ids else {}
    took_part = _took_part(tx, fixture, known)
    # A correction that waits for confirmation puts nobody back in the running.
    sent_on = "SELECT 1 FROM seats WHERE source_game = ? AND NOT pending"
    counts = fixture.unconfirmed and tx.value(sent_on, fixture.id)
    counted = replace(fixture, unconfirmed=False) if counts else fixture
    runs = [_run(known[player], counted, known[player].entrant in took_part) for player in ids]
    if counted.decides == "flight" and not stages.deciding(tx, fixture.event_id).drawn:
        through = {known[one].entrant: known[one] for one in fixtures.going_on(tx, counted)}
        runs = [_qualified(through[run.player]) if run.player in through else run for run in runs]
    played = took_part if fixture.game.has_play else set()
    return _Outcome(fixture.level, fixture.decided, runs, played)


@fixtures.for_each_game(subjects.entrants)
def _outcomes(tx: Transaction, fixture: Fixture) -> _Outcome | None:
    return None if fixture.second_chance or fixture.for_points else _outcome(tx, fixture)


def _qualified(player: Player) -> Run:
    """For one who is through to finals that have no games yet."""
    left = player.entrant_departure
    return Run(player.entrant, 1, SEATS + 1 if left else None, expelled=left == "disqualified")


def _took_part(tx: Transaction, fixture: Fixture, known: dict[str, Player]) -> set[str]:
    """Its entrants, less any who were out before a tile was laid. A paper card doesn't say when."""
    game = fixture.game
    seated = set(filter(None, game.lineup))
    entrants = {known[player].entrant for player in seated}
    if not game.summary["out"]:
        return entrants
    standing = record.replay(tx, game).standing
    on_paper = not game.dealt and any(entry.startswith(FROM_PAPER) for entry in standing)
    opening = set(takewhile(lambda entry: entry.startswith(("hand", "out", "penalty")), standing))
    early = {player for player in seated if f"out {game.seat_of(player)}" in opening}
    absent = (p for p in early if not on_paper or known[p].departure == "no-show")
    return entrants - {known[player].entrant for player in absent}


def _run(player: Player, fixture: Fixture, took_part: bool) -> Run:
    game, expelled = fixture.game, player.entrant_departure == "disqualified"
    if not took_part:
        # They never played this game, so they come after everyone who did.
        return Run(player.entrant, fixture.level, SEATS + 1, absent=True, expelled=expelled)
    seat = game.lineup.index(player.id)
    if not fixture.decided and seat + 1 not in game.summary["out"]:
        return Run(player.entrant, fixture.level, expelled=expelled)
    card = game.summary["cards"][seat] if game.summary["houses"][seat] == "yellow" else None
    return Run(player.entrant, fixture.level, game.side_places[seat], card, expelled=expelled)
