"""Carrying over passes, each with its steps and the check-in that spent it."""

from collections import Counter, defaultdict

from venue_app import subjects
from venue_app.backups.carrying_over.rows import Rows
from venue_app.errors import Conflict
from venue_app.league.passes import passes
from venue_app.store import Json, Transaction
from venue_app.tournament import players
from venue_app.tournament.registration import desk


def carry_passes(rows: Rows) -> None:
    new_steps, old_steps = _steps(rows.source), _steps(rows.target)
    for new, old in sorted(rows.pairs("passes"), key=_handed_back_first):
        steps, known = new_steps[new["id"]], old_steps[new["id"]]
        shared = Counter(map(_step_key, steps)) & Counter(map(_step_key, known))
        if shared.total() == len(steps):
            continue
        later = steps[shared.total() :]
        story = ", ".join(step["what"].replace("-", " ") for step in later)
        with rows.keeping(what := f"The pass of {rows.name(new['holder_id'])}: {story}"):
            if shared.total() < len(known):
                raise Conflict("Each laptop changed it in its own way.")
            _move_pass(rows, new, old)
            for step in later:
                rows.add("pass_steps", {**step, "id": None})
        if new["player_id"] and rows.kept[-1:] == [what]:
            _hand_back_if_unspent(rows, new)


def _hand_back_if_unspent(rows: Rows, new: Json) -> None:
    """Its playoff is not in the restored data, so its holder will need it again."""
    if not (one := passes.get(rows.target, new["id"])).player_id:
        passes.record(rows.target, one, "returned", reason="A restore lost its playoff")
        rows.kept[-1] += ", returned"
        rows.not_kept.append(f"The check-in that spent a pass of {rows.name(one.holder_id)}")


def _handed_back_first(pair: tuple[Json, Json | None]) -> tuple[bool, bool]:
    """A player who handed a pass back may have gone on to use another."""
    new, old = pair
    was_used = bool(old and old["player_id"])
    return not was_used, was_used and bool(new["player_id"])


def _move_pass(rows: Rows, new: Json, old: Json | None) -> None:
    """A pass is spent by a check-in, so the two go together."""
    tx = rows.target
    if old and old["player_id"] not in (None, new["player_id"]):
        desk.undo_check_in(tx, players.get(tx, old["player_id"]))
    if old:
        merged = "SELECT 1 FROM members WHERE id = ? AND merged_into = ?"
        if rows.source.value(merged, old["winner_id"], new["winner_id"]):
            new = {**new, "winner_id": old["winner_id"]}  # The result is still that account's here.
        rows.replace("passes", new)
    else:
        rows.add("passes", new)
    when = rows.source.value("SELECT checked_in_at FROM players WHERE id = ?", new["player_id"])
    tx.run("UPDATE players SET checked_in_at = ? WHERE id = ?", when, new["player_id"])
    tx.changed(subjects.pass_(new["id"]), subjects.games(new["event_id"]))


def _steps(tx: Transaction) -> dict[str, list[Json]]:
    by_pass = defaultdict(list)
    for step in tx.all("SELECT * FROM pass_steps ORDER BY id"):
        by_pass[step["pass_id"]].append(dict(step))
    return by_pass


def _step_key(step: Json) -> tuple[object, str]:
    """A gift's time moves when the clock is set, but the code that it ended does not."""
    return step["old_code"] if step["what"] == "given" else step["at"], step["what"]
