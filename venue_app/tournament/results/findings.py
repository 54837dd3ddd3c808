"""What an official should know of a game: false knocks, penalties on paper, and anything odd."""

from dataclasses import asdict

from venue_app.games import record
from venue_app.games.entry_checks import FROM_PAPER
from venue_app.rules import Game
from venue_app.rules.knocks import FalseKnock, false_knocks
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players
from venue_app.tournament.conduct import incidents
from venue_app.tournament.fixtures import Fixture
from venue_app.venue import staff

EARLY_HORN = 60  # Seconds.


def of_game(tx: Transaction, fixture: Fixture) -> Json:
    game, rulings = fixture.game, incidents.standing_in(tx, fixture)
    played = record.replay(tx, game)
    on_paper = [
        one for one in reversed(rulings) if one["on_paper"] and one["player"] in game.lineup
    ]
    read_by_players = on_paper and events.get(tx, fixture.event_id).scoring == "players"
    return {
        "false_knocks": [_knock(knock, game.take, rulings) for knock in false_knocks(played)],
        "paper_penalties": [
            {"seat": game.seat_of(one["player"]), "points": one["points"]}
            | ({} if read_by_players else {"offence": one["offence"]})
            for one in on_paper
        ],
        "unusual": _unusual(tx, fixture, played, on_paper) if fixture.unconfirmed else [],
    }


def _knock(knock: FalseKnock, take: int, rulings: list[Json]) -> Json:
    """Its id outlasts a correction earlier in the hand."""
    knock_id = f"{take} {knock.hand} {knock.seat} {knock.tile}"
    ruled_by = next((one["by"] for one in rulings if one["proof"] == knock_id), None)
    return {**asdict(knock), "id": knock_id, "ruled_by": ruled_by}


def _unusual(tx: Transaction, fixture: Fixture, played: Game, on_paper: list[Json]) -> list[str]:
    """For whoever confirms the result."""
    game, standing = fixture.game, played.standing
    known = players.by_id(tx, game.lineup)
    name = {str(seat): known[who] for seat, who in enumerate(game.lineup, 1) if who}
    found = []
    for index, (kind, *values) in enumerate(map(str.split, standing)):
        if kind == "penalty":
            found.append(f"{name[values[0]]} had a penalty of {values[1]}.")
        elif kind == "out":
            found.append(f"{name[values[0]]} is out.")
        elif kind == "tiebreak":
            found.append("A tie was settled by drawing tiles.")
        elif kind in FROM_PAPER and index:
            found.append(f"Numbers from paper replace the {index} entries before them.")
    found += [
        f"{known[one['player']]} had {one['points']} to come off the paper card."
        for one in on_paper
    ]
    traded = "SELECT 1 FROM entries WHERE game_id = ? AND version > ? AND text = ''"
    if tx.value(traded, game.id, game.take):
        found.append("Two players' seats were traded.")
    if undone := sum(map(record.undone_by, played.record)):
        found.append(f"Entries taken back: {undone}.")
    if "horn" in standing and (left := _left_at_horn(tx, fixture)) > EARLY_HORN:
        found.append(f"The horn was entered with {round(left / 60)} min on the clock.")
    if len(scorers := record.scorers(tx, game)) > 1:
        found.append(f"Entries came from {', '.join(staff.get(tx, one).name for one in scorers)}.")
    return found


def _left_at_horn(tx: Transaction, fixture: Fixture) -> float:
    sql = "SELECT max(at) FROM entries WHERE game_id = ? AND instr(text, 'horn')"
    return fixture.game.clock.left(tx.value(sql, fixture.id))
