"""An event's part in catching up from a pad's copy: its players, its bracket and its tables."""

from dataclasses import replace

from venue_app.errors import Conflict, Forbidden
from venue_app.games import record
from venue_app.games.entry_checks import Entries
from venue_app.games.stored import StoredGame
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, public, rights
from venue_app.tournament.conduct import incidents
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.recovery import catching_up
from venue_app.tournament.recovery.catching_up import WHY_SET_ASIDE, Copy, Host
from venue_app.tournament.results import changes, scoring
from venue_app.tournament.results.changes import Change
from venue_app.tournament.seating import seats
from venue_app.venue import log, tables
from venue_app.venue.staff import Staff


class EventHost(Host):
    def __init__(self, tx: Transaction, game_id: str, staff: Staff | None = None) -> None:
        """`staff` is who enters the copy. Nobody is needed for a look at it."""
        super().__init__(tx, game_id)
        self._staff = staff
        self._change = Change()
        self._unlinked: list[str] = []

    @property
    def fixture(self) -> Fixture:
        return fixtures.get(self.tx, self.game_id)

    def has_game(self) -> bool:
        return bool(self.tx.value("SELECT 1 FROM fixtures WHERE id = ?", self.game_id))

    def recognised(self, copy: Copy) -> Copy:
        """An alternate who registered after the snapshot, and again since, has a new id."""
        if not self.has_game():
            return copy
        known = players.by_id(self.tx, [*copy.lineup, *self.game.lineup])
        newcomers = {p.public_name: p.id for p in known.values() if p.id not in copy.lineup}
        seats = [
            {**seat, "player": newcomers.get(seat["name"], seat["player"])}
            if seat and seat["player"] not in known
            else seat
            for seat in copy.seats
        ]
        return replace(copy, seats=seats)

    def wants(self, copy: Copy) -> bool:
        if not self.has_game():
            return True
        # On screen a pad only watched, and the hands that it saw are dealt again.
        watched = events.get(self.tx, self.fixture.event_id).on_screen
        return not (watched or catching_up.lacks_nothing(self.tx, self.game, copy))

    def admit(self, copy: Copy) -> None:
        if not self.has_game():
            raise Conflict(
                "The snapshot has no such game. If a private draw or a new round made it, publish "
                "that draw or finish the round before, and these entries will fit. Otherwise draw "
                "again, and enter it by hand."
            )
        staff, game = self._staff, self.game
        if staff and not staff.may_score(game.id):
            # A player's later game is theirs again only once the earlier results are back.
            if staff.follows_games and game.state == "waiting":
                raise Conflict("It waits to be called to its table again.", code="waiting")
            raise Forbidden(f"{staff.name} is signed in to score another game.")
        if game.pending:
            earlier = [seat.source_game or "" for seat in game.seats if seat.pending]
            numbers = " and ".join(str(each.number) for each in fixtures.several(self.tx, earlier))
            raise Conflict(f"It waits for the result of game {numbers}.", code="waiting")
        _require_players(game, copy)

    def reorder(self, lineup: list[str | None]) -> None:
        seats.reorder(self.tx, self.fixture, lineup)

    def take_table(self, copy: Copy, ends: bool) -> None:
        tx, fixture, game = self.tx, self.fixture, self.game
        if game.at_table and game.has_play:
            return
        table = next(iter(tables.between(tx, copy.table, copy.table)), None) if copy.table else None
        if ends:
            if table and not game.at_table:
                self.save(replace(game, table_number=table.number))
            return
        obstacle = seats.obstacle(tx, fixture, table) if table else "Its table is not known."
        if table and not obstacle:
            seats.move(tx, fixture, table)
        elif game.state == "waiting":
            raise Conflict(f"It waits for a table. {obstacle}", code="waiting")

    def save(self, game: StoredGame) -> None:
        changes.store(self.tx, self._change, self.fixture, game)

    def author(self, run: Json) -> str | None:
        """A scorer could name anyone. Someone whom the snapshot lacks may have been playing."""
        if self._staff is None or self._staff.role == "scorer":
            return None
        if not self.tx.value("SELECT 1 FROM staff WHERE id = ?", run["id"]):
            lost = {"role": "scorer", "may_correct": False, "impartial": False}
            self.tx.insert("staff", id=run["id"], name=run["name"], game_id=self.game_id, **lost)
        return str(run["id"])

    def enter(self, entries: Entries) -> None:
        """Nobody moves until `finish`, so a result that the pad took back moves nobody at all."""
        assert self._staff
        fixture, game = scoring.entered(self.tx, self.fixture, self._staff, entries)
        changes.store(self.tx, self._change, fixture, game)

    def finish(self) -> None:
        for incident in (incidents.get(self.tx, each) for each in self._unlinked):
            if incident["entry"] is None:  # The pad's record has no such penalty.
                incidents.withdraw(self.tx, incident)
        try:
            changes.follow_through(self.tx, self._change, self.fixture)
        except Conflict as refusal:
            if refusal.code != "needs-director":
                raise
            later = max(self._change.ripple.voided, key=lambda begun: begun.number)
            raise Conflict(
                f"By the pad's record other players go on, and {later} has begun. Void that one "
                "first, or set this copy aside and correct the game on its review page."
            ) from None

    def make_way(self, copy: Copy) -> None:
        tx, fixture, game = self.tx, self.fixture, self.fixture.game
        if game.pending or catching_up.continues(tx, game, copy):
            return
        _require_players(game, copy)
        rights.require_for_game(tx, fixture)
        self._unlinked = incidents.unlink(tx, fixture)
        # Those who were out keep their seats here, since the copy says whether they were.
        nobody_out = replace(game, summary={**game.summary, "out": []})
        self.save(record.voided(tx, nobody_out, game.seats, WHY_SET_ASIDE))

    def remark(self) -> str | None:
        """A copy says who is out, but not whether that was a ruling."""
        if not self.has_game():
            return None
        known = players.by_id(self.tx, set(self.game.lineup) - set(self.game.in_play))
        out = " and ".join(str(one) for one in known.values() if not one.departure)
        return f"It has {out} out. If that was a ruling, make it again." if out else None

    def compare(self, copy: Copy) -> Json:
        pad = {"seats": copy.seats, "entries": copy.entries}
        if not self.has_game():
            return {"pad": pad, "game_rules": None, "server": None}
        seats = public.summaries(self.tx, [self.fixture])[0]["seats"]
        server = {"seats": seats, "entries": record.entries(self.tx, self.game)}
        return {"pad": pad, "game_rules": catching_up.rules_of(self.game), "server": server}

    def label(self) -> Json:
        return public.fixture_label(self.fixture)

    def name(self, copy: Copy) -> str:
        return f"game {copy.number}"

    def log(self, text: str) -> None:
        event_id, game_id = (
            (self.fixture.event_id, self.game_id) if self.has_game() else (None, None)
        )
        log.write(self.tx, "%s", text, event_id=event_id, game_id=game_id)


def _require_players(game: StoredGame, copy: Copy) -> None:
    if not catching_up.same_players(game, copy):
        raise Conflict(
            "The server has other players in this game. Redo the void, swap, alternate or "
            "correction that changed them, and these entries will fit."
        )
