"""A last call for a player who has not come to their table. It ends by itself once they do."""

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.store import Transaction
from venue_app.tournament import fixtures, players
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.seating import player_status
from venue_app.venue import log


def make(tx: Transaction, player: Player) -> None:
    """Making it again rings their phone again."""
    step, fixture = player_status.call(tx, player)
    if step != "go" or fixture is None:
        raise Conflict(f"No table is waiting for {player}, so there is nothing to call them to.")
    tx.run("INSERT OR REPLACE INTO last_calls VALUES (?, ?, ?)", player.id, fixture.id, tx.now)
    log.write(tx, "Made a last call for %s to %s", player, fixture, **fixture.log_ids)
    tx.changed(subjects.player(player.id), subjects.last_calls(player.event_id))


def made_at(tx: Transaction, player_id: str, fixture: Fixture) -> float | None:
    """When it was made, if it still stands."""
    sql = "SELECT at FROM last_calls WHERE player_id = ? AND game_id = ?"
    at: float | None = tx.value(sql, player_id, fixture.id)
    game = fixture.game
    waits = game.at_table and game.state == "ready" and player_id in game.missing
    return at if at is not None and waits and at >= (game.called_at or 0) else None


def made_in(tx: Transaction, event_id: str) -> list[tuple[Player, Fixture]]:
    """Oldest first. `made_at` says which of them still stand."""
    rows = tx.all(
        """SELECT player_id, game_id FROM last_calls JOIN fixtures ON id = game_id
           WHERE event_id = ? ORDER BY at""",
        event_id,
    )
    return [(players.get(tx, player), fixtures.get(tx, game)) for player, game in rows]
