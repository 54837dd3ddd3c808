"""Ranks and groups, and the draw that the director sees first."""

import base64
import json

from tests.support.api import lineup
from tests.support.members import stored_text
from venue_app.formats.knockout.plan import draw_order


def entered(api, details):
    event = api.event()
    path = f"/events/{event}/players"
    return event, [
        api.post(path, name=f"P {n}", check_in=True, **one)["id"] for n, one in enumerate(details)
    ]


def seated(api, event):
    return [names for game in api.games(event) if (names := [p for p in lineup(game) if p])]


def test_with_no_ranks_or_groups_the_draw_is_the_plain_shuffle(site):
    event, players = entered(site.director, [{}] * 13)
    site.director.post(f"/events/{event}/draw", seed="s")
    assert [p for game in seated(site.director, event) for p in game] == draw_order("s", players)


def test_the_best_get_the_byes_and_a_group_is_parted_whatever_its_case(site):
    api = site.director
    groups = [{"group": name} for name in ("Ortega", "ORTEGA", " ortega")]
    event, players = entered(
        api, [{"rank": 1}, {"rank": 2}, {"rank": 7}, {"rank": 30}, *groups, *[{}] * 5]
    )
    for seed in "abc":
        api.post(f"/events/{event}/draw", seed=seed)
        *play_in, top, bottom = seated(api, event)
        assert sorted(map(set, (top, bottom)), key=lambda game: players[0] not in game) == [
            {players[0], players[3]},
            {players[1], players[2]},
        ]
        # The ranked have all four byes, which leaves two games for three Ortegas.
        assert sorted(len(set(game) & set(players[4:7])) for game in play_in) == [1, 2]
        [clash] = api.get(f"/events/{event}/draw")["unavoidable"]
        assert len(clash["players"]) == 2
    api.post(f"/players/{players[3]}/seeding", rank=None)
    api.post(f"/events/{event}/draw")
    assert api.get(f"/events/{event}/draw")["unavoidable"] == []
    assert "rtega" not in json.dumps([site.stranger.games(event), site.stranger.standings(event)])


def test_a_private_draw_shows_nobody_else_anything_and_is_published_as_it_was_seen(site):
    api = site.director
    event, players = entered(api, [{"rank": 1}, *[{}] * 8])
    path = f"/events/{event}/draw"
    shown = api.post(path, seed="hidden", publish=False)
    assert (shown["seed"], shown["phase"], api.games(event)) == (None, "check-in", [])
    assert site.appoint("official").call("GET", path).status == 403
    late = api.post(f"/events/{event}/players", name="Late", check_in=True)["id"]
    api.post(f"/players/{players[1]}/seeding", rank=2)
    private = api.get(path)["private"]
    assert private["since"] == {"came": 1, "gone": 0, "changed": 1}
    games = [[one["id"] for one in game["players"]] for game in private["games"]]
    assert [
        game["bye"] for game, ids in zip(private["games"], games, strict=True) if players[0] in ids
    ] == [True]
    assert api.post(f"{path}/publish", version=private["version"])["seed"] == "hidden"
    assert seated(api, event) == games
    assert site.watcher().watch(f"player:{late}")["step"] == "alternate"
    assert "no private draw" in api.attempt(f"{path}/publish").message


def test_a_private_draw_that_is_out_of_date_is_not_published(site):
    api = site.director
    event, players = entered(api, [{}] * 6)
    path = f"/events/{event}/draw"
    api.post(path, publish=False)
    seen = api.get(path)["private"]["version"]
    api.post(path, publish=False)
    assert "made again" in api.attempt(f"{path}/publish", version=seen).message
    api.post(f"/players/{players[0]}/remove")
    assert api.get(path)["private"]["since"]["gone"] == 1
    assert "Draw again" in api.attempt(f"{path}/publish").message
    api.post(f"{path}/discard")
    assert api.get(path)["private"] is None


def test_a_roster_gives_ranks_groups_and_flights_and_the_export_gives_them_back(site):
    api = site.director
    event = api.event()
    text = "Name,Ranking,Club,Flight\nAna Ruiz,#1 200,Los Sietes,b\n"
    text += "Ben Cole,1.0,,Flight 1\nCy Dunn,top,n/a,Z\n"
    preview = api.post(
        f"/events/{event}/roster/preview", file=base64.b64encode(text.encode()).decode()
    )
    assert len(preview["warnings"]) == 2
    api.post(f"/events/{event}/roster", players=preview["players"])
    api.post(
        f"/events/{event}/roster", players=[{"name": "Ana Ruiz"}, {"name": "Cy Dunn", "rank": 9}]
    )
    expected = [(1200, "Los Sietes", "B"), (1, None, "A"), (9, None, None)]
    exported = api.get(f"/events/{event}/export/players.json")["players"]
    for rows in (api.players(event), exported):
        assert [(row["rank"], row["group"], row["flight"]) for row in rows] == expected
    for bad in ({"rank": 0}, {"rank": 1.5}, {"rank": True}, {"flight": "Z"}):
        assert api.attempt(f"/events/{event}/players", name="Di", **bad).status in (400, 422)


def with_members(api, members, **options):
    event = api.event(**options)
    for member in members:
        api.post(f"/events/{event}/checkins", member=member.id)
    return event


def test_ranks_come_from_the_season(site):
    api, members = site.director, [site.member(f"Member {n}") for n in range(5)]
    event = with_members(api, members)
    assert "no standings" in api.attempt(f"/events/{event}/ranks", source="season").message
    for field in (members[:4], members[1:4] + members[4:]):
        week = with_members(api, field, kind="weekly")
        api.post(f"/events/{week}/draw")
        api.play_out(week)
        api.post(f"/events/{week}/close")
    assert api.post(f"/events/{event}/ranks", source="season") == {"ranked": 5}
    assert [player["rank"] for player in api.players(event)] == [4, 1, 1, 1, 4]
    api.post(f"/events/{event}/ranks", source="none")
    assert not any(player["rank"] for player in api.players(event))


def test_erasing_a_member_takes_their_group(site):
    api, members = site.director, [site.member(f"Member {n}") for n in range(4)]
    event = with_members(api, members)
    api.post(f"/players/{api.players(event)[0]['id']}/seeding", group="Quintanilla")
    api.post(f"/events/{event}/draw")
    api.post(f"/events/{event}/draw", publish=False)
    api.post(f"/events/{event}/draw/publish")
    api.play_out(event)
    api.post(f"/members/{members[0].id}/erase")
    assert "quintanilla" not in stored_text(site.store).lower()
