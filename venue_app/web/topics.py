"""Topic names, such as `game:G`, and the functions that render them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any, TypeVar, get_type_hints

from venue_app.errors import NotFound
from venue_app.store import Json, Transaction
from venue_app.subjects import Subject
from venue_app.web.access import Needs

MOST_REMEMBERED = 200


@dataclass(frozen=True)
class Sighting:
    watching: bool
    at: float  # When the watching began, or else ended.
    by: str  # The device that began it.


class Presence:
    """Who is watching now, and the last few who were. Watching writes nothing to the database."""

    def __init__(self) -> None:
        self._watching: defaultdict[str, dict[str, Sighting]] = defaultdict(dict)
        self._gone: defaultdict[str, dict[str, Sighting]] = defaultdict(dict)

    def arrive(self, topic: str, at: float, by: str) -> None:
        kind, _, rest = topic.partition(":")
        self._gone[kind].pop(rest, None)
        self._watching[kind][rest] = Sighting(True, at, by)

    def leave(self, topic: str, at: float) -> None:
        """The device that has left the most behind loses its oldest, so it can't hide another."""
        kind, _, rest = topic.partition(":")
        gone = self._gone[kind]
        gone[rest] = Sighting(False, at, self._watching[kind].pop(rest).by)
        if len(gone) > MOST_REMEMBERED:
            [(most, _)] = Counter(sighting.by for sighting in gone.values()).most_common(1)
            del gone[next(name for name, sighting in gone.items() if sighting.by == most)]

    def forget(self, topic: str) -> None:
        """Unless it is being watched now."""
        kind, _, rest = topic.partition(":")
        self._gone[kind].pop(rest, None)

    def of_kind(self, kind: str) -> dict[str, Sighting]:
        """By what follows `kind:` in the topic's name."""
        return self._watching[kind] | self._gone[kind]


def shared_out(seen: dict[str, Sighting]) -> list[str]:
    """As many of their names as a list can show, evenly among devices.

    A device's earliest and latest come first, so a flood hides none from before or after it.
    """
    groups = defaultdict(list)
    for name, sighting in seen.items():
        groups[sighting.by, sighting.watching].append(name)
    places = {
        name: (min(place, len(names) - 1 - place), not watching)
        for (_, watching), names in groups.items()
        for place, name in enumerate(names)
    }
    return sorted(places, key=places.__getitem__)[:MOST_REMEMBERED]


@dataclass(frozen=True)
class Feed:
    """A topic's state, and the subjects whose change may change it."""

    data: Json
    subjects: Collection[Subject]
    at_once: bool = False  # Pushed before the write is answered, ahead of every other topic.
    noted: bool = False  # Whether `Presence` is told when it gains and loses its watchers.
    # By member, the topics to whose watchers its own may pass notes.
    peers: Mapping[str, str] = field(default_factory=dict)


Item = TypeVar("Item")
Renderer = TypeVar("Renderer", bound=Callable[..., Feed])


@dataclass(frozen=True)
class Topic:
    kind: str
    renderer: Callable[..., Feed]
    needs: Needs
    arguments: dict[str, Any]

    def render(self, tx: Transaction, presence: Presence) -> Feed:
        offered = {"presence": presence} if "presence" in self.renderer.__annotations__ else {}
        return self.renderer(tx, **self.arguments, **offered)


KINDS: dict[str, tuple[Callable[..., Feed], Needs, dict[str, type]]] = {}


def topic(kind: str, needs: Needs) -> Callable[[Renderer], Renderer]:
    """Register `kind:A:B`. The renderer takes `tx`, then each part as a str or an int.

    It is also given `presence` if it names it. A member's topic with a part called `member_id` is
    for that member alone.
    """

    def register(renderer: Renderer) -> Renderer:
        assert kind not in KINDS, f"Two topics are named {kind}."
        hints = get_type_hints(renderer)
        parts = {n: t for n, t in hints.items() if n not in ("tx", "presence", "return")}
        KINDS[kind] = renderer, needs, parts
        return renderer

    return register


def find(name: str) -> Topic:
    unknown = NotFound(f'There is no topic “{name}”. Send {{"topic": "game:ID"}}, for example.')
    kind = name.partition(":")[0]
    if kind not in KINDS:
        raise unknown
    renderer, needs, types = KINDS[kind]
    first, *parts = name.split(":", len(types))  # The last part may hold colons.
    if first != kind or len(parts) != len(types):
        raise unknown
    arguments: dict[str, Any] = {}
    for (parameter, type_), part in zip(types.items(), parts, strict=True):
        if type_ is int and not (part.isdecimal() and len(part) < 10):
            raise unknown
        arguments[parameter] = type_(part)
    return Topic(kind, renderer, needs, arguments)


def paged(items: Sequence[Item], page: int, size: int) -> tuple[Sequence[Item], Json]:
    """Pages count from 1. A list may shrink under its reader, who then gets its last page."""
    pages = max(1, ceil(len(items) / size))
    page = min(max(1, page), pages)
    return items[(page - 1) * size : page * size], {"page": page, "pages": pages}
