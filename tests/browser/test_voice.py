"""Voice in Chromium, whose fake microphones beep. Each page's sound is measured where it plays."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import FLAGS
from tests.browser.devices import Devices
from tests.browser.play_room import assert_fits, sit
from tests.support.on_screen import lobby_table

pytestmark = pytest.mark.slow
MICROPHONES = [
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",  # As for a page that was really given one.
]
# Whether the page plays any sound within so many seconds.
HEARS = """async (seconds) => {
  const context = new AudioContext(), meter = new AnalyserNode(context, { fftSize: 8192 });
  const samples = new Float32Array(meter.fftSize), ends = performance.now() + seconds * 1000;
  const metered = new Set();
  while (performance.now() < ends && !samples.some((sample) => Math.abs(sample) > 0.01)) {
    for (const audio of document.querySelectorAll("audio")) {
      if (metered.has(audio) || !audio.srcObject || audio.muted || audio.paused) continue;
      context.createMediaStreamSource(audio.srcObject).connect(meter);
      metered.add(audio);
    }
    await new Promise((done) => setTimeout(done, 50));
    meter.getFloatTimeDomainData(samples);
  }
  await context.close();
  return samples.some((sample) => Math.abs(sample) > 0.01);
}"""
# The fake beep would be taken for noise, or for an echo of the other pages'.
RAW_MICROPHONE = """{
  const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = () =>
    ask({ audio: { echoCancellation: false, noiseSuppression: false } });
}"""
ISOLATED = "RTCPeerConnection.prototype.addIceCandidate = async () => {}"
REFUSED = "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException())"
# The browser's question stays open until `allow()`, which gives the microphone's track.
UNANSWERED = """const asked = navigator.mediaDevices.getUserMedia();
  navigator.mediaDevices.getUserMedia = () => new Promise((answer) => {
    window.allow = async () => (answer(await asked), (await asked).getTracks()[0]);
  });"""


@pytest.fixture
def devices(playwright, chromium_path, server):
    browser = playwright.chromium.launch(executable_path=chromium_path, args=FLAGS + MICROPHONES)
    with Devices(browser, server) as opened:
        yield opened
    browser.close()


def join(page, *scripts):
    for script in (RAW_MICROPHONE, *scripts):
        page.evaluate(f"() => {{ {script} }}")
    page.get_by_role("button", name="Voice").tap()
    page.get_by_role("button", name="Join voice").tap()
    return page


def hears(page):
    return page.evaluate(HEARS, 15)


def is_silent(page):
    return not page.evaluate(HEARS, 2.5)


def choose(page, player, button):
    page.get_by_role("button", name="Voice,").tap()
    page.get_by_role("dialog").get_by_role("group", name=player).get_by_text(button).tap()


def test_three_hear_a_player_until_they_mute_or_an_official_stops_it(server, devices, axe):
    table, other = lobby_table(server), lobby_table(server, "block", 2, prefix="Far ")
    for paused in (table, other):  # Or they would be closed, since nobody plays.
        server.director.post(f"/lobby/tables/{paused.id}/pause")
    ana, ben, cyd, dee = (sit(devices, table, seat) for seat in (1, 2, 3, 4))
    fifth = join(sit(devices, other, 1))
    onlooker = devices.member("phone", other.seats[2], f"/play/{table.id}")
    for page in (ana, ben, cyd):
        join(page)
    expect(dee.get_by_role("button", name="Voice, 3 have joined")).to_be_visible()
    expect(dee.locator("audio")).to_have_count(0)
    join(dee)
    expect(ana.locator("audio")).to_have_count(3)
    assert is_silent(ben)
    assert_fits(ana)

    ana.get_by_role("button", name="Hold to talk").hover()
    ana.mouse.down()
    assert [hears(page) for page in (ben, cyd, dee)] == [True] * 3
    expect(ben.locator("[data-seat='1']").get_by_role("img", name="Speaking")).to_be_visible()
    assert is_silent(fifth)
    assert is_silent(onlooker)
    expect(onlooker.get_by_role("button", name="Voice")).to_have_count(0)

    choose(ben, "Ana", "Mute")
    expect(ben.get_by_role("button", name="Unmute")).to_be_visible()
    axe(ben)
    assert is_silent(ben)
    assert hears(cyd)

    official = devices.staff("tablet", "/league/reports")
    choose(cyd, "Ana", "Report")
    expect(official.get_by_role("article")).to_contain_text("room 1, table 1")
    expect(official.get_by_role("article")).to_contain_text("Said by voice")
    for step in ("Stop their chat…", "1 hour"):
        official.get_by_role("button", name=step).click()
    expect(ana.locator(".talk-key")).to_have_count(0)
    expect(dee.locator("audio")).to_have_count(2)
    assert is_silent(dee)

    table.seats[4].post(f"/lobby/tables/{table.id}/leave")
    expect(dee.locator("audio")).to_have_count(0)
    director = devices.staff("tablet", "/league/lobby", role="director", name="Dora")
    director.get_by_label("Social DCS cut-throat, room 1").click()
    expect(ben.locator("audio, .talk-key")).to_have_count(0)
    expect(fifth.locator(".talk-key")).to_be_visible()


def test_a_refused_microphone_and_an_isolating_network_are_explained(server, devices):
    table = lobby_table(server, "block", 2)
    ana, ben = sit(devices, table, 1), sit(devices, table, 2)
    join(ana, REFUSED)
    expect(ana.get_by_role("alert")).to_contain_text("can't use the microphone")
    ana.reload()
    for page in (ana, ben):
        join(page, ISOLATED)
    expect(ana.get_by_role("button", name="Voice can't get through")).to_be_visible(timeout=30_000)
    ana.get_by_role("button", name="Voice, 1 has joined").tap()
    expect(ana.get_by_role("dialog")).to_contain_text("This Wi-Fi may keep phones apart")


def test_a_call_outlasts_another_key_a_second_tab_and_the_game(server, devices):
    table = lobby_table(server, "block", 2)
    server.director.post(f"/lobby/tables/{table.id}/pause")
    ana, ben = join(sit(devices, table, 1)), join(sit(devices, table, 2, (640, 360)))
    expect(ana.get_by_role("dialog")).to_have_count(0)
    ana.keyboard.down("v")
    ana.keyboard.press("ArrowRight")
    assert hears(ben)
    buttons = ben.locator(".bar button").all()
    assert len({round(button.bounding_box()["y"]) for button in buttons}) == 1

    tab = ana.context.new_page()
    tab.goto(ana.url)
    expect(tab.get_by_role("button", name="Voice, 1 has joined")).to_be_visible()
    assert hears(ben)

    server.director.post(f"/lobby/tables/{table.id}/resume")
    table.until("playing").seats[1].post(f"/lobby/tables/{table.id}/leave")
    expect(ben.get_by_role("region", name="Result")).to_be_visible()
    ben.get_by_role("button", name="Hold to talk").tap()


def test_playing_again_keeps_those_who_had_joined_in_voice(server, devices):
    table = lobby_table(server, "block", 2).until("over")
    ana, ben = join(sit(devices, table, 1)), join(sit(devices, table, 2, (640, 360)))
    expect(ben.locator("audio")).to_have_count(1)
    result = ben.get_by_role("region", name="Result")
    expect(result.get_by_role("button", name="Play again")).to_be_visible()
    scrolls_to = result.evaluate("box => box.getBoundingClientRect().top + box.clientHeight")
    assert ben.locator(".talk-key").bounding_box()["y"] >= scrolls_to
    expect(result.get_by_role("link", name="Download the record")).to_be_in_viewport(ratio=1)

    for page in (ana, ben):
        page.add_init_script(RAW_MICROPHONE)
        page.get_by_role("button", name="Play again").tap()
    for page in (ana, ben):
        page.wait_for_url(lambda url: "/play/" in url and table.id not in url)
        expect(page.locator("audio")).to_have_count(1)
    ana.get_by_role("button", name="Hold to talk").hover()
    ana.mouse.down()
    assert hears(ben)


def test_a_microphone_that_is_allowed_after_voice_has_ended_is_let_go(server, devices):
    ana = join(sit(devices, lobby_table(server, "block", 2), 1), UNANSWERED)
    server.director.post("/lobby/voice", kind="social", on=False)
    expect(ana.get_by_role("dialog")).to_have_count(0)
    ana.wait_for_function(
        "track => track.readyState === 'ended'", arg=ana.evaluate_handle("allow()")
    )
