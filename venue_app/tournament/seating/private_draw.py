"""A draw that only the director sees, until it is published.

It makes no games, so nothing of it can reach a phone or a kiosk. Only its seed and its field are
kept, from which the same draw always follows.
"""

import json
from collections import defaultdict
from dataclasses import astuple
from hashlib import sha256
from typing import NamedTuple

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.formats.knockout.plan import Drawn
from venue_app.formats.knockout.seeding import is_bye
from venue_app.store import Json, Transaction, new_id
from venue_app.store.ids import new_code
from venue_app.tournament import fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import pairs
from venue_app.tournament.seating import draw, latest_draw
from venue_app.tournament.stages import plans, rounds, stages
from venue_app.tournament.stages.plans import Entry
from venue_app.venue import log


class _Kept(NamedTuple):
    stage_id: str
    seed: str
    field: list[Entry]
    version: str


def make(tx: Transaction, event: Event, seed: str | None, stage_id: str | None) -> None:
    """It replaces any other private draw."""
    drawn = draw.stages_for(tx, event, stage_id)
    if drawn[0].drawn:
        latest_draw.require_not_begun(tx, event)
    seed = new_code(8) if seed is None else seed
    pairs.by_lot(tx, draw.unpaired(tx, event, drawn), seed)
    field = draw.field_for(tx, drawn)
    plans.make(tx, drawn, field, seed)  # It refuses a field that is too small.
    # The id gives each draw a version of its own, from which its games' ids follow.
    entrants = json.dumps({"id": new_id(), "stage": drawn[0].id, "field": [*map(astuple, field)]})
    discard(tx, event)
    tx.insert("private_draws", event_id=event.id, seed=seed, entrants=entrants)
    log.write(tx, f"Drew %s {event.entrants} in private", len(field), event_id=event.id)


def discard(tx: Transaction, event: Event) -> None:
    tx.run("DELETE FROM private_draws WHERE event_id = ?", event.id)
    tx.changed(subjects.setup(event.id))


def exists(tx: Transaction, event: Event) -> bool:
    return not event.closed and _kept(tx, event) is not None


def publish(tx: Transaction, event: Event, version: str | None) -> Event:
    """Exactly what was shown. `version` is that of the draw that the director is looking at."""
    kept = _kept(tx, event)
    if kept is None:
        raise Conflict("There is no private draw. It may have been published already.")
    if version not in (None, kept.version):
        raise Conflict("The private draw has been made again. Look at it before you publish it.")
    if gone := _since(tx, event, kept)["gone"]:
        raise Conflict(f"{gone} of those drawn are no longer checked in. Draw again.")
    return draw.draw(tx, event, kept.seed, kept.stage_id, kept.field, kept.version)


def view(tx: Transaction, event: Event) -> Json | None:
    """Its first games with their names, what it could not avoid, and what has changed since."""
    kept = _kept(tx, event)
    if kept is None or event.closed:
        return None
    known = players.everyone(tx, event.id)
    games, clashes = [], []
    drawn = draw.stages_for(tx, event, kept.stage_id)
    for stage, planned in plans.make(tx, drawn, kept.field, kept.seed):
        for game in planned:
            entries = [kept.field[s.position] for s in game.seats if isinstance(s, Drawn)]
            if entries:
                shown = {
                    "number": game.number,
                    "round": stages.round_name(stage.role, stage.flight, game.stage, game.round),
                    "bye": is_bye(game, planned[0]),
                    "players": [_named(entry, known) for entry in entries],
                    "awaits": [s.game for s in game.seats if not isinstance(s, Drawn)],
                }
                games.append(shown)
                clashes += _clashes(game.number, entries, known)
    return {
        "stage": kept.stage_id,
        "seed": kept.seed,
        "version": kept.version,
        "players": len(kept.field),
        "games": games,
        "unavoidable": clashes,
        "since": _since(tx, event, kept),
    }


def unavoidable(tx: Transaction, event: Event) -> list[Json]:
    """In the published draw: those of one group who were drawn into one game."""
    known, clashes = players.everyone(tx, event.id), []
    if any(player.group for player in known.values()):
        by_rounds = rounds.format_of(tx, event.id)
        for fixture in fixtures.of_event(tx, event.id):
            if by_rounds and fixture.stage_round > 1:
                break
            firsts = fixture.game.seats[: fixture.game.side_count]
            drawn = (known.get(seat.player_id or "") for seat in firsts if not seat.source_game)
            entries = [Entry.of(*map(known.__getitem__, one.side)) for one in drawn if one]
            clashes += _clashes(fixture.number, entries, known)
    return clashes


def _kept(tx: Transaction, event: Event) -> _Kept | None:
    row = tx.one("SELECT seed, entrants FROM private_draws WHERE event_id = ?", event.id)
    if row is None:
        return None
    stored, version = json.loads(row["entrants"]), sha256(repr(tuple(row)).encode()).hexdigest()
    return _Kept(
        stored["stage"], row["seed"], [Entry(*one) for one in stored["field"]], version[:12]
    )


def _since(tx: Transaction, event: Event, kept: _Kept) -> dict[str, int]:
    """How many have checked in, gone, or been given another rank, group or flight."""
    was = {entry.id: entry for entry in kept.field}
    now = {one.id: one for one in draw.field_for(tx, draw.stages_for(tx, event, kept.stage_id))}
    return {
        "came": len(now.keys() - was.keys()),
        "gone": len(was.keys() - now.keys()),
        "changed": sum(now[id_] != was[id_] for id_ in now.keys() & was.keys()),
    }


def _clashes(game: int, entries: list[Entry], known: dict[str, Player]) -> list[Json]:
    groups = defaultdict(list)
    for entry in entries:
        groups[entry.group].append(_named(entry, known))
    return [
        {"game": game, "group": together[0]["group"], "players": together}
        for group, together in groups.items()
        if group and len(together) > 1
    ]


def _named(entry: Entry, known: dict[str, Player]) -> Json:
    player = known.get(entry.id)
    side = [known[one] for one in player.side] if player else []
    return {
        "id": entry.id,
        "name": " & ".join(one.name for one in side) or "(removed)",
        "number": player and player.number,
        "rank": entry.rank,
        "group": next((one.group for one in side if one.group), None),
    }
