"""Replaying a game from its entries, to see whether all that is stored about it follows."""

import json

from venue_app.games import record
from venue_app.games.stored import StoredGame
from venue_app.rules import Game, Refused
from venue_app.store import Transaction
from venue_app.tournament import fixtures, players
from venue_app.tournament.fixtures import Fixture


def faults(tx: Transaction, fixture: Fixture) -> list[str]:
    found = replay_faults(tx, fixture.game)
    if not found and not _advanced_rightly(tx, fixture):
        found.append("the later games don't have the players whom its result sends on")
    if fixture.game.in_pairs and not _partners_opposite(tx, fixture):
        found.append("its seats don't have each pair's two partners opposite each other")
    return found


def replay_faults(tx: Transaction, game: StoredGame) -> list[str]:
    played = Game.start(record.header(game))  # Afresh: `record.replay` remembers.
    try:
        if entries := record.entries(tx, game):
            played = played.enter("\n".join(entries))
    except Refused as refusal:
        return [f"the rules refuse its record: {refusal.message}"]
    rows = tx.all("SELECT version FROM entries WHERE game_id = ? ORDER BY version", game.id)
    replayed = {
        **json.loads(json.dumps(played.summary())),
        "has_play": not all(map(record.is_ruling, played.standing)),
        "over": played.state == "over",
    }
    stored = {**game.summary, "has_play": game.has_play, "over": game.over}
    found = [
        f"“{name}” is stored as {_brief(stored.get(name))}, but replays as {_brief(value)}"
        for name, value in replayed.items()
        if stored.get(name) != value
    ]
    if [row[0] for row in rows] != list(range(1, game.version + 1)):
        found.append(f"it is at version {game.version}, but has {len(rows)} stored requests")
    return found


def _advanced_rightly(tx: Transaction, fixture: Fixture) -> bool:
    if fixture.unconfirmed or fixture.overruled is not None:
        return True  # The bracket is meant not to follow the record.
    finishers = fixture.finishers if fixture.game.over else []
    onward = [
        (later.stage_id, seat)
        for later in fixtures.fed_by(tx, fixture.id)
        for seat in later.game.seats
        if seat.source_game == fixture.id
    ]
    by_place: dict[int | None, str] = dict(enumerate(finishers, 1))
    due = [(stage, who) for stage, seat in onward if (who := by_place.get(seat.source_place))]
    seated = [(stage, seat.player_id) for stage, seat in onward if seat.player_id]
    known = players.by_id(tx, (who for _, who in due + seated))
    should, does = (sorted((at, known[who].entrant) for at, who in its) for its in (due, seated))
    return should == does


def _partners_opposite(tx: Transaction, fixture: Fixture) -> bool:
    pair_of: dict[str | None, str] = {p.id: p.entrant for p in fixtures.players_of(tx, fixture)}
    held = [(pair_of.get(seat.player_id), seat.vacant) for seat in fixture.game.seats]
    return held[:2] == held[2:]


def _brief(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 60 else f"{text[:59]}…"
