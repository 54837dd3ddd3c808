"""Entries into an event's games: who may make them, and when a result counts."""

from dataclasses import replace

from venue_app.errors import Conflict, Forbidden
from venue_app.games import entry_checks, record
from venue_app.games.entry_checks import Entries
from venue_app.games.stored import StoredGame
from venue_app.locale import for_players
from venue_app.rules import Refused
from venue_app.store import Transaction
from venue_app.tournament import events, fixtures, playing_staff, public
from venue_app.tournament.conduct import incidents
from venue_app.tournament.fixtures import Fixture
from venue_app.tournament.results import advancement, changes, witnesses
from venue_app.tournament.results.changes import Change
from venue_app.venue import log
from venue_app.venue import staff as all_staff
from venue_app.venue.staff import Staff


def enter(
    tx: Transaction, fixture: Fixture, staff: Staff, entries: Entries, change: Change | None = None
) -> Fixture:
    """Add to a game's record, from a pad or the review page."""
    if entries.key and record.knows_key(tx, fixture.id, entries.key):
        entries = _under_own_key(tx, fixture, staff, entries)
        if record.knows_key(tx, fixture.id, entries.key or ""):
            return fixture
    return changes.apply(tx, change or Change(), *entered(tx, fixture, staff, entries))


def entered(
    tx: Transaction, fixture: Fixture, staff: Staff, entries: Entries
) -> tuple[Fixture, StoredGame]:
    """Check entries and add them to the record. `changes` then stores the game that they give."""
    _require_open_to(tx, fixture, staff, entries)
    before = record.replay(tx, fixture.game)
    request = entries.text, entries.key, entries.tapped_at, entries.reason
    game = record.enter(tx, fixture.game, *request, by=entries.author)
    after = record.replay(tx, game)
    rules = entry_checks.changes_rulings(before, after)
    if staff.role == "scorer" or (not staff.impartial and playing_staff.is_own(tx, staff, fixture)):
        if rules and staff.role != "scorer":
            playing_staff.refuse_own(tx, staff, fixture)
        entry_checks.refuse_overruling(
            tx, fixture.game, before, after, staff.id, witnessed=staff.follows_games
        )
    if rules and not entries.of_incident:
        incidents.follow_record(tx, fixture, before, after, entries)
    kind = "Corrected %s: %s" if fixture.game.over else log.FINISHED if game.over else log.PLAY
    why = f" ({entries.reason})" if entries.reason else ""
    words = ", ".join(entries.text.strip().splitlines())
    log.write(tx, kind, fixture, words + why, **fixture.log_ids)
    if not (game.over or fixture.unconfirmed):
        return fixture, game
    if staff.table_number:
        tx.update("staff", staff.id, game_id=fixture.id)  # It may still hand in for this one.
    if rules and record.play_of(before) == record.play_of(after):
        return _after_ruling(tx, fixture, game, staff), game
    scorers = [all_staff.get(tx, entries.author), staff] if entries.author else [staff]
    return reported(tx, fixture, game, scorers), game


def enter_ruling(
    tx: Transaction, fixture: Fixture, staff: Staff, change: Change, text: str
) -> None:
    """Entries that carry out a ruling or a departure, which the caller keeps account of."""
    enter(tx, fixture, staff, Entries(text, fixture.game.version, of_incident=True), change)


def strike_ruling(
    tx: Transaction, fixture: Fixture, staff: Staff, change: Change, entry: str, skip: int = 0
) -> None:
    """Take the latest such entry but `skip` out of the record, and enter what followed it again."""
    standing = record.replay(tx, fixture.game).standing
    found = [index for index, each in enumerate(standing) if each == entry]
    if len(found) <= skip:
        return
    since = standing[found[-1 - skip] + 1 :]
    try:
        enter_ruling(tx, fixture, staff, change, "\n".join([f"undo {len(since) + 1}", *since]))
    except Refused as refusal:
        raise Conflict(
            f"Without this, the rest of game {fixture.number} can't be true. {refusal.message} "
            "Delete it on the game's review page, and correct what follows."
        ) from None


def enter_dealt(tx: Transaction, fixture: Fixture, text: str, key: str | None = None) -> Fixture:
    """Entries from a table played on screen. The server saw it all, so nobody confirms them."""
    game = record.enter(tx, fixture.game, text, key)
    if game.over and not fixture.game.over:
        log.write(tx, log.FINISHED_ON_SCREEN, fixture, **fixture.log_ids)
    return changes.apply(tx, Change(), fixture, game)


def confirm(
    tx: Transaction, fixture: Fixture, staff: Staff, version: int, change: Change
) -> Fixture:
    """Count a result that waits for a second official, which lets its players advance."""
    entry_checks.require_current(fixture.game, lambda: public.game(tx, fixture), version)
    if not fixture.game.over:
        raise Conflict("This game has no result to confirm yet.")
    if not fixture.unconfirmed:
        return fixture
    playing_staff.refuse_own(tx, staff, fixture)
    if fixture.reported_by == staff.id and events.get(tx, fixture.event_id).confirm_results:
        raise Forbidden("You entered this result, so another official has to confirm it.")
    log.write(tx, "Confirmed the result of %s", fixture, **fixture.log_ids)
    return changes.apply(tx, change, fixtures.mark(tx, fixture, unconfirmed=False), fixture.game)


def reported(tx: Transaction, fixture: Fixture, game: StoredGame, scorers: list[Staff]) -> Fixture:
    """Mark whether the game's result, which came from these people, has to be confirmed."""
    playing = [one for one in scorers if playing_staff.may_have_scored_own(tx, one, fixture)]
    disputed = fixture.disputed_at is not None and scorers[0].role == "scorer"
    doubted = bool(playing) or disputed or events.get(tx, fixture.event_id).confirm_results
    unconfirmed = doubted and _is_new_result(tx, fixture, game)
    if not (unconfirmed or fixture.unconfirmed):
        return fixture
    reporter = (playing or scorers)[0]
    return fixtures.mark(tx, fixture, unconfirmed=unconfirmed, reported_by=reporter.id)


def _after_ruling(tx: Transaction, fixture: Fixture, game: StoredGame, staff: Staff) -> Fixture:
    """A ruling vouches for none of the play, so a result waits as it would have without it."""
    if fixture.unconfirmed:
        return fixture if game.over else fixtures.mark(tx, fixture, unconfirmed=False)
    scorers = [] if fixture.decided else record.scorers(tx, game)
    return reported(tx, fixture, game, [staff, *(all_staff.get(tx, one) for one in scorers)])


def _is_new_result(tx: Transaction, fixture: Fixture, game: StoredGame) -> bool:
    """A correction that sends the same players on does not need confirming again."""
    if not game.over or (game.walkover and game.at_table):
        return False  # Nothing was played, so there is nothing to check.
    if not fixture.decided:
        return True
    after = replace(fixture, game=game)
    if fixture.for_points:
        return any(game.summary[part] != fixture.game.summary[part] for part in ("places", "cards"))
    if fixture.for_title:
        return after.finishers != fixture.finishers
    return advancement.outcome(tx, after) != advancement.outcome(tx, fixture)


def _under_own_key(tx: Transaction, fixture: Fixture, staff: Staff, entries: Entries) -> Entries:
    """A pad's queue outlasts a change of hands, so a key is the game's. But where someone else has
    used it for other entries, these are no repeat, and must not be dropped as one.
    """
    sql = "SELECT staff_id, text, typed FROM entries WHERE game_id = ? AND key = ?"
    used = tx.one(sql, fixture.id, entries.key)
    if used is None or used["staff_id"] == staff.id:
        return entries
    same = entries.text.strip() in (used["text"].strip(), (used["typed"] or "").strip())
    return entries if same else replace(entries, key=f"{staff.id}/{entries.key}")


def _require_open_to(tx: Transaction, fixture: Fixture, staff: Staff, entries: Entries) -> None:
    game = fixture.game
    if game.state == "waiting" and not entries.of_incident:
        message = for_players("This game is still waiting for a table.")
        if game.pending:
            message = for_players("This game is still waiting for its players.")
        raise Conflict(message, code="waiting", game=public.game(tx, fixture))
    entry_checks.require_current(
        game, lambda: public.game(tx, fixture), entries.version, entries.lineup
    )
    if staff.game_ended:
        raise Forbidden("Your game is over, and you may not change results. Ask an official.")
    own_report = fixture.unconfirmed and fixture.reported_by == staff.id
    if game.over and not own_report:
        if staff.follows_games:
            if witnesses.is_from_the_table(tx, fixture):
                return
            raise Forbidden(
                for_players("This game is finished, so only an official can change it.")
            )
        if not staff.may_correct:
            message = "This game is finished, and you may not change results. Ask the director."
            raise Forbidden(message)
        playing_staff.refuse_own(tx, staff, fixture)
