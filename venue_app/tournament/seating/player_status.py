"""Where one player stands in an event, and the one thing for them to do now."""

from dataclasses import dataclass
from typing import Literal

from venue_app import subjects
from venue_app.formats.knockout.standings import ELITE
from venue_app.store import Transaction, cached
from venue_app.tournament import events, fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.results import standings
from venue_app.tournament.results.standings import Standing
from venue_app.tournament.stages import round_holds, stages
from venue_app.tournament.stages import rounds as rounds_played
from venue_app.tournament.stages.round_holds import Hold

Step = Literal[
    "check-in",
    "await-draw",
    "alternate",
    "no-partner",
    "partner-missing",
    "await-results",
    "await-round",
    "sitting-out",
    "qualified",
    "roll-call",
    "break",
    "held",
    "await-table",
    "go",
    "seated",
    "playing",
    "tied",
    "confirming",
    "out",
    "elite-six",
    "champion",
    "left",
    "over",
]
AT_TABLE = ("go", "seated", "playing", "tied", "confirming")
OUTSIDE_THE_BRACKET = ("check-in", "alternate", "no-partner", "partner-missing", "left")


@dataclass(frozen=True)
class Prospects:
    player: Player
    event: Event
    step: Step
    path: list[Fixture]  # The last is their current game, unless that is not yet released.
    awaited: list[Fixture]  # The games that have yet to send players to it.
    standing: Standing | None  # Once they have played their last game, if that gives a place.
    hold: Hold | None  # What keeps their next game from being called.

    @property
    def called_to(self) -> Fixture | None:
        """Their game, while they belong at its table."""
        return _called_to(self.step, self.path)


def of(tx: Transaction, player: Player) -> Prospects:
    event, path = events.get(tx, player.event_id), fixtures.of_player(tx, player.id)
    step, awaited, standing = _step(tx, player, event, path), [], None
    if step == "await-results":
        sources = [s.source_game for s in path[-1].game.seats if s.pending and s.source_game]
        awaited = fixtures.several(tx, sources)
    elif step in ("out", "left") and not event.abandoned:
        step, standing = _finish(tx, event, player, step)
    if not standing and not _called_to(step, path) and _is_over(tx, event, step):
        step, awaited = "over", []
    waits = step in ("qualified", "roll-call", "break")
    hold = hold_on(tx, player, fixtures.of_entrant(tx, player)) if waits else None
    path = [fixture for fixture in path if not round_holds.is_unreleased(tx, fixture)]
    return Prospects(player, event, step, path, awaited, standing, hold)


def call(tx: Transaction, player: Player) -> tuple[Step, Fixture | None]:
    """Their step, and the game that needs them at its table. It reads no standings."""
    path = fixtures.of_player(tx, player.id)
    step = _step(tx, player, events.get(tx, player.event_id), path)
    return step, _called_to(step, path)


def places_going_on(tx: Transaction, fixture: Fixture) -> int:
    """How many play again after this game, counting a third who goes to the last-chance table."""
    sql = f"SELECT count(*) FROM seats WHERE source_game = ? AND {fixtures.GOES_ON}"
    return int(tx.value(sql, fixture.id))


def hold_on(tx: Transaction, player: Player, path: list[Fixture]) -> Hold | None:
    """What keeps their next game from being called, if they have one to come."""
    if player.departure or player.replaced_by:
        return None
    if not path or (path[-1].for_points and path[-1].decided):
        return _hold_while_sitting_out(tx, player)
    if has_qualified(tx, player, path[-1]):
        finals = stages.deciding(tx, player.event_id).id
        holds = round_holds.of_event(tx, player.event_id)
        return next((hold for hold in holds if (hold.stage_id, hold.round) == (finals, 1)), None)
    return round_holds.of_fixture(tx, path[-1])


@cached(subjects.setup)
def rounds(tx: Transaction, event_id: str) -> list[Fixture]:
    """A game of each round, to name it by. Its seats and scores may be out of date."""
    sql = "SELECT min(id) FROM fixtures WHERE event_id = ? GROUP BY round"
    return fixtures.several(tx, [game_id for (game_id,) in tx.all(sql, event_id)])


def _step(tx: Transaction, player: Player, event: Event, path: list[Fixture]) -> Step:
    if player.departure or player.replaced_by or player.entrant_departure == "disqualified":
        return "left"
    if event.in_pairs and player.checked_in:
        path = fixtures.of_entrant(tx, player)
        if lacking := _lacks_partner(tx, player, event, path):
            return lacking
    if event.drawn and player.checked_in and (between := _between_rounds(tx, player, path)):
        return between
    if not path:
        if not player.checked_in:
            return "check-in"
        to_come = not event.drawn or stages.flight_awaited(tx, event.id, player.flight)
        return "await-draw" if to_come else "alternate"
    if path[-1].second_chance and event.closed:
        return "out"
    game, hold = path[-1].game, hold_on(tx, player, path)
    if hold and hold.roll_call_open and player.roll_call != hold.id:
        return "roll-call"
    if has_qualified(tx, player, path[-1]):
        return "qualified"
    if path[-1].decided or player.id not in game.lineup or game.is_out(player.id):
        return "out"
    if game.over:
        return "confirming"
    if hold:
        return "break"
    if game.pending:
        return "await-results"
    if not game.at_table:
        return "held" if event.held else "await-table"
    if game.state == "ready":
        return "go" if player.id in game.missing else "seated"
    return "tied" if game.state == "tied" else "playing"


def _lacks_partner(
    tx: Transaction, player: Player, event: Event, path: list[Fixture]
) -> Step | None:
    """For one who could play on, if only they had a partner here."""
    if player.pair is None:
        to_come = not event.drawn or stages.flight_awaited(tx, event.id, player.flight)
        return None if to_come else "no-partner"
    if all(one.here for one in player.partners) or fixtures.title_decided(tx, event.id):
        return None
    played_out = path and path[-1].game.has_play and not path[-1].for_points
    return None if played_out and not has_qualified(tx, player, path[-1]) else "partner-missing"


def _between_rounds(tx: Transaction, player: Player, path: list[Fixture]) -> Step | None:
    """In a rotation or a Swiss, for one who has no game just now but whose place is still open."""
    if path and not (path[-1].for_points and (path[-1].decided or _gave_up(player, path[-1]))):
        return None
    now = rounds_played.progress(tx, player.event_id)
    if now is None or now.over or now.cut_made:
        return None
    if rounds_played.sits_out(tx, now, player.entrant):
        return "break" if _hold_while_sitting_out(tx, player) else "sitting-out"
    return "await-round" if path or now.takes_latecomers else None


def _hold_while_sitting_out(tx: Transaction, player: Player) -> Hold | None:
    """Until the round is released they wait like the rest, since they may yet be given a seat."""
    now = rounds_played.progress(tx, player.event_id)
    first = fixtures.find(tx, now and rounds_played.sits_out(tx, now, player.entrant))
    unreleased = first and round_holds.is_unreleased(tx, first)
    return round_holds.of_fixture(tx, first) if first and unreleased else None


def _gave_up(player: Player, fixture: Fixture) -> bool:
    return player.id not in fixture.game.in_play


def has_qualified(tx: Transaction, player: Player, latest: Fixture) -> bool:
    """Whether they are through to finals that are not drawn yet."""
    waits = latest.decides == "flight" and not stages.deciding(tx, player.event_id).drawn
    return waits and fixtures.goes_on(tx, latest, player)


def _called_to(step: Step, path: list[Fixture]) -> Fixture | None:
    return path[-1] if step in AT_TABLE and path[-1].game.at_table else None


def _finish(
    tx: Transaction, event: Event, player: Player, step: Step
) -> tuple[Step, Standing | None]:
    """For one who has no game to come. Leaving after their last game costs them nothing."""
    row = standings.of_player(tx, player)
    if (
        row is None
        or player.replaced_by
        or (step == "left" and (row.run.expelled or row.run.absent))
    ):
        return "left", None
    shares_it = row.place == 1 and row.settled and not row.run.in_knockout
    champion = standings.champion(tx, event.id)
    if shares_it or (champion and champion.entrant == player.entrant):
        return "champion", row
    game = row.fixture.game
    played_it_out = row.fixture.decided and player.id in game.lineup and not game.is_out(player.id)
    played_it_out &= row.run.level == row.fixture.level  # Or else they left the finals.
    played_it_out &= row.settled or row.run.in_knockout
    if event.kind == "weekly" and (row.elite or (played_it_out and _sure_of_elite(tx, row))):
        return "elite-six", row
    return ("out" if played_it_out else step), row


def _sure_of_elite(tx: Transaction, row: Standing) -> bool:
    """Whether they are in the first six however the open games end."""
    run, event_id = row.run, row.fixture.event_id
    # This only saves work: more than six play in an event's last three rounds.
    top = next((one.level for one in rounds(tx, event_id) if one.for_title), None)
    if run.absent or run.place is None or top is None or run.level < top - 2:
        return False
    if run.points is not None:
        return row.settled and not row.shared and row.place <= ELITE
    games = [fixture for fixture in fixtures.of_event(tx, event_id) if not fixture.second_chance]
    later = {fixture.id: fixture.game for fixture in games if fixture.level > run.level}
    further = sum(seat.source_game not in later for game in later.values() for seat in game.seats)
    may_pass = sum(
        max(0, run.place - places_going_on(tx, fixture))
        for fixture in games
        if fixture.level == run.level and not fixture.decided
    )
    have_passed = sum(
        other.run.level == run.level and other.fixture.decided and other.place < row.place
        for other in standings.of_event(tx, event_id)
    )
    return further + may_pass + have_passed < ELITE


def _is_over(tx: Transaction, event: Event, step: Step) -> bool:
    """Only someone outside the bracket can still be waiting when the final ends."""
    return event.closed or (step in OUTSIDE_THE_BRACKET and fixtures.title_decided(tx, event.id))
