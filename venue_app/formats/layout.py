"""Where each game stands in the picture of an event, and where the wires run between them.

Two go on from each table, to different tables, so a wire for each player would tangle. Instead,
the games that feed each other stand together, and are joined by one upright trunk.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

WIDTH, HEIGHT = 256, 144  # Of a game's box.
COLUMN, ROW = WIDTH + 56, HEIGHT + 16  # From one box to the next.
HEADING, TITLE = 56, 96  # The room above a section's boxes for the rounds' names, and for its own.
SECTION_GAP = 64
MOST_ROWS = 16  # A taller section is folded into two wings, with its final in the middle.

Point = tuple[int, int]
Line = tuple[int, int, int, int]  # From x, y to x, y. It is level or upright.


@dataclass(frozen=True)
class Node:
    """A game. Lists of these are in the order of play."""

    id: str
    fed_by: frozenset[str] = frozenset()  # Games whose winners come here. Losers get no wire.
    section: str = ""  # Its stage, such as a flight. Sections have titles unless all are unnamed.


@dataclass(frozen=True)
class Label:
    """Stands for a section's name, or for the name of the round of `game`."""

    x: int
    y: int
    game: str


@dataclass(frozen=True)
class Group:
    """Games that feed each other, and the lines that join them."""

    sources: tuple[str, ...]
    targets: tuple[str, ...]
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Layout:
    width: int = 0
    height: int = 0
    boxes: dict[str, Point] = field(default_factory=dict)  # Each game's top left corner.
    groups: tuple[Group, ...] = ()
    headings: tuple[Label, ...] = ()
    titles: tuple[Label, ...] = ()


def lay_out(nodes: Sequence[Node]) -> Layout:
    """Sections stand one above another, and to the left of any section that they feed."""
    if not nodes:
        return Layout()
    stacks = _stacks(nodes)
    above = HEADING + (TITLE if any(node.section for node in nodes) else 0)
    heights = [sum(above + _bottom(each) + SECTION_GAP for each in stack) for stack in stacks]
    boxes: dict[str, Point] = {}
    headings, titles, right = [], [], WIDTH - COLUMN
    for stack, height in zip(stacks, heights, strict=True):
        left = right + COLUMN - WIDTH
        right, y = left + max(map(_right, stack)), (max(heights) - height) // 2
        for section in stack:
            x = right - _right(section) if stack is not stacks[-1] else left
            placed = _moved(section, x, y + above)
            boxes |= placed
            if above > HEADING:
                titles.append(Label(x, y, next(iter(placed))))
            tops = {at[0]: game for game, at in sorted(placed.items(), key=lambda box: -box[1][1])}
            headings += [
                Label(at, placed[top][1] - HEADING, top) for at, top in sorted(tops.items())
            ]
            y += above + _bottom(section) + SECTION_GAP
    boxes = {node.id: boxes[node.id] for node in nodes}
    groups = _groups(nodes, boxes)
    return Layout(right, _bottom(boxes), boxes, groups, tuple(headings), tuple(titles))


def _stacks(nodes: Sequence[Node]) -> list[list[dict[str, Point]]]:
    """The sections' boxes. Each section is in the stack after the last of those that feed it."""
    section_of = {node.id: node.section for node in nodes}
    stack = dict.fromkeys(section_of.values(), 0)
    wired: set[str] = set()
    for node in nodes:
        for feeder in {section_of[game] for game in node.fed_by} - {node.section}:
            stack[node.section] = max(stack[node.section], stack[feeder] + 1)
            wired |= {feeder, node.section}
    if len(nodes) > MOST_ROWS:  # The picture is tall already, so the others stand beside it.
        apart = [name for name in list(stack)[1:] if name not in wired]
        stack |= dict.fromkeys(apart, len(stack))
    return [
        [
            _section([node for node in nodes if node.section == name], fold=name not in wired)
            for name in stack
            if stack[name] == number
        ]
        for number in sorted(set(stack.values()))
    ]


def _section(nodes: Sequence[Node], fold: bool) -> dict[str, Point]:
    """Its boxes, from a corner of its own."""
    columns = _columns(nodes)
    tall = max(map(len, columns)) > MOST_ROWS
    if fold and tall and [len(column) for column in columns[-2:]] == [2, 1]:
        semi_finals, [final] = columns[-2:]
        earlier = [node for node in nodes if node != final and node not in semi_finals]
        if len(wings := _connected(earlier)) == 2:
            return _folded(wings, semi_finals, final)
    return _stacked(columns)


def _columns(nodes: Sequence[Node]) -> list[list[Node]]:
    """Each game stands just before the first that it feeds, beside the others that feed it."""
    from_end = dict.fromkeys((node.id for node in nodes), 0)
    for node in reversed(nodes):
        for source in node.fed_by & from_end.keys():
            from_end[source] = max(from_end[source], from_end[node.id] + 1)
    columns = [[node for node in nodes if from_end[node.id] == 0]]
    for distance in range(1, max(from_end.values()) + 1):
        column = [node for node in nodes if from_end[node.id] == distance]
        groups = _connected([*columns[0], *column])
        columns.insert(0, [n for group in groups for n in group if from_end[n.id] == distance])
    return columns


def _stacked(columns: Sequence[Sequence[Node]]) -> dict[str, Point]:
    """From left to right. Games that share their feeders stand level with the middle of those."""
    boxes: dict[str, Point] = {}
    for number, column in enumerate(columns):
        feeders = {node.id for node in columns[number - 1]} if number else set()
        blocks: list[tuple[set[str], list[Node]]] = []
        for group in _connected([*column, *(Node(game) for game in feeders)]):
            ids = {node.id for node in group}
            blocks.append((ids & feeders, [node for node in column if node.id in ids]))
        free = None
        for sources, games in (block for block in blocks if block[1]):
            ys = [boxes[source][1] for source in sources]
            y = (min(ys) + max(ys) - (len(games) - 1) * ROW) // 2 if ys else free or 0
            y = y if free is None else max(y, free)
            boxes |= {game.id: (number * COLUMN, y + n * ROW) for n, game in enumerate(games)}
            free = y + len(games) * ROW
    return _moved(boxes, 0, -min(y for _, y in boxes.values()))


def _folded(wings: Sequence[list[Node]], semi_finals: list[Node], final: Node) -> dict[str, Point]:
    """Two wings that face each other. Between them, the semi-finals stand about the final."""
    left, right = (_stacked(_columns(wing)) for wing in wings)
    middle = _right(left) - WIDTH + COLUMN
    far = middle + COLUMN + _right(right) - WIDTH
    height = max(_bottom(left), _bottom(right))
    left, right = (_moved(wing, 0, (height - _bottom(wing)) // 2) for wing in (left, right))
    y, apart = (height - HEIGHT) // 2, ROW + HEIGHT // 2
    return {
        **left,
        **{game: (far - x, at) for game, (x, at) in right.items()},
        final.id: (middle, y),
        semi_finals[0].id: (middle, y - apart),
        semi_finals[1].id: (middle, y + apart),
    }


def _connected(nodes: Sequence[Node]) -> list[list[Node]]:
    """The nodes in groups, of which none feeds another. Groups and their nodes keep their order."""
    group_of = {node.id: {node.id} for node in nodes}
    for node in nodes:
        for source in node.fed_by:
            if source in group_of and source not in group_of[node.id]:
                joined = group_of[source] | group_of[node.id]
                group_of.update(dict.fromkeys(joined, joined))
    groups: defaultdict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        groups[id(group_of[node.id])].append(node)
    return list(groups.values())


def _groups(nodes: Sequence[Node], boxes: dict[str, Point]) -> tuple[Group, ...]:
    """Wire the games in neighbouring columns. Wires that would overlap share a trunk."""
    groups, wires = [], []
    for node in nodes:
        x, y = boxes[node.id]
        for source in sorted(node.fed_by, key=boxes.__getitem__):
            from_x, from_y = boxes[source]
            top, bottom = sorted((y, from_y))
            if abs(x - from_x) == COLUMN:
                wires.append(((x + from_x + WIDTH) // 2, top, bottom, source, node.id))
            elif x == from_x:
                line = (x + WIDTH // 2, top + HEIGHT, x + WIDTH // 2, bottom)
                groups.append(Group((source,), (node.id,), (line,)))
    for trunk, in_gap in groupby(sorted(wires), lambda wire: wire[0]):
        shared: list[list[tuple[str, str]]] = []
        reach = -1
        for _, top, bottom, source, target in in_gap:
            if top > reach:
                shared.append([])
            shared[-1].append((source, target))
            reach = max(reach, bottom)
        groups += [_joined(trunk, pairs, boxes) for pairs in shared]
    return tuple(groups)


def _joined(trunk: int, wires: Iterable[tuple[str, str]], boxes: dict[str, Point]) -> Group:
    sources, targets = (
        tuple(sorted(set(ends), key=boxes.__getitem__)) for ends in zip(*wires, strict=True)
    )
    corners = [boxes[game] for game in sources + targets]
    ends = [(x + WIDTH if x < trunk else x, y + HEIGHT // 2) for x, y in corners]
    ys = [y for _, y in ends]
    lines = [(trunk, min(ys), trunk, max(ys)), *((x, y, trunk, y) for x, y in ends)]
    return Group(sources, targets, tuple(lines))


def _moved(boxes: dict[str, Point], right: int, down: int) -> dict[str, Point]:
    return {game: (x + right, y + down) for game, (x, y) in boxes.items()}


def _right(boxes: dict[str, Point]) -> int:
    return max(x for x, _ in boxes.values()) + WIDTH


def _bottom(boxes: dict[str, Point]) -> int:
    return max(y for _, y in boxes.values()) + HEIGHT
