"""A player's PIN: signing in with it, guessing at it, replacing it, and keeping it secret."""

from pathlib import Path

import pytest

from tests.backups.laptops import backup, on, restored
from tests.migrations.test_dumps import load
from tests.support.api import lineup
from tests.support.site import Site
from tests.support.table_scoring import phone, phones
from venue_app.store import sealing
from venue_app.venue import staff


@pytest.fixture
def event(director):
    return director.event(8, scoring="players")


@pytest.fixture
def ana(director, event):
    return director.players(event)[0]


def sign_in(site, code, pin, address="10.0.0.7"):
    where = {"base_url": "https://localhost", "environ_base": {"REMOTE_ADDR": address}}
    return site.http.post("/api/v1/badge/signin", json={"code": code, "pin": pin}, **where)


def is_signed_in(api):
    return api.get("/me")["staff"] is not None


def test_a_guesser_is_stopped_and_the_player_is_not(site, ana):
    assert {sign_in(site, ana["code"], "0").status_code for _ in range(5)} == {403}
    assert {sign_in(site, ana["code"], ana["pin"]).status_code for _ in range(30)} == {429}
    assert sign_in(site, ana["code"], ana["pin"], "10.0.0.8").status_code == 200


def test_many_guessers_stop_a_badge_for_a_minute_or_until_it_is_replaced(site, director, ana):
    for guesser in range(15):
        sign_in(site, ana["code"], "0", f"10.0.1.{guesser}")
    assert sign_in(site, ana["code"], ana["pin"]).status_code == 429
    new_badge = director.post(f"/players/{ana['id']}/badge")["code"]
    assert sign_in(site, new_badge, ana["pin"]).status_code == 200


def test_a_guesser_does_not_lock_out_a_room_behind_one_address(site, director, event, ana):
    tries = [sign_in(site, f"NOPE{n}", "0").status_code for n in range(22)]
    assert tries == [404] * 20 + [429] * 2
    assert sign_in(site, ana["code"], "0").status_code == 429
    assert sign_in(site, ana["code"], ana["pin"]).status_code == 429  # One try each, for now.
    for other in director.players(event)[1:]:
        assert sign_in(site, other["code"], other["pin"]).status_code == 200
    site.wait(61)
    assert sign_in(site, ana["code"], ana["pin"]).status_code == 200


def test_a_name_does_for_a_badge_only_at_a_table(site, director, event, ana):
    assert site.stranger.post("/badge/signin", player=ana["id"], pin=ana["pin"])["token"]
    director.post(f"/events/{event}/players", name="Late")
    late = director.players(event)[-1]
    assert site.stranger.attempt("/badge/signin", player=late["id"], pin=late["pin"]).status == 409


def test_a_new_pin_signs_the_old_phones_out(site, director, ana):
    old = phone(director, ana)
    new = director.post(f"/players/{ana['id']}/pin", pin=ana["pin"])["pin"]
    assert director.attempt(f"/players/{ana['id']}/pin", pin=ana["pin"]).status == 409
    assert not is_signed_in(old)
    assert sign_in(site, ana["code"], ana["pin"]).status_code == 403
    assert is_signed_in(phone(director, {**ana, "pin": new}))


def test_deleting_the_event_signs_its_players_out(director, event, ana):
    signed_in = phone(director, ana)
    director.post(f"/events/{event}/delete")
    assert not is_signed_in(signed_in)


def test_erasing_a_member_signs_their_phone_out(site, director):
    event, member = director.event(3, scoring="players", draw=False), site.member("Bones")
    player = director.post(f"/events/{event}/members", member=member.id)
    director.post(f"/events/{event}/checkins", player=player["id"])
    director.post(f"/events/{event}/draw", seed="seed")
    signed_in = phone(director, director.players(event)[-1])
    director.post(f"/members/{member.id}/erase")
    assert not is_signed_in(signed_in)


@pytest.mark.slow
def test_players_from_before_there_were_pins_have_one_each(tmp_path):
    load((Path(__file__).parents[2] / "migrations/023_seasons.sql").read_text("utf-8"), tmp_path)
    site = Site(tmp_path)
    events = site.director.get("/events")["events"]
    roster = [player for event in events for player in site.director.players(event["id"])]
    assert len({player["pin"] for player in roster}) > len(roster) / 2
    assert all(is_signed_in(phone(site.director, player)) for player in roster)
    site.store.close()


def test_a_pin_is_in_no_log_export_or_snapshot_and_never_on_plain_http(site, director, event, ana):
    ana["pin"] = "NEVERSHOWN"  # Six digits might be there by chance.
    with site.store.write() as tx:
        tx.update("players", ana["id"], pin=ana["pin"])
    site.stranger.post("/badge/signin", code=ana["code"], pin=ana["pin"], key="once")
    headers = {"Authorization": f"Bearer {director.token}"}
    export = site.http.get(f"/api/v1/events/{event}/export/players.csv", headers=headers)
    assert ana["name"] in export.text
    assert ana["pin"] not in export.text
    assert ana["pin"].encode() not in backup(site).read_bytes()
    body = {"code": ana["code"], "pin": ana["pin"]}
    plain = site.http.post("/api/v1/badge/signin", json=body, base_url="http://venue.test")
    assert plain.json["error"]["code"] == "https-required"


def test_a_restore_keeps_a_new_pin_and_who_is_signed_in(site, director, event, ana):
    old = phone(director, ana)
    snapshot = backup(site)
    pin = director.post(f"/players/{ana['id']}/pin")["pin"]
    new = phone(director, {**ana, "pin": pin})
    after = restored(site, snapshot)
    assert after.director.players(event)[0]["pin"] == pin
    assert (is_signed_in(on(after, old)), is_signed_in(on(after, new))) == (False, True)


@pytest.mark.parametrize("with_code", [True, False])
def test_another_laptop_has_the_pins_only_with_the_code(site, director, event, tmp_path, with_code):
    before = [player["pin"] for player in director.players(event)]
    backup(site, "--backup-dir", tmp_path / "stick")
    code = ["--recovery-code", sealing.code_of(site.store.folder)] if with_code else []
    after = restored(site, tmp_path / "stick", *code, into=tmp_path / "spare")
    pins = [player["pin"] for player in after.director.players(event)]
    assert all(len(pin) == 6 and pin.isdigit() for pin in pins)
    assert (pins == before) == with_code


def test_a_player_goes_first_only_to_write_at_a_table(site, director, event):
    game = director.games(event)[0]
    loser = phones(director, game)[3]

    def goes_first(writing):
        with site.store.read() as tx:
            scorer = staff.with_token(tx, loser.token)
        return site.app.extensions["venue"].budgets.of("", scorer, writing=writing).staff

    assert (goes_first(writing=True), goes_first(writing=False)) == (True, False)
    assert loser.id == lineup(director.finish(game))[3]
    assert not goes_first(writing=True)


@pytest.mark.parametrize("says_who", [True, False])
def test_an_official_who_plays_gets_no_pin(site, director, event, ana, says_who):
    official, rival = site.appoint("official"), director.players(event)[1]
    assert official.get(f"/players/{rival['id']}/pin")["pin"] == rival["pin"]
    me = official.get("/me")["staff"]["id"]
    official.post(f"/staff/{me}/playing", **({"player": ana["id"]} if says_who else {}))
    assert {player["pin"] for player in official.players(event)} == {None}
    assert official.get(f"/players/{rival['id']}/pin")["pin"] is None
    assert official.attempt(f"/players/{rival['id']}/pin").status == 403
    assert official.call("GET", f"/events/{event}/papers/pins.pdf").status == 403
    assert director.players(event)[1]["pin"] == rival["pin"]


def test_a_director_who_plays_prints_the_slips_only_with_nobody_else_on_duty(
    site, director, event, ana
):
    def printing():
        return director.attempt(f"/events/{event}/papers/pins")

    director.post(f"/staff/{director.get('/me')['staff']['id']}/playing", player=ana["id"])
    assert printing().status == 200
    site.appoint("official", "Olga")
    assert (printing().status, "Olga" in printing().message) == (403, True)
    assert director.call("GET", f"/events/{event}/papers/pins.pdf").status == 403
    site.wait(24 * 60 * 60)
    assert printing().status == 200
