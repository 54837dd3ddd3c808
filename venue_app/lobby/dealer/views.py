"""All that leaves the dealer: the table as anyone sees it, and a player's own tiles."""

from venue_app.games import record, stored
from venue_app.lobby import hosts
from venue_app.lobby.dealer import table as tables
from venue_app.lobby.dealer.table import Phase, Table
from venue_app.rules import moves
from venue_app.rules.game import position_of
from venue_app.store import Json, Transaction


def play(tx: Transaction, game_id: str) -> Json:
    game, table = hosts.public_game(tx, game_id), tables.find(tx, game_id)
    if table is None and _will_be_dealt(tx, game):
        phase: Phase = "over" if game["state"] == "over" else "waiting"
        table = Table(game_id, in_event=bool(game["event"]), run="", saved_at=0, phase=phase)
    return {**game, "dealer": table and _public(table, game)}


def hand(tx: Transaction, game_id: str, member_id: str) -> Json:
    game, table = hosts.released_game(tx, game_id), tables.find(tx, game_id)
    seat = hosts.seat_of(tx, game, member_id)
    view: Json = {"seat": seat, "deal": table.shuffles if table else 0, "tiles": [], "lead": None}
    if not (seat and table and table.deal and table.lineup == game.lineup):
        return view
    tiles = table.deal.tiles(seat)
    lead = moves.highest(tiles[: table.deal.size]) if table.deal.opener == seat else None
    return {**view, "tiles": list(map(str, tiles)), "lead": lead and str(lead)}


def hand_with_moves(tx: Transaction, game_id: str, member_id: str) -> Json:
    """For a script, which would otherwise need the rules."""
    view, game = hand(tx, game_id, member_id), stored.get(tx, game_id)
    table, latest = tables.find(tx, game_id), position_of(record.replay(tx, game)).hand
    more: Json = {"version": game.version, "held": view["tiles"], "moves": []}
    if view["tiles"] and table and table.deal and latest and table.phase != "picking":
        held = table.deal.held(latest)[view["seat"]]
        more["held"] = list(map(str, held))
        if latest.turn == view["seat"]:
            more["moves"] = list(map(str, moves.legal(latest, held)))
    return {**view, **more}


def _public(table: Table, game: Json) -> Json:
    seats = enumerate(game["seats"] if table.phase == "arriving" else [], 1)
    return {
        "phase": table.phase,
        "deal": table.shuffles,
        "deadline": table.deadline,
        "seconds": table.seconds,
        "paused": table.seconds is not None and table.deadline is None,
        "places": table.deal.owners if table.deal and table.phase == "picking" else [],
        "missing": [n for n, seat in seats if seat and not (seat["seated"] or n in game["out"])],
        "away": table.away,
        "ready": table.ready,
        "forced": table.forced,
        "shown": table.shown,
        "redealt": table.redealt,
        "tie_draw": table.tie_draw,
    }


def _will_be_dealt(tx: Transaction, game: Json) -> bool:
    if game["event"] is None:
        return bool(game["lobby"]["on_screen"])
    on_screen = tx.value("SELECT on_screen FROM events WHERE id = ?", game["event"])
    return bool(on_screen and not game["hand"])
