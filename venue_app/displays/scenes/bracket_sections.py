"""The bracket in pages that fit a screen, and a map of the whole.

A column of a page holds tables that feed the same games. It is shown while one of them has a
name in it and no result. A game that has no name in it is never shown.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise, permutations

from venue_app import subjects
from venue_app.displays.scenes import find_your_seat, paging, progress
from venue_app.displays.scenes.progress import Progress
from venue_app.formats import layout
from venue_app.store import Json, Transaction, cached
from venue_app.tournament import fixtures, picture
from venue_app.tournament.results import standings
from venue_app.tournament.seating import times

GAMES_A_COLUMN = 4
COLUMNS = 3
LONG_NAME = 27  # In letters. Names that are longer leave room for a column less.
ONE_SCREEN = 32  # Players.

Column = tuple[str, ...]
Page = list[Column]
Feeds = Mapping[str, tuple[str, ...]]  # For a game, those that its group's winners go on to.


def page(tx: Transaction, event_id: str, turn: int) -> Json:
    """`core` is the first of the `columns` that is still being played.

    `map` has a letter for each of the map's boxes: here, live, decided or to come.
    """
    every_page, feeds, letters = _pages_feeds_and_letters(tx, event_id)
    shown, pages = paging.turn_to(every_page, 1, turn)
    columns, games = shown[0] if shown else [], progress.of_games(tx, event_id)
    expected = times.of_event(tx, event_id)
    here = {id_: "h" for column in columns for id_ in column}
    drawn = [paging.games(tx, column) for column in columns]
    for game in (game for column in drawn for game in column):
        game["sources"] = [s and {**s, "number": games[s["game"]].number} for s in game["sources"]]
        game["feeds"] = [games[id_].number for id_ in feeds.get(game["id"], ())]
        game["expected_at"] = expected.expected_at(fixtures.get(tx, game["id"]))
    return {
        **pages,
        "columns": drawn,
        "core": next((n for n, column in enumerate(columns) if _is_live(column, games)), 0),
        "map": "".join((letters | here).values()),
    }


def whole_map(tx: Transaction, event_id: str) -> Json:
    whole = picture.layout(tx, event_id)
    return {
        "size": [whole.width, whole.height],
        "box": [layout.WIDTH, layout.HEIGHT],
        "boxes": list(whole.boxes.values()),
    }


def paginate(
    whole: layout.Layout, games: Mapping[str, Progress], left: int, width: int
) -> list[Page]:
    """Pages of up to `width` columns. The last players `left` share one, of up to three.

    A second chance that doesn't fit beside them has pages of its own.
    """
    feeds = _feeds(whole)
    named = _columns(games, feeds)
    for_title = [column for column in named if not games[column[0]].second_chance]
    live = [column for column in named if _is_live(column, games)] or for_title[-1:]
    if len(live) > width and left <= ONE_SCREEN:
        live, width = _squeezed(live, games), COLUMNS
        if len(live) > width and 0 < len(for_title) < len(named):
            title = {id_: game for id_, game in games.items() if not game.second_chance}
            second = {id_: game for id_, game in games.items() if game.second_chance}
            playing = [part for part in (title, second) if _is_live(part, games)]
            return [page for part in playing for page in paginate(whole, part, left, width)]
    if len(live) <= width:
        pages = [_with_results(live, named, feeds, width)] if live else []
    else:
        pages = _packed(live, feeds, width)
    return [_side_by_side(columns, feeds) for columns in pages]


@cached(subjects.setup, subjects.games, subjects.entrants)
def _pages_feeds_and_letters(
    tx: Transaction, event_id: str
) -> tuple[list[Page], Feeds, dict[str, str]]:
    """Kept, so that a play costs a large event's kiosks no more than a small one's."""
    long = any(len(one["name"]) > LONG_NAME for one in find_your_seat.widest_names(tx, event_id))
    games, left = progress.of_games(tx, event_id), standings.players_left(tx, event_id)
    whole = picture.layout(tx, event_id)
    games = {id_: game for id_, game in games.items() if id_ in whole.boxes}
    pages = paginate(whole, games, left, COLUMNS - 1 if long else COLUMNS)
    return pages, _feeds(whole), {id_: _letter(games[id_]) for id_ in whole.boxes}


def _feeds(whole: layout.Layout) -> Feeds:
    """A game that also feeds a last chance stays with the larger group, in which that is too."""
    groups = sorted(whole.groups, key=lambda group: len(group.sources))
    return {source: group.targets for group in groups for source in group.sources}


def _columns(games: Mapping[str, Progress], feeds: Feeds) -> list[Column]:
    groups = defaultdict(list)
    for id_, game in games.items():
        if game.named:
            groups[feeds.get(id_, id_)].append(id_)
    return [column for group in groups.values() for column in _cut(group)]


def _squeezed(columns: list[Column], games: Mapping[str, Progress]) -> list[Column]:
    """Too many for one page lose their results, and then their rounds share columns."""
    if len(columns) <= COLUMNS:
        return columns
    live = [id_ for column in columns for id_ in column if games[id_].live]
    rounds = groupby(live, lambda id_: games[id_].round)
    by_round = [column for _, ids in rounds for column in _cut(list(ids))]
    return by_round if len(by_round) <= COLUMNS else _cut(live)


def _with_results(page: Page, named: list[Column], feeds: Feeds, width: int) -> Page:
    """A page that has the room also shows the games that its players came from."""
    while True:
        shown = {id_ for column in page for id_ in column}
        earlier = [one for one in named if shown.isdisjoint(one) and _wired(one, page[0], feeds)]
        if not 0 < len(earlier) <= width - len(page):
            return page
        page = earlier + page


def _packed(columns: list[Column], feeds: Feeds, width: int) -> list[Page]:
    """A column shares a page with the one that it feeds, and with the other that feeds that.

    The links are looked up, since trying `_wired` on every two columns is slow in a large event.
    """
    place = {id_: number for number, column in enumerate(columns) for id_ in column}
    onward = [
        {place[fed] for id_ in column for fed in feeds.get(id_, ()) if fed in place}
        for column in columns
    ]
    feeders = defaultdict(list)
    for number, fed in enumerate(onward):
        for later in fed:
            feeders[later].append(number)
    pages: list[Page] = []
    with_room: list[Page] = []
    waiting = set(range(len(columns)))
    for first in (number for number in range(len(columns)) if number in waiting):
        waiting.remove(first)
        family = [first]
        for later in sorted(onward[first] & waiting)[:1]:
            family += [later, *(one for one in feeders[later] if one in waiting)]
        family = family[:width]
        waiting.difference_update(family)
        page = next((one for one in with_room if len(one) + len(family) <= width), None)
        if page is None:
            pages.append(page := [])
            with_room.append(page)
        page += (columns[number] for number in family)
        with_room = [one for one in with_room if len(one) < width]
    return pages


def _side_by_side(columns: Page, feeds: Feeds) -> Page:
    """In the order that lets the most wires run between neighbours."""

    def wires(order: Sequence[Column]) -> int:
        return sum(_wired(a, b, feeds) or _wired(b, a, feeds) for a, b in pairwise(order))

    return list(max(permutations(columns), key=wires))


def _wired(earlier: Column, later: Column, feeds: Feeds) -> bool:
    return any(target in later for id_ in earlier for target in feeds.get(id_, ()))


def _cut(ids: list[str]) -> list[Column]:
    return [tuple(ids[n : n + GAMES_A_COLUMN]) for n in range(0, len(ids), GAMES_A_COLUMN)]


def _is_live(column: Iterable[str], games: Mapping[str, Progress]) -> bool:
    return any(games[id_].live for id_ in column)


def _letter(game: Progress) -> str:
    return "l" if game.live else "d" if game.decided else "c"
