"""An event in two flights, with a second chance, a held start and a private draw."""


def tell(site):
    director = site.director
    event = director.event(8, draw=False, name="Two flights", tables=2)
    flights = [{}, {"starts_at": 4_000_000_000}]
    director.post(f"/events/{event}/stages", flights=flights, sends=2, second_chance=True)
    first = director.players(event)[0]["id"]
    director.post(f"/players/{first}/seeding", rank=1, group="The Ortegas")
    director.post(f"/events/{event}/draw", seed="private", publish=False)
    return [f"/events/{event}/draw"]
