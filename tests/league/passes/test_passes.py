"""Winning passes, correcting the week in which they were won, and giving them away."""

import csv
import json
import re

import pytest

from tests.support.api import lineup
from tests.support.passes import code_of, entered, issued, ledger, played, story

FOURTH_IS_THIRD = "undo\ncard 150 90 30 60"
AS_IT_WAS = "undo\ncard 150 90 60 30"


class Week:
    """A closed week of eight. In its first semi-final, `third` won a pass and `fourth` did not."""

    def __init__(self, site):
        self.director = director = site.director
        people = {f"M{n}": site.member(f"M{n}") for n in range(8)}
        self.event = played(director, people.values())
        director.post(f"/events/{self.event}/close")
        self.semi, _, self.final = director.games(self.event)
        self.third, self.fourth = (people[seat["name"]] for seat in self.semi["seats"][2:])
        [self.won] = self.of(self.third)

    def of(self, person):
        return [one for one in ledger(self.director) if one["holder"]["id"] == person.id]

    def correct(self, text):
        self.director.enter(self.semi, text, reason="The card was misread")

    def notes(self, text):
        path, version = f"/games/{self.semi['id']}", self.director.game(self.semi)["version"]
        return self.director.post(f"{path}/preview", version=version, text=text)["notes"]

    def give(self):
        self.third.post(f"/account/passes/{self.won['id']}/give", name="Gil Guest")


@pytest.fixture
def week(site):
    return Week(site)


def winners(director):
    return sorted(one["winner"]["name"] for one in ledger(director))


def elite(director, event):
    return sorted(row["name"] for row in director.standings(event) if row["place"] <= 6)


def test_closing_gives_the_elite_six_a_pass_each_once(site, director):
    event = director.event(9, kind="weekly")  # They are all guests.
    director.play_out(event)
    assert ledger(director) == []
    director.post(f"/events/{event}/close")
    first = ledger(director)
    assert len(first) == 6
    assert winners(director) == elite(director, event)
    director.post(f"/events/{event}/close")
    director.post(f"/events/{event}", name="Renamed")
    assert [one["code"] for one in ledger(director)] == [one["code"] for one in first]


@pytest.mark.parametrize(
    ("options", "count"),
    [({"kind": "weekly"}, 4), ({"kind": "open"}, 0), ({"kind": "weekly", "practice": True}, 0)],
)
def test_only_a_real_weekly_gives_passes_and_a_small_field_all_win(director, options, count):
    event = director.event(4, tables=2, **options)
    director.play_out(event)
    director.post(f"/events/{event}/close")
    assert len(ledger(director)) == count


def test_those_who_share_sixth_place_each_get_one(week, director):
    player = lineup(week.semi)[2]
    incident = director.post(f"/players/{player}/incidents", offence="Signals", step="out-of-event")
    assert [row["place"] for row in director.standings(week.event)][4:7] == [5, 6, 6]
    assert winners(director) == elite(director, week.event)
    assert (len(ledger(director)), week.of(week.third)) == (7, [])
    director.post(f"/incidents/{incident['id']}/undo")
    assert len(ledger(director)) == 6
    assert winners(director) == elite(director, week.event)


def test_a_correction_moves_an_unused_pass_and_moves_it_back(week, director):
    week.correct(FOURTH_IS_THIRD)
    [moved] = week.of(week.fourth)
    assert (moved["id"], week.of(week.third)) == (week.won["id"], [])
    playoff = director.event(kind="ndt")
    refusal = director.attempt(f"/events/{playoff}/checkins", code=week.won["code"])
    assert code_of(refusal) == (409, "pass-moved")
    week.correct(AS_IT_WAS)
    assert (len(week.of(week.third)), week.of(week.fourth)) == (1, [])
    assert director.get("/passes")["counts"]["issued"] == 6


@pytest.mark.parametrize("how", ["used", "given"])
def test_a_correction_flags_a_pass_that_has_gone_and_can_clear_it(week, director, how):
    if how == "used":
        director.post(f"/events/{director.event(kind='ndt')}/checkins", member=week.third.id)
    else:
        week.give()
    for _ in range(2):
        week.correct(FOURTH_IS_THIRD)
        assert [one["id"] for one in ledger(director) if one["flagged"]] == [week.won["id"]]
        assert len(week.of(week.fourth)) == 1
        week.correct(AS_IT_WAS)
        assert week.of(week.fourth) == []
        counts = director.get("/passes")["counts"]
        assert (counts["issued"], counts["voided"], counts["flagged"]) == (7, 1, 0)


def test_the_director_lets_a_flagged_pass_stand(site, week, director):
    week.give()
    week.correct(FOURTH_IS_THIRD)
    path, door = f"/passes/{week.won['id']}", f"/events/{director.event(kind='ndt')}/checkins"
    scan = {"code": director.get(path)["code"], "member": site.member("Gil").id}
    assert code_of(director.attempt(door, **scan)) == (409, "pass-flagged")
    assert director.attempt(f"{path}/give", name="Hal").status == 409
    director.post(f"{path}/keep", reason="Gil has flown in")
    director.post(f"/events/{week.event}", name="Renamed")
    assert director.post(door, **scan)["checked_in"]
    won = {row["name"]: row["passes_won"] for row in director.get("/season")["standings"]}
    third, fourth = (
        director.get(f"/members/{one.id}")["screen_name"] for one in (week.third, week.fourth)
    )
    assert (won.get(third, 0), won[fourth], sum(won.values())) == (0, 1, 6)


def test_a_flagged_pass_that_was_voided_is_made_good_by_correcting_back(week, director):
    week.give()
    week.correct(FOURTH_IS_THIRD)
    director.post(f"/passes/{week.won['id']}/void", reason="Not won")
    assert winners(director) == elite(director, week.event)
    week.correct(AS_IT_WAS)
    assert winners(director) == elite(director, week.event)
    gift = director.get(f"/passes/{week.won['id']}")
    assert (gift["state"], gift["holder"]["name"], week.of(week.third)) == ("held", "Gil Guest", [])


def test_a_gift_to_someone_who_was_erased_meanwhile_goes_back_to_its_winner(site, week, director):
    gil = site.member("Gil")
    director.post(f"/passes/{week.won['id']}/give", member=gil.id)
    week.correct(FOURTH_IS_THIRD)
    director.post(f"/passes/{week.won['id']}/void", reason="Not won")
    director.post(f"/members/{gil.id}/erase")
    week.correct(AS_IT_WAS)
    assert len(week.of(week.third)) == 1


def test_a_pass_that_the_director_voids_is_not_given_again(week, director):
    director.post(f"/passes/{week.won['id']}/void", reason="Sold it")
    director.post(f"/events/{week.event}", name="Renamed")
    assert week.of(week.third) == []
    week.correct(FOURTH_IS_THIRD)
    assert code_of(director.attempt(f"/passes/{week.won['id']}/void/undo")) == (409, "not-elite")
    assert winners(director) == elite(director, week.event)
    assert story(director, week.won) == ["won", "voided"]
    week.correct(AS_IT_WAS)
    assert director.post(f"/passes/{week.won['id']}/void/undo")["state"] == "held"


def test_passes_stay_put_while_a_game_is_played_again(week, director):
    before = ledger(director)
    director.post(f"/games/{week.final['id']}/void", reason="A misdeal")
    assert ledger(director) == before
    director.enter(week.semi, "undo\ncard 30 90 150 60", reason="Misread", decision="replay")
    assert ledger(director) == before
    director.play_out(week.event)
    assert winners(director) == elite(director, week.event)
    assert len(week.of(week.fourth)) == 1


def test_a_preview_says_where_passes_and_prizes_would_go_and_moves_nothing(week, director):
    director.post(f"/events/{week.event}/prizes", prizes=[9000, 8000, 7000, 6000, 2000, 2000])
    third, fourth = (seat["name"] for seat in week.semi["seats"][2:])
    director.post(f"/events/{week.event}/prizes/payments", player=lineup(week.semi)[2], cents=2000)
    before = ledger(director)
    moved, *money = week.notes(FOURTH_IS_THIRD)
    assert moved == f"The pass of {third} would go to {fourth}."
    assert [re.sub(r" #\d+", "", note) for note in money] == [
        f"The prize of {fourth} would go from $0 to $20.",
        f"The prize of {third} would go from $20 to $0. "
        "They were paid $20, and would owe $20 back.",
    ]
    assert ledger(director) == before
    assert week.notes("undo\ncard 155 90 60 30") == []
    week.give()
    assert week.notes(FOURTH_IS_THIRD)[:2] == [
        f"The pass that {third} won would be flagged for the director: Gil Guest holds it.",
        f"{fourth} would win a pass.",
    ]
    director.post(f"/events/{week.event}/close/undo")
    assert week.notes(FOURTH_IS_THIRD) == money[1:]


def test_a_preview_gives_the_passes_after_each_of_the_directors_answers(week, director):
    text = "undo\ncard 30 90 150 60"
    before, notes = ledger(director), week.notes(text)
    assert notes[0].startswith("If you replay: Passes and prizes would be settled once")
    assert ledger(director) == before
    director.enter(week.semi, text, reason="Misread", decision="keep")
    [new] = ledger(director)[len(before) :]
    assert notes[1:] == [f"If you keep the advancement: {new['holder']['name']} would win a pass."]


def test_a_gift_that_staff_made_is_not_the_former_holders_to_undo_or_print(site, director):
    ana, bo = site.member("Ana"), site.member("Bo")
    one = issued(director, ana)
    path = f"/account/passes/{one['id']}"
    ana.post(f"{path}/give", screen_name="Bo")
    director.post(f"/passes/{one['id']}/give", member=ana.id)
    assert bo.get("/account/passes")["passes"][0]["take_back_until"] is None
    assert code_of(bo.attempt(f"{path}/give/undo")) == (409, "too-late")
    director.post(f"/passes/{one['id']}/give", name="Gil Guest")
    assert ana.get("/account/passes")["passes"][0]["code"] is None


def test_a_gift_to_a_guest_with_a_members_address_is_asked_about(site, director):
    lu = site.member("Bones", name="Lu Vega", email="vega@example.com")
    path = f"/passes/{issued(director, name='Al')['id']}/give"
    pablo = {"name": "Pablo Vega", "email": "VEGA@example.com"}
    asked = director.attempt(path, **pablo)
    assert (code_of(asked), asked.json["person"]["id"]) == ((409, "same-person"), lu.id)
    guest = director.post(path, **pablo, same_person=False)["holder"]
    assert (guest["name"], guest["member"]) == ("Pablo Vega", False)
    assert director.post(path, name="Vega, Lu", email=pablo["email"])["holder"]["id"] == lu.id
    assert director.post(path, **pablo)["holder"]["id"] == guest["id"]


def test_a_search_for_a_name_finds_no_middle_of_a_challenges_name(director):
    rows = [{"week": "2026-03-07", "name": name} for name in ("Ray Allen", "Bo Ng")]
    director.post("/passes/import", passes=rows)
    found = {q: director.get(f"/passes?q={q}")["total"] for q in ("Allen", "chall", "03-07", "(")}
    assert found == {"Allen": 1, "chall": 2, "03-07": 2, "(": 0}


def test_a_gift_to_a_member_changes_the_code_and_shows_nothing_private(site, director):
    ana, bo = site.member("Ana", name="Real Ana"), site.member("Bo", name="Real Bo")
    one, watcher = issued(director, ana), site.watcher(bo)
    assert watcher.watch(f"my-passes:{bo.id}") == {"passes": []}
    path = f"/account/passes/{one['id']}"
    assert code_of(bo.attempt(f"{path}/give", screen_name="Bo")) == (409, "not-yours")
    assert code_of(ana.attempt(f"{path}/give", screen_name="Ana")) == (422, "same-holder")
    assert code_of(ana.attempt(f"{path}/give", screen_name="Cy")) == (404, "no-such-member")
    given = ana.post(f"{path}/give", screen_name="bo")
    assert (given["mine"], given["holder"], given["code"]) == (False, "Bo", None)
    assert ana.call("GET", f"{path}/pass.pdf").status == 409
    [his] = watcher.news(f"my-passes:{bo.id}")[-1]["passes"]
    assert his["code"] not in (None, one["code"])
    assert not any(word in json.dumps(his) for word in ("Real", "@", "A test", "Director"))


def test_a_gift_to_a_guest_is_handed_on_and_can_be_undone_for_a_while(site, director):
    ana = site.member("Ana")
    one = issued(director, ana)
    path = f"/account/passes/{one['id']}/give"
    code = ana.post(path, name="Gil")["code"]
    assert code == director.get(f"/passes/{one['id']}")["code"]
    assert ana.post(f"{path}/undo")["code"] not in (code, one["code"])
    ana.post(path, name="Hal")
    site.now += 601
    assert code_of(ana.attempt(f"{path}/undo")) == (409, "too-late")
    assert story(director, one) == ["issued", "given", "taken-back", "given"]


def test_a_photographed_code_opens_nothing(site, director):
    one = issued(director, site.member("Spinner", name="Realname"))
    real, made_up = (site.http.get(f"/pass/{code}").text for code in (one["code"], "AAAAAAAA"))
    assert len(real) == len(made_up)
    assert "Spinner" not in real


def test_erasing_a_member_voids_their_passes(site, director):
    ana = site.member("Ana Erased")
    one = issued(director, ana)
    director.post(f"/members/{ana.id}/erase")
    assert "holder was erased" in director.attempt(f"/passes/{one['id']}/void/undo").message
    assert ledger(director) == []
    assert "Ana Erased" not in json.dumps(director.get("/passes"))


def test_a_pass_that_goes_back_to_an_erased_alternate_is_voided(site, director):
    *drawn, late = people = [site.member(f"M{n}") for n in range(5)]
    for person in people:
        issued(director, person)
    playoff = entered(director, drawn, kind="ndt")
    director.post(f"/events/{playoff}/draw", seed="seed")
    alternate = director.post(f"/events/{playoff}/checkins", member=late.id)
    director.post(f"/members/{late.id}/erase")
    director.post(f"/players/{alternate['id']}/checkin/undo")
    assert [one["state"] for one in ledger(director)] == ["used"] * 4


def test_an_erased_member_who_is_corrected_into_the_six_holds_no_pass(week, director):
    director.post(f"/members/{week.fourth.id}/erase")
    week.correct(FOURTH_IS_THIRD)
    assert len(ledger(director)) == 5
    week.correct(AS_IT_WAS)
    assert len(week.of(week.third)) == 1


def test_a_pass_won_by_a_merged_accounts_entry_is_good_once_the_merge_is_undone(week, director):
    champion = director.standings(week.event)[0]["name"]
    [kept] = (one["winner"]["id"] for one in ledger(director) if one["winner"]["name"] == champion)
    director.post(f"/members/{kept}/merge", duplicate=week.fourth.id)
    week.correct(FOURTH_IS_THIRD)
    assert len(ledger(director)) == 5
    [join] = director.get(f"/members/{kept}/joins")["joins"]
    director.post(f"/joins/{join['id']}/undo")
    assert (len(ledger(director)), len(week.of(week.fourth))) == (6, 1)


@pytest.mark.parametrize("kept", ["third", "fourth"])
def test_a_member_whose_two_entries_swap_places_keeps_one_pass(week, director, kept):
    kept, twin = (week.third, week.fourth)[:: 1 if kept == "third" else -1]
    director.post(f"/members/{kept.id}/merge", duplicate=twin.id)
    week.correct(FOURTH_IS_THIRD)
    assert (len(ledger(director)), [one["code"] for one in week.of(kept)]) == (
        6,
        [week.won["code"]],
    )
    [join] = director.get(f"/members/{kept.id}/joins")["joins"]
    director.post(f"/joins/{join['id']}/undo")
    assert (len(ledger(director)), len(week.of(week.third)), len(week.of(week.fourth))) == (6, 0, 1)


@pytest.mark.parametrize("flipped", [False, True])
def test_a_merged_entry_that_is_corrected_into_the_six_wins_for_the_member(week, director, flipped):
    other_semi = director.games(week.event)[1]
    [other] = director.get(f"/members?q={other_semi['seats'][3]['name']}")["members"]
    kept, twin = [other["id"], week.fourth.id][:: -1 if flipped else 1]
    director.post(f"/members/{kept}/merge", duplicate=twin)
    week.correct(FOURTH_IS_THIRD)
    holders = [one["holder"]["id"] for one in ledger(director)]
    assert (len(holders), holders.count(kept)) == (6, 1)
    [join] = director.get(f"/members/{kept}/joins")["joins"]
    director.post(f"/joins/{join['id']}/undo")
    assert winners(director) == elite(director, week.event)


def test_merging_members_pools_their_passes(site, director):
    ana, twin = site.member("Ana"), site.member("Ana 2")
    issued(director, ana), issued(director, twin)
    director.post(f"/members/{ana.id}/merge", duplicate=twin.id)
    assert [one["mine"] for one in ana.get("/account/passes")["passes"]] == [True, True]


def test_the_export_says_who_won_holds_and_used_each_pass_and_gives_no_code(site, director):
    ana = site.member("Bones", name="Ana Lee", email="ana@example.com")
    used, gift = issued(director, ana, week="2026-03-05"), issued(director, ana)
    gift = director.post(f"/passes/{gift['id']}/give", name="Gil Guest")
    entered(director, [ana], kind="ndt", name="Vegas")
    headers = {"Authorization": f"Bearer {director.token}"}
    text = site.http.get("/api/v1/passes/export.csv", headers=headers).data.decode("utf-8-sig")
    columns = ("week", "won_by", "held_by", "email", "state", "used_for")
    assert [[row[c] for c in columns] for row in csv.DictReader(text.splitlines())] == [
        ["2026-03-07", "Ana Lee", "Ana Lee", "ana@example.com", "used", "Vegas"],
        ["", "Ana Lee", "Gil Guest", "", "held", ""],
    ]
    assert [one for one in (used, gift) if one["code"] in text] == []
