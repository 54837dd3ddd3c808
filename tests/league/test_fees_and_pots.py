"""Entry fees, the cash count, a pot's shares, paying early, and the venue's currency."""

import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.api import Api, lineup
from tests.support.pdf import Pdf
from venue_app.venue import amounts


@pytest.fixture
def event(director):
    event = director.event(8, draw=False)
    director.post(f"/events/{event}/desk", fee=2000)
    return event


def ids(api, event):
    return [player["id"] for player in api.players(event)]


def fees(api, event):
    return api.get(f"/events/{event}/fees")


def download(site, path):
    headers = {"Authorization": f"Bearer {site.director.token}"}
    return site.http.get(f"/api/v1{path}", headers=headers).data


def rows(site, path):
    return list(csv.DictReader(download(site, path).decode("utf-8-sig").splitlines()))


def finish_round(api, event):
    for game in api.games(event, "ready"):
        api.finish(game)


def test_a_fee_is_taken_once_at_the_price_that_was_shown(site, director, event):
    ana, bo, *_ = ids(director, event)
    for desk in (director, site.appoint("official")):
        desk.post(f"/players/{ana}/fee", cents=2000)
    director.post(f"/events/{event}/desk", fee=2500)
    assert "is now $25" in director.attempt(f"/players/{bo}/fee", cents=2000).message
    director.post(f"/players/{bo}/fee", method="card")
    seen = fees(director, event)
    assert (seen["taken"], seen["unpaid"]) == ({"cash": 2000, "card": 2500}, 6)
    assert director.get(f"/events/{event}/prizes")["paid"] == 0

    director.post(f"/players/{ana}/fee", paid=False)
    listed = rows(site, f"/events/{event}/fees.csv")
    assert [(row["amount"], row["currency"]) for row in listed] == [("0.0", "USD"), ("25.0", "USD")]


def test_money_on_record_keeps_its_player_and_its_event(director, event):
    ana = ids(director, event)[0]
    director.post(f"/players/{ana}/fee")
    assert "has a payment on record" in director.attempt(f"/players/{ana}/remove").message
    assert "has money on record" in director.attempt(f"/events/{event}/delete").message
    director.post(f"/players/{ana}/fee", paid=False)
    director.post(f"/players/{ana}/remove")
    director.post(f"/events/{event}/delete")


def test_a_count_closes_the_desk_until_the_cash_changes(site, director, event):
    ana, bo, cy, *_ = ids(director, event)
    olga = site.appoint("official")
    director.post(f"/staff/{olga.get('/me')['staff']['id']}", may_correct=False)
    olga.post(f"/players/{ana}/fee")
    site.wait(60)
    counted = olga.post(f"/events/{event}/fees/count", counted=6900, started_with=5000)
    assert (counted["closed"], counted["count"]["over"]) == (True, -100)
    assert olga.attempt(f"/players/{ana}/fee", paid=False).status == 403
    olga.post(f"/players/{bo}/fee", method="card")
    assert fees(olga, event)["closed"]
    olga.post(f"/players/{cy}/fee")
    assert not fees(olga, event)["closed"]


@given(st.integers(0, 10**10), st.lists(st.integers(1, 10_000), min_size=1, max_size=40))
def test_shares_add_up_to_the_cent_and_a_larger_share_never_wins_less(cents, shares):
    shares.sort(reverse=True)
    parts = amounts.in_proportion(cents, shares)
    assert sum(parts) == cents
    assert parts == sorted(parts, reverse=True)
    whole = sum(shares)
    assert all(abs(p * whole - cents * s) < whole for p, s in zip(parts, shares, strict=True))


def test_a_pot_follows_the_fees(director, event):
    path = f"/events/{event}/prizes"
    assert "add up to 99.99%" in director.attempt(path, percents=[33.33] * 3).message
    assert director.attempt(path, percents=[50.005, 49.995]).status == 422
    director.post(path, percents=[33.34, 33.33, 33.33], added=1, kept=12.5)
    for player in ids(director, event)[:7]:
        director.post(f"/players/{player}/fee")
    # Seven fees are $140, and the house keeps $17.50.
    assert director.get(path)["prizes"] == [4085, 4083, 4083]
    assert director.post(path, prizes=[500])["pot"] is None


def test_what_is_left_out_of_a_pot_stays(director, event):
    path = f"/events/{event}/prizes"
    director.post(path, percents=[100], added=500, kept=10)
    director.post(f"/players/{ids(director, event)[0]}/fee")
    director.post(f"/events/{event}/desk", fee=0)
    assert director.post(path, percents=[50, 50])["prizes"] == [1150, 1150]
    assert director.post(path, added=0)["prizes"] == [900, 900]
    director.post(path, prizes=[100])
    assert director.attempt(path, added=500).status == 422


def test_hidden_prizes_send_winners_to_a_named_place_with_no_amount(site, director, event):
    director.post(f"/events/{event}/prizes", prizes=[900, 700, 500, 400, 300, 100])
    director.post(f"/events/{event}/draw")
    finish_round(director, event)
    assert site.stranger.get(f"/events/{event}/purse")["won"] == {}
    director.post(f"/events/{event}/prizes", collect_at="Cage 2")
    seen = site.stranger.get(f"/events/{event}/purse")
    thirds = [lineup(game)[2] for game in director.games(event, "over")]
    assert (seen["won"], seen["purse"], seen["prizes"]) == (dict.fromkeys(thirds), 0, [])


def test_a_hidden_prize_is_told_to_its_winner_alone(site, director):
    event, members = director.event(), [site.member(f"Ana {letter}") for letter in "ABCD"]
    for member in members:
        director.post(f"/events/{event}/checkins", member=member.id)
    director.post(f"/events/{event}/prizes", prizes=[900, 700])
    director.post(f"/events/{event}/draw")
    [game] = director.games(event)
    entered = {
        one["id"]: (one, api) for one, api in zip(director.players(event), members, strict=True)
    }
    (winner, account), (second, other_account), (third, _) = map(entered.get, lineup(game)[:3])

    def told(api, player=winner, code=None):
        return api.get(f"/players/{player['id']}/prize{f'?code={code}' if code else ''}")["cents"]

    def by_pin(player):
        token = site.stranger.post("/badge/signin", code=player["code"], pin=player["pin"])["token"]
        return Api(director.transport, token)

    assert told(account) is None
    director.finish(game)
    assert told(account) == told(by_pin(winner)) == 900
    assert told(site.stranger, code=winner["code"]) is None

    director.post(f"/events/{event}/prizes", collect_at="Cage 2")
    badges = [told(site.stranger, one, one["code"]) for one in (winner, second, third)]
    assert badges == [900, 700, None]
    others = [told(api) for api in (site.stranger, other_account, by_pin(second))]
    assert [*others, told(site.stranger, code=second["code"])] == [None] * 4
    director.enter(game, "card 120 150 90 30")
    assert told(account) == 700


def test_the_room_sees_prizes_only_when_shown_and_never_who_was_paid(site, director, event):
    director.post(f"/events/{event}/prizes", prizes=[900, 700, 500, 400, 300, 100])
    director.post(f"/events/{event}/draw")
    phone, topic = site.watcher(), f"purse:{event}"
    hidden = phone.watch(topic)
    assert (hidden["purse"], hidden["prizes"], hidden["next"]) == (0, [], None)
    director.post(f"/events/{event}/prizes", shown=True, collect_at="Cage 2")
    assert phone.news(topic)[-1]["next"] == {"place": 8, "cents": 0}

    finish_round(director, event)
    site.wait(2)
    shown = phone.news(topic)[-1]
    thirds = [lineup(game)[2] for game in director.games(event, "over")]
    assert (shown["won"], shown["next"]) == (dict.fromkeys(thirds, 200), {"place": 4, "cents": 400})
    director.post(f"/events/{event}/prizes/payments", player=thirds[0], cents=200)
    assert phone.news(topic) == []


def test_a_correction_after_an_early_payment_is_previewed_and_then_shown(director, event):
    director.post(f"/events/{event}/prizes", prizes=[900, 700, 500, 400, 300, 100])
    director.post(f"/events/{event}/draw")
    finish_round(director, event)
    game = director.games(event)[0]
    *_, third, fourth = lineup(game)
    director.post(f"/events/{event}/prizes/payments", player=third, cents=200)

    swapped = {"text": "undo\ncard 150 90 30 60", "reason": "Misread"}
    assert "would owe $2 back" in str(director.enter(game, **swapped, preview=True))
    director.enter(game, **swapped)
    owed = {p["player"]: p["owed"] for p in director.get(f"/events/{event}/prizes")["payouts"]}
    assert (owed[third], owed[fourth]) == (-200, 200)

    back_in = {"text": "undo\ncard 150 30 90 60", "reason": "Misread again"}
    assert "was paid $2, and their place would be open" in str(
        director.enter(game, **back_in, preview=True)
    )


def test_no_place_is_paid_while_a_later_flight_can_change_it(site, director):
    event = director.event(16, draw=False)
    flights = [{"starts_at": None}, {"starts_at": site.now + 86400}]
    director.post(f"/events/{event}/stages", flights=flights, sends=2)
    director.post(f"/events/{event}/prizes", prizes=[100] * 16, shown=True)
    for n, player in enumerate(ids(director, event)):
        director.post(f"/players/{player}/seeding", flight="AB"[n % 2])
    director.post(f"/events/{event}/draw")
    director.play_out(event)
    assert director.games(event, "over")
    assert director.get(f"/events/{event}/prizes")["payouts"] == []
    assert director.get(f"/events/{event}/purse")["next"] is None


@pytest.mark.slow
def test_the_sheet_has_each_reference_and_a_line_for_places_to_come(site, director, event):
    director.post(f"/events/{event}/prizes", prizes=[900, 700, 500, 400, 300, 100])
    director.post(f"/events/{event}/draw")
    finish_round(director, event)
    path = f"/events/{event}/prizes"
    one, other = director.get(path)["payouts"]
    director.post(f"{path}/payments", player=one["player"], cents=200, reference="Cheque 7")
    paid = director.post(f"{path}/payments", player=other["player"], cents=200)
    ours = paid["payouts"][1]["payments"][0]["reference"]
    sheet = Pdf(download(site, f"{path}/sheet.pdf"))
    assert f"SIGNATURE 1 2 3 4 5 {one['name']} #{one['number']} $2 Cheque 7 5" in sheet.text
    assert (len(ours), ours in sheet.text) == (6, True)
    assert [row["reference"] for row in rows(site, f"{path}.csv")] == ["Cheque 7", ours]


@pytest.mark.parametrize(
    ("code", "shown", "exported"), [("JPY", "¥1,250", "1250.0"), ("KWD", "KWD\xa01.250", "1.25")]
)
def test_a_cent_is_the_currencys_smallest_unit(site, director, code, shown, exported):
    director.post("/currency", code=code)
    event = director.event(1, draw=False)
    director.post(f"/events/{event}/desk", fee=1250)
    [ana] = ids(director, event)
    assert shown in director.attempt(f"/players/{ana}/fee", cents=1).message
    director.post(f"/players/{ana}/fee")
    assert rows(site, f"/events/{event}/fees.csv")[0]["amount"] == exported


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/events/{event}/desk", {"fee": 100}),
        ("/events/{event}/prizes", {"prizes": [100]}),
        ("/events/{event}/prizes", {"percents": [100], "added": 100}),
        ("/all-access", {"prices": {"week": 100}}),
        ("/jackpot", {"cents": 100}),
        ("/lobby/stakes", {"two_players": 100, "four_players": 0, "daily_limit": 100}),
    ],
)
def test_no_amount_is_relabelled_unasked(director, path, body):
    director.post(path.format(event=director.event()), **body)
    assert director.attempt("/currency", code="EUR").json["error"]["code"] == "relabel"
    assert "other decimals" in director.attempt("/currency", code="JPY", relabel=True).message
    assert director.attempt("/currency", code="XYZ").status == 422
    assert director.get("/currency")["code"] == "USD"
    assert director.post("/currency", code="eur", relabel=True) == {"code": "EUR", "digits": 2}
