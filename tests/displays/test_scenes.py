"""The topics that kiosks draw their scenes from."""

import json

import pytest

from tests.browser.kiosks import VERY_LONG, names, tiles
from tests.support.api import lineup
from tests.support.scripts import OTHERS


def look(site, topic):
    watcher = site.watcher()
    state = watcher.watch(topic)
    watcher.socket.disconnect()
    return state


def pages(site, topic):
    first = look(site, f"{topic}:0")
    return [first, *(look(site, f"{topic}:{turn}") for turn in range(1, first["pages"]))]


def seat_list(site, event, letters="A-Z"):
    return [p for page in pages(site, f"scene-seats:{event}:{letters}:7") for p in page["players"]]


def bracket(site, event):
    sections = pages(site, f"scene-bracket:{event}")
    return {game["id"]: game for page in sections for column in page["columns"] for game in column}


def test_the_default_playlist_follows_the_event(site, director):
    event, tv = director.event(8, draw=False), site.watcher()

    def scenes():
        return " ".join(step["scene"] for step in tv.watch(f"room:{event}")["playlist"])

    assert scenes() == "welcome conduct"
    director.post(f"/events/{event}/draw", seed="seed")
    assert scenes() == "seats calls welcome seats calls bracket seats calls welcome"
    first, second = director.games(event, "ready")
    director.enter(first, "hand 1\n6-6")
    assert scenes() == "seats tables welcome seats featured bracket seats clock calls"
    director.enter(second, "hand 1")
    assert scenes() == "tables bracket clock tables featured welcome tables bracket featured"
    director.enter(first, "undo 2")
    director.enter(second, "undo")
    director.finish(first)
    director.finish(second)
    assert scenes() == "finalists featured bracket clock welcome"
    [final] = director.games(event, "ready")
    site.now += 25
    director.enter(final, "hand 1\n6-6")
    assert scenes() == "featured bracket clock welcome"
    assert tv.watch(f"room:{event}")["began_at"] == site.now
    director.enter(final, "undo 2")
    director.finish(final)
    assert scenes() == "champion welcome"


def test_a_few_later_calls_leave_the_screen_to_the_games(site, director):
    event = director.event(128)

    def leads():
        return [step["scene"] for step in look(site, f"room:{event}")["playlist"][::3]]

    for game in director.games(event, "ready"):
        director.finish(game)
    called = director.games(event, "ready")
    assert (len(called), leads()) == (16, ["seats"] * 3)
    for game in called[:10]:
        director.enter(game, "hand 1\n6-6")
    assert leads() == ["welcome", "bracket", "featured", "seats"]


def test_while_nobody_is_at_a_table_the_clock_and_the_bracket_have_the_screen(site, director):
    event = director.event(8)
    director.post(f"/events/{event}/hold", held=True)
    for game in director.games(event, "ready"):
        director.finish(game)
    scenes = [step["scene"] for step in look(site, f"room:{event}")["playlist"]]
    assert scenes == ["clock", "bracket", "finalists", "welcome"]


def test_names_in_other_scripts_have_their_own_heading_after_the_alphabet(site, director):
    event = director.event(names=[*reversed(OTHERS), "Zed", "🎲 Odile", "Þór", "4 Al"], draw=False)
    listed = [(row["letter"], row["name"]) for row in seat_list(site, event)]
    latin = [("A", "4 Al"), ("O", "🎲 Odile"), ("T", "Þór"), ("Z", "Zed")]
    assert listed == latin + [("other", name) for name in OTHERS]
    shares = [row for part in (1, 2, 3) for row in seat_list(site, event, f"{part}/3")]
    assert [(row["letter"], row["name"]) for row in shares] == listed


def test_one_very_long_name_does_not_size_the_columns(site, director):
    event = director.event(names=[*names(11), VERY_LONG])
    widest = look(site, f"room:{event}")["widest_names"]
    assert {player["name"] for player in widest} == set(names(11))
    listed = look(site, f"scene-names:{event}:A-M")["names"]
    assert [one["number"] for one in listed] == [p["number"] for p in seat_list(site, event, "A-M")]


def test_the_seat_list_is_alphabetical_whatever_the_accents(site, director):
    event = director.event(names=["zed", "Óscar", "'Ana", "Борис", "Olga", "7even", "Pat"])
    expected = ["7even", "'Ana", "Olga", "Óscar", "Pat", "zed", "Борис"]
    assert [player["name"] for player in seat_list(site, event)] == expected
    assert [player["name"] for player in seat_list(site, event, "A-O")] == expected[:4]
    assert [player["name"] for player in seat_list(site, event, "P-Z")] == expected[4:]


@pytest.mark.parametrize("kiosks", [2, 3, 26])
def test_kiosks_that_share_the_alphabet_show_everyone_once(site, director, kiosks):
    event = director.event(names=names(40), draw=False)
    shares = [seat_list(site, event, f"{part}/{kiosks}") for part in range(1, kiosks + 1)]
    assert [player for share in shares for player in share] == seat_list(site, event)
    assert max(map(len, shares)) <= 40 / kiosks + 5


def test_the_seat_list_says_where_each_player_is_due(site, director):
    event = director.event(8, tables=1)
    late = director.post(f"/events/{event}/players", name="Late")["id"]
    first, second, _ = director.games(event)
    director.finish(first)
    where = {p["player"]: (p["status"], p["table"], p["seat"]) for p in seat_list(site, event)}
    assert [where[p][0] for p in lineup(first)] == ["await-results"] * 2 + ["out"] * 2
    assert [where[p] for p in lineup(second)] == [("called", 1, seat) for seat in (1, 2, 3, 4)]
    assert where[late][0] == "check-in"


def test_the_seat_list_tells_one_kind_of_wait_from_another(site, director):
    def statuses(event):
        return {player["status"] for player in seat_list(site, event)}

    event = director.event(16, tables=1)
    assert statuses(event) == {"called", "await-table"}
    director.post(f"/events/{event}/hold", held=True)
    absent = lineup(director.games(event)[1])[0]
    director.post(f"/players/{absent}/departure", departure="no-show")
    assert statuses(event) == {"called", "held", "left"}
    assert statuses(director.event(6)) == {"called", "bye"}


@pytest.mark.parametrize("field", [4, 5, 7, 13, 15, 27, 31, 41])
def test_the_bracket_shows_everyone_still_in_and_closes_in_on_the_final(site, director, field):
    event = director.event(field, tables=3)
    while ready := director.games(event, "ready"):
        assert all(any(game["seats"]) for game in bracket(site, event).values())
        games = director.games(event, "waiting", "ready")
        assert {game["id"] for game in games if any(game["seats"])} <= set(bracket(site, event))
        for game in ready[-2:]:
            director.finish(game)
    [last] = pages(site, f"scene-bracket:{event}")
    assert [game["stage"] for game in last["columns"][-1]] == ["final"]
    assert last["columns"][-1][0]["through"] == [1]
    assert all(len(column) <= 4 for column in last["columns"])


def test_a_lead_is_not_through_until_the_result_counts(site, director):
    event = director.event(8, confirm_results=True)
    game = director.games(event)[0]
    scorer = site.appoint("scorer", game_id=game["id"])
    scorer.enter(game, "hand 1\nscore 1 30")
    assert bracket(site, event)[game["id"]]["through"] == []
    scorer.enter(game, "undo 2")
    reported = scorer.finish(game)
    assert reported["unconfirmed"]
    assert bracket(site, event)[game["id"]]["through"] == []
    director.post(f"/games/{game['id']}/confirm", version=reported["version"])
    assert bracket(site, event)[game["id"]]["through"] == [1, 2]


def test_after_a_ruling_the_later_games_seats_say_who_went_through(site, director):
    event = director.event(8)
    first, second, final = director.games(event)
    director.finish(first)
    director.finish(second)
    director.enter(final, "hand 1\n6-6")
    director.enter(first, "undo\ncard 30 60 90 150", decision="keep", reason="Found too late")
    shown = bracket(site, event)[first["id"]]
    assert (shown["ranking"][:2], shown["advancing"], shown["through"]) == ([4, 3], [1, 2], [1, 2])


def test_the_featured_table_prefers_tiles_and_hears_of_each_at_once(site, director):
    event, tv = director.event(16), site.watcher()
    games, topic = director.games(event, "ready"), f"scene-featured:{event}:0"
    entries = tiles(games[2], 3)
    director.enter(games[2], "\n".join(entries[:2]))
    assert tv.watch(topic)["game"]["id"] == games[2]["id"]
    director.enter(games[2], entries[2])
    assert len(tv.news(topic)[-1]["game"]["entries"]) == 3
    assert tv.watch(f"scene-featured:{event}:2")["game"]["id"] == games[1]["id"]
    assert tv.watch(f"scene-featured:{event}:99")["game"] is None


@pytest.mark.parametrize("table", [0, 2])
def test_the_featured_table_stays_to_the_end_and_holds_the_result(site, director, table):
    event, tv = director.event(16, tables=2), site.watcher()
    later, first = director.games(event, "ready")
    topic = f"scene-featured:{event}:{table}"
    entries = tiles(first, 10_000)
    director.enter(first, "\n".join(entries[:2]))
    site.now += 60
    director.enter(later, "hand 1\n6-6")
    assert tv.watch(topic)["game"]["id"] == first["id"]
    director.enter(first, "\n".join(entries[2:]))
    site.now += 14
    site.hub.tick()
    held = tv.news(topic)[-1]["game"]
    assert (held["id"], held["state"]) == (first["id"], "over")
    site.now += 1
    site.hub.tick()
    following = tv.news(topic)[-1]["game"]
    assert (following["number"], following["table"]) == ((3, 2) if table else (1, 1))


def test_the_big_clock_is_the_one_that_most_tables_share(site, director):
    event = director.event(16)
    director.post(f"/games/{director.games(event)[0]['id']}/clock", action="start")
    site.now += 90
    director.post(f"/events/{event}/clocks", action="start")
    shared, early = look(site, f"scene-clock:{event}:0")["clocks"]
    assert (shared["tables"], shared["deadline"] - early["deadline"]) == (3, 90)
    assert look(site, f"scene-clock:{event}:1")["clocks"] == [early]


def test_the_big_clock_hears_of_every_table_and_of_the_horn(site, director):
    event = director.event(32)
    games = director.games(event, "ready")
    for game in games:
        director.post(f"/games/{game['id']}/clock", action="start")
        site.now += 5
    director.enter(games[1], "hand 1\n6-6\nhorn")
    clocks = look(site, f"scene-clock:{event}:0")["clocks"]
    assert [(c["numbers"], c["horn"]) for c in clocks] == [([n], n == 2) for n in range(1, 9)]


def test_the_big_clock_counts_the_players_left_and_names_the_rounds(site, director):
    event = director.event(14)

    def facts():
        clock = look(site, f"scene-clock:{event}:0")
        return clock["left"], [one["stage"] for one in clock["rounds"]]

    assert facts() == (14, ["play-in"])
    first, *others = director.games(event, "ready")
    director.finish(first)
    assert facts() == (12, ["play-in"])
    director.post(f"/players/{lineup(others[0])[3]}/departure", departure="no-show")
    assert facts() == (11, ["play-in"])
    director.enter(first, "undo")
    assert facts() == (13, ["play-in"])


def test_the_big_clock_has_the_next_break_and_leaves_out_the_second_chance(site, director):
    event = director.event(32, draw=False)
    director.post(f"/events/{event}/stages", second_chance=True)
    director.post(f"/events/{event}/draw", seed="seed")
    tv, topic = site.watcher(), f"scene-clock:{event}:0"
    assert tv.watch(topic)["break"] is None
    stage, lunch = director.get(f"/events/{event}")["stages"][0]["id"], site.now + 3600
    director.post(f"/events/{event}/holds", stage=stage, round=3)
    director.post(f"/events/{event}/holds", stage=stage, round=2, until=lunch)
    before = {"round": 2, "stage": "quarter-final"}
    shown = tv.news(topic)[-1]["break"]
    assert (shown["before"], shown["until"]) == (before, lunch)
    first, *_ = director.get(f"/events/{event}/timetable")["rounds"]
    assert abs(shown["expected_at"] - first["ends_at"]) <= 150
    director.post(f"/events/{event}/holds", stage=stage, round=2, until=site.now + 60)
    assert tv.news(topic)[-1]["break"]["expected_at"] is None  # The games will outlast it.
    director.post(f"/events/{event}/holds", stage=stage, round=2, until=lunch)

    for game in director.games(event, "ready"):
        director.finish(game)
    assert director.games(event, "ready")  # The second chance plays on.
    clock = look(site, topic)
    assert (clock["left"], clock["playing"], clock["rounds"]) == (16, False, [before])
    site.wait(3600)
    clock = look(site, topic)
    assert (clock["playing"], clock["break"]["before"]["stage"]) == (True, "semi-final")


def test_flights_have_pages_and_their_qualifiers_are_still_in(site, director):
    event = director.event(32, draw=False)
    director.post(f"/events/{event}/stages", flights=[{}, {}], sends=4, second_chance=True)
    director.post(f"/events/{event}/draw", seed="seed")
    while ready := director.games(event, "ready"):
        named = [game for game in director.games(event, "waiting", "ready") if any(game["seats"])]
        assert {game["id"] for game in named} <= set(bracket(site, event))
        if all(game["in_stage"]["role"] != "flight" for game in named):
            assert look(site, f"scene-clock:{event}:0")["left"] <= 8
        for game in ready:
            director.finish(game)
    [last] = pages(site, f"scene-bracket:{event}")
    assert last["columns"][-1][0]["stage"] == "final"


def test_the_last_32_keep_one_page_beside_a_second_chance(site, director):
    event = director.event(64, draw=False)
    director.post(f"/events/{event}/stages", second_chance=True)
    director.post(f"/events/{event}/draw", seed="seed")
    for game in director.games(event, "ready"):
        director.finish(game)
    for game in director.games(event, "ready")[:8:2]:
        director.finish(game)
    roles = [
        {game.get("in_stage", {}).get("role") for column in page["columns"] for game in column}
        for page in pages(site, f"scene-bracket:{event}")
    ]
    assert roles == [{None}, {"second-chance"}]


def test_a_waiting_game_in_the_bracket_has_the_time_that_its_players_are_told(site, director):
    event = director.event(16, tables=2)
    told = {game["id"]: game["expected_at"] for game in director.games(event)[:4]}
    assert {id_: game["expected_at"] for id_, game in bracket(site, event).items()} == told
    assert [at is not None for at in told.values()] == [False, False, True, True]


def test_finalists_are_introduced_with_their_road_and_their_best_game(site, director):
    event, tv = director.event(16), site.watcher()
    topic, (first, *others) = f"scene-finalists:{event}", director.games(event, "ready")
    assert tv.watch(topic)["players"] == []
    director.enter(first, "card 175 120 60 30")
    for game in others:
        director.finish(game)
    director.finish(director.games(event, "ready")[0])
    winner, second = tv.news(topic)[-1]["players"]
    assert (winner["player"], winner["seat"]) == (lineup(first)[0], 1)
    road = [(leg["stage"], leg["place"], leg["card"]) for leg in winner["road"]]
    assert road == [("quarter-final", 1, 175), ("semi-final", 1, 150)]
    assert (winner["best"]["id"], winner["best"]["lead"]) == (first["id"], 55)

    director.enter(first, "undo\ncard 150 120 60 30")
    winner, _ = tv.news(topic)[-1]["players"]
    assert (winner["best"]["stage"], winner["best"]["lead"]) == ("semi-final", 60)
    seated = look(site, f"scene-lineup:{director.games(event)[-1]['id']}")["players"]
    assert list(filter(None, seated)) == [winner, second]


def test_a_hometown_is_introduced_only_if_the_director_shows_them(site, director):
    event, tv = director.event(3, draw=False), site.watcher()
    director.post(f"/events/{event}/roster", players=[{"name": "Ana", "hometown": "Ponce"}])
    director.post(f"/events/{event}/checkins/all")
    director.post(f"/events/{event}/draw", seed="seed")
    assert "Ponce" not in json.dumps(tv.watch(topic := f"scene-finalists:{event}"))
    director.post(f"/events/{event}/desk", show_hometowns=True)
    assert "Ponce" in [one.get("hometown") for one in tv.news(topic)[-1]["players"]]


def test_a_paused_ticker_starts_again_when_told_or_after_half_an_hour(site, director):
    event, tv = director.event(4), site.watcher()
    path, topic = f"/events/{event}/show", f"show:{event}"
    assert tv.watch(topic)["ticker_paused_until"] is None
    director.post(path, ticker_paused=True)
    assert director.post(path, accent="#ffcc00")["ticker_paused_until"] == site.now + 1800
    assert director.post(path, ticker_paused=False)["ticker_paused_until"] is None
    director.post(path, ticker_paused=True)
    site.wait(1799)
    assert tv.news(topic)[-1]["ticker_paused_until"] == site.now + 1
    site.wait(1)
    assert tv.news(topic)[-1]["ticker_paused_until"] is None


def test_scenes_carry_one_page_and_nothing_private(site, director):
    event = director.event(63, draw=False)
    private = {"name": "Real Name", "email": "ace@example.com", "phone": "555-0100"}
    ace = director.post(f"/events/{event}/players", **private, screen_name="Ace", check_in=True)
    director.post(f"/events/{event}/draw", seed="seed")
    assert len(look(site, f"scene-tables:{event}:4:0")["games"]) == 4
    assert len(look(site, f"scene-seats:{event}:A-Z:32:0")["players"]) == 32
    paged = ("seats:E:A-Z:40", "tables:E:9", "calls:E:9", "bracket:E")
    seen = [pages(site, f"scene-{topic.replace(':E', f':{event}')}") for topic in paged]
    text = json.dumps([seen, look(site, f"room:{event}"), look(site, f"scene-names:{event}:A-Z")])
    assert '"Ace"' in text
    assert not any(secret in text for secret in (*private.values(), f'"{ace["code"]}"'))


@pytest.mark.parametrize("letters", ["", "a-z", "0/2", "3/2", "1/0"])
def test_nonsense_letters_are_refused(site, director, letters):
    refusal = look(site, f"scene-seats:{director.event()}:{letters}:9:0")["error"]
    assert refusal["status"] == 404
