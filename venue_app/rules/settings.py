"""The settings of a game, the presets, and which combinations are allowed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from venue_app.rules.refusal import Refused, listed, quoted

Value = bool | int | str | None

_LARGEST = 9995
_CLOCKS = ("round-minutes", "play-seconds", "draw-seconds")
_SWITCHES = ("spinner", "on-board-counts")
_YES = ("yes", "true", "on")
_NO = ("no", "false", "off")

_CASUAL: dict[str, Value] = {"on-board": 0, "tie": "none", **dict.fromkeys(_CLOCKS)}
_PRESETS: dict[str, dict[str, Value]] = {
    "dcs": {},
    "fives-up": _CASUAL,
    "block": _CASUAL,
    "partners": {**_CASUAL, "sides": "pairs", "target": 200, "spinner": False, "tie": "hand"},
    "result": {**_CASUAL, "tie": "draw"},
}

_CHOICES: dict[str, tuple[Value, ...]] = {
    "rules": tuple(_PRESETS),
    "set": (6, 9),
    "tiles": (7, 9, 10),
    "opening": ("highest", "any"),
    "tie": ("hand", "draw", "none"),
    "sides": ("singles", "pairs"),
    "award": ("all", "opponents"),
    "wins": ("high", "low"),
}


@dataclass(frozen=True)
class Settings:
    """The defaults are the `dcs` preset. Use `from_mapping` to start from another."""

    rules: Literal["dcs", "fives-up", "block", "partners", "result"] = "dcs"
    set: int = 6
    tiles: int = 7
    target: int = 150
    spinner: bool = True
    on_board: int = 10
    on_board_counts: bool = False
    opening: Literal["highest", "any"] = "highest"
    tie: Literal["hand", "draw", "none"] = "hand"
    round_minutes: int | None = 30
    play_seconds: int | None = 15
    draw_seconds: int | None = 10
    sides: Literal["singles", "pairs"] = "singles"  # Pairs are seats 1 and 3, against 2 and 4.
    award: Literal["all", "opponents"] = "all"  # Whose pips a pair is awarded.
    wins: Literal["high", "low"] = "high"

    def __post_init__(self) -> None:
        for name in NAMES:
            if wanted := _wanted_instead(name, self._value(name), self.step):
                raise Refused(f"The setting {name} must be {wanted}.", field=name)
        for name, reason in self._clashes():
            raise Refused(reason, field=name)

    def _clashes(self) -> Iterator[tuple[str, str]]:
        """Each setting that does not go with the others, and why."""
        partners, of_nine = self.rules == "partners", _dealt_of_nine(self.rules)
        if self.set == 9 and self.tiles != of_nine:
            yield (
                "tiles",
                f"Double-nine is always dealt {of_nine} tiles each. Make tiles {of_nine}.",
            )
        if self.set == 6 and self.tiles == 10:
            yield "tiles", "Only partners on double-nine are dealt 10 tiles each. Make tiles 7."
        if not self.spinner and self.rules not in ("block", "partners"):
            yield (
                "spinner",
                "Only block is played without a spinner. Turn it on, or make the rules block.",
            )
        if partners and self.spinner:
            yield "spinner", "Partners is played without a spinner. Turn it off."
        if self.on_board and (partners or not self.refereed):
            yield "on-board", "This game has no houses. Leave out on-board."
        if partners and not self.in_pairs:
            yield "sides", "Partners is played in pairs. Leave out sides, or make the rules block."
        if self.in_pairs and self.rules == "dcs":
            yield "sides", "DCS is never played in pairs. Make the rules partners or fives-up."
        if self.award != "all" and not (self.in_pairs and self.refereed):
            yield "award", "The award is a choice only where pairs count pips. Leave it out."
        if self.wins != "high" and self.refereed:
            yield "wins", "The high card wins this game. Leave out wins, or make the rules result."
        if self.tie == "hand" and not self.refereed:
            yield "tie", "A game kept by its result has no tie hand. Make tie draw."

    @classmethod
    def from_mapping(cls, mapping: Mapping[str, object]) -> "Settings":
        """A preset with changes, by the notation's names. Values are JSON types or text."""
        given: dict[str, object] = {}
        for key, value in mapping.items():
            name = setting_name(str(key))
            if name not in NAMES:
                raise Refused(
                    f"There is no setting called {quoted(name)}. Use {listed(NAMES, 'or')}.",
                    field=name,
                )
            given[name] = _from_text(name, value) if isinstance(value, str) else value

        rules = given.get("rules")
        preset = _PRESETS.get(rules, {}) if isinstance(rules, str) else {}
        tiles = _dealt_of_nine(rules) if given.get("set") == 9 else 7
        chosen: dict[str, Any] = {**preset, "tiles": tiles, **given}
        return cls(**{name.replace("-", "_"): value for name, value in chosen.items()})

    def to_mapping(self) -> dict[str, Value]:
        """The settings by the notation's names, ready for JSON. A clock that is off is None.

        `sides`, `award` and `wins` are there only in the games that they are about.
        """
        about = {
            "sides": self.in_pairs,
            "award": self.in_pairs and self.refereed,
            "wins": not self.refereed,
        }
        return {name: self._value(name) for name in NAMES if about.get(name, True)}

    def _value(self, name: str) -> Value:
        value: Value = getattr(self, name.replace("-", "_"))
        return value

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seats that score together with this one, itself among them, lower first."""
        if not self.in_pairs:
            return (seat,)
        return (1, 3) if seat % 2 else (2, 4)

    @property
    def in_pairs(self) -> bool:
        return self.sides == "pairs"

    @property
    def refereed(self) -> bool:
        """Whether hands are entered. If not, a table reports only its result."""
        return self.rules != "result"

    @property
    def sign(self) -> int:
        """Times this, a better card is a larger number."""
        return -1 if self.wins == "low" else 1

    @property
    def step(self) -> int:
        """Every score is a multiple of this."""
        return 1 if self.rules in ("partners", "result") else 5

    @property
    def counts_score(self) -> bool:
        return self.rules in ("dcs", "fives-up")

    @property
    def has_boneyard(self) -> bool:
        return self.rules in ("fives-up", "block")

    @property
    def on_board_cost(self) -> int:
        return 0 if self.on_board_counts else self.on_board


def setting_name(text: str) -> str:
    """The notation's spelling of a name: "On_Board" is "on-board"."""
    return re.sub(r"[\s_–-]+", "-", text.strip().lower())


NAMES = tuple(setting_name(field.name) for field in fields(Settings))


def _dealt_of_nine(rules: object) -> int:
    return 10 if rules == "partners" else 9


def _from_text(name: str, text: str) -> Value:
    word = text.strip().lower()
    if re.fullmatch(r"[0-9]{1,9}", word):
        return int(word)
    if name in _SWITCHES and word in _YES + _NO:
        return word in _YES
    if name in _CLOCKS and word in (*_NO, "none"):
        return None
    return setting_name(word)


def _wanted_instead(name: str, value: object, step: int) -> str | None:
    """What this setting needs, in words, or None if the value will do."""
    if name in _CHOICES:
        fine = type(value) in (int, str) and value in _CHOICES[name]
        return None if fine else listed(_CHOICES[name], "or")
    if name in _SWITCHES:
        return None if isinstance(value, bool) else "yes or no"
    if name in _CLOCKS:
        fine = value is None or (type(value) is int and 1 <= value <= _LARGEST)
        return None if fine else f"off, or a whole number from 1 to {_LARGEST}"
    least = step if name == "target" else 0
    fine = type(value) is int and value in range(least, _LARGEST + 1, step)
    kind = "a multiple of five" if step == 5 else "a whole number"
    return None if fine else f"{kind} from {least} to {_LARGEST}"
