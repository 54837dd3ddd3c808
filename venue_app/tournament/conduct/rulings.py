"""Rulings: making one on a player, and lifting it again."""

import sqlite3
from dataclasses import dataclass
from itertools import takewhile

from venue_app.errors import Conflict, Impossible
from venue_app.games import entry_checks, record
from venue_app.games.entry_checks import FROM_PAPER
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, public, rights
from venue_app.tournament.conduct import departures, incidents
from venue_app.tournament.conduct.penalty_schedule import Offence, Step
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Departure, Player
from venue_app.tournament.results import scoring
from venue_app.tournament.results.changes import Change
from venue_app.venue.staff import Staff

DEPARTURES: dict[Step, Departure] = {"out-of-game": "ejected", "out-of-event": "disqualified"}


@dataclass(frozen=True)
class Ruling:
    offence: Offence
    note: str = ""
    game_id: str | None = None  # By default, the player's latest game.
    version: int | None = None  # That game's, as the official saw it.
    proof: str | None = None  # The false knock that it answers.


def make(tx: Transaction, staff: Staff, change: Change, player: Player, ruling: Ruling) -> Json:
    """Take a ruling's step, and list it as an incident."""
    fixture, step = _game_of(tx, player, ruling), ruling.offence.step
    if fixture and ruling.proof:
        rights.refuse_own_game(tx, fixture)  # Even a warning would close the matter.
    before = _departure_without_rulings(tx, player)
    entry = None
    if step == "points":
        # A game on paper may not have begun here, but is never charged unless it is named.
        may_be_on_paper = fixture and ruling.game_id and fixture.game.at_table
        charged = fixture if fixture and (fixture.game.begun or may_be_on_paper) else None
        entry = _take_points(tx, staff, change, player, charged, ruling.offence.points)
    elif step == "out-of-game" and (not fixture or fixture.game.over or player.departure):
        raise Conflict(f"{player} has no game to be put out of.")
    elif step in DEPARTURES:
        entry = departures.put_out(tx, staff, change, player, DEPARTURES[step])
    about = {"game_id": fixture.id if fixture else None, "note": ruling.note, "proof": ruling.proof}
    added = incidents.add(tx, player, ruling.offence, **about, entry=entry, departure_before=before)
    return incidents.shown(tx, added)


def lift(tx: Transaction, staff: Staff, change: Change, incident_id: str) -> Json:
    """Reverse a ruling's step. Twice is the same as once."""
    incident = incidents.get(tx, incident_id)
    if incident["withdrawn_at"] is None:
        if incident["step"] in DEPARTURES:
            rights.require_for_departure(tx, players.get(tx, incident["player_id"]))
        fixture = fixtures.find(tx, incident["game_id"])
        if fixture and incident["staff_id"] != staff.id:
            rights.refuse_own_game(tx, fixture)
        incidents.withdraw(tx, incident)
        if incident["step"] in DEPARTURES:
            _let_back_in(tx, staff, change, incident)
        elif fixture and incident["step"] == "points":
            _give_points_back(tx, staff, change, fixture, incident)
    return incidents.shown(tx, incident_id)


def _game_of(tx: Transaction, player: Player, ruling: Ruling) -> Fixture | None:
    path = fixtures.of_player(tx, player.id)
    named = [fixture for fixture in path if ruling.game_id in (None, fixture.id)]
    if not named:
        if ruling.game_id:
            raise Conflict(f"{player} is not in that game. Its seats may have changed.")
        return None
    fixture = named[-1]
    if ruling.version is not None:
        entry_checks.require_current(fixture.game, lambda: public.game(tx, fixture), ruling.version)
    for earlier in incidents.standing_in(tx, fixture):
        if ruling.proof and earlier["proof"] == ruling.proof:
            raise Conflict(f"{earlier['by']} has ruled on this knock already.", code="ruled")
    return fixture


def _departure_without_rulings(tx: Transaction, player: Player) -> Departure | None:
    """What lifting every ruling that puts them out would go back to."""
    if standing := incidents.putting_out(tx, player):
        before: Departure | None = standing[0]["departure_before"]
        return before
    return player.departure or ("withdrawn" if departures.is_out(tx, player) else None)


def _take_points(
    tx: Transaction,
    staff: Staff,
    change: Change,
    player: Player,
    fixture: Fixture | None,
    points: int,
) -> str | None:
    """The entry that was made. A game kept on paper gets none, since its card will override it."""
    unit = events.get(tx, player.event_id).settings.step
    if points <= 0 or points % unit:
        allowed = "a multiple of five points" if unit == 5 else "1 point or more"
        raise Impossible(f"A penalty is {allowed}.", field="points")
    if not fixture or player.id not in fixture.game.lineup:
        raise Conflict(
            f"{player} has no game under way, so there is no card to take points off. "
            "Choose the game that it was in, or give a warning."
        )
    rights.require_for_game(tx, fixture)
    game, seat = fixture.game, fixture.game.lineup.index(player.id)
    if not game.has_play:
        change.notes.append(
            "The pad has no plays, so take the points off the paper card. "
            "Whoever enters the card is asked about them."
        )
        return None
    if game.settings.refereed and (card := game.summary["cards"][seat]) < points:
        change.notes.append(f"The card of {player} is {card}, so only {card} can come off.")
    entry = f"penalty {seat + 1} {points}"
    scoring.enter_ruling(tx, fixture, staff, change, entry)
    return entry


def _give_points_back(
    tx: Transaction, staff: Staff, change: Change, fixture: Fixture, incident: sqlite3.Row
) -> None:
    """Its entry may be gone by a void, and a later incident's may look the same."""
    rights.require_for_game(tx, fixture)
    if incident["entry"] is None:
        change.notes.append("These points came off the paper card, so put them back on it.")
        return
    standing = record.replay(tx, fixture.game).standing
    since = takewhile(lambda entry: entry != incident["entry"], reversed(standing))
    if incident["entry"] in standing and any(entry.startswith(FROM_PAPER) for entry in since):
        change.notes.append(
            "Numbers from paper have replaced this penalty since. "
            "To give the points back, correct those on the game's review page."
        )
    later = tx.value(
        """SELECT count(*) FROM incidents WHERE game_id = ? AND entry = ? AND withdrawn_at IS NULL
           AND rowid > (SELECT rowid FROM incidents WHERE id = ?)""",
        fixture.id,
        incident["entry"],
        incident["id"],
    )
    scoring.strike_ruling(tx, fixture, staff, change, incident["entry"], skip=later)


def _let_back_in(tx: Transaction, staff: Staff, change: Change, incident: sqlite3.Row) -> None:
    """Back to whatever else keeps them out, or else to their seat if it is not too late."""
    player = players.get(tx, incident["player_id"])
    if still := incidents.putting_out(tx, player):
        tx.update("incidents", still[0]["id"], entry=still[0]["entry"] or incident["entry"])
        incidents.set_departure(tx, player, DEPARTURES[still[0]["step"]])
        change.notes.append(f"Another ruling still keeps {player} out.")
    elif before := incident["departure_before"]:
        incidents.set_departure(tx, player, before)
        for fixture in fixtures.of_player(tx, player.id)[-1:] if incident["entry"] else []:
            scoring.strike_ruling(tx, fixture, staff, change, incident["entry"])
        change.notes.append(f"{player} had left before this ruling, and stays out.")
    elif why_not := departures.too_late_to_return(tx, player):
        incidents.set_departure(tx, player, "withdrawn")
        change.notes.append(f"{why_not} So {player} stays out, as withdrawn.")
    else:
        departures.bring_back(tx, staff, change, player)
