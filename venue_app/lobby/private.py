"""The lobby as one member sees it, and as officials do. Only these views show money."""

from dataclasses import asdict

from venue_app.league import lost_payments
from venue_app.league.members import Member
from venue_app.lobby import (
    abandoned_tables,
    called_players,
    counted_results,
    leaderboard,
    officials,
    prizes,
    rooms,
    stakes,
    tables,
)
from venue_app.lobby.chat import sanctions
from venue_app.lobby.tables import LobbyTable
from venue_app.store import Json, Transaction

RECENT = 10
LISTED = 50
PAST = """tier IN ('rated', 'prize')
          AND (verdict IN ('counted', 'struck') OR verdict IS NULL AND closed_for = 'idle')"""


def of_member(tx: Transaction, member: Member) -> Json:
    table = tables.of_member(tx, member.id)
    recent = tx.all(
        """SELECT id FROM seats JOIN lobby_tables ON id = game_id
           WHERE player_id = ? AND (status = 'finished' OR verdict NOT NULL)
           ORDER BY stopped_at DESC LIMIT ?""",
        member.id,
        RECENT,
    )
    return {
        "seat": table and _seat(tx, table),
        "tournament": called_players.next_game(tx, member.id),
        "sanctions": sanctions.unread(tx, member.id),
        "access_until": member.access_until,
        "ratings": leaderboard.of_member(tx, member.id),
        "prizes": prizes.of_member(tx, member.id, RECENT),
        "recent": [_in_brief(tx, tables.get(tx, row["id"]), member.id) for row in recent],
    }


def offer(tx: Transaction) -> Json:
    """The same for every member."""
    return {"prizes": {str(players): prize for players, prize in stakes.on_offer(tx).items()}}


def result_for(tx: Transaction, table: LobbyTable, member_id: str) -> Json:
    """How a table ended, what the member won there, and who is waiting to play again."""
    again = tables.get(tx, table.rematch) if table.rematch else None
    return {
        **_result(tx, table),
        "won": prizes.won_at(tx, table.id, member_id),
        "again": rooms.summary(tx, again) if again and again.status == "open" else None,
    }


def for_officials(tx: Transaction) -> Json:
    sql = "SELECT id FROM lobby_tables WHERE verdict = 'unconfirmed' ORDER BY stopped_at LIMIT ?"
    return {
        "unconfirmed": [for_official(tx, tables.get(tx, id_)) for (id_,) in tx.all(sql, LISTED)],
        "owed": prizes.unsettled(tx, LISTED),
        "balance": prizes.balance(tx),
        "payments_in_doubt": lost_payments.in_doubt(tx, "prize-tables"),
        "paid": prizes.lately_paid(tx, RECENT),
        "stakes": {**asdict(stakes.get(tx)), "committed": stakes.committed(tx)},
    }


def tables_for_officials(tx: Transaction, active: bool, words: list[str]) -> Json:
    """Those in play, or else past results. Each word must be in some player's name."""
    named = """AND id IN (SELECT game_id FROM seats JOIN people ON people.id = player_id
                          WHERE instr(searchable, ?))"""
    which = "stopped_at IS NULL" if active else PAST
    order = "on_screen, opened_at" if active else "stopped_at DESC"
    sql = f"SELECT id FROM lobby_tables WHERE {which} {named * len(words)} ORDER BY {order} LIMIT ?"
    found = [tables.get(tx, row["id"]) for row in tx.all(sql, *words, LISTED + 1)]
    return {"tables": [for_official(tx, t) for t in found[:LISTED]], "more": len(found) > LISTED}


def for_official(tx: Transaction, table: LobbyTable) -> Json:
    clock = {"paused": officials.is_paused(table), "can_pause": officials.can_pause(table)}
    return {**_result(tx, table), **clock, "prize": table.prize}


def _seat(tx: Transaction, table: LobbyTable) -> Json:
    closes_at = abandoned_tables.unfilled_at(table) if table.status == "open" else None
    return {**rooms.summary(tx, table), "prize": table.prize, "closes_at": closes_at}


def _result(tx: Transaction, table: LobbyTable) -> Json:
    places, changes = counted_results.places(table), leaderboard.changes(tx, table.id)
    return {
        **rooms.summary(tx, table),
        "version": table.game.version,
        "opened_at": table.opened_at,
        "stopped_at": table.stopped_at,
        "places": [places.get(who or "") for who in table.game.lineup],
        "ratings": [changes.get(who or "") for who in table.game.lineup],
    }


def _in_brief(tx: Transaction, table: LobbyTable, member_id: str) -> Json:
    return {
        **{name: getattr(table, name) for name in ("id", "tier", "rules", "verdict", "stopped_at")},
        "status": table.status,
        "left": table.game.is_out(member_id),
        "place": counted_results.places(table)[member_id],
        "rating": leaderboard.changes(tx, table.id).get(member_id),
    }
