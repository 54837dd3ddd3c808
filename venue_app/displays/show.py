"""An event's show: its colour, its logo and its words, which kiosks and phones share."""

from dataclasses import asdict

from venue_app import subjects
from venue_app.displays import announcements, pictures
from venue_app.store import Json, Transaction
from venue_app.tournament.conduct import code_of_conduct
from venue_app.venue import log

CEREMONY = 30 * 60  # A pause that is forgotten must not keep the rules off the screens all day.


def of_event(tx: Transaction, event_id: str) -> Json:
    logo = next(iter(pictures.of_event(tx, event_id, "logo")), None)
    chosen = dict(tx.one("SELECT * FROM shows WHERE id = ?", event_id) or {})
    paused_until = chosen.get("ticker_paused_until") or 0
    return {
        "accent": chosen.get("accent"),
        "ticker_paused_until": paused_until if paused_until > tx.now else None,
        "logo": _picture(logo) if logo else None,
        "sponsors": [_picture(each) for each in pictures.of_event(tx, event_id, "sponsor")],
        "conduct": code_of_conduct.rules(tx, event_id),
        "announcements": [asdict(each) for each in announcements.in_ticker(tx, event_id)],
        "urgent": [asdict(each) for each in announcements.urgent(tx, event_id)],
    }


def set_accent(tx: Transaction, event_id: str, accent: str | None) -> None:
    _save(tx, event_id, accent=accent)
    log.write(tx, "Set the accent colour to %s", accent or "the standard one", event_id=event_id)


def pause_ticker(tx: Transaction, event_id: str, paused: bool) -> None:
    """Take the conduct rules off the kiosks for a ceremony, or put them back."""
    _save(tx, event_id, ticker_paused_until=tx.now + CEREMONY if paused else None)
    log.write(tx, "%s the conduct ticker", "Paused" if paused else "Resumed", event_id=event_id)


def _save(tx: Transaction, event_id: str, **columns: object) -> None:
    tx.run("INSERT OR IGNORE INTO shows (id) VALUES (?)", event_id)
    tx.update("shows", event_id, **columns)
    tx.changed(subjects.show(event_id))


def _picture(picture: pictures.Picture) -> Json:
    return {**asdict(picture), "url": f"/api/v1/pictures/{picture.id}"}
