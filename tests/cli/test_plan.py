import json

from click.testing import CliRunner

from venue_app.cli import main


def test_json_has_a_line_for_each_field():
    lines = CliRunner().invoke(main, ["plan", "7", "13", "--json"]).output.splitlines()
    shapes = [[round_["tables"] for round_ in json.loads(line)["rounds"]] for line in lines]
    assert shapes == [[1, 1, 1], [3, 2, 1]]


def test_text():
    assert CliRunner().invoke(main, ["plan", "37"]).output == (
        "37 players, 18 games. Tables in each round: 3 (play-in), 8, 4, 2, 1\n"
    )


def test_too_few():
    result = CliRunner().invoke(main, ["plan", "8", "3"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert "takes 4 to 1,000,000 players, not 3" in result.stderr


def test_tables_add_a_timetable():
    run = ["plan", "8", "--tables", "1", "--start", "23:00"]
    assert CliRunner().invoke(main, run).output.splitlines()[1:] == [
        "  23:00 to 00:05 (day 2)  semi-final",
        "  00:05 (day 2) to 00:40 (day 2)  final",
    ]
