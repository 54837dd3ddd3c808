"""An official who may not change results moves no result, pass or money by any other road."""

import pytest

from tests.support.api import lineup
from tests.support.members import stored_text
from tests.support.money import let_pay, pay
from tests.support.passes import issued

OUT = {"offence": "Cheating", "step": "out-of-event"}


class League:
    """A closed week with a paid prize, whose champion is a guest, and a playoff's open door."""

    def __init__(self, site):
        self.site, api = site, site.director
        self.olga = let_pay(site.director, site.appoint("official", "Olga"))
        self.olga_id = self.olga.get("/me")["staff"]["id"]
        self.member, self.cousin = site.member("Bones"), site.member("Cousin")
        self.week = api.event(4, kind="weekly")
        api.post(f"/events/{self.week}/prizes", prizes=[50_000, 100])
        api.play_out(self.week)
        api.post(f"/events/{self.week}/close")
        self.champion, second, third, self.last = (
            row["player"] for row in api.standings(self.week)
        )
        paid = api.post(f"/events/{self.week}/prizes/payments", player=second, cents=100)
        incident = site.appoint("official").post(f"/players/{third}/incidents", **OUT)
        api.post(f"/players/{self.last}/departure", departure="withdrawn")
        guests = api.get("/passes?group=held")["passes"][0]
        self.parts = {
            "champion": self.champion,
            "last": self.last,
            "member": self.member.id,
            "cousin": self.cousin.id,
            "one": issued(api, self.member)["id"],
            "payment": pay(api, self.member)["id"],
            "prize": paid["payouts"][1]["payments"][0]["id"],
            "incident": incident["id"],
            "playoff": api.event(kind="ndt"),
            "guests_code": guests["code"],
        }

    def allow(self, allowed):
        self.site.director.post(f"/staff/{self.olga_id}", may_correct=allowed)

    def attempt(self, path, body):
        filled = {name: value.format(**self.parts) for name, value in body.items()}
        return self.olga.attempt(path.format(**self.parts), **filled)


@pytest.fixture
def league(site):
    return League(site)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/players/{champion}", {"name": "My Cousin"}),
        ("/players/{champion}", {"email": "new@example.com"}),
        ("/players/{champion}/incidents", OUT),
        ("/players/{champion}/departure", {"departure": "no-show"}),
        ("/players/{last}/departure/undo", {}),
        ("/incidents/{incident}/undo", {}),
        ("/members", {"screen_name": "New", "email": "new@example.com", "player": "{champion}"}),
        ("/members/{cousin}/guests", {"player": "{champion}"}),
        ("/members/{member}", {"name": "My Cousin"}),
        ("/members/{member}/password-link", {}),
        ("/passes/{one}/give", {"member": "{cousin}"}),
        ("/events/{playoff}/checkins", {"code": "{guests_code}", "member": "{cousin}"}),
        ("/all-access/payments/{payment}/take-back", {}),
        ("/prize-payments/{prize}/undo", {}),
    ],
)
def test_it_takes_the_right_to_correct(site, league, path, body):
    league.allow(False)
    before = stored_text(site.store)
    refused = league.attempt(path, body)
    assert (refused.status, refused.json["error"]["code"]) == (403, "may-not-correct")
    assert stored_text(site.store) == before
    league.allow(True)
    assert league.attempt(path, body).status == 200


def test_a_lobby_prize_payment_takes_it_too(league):
    league.allow(False)
    assert league.olga.attempt("/lobby/prizes/any/undo").status == 403


def test_a_roster_gives_a_champion_no_new_address_or_screen_name(director, league):
    league.allow(False)
    before = director.players(league.week)
    row = {"name": before[0]["name"], "email": "new@example.com", "screen_name": "My Cousin"}
    league.olga.post(f"/events/{league.week}/roster", players=[row])
    assert director.players(league.week) == before


def test_losing_the_right_ends_their_password_links(site, league):
    link = league.olga.post(f"/members/{league.member.id}/password-link")["link"]
    league.allow(False)
    used = site.stranger.attempt("/account/password-link", code=link["code"], password="a horse 99")
    assert used.status == 404


def test_the_desks_ordinary_work_needs_no_such_right(director, league):
    league.allow(False)
    olga, event = league.olga, director.event(4, draw=False)
    walk_up = olga.post(f"/events/{event}/players", name="Anna", check_in=True)["id"]
    olga.post(f"/players/{walk_up}", name="Ana")
    joined = olga.post("/members", screen_name="Ana", email="ana@example.com", player=walk_up)
    assert joined["link"]["code"]
    pay(olga, league.cousin)
    olga.post(f"/events/{league.parts['playoff']}/checkins", member=league.member.id)
    olga.post(f"/events/{league.week}/prizes/payments", player=league.champion, cents=50_000)
    league.member.post("/account", name="Their Own Change")

    director.post(f"/events/{event}/draw", seed="seed")
    absent = next(filter(None, lineup(director.games(event, "ready")[0])))
    assert olga.post(f"/players/{absent}/departure", departure="no-show")["departure"] == "no-show"
