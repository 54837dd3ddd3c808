"""Prizes: shared to the cent, paid once, and put right after a correction."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.api import lineup
from tests.support.money import let_pay, play_week
from venue_app.venue import amounts

DAY = 24 * 60 * 60
PRIZES = [10000, 5000, 2500, 1500, 1001, 500, 301]


@pytest.fixture
def event(director):
    """The thirds of the two semi-finals share fifth place, and their fourths share seventh."""
    event = director.event(8)
    director.post(f"/events/{event}/prizes", prizes=PRIZES)
    director.play_out(event)
    director.post(f"/events/{event}/close")
    return event


def purse(api, event):
    return api.get(f"/events/{event}/prizes")


def column(api, event, name):
    return [payout[name] for payout in purse(api, event)["payouts"]]


def settle(api, event, payout):
    path = f"/events/{event}/prizes/payments"
    return api.attempt(path, player=payout["player"], cents=payout["owed"] or 1)


@pytest.mark.parametrize(
    ("cents", "shown"), [(0, "$0"), (5, "$0.05"), (1250, "$12.50"), (-125000, "−$1,250")]
)
def test_amounts_in_words(site, cents, shown):
    with site.store.read() as tx:
        assert amounts.show(tx, cents) == shown


def test_a_place_is_paid_once_no_game_can_change_it(director):
    event = director.event(8)
    director.post(f"/events/{event}/prizes", prizes=[*PRIZES, 100, 7])
    first, second, final = director.games(event)
    director.finish(first)
    third = {"player": lineup(first)[2], "owed": 751}
    assert column(director, event, "owed") == []
    assert "is not settled" in settle(director, event, third).message

    director.finish(second)
    assert column(director, event, "place") == [5, 5, 7, 7]
    assert settle(director, event, purse(director, event)["payouts"][0]).status == 200
    assert settle(director, event, {"player": lineup(first)[0], "owed": 10000}).status == 409
    director.finish(final)
    director.post(f"/events/{event}/close")
    assert (purse(director, event)["paid"], purse(director, event)["unawarded"]) == (751, 7)


def test_a_shared_place_shares_its_prizes_to_the_cent(director, event):
    assert column(director, event, "place") == [1, 2, 3, 4, 5, 5, 7, 7]
    assert column(director, event, "prize") == [*PRIZES[:4], 751, 750, 151, 150]
    numbers = column(director, event, "number")
    assert numbers[4] < numbers[5]
    assert purse(director, event)["owed"] == sum(PRIZES)


def test_two_desks_cannot_both_pay_and_a_payment_can_be_undone(site, director, event):
    olga, watcher = site.appoint("official", "Olga"), site.watcher(director)
    first = watcher.watch(f"prizes:{event}")["payouts"][0]
    assert "may not pay" in settle(olga, event, first).message
    let_pay(director, olga)
    assert settle(olga, event, {**first, "owed": 9999}).status == 409
    assert [settle(desk, event, first).status for desk in (olga, director)] == [200, 409]
    [payment] = watcher.news(f"prizes:{event}")[-1]["payouts"][0]["payments"]
    assert (payment["cents"], payment["paid_by"]) == (10000, "Olga")
    olga.post(f"/prize-payments/{payment['id']}/undo")
    assert watcher.news(f"prizes:{event}")[-1]["payouts"][0] == first


def test_a_correction_after_paying_shows_the_difference(site, director, event):
    for payout in purse(director, event)["payouts"]:
        settle(director, event, payout)
    watcher = site.watcher(director)
    first, second, *_ = watcher.watch(f"prizes:{event}")["payouts"]
    director.enter(director.games(event)[-1], "undo\ncard 90 150 60 30", reason="Misread")
    after = watcher.news(f"prizes:{event}")[-1]
    owed = [(payout["player"], payout["owed"]) for payout in after["payouts"] if payout["owed"]]
    assert owed == [(second["player"], 5000), (first["player"], -5000)]
    assert (after["owed"], after["overpaid"]) == (5000, 5000)
    for payout in after["payouts"][:2]:
        assert settle(director, event, payout).status == 200
    assert column(director, event, "paid") == column(director, event, "prize")


def test_places_that_are_open_again_cannot_be_paid(director, event):
    first = purse(director, event)["payouts"][0]
    settle(director, event, first)
    director.post(f"/games/{director.games(event)[-1]['id']}/void", reason="A misdeal")
    assert column(director, event, "owed") == [None, 751, 750, 151, 150]
    assert not purse(director, event)["settled"]
    assert settle(director, event, first).status == 409


def test_a_disqualified_player_has_no_prize(director, event):
    winner = lineup(director.games(event)[-1])[0]
    settle(director, event, {"player": winner, "owed": 10000})
    director.post(f"/players/{winner}/incidents", offence="Marked tiles", step="out-of-event")
    *others, last = purse(director, event)["payouts"]
    assert (last["player"], last["owed"], others[0]["prize"]) == (winner, -10000, 10000)


def test_prizes_are_exported_as_numbers_and_are_never_public(site, director, event):
    headers = {"Authorization": f"Bearer {director.token}"}
    file = site.http.get(f"/api/v1/events/{event}/prizes.xlsx", headers=headers).data
    headings, *rows = load_workbook(BytesIO(file)).active.values
    assert [row[headings.index("owed")] for row in rows[3:6]] == [15, 7.51, 7.5]
    public = [site.stranger.get(f"/events/{event}{part}") for part in ("", "/standings")]
    assert not any(word in str(public) for word in ("prize", "cents"))


def test_a_practice_event_takes_its_prizes_with_it(director):
    event = director.event(4, practice=True)
    director.post(f"/events/{event}/prizes", prizes=[100])
    director.play_out(event)
    director.post(f"/events/{event}/close")
    assert settle(director, event, purse(director, event)["payouts"][0]).status == 200
    director.post(f"/events/{event}/delete")


def test_a_member_sees_their_own_prize_until_two_weeks_after_it_is_paid(site, director):
    club = [site.member(name) for name in ("Ana", "Ben", "Cy", "Dee")]
    event = play_week(director, club, close=False, kind="open")
    director.post(f"/events/{event}/prizes", prizes=[10000])
    first, *_, last = (row["name"] for row in director.standings(event))
    ids = {member.get("/account")["screen_name"]: member for member in club}

    def prizes_of(name):
        watcher = site.watcher(ids[name])
        seen = watcher.watch(f"my-prizes:{ids[name].id}")["prizes"]
        watcher.socket.disconnect()
        return seen

    phone, topic = site.watcher(ids[first]), f"my-prizes:{ids[first].id}"
    won = {"event": "Test Open", "place": 1, "prize": 10000, "owed": 10000}
    assert phone.watch(topic) == {"prizes": [won]}
    assert prizes_of(last) == []
    site.wait(20 * DAY)
    settle(director, event, purse(director, event)["payouts"][0])
    assert phone.news(topic) == [{"prizes": [{**won, "owed": 0}]}]
    phone.socket.disconnect()
    site.wait(14 * DAY)
    assert prizes_of(first) == []


def test_a_member_who_was_overpaid_is_told_even_with_no_prize_left(site, director):
    ana = site.member("Ana")
    event = play_week(director, [ana], guests=3)
    director.post(f"/events/{event}/prizes", prizes=[500] * 4)
    [hers] = [one for one in purse(director, event)["payouts"] if one["name"] == "Ana"]
    settle(director, event, hers)
    site.wait(20 * DAY)
    for table, prize in (([200] * 4, 200), ([], 0)):
        director.post(f"/events/{event}/prizes", prizes=table)
        [line] = site.watcher(ana).watch(f"my-prizes:{ana.id}")["prizes"]
        assert (line["prize"], line["owed"], line["overpaid"]) == (prize, 0, 500 - prize)


def test_a_practice_event_promises_a_member_nothing(site, director):
    ana = site.member("Ana")
    event = play_week(director, [ana], guests=3, practice=True)
    director.post(f"/events/{event}/prizes", prizes=PRIZES)
    assert site.watcher(ana).watch(f"my-prizes:{ana.id}") == {"prizes": []}
