"""The picture of a whole event, as the page, the poster, the file of results and kiosks draw it."""

from collections import defaultdict
from functools import lru_cache

from venue_app import subjects
from venue_app.formats.layout import COLUMN, HEIGHT, WIDTH, Layout, Node, lay_out
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import EVENTS_IN_PLAY
from venue_app.tournament import fixtures, public
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.stages import stages


@cached(subjects.setup, subjects.games)
def layout(tx: Transaction, event_id: str) -> Layout:
    """Where the event's games stand. It is worked out again only when the wiring has changed."""
    return _laid_out(tuple(_nodes(tx, event_id).values()))


def games(tx: Transaction, event_id: str) -> list[Fixture]:
    """Those that it shows. Rounds that everybody plays lead nowhere, so they are left out."""
    return [fixture for fixture in fixtures.of_event(tx, event_id) if not fixture.for_points]


def outline(tx: Transaction, event_id: str) -> Json:
    """All of the picture that results don't change, with games known by their numbers."""
    numbers = tuple(fixture.number for fixture in games(tx, event_id))
    return _outline(tuple(_nodes(tx, event_id).values()), numbers)


def boxes(tx: Transaction, shown: list[Fixture]) -> list[Json]:
    """What the games' boxes say. A play changes none of it, since cards show only with a result."""
    return [
        {
            **public.fixture_label(fixture),
            "state": _state(fixture),
            **({"sides": "pairs"} if fixture.game.in_pairs else {}),
            "seats": _seats(tx, fixture, game),
        }
        for fixture, game in zip(shown, public.summaries(tx, shown), strict=True)
    ]


def whole(tx: Transaction, event_id: str) -> Json:
    """The outline, with what each box says, for a copy that is not live."""
    drawn = outline(tx, event_id)
    shown = games(tx, event_id)
    said = {box["number"]: box for box in boxes(tx, shown)}
    stage_names = {game.number: stages.name(game.role, game.flight) for game in shown}
    return {
        **drawn,
        "games": [at | said[at["number"]] for at in drawn["games"]],
        "headings": [at | said[at["game"]] for at in drawn["headings"]],
        "titles": [
            at | said[at["game"]] | {"name": stage_names[at["game"]]} for at in drawn["titles"]
        ],
    }


_laid_out = lru_cache(maxsize=EVENTS_IN_PLAY)(lay_out)


@lru_cache(maxsize=EVENTS_IN_PLAY)
def _outline(nodes: tuple[Node, ...], numbers: tuple[int, ...]) -> Json:
    placed = _laid_out(nodes)
    number = {node.id: each for node, each in zip(nodes, numbers, strict=True)}
    feeds = defaultdict(list)
    for node in nodes:
        for source in node.fed_by:
            feeds[source].append(number[node.id])
    return {
        "width": placed.width,
        "height": placed.height,
        "box": {"width": WIDTH, "height": HEIGHT, "gap": COLUMN - WIDTH},
        "games": [
            {"number": number[game], "x": x, "y": y, "feeds": feeds[game]}
            for game, (x, y) in placed.boxes.items()
        ],
        "wires": [line for group in placed.groups for line in group.lines],
        "headings": [{"x": at.x, "y": at.y, "game": number[at.game]} for at in placed.headings],
        "titles": [{"x": at.x, "y": at.y, "game": number[at.game]} for at in placed.titles],
    }


def _state(fixture: Fixture) -> str:
    if fixture.decided:
        return "over"
    return "playing" if fixture.game.at_table else "waiting"


def _seats(tx: Transaction, fixture: Fixture, game: Json) -> list[Json | None]:
    """In seat order with partners together, and by place once there is a result.

    None is a seat that stays empty.
    """
    order = [1, 3, 2, 4] if fixture.game.in_pairs else list(range(1, len(game["seats"]) + 1))
    if fixture.decided:
        order.sort(key=lambda seat: game["places"][seat - 1] or len(game["seats"]) + 1)
    return [_seat(tx, fixture, game, seat) for seat in order]


def _seat(tx: Transaction, fixture: Fixture, game: Json, seat: int) -> Json | None:
    player, source = game["seats"][seat - 1], game["sources"][seat - 1]
    if player is None:
        if not source or not source["pending"]:
            return None
        return {"place": source["place"], "game": fixtures.get(tx, source["game"]).number}
    shown = {name: player[name] for name in ("player", "name", "number")}
    if seat in game["out"]:
        return {**shown, "result": "left"}
    if not fixture.decided:
        return shown
    shown["result"] = "won" if seat in game["advancing"] else "lost"
    if not game["walkover"]:
        shown["card"] = game["cards"][seat - 1] if game["houses"][seat - 1] == "yellow" else "–"
    return shown


@fixtures.for_each_game()
def _nodes(tx: Transaction, fixture: Fixture) -> Node | None:
    if fixture.for_points:
        return None
    won = (
        seat.source_game
        for seat in fixture.game.seats
        if seat.source_game
        and (seat.source_place or 0) <= fixtures.get(tx, seat.source_game).game.advance
    )
    return Node(fixture.id, frozenset(won), "" if fixture.role == "main" else fixture.stage_id)
