"""Who plays with whom, in a roster for pairs: by a column, or as “Ana & Ben” in one cell."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from venue_app.errors import Impossible
from venue_app.files.sheet import Row, shortened
from venue_app.names import LONGEST_NAME, fold
from venue_app.tournament.registration import rosters
from venue_app.tournament.registration.roster_files import cell_kinds, typed_lines
from venue_app.tournament.registration.roster_files.findings import Doubt, Findings, Unclear
from venue_app.tournament.registration.rosters import Entrant

AND = re.compile(r" ?[&\uff06/] ?(?=[^\W\d_])| \+ (?=[^\W\d_])| (?:and|y|with|con) ", re.IGNORECASE)
NOBODY = re.compile(
    r"tb[adc]|\?+|no|solo|single|alone|sin pareja|(no |a )?partner|any(one)?|(needs?|looking)\b.*"
)


def take_out(cells: dict[str, str], has_column: bool) -> dict[str, Any]:
    """The row's `partner` and `pair`. A second name in the cell of the first is taken out of it.

    Beside a column that says who the pairs are, “Ortega y Gasset” is one name.
    """
    partner, pair = cells.get("partner", ""), cells.get("pair", "")
    if not has_column and "name" in cells:
        both = typed_lines.read(cells["name"]).whole.partition(" (")[0]
        first, *others = AND.split(both)
        if others[1:]:
            raise Unclear("names more than two players")
        if others and (joint := AND.search(cells["name"], cells["name"].find(first[-8:]))):
            partner = typed_lines.read(others[0]).name
            rest = cells["name"][joint.end() :].replace(partner, "", 1)
            cells["name"] = cells["name"][: joint.start()] + rest
    partner = typed_lines.read(partner).name if partner else ""
    if cell_kinds.like_nothing(partner) or NOBODY.fullmatch(fold(partner)):
        partner = ""
    elif not cell_kinds.like_name(partner):  # A column of partners may only number the pairs.
        partner, pair = "", pair or partner
    if max(len(partner), len(pair)) > LONGEST_NAME:
        raise Unclear(f"has a partner or a team of over {LONGEST_NAME} characters")
    return {"partner": partner or None, "pair": None if cell_kinds.like_nothing(pair) else pair}


def check(found: Findings, entrants: dict[int, Entrant], rows: list[Row]) -> None:
    """Say which rows are left without a partner, and what can't be so."""
    sizes = Counter(fold(one.pair) for one in entrants.values() if one.pair)
    for row in rows:
        one = entrants[row.number]
        if one.pair and not one.partner and sizes[fold(one.pair)] == 1:
            found.warn(row, f"has no partner: no other row is in “{shortened(one.pair)}”")
            entrants[row.number] = replace(one, pair=None)
    try:
        rosters.with_partners(list(entrants.values()))
    except Impossible as problem:
        found.problems.append(Doubt(None, problem.message))
