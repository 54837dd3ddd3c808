"""What a change costs is counted, not timed: it must not grow with the field or the season."""

import random
from collections import Counter
from contextlib import contextmanager

import pytest

from tests.support.site import Site
from tests.support.table_scoring import device, phone, phones
from tests.support.whole_room.watchers import EVENT_TOPICS
from venue_app.rehearsal.playoff import header_of, roster
from venue_app.rules.simulation import play_out
from venue_app.store import Transaction
from venue_app.tournament import players

pytestmark = pytest.mark.slow


@contextmanager
def counting(site, monkeypatch):
    """SQL statements, the rows that they return and SQLite's own steps, up to the next tick."""
    counts, connection, fetch = Counter(), site.store._connection, Transaction.all

    def counted(*query):
        rows = fetch(*query)
        counts["rows"] += len(rows)
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(Transaction, "all", counted)
        connection.set_trace_callback(lambda sql: counts.update(["statements"]))
        connection.set_progress_handler(lambda: counts.update(["steps"]), 10)
        yield counts
        site.hub.tick()
    connection.set_trace_callback(None)
    connection.set_progress_handler(None, 0)


def drawn(site, size):
    event = site.director.post("/events", name="Open", tables=size // 4)["id"]
    site.director.post(f"/events/{event}/roster", players=roster(size))
    with site.store.write() as tx:
        for player in players.of_event(tx, event):
            players.update(tx, player, checked_in_at=tx.now)
    site.director.post(f"/events/{event}/draw", seed="seed")
    return event


def costs(site, monkeypatch, size):
    """Of a result, a tile and a check-in, with staff, kiosks and the players watching."""
    api, event = site.director, drawn(site, size)
    late = api.post(f"/events/{event}/players", name="Zed")
    first, _, second, *_ = api.games(event, "ready")
    watcher = site.watcher(api)
    topics = [topic.format(event) for topic in EVENT_TOPICS.split()]
    topics += ["today", "kiosk:0123456789abcdef", "table:1", "table:3", f"pad:{second['id']}"]
    topics += [f"floor-tables:{event}:{part}" for part in range(2, 41)]
    topics += [f"player:{seat['player']}" for seat in first["seats"] + second["seats"]]
    for topic in topics:
        assert "error" not in watcher.watch(topic)
    api.finish(first)  # The first of a kind fills caches.
    site.hub.tick()
    found = {}
    for name, path, body in [
        ("tile", f"/games/{second['id']}/entries", {"version": 0, "text": "hand 1\n6-6"}),
        ("result", f"/games/{second['id']}/entries", {"version": 1, "text": "card 150 90 60 30"}),
        ("check-in", f"/events/{event}/checkins", {"code": late["code"]}),
    ]:
        watcher.socket.get_received()
        with counting(site, monkeypatch) as found[name]:
            api.post(path, **body)
        found[name]["sent"] = len(str(watcher.socket.get_received()))
    watcher.socket.disconnect()
    return found


def assert_within(times, larger, smaller, counted):
    for change in smaller:
        for what in counted:
            assert 0 < larger[change][what] <= times * smaller[change][what], (change, what)


def test_a_change_reads_and_sends_no_more_in_a_larger_field(site, monkeypatch, tmp_path):
    other = Site(tmp_path / "other")
    small, large = costs(site, monkeypatch, 200), costs(other, monkeypatch, 1200)
    other.store.close()
    assert_within(1.25, large, small, ["statements", "rows", "sent"])


def test_a_change_does_no_more_after_a_season(site, monkeypatch, tmp_path):
    other = Site(tmp_path / "other")
    for _ in range(12):
        event = drawn(other, 48)
        other.director.play_out(event)
        other.director.post(f"/events/{event}/close")
        other.now += 7 * 24 * 60 * 60
        other.director = other.appoint("director")
    fresh, later = costs(site, monkeypatch, 100), costs(other, monkeypatch, 100)
    assert_within(1.1, later, fresh, ["statements", "steps"])

    with counting(other, monkeypatch) as idle:
        pass
    other.director.get("/events")
    with counting(other, monkeypatch) as listing:
        assert len(other.director.get("/events")["events"]) == 13
    assert listing["statements"] - idle["statements"] < 13
    other.store.close()


def test_a_players_entry_does_no_more_in_a_larger_field(site, monkeypatch, tmp_path):
    def costs_to_players(site, size):
        event = drawn(site, size)
        site.director.post(f"/events/{event}", scoring="players")
        for player in site.director.players(event):
            phone(site.director, player)
        game = site.director.games(event, "ready")[0]
        table, tablet, found = phones(site.director, game), device(site, game["table"]), {}
        site.hub.tick()
        with counting(site, monkeypatch) as idle:  # A tick looks at every table, entry or none.
            pass
        for name, by, text in [
            ("tile", table[0], "hand 1\n6-6"),
            ("the device's tile", tablet, "6-3"),
            ("card", table[0], "card 150 90 60 30"),
        ]:
            with counting(site, monkeypatch) as found[name]:
                game = by.post(f"/games/{game['id']}/entries", version=game["version"], text=text)
            found[name] -= idle
        return found

    other = Site(tmp_path / "other")
    small, large = costs_to_players(site, 32), costs_to_players(other, 256)
    other.store.close()
    assert_within(1.25, large, small, ["statements", "rows"])
    del small["card"]  # After anyone's result, the table calls pass over every table.
    assert_within(1.25, large, small, ["steps"])


def test_an_entry_runs_few_statements_however_long_its_game(site, director, monkeypatch):
    game = director.game(director.games(director.event(8), "ready")[0])
    watcher = site.watcher(director)
    for kind in ("game", "pad"):
        watcher.watch(f"{kind}:{game['id']}")
    entries = list(play_out(header_of(game), random.Random(1), horn_after_hands=4))
    monkeypatch.setattr(site.hub, "tick", lambda: None)
    statements = []
    for version, text in enumerate(entries):
        with counting(site, monkeypatch) as counts:
            director.post(
                f"/games/{game['id']}/entries", version=version, text=text, key=f"k{version}"
            )
        statements.append(counts["statements"])
    assert len(statements) > 80
    assert max(statements[2:-1]) <= 32  # With each BEGIN and COMMIT, and both pushes.
    assert statements[-1] <= 90  # The result.
