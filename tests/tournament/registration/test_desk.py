"""Events, registration and check-in."""

import pytest

from tests.support.api import lineup


@pytest.fixture
def event(director):
    return director.event()


def register(api, event, name="Ana", **more):
    return api.post(f"/events/{event}/players", name=name, **more)


def test_a_double_tap_registers_one_player(director, event):
    assert register(director, event, key="tap") == register(director, event, key="tap")
    assert len(director.players(event)) == 1


def test_two_people_with_one_name_get_their_own_numbers(director, event):
    one, other = register(director, event), register(director, event)
    assert (one["number"], other["number"]) == (1, 2)
    assert one["code"] != other["code"]


@pytest.mark.parametrize(
    "form",
    ["{code}", " {lower} ", "{dashed}", "http://10.0.0.9:81/p/{code}", "HTTP://OLD/P/{lower}/"],
)
def test_check_in_reads_a_code_as_it_is_scanned_or_typed(director, event, form):
    code = register(director, event)["code"]
    text = form.format(code=code, lower=code.lower(), dashed=f"{code[:3]}-{code[3:]}")
    assert director.post(f"/events/{event}/checkins", code=text)["checked_in"]


def test_checking_in_twice_is_once(site, director, event):
    code = register(director, event)["code"]
    first = director.post(f"/events/{event}/checkins", code=code)
    site.now += 60
    assert director.post(f"/events/{event}/checkins", code=code) == {**first, "already": True}


def test_a_badge_from_another_event(director, event):
    code = register(director, director.event())["code"]
    reply = director.attempt(f"/events/{event}/checkins", code=code)
    assert (reply.status, reply.message[:32]) == (422, "That badge is for another event.")


@pytest.mark.parametrize("query", ["jose", "NUÑEZ", "nunez jos", "#1", "soren"])
def test_search_ignores_case_and_accents(director, event, query):
    register(director, event, "José Søren Núñez")
    register(director, event, "Ben 100%")
    found = director.get(f"/events/{event}/players?q={query.replace('#', '%23')}")["players"]
    assert [player["name"] for player in found] == ["José Søren Núñez"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "The request needs “name”."),
        ({"name": " \u200b "}, "Check “name”: it can't be blank."),
        ({"name": 7}, "Check “name”: it must be text."),
        ({"name": "x" * 121}, "Check “name”: it can have at most 120 characters."),
        ({"name": "Ana", "email": "ana"}, "Check “email”: an email address looks like"),
        ([], "The request must be a JSON object."),
    ],
)
def test_a_bad_player_is_refused_with_the_cause(director, event, body, cause):
    reply = director.call("POST", f"/events/{event}/players", body)
    assert (reply.status, reply.message[: len(cause)]) == (422, cause)
    assert director.players(event) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"kind": "cup"}, "kind"),
        ({"tables": 0}, "tables"),
        ({"tables": True}, "tables"),
        ({"time_zone": "../../etc/passwd"}, "no time zone"),
        ({"settings": {"target": 152}}, "target"),
        ({"settings": {"target": [1]}}, "target"),
        ({"settings": {"rules": "block"}, "on_screen": True}, "dcs rules"),
    ],
)
def test_a_bad_event_is_refused_with_the_cause(director, options, cause):
    reply = director.attempt("/events", name="Open", **options)
    assert reply.status == 422
    assert cause in reply.message.lower()
    assert director.get("/events")["events"] == []


def test_settings_reach_the_games_and_freeze_at_the_draw(director):
    event = director.event(4, settings={"target": 250})
    assert director.game(director.games(event)[0])["settings"]["target"] == 250
    assert director.attempt(f"/events/{event}", settings={"target": 100}).status == 409
    director.post(f"/events/{event}/draw/undo")
    assert director.post(f"/events/{event}", settings={"target": 100})["settings"]["target"] == 100


def test_a_screen_name_replaces_the_name_in_public(site, director):
    event = director.event(4)
    [game] = director.games(event)
    watcher = site.watcher()
    watcher.watch(f"game:{game['id']}")
    director.post(f"/players/{game['seats'][0]['player']}", screen_name="Bones")
    assert watcher.news(f"game:{game['id']}")[-1]["seats"][0]["name"] == "Bones"
    assert game["seats"][0]["name"] not in str(site.stranger.standings(event))


def test_a_new_badge_cancels_the_old(director, event):
    player = register(director, event)
    new = director.post(f"/players/{player['id']}/badge")["code"]
    assert director.attempt(f"/events/{event}/checkins", code=player["code"]).status == 404
    assert director.post(f"/events/{event}/checkins", code=new)["id"] == player["id"]


def test_a_player_can_be_removed_only_before_the_draw(director):
    event = director.event(5, draw=False)
    first, *_, last = director.players(event)
    director.post(f"/players/{last['id']}/remove")
    assert register(director, event)["number"] == 6
    director.post(f"/events/{event}/draw")
    assert director.attempt(f"/players/{first['id']}/remove").status == 409
    assert director.attempt(f"/players/{first['id']}/checkin/undo").status == 409


def test_a_latecomer_is_given_each_step_back_until_it_is_too_late(director):
    event = director.event(8)
    game = director.games(event)[0]
    late, later = lineup(game)[:2]

    def lose_seat(player):
        alternate = register(director, event, check_in=True)["id"]
        director.post(f"/players/{player}/departure", departure="no-show")
        director.post(f"/players/{alternate}/stand-in", player=player)

    def arrive(player):
        return director.attempt(f"/events/{event}/checkins", player=player)

    lose_seat(late)
    for label in ("Take the seat back from Ana #9", "Reinstate"):
        step = arrive(late).json["way_back"]
        assert step == director.post("/scans", player=late)["way_back"]
        assert step["label"] == label
        director.post(step["path"])
    assert (arrive(late).status, lineup(director.game(game))[0]) == (200, late)

    lose_seat(later)
    director.enter(game, "hand 1\n6-6")
    assert (arrive(later).json["way_back"], "too late" in arrive(later).message) == (None, True)


@pytest.mark.parametrize("step", ["out-of-game", "out-of-event"])
def test_the_desk_offers_no_way_back_from_a_ruling(director, step):
    event = director.event(8)
    player = lineup(director.games(event)[0])[0]
    director.post(f"/players/{player}/incidents", offence="Signalling", step=step)
    reply = director.attempt(f"/events/{event}/checkins", player=player)
    assert (reply.json["way_back"], "withdraw the incident" in reply.message) == (None, True)


def test_a_closed_event_keeps_its_check_ins_and_honours_no_badge(director):
    event = director.event(4)
    alternate = register(director, event, check_in=True)
    director.play_out(event)
    director.post(f"/events/{event}/close")
    assert director.attempt(f"/players/{alternate['id']}/checkin/undo").status == 409
    assert director.attempt(f"/events/{event}/checkins", code=alternate["code"]).status == 409
    assert director.post("/scans", text=alternate["code"])["outcome"] == "not-playing"
