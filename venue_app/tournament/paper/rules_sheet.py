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
NAMES = {"fives-up": "Fives Up", "block": "Block", "partners": "Partners"}
OTHER_PREFACE = (
    "This event plays <b>{}</b>, with the settings above. A line that is marked "
    f"{RULING} is how this event is scored, where tables may differ."
)
LINES_TO_A_PAGE, LETTERS_TO_A_LINE = 44, 90


def draw(sheets: Sheets, settings: Json, format: Json, game_name: str, rules_text: str) -> None:
    chosen = Settings.from_mapping(settings)
    if not chosen.refereed:
        _own_rules(sheets, chosen, game_name, rules_text)
        return
    area = framed_page(sheets)
    preset = Settings.from_mapping({"rules": chosen.rules, "tie": "hand"})
    figures, usual = _figures(chosen), _figures(preset)
    tiles = Box(area.x, area.y, area.width, 92).grid(5, 2, gap=6, row_gap=6)
    for tile, (label, value) in zip(tiles, figures.items(), strict=True):
        sheets.box(tile, fill=TINT, radius=6)
        title = label.upper() + ("" if value == usual.get(label, value) else " · CHANGED")
        room = tile.width - 16
        sheets.text(title, tile.x + 8, tile.y + 14, 7, bold=True, shade=GREY, within=room)
        sheets.text(value, tile.x + 8, tile.y + 33, 14, bold=True, within=room)
    preface = OTHER_PREFACE.format(NAMES[chosen.rules]) if chosen.rules in NAMES else PREFACE
    top = _paragraph(sheets, preface, BODY, area, area.y + 102)
    halves = [_play(chosen), _results(chosen)]
    if "rounds" in format:
        halves[1] |= _for_points(format["rounds"], format.get("cut"), halves[1]["Ties"])
        if chosen.in_pairs:
            halves[1]["Who goes on"] = [
                f"Every pair plays every round, and there are {format['rounds']}. Standings go by "
                f"table points, then the total of cards {RULING}."
            ]
    for column, sections in zip(area.grid(2, 1, gap=22), halves, strict=True):
        y = top
        for heading, rules in sections.items():
            if rules:
                y = _paragraph(sheets, heading, HEADING, column, y + 8)
            for rule in filter(None, rules):
                y = _paragraph(sheets, rule, BODY, column, y)
    sheets.end_page()


def _own_rules(sheets: Sheets, settings: Settings, game_name: str, text: str) -> None:
    """The director's own words, over as many pages as they need."""
    pages: list[list[str]] = [[]]
    used = 0
    for line in [f"The {settings.wins}est score wins.", "", *text.splitlines()]:
        rows = len(line) // LETTERS_TO_A_LINE + 1
        if used + rows > LINES_TO_A_PAGE:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += rows
    for number, lines in enumerate(pages, 1):
        area = framed_page(sheets, game_name, number, len(pages))
        sheets.block("\n".join(lines), area, 11)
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

    scoring = {"On board": str(settings.on_board), "House costs": str(settings.on_board_cost)}
    if settings.rules != "dcs" and not settings.on_board:
        whose = "Every hand" if settings.in_pairs and settings.award == "all" else "Opponents"
        scoring = {"Played": "In pairs" if settings.in_pairs else "Singly", "Pips of": whose}
    return {
        "Target": str(settings.target),
        **scoring,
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
    if not settings.on_board:
        houses = [f"Every house starts yellow {RULING}."] if settings.rules == "dcs" else []
    counts = [
        "After each tile, add up the open ends. A multiple of five scores that many points.",
        "A double at an end counts both halves. So does the spinner, until it touches two "
        "tiles; after that it counts nothing.",
    ]
    return {
        "A hand": [
            "Seats 1 and 3 are partners, against 2 and 4. Each side has one card."
            if settings.in_pairs
            else "",
            f"The first hand, and the hand after a lock, opens with {lead}. After a domino, its "
            f"winner leads any tile {RULING}.",
            "Play goes clockwise. Match an open end if you can, and draw until you can. With the "
            "boneyard empty, knock."
            if settings.has_boneyard
            else "Play goes clockwise. Match an open end if you can, and knock if you can't. Tiles "
            "that weren't dealt stay out of play.",
            "The hand's first double is the spinner, and takes four tiles. Later doubles take one."
            if settings.spinner
            else "There is no spinner: the line has two ends.",
        ],
        "The count": counts if settings.counts_score else [],
        "The award": [
            _award(settings),
            f"If the fewest pips are shared, there is no award {RULING}.",
        ],
        "Houses": houses,
    }


def _award(settings: Settings) -> str:
    winner, pips = "winner scores", "the pips in all other hands"
    if settings.in_pairs:
        winner = "winning side scores"
        pips = "every pip left in any hand" if settings.award == "all" else "the other side's pips"
    return (
        "Laying your last tile is a domino. When nobody can play it is a lock, and the fewest "
        f"pips win{', counting partners together' if settings.in_pairs else ''}. "
        f"The {winner} {pips}, added up and "
        + ("then rounded to the nearest five." if settings.step == 5 else "not rounded.")
    )


def _results(settings: Settings) -> dict[str, list[str]]:
    ties = {
        "hand": "Everybody plays one more hand, and the tied players' points in it decide. If "
        "they are still level, each draws a tile",
        "draw": "The tied players each draw a tile, and an official records the order",
        "none": "The lower seat number takes the higher place",
    }
    at_once = f" Play stops at once, and that hand has no award {RULING}."
    grey = f" A yellow house with 0 beats a grey house {RULING}." if settings.on_board else ""
    sections = {
        "The end of a game": [
            f"The first card to reach {settings.target} wins."
            + (at_once if settings.counts_score else ""),
            f"A round lasts {settings.round_minutes} minutes. Each game has its own clock, and a "
            f"hand that is under way at the horn is finished and scored {RULING}."
            if settings.round_minutes
            else "",
            f"The clocks for playing and drawing never make a play or give a penalty {RULING}."
            if settings.play_seconds or settings.draw_seconds
            else "",
        ],
        "Who goes on": [
            f"Places go by card, and the top two go on.{grey}",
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
    if settings.in_pairs:
        sections["Who goes on"] = ["The side with the higher card goes on."]
        sections["Ties"] = [f"Equal cards are a tie. {ties[settings.tie]} {RULING}."]
        sections["Leaving, and penalties"][0] = f"If a player leaves, their side loses {RULING}."
    return sections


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
