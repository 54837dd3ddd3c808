"""Papers to print, as PDFs."""

from collections.abc import Callable
from typing import Annotated

from flask import Response, jsonify
from pydantic import Field

from venue_app.store import Json, Transaction
from venue_app.tournament import events, players
from venue_app.tournament.paper import contents
from venue_app.tournament.paper.contents import Selection
from venue_app.tournament.results import scorer_slips
from venue_app.venue import addresses, log, wifi
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Shape
from venue_app.web.downloads import FONTS, Size, pdf
from venue_app.web.endpoints import get, post
from venue_app.web.runtime import public_url, venue

# Letter is usual in North America, and A4 nearly everywhere else.
LETTER_ZONES = ("America/", "US/", "Canada/", "Pacific/Honolulu", "UTC")


class Part(Shape):
    """With none of these, the whole paper is printed."""

    player: Id | None = None
    game: Id | None = None
    round: Annotated[int, Field(ge=1, le=99)] | None = None

    def selection(self) -> Selection:
        return Selection(self.player, self.game, self.round)


class Printing(Part, Body):
    pass


class Layout(Part):
    size: Size | None = None


@get("/events/<event_id>/papers", Needs.OFFICIAL)
def papers(tx: Transaction, event_id: str) -> Callable[[], Response]:
    """The papers that there are, and each text with a character that their font lacks."""
    event, network = events.get(tx, event_id), wifi.get(tx)
    texts = {f"{p.public_name} #{p.number}": p.public_name for p in players.of_event(tx, event_id)}
    texts["The event's name"] = event.name
    if network:
        texts["The Wi-Fi's name or password"] = network.name + network.password

    def unprintable() -> list[Json]:
        from venue_app.files.pdf import fonts  # Slow to import, so it is done off to the side.

        fonts.load(FONTS)
        found = {whose: fonts.lacking(text) for whose, text in texts.items()}
        return [{"whose": whose, "characters": c} for whose, c in found.items() if c]

    listed = {"papers": list(contents.PAPERS), "size": usual_size(event)}
    return lambda: jsonify(**listed, unprintable=venue().runtime.offload(unprintable))


@get("/events/<event_id>/papers/<name>.pdf", Needs.OFFICIAL, logs="{name}.pdf")
def paper(tx: Transaction, query: Layout, event_id: str, name: str) -> Callable[[], Response]:
    """Takes `size` (letter or a4), and `player`, `game` or `round` to print only a part."""
    event, kind = events.get(tx, event_id), contents.find(name)
    size = query.size or usual_size(event)
    said = kind.read(tx, event, query.selection())
    printed = contents.moment(tx.now, event)
    heading = {"title": kind.title, "event": event.name, "printed": printed, "url": public_url()}
    return pdf(f"{event.name} {name}", kind.drawer, size, heading, said)


@post("/events/<event_id>/papers/<name>", Needs.OFFICIAL)
def prepare(tx: Transaction, event_id: str, name: str, body: Printing) -> Json:
    """Call before printing. It notes the address in the QR codes, and makes the slips' invites."""
    event, kind = events.get(tx, event_id), contents.find(name)
    chosen = body.selection()
    if name == "slips":
        scorer_slips.provide(tx, contents.games_to_score(tx, event, chosen))
    kind.read(tx, event, chosen)  # What can't be printed is refused here, where a page can say so.
    if kind.has_codes:
        addresses.note_printing(tx, event_id, name, public_url(), whole=chosen == Selection())
        log.write(tx, "Printed %s for %s", name.replace("-", " "), public_url(), event_id=event_id)
    return {"url": public_url()}


def usual_size(event: events.Event) -> str:
    return "letter" if event.time_zone.startswith(LETTER_ZONES) else "a4"
