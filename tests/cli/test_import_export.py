"""`venue import` and `venue export`."""

import csv
import json
import os
import subprocess
from io import StringIO

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

from tests.support.server import VENUE
from venue_app.cli import main

ROSTER = "name,email\nPaweł Żak,i@x.org\nBo Li,b@x.org\n".encode()


@pytest.fixture
def venue(site):
    def run(*arguments, stdin=None, event="Spring Open"):
        options = ["--event", event, "--data", str(site.store.folder)]
        return CliRunner().invoke(main, [*arguments, *options], stdin, catch_exceptions=False)

    return run


def test_import_creates_the_event_once(venue):
    assert "Added 2 players to a new event" in venue("import", "-", stdin=ROSTER).output
    again = venue("import", "-", stdin=ROSTER, event="spring open")
    assert "Added 0 players to Spring Open (2 already there)" in again.output
    exported = csv.DictReader(StringIO(venue("export", "players").stdout))
    assert [(row["number"], row["email"]) for row in exported] == [
        ("1", "i@x.org"),
        ("2", "b@x.org"),
    ]


def test_a_refused_roster_or_a_dry_run_leaves_no_event(venue):
    unclear = ROSTER + b",lost@x.org"
    refused = venue("import", "-", stdin=unclear)
    assert refused.exit_code == 1
    assert "Row 4 (lost@x.org) has no name" in refused.stderr
    tried = venue("import", "-", "--skip-row", "4", "--columns=name,-", "--dry-run", stdin=unclear)
    assert "  Bo Li\nWould add 2 players" in tried.output
    assert "There is no event" in venue("export", "players").stderr


def test_a_name_that_fits_no_event_or_several_is_explained(venue, director):
    first, second = director.event(4, name="Spring Open"), director.event(name="Spring Open")
    assert "The newest are: “Spring Open”" in venue("export", "games", event="Fall").stderr
    assert f"{second}, {first}" in venue("import", "-", stdin=ROSTER).stderr
    exported = venue("export", "standings", "--format", "json", event=first)
    assert len(json.loads(exported.stdout)["standings"]) == 4


def test_the_output_file_gives_the_format(venue, tmp_path):
    venue("import", "-", stdin=ROSTER)
    venue("export", "players", "--output", str(tmp_path / "out.xlsx"))
    assert load_workbook(tmp_path / "out.xlsx").active["B3"].value == "Bo Li"
    assert "Can't write" in venue("export", "games", "--output", str(tmp_path / "no/x")).stderr


def test_export_is_utf8_on_any_console(venue, site):
    venue("import", "-", stdin=ROSTER)
    command = [*VENUE, "export", "players", "--event", "Spring Open", "--data", site.store.folder]
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    text = subprocess.run(command, env=env, capture_output=True, check=True).stdout.decode()
    assert text.startswith("number,name,email")
    assert "Paweł Żak" in text


def test_the_command_refuses_what_it_is_not_sure_of(venue, site, director):
    site.member("Mari", name="Maria Vega", email="vega@x.org")
    event = director.event(kind="weekly", name="Spring Open")
    roster = b"Name,Email,Ticket type\nPedro Vega,vega@x.org,Spectator"
    assert "“Spectator” ticket" in venue("import", "-", stdin=roster).stderr
    asked = venue("import", "-", "--keep-row", "2", stdin=roster)
    assert "Is Pedro Vega the same person as the member Maria Vega (“Mari”)?" in asked.stderr
    assert (asked.exit_code, director.players(event)) == (1, [])
    venue("import", "-", "--keep-row", "2", "--guest", "Pedro Vega", stdin=roster)
    assert [player["name"] for player in director.players(event)] == ["Pedro Vega"]


def test_import_makes_the_pairs_of_an_event_for_pairs_once(venue, director):
    director.event(name="Spring Open", settings={"rules": "partners"})
    roster = b"Ana Diaz & Ben Li\nCy Roe / Di Fox\nEd Poe\n"
    assert "Added 5 players" in venue("import", "-", stdin=roster).output
    assert "Added 0 players" in venue("import", "-", stdin=roster).output
    exported = csv.DictReader(StringIO(venue("export", "players").stdout))
    assert [row["pair"] for row in exported] == ["1", "1", "3", "3", ""]
