"""Every refusal on a route that is open to a player who keeps score is in their language.

The source is walked from each route's handler, through every function that it names.
"""

import ast
import inspect
from textwrap import dedent

import pytest
from werkzeug.local import LocalProxy

from venue_app import locale
from venue_app.errors import Problem
from venue_app.web import request_budgets
from venue_app.web.access import Needs
from venue_app.web.endpoints import ENDPOINTS, Endpoint

# The pad has its own words for these, or shows nothing, as for a claim.
CODES = {"stale", "lineup", "left", "claimed"}
# The walk ends at these, by function or by how the message begins.
NEVER_SHOWN = {
    "the pad words what became of a copy": ["pad_copies._receive"],
    "only a forecast of the times makes this draw": ["times.of_event"],
    "no game is so long": ["f'A game holds at most"],
    "no pad sends it": ["access.refuse_other_sites", "bodies.parse", "bodies.parse_query"],
    "players have no part in such a game or event": [
        "events.require_not_abandoned",
        "record.check_play_stands",
        "This is a lobby game",
    ],
    "an id that the server has just read": [
        "award_changes.foresee",
        "next_round.follow",
        "staff.get",
        "staff.sign_out",
        "stages.get",
        "table_calls.call_tables",
    ],
    "it takes an official's rights to get there": [
        "changes._record_decision",
        "changes._require_decision",
        "incidents.follow_record",
        "playing_staff.refusal",
        "Only the director can",
        "This game is finished, and you may not",
        "This game has plays, so its clock",
        "This game's clock has not started",
    ],
    "it is for members, or scorers with a slip": [
        "access.require_member",
        "A scorer keeps score for one game",
        "Your game is over",
    ],
}
ENDS = {end for ends in NEVER_SHOWN.values() for end in ends}


def named(node, function):
    """What a name, or a name in a module, stands for."""
    first, *rest = ast.unparse(node).split(".")
    found = function.__globals__.get(first)
    if type(found) is LocalProxy:  # Flask's `request`, which can't be looked at outside one.
        return None
    for name in rest:
        found = vars(found).get(name) if inspect.ismodule(found) else None
    return found


def wording(node, tree, function):
    """A message, or the source of one that has to be worked out, and so can't be looked up."""
    if isinstance(node, ast.Call) and node.args:
        return wording(node.args[0], tree, function)
    if isinstance(node, ast.Name):
        given = [
            each
            for each in ast.walk(tree)
            if isinstance(each, ast.Assign)
            and ast.unparse(each.targets[0]) == node.id
            and each.lineno <= node.lineno
        ]
        last = max(given, key=lambda each: each.lineno, default=None)
        return wording(last.value, tree, function) if last else named(node, function) or node.id
    return node.value if isinstance(node, ast.Constant) else ast.unparse(node)


def refusals(functions):
    """Their messages, and the names of the functions at which the walk ended."""
    seen = set()
    while functions:
        function = inspect.unwrap(functions.pop())
        if function in seen or not function.__module__.startswith("venue_app"):
            continue
        seen.add(function)
        if (name := f"{function.__module__.rpartition('.')[2]}.{function.__name__}") in ENDS:
            yield name
            continue
        tree = ast.parse(dedent(inspect.getsource(function)))
        for node in ast.walk(tree):
            if isinstance(node, ast.Name | ast.Attribute):
                functions += filter(inspect.isfunction, [named(node, function)])
            elif isinstance(node, ast.Call) and inspect.isclass(kind := named(node.func, function)):
                code = next((ast.unparse(k.value) for k in node.keywords if k.arg == "code"), "")
                if issubclass(kind, Problem) and code.strip("'") not in CODES:
                    yield wording(node.args[0], tree, function)


@pytest.mark.slow
@pytest.mark.usefixtures("site")  # Which has imported every route.
def test_each_is_translated():
    handlers = [
        endpoint.handler
        for endpoint in ENDPOINTS
        if endpoint.needs == Needs.SCORER or endpoint.path.startswith("/badge/")
    ]
    on_the_way = [Endpoint._admit, Endpoint._receive, Endpoint._offer, request_budgets.install]
    met = set(refusals([*handlers, *on_the_way]))
    assert "A player who lost this game has to agree to its result." in met
    english = met - locale.words("es").keys()
    assert {one for one in english if not one.startswith(tuple(ENDS))} == set()
    assert {end for end in ENDS if not any(one.startswith(end) for one in english)} == set()
