"""What the desk knows of a player besides who they are: notes, ticks, hometown and barcode."""

from venue_app import subjects
from venue_app.store import Transaction
from venue_app.tournament import events
from venue_app.tournament.events import Event
from venue_app.venue import log


def show_hometowns(tx: Transaction, event: Event, shown: bool) -> None:
    if shown != event.show_hometowns:
        events.update(tx, event, show_hometowns=shown)
        log.write(tx, f"{'Showed' if shown else 'Hid'} the hometowns", event_id=event.id)
        tx.changed(subjects.EVERYTHING)
