"""One page of a long list, and the games on it as a screen shows them."""

import json
from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, public
from venue_app.tournament.results import standings

Item = TypeVar("Item")
LARGEST_PAGE = 120


def turn_to(items: Sequence[Item], size: int, turn: int) -> tuple[Sequence[Item], Json]:
    """Pages go round and round, so a screen need not know how many there are.

    They are filled evenly, so that the last is not left with one line.
    """
    pages = max(1, ceil(len(items) / min(max(size, 1), LARGEST_PAGE)))
    page = turn % pages
    start, end = (ceil(len(items) * edge / pages) for edge in (page, page + 1))
    return items[start:end], {"page": page + 1, "pages": pages, "total": len(items)}


def games(tx: Transaction, game_ids: Sequence[str]) -> list[Json]:
    """Summaries in the order given. `through` has the seats whose players really went on.

    That is read from the later games, which a director's ruling may set against the scores.
    """
    shown = fixtures.several(tx, list(game_ids))
    rows = tx.all(
        f"""SELECT source_game, player_id FROM seats
            WHERE source_game IN (SELECT value FROM json_each(?)) AND {fixtures.GOES_ON}""",
        json.dumps(game_ids),
    )
    onward = {tuple(row) for row in rows}
    by_id = {}
    for fixture, summary in zip(shown, public.summaries(tx, shown), strict=True):
        if fixture.for_title and (champion := standings.champion(tx, fixture.event_id)):
            onward |= {(fixture.id, player) for player in champion.side}
        elif fixture.decides or fixture.game.in_pairs:  # A substitute may have the later seat.
            onward |= {(fixture.id, player) for player in fixtures.going_on(tx, fixture)}
        lineup = enumerate(fixture.game.lineup, 1) if fixture.decided else ()
        through = [seat for seat, player in lineup if (fixture.id, player) in onward]
        by_id[fixture.id] = {**summary, "through": through}
    return [by_id[game_id] for game_id in game_ids]
