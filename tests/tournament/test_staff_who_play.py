"""Staff who play can't make their own result count."""

import pytest

from tests.support.api import Api, lineup
from tests.support.money import let_pay, pay
from tests.support.side_games import card_of, score, side_game


def joined(site, invite, **answers):
    """The API of whoever spends this invitation."""
    reply = site.http.post("/api/v1/signin", json={"code": invite["code"], "name": "P", **answers})
    return Api(site.stranger.transport, reply.headers["Set-Cookie"].split(";")[0].split("=")[1])


def say(api, about=None, **body):
    return api.attempt(f"/staff/{(about or api).get('/me')['staff']['id']}/playing", **body).status


def confirming(api, game):
    return api.attempt(f"/games/{game['id']}/confirm", version=api.game(game)["version"]).status


@pytest.fixture
def games(director):
    return director.games(director.event(8))


@pytest.fixture(params=["official", "director"])
def pat(request, site, director, games):
    """Has seat 1 in the first game."""
    api = joined(site, director.post("/invites", role=request.param), playing=True)
    assert say(api, player=lineup(games[0])[0]) == 200
    return api


def test_their_own_result_waits_and_another_table_does_not(director, pat, games):
    own, other, final = games
    assert (pat.finish(own)["unconfirmed"], pat.finish(other)["unconfirmed"]) == (True, False)
    pat.enter(own, "undo")
    pat.finish(own)
    assert (confirming(pat, own), confirming(director, own)) == (403, 200)
    assert pat.try_entering(own, "card 150 90 60 35").status == 403
    assert pat.try_entering(other, "card 150 90 60 35").status == 200
    assert pat.finish(final)["unconfirmed"]


def test_a_scorer_whom_they_invite_may_be_them(site, director, pat, games):
    # The final's is made before anyone knows who will be in it.
    invites = [pat.post(f"/games/{game['id']}/scorers", impartial=True) for game in games]
    scorers = [joined(site, invite) for invite in invites]
    for scorer, game, own in zip(scorers, games, (True, False, True), strict=True):
        assert scorer.finish(game)["unconfirmed"] == own
        if own:
            assert (confirming(pat, game), confirming(director, game)) == (403, 200)


def test_they_make_no_ruling_at_their_own_table(director, pat, games):
    own, other, _ = games
    me, rival, *_ = lineup(own)
    points = {"offence": "Talk", "step": "points", "points": 30}
    assert pat.attempt(f"/players/{rival}/departure", departure="no-show").status == 403
    for game in (own, other):
        pat.enter(game, "hand 1\nscore 1 30\nscore 2 30")
    against = director.post(f"/players/{me}/incidents", **points)
    refused = [
        pat.try_entering(own, "undo"),
        pat.try_entering(own, "penalty 2 30"),
        pat.try_entering(own, "out 2"),
        pat.attempt(f"/players/{rival}/incidents", **points),
        pat.attempt(f"/players/{rival}/incidents", offence="Talk", step="out-of-event"),
        pat.attempt(f"/incidents/{against['id']}/undo"),
        pat.attempt(f"/games/{own['id']}/void", reason="I am losing"),
    ]
    assert [reply.status for reply in refused] == [403] * 7
    pat.post(f"/players/{lineup(other)[1]}/incidents", **points)


def test_they_put_out_nobody_who_has_a_place_in_their_event(director, pat, games):
    director.finish(games[1])
    third = lineup(games[1])[2]
    assert (
        pat.attempt(f"/players/{third}/incidents", offence="x", step="out-of-event").status == 403
    )


def test_they_do_not_order_a_replay_of_their_own_later_game(director, pat, games):
    for game in games:
        director.finish(game)
    reply = pat.try_entering(games[1], "card 30 60 90 150", decision="replay", reason="I lost")
    assert (reply.status, director.game(games[2])["state"]) == (403, "over")


def test_every_game_is_theirs_until_they_say_who_they_are(site, director, games):
    pat = joined(site, director.post("/invites"), playing=True)
    assert pat.finish(games[1])["unconfirmed"]
    say(pat, player=lineup(games[0])[0])
    assert confirming(pat, games[1]) == 200

    next_week = director.games(director.event(8))
    assert pat.finish(next_week[0])["unconfirmed"]
    assert (say(pat, playing=False), say(pat, director, playing=True)) == (403, 403)
    assert say(director, pat, playing=False) == 200
    assert not pat.finish(next_week[1])["unconfirmed"]


def test_a_member_is_known_in_every_event_and_after_a_merge(site, director):
    old, kept, pat = site.member("Old"), site.member("Pat"), site.appoint("official")
    say(pat, member=old.id)
    director.post(f"/members/{kept.id}/merge", duplicate=old.id)
    as_member = director.event(3, draw=False)
    director.post(f"/events/{as_member}/checkins", member=kept.id)
    director.post(f"/events/{as_member}/draw")
    as_guest, absent = director.event(names=["pat", "B", "C", "D"]), director.event(4)
    waits = [pat.finish(director.games(e)[0])["unconfirmed"] for e in (as_member, as_guest, absent)]
    assert waits == [True, True, False]


def test_it_follows_them_and_not_the_tablet(site, pat, games):
    tablet = site.appoint("official")
    pat.post("/me/pin", pin="4821")
    tablet.post("/me/switch", staff=pat.get("/me")["staff"]["id"], pin="4821")
    assert tablet.finish(games[0])["unconfirmed"]
    assert confirming(tablet, games[0]) == 403


def test_they_do_not_judge_their_own_lobby_result(site, director):
    players, pat = [site.member("Pat"), site.member("Rival")], site.appoint("official")
    for player in players:
        pay(director, player)
    game = side_game(card_of(director, director.event(), 1), players, tier="rated")
    say(pat, member=players[0].id)
    path = f"/lobby/tables/{game}"
    assert pat.attempt(f"{path}/close").status == 403
    version = score(players[0], game, "card 250 90")["version"]
    body = {"version": version, "cards": [300, 90]}
    verbs = ("confirm", "correct", "strike")
    assert [pat.attempt(f"{path}/{verb}", **body).status for verb in verbs] == [403] * 3
    other = site.appoint("official")
    say(other, member=site.member("Elsewhere").id)
    assert other.post(f"{path}/confirm", version=version)["verdict"] == "counted"


@pytest.mark.parametrize("handover", ["by PIN", "by signing in"])
def test_a_card_that_they_left_on_a_shared_tablet_still_waits(site, director, pat, games, handover):
    own, other, _ = games
    if handover == "by PIN":
        colleague = site.appoint("official")
        colleague.post("/me/pin", pin="1234")
        pat.post("/me/switch", staff=colleague.get("/me")["staff"]["id"], pin="1234")
        tablet = pat
    else:
        body = {"code": director.post("/invites")["code"], "name": "Next"}
        was = {"Authorization": f"Bearer {pat.token}"}
        cookie = site.http.post("/api/v1/signin", json=body, headers=was).headers["Set-Cookie"]
        tablet = Api(site.stranger.transport, cookie.split(";")[0].split("=")[1])
    assert (tablet.finish(own)["unconfirmed"], tablet.finish(other)["unconfirmed"]) == (True, False)
    assert confirming(tablet, own) == 200


def test_they_cannot_stop_being_a_player_by_saying_so(director, pat, games):
    pat.finish(games[0])
    assert (say(pat, playing=False), confirming(pat, games[0])) == (403, 403)
    assert say(director, pat, playing=False) == 200


def test_they_cannot_make_their_own_prize_owed_again(director, pat, games):
    event = games[0]["event"]
    director.post(f"/events/{event}/prizes", prizes=[100] * 8)
    director.play_out(event)
    director.post(f"/events/{event}/close")
    if pat.get("/me")["staff"]["role"] == "official":
        let_pay(director, pat)
    paid = pat.post(f"/events/{event}/prizes/payments", player=lineup(games[0])[0], cents=100)
    [payment] = [one for payout in paid["payouts"] for one in payout["payments"]]
    undo = f"/prize-payments/{payment['id']}/undo"
    assert (pat.attempt(undo).status, director.attempt(undo).status) == (403, 200)
