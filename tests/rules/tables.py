"""Games to test with."""

import json
from pathlib import Path

import pytest

from venue_app.rules import Refused, read_dcs

FOUR = "Ana, Ben, Cy, Dee"
THREE = "Ana, Ben, -, Dee"
TWO = "Ana, Ben"

# Every six is down, and every end is a six. Nobody has scored, and 90 pips are left.
LOCKED = "hand 1 / 6-6 6-0 1-0 6-1@1-0 6-2@6-6 3-2 6-3@3-2 6-4@6-6 5-4 6-5@5-4"

# Scoring cases from other engines. They are kept outside the project, and used if present.
CASES = Path(__file__).parents[3] / "shared" / "cases"
SUBJECTS = ("block", "draw", "fives", "games", "partners", "published", "rulings")
CASE_FILES = [CASES / f"{subject}.jsonl" for subject in SUBJECTS if CASES.is_dir()]


def cases_in(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def runaway(players=4):
    """Seat 1 lays seven tiles while the rest knock. The last counts 15, and leaves 131 pips."""
    knocks = " K" * (players - 1) + " "
    return "hand 1 / " + knocks.join(["6-6", "6-0", "1-0", "2-1", "4-2", "4-1", "3-1"])


def play(entries="", players=FOUR, **header):
    """A game from entries with " / " for a line break, and header lines as keywords."""
    lines = [f"{name}: {value}" for name, value in {"players": players, **header}.items()]
    return read_dcs("\n".join([*lines, *entries.split(" / ")]))


def summary(entries="", players=FOUR, **header):
    return play(entries, players, **header).summary()


def refusal(entries, players=FOUR, **header):
    """Why the last line of the entries is refused. Those before it must be accepted."""
    accepted, _, last = entries.rpartition(" / ")
    game = play(accepted, players, **header)
    with pytest.raises(Refused) as caught:
        game.enter(last)
    return caught.value.message
