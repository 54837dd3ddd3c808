"""The drill in docs/guide/dead-laptop.md, with real pads that are reloaded only where it says."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.pad_room import eventually, opened
from tests.support.api import lineup


def snapshot(server):
    """To a stick. Routine snapshots stay in the data folder, which dies with the laptop."""
    return server.run("backup", "--backup-dir", server.folder.parent / "stick").strip()


def die(server):
    server.kill()
    shutil.rmtree(server.folder)


def take_over(server):
    server.run("restore", server.folder.parent / "stick")
    server.start()


def record(server, game):
    view = server.director.get(f"/games/{game['id']}/pad")
    return lineup(view), view["table"], view["entries"], view["keys"]


@pytest.mark.slow
def test_a_game_that_ended_and_the_next_that_began_both_come_back(server, devices):
    api = server.director
    event = api.event(8, tables=1)
    first, second, final = api.games(event)
    director = devices.staff("laptop", f"/staff/{event}/floor", role="director", name="Dee")
    olgas = opened(devices.staff("tablet"), first)
    olgas.enter("hand 1", "6-6", "6-3")
    olgas.sent()
    snapshot(server)

    olgas.enter("K")
    olgas.card(150, 90, 60, 30)
    olgas.confirm()
    olgas.sent()
    opened(olgas.page, final)  # The finished game is no longer on show.
    api.post(f"/games/{second['id']}/seats", lineup=lineup(second)[::-1])
    sams = opened(devices.staff("phone", name="Sam"), second)  # Signed in after the snapshot.
    sams.enter("hand 2", "6-6", "6-0")
    sams.sent()
    played = [record(server, game) for game in (first, second)]

    die(server)
    sams.enter("K")
    take_over(server)

    eventually(lambda: record(server, first) == played[0])
    expect(sams.page.get_by_role("alert")).to_contain_text("Signed out")
    sams.button("Sign in").click()
    sams.sheet.get_by_label("Sign-in code").fill(api.post("/invites", role="official")["code"])
    sams.sheet.get_by_label("Your name").fill("Sam")
    sams.button("Sign in and send").click()
    sams.sent()
    sams.enter("6-2")
    sams.sent()
    players, table, entries, keys = record(server, second)
    assert (players, table, entries[:-2], keys[2:]) == played[1]
    assert [entry[:3] for entry in entries[-2:]] == ["K", "6-2"]

    api.finish(second)
    assert api.game(final)["state"] == "waiting"
    expect(director.get_by_role("alert")).to_contain_text("Restored to")
    director.get_by_role("link", name="Look").click()
    expect(director.get_by_label("The restore")).to_contain_text("Games caught up2")
    director.get_by_role("button", name="Resume table calls").click()
    expect(olgas.page.locator(".pad-chip")).to_contain_text("Table 1")
    with director.expect_download() as download:
        director.get_by_role("link", name="Download a backup").click()
    assert download.value.suggested_filename.startswith("big-six-")
    assert "All agree" in server.run("check")


@pytest.mark.slow
def test_a_pad_scores_on_while_its_game_waits_and_other_players_go_to_the_director(server, devices):
    api = server.director
    event = api.event(16, tables=2)
    first, second, third = api.games(event)[:3]
    director = devices.staff("laptop", f"/staff/{event}/backups", role="director", name="Dee")
    olga, sam = devices.staff("tablet"), devices.staff("phone", name="Sam")
    api.enter(first, "hand 1\n6-6")
    api.enter(second, "hand 1\n6-6")
    snapshot(server)

    api.finish(first)  # At the desk, so no pad has it.
    olgas = opened(olga, third)
    olgas.enter("hand 1", "6-6")
    olgas.sent()
    api.post(f"/games/{second['id']}/void", reason="A misdeal")
    late = api.post(f"/events/{event}/players", name="Late", check_in=True)["id"]
    api.post(f"/players/{lineup(second)[0]}/departure", departure="withdrawn")
    api.post(f"/players/{late}/stand-in", player=lineup(second)[0])
    sams = opened(sam, second)
    sams.enter("hand 3", "6-6")
    sams.sent()

    die(server)
    take_over(server)

    expect(olga.get_by_role("alert")).to_contain_text("It waits for a table")
    opened(olga, third).enter("6-3")  # A reload loses nothing.
    assert api.game(third)["entries"] == []
    api.finish(first)
    olgas.sent()
    assert record(server, third)[1:3] == (1, ["hand 1", "6-6", "6-3"])

    expect(sam.get_by_role("alert")).to_contain_text("tell the director")
    copy = director.locator(".pad-copy[open]")
    expect(copy).to_contain_text("Late #17 Only here")
    expect(copy).to_contain_text("hand 3 · 6-6")
    copy.get_by_role("button", name="Set the pad's aside").click()
    sams.sent()
    assert api.game(second)["entries"] == ["hand 1", "6-6"]


@pytest.mark.slow
def test_a_pad_scores_on_in_a_game_whose_private_draw_must_be_published_again(server, devices):
    api = server.director
    event = api.event(8, draw=False)
    api.post(f"/events/{event}/draw", publish=False)
    tablet = devices.staff("tablet")
    snapshot(server)

    api.post(f"/events/{event}/draw/publish")
    game = api.games(event)[0]
    pad = opened(tablet, game)
    pad.enter("hand 1", "6-6")
    pad.sent()
    die(server)
    take_over(server)

    expect(tablet.get_by_role("alert")).to_contain_text("tell the director")
    pad.enter("6-3")
    api.post(f"/events/{event}/draw/publish")
    pad.sent()
    assert api.game(game)["entries"] == ["hand 1", "6-6", "6-3"]
    api.finish(game)  # The pad is watching the game again.
    expect(tablet.get_by_text("The result is in")).to_be_visible()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_pad_keeps_its_queue_while_the_disk_takes_no_writes(server, devices):
    from resource import RLIMIT_FSIZE, prlimit

    event = server.director.event(4)
    [game] = server.director.games(event)
    director = devices.staff("laptop", f"/staff/{event}/floor", role="director", name="Dee")
    pad = opened(devices.staff("tablet"), game)
    usual = prlimit(server.process.pid, RLIMIT_FSIZE)
    prlimit(server.process.pid, RLIMIT_FSIZE, (4096, usual[1]))
    pad.enter("hand 1", "6-6")
    expect(pad.page.get_by_role("alert")).to_contain_text("Entries are kept here")
    expect(director.get_by_role("alert").first).to_contain_text("disk is full")
    assert server.director.game(game)["entries"] == []
    prlimit(server.process.pid, RLIMIT_FSIZE, usual)
    pad.sent()
    assert server.director.game(game)["entries"] == ["hand 1", "6-6"]
