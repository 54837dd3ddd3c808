"""Checking in a whole roster with one request, and taking that back."""


def roster(api, event, *names):
    api.post(f"/events/{event}/roster", players=[{"name": name} for name in names])
    return [player["id"] for player in api.players(event)]


def inside(api, event):
    return [player["name"] for player in api.players(event) if player["checked_in"]]


def test_all_who_are_missing_come_in_and_an_undo_spares_those_who_were_here(director):
    event = director.event()
    early, gone, *rest = roster(director, event, "Ana", "Bo", "Cy", "Di")
    director.post(f"/events/{event}/checkins", player=early)
    director.post(f"/players/{gone}/departure", departure="withdrawn")

    reply = director.post(f"/events/{event}/checkins/all")
    assert reply == {"checked_in": 2, "players": rest, "refused": []}
    assert inside(director, event) == ["Ana", "Cy", "Di"]
    assert director.post(f"/events/{event}/checkins/all")["checked_in"] == 0

    director.post(f"/events/{event}/checkins/undo", players=reply["players"])
    assert inside(director, event) == ["Ana"]


def test_the_door_still_turns_away_whoever_it_would_one_by_one(site, director):
    event = director.event(on_screen=True)
    director.post(f"/events/{event}/members", member=site.member("Bones").id)
    roster(director, event, "Gus Guest")

    reply = director.post(f"/events/{event}/checkins/all")
    [refused] = reply["refused"]
    assert refused["message"] == "Gus Guest needs a membership. Sign them up to go on."
    assert (reply["checked_in"], len(inside(director, event))) == (1, 1)
