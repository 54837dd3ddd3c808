"""Officials' tables, calls for an official, and last calls."""

from types import SimpleNamespace

import pytest

from tests.support.api import lineup


@pytest.fixture
def floor(site):
    event = site.director.event(8, tables=3)
    first, second = site.director.games(event, "ready")
    olga, pia = site.appoint("official", "Olga Marsh"), site.appoint("official", "Pia")
    watcher = site.watcher(site.director)

    def officials():
        return {one["name"]: one for one in watcher.watch(f"officials:{event}")["officials"]}

    def give(name, tables):
        path = f"/events/{event}/officials/{officials()[name]['id']}"
        return site.director.attempt(path, tables=tables)

    def calls():
        return watcher.watch(f"official-calls:{event}")["calls"]

    summon = f"/games/{first['id']}/summon"
    return SimpleNamespace(**locals())


def test_a_call_goes_to_the_official_who_has_its_table_while_they_are_on_the_staff(site, floor):
    olga = floor.officials()["Olga Marsh"]["id"]
    floor.give("Olga Marsh", [3, 1, 1])
    assert "1 to 3, so leave out 4" in floor.give("Olga Marsh", [2, 4]).message
    assert floor.officials()["Olga Marsh"]["tables"] == [1, 3]
    for game in (floor.first, floor.second):
        site.now += 1
        site.director.post(f"/games/{game['id']}/summon")
    assert [call["officials"] for call in floor.calls()] == [[olga], []]
    site.director.post(f"/staff/{olga}/remove")
    assert [call["officials"] for call in floor.calls()] == [[], []]


def test_the_table_hears_who_is_coming_and_that_the_call_was_passed_on(site, floor):
    phone, topic = site.watcher(), f"official-coming:{floor.first['id']}"
    phone.watch(topic)

    def heard():
        site.wait(1)
        state = phone.news(topic)[-1]
        return state["coming"], state["for_director"]

    assert floor.olga.attempt(f"{floor.summon}/take").status == 409
    site.director.post(floor.summon)
    for _ in range(2):
        floor.olga.post(f"{floor.summon}/take")
    assert heard() == ("Olga", False)
    assert floor.officials()["Olga Marsh"]["answering"] == 1
    assert "Olga Marsh is going" in floor.pia.attempt(f"{floor.summon}/take").message

    floor.olga.post(f"{floor.summon}/pass")
    assert heard() == (None, True)
    assert floor.pia.attempt(f"{floor.summon}/take").status == 403
    site.director.post(f"{floor.summon}/take")
    floor.olga.post(f"{floor.summon}/pass")  # From a page that had not caught up.
    assert heard() == ("Director", True)

    site.director.post(f"{floor.summon}/answer")
    site.director.post(floor.summon)
    assert heard() == (None, False)


def test_an_official_is_seen_at_the_table_that_they_score(site, floor):
    topic = f"officials:{floor.event}"
    floor.officials()
    floor.pia.post(f"/games/{floor.second['id']}/pad", pad="a tablet")
    site.wait(1)
    assert [one["scoring"] for one in floor.watcher.news(topic)[-1]["officials"]] == [None, None, 2]


def test_a_last_call_reaches_one_phone_and_the_tvs_until_the_player_comes(site, floor):
    late, other, *_ = lineup(floor.first)
    site.director.post(f"/players/{late}", name="Realname", screen_name="Bones")
    tv, topic = site.watcher(), f"last-calls:{floor.event}"
    tv.watch(topic)

    def on_tv():
        site.wait(1)
        return [(call["name"], call["table"]) for call in tv.news(topic)[-1]["calls"]]

    def on_phone(player):
        return site.watcher().watch(f"calls:{player}")["calls"][0]["last_call_at"]

    floor.olga.post(f"/players/{late}/last-call")
    assert (on_phone(late), on_phone(other)) == (site.now, None)
    assert on_tv() == [("Bones", 1)]
    floor.olga.post(f"/games/{floor.first['id']}/seated", player=late)
    assert on_tv() == []
    assert floor.olga.attempt(f"/players/{late}/last-call").status == 409

    floor.olga.post(f"/players/{other}/last-call")
    assert len(on_tv()) == 1
    floor.olga.post(f"/players/{other}/departure", departure="no-show")
    assert on_tv() == []


def test_an_event_can_be_drawn_again_and_deleted_with_all_of_these(site, floor):
    floor.give("Pia", [1])
    site.director.post(floor.summon)
    floor.pia.post(f"{floor.summon}/take")
    floor.pia.post(f"/players/{lineup(floor.first)[0]}/last-call")
    site.director.post(f"/events/{floor.event}/draw", seed="again")
    assert site.watcher().watch(f"last-calls:{floor.event}") == {"calls": []}
    site.director.post(f"/events/{floor.event}/delete")
    assert site.director.get("/events")["events"] == []
