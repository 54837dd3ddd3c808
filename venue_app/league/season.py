"""The season's standings: passes won, Elite Six finishes and weeks played. All of it is public.

Nothing is stored but the season's name and dates. So the standings follow
corrections, merges and erasures by themselves.
"""

import json
from collections import Counter
from dataclasses import asdict, dataclass
from datetime import date, time
from math import inf

from venue_app import subjects
from venue_app.errors import Impossible
from venue_app.league.passes.passes import WON
from venue_app.names import fold
from venue_app.store import Json, Transaction, cached, key_values
from venue_app.store.caching import EVENTS_LISTED
from venue_app.subjects import Subject
from venue_app.tournament.results import standings
from venue_app.venue import days, log
from venue_app.venue.identity import IS_UNDONE

# A pass that went only because the person whom it was given to was erased. It was still won.
LOST_WITH_HOLDER = f"""voided = 'director' AND holder_id != winner_id AND NOT {IS_UNDONE}
    AND (SELECT max(at) FROM pass_steps WHERE pass_id = passes.id AND what = 'voided')
        >= (SELECT erased_at FROM members WHERE id = holder_id)
    AND NOT EXISTS (SELECT 1 FROM pass_steps WHERE pass_id = passes.id AND what = 'questioned')"""


@dataclass(frozen=True)
class Season:
    name: str | None = None
    first_day: str | None = None  # YYYY-MM-DD, in the venue's zone. Either end may be open.
    last_day: str | None = None


@dataclass(frozen=True)
class Table:
    season: Season
    weeks: int
    rows: list[Json]
    keys: list[str]  # Each row's name, folded for searching.
    subjects: list[Subject]  # What it was worked out from.

    def heading(self) -> Json:
        return {**asdict(self.season), "weeks": self.weeks, "members": len(self.rows)}

    def search(self, query: str) -> list[Json]:
        """Rows whose names hold the query. The one whose name it is comes first."""
        if not (wanted := fold(query).strip()):
            return self.rows
        found = [n for n, key in enumerate(self.keys) if wanted in key]
        return [self.rows[n] for n in sorted(found, key=lambda n: self.keys[n] != wanted)]


def get(tx: Transaction) -> Season:
    return Season(**json.loads(key_values.get(tx, "season") or "{}"))


def change(tx: Transaction, season: Season) -> None:
    if season.first_day and season.last_day and season.first_day > season.last_day:
        raise Impossible("The season's last day is before its first. Swap them.")
    if season != get(tx):
        key_values.put(tx, "season", json.dumps(asdict(season)))
        span = f"from {season.first_day or 'the first week'} to {season.last_day or 'the latest'}"
        log.write(tx, "Set the season %s, %s", season.name or "with no name", span)
        tx.changed(subjects.SEASON)


def table(tx: Transaction) -> Table:
    season, zone = get(tx), days.zone(tx)
    since = days.moment(date.fromisoformat(season.first_day), zone) if season.first_day else 0
    until = days.end_of(date.fromisoformat(season.last_day), zone) if season.last_day else inf
    closed = """SELECT id FROM events WHERE kind = 'weekly' AND NOT practice AND closed_at NOT NULL
                AND NOT abandoned AND drawn_at >= ? AND drawn_at < ?"""
    weeks = [event_id for (event_id,) in tx.all(closed, since, until)]
    about = [subjects.SEASON, subjects.ZONE, subjects.EVENTS, subjects.MEMBERS, subjects.PASSES]
    about += [kind(event_id) for event_id in weeks for kind in (subjects.games, subjects.roster)]

    def work_out() -> Table:
        rows, keys = _rows(tx, weeks, _won(tx, since, until))
        return Table(season, len(weeks), rows, keys, about)

    found: Table = tx.cache.get(table, "", about, work_out, most=1) if tx.cache else work_out()
    return found


def places(tx: Transaction) -> dict[str, int]:
    """By member, for those who are in the table."""
    by_name = {row["name"]: row["place"] for row in table(tx).rows}
    listed = tx.all(
        "SELECT id, screen_name FROM members JOIN people USING (id) WHERE erased_at ISNULL"
    )
    if not by_name:
        raise Impossible(
            "The season has no standings yet. They come from closed weekly challenges."
        )
    return {id_: by_name[name] for id_, name in listed if name in by_name}


def _won(tx: Transaction, since: float, until: float) -> Counter[str]:
    """How many passes each member won in the weeks of this time, whoever has them now."""
    zone, won = days.zone(tx), Counter[str]()
    for winner, week, event_id, drawn_at, voided in tx.all(
        f"""SELECT winner_id, week, event_id, drawn_at, voided FROM passes
            JOIN members ON members.id = winner_id LEFT JOIN events ON events.id = event_id
            WHERE coalesce(drawn_at, week) NOT NULL AND doubt IS NULL
            AND ({WON} OR {LOST_WITH_HOLDER})"""
    ):
        at = drawn_at or days.moment(date.fromisoformat(week), zone, time(12))
        # Corrections leave a voided pass alone, so its week's result is asked instead.
        if since <= at < until and not (
            voided and event_id and winner not in _week(tx, event_id)[1]
        ):
            won[winner] += 1
    return won


def _rows(tx: Transaction, weeks: list[str], won: dict[str, int]) -> tuple[list[Json], list[str]]:
    played, elite = Counter[str](), Counter[str]()
    for event_id in weeks:
        took_part, top = _week(tx, event_id)
        played.update(took_part)
        elite.update(top)
    listed = tx.all(
        """SELECT id, screen_name, screen_key FROM members JOIN people USING (id)
           WHERE erased_at ISNULL ORDER BY screen_key"""
    )
    merits = [((won.get(id_, 0), elite[id_], played[id_]), name, key) for id_, name, key in listed]
    merits = sorted((one for one in merits if any(one[0])), key=lambda one: one[0], reverse=True)
    places: dict[tuple[int, int, int], int] = {}
    rows = []
    for position, (merit, name, _) in enumerate(merits, 1):
        counts = {"passes_won": merit[0], "elite_six": merit[1], "weeks_played": merit[2]}
        rows.append({"place": places.setdefault(merit, position), "name": name, **counts})
    return rows, [key for _, _, key in merits]


@cached(subjects.games, subjects.entrants, most=EVENTS_LISTED)
def _week(tx: Transaction, event_id: str) -> tuple[set[str], set[str]]:
    """The people who played in it, and those of them who were its Elite Six."""
    took_part = tx.all(
        """SELECT DISTINCT person_id FROM fixtures JOIN games USING (id)
           JOIN seats ON game_id = games.id JOIN players ON players.id = seats.player_id
           WHERE fixtures.event_id = ? AND has_play AND NOT vacant""",
        event_id,
    )
    top = {player.person_id for player in standings.elite(tx, event_id)}
    return top.union(person_id for (person_id,) in took_part), top
