"""What only staff see of players and tables: real names, contact details and codes."""

from dataclasses import asdict

from venue_app.store import Json, Transaction
from venue_app.tournament import public
from venue_app.tournament.players import Player
from venue_app.tournament.seating.scans import Scan


def player(who: Player) -> Json:
    return {
        "id": who.id,
        "event": who.event_id,
        "number": who.number,
        "name": who.name,
        "screen_name": who.screen_name,
        "email": who.email,
        "phone": who.phone,
        "code": who.code,
        "checked_in": who.checked_in,
        "checked_in_at": who.checked_in_at,
        "departure": who.departure,
        "rank": who.rank,
        "group": who.group,
        "flight": who.flight,
        **(_pair(who) if who.pair else {}),
    }


def _pair(who: Player) -> Json:
    """One who was replaced has no `partner` now."""
    other = None if who.replaced_by else next(p for p in who.partners if p.id != who.id)
    partner = other and {
        "id": other.id,
        "name": other.name,
        "number": other.number,
        "here": other.here,
    }
    return {"pair": who.pair, "partner": partner, "replaced_by": who.replaced_by}


def scan(tx: Transaction, result: Scan) -> Json:
    return {
        "outcome": result.outcome,
        "message": result.message,
        "table": asdict(result.table) if result.table else None,
        "player": player(result.player) if result.player else None,
        "game": public.summaries(tx, [result.fixture])[0] if result.fixture else None,
        "matches": [player(match) for match in result.matches],
        "can_move": result.can_move,
    }
