"""A week as it goes by: sign-in opens, the draw is made or waits, and the event is closed."""

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.formats.knockout.plan import SEATS
from venue_app.league import closing, door
from venue_app.league.members import Member
from venue_app.league.weekly import weeks
from venue_app.league.weekly.weeks import State, Week
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, players, setup
from venue_app.tournament.players import Player
from venue_app.tournament.seating import draw
from venue_app.venue import log

LATE_SIGN_IN = 10 * 60  # For a week that opens after its start, because the server was off.
LAST_CALL = 60  # So that those who came with the fourth player are not shut out.

UNFINISHED = """state IN ('scheduled', 'open', 'waiting', 'drawn') AND opens_at <= ?
                AND (state != 'drawn' OR json_extract(options, '$.auto_close'))"""


def due(tx: Transaction) -> list[str]:
    """Only a week that is under way costs more than the one query."""
    found = weeks.where(tx, UNFINISHED, tx.now)
    return [week.id for week in found if _next_state(tx, week) != week.state]


def move_on(tx: Transaction, week_id: str) -> Week:
    week = weeks.get(tx, week_id)
    state = _next_state(tx, week)
    if state == week.state:
        return week
    if state == "missed":
        log.write(
            tx, "Called off %s, which was not drawn in time", week.name, event_id=week.event_id
        )
        return _call_off(tx, week, state)
    if week.event_id is None:
        return _open(tx, week)
    event = events.get(tx, week.event_id)
    if state == "open":
        return weeks.update(tx, week, state=state, draws_at=tx.now + LAST_CALL)
    if state == "drawn" and not event.drawn:
        draw.draw(tx, event)
    if state == "closed":
        closing.close(tx, event)
    return weeks.update(tx, week, state=state)


def move_start(tx: Transaction, week: Week, starts_at: float) -> Week:
    """Start a week sooner or later. Its sign-in lasts until then."""
    if week.called_off or (week.event_id and events.get(tx, week.event_id).drawn):
        raise Conflict(f"{week.name} has been drawn or called off, so its start can't be moved.")
    if starts_at < max(tx.now, week.opens_at):
        raise Impossible("The start can't be in the past, or before sign-in opens.")
    log.write(tx, "Moved the start of %s", week.name, event_id=week.event_id)
    state = "open" if week.event_id else week.state
    return weeks.update(tx, week, state=state, starts_at=starts_at, draws_at=starts_at)


def cancel(tx: Transaction, week: Week) -> Week:
    """Skip a week to come, or call off one whose sign-in has opened."""
    if week.called_off:
        return week
    if week.event_id and events.get(tx, week.event_id).drawn:
        raise Conflict(f"{week.name} has been drawn. Take the draw back to cancel it.")
    log.write(tx, "Cancelled %s", week.name, event_id=week.event_id)
    return _call_off(tx, week, "cancelled")


def restore(tx: Transaction, week: Week) -> Week:
    """Undo `cancel`. Those who had signed in still are."""
    if not week.called_off:
        return week
    if tx.now >= week.lapses_at:
        raise Conflict(f"It is too late for {week.name}. Add a one-off week instead.")
    log.write(tx, "Put %s back on", week.name, event_id=week.event_id)
    if week.event_id is None:
        return move_on(tx, weeks.update(tx, week, state="scheduled").id)
    events.update(tx, events.get(tx, week.event_id), closed_at=None)
    return weeks.update(tx, week, state="open", draws_at=_draws_at(tx, week))


def follow_the_clock(tx: Transaction) -> None:
    """Undo what a clock that ran ahead did to weeks that have in fact yet to start."""
    if subjects.CLOCK not in tx.changes:
        return
    for week in weeks.where(tx, "state = 'missed' AND starts_at > ?", tx.now):
        restore(tx, week)
    for week in weeks.where(tx, "state IN ('open', 'waiting') AND starts_at > ?", tx.now):
        weeks.update(tx, week, state="open", draws_at=week.starts_at)


def signed_in(tx: Transaction, week: Week) -> int:
    sql = "SELECT count(checked_in_at) FROM players WHERE event_id = ? AND departure IS NULL"
    return int(tx.value(sql, week.event_id))


def _next_state(tx: Transaction, week: Week) -> State:
    if week.called_off or week.state == "closed" or tx.now < week.opens_at:
        return week.state
    if week.event_id is None:
        return "missed" if tx.now >= week.lapses_at else "open"
    if week.state == "drawn":
        closes = week.options.auto_close and fixtures.title_decided(tx, week.event_id)
        # A second chance may play on after the final.
        return "closed" if closes and not fixtures.at_tables(tx, week.event_id) else "drawn"
    if events.get(tx, week.event_id).drawn:
        return "drawn"
    if tx.now >= max(week.lapses_at, week.draws_at + LAST_CALL):
        return "missed"
    if tx.now < week.draws_at:
        return "open"
    if not week.options.auto_draw or signed_in(tx, week) < SEATS:
        return "waiting"
    return "open" if week.state == "waiting" else "drawn"


def _open(tx: Transaction, week: Week) -> Week:
    options = week.options
    event = setup.create_event(
        tx,
        week.name,
        "weekly",
        options.tables,
        settings=options.rules,
        practice=week.practice,
        cash=options.cash,
        on_screen=options.on_screen,
        format=options.format,
    )
    events.update(tx, event, no_show_minutes=options.no_show_minutes)
    return weeks.update(tx, week, state="open", event_id=event.id, draws_at=_draws_at(tx, week))


def _draws_at(tx: Transaction, week: Week) -> float:
    return week.starts_at if tx.now < week.starts_at else tx.now + LATE_SIGN_IN


def _call_off(tx: Transaction, week: Week, state: State) -> Week:
    if week.event_id:
        events.update(tx, events.get(tx, week.event_id), closed_at=tx.now)
    return weeks.update(tx, week, state=state)


def sign_in(tx: Transaction, week: Week, member: Member) -> Player:
    """Twice is the same as once."""
    if week.state == "scheduled":
        week = move_on(tx, week.id)  # They may be quicker than the server's next round.
    if week.called_off:
        raise Conflict("This week was called off. Come back for the next.", code="called-off")
    if week.event_id is None:
        raise Conflict("Sign-in has not opened yet. Come back when it does.", code="not-open")
    event = events.get(tx, week.event_id)
    player = players.of_person(tx, event.id, member.id)
    if player and player.departure:
        raise Conflict("You are out of this event. Ask an official.", code="out")
    if event.drawn and not (player and player.checked_in):
        raise Conflict("Sign-in closed at the draw. Come back next week.", code="drawn")
    return door.check_in(tx, event, door.register(tx, event, member))


def sign_out(tx: Transaction, week: Week, member: Member) -> None:
    """They keep their number, in case they sign in again."""
    player = players.of_person(tx, week.event_id or "", member.id)
    if player is None or not player.checked_in:
        return
    if events.get(tx, player.event_id).drawn:
        raise Conflict("You are in the draw. To withdraw, ask an official.", code="in-draw")
    door.undo_check_in(tx, player)
