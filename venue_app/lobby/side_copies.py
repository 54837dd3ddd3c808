"""The lobby's part in catching up from a pad's copy of a side game, after a restore.

By itself a copy does only what its member could do on the pad. Anything more, such as seating
players in a game that the snapshot lacks, takes the director's word.
"""

from dataclasses import replace

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.games import record, stored
from venue_app.games.entry_checks import Entries
from venue_app.games.stored import Seat, StoredGame
from venue_app.league import members
from venue_app.league.members import Member
from venue_app.lobby import (
    called_players,
    counted_results,
    public,
    results,
    seating,
    side_games,
    side_pads,
    tables,
)
from venue_app.lobby.choices import Choice
from venue_app.lobby.tables import LobbyTable
from venue_app.store import Json, Transaction
from venue_app.tournament.recovery import catching_up
from venue_app.tournament.recovery.catching_up import WHY_SET_ASIDE, Copy, Host
from venue_app.venue import log
from venue_app.venue import tables as venue_tables
from venue_app.venue.tables import Table

LOST_MEMBER = "Not in the snapshot"
MAY_BE_PAID = " If its prize was paid, set it aside, or the prize will be owed again."


class SideHost(Host):
    def __init__(self, tx: Transaction, game_id: str, member: Member | None = None) -> None:
        """`member` is who enters the copy, unless the director does."""
        super().__init__(tx, game_id)
        self._member = member

    @property
    def table(self) -> LobbyTable:
        return tables.get(self.tx, self.game_id)

    def has_game(self) -> bool:
        table = tables.find(self.tx, self.game_id)
        return table is not None and not table.on_screen

    def recognised(self, copy: Copy) -> Copy:
        """A member may have been merged into another since."""
        sql = "SELECT merged_into FROM members WHERE id = ?"
        seats: list[Json | None] = [
            {"player": self.tx.value(sql, who) or who} for who in copy.lineup
        ]
        return replace(copy, seats=seats)

    def wants(self, copy: Copy) -> bool:
        return not (self.has_game() and catching_up.lacks_nothing(self.tx, self.game, copy))

    def admit(self, copy: Copy) -> None:
        if not self.has_game():
            prize = copy.options and copy.options["tier"] == "prize"
            warning = MAY_BE_PAID if prize else ""
            raise Conflict(f"This side game began after the snapshot.{warning}")
        if self.game.pending:
            raise Conflict("In the snapshot, this side game still waits for players.")
        if not catching_up.same_players(self.game, copy):
            raise Conflict("The server has other players in this side game.")

    def reorder(self, lineup: list[str | None]) -> None:
        side_games.reorder(self.tx, self.table, lineup)

    def take_table(self, copy: Copy, ends: bool) -> None:
        place = self._place(copy)
        if place and place.free and self.table.active and not ends:
            side_games.carry(self.tx, self.table, place)

    def save(self, game: StoredGame) -> None:
        stored.save(self.tx, game, self.game)

    def enter(self, entries: Entries) -> None:
        if self._member:
            side_pads.enter(self.tx, self.table, self._member, entries)
        else:
            results.enter(self.tx, self.table, entries.text, entries.key, entries.tapped_at)

    def make_way(self, copy: Copy) -> None:
        tx, players = self.tx, self._players(copy)
        if not self.has_game():
            self._open_again(copy)
        counted_results.give(tx, self.table, None)  # Another result needs confirming again.
        if not catching_up.continues(tx, self.game, copy):
            if len(players) != len(self.game.seats):
                raise Conflict("This table has another number of seats than the pad's.")
            called_at = self.game.called_at or min(tx.now, copy.started_at or tx.now)
            nobody_out = {**self.game.summary, "out": []}
            game = replace(self.game, summary=nobody_out, called_at=called_at)
            self.save(record.voided(tx, game, [Seat(who) for who in players], WHY_SET_ASIDE))
        if self.game.over:
            counted_results.judge(tx, self.table)
        else:
            self._put_in_play(seated=not catching_up.ends(tx, self.game, copy))

    def compare(self, copy: Copy) -> Json:
        pad = {"seats": self._named(self.recognised(copy)), "entries": copy.entries}
        if self.has_game():
            game, seats = self.game, public.seats(self.tx, self.table)
            server = {"seats": seats, "entries": record.entries(self.tx, game)}
        else:
            game = StoredGame(copy.game, _choice(copy).settings(on_screen=False), 1, (1,), ())
            server = {"seats": [], "entries": []}
        return {"pad": pad, "game_rules": catching_up.rules_of(game), "server": server}

    def label(self) -> Json:
        table = self.table
        return {"id": table.id, "number": table.number, "table": table.game.table, "side": True}

    def name(self, copy: Copy) -> str:
        called = venue_tables.names(self.tx).get(copy.table or 0, copy.table)
        return f"the side game at table {called}"

    def log(self, text: str) -> None:
        log.write(self.tx, "%s", text, game_id=self.game_id)

    def _named(self, copy: Copy) -> list[Json]:
        """A copy keeps no names, so a pad can't make one up, and erasing has none to find."""
        known = members.by_id(self.tx, filter(None, copy.lineup))
        return [
            {"player": who, "name": known[who].screen_name if who in known else LOST_MEMBER}
            for who in copy.lineup
        ]

    def _players(self, copy: Copy) -> list[str]:
        players = [who for who in copy.lineup if who]
        if len(members.by_id(self.tx, players)) < len(copy.lineup):
            raise Conflict(
                "The restore lost the account of one of its players, so it can't be put back. "
                "Set it aside, which keeps its entries in the log."
            )
        return players

    def _place(self, copy: Copy) -> Table | None:
        found = venue_tables.between(self.tx, copy.table, copy.table) if copy.table else []
        return next((place for place in found if place.real), None)

    def _open_again(self, copy: Copy) -> None:
        assert copy.options
        place, choice = self._place(copy), _choice(copy)
        game = seating.empty_game(choice, on_screen=False)
        game = replace(game, id=copy.game, table_number=place.number if place else None)
        seating.add_table(self.tx, game, copy.options["tier"], choice, on_screen=False)

    def _put_in_play(self, seated: bool) -> None:
        """The players of a game that is about to end may be at other tables by now."""
        tx, table = self.tx, self.table
        before = tx.all("DELETE FROM lobby_seats WHERE table_id = ? RETURNING member_id", table.id)
        tx.changed(*(subjects.seat(who) for (who,) in before))
        for who in table.members if seated else ():
            if table.game.is_out(who):
                continue
            if tables.of_member(tx, who) or called_players.is_called(tx, who):
                raise Conflict(f"{members.get(tx, who)} is at another table. Try when it is over.")
            tx.insert("lobby_seats", member_id=who, table_id=table.id)
        room, number = table.room, table.number
        if not table.active:
            room, number = tables.free_place(tx, table.tier, table.rules, room)
        in_play = {"status": "playing", "stopped_at": None, "closed_for": None}
        tables.mark(tx, table, **in_play, room=room, number=number, stirred_at=tx.now)


def _choice(copy: Copy) -> Choice:
    assert copy.options
    return Choice(**copy.options["choice"])
