"""Kiosks: the director's orders to them, the list of them, and the pages that they open."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from venue_app import subjects
from venue_app.displays import featured_event, kiosks, playlists
from venue_app.errors import Impossible
from venue_app.names import tidy
from venue_app.store import Json, Transaction
from venue_app.tournament import events
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Shape
from venue_app.web.endpoints import post
from venue_app.web.pages import page, pages
from venue_app.web.runtime import venue
from venue_app.web.topics import Feed, Presence, shared_out, topic

SHARED = [
    "static/vendor/fonts.css",
    "static/show.css",
    "static/replay.css",
    "kiosk/screen.css",
    "kiosk/cards.css",
]
SCENES = [
    f"kiosk/scenes/{name}.css"
    for name in [
        "lists",
        "bracket",
        "featured",
        "finalists",
        "posters",
        "champion",
        "season",
        "jackpot",
    ]
]


def _filled(text: str) -> str:
    if not text:
        raise ValueError("it can't be blank")
    return text


Label = Annotated[str, Field(max_length=40), AfterValidator(tidy)]
Letters = Annotated[str, Field(pattern="^([A-Z]-[A-Z]|shared)$")]


class Step(Shape):
    model_config = Body.model_config

    scene: playlists.Scene
    seconds: Annotated[int, Field(ge=5, le=3600)] = 20
    letters: Letters | None = None
    table: Annotated[int, Field(ge=1, le=10_000)] | None = None
    picture: Id | None = None


class Assignment(Body):
    """With no steps, a kiosk follows its group, and a group follows the event."""

    playlist: Annotated[list[Step], Field(max_length=30)] | None = None

    def steps(self) -> list[playlists.Step]:
        for letters in (step.letters for step in self.playlist or ()):
            if letters and letters != "shared" and letters[0] > letters[2]:
                raise Impossible(f"Letters run forward: write {letters[::-1]}, not {letters}.")
        return [playlists.Step(**step.model_dump()) for step in self.playlist or ()]


class KioskChange(Assignment):
    """What is left out stays as it is, and null takes a setting away."""

    name: Label | None = None
    group: Label | None = None
    event: Id | None = None
    language: Literal["en", "es"] | None = None


class GroupChange(Assignment):
    group: Annotated[Label, AfterValidator(_filled)]


@post("/kiosks/<kiosk_id>", Needs.DIRECTOR)
def change(tx: Transaction, body: KioskChange, kiosk_id: str) -> Json:
    columns: dict[str, tuple[str, Any]] = {
        "name": ("name", body.name or None),
        "group": ("group_name", body.group or None),
        "event": ("event_id", body.event or None),
        "language": ("language", body.language),
        "playlist": ("playlist", body.steps()),
    }
    changes = dict(column for field, column in columns.items() if field in body.model_fields_set)
    return kiosks.orders(tx, kiosks.change(tx, kiosks.get(tx, kiosk_id), **changes))


@post("/kiosks/<kiosk_id>/flash", Needs.DIRECTOR)
def flash(tx: Transaction, kiosk_id: str) -> Json:
    return kiosks.orders(tx, kiosks.flash(tx, kiosks.get(tx, kiosk_id)))


@post("/kiosks/<kiosk_id>/reload", Needs.DIRECTOR)
def reload(tx: Transaction, kiosk_id: str) -> Json:
    return kiosks.orders(tx, kiosks.reload(tx, kiosks.get(tx, kiosk_id)))


@post("/kiosks/<kiosk_id>/forget", Needs.DIRECTOR)
def forget(tx: Transaction, kiosk_id: str) -> Json:
    kiosks.forget(tx, kiosks.get(tx, kiosk_id))
    venue().hub.presence.forget(f"kiosk:{kiosk_id}")
    return {}


@post("/events/<event_id>/kiosk-groups", Needs.DIRECTOR)
def assign_group(tx: Transaction, body: GroupChange, event_id: str) -> Json:
    kiosks.assign_group(tx, events.get(tx, event_id).id, body.group, body.steps())
    return {"groups": kiosks.groups(tx, event_id)}


@topic("kiosk", Needs.ANYONE)
def kiosk_topic(tx: Transaction, kiosk_id: str) -> Feed:
    """Watching this is how a kiosk makes itself known."""
    one = kiosks.get(tx, kiosk_id)
    # Its event, or that of another in its group, may change with the time.
    moving = one.group_name or not one.event_id
    about = [subjects.KIOSKS, subjects.EVENTS, *([subjects.SECOND] if moving else [])]
    return Feed(kiosks.orders(tx, one), about, noted=True)


@topic("featured-event", Needs.ANYONE)
def featured_event_topic(tx: Transaction) -> Feed:
    """For an overlay or a single scene whose address names no event."""
    return Feed({"event": featured_event.event_id(tx)}, [subjects.EVENTS, subjects.SECOND])


@topic("kiosks", Needs.DIRECTOR)
def kiosks_topic(tx: Transaction, presence: Presence, event_id: str) -> Feed:
    """All the venue's kiosks, and the groups' playlists."""
    seen = presence.of_kind("kiosk")
    known = {*kiosks.stored(tx), *(kiosks.get(tx, kiosk_id) for kiosk_id in shared_out(seen))}
    listed = []
    for one in sorted(known, key=kiosks.in_name_order):
        sighting = seen.get(one.id)
        on = sighting is not None and sighting.watching
        last_seen = sighting.at if sighting and not on else None
        listed.append({**kiosks.orders(tx, one), "on": on, "last_seen": last_seen})
    data = {"kiosks": listed, "groups": kiosks.groups(tx, events.get(tx, event_id).id)}
    return Feed(data, [subjects.KIOSKS, subjects.SECOND])


@pages.get("/kiosk")
def kiosk_page() -> str:
    return page(
        "kiosk/kiosk", "Kiosk", styles=[*SHARED, "kiosk/ticker.css", *SCENES], template="kiosk.html"
    )


@pages.get("/kiosk/overlay")
def overlay_page() -> str:
    return page("kiosk/overlay", "Overlay", styles=SHARED, template="kiosk.html")
