"""An event's timetable: the rounds that are still to end, for its own numbers or for others."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from statistics import median
from zoneinfo import ZoneInfo

from venue_app.formats import timetable
from venue_app.formats.forecast import Span
from venue_app.store import Json, Transaction
from venue_app.tournament.events import Event
from venue_app.tournament.seating import games_ahead
from venue_app.tournament.stages import round_holds, stages
from venue_app.venue import days

MOST_DAYS = 7


def view(
    tx: Transaction,
    event: Event,
    players: int | None = None,
    tables: int | None = None,
    start: datetime | None = None,
    until: time | None = None,
) -> Json:
    """What is given is only supposed. `start` and `until`, the day's end, are by the venue's clock.

    The draw settles the players and the start. So does a start that the first stage has.
    """
    players = None if event.drawn else players
    if event.on_screen:
        tables = players or games_ahead.entered(tx, event.id)
    ahead, others = games_ahead.of(tx, replace(event, tables=tables or event.tables), players)
    set_start = stages.of_event(tx, event.id)[0].starts_at
    supposed = start and days.moment(start.date(), event.time_zone, start.time())
    opens = set_start or event.drawn_at or supposed or timetable.rounded(tx.now)
    games, now = ahead.games, tx.now
    if not event.drawn:  # Once it is drawn, only a hold keeps a game waiting.
        games = [replace(game, not_before=max(game.not_before, opens)) for game in games]
        now = min(now, opens)
    hours = _hours(opens, until, event.time_zone) if until else []
    lines = timetable.by_round(games, now, [day for day in hours if day.end > now], others)
    return {
        "players": players or games_ahead.entered(tx, event.id),
        "starts_at": opens,
        "start_is_set": bool(set_start or event.drawn),
        "game_minutes": round(median(games[-1].lengths) / 60) if games else None,
        "learnt_from": ahead.learnt_from,
        "why_not_planned": ahead.why_not_planned,
        "rounds": [_round(tx, line, ahead, hours) for line in lines],
    }


def _round(
    tx: Transaction, line: timetable.Line, ahead: games_ahead.Ahead, hours: list[Span]
) -> Json:
    first, span = line.games[0], line.span
    stage = ahead.stages[first.queue]
    holds = round_holds.of_event(tx, stage.event_id)
    closing = max((day.end for day in hours if span and day.start <= span.start), default=None)
    return {
        "stage_id": stage.id,
        "stage_name": str(stage),
        "round": first.round,
        "stage": ahead.kinds[first.id],
        "games": len(line.games),
        "under_way": any(game.table for game in line.games),
        "held": any((hold.stage_id, hold.round) == (stage.id, first.round) for hold in holds),
        "starts_at": span and timetable.rounded(span.start),
        "ends_at": span and timetable.rounded(span.end),
        "carried_over": line.carried_over,
        "after_hours": bool(span and closing and timetable.rounded(span.end) > closing),
    }


def _hours(opens: float, until: time, zone: str) -> list[Span]:
    """Each day opens at the hour that the first does. It may end after midnight."""
    first = datetime.fromtimestamp(opens, ZoneInfo(zone))
    dates = (first.date() + timedelta(days=n) for n in range(MOST_DAYS))
    overnight = timedelta(days=until <= first.time())
    return [
        Span(days.moment(day, zone, first.time()), days.moment(day + overnight, zone, until))
        for day in dates
    ]
