"""A second chance for those who lose their first game."""

from collections import Counter

import pytest

from tests.support.api import lineup
from tests.support.stages import in_stage, step_of, winners


def with_second_chance(api, players, **options):
    event = api.event(players, draw=False, **options)
    api.post(f"/events/{event}/stages", second_chance=True)
    api.post(f"/events/{event}/draw", seed="seed")
    return event


@pytest.mark.parametrize("field", [8, 15, 17])
def test_everyone_plays_twice_and_the_standings_are_the_main_stages(site, field):
    api = site.director
    event = with_second_chance(api, field, tables=3)
    api.play_out(event)
    played = Counter(one for game in api.games(event, "over") for one in lineup(game))
    assert len(played) == field
    assert min(played.values()) == 2
    assert [game["stage"] for game in api.games(event)].count("final") == 1
    rows = api.standings(event)
    assert not any("in_stage" in row for row in rows)
    assert api.get(f"/events/{event}")["champion"]["player"] == rows[0]["player"]
    [winner] = winners(api.games(event)[-1])
    assert step_of(site, winner) == "out"


def test_too_few_losers_make_no_second_chance(site):
    event = with_second_chance(site.director, 6)
    assert in_stage(site.director, event, "second-chance") == []


def test_it_never_keeps_the_main_stage_waiting_for_a_table(site):
    api = site.director
    event = with_second_chance(api, 32, tables=5)
    most = 0
    while ready := in_stage(api, event, "main", "ready"):
        seconds = in_stage(api, event, "second-chance", "ready", "playing")
        waiting = [game for game in in_stage(api, event, "main", "waiting") if all(game["seats"])]
        assert not (waiting and seconds)
        for game in in_stage(api, event, "second-chance", "ready"):
            api.enter(game, "hand 1")
        most = max(most, len(seconds))
        api.finish(ready[0])
    assert (most, api.get(f"/events/{event}")["phase"]) == (4, "champion")
    assert "being played" in api.attempt(f"/events/{event}/close").message


def test_a_game_that_has_not_begun_gives_its_table_to_the_main_stage(site):
    api = site.director
    event = with_second_chance(api, 16, tables=2)
    [hold] = api.post(f"/events/{event}/holds", round=2)["holds"]
    for game in api.games(event)[:4]:
        api.finish(game)
    begun, _ = in_stage(api, event, "second-chance", "ready")
    api.enter(begun, "hand 1")
    api.post(f"/holds/{hold['id']}/release")
    assert [game["stage"] for game in api.games(event, "ready")] == ["semi-final"]
    assert api.game(begun)["table"]


def test_a_correction_trades_players_between_the_stages(site):
    api = site.director
    event = with_second_chance(api, 8)
    first, second, final, other = api.games(event)
    api.finish(first)
    api.finish(second)
    _, two, three, _ = lineup(first)
    api.enter(first, "card 150 60 90 30")
    assert three in lineup(api.game(final))
    assert two in lineup(api.game(other))
    assert [step_of(site, one) for one in (two, three)] == ["go", "go"]
    api.enter(other, "hand 1")
    assert api.try_entering(first, "card 150 90 30 60").json["error"]["code"] == "needs-director"
    api.enter(first, "card 150 30 90 60")  # Third and fourth change places, and nobody moves.


def test_leaving_it_costs_no_place_and_closing_the_event_ends_it(site):
    api = site.director
    event = with_second_chance(api, 8)
    for game in api.games(event)[:3]:
        api.finish(game)
    places, last = api.standings(event), api.games(event)[-1]
    api.post(f"/players/{lineup(last)[0]}/departure", departure="no-show")
    assert api.standings(event) == places
    api.post(f"/events/{event}/close")
    assert (api.games(event, "ready"), step_of(site, lineup(last)[1])) == ([], "out")
    api.post(f"/events/{event}/close/undo")
    assert len(api.games(event, "ready")) == 1


def test_no_table_is_kept_for_finals_that_come_after_the_flights(site):
    api = site.director
    event = api.event(16, draw=False, tables=3)
    api.post(f"/events/{event}/stages", flights=[{}, {}], sends=2, second_chance=True)
    api.post(f"/events/{event}/draw")
    for game in in_stage(api, event, "flight"):
        if game["in_stage"]["round"] == 1:
            api.finish(game)
    called = [game["in_stage"]["role"] for game in api.games(event, "ready")]
    assert called == ["flight", "flight", "second-chance"]
