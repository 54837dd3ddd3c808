"""Adding a roster to an event, without doubling anyone or taking one person for another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from venue_app import subjects
from venue_app.errors import Conflict
from venue_app.store import Transaction
from venue_app.tournament import players, rights
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk, notes, seeding
from venue_app.tournament.registration.notes import Note, Noted
from venue_app.tournament.registration.seeding import Seeding
from venue_app.venue import identity, log
from venue_app.venue.identity import SURE, Details, Directory, Match, Person, Question

IN_EVENT = "id IN (SELECT person_id FROM players WHERE event_id = ?)"


@dataclass(frozen=True)
class Entrant(Details):
    """One row of a roster."""

    person: str | None = None  # The reply to the question of who they are.
    notes: Mapping[str, Note] = field(default_factory=dict, hash=False)
    hometown: str | None = None
    barcode: str | None = None
    rank: int | None = None
    group: str | None = None
    flight: str | None = None


@dataclass(frozen=True)
class Known:
    """Whom a roster may name. It is read once, and can be used outside the transaction."""

    players: dict[str, Player]  # By person.
    entered: Directory
    league: Directory


@dataclass(frozen=True)
class Line:
    """What adding a row comes to. With no person, it is a new guest."""

    person: Person | None
    question: Question | None = None


def known(tx: Transaction, event: Event) -> Known:
    """A player who was edited is still found by the row that brought them."""
    rows = tx.all(
        """SELECT person_id, name, email, phone FROM roster_rows
           JOIN players ON players.id = player_id WHERE event_id = ?""",
        event.id,
    )
    former = {person_id: [Details(*row)] for person_id, *row in rows}
    entered = Directory()
    for person in identity.people(tx, IN_EVENT, event.id):
        entered.add(person, *former.get(person.id, ()))
    present = {player.person_id: player for player in players.of_event(tx, event.id)}
    return Known(present, entered, identity.directory(tx) if _meets_league(event) else Directory())


def lines(books: Known, entrants: Sequence[Entrant]) -> list[Line]:
    """Who each row is. A person is one row at most, so two James Smiths need two records.

    In the event a name is enough, unless other details differ. In the league it takes a name and
    an address or phone, and any other likeness is a question.
    """
    rows = [Details(one.name, one.email, one.phone) for one in entrants]
    people = [one.person if one else None for one in books.entered.pair(rows, (*SURE, Match.NAME))]
    taken = {person.id for person in people if person}
    answers = {n: books.league.who(entrants[n]) for n, person in enumerate(people) if not person}
    for index, answer in answers.items():
        if (sure := answer.sure) and sure.id not in taken:
            people[index] = sure
            taken.add(sure.id)
    found, replied = [Line(person) for person in people], set[str]()
    for index, answer in answers.items():
        free = [one for one in answer.candidates if one.person.id not in taken]
        if free and not people[index]:
            question = Question(entrants[index], free, entrants[index].person)
            chosen = question.chosen if question.reply not in replied else None
            found[index] = Line(chosen, question)
            replied.add(question.reply or "")
    return found


def questions(found: Sequence[Line]) -> list[Question]:
    """Rows with the same name and address are asked about once."""
    return list({one.question.about.key: one.question for one in found if one.question}.values())


def match(books: Known, entrants: Sequence[Entrant]) -> list[Player | None]:
    """The player that each entrant already is, if any."""
    people = (line.person for line in lines(books, entrants))
    return [books.players.get(person.id) if person else None for person in people]


def add(tx: Transaction, event: Event, entrants: Sequence[Entrant]) -> list[Player]:
    """Register those who are new, and return them. Anyone left in question is a new guest."""
    books = known(tx, event)
    found = lines(books, entrants)
    strangers = [one for one, line in zip(entrants, found, strict=True) if not line.person]
    guests = iter(
        desk.add_people(tx, [(e.name, e.email, e.phone, e.screen_name) for e in strangers])
    )
    people = [line.person.id if line.person else next(guests) for line in found]
    met = [line.person.id for line in found if line.person and line.person.id not in books.players]
    tx.changed(*map(subjects.member, met), batched=True)
    added = desk.register_people(tx, event, [one for one in people if one not in books.players])
    registered = iter(added)
    for entrant, person in zip(entrants, people, strict=True):
        if player := books.players.get(person):
            _fill_in(tx, player, entrant)
        player = player or next(registered)
        _fill_in_screen_name(tx, player, entrant)
        notes.fill_in(tx, player, Noted(entrant.notes, entrant.hometown, entrant.barcode))
        seeding.fill_in(tx, player, Seeding(entrant.rank, entrant.group, entrant.flight))
        row = player.id, entrant.name, entrant.email, entrant.phone
        tx.run("INSERT OR IGNORE INTO roster_rows VALUES (?, ?, ?, ?)", *row)
    if added:
        log.write(
            tx, f"Imported a roster of {len(entrants):,}: {len(added):,} new", event_id=event.id
        )
    return added


def walk_up(
    tx: Transaction, event: Event, entrant: Entrant, same_person: bool | None = None
) -> Player:
    """Two guests may share every detail, but a member's address and name mean that member.

    With another name it takes `same_person` to say, since a family may share an address.
    """
    found = identity.who(tx, entrant).candidates if _meets_league(event) else ()
    met = next((one for one in found if one.match in (Match.NAME_AND_EMAIL, Match.EMAIL)), None)
    if met and same_person is not False:
        if same_person is None and met.match == Match.EMAIL:
            owner = {
                key: getattr(met.person, key) for key in ("id", "name", "screen_name", "email")
            }
            message = f"{entrant.email} is the address of {met.person.name}."
            asked = f"{message} Is {entrant.name} the same person?"
            raise Conflict(asked, code="same-person", person=owner)
        tx.changed(subjects.member(met.person.id))
        player = desk.enter(tx, event, met.person.id)
        _fill_in_screen_name(tx, player, entrant)
        return players.get(tx, player.id)
    # Someone who is registered again keeps the screen name that they asked for.
    again = identity.who(tx, replace(entrant, screen_name=None), IN_EVENT, event.id).candidates
    asked_for = (one.person.screen_name for one in again if one.match in SURE)
    screen_name = entrant.screen_name or next(filter(None, asked_for), None)
    return desk.register(tx, event, entrant.name, entrant.email, entrant.phone, screen_name)


def _meets_league(event: Event) -> bool:
    """A plain open event needs no members or passes, so its players are all guests."""
    return event.kind != "open" or bool(event.cash or event.on_screen)


def _fill_in(tx: Transaction, player: Player, entrant: Entrant) -> None:
    """A walk-up gets the contact details that the desk had no time for. None is replaced."""
    if tx.value(
        "SELECT 1 FROM roster_rows WHERE player_id = ? AND email IS ? AND phone IS ?",
        player.id,
        entrant.email,
        entrant.phone,
    ):
        return  # They were given once, so somebody has erased them on purpose.
    if tx.value("SELECT 1 FROM members WHERE id = ?", player.person_id):
        return  # Their account is theirs to fill in.
    gaps = {
        detail: getattr(entrant, detail)
        for detail in ("email", "phone")
        if getattr(entrant, detail) and not getattr(player, detail)
    }
    if gaps and rights.may_change_person(tx, player.person_id):
        tx.update("people", player.person_id, **gaps)
        players.changed(tx, player)
        log.write(
            tx,
            f"Took the {' and '.join(gaps)} of %s from a roster",
            player,
            event_id=player.event_id,
        )


def _fill_in_screen_name(tx: Transaction, player: Player, entrant: Entrant) -> None:
    """Or the room would go on seeing the real name of someone who asked for another."""
    lacks_it = entrant.screen_name and not player.screen_name
    if lacks_it and rights.may_change_person(tx, player.person_id):
        desk.edit(tx, players.get(tx, player.id), screen_name=entrant.screen_name or "")
