"""A data folder of each format that there has been opens, and all of it can be read."""

import json
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from tests.support.members import stored_text
from tests.support.site import Site
from venue_app.cli import main
from venue_app.store import migrate, snapshot_folder
from venue_app.venue import log
from venue_app.web.topics import KINDS

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))
NEWEST = Path(__file__).with_name(f"{migrate.SCRIPTS[-1].stem}.sql")
STORED = {
    "event_id": "events",
    "player_id": "players",
    "person_id": "people",
    "game_id": "games",
    "picture_id": "pictures",
    "kiosk_id": "kiosks",
    "member_id": "members",
    "pass_id": "passes",
    "week_id": "weeks",
    "drawing_id": "jackpot_drawings",
    "table_id": "lobby_tables",
}
CHOICES = {
    **{"size": 20, "limit": 20, "page": 1, "turn": 0, "plays": 1, "number": 1, "table": 1},
    "part": 1,
    **{"query": "zo", "letters": "A-Z", "group": "all", "ending": "csv"},
    **{"tier": "social", "rules": "block", "room": 1, "which": "active"},
}
EXPORTS = ["players.csv", "games.json", "standings.csv"]
NEED_A_LEAGUE = {  # The oldest dump has no lobby games and no prizes.
    "/api/v1/events/<event_id>/prizes/sheet.pdf",
    "/api/v1/games/<game_id>/chat",
    "/api/v1/games/<game_id>/hand",
    "/api/v1/side-games/<game_id>/pad",
}


def load(script, folder):
    """Returns how many rows each table has."""
    with closing(sqlite3.connect(folder / "venue.db")) as connection:
        connection.executescript(script)
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        count = "SELECT count(*) FROM {}".format
        return {name: connection.execute(count(name)).fetchone()[0] for (name,) in list(tables)}


def still_says(now, then):
    """Replies may have gained fields, and the league has taken its events' time zone."""
    if isinstance(then, dict):
        if "prices" in then or "drawings" in then:
            then = {name: value for name, value in then.items() if name != "time_zone"}
        return all(still_says(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(still_says, now, then))
    return now == then


def test_the_newest_format_has_a_dump_with_a_row_in_every_table(tmp_path):
    assert NEWEST.exists(), "Run: python -m tests.migrations.write"
    rows = load(NEWEST.read_text(encoding="utf-8"), tmp_path)
    assert [table for table, count in rows.items() if not count] == []
    with closing(sqlite3.connect(tmp_path / "venue.db")) as connection:
        assert migrate.pending(connection) == set()


def stored_values(site):
    """What can stand for each part of an address or a topic."""
    with site.store.read() as tx:
        ids = {
            part: [row["id"] for row in tx.all(f"SELECT id FROM {table}")]
            for part, table in STORED.items()
        }
    return {**{name: [value] for name, value in CHOICES.items()}, **ids, "file": EXPORTS}


def each(parts, values):
    """Every way to fill in the parts. None, if a part has no value."""
    for choice in product(*(values.get(part, []) for part in parts)):
        yield dict(zip(parts, choice, strict=True))


def unread_routes(site, readers, values):
    """Those that nobody was let read. No reader may break one."""
    urls = site.app.url_map.bind("localhost")

    def can_read(path):
        for reader in readers:
            reply = site.http.get(path, headers={"Authorization": f"Bearer {reader.token}"})
            assert reply.status_code < 500, path
            if reply.status_code < 400:
                return True
        return False

    for rule in site.app.url_map.iter_rules():
        every = list(each(rule.arguments, values)) if "GET" in rule.methods else []
        read = [can_read(urls.build(rule.endpoint, parts, "GET")) for parts in every]
        if rule.arguments and read and not any(read):
            yield rule.rule


def unread_topics(site, readers, values):
    def can_read(topic):
        for reader in readers:
            watcher = site.watcher(reader)  # A new one each time, to stay under a socket's limits.
            state = watcher.watch(topic)
            watcher.socket.disconnect()
            if "error" not in state:
                return True
        return False

    for kind, (_, _, names) in KINDS.items():
        read = [can_read(":".join([kind, *map(str, one.values())])) for one in each(names, values)]
        if read and not any(read):
            yield kind


@pytest.mark.slow
@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_all_of_it_can_be_read(dump, tmp_path):
    load(dump.read_text(encoding="utf-8"), tmp_path)
    site = Site(tmp_path)
    api, event = site.director, site.director.get("/events")["events"][0]
    for path, then in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")).items():
        assert still_says(api.get(path), then), path

    values = stored_values(site)
    members = [site.again(SimpleNamespace(id=member)) for member in values["member_id"]]
    readers = [api, *members, site.member("Newcomer")]
    unread = {*unread_routes(site, readers, values), *unread_topics(site, readers, values)}
    assert unread <= (set() if values["table_id"] else NEED_A_LEAGUE)

    assert "All agree" in CliRunner().invoke(main, ["check", "--data", str(tmp_path)]).output
    api.post("/recovery/resume")
    for game in api.games(event["id"], "playing"):
        api.finish(game)
    api.play_out(event["id"])
    assert api.get(f"/events/{event['id']}")["champion"]
    site.store.close()


def test_an_older_folder_is_kept_as_it_was_before_its_upgrade(tmp_path):
    with closing(sqlite3.connect(tmp_path / "venue.db")) as connection:
        database = migrate.Database(connection)
        migrate.migrations.apply(database, stop_before=migrate.SCRIPTS[-1].stem)
    for _ in range(2):
        Site(tmp_path).store.close()
    [snapshot] = snapshot_folder.newest_first(tmp_path / "backups")
    with closing(sqlite3.connect(snapshot.path)) as connection:
        assert migrate.pending(connection) == {migrate.SCRIPTS[-1].stem}
    restoring = ["restore", str(snapshot.path), "--data", str(tmp_path)]
    assert "Restored to" in CliRunner().invoke(main, restoring).output


def test_the_released_log_reads_as_it_did_and_a_corrected_name_can_be_erased(tmp_path):
    load(Path(__file__).with_name("013_chat.sql").read_text(encoding="utf-8"), tmp_path)
    with closing(sqlite3.connect(tmp_path / "venue.db")) as connection, connection:
        [[member, event, number]] = connection.execute(
            """SELECT person_id, event_id, number FROM players
               JOIN members ON members.id = person_id WHERE erased_at IS NULL LIMIT 1"""
        )
        add = "INSERT INTO log (at, event_id, text, searchable) VALUES (0, ?, ?, '')"
        for text in (
            f"Changed the name and phone of Zoë “Typo” of Arc #{number}, who is now Zoë",
            "Finished game 3 at table 2 on screen",
            'Announced: 100% of "Typo"s: {0} %s',
        ):
            connection.execute(add, [event, text])
        before = [text for (text,) in connection.execute("SELECT text FROM log ORDER BY id")]

    site = Site(tmp_path)
    with site.store.read() as tx:
        assert [line["text"] for line in log.lines(tx, "1 ORDER BY log.id")][
            : len(before)
        ] == before
        assert not any(
            "Entered in" in line["text"] for line in log.search(tx, event, "", 999, False)
        )
    site.director.post(f"/members/{member}/erase")
    assert "of Arc" not in stored_text(site.store)


@pytest.mark.parametrize(
    ("paid", "before", "at", "after_undo"), [(500, 0, 1, 0), (500, 300, 1, 300), (0, 0, None, 0)]
)
def test_what_the_lobby_paid_moves_into_the_ledger(tmp_path, paid, before, at, after_undo):
    load(Path(__file__).with_name("013_chat.sql").read_text(encoding="utf-8"), tmp_path)
    with closing(sqlite3.connect(tmp_path / "venue.db")) as connection, connection:
        change = "UPDATE lobby_prizes SET owed = 900, paid = ?, paid_before = ?, paid_at = ?"
        connection.execute(change, [paid, before, at])
    api = Site(tmp_path).director
    prize = api.get("/lobby/desk")["owed"][0]
    undone = api.post(f"/lobby/prizes/{prize['id']}/undo")["owed"][0]
    assert (prize["paid"], prize["paid_at"], undone["paid"]) == (paid, at, after_undo)
