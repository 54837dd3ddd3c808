"""Saying in plain words which field of a request is wrong, and how."""

from pydantic_core import ErrorDetails

from venue_app.errors import Impossible
from venue_app.venue import amounts

# Fields that forms don't call by their own name. A list is named for one of its items.
LABELS = {
    "cents": "amount",
    "conduct": "rule",
    "offences": "offence",
    "passes": "pass",
    "pin": "PIN",
    "players": "player",
    "members": "member",
    "playlist": "scene",
    "prizes": "prize",
    "q": "search",
}

# By the type of pydantic's error, or else by its first word.
CAUSES = {
    "missing": "it can't be left out",
    "greater_than": "it must be more than {gt}",
    "greater_than_equal": "it must be {ge} or more",
    "less_than": "it must be less than {lt}",
    "less_than_equal": "it must be {le} or less",
    "string_too_long": "it can have at most {max_length} characters",
    "string_too_short": "it can't be blank",
    "string_pattern_mismatch": "it is not written in the way that the field asks",
    "too_long": "it can list at most {max_length}",
    "too_short": "it must list at least {min_length}",
    "literal_error": "it must be {expected}",
    "value_error": "{error}",
    "base64": "it must be a file in base64",
    "bool": "it must be true or false",
    "date": "it must be a date, such as 2027-01-31",
    "datetime": "it must be a date and a time",
    "finite": "it must be a number",
    "float": "it must be a number",
    "int": "it must be a whole number",
    "list": "it must be a list",
    "string": "it must be text",
}


def explain(error: ErrorDetails) -> Impossible:
    """The reply also has the `field` as the API spells it and the `cause`, for a form to reword."""
    # The rest of a location names the member of a union that was tried.
    path = [part for part in error["loc"] if isinstance(part, int) or _is_field(part)]
    if not path:
        if error["type"] == "value_error":
            return Impossible(f"Check the form: {_cause(error)}.")
        return Impossible(f"The request must be a JSON object. {error['msg']}.")
    field, cause = ".".join(map(str, path)), _cause(error)
    if error["type"] == "missing" and len(path) == 1:
        return Impossible(f"The request needs “{field}”.", field=field, cause=cause)
    return Impossible(f"Check {_place(path)}: {cause}.", field=field, cause=cause)


def _is_field(part: str) -> bool:
    return part.isidentifier() and part not in ("int", "float", "str")


def _place(path: list[int | str]) -> str:
    """As people count: ["offences", 3, "points"] is “points” of offence 4."""
    places: list[str] = []
    for part, following in zip(path, [*path[1:], None], strict=True):
        if isinstance(part, str):
            label = LABELS.get(part, part.replace("_", " "))
            places.append(
                f"{label} {following + 1}" if isinstance(following, int) else f"“{label}”"
            )
    return " of ".join(reversed(places))


def _cause(error: ErrorDetails) -> str:
    kind = error["type"]
    words = CAUSES.get(kind) or CAUSES.get(kind.partition("_")[0], "it can't be read")
    return words.format_map({name: _limit(value) for name, value in error.get("ctx", {}).items()})


def _limit(value: object) -> str:
    if value == amounts.MOST_CENTS:
        return f"{value:,}"
    return f"{value:g}" if isinstance(value, float) else str(value)
