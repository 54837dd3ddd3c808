"""A roster's other columns: notes, ticks, hometowns and tickets' barcodes."""

import csv
from base64 import b64encode

import pytest

from tests.support.api import lineup
from venue_app.league.members import ERASED

ROSTER = """Name,City,Waiver,Wheelchair,Dietary needs,Ticket Barcode,Order Total,Buyer Name
Inés Muñoz,Ponce,Yes,,"No nuts,
no shellfish",0044-7712-9001,25.00,Mum
Bo Li,Reno,no,x,,https://tickets.example/t/Ab9x7Q?k=1,25.00,
Cy Oh,,YES,,,4477129003,25.00,
Di Wu,n/a,,,=1+1,4477129004,25.00,
"""
PRIVATE = ("nuts", "Waiver", "Wheelchair", "7712", "Ab9x7Q")


def preview(api, event, text=ROSTER):
    return api.post(f"/events/{event}/roster/preview", file=b64encode(text.encode()).decode())


def bring(api, event, text=ROSTER):
    api.post(
        f"/events/{event}/roster", players=preview(api, event, text)["players"], key=text[-99:]
    )
    return api.players(event)


def noted(api, event):
    return [(one["notes"], one["hometown"], one["barcode"]) for one in api.players(event)]


def export(site, event):
    headers = {"Authorization": f"Bearer {site.director.token}"}
    file = site.http.get(f"/api/v1/events/{event}/export/players.csv", headers=headers)
    return file.data.decode("utf-8-sig")


def everything_stored(site):
    with site.store.read() as tx:
        tables = [name for (name,) in tx.all("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        return str([tuple(row) for table in tables for row in tx.all(f"SELECT * FROM {table}")])


@pytest.fixture
def event(director):
    event = director.event()
    bring(director, event)
    return event


def test_other_columns_become_notes_and_ticks_but_not_the_sellers_bookkeeping(director, event):
    ines, bo, _, di = noted(director, event)
    notes = {"Waiver": True, "Wheelchair": False, "Dietary needs": "No nuts, no shellfish"}
    assert ines == (notes, "Ponce", "0044-7712-9001")
    assert bo[:2] == ({"Waiver": False, "Wheelchair": True}, "Reno")
    assert di[1] is None


def test_towns_are_not_taken_for_the_names_that_a_file_lacks(director, event):
    seen = preview(director, event, "Email,City\na@x.org,Las Vegas\nb@x.org,San Juan")
    assert (seen["players"], "heads no names" in seen["problems"][0]["message"]) == ([], True)


def test_they_are_exported_as_text_and_come_back_the_same(site, director, event):
    text = export(site, event)
    *_, di = csv.DictReader(text.splitlines())
    assert (di["Waiver"], di["Dietary needs"], di["barcode"]) == ("no", "'=1+1", "4477129004")
    other = director.event()
    bring(director, other, text)
    assert noted(director, other) == noted(director, event)

    bring(director, other, "Name,=HYPERLINK(1),code\nEd Ko,hi,there")
    assert export(site, other).splitlines()[0].count("'=HYPERLINK(1),code (note)") == 1


def test_a_second_import_adds_ticks_and_moves_a_ticket_but_keeps_the_desks_words(director, event):
    ines = director.players(event)[0]
    director.post(f"/players/{ines['id']}/notes", notes={"Dietary needs": "Vegan"})
    later = ROSTER.replace("Reno,no", "Reno,yes").replace("Ponce,Yes", "Ponce,")
    bring(director, event, later.replace("Di Wu", "Ed Ko"))
    ines, bo, _, di, ed = noted(director, event)
    assert (ines[0]["Dietary needs"], ines[0]["Waiver"], bo[0]["Waiver"]) == ("Vegan", True, True)
    assert (di[2], ed[2]) == (None, "4477129004")


@pytest.mark.parametrize(
    ("codes", "why"),
    [
        (("777777", "777-777"), "another row has the same one"),
        (("1.23457E+18", ""), "a spreadsheet has cut it"),
        (("12", "123456"), "too short to scan"),
    ],
)
def test_a_barcode_that_would_not_scan_as_one_player_is_dropped(director, event, codes, why):
    seen = preview(director, event, "Name,Barcode\nAl Ng,{}\nFy Yu,{}".format(*codes))
    assert why in seen["warnings"][0]["message"]
    assert seen["players"][0]["barcode"] is None


def test_a_ticket_scans_at_the_desk_and_the_table_and_opens_nothing(site, director, event):
    ines, bo, *_ = director.players(event)
    for code, player in (("4477129001", ines), (bo["barcode"], bo)):
        assert director.post(f"/events/{event}/checkins", code=code)["id"] == player["id"]
    director.post(f"/events/{event}/checkins/all")
    director.post(f"/events/{event}/draw")
    [game] = director.games(event)
    scan = director.post("/scans", text="004477129001", table=game["table"], event=event)
    assert (scan["outcome"], scan["player"]["id"]) == ("seated", ines["id"])
    assert director.game(game)["seats"][lineup(game).index(ines["id"])]["seated"]

    assert site.http.get("/p/4477129001").status_code == 404
    assert site.stranger.attempt("/badge/summon", code="4477129001").status == 404
    elsewhere = director.attempt(f"/events/{director.event()}/checkins", code="4477129001")
    assert "for another event" in elsewhere.message


def test_the_desks_search_finds_a_typed_ticket_and_the_public_one_does_not(site, director, event):
    desk = site.watcher(director)
    [found] = desk.watch(f"roster:{event}:all:40:44 7712-9001")["players"]
    assert found["name"] == "Inés Muñoz"
    assert desk.watch(f"roster:{director.event()}:all:40:4477129001")["players"] == []
    assert site.watcher().watch(f"find:{event}:4477129001")["players"] == []


def test_one_ticket_is_one_players(director, event):
    bo = director.players(event)[1]
    refused = director.attempt(f"/players/{bo['id']}/notes", barcode="44 7712 9001")
    assert "belongs to Inés Muñoz #1" in refused.message


def test_only_a_hometown_is_ever_public_and_only_while_the_director_says(site, director, event):
    director.post(f"/events/{event}/checkins/all")
    director.post(f"/events/{event}/draw")
    ines, [game] = director.players(event)[0], director.games(event)

    def seen():
        replies = [site.stranger.games(event), site.stranger.standings(event)]
        return str([*replies, site.stranger.game(game), site.http.get(f"/p/{ines['code']}").text])

    assert not any(word in seen() for word in (*PRIVATE, "Ponce"))
    director.post(f"/events/{event}/desk", show_hometowns=True)
    assert "Ponce" in seen()
    assert not any(word in seen() for word in PRIVATE)
    director.post(f"/players/{ines['id']}/notes", hometown="Lares")
    assert ("Ponce" in seen(), "Lares" in seen()) == (False, True)
    director.post(f"/events/{event}/desk", show_hometowns=False)
    assert "Lares" not in seen()


def test_notes_go_with_a_removed_player(site, director, event):
    ines = director.players(event)[0]
    director.post(f"/events/{event}/checkins", code=ines["barcode"], key="in")
    director.post(f"/players/{ines['id']}/notes", notes={"Dietary needs": "Peanuts"}, key="note")
    director.post(f"/players/{ines['id']}/remove")
    assert not any(word in everything_stored(site) for word in ("nuts", "Ponce", "7712-9001"))


def test_erasing_a_member_takes_their_notes_and_their_name_in_others(site, director, event):
    ines, bo, *_ = director.players(event)
    director.post(f"/players/{bo['id']}/notes", notes={"Driver": "Comes with Inés Muñoz"})
    member = director.post("/members", screen_name="Bones", email="i@x.org", player=ines["id"])
    director.post(f"/events/{event}/checkins/all")
    director.post(f"/events/{event}/draw")
    director.post(f"/members/{member['id']}/erase")
    stored = everything_stored(site)
    assert not any(word in stored for word in ("nuts", "Ponce", "7712-9001", "4477129001"))
    assert noted(director, event)[1][0]["Driver"] == f"Comes with {ERASED}"
