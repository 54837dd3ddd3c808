"""Choosing an event's stages: their format, the flights, and a second chance."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from venue_app import formats, subjects
from venue_app.errors import Conflict, Impossible
from venue_app.formats.rounds import Rounds
from venue_app.store import Json, Transaction
from venue_app.tournament import fixtures
from venue_app.tournament.events import Event
from venue_app.tournament.seating import table_calls
from venue_app.tournament.stages import breaks, rounds, stages
from venue_app.tournament.stages.stages import Role, Stage
from venue_app.venue import log

MOST_FLIGHTS = 12
FLIGHTS = ascii_uppercase[:MOST_FLIGHTS]
Key = tuple[Role, str | None]


@dataclass(frozen=True)
class Part:
    """What is wanted of one stage."""

    starts_at: float | None = None
    tables: int | None = None
    round_minutes: int | None = None


def change(
    tx: Transaction,
    event: Event,
    flights: Sequence[Part],
    sends: int,
    finals: Part,
    second_chance: bool,
) -> None:
    """With no flights, `finals` is the whole event. A drawn stage may change only its tables."""
    if event.closed:
        raise Conflict(f"{event.name} is closed, so its stages stand.")
    if (flights or second_chance) and rounds.format_of(tx, event.id):
        raise Conflict("Flights and a second chance are for a knockout. Change the format first.")
    had = {(stage.role, stage.flight): stage for stage in stages.of_event(tx, event.id)}
    wanted = _wanted(had, flights, finals, second_chance)
    _require_in_order({k: part for k, part in wanted.items() if not (k in had and had[k].drawn)})
    for key, stage in had.items():
        if key not in wanted:
            if stage.drawn:
                raise Conflict(f"{stage} is drawn. Take the draw back to change that.")
            tx.run("DELETE FROM stages WHERE id = ?", stage.id)
    format_ = next(iter(had.values())).format
    for position, ((role, flight), part) in enumerate(wanted.items(), 1):
        was = had.get((role, flight))
        stage_id = was.id if was else stages.insert(tx, event.id, role, 0, format_, flight=flight)
        columns: Json = {"position": position, "tables": part.tables}
        if not (was and was.drawn):
            columns |= {**vars(part), "sends": sends if role == "flight" else None}
            if part.starts_at != (was.starts_at if was else None):
                breaks.set_start(tx, stage_id, part.starts_at)
        tx.update("stages", stage_id, **columns)
    tx.changed(subjects.setup(event.id))
    now = stages.of_event(tx, event.id)
    if now != list(had.values()):
        tx.run("DELETE FROM private_draws WHERE event_id = ?", event.id)
        tx.update("events", event.id, replaced_draw=None)
        log.write(tx, "Set the stages: %s", ", ".join(map(str, now)), event_id=event.id)
        table_calls.call_tables(tx)


def change_format(tx: Transaction, event: Event, format_: Json) -> None:
    """Once it is drawn, only the rounds that have yet to begin, and the cut, can change."""
    stage, *others = stages.of_event(tx, event.id)
    if format_ == stage.format:
        return
    if others:
        raise Conflict(
            "Flights and a second chance are for a knockout. Remove them under Timetable."
        )
    if event.drawn and format_["kind"] != stage.format["kind"]:
        raise Conflict("The format was fixed at the draw. Take the draw back to change it.")
    wanted, was = formats.read(format_), formats.read(stage.format)
    if isinstance(wanted, Rounds):
        if isinstance(was, Rounds) and (wanted.rounds, wanted.cut) != (was.rounds, was.cut):
            _require_not_begun(tx, event, wanted)
        last = wanted.rounds + (wanted.cut or 0).bit_length()
        tx.run("DELETE FROM round_holds WHERE stage_id = ? AND round > ?", stage.id, last)
    tx.update("stages", stage.id, format=json.dumps(format_))
    tx.run("DELETE FROM private_draws WHERE event_id = ?", event.id)
    if format_["kind"] != stage.format["kind"]:
        tx.update("events", event.id, replaced_draw=None)
    words = ", ".join(f"{name} {value}" for name, value in format_.items())
    log.write(tx, "Set the format: %s", words, event_id=event.id)
    tx.changed(subjects.EVENTS, subjects.setup(event.id))


def _require_not_begun(tx: Transaction, event: Event, wanted: Rounds) -> None:
    if event.closed:
        raise Conflict(f"{event.name} is closed, so its rounds stand.")
    for fixture in reversed(fixtures.of_event(tx, event.id)):
        if fixture.game.begun and not fixture.for_points:
            raise Conflict("The knockout has begun, so the rounds and the cut stand.")
        if fixture.game.begun and fixture.stage_round > wanted.rounds:
            raise Conflict(
                f"Round {fixture.stage_round} has begun. Give at least that many rounds."
            )


def _wanted(
    had: dict[Key, Stage], flights: Sequence[Part], finals: Part, second_chance: bool
) -> dict[Key, Part]:
    wanted: dict[Key, Part] = {("flight", FLIGHTS[n]): part for n, part in enumerate(flights)}
    wanted["finals" if flights else "main", None] = finals
    drawn = {key for key, stage in had.items() if stage.drawn}
    if ("finals", None) in drawn and wanted.keys() - drawn:
        raise Conflict("The finals are drawn. Take the last draw back to add a flight.")
    for (role, flight), part in list(wanted.items()):
        key: Key = "second-chance", flight
        # A second chance is drawn with the stage that feeds it, so it is settled by then.
        if role != "finals" and (key in had if (role, flight) in drawn else second_chance):
            wanted[key] = replace(part, starts_at=None, tables=None)
        elif role == "main" and second_chance:
            raise Conflict("A second chance is made with the draw. Take the draw back to add one.")
    if ("main", None) in drawn and ("second-chance", None) in had and not second_chance:
        raise Conflict("The second chance is drawn. Take the draw back, or hold its first round.")
    return wanted


def _require_in_order(undrawn: dict[Key, Part]) -> None:
    flights = [part.starts_at or 0 for (role, _), part in undrawn.items() if role == "flight"]
    finals = undrawn.get(("finals", None), Part()).starts_at
    if flights != sorted(flights):
        raise Impossible(
            "A flight starts before the one above it, or has no time. Put them in order."
        )
    if finals and flights and finals <= flights[-1]:
        raise Impossible("The finals would start before the last flight. Give them a later time.")
