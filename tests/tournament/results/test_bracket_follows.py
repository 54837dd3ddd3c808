"""Results, corrections and departures in any order: the bracket still follows from the records.

The test keeps its own account of each game, and works out from that who is due where.
"""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.backups.laptops import backup, on, restored
from tests.support.api import CARDS, lineup
from tests.support.site import Site

picks = st.integers(0, 59)
decisions = st.sampled_from(["replay", "keep"])
cards = st.permutations(CARDS)


def company(game):
    """Who is in a game, and whether it waits for more."""
    return lineup(game), any(source and source["pending"] for source in game["sources"])


class Playoff(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.site = Site(Path(self.folder.name))
        self.director, self.official = self.site.director, self.site.appoint("official")
        self.records = defaultdict(list)  # Each game's standing entries.
        self.kept = {}  # For a game: who was due when the director kept others, and those others.
        self.gone = set()  # Players whose `out` was in a record that has been set aside.

    def teardown(self):
        self.site.store.close()
        self.folder.cleanup()

    @initialize(
        field=st.sampled_from([7, 5, 9, 13, 15, 6, 8]),
        tables=st.integers(1, 3),
        finished=st.integers(0, 7),
    )
    def draw(self, field, tables, finished):
        self.tables = tables
        self.event = self.director.event(field, tables=tables)
        self.games = self.look()
        for _ in range(finished):
            self.result(0, CARDS)

    # What people do.

    @rule(pick=picks)
    def begin(self, pick):
        if game := self.choose(pick, "ready"):
            self.enter(game, f"hand {self.playing(game)[0]}")

    @rule(pick=picks, cards=cards)
    def result(self, pick, cards):
        if game := self.choose(pick, "ready", "playing"):
            self.enter(game, self.card(game, cards))

    @rule(pick=picks, cards=cards, decision=decisions)
    def correct(self, pick, cards, decision):
        if game := self.choose(pick, "over"):
            self.enter(game, self.card(game, cards), decision)

    @rule(pick=picks, seat=picks, late=st.booleans(), decision=decisions)
    def leave(self, pick, seat, late, decision):
        game = self.choose(pick, "over") if late else self.choose(pick, "ready", "playing")
        if game and (seats := self.playing(game)):
            self.enter(game, f"out {seats[seat % len(seats)]}", decision)

    @rule(pick=picks, count=st.integers(1, 3), decision=decisions)
    def undo(self, pick, count, decision):
        game = self.choose(pick, "over", "playing", "ready")
        if game and (record := self.records[game["id"]]):
            self.enter(game, f"undo {min(count, len(record))}", decision)

    @rule(seconds=st.sampled_from([-3600, 3600, None]))
    def set_the_clock_or_restore(self, seconds):
        if seconds:
            self.site.clock_error += seconds
            self.site.wait(1)
        else:
            self.site = restored(self.site, backup(self.site))
            self.director, self.official = self.site.director, on(self.site, self.official)
            self.director.post("/recovery/resume")
        before, self.games = self.games, self.look()
        for field in ("state", "table", "seats", "version"):
            assert [g[field] for g in self.games.values()] == [g[field] for g in before.values()]

    def choose(self, pick, *states):
        games = [game for game in self.games.values() if game["state"] in states]
        return games[pick % len(games)] if games else None

    def card(self, game, cards):
        seats = zip(game["seats"], cards, strict=True)
        return "card " + " ".join(str(card) if seat else "-" for seat, card in seats)

    def look(self):
        return {game["id"]: game for game in self.director.games(self.event)}

    def enter(self, game, text, decision=None):
        path, body = f"/games/{game['id']}", {"version": game["version"], "text": text}
        before, was_due, record = self.games, self.due(game), self.records[game["id"]]
        holders = self.holders(game)
        effects = self.official.post(f"{path}/preview", **body)["effects"]
        word, _, count = text.partition(" ")
        self.records[game["id"]] = record[: -int(count)] if word == "undo" else [*record, text]
        if self.due(game) == was_due:
            assert effects["games"] == []
        else:
            self.kept.pop(game["id"], None)

        reply = self.official.attempt(f"{path}/entries", **body)
        foreseen = {later["id"] for later in effects["games"]}
        if any(before[later]["begun"] for later in foreseen):
            assert (reply.status, reply.json["effects"]) == (409, effects)
            assert self.look() == before
            if self.due(game) is None:
                decision = "replay"
            reply = self.director.attempt(f"{path}/entries", **body, decision=decision, reason="!")
            if decision == "keep":
                self.kept[game["id"]], foreseen = holders, set()
        assert reply.status == 200
        self.games = self.look()
        self.check_what_moved(game, before, foreseen)

    def check_what_moved(self, source, before, foreseen):
        moved = {id_ for id_, game in self.games.items() if company(game) != company(before[id_])}
        assert moved <= foreseen <= self.after(source)
        for id_ in foreseen:
            was = before[id_]
            assert id_ in moved or not was["begun"], "A game was set aside for nothing."
            self.gone |= {lineup(was)[seat - 1] for seat in self.outs(was)}
            self.records[id_] = []
            self.kept.pop(id_, None)
        for id_ in foreseen:
            game = self.games[id_]
            assert not self.gone & set(lineup(game)), "Someone who was out is back."
            assert not game["begun"]
        for id_ in before.keys() - foreseen - {source["id"]}:
            was, now = before[id_], self.games[id_]
            if was["table"] is None:  # A table may have come free for it, or be due to.
                waiting = ("state", "table", "called_at", "expected_at")
                now = {**now, **{name: was[name] for name in waiting}}
            assert now == was

    # The rule, from the test's own records.

    def outs(self, game):
        return [int(entry[4:]) for entry in self.records[game["id"]] if entry.startswith("out")]

    def playing(self, game):
        seats = [seat for seat, player in enumerate(lineup(game), 1) if player]
        return [seat for seat in seats if seat not in self.outs(game)]

    def order(self, game):
        """Its finishers, best first, or None if it has no result."""
        papers = [entry.split() for entry in self.records[game["id"]] if entry.startswith("card")]
        seats = self.playing(game)
        if company(game)[1] or not (papers or len(seats) <= game["advance"]):
            return None
        if papers:
            seats.sort(key=lambda seat: -int(papers[-1][seat]))
        return [lineup(game)[seat - 1] for seat in seats]

    def onward(self, game):
        """Each later seat that it fills: the place, the later game and who is there."""
        return [
            (source["place"], later["id"], player)
            for later in self.games.values()
            for source, player in zip(later["sources"], lineup(later), strict=True)
            if source and source["game"] == game["id"]
        ]

    def due(self, game):
        """Who has earned the next round, and who a last chance."""
        if (order := self.order(game)) is None:
            return None
        going_on = order[: len(self.onward(game))]
        return set(going_on[: game["advance"]]), set(going_on[game["advance"] :])

    def holders(self, game):
        seated = [(place, player) for place, _, player in self.onward(game) if player]
        advanced = {player for place, player in seated if place <= game["advance"]}
        return advanced, {player for _, player in seated} - advanced

    def after(self, game):
        direct = {later for _, later, _ in self.onward(game)}
        return direct.union(*(self.after(self.games[later]) for later in direct))

    @invariant()
    def the_bracket_follows(self):
        for game in self.games.values():
            due = self.kept.get(game["id"]) or self.due(game)
            assert (game["state"] == "over") == (due is not None)
            assert game["overruled"] == (game["id"] in self.kept)
            assert game["out"] == self.outs(game)
            for held, earned in zip(self.holders(game), due or (set(), set()), strict=True):
                assert earned - self.gone <= held <= earned
            for source in filter(None, game["sources"]):
                assert source["pending"] == (self.games[source["game"]]["state"] != "over")

    @invariant()
    def nobody_is_seated_twice(self):
        wanted = []
        for game in self.games.values():
            players = list(filter(None, lineup(game)))
            assert len(set(players)) == len(players) <= len(game["seats"]) == 4
            wanted += [(player, game["round"]) for player in players]
            wanted += [(player, "now") for player in players if game["state"] != "over"]
        assert len(set(wanted)) == len(wanted)

    @invariant()
    def tables_are_shared_fairly(self):
        due = [g for g in self.games.values() if g["state"] != "over" and not company(g)[1]]
        tables = [game["table"] for game in due if game["table"]]
        assert len(set(tables)) == len(tables) == min(len(due), self.tables)
        assert not any(game["table"] for game in self.games.values() if company(game)[1])


TestPlayoff = pytest.mark.slow(Playoff.TestCase)
TestPlayoff.settings = settings(max_examples=20, stateful_step_count=25)
