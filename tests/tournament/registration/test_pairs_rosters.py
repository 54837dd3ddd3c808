"""Pairs from a roster, and from the last event."""

from base64 import b64encode

import pytest

from tests.support.pairs import PARTNERS, pairs_event


def partners(director, event):
    entered = director.players(event)
    return {one["name"]: one["partner"]["name"] if "pair" in one else None for one in entered}


def preview(director, event, text):
    return director.post(f"/events/{event}/roster/preview", file=b64encode(text.encode()).decode())


@pytest.mark.parametrize(
    "text",
    [
        "Ana Ruiz & Ben Ito\nCy Dean and Di Fox\nEve Gray",
        "1. Ana Ruiz / Ben Ito (paid)\n2. Cy Dean y Di Fox\n3. Eve Gray",
        "Team\nAna Ruiz & Ben Ito\nCy Dean + Di Fox\nEve Gray",
        "Name,Partner\nAna Ruiz,Ben Ito\nCy Dean,Di Fox\nEve Gray,TBD",
        "Name,Partner\nAna Ruiz,ben ito\nBen Ito,Ana Ruiz\nDi Fox,\nCy Dean,Di Fox\nEve Gray,",
        "Team,Player 1,Player 2\nSixes,Ana Ruiz,Ben Ito\nBlanks,Cy Dean,Di Fox\n,Eve Gray,",
        "Nombre;Pareja\nAna Ruiz;1\nCy Dean;2\nBen Ito;1\nDi Fox;2\nEve Gray;3",
        "Name,Team\nAna Ruiz,Sixes\nBen Ito,SIXES\nCy Dean,Blanks\nDi Fox,Blanks\nEve Gray,",
    ],
)
def test_a_roster_names_pairs_and_twice_is_the_same_as_once(director, text):
    event = director.event(settings=PARTNERS)
    for added in (5, 0):
        read = preview(director, event, text)
        assert read["problems"] == []
        reply = director.post(f"/events/{event}/roster", players=read["players"])
        assert (reply["added"], reply["already"]) == (added, 5 - added)
    wanted = {"Ana Ruiz": "Ben Ito", "Cy Dean": "Di Fox"}
    assert partners(director, event) == wanted | {b: a for a, b in wanted.items()} | {
        "Eve Gray": None
    }


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Ana Ruiz & Ben Ito & Cy Dean\nDi Fox & Eve Gray", "more than two"),
        ("Name,Team\nAna Ruiz,A\nBen Ito,A\nCy Dean,A", "A pair is two"),
        ("Name,Partner\nAna Ruiz,Ben Ito\nBen Ito,Cy Dean", "in another pair"),
    ],
)
def test_a_roster_whose_pairs_cannot_be_is_refused(director, text, problem):
    [found] = preview(director, director.event(settings=PARTNERS), text)["problems"]
    assert problem in found["message"]


def test_same_as_last_time_keeps_the_pairs(director):
    event = pairs_event(director, 3)
    again = director.post(f"/events/{event}/again", name="Next week")["id"]
    assert partners(director, again) == partners(director, event)
