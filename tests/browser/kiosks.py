"""Events for kiosks to show, and a look at a screen for text that can't be read."""

import random
import re
from base64 import b64encode
from io import BytesIO
from itertools import islice, product

from PIL import Image
from playwright.sync_api import expect

from tests.support.server import HOST
from venue_app.rules import read_dcs
from venue_app.rules.simulation import play_out

SIZES = {"1080p": (1920, 1080), "720p": (1280, 720), "4K": (3840, 2160), "portrait": (1080, 1920)}
FIRST = "Alejandra Bartholomew Carmen Dmitri Esperanza Fatima Guillermo Hana Ignacio Jamal Keisha \
Łucja Marguerite Nnamdi Óscar Priya Quentin Rosalind Santiago Tomás Ursula Valentina Wilhelmina \
Xiomara Yolanda Zachariah"
LAST = "Montgomery Villanueva Okonkwo Washington Baptiste Hernández Nakamura Oyelaran Castellanos \
Kowalczyk Beaumont Delgado"
VERY_LONG = "CHRISTOPHER MONTGOMERY-WORTHINGTON WILLIAMS"

# Every piece of text that is too small, cut off, off the screen or on top of another.
FAULTS = """(least) => {
  const faults = [], lines = [];
  const walker = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, element = node.parentElement, text = node.data.trim();
    if (!text || element.closest(".unseen")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < least - 0.01) faults.push(`${size}px: ${text}`);
    if (element.closest(".ticker:not(.still)")) continue;  // It runs off both ends on purpose.
    const range = document.createRange();
    range.selectNodeContents(node);
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let up = element; up.id !== "page"; up = up.parentElement) {
      const style = getComputedStyle(up);
      const frame = style.overflow !== "visible" || up.matches(".stage, article, li, .winner");
      if (frame && style.display !== "inline") frames.push(up.getBoundingClientRect());
    }
    for (const box of range.getClientRects()) {
      const outside = (f) => box.left < f.left - 1 || box.right > f.right + 1
        || box.top < f.top - 1 || box.bottom > f.bottom + 1;
      if (box.width && frames.some(outside)) faults.push(`clipped: ${text}`);
      for (const other of lines) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) faults.push(`overlap: ${text} / ${other.text}`);
      }
      lines.push({ box, text });
    }
  }
  return faults;
}"""


def faults(page):
    return page.evaluate(FAULTS, _least(page))


def names(count, length=None):
    """Different names from A to Z, padded to exactly `length` characters if one is given."""
    pairs = list(product(FIRST.split(), LAST.split()))
    random.Random(1).shuffle(pairs)
    short = [f"{first} {last}" for first, last in pairs[:count]]
    if length is None:
        return short
    return [f"{name}-Featherstone-Ravenscroft-Whitmore"[:length] for name in short]


def tiles(game, count, seed=1):
    """The first entries of a game that is scored tile by tile."""
    header = read_dcs(f"players: A, B, C, D\nadvance: {game['advance']}").header
    return list(islice(play_out(header, random.Random(seed)), count))


def picture(size=(1600, 900), colour="orange", kind="PNG"):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, kind)
    return b64encode(file.getvalue()).decode()


def assert_readable(page, what):
    """Patiently, since a page is laid out again a moment after its window changes."""
    page.evaluate(
        "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
    )
    eventually(page, lambda: faults(page), [], what)


def eventually(page, look, expected, what=None):
    for _ in range(150):
        if (seen := look()) == expected:
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"{what}: saw {seen!r}, not {expected!r}")


def turn_to(page, number):
    """Bring up another page of a scene that is pinned by its address, without loading it again."""
    page.evaluate(
        """async (number) => {
            const script = document.querySelector("script[type=module]").src;
            (await import(new URL("orders.js", script))).query.set("page", number);
        }""",
        number,
    )
    expect(page.locator(".heading-page")).to_have_text(re.compile(f"^{number} / "))


def with_settable_time(page):
    """From now on the pages that it opens take their time from `set_time`."""

    def patched(route):
        script = route.fetch(url=route.request.url.replace(HOST, "127.0.0.1")).text()
        opening = "export function serverNow() {"
        assert opening in script
        body = script.replace(opening, f"{opening} if (window.setTo) return window.setTo;")
        route.fulfill(body=body, content_type="text/javascript")

    page.route("**/lib/net/link.js", patched)
    page.add_init_script(  # So that `useNow` looks at the time when it is set.
        """const every = setInterval;
           window.beats = new EventTarget();
           window.setInterval = (act, wait) => {
               if (`${act}`.includes("setBeat")) beats.addEventListener("beat", act);
               return every(act, wait);
           };"""
    )
    return page


def set_time(page, moment):
    """Returns once the scene that is due has drawn the page that is due."""
    page.evaluate(
        """async (moment) => {
            window.setTo = moment;
            beats.dispatchEvent(new Event("beat"));
            do await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
            while (!document.querySelector(".stage:not([aria-busy=true])"));
        }""",
        moment,
    )


def _least(page):
    """The smallest text allowed is 28 px at 1080p, and in proportion at other sizes."""
    return 28 * min(page.viewport_size.values()) / 1080
