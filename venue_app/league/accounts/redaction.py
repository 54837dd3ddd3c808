"""Where a member's details were copied as text: the log, notes, kept replies and roster rows."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from venue_app.league.members import ERASED, Member
from venue_app.names import fold
from venue_app.store import Transaction
from venue_app.tournament.registration import notes
from venue_app.tournament.registration.desk import DETAILS
from venue_app.venue import identity, log

SELVES = "SELECT value FROM json_each(?)"
PLAYERS = f"SELECT id FROM players WHERE person_id IN ({SELVES})"
GAMES = f"SELECT game_id FROM seats WHERE player_id IN ({PLAYERS})"
IS_KNOWN = "SELECT 1 FROM players WHERE person_id = ? UNION SELECT 1 FROM members WHERE id = ?"
# Text that staff typed, in which they may have named anybody, and which rows are about the member.
NOTES = {
    "incidents.offence": f"player_id IN ({PLAYERS})",
    "incidents.note": f"player_id IN ({PLAYERS})",
    "entries.note": f"game_id IN ({GAMES})",
    "announcements.text": f"event_id IN (SELECT event_id FROM players WHERE id IN ({PLAYERS}))",
    "pass_steps.reason": f"pass_id IN (SELECT id FROM passes WHERE winner_id IN ({SELVES}))",
    "waivers.reason": f"player_id IN ({PLAYERS})",
    "prize_payments.reference": f"player_id IN ({PLAYERS})",
    "jackpot_drawings.reason": f"""day IN (SELECT day FROM jackpot_drawings JOIN jackpot_tickets
        ON drawing_id = id AND jackpot_tickets.ticket = jackpot_drawings.ticket
        WHERE member_id IN ({SELVES}))""",
}
# One word this short, such as Will or Chance, is often not a name at all.
MAY_BE_A_WORD = re.compile(r"\S{1,6}")
PHONE = re.compile(r"[\d\s()./+-]+")
BEFORE_LAST_DIGITS = r"(?<![\w+])(?:\+\d{1,3}[ .-]?|1[ .-])?\(?\d{0,4}"
BETWEEN_DIGITS = r"[\s()./-]{0,3}"

# It is given some text, and whether that is about the member.
Remover = Callable[[str, bool], str]


@dataclass(frozen=True)
class Traces:
    people: list[str]  # The member, and the guests and duplicates that were joined to them.
    players: list[str]
    words: set[str]  # Every name, address and number that they are known to have had.


def of(tx: Transaction, member: Member, guests: list[str]) -> Traces:
    """`guests` are records of theirs that were never joined to the account."""
    merged = tx.all(
        """SELECT id FROM members WHERE merged_into = ?1
           UNION SELECT other_id FROM joins WHERE member_id = ?1 AND undone_at IS NULL""",
        member.id,
    )
    people = [member.id, *(id_ for (id_,) in merged), *guests]
    selves = json.dumps(people)
    rows = [
        [getattr(member, field) for field in DETAILS],
        *tx.all("SELECT value FROM member_aliases WHERE member_id = ?", member.id),
        *tx.all(
            f"SELECT name, email, phone FROM roster_rows WHERE player_id IN ({PLAYERS})", selves
        ),
        _names_in_log(tx, people),
    ]
    # A screen name such as 150 would take the scores out of the log, and tells nothing.
    words = {word for row in rows for word in row if word and not re.fullmatch(r"\W*\d{0,3}", word)}
    words |= {other for word in words for other in _other_orders(word)}
    return Traces(people, [id_ for (id_,) in tx.all(PLAYERS, selves)], words)


def _other_orders(name: str) -> list[str]:
    """ "Ana de Sá" is also written "de Sá, Ana" and "Sá, Ana de"."""
    parts = identity.given_name_first(name).split()
    turned = [f"{' '.join(parts[n:])}, {' '.join(parts[:n])}" for n in range(1, len(parts))]
    return [" ".join(parts), *turned] if turned and not PHONE.fullmatch(name) else []


def _phones(traces: Traces) -> set[str]:
    """The last digits of each, which are the same with or without a country code."""
    return {identity.phone_key(word) for word in traces.words if PHONE.fullmatch(word)} - {""}


def wipe(tx: Transaction, traces: Traces) -> None:
    selves = json.dumps(traces.people)
    tx.run(f"DELETE FROM roster_rows WHERE player_id IN ({PLAYERS})", selves)
    tx.run(f"UPDATE prize_payments SET reference = NULL WHERE player_id IN ({PLAYERS})", selves)
    _empty_replies(tx, traces)
    without = _remover(tx, traces)
    _wipe_log(tx, traces, without)
    notes.erase(tx, traces.players, lambda text: without(text, False))
    for note, about_them in NOTES.items():
        table, column = note.split(".")
        sql = f"SELECT DISTINCT {column}, ({about_them}) IS 1 FROM {table} WHERE {column} != ''"
        for text, theirs in tx.all(sql, selves):
            if (wiped := without(text, theirs)) != text:
                same = f"{column} = ? AND (({about_them}) IS 1) = ?"
                tx.run(f"UPDATE {table} SET {column} = ? WHERE {same}", wiped, text, selves, theirs)
    tx.run(f"UPDATE entries SET typed = NULL WHERE game_id IN ({GAMES})", selves)  # Its comments.


def _names_in_log(tx: Transaction, people: list[str]) -> list[str]:
    """Only the log remembers a name that the desk corrected before they joined."""
    sql = "SELECT details FROM log WHERE instr(details, ?)"
    lines = [json.loads(details) for id_ in people for (details,) in tx.all(sql, id_)]
    named = (detail for line in lines for detail in line if isinstance(detail, dict))
    return [detail["name"] for detail in named if detail.get("person") in people]


def _wipe_log(tx: Transaction, traces: Traces, without: Remover) -> None:
    """Where a line names them, by their id. What somebody typed is searched for their details."""

    def wiped(detail: Any, about_them: bool) -> Any:
        if isinstance(detail, str):
            return detail
        if "typed" in detail:
            return {"typed": without(detail["typed"], about_them)}
        # A guest who is in no event may be they, on a pass that they went on to claim.
        theirs = detail["person"] in traces.people or (
            detail["name"] in traces.words and not tx.value(IS_KNOWN, *[detail["person"]] * 2)
        )
        return {**detail, "name": ERASED} if theirs else detail

    selves = json.dumps(traces.people)
    for line, kind, details, author, in_their_game in tx.all(
        f"""SELECT log.id, kind, details, staff.name, log.game_id IN ({GAMES}) AS theirs
            FROM log LEFT JOIN staff ON staff.id = staff_id WHERE (theirs OR kind != ?)
            AND (EXISTS (SELECT 1 FROM json_each(?) WHERE instr(details, value))
                 OR EXISTS (SELECT 1 FROM json_each(?) WHERE instr(searchable, value)))""",
        selves,
        log.PLAY,
        selves,
        json.dumps([*map(fold, traces.words), *(phone[-2:] for phone in _phones(traces))]),
    ):
        # A line from before lines had a kind names nobody by id, so it may be about anybody.
        about_them = in_their_game or kind == "%s" or any(id_ in details for id_ in traces.people)
        left = [wiped(detail, about_them) for detail in json.loads(details)]
        tx.update("log", line, **log.columns(kind, left, author))


def _empty_replies(tx: Transaction, traces: Traces) -> None:
    """The keys stay accepted, so that a late repeat can't bring the member back."""
    marks = {*traces.people, *traces.players, *(json.dumps(word)[1:-1] for word in traces.words)}
    for path, key, reply in tx.all("SELECT path, key, reply FROM writes"):
        if not marks.isdisjoint(reply.split('"')):
            tx.run("UPDATE writes SET reply = '{}' WHERE path = ? AND key = ?", path, key)


def _remover(tx: Transaction, traces: Traces) -> Remover:
    """It spares others: erasing Ana leaves Ana María, the Ana Cup, and another event's Ana #12."""
    spared = set()
    for word in traces.words:
        for name, screen_name, number, is_member in tx.all(
            """SELECT name, screen_name, number, erased_at IS NULL AND joined_at NOT NULL
               FROM people LEFT JOIN players ON person_id = people.id
               LEFT JOIN members ON members.id = people.id
               WHERE instr(searchable, ?)""",
            fold(word),
        ):
            spared |= {name, screen_name, f"{name} #{number}"} - traces.words
            spared |= {screen_name} if is_member else set()
    spared |= {name for (name,) in tx.all("SELECT name FROM events")} - traces.words
    own = f"SELECT number FROM players WHERE person_id IN ({SELVES})"
    for (number,) in tx.all(own, json.dumps(traces.people)):
        spared -= {f"{word} #{number}" for word in traces.words}
    words = set(map(fold, traces.words))
    own_words = _any_of(words)
    alike = {fold(name) for name in spared if name and own_words.search(fold(name))}
    others = alike - words | {fold(name) for name in spared & traces.words}
    phones = [rf"{BEFORE_LAST_DIGITS}{BETWEEN_DIGITS.join(one)}(?!\d)" for one in _phones(traces)]

    def without(text: str, about_them: bool) -> str:
        """Whatever the case, the accents, and the punctuation of a phone number."""
        for phone in phones:
            text = re.sub(phone, ERASED, text)
        if not own_words.search(fold(text)):
            return text
        folded = [fold(letter) if letter.strip() else " " for letter in text]
        source = [index for index, letters in enumerate(folded) for _ in letters] + [len(text)]
        plain = "".join(folded)
        either = _any_of(words.union(name for name in others if name in plain))
        for found in reversed(list(either.finditer(plain))):
            start, end = source[found.start()], source[found.end()]
            if found[0] not in others and _is_name(
                text[start:end], text[:start], about_them, traces
            ):
                text = text[:start] + ERASED + text[end:]
        return text

    return without


def _is_name(found: str, before: str, about_them: bool, traces: Traces) -> bool:
    """Among other people's business, a short word counts only with a capital inside a sentence."""
    if not MAY_BE_A_WORD.fullmatch(found):
        return True
    if about_them:
        return found in traces.words or found[0].isupper()
    return found[0].isupper() and bool(re.search(r"[\w,]\s+$", before))


def _any_of(names: set[str]) -> re.Pattern[str]:
    """As whole words, and the longest where several fit."""
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
