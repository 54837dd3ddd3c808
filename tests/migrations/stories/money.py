"""All Access, a jackpot that is drawn twice, prizes and a named season."""

from tests.support.money import pay


def tell(site):
    api = site.director
    payer, asker = site.member("Big Spender"), site.member("Window Shopper")
    api.post("/all-access", prices={"week": 500, "month": 1550})
    api.post(f"/all-access/payments/{pay(api, payer, 'year')['id']}/take-back")
    pay(api, payer, "month", 1550, method="card")
    asker.post("/account/all-access/request", term="week")

    api.post("/jackpot", cents=2500)
    first = api.post("/jackpot/drawings")
    second = api.post("/jackpot/drawings", replaces=first["id"], reason="A payment was missed")
    api.post(f"/jackpot/drawings/{second['id']}/paid")

    event = api.event(4, name="The Purse", tables=1)
    api.post(f"/events/{event}/prizes", prizes=[10000, 3333])
    api.post(f"/events/{event}/desk", fee=2000)
    entrant = api.players(event)[0]["id"]
    api.post(f"/players/{entrant}/fee")
    api.post(f"/players/{entrant}/notes", notes={"Waiver": True}, hometown="Reno", barcode="770012")
    api.post(f"/events/{event}/fees/count", counted=6900, started_with=5000)
    api.play_out(event)
    api.post(f"/events/{event}/close")
    api.post(
        f"/events/{event}/prizes/payments", player=api.standings(event)[0]["player"], cents=10000
    )
    api.post("/season", name="First season", first_day="2027-01-01")
    return [
        f"/members/{payer.id}/all-access",
        f"/members/{asker.id}/all-access",
        f"/jackpot/drawings/{first['id']}",
        f"/jackpot/drawings/{second['id']}",
        f"/events/{event}/prizes",
        f"/events/{event}/fees",
        "/season",
    ]
