"""A game's record: the entries that every score is computed from.

The functions that change a game add rows to its record and return the game as it then is.
The caller saves that.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from venue_app.errors import Impossible
from venue_app.games import replays
from venue_app.games.clock import Clock
from venue_app.games.replays import Replay
from venue_app.games.stored import Seat, StoredGame
from venue_app.rules import Game, Header
from venue_app.rules.game import added_to, length_of
from venue_app.store import Json, Transaction, clock_jumps, key_values

MOST_ENTRIES = 5_000
PAPERWORK = ("undo", "card", "order", "tiebreak")  # Like rulings, these start no clock.
OFFICIAL = ("penalty", "out", "card", "order", "tiebreak", "horn")
AUTHOR = "SELECT name, role != 'scorer' FROM staff WHERE id = ?"

_header = lru_cache(Header)  # A play asks for it four times, and it checks itself.


def is_ruling(entry: str) -> bool:
    """Penalties and departures are an official's business, and are not play."""
    return entry.startswith(("penalty", "out"))


def is_play(entry: str) -> bool:
    """Whether it says what was done with the tiles, and is not an official's word on that."""
    return not entry.startswith(OFFICIAL)


def play_of(game: Game) -> list[str]:
    """The entries that stand, without the rulings."""
    return [entry for entry in game.standing if not is_ruling(entry)]


def header(game: StoredGame, names: Sequence[str | None] | None = None) -> Header:
    if names is None:
        names = [
            f"Seat {number}" if seat.occupant or game.pending else None
            for number, seat in enumerate(game.seats, 1)
        ]
    return _header(tuple(names), game.settings, game.advance, game.places)


def entries(tx: Transaction, game: StoredGame) -> list[str]:
    """Every entry of the current take, undos included."""
    known = replays.recall(game)
    return (known.text if known and known.is_of(tx, game) else _text(tx, game)).splitlines()


def replay(tx: Transaction, game: StoredGame) -> Game:
    return _replayed(tx, game).played


def rescored(tx: Transaction, game: StoredGame) -> StoredGame:
    """The game with everything that is cached rebuilt from its seats and its record."""
    return _scored(tx, game, replay(tx, game))


def _scored(tx: Transaction, game: StoredGame, played: Game) -> StoredGame:
    summary = played.summary()
    return replace(
        game,
        summary=summary,
        has_play=bool(summary["hands"]) or not all(map(is_ruling, played.standing)),
        ended_at=(game.ended_at or tx.now) if played.state == "over" else None,
    )


def enter(
    tx: Transaction,
    game: StoredGame,
    text: str,
    key: str | None = None,
    tapped_at: float | None = None,
    note: str | None = None,
    restoring: bool = False,
    by: str | None = None,
) -> StoredGame:
    """Add one or more entries, all or none. Raises `Refused` for what can't be true.

    They are `by` whoever is writing, unless another member of staff is named.
    """
    known = _replayed(tx, game)
    before, after = known.played, known.played.enter(text)
    if game.dealt and tx.by and not restoring:
        check_play_stands(before, after)
    if length_of(after) > MOST_ENTRIES:
        raise Impossible(
            f"A game holds at most {MOST_ENTRIES:,} entries. Void it and enter a card."
        )
    added = added_to(before, after)
    canonical = "\n".join(added)
    typed = None if text == canonical else text
    game = _scored(tx, _add_row(tx, game, canonical, by, typed=typed, key=key, note=note), after)
    replays.remember(tx, game, after, f"{known.text}{canonical}\n")
    if all(is_ruling(entry) or entry.startswith(PAPERWORK) for entry in added):
        return game
    # A pad that was offline says when the tap was, but can't claim more than is possible.
    at = clock_jumps.as_of_now(tx, tapped_at, game.called_at or 0) if tapped_at else tx.now
    # Naming the leader starts nothing, since it may be a slip of the finger.
    if not game.clock.started and not all(entry.startswith("hand") for entry in added):
        game = replace(game, clock=game.clock.start(at, game.settings.round_minutes))
    return replace(game, played_at=at)


def reseated(tx: Transaction, game: StoredGame, seats: Sequence[Seat], note: str) -> StoredGame:
    """The game with other seats. Entries name seats by number, so any record is set aside."""
    gone = {game.seats[number - 1].player_id for number in game.summary["out"]}
    seats = [replace(seat, vacant=True) if seat.player_id in gone else seat for seat in seats]
    if entries(tx, game):
        game = _add_row(tx, replace(game, take=game.version + 1), "", note=note)
    return rescored(tx, replace(game, seats=tuple(seats)))


def renamed(tx: Transaction, game: StoredGame, seats: Sequence[Seat], note: str) -> StoredGame:
    """The game with its players in other seats, and its record as it was."""
    return replace(_add_row(tx, game, "", note=note), seats=tuple(seats))


def voided(tx: Transaction, game: StoredGame, seats: Sequence[Seat], note: str) -> StoredGame:
    """The game as it was before anyone sat down. Whoever was out of it stays out."""
    return unbegun(reseated(tx, game, seats, note))


def unbegun(game: StoredGame) -> StoredGame:
    """A game whose record was set aside, with no clock and nobody seated."""
    seats = tuple(replace(seat, seated_at=None) for seat in game.seats)
    return replace(game, seats=seats, clock=Clock(), played_at=None, pad=None, pad_staff=None)


def authors(tx: Transaction, game: StoredGame) -> list[str | None]:
    """For each entry that stands, the id of the member of staff who made it."""
    made_by: list[str | None] = []
    sql = """SELECT text, staff_id FROM entries WHERE game_id = ? AND take = ? AND version <= ?
             ORDER BY version"""
    for text, staff_id in tx.all(sql, game.id, game.take, game.version):
        for entry in text.splitlines():
            if count := undone_by(entry):
                del made_by[-count:]
            else:
                made_by.append(staff_id)
    return made_by


def undone_by(entry: str) -> int:
    """How many entries this one takes back."""
    word, _, count = entry.partition(" ")
    return int(count or 1) if word == "undo" else 0


def scorers(tx: Transaction, game: StoredGame) -> list[str]:
    """The ids of all the staff who have entered anything in this take, the first first."""
    sql = """SELECT staff_id FROM entries WHERE game_id = ? AND take = ? AND staff_id NOT NULL
             AND text != '' GROUP BY staff_id ORDER BY min(version)"""
    return [staff_id for (staff_id,) in tx.all(sql, game.id, game.take)]


def has_officials_word(tx: Transaction, game: StoredGame) -> bool:
    """Whether an official has made an entry in this take, or traded its seats."""
    sql = """SELECT 1 FROM entries JOIN staff ON staff.id = staff_id
             WHERE entries.game_id = ? AND version > ? AND role != 'scorer'"""
    return bool(tx.value(sql, game.id, game.take))


def for_pads(tx: Transaction, game: StoredGame, origins: bool = False) -> Json:
    """The data's `epoch`, and all the game's `keys`, newest first: a reply may have been lost.

    For those in the current take, `key_ends` has the length of the record after each request.
    `authors` has each run of entries by one member of staff, with the length at its `end`.
    With `origins`, it has the `entry_times`, and the indexes of the entries made `by_officials`.
    """
    keys, ends, official = [], [], False
    runs: list[Json] = []
    times: list[float] = []
    by_officials: list[int] = []
    sql = "SELECT key, take, text, staff_id, at FROM entries WHERE game_id = ? ORDER BY version"
    for key, take, text, staff_id, at in tx.all(sql, game.id):
        if text and take == game.take:
            before = len(times)
            times += [round(at, 1)] * (text.count("\n") + 1)
            if staff_id:
                if not runs or runs[-1]["id"] != staff_id:
                    [(name, official)] = tx.all(AUTHOR, staff_id)
                    runs.append({"id": staff_id, "name": name})
                runs[-1]["end"] = len(times)
                if official:
                    by_officials += range(before, len(times))
        if key:
            keys.append(key)
            if take == game.take:
                ends.append(len(times))
    epoch = key_values.get(tx, "epoch")
    shown = {"keys": keys[::-1], "key_ends": ends[::-1], "authors": runs, "epoch": epoch}
    return {**shown, "entry_times": times, "by_officials": by_officials} if origins else shown


def knows_key(tx: Transaction, game_id: str, key: str) -> bool:
    return bool(tx.value("SELECT 1 FROM entries WHERE game_id = ? AND key = ?", game_id, key))


def hand_began_at(tx: Transaction, game: StoredGame) -> float:
    """When the dealer opened the latest hand."""
    sql = "SELECT max(at) FROM entries WHERE game_id = ? AND take = ? AND text LIKE 'hand %'"
    return float(tx.value(sql, game.id, game.take))


def history(tx: Transaction, game_id: str) -> list[Json]:
    """Who entered what, and when, through every take."""
    rows = tx.all(
        """SELECT version, take, text, typed, note, staff.name AS by, at
           FROM entries LEFT JOIN staff ON staff.id = staff_id
           WHERE entries.game_id = ? ORDER BY version""",
        game_id,
    )
    return [dict(row) for row in rows]


def _text(tx: Transaction, game: StoredGame) -> str:
    sql = """SELECT group_concat(text, char(10)) || char(10) FROM (SELECT text FROM entries
             WHERE game_id = ? AND take = ? AND text != '' ORDER BY version)"""
    return tx.value(sql, game.id, game.take) or ""


def _replayed(tx: Transaction, game: StoredGame) -> Replay:
    wanted, known = header(game), replays.recall(game)
    if known and known.played.header != wanted:
        known = None
    if known and known.is_of(tx, game):
        return known
    # Each transaction checks it against the stored entries, so a rolled-back write leaves no trace.
    text = _text(tx, game)
    if known and text.startswith(known.text):
        played, rest = known.played, text[len(known.text) :]
    else:
        played, rest = Game.start(wanted), text
    return replays.remember(tx, game, played.enter(rest) if rest else played, text)


def _add_row(
    tx: Transaction, game: StoredGame, text: str, by: str | None = None, **columns: str | None
) -> StoredGame:
    game = replace(game, version=game.version + 1)
    tx.insert(
        "entries",
        game_id=game.id,
        version=game.version,
        take=game.take,
        text=text,
        staff_id=by or tx.by,
        at=tx.now,
        **columns,
    )
    return game


def check_play_stands(before: Game, after: Game) -> None:
    """Rulings may come and go, even early in the record, but the play itself is the players'."""
    if list(filter(is_play, before.standing)) != list(filter(is_play, after.standing)):
        raise Impossible(
            "This game is played on screen, so its plays can't be entered or taken back. "
            "You can give a penalty, put a player out, enter a card, or void the game.",
            code="dealt",
        )
