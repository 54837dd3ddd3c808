"""The room again, with pairs: a knockout that has a second chance, and a rotation with a cut."""

from collections import Counter

from tests.support.api import CARDS, lineup
from tests.support.pairs import PARTNERS, arrive
from tests.support.whole_room import club, room
from tests.support.whole_room.room import Room, operation


class Partners(Room):
    now = club.Club.now

    def open_event(self, kind, size, members):
        knockout = kind == "weekly"
        options = {"scoring": "players"} if knockout else {"format": self.rounds()}
        event = self.director.event(settings=PARTNERS, tables=self.tables, **options)
        for n in range(size // 2):
            arrive(self.director, event, f"Ana {n}", partner=f"Ben {n}")
        for n in range(5):  # Two more pairs by lot, and an odd one out.
            arrive(self.director, event, f"Single {n}")
        self.director.post(f"/events/{event}/stages", second_chance=knockout)
        self.draw(event)
        return event

    def rounds(self):
        return {"kind": self.pick(["rotation", "swiss"]), "rounds": 2, "cut": 4}

    def card(self, game):
        return "card {} {}".format(*self.dice.sample(CARDS, 2))

    def in_rounds(self, path):
        player = self.players.get(path.split("/")[2])
        return player and player["event"] == self.events[1]

    def change(self, path, by=None, **body):
        """A preview shows a game before its round is mended for those who came or left."""
        if self.in_rounds(path):
            self.send(path, by, **body)
            return None
        return super().change(path, by, **body)

    @operation(12)
    def finish_more(self):
        self.finish()

    @operation(2)
    def arrive_late(self):
        name, partner = f"Late {len(self.players)}", self.pick([None, None, "Their partner"])
        path = f"/events/{self.pick(self.events)}/players"
        self.send(path, name=name, partner=partner, check_in=True)

    @operation(2)
    def pair_or_part(self):
        one, other = self.dice.sample(list(self.players), 2)
        self.send(f"/players/{one}/partner/undo")
        self.send(f"/players/{one}/partner", player=other)

    @operation(8)
    def substitute(self):
        leaver = self.pick(one for one in self.players.values() if one.get("partner"))
        here = [one for one in self.players.values() if one["event"] == leaver["event"]]
        if comer := self.pick(one["id"] for one in here if not one.get("partner")):
            played = [lineup(game) for game in self.games if game["played_at"]]
            path = f"/players/{comer}/stand-in"
            if self.change(path, player=leaver["id"]) is not None:
                assert played == [lineup(game) for game in self.games if game["played_at"]]
            if self.dice.random() < 0.3:
                self.change(f"{path}/undo")


def a_pair_is_two_and_has_one_place(place):
    playing = [one for one in place.players.values() if one.get("partner")]
    assert set(Counter(one["pair"] for one in playing).values()) <= {2}
    for rows in place.standings.values():
        named = [one["player"] for row in rows for one in row["partners"]]
        assert len(set(named)) == len(named) == 2 * len(rows)


def nobody_who_gave_way_is_in_a_game_to_come(place):
    for game in place.games:
        if game["state"] != "over" and not game["begun"]:
            assert not any(place.players[one]["replaced_by"] for one in lineup(game) if one)


def the_champions_are_first(place):
    for event, shown in place.shown.items():
        if shown["champion"]:
            assert shown["champion"]["partners"] == place.standings[event][0]["partners"]


CHECKS = [
    *(check for check in room.CHECKS if check is not room.one_champion),
    a_pair_is_two_and_has_one_place,
    nobody_who_gave_way_is_in_a_game_to_come,
    the_champions_are_first,
]
