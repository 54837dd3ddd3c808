"""Which pad is scoring a game, and what a pad needs to know beyond the public game."""

import json
from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Forbidden
from venue_app.games import entry_checks, record
from venue_app.games.stored import StoredGame
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, public
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import findings
from venue_app.venue import log
from venue_app.venue.staff import Staff

SET_ASIDE = "Set aside a pad's entries for %s: %s"
HOLDER = """SELECT coalesce(screen_name, people.name, staff.name) AS name, role FROM staff
            LEFT JOIN players USING (id) LEFT JOIN people ON people.id = person_id
            WHERE staff.id = ?"""


def claim(tx: Transaction, fixture: Fixture, staff: Staff, pad: str, take_over: bool) -> Fixture:
    game, holder = fixture.game, _holder(tx, fixture.game)
    if (game.pad, game.pad_staff) == (pad, staff.id):
        return fixture
    if staff.game_ended:
        raise Forbidden("Your game is over, so there is nothing more to score.")
    if holder and holder["official"] and staff.role == "scorer":
        raise Forbidden(
            for_players("An official is scoring this game. Call an official, who can hand it over.")
        )
    if holder and game.pad != pad:
        entry_checks.require_pad(game, pad, holder["name"], take_over)
        log.write(tx, "Took over scoring %s from %s", fixture, holder["name"], **fixture.log_ids)
    tx.changed(subjects.officials(fixture.event_id), batched=True)
    return fixtures.save(tx, fixture, replace(game, pad=pad, pad_staff=staff.id))


def release(tx: Transaction, fixture: Fixture) -> Fixture:
    """Leave the game to whichever pad makes its next play. So an official hands it to a scorer."""
    if fixture.game.pad is None:
        return fixture
    log.write(tx, "Handed over the scoring of %s", fixture, **fixture.log_ids)
    tx.changed(subjects.officials(fixture.event_id), batched=True)
    return fixtures.save(tx, fixture, replace(fixture.game, pad=None, pad_staff=None))


def set_aside(tx: Transaction, fixture: Fixture, text: str) -> None:
    """Keep entries that a pad made and then gave up. They never enter the record."""
    log.write(tx, SET_ASIDE, fixture, text, **fixture.log_ids)


def view(tx: Transaction, fixture: Fixture) -> Json:
    game = fixture.game
    return {
        **public.game_by_id(tx, game.id),
        "scorer": _holder(tx, game),
        **record.for_pads(tx, game, origins=True),
        "reported_by": fixture.reported_by if fixture.unconfirmed else None,
        **findings.of_game(tx, fixture),
    }


def history(tx: Transaction, fixture: Fixture) -> Json:
    """Every request that the record accepted, what pads set aside, and the log's other lines."""
    rows = tx.all(
        f"{log.SELECT} WHERE log.game_id = ? AND kind = ? ORDER BY log.id", fixture.id, SET_ASIDE
    )
    aside = {
        row["id"]: {
            "text": json.loads(row["details"])[1]["typed"],
            "by": row["by"],
            "at": row["at"],
        }
        for row in rows
    }
    return {
        "requests": record.history(tx, fixture.id),
        "set_aside": list(aside.values()),
        "log": [line for line in log.of_game(tx, fixture.id) if line["id"] not in aside],
    }


def _holder(tx: Transaction, game: StoredGame) -> Json | None:
    row = game.pad and tx.one(HOLDER, game.pad_staff)
    if not row:
        return None
    return {"pad": game.pad, "name": row["name"], "official": row["role"] != "scorer"}
