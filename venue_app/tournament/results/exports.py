"""What each export holds.

Games and standings get passed around, so they are made from what is public. The player's number
ties them to the list of players, which is for staff.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import zip_longest

from venue_app.files import spreadsheets
from venue_app.files.spreadsheets import Table, Value
from venue_app.formats.knockout.plan import SEATS
from venue_app.formats.rounds.points import SITTING_OUT
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, players, private, public
from venue_app.tournament.events import Event
from venue_app.tournament.registration import notes
from venue_app.tournament.results import standings, tallies
from venue_app.tournament.stages import rounds, stages
from venue_app.venue import days

SEAT_COLUMNS = ("name", "number", "card", "house", "place", "result")
LAST_GAMES = ("final", "second-chance-final")


def _players(tx: Transaction, event: Event) -> Iterator[Json]:
    return map(private.player, players.of_event(tx, event.id))


def _games(tx: Transaction, event: Event) -> Iterator[Json]:
    drawn = fixtures.of_event(tx, event.id)
    for fixture, game in zip(drawn, public.summaries(tx, drawn), strict=True):
        row = {**game, "game": game["number"], "started_at": game["clock"]["started_at"]}
        row["round_name"] = fixture.round_name
        row["table"] = game["table"] and (fixture.game.table_name or game["table"])
        for seat in range(1, SEATS + 1):
            row |= {f"seat{seat}_{column}": value for column, value in _seat(game, seat).items()}
        yield row


def _seat(game: Json, seat: int) -> Json:
    player = game["seats"][seat - 1]
    if player is None:
        return {}
    row = {"name": player["name"], "number": player["number"]}
    if game["state"] not in ("waiting", "ready"):
        row |= {"card": game["cards"][seat - 1], "house": game["houses"][seat - 1]}
    if game["state"] == "over":
        row |= {"place": game["places"][seat - 1], "result": _result(game, seat)}
    return row


def _result(game: Json, seat: int) -> str:
    if seat in game["out"]:
        return "left"
    if not game["advance"]:
        return "won" if game["places"][seat - 1] == 1 else "lost"
    if game["stage"] in LAST_GAMES:
        return "won" if seat in game["ranking"][: game["advance"]] else "lost"
    return "advanced" if seat in game["advancing"] else "lost"


def _standings(tx: Transaction, event: Event) -> Iterator[Json]:
    for row in standings.of_event(tx, event.id):
        yield public.standing(row) | {f"round{one.round}": one.points for one in row.scores}


def _seats(tx: Transaction, event: Event) -> Iterator[Json]:
    """A row for each player in each game, and for each who sits a round out."""
    for fixture, game in zip(fixtures.of_event(tx, event.id), _games(tx, event), strict=True):
        won = tallies.at_table(fixture) if fixture.for_points and fixture.decided else []
        for seat, points in zip_longest(range(1, SEATS + 1), won):
            if player := _seat(game, seat):
                yield {**game, **player, "seat": seat, "points": points}
        if fixture.sits_out:
            idle = public.entrant(players.get(tx, fixture.sits_out))
            scored = SITTING_OUT if fixture.decided else None
            yield {"round": fixture.round, **idle, "points": scored, "result": "sat out"}


TABLES: dict[str, tuple[Callable[[Transaction, Event], Iterator[Json]], str]] = {
    "players": (
        _players,
        "number name email phone screen_name code checked_in checked_in_at departure",
    ),
    "games": (
        _games,
        "game round stage table state started_at ended_at walkover unconfirmed overruled "
        + " ".join(f"seat{n}_{column}" for n in range(1, SEATS + 1) for column in SEAT_COLUMNS),
    ),
    "seats": (_seats, "round game table seat name number card place points result"),
    "standings": (
        _standings,
        "place name number round stage card playing settled elite_six disqualified",
    ),
}


def table(tx: Transaction, event: Event, name: str) -> Table:
    read, headings = TABLES[name]
    if name == "standings" and (now := rounds.progress(tx, event.id)):
        headings += " points cards" + "".join(f" round{n + 1}" for n in range(now.seated))
    if name == "games" and len(stages.of_event(tx, event.id)) > 1:
        headings += " round_name"  # The rounds' numbers run on from one stage to the next.
    if event.settings.rules in ("partners", "result"):
        headings = " ".join(one for one in headings.split() if not one.endswith("_house"))
    made = spreadsheets.table(name, headings, read(tx, event), days.zone(tx), event.name)
    return _with_notes(tx, event, made) if name == "players" else made


def _with_notes(tx: Transaction, event: Event, listed: Table) -> Table:
    """A further column for each kind of note that any player has."""
    entered = players.of_event(tx, event.id)
    numbers = {player.id: player.number for player in entered}
    ids = list(numbers)
    noted = list(map(notes.of_players(tx, ids).__getitem__, ids))
    more: dict[str, list[Value]] = {
        "hometown": [one.hometown for one in noted],
        "barcode": [one.barcode for one in noted],
        **{key: [getattr(one, key) for one in entered] for key in ("rank", "group", "flight")},
        "pair": [None if one.replaced_by else numbers.get(one.pair or "") for one in entered],
        "replaced_by": [numbers.get(one.replaced_by or "") for one in entered],
    }
    more = {heading: cells for heading, cells in more.items() if any(cells)}
    for heading, blank in notes.blanks(tx, event.id).items():
        taken = heading in listed.columns or heading in more
        more[f"{heading} (note)" if taken else heading] = [
            n.notes.get(heading, blank) for n in noted
        ]
    rows = [[*row, *(cells[n] for cells in more.values())] for n, row in enumerate(listed.rows)]
    return replace(listed, columns=[*listed.columns, *more], rows=rows)
