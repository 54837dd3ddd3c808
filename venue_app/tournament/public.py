"""Everything that a stranger may see, listed in one place.

That is public names, player numbers, plays, scores, and hometowns if the director chooses. It is
never reasons, comments, notes, write keys, contact details or badge codes.

Public pages and topics are built from these alone, and from what the director puts on show:
pictures, announcements, the prizes and the Wi-Fi password.
"""

from collections.abc import Sequence
from dataclasses import replace

from venue_app import subjects
from venue_app.formats.knockout.plan import SEATS
from venue_app.games import record, table_numbers
from venue_app.games.stored import Seat
from venue_app.rules import Game, write_dcs
from venue_app.store import Json, Transaction, cached
from venue_app.store.caching import EVENTS_LISTED
from venue_app.tournament import fixtures, players
from venue_app.tournament.events import Event
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.players import Player
from venue_app.tournament.results import standings, witnesses
from venue_app.tournament.results.standings import Standing
from venue_app.tournament.stages import round_holds, stages
from venue_app.tournament.stages.rounds import progress

RECORDS_KEPT = 200


def player(who: Player) -> Json:
    town = {"hometown": who.public_hometown} if who.public_hometown else {}
    return {"player": who.id, "name": who.public_name, "number": who.number, **town}


def entrant(who: Player) -> Json:
    """As `player`, but a pair has both names, and its two `partners`."""
    if who.pair is None:
        return player(who)
    partners = [{"player": p.id, "name": p.public_name, "number": p.number} for p in who.partners]
    return {**partners[0], "name": who.entrant_name, "partners": partners}


def event(tx: Transaction, shown: Event) -> Json:
    return {
        **vars(shown),
        "settings": shown.settings.to_mapping(),
        **_attendance(tx, shown.id),
        **_progress(tx, shown.id),
        **_stages(tx, shown.id),
    }


def round_label(fixture: Fixture) -> Json:
    """Enough to name a game's round."""
    label: Json = {"round": fixture.round, "stage": fixture.stage}
    if fixture.role != "main":
        label["in_stage"] = {
            "id": fixture.stage_id,
            "role": fixture.role,
            "flight": fixture.flight,
            "round": fixture.stage_round,
            "decides": fixture.decides,
        }
    return label


def fixture_label(fixture: Fixture) -> Json:
    """Enough to name a game."""
    return {
        "id": fixture.id,
        "number": fixture.number,
        **round_label(fixture),
        "table": fixture.game.table,
        # Its table 3 is not the room's, so pages must not give it that one's name.
        **({"on_screen": True} if table_numbers.is_on_screen(fixture.game.table_number) else {}),
    }


@cached(subjects.game, most=RECORDS_KEPT)
def game_by_id(tx: Transaction, game_id: str) -> Json:
    return game(tx, fixtures.get(tx, game_id))


def game(tx: Transaction, fixture: Fixture) -> Json:
    """A game with its record, from which a page can replay it."""
    return {
        **games(tx, [fixture])[0],
        "settings": fixture.game.settings.to_mapping(),
        "entries": record.entries(tx, fixture.game),
        "expected_at": None,  # It changes by the minute, so a route adds it to what is cached.
    }


def games(tx: Transaction, shown: Sequence[Fixture]) -> list[Json]:
    """Games with all that `venue score` would say of them."""
    briefs = summaries(tx, shown)
    return [{**f.game.summary, **brief} for f, brief in zip(shown, briefs, strict=True)]


def summaries(tx: Transaction, shown: Sequence[Fixture]) -> list[Json]:
    """Games without their hands, for lists and screens."""
    known = players.by_id(tx, (player for f in shown for player in f.game.lineup))
    return [_summary(tx, fixture, known) | _as_played(tx, fixture, known) for fixture in shown]


def standing(row: Standing) -> Json:
    settings = row.fixture.game.settings
    return {
        "place": row.place,
        **entrant(row.player),
        **round_label(row.fixture),
        "game": row.fixture.id,
        "card": row.run.card,
        "table_place": row.run.place if row.run.place in range(1, SEATS + 1) else None,
        "behind_on": row.behind_on,
        "shared": row.shared,
        "playing": row.run.place is None and not row.run.expelled,
        "settled": row.settled,
        "disqualified": row.run.expelled,
        "elite_six": row.elite,
        **({} if settings.refereed else {"wins": settings.wins}),
        **(_tally(row) if row.run.points is not None else {}),
    }


def _tally(row: Standing) -> Json:
    return {
        "points": row.run.points,
        "cards": row.run.cards,
        "rounds": [dict(vars(score)) for score in row.scores],
        "made_cut": row.run.in_knockout,
    }


def dcs_file(tx: Transaction, fixture: Fixture, event_name: str) -> str:
    stored = fixture.game
    known = players.by_id(tx, stored.lineup)
    names = [f"{known[p].public_name} #{known[p].number}" if p else None for p in stored.lineup]
    if stored.pending:  # With its seats empty, it would read as a walkover.
        names = [name or "To be decided" for name in names]
    played = Game.start(record.header(stored, names))
    if entries := record.entries(tx, stored):
        played = played.enter("\n".join(entries))
    round_ = f"round {fixture.round}" if fixture.role == "main" else fixture.round_name
    return write_dcs(played, f"{event_name}, {round_}, {fixture}")


@cached(subjects.roster, most=EVENTS_LISTED)
def _attendance(tx: Transaction, event_id: str) -> Json:
    [(registered, checked_in, missing)] = tx.all(
        """SELECT count(*), count(checked_in_at), total(checked_in_at ISNULL AND departure ISNULL)
           FROM players WHERE event_id = ?""",
        event_id,
    )
    return {"registered": registered, "checked_in": checked_in, "missing": int(missing)}


@cached(subjects.setup, subjects.games, subjects.entrants, most=EVENTS_LISTED)
def _progress(tx: Transaction, event_id: str) -> Json:
    [(games, begun, over, rounds, open_)] = tx.all(
        """SELECT count(*), total(has_play OR started_at NOT NULL),
                  total(ended_at NOT NULL AND NOT unconfirmed), max(round),
                  total((ended_at ISNULL OR unconfirmed) AND role != 'second-chance')
           FROM fixtures JOIN games USING (id) JOIN stages ON stages.id = stage_id
           WHERE fixtures.event_id = ?""",
        event_id,
    )
    champion = standings.champion(tx, event_id)
    now = progress(tx, event_id)
    all_drawn = stages.deciding(tx, event_id).drawn and not (now and now.to_come)
    last = open_ == 1 and fixtures.final(tx, event_id) is not None
    return {
        "phase": "final" if last and begun else _phase(games, int(begun), int(open_), all_drawn),
        "games": games,
        "bracket": now is None or now.cut_made,
        "games_over": int(over),
        "rounds": rounds or 0,
        "champion": entrant(champion) if champion else None,
        **({"shared_with": _shared_with(tx, champion)} if champion and now else {}),
    }


def _shared_with(tx: Transaction, champion: Player) -> list[Json]:
    """Any others who have first place, where no final was played."""
    firsts = (row.player for row in standings.of_event(tx, champion.event_id) if row.place == 1)
    return [entrant(one) for one in firsts if one.id != champion.id]


@cached(subjects.setup, most=EVENTS_LISTED)
def _stages(tx: Transaction, event_id: str) -> Json:
    every = stages.of_event(tx, event_id)
    shown = ("id", "role", "flight", "sends", "starts_at", "tables", "round_minutes", "drawn")
    return {
        "format": every[0].format,
        "stages": [{name: getattr(stage, name) for name in shown} for stage in every],
        "to_draw": [stage.id for stage in stages.to_draw(every)],
        "holds": [
            {**vars(hold), "label": round_holds.label(tx, hold)}
            for hold in round_holds.of_event(tx, event_id)
        ],
    }


def _summary(tx: Transaction, fixture: Fixture, known: dict[str, Player]) -> Json:
    stored = fixture.game
    scores = ("cards", "houses", "advancing", "ranking", "out", "tied", "horn")
    return {
        **fixture_label(fixture),
        **{name: stored.summary[name] for name in scores},
        **({"rules": stored.settings.rules} if stored.settings.rules != "dcs" else {}),
        "places": stored.side_places,
        "event": fixture.event_id,
        "state": stored.state,
        "version": stored.version,
        "take": stored.take,
        "hand": len(stored.summary["hands"]),
        **({"sides": "pairs"} if stored.in_pairs else {}),
        "advance": stored.advance,
        "untied": list(stored.places),
        "seats": [_seat(seat, known) for seat in stored.seats],
        "sources": [_source(seat, stored.in_pairs) for seat in stored.seats],
        "begun": stored.begun,
        "dealt": stored.dealt,
        "walkover": stored.walkover,
        "unconfirmed": fixture.unconfirmed,
        "witnesses": witnesses.of(tx, fixture),
        "disputed_at": fixture.disputed_at,
        "overruled": fixture.overruled is not None,
        "summoned_at": fixture.summoned_at,
        "clock": dict(vars(stored.clock)),
        "called_at": stored.called_at if stored.at_table else None,
        "played_at": stored.played_at,
        "ended_at": stored.ended_at,
    }


def _as_played(tx: Transaction, fixture: Fixture, known: dict[str, Player]) -> Json:
    """Who is champion, or went on where the director kept that, whatever the cards say."""
    if fixture.for_title and fixture.game.over:
        fit = [who for who in fixture.finishers if known[who].entrant_departure != "disqualified"]
        return {"advancing": [fixture.game.seat_of(who) for who in fit[: fixture.game.advance]]}
    if fixture.overruled is None:
        return {}
    went_on = fixtures.going_on(tx, replace(fixture, unconfirmed=False))
    return {"advancing": [fixture.game.seat_of(who) for who in went_on]}


def _seat(seat: Seat, known: dict[str, Player]) -> Json | None:
    if seat.occupant is None:
        return None
    return {**player(known[seat.occupant]), "seated": seat.seated_at is not None}


def _source(seat: Seat, in_pairs: bool) -> Json | None:
    if seat.source_game is None or seat.source_place is None:
        return None
    place = (seat.source_place + 1) // 2 if in_pairs else seat.source_place
    return {"game": seat.source_game, "place": place, "pending": seat.pending}


def _phase(games: int, begun: int, still_open: int, all_drawn: bool) -> str:
    """A second chance's games don't count as `still_open`."""
    if not games:
        return "check-in"
    if all_drawn and not still_open:
        return "champion"
    return "play" if begun else "seating"
