import json

import pytest

from venue_app.rules import Header, Refused, Settings


def test_the_default_is_dcs():
    assert Settings().to_mapping() == {
        "rules": "dcs",
        "set": 6,
        "tiles": 7,
        "target": 150,
        "spinner": True,
        "on-board": 10,
        "on-board-counts": False,
        "opening": "highest",
        "tie": "hand",
        "round-minutes": 30,
        "play-seconds": 15,
        "draw-seconds": 10,
    }


@pytest.mark.parametrize("rules", ["fives-up", "block"])
def test_the_other_presets(rules):
    clocks = {"round_minutes": None, "play_seconds": None, "draw_seconds": None}
    settings = Settings.from_mapping({"rules": rules})
    assert settings == Settings(rules=rules, on_board=0, tie="none", **clocks)
    assert Settings.from_mapping(json.loads(json.dumps(settings.to_mapping()))) == settings


@pytest.mark.parametrize(
    ("mapping", "attribute", "value"),
    [
        ({"target": " 250 "}, "target", 250),
        ({"On Board": "0"}, "on_board", 0),
        ({"on_board_counts": "Yes"}, "on_board_counts", True),
        ({"round-minutes": "off"}, "round_minutes", None),
        ({"set": "9"}, "tiles", 9),
        ({"rules": "Fives Up"}, "rules", "fives-up"),
        ({"spinner": "no", "rules": "block"}, "spinner", False),
    ],
)
def test_values_as_text(mapping, attribute, value):
    assert getattr(Settings.from_mapping(mapping), attribute) == value


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ({"colour": "red"}, 'no setting called "colour"'),
        ({"rules": "holdem"}, "block, partners or result"),
        ({"rules": ["dcs"]}, "block, partners or result"),
        ({"sides": "pairs"}, "never played in pairs"),
        ({"rules": "partners", "sides": "singles"}, "played in pairs"),
        ({"rules": "partners", "spinner": True}, "without a spinner"),
        ({"rules": "partners", "on-board": 10}, "no houses"),
        ({"rules": "partners", "set": 9, "tiles": 9}, "always dealt 10"),
        ({"rules": "partners", "tiles": 10}, "Make tiles 7"),
        ({"rules": "block", "award": "opponents"}, "only where pairs"),
        ({"wins": "low"}, "high card wins"),
        ({"rules": "result", "tie": "hand"}, "no tie hand"),
        ({"target": 152}, "multiple of five"),
        ({"target": 0}, "multiple of five"),
        ({"target": "9" * 5000}, "multiple of five"),
        ({"on-board": False}, "multiple of five"),
        ({"set": 12}, "6 or 9"),
        ({"set": 9, "tiles": 7}, "always dealt 9"),
        ({"spinner": False}, "Only block"),
        ({"spinner": "maybe"}, "yes or no"),
        ({"play-seconds": 0}, "off, or a whole number"),
    ],
)
def test_settings_that_are_not_allowed(mapping, message):
    with pytest.raises(Refused, match=message):
        Settings.from_mapping(mapping)


@pytest.mark.parametrize(
    ("players", "more", "message"),
    [
        ("A", {}, "2 to 4 seats"),
        ("ABCDE", {}, "2 to 4 seats"),
        ("ABC", {"settings": Settings(rules="block")}, "2 or 4 seats"),
        ("ABCD", {"settings": Settings(tiles=9)}, "for two players"),
        ("ABCD", {"advance": -1}, "1, 2 or 3"),
        ("ABCD", {"places": (2, 4)}, "among 1, 2 and 3"),
    ],
)
def test_tables_that_are_not_allowed(players, more, message):
    with pytest.raises(Refused, match=message):
        Header(tuple(players), **more)
