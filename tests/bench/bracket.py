"""What a frame of the bracket's picture costs a slowed phone, at 312 players against 14.

python -m tests.bench.bracket [--slowdown 4]
"""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import FLAGS, NAMES
from tests.browser.devices import Devices
from tests.support.server import Server

FRAMES = 120

# One step of a gesture in each frame, as a finger gives them. Returns the gaps between frames.
GESTURE = """async ([pinch, frames]) => {
    const frame = document.querySelector(".bracket-frame");
    const send = (type, at) => {
        const swing = 60 * Math.sin(at / 10);
        const fingers = pinch
            ? [[100 - swing / 2, 450], [290 + swing / 2, 450]]
            : [[200 + swing, 450 + 3 * swing]];
        for (const [pointerId, [clientX, clientY]] of fingers.entries())
            frame.dispatchEvent(
                new PointerEvent(type, { pointerId, clientX, clientY, bubbles: true }));
    };
    const times = [];
    send("pointerdown", 0);
    for (let at = 0; at <= frames; at++) {
        send("pointermove", at);
        times.push(await new Promise(requestAnimationFrame));
    }
    send("pointerup", frames);
    return times.slice(1).map((time, at) => time - times[at]);
}"""


def measure(devices, director, field, slowdown):
    """For each thing done, the page's milliseconds of work, and how many frames were late."""
    event = director.event(field)
    for game in director.games(event, "ready")[: field // 8]:
        director.finish(game)
    page, received = devices.open("phone", device_scale_factor=2), []
    page.on("websocket", lambda link: link.on("framereceived", lambda sent: received.append(sent)))
    page.goto(f"/e/{event}#bracket")
    page.wait_for_selector(".bracket-game")
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def busy():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    def gesture(pinch):
        page.wait_for_timeout(1000)
        before = busy()
        gaps = page.evaluate(GESTURE, [pinch, FRAMES])
        return (busy() - before) / FRAMES, f"{sum(gap > 25 for gap in gaps)} of {FRAMES} late"

    def kilobytes():
        size = sum(len(sent) for sent in received if '"bracket' in sent) / 1000
        received.clear()
        return f"{size:.1f} kB"

    found = {}
    print(f"{field} players: {kilobytes()} to open")
    found["a frame of a drag, far"] = gesture(pinch=False)
    page.locator(".bracket-game").nth(field // 10).click(force=True)
    found["a frame of a drag, near"] = gesture(pinch=False)
    found["a frame of a pinch"] = gesture(pinch=True)
    page.wait_for_timeout(1000)
    before = busy()
    director.finish(director.games(event, "ready")[0])
    page.wait_for_timeout(2000)
    found["a result"] = busy() - before, kilobytes()
    page.close()
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, default=4)
    slowdown = parser.parse_args().slowdown
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "served")
        try:
            browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
            with Devices(browser, server) as devices:
                small, large = (measure(devices, server.director, n, slowdown) for n in (14, 312))
        finally:
            server.stop()
    for what, (cost, note) in large.items():
        usual, usual_note = small[what]
        print(
            f"{what}: {cost:.1f} ms at 312 ({note}), {usual:.1f} ms at 14 ({usual_note}): "
            f"{cost / usual:.1f} times"
        )


if __name__ == "__main__":
    main()
