"""Flights that feed the finals."""

import pytest

from tests.support.api import lineup
from tests.support.stages import HOUR, in_stage, step_of, winners


@pytest.fixture
def weekend(site):
    """Eight are here for flight A. Flight B starts in four hours, and the finals tomorrow."""
    event = site.director.event(8, draw=False, tables=4)
    flights = [{}, {"starts_at": site.now + 4 * HOUR}]
    finals = {"starts_at": site.now + 24 * HOUR, "round_minutes": 45}
    site.director.post(f"/events/{event}/stages", flights=flights, sends=2, finals=finals)
    return event


def arrive(api, event, count):
    return [
        api.post(f"/events/{event}/players", name=f"Late {n}", check_in=True)["id"]
        for n in range(count)
    ]


def test_a_plain_event_is_one_knockout_and_its_games_name_no_stage(site):
    api = site.director
    event = api.get(f"/events/{api.event(8, format={'kind': 'knockout'})}")
    assert (event["format"], event["holds"], event["to_draw"]) == ({"kind": "knockout"}, [], [])
    assert [stage["role"] for stage in event["stages"]] == ["main"]
    assert not any("in_stage" in game for game in api.games(event["id"]))
    assert "knockout" in api.attempt("/events", name="X", format={"kind": "ladder"}).message


def test_flights_with_their_own_starts_and_check_ins_feed_the_finals(site, weekend):
    api = site.director
    [early] = arrive(api, weekend, 1)
    api.post(f"/players/{early}/seeding", flight="b")
    api.post(f"/events/{weekend}/draw")
    assert site.watcher().watch(f"player:{early}")["flight"] == {
        "flight": "B",
        "starts_at": site.now + 4 * HOUR,
    }
    api.play_out(weekend)
    through = winners(in_stage(api, weekend, "flight")[-1])
    assert [step_of(site, one) for one in (*through, early)] == [
        "qualified",
        "qualified",
        "await-draw",
    ]
    assert api.get(f"/events/{weekend}")["phase"] == "play"
    rows = api.standings(weekend)
    assert {row["player"] for row in rows if row["playing"]} == set(through)
    assert not any(row["settled"] or row["elite_six"] for row in rows)
    assert api.attempt(f"/events/{weekend}/close").status == 409
    assert site.watcher(api).watch(f"stages:{weekend}")["draw"]["name"] == "Flight B"

    late = {early, *arrive(api, weekend, 3)}
    api.post(f"/events/{weekend}/draw")
    assert set(lineup(in_stage(api, weekend, "flight")[-1])) == late
    assert api.games(weekend, "ready") == []
    site.wait(4 * HOUR)
    api.play_out(weekend)
    [final] = in_stage(api, weekend, "finals")
    assert (final["stage"], final["state"]) == ("final", "waiting")
    assert set(through) < set(lineup(final))
    assert api.game(final)["settings"]["round-minutes"] == 45
    site.wait(20 * HOUR)
    api.play_out(weekend)
    rows = api.standings(weekend)
    # The flights' last games rank alike, though flight A had a round more.
    assert [row["place"] for row in rows] == [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 11, 11]
    assert all(row["settled"] for row in rows)
    assert api.post(f"/events/{weekend}/close")["champion"]["player"] == rows[0]["player"]


def test_a_correction_in_a_flight_reaches_the_finals_before_or_after_they_are_drawn(site, weekend):
    api = site.director
    api.post(f"/events/{weekend}/draw")
    api.play_out(weekend)
    last = api.games(weekend)[-1]
    one, two, three, four = lineup(last)
    api.enter(last, "card 150 30 90 60")
    assert [step_of(site, player) for player in (two, three)] == ["out", "qualified"]
    api.post(f"/players/{one}/departure", departure="withdrawn")
    assert step_of(site, one) == "left"
    arrive(api, weekend, 4)
    api.post(f"/events/{weekend}/draw")
    assert set(lineup(api.games(weekend)[-1])) == {None, three}
    api.enter(last, "card 150 30 60 90")
    api.post(f"/players/{one}/departure/undo")
    assert set(lineup(api.games(weekend)[-1])) == {None, one, four}


def test_only_the_latest_draw_is_made_again_taken_back_or_brought_back(site, weekend):
    api, path = site.director, f"/events/{weekend}/draw"
    first, second, _ = (stage["id"] for stage in api.get(f"/events/{weekend}")["stages"])
    assert "before Flight A" in api.attempt(path, stage=second).message
    api.post(path, seed="morning")
    api.play_out(weekend)
    morning = api.games(weekend)
    assert "needs 4 players" in api.attempt(path).message
    arrive(api, weekend, 5)
    api.post(path, seed="afternoon")
    both = api.games(weekend)
    assert "later draws" in api.attempt(path, stage=first).message
    assert api.post(f"{path}/undo")["seed"] == "morning"
    assert api.games(weekend) == morning
    assert "has begun" in api.attempt(f"{path}/undo").message
    api.post(f"{path}/restore")
    assert api.games(weekend) == both
    api.post(path, seed="again")
    api.enter(morning[-1], "card 30 60 90 150")
    assert "have changed" in api.attempt(f"{path}/restore").message


def test_flights_that_start_together_are_drawn_together_and_keep_to_their_tables(site):
    api = site.director
    event = api.event(48, draw=False, tables=8)
    api.post(f"/events/{event}/stages", flights=[{"tables": 1}, {}, {}], sends=4)
    assert api.post(f"/events/{event}/draw")["to_draw"] == []
    called = [game["in_stage"]["flight"] for game in api.games(event, "ready")]
    assert "".join(called) == "ABBBBCCC"
    api.play_out(event)
    assert len({one for game in in_stage(api, event, "finals") for one in lineup(game)}) == 12
    assert api.get(f"/events/{event}")["phase"] == "champion"


def test_a_flight_that_nobody_came_to_is_dropped_and_the_finals_drawn_alone(site):
    api = site.director
    event = api.event(8, draw=False)
    path = f"/events/{event}/stages"
    api.post(path, flights=[{}, {"starts_at": site.now + HOUR}], sends=4)
    api.post(f"/events/{event}/draw")
    api.play_out(event)
    assert "Flight A is drawn" in api.attempt(path).message
    assert api.post(path, flights=[{}])["holds"] == []
    api.post(f"/events/{event}/draw")
    api.play_out(event)
    assert api.get(f"/events/{event}")["champion"]
    assert "finals are drawn" in api.attempt(path, flights=[{}, {}]).message


def test_starts_out_of_order_are_refused_and_an_event_with_stages_can_be_deleted(site, weekend):
    api, soon = site.director, {"starts_at": site.now + HOUR}
    assert "in order" in api.attempt(f"/events/{weekend}/stages", flights=[soon, {}]).message
    assert (
        "later time"
        in api.attempt(f"/events/{weekend}/stages", flights=[soon], finals=soon).message
    )
    api.post(f"/events/{weekend}/draw")
    api.post(f"/events/{weekend}/delete")
    with site.store.read() as tx:
        assert tx.all("SELECT id FROM stages UNION SELECT id FROM round_holds") == []


def test_a_member_who_is_erased_while_waiting_for_a_flight_is_not_drawn(site, weekend):
    api, member = site.director, site.member("Leaver")
    api.post(f"/events/{weekend}/draw")
    api.post(f"/events/{weekend}/checkins", member=member.id)
    api.post(f"/members/{member.id}/erase")
    assert len(api.players(weekend)) == 8
