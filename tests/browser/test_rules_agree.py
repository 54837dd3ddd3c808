"""The JavaScript rules, in Chromium: they agree with Python, and tell the pad what it needs."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

from tests.rules.messy import dealt_game, messy_game, other_header
from tests.rules.tables import CASE_FILES, LOCKED, cases_in, runaway
from venue_app.rules import Game, Refused, read_dcs

RULES = Path(__file__).parents[2] / "static" / "rules"

# The route answers for this address, so nothing is fetched. It is HTTPS for `crypto.subtle`.
ORIGIN = "https://rules.test"

SET_UP = """async () => {
  const { Game, Refused } = await import("/index.js");
  window.Game = Game;
  window.trace = ({ header, texts }) => {
    let game = Game.start(header);
    const lines = [game.summary()];
    for (const text of texts) {
      try {
        game = game.enter(text);
        lines.push(game.summary());
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        lines.push([error.line, error.message]);
      }
    }
    lines.push([game.record, game.standing, game.state, game.advancing]);
    return lines.map((line) => JSON.stringify(line));
  };
  window.digest = async (script) => {
    const bytes = new TextEncoder().encode(trace(script).join("\\n"));
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
  };
}"""

as_json = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


@pytest.fixture(scope="module")
def page(browser):
    def serve(route):
        if name := route.request.url.removeprefix(f"{ORIGIN}/"):
            route.fulfill(path=RULES / name, content_type="text/javascript")
        else:
            route.fulfill(body="<link rel=icon href=data:,>", content_type="text/html")

    page = browser.new_page()
    page.route(f"{ORIGIN}/**", serve)
    page.goto(ORIGIN)
    page.evaluate(SET_UP)
    yield page
    page.close()


def trace(header, attempts):
    """What Python said after each entry, as `window.trace` writes it."""
    game = Game.start(header)
    lines = [game.summary()]
    for _, outcome in attempts:
        if isinstance(outcome, Refused):
            lines.append([outcome.line, outcome.message])
        else:
            game = outcome
            lines.append(game.summary())
    lines.append([game.record, game.standing, game.state, game.advancing])
    return list(map(as_json, lines))


def assert_agree(page, games):
    """Digests cross the bridge first, because it is slow. A difference is then shown in full."""
    scripts, traces = [], []
    for header, attempts in games:
        fields = {**vars(header), "settings": header.settings.to_mapping()}
        scripts.append({"header": fields, "texts": [text for text, _ in attempts]})
        traces.append(trace(header, attempts))

    digests = page.evaluate("(all) => Promise.all(JSON.parse(all).map(digest))", as_json(scripts))
    for script, lines, digest in zip(scripts, traces, digests, strict=True):
        if digest != hashlib.sha256("\n".join(lines).encode()).hexdigest():
            assert page.evaluate("(one) => trace(JSON.parse(one))", as_json(script)) == lines
            pytest.fail("The digests differ, though the traces don't.")


@pytest.mark.slow
def test_on_a_thousand_messy_games(page):
    accepted, refused, seen = Counter(), Counter(), Counter()

    def games():
        for seed in range(1000):
            header, attempts = messy_game(seed)
            seen[header.settings.rules] += 1
            for text, outcome in attempts:
                word = text.partition(" ")[0]
                if isinstance(outcome, Refused):
                    refused[word] += 1
                else:
                    accepted[word] += 1
                    seen[outcome.state] += 1
            yield header, attempts

    assert_agree(page, games())
    words = ["hand", "K", "D", "score", "domino", "lock", "horn", "card", "totals", "tiebreak"]
    for word in [*words, "penalty", "out", "undo"]:
        assert min(accepted[word], refused[word]) >= 20, word
    assert min(seen[kind] for kind in ("dcs", "fives-up", "block", "tied", "over")) >= 100


@pytest.mark.slow
def test_on_messy_games_of_pairs_and_of_results(page):
    games = [messy_game(seed, other_header) for seed in range(400)]
    assert_agree(page, games)
    accepted = Counter(
        (header.settings.in_pairs, text.partition(" ")[0])
        for header, attempts in games
        for text, outcome in attempts
        if not isinstance(outcome, Refused)
    )
    for word in ("domino", "lock", "card", "order", "tiebreak", "penalty", "out"):
        assert accepted[True, word] >= 5, word
    assert all(accepted[False, word] for word in ("card", "order", "penalty"))


def test_on_games_whose_deals_are_shown(page):
    games = [dealt_game(seed) for seed in range(150)]
    assert_agree(page, games)
    deals = [outcome for _, tried in games for text, outcome in tried if text.startswith("deal")]
    said = [outcome.message for outcome in deals if isinstance(outcome, Refused)]
    causes = ["Can't read", "has ended", "already", "and drew", "isn't in", "two places"]
    for cause in [*causes, "without holding", "would have led", "were counted"]:
        assert sum(cause in message for message in said) >= 2, cause
    assert len(deals) - len(said) >= 500


# Left undefined without the cases, because a skip among the browser tests fails in CI.
if CASE_FILES:

    @pytest.mark.parametrize("path", CASE_FILES, ids=[path.stem for path in CASE_FILES])
    def test_on_the_scoring_cases(page, path):
        def replayed(case):
            whole = read_dcs(case["dcs"])
            game, attempts = Game.start(whole.header), []
            for entry in whole.record:
                game = game.enter(entry)
                attempts.append((entry, game))
            return whole.header, attempts

        assert_agree(page, map(replayed, cases_in(path)))


def ask(page, entries, expression, players="ABCD", **settings):
    """The value of a JavaScript expression about `game`."""
    return page.evaluate(
        f"""([players, settings, lines]) => {{
          const start = Game.start({{ players, settings }});
          const game = lines.filter(Boolean).reduce((game, line) => game.enter(line), start);
          return {expression};
        }}""",
        [[None if name == "-" else name for name in players], settings, entries.split(" / ")],
    )


@pytest.mark.parametrize(
    ("entries", "tile", "options"),
    [
        ("", "6-6", [["6-6", None, 12, 0, True]]),
        ("", "5-5", []),
        ("hand 1", "6-6", [["6-6", None, 12, 0, False]]),
        ("hand 1 / 6-6 / domino 2 9", "5-5", [["5-5", None, 10, 10, True]]),
        ("hand 1 / 6-6", "6-3", [["6-3", 6, 15, 15, False]]),
        ("hand 1 / 6-6", "6-6", []),
        ("hand 1 / 6-6", "5-4", []),
        ("hand 1 / 6-6 6-3 6-2", "3-2", [["3-2@6-3", 3, 4, 0, False], ["3-2@6-2", 2, 6, 0, False]]),
        ("hand 1 / 6-6 6-3 6-2 3-2@6-2", "3-1", [["3-1", 3, 4, 0, False]]),
        ("hand 1 / 6-6 / score 2 15", "6-1", []),
        ("totals 95 60 - 30", "5-5", [["5-5", None, 10, 10, True]]),
        ("card 150 90 20 -", "6-6", []),
        ("card 150 20 20 -", "6-6", [["6-6", None, 12, 0, True]]),
    ],
)
def test_options(page, entries, tile, options):
    row = "(o) => [o.entry, o.end?.number ?? null, o.count, o.points, o.newHand]"
    assert ask(page, entries, f"game.options('{tile}').map({row})") == options


def test_the_board_is_arms_from_the_spinner(page):
    drawing = """[`${game.hand.board.hub}`, game.hand.board.terms, game.hand.board.arms.map(
      (arm) => arm.map(({ inner, outer }) => `${inner}${outer}`).join(" "))]"""
    line = "hand 1 / 6-4 6-1 4-3"
    assert ask(page, line, drawing, opening="any") == ["6-4", [1, 3], ["61", "43"]]
    assert ask(page, f"{line} 1-1 2-1 5-1", drawing, opening="any") == [
        "1-1",
        [3, 2, 5],
        ["16 64 43", "12", "15", ""],
    ]


@pytest.mark.parametrize(
    ("entries", "players", "expected"),
    [
        ("hand 1 / 6-6", "ABCD", [2, False, None, 156, False]),
        (LOCKED, "ABCD", [3, True, None, 90, False]),
        (runaway(3), "AB-D", [None, False, 1, None, False]),
        ("hand 1 / score 1 5", "ABCD", [None, False, None, None, True]),
    ],
)
def test_what_the_hand_waits_for(page, entries, players, expected):
    facts = "['turn', 'isLocked', 'goneOut', 'pipsHeld', 'pointsOnly'].map((it) => game.hand[it])"
    assert ask(page, entries, facts, players) == expected


def test_steps_say_where_the_points_went(page):
    row = "(s) => [s.entry, s.seat, s.terms, s.points, s.paid, s.carded, s.lost, s.game.hand.turn]"
    assert ask(page, "hand 1 / 6-6 6-1 / undo / 6-3 K 6-2", f"game.steps().map({row})") == [
        ["hand 1", 1, None, 0, 0, 0, 0, 1],
        ["6-6", 1, [12], 0, 0, 0, 0, 2],
        ["6-3", 2, [3, 12], 15, 10, 5, 0, 3],
        ["K", 3, None, 0, 0, 0, 0, 4],
        ["6-2", 4, [3, 2], 5, 0, 0, 5, 1],
    ]


def test_a_last_tile_can_buy_the_house_before_its_award(page):
    last = "game.steps().map((s) => [s.paid, s.carded, s.end, s.award]).at(-1)"
    award = {"seat": 1, "points": 130, "paid": 0, "carded": 130, "lost": 0}
    assert ask(page, runaway(), last) == [10, 5, "domino", award]


def test_points_in_a_tie_hand_go_nowhere(page):
    last = "game.steps().map((s) => [s.tieHand, s.points, s.paid + s.carded + s.lost]).at(-1)"
    assert ask(page, "card 150 20 20 - / hand 1 / score 2 15", last) == [True, 15, 0]
