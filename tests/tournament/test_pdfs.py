"""Each paper is rendered, read, and has its QR codes decoded."""

import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from tests.support.pdf import Pdf
from tests.support.scripts import LATIN, OTHERS, UNCOVERED
from tests.tournament.conduct.test_incidents import record
from venue_app.venue import tables

URL = "http://192.168.1.20:8066"
SECURE_URL = "https://192.168.1.20:8067"
SIZES = {"letter": (612, 792), "a4": (595, 842)}
NAMES = [
    "Zoë Østergaard-Łukasz",
    "Дмитрий Щербаков",
    "Nguyễn Thị Hồng Nhung",
    "Γιώργος Παπαδόπουλος",
    "María de los Ángeles Fernández de Córdoba",
    "<b>Al</b> &amp; (Co) \\",
    "Ben Lee",
    "Ben Lee",
    "Ada Brown",
]
DAY = 24 * 60 * 60


@pytest.fixture
def event(director):
    return director.event(names=NAMES, name="<i>Café</i> Open", tables=3)


@pytest.fixture
def fetch(site, event):
    def fetch(name, event=event, **query):
        headers = {"Authorization": f"Bearer {site.director.token}"}
        path = f"/api/v1/events/{event}/papers/{name}.pdf"
        reply = site.http.get(path, base_url=SECURE_URL, query_string=query, headers=headers)
        assert (reply.status_code, reply.mimetype) == (200, "application/pdf"), reply.text
        return Pdf(reply.data)

    return fetch


@pytest.mark.parametrize("size", SIZES)
def test_badges_have_each_name_number_and_code(director, event, fetch, size):
    badges, players = fetch("badges", size=size), director.players(event)
    assert (len(badges.pages), badges.sizes) == (2, {SIZES[size]})
    assert badges.codes() == sorted(f"{URL}/p/{player['code']}" for player in players)
    text = badges.text.replace("- ", "-").replace("\ufffe", "-")  # Where a line broke at a hyphen.
    for player in players:
        assert f"{player['code']} {player['name']} #{player['number']}" in text
    assert "<i>Café</i> Open" in text


def test_a_pin_is_on_its_slip_and_never_with_the_badges_code(director, event, fetch):
    slips, badges = fetch("pins").text, fetch("badges").text.replace(" ", "")
    for player in director.players(event):
        pin = player["pin"]
        assert f"#{player['number']} PIN {pin[:3]} {pin[3:]}" in slips
        assert player["code"] not in slips
        assert pin not in badges


def test_one_badge_shows_the_screen_name_and_a_box_for_what_the_font_lacks(director, event, fetch):
    assert director.get(f"/events/{event}/papers")["unprintable"] == []
    shown = f"Wang 伟🙂{UNCOVERED}"
    player = director.post(f"/events/{event}/players", name="Private Name", screen_name=shown)
    assert director.get(f"/events/{event}/papers")["unprintable"] == [
        {"whose": f"{shown} #10", "characters": [UNCOVERED]}
    ]
    badge = fetch("badges", player=player["id"])
    assert badge.codes() == [f"{URL}/p/{player['code']}"]
    assert "Wang 伟" in badge.text
    assert "Private" not in badge.text
    kinds = {piece.type for piece in badge.pages[0].get_objects()}
    assert FPDF_PAGEOBJ_IMAGE not in kinds  # A viewer or a printer may blur a picture of a code.


def test_names_in_other_scripts_print_and_are_listed_last(director, fetch):
    event = director.event(
        names=[*reversed(OTHERS), "Zed", *LATIN, *[f"Al {n}" for n in range(60)]]
    )
    assert director.get(f"/events/{event}/papers")["unprintable"] == []
    text = fetch("seats", event).text
    assert "A to Z, other scripts" in text
    assert "Other scripts" in text
    assert all(name in text for name in OTHERS[3:])  # They can be searched for.
    order = [text.index(f"#{number} ") for number in (9, 10, 8, 7, 6, 5, 4, 3, 2, 1)]
    assert order == sorted(order)


@pytest.mark.parametrize(("kind", "elite"), [("open", 0), ("weekly", 6)])
def test_standings_mark_the_disqualified_and_only_a_weeks_elite_six(director, fetch, kind, elite):
    event = director.event(8, kind=kind)
    out = director.players(event)[0]
    record(director, out["id"], "out-of-event")
    director.play_out(event)
    text = fetch("standings", event).text
    assert (text.count("ELITE SIX"), text.count("Disqualified")) == (elite, 1)
    assert f"#{out['number']} Disqualified" in text


def test_table_cards_have_the_table_and_the_wifi_on_both_faces(site, director, fetch):
    director.post("/wifi", name='Hall; "B"', password="a:b,c\\d 123")
    with site.store.read() as tx:
        ours = [f"{URL}/t/{table.code}" for table in (tables.get(tx, n) for n in (1, 2, 3))]
    cards = fetch("table-cards", size="a4")
    wifi = r"WIFI:T:WPA;S:Hall\; \"B\";P:a\:b\,c\\d 123;;"
    assert cards.codes() == sorted(ours * 2 + [wifi] * 6)
    assert "Password: a:b,c\\d 123" in cards.text


def test_scorecards_open_the_card_entry_of_games_that_have_their_players(director, event, fetch):
    ready = director.games(event, "ready")
    cards = fetch("scorecards")
    assert cards.codes() == sorted(f"{URL}/pad/{game['id']}?mode=card" for game in ready)
    assert all(f"#{seat['number']}" in cards.text for game in ready for seat in game["seats"])
    final = fetch("scorecards", round=3)
    assert final.codes() == [f"{URL}/pad/{director.games(event)[-1]['id']}?mode=card"]
    assert "1st in game 2" in final.text


def test_the_blank_scorecard_and_the_rules_follow_the_settings(director, fetch):
    settings = {"target": 250, "round-minutes": 20, "tie": "draw", "on-board-counts": True}
    event = director.event(settings=settings)
    blank, rules = fetch("blank-scorecard", event), fetch("rules", event)
    assert "First to 250 wins, or the highest card after 20 minutes" in blank.text
    assert blank.codes() == rules.codes() == []
    assert len(rules.pages) == 1
    for words in ("TARGET · CHANGED 250", "lasts 20 minutes", "the whole score goes on the card"):
        assert words in rules.text
    assert "an official records the order (ruling)" in rules.text
    assert "one more hand" not in rules.text


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        ({"rules": "block"}, "draw until you can", ["house", "multiple of five", "dcs"]),
        ({"rules": "partners"}, "not rounded", ["house", "multiple of five", "top two"]),
        ({"rules": "result", "wins": "low"}, "lowest score wins", ["house", "tile", "count"]),
    ],
)
def test_another_games_papers_say_nothing_of_dcs(director, fetch, settings, said, unsaid):
    event = director.event(settings=settings)
    text = fetch("blank-scorecard", event).text + fetch("rules", event).text
    assert said in text
    assert [word for word in unsaid if word in text.lower()] == []


def test_a_directors_own_rules_are_printed_whole(director, fetch):
    own = "\n".join(f"<b>Rule {number}" for number in range(100))
    event = director.event(settings={"rules": "result"}, game_name="Train", rules_text=own)
    rules = fetch("rules", event)
    assert len(rules.pages) == 3
    assert all(words in rules.text for words in ("Train", "<b>Rule 0", "<b>Rule 99"))


def test_a_slip_signs_one_scorer_in_to_its_game(site, director, event, fetch):
    path = f"/events/{event}/papers/slips"
    assert director.call("GET", f"{path}.pdf").status == 409  # A GET makes no invites.
    director.post(path, round=2)
    links = fetch("slips", round=2).codes()
    director.post(path, round=2)  # A second printing leaves the first good.
    site.now += 2 * DAY
    assert all(link.startswith(f"{URL}/join#") for link in links)
    scorers = [site.stranger.post("/signin", code=link, name="Sam")["staff"] for link in links]
    games = [game for game in director.games(event) if game["round"] == 2]
    assert sorted(scorer["game"] for scorer in scorers) == sorted(game["id"] for game in games)
    assert {scorer["role"] for scorer in scorers} == {"scorer"}
    assert site.stranger.attempt("/signin", code=links[0], name="Late").status == 404
    assert director.call("GET", f"{path}.pdf?round=2").status == 409
    with site.store.read() as tx:
        assert tx.value("SELECT max(impartial) FROM staff WHERE role = 'scorer'") == 0


def test_the_seat_list_runs_from_a_to_z(director, event, fetch):
    director.post(f"/events/{event}/players", name="Émile Late", check_in=True)
    seats = fetch("seats")
    text, game = seats.text, director.games(event)[0]
    for number, seat in enumerate(game["seats"], 1):
        assert f"{seat['name']} #{seat['number']} {game['table']} {number} 1" in text
    assert "Émile Late #10 Alternate" in text
    order = [text.index(name) for name in ("Ada", "Ben Lee #7", "Ben Lee #8", "Émile", "Zoë")]
    assert order == sorted(order)
    assert seats.codes() == []


def test_the_bracket_and_the_standings_of_a_finished_event(director, fetch):
    event = director.event(37)
    director.play_out(event)
    bracket, standings = fetch("bracket", event), fetch("standings", event)
    assert bracket.codes() == standings.codes() == []
    drawn, listed = bracket.text, standings.text
    for game in director.games(event):
        winner = game["seats"][0]
        assert f"Game {game['number']} · Table {game['table']}" in drawn
        assert f"{winner['name']} #{winner['number']}" in drawn
    rows = director.standings(event)
    for text in (listed, fetch("poster", event).text):
        assert f"CHAMPION {rows[0]['name']} #{rows[0]['number']}" in text
    assert all(f"{row['place']} {row['name']} #{row['number']}" in listed for row in rows)


def test_a_large_bracket_is_one_poster_or_several_sheets(director, fetch):
    event = director.event(70)
    poster, sheets = fetch("poster", event), fetch("bracket", event, size="a4")
    assert len(poster.pages) == 1 < len(sheets.pages)
    assert sheets.sizes == {SIZES["a4"]}
    assert "Row 2 of" in sheets.text
    assert "CHAMPION" not in poster.text
    for text in (poster.text, sheets.text):
        assert all(f"Player {number} #{number}" in text for number in range(1, 71))


def test_the_bracket_tells_an_empty_seat_from_one_that_is_awaited(director, fetch):
    event = director.event(8)
    director.enter(director.games(event)[0], "out 1\nout 2\nout 3")
    text = fetch("bracket", event).text
    assert (text.count(" out "), text.count("Empty seat")) == (3, 1)
    assert "in game 1" not in text
    assert "2nd in game 2" in text


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("menu.pdf", 404, "no such paper"),
        ("rules.pdf?size=a3", 422, "'letter' or 'a4'"),
        ("scorecards.pdf?round=x", 422, "round"),
        ("badges.pdf?player=nobody", 404, "no such player"),
        ("badges.pdf", 409, "no players"),
        ("bracket.pdf", 409, "Make the draw"),
    ],
)
def test_what_cannot_be_printed_says_why(director, path, status, cause):
    reply = director.call("GET", f"/events/{director.event()}/papers/{path}")
    assert reply.status == status
    assert cause in reply.message
