"""Tables' names and zones, and the stream's table."""

import pytest

from tests.support.pdf import Pdf


def name(director, **names):
    tables = [{"number": int(key[1:]), "name": name} for key, name in names.items()]
    return director.attempt("/tables", tables=tables)


def test_a_name_is_shown_and_the_table_stays_a_number(site, director):
    event = director.event(8, tables=3)
    watcher = site.watcher()
    watcher.watch(f"event:{event}")
    name(director, t1="Table Havana")
    told = [m["args"][0] for m in watcher.socket.get_received() if m["name"] == "table-names"]
    assert [pulse["table_names"] for pulse in told] == [{"1": "Havana"}]
    assert '"table_names": {"1": "Havana"}' in site.http.get(f"/e/{event}").text

    first = director.games(event)[0]
    assert first["table"] == 1
    assert watcher.watch(f"find:{event}:mesa havana")["table"] == 1
    director.post(f"/games/{first['id']}/table", table=3)
    director.post(f"/games/{first['id']}/table", table=1)
    log = [line["text"] for line in site.watcher(director).watch(f"log:{event}:9:0:moved")["lines"]]
    assert log == [
        "Moved game 1 at table 3 to table Havana",
        "Moved game 1 at table Havana to table 3",
    ]


@pytest.mark.parametrize(
    ("names", "why"),
    [
        ({"t1": "Oak", "t2": "oak"}, "would both be called"),
        ({"t1": "2"}, "would both be called"),
        ({"t1": "Oak", "t9": "Elm"}, "There is no table 9"),
        ({"t1": "A very long name"}, "12"),
    ],
)
def test_a_refused_name_changes_nothing(director, names, why):
    event = director.event(4, tables=2)
    assert why in name(director, **names).message
    assert [t["name"] for t in director.get(f"/events/{event}/tables")["tables"]] == [None, None]


def test_a_new_table_may_not_take_the_number_that_is_anothers_name(director):
    event = director.event(tables=2)
    name(director, t1="3")
    assert "is named 3" in director.attempt(f"/events/{event}", tables=3).message


def test_a_called_player_is_told_their_tables_zone(site, director):
    player = director.games(director.event(4))[0]["seats"][0]["player"]
    phone = site.watcher()
    assert "zone" not in phone.watch(f"player:{player}")["path"][0]
    director.post("/tables", tables=[{"number": 1, "zone": "Balcony"}])
    assert phone.news(f"player:{player}")[-1]["path"][0]["zone"] == "Balcony"


def test_zones_outlast_the_event_and_blank_takes_one_away(director):
    director.event(4, tables=2)
    director.post("/tables", tables=[{"number": n, "zone": "Balcony"} for n in (1, 2)])
    director.post("/tables", tables=[{"number": 1, "zone": " "}, {"number": 2, "name": "Oak"}])
    room = director.get(f"/events/{director.event(4, tables=2)}/tables")["tables"]
    assert [(t["name"], t["zone"]) for t in room] == [(None, None), ("Oak", "Balcony")]


def test_the_streams_table_waits_for_a_chosen_game_and_every_final(site, director):
    event = director.post("/events", name="Setting up", tables=3)["id"]
    director.post(f"/events/{event}/stream", table=1)
    for _ in range(2):
        event = director.event(8, tables=3)
        first, second, _ = director.games(event)
        assert (first["table"], second["table"]) == (2, 3)
        director.post(f"/games/{second['id']}/table", table=1)
        assert site.watcher().watch(f"scene-featured:{event}:0")["game"]["id"] == second["id"]
        director.finish(first)
        director.finish(second)
        final = director.games(event)[-1]
        assert final["table"] == 1
        director.finish(final)


def numbers(director, event):
    return [table["number"] for table in director.get(f"/events/{event}/tables")["tables"]]


def test_a_room_numbered_from_101_has_no_table_1_and_the_next_event_follows(site, director):
    event = director.event(8, draw=False, tables=2)
    director.post(f"/events/{event}", first_table=101)
    director.post(f"/events/{event}/draw")
    assert [game["table"] for game in director.games(event)] == [101, 102, None]
    assert site.watcher().watch(f"find:{event}:102")["table"] == 102
    assert "error" in site.watcher().watch("table:1")
    assert "has a game on it" in director.attempt(f"/events/{event}", first_table=1).message
    assert "end at 5000" in director.attempt("/events", name="A", first_table=4999).message
    assert numbers(director, director.event(tables=3)) == [101, 102, 103]


@pytest.mark.slow
def test_paper_and_exports_use_the_name(site, director):
    event = director.event(4, tables=1)
    name(director, t1="Havana")
    headers = {"Authorization": f"Bearer {director.token}"}
    assert (
        "Havana" in site.http.get(f"/api/v1/events/{event}/export/games.csv", headers=headers).text
    )
    for paper in "table-cards", "scorecards", "seats":
        pdf = site.http.get(f"/api/v1/events/{event}/papers/{paper}.pdf", headers=headers)
        assert "Havana" in Pdf(pdf.data).text, paper


def test_the_floor_follows_another_events_player_for_whom_a_table_is_reserved(site, director):
    event, other = director.event(tables=2), director.event(4, draw=False, tables=2)
    player = director.players(other)[0]["id"]
    director.post("/tables/2/reservation", player=player)
    floor, topic = site.watcher(director), f"floor-tables:{event}:1"
    assert floor.watch(topic)["tables"][1]["reserved"]
    director.post(f"/players/{player}", name="Renamed")
    site.wait(5)
    assert floor.news(topic)[-1]["tables"][1]["for_player"]["name"] == "Renamed"
