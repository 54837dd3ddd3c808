"""The kinds of table that the lobby offers. Its page lists these, and no other can be opened."""

from dataclasses import dataclass
from itertools import product
from typing import cast, get_args

from venue_app.errors import Impossible
from venue_app.games.stored import StoredGame
from venue_app.lobby.tables import Rules
from venue_app.rules import Settings

SCREEN_CLOCKS = {"play-seconds": 15, "draw-seconds": 10}  # Or one player could stall a table.


@dataclass(frozen=True)
class Choice:
    rules: Rules
    players: int = 4
    set: int = 6
    tiles: int = 7
    target: int = 150
    spinner: bool = True

    @classmethod
    def of(cls, game: StoredGame) -> "Choice":
        was = game.settings
        rules = cast(Rules, was.rules)  # A lobby table has no others.
        return cls(rules, len(game.seats), was.set, was.tiles, was.target, was.spinner)

    @property
    def fault(self) -> str | None:
        if self.players not in (2, 4):
            return "A table is for 2 or 4 players."
        if self.rules == "dcs" and self.players != 4:
            return "DCS cut-throat is for 4 players."
        if self.set not in (6, 9):
            return "The set is double-six or double-nine."
        if self.set == 9 and self.tiles != 9:
            return "Double-nine is always dealt 9 tiles each."
        if self.set == 6 and self.tiles != 7 and (self.tiles, self.players) != (9, 2):
            return "Double-six is dealt 7 tiles each, or 9 to two players."
        if self.target not in (150, 250):
            return "A game goes to 150 or 250."
        if not self.spinner and self.rules != "block":
            return "Only Block is played without a spinner."
        return None

    def settings(self, on_screen: bool) -> Settings:
        if self.fault:
            raise Impossible(self.fault)
        chosen = {name: value for name, value in vars(self).items() if name != "players"}
        return Settings.from_mapping(chosen | SCREEN_CLOCKS if on_screen else chosen)


def offered() -> list[Choice]:
    every = product(get_args(Rules), (4, 2), (6, 9), (7, 9), (150, 250), (True, False))
    return [choice for values in every if not (choice := Choice(*values)).fault]
