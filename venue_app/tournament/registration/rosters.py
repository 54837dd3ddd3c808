"""Adding a roster to an event, without doubling anyone or taking one person for another."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from venue_app import subjects
from venue_app.errors import Conflict, Impossible
from venue_app.names import fold
from venue_app.store import Transaction
from venue_app.tournament import players, rights
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import desk, notes, pairs, seeding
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
    partner: str | None = None  # A name. Unless they have a row of their own, they are added too.
    pair: str | None = None  # A team's name or number, which its two rows share.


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


def with_partners(rows: Sequence[Entrant]) -> tuple[list[Entrant], list[tuple[int, int]]]:
    """The rows with one more for each partner who has none, and the pairs as indexes into those."""
    teams, named = defaultdict(list), defaultdict(list)
    for index, row in enumerate(rows):
        named[fold(row.name)].append(index)
        if row.pair and not row.partner:
            teams[fold(row.pair)].append(index)
    mates: dict[int, int] = {}
    for team in teams.values():
        if team[2:]:
            raise Impossible(f"{len(team)} rows are in “{rows[team[0]].pair}”. A pair is two.")
        mates |= dict(zip(team, team[::-1], strict=True)) if team[1:] else {}
    everyone = list(rows)
    for index, row in enumerate(rows):
        if row.partner and index not in mates:
            listed = [other for other in named[fold(row.partner)] if other != index]
            free = [other for other in listed if other not in mates]
            fit = [other for other in free if fold(rows[other].partner or "") == fold(row.name)]
            unspoken = [other for other in free if not rows[other].partner]
            if listed and not fit and len(unspoken) != 1:
                raise Impossible(
                    f"{row.name} plays with {row.partner}, but that name is in another pair, or is "
                    "listed twice. Correct it, or tell the two apart by their full names."
                )
            if not listed:
                everyone.append(Entrant(row.partner))
            other = [*fit, *unspoken, len(everyone) - 1][0]
            mates |= {index: other, other: index}
    # A partner without a row gets the next number.
    order = sorted(range(len(everyone)), key=lambda n: (n if n < len(rows) else mates[n], n))
    at = {index: position for position, index in enumerate(order)}
    return [everyone[n] for n in order], [(at[a], at[b]) for a, b in mates.items() if a < b]


def add(tx: Transaction, event: Event, entrants: Sequence[Entrant]) -> list[Player]:
    """Register those who are new, and return them. Anyone left in question is a new guest."""
    books = known(tx, event)
    entrants, partners = with_partners(entrants)
    found = lines(books, entrants)
    strangers = [one for one, line in zip(entrants, found, strict=True) if not line.person]
    guests = iter(
        desk.add_people(tx, [(e.name, e.email, e.phone, e.screen_name) for e in strangers])
    )
    people = [line.person.id if line.person else next(guests) for line in found]
    met = [line.person.id for line in found if line.person and line.person.id not in books.players]
    tx.changed(*map(subjects.member, met), batched=True)
    added = desk.register_people(tx, event, [one for one in people if one not in books.players])
    registered, ids = iter(added), []
    for entrant, person in zip(entrants, people, strict=True):
        if player := books.players.get(person):
            _fill_in(tx, player, entrant)
        player = player or next(registered)
        ids.append(player.id)
        _fill_in_screen_name(tx, player, entrant)
        notes.fill_in(tx, player, Noted(entrant.notes, entrant.hometown, entrant.barcode))
        seeding.fill_in(tx, player, Seeding(entrant.rank, entrant.group, entrant.flight))
        row = player.id, entrant.name, entrant.email, entrant.phone
        tx.run("INSERT OR IGNORE INTO roster_rows VALUES (?, ?, ?, ?)", *row)
    for one, other in partners:
        pairs.join(tx, players.get(tx, ids[one]), players.get(tx, ids[other]))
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
