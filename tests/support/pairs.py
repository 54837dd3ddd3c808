"""Events for pairs, through the API."""

from tests.support.api import lineup
from venue_app.tournament import fixtures
from venue_app.tournament.results import audit

PARTNERS = {"rules": "partners"}


def pairs_event(director, pairs, draw=True, **options):
    """Pair N is “Ana N” and “Ben N”."""
    event = director.event(settings=PARTNERS, **options)
    for n in range(1, pairs + 1):
        arrive(director, event, f"Ana {n}", partner=f"Ben {n}")
    if draw:
        director.post(f"/events/{event}/draw", seed="seed")
    return event


def arrive(director, event, name, **more):
    return director.post(f"/events/{event}/players", name=name, check_in=True, **more)["id"]


def side(game, first):
    """The players of seats 1 and 3, or of 2 and 4."""
    return lineup(game)[first - 1 :: 2]


def play_out(director, event):
    """Seats 1 and 3 always win."""
    while ready := director.games(event, "ready"):
        for game in ready:
            director.enter(game, "card 200 90")


def faults(site, event):
    with site.store.read() as tx:
        return [fault for one in fixtures.of_event(tx, event) for fault in audit.faults(tx, one)]
