"""`venue plan`: the bracket's shape for a field of any size, and how long it takes."""

import json
from datetime import datetime, timedelta
from itertools import chain

import click

from venue_app.formats import forecast, timetable
from venue_app.formats.knockout.plan import SEATS, PlannedGame
from venue_app.formats.knockout.plan import plan as plan_bracket
from venue_app.rules import Settings

LARGEST_FIELD = 1_000_000
LARGEST_TIMED = 20_000
EXTRA = ("play-in", "last-chance")
Rounds = list[list[PlannedGame]]


@click.command()
@click.argument("fields", metavar="N...", type=int, nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each N.")
@click.option("--tables", type=click.IntRange(1, 5000), help="Add a timetable for so many tables.")
@click.option(
    "--start",
    type=click.DateTime(["%H:%M"]),
    default="10:00",
    metavar="HH:MM",
    help="When the timetable starts.",
)
@click.option(
    "--minutes",
    type=click.IntRange(1, 600),
    default=Settings().round_minutes,
    help="The round clock, for the timetable.",
)
def plan(
    fields: tuple[int, ...], as_json: bool, tables: int | None, start: datetime, minutes: int
) -> None:
    """Show how many tables each round has, for N players."""
    largest = LARGEST_TIMED if tables else LARGEST_FIELD
    for field in fields:
        if not SEATS <= field <= largest:
            raise click.UsageError(f"A bracket takes {SEATS} to {largest:,} players, not {field}.")
    for field in fields:
        rounds = plan_bracket(field)
        spans = _spans(rounds, tables, minutes) if tables else []
        click.echo(_as_json(field, rounds, spans) if as_json else _as_text(field, rounds))
        for games, span in zip(rounds, [] if as_json else spans, strict=False):
            name = f"round {games[0].round}" if games[0].stage == "round" else games[0].stage
            click.echo(f"  {' to '.join(_time_of_day(start, at) for at in span)}  {name}")


def _spans(rounds: Rounds, tables: int, minutes: int) -> list[list[int]]:
    """Each round's start and end, in minutes from the first."""
    queue, lengths = forecast.Queue(frozenset(range(tables))), forecast.guessed_lengths(minutes)
    lines = timetable.by_round(timetable.games_of(chain(*rounds), queue, lengths), 0)
    return [[timetable.rounded(at) // 60 for at in line.span or ()] for line in lines]


def _time_of_day(start: datetime, minutes: int) -> str:
    moment = start + timedelta(minutes=minutes)
    later = (moment.date() - start.date()).days
    return f"{moment:%H:%M}" + (f" (day {later + 1})" if later else "")


def _as_json(field: int, rounds: Rounds, spans: list[list[int]]) -> str:
    shape = [{"tables": len(games), "stage": games[0].stage} for games in rounds]
    for one, (start, end) in zip(shape, spans, strict=False):
        one |= {"start_minute": start, "end_minute": end}
    return json.dumps({"players": field, "games": sum(map(len, rounds)), "rounds": shape})


def _as_text(field: int, rounds: Rounds) -> str:
    shape = ", ".join(
        f"{len(games)} ({games[0].stage})" if games[0].stage in EXTRA else str(len(games))
        for games in rounds
    )
    games = sum(map(len, rounds))
    return f"{field} players, {games} game{'s' * (games > 1)}. Tables in each round: {shape}"
