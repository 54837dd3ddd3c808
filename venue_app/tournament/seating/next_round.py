"""Seating a rotation's or a Swiss's next round, or its cut, and keeping it right until it begins.

`due`, `prepare` and `seat` are a job, so a round that a crash or a restore left unseated is still
seated. `follow` is a commit hook.
"""

from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import zip_longest

from venue_app import subjects
from venue_app.formats.knockout.plan import SEATS, PlannedGame, fill
from venue_app.formats.rounds import games_at, seating
from venue_app.formats.rounds.seating import Round
from venue_app.games.stored import Seat
from venue_app.store import Transaction, new_id
from venue_app.tournament import events, fixtures, players, sides
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import advancement, tallies
from venue_app.tournament.results.advancement import Ripple
from venue_app.tournament.seating import draw, on_screen_tables, table_calls
from venue_app.tournament.stages import rounds
from venue_app.tournament.stages.rounds import GAMES, Progress
from venue_app.venue import log

Prepared = tuple[int, Round | None]  # How many rounds it follows. The cut needs no search.

PROMPTS = subjects.setup, subjects.games, subjects.roster  # What may change an event's seats.
# A table that keeps score on paper may be playing by then, with nothing to show for it.
TO_SIT_DOWN = 2 * 60
UNDER_WAY = """
    SELECT event_id FROM stages INDEXED BY stages_of_rounds
    CROSS JOIN events ON events.id = event_id
    WHERE json_extract(format, '$.rounds') NOT NULL AND draw NOT NULL AND closed_at IS NULL
      AND (SELECT max(stage_round) FROM fixtures WHERE stage_id = stages.id)
          < json_extract(format, '$.rounds') + (json_extract(format, '$.cut') NOT NULL)"""
PLAYED = f"""SELECT 1 {GAMES} AND stage_round >= ? AND (has_play OR started_at NOT NULL) LIMIT 1"""
REOPENED = f"SELECT 1 {GAMES} AND stage_round < ? AND ended_at IS NULL"


def due(tx: Transaction) -> list[str]:
    """The events in which every result is in, and a round or the cut is to come."""
    return [event_id for (event_id,) in tx.all(UNDER_WAY) if _waiting(tx, event_id)]


def prepare(tx: Transaction, event_id: str) -> Callable[[], Prepared | None]:
    """Read what the seats depend on, and return the search, to be run outside any transaction."""
    now = _waiting(tx, event_id)
    if now is None or now.seated >= now.format.rounds:
        return lambda: now and (now.seated, None)
    entrants, earlier = rounds.entrants(tx, event_id), rounds.seatings(tx, now)
    points = {player: tally.points for player, tally in tallies.of_event(tx, event_id).items()}
    return lambda: (now.seated, now.format.seat(entrants, earlier, points, now.stage.seed or ""))


def seat(tx: Transaction, event_id: str, prepared: Prepared | None) -> None:
    """Whoever came or left during the search is seen to by `follow`."""
    now = _waiting(tx, event_id)
    if now is None or prepared is None or prepared[0] != now.seated:
        return
    number, round_ = now.seated + 1, prepared[1]
    if (round_ is None) != (number > now.format.rounds):
        return  # The number of rounds was changed meanwhile.
    if now.format.hold:
        sql = "INSERT OR IGNORE INTO round_holds (id, stage_id, round) VALUES (?, ?, ?)"
        tx.run(sql, new_id(), now.stage.id, number)
    if round_:
        _add_tables(tx, now, number, round_.tables)
        _note_who_sits_out(tx, _from_round(tx, now, number), round_.sits_out)
        log.write(tx, f"Seated round {number}", event_id=event_id)
    else:
        best = _qualifiers(tx, now)
        _add(tx, now, now.format.knockout(len(best), _games_made(tx, now)), best)
        log.write(tx, f"Made the cut to the best {len(best)}", event_id=event_id)
    _tell(tx, event_id)


def follow(tx: Transaction) -> list[str]:
    """Until it begins, keep the latest round right. Returns what a preview should warn of."""
    notes: list[str] = []
    for event_id in tx.changed_ids(*PROMPTS):
        now = rounds.progress(tx, event_id)
        if now and now.seated and not events.get(tx, event_id).closed:
            first = now.seated + now.cut_made
            games = [] if tx.value(PLAYED, now.stage.id, first) else _from_round(tx, now, first)
            if games and not any(fixture.game.begun for fixture in games):
                notes += _keep_right(tx, now, games)
    return notes


def _waiting(tx: Transaction, event_id: str) -> Progress | None:
    now = rounds.progress(tx, event_id)
    ready = now and now.seated and now.results_in and now.to_come
    return now if ready and not events.get(tx, event_id).closed else None


def _keep_right(tx: Transaction, now: Progress, games: list[Fixture]) -> list[str]:
    event_id, first = now.stage.event_id, games[0]
    seats = [seat for fixture in games for seat in fixture.game.seats if not seat.source_game]
    if _is_unwanted(tx, now, seats):
        return _take_back(tx, games, "the format has changed")
    if any(_may_be_playing(tx, fixture) for fixture in games):
        return []
    if tx.value(REOPENED, now.stage.id, first.stage_round):
        return _take_back(tx, games, "an earlier game has no result")
    if now.cut_made:
        through = {
            entrant
            for fixture in games
            for entrant, side in _occupied(tx, fixture).items()
            if not side[0].source_game
        }
        if now.results_in and through != set(_qualifiers(tx, now)):
            return _take_back(tx, games, "others now make the cut")
    else:
        entrants = rounds.entrants(tx, event_id)
        *earlier, seated = rounds.seatings(tx, now)
        given_up = any(seat.vacant for seat in seats)
        if len(entrants) > 1 and (given_up or seated.entrants != set(entrants)):
            mended = seating.mended(seated, entrants, earlier, now.format.size)
            _mend(tx, now, games, mended)
            return _who_moves(tx, games, seated, mended)
    return []


def _may_be_playing(tx: Transaction, fixture: Fixture) -> bool:
    game = fixture.game
    someone_sat = any(seat.occupant and seat.seated_at for seat in game.seats)
    return someone_sat or tx.now - (game.called_at or tx.now) > TO_SIT_DOWN


def _who_moves(tx: Transaction, games: list[Fixture], was: Round, now: Round) -> list[str]:
    """Of those who were called to a table."""
    return [
        f"{players.get(tx, one).entrant_name} has to leave table {fixture.game.table_label}, "
        "so that the tables stay even. Tell them."
        for fixture, before, after in zip(games, was.tables, now.tables, strict=False)
        for one in before
        if fixture.game.at_table and one not in after and one in now.entrants
    ]


def _is_unwanted(tx: Transaction, now: Progress, seats: list[Seat]) -> bool:
    """Whether the director has since asked for other rounds, or for a cut of another size."""
    if not now.cut_made:
        return now.seated > now.format.rounds
    size = sum(seat.player_id is not None for seat in seats) * now.format.size // SEATS
    cut = now.format.cut or 0
    return now.seated != now.format.rounds or not len(_qualifiers(tx, now)) <= size <= cut


def _mend(tx: Transaction, now: Progress, games: list[Fixture], round_: Round) -> None:
    """Those who stay at their table keep their chairs, and the game keeps its table."""
    moved = len(round_.tables) > len(games)
    for fixture, table in zip(games, round_.tables, strict=False):
        if not table:
            _delete(tx, fixture)
        elif set(table) != set(holders := sides.entrants(tx, fixture.game)) - {None}:
            had, known = _occupied(tx, fixture), players.by_id(tx, table)
            new = {one: list(map(Seat, known[one].side)) for one in table}
            empty = [Seat()] * len(new[table[0]])
            takers = fill([one if one in had else None for one in holders], table)
            seats = sides.seated(had.get(one, new[one]) if one else empty for one in takers)
            advancement.change_seats(tx, fixture, seats, Ripple(), "A player came or left")
        else:
            continue
        moved = True
    _add_tables(tx, now, now.seated, round_.tables[len(games) :])
    _note_who_sits_out(tx, _from_round(tx, now, now.seated), round_.sits_out)
    if moved:
        who = events.get(tx, now.stage.event_id).entrants
        kind = f"Changed the seats of round {now.seated}, for {len(round_.entrants)} {who}"
        log.write(tx, kind, event_id=now.stage.event_id)
    _tell(tx, now.stage.event_id)


def _occupied(tx: Transaction, fixture: Fixture) -> dict[str, sides.Side]:
    """Its sides by entrant, less any that are given up."""
    held = zip(sides.entrants(tx, fixture.game), sides.of(fixture.game), strict=True)
    return {entrant: side for entrant, side in held if entrant and side[0].occupant}


def _take_back(tx: Transaction, games: list[Fixture], why: str) -> list[str]:
    """The job seats it again when it can."""
    for fixture in games:
        _delete(tx, fixture)
    what = f"round {games[0].stage_round}" if games[0].for_points else "the cut"
    log.write(tx, f"Took back the seats of {what}, since {why}", event_id=games[0].event_id)
    _tell(tx, games[0].event_id)
    return [f"This takes back the seats of {what}, since {why}. They will be given out again."]


def _qualifiers(tx: Transaction, now: Progress) -> list[str]:
    """Best first. Someone who has left gives way to the next."""
    known = players.everyone(tx, now.stage.event_id)
    ranked = tallies.of_event(tx, now.stage.event_id)
    return [one for one in ranked if not known[one].entrant_departure][: now.format.cut or 0]


def _add_tables(
    tx: Transaction, now: Progress, number: int, tables: Sequence[Sequence[str]]
) -> None:
    games = games_at(list(map(len, tables)), number, _games_made(tx, now))
    _add(tx, now, games, [player for table in tables for player in table])


def _add(tx: Transaction, now: Progress, games: list[PlannedGame], field: list[str]) -> None:
    event = events.get(tx, now.stage.event_id)
    if event.on_screen:
        event = on_screen_tables.provide(tx, event, len(rounds.entrants(tx, event.id)))
    origin = sha256(" ".join([now.stage.id, *field]).encode()).hexdigest()
    draw.add_games(tx, event, now.stage, games, field, origin)


def _note_who_sits_out(tx: Transaction, games: list[Fixture], player_id: str | None) -> None:
    for fixture, idle in zip_longest(games, [player_id]):
        if fixture.sits_out != idle:
            fixtures.mark(tx, fixture, sits_out=idle)


def _delete(tx: Transaction, fixture: Fixture) -> None:
    tx.run("UPDATE players SET notice = NULL, notice_game = NULL WHERE notice_game = ?", fixture.id)
    tx.run("DELETE FROM games WHERE id = ?", fixture.id)
    fixtures.changed(tx, fixture)
    tx.changed(subjects.TABLES, subjects.STAFF)
    if fixture.game.at_table:
        tx.changed(subjects.table(fixture.game.table_number))


def _from_round(tx: Transaction, now: Progress, first: int) -> list[Fixture]:
    rows = tx.all(f"SELECT id {GAMES} AND stage_round >= ?", now.stage.id, first)
    return fixtures.several(tx, [game_id for (game_id,) in rows])


def _games_made(tx: Transaction, now: Progress) -> int:
    return int(tx.value("SELECT max(number) FROM fixtures WHERE stage_id = ?", now.stage.id))


def _tell(tx: Transaction, event_id: str) -> None:
    tx.changed(*subjects.of(event_id, subjects.setup, subjects.games))
    tx.changed(subjects.entrants(event_id), batched=True)
    table_calls.call_tables(tx)
