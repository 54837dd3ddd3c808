"""The pad's clocks, which show and sound but end nothing."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser import pad_room
from tests.browser.pad_room import OPENING, eventually, name_at

pytestmark = pytest.mark.slow

pad_server, room = pad_room.pad_server, pad_room.room

# Notes the pitch of each tone that is played.
LISTEN = """
    window.pitches = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        pitches.push(this.frequency.value);
        start.call(this, at);
    };
"""
SILENT_MODE = """
    Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
    const heard = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        (navigator.audioSession.type === "playback" ? heard : start).call(this, at);
    };
"""
HORN, TICK, CHIME = 233, 1000, 659


def with_own_clock(page):
    page.add_init_script(LISTEN)
    page.clock.install()


def let_time_pass(room, pad, seconds):
    """On the device alone. With the link up, the server would set it right."""
    room.wifi.cut()
    expect(pad.status).to_contain_text("Offline")
    pad.page.clock.fast_forward(seconds * 1000)


def hear(pad, pitch, times=1):
    heard = "([pitch, times]) => pitches.filter((each) => each === pitch).length === times"
    eventually(lambda: pad.page.evaluate(heard, [pitch, times]))


def seconds_shown(pad):
    minutes, seconds = pad.page.locator(".pad-chip .round-clock").inner_text().split()[0].split(":")
    return int(minutes) * 60 + int(seconds)


def test_the_horn_sounds_in_an_ipads_silent_mode(room):
    def as_an_ipad(page):
        page.add_init_script(LISTEN + SILENT_MODE)
        page.clock.install()

    pad = room.pad(room.game(), wifi=True, before=as_an_ipad)
    pad.enter(*OPENING)
    pad.sent()
    let_time_pass(room, pad, 30 * 60 + 1)
    hear(pad, HORN)
    pad.page.clock.fast_forward(5000)
    assert pad.page.evaluate("navigator.audioSession.type") == "auto"


def test_each_games_horn_sounds_and_the_scorer_says_whether_a_hand_is_in_play(room):
    playing, resting = room.games()
    room.director.enter(resting, "hand 1\nscore 1 10\nscore 2 20\ndomino 3 27")
    pad = room.pad(playing, wifi=True, before=with_own_clock)
    pad.enter(*OPENING)
    pad.button("Other tables").click()
    pad.sheet.get_by_role("button", name=f"Table {resting['table']}").click()
    expect(pad.page.get_by_text("Leads")).to_be_visible()
    pad.sent()

    let_time_pass(room, pad, 30 * 60 + 1)
    hear(pad, HORN, times=2)
    pad.unsent(0)
    pad.button("No hand is in play: end the game").click()
    pad.confirm()
    pad.page.locator(".pad-chip", has_text=f"Table {playing['table']}").click()
    pad.button("A hand is in play: finish it").click()
    expect(pad.page.get_by_text("Last hand")).to_be_visible()

    room.wifi.mend()
    pad.sent()
    assert room.entries(playing) == [*OPENING, "horn"]
    assert [room.director.game(game)["state"] for game in (playing, resting)] == ["playing", "over"]


def test_the_drawing_and_play_clocks_sound_unless_muted(room):
    settings = {"draw-seconds": 100, "play-seconds": 100}
    pad = room.pad(room.game(settings=settings), wifi=True, before=with_own_clock)
    pad.way("Tiles")
    pad.page.get_by_role("button", name="Drawing clock").click()
    let_time_pass(room, pad, 101)
    hear(pad, CHIME)

    pad.enter("hand 1", "6-6")
    let_time_pass(room, pad, 101)
    hear(pad, TICK)

    pad.menu("Mute")
    pad.button("Close").click()
    pad.enter("6-3")
    let_time_pass(room, pad, 101)
    expect(pad.page.get_by_role("timer")).to_have_text("0")
    pad.enter("1-1")  # A refusal would sound too.
    assert pad.page.evaluate("pitches.at(-1)") == TICK
    hear(pad, TICK, times=1)
    pad.unsent(3)


def test_a_wrong_device_clock_and_a_restart_change_nothing(room):
    game = room.game()
    pad = room.pad(game, before=lambda page: page.clock.install(time=time.time() + 300))
    pad.button("Start the clock").click()
    pad.menu("Add a minute")
    started = room.director.game(game)["clock"]["started_at"]
    eventually(lambda: room.director.game(game)["clock"]["deadline"] > started + 30.5 * 60)
    deadline = room.director.game(game)["clock"]["deadline"]

    room.server.kill()
    expect(pad.status).to_contain_text("Offline")
    room.server.start()
    expect(pad.status).to_contain_text("Live")
    most, shown, least = deadline - time.time(), seconds_shown(pad), deadline - time.time()
    assert least - 30 < shown < most + 30

    pad.button("Pause").click()
    expect(pad.page.locator(".pad-chip")).to_contain_text("paused")
    assert 0 <= seconds_shown(pad) - room.director.game(game)["clock"]["paused_left"] < 1


def tap_five_times(page, button):
    box = button.bounding_box()
    for _ in range(5):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_horn_by_hand_five_more_minutes_and_play_while_paused(room):
    game = room.game("hand 1", "score 1 20", "domino 2 27")
    deadline = game["clock"]["deadline"]
    pad = room.pad(game, "phone", has_touch=True)
    pad.menu("Horn now")
    pad.button("A hand is in play: finish it").click()
    expect(pad.page.get_by_text("Last hand")).to_be_visible()
    pad.sent()

    pad.button("Menu").click()
    tap_five_times(pad.page, pad.button("Add a minute"))
    expect(pad.sheet).to_contain_text("Minutes added so far: 5")
    assert room.director.game(game)["clock"]["deadline"] == pytest.approx(deadline + 300, abs=1)
    expect(pad.page.get_by_text("Last hand")).to_have_count(0)

    pad.button("Pause").click()
    expect(pad.button("Resume")).to_be_visible()
    pad.button("Close").click()
    pad.enter("score 3 15")
    pad.button("Resume the clock").click()
    expect(pad.sheet).to_have_count(0)
    pad.sent()
    after = room.director.game(game)
    assert (after["clock"]["paused_left"], after["cards"][2]) == (None, 5)


@pytest.mark.parametrize(("choice", "state"), [("Play on", "playing"), ("Keep the horn", "over")])
def test_a_pad_that_was_offline_hears_of_added_time_before_its_horn_counts(room, choice, state):
    game = room.game("hand 1", "score 1 30", "score 2 25", "score 3 15")
    pad = room.pad(game, "phone", wifi=True, before=with_own_clock)
    let_time_pass(room, pad, 30 * 60 + 1)
    room.director.post(f"/games/{game['id']}/clock", action="add", seconds=600)
    pad.button("A hand is in play: finish it").click()
    pad.domino(1, 20)
    pad.confirm()
    room.wifi.mend()

    expect(pad.sheet).to_contain_text("given more time")
    assert room.entries(game) == game["entries"]
    pad.button(choice).click()
    pad.sent()
    after = room.director.game(game)
    assert (after["state"], after["cards"][0]) == (state, 40)


def test_a_table_that_played_on_paper_is_asked_for_its_card(room):
    game = room.game()
    room.director.post(f"/games/{game['id']}/clock", action="start")
    pad = room.pad(game, wifi=True, before=with_own_clock)
    let_time_pass(room, pad, 30 * 60 + 1)
    expect(pad.sheet).to_contain_text("Nothing has been scored on this pad")
    expect(pad.button("No hand is in play: end the game")).to_have_count(0)
    pad.button("Enter the card").click()
    pad.numbers(95, 60, 40, 30)
    pad.button("Confirm").click()
    room.wifi.mend()
    pad.sent()
    assert room.entries(game) == ["card 95 60 40 30"]


def test_the_floor_starts_full_tables_and_counts_quick_taps(room):
    full, short = room.games()
    for game, seats in (full, full["seats"]), (short, short["seats"][:3]):
        for seat in seats:
            room.director.post(f"/games/{game['id']}/seated", player=seat["player"])
    page = room.devices.staff("tablet", f"/staff/{full['event']}/floor", has_touch=True)
    page.get_by_role("button", name="Start 2 ready").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        f"Table {short['table']}: {name_at(short, 4)}"
    )
    page.get_by_role("button", name="Start 1 full table").click()
    expect(page.get_by_role("button", name="Start 1 ready")).to_be_visible()
    assert room.director.game(short)["state"] == "ready"

    deadline = room.director.game(full)["clock"]["deadline"]
    page.get_by_role("button", name="Clocks", exact=True).click()
    tap_five_times(page, page.get_by_role("button", name="Add a minute to each game"))
    expect(page.get_by_text("Minutes added so far: 5")).to_be_visible()
    assert room.director.game(full)["clock"]["deadline"] == pytest.approx(deadline + 300, abs=1)
