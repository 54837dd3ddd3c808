"""Following one player or one table.

A thousand phones watch these, so they hold nothing that changes with a play. A page gets the
live card from `game:G`.
"""

from venue_app import subjects
from venue_app.errors import NotFound
from venue_app.formats.knockout.standings import ELITE
from venue_app.league.members import Member
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.subjects import Subject
from venue_app.tournament import events, fixtures, players, public
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.results import standings
from venue_app.tournament.seating import player_status, substitutes
from venue_app.tournament.seating.player_status import Prospects
from venue_app.tournament.stages import rounds, stages
from venue_app.venue import tables
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.pages import public_frame, public_page, t
from venue_app.web.topics import Feed, topic

LAST_GAME = """SELECT id FROM fixtures JOIN games USING (id)
               WHERE table_number = ? AND ended_at NOT NULL ORDER BY ended_at DESC, number DESC
               LIMIT 1"""


@topic("player", Needs.ANYONE)
def player_topic(tx: Transaction, player_id: str) -> Feed:
    seen = player_status.of(tx, players.get(tx, player_id))
    champion = standings.champion(tx, seen.event.id) if seen.step == "over" else None
    data: Json = {
        **public.player(seen.player),
        "event": event_label(seen.event),
        "step": seen.step,
        "path": [_leg(tx, fixture, player_id) for fixture in seen.path],
        "awaited": [public.fixture_label(fixture) for fixture in seen.awaited],
        "ahead": _ahead(tx, seen),
        "standing": _standing(seen),
        "champion": public.entrant(champion) if champion else None,
        "correction": _correction(tx, seen),
        **_start(tx, seen),
    }
    if seen.event.in_pairs:
        data["partner"] = _partner(seen.player)
        if seen.path and substitutes.stands_in_for(tx, seen.player):
            data["path"][0]["stepped_in"] = True  # So their first game came after no bye.
    if format_ := rounds.format_of(tx, seen.event.id):
        row = seen.standing or standings.of_player(tx, seen.player)
        data |= {"format": vars(format_), "tally": row and public.standing(row)}
    games = [subjects.status(fixture.id) for fixture in seen.path + seen.awaited]
    about = [subjects.player(player_id), subjects.setup(seen.event.id), *games]
    return Feed(data, about + _what_moves_the_place(tx, seen))


@topic("table", Needs.ANYONE)
def table_topic(tx: Transaction, number: int) -> Feed:
    """Its game, or while it is free, the last one that was played at it."""
    found = tables.get(tx, number)
    playing = found.game_id or found.side_game
    data: Json = {"number": number, "in_use": found.in_use, "free": not playing}
    data |= {"name": found.name} if found.name else {}
    data |= {"side_game": found.side_game, "takes_side_game": found.free and found.real}
    game_id = playing or tx.value(LAST_GAME, number)
    if game_id is None or found.side_game:
        return Feed({**data, "game": game_id, "event": None}, [subjects.TABLES])
    event = events.get(tx, fixtures.get(tx, game_id).event_id)
    about = [subjects.TABLES, subjects.status(game_id), subjects.setup(event.id)]
    return Feed({**data, "game": game_id, "event": event_label(event)}, about)


def event_label(event: Event) -> Json:
    return {
        "id": event.id,
        "rules": event.settings.rules,
        "name": event.name,
        "time_zone": event.time_zone,
        "seating": event.seating,
        "scoring": event.scoring,
        "drawn": event.drawn,
        "practice": event.practice,
        "on_screen": event.on_screen,
        "drawn_at": event.drawn_at,
        "closed_at": event.closed_at,
    }


@public_page("/player/<player_id>")
def player_page(tx: Transaction, player_id: str) -> str:
    return player_card(tx, players.get(tx, player_id))


@public_page("/table/<int:number>")
def table_page(tx: Transaction, number: int) -> str:
    try:
        table = tables.get(tx, number)
    except NotFound:
        message = for_players("No table has this number. Pick one from the event's page.")
        raise NotFound(message) from None
    return table_card(table_topic(tx, table.number).data)


def player_card(tx: Transaction, player: Player, scanned: bool = False) -> str:
    """The page never holds the badge's code. If it was `scanned`, its address does."""
    data = player_topic(tx, player.id).data
    member = access.visiting_member(tx)
    own = member is not None and member.id == player.person_id
    return public_frame("public/player", str(player), player=data, scanned=scanned, own=own)


def table_card(data: Json, member: Member | None = None, scanned: bool = False) -> str:
    title, styles = (
        t("Table {table}", table=data.get("name", data["number"])),
        ["static/public/player.css"],
    )
    return public_frame("public/table", title, member, styles, table=data, scanned=scanned)


def _partner(player: Player) -> Json | None:
    """None without one, as after giving way to a substitute."""
    pair = public.entrant(player).get("partners", []) if not player.replaced_by else []
    return next((one for one in pair if one["player"] != player.id), None)


def _start(tx: Transaction, seen: Prospects) -> Json:
    """The hold or the flight that they wait for, if there is one."""
    if seen.hold:
        to_answer = seen.hold.roll_call and seen.player.roll_call != seen.hold.id
        return {"hold": {"until": seen.hold.until, "roll_call": to_answer}}
    undrawn = seen.step in ("check-in", "await-draw")
    if undrawn and (stage := stages.flight_awaited(tx, seen.event.id, seen.player.flight)):
        # Someone who asked for no flight may get any of those that start together.
        letter = stage.flight if stage.flight == seen.player.flight else None
        return {"flight": {"flight": letter, "starts_at": stage.starts_at}}
    return {}


def _standing(seen: Prospects) -> Json | None:
    if seen.standing is None:
        return None
    elite = seen.event.kind == "weekly" and seen.step in ("elite-six", "champion")
    return {**public.standing(seen.standing), "elite_six": elite}


def _leg(tx: Transaction, fixture: Fixture, player_id: str) -> Json:
    game = fixture.game
    seat = game.seat_of(player_id) or 0
    finished = fixture.decided and player_id in game.lineup
    scored = game.settings.refereed or game.summary["houses"][seat - 1] == "yellow"
    return {
        **public.fixture_label(fixture),
        **({"zone": game.table_zone} if game.table_zone and game.at_table else {}),
        "seat": seat,
        "seated": game.seats[seat - 1].seated_at is not None,
        "advance": game.sides_going_on,
        "last_chance": player_status.places_going_on(tx, fixture) > game.advance,
        "paused": not game.at_table and not game.over and game.begun,
        "walkover": game.walkover,
        "place": game.side_places[seat - 1] if finished else None,
        "card": game.summary["cards"][seat - 1] if finished and scored else None,
    }


def _ahead(tx: Transaction, seen: Prospects) -> list[Json]:
    """The rounds between their game and the title."""
    if not seen.path or seen.standing or seen.step in ("left", "over"):
        return []
    now = seen.path[-1]
    ahead = [
        public.round_label(later)
        for later in player_status.rounds(tx, seen.event.id)
        if later.stage_id == now.stage_id
        and later.round > now.round
        and later.stage != "last-chance"
    ]
    finals = {"round": None, "stage": "round", "in_stage": {"role": "finals"}}
    return [*ahead, finals] if now.role == "flight" else ahead


def _correction(tx: Transaction, seen: Prospects) -> Json | None:
    """A seat that a correction gave is news until that game is over. One that it took stays so."""
    notice, game_id = seen.player.notice, seen.player.notice_game
    if notice is None or game_id is None or seen.step in ("left", "over"):
        return None
    fixture = fixtures.get(tx, game_id)
    if notice == "gained" and fixture.decided:
        return None
    return {"seat": notice, **public.round_label(fixture)}


def _what_moves_the_place(tx: Transaction, seen: Prospects) -> list[Subject]:
    row, event_id = seen.standing, seen.event.id
    if rounds.format_of(tx, event_id):  # Any result may move their place.
        return subjects.of(event_id, subjects.entrants, subjects.places)
    if row is None:
        if seen.step not in (*player_status.OUTSIDE_THE_BRACKET, "over"):
            return []
        # They are told when the event is over, and who won it.
        final = fixtures.final(tx, event_id)
        if final is None:
            return []
        return [subjects.status(final.id), *(subjects.player(p) for p in final.game.lineup if p)]
    entrants = subjects.entrants(event_id)  # Whoever is put out of the event drops to the end.
    if not row.settled:
        return [entrants, subjects.places(event_id)]
    if row.place <= ELITE:
        return [entrants, subjects.games(event_id)]
    # These rounds are over, so only a correction touches them.
    over = [one.round for one in player_status.rounds(tx, event_id) if one.level <= row.run.level]
    return [entrants, *(subjects.round_(event_id, number) for number in over)]
