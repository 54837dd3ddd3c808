"""Events from before there were stages."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.migrations.test_dumps import load
from tests.support.site import Site
from venue_app.store import migrate


def test_a_draw_that_was_set_aside_gains_its_stage(tmp_path):
    load(Path(__file__).with_name("023_seasons.sql").read_text(encoding="utf-8"), tmp_path)
    games = [{"round": 1, "stage": "semi-final"}, {"round": 2, "stage": "final"}]
    with closing(sqlite3.connect(tmp_path / "venue.db", isolation_level=None)) as connection:
        kept = json.dumps({"seed": "s", "rows": {"fixtures": games}})
        connection.execute("UPDATE events SET replaced_draw = ?", [kept])
        migrate.migrate(connection)
        event, kept = connection.execute("SELECT id, replaced_draw FROM events").fetchone()
    assert json.loads(kept)["stages"] == [event]
    assert json.loads(kept)["rows"]["fixtures"] == [
        {**games[0], "stage_id": event, "stage_round": 1, "level": 1, "decides": None},
        {**games[1], "stage_id": event, "stage_round": 2, "level": 2, "decides": "title"},
    ]
    site = Site(tmp_path)
    assert [stage["id"] for stage in site.director.get(f"/events/{event}")["stages"]] == [event]
    site.store.close()
