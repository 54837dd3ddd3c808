"""What each paper says, as plain data. Paper is seen by the room, so names are the public ones."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from venue_app.errors import Conflict, NotFound
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures, name_order, picture, players, public
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.registration import pins
from venue_app.tournament.results import scorer_slips, standings, tallies
from venue_app.tournament.stages import rounds, stages
from venue_app.venue import tables, wifi


@dataclass(frozen=True)
class Selection:
    """Which part of a paper to print. With none, it is the whole, or the games that are next."""

    player: str | None = None
    game: str | None = None
    round: int | None = None


@dataclass(frozen=True)
class Paper:
    title: str
    read: Callable[[Transaction, Event, Selection], Json]
    drawn_by: str  # By name, since the server itself never imports the PDF library.
    has_codes: bool = False  # QR codes, which hold the server's address.

    @property
    def drawer(self) -> str:
        return f"{__package__}.{self.drawn_by}"


def find(name: str) -> Paper:
    if name not in PAPERS:
        raise NotFound(f"There is no such paper. There are {', '.join(PAPERS)}.")
    return PAPERS[name]


def moment(at: float, event: Event) -> str:
    local = datetime.fromtimestamp(at, ZoneInfo(event.time_zone))
    return f"{local.day} {local:%b %Y, %H:%M %Z}"


def games_to_score(tx: Transaction, event: Event, chosen: Selection) -> list[Fixture]:
    drawn = _drawn(tx, event)
    if chosen.game:
        if games := [f for f in drawn if f.id == chosen.game]:
            return games
        raise NotFound("This event has no such game. It may have been drawn again.")
    games = [
        f
        for f in drawn
        if not f.game.over and (f.round == chosen.round if chosen.round else not f.game.pending)
    ]
    if not games:
        raise Conflict("No game there is still to be played. Choose another round.")
    return games


def _badges(tx: Transaction, event: Event, chosen: Selection) -> Json:
    entered = [p for p in players.of_event(tx, event.id) if chosen.player in (None, p.id)]
    if chosen.player and not entered:
        raise NotFound("This event has no such player. Look for them by name at the desk.")
    if not entered:
        raise Conflict("There are no players yet. Add them at the desk.")
    return {"players": [{**public.player(p), "code": p.code} for p in _a_to_z(entered)]}


def _pins(tx: Transaction, event: Event, chosen: Selection) -> Json:
    pin_of = pins.of_event(tx, event.id, for_slips=True)
    badges = _badges(tx, event, chosen)["players"]
    return {"players": [{**badge, "pin": pin_of[badge["player"]]} for badge in badges]}


def _table_cards(tx: Transaction, event: Event, chosen: Selection) -> Json:
    if event.on_screen:
        raise Conflict("This event is played on screen, so its tables need no cards.")
    network = wifi.get(tx)
    return {
        "tables": [
            {"label": t.label, "zone": t.zone, "code": t.code}
            for t in tables.numbered(tx, event.table_numbers)
        ],
        "wifi": network and {**asdict(network), "qr_text": network.qr_text},
    }


def _settings(tx: Transaction, event: Event, chosen: Selection) -> Json:
    return {"settings": event.settings.to_mapping()}


def _rules(tx: Transaction, event: Event, chosen: Selection) -> Json:
    return {
        **_settings(tx, event, chosen),
        "format": stages.deciding(tx, event.id).format,
        "game_name": event.game_name,
        "rules_text": event.rules_text,
    }


def _scorecards(tx: Transaction, event: Event, chosen: Selection) -> Json:
    games = _games(tx, event, games_to_score(tx, event, chosen))
    return {"games": games, **_settings(tx, event, chosen)}


def _slips(tx: Transaction, event: Event, chosen: Selection) -> Json:
    games = [
        {**game, "code": slip.code, "expires": moment(slip.expires_at, event)}
        for game in _games(tx, event, games_to_score(tx, event, chosen))
        if (slip := scorer_slips.unused(tx, game["id"]))
    ]
    if not games:
        raise Conflict("These games have no unused slips. Print new ones from the Paper page.")
    return {"games": games}


def _seats(tx: Transaction, event: Event, chosen: Selection) -> Json:
    latest = {player: fixture for fixture in _drawn(tx, event) for player in fixture.game.lineup}
    here = [p for p in players.of_event(tx, event.id) if p.checked_in or p.id in latest]
    rows = [_seat(player, latest.get(player.id)) for player in _a_to_z(here)]
    if (now := rounds.progress(tx, event.id)) and now.takes_latecomers:
        for row, player in zip(rows, _a_to_z(here), strict=True):
            if row["note"] in ("Alternate", "Finished"):
                row["note"] = "Not playing" if player.departure else "Next round"
    return {"players": rows}


def _seat_slips(tx: Transaction, event: Event, chosen: Selection) -> Json:
    games = {player: f for f in games_to_score(tx, event, chosen) for player in f.game.in_play}
    if not games:
        raise Conflict("Nobody has a seat in that round yet. Choose an earlier one.")
    seated = list(players.by_id(tx, games).values())
    points = {entrant: tally.points for entrant, tally in tallies.of_event(tx, event.id).items()}
    otherwise = 0 if rounds.format_of(tx, event.id) else None
    return {
        "players": [
            {
                **_seat(player, games[player.id]),
                "stage": games[player.id].round_name,
                "points": points.get(player.entrant, otherwise),
            }
            for player in _a_to_z(seated)
        ]
    }


def _seat(player: Player, fixture: Fixture | None) -> Json:
    row = {**public.player(player), "letter": name_order.letter(player.public_name)}
    if fixture is None:
        return {**row, "note": "Not playing" if player.departure else "Alternate"}
    game = fixture.game
    if game.over or game.is_out(player.id):
        return {**row, "note": "Awaits a result" if fixture.unconfirmed else "Finished"}
    seat = {"table": game.table_label, "seat": game.seat_of(player.id), "game": fixture.number}
    return {**row, "note": None, **seat}


def _bracket(tx: Transaction, event: Event, chosen: Selection) -> Json:
    drawn, whole = _drawn(tx, event), picture.whole(tx, event.id)
    if not whole["games"]:
        raise Conflict("There is no knockout to draw. Print the standings instead.")
    named = {f.number: {"round_name": f.round_name, "table": f.game.table_label} for f in drawn}
    for game in whole["games"] + whole["headings"]:
        game |= named[game["number"]]
    return {"picture": whole}


def _poster(tx: Transaction, event: Event, chosen: Selection) -> Json:
    return {**_bracket(tx, event, chosen), "champion": _standings(tx, event, chosen)["champion"]}


def _standings(tx: Transaction, event: Event, chosen: Selection) -> Json:
    _drawn(tx, event)
    champion = standings.champion(tx, event.id)
    rows = standings.of_event(tx, event.id)
    return {
        "standings": [
            {
                **public.standing(row),
                "stage": row.fixture.round_name,
                "elite_six": row.elite and event.kind == "weekly",
            }
            for row in rows
        ],
        "champion": champion and {**public.entrant(champion), "shared": rows[0].shared},
    }


def _games(tx: Transaction, event: Event, shown: list[Fixture]) -> list[Json]:
    numbers = {fixture.id: fixture.number for fixture in fixtures.of_event(tx, event.id)}
    return [
        {
            **game,
            "table": fixture.game.table_label,
            "stage": fixture.round_name,
            "sources": [s and {**s, "game": numbers[s["game"]]} for s in game["sources"]],
        }
        for fixture, game in zip(shown, public.summaries(tx, shown), strict=True)
    ]


def _drawn(tx: Transaction, event: Event) -> list[Fixture]:
    if not event.drawn:
        raise Conflict("There are no games yet. Make the draw first.")
    return fixtures.of_event(tx, event.id)


def _a_to_z(listed: list[Player]) -> list[Player]:
    return sorted(listed, key=lambda player: (name_order.key(player.public_name), player.number))


PAPERS = {
    "badges": Paper("Badges", _badges, "cards:draw_badges", has_codes=True),
    "pins": Paper("PIN slips", _pins, "cards:draw_pins"),
    "table-cards": Paper("Table cards", _table_cards, "cards:draw_table_cards", has_codes=True),
    "scorecards": Paper("Scorecard", _scorecards, "scorecards:draw", has_codes=True),
    "blank-scorecard": Paper("Scorecard", _settings, "scorecards:draw_blank"),
    "slips": Paper("Scorers' slips", _slips, "cards:draw_slips", has_codes=True),
    "seats": Paper("Find your seat", _seats, "posters:draw_seats"),
    "seat-slips": Paper("Seat slips", _seat_slips, "cards:draw_seat_slips"),
    "bracket": Paper("Bracket", _bracket, "bracket:draw_sheets"),
    "poster": Paper("Bracket", _poster, "bracket:draw_poster"),
    "rules": Paper("Rules", _rules, "rules_sheet:draw"),
    "standings": Paper("Standings", _standings, "posters:draw_standings"),
}
