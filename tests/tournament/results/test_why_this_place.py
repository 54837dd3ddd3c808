"""Each place says which rule put it below the one above."""

from tests.support.api import lineup


def test_each_place_names_the_first_rule_that_parts_it_from_the_one_above(site):
    api = site.director
    event = api.event(16)
    games = api.games(event, "ready")
    absent, cheat = lineup(games[3])[3], lineup(games[2])[3]
    api.post(f"/players/{absent}/departure", departure="no-show")
    cards = ["150 100 60 30", "150 140 120 90", "150 100 60 20", "150 100 50 -"]
    for game, card in zip(games, cards, strict=True):
        api.enter(game, f"card {card}")
    api.post(f"/players/{cheat}/incidents", offence="Cheating", step="out-of-event")

    rows = site.stranger.standings(event)[8:]
    fields = ("place", "table_place", "card", "behind_on", "shared")
    assert [tuple(map(row.get, fields)) for row in rows[:6]] == [
        (9, 3, 120, "progress", False),
        (10, 3, 60, "card", True),
        (10, 3, 60, "card", True),
        (12, 3, 50, "card", False),
        (13, 4, 90, "table_place", False),
        (14, 4, 30, "card", False),
    ]
    assert [(row["player"], row["behind_on"]) for row in rows[6:]] == [
        (absent, "departure"),
        (cheat, "departure"),
    ]
    api.play_out(event)
    assert [row["behind_on"] for row in api.standings(event)[:2]] == [None, "table_place"]


def test_the_page_to_publish_gives_the_reasons_too(site):
    event = site.director.event(4)
    site.director.play_out(event)
    headers = {"Authorization": f"Bearer {site.director.token}"}
    page = site.http.get(f"/api/v1/events/{event}/export/results.html?lang=es", headers=headers)
    assert "2.º · 90. Los de arriba quedaron mejor en su mesa" in page.text
