"""Ending an event: closing it, which makes passes and prizes due, or abandoning or deleting it."""

from dataclasses import replace

from venue_app.errors import Conflict
from venue_app.league import prizes
from venue_app.league.accounts import stand_ins
from venue_app.league.passes import passes
from venue_app.store import Json, Transaction
from venue_app.tournament import deleting, events, fixtures, players, public
from venue_app.tournament.events import Event
from venue_app.tournament.results import standings
from venue_app.tournament.seating import table_calls
from venue_app.venue import log


def close(tx: Transaction, event: Event) -> Event:
    """Twice is the same as once. Results can still be corrected afterwards."""
    if event.closed:
        return event
    if not fixtures.title_decided(tx, event.id):
        raise Conflict(
            "An event can be closed once its final has a result. If it won't have one, abandon it."
        )
    # What is left of a second chance ends with it.
    unfinished = [fixture for fixture in fixtures.at_tables(tx, event.id) if fixture.second_chance]
    if playing := next((fixture for fixture in unfinished if fixture.game.has_play), None):
        raise Conflict(f"The second chance's {playing} is being played. Let it finish, or void it.")
    log.write(tx, "Closed the event", event_id=event.id)
    event = events.update(tx, event, closed_at=tx.now)
    for fixture in unfinished:
        table_calls.take_off_table(tx, fixture)
    if unfinished:
        table_calls.call_tables(tx)
    return event


def abandon(tx: Transaction, event: Event) -> Event:
    """Close an unfinished event, and free its tables. Results are kept, and nothing is due."""
    if event.abandoned:
        return event
    if event.closed:
        raise Conflict(f"{event.name} is closed. To abandon it, open it again first.")
    if not event.drawn or fixtures.title_decided(tx, event.id):
        way_out = "Close it instead." if event.drawn else "Delete it instead."
        raise Conflict(f"Only an event that is drawn and unfinished is abandoned. {way_out}")
    log.write(tx, "Abandoned the event", event_id=event.id)
    event = events.update(tx, event, closed_at=tx.now, abandoned=True)
    for fixture in fixtures.at_tables(tx, event.id):
        table_calls.take_off_table(tx, fixture)
    table_calls.call_tables(tx)
    return event


def reopen(tx: Transaction, event: Event) -> Event:
    """Passes and payments stay as they are, and closing it again settles them."""
    if event.called_off:
        raise Conflict(f"{event.name} was called off. Put it back on the page of weeks.")
    if not event.closed:
        return event
    log.write(tx, "Reopened the event", event_id=event.id)
    event = events.update(tx, event, closed_at=None, abandoned=False)
    table_calls.call_tables(tx)
    return event


def delete(tx: Transaction, event: Event, erase: stand_ins.Erase) -> None:
    """Passes that were used at its door go back to their holders."""
    if not event.practice and not deleting.obstacle(tx, event):
        tx.snapshot_before = "before-delete"
        for player in players.of_event(tx, event.id):
            if one := passes.used_by(tx, player.id):
                passes.record(tx, one, "returned", at_event=event.id, player_id=None)
    stand_ins.delete_with_event(tx, event, erase)


def awards(tx: Transaction, event: Event) -> list[Json]:
    """Who would get a pass or a prize, if it were closed now."""
    due = {one.player.id: one.prize for one in prizes.payouts(tx, replace(event, closed_at=tx.now))}
    with_passes = event.kind == "weekly" and not event.practice
    lines = [
        {
            **public.entrant(row.player),
            "place": row.place,
            "pass": with_passes and row.elite,
            "cents": due.get(row.player.id) or 0,
        }
        for row in standings.of_event(tx, event.id)
    ]
    return [line for line in lines if line["pass"] or line["cents"]]
