"""What a pair wins and loses together, and how it is exported."""

import pytest

from tests.support.api import lineup
from tests.support.pairs import arrive, pairs_event, play_out, side
from tests.support.pdf import Pdf
from tests.tournament.stages.test_rounds import download


def test_a_prize_is_the_pairs_and_is_paid_once_to_either_partner(director):
    event = pairs_event(director, 2)
    director.post(f"/events/{event}/prizes", prizes=[10_000, 4_000])
    [game], sub = director.games(event), arrive(director, event, "Sub")
    founder, stays = side(game, 1)
    director.attempt(f"/players/{sub}/stand-in", player=founder)
    play_out(director, event)
    payouts = director.get(f"/events/{event}/prizes")["payouts"]
    assert [(one["name"].endswith(" & Sub"), one["owed"]) for one in payouts] == [
        (True, 10_000),
        (False, 4_000),
    ]
    path = f"/events/{event}/prizes/payments"
    paid = [director.attempt(path, player=one, cents=10_000) for one in (sub, stays, founder)]
    assert [reply.status for reply in paid] == [200, 409, 409]


def test_a_disqualified_partner_takes_the_pair_out(director):
    event = pairs_event(director, 2)
    play_out(director, event)
    [final] = director.games(event)
    director.post(f"/players/{lineup(final)[2]}/incidents", offence="Signals", step="out-of-event")
    champions = director.get(f"/events/{event}")["champion"]["partners"]
    assert [one["player"] for one in champions] == side(final, 2)
    assert [row["disqualified"] for row in director.standings(event)] == [False, True]
    sub = arrive(director, event, "Sub")
    refused = director.attempt(f"/players/{sub}/stand-in", player=lineup(final)[2])
    assert "disqualified" in refused.message


def test_the_timetable_and_the_exports_know_of_pairs(director):
    event = pairs_event(director, 5, draw=False)
    rounds = director.get(f"/events/{event}/timetable")["rounds"]
    assert [one["games"] for one in rounds] == [1, 2, 1]
    director.post(f"/events/{event}/draw")
    play_out(director, event)
    final = director.get(f"/events/{event}/export/games.json")["games"][-1]
    assert [final[f"seat{n}_result"] for n in (1, 2, 3, 4)] == ["won", "lost"] * 2
    listed = director.get(f"/events/{event}/export/players.json")["players"]
    assert [row["pair"] for row in listed][:4] == [1, 1, 3, 3]


@pytest.mark.slow
def test_paper_and_the_file_of_results_name_both_partners(site, director):
    event = pairs_event(director, 3)

    def printed(name):
        return Pdf(download(site, f"/events/{event}/papers/{name}.pdf").data).text

    [first] = director.games(event, "ready")
    assert all(seat["name"] in printed("seat-slips") for seat in first["seats"])
    play_out(director, event)
    champions = director.get(f"/events/{event}")["champion"]["name"]
    assert printed("standings").count(champions) == 2
    assert "Ben 3" in printed("bracket")
    page = download(site, f"/events/{event}/export/results.html").text
    assert f"Champions <b><bdi>{champions.replace('&', '&amp;')}" in page


def test_a_prize_paid_before_a_correction_stays_paid_for_the_whole_pair(director):
    event = pairs_event(director, 2)
    director.post(f"/events/{event}/prizes", prizes=[5_000, 2_000])
    play_out(director, event)
    [final], path = director.games(event), f"/events/{event}/prizes/payments"
    one, other = side(final, 1)
    director.post(path, player=other, cents=5_000)
    director.enter(final, "undo\ncard 90 200")
    payouts = director.get(f"/events/{event}/prizes")["payouts"]
    assert [line["owed"] for line in payouts] == [5_000, -3_000]
    assert director.attempt(path, player=one, cents=2_000).status == 409
