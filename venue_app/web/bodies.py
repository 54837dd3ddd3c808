"""What request bodies have in common, and reading one."""

import unicodedata
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from venue_app.locale import for_players
from venue_app.names import LONGEST_NAME, tidy
from venue_app.tournament.registration.seeding import WORST_RANK
from venue_app.venue.amounts import MOST_CENTS
from venue_app.venue.days import known_zones
from venue_app.web import field_errors

Model = TypeVar("Model", bound=BaseModel)


def visible(text: str) -> str:
    if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
        raise ValueError(for_players("it can't be blank"))
    return text


Line = Annotated[str, Field(max_length=500), AfterValidator(tidy)]
Short = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(tidy)]
Name = Annotated[Short, AfterValidator(visible)]
Sentence = Annotated[Line, AfterValidator(visible)]
Id = Annotated[str, Field(max_length=64)]
TimeOfDay = Annotated[str, Field(pattern="^([01][0-9]|2[0-3]):[0-5][0-9]$")]
Version = Annotated[int, Field(ge=0, le=10**9)]

Cents = Annotated[int, Field(ge=0, le=MOST_CENTS)]


def _email(text: str) -> str:
    user, _, host = text.rpartition("@")
    if text and (not user or not host or " " in text):
        raise ValueError(for_players("an email address looks like name@example.com"))
    return text


Email = Annotated[str, Field(max_length=254), AfterValidator(tidy), AfterValidator(_email)]


def _known_zone(name: str) -> str:
    if name not in known_zones():
        raise ValueError(f"there is no time zone “{name}”; use a name like America/Los_Angeles")
    return name


Zone = Annotated[str, Field(max_length=64), AfterValidator(_known_zone)]
Day = Annotated[date, Field(ge=date(1990, 1, 1), le=date(2199, 12, 31))]


class Shape(BaseModel):
    """A query, a reply or a part of one. It is compiled on first use, to keep the start quick."""

    model_config = ConfigDict(defer_build=True)


class Body(Shape):
    """Any write may carry a `key`. Sent again with the same key, it changes nothing."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    key: Annotated[str, Field(min_length=1, max_length=200)] | None = None


class Seeded(Shape):
    """What the draw goes by, for one player."""

    rank: Annotated[int, Field(ge=1, le=WORST_RANK, strict=True)] | None = None  # 1 is best.
    group: Short | None = None  # A family or club, which is kept apart.
    flight: Annotated[str, Field(pattern="^[A-La-l]?$"), AfterValidator(str.upper)] | None = None


class Reason(Body):
    reason: Sentence


class OnePlayer(Body):
    player: Id


class Search(Shape):
    q: Line = ""


def parse(model: type[Model], data: bytes) -> Model:
    with _explained():
        return model.model_validate_json(data.removeprefix(BOM_UTF8).strip() or b"{}")


def parse_query(model: type[Model], arguments: Mapping[str, str]) -> Model:
    with _explained():
        return model.model_validate({name: arguments[name] for name in arguments})


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ValidationError as invalid:
        raise field_errors.explain(invalid.errors()[0]) from None
