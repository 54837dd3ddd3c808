"""A table's messages. Only its players read or write them."""

from collections.abc import Sequence
from math import ceil

from venue_app import subjects
from venue_app.errors import Conflict, Forbidden, Impossible, NotFound, TooFast
from venue_app.games.stored import StoredGame
from venue_app.league import members
from venue_app.league.members import Member
from venue_app.lobby import hosts, tables
from venue_app.lobby.chat import sanctions
from venue_app.store import Json, Transaction, new_id
from venue_app.tournament import fixtures
from venue_app.tournament.conduct import code_of_conduct
from venue_app.venue.text_filter import Fault, fault_in

LONGEST = 200
SHOWN = 50
OPEN_AFTER_THE_GAME = 15 * 60
PACES = ((5, 10), (15, 60))  # So many messages in so many seconds.
HELD_FOR = {
    "language": "language that isn't allowed",
    "phone": "a phone number",
    "email": "an email address",
    "link": "a link",
}


def say(tx: Transaction, member: Member, game_id: str, text: str) -> str:
    """Returns the message's id."""
    game, _ = table_of(tx, member.id, game_id)
    end = closes_at(tx, game)
    if end and tx.now >= end:
        raise Conflict("This game is over, and its chat has closed.", code="chat-closed")
    if until := sanctions.stopped_until(tx, member.id):
        minutes = ceil((until - tx.now) / 60)
        message = f"An official has stopped your chat for another {minutes} minutes."
        raise Forbidden(message, code="chat-stopped", until=until)
    _keep_pace(tx, member)
    if fault := fault_in(text):
        rule = rule_against(fault, _conduct(tx, game_id))
        which = f"rule {rule['number']}" if rule["number"] else "the code of conduct"
        message = f"Not sent: it has {HELD_FOR[fault]}. That breaks {which}: {rule['text']}"
        raise Impossible(message, code="held", fault=fault, rule=rule)
    message_id = new_id()
    tx.insert(
        "chat_messages", id=message_id, game_id=game_id, member_id=member.id, text=text, at=tx.now
    )
    tx.changed(subjects.chat(game_id))
    return message_id


def view(tx: Transaction, member_id: str, game_id: str) -> Json:
    """The chat as one player has it: nothing from those whom they have muted."""
    game, seated = table_of(tx, member_id, game_id)
    rows = tx.all(
        """SELECT id, member_id AS member, text, at,
                  id IN (SELECT message_id FROM chat_reports WHERE reporter_id = ?1) AS reported
           FROM chat_messages WHERE game_id = ?2
           AND member_id NOT IN (SELECT muted_id FROM chat_mutes WHERE member_id = ?1)
           ORDER BY rowid DESC LIMIT ?3""",
        member_id,
        game_id,
        SHOWN,
    )
    muted = muted_by(tx, member_id)
    known = members.by_id(tx, [*seated, *(row["member"] for row in rows)])
    warning = sanctions.unread_warning(tx, member_id)
    return {
        "messages": [
            {**row, "name": known[row["member"]].screen_name, "reported": bool(row["reported"])}
            for row in reversed(rows)
        ],
        "muted": [
            {"id": who.id, "name": who.screen_name} for who in known.values() if who.id in muted
        ],
        "closes_at": closes_at(tx, game),
        "sanctions": sanctions.unread(tx, member_id),
        "warning": warning and {"text": warning["text"]},
        "stopped_for": sanctions.stopped_for(tx, member_id),
        "stopped_until": sanctions.stopped_until(tx, member_id),
    }


def mute(tx: Transaction, member: Member, other_id: str, muted: bool) -> None:
    """At every table, until it is undone. The other is not told."""
    if members.get(tx, other_id).id == member.id:
        raise Impossible("You can't mute yourself.")
    if muted:
        tx.insert("chat_mutes", member_id=member.id, muted_id=other_id)
    else:
        tx.run("DELETE FROM chat_mutes WHERE member_id = ? AND muted_id = ?", member.id, other_id)
    tx.changed(subjects.chatter(member.id))


def muted_by(tx: Transaction, member_id: str) -> set[str]:
    sql = "SELECT muted_id FROM chat_mutes WHERE member_id = ?"
    return {muted_id for (muted_id,) in tx.all(sql, member_id)}


def table_of(tx: Transaction, member_id: str, game_id: str) -> tuple[StoredGame, dict[str, int]]:
    """A game that they are in, and each member's seat at it."""
    game = hosts.released_game(tx, game_id)
    seated = {who: seat for seat, who in enumerate(hosts.members_at(tx, game), 1) if who}
    if member_id not in seated:
        raise Forbidden("A table's chat is for its players.", code="not-seated")
    return game, seated


def message(tx: Transaction, message_id: str) -> Json:
    if row := tx.one("SELECT rowid, * FROM chat_messages WHERE id = ?", message_id):
        return dict(row)
    raise NotFound("That message is gone. Tell an official what happened.")


def rule_against(fault: Fault, rules: Sequence[str]) -> Json:
    """The standard rule, with its number if the event's `rules` still have it word for word."""
    text = code_of_conduct.STANDARD[3 if fault == "language" else 4]
    return {"number": rules.index(text) + 1 if text in rules else None, "text": text}


def closes_at(tx: Transaction, game: StoredGame) -> float | None:
    """A while after the game, or at once with a table that was closed."""
    table = tables.find(tx, game.id)
    if table and table.status == "closed":
        return table.stopped_at
    return game.ended_at and game.ended_at + OPEN_AFTER_THE_GAME


def _keep_pace(tx: Transaction, member: Member) -> None:
    recent = "SELECT count(*) FROM chat_messages WHERE member_id = ? AND at > ?"
    if any(tx.value(recent, member.id, tx.now - seconds) >= most for most, seconds in PACES):
        raise TooFast("That is a lot of messages. Wait a little, then send it.", code="chat-pace")


def _conduct(tx: Transaction, game_id: str) -> list[str]:
    fixture = fixtures.find(tx, game_id)
    return (
        code_of_conduct.rules(tx, fixture.event_id) if fixture else list(code_of_conduct.STANDARD)
    )
