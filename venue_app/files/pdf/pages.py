"""Pages to draw on, in points from the top left corner, with text that is made to fit."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Literal, TypeVar

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from venue_app.files.pdf import lettering
from venue_app.files.pdf.fonts import BOLD, REGULAR, clusters

SIZES = {"letter": LETTER, "a4": A4}
MARGIN = 36
BLACK, GREY, RULE, TINT, WHITE = 0.0, 0.35, 0.7, 0.93, 1.0
SMALLEST = 5.5  # A line shrinks to this size before it is cut short.
LEADING = 1.2

Align = Literal["left", "centre", "right"]
Item = TypeVar("Item")


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def meets(self, other: "Box") -> bool:
        across = self.x <= other.right and other.x <= self.right
        return across and self.y <= other.bottom and other.y <= self.bottom

    def grid(self, columns: int, rows: int, gap: float = 0, row_gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - row_gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + row_gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


class Sheets:
    def __init__(self, size: str, title: str, event: str, printed: str, url: str) -> None:
        self.size, self.title, self.event, self.printed, self.url = size, title, event, printed, url
        self.page = Box(0, 0, *SIZES[size])
        self._file = BytesIO()
        embedded_only: dict[str, Any] = {"initialFontName": REGULAR}  # Its stub has the wrong type.
        self.canvas = Canvas(self._file, SIZES[size], lang="en", **embedded_only)
        self.canvas.setTitle(f"{title} · {event}")
        self.canvas.setCreator("Big Six")
        self.canvas.setViewerPreference("PrintScaling", "None")  # Labels must not be shrunk.

    def turn_sideways(self) -> None:
        self.resize(self.page.height, self.page.width)

    def resize(self, width: float, height: float) -> None:
        self.page = Box(0, 0, width, height)
        self.canvas.setPageSize((width, height))

    def end_page(self) -> None:
        self.canvas.showPage()

    def finish(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        bold: bool = False,
        shade: float = BLACK,
        align: Align = "left",
        within: float | None = None,
    ) -> float:
        """One line with its baseline at `y`. Returns its width."""
        font = BOLD if bold else REGULAR
        if within is not None and (wanted := lettering.width(text, font, size)) > within:
            size = max(SMALLEST, size * within / wanted - 0.01)
            kept = clusters(text)
            while kept and lettering.width(text, font, size) > within:
                kept.pop()
                text = "".join(kept).rstrip() + "…"
        width = lettering.width(text, font, size)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.canvas.setFillGray(shade)
        lettering.draw(self.canvas, text, font, size, left, self.page.height - y)
        return width

    def block(
        self, text: str, box: Box, size: float, *, bold: bool = False, shade: float = BLACK
    ) -> None:
        """Wrapped text from the top of `box`, as large as fits, up to `size`."""
        font = BOLD if bold else REGULAR
        while True:
            lines = [row for line in text.split("\n") for row in _wrap(line, font, size, box.width)]
            widest = max((lettering.width(line, font, size) for line in lines), default=0)
            if size <= SMALLEST or (
                len(lines) * size * LEADING <= box.height and widest <= box.width
            ):
                break
            size -= 0.5
        for index, line in enumerate(lines):
            y = box.y + size * (0.9 + index * LEADING)
            self.text(line, box.x, y, size, bold=bold, shade=shade, within=box.width)

    def line(self, *points: tuple[float, float], shade: float = RULE, weight: float = 0.5) -> None:
        self.canvas.setStrokeGray(shade)
        self.canvas.setLineWidth(weight)
        path = self.canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(x, self.page.height - y)
        self.canvas.drawPath(path)

    def box(
        self,
        box: Box,
        *,
        fill: float | None = None,
        edge: float | None = None,
        weight: float = 0.75,
        radius: float = 0,
    ) -> None:
        self.canvas.setFillGray(fill or 0)
        self.canvas.setStrokeGray(edge or 0)
        self.canvas.setLineWidth(weight)
        place = (box.x, self.page.height - box.bottom, box.width, box.height)
        self.canvas.roundRect(*place, radius, stroke=edge is not None, fill=fill is not None)

    @contextmanager
    def dashed(self) -> Iterator[None]:
        """For lines to cut or fold along."""
        self.canvas.setDash(3, 3)
        yield
        self.canvas.setDash()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Nothing shows outside `box`."""
        self.canvas.saveState()
        path = self.canvas.beginPath()
        path.rect(box.x, self.page.height - box.bottom, box.width, box.height)
        self.canvas.clipPath(path, stroke=0)
        yield
        self.canvas.restoreState()

    @contextmanager
    def upside_down(self) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(self.page.width, self.page.height)
        self.canvas.rotate(180)
        yield
        self.canvas.restoreState()


def _wrap(text: str, font: str, size: float, width: float) -> list[str]:
    """Lines break after a space or a hyphen, and each keeps the direction of the whole."""
    lines = [""]
    for part in re.split(r"(?<=[ -])", text):
        if lines[-1] and lettering.width(lines[-1] + part.rstrip(), font, size) > width:
            lines.append("")
        lines[-1] += part
    return [lettering.direction_mark(text) + line.rstrip() for line in lines]


def in_groups(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
