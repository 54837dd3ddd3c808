"""An official's scans of table cards, badges and passes."""

from dataclasses import asdict

from flask import request

from venue_app.errors import Impossible
from venue_app.league import arrivals, door
from venue_app.store import Json, Transaction
from venue_app.tournament import events, fixtures, players, private, public
from venue_app.tournament.events import Event
from venue_app.tournament.seating import scans
from venue_app.venue import codes, tables
from venue_app.venue.staff import Staff
from venue_app.venue.tables import Table
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line
from venue_app.web.endpoints import post
from venue_app.web.pages import staff_frame, staff_page
from venue_app.web.tournament.seating import TableNumber


class NewScan(Body):
    """A URL, a code or a name as `text`; or a `player` who was picked from a list."""

    text: Line = ""
    player: Id | None = None
    # Null is none. Left out, it is where `game` is, or else the one that they scanned last.
    table: TableNumber | None = None
    game: Id | None = None
    move: bool = False
    displacing: Id | None = None  # If sent, `move` holds only while this game has the table.
    event: Id | None = None  # Where to look for a name first. Another's badge is refused.


@post("/scans", Needs.OFFICIAL)
def scan(tx: Transaction, staff: Staff, body: NewScan) -> Json:
    table = _table_at_hand(tx, staff, body)
    if body.player:
        player = players.get(tx, body.player)
        sent = "displacing" in body.model_fields_set
        overtaken = sent and table is not None and table.game_id != body.displacing
        result = scans.badge(tx, staff, door.check_in, player, table, body.move and not overtaken)
    elif body.text:
        by_pass = arrivals.scanned_pass(tx, body.text, body.event)
        result = by_pass or scans.scan(tx, staff, door.check_in, body.text, table, body.event)
    else:
        raise Impossible("Scan a code, or type a code or a name.")
    way_back = asdict(result.way_back) if result.way_back else None
    return {**private.scan(tx, result), "displaces": result.displaces, "way_back": way_back}


def _table_at_hand(tx: Transaction, staff: Staff, body: NewScan) -> Table | None:
    if "table" in body.model_fields_set:
        return tables.get(tx, body.table) if body.table else None
    if body.game:
        game = fixtures.get(tx, body.game).game
        return tables.get(tx, game.table_number) if game.at_table and game.table_number else None
    return scans.remembered_table(tx, staff)


@post("/scans/clear", Needs.OFFICIAL)
def leave_table(tx: Transaction, staff: Staff) -> Json:
    scans.forget_table(tx, staff)
    return {}


@staff_page("/scan", Needs.OFFICIAL)
def scan_page(tx: Transaction, staff: Staff) -> str:
    return scanner(tx, staff)


def scanner(tx: Transaction, staff: Staff, scanned: str | None = None) -> str:
    """A GET changes nothing, so the page itself posts what was `scanned`."""
    table = scans.remembered_table(tx, staff)
    badge = players.with_code(tx, codes.read(scanned).code) if scanned else None
    shown = _event_to_show(tx, badge.event_id if badge else request.args.get("event"))
    event = {"event": public.event(tx, shown), "timeZone": shown.time_zone} if shown else {}
    return staff_frame(
        "scan", "Scan", staff, (), scanned=scanned, table=table and table.number, **event
    )


def _event_to_show(tx: Transaction, wanted: str | None) -> Event | None:
    """The one that is wanted, or else the newest in play, or else the newest."""
    practice = [event for event in events.newest_first(tx, practice=True) if event.id == wanted]
    return min(
        [*practice, *events.newest_first(tx)],
        key=lambda event: (event.id != wanted, event.closed, not event.drawn),
        default=None,
    )
