"""Events of rotation and Swiss, through the API."""

from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from tests.support.api import lineup
from tests.support.eavesdropper import NONCE
from tests.support.on_screen import Seated
from tests.support.pdf import Pdf
from tests.support.site import Site
from tests.support.table_scoring import phones, say
from tests.tournament.test_recovery import Drill
from venue_app.tournament import fixtures
from venue_app.tournament.results import audit
from venue_app.tournament.seating import next_round
from venue_app.web.runtime import Runtime
from venue_app.web.topics import KINDS


def club(director, players, rounds=3, kind="rotation", names=None, event=None, **more):
    format_ = {"kind": kind, "rounds": rounds, **more}
    return director.event(players, names=names, format=format_, **(event or {}))


def of_round(director, event, number):
    return [game for game in director.games(event) if game["round"] == number]


def play_round(director, event):
    for game in director.games(event, "ready"):
        director.finish(game)


def tables(games):
    return [list(filter(None, lineup(game))) for game in games]


def sizes(games):
    return sorted(map(len, tables(games)), reverse=True)


def seated(games):
    return {player for table in tables(games) for player in table}


def points(director, event):
    return {row["player"]: row["points"] for row in director.standings(event)}


def phone(site, player):
    return site.watcher().watch(f"player:{player}")


def withdraw(director, player):
    director.post(f"/players/{player}/departure", departure="withdrawn")


def arrive(director, event, name="Late Comer"):
    return director.post(f"/events/{event}/players", name=name, check_in=True)["id"]


@pytest.mark.parametrize("kind", ["rotation", "swiss"])
def test_each_round_is_there_as_soon_as_the_last_card_is_in(site, director, kind):
    event = club(director, 16, kind=kind)
    for number in (1, 2, 3):
        *others, last = of_round(director, event, number)
        for game in others:
            director.finish(game)
        assert len(director.games(event)) == 4 * number
        assert director.get(f"/events/{event}")["phase"] == "play"
        assert director.attempt(f"/events/{event}/close").status == 409
        director.finish(last)
    met = Counter(p for t in tables(director.games(event)) for p in combinations(sorted(t), 2))
    assert (len(met), met.total()) == (72, 72)
    rows, shown = director.standings(event), director.get(f"/events/{event}")
    merits = [(row["points"], row["cards"]) for row in rows]
    assert merits == sorted(merits, reverse=True)
    assert [row["place"] for row in rows] == [merits.index(merit) + 1 for merit in merits]
    assert sum(row["points"] for row in rows) == 12 * 12
    assert all(row["settled"] and len(row["rounds"]) == 3 for row in rows)
    assert (shown["phase"], shown["champion"]["player"]) == ("champion", rows[0]["player"])
    assert shown["format"] == {"kind": kind, "rounds": 3}
    director.post(f"/events/{event}/close")
    with site.store.read() as tx:
        assert not any(audit.faults(tx, fixture) for fixture in fixtures.of_event(tx, event))


def test_ties_stand_and_the_standings_say_what_separates_players(director):
    event = club(director, 7, rounds=1)
    four, three = director.games(event)
    assert director.enter(four, "card 150 150 60 30")["state"] == "over"
    director.enter(three, "card 155 40 40 -")
    shown = [(r["place"], r["points"], r["behind_on"]) for r in director.standings(event)]
    assert shown == [
        (1, 6, None),
        *[(2, 5, "points")] * 2,
        (4, 2, "points"),
        *[(5, 1.5, "points")] * 2,
        (7, 0, "points"),
    ]
    director.enter(four, "card 150 100 60 30")
    assert [r["behind_on"] for r in director.standings(event)[:2]] == [None, "cards"]


def test_of_five_each_sits_out_once_for_three_points(site, director):
    event = club(director, 5, rounds=5)
    everyone, idle = {player["id"] for player in director.players(event)}, []
    for number in range(1, 6):
        [out] = everyone - seated(of_round(director, event, number))
        assert phone(site, out)["step"] == "sitting-out"
        before = points(director, event)[out]
        play_round(director, event)
        assert points(director, event)[out] == before + 3
        idle.append(out)
    assert set(idle) == everyone


@pytest.mark.slow
def test_a_round_that_has_not_begun_drops_a_leaver_and_takes_a_latecomer(site, director):
    event = club(director, 13)
    play_round(director, event)
    leaver = lineup(of_round(director, event, 2)[-1])[0]
    had = points(director, event)[leaver]
    withdraw(director, leaver)
    second = of_round(director, event, 2)
    assert sizes(second) == [4, 4, 4]
    assert leaver not in seated(second)
    late = arrive(director, event)
    second = of_round(director, event, 2)
    assert sizes(second) == [4, 3, 3, 3]
    assert all(game["table"] for game in second)
    assert phone(site, late)["step"] == "go"
    director.play_out(event)
    rows = {row["player"]: row for row in director.standings(event)}
    assert (rows[leaver]["points"], len(rows[leaver]["rounds"])) == (had, 1)
    assert [score["round"] for score in rows[late]["rounds"]] == [2, 3]


def test_once_a_round_has_begun_they_wait_for_the_next(site, director):
    event = club(director, 8)
    first, other = director.games(event)
    director.finish(first)
    leaver, late = lineup(other)[1], arrive(director, event)
    withdraw(director, leaver)
    assert phone(site, late)["step"] == phone(site, lineup(first)[0])["step"] == "await-round"
    director.finish(other)
    assert [points(director, event)[one] for one in lineup(other)] == [6, 0, 3, 0]
    assert late in seated(of_round(director, event, 2))
    play_round(director, event)
    director.post(f"/players/{leaver}/departure/undo")
    assert leaver in seated(of_round(director, event, 3))


@pytest.mark.slow
def test_tables_that_may_be_playing_on_paper_are_left_alone(site, director):
    event = club(director, 8)
    play_round(director, event)
    before = tables(of_round(director, event, 2))
    site.wait(next_round.TO_SIT_DOWN + 1)
    late = arrive(director, event)
    director.enter(director.games(event)[0], "undo")
    assert tables(of_round(director, event, 2)) == before
    assert phone(site, late)["step"] == "await-round"
    director.post(f"/events/{event}", format={"kind": "rotation", "rounds": 1})
    assert not of_round(director, event, 2)


def test_nobody_is_moved_once_a_player_has_sat_down(director):
    event = club(director, 8)
    before = director.games(event)
    director.post(f"/games/{before[0]['id']}/seated", player=lineup(before[0])[0])
    arrive(director, event)
    assert tables(director.games(event)) == tables(before)


def test_a_preview_says_who_must_move_and_that_a_round_is_taken_back(director):
    event = club(director, 7)
    play_round(director, event)
    first, _, four, three = director.games(event)
    [note] = director.enter(first, "undo", preview=True)["notes"]
    assert "takes back the seats of round 2" in note
    leaver = lineup(three)[0]
    seen = director.post(f"/players/{leaver}/departure", departure="withdrawn", preview=True)
    assert tables(of_round(director, event, 2)) == tables([four, three])
    withdraw(director, leaver)
    [moved] = [seat for seat in four["seats"] if seat["player"] in lineup(director.game(three))]
    assert [note.partition(" has to leave table")[0] for note in seen["notes"]] == [moved["name"]]


def test_whoever_sits_out_can_be_swapped_in_and_out_again(site, director):
    event = club(director, 5, rounds=1)
    [game] = director.games(event)
    [idle], other = set(points(director, event)) - seated([game]), lineup(game)[0]
    for sits_out in (other, idle, other):
        director.post(f"/players/{idle}/swap", player=other)
        assert phone(site, sits_out)["step"] == "sitting-out"
    director.finish(game)
    assert [points(director, event)[one] for one in (idle, other)] == [6, 3]


def test_a_director_who_plays_notes_who_goes_home_between_rounds(director):
    event = club(director, 8)
    own, other = director.games(event)
    me, neighbour, *_ = lineup(own)
    director.finish(own)
    director.post(f"/staff/{director.get('/me')['staff']['id']}/playing", playing=True, player=me)
    withdraw(director, neighbour)
    director.post(f"/players/{neighbour}/departure/undo")
    director.finish(other)
    [own] = [game for game in of_round(director, event, 2) if me in lineup(game)]
    withdraw(director, next(one for one in lineup(own) if one != me))
    assert sizes(of_round(director, event, 2)) == [4, 3]
    director.enter(own, f"hand {lineup(director.game(own)).index(me) + 1}")
    rival = next(one for one in seated([director.game(own)]) if one != me)
    assert director.attempt(f"/players/{rival}/departure", departure="withdrawn").status == 403


def test_equals_share_the_title(site, director):
    event = club(director, 4, rounds=1)
    [game] = director.games(event)
    director.enter(game, "card 150 150 60 30")
    shown = director.get(f"/events/{event}")
    firsts = {one["player"] for one in [shown["champion"], *shown["shared_with"]]}
    assert firsts == set(lineup(game)[:2])
    assert {phone(site, player)["step"] for player in firsts} == {"champion"}


@pytest.mark.slow
def test_pads_copies_fit_the_rounds_that_are_seated_again_after_a_restore(site, tmp_path):
    drill = Drill(site, tmp_path / "spare", tables=2)
    drill.event = club(drill.api, 4, kind="swiss")
    drill.snapshot()
    drill.api.play_out(drill.event)
    copies = [drill.copy(game) for game in drill.api.games(drill.event)]
    before = drill.api.standings(drill.event)
    drill.die()
    assert drill.send(copies[1]) == "referred"
    assert [drill.send(copy) for copy in copies] == ["stored"] * 3
    assert drill.api.standings(drill.event) == before
    drill.site.store.close()


def test_it_ends_when_nobody_is_left_to_play_against(director):
    event = club(director, 4, rounds=5)
    play_round(director, event)
    for player in lineup(director.games(event)[0])[1:]:
        withdraw(director, player)
    assert director.get(f"/events/{event}")["champion"]["player"] in points(director, event)


def test_the_director_swaps_seats_in_a_held_round_and_then_releases_it(site, director):
    event = club(director, 8, hold=True)
    play_round(director, event)
    one, other = second = of_round(director, event, 2)
    assert [game["state"] for game in second] == ["waiting"] * 2
    assert phone(site, lineup(one)[0])["step"] == "break"
    assert not of_round(site.stranger, event, 2)
    assert not site.watcher().watch(f"round:{event}:2:1")["games"]
    assert len(site.watcher(director).watch(f"this-round:{event}:1")["games"]) == 2
    director.post(f"/players/{lineup(one)[0]}/swap", player=lineup(other)[0])
    hold = site.watcher(director).watch(f"stages:{event}")["hold"]
    director.post(f"/holds/{hold}/release")
    assert [lineup(game)[0] for game in site.stranger.games(event, "ready")] == [
        lineup(other)[0],
        lineup(one)[0],
    ]


def all_that_anyone_sees(site, event, games, players):
    """Every public topic, route and page, for each of these ids that it takes."""
    choices = {"event_id": [event], "game_id": games, "player_id": players, "letters": ["A-Z"]}
    choices |= {"number": [1, 2], "size": [20], "query": ["3", "4"], "turn": [0], "table": [0]}
    watcher, seen = site.watcher(), {}
    for kind, (_, _, names) in KINDS.items():
        for parts in product(*(choices.get(name, [1]) for name in names)):
            name = ":".join(map(str, [kind, *parts]))
            seen[name] = watcher.watch(name)
    watcher.socket.disconnect()
    for rule in site.app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments and rule.arguments <= choices.keys():
            for parts in product(*(choices[name] for name in rule.arguments)):
                path = rule.build(dict(zip(rule.arguments, parts, strict=True)))[1]
                seen[path] = NONCE.sub("", site.http.get(path).text)
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("count", [5, 8])
def test_nothing_public_depends_on_the_seats_of_a_held_round(site, director, count):
    event = club(director, count, hold=True)
    play_round(director, event)
    held, everyone = of_round(director, event, 2), [p["id"] for p in director.players(event)]
    ids = [game["id"] for game in held]
    before = all_that_anyone_sees(site, event, ids, everyone)
    other = next(one for one in everyone if one not in lineup(held[0]))
    director.post(f"/players/{lineup(held[0])[0]}/swap", player=other)
    assert other in lineup(director.game(held[0]))
    after = all_that_anyone_sees(site, event, ids, everyone)
    assert [name for name in before if before[name] != after[name]] == []


@pytest.mark.slow
def test_nothing_public_shows_a_private_draw(site, director):
    event = club(director, 8, event={"draw": False})
    everyone = [player["id"] for player in director.players(event)]
    before = all_that_anyone_sees(site, event, [], everyone)
    director.post(f"/events/{event}/draw", publish=False)
    assert all_that_anyone_sees(site, event, [], everyone) == before


def test_a_players_own_pad_does_not_show_a_held_round(site, director):
    event = club(director, 4, hold=True, event={"scoring": "players"})
    play_round(director, event)
    [held] = of_round(director, event, 2)
    own, pad = phones(director, held)[0], f"/games/{held['id']}/pad"
    assert own.call("GET", pad).status == 403
    director.post(f"/holds/{site.watcher(director).watch(f'stages:{event}')['hold']}/release")
    assert lineup(own.get(pad)) == lineup(held)


def test_a_latecomer_in_a_held_round_has_a_seat_slip(director):
    event = club(director, 6, hold=True)
    play_round(director, event)
    arrive(director, event)
    assert director.attempt(f"/events/{event}/papers/seat-slips").status == 200


def test_a_round_can_be_held_before_it_is_seated(director):
    event = club(director, 8)
    [stage] = director.get(f"/events/{event}")["stages"]
    director.post(f"/events/{event}/holds", stage=stage["id"], round=3)
    assert director.attempt(f"/events/{event}/holds", stage=stage["id"], round=4).status == 404
    director.play_out(event)
    assert [game["round"] for game in director.games(event, "waiting")] == [3, 3]


def test_a_correction_changes_the_standings_and_no_seats(director):
    event = club(director, 8, kind="swiss")
    play_round(director, event)
    director.enter(of_round(director, event, 2)[0], "card 150 90 60 30")
    game, before = director.games(event)[0], points(director, event)
    second = tables(of_round(director, event, 2))
    director.enter(game, "card 30 90 60 150")
    assert points(director, event)[lineup(game)[0]] == before[lineup(game)[0]] - 6
    assert tables(of_round(director, event, 2)) == second


def test_undoing_the_last_result_takes_the_next_round_back_until_it_is_in(director):
    event = club(director, 16)
    play_round(director, event)
    game, second = director.games(event)[0], of_round(director, event, 2)
    director.enter(game, "undo")
    assert not of_round(director, event, 2)
    assert director.game(game)["table"]
    director.finish(game)
    again = of_round(director, event, 2)
    assert [(g["id"], lineup(g)) for g in again] == [(g["id"], lineup(g)) for g in second]


def test_an_earlier_game_is_played_again_once_its_players_are_free(site, director):
    event = club(director, 8)
    play_round(director, event)
    voided, _, begun, other = director.games(event)
    director.finish(begun)
    director.post(f"/games/{voided['id']}/void", reason="Wrong set")
    assert director.game(voided)["table"] is None
    director.finish(other)
    assert [game["id"] for game in director.games(event, "ready")] == [voided["id"]]
    assert phone(site, lineup(voided)[0])["step"] == "go"
    assert not of_round(director, event, 3)
    director.finish(voided)
    assert len(of_round(director, event, 3)) == 2


def test_a_leaver_also_leaves_an_earlier_game_that_is_played_again(director):
    event = club(director, 8)
    play_round(director, event)
    voided, _, begun, other = director.games(event)
    director.finish(begun)
    director.post(f"/games/{voided['id']}/void", reason="Wrong set")
    leaver = next(player for player in lineup(voided) if player in lineup(other))
    withdraw(director, leaver)
    assert leaver not in seated([director.game(voided), director.game(other)])


def test_coming_back_does_not_reopen_an_earlier_rounds_walkover(director):
    event = club(director, 8)
    played, forfeited = director.games(event)
    director.finish(played)
    for player in lineup(forfeited)[1:]:
        withdraw(director, player)
    director.post(f"/players/{lineup(forfeited)[1]}/departure/undo")
    assert director.game(forfeited)["walkover"]
    assert points(director, event)[lineup(forfeited)[0]] == 3
    assert sizes(of_round(director, event, 2)) == [3, 3]


def test_a_round_that_a_crash_left_unseated_is_seated_once(site, director, monkeypatch):
    event = club(director, 8)
    with monkeypatch.context() as crashing:
        crashing.setattr(site.app.extensions["venue"].jobs, "follow", lambda tx: None)
        play_round(director, event)
    with site.store.read() as tx:
        late = next_round.prepare(tx, event)()
    assert len(director.games(event)) == 2
    restarted = Site(site.store.folder)
    restarted.wait(1)
    restarted.wait(1)
    with restarted.store.write() as tx:
        next_round.seat(tx, event, late)
    assert [game["round"] for game in restarted.director.games(event)] == [1, 1, 2, 2]
    restarted.store.close()


@pytest.mark.slow
def test_the_search_is_offloaded_outside_any_transaction(tmp_path, monkeypatch):
    seen = []

    def offload(work):
        seen.append(site.store._connection.in_transaction)
        return work()

    monkeypatch.setattr(
        "tests.support.site.Runtime", lambda *a, **k: Runtime(*a, **k, offload=offload)
    )
    site = Site(tmp_path)
    site.director.play_out(club(site.director, 8))
    assert seen == [False, False]
    site.store.close()


@pytest.mark.slow
def test_the_same_roster_and_seed_give_the_same_seats(director):
    def names(event):
        director.play_out(event)
        return [[seat and seat["name"] for seat in game["seats"]] for game in director.games(event)]

    assert names(club(director, 7, kind="swiss")) == names(club(director, 7, kind="swiss"))


def test_the_cut_is_seeded_by_the_standings_and_follows_a_correction(site, director):
    event = club(director, 12, rounds=1, cut=8)
    for n, game in enumerate(first := director.games(event)):
        director.enter(game, f"card {150 + 5 * n} {90 + 5 * n} {60 + 5 * n} {30 + 5 * n}")
    place = {row["player"]: row["place"] for row in director.standings(event)}
    semis = [sorted(place[one] for one in table) for table in tables(of_round(director, event, 2))]
    assert sorted(semis) == [[1, 4, 5, 8], [2, 3, 6, 7]]
    unlucky = lineup(first[0])[2]
    assert (phone(site, unlucky)["step"], place[unlucky]) == ("out", 9)
    director.enter(first[0], "card 150 90 85 30")
    assert unlucky in seated(of_round(director, event, 2))
    director.play_out(event)
    rows, final = director.standings(event), director.games(event)[-1]
    assert final["stage"] == "final"
    assert [row["player"] for row in rows[:4]] == lineup(final)
    assert [row["made_cut"] for row in rows] == [True] * 8 + [False] * 4
    assert director.get(f"/events/{event}")["champion"]["player"] == lineup(final)[0]


def test_a_cut_takes_everyone_if_there_are_too_few(director):
    event = club(director, 3, rounds=1, cut=8)
    director.play_out(event)
    assert [(game["stage"], sizes([game])) for game in director.games(event)][1] == ("final", [3])


def test_the_number_of_rounds_can_change_until_they_begin(director):
    event, path = club(director, 8, rounds=5), "/events/{}"
    play_round(director, event)
    play_round(director, event)

    def change(**format_):
        return director.attempt(path.format(event), format={"kind": "rotation", **format_})

    assert "Round 2 has begun" in change(rounds=1).message
    assert "fixed at the draw" in change(kind="swiss", rounds=5).message
    assert change(rounds=2).status == 200
    assert director.get(path.format(event))["phase"] == "champion"
    change(rounds=2, cut=4)
    assert director.games(event)[-1]["stage"] == "final"
    change(rounds=3)
    assert sizes(of_round(director, event, 3)) == [4, 4]


@pytest.mark.parametrize(
    "format_",
    [
        {"kind": "swiss"},
        {"kind": "swiss", "rounds": 0},
        {"kind": "rotation", "rounds": 21},
        {"kind": "rotation", "rounds": 3, "cut": 6},
        {"kind": "knockout", "rounds": 3},
    ],
)
def test_a_format_that_cannot_be_played_is_refused(director, format_):
    assert director.attempt("/events", name="Club", format=format_).status in (400, 422)


def test_flights_are_for_a_knockout(director):
    event = club(director, 0)
    assert director.attempt(f"/events/{event}/stages", second_chance=True).status == 409


@pytest.mark.parametrize("cut", [None, 4, 8])
@pytest.mark.slow
def test_a_weekly_challenge_gives_exactly_six_passes_however_many_are_level(site, director, cut):
    event = club(director, 16, rounds=1, cut=cut, event={"kind": "weekly"})
    director.play_out(event)
    director.post(f"/events/{event}/close")
    assert [row["elite_six"] for row in director.standings(event)] == [True] * 6 + [False] * 10
    with site.store.read() as tx:
        assert tx.value("SELECT count(*) FROM passes") == 6


def test_the_timetable_has_the_rounds_to_come_one_after_another(director):
    event = club(director, 14, cut=4, event={"tables": 2, "draw": False})
    for _ in ("before the draw", "after it"):
        rounds = director.get(f"/events/{event}/timetable")["rounds"]
        assert [line["games"] for line in rounds] == [4, 4, 4, 1]
        assert all(a["ends_at"] <= b["starts_at"] for a, b in pairwise(rounds))
        director.post(f"/events/{event}/draw")
    assert [bool(game["expected_at"]) for game in director.games(event)] == [False] * 2 + [True] * 2


def test_same_as_last_time_keeps_the_format(director):
    event = club(director, 4, kind="swiss", cut=4)
    again = director.post(f"/events/{event}/again", name="Next week")
    assert again["format"] == {"kind": "swiss", "rounds": 3, "cut": 4}


def test_a_players_result_waits_for_a_witness_who_did_not_win_and_so_does_the_next_round(director):
    event = club(director, 4, event={"scoring": "players"})
    [game] = director.games(event)
    first, second, third, _ = phones(director, game)
    assert third.enter(game, "card 150 150 60 30")["witnesses"] == [4]
    assert first.attempt(f"/games/{game['id']}/agree", version=1).status != 200
    assert (len(director.games(event)), set(points(director, event).values())) == (1, {0})
    second.enter(game, "card 150 90 60 30")
    assert say(third, "agree", game).status == 200
    assert len(director.games(event)) == 2


def test_a_prize_is_due_only_when_no_round_can_change_its_place(director):
    event = club(director, 4, rounds=2)
    director.post(f"/events/{event}/prizes", prizes=[2000])
    play_round(director, event)
    assert not any(row["settled"] for row in director.standings(event))
    director.play_out(event)
    winner = director.standings(event)[0]
    share = 1000 if winner["shared"] else 2000
    director.post(f"/events/{event}/prizes/payments", player=winner["player"], cents=share)


def test_exports_have_the_seats_and_the_standings(site, director):
    event = club(director, 5, rounds=2)
    director.play_out(event)
    seats = director.get(f"/events/{event}/export/seats.json")["seats"]
    assert [row["points"] for row in seats] == [6, 4, 2, 0, 3] * 2
    for row in director.get(f"/events/{event}/export/standings.json")["standings"]:
        own = [one["points"] for one in seats if one["number"] == row["number"]]
        assert ([row["round1"], row["round2"]], row["points"]) == (own, sum(own))
    page = download(site, f"/events/{event}/export/results.html").text
    assert ("Table points" in page, "Bracket" in page) == (True, False)


def download(site, path):
    token = {"Authorization": f"Bearer {site.director.token}"}
    return site.http.get(f"/api/v1{path}", headers=token)


@pytest.mark.slow
def test_paper_has_seat_slips_and_the_standings(site, director):
    event = club(director, 6, cut=4)
    play_round(director, event)

    def printed(name):
        return Pdf(download(site, f"/events/{event}/papers/{name}.pdf").data).text

    assert printed("seat-slips").count("Round 2 · Table points so far") == 6
    assert "POINTS" in printed("standings")
    assert "Sitting out scores 3" in printed("rules")
    assert download(site, f"/events/{event}/papers/bracket.pdf").status_code == 409


def test_the_ladder_adds_up_guests_by_name_and_follows_a_correction(site, director):
    def ladder():
        rows = site.stranger.get("/ladder")["standings"]
        return Counter({(row["name"].title(), row["nights"]): row["points"] for row in rows})

    def night(names, **more):
        event = club(director, 0, rounds=1, names=names, **more)
        [game] = director.games(event)
        director.enter(game, card(game, names))
        return game

    def card(game, names):
        return "card " + " ".join(str(150 - 30 * names.index(s["name"])) for s in game["seats"])

    night(["Ana", "Ben", "Cy", "Di"])
    game = night(["ana", "Eve", "Ben", "Cy"])
    for left_out in (
        {"ladder": False},
        {"event": {"kind": "weekly"}},
        {"event": {"practice": True}},
    ):
        night(["Ana", "Ben", "Cy", "Di"], **left_out)
    club(director, 4)
    assert ladder() == {("Ana", 2): 12, ("Ben", 2): 6, ("Eve", 1): 4, ("Cy", 2): 2, ("Di", 1): 0}
    director.enter(game, card(game, ["Eve", "ana", "Ben", "Cy"]))
    assert ladder()["Ana", 2] == 10
    assert len(director.get("/ladder/standings.json")["ladder"]) == 5
    assert site.stranger.get("/ladder?year=1999")["standings"] == []


def test_two_of_one_name_have_a_line_each_on_the_ladder(site, director):
    event = club(director, 0, rounds=1)
    for name, email in [("Jo", "a@example.com"), ("Jo", "b@example.com"), ("Cy", ""), ("Di", "")]:
        director.post(f"/events/{event}/players", name=name, email=email, check_in=True)
    director.post(f"/events/{event}/draw")
    director.play_out(event)
    shown = site.stranger.get("/ladder")
    assert sorted(row["name"] for row in shown["standings"]) == ["Cy", "Di", "Jo", "Jo"]
    assert "example.com" not in str(shown)


@pytest.mark.slow
def test_the_ladder_tells_namesakes_apart_by_email_and_ignores_punctuation(site, director):
    for email, other in [
        ("a@example.com", "Al O'Neil"),
        ("", "Al O’Neil"),
        ("b@example.com", "al oneil"),
    ]:
        event = club(director, 0, rounds=1)
        for name, address in [("Jo", email), (other, "a@example.com"), ("Cy", "")]:
            director.post(f"/events/{event}/players", name=name, email=address, check_in=True)
        director.post(f"/events/{event}/draw")
        director.play_out(event)
    rows = site.stranger.get("/ladder")["standings"]
    nights = sorted((row["name"], row["nights"]) for row in rows)
    assert nights == [("Cy", 3), ("Jo", 1), ("Jo", 2), ("al oneil", 3)]


@pytest.mark.slow
def test_a_week_on_screen_runs_its_rounds_and_closes_by_itself(site, director):
    format_, rules = {"kind": "rotation", "rounds": 2}, {"target": 15}
    start = {"opens_at": site.now, "starts_at": site.now + 60}
    week = director.post(
        "/weeks", name="Week 1", on_screen=True, format=format_, settings=rules, **start
    )
    people = {name: site.member(name) for name in (f"Pip {n}" for n in range(7))}
    for member in people.values():
        member.post(f"/weeks/{week['id']}/signin")
    site.wait(61)
    [event] = [shown["id"] for shown in director.get("/events")["events"]]
    for number in (1, 2):
        for game in of_round(director, event, number):
            Seated(site, game["id"], people).until("over")
    site.wait(1)
    assert director.get(f"/events/{event}")["closed_at"]
    season = site.stranger.get("/season")["standings"]
    assert [sum(row[key] for row in season) for key in ("passes_won", "weeks_played")] == [6, 7]
