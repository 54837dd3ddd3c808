"""Finding the strings that players and kiosks show."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parents[2]

# Babel's own JavaScript lexer ends a template string at the first one nested in it, and then
# misses calls. Biome keeps our strings in plain quotes, so a pattern finds them all.
STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
CALL = re.compile(rf"(?<![\w.$])(?:t\(\s*({STRING})|tn\(\s*({STRING}),\s*({STRING}))")
COMMENT = re.compile(r"^[ \t]*(//|/\*|\* ).*", re.MULTILINE)


def calls(file: IO[bytes], *_: Any, **__: Any) -> Iterator[tuple[int, str, Any, list[str]]]:
    """A Babel extraction method for t() and tn(), in scripts and in templates."""
    source = COMMENT.sub("", file.read().decode())
    for call in CALL.finditer(source):
        texts = tuple(_text(literal) for literal in call.groups() if literal)
        yield source.count("\n", 0, call.start()) + 1, "t" if call[1] else "tn", texts, []


MARKS: dict[str, Any] = {"t": None, "tn": (1, 2), "for_players": None}
REFUSALS: dict[str, Any] = dict.fromkeys(("Conflict", "Forbidden", "Impossible", "NotFound"))
# Pages translate the refusals that these modules raise.
TOLD_TO_MEMBERS = (
    "games/entry_checks",
    "league/accounts/erasing",
    "league/members",
    "league/accounts/password_links",
    "league/accounts/passwords",
    "league/accounts/profiles",
    "lobby/dealer/move_checks",
    "lobby/dealer/players",
    "lobby/dealer/dealing",
    "lobby/seating",
    "lobby/side_games",
    "lobby/side_pads",
    "tournament/registration/pins",
    "tournament/results/agreement",
    "venue/screen_names",
)
SOURCES: list[tuple[str, Any, dict[str, Any]]] = [
    ("static/[!v]*/**/*.js", calls, MARKS),  # All but vendor/.
    ("kiosk/**/*.js", calls, MARKS),
    ("kiosk/**/*.html", calls, MARKS),
    ("templates/**/*.html", calls, MARKS),
    ("venue_app/web/**/*.py", "python", MARKS),
    ("venue_app/tournament/*/*.py", "python", {"for_players": None}),
    # A player who follows an old link is told that it leads nowhere.
    *(
        (f"venue_app/{name}.py", "python", {"NotFound": None})
        for name in ("tournament/events", "tournament/players", "games/stored")
    ),
    *((f"venue_app/{name}.py", "python", REFUSALS) for name in TOLD_TO_MEMBERS),
]


def template() -> Catalog:
    """Every string in the checkout, with the files that use it."""
    found = Catalog(project="Big Six")
    for pattern, method, keywords in SOURCES:
        for path in sorted(ROOT.glob(pattern)):
            for _, text, _, _ in extract_from_file(method, path, keywords):
                # No line numbers: they would change the catalogue with every edit.
                found.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return found


def _text(literal: str) -> str:
    if literal.startswith("'"):
        literal = '"{}"'.format(literal[1:-1].replace("\\'", "'").replace('"', '\\"'))
    return str(json.loads(literal))
