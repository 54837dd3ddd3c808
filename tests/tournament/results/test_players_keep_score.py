"""Players enter their own game, and a witness makes its result count."""

import pytest

from tests.backups.laptops import backup, on, restored
from tests.support.api import lineup
from tests.support.table_scoring import device, phone, phones, say

IN_SEAT_ORDER = "card 150 90 60 30"


@pytest.fixture
def event(director):
    return director.event(8, scoring="players")


@pytest.fixture
def game(director, event):
    return director.games(event)[0]


@pytest.fixture
def table(director, game):
    return phones(director, game)


def in_the_final(director, event):
    return [player for player in lineup(director.games(event)[-1]) if player]


def test_nobody_advances_until_a_loser_who_did_not_enter_it_agrees(director, event, game, table):
    assert table[2].enter(game, IN_SEAT_ORDER)["witnesses"] == [4]
    assert [say(one, "agree", game).status for one in table[:3]] == [403] * 3
    assert in_the_final(director, event) == []
    assert not say(table[3], "agree", game).json["unconfirmed"]
    assert sorted(in_the_final(director, event)) == sorted(lineup(game)[:2])
    assert say(table[3], "agree", game).status == 200  # A double tap.
    assert say(table[3], "dispute", game).status == 409
    assert table[2].try_entering(game, "undo").status == 403


def test_in_a_final_anyone_but_the_champion_is_a_witness(director):
    [final] = director.games(director.event(4, scoring="players"))
    assert phones(director, final)[3].enter(final, IN_SEAT_ORDER)["witnesses"] == [2, 3]


def test_a_winner_will_do_when_the_only_loser_entered_it(director, game, table):
    director.enter(game, "out 4")
    assert table[2].enter(game, "card 150 90 60 0")["witnesses"] == [1, 2]
    assert say(table[3], "agree", game).status == 403
    assert not say(table[0], "agree", game).json["unconfirmed"]


def test_a_third_who_goes_to_the_last_chance_table_is_no_witness(director):
    games = director.games(director.event(7, scoring="players"))
    thirds = [source for game in games for source in game["sources"] if source]
    [source] = [source for source in thirds if source["place"] == 3]
    [game] = [game for game in games if game["id"] == source["game"]]
    table = phones(director, game)
    assert table[0].enter(game, IN_SEAT_ORDER)["witnesses"] == [4]
    assert say(table[2], "agree", game).status == 403


def test_an_agreement_is_to_one_version(game, table):
    seen = table[0].enter(game, IN_SEAT_ORDER)
    assert table[2].enter(game, "undo\ncard 150 60 90 30")["witnesses"] == [2, 4]
    late = table[3].attempt(f"/games/{game['id']}/agree", version=seen["version"])
    assert (late.status, late.json["game"]["unconfirmed"]) == (409, True)


def test_a_witness_agrees_on_the_scorers_phone_with_their_own_pin(game, table):
    scorer, winner, witness = table[0], table[1], table[3]
    scorer.enter(game, IN_SEAT_ORDER)
    assert say(scorer, "agree", game, player=witness.id).status == 403
    assert say(scorer, "agree", game, player=winner.id, pin=winner.pin).status == 403
    assert not say(scorer, "agree", game, player=witness.id, pin=witness.pin).json["unconfirmed"]


def test_a_scorer_cannot_guess_the_witnesss_pin(game, table):
    table[0].enter(game, IN_SEAT_ORDER)
    tries = [say(table[0], "agree", game, player=table[3].id, pin="0").status for _ in range(6)]
    assert tries == [403] * 5 + [429]
    assert say(table[3], "agree", game).status == 200


def test_after_a_dispute_only_an_official_makes_it_count(director, game, table):
    table[0].enter(game, IN_SEAT_ORDER)
    assert say(table[2], "dispute", game).json["summoned_at"]
    director.post(f"/games/{game['id']}/summon/answer")
    assert director.attempt(f"/games/{game['id']}/dispute/settle").status == 409
    table[0].enter(game, "undo")
    assert table[0].enter(game, IN_SEAT_ORDER)["witnesses"] == []
    assert say(table[3], "agree", game).status == 409
    counted = say(director, "confirm", game).json
    assert (counted["unconfirmed"], counted["disputed_at"]) == (False, None)


def test_an_objection_stops_the_clock_until_an_official_settles_it(site, director, game, table):
    table[0].enter(game, "hand 1\n6-6")
    site.wait(60)
    left = say(table[1], "dispute", game).json["clock"]["paused_left"]
    assert table[0].attempt(f"/games/{game['id']}/clock", action="start").status == 403
    assert table[0].attempt(f"/games/{game['id']}/dispute/settle").status == 403
    director.post(f"/events/{game['event']}/clocks", action="resume")  # For the rest of the room.
    site.wait(200)
    settled = director.post(f"/games/{game['id']}/dispute/settle")
    assert (settled["clock"]["deadline"], settled["summoned_at"]) == (site.now + left, None)
    assert table[0].enter(game, IN_SEAT_ORDER)["witnesses"] == [3, 4]


def test_a_player_only_keeps_score(director, event, game, table):
    scorer, other_game = table[0], director.games(event)[1]
    director.enter(game, "hand 1\n6-6")
    for text in ("penalty 2 10", "out 2", "undo"):
        assert scorer.try_entering(game, text).status == 403, text
    assert scorer.try_entering(other_game, IN_SEAT_ORDER).status == 403
    assert say(scorer, "dispute", other_game).status == 403
    for path in (f"/games/{game['id']}/clock", "/me/invite"):
        assert scorer.attempt(path, action="add").status == 403
    for path in (f"/events/{event}/players", f"/players/{table[1].id}/pin"):
        assert scorer.call("GET", path).status == 403


def test_a_player_is_not_told_what_a_penalty_was_for(director, game, table):
    table[0].post(f"/games/{game['id']}/clock", action="start")
    ruling = {"offence": "secret why", "step": "points", "points": 10}
    director.post(f"/players/{table[1].id}/incidents", **ruling)
    pad = table[0].get(f"/games/{game['id']}/pad")
    assert "secret why" not in str(pad)
    assert pad["paper_penalties"] == [{"seat": 2, "points": 10}]


def test_players_draw_for_a_tie_only_where_the_rules_call_for_it(director, game, table):
    assert table[0].try_entering(game, "card 150 90 90 30\ntiebreak 3 2").status == 403
    drawing = director.event(8, scoring="players", settings={"tie": "draw"})
    game = director.games(drawing)[0]
    tied = phones(director, game)[0].enter(game, "card 150 90 90 30\ntiebreak 3 2")
    assert tied["witnesses"] == [2, 4]


def test_a_witness_is_no_second_official(director):
    game = director.games(director.event(8, scoring="players", confirm_results=True))[0]
    table = phones(director, game)
    director.enter(game, IN_SEAT_ORDER)
    assert say(table[3], "agree", game).status == 403
    assert table[3].try_entering(game, "card 30 60 90 150").status == 403


def test_where_officials_score_a_pin_enters_nothing(director, event, game, table):
    director.post(f"/events/{event}", scoring="officials")
    assert table[0].try_entering(game, IN_SEAT_ORDER).status == 403
    assert director.get(f"/events/{director.event()}")["scoring"] == "officials"


def test_a_tables_device_follows_its_games_and_takes_two_pins(site, director):
    event = director.event(8, scoring="players", tables=1)
    tablet, roster = device(site, 1), {one["id"]: one for one in director.players(event)}
    assert tablet.try_entering(director.games(event)[1], IN_SEAT_ORDER).status == 403
    for _ in range(3):
        [game] = director.games(event, "ready")
        tablet.enter(game, IN_SEAT_ORDER, key="card")
        assert say(tablet, "agree", game).status == 403
        signer, witness = ({"player": p, "pin": roster[p]["pin"]} for p in lineup(game)[2:])
        assert say(tablet, "agree", game, **signer).json["unconfirmed"]
        assert say(tablet, "agree", game, **signer).status == 403
        assert not say(tablet, "agree", game, **witness).json["unconfirmed"]
        assert tablet.try_entering(game, IN_SEAT_ORDER, key="card").status == 200  # A lost reply.
    assert director.get(f"/events/{event}")["phase"] == "champion"
    assert "Table 1" in [one["name"] for one in site.watcher(director).watch("team")["staff"]]


def test_an_official_who_plays_is_witnessed_like_any_player(site, director, game, table):
    official = site.appoint("official")
    me = official.get("/me")["staff"]["id"]
    official.post(f"/staff/{me}/playing", player=table[0].id)
    official.enter(game, IN_SEAT_ORDER)
    assert say(table[1], "agree", game, player=table[0].id, pin=table[0].pin).json["unconfirmed"]
    assert not say(table[2], "agree", game).json["unconfirmed"]


def test_after_a_restore_a_phones_copies_come_back_and_want_a_witness(site, director, event, table):
    snapshot, (first, second, final) = backup(site), director.games(event)
    table[0].finish(first)
    say(table[3], "agree", first)
    director.finish(second)
    table[0].enter(final, "hand 1\n6-6")
    kept = [table[0].get(f"/games/{one['id']}/pad") for one in (first, final)]
    after = restored(site, snapshot)

    def send(game):
        copy = {name: game[name] for name in ("number", "table", "take", "seats", "entries")}
        reply = on(after, table[0]).post(
            "/recovery/copies", pad="p", game=game["id"], keys={}, **copy
        )
        return reply["outcome"]

    assert list(map(send, kept)) == ["stored", "waiting"]
    assert not say(on(after, table[3]), "agree", first).json["unconfirmed"]
    after.director.finish(second)
    assert send(kept[1]) == "stored"


def test_a_restore_keeps_a_dispute_that_came_after_the_snapshot(site, game, table):
    table[0].enter(game, IN_SEAT_ORDER)
    snapshot = backup(site)
    say(table[2], "dispute", game)
    after = restored(site, snapshot)
    assert say(on(after, table[3]), "agree", game).status == 409
    assert not say(after.director, "confirm", game).json["unconfirmed"]


@pytest.mark.parametrize("agreed_first", [False, True])
def test_a_phones_copy_brings_its_dispute_back(site, game, table, tmp_path, agreed_first):
    table[0].enter(game, IN_SEAT_ORDER)
    backup(site, "--backup-dir", tmp_path / "stick")
    kept = say(table[2], "dispute", game).json
    after = restored(site, tmp_path / "stick", into=tmp_path / "spare")
    assert after.stranger.game(game)["witnesses"] == [3, 4]
    copy = {name: kept[name] for name in ("number", "table", "take", "seats", "entries")}
    copy |= {"pad": "p", "game": game["id"], "keys": {}, "disputed": True}
    if agreed_first:
        assert say(on(after, table[3]), "agree", game).status == 200
    on(after, table[2]).post("/recovery/copies", **copy)
    assert say(on(after, table[3]), "agree", game).status == 409
    floor = after.watcher(after.director).watch(f"floor:{game['event']}")["games"]
    assert [one["id"] for one in floor if one["disputed_at"] and one["unconfirmed"]] == [game["id"]]
    say(after.director, "confirm", game)
    settled = on(after, table[2]).post("/recovery/copies", **copy)["game"]
    assert (settled["unconfirmed"], settled["disputed_at"]) == (False, None)


def test_a_scorer_who_does_not_play_cannot_make_a_disputed_game_count(site, director, game, table):
    say(table[2], "dispute", game)
    assert site.appoint("scorer", game_id=game["id"]).enter(game, IN_SEAT_ORDER)["unconfirmed"]
    assert say(table[3], "agree", game).status == 409


@pytest.mark.slow
def test_312_players_reach_a_champion_with_no_entry_by_staff(site, director):
    event = director.event(312, scoring="players", tables=40)
    phone_of = {player["id"]: phone(director, player) for player in director.players(event)}
    while ready := site.stranger.games(event, "ready"):
        for game in ready:
            seats = [phone_of.get(player) for player in lineup(game)]
            entered = next(filter(None, seats)).finish(game)
            assert say(seats[entered["witnesses"][0] - 1], "agree", game).status == 200
    assert director.get(f"/events/{event}")["champion"]
    with site.store.read() as tx:
        authors = {author for (author,) in tx.all("SELECT staff_id FROM entries WHERE text != ''")}
    assert authors
    assert authors <= set(phone_of)
