"""The registration desk: entering players, giving them badges and checking them in."""

from collections.abc import Sequence

from venue_app import subjects
from venue_app.errors import Conflict, Impossible, NotFound
from venue_app.names import fold
from venue_app.store import Transaction, new_id
from venue_app.tournament import events, fixtures, players, rights
from venue_app.tournament.events import Event
from venue_app.tournament.players import Player
from venue_app.tournament.registration import latecomers, pairs, pins
from venue_app.tournament.stages import breaks
from venue_app.venue import codes, log, screen_names

MOST_PLAYERS = 20_000
DETAILS = ("name", "email", "phone", "screen_name")
Details = tuple[str, str | None, str | None, str | None]


def register(
    tx: Transaction,
    event: Event,
    name: str,
    email: str | None = None,
    phone: str | None = None,
    screen_name: str | None = None,
) -> Player:
    return register_all(tx, event, [(name, email, phone, screen_name)])[0]


def register_all(tx: Transaction, event: Event, entrants: Sequence[Details]) -> list[Player]:
    return register_people(tx, event, add_people(tx, entrants))


def add_people(tx: Transaction, entrants: Sequence[Details]) -> list[str]:
    """In a few statements, because the room waits while a roster is added."""
    for *_, screen_name in entrants:
        if screen_name:
            screen_names.check(screen_name)
    people = {new_id(): _person(*details) for details in entrants}
    tx.insert_all("people", [{"id": id_, **person} for id_, person in people.items()])
    return list(people)


def enter(tx: Transaction, event: Event, person_id: str) -> Player:
    """A person enters an event only once, so twice is the same as once."""
    return players.of_person(tx, event.id, person_id) or register_people(tx, event, [person_id])[0]


def register_people(tx: Transaction, event: Event, people: Sequence[str]) -> list[Player]:
    if people:
        _refuse_closed(event)
    last = tx.value("SELECT last_number FROM events WHERE id = ?", event.id)
    if last + len(people) > MOST_PLAYERS:
        raise Impossible(f"An event holds at most {MOST_PLAYERS:,} players.")
    tx.update("events", event.id, last_number=last + len(people))
    badges = codes.several_unused(tx, "players", len(people))
    rows = [
        {"id": new_id(), "event_id": event.id, "person_id": person, "number": n, "code": code}
        for n, (person, code) in enumerate(zip(people, badges, strict=True), last + 1)
    ]
    tx.insert_all("players", [{**row, "pin": pins.new()} for row in rows])
    added = players.of_event(tx, event.id, after=last)
    log.write_all(tx, "Registered %s", [[player] for player in added], event.id)
    tx.changed(subjects.roster(event.id), subjects.entrants(event.id), batched=True)
    return added


def check_in(tx: Transaction, event: Event, player: Player) -> Player:
    """Twice is the same as once. After the draw, it makes an alternate or answers a roll call.

    It asks for no pass or membership, so only `league.door` calls it.
    """
    refuse_other_event(tx, event, player)
    _refuse_closed(event)
    if player.departure:
        way = latecomers.way_back(tx, player)
        raise Conflict(way.message, code="departed", player=player.id, **way.details)
    if player.checked_in:
        return breaks.answer_roll_call(tx, player)
    log.write(tx, "Checked in %s", player, event_id=event.id)
    return players.update(tx, player, checked_in_at=tx.now)


def refuse_other_event(tx: Transaction, event: Event, player: Player) -> None:
    if player.event_id != event.id:
        other = events.get(tx, player.event_id)
        message = (
            f"That badge is for another event. It is from {other.name}. "
            f"Look for {player.name} by name in {event.name}."
        )
        to_scan = None if other.closed else {"id": other.id, "name": other.name}
        raise Impossible(message, code="other-event", event=to_scan)


def undo_check_in(tx: Transaction, player: Player) -> Player:
    if in_draw(tx, player):
        raise Conflict(f"{player} is in the draw. Withdraw them instead.")
    log.write(tx, "Took back the check-in of %s", player, event_id=player.event_id)
    return players.update(tx, player, checked_in_at=None)


def edit(tx: Transaction, player: Player, **changes: str) -> Player:
    """Change any of `name`, `email`, `phone` and `screen_name`. Empty text clears one."""
    changes = {
        field: new for field, new in changes.items() if new != (getattr(player, field) or "")
    }
    if not changes:
        return player
    rights.require_for_person(tx, player.person_id)
    if changes.get("screen_name"):
        screen_names.check(changes["screen_name"])
    details = {field: changes.get(field, getattr(player, field)) for field in DETAILS}
    tx.update("people", player.person_id, **_person(**details))
    edited = players.update(tx, player)
    for fixture in fixtures.of_player(tx, player.id):
        fixtures.changed(tx, fixture)
    fields = " and ".join(changes).replace("_", " ")
    now = f", who is now {edited.name}" if "name" in changes else ""
    log.write(tx, f"Changed the {fields} of %s%s", player, now, event_id=player.event_id)
    return edited


def replace_badge(tx: Transaction, player: Player, lost: str | None = None) -> Player:
    """For a lost badge. The old code stops working. `lost` is the code that the official saw."""
    if lost not in (None, player.code):
        raise Conflict(f"{player} has just been given a new badge. Use that one.")
    log.write(tx, "Gave %s a new badge code", player, event_id=player.event_id)
    noting = "UPDATE players SET replaced_codes = replaced_codes || ' ' || code WHERE id = ?"
    tx.run(noting, player.id)
    return players.update(tx, player, code=codes.unused(tx, "players"))


def refuse_replaced_badge(tx: Transaction, code: str) -> None:
    """For a code that no badge has now."""
    sql = "SELECT id FROM players WHERE instr(replaced_codes || ' ', ?)"
    if code and (owner := tx.value(sql, f" {code} ")):
        name = players.get(tx, owner).in_full
        message = f"This badge was replaced. Scan the new one of {name}, or type their name."
        raise NotFound(message, code="replaced-badge")


def remove(tx: Transaction, player: Player) -> None:
    if in_draw(tx, player):
        raise Conflict(f"{player} is in the draw. Withdraw them instead.")
    if tx.value("SELECT 1 FROM incidents WHERE player_id = ?", player.id):
        raise Conflict(f"{player} has an incident on record. Withdraw them instead.")
    pins.sign_out(tx, player)
    if tx.value("SELECT 1 FROM prize_payments WHERE player_id = ? AND undone_at ISNULL", player.id):
        raise Conflict(f"{player} has a payment on record. Undo it first, or withdraw them.")
    if player.id in (player.pair, *player.side):
        pairs.part(tx, player)
    tx.run("DELETE FROM players WHERE id = ?", player.id)
    forget_guest(tx, player.person_id)
    players.changed(tx, player)
    tx.changed(subjects.TABLES)
    log.write(tx, "Removed %s", player, event_id=player.event_id)


def forget_guest(tx: Transaction, person_id: str) -> None:
    """A person is kept for as long as they are a member, a player, or in a pass's history."""
    tx.run(
        """DELETE FROM people WHERE id = ?
           AND NOT EXISTS (SELECT 1 FROM players WHERE person_id = people.id)
           AND NOT EXISTS (SELECT 1 FROM members WHERE members.id = people.id)
           AND NOT EXISTS (SELECT 1 FROM pass_steps WHERE person_id = people.id)""",
        person_id,
    )


def _refuse_closed(event: Event) -> None:
    if event.closed:
        raise Conflict(f"{event.name} is closed, so nobody else can enter it.", code="closed")


def in_draw(tx: Transaction, player: Player) -> bool:
    if player.pair:
        return pairs.is_drawn(tx, player)
    return bool(tx.value("SELECT 1 FROM seats WHERE ? IN (player_id, stands_in_for)", player.id))


def _person(
    name: str, email: str | None, phone: str | None, screen_name: str | None
) -> dict[str, str | None]:
    return {
        "name": name,
        "email": email or None,
        "phone": phone or None,
        "screen_name": screen_name or None,
        "searchable": fold(f"{name} {screen_name or ''}"),
    }
