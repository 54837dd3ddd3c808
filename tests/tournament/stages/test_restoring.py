"""A weekend that goes on after a restore, or on the spare laptop."""

import pytest

from tests.backups.laptops import backup, report, restored
from tests.standby.laptops import First, Spare
from tests.support.api import lineup
from tests.support.site import Site
from tests.support.stages import HOUR, in_stage

pytestmark = pytest.mark.slow


def between_flights(site):
    """Flight A is over, B is drawn in private, and the finals wait for the morning."""
    api = site.director
    event = api.event(8, draw=False, tables=2)
    api.post(f"/events/{event}/stages", flights=[{}, {"starts_at": site.now + HOUR}], sends=2)
    api.post(f"/events/{event}/holds", until=site.now + 20 * HOUR, roll_call=True)
    api.post(f"/events/{event}/draw")
    api.play_out(event)
    for number in range(8):
        api.post(f"/events/{event}/players", name=f"Later {number}", check_in=True)
    api.post(f"/events/{event}/draw", publish=False)
    return event, api.get(f"/events/{event}/draw")["private"]


def play_on(site, event, private):
    api = site.director
    assert api.get(f"/events/{event}/draw")["private"] == private
    api.post(f"/events/{event}/draw/publish", version=private["version"])
    site.wait(HOUR)
    assert api.games(event, "ready") == []  # Its time has come, but a restore holds all calls.
    api.post(f"/events/{event}/hold", held=False)
    api.play_out(event)
    site.wait(18 * HOUR)
    [final] = in_stage(api, event, "finals", "waiting")
    api.post(f"/events/{event}/checkins", player=lineup(final)[0])
    roll = site.watcher(api).watch(f"roll-call:{event}")
    assert (len(roll["here"]), len(roll["missing"])) == (1, 3)
    site.wait(HOUR)
    api.play_out(event)
    assert api.get(f"/events/{event}")["phase"] == "champion"
    site.store.close()


def test_a_restore_keeps_the_private_draw_and_the_holds_and_lists_a_later_draw(site):
    event, private = between_flights(site)
    snapshot = backup(site)
    site.director.post(f"/events/{event}/draw/publish")
    published = [(game["id"], lineup(game)) for game in site.director.games(event)]
    after = restored(site, snapshot)
    assert any("Drew 8 players with the lucky word" in line for line in report(after)["log"])
    after.director.post(f"/events/{event}/draw/publish")
    assert [(game["id"], lineup(game)) for game in after.director.games(event)] == published
    after.store.close()

    play_on(restored(after, snapshot), event, private)


def test_a_private_draw_that_is_made_again_alike_has_games_of_its_own(director):
    event, ids = director.event(8, draw=False), set()
    for _ in range(2):
        director.post(f"/events/{event}/draw", seed="seed", publish=False)
        director.post(f"/events/{event}/draw/publish")
        ids |= {game["id"] for game in director.games(event)}
    assert len(ids) == 6


def test_the_spare_laptop_goes_on_with_the_weekend(tmp_path):
    first, spare = First(tmp_path / "first"), Spare(tmp_path / "spare")
    event, private = between_flights(first.site)
    spare.pair_with(first)
    first.stop()
    spare.copy()
    spare.take_over()
    first.close()
    play_on(Site(spare.data), event, private)
