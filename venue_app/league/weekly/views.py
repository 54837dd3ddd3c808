"""Weeks as staff and members are shown them."""

from dataclasses import asdict

from venue_app.league.weekly import challenges, series, weeks
from venue_app.league.weekly.weeks import HOUR, Week
from venue_app.store import Json, Transaction
from venue_app.tournament import events, players, public
from venue_app.tournament.players import Player
from venue_app.tournament.results import standings

PAST_SHOWN = 104
NEXT_SHOWN = 3
NEWS_FOR = 12 * HOUR  # How long a member's account tells of a week or an event that is over.


def week(tx: Transaction, shown: Week) -> Json:
    """It is public, and changes with the subjects `weeks` and `setup:E`."""
    return {
        **{name: getattr(shown, name) for name in ("id", "name", "time_zone", "practice")},
        **{name: getattr(shown, name) for name in ("opens_at", "starts_at", "draws_at")},
        **asdict(shown.options),
        **_as_played(tx, shown),
        "lapses_at": shown.lapses_at,
        "series": shown.series_id,
        "event": shown.event_id,
    }


def with_field(tx: Transaction, shown: Week) -> Json:
    """With what also changes with `roster:E` and `places:E`."""
    champion = standings.champion(tx, shown.event_id) if shown.event_id else None
    field = {"signed_in": challenges.signed_in(tx, shown) if shown.event_id else 0}
    return {**week(tx, shown), **field, "champion": champion and public.player(champion)}


def schedule(tx: Transaction) -> Json:
    every = weeks.where(tx, "NOT practice")
    past = sum(each.starts_at < tx.now for each in every)
    return {
        "series": [asdict(each) for each in series.running(tx)],
        "weeks": [with_field(tx, each) for each in every[max(0, past - PAST_SHOWN) :]],
    }


def entries(tx: Transaction, member_id: str) -> list[Player]:
    """The member as a player, in each event that is to come, under way or just over."""
    rows = tx.all(
        """SELECT players.id FROM players JOIN events ON events.id = event_id
           WHERE person_id = ? AND (coalesce(closed_at, drawn_at, ?) > ? OR closed_at IS NULL AND
               EXISTS (SELECT 1 FROM fixtures JOIN games USING (id)
                       WHERE event_id = events.id AND decides NOT NULL AND ended_at IS NULL))
           ORDER BY events.rowid""",
        member_id,
        tx.now,
        tx.now - NEWS_FOR,
    )
    return [players.get(tx, player_id) for (player_id,) in rows]


def at_hand(tx: Transaction) -> list[Json]:
    """Today's weeks, and the next few."""
    today = weeks.where(
        tx,
        "state != 'scheduled' AND NOT practice AND opens_at <= ? AND starts_at > ?",
        tx.now,
        tx.now - 24 * HOUR,
    )
    coming = weeks.where(tx, "state = 'scheduled' AND NOT practice")[:NEXT_SHOWN]
    return [week(tx, each) for each in today + coming]


def for_member(tx: Transaction, entered: list[Player]) -> Json:
    present = {player.event_id: player.id for player in entered if player.checked_in}
    return {
        "weeks": [{**each, "player": present.get(each["event"])} for each in at_hand(tx)],
        "playing": [player for event, player in present.items() if events.get(tx, event).drawn],
    }


def _as_played(tx: Transaction, shown: Week) -> Json:
    """Once there is an event, the director may draw it, change it and close it by hand."""
    state, waits_for = str(shown.state), "players" if shown.options.auto_draw else "director"
    if shown.event_id is None or shown.called_off:
        return {"state": state, "waits_for": None}
    event = events.get(tx, shown.event_id)
    if event.drawn:
        state = "closed" if event.closed else "drawn"
    elif state == "drawn":  # The draw was taken back.
        state, waits_for = "waiting", "director"
    own = {"name": event.name, "cash": event.cash, "on_screen": event.on_screen}
    return {**own, "state": state, "waits_for": waits_for if state == "waiting" else None}
