"""In Chromium: a clock that is set, the zone, side games after a restore, and who won a pass."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices
from tests.browser.pad_driver import Pad
from tests.browser.pad_room import eventually, opened
from tests.support.server import Server
from tests.support.side_games import card_of, side_game

pytestmark = pytest.mark.slow
# Only this process's idea of the time of day is wrong, by the seconds in a file.
WRONG_CLOCK = """
import pathlib, runpy, time
true, error = time.time, pathlib.Path({path!r})
time.time = lambda: true() + float(error.read_text() or 0)
runpy.run_module("venue_app", run_name="__main__")
"""


def test_a_pad_keeps_its_time_when_the_clock_is_set(browser, tmp_path):
    error, draft = tmp_path / "error", tmp_path / "draft"
    error.write_text("0")
    program = (sys.executable, "-c", WRONG_CLOCK.format(path=str(error)))
    server = Server(tmp_path / "served", program=program)
    try:
        with Devices(browser, server) as devices:
            [game] = server.director.games(server.director.event(4))
            pad = opened(devices.staff("tablet"), game)
            pad.enter("hand 1", "6-6")
            pad.sent()
            started_at = server.director.game(game)["clock"]["started_at"]
            for seconds, tile in ((3600, "6-3"), (-3600, "6-2")):
                draft.write_text(str(seconds))
                draft.replace(error)
                moved = pytest.approx(started_at + seconds, abs=1)
                eventually(lambda at=moved: server.director.game(game)["clock"]["started_at"] == at)
                pad.enter(tile)
                pad.sent()
                expect(pad.page.locator(".round-clock").first).to_have_text(re.compile(r"^2\d:"))
                expect(pad.page.get_by_text("Time is up")).to_have_count(0)
    finally:
        server.stop()
    assert "Traceback" not in server.output


def test_the_first_event_takes_the_directors_zone_and_later_forms_the_venues(server, devices):
    first = devices.staff("laptop", "/staff", role="director", timezone_id="America/Chicago")
    expect(first.get_by_label("time zone")).to_have_value("America/Chicago")
    first.get_by_label("Event name").fill("Club night")
    first.get_by_role("button", name="Create event").click()
    first.wait_for_url("**/staff/*")
    visitor = devices.staff("laptop", role="director", timezone_id="Asia/Tokyo")
    for path in ("/staff", "/league/weeks", "/league/all-access"):
        visitor.goto(path)
        expect(visitor.get_by_label("time zone")).to_have_value("America/Chicago")


def test_side_games_come_back_from_an_open_pad_and_from_the_lobby(server, devices):
    api, stick = server.director, server.folder.parent / "stick"
    event = api.event(tables=2)
    ana, ben, cy, dee = (server.member(name) for name in ("Ana", "Ben", "Cy", "Dee"))
    director = devices.staff("laptop", role="director")
    known = side_game(card_of(api, event, 1), [ana, ben])
    anas = Pad(devices.member("phone", ana, f"/side/{known}"))
    server.run("backup", "--backup-dir", stick)
    lost = side_game(card_of(api, event, 2), [cy, dee], tier="rated")
    cys = Pad(devices.member("phone", cy, f"/side/{lost}"))
    for pad in (anas, cys):
        pad.button("I'll keep score").click()
        pad.enter("hand 1", "5-5")
    cys.card(150, 90)
    cys.confirm()
    for pad in (anas, cys):
        pad.sent()
    cys.page.goto("/healthz")

    server.kill()
    anas.enter("5-0")
    server.run("restore", stick, "--yes")
    server.start()
    anas.sent()
    assert len(api.get(f"/games/{known}")["entries"]) == 3

    cys.page.goto("/lobby")
    expect(cys.page.get_by_role("alert")).to_contain_text("Table 2: not accepted")
    director.goto(f"/staff/{event}/backups")
    expect(director.get_by_text("began after the snapshot")).to_be_visible()
    director.get_by_role("button", name="Use the pad's").click()
    expect(cys.page.get_by_role("alert")).to_have_count(0)
    game = api.get(f"/games/{lost}")
    assert (game["cards"], game["lobby"]["verdict"]) == ([150, 90], "unconfirmed")


def test_the_import_asks_who_won(server, devices, axe):
    server.member("Rosa Diaz", name="Mal Lory")
    server.member("Bones", name="Ana Lee")
    page = devices.staff("laptop", "/league/passes", role="director")
    page.get_by_role("link", name="Import").click()
    names = "Week,Winner\n2026-03-07,Rosa Diaz\n2026-03-07,Ana Lee"
    page.get_by_label("Or paste the names").fill(names)
    page.get_by_role("button", name="Preview").click()
    add = page.get_by_role("button", name="Add 2 passes")
    page.get_by_role("button", name="Member Ana Lee").click()
    expect(page.get_by_role("alert")).to_contain_text("Say who one person is")
    expect(add).to_be_disabled()
    axe(page)
    page.get_by_role("group", name="Rosa Diaz").get_by_role("button", name="Somebody else").click()
    add.click()
    expect(page.get_by_text("Added 2 passes")).to_be_visible()
    held = [one["holder"] for one in server.director.get("/passes")["passes"]]
    assert {one["name"]: one["member"] for one in held} == {"Rosa Diaz": False, "Ana Lee": True}
