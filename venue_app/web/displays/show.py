"""An event's accent colour, conduct rules, announcements and pictures."""

from base64 import b64decode
from dataclasses import asdict
from typing import Annotated

from flask import Response
from pydantic import AfterValidator, Field

from venue_app import subjects
from venue_app.displays import announcements, pictures, show
from venue_app.errors import Impossible
from venue_app.names import tidy
from venue_app.store import Json, Transaction
from venue_app.tournament import events
from venue_app.tournament.conduct import code_of_conduct
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Name
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic

LARGEST_UPLOAD = 2 * max(pictures.LARGEST.values())

Sentence = Annotated[str, Field(max_length=240), AfterValidator(tidy)]


class ShowChange(Body):
    """What is left out stays as it is. A null accent, or no rules, brings back the standard."""

    accent: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] | None = None
    conduct: list[Sentence] = Field(default=[], max_length=30)
    ticker_paused: bool = False


class NewAnnouncement(Body):
    text: Sentence
    minutes: Annotated[float, Field(gt=0, le=7 * 24 * 60)] | None = None
    urgent: bool = False


class NewPicture(Body):
    name: Name
    use: pictures.Use = "sponsor"
    content: str  # Base64.


@post("/events/<event_id>/show", Needs.DIRECTOR)
def change(tx: Transaction, body: ShowChange, event_id: str) -> Json:
    event = events.get(tx, event_id)
    if "accent" in body.model_fields_set:
        show.set_accent(tx, event.id, body.accent)
    if "conduct" in body.model_fields_set:
        code_of_conduct.rewrite(tx, event.id, body.conduct)
    if "ticker_paused" in body.model_fields_set:
        show.pause_ticker(tx, event.id, body.ticker_paused)
    return show.of_event(tx, event.id)


@post("/events/<event_id>/announcements", Needs.DIRECTOR)
def announce(tx: Transaction, body: NewAnnouncement, event_id: str) -> Json:
    event = events.get(tx, event_id)
    if not body.text:
        raise Impossible("The announcement is blank. Type what the room should read.")
    return asdict(announcements.announce(tx, event.id, body.text, body.minutes, body.urgent))


@post("/announcements/<announcement_id>/clear", Needs.DIRECTOR)
def clear(tx: Transaction, announcement_id: str) -> Json:
    announcements.clear(tx, announcement_id)
    return {}


@post("/events/<event_id>/pictures", Needs.DIRECTOR, largest=LARGEST_UPLOAD)
def add_picture(tx: Transaction, body: NewPicture, event_id: str) -> Json:
    event = events.get(tx, event_id)
    try:
        content = b64decode(body.content, validate=True)
    except ValueError:
        raise Impossible("Check “content”: it should be the file in base64.") from None
    return asdict(pictures.add(tx, event.id, body.use, body.name, content))


@post("/pictures/<picture_id>/remove", Needs.DIRECTOR)
def remove_picture(tx: Transaction, picture_id: str) -> Json:
    pictures.remove(tx, picture_id)
    return {}


@get("/pictures/<picture_id>", Needs.ANYONE)
def picture(tx: Transaction, picture_id: str) -> Response:
    content, media_type = pictures.file(tx, picture_id)
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(content, mimetype=media_type, headers=forever)


@topic("show", Needs.ANYONE)
def show_topic(tx: Transaction, event_id: str) -> Feed:
    data = show.of_event(tx, events.get(tx, event_id).id)
    expiring = data["ticker_paused_until"] or any(
        one["expires_at"] for one in data["announcements"]
    )
    return Feed(
        data, [subjects.show(event_id), subjects.NOTICES, *([subjects.SECOND] if expiring else [])]
    )
