"""The picture of an event as its page gets it, the file of results, and a player's recap."""

import re

import pytest

from tests.support.api import lineup
from venue_app.web.tournament import picture


def parts(watcher, event):
    count = watcher.watch(f"bracket:{event}")["parts"]
    return [f"bracket-games:{event}:{part + 1}" for part in range(count)]


def boxes(site, event):
    watcher = site.watcher()
    return [game for part in parts(watcher, event) for game in watcher.watch(part)["games"]]


def pushed(watcher):
    return {
        news["args"][0]["topic"]
        for news in watcher.socket.get_received()
        if news["name"] == "state"
    }


def results_file(site, event, query=""):
    headers = {"Authorization": f"Bearer {site.director.token}"}
    return site.http.get(f"/api/v1/events/{event}/export/results.html{query}", headers=headers)


def test_a_result_sends_only_the_parts_that_changed_and_a_play_none(site, director):
    event, watcher = director.event(64), site.watcher()
    topics = [f"bracket:{event}", *parts(watcher, event)]
    for topic in topics:
        watcher.watch(topic)
    game = director.games(event)[0]
    director.enter(game, "hand 1\n6-6")
    site.wait(2)
    assert pushed(watcher) == set()

    director.finish(game)
    site.wait(2)
    assert pushed(watcher) == {topics[1], topics[3]}


def test_a_box_lists_a_result_by_place_and_follows_its_correction(site, director):
    event = director.event(8)
    game = director.games(event)[0]
    director.enter(game, "card 30 60 150 90")
    first, _, final = boxes(site, event)
    assert [(seat["card"], seat["result"]) for seat in first["seats"]] == [
        (150, "won"),
        (90, "won"),
        (60, "lost"),
        (30, "lost"),
    ]
    assert {"place": 2, "game": 2} in final["seats"]

    director.finish(game)
    assert {seat.get("player") for seat in boxes(site, event)[2]["seats"]} == {
        *lineup(game)[:2],
        None,
    }


def test_flights_are_wired_to_their_finals_and_losers_to_nothing(site, director):
    event = director.event(32, draw=False)
    director.post(f"/events/{event}/stages", flights=[{}, {}], sends=4, second_chance=True)
    director.post(f"/events/{event}/draw", seed="seed")
    outline = site.watcher().watch(f"bracket:{event}")
    role = {box["number"]: box["in_stage"]["role"] for box in boxes(site, event)}
    wired = {
        (role[game["number"]], role[fed]) for game in outline["games"] for fed in game["feeds"]
    }
    assert {pair for pair in wired if pair[0] != pair[1]} == {("flight", "finals")}
    text = results_file(site, event).text
    assert all(f">{name}</text>" in text for name in ("Flight B", "Finals", "Second chance A"))


def test_too_many_games_for_a_page_are_refused(site, director, monkeypatch):
    monkeypatch.setattr(picture, "MOST_GAMES", 2)
    assert "too large" in site.watcher().watch(f"bracket:{director.event(8)}")["error"]["message"]


def test_an_event_with_no_draw_has_an_empty_picture_and_no_file(site, director):
    event = director.event(4, draw=False)
    assert boxes(site, event) == []
    assert "Make the draw" in results_file(site, event).json["error"]["message"]


def test_the_file_of_results_stands_alone_and_holds_nothing_private(site, director):
    event = director.event(names=["</style><script>", "Ben", "Cy"], draw=False, name="A & <i>")
    details = {"name": "Real Name", "screen_name": "Spinner", "email": "real@example.org"}
    director.post(f"/events/{event}/players", check_in=True, **details)
    director.post(f"/events/{event}/draw", seed="seed")
    director.play_out(event)
    reply = results_file(site, event)
    assert reply.headers["Content-Disposition"].startswith("attachment")
    text = reply.text
    assert "Spinner" in text
    assert "&lt;/style&gt;&lt;script&gt;" in text
    private = ["Real Name", "real@", *(player["code"] for player in director.players(event))]
    assert [word for word in [*private, "<script", "<i>", "src=", "url("] if word in text] == []
    assert {link[1:] for link in re.findall('href="(.*?)"', text)} == set(
        re.findall(r'id="(p\d+)"', text)
    )
    assert "Campeón" in results_file(site, event, "?lang=es").text


@pytest.mark.parametrize(
    ("record", "seat", "best"),
    [
        ("hand 1\n6-6 6-3", 2, (15, [6, 3])),
        ("hand 1\n6-6 6-3", 1, None),
        ("hand 1\n6-6 6-3\nundo", 2, None),
        ("hand 1\nscore 3 10\nscore 3 25\nscore 3 5\nscore 1 30", 3, (25, None)),
    ],
)
def test_the_best_count_is_the_players_own_and_still_stands(site, director, record, seat, best):
    [game] = director.games(director.event(4))
    director.enter(game, record)
    director.finish(game)
    recap = site.watcher().watch(f"recap:{lineup(game)[seat - 1]}")
    count = recap["best_count"]
    assert (count and (count["points"], count["tile"])) == best
    assert recap["field"] == 4
