"""Two events and the lobby: all that people do there, and what must always hold."""

import random
from collections import Counter

from tests.backups.laptops import backup, on, restored
from tests.support.api import CARDS, lineup
from tests.support.side_games import card_of
from tests.support.table_scoring import phone
from venue_app.backups import checking


def operation(weight=1):
    def register(method):
        method.weight = weight
        return method

    return register


def in_play(game):
    return [p for seat, p in enumerate(lineup(game), 1) if p and seat not in game["out"]]


class Room:
    def __init__(self, site, seed):
        self.site, self.dice, self.trail, self.done = site, random.Random(seed), [], Counter()
        self.official = site.appoint("official")
        self.members = [site.member(f"Member {n}") for n in range(6)]
        self.tables = self.dice.randint(2, 4)
        self.person = {}  # For a player, the member that they are.
        self.events = [
            self.open_event("weekly", self.dice.choice([7, 8, 9, 13]), self.members[:4]),
            self.open_event("open", self.dice.choice([4, 5, 6]), self.members[2:5]),
        ]
        self.look()

    @property
    def director(self):
        return self.site.director

    def open_event(self, kind, size, members):
        confirmed = self.dice.random() < 0.2
        options = {"kind": kind, "tables": self.tables, "confirm_results": confirmed}
        options["scoring"] = "players" if kind == "weekly" else "officials"
        event = self.director.event(size - len(members), draw=False, name=kind, **options)
        for member in members:
            player = self.director.post(f"/events/{event}/members", member=member.id)["id"]
            self.director.post(f"/events/{event}/checkins", player=player)
            self.person[player] = member.id
        self.draw(event)
        for number in range(self.dice.randint(0, 2)):
            self.director.post(f"/events/{event}/players", name=f"Late {number}", check_in=True)
        return event

    def draw(self, event):
        self.director.attempt(f"/events/{event}/draw", seed=str(self.dice.random()))

    def step(self):
        methods = [m for kind in type(self).__mro__ for m in vars(kind).values()]
        do = self.dice.choice([m for m in methods for _ in range(getattr(m, "weight", 0))])
        self.trail.append(do.__name__)
        do(self)

    # Looking.

    def look(self):
        get = self.director.get
        self.shown = {event: get(f"/events/{event}") for event in self.events}
        self.games = [game for event in self.events for game in self.director.games(event)]
        self.players = {p["id"]: p for event in self.events for p in self.director.players(event)}
        self.standings = {event: self.director.standings(event) for event in self.events}

    def seen(self):
        """What a refusal or a preview must leave as it is."""
        return self.games, self.players, self.standings

    def results(self):
        """What an undo must bring back. A table that was given away meanwhile stays given."""
        scores = ("cards", "houses", "out", "ranking", "advancing", "unconfirmed")
        return (
            {g["id"]: [lineup(g), g["state"] == "over", *map(g.get, scores)] for g in self.games},
            {player["id"]: player["departure"] for player in self.players.values()},
            self.standings,
        )

    def pick(self, among):
        among = list(among)
        return self.dice.choice(among) if among else None

    def game(self, *states):
        return self.pick(game for game in self.games if game["state"] in states)

    def seated(self, *states):
        game = self.game(*states)
        return (game, self.pick(in_play(game))) if game and in_play(game) else (None, None)

    def now(self, game):
        return next(each for each in self.games if each["id"] == game["id"])

    # Doing.

    def send(self, path, by=None, **body):
        """The reply, or None if it was refused."""
        before = self.seen()
        reply = (by or self.director).attempt(path, **body)
        self.trail.append(f"  {path} {body} -> {reply.status} {reply.json.get('error', '')}")
        assert reply.status < 500
        self.look()
        if reply.status != 200 or body.get("preview"):
            assert self.seen() == before
        if reply.status == 200:
            self.done[next(step for step in reversed(self.trail) if step[0] != " ")] += 1
        return reply.json if reply.status == 200 else None

    def change(self, path, by=None, **body):
        """Preview it and make it. Says whether it can be undone: not once a game is set aside."""
        foreseen = self.send(path, by, **body, preview=True) or {}
        contested = foreseen.get("effects", {}).get("needs_director")
        if contested:
            assert self.send(path, by, **body) is None
            body = {"reason": "Why", **body, "decision": self.pick(["keep", "replay"])}
        reply = self.send(path, by, **body)
        if reply is not None and not contested and (game := foreseen.get("game")):
            # A preview shows the advancement as it will be once the result is confirmed.
            waits = self.now(game)["unconfirmed"] and self.now(game)["overruled"]
            for field in ("cards", "out", "unconfirmed", *([] if waits else ["advancing"])):
                assert self.now(game)[field] == game[field], f"The preview gave {game[field]}."
        return None if contested else reply

    def maybe_undo(self, before, path, **body):
        if self.dice.random() < 0.5:
            assert self.send(path, **body) is not None, "The undo was refused."
            assert self.results() == before, "The undo left something changed."

    def enter(self, game, text, by=None):
        return self.change(f"/games/{game['id']}/entries", by, version=game["version"], text=text)

    def card(self, game):
        cards = zip(game["seats"], self.dice.sample(CARDS, 4), strict=True)
        return "card " + " ".join(str(card) if seat else "-" for seat, card in cards)

    def is_settled(self, game):
        """An undo is exact, unless the way back is itself a change that someone must confirm."""
        waits = any(each["unconfirmed"] or each["overruled"] for each in self.games)
        return not (waits or self.shown[game["event"]]["confirm_results"])

    # At the tables.

    @operation(4)
    def play(self):
        game, player = self.seated("ready", "playing")
        if game:
            seat = lineup(game).index(player) + 1
            opening = "" if game["turn"] else f"hand {seat}\n"
            self.enter(game, f"{opening}score {seat} {self.pick([10, 20, 35])}")

    @operation(6)
    def finish(self):
        if game := self.game("ready", "playing"):
            self.enter(game, self.card(game), self.official)

    @operation(2)
    def finish_as_a_player(self):
        if game := self.game("ready", "playing"):
            scorer = self.site.appoint("scorer", game_id=game["id"], impartial=False)
            self.send(f"/games/{game['id']}/pad", scorer, pad="phone", take_over=True)
            if self.enter(self.now(game), self.card(game), scorer):
                assert self.now(game)["unconfirmed"]
                assert not any(e.startswith("penalty") for e in self.standing_entries(game))

    @operation(4)
    def keep_own_score(self):
        """A player enters a card, and then anyone at the table may agree or dispute."""
        game, player = self.seated("ready", "playing")
        if game and self.enter(game, self.card(game), phone(self.director, self.players[player])):
            assert self.now(game)["unconfirmed"]
            self.agree_or_dispute(self.now(game))

    @operation(2)
    def agree_or_dispute(self, game=None):
        game = game or self.game("playing", "over")
        if player := game and self.pick(in_play(game)):
            word, by = self.pick(["agree", "agree", "dispute"]), self.players[player]
            path = f"/games/{game['id']}/{word}"
            after = self.send(path, phone(self.director, by), version=game["version"])
            if after and game["unconfirmed"] and not after["unconfirmed"]:
                assert lineup(game).index(player) + 1 in game["witnesses"]
                assert not game["disputed_at"]

    @operation()
    def settle_a_dispute(self):
        if game := self.pick(game for game in self.games if game["disputed_at"]):
            self.send(f"/games/{game['id']}/dispute/settle")

    def standing_entries(self, game):
        standing = []
        for entry in self.director.game(game)["entries"]:
            word, _, count = entry.partition(" ")
            standing = standing[: -int(count or 1)] if word == "undo" else [*standing, entry]
        return standing

    @operation(3)
    def confirm(self):
        if game := self.pick(game for game in self.games if game["unconfirmed"]):
            by = self.pick([self.director, self.official])
            self.change(f"/games/{game['id']}/confirm", by, version=game["version"])

    @operation(2)
    def correct(self):
        if game := self.game("over"):
            self.enter(game, self.card(game))

    @operation(2)
    def undo_an_entry(self):
        if game := self.game("over", "playing"):
            self.enter(game, "undo")

    @operation(2)
    def work_the_clock(self):
        if game := self.game("ready", "playing"):
            action = self.pick(["start", "start", "pause", "add"])
            self.send(f"/games/{game['id']}/clock", action=action)

    @operation()
    def seat_everyone(self):
        if game := self.game("ready"):
            for player in in_play(game):
                self.send(f"/games/{game['id']}/seated", player=player)

    @operation()
    def take_over(self):
        if game := self.game("ready", "playing"):
            self.send(f"/games/{game['id']}/pad", self.official, pad="tablet", take_over=True)

    @operation()
    def trade_seats(self):
        game, before = self.game("playing", "over"), self.results()
        if game and len(in_play(game)) > 1:
            path, two = f"/games/{game['id']}/trade", self.dice.sample(in_play(game), 2)
            if self.change(path, players=two):
                assert self.now(game)["cards"] == game["cards"]
                if game["state"] == "playing":
                    self.maybe_undo(before, path, players=two)

    @operation()
    def void(self):
        game, before = self.game("playing", "over"), self.results()
        exact = game and self.is_settled(game) and not any(before[1].values()) and not game["out"]
        if game and self.change(f"/games/{game['id']}/void", reason="Misdeal") and exact:
            self.maybe_undo(before, f"/games/{game['id']}/void/undo")

    # Rulings and departures.

    @operation(5)
    def rule(self):
        game, player = self.seated("ready", "playing", "over", "waiting")
        if game:
            step = self.pick(["points", "points", "out-of-game", "out-of-event"])
            body = {"offence": "Misconduct", "step": step, "points": 50, "game": game["id"]}
            before, exact = self.results(), self.is_settled(game)
            others = {each["id"]: each["cards"] for each in self.games if each is not game}
            if incident := self.change(f"/players/{player}/incidents", **body):
                after = self.now(game)
                if step == "points":
                    assert all(others.get(g["id"], g["cards"]) == g["cards"] for g in self.games)
                    if game["unconfirmed"] and after["state"] == "over":
                        assert after["unconfirmed"], "A ruling confirmed a result."
                if exact and self.is_settled(game):
                    self.maybe_undo(before, f"/incidents/{incident['id']}/undo")

    @operation(2)
    def lift_a_ruling(self):
        listed = self.site.watcher(self.director).watch(f"incidents:{self.pick(self.events)}")
        if incident := self.pick(one for one in listed["incidents"] if not one["withdrawn_at"]):
            self.change(f"/incidents/{incident['id']}/undo")

    @operation(5)
    def leave(self):
        """Those who don't come tend to come together."""
        game, before = self.game("ready", "playing", "waiting"), self.results()
        leavers = self.dice.sample(in_play(game), len(in_play(game))) if game else []
        count, exact = self.pick([1, 1, 2, 3]), game and self.is_settled(game)
        for player in leavers[:count]:
            departure = self.pick(["no-show", "withdrawn"])
            left = self.change(f"/players/{player}/departure", departure=departure)
            if left and exact and count == 1:
                self.maybe_undo(before, f"/players/{player}/departure/undo")

    @operation(3)
    def reinstate(self):
        if player := self.pick(id_ for id_, one in self.players.items() if one["departure"]):
            self.change(f"/players/{player}/departure/undo")

    @operation(2)
    def seat_an_alternate(self):
        outlook = self.site.watcher(self.director).watch(f"outlook:{self.pick(self.events)}")
        alternate, seat = self.pick(outlook["alternates"]), self.pick(outlook["open_seats"])
        if alternate and seat:
            path, before = f"/players/{alternate['id']}/stand-in", self.results()
            exact = self.now(seat["game"])["state"] != "over"
            if self.change(path, player=seat["player"]["id"]) is not None and exact:
                self.maybe_undo(before, f"{path}/undo")

    @operation()
    def swap(self):
        (_, one), (_, other) = self.seated("ready", "waiting"), self.seated("ready", "waiting")
        before = self.results()
        if one and other and self.send(f"/players/{one}/swap", player=other) is not None:
            self.maybe_undo(before, f"/players/{one}/swap", player=other)

    # Tables.

    def table(self):
        return self.dice.randint(1, self.tables)

    @operation(2)
    def change_a_tables_use(self):
        self.send(f"/tables/{self.table()}/use", in_use=self.dice.random() < 0.6)

    @operation()
    def reserve(self):
        _, player = self.seated("ready", "waiting")
        wanted = self.pick([{"player": player}, {"final": True}, {}, {}])
        self.send(f"/tables/{self.table()}/reservation", **wanted)

    @operation()
    def describe_a_table(self):
        name, zone = self.pick(["Oak", "Elm", ""]), self.pick(["Balcony", ""])
        self.send("/tables", tables=[{"number": self.table(), "name": name, "zone": zone}])
        self.send(f"/events/{self.pick(self.events)}/stream", table=self.pick([self.table(), None]))

    @operation()
    def move(self):
        game, table = self.game("ready", "playing", "waiting"), self.table()
        if game and self.send(f"/games/{game['id']}/table", table=table):
            assert self.now(game)["table"] == table

    @operation()
    def hold(self):
        self.send(f"/events/{self.pick(self.events)}/hold", held=self.dice.random() < 0.3)

    @operation()
    def call_an_official(self):
        if game := self.game("ready", "playing"):
            self.send(f"/games/{game['id']}/summon")
            for response in self.dice.sample(["take", "pass", "answer"], 2):
                self.send(f"/games/{game['id']}/summon/{response}", self.official)

    @operation()
    def last_call(self):
        if player := self.seated("ready")[1]:
            self.send(f"/players/{player}/last-call", self.official)

    # Whole events.

    @operation()
    def draw_again(self):
        event, before = self.pick(self.events), self.results()
        again = not self.shown[event]["to_draw"]
        if self.send(f"/events/{event}/draw", seed=str(self.dice.random())) and again:
            self.maybe_undo(before, f"/events/{event}/draw/restore")

    @operation()
    def abandon(self):
        event, before = self.pick(self.events), self.results()
        if not self.shown[event]["closed_at"] and self.send(f"/events/{event}/abandon"):
            assert not any(g["called_at"] for g in self.games if g["event"] == event)
            self.maybe_undo(before, f"/events/{event}/close/undo")

    @operation(2)
    def close_or_reopen(self):
        event = self.pick(self.events)
        self.send(f"/events/{event}/close{'/undo' if self.shown[event]['closed_at'] else ''}")

    @operation()
    def wait_or_restore(self):
        before = self.results()
        if self.dice.random() < 0.7:
            self.site.wait(self.pick([5, 600]))
        else:
            self.restore(backup(self.site))
        self.look()
        assert self.results() == before

    def restore(self, snapshot):
        self.site = restored(self.site, snapshot)
        self.official = on(self.site, self.official)
        self.members = [on(self.site, member) for member in self.members]
        self.director.post("/recovery/resume")

    # The lobby.

    @operation(3)
    def open_a_lobby_table(self):
        first, second = self.dice.sample(self.members, 2)
        options = {"tier": self.pick(["social", "rated"]), "rules": "fives-up", "players": 2}
        if self.dice.random() < 0.5:
            code = card_of(self.director, self.events[0], self.table())
            table = self.send("/side-games", first, table_code=code, **options)
        else:
            table = self.send("/lobby/tables", first, **options)
        if table:
            self.send(f"/lobby/tables/{table['id']}/sit", second)

    @operation(2)
    def leave_the_lobby(self):
        member = self.pick(self.members)
        if seat := member.get("/lobby/mine")["seat"]:
            self.send(f"/lobby/tables/{seat['id']}/leave", member)


def one_champion(room):
    for event, shown in room.shown.items():
        if shown["champion"]:
            [final] = [g for g in room.games if g["event"] == event and g["stage"] == "final"]
            first = room.standings[event][0]
            row = room.director.get(f"/events/{event}/export/games.json")["games"][
                final["number"] - 1
            ]
            exported = [
                row[f"seat{n}_number"] for n in range(1, 5) if row[f"seat{n}_result"] == "won"
            ]
            assert [final["seats"][seat - 1]["number"] for seat in final["advancing"]] == exported
            assert exported == [first["number"]] == [shown["champion"]["number"]]
            assert room.players[first["player"]]["departure"] not in ("disqualified", "no-show")


def nobody_is_at_two_tables(room):
    called = [game for game in room.games if game["called_at"] and game["state"] != "over"]
    people = [room.person.get(player, player) for game in called for player in in_play(game)]
    people += [member.id for member in room.members if member.get("/lobby/mine")["seat"]]
    assert len(set(people)) == len(people)
    tables = [game["table"] for game in room.games if game["called_at"]]
    assert len(set(tables)) == len(tables)


def nobody_who_has_left_is_in_a_seat(room):
    for game in room.games:
        if game["state"] != "over":
            assert not any(room.players[player]["departure"] for player in in_play(game))


def no_clock_runs_without_a_table(room):
    for game in room.games:
        if game["state"] != "over" and not game["called_at"]:
            assert game["clock"]["deadline"] is None


def no_result_counts_while_disputed(room):
    for game in room.games:
        if game["disputed_at"]:
            assert game["state"] != "over" or game["unconfirmed"]


def venue_check_agrees(room):
    with room.site.store.read() as tx:
        assert checking.check(tx)[1] == []


CHECKS = [
    one_champion,
    nobody_is_at_two_tables,
    nobody_who_has_left_is_in_a_seat,
    no_clock_runs_without_a_table,
    no_result_counts_while_disputed,
    venue_check_agrees,
]
