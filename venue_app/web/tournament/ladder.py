"""The club's ladder: its page, its scene and its export."""

from collections.abc import Callable
from typing import Annotated

from flask import Response
from pydantic import Field

from venue_app.displays.scenes import paging
from venue_app.errors import NotFound
from venue_app.files import spreadsheets
from venue_app.store import Json, Transaction
from venue_app.tournament.results import ladder
from venue_app.venue import days
from venue_app.web.access import Needs
from venue_app.web.bodies import Shape
from venue_app.web.downloads import spreadsheet
from venue_app.web.endpoints import get
from venue_app.web.pages import public_frame, public_page, t
from venue_app.web.topics import Feed, paged, topic

ROWS_A_PAGE = 50
MOST_ON_SCREEN = 60


class Year(Shape):
    year: Annotated[int, Field(ge=0, le=9999)] = 0  # The latest.


class LadderPage(Year):
    page: Annotated[int, Field(ge=1, le=10**6)] = 1


@get("/ladder", Needs.ANYONE)
def page(tx: Transaction, query: LadderPage) -> Json:
    return ladder_topic(tx, query.year, query.page).data


@get("/ladder/<file>", Needs.OFFICIAL)
def export(tx: Transaction, query: Year, file: str) -> Callable[[], Response]:
    """`file` is standings, and then .csv, .xlsx or .json."""
    name, _, ending = file.partition(".")
    if name != "standings" or ending not in spreadsheets.FORMATS:
        raise NotFound("Export standings.csv, standings.xlsx or standings.json.")
    rows = ladder.of_year(tx, query.year).rows
    table = spreadsheets.table("ladder", "place name nights points cards", rows, days.zone(tx))
    return spreadsheet(table, "ladder", ending)


@topic("ladder", Needs.ANYONE)
def ladder_topic(tx: Transaction, year: int, page: int) -> Feed:
    """Year 0 is the latest."""
    table = ladder.of_year(tx, year)
    rows, pages = paged(table.rows, page, ROWS_A_PAGE)
    return Feed({**table.heading(), "standings": rows, **pages}, table.subjects)


@topic("scene-ladder", Needs.ANYONE)
def scene_ladder_topic(tx: Transaction, size: int, turn: int) -> Feed:
    table = ladder.of_year(tx)
    rows, pages = paging.turn_to(table.rows[:MOST_ON_SCREEN], size, turn)
    return Feed({**table.heading(), "standings": rows, **pages}, table.subjects)


@public_page("/ladder")
def ladder_page(tx: Transaction) -> str:
    first, styles = ladder_topic(tx, 0, 1).data, ["static/public/season.css"]
    return public_frame("public/ladder", t("Ladder"), styles=styles, ladder=first)
