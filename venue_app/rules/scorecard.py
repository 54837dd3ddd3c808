"""A player's line on the scorecard: the house, and the card."""

from dataclasses import dataclass, replace

from venue_app.rules.settings import Settings


@dataclass(frozen=True)
class House:
    on_board: bool = False
    card: int = 0

    @classmethod
    def empty(cls, settings: Settings) -> "House":
        """Where it takes nothing to come on board, everybody starts there.

        In a game that is kept by its result, grey means that no score has been given.
        """
        return cls(on_board=settings.on_board == 0 and settings.refereed)

    @property
    def colour(self) -> str:
        return "yellow" if self.on_board else "grey"

    def after(self, points: int, settings: Settings) -> "House":
        if self.on_board:
            return replace(self, card=self.card + points)
        if points < settings.on_board:
            return self  # Small scores don't add up toward coming on board.
        return House(on_board=True, card=points - settings.on_board_cost)

    def penalized(self, points: int, settings: Settings) -> "House":
        if not settings.refereed:
            return replace(self, card=self.card - settings.sign * points)
        return replace(self, card=max(0, self.card - points))
