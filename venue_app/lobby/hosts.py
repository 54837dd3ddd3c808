"""A game is hosted by an event or by the lobby. This hides which, from code that serves both."""

from venue_app import subjects
from venue_app.games import stored
from venue_app.games.stored import StoredGame
from venue_app.lobby import public, results, tables
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import GAMES_IN_PLAY
from venue_app.tournament import events, fixtures
from venue_app.tournament import public as event_public
from venue_app.tournament.results import scoring
from venue_app.tournament.stages import round_holds


@cached(most=GAMES_IN_PLAY)
def in_lobby(tx: Transaction, game_id: str) -> bool:
    """A game never changes its host, so an event's plays don't pay for this question."""
    return tables.find(tx, stored.get(tx, game_id).id) is not None


def public_game(tx: Transaction, game_id: str) -> Json:
    shown = (_lobby_game if in_lobby(tx, game_id) else event_public.game_by_id)(tx, game_id)
    if shown["state"] == "waiting":
        released_game(tx, game_id)
    return shown


def released_game(tx: Transaction, game_id: str) -> StoredGame:
    """It is refused while the director holds its seats back."""
    game = stored.get(tx, game_id)
    if game.state == "waiting" and not in_lobby(tx, game_id):
        round_holds.require_released(tx, fixtures.get(tx, game_id))
    return game


@cached(subjects.game, most=event_public.RECORDS_KEPT)
def _lobby_game(tx: Transaction, game_id: str) -> Json:
    return public.game(tx, tables.get(tx, game_id))


def dcs_file(tx: Transaction, game_id: str) -> tuple[str, str]:
    """Its name, and its text."""
    if table := tables.find(tx, game_id):
        return f"{tables.GAME_NAMES[table.rules]} {table.id}.dcs", public.dcs_file(tx, table)
    fixture = fixtures.get(tx, game_id)
    round_holds.require_released(tx, fixture)
    name = events.get(tx, fixture.event_id).name
    return f"{name} game {fixture.number}.dcs", event_public.dcs_file(tx, fixture, name)


def members_at(tx: Transaction, game: StoredGame) -> list[str | None]:
    """By seat. None is an empty seat, or a guest. One who is out of the game is still listed."""
    sql = """SELECT members.id FROM seats
             LEFT JOIN players ON players.id = player_id
             LEFT JOIN members ON members.id = coalesce(person_id, player_id) AND NOT vacant
             WHERE game_id = ? ORDER BY seats.number"""
    return [member_id for (member_id,) in tx.all(sql, game.id)]


def seat_of(tx: Transaction, game: StoredGame, member_id: str) -> int | None:
    """Counting from 1."""
    seated = members_at(tx, game)
    return seated.index(member_id) + 1 if member_id in seated else None


def enter(tx: Transaction, game_id: str, text: str, key: str | None = None) -> StoredGame:
    """Entries that need no staff, with all that follows from them."""
    if table := tables.find(tx, game_id):
        return results.enter(tx, table, text, key).game
    return scoring.enter_dealt(tx, fixtures.get(tx, game_id), text, key).game
