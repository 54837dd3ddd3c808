"""The room again, with flights, second chances, seeding and held rounds."""

from collections import Counter

from tests.support.whole_room.room import Room, in_play, operation


class Weekend(Room):
    def open_event(self, kind, size, members):
        """The first flight is drawn, and the second has its players waiting."""
        self.flights = kind == "weekly"
        event = super().open_event(kind, max(size, 8), members)
        for number in range(self.dice.choice([4, 5, 8]) if self.flights else 0):
            self.director.post(f"/events/{event}/players", name=f"Later {number}", check_in=True)
        return event

    def draw(self, event):
        flights = [{"tables": self.pick([None, 1])}, {"starts_at": self.site.now + 5}]
        self.director.post(
            f"/events/{event}/stages",
            flights=flights if self.flights else [],
            sends=2,
            second_chance=True,
        )
        super().draw(event)

    @operation(8)
    def finish_more(self):
        self.finish()

    @operation(2)
    def draw_again(self):
        event = self.pick(self.events)
        self.send(
            f"/events/{event}/draw", seed=str(self.dice.random()), publish=self.pick([True, False])
        )
        self.send(f"/events/{event}/draw/{self.pick(['publish', 'publish', 'undo', 'restore'])}")

    @operation()
    def seed_a_player(self):
        rank, group = self.pick([None, 1, 2]), self.pick([None, "Ortega"])
        self.send(f"/players/{self.pick(self.players)}/seeding", rank=rank, group=group)

    @operation()
    def hold_a_round(self):
        event, until = self.pick(self.events), self.pick([None, self.site.now + 300])
        stage = self.pick(self.shown[event]["stages"])["id"]
        self.send(
            f"/events/{event}/holds",
            stage=stage,
            round=self.pick([1, 2]),
            until=until,
            roll_call=True,
        )

    @operation(4)
    def end_a_hold(self):
        if hold := self.pick(hold for shown in self.shown.values() for hold in shown["holds"]):
            self.send(f"/holds/{hold['id']}/{self.pick(['release', 'release', 'roll-call'])}")

    @operation()
    def pause_the_ticker(self):
        self.send(f"/events/{self.pick(self.events)}/show", ticker_paused=self.pick([True, False]))

    @operation()
    def answer_the_roll_call(self):
        game, player = self.seated("waiting")
        if game:
            self.send(f"/events/{game['event']}/checkins", player=player)


def nobody_has_two_games_to_play(room):
    due = Counter(one for game in room.games if game["state"] != "over" for one in in_play(game))
    assert max(due.values(), default=1) == 1


def a_settled_place_is_of_someone_who_is_out(room):
    for event, rows in room.standings.items():
        assert len({row["player"] for row in rows}) == len(rows)
        assert not any(row["playing"] and row["settled"] for row in rows)
        assert not (room.shown[event]["to_draw"] and any(row["elite_six"] for row in rows))


CHECKS = [nobody_has_two_games_to_play, a_settled_place_is_of_someone_who_is_out]
