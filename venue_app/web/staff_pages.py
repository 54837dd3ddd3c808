"""The table of staff pages that need no code of their own: a script draws each from topics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from venue_app.files.decoding import CODE_PAGES
from venue_app.files.sheet import LARGEST_FILE
from venue_app.rules import Settings
from venue_app.store import Json, Transaction
from venue_app.tournament import events, public
from venue_app.venue.days import known_zones
from venue_app.venue.staff import Staff
from venue_app.web.access import Needs
from venue_app.web.pages import staff_frame, staff_page

MONEY_CSS = ["static/staff/league/money.css"]
IMPORT_CSS = ["static/staff/import.css"]


@dataclass(frozen=True)
class Page:
    script: str  # Under static/staff.
    title: str
    needs: Needs = Needs.OFFICIAL
    boot: Callable[[], Json] = dict
    styles: Sequence[str] = ()

    def show(self, tx: Transaction, staff: Staff, event_id: str | None = None) -> str:
        title, boot = self.title, self.boot()
        if event_id:
            boot["event"] = public.event(tx, events.get(tx, event_id))
            title = f"{title} · {boot['event']['name']}"
        return staff_frame(self.script, title, staff, self.styles, **boot)


def zones() -> Json:
    return {"zones": sorted(known_zones())}


def zones_and_rules() -> Json:
    return {**zones(), "dcs": Settings().to_mapping()}


def file_limits() -> Json:
    return {"encodings": list(CODE_PAGES.items()), "largest": LARGEST_FILE}


OVERVIEW = Page("overview", "Overview", boot=file_limits, styles=IMPORT_CSS)
PAGES = {
    "/staff/<event_id>": OVERVIEW,
    "/staff/<event_id>/desk": Page("desk", "Desk"),
    "/staff/<event_id>/import": Page("import", "Import", boot=file_limits),
    "/staff/<event_id>/draw": OVERVIEW,
    "/staff/<event_id>/floor": Page("floor", "Floor"),
    "/staff/<event_id>/results": Page("results", "Results"),
    "/staff/<event_id>/incidents": Page("incidents", "Incidents"),
    "/staff/<event_id>/paper": Page("paper", "Paper"),
    "/staff/<event_id>/prizes": Page("prizes", "Prizes", styles=MONEY_CSS),
    "/staff/<event_id>/screens": Page("screens", "Screens", Needs.DIRECTOR),
    "/staff/<event_id>/log": Page("log", "Log", Needs.DIRECTOR),
    "/staff/<event_id>/team": Page("team", "Team", Needs.DIRECTOR),
    "/staff/<event_id>/setup": Page("setup", "Setup", Needs.DIRECTOR, zones),
    "/staff/<event_id>/tables": Page("tables", "Tables", Needs.DIRECTOR),
    "/staff/<event_id>/timetable": Page("timetable", "Timetable"),
    "/staff/<event_id>/seeding": Page("seeding", "Seeding"),
    "/staff/laptop": Page("laptop", "Laptop", Needs.DIRECTOR),
    "/league/members": Page("league/members", "Members"),
    "/league/members/import": Page("league/members-import", "Import members", boot=file_limits),
    "/league/passes/import": Page(
        "league/pass-import", "Import passes", Needs.DIRECTOR, file_limits, IMPORT_CSS
    ),
    "/league/weeks": Page("league/weeks", "Weeks", boot=zones_and_rules),
    "/league/all-access": Page("league/all-access", "All Access", boot=zones, styles=MONEY_CSS),
    "/league/jackpot": Page("league/jackpot", "Jackpot", styles=MONEY_CSS),
    "/league/lobby": Page("league/lobby", "Lobby"),
    "/league/reports": Page("league/reports", "Reports"),
}

for path, listed in PAGES.items():
    staff_page(path, listed.needs)(listed.show)
