"""Tables, clocks and the board that shows them."""

from tests.support.api import lineup


def tables(api, event):
    return [game["table"] for game in api.games(event)]


def test_the_parts_add_up_to_the_whole_board(site, director):
    event = director.event(200, tables=22)
    watcher = site.watcher(director)
    whole, queue = watcher.watch(f"floor:{event}"), watcher.watch(f"floor-queue:{event}")
    parts = [watcher.watch(f"floor-tables:{event}:{part}") for part in (1, 2, 3)]
    assert [len(part["tables"]) for part in parts] == [20, 2, 0]
    assert (queue["parts"], queue["queued"], len(queue["games"])) == (2, 28, 24)
    assert [table for part in parts for table in part["tables"]] == whole["tables"]
    assert [game for part in [*parts, queue] for game in part["games"]] == whole["games"][:46]


def test_a_broken_tables_game_moves_with_its_record_and_clock(director):
    event = director.event(8, tables=3)
    game = director.enter(director.games(event)[0], "hand 1\n6-6 6-3")
    director.post("/tables/1/use", in_use=False)
    moved = director.game(game)
    assert (moved["table"], moved["entries"], moved["clock"]) == (3, game["entries"], game["clock"])


def test_with_no_table_free_it_waits_for_the_next(director):
    event = director.event(8, tables=2)
    director.post("/tables/1/use", in_use=False)
    assert tables(director, event) == [None, 2, None]
    director.post(f"/events/{event}", tables=3)
    assert tables(director, event) == [3, 2, None]
    assert director.attempt(f"/events/{event}", tables=2).status == 409


def test_a_table_reserved_for_the_final(director):
    event = director.event(8, tables=3, draw=False)
    director.post("/tables/1/reservation", final=True)
    director.post(f"/events/{event}/draw")
    director.play_out(event)
    assert tables(director, event) == [2, 3, 1]
    assert tables(director, director.event(8, tables=3)) == [1, 2, None]


def test_a_players_table_follows_them_until_they_are_out(director):
    event = director.event(16, tables=3, draw=False)
    director.post(f"/events/{event}/hold")
    director.post(f"/events/{event}/draw")
    last = director.games(event)[3]
    director.post("/tables/1/reservation", player=lineup(last)[3])
    director.post(f"/events/{event}/hold", held=False)
    assert tables(director, event)[:4] == [2, 3, None, 1]
    director.finish(last)
    assert tables(director, event)[2] == 1


def test_the_no_show_timer_waits_while_calls_are_held(site, director):
    event = director.event(4)

    def waited():
        wait = site.watcher(director).watch(f"floor:{event}")["games"][0]["wait"]
        return (wait["paused_at"] or site.now) - wait["since"]

    site.now += 100
    director.post(f"/events/{event}/hold", held=True)
    site.now += 900
    assert waited() == 100
    director.post(f"/events/{event}/hold", held=False)
    site.now += 20
    assert waited() == 120


def test_the_outlook_learns_from_the_games_played(site, director):
    event = director.event(16)
    site.now += 1200
    for game in director.games(event)[:3]:
        director.finish(game)
    outlook = site.watcher(director).watch(f"outlook:{event}")
    assert (outlook["slowest"]["table"], outlook["slowest"]["holds_up"]) == (4, 6)
    assert outlook["learnt_from"] == 3
    assert 2 * 1200 < outlook["finish"] - site.now < 4 * 1200


def test_clocks_start_pause_and_take_added_time_without_a_new_version(site, director):
    event = director.event(12)
    start = site.now

    def operate(action, **more):
        director.post(f"/events/{event}/clocks", action=action, **more)
        games = director.games(event)[:2]
        assert [game["version"] for game in games] == [0, 0]
        return [(game["clock"]["deadline"], game["clock"]["paused_left"]) for game in games]

    assert operate("start", tables=[2]) == [(None, None), (start + 1800, None)]
    site.now += 100
    assert operate("start") == [(start + 1900, None), (start + 1800, None)]
    assert operate("pause") == [(None, 1800), (None, 1700)]
    assert operate("add", seconds=60) == [(None, 1860), (None, 1760)]
    site.now += 500
    assert operate("resume") == [(site.now + 1860, None), (site.now + 1760, None)]
    site.now += 5000
    assert operate("add", seconds=60) == [(site.now + 60, None)] * 2
    assert len(director.games(event, "playing")) == 2


def test_scores_reach_the_board_once_a_second_and_results_at_once(site, director):
    event = director.event(8)
    game = director.enter(director.games(event)[0], "hand 1\n6-6")
    watcher, topic = site.watcher(director), f"floor:{event}"
    watcher.watch(topic)
    director.enter(game, "6-3")
    director.enter(game, "6-2@6-6")
    assert watcher.news(topic) == []
    site.hub.tick()
    assert [board["games"][0]["cards"] for board in watcher.news(topic)] == [[0, 5, 0, 0]]
    director.finish(game)
    assert [len(board["games"]) for board in watcher.news(topic)] == [1]
