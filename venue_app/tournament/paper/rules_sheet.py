"""The rules sheet: this event's settings, and the rules in brief as those settings make them."""

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from venue_app.files.pdf.fonts import BOLD, REGULAR
from venue_app.files.pdf.pages import GREY, TINT, Box, Sheets
from venue_app.files.pdf.pieces import framed_page
from venue_app.rules import Settings
from venue_app.store import Json

RULING = "<b>(ruling)</b>"
BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=10, leading=13.4)
HEADING = ParagraphStyle("heading", fontName=BOLD, fontSize=12.5, leading=16)
PREFACE = (
    "Play follows the Domino Challenge Series (DCS) rules, with the settings above. Where DCS is "
    f"silent, a line is marked {RULING}: it is how this event is scored, and not the league's text."
)


def draw(sheets: Sheets, settings: Json, format: Json, game_name: str, rules_text: str) -> None:
    chosen = Settings.from_mapping(settings)
    area = framed_page(sheets)
    figures, usual = _figures(chosen), _figures(Settings())
    tiles = Box(area.x, area.y, area.width, 92).grid(5, 2, gap=6, row_gap=6)
    for tile, (label, value) in zip(tiles, figures.items(), strict=True):
        sheets.box(tile, fill=TINT, radius=6)
        title = label.upper() + ("" if value == usual[label] else " · CHANGED")
        room = tile.width - 16
        sheets.text(title, tile.x + 8, tile.y + 14, 7, bold=True, shade=GREY, within=room)
        sheets.text(value, tile.x + 8, tile.y + 33, 14, bold=True, within=room)
    top = _paragraph(sheets, PREFACE, BODY, area, area.y + 102)
    halves = [_play(chosen), _results(chosen)]
    if "rounds" in format:
        halves[1] |= _for_points(format["rounds"], format.get("cut"), halves[1]["Ties"])
    for column, sections in zip(area.grid(2, 1, gap=22), halves, strict=True):
        y = top
        for heading, rules in sections.items():
            y = _paragraph(sheets, heading, HEADING, column, y + 8)
            for rule in filter(None, rules):
                y = _paragraph(sheets, rule, BODY, column, y)
    sheets.end_page()


def _paragraph(sheets: Sheets, text: str, style: ParagraphStyle, column: Box, y: float) -> float:
    """`text` is markup, so no user's text may come here. Returns where the next one starts."""
    paragraph = Paragraph(text, style)
    _, height = paragraph.wrap(column.width, column.height)
    paragraph.drawOn(sheets.canvas, column.x, sheets.page.height - y - height)
    return y + height + 4


def _figures(settings: Settings) -> dict[str, str]:
    def clock(value: int | None, unit: str) -> str:
        return f"{value} {unit}" if value else "Off"

    return {
        "Target": str(settings.target),
        "On board": str(settings.on_board),
        "House costs": str(settings.on_board_cost),
        "Set": "Double-six" if settings.set == 6 else "Double-nine",
        "Tiles each": str(settings.tiles),
        "Round": clock(settings.round_minutes, "min"),
        "To play": clock(settings.play_seconds, "s"),
        "To draw": clock(settings.draw_seconds, "s"),
        "Opening": "Top double" if settings.opening == "highest" else "Any tile",
        "Ties": {"hand": "Extra hand", "draw": "Draw a tile", "none": "Seat order"}[settings.tie],
    }


def _play(settings: Settings) -> dict[str, list[str]]:
    lead = "any tile" if settings.opening == "any" else "the highest double that was dealt"
    houses = [
        f"Everyone starts in a grey house. One score of {settings.on_board} or more turns it "
        + (
            "yellow, and the whole score goes on the card."
            if settings.on_board_counts
            else f"yellow. The house costs {settings.on_board}, and the card gets the rest."
        ),
        f"Smaller scores in a grey house are lost, and don't add up {RULING}. An award can turn "
        f"a house yellow {RULING}.",
    ]
    return {
        "A hand": [
            f"The first hand, and the hand after a lock, opens with {lead}. After a domino, its "
            f"winner leads any tile {RULING}.",
            "Play goes clockwise. Match an open end if you can, and knock if you can't. Tiles "
            "that weren't dealt stay out of play.",
            "The hand's first double is the spinner, and takes four tiles. Later doubles take one.",
        ],
        "The count": [
            "After each tile, add up the open ends. A multiple of five scores that many points.",
            "A double at an end counts both halves. So does the spinner, until it touches two "
            "tiles; after that it counts nothing.",
        ],
        "The award": [
            "Laying your last tile is a domino. When nobody can play it is a lock, and the fewest "
            "pips win. The winner scores the pips in all other hands, added up and then rounded to "
            "the nearest five.",
            f"If the fewest pips are shared, there is no award {RULING}.",
        ],
        "Houses": houses if settings.on_board else [f"Every house starts yellow {RULING}."],
    }


def _results(settings: Settings) -> dict[str, list[str]]:
    ties = {
        "hand": "Everybody plays one more hand, and the tied players' points in it decide. If "
        "they are still level, each draws a tile",
        "draw": "The tied players each draw a tile, and an official records the order",
        "none": "The lower seat number takes the higher place",
    }
    return {
        "The end of a game": [
            f"The first card to reach {settings.target} wins. Play stops at once, and that hand "
            f"has no award {RULING}.",
            f"A round lasts {settings.round_minutes} minutes. Each game has its own clock, and a "
            f"hand that is under way at the horn is finished and scored {RULING}."
            if settings.round_minutes
            else "",
            f"The clocks for playing and drawing never make a play or give a penalty {RULING}."
            if settings.play_seconds or settings.draw_seconds
            else "",
        ],
        "Who goes on": [
            "Places go by card, and the top two go on. A yellow house with 0 beats a grey house "
            f"{RULING}.",
            "A play-in round evens out the field, and one of its tables may send three on "
            f"{RULING}.",
        ],
        "Ties": [
            "A tie is settled only for the last place that goes on, third place in a semi-final, "
            f"and the places in the final. {ties[settings.tie]} {RULING}."
        ],
        "Leaving, and penalties": [
            "Whoever leaves a game takes last place in it. A hand that is under way stops with no "
            f"award, and the others play on {RULING}.",
            "Only an official gives a penalty: a warning, points off the card, out of the game, or "
            f"out of the event {RULING}.",
        ],
    }


def _for_points(rounds: int, cut: int | None, knockout_ties: list[str]) -> dict[str, list[str]]:
    """In place of a knockout's sections, where everybody plays every round."""
    return {
        "Who goes on": [
            f"Everybody plays every round, and there are {rounds}. Places at a table score 6, 4, 2 "
            f"and 0, or 6, 3 and 0 at a table of three. Sitting out scores 3 {RULING}.",
            f"Standings go by these table points, then the total of cards {RULING}.",
            f"The best {cut} then play a knockout, in which the top two go on." if cut else "",
        ],
        "Ties": [
            f"In the rounds, equal places share their table points {RULING}.",
            *(knockout_ties if cut else []),
        ],
    }
