"""“Same as last time”."""

import pytest


def again(api, event, **more):
    return api.post(f"/events/{event}/again", name="Next week", **more)


def names(api, event):
    return [player["name"] for player in api.players(event)]


def test_the_settings_and_regulars_come_along_and_nothing_of_the_night_itself(site):
    api = site.director
    options = {"tables": 3, "confirm_results": True, "settings": {"target": 100}}
    last = api.event(5, draw=False, **options)
    api.post(f"/events/{last}", no_show_minutes=7)
    api.post(f"/events/{last}/prizes", prizes=[2000, 1000])
    api.post(f"/events/{last}/show", accent="#ff8800")
    api.post(f"/events/{last}/players", name="Never came")
    api.post(f"/events/{last}/draw")
    api.post(f"/events/{last}/hold")
    cheat = api.players(last)[4]["id"]
    api.post(f"/players/{cheat}/incidents", offence="Cheating", step="out-of-event")

    event = again(api, last, key="once")
    assert again(api, last, key="once")["id"] == event["id"]
    same = ("tables", "first_table", "confirm_results", "settings", "no_show_minutes")
    assert [event[key] for key in same] == [api.get(f"/events/{last}")[key] for key in same]
    assert (event["held"], event["drawn_at"], event["checked_in"]) == (False, None, 0)
    assert names(api, event["id"]) == [f"Player {n}" for n in range(1, 5)]
    assert api.get(f"/events/{event['id']}/prizes")["prizes"] == [2000, 1000]
    assert site.watcher().watch(f"show:{event['id']}")["accent"] == "#ff8800"

    api.post(f"/players/{api.players(event['id'])[0]['id']}", name="Renamed")
    api.post(f"/events/{event['id']}/delete")
    assert names(api, last)[0] == "Player 1"


def test_a_regular_stays_on_the_roster_until_they_have_missed_four(site):
    api = site.director
    event, listed = api.event(names=["Ana"], draw=False), []
    for _ in range(5):
        event = again(api, event)["id"]
        listed += names(api, event)
    assert listed == ["Ana"] * 4


@pytest.mark.parametrize("options", [{}, {"on_screen": True}, {"practice": True}])
def test_a_member_comes_as_that_member_unless_they_were_erased(site, options):
    api = site.director
    last = api.event(**options)
    people = [site.member(name) for name in ("Ana", "Ben", "Cy", "Dee")]
    for member in people:
        api.post(f"/events/{last}/checkins", member=member.id)
    api.post(f"/events/{last}/draw")
    api.post(f"/members/{people[3].id}/erase")
    event = again(api, last)
    assert {key: event[key] for key in options} == options
    roster = site.watcher(api).watch(f"roster:{event['id']}:all:10:")["players"]
    assert [player["member"] for player in roster] == [member.id for member in people[:3]]
