"""The same room with a league in it: members, passes, a playoff's door, and money."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

from tests.backups.laptops import backup
from tests.support.members import signed_in
from tests.support.money import let_pay
from tests.support.whole_room.room import Room, operation
from venue_app.league.passes import passes
from venue_app.tournament.results import standings

PRIZES = [5000, 2500, 1001, 500, 301]
FEE = 1500
PRICES = {"week": 400, "month": 1250}
# Some are in the weekly challenge under another record, and two share an address.
NAMES = ["Player 1", "Player 2", "Player 3", "Member 0", "Member 1", "Member 5", "Gil", "Hal"]
ADDRESSES = [None, None, None, "Member.1@example.com", "family@example.com"]


class League(Room):
    def __init__(self, site, seed):
        self.playoff = site.director.event(kind="ndt", name="Playoff")
        self.passes = {}
        self.made = set()  # The passes that were issued or imported here.
        self.imports, self.joins = [], []
        self.taken = {}  # The cents of each All Access payment that should stand.
        self.paid = Counter()  # The prize money that each player should have had.
        self.fees = {}  # How each player has paid their entry fee.
        super().__init__(site, seed)
        let_pay(self.director, self.official)
        self.everyone = [member.id for member in self.members]
        self.director.post("/all-access", prices=PRICES)
        for event in self.events:
            self.director.post(f"/events/{event}/prizes", prizes=PRIZES)
            self.director.post(f"/events/{event}/desk", fee=FEE)
        won = {"reason": "Why", "week": "2027-01-09"}
        for member in self.everyone[2:]:  # So that most merges bring two of one week together.
            self.made.add(self.director.post("/passes", member=member, **won)["id"])
        self.look()
        self.earlier = self.passes

    def step(self):
        self.earlier = self.passes
        self.site.now += 1  # Or the phones would be told to slow down.
        super().step()

    # Looking.

    def look(self):
        super().look()
        get = self.director.get
        self.passes = {one["id"]: one for one in get("/passes")["passes"]}
        self.purses = {event: get(f"/events/{event}/prizes") for event in self.events}
        self.admitted = [p for p in self.director.players(self.playoff) if p["checked_in"]]
        self.entrant = dict(map(tuple, self.rows("SELECT id, person_id FROM players")))
        self.person = self.entrant
        self.payments = [dict(row) for row in self.rows("SELECT * FROM access_payments")]

    def rows(self, sql):
        with self.site.store.read() as tx:
            return tx.all(sql)

    def seen(self):
        return *super().seen(), self.passes, self.purses, self.admitted, self.payments

    def owners(self):
        """What undoing a gift, a ruling, a check-in or a join must bring back."""
        return (
            {
                id_: (one["winner"]["id"], one["holder"]["id"], one["state"], one["flagged"])
                for id_, one in self.passes.items()
                if one["state"] != "voided"
            },
            {
                payment["id"]: (payment["member_id"], payment["ends_at"])
                for payment in self.payments
            },
        )

    def undo_at_times(self, before, path, by=None, **body):
        if self.dice.random() < 0.4:
            assert self.send(path, by, **body) is not None, "The undo was refused."
            assert self.owners() == before, "The undo left something changed."
            return True
        return False

    def a_pass(self, *states):
        return self.pick(one for one in self.passes.values() if one["state"] in states)

    def a_guest(self):
        return {"name": self.pick(NAMES), "email": self.pick(ADDRESSES)}

    def somebody(self):
        answer = self.pick([None, True, False])
        guest = {**self.a_guest(), "same_person": answer}
        return self.pick([{"member": self.pick(self.everyone)}, guest])

    def a_week(self):
        """This week, in which the challenge is played, or the one before."""
        return str(date(2027, 1, 16) - timedelta(weeks=self.pick([0, 0, 1])))

    # Weeks.

    @operation(6)
    def play_out_and_close(self):
        event = self.pick([self.events[0], *self.events])
        self.send(f"/events/{event}/hold", held=False)
        for _ in range(8):
            own = [game for game in self.games if game["event"] == event]
            if game := self.pick(game for game in own if game["unconfirmed"]):
                self.send(f"/games/{game['id']}/confirm", version=game["version"])
            elif game := self.pick(g for g in own if g["state"] in ("ready", "playing")):
                entry = {"version": game["version"], "text": self.card(game)}
                self.send(f"/games/{game['id']}/entries", self.official, **entry)
        self.send(f"/events/{event}/close")

    @operation(6)
    def correct_a_closed_week(self):
        closed = [game for game in self.games if self.shown[game["event"]]["closed_at"]]
        if game := self.pick(game for game in closed if game["state"] == "over"):
            entry = {"version": game["version"], "text": self.card(game), "reason": "Misread"}
            path, before = f"/games/{game['id']}/entries", self.owners()
            notes = (self.send(path, **entry, preview=True) or {}).get("notes", [])
            if self.send(path, **entry, decision="keep") and self.owners() != before:
                assert any(" pass" in note and "replay" not in note for note in notes)

    # Passes.

    @operation(4)
    def issue(self):
        week = self.pick([None, self.a_week()])
        if one := self.send("/passes", reason="Why", week=week, **self.somebody()):
            self.made.add(one["id"])

    @operation(5)
    def import_winners(self):
        week, before = self.a_week(), self.owners()
        rows = [{"week": week, "holder": "guest", **self.a_guest()} for _ in range(3)]
        rows.append({"week": week, "name": "Member 2", "email": "Member.2@example.com"})
        if (reply := self.send("/passes/import", passes=rows)) and (added := reply["passes"]):
            self.made.update(added)
            self.imports.append(added)
            if all(len(self.passes[id_]["history"]) == 1 for id_ in added):
                self.undo_at_times(before, "/passes/import/undo", passes=added)

    @operation(2)
    def undo_an_import(self):
        if added := self.pick(self.imports):
            self.send("/passes/import/undo", passes=added)

    @operation(5)
    def give_as_a_member(self):
        one, before = self.a_pass("held"), self.owners()
        if one and (giver := self.pick(m for m in self.members if m.id == one["holder"]["id"])):
            to = self.pick([{"name": "Gil"}, {"screen_name": f"Member {self.dice.randrange(6)}"}])
            path = f"/account/passes/{one['id']}/give"
            if self.send(path, giver, **to):
                self.undo_at_times(before, f"{path}/undo", giver)

    @operation(3)
    def give_at_the_desk(self):
        if one := self.a_pass("held", "used"):
            self.send(f"/passes/{one['id']}/give", **self.somebody())

    @operation(2)
    def take_back_a_gift(self):
        if one := self.a_pass("held", "used", "voided"):
            member = self.pick(self.members)
            if self.send(f"/account/passes/{one['id']}/give/undo", member):
                assert (one["history"][-1]["what"], one["history"][-1]["by"]) == ("given", None)

    @operation(4)
    def rule_on_a_pass(self):
        flagged = self.pick(one for one in self.passes.values() if one["flagged"])
        if one := flagged or self.a_pass("held", "used"):
            self.send(f"/passes/{one['id']}/{self.pick(['void', 'void', 'keep'])}", reason="Why")

    @operation(3)
    def restore_a_pass(self):
        if (one := self.a_pass("voided")) and self.send(f"/passes/{one['id']}/void/undo"):
            assert self.passes[one["id"]]["state"] == "held"

    @operation(6)
    def come_to_the_playoff(self):
        """With a pass or without, and as the member whom the official takes them for."""
        one, before = self.a_pass(*self.pick([["held"], ["held", "used", "voided"]])), self.owners()
        member, code = {"member": self.pick(self.everyone)}, one and {"code": one["code"]}
        who = self.pick([member, code, code | member]) if code else member
        player = self.send(f"/events/{self.playoff}/checkins", **who)
        if not player or player["already"]:
            return
        if not self.undo_at_times(before, f"/players/{player['id']}/checkin/undo"):
            self.joins += [join["id"] for join in player["joins"]]

    @operation(2)
    def undo_a_check_in(self):
        if player := self.pick(self.admitted):
            self.send(f"/players/{player['id']}/checkin/undo")

    # People.

    def joined(self, before, join):
        if not self.undo_at_times(before, f"/joins/{join}/undo"):
            self.joins.append(join)
        self.sign_everyone_in()

    def sign_everyone_in(self):
        current = {id_ for (id_,) in self.rows("SELECT id FROM members WHERE erased_at ISNULL")}
        site = self.site
        self.members = [
            signed_in(site.store, site._transport, m) for m in self.everyone if m in current
        ]

    @operation(3)
    def merge(self):
        if len(self.members) > 3:
            kept, duplicate = self.dice.sample(self.members, 2)
            path, before = f"/members/{kept.id}/merge", self.owners()
            foreseen = self.send(path, duplicate=duplicate.id, preview=True)
            if self.send(path, duplicate=duplicate.id):
                held = [one for one in self.passes.values() if one["state"] == "held"]
                assert foreseen["passes"] == sum(one["holder"]["id"] == kept.id for one in held)
                self.joined(
                    before, self.director.get(f"/members/{kept.id}/joins")["joins"][0]["id"]
                )

    @operation(2)
    def restore_across_a_merge(self):
        kept, duplicate = self.dice.sample(self.members, 2)
        before, snapshot = self.owners(), backup(self.site)
        if self.send(f"/members/{kept.id}/merge", duplicate=duplicate.id):
            held = (one for one in self.passes.values() if one["state"] == "held")
            if one := self.pick(one for one in held if one["holder"]["id"] == kept.id):
                self.send(f"/passes/{one['id']}/code")
            self.restore(snapshot)
            self.look()
            assert self.owners() == before, "The restore left part of the merge."

    @operation(4)
    def join_a_guest(self):
        known = [one[part]["id"] for one in self.passes.values() for part in ("winner", "holder")]
        guest, before = self.pick([*known, self.pick(self.entrant.values())]), self.owners()
        reply = self.send(f"/members/{self.pick(self.members).id}/guests", person=guest)
        if reply and reply["join"]:
            self.joined(before, reply["join"])

    @operation(3)
    def undo_an_earlier_join(self):
        if (join := self.pick(self.joins)) and self.send(f"/joins/{join}/undo"):
            self.joins.remove(join)
            self.sign_everyone_in()

    # Money.

    @operation(4)
    def pay_for_all_access(self):
        member, term = self.pick(self.members), self.pick(PRICES)
        request = self.pick([None, self.send("/account/all-access/request", member, term=term)])
        body = {"term": term, "request": request and request["request"]["id"]}
        if payment := self.send(f"/members/{member.id}/all-access/payments", **body):
            self.taken[payment["id"]] = PRICES[term]
        if request:
            assert self.send(f"/members/{member.id}/all-access/payments", **body) is None

    @operation(2)
    def take_back_a_payment(self):
        payment = self.pick(self.payments)
        if payment and self.send(f"/all-access/payments/{payment['id']}/take-back"):
            self.taken.pop(payment["id"], None)

    @operation(3)
    def tick_a_fee(self):
        player, paid = self.pick(list(self.entrant)), self.dice.random() < 0.7
        method = self.pick(["cash", "card"])
        if self.send(f"/players/{player}/fee", self.official, paid=paid, method=method):
            method = self.fees.pop(player, method)
            self.fees |= {player: method} if paid else {}

    @operation(1)
    def check_everyone_in_and_change_a_note(self):
        self.send(f"/events/{self.pick([self.playoff, *self.events])}/checkins/all")
        self.send(f"/players/{self.pick(list(self.entrant))}/notes", notes={"Waiver": True})

    def payouts(self):
        return [(event, one) for event in self.events for one in self.purses[event]["payouts"]]

    @operation(6)
    def pay_a_prize(self):
        event, payout = self.pick(self.payouts()) or (None, None)
        if payout:
            path = f"/events/{event}/prizes/payments"
            body = {"player": payout["player"], "cents": payout["owed"] or 100}
            if self.send(path, self.official, **body):
                self.paid[payout["player"]] += body["cents"]
                assert self.send(path, **body) is None, "It was paid twice."

    @operation(2)
    def undo_a_prize_payment(self):
        _, payout = self.pick(each for each in self.payouts() if each[1]["payments"]) or (0, None)
        if payout and self.send(f"/prize-payments/{payout['payments'][-1]['id']}/undo"):
            self.paid[payout["player"]] -= payout["payments"][-1]["cents"]


def counted(league):
    """The passes that count as won."""
    with league.site.store.read() as tx:
        return passes.where(tx, "week NOTNULL AND voided ISNULL AND doubt ISNULL")


def no_pass_is_made(league):
    for id_, one in league.passes.items():
        assert id_ in league.made or one["history"][0]["what"] == "won"
        assert one["event"] in (None, league.events[0])


def no_pass_is_lost(league):
    """Each stays on the books, with someone who can use it, and changes only with its history."""
    for id_, was in league.earlier.items():
        now = league.passes[id_]
        if (was["state"], was["flagged"]) != (now["state"], now["flagged"]):
            assert len(now["history"]) > len(was["history"])
    gone = {id_ for (id_,) in league.rows("SELECT id FROM members WHERE erased_at NOTNULL")}
    for id_, holder in league.rows("SELECT id, holder_id FROM passes"):
        assert league.passes[id_]["holder"]["id"] == holder
        assert league.passes[id_]["state"] != "held" or holder not in gone


def no_pass_is_doubled(league):
    wins = Counter((one.winner_id, one.week) for one in counted(league))
    assert max(wins.values(), default=1) == 1


def a_closed_week_has_given_its_elite_six_their_passes(league):
    week = league.events[0]
    with league.site.store.read() as tx:
        elite = {row.player.person_id for row in standings.of_event(tx, week) if row.elite}
        given = passes.where(tx, "event_id = ? AND voided IS NOT 'correction'", week)
    if league.shown[week]["closed_at"] and elite:
        entered = {league.entrant[row["player"]] for row in league.standings[week]}
        winners = {one.winner_id for one in given}
        # A merged account's entry wins for the member, unless it has a pass of its own.
        own = {one.winner_id for one in given if not one.voided}
        merged = dict(map(tuple, league.rows("SELECT id, merged_into FROM members")))
        elite = {one if one in own else merged.get(one) or one for one in elite}
        good = [one.winner_id for one in given if not (one.voided or one.doubt)]
        assert set(good) & entered <= elite
        assert len(good) <= len(elite)
        # A member's imported pass can stand for their entry as a guest.
        assert len(elite - winners) <= len(winners - entered)


def each_player_in_the_playoff_has_spent_one_pass(league):
    spent = [one["player"] for one in league.passes.values() if one["state"] == "used"]
    assert sorted(spent) == sorted(player["id"] for player in league.admitted)


def the_prizes_add_up(league):
    for purse in league.purses.values():
        if purse["settled"]:
            due = purse["paid"] + purse["owed"] - purse["overpaid"]
            assert due + purse["unawarded"] == purse["purse"] == sum(PRIZES)
            assert purse["unawarded"] >= 0
    shown = {one["player"]: one["paid"] for _, one in league.payouts() if one["paid"]}
    assert shown == {player: cents for player, cents in league.paid.items() if cents}


def the_fees_add_up(league):
    desks = [league.director.get(f"/events/{event}/fees") for event in league.events]
    assert {id_: way for desk in desks for id_, way in desk["paid"].items()} == league.fees
    assert sum(sum(desk["taken"].values()) for desk in desks) == FEE * len(league.fees)


def all_access_adds_up(league):
    """Every payment that stands buys its own time, for a member who can use it."""
    standing = [payment for payment in league.payments if not payment["taken_back_at"]]
    assert {payment["id"]: payment["cents"] for payment in standing} == league.taken
    assert {payment["member_id"] for payment in standing} <= {m.id for m in league.members}
    until = dict(map(tuple, league.rows("SELECT id, access_until FROM members")))
    for member in league.members:
        own = sorted(
            (p["starts_at"], p["ends_at"]) for p in standing if p["member_id"] == member.id
        )
        assert all(first[1] <= second[0] for first, second in pairwise(own))
        assert until[member.id] == (own[-1][1] if own else None)


CHECKS = [
    no_pass_is_made,
    no_pass_is_lost,
    no_pass_is_doubled,
    a_closed_week_has_given_its_elite_six_their_passes,
    each_player_in_the_playoff_has_spent_one_pass,
    the_prizes_add_up,
    the_fees_add_up,
    all_access_adds_up,
]
