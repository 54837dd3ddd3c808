"""Table calls: giving free tables to the games that wait for one."""

from collections import defaultdict
from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.games import stored
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.stages import round_holds, rounds
from venue_app.tournament.stages.table_shares import TableShares
from venue_app.venue import log, tables
from venue_app.venue.tables import Table

# A game that has lost its table goes first, even during a hold: its players are on their feet.
# Then come the earlier event, the earlier round and the longest wait. A second chance comes last.
QUEUE = f"""
    SELECT games.id, events.id, stage_id, has_play OR started_at NOT NULL AS under_way,
           started_at NOT NULL AND paused_left IS NULL AS running,
           NOT abandoned AND NOT (role = 'second-chance' AND closed_at NOT NULL)
           AND (called_at NOT NULL OR NOT held AND seating = 'auto' AND NOT {round_holds.IS_HELD})
    FROM games INDEXED BY games_without_a_table
    CROSS JOIN fixtures USING (id) CROSS JOIN events ON events.id = fixtures.event_id
    CROSS JOIN stages ON stages.id = stage_id
    WHERE ended_at IS NULL AND NOT at_table
      AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND pending)
    ORDER BY NOT under_way, role = 'second-chance', called_at IS NULL, drawn_at, events.rowid,
             draw, stage_round,
             (SELECT max(earlier.ended_at) FROM seats JOIN games AS earlier
              ON earlier.id = source_game WHERE seats.game_id = games.id), number"""
# Players stay at a table until its result counts. Those with most to lose come first.
AT_TABLES = """
    SELECT person_id, games.id FROM games INDEXED BY one_game_to_a_table
    CROSS JOIN seats ON seats.game_id = games.id CROSS JOIN players ON players.id = player_id
    CROSS JOIN events ON events.id = event_id
    WHERE at_table AND NOT vacant AND departure IS NULL AND NOT practice
      AND seats.number NOT IN (SELECT value FROM json_each(summary, '$.out'))
    ORDER BY ended_at IS NULL, NOT has_play, started_at IS NULL, called_at, drawn_at"""
# While any game of a knockout is open, so is one that decides it. Each round of a rotation or a
# Swiss counts by itself, since a game of an earlier one may be played again.
STAGES_IN_PLAY = """
    SELECT count(*) FROM (
        SELECT stage_id, 0 FROM fixtures INDEXED BY deciders CROSS JOIN games USING (id)
        WHERE decides NOT NULL AND (ended_at IS NULL OR at_table)
          AND NOT (SELECT abandoned OR closed_at NOT NULL AND decides = 'second-chance'
                   FROM events WHERE id = event_id)
        UNION SELECT stage_id, stage_round FROM games INDEXED BY open_for_points
        CROSS JOIN fixtures USING (id) WHERE advance = 0 AND (ended_at IS NULL OR at_table)
          AND NOT (SELECT abandoned FROM events WHERE id = event_id))"""


def call_tables(tx: Transaction) -> None:
    """Run after anything that may free a table, or change who is in a game."""
    several = several_in_play(tx)  # In one stage, nobody is due in two games.
    if several:
        _recall_second_games(tx)
    _follow_reservations(tx)
    rooms: dict[str, list[Table]] = {}
    free: dict[str, set[int]] = {}
    busy = people_at_tables(tx) if several else {}
    shares: dict[str, TableShares] = {}
    for game_id, event_id, stage_id, under_way, running, due in tx.all(QUEUE):
        if due and event_id not in rooms:
            event = events.get(tx, event_id)
            rooms[event_id] = tables.open_or_reserved(tx, event.table_numbers)
            shares[event_id] = TableShares(tx, event)
            free[event_id] = {table.number for table in rooms[event_id] if table.takes_a_call}
        open_to_it = free[event_id] if due else set()
        yielding = shares[event_id].yielding_to(stage_id) if due and not open_to_it else []
        if (open_to_it or yielding) and not (under_way or shares[event_id].allows(stage_id)):
            continue
        if not (open_to_it or yielding or running):
            continue
        fixture = fixtures.get(tx, game_id)
        people = people_in(tx, fixture) if several else {}
        table = _choose(tx, fixture, rooms[event_id], open_to_it) if open_to_it else None
        if yielding:
            taken = tables.get(tx, yielding[-1].game.table_number or 0)
            table = _choose(tx, fixture, [*rooms[event_id], taken], {taken.number})
        if table and busy.keys().isdisjoint(people):
            if yielding:
                shares[event_id].held[yielding[-1].stage_id] -= 1
                _make_way(tx, yielding.pop(), fixture)
            shares[event_id].held[stage_id] += 1
            for numbers in free.values():
                numbers.discard(table.number)
            busy |= dict.fromkeys(people, game_id)
            give_table(tx, fixture, table.number)
        elif running:
            log.write(tx, "Paused the clock of %s, which has no table", fixture, **fixture.log_ids)
            paused = fixture.game.clock.pause(tx.now)
            fixtures.save(tx, fixture, replace(fixture.game, clock=paused))


def several_in_play(tx: Transaction) -> bool:
    return bool(tx.value(STAGES_IN_PLAY) > 1)


def queue(tx: Transaction) -> list[str]:
    """The ids of the games that wait for a table, the next first."""
    return [row["id"] for row in tx.all(QUEUE)]


def hold(tx: Transaction, event: Event, held: bool) -> Event:
    """Games that were called already keep their tables."""
    if held == event.held:
        return event
    event = events.update(tx, event, held=held)
    if held:
        tx.insert("holds", event_id=event.id, since=tx.now)
    else:
        tx.run("UPDATE holds SET until = ? WHERE event_id = ? AND until IS NULL", tx.now, event.id)
    log.write(tx, "Held table calls" if held else "Released table calls", event_id=event.id)
    if event.on_screen:  # The dealer keeps their no-show timers.
        tx.changed(*(subjects.dealt(fixture.id) for fixture in fixtures.at_tables(tx, event.id)))
    call_tables(tx)
    return event


def is_held(tx: Transaction, fixture: Fixture) -> bool:
    """By the event's hold, or its round's."""
    return events.get(tx, fixture.event_id).held or round_holds.of_fixture(tx, fixture) is not None


def give_table(tx: Transaction, fixture: Fixture, number: int) -> Fixture:
    game = fixture.game
    if number <= tables.MOST_TABLES:
        event = events.get(tx, fixture.event_id)
        if event.practice or event.on_screen:
            kind = "a practice game" if event.practice else "played on screen"
            raise Conflict(f"Table {number} is a real table, and this is {kind}.")
        take_from_side_game(tx, tables.get(tx, number))
    plays_on = game.table_number == number and (game.has_play or game.clock.started)
    called_at = game.called_at if plays_on else tx.now
    moved = game.called_at is not None and game.table_number != number
    saved = fixtures.save(
        tx, fixture, replace(game, table_number=number, at_table=True, called_at=called_at)
    )
    if moved:
        log.write(tx, "Moved %s to table %s", fixture, saved.game.table_label, **fixture.log_ids)
    return saved


def take_off_table(tx: Transaction, fixture: Fixture) -> Fixture:
    return fixtures.save(tx, fixture, replace(fixture.game, at_table=False))


def take_from_side_game(tx: Transaction, table: Table) -> None:
    """Take any side game off this table. It remembers the number, to tell its players."""
    if table.side_game:
        game = stored.get(tx, table.side_game)
        stored.save(tx, replace(game, at_table=False), game)
        log.write(tx, "Took table %s from a side game", table.label, game_id=game.id)
        tx.changed(subjects.TABLES, subjects.DISPLACED)


def reserved(tx: Transaction, table: Table) -> bool:
    """A reservation for a player lapses when they are out."""
    if table.for_player is None:
        return table.for_final
    path = fixtures.of_player(tx, table.for_player)
    still_in = not (path and path[-1].decided)
    if not still_in and path[-1].for_points:
        still_in = rounds.to_come(tx, path[-1].event_id)
    return table.for_final or (still_in and not players.get(tx, table.for_player).departure)


def kept_for(table: Table, fixture: Fixture) -> bool:
    for_player = table.for_player is not None and table.for_player in fixture.game.in_play
    return for_player or (table.for_final and fixture.for_title)


def elsewhere(tx: Transaction, table: Table) -> tuple[Fixture, str | None] | None:
    """The game that a table is reserved for, if it is due and not there, and why it can't come."""
    finals = """SELECT id FROM fixtures JOIN games USING (id)
                WHERE decides = 'title' AND ended_at IS NULL AND ?"""
    wanted = fixtures.several(tx, [id_ for (id_,) in tx.all(finals, table.for_final)])
    wanted += fixtures.of_player(tx, table.for_player)[-1:] if table.for_player else []
    for fixture in wanted:
        game, event = fixture.game, events.get(tx, fixture.event_id)
        called = game.at_table or not (
            is_held(tx, fixture) or event.seating == "scan" or event.abandoned
        )
        due = called and not (game.over or game.pending) and kept_for(table, fixture)
        if due and table.number in event.table_numbers and table.game_id != game.id:
            return fixture, _why_not_there(tx, fixture, table)
    return None


def people_at_tables(tx: Transaction) -> dict[str, str]:
    """For each person who is wanted at a table, in any event, the id of that game."""
    return dict(map(tuple, reversed(tx.all(AT_TABLES))))


def people_in(tx: Transaction, fixture: Fixture) -> dict[str, players.Player]:
    """By the person's id. Nobody really sits down in a practice event."""
    if events.get(tx, fixture.event_id).practice:
        return {}
    return {one.person_id: one for one in players.by_id(tx, fixture.game.in_play).values()}


def why_it_waits(tx: Transaction, fixture: Fixture, busy: dict[str, str]) -> str | None:
    """If one of its players is at another table. `busy` is from `people_at_tables`."""
    for person_id, player in people_in(tx, fixture).items():
        if busy.get(person_id, fixture.id) != fixture.id:
            other = fixtures.get(tx, busy[person_id])
            return f"{player} is playing {other} in {events.get(tx, other.event_id).name}."
    return None


def _choose(tx: Transaction, fixture: Fixture, room: list[Table], free: set[int]) -> Table | None:
    """The table that it had, or else an empty one, or else the side game's with least to lose."""

    def disturbance(table: Table) -> tuple[int, bool]:
        sql = "SELECT version FROM games WHERE id = ?"
        lost = int(tx.value(sql, table.side_game)) if table.side_game else -1
        return lost, table.number != fixture.game.table_number

    kept = [table for table in room if table.in_use and reserved(tx, table)]
    own = [table for table in kept if kept_for(table, fixture)]
    others = [table for table in room if table not in kept] if kept else room
    # A game with a table of its own waits for that one, unless it is under way.
    for allowed in [own, others] if fixture.game.begun or not own else [own]:
        if choice := [table for table in allowed if table.number in free]:
            return min(choice, key=disturbance)
    return None


def _make_way(tx: Transaction, second_chance: Fixture, main: Fixture) -> None:
    kind = "Took %s off its table for %s, since a second chance gives way"
    log.write(tx, kind, second_chance, main, **second_chance.log_ids)
    fixtures.save(tx, second_chance, replace(second_chance.game, at_table=False, called_at=None))


def _recall_second_games(tx: Transaction) -> None:
    """Someone in two events may be put into a called game while they play in another."""
    games_of = defaultdict(list)
    for person_id, game_id in tx.all(AT_TABLES):
        games_of[person_id].append(game_id)
    for game_id in {second for games in games_of.values() for second in games[1:]}:
        take_off_table(tx, fixtures.get(tx, game_id))


def _follow_reservations(tx: Transaction) -> None:
    """A game that makes way is first in the queue."""
    for (number,) in tx.all("SELECT number FROM tables WHERE for_final OR for_player NOT NULL"):
        table = tables.get(tx, number)
        fixture, why_not = elsewhere(tx, table) or (None, None)
        if fixture and not why_not:
            if table.game_id:
                take_off_table(tx, fixtures.get(tx, table.game_id))
            give_table(tx, fixture, number)


def _why_not_there(tx: Transaction, fixture: Fixture, table: Table) -> str | None:
    game, number = fixture.game, fixture.number
    if not table.in_use:
        return f"Game {number} can't come while this table is out of use."
    if game.at_table and game.begun:
        return f"Game {number} has begun at table {game.table_label}, so it stays there."
    if game.at_table and kept_for(tables.get(tx, game.table_number or 0), fixture):
        return f"Game {number} stays at table {game.table_label}, which is reserved for it too."
    if table.game_id:
        sitting = fixtures.get(tx, table.game_id)
        if sitting.game.begun or sitting.game.over or kept_for(table, sitting):
            return f"Game {number} can't come until game {sitting.number} is done here."
    return why_it_waits(tx, fixture, people_at_tables(tx))
