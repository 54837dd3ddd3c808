"""Everything that people do, in a seeded order, across two events, the lobby and the league.

Each step is tried whether or not it makes sense. A refusal must change nothing, a preview must
change nothing and come true, and an undo must bring back what was there. A new feature adds its
operations to `Room` or `League`, and what must always hold to the `CHECKS` beside them.
"""

import pytest

from tests.support.patches import seed_the_ids
from tests.support.whole_room import club, league, partners, room, weekend
from tests.support.whole_room.watchers import Watchers

STEPS = 70


def run(place, checks, steps=STEPS):
    try:
        for _ in range(steps):
            place.step()
            for check in checks:
                check(place)
    except AssertionError as failure:
        failure.add_note("\n".join(place.trail[-25:]))
        raise
    finally:
        place.site.store.close()
    assert place.done.total() > steps // 4, "Nearly everything was refused."


def seeds(fast, total):
    return [*range(fast), *(pytest.param(n, marks=pytest.mark.slow) for n in range(fast, total))]


@pytest.mark.parametrize("seed", seeds(3, 24))
def test_whatever_people_do(site, monkeypatch, seed):
    seed_the_ids(monkeypatch, seed)
    run(room.Room(site, seed), room.CHECKS)


@pytest.mark.parametrize("seed", seeds(1, 10))
def test_whatever_people_do_over_a_weekend(site, monkeypatch, seed):
    seed_the_ids(monkeypatch, seed)
    run(weekend.Weekend(site, seed), room.CHECKS + weekend.CHECKS)


@pytest.mark.parametrize("seed", seeds(0, 5))
def test_whatever_people_do_on_a_club_night(site, monkeypatch, seed):
    seed_the_ids(monkeypatch, seed)
    run(club.Club(site, seed), club.CHECKS)


@pytest.mark.parametrize("seed", seeds(0, 6))
def test_whatever_pairs_do(site, monkeypatch, seed):
    seed_the_ids(monkeypatch, seed)
    run(partners.Partners(site, seed), partners.CHECKS)


@pytest.mark.slow
@pytest.mark.parametrize("place", [room.Room, club.Club, partners.Partners, league.League])
@pytest.mark.parametrize("seed", range(100, 103))
def test_watchers_have_what_a_fresh_read_gives(site, monkeypatch, place, seed):
    seed_the_ids(monkeypatch, seed)
    run(place(site, seed), [Watchers()])


@pytest.mark.slow
def test_watchers_of_a_weekend_have_what_a_fresh_read_gives(site, monkeypatch):
    seed_the_ids(monkeypatch, 100)
    run(weekend.Weekend(site, 100), [Watchers()])


@pytest.mark.parametrize("seed", seeds(2, 24))
def test_whatever_people_do_with_passes_and_money(site, monkeypatch, seed):
    seed_the_ids(monkeypatch, seed)
    run(league.League(site, seed), room.CHECKS + league.CHECKS, 90)
