"""The room again, with a Swiss that has a cut, and a club's rotation."""

from collections import Counter, defaultdict

from tests.support.api import lineup
from tests.support.whole_room import room
from tests.support.whole_room.room import Room, in_play, operation
from venue_app.formats.rounds.seating import table_sizes
from venue_app.tournament.seating.next_round import TO_SIT_DOWN


class Club(Room):
    @property
    def waited(self):
        """After that, a round that was called is left as it is."""
        return self.site.now - min(event["drawn_at"] for event in self.shown.values()) > TO_SIT_DOWN

    def draw(self, event):
        weekly = self.director.get(f"/events/{event}")["kind"] == "weekly"
        format_ = (
            {"kind": "swiss", "rounds": 2, "cut": 4}
            if weekly
            else {"kind": "rotation", "rounds": 3}
        )
        self.director.post(f"/events/{event}", format=format_)
        super().draw(event)

    def now(self, game):
        """A round that has not begun may have been taken back."""
        return next((each for each in self.games if each["id"] == game["id"]), game)

    def change(self, path, by=None, **body):
        """A preview shows the game before its round is mended for those who came or left."""
        return (
            self.send(path, by, **body) if "/players/" in path else super().change(path, by, **body)
        )

    def maybe_undo(self, before, path, **body):
        """Whoever comes back may get another seat."""
        if self.dice.random() < 0.5:
            self.send(path, **body)

    @operation(16)
    def finish_more(self):
        self.finish()

    @operation(2)
    def arrive_late(self):
        name = f"Latecomer {len(self.players)}"
        self.send(f"/events/{self.pick(self.events)}/players", name=name, check_in=True)

    @operation()
    def change_the_rounds(self):
        event = self.pick(self.events)
        changes = {"rounds": self.dice.randint(1, 4), "cut": self.pick([None, 4, 8])}
        self.send(f"/events/{event}", format={**self.shown[event]["format"], **changes})


def _rounds(club, event):
    rounds = defaultdict(list)
    for game in club.games:
        if game["event"] == event and not game["advance"]:
            rounds[game["round"]].append(game)
    return list(rounds.values())


def a_round_that_has_not_begun_seats_those_who_are_here(club):
    for event, shown in club.shown.items():
        games = _rounds(club, event)[-1]
        sat = any(seat and seat["seated"] for game in games for seat in game["seats"])
        begun = club.waited or sat or any(game["begun"] for game in games)
        if not (shown["closed_at"] or shown["bracket"] or begun):
            here = [p for p in club.director.players(event) if not p["departure"]]
            sizes = sorted((len(in_play(game)) for game in games), reverse=True)
            assert len(here) < 2 or sizes == table_sizes(len(here), 4)


def no_round_is_missing_and_nobody_plays_one_twice(club):
    for event, shown in club.shown.items():
        rounds = _rounds(club, event)
        assert [games[0]["round"] for games in rounds] == list(range(1, len(rounds) + 1))
        for games in rounds:
            assert set(Counter(p for game in games for p in lineup(game) if p).values()) <= {1}
        if shown["games"] == shown["games_over"] and not shown["closed_at"]:
            assert shown["phase"] == "champion"


def the_standings_add_up_to_the_tables(club):
    for event, rows in club.standings.items():
        over = [
            g for r in _rounds(club, event) for g in r if g["ended_at"] and not g["unconfirmed"]
        ]
        sat_out = sum(not score["game"] for row in rows for score in row["rounds"])
        seats = sum(bool(seat) for game in over for seat in game["seats"])
        assert sum(row["points"] for row in rows) == 3 * (seats + sat_out)
        champion = club.shown[event]["champion"]
        assert not champion or champion["player"] == rows[0]["player"]


CHECKS = [
    *(check for check in room.CHECKS if check is not room.one_champion),
    a_round_that_has_not_begun_seats_those_who_are_here,
    no_round_is_missing_and_nobody_plays_one_twice,
    the_standings_add_up_to_the_tables,
]
