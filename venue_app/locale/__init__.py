"""The catalogue of what players and kiosks read. `python -m venue_app.locale` updates it."""

from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

FOLDER = Path(__file__).parent
ENGLISH = "en"
# Each is named in itself, so that its readers can find it on a page in another language.
LANGUAGES = {ENGLISH: "English", "es": "Español"}

Words = dict[str, str | list[str]]


def path(language: str) -> Path:
    return FOLDER / language / "LC_MESSAGES" / "messages.po"


def catalogue(language: str) -> Catalog:
    with path(language).open("rb") as file:
        return read_po(file, locale=language)


@cache
def words(language: str) -> Words:
    """English text to its translation, or to its singular and plural, where those are done."""
    if language == ENGLISH:
        return {}
    found: Words = {}
    for message in catalogue(language):
        if not message.id or not message.string or message.fuzzy:
            continue
        if isinstance(message.id, str):
            found[message.id] = str(message.string)
        elif all(message.string):
            found[message.id[0]] = list(message.string)
    return found


@cache
def words_for_page(language: str, script: str, imported: frozenset[str]) -> Words:
    """Without those that only other pages' scripts have, to keep a phone's first load small."""
    folder = "/".join(script.split("/")[: 2 if script.startswith("static/") else 1])
    own = (f"{folder}/", "static/rules/", "venue_app/")
    wanted = {
        message.id if isinstance(message.id, str) else message.id[0]
        for message in (catalogue(language) if language != ENGLISH else ())
        if any(file.startswith(own) or file in imported for file, _ in message.locations)
    }
    return {english: text for english, text in words(language).items() if english in wanted}


def translate(language: str, english: str, **values: object) -> str:
    text = str(words(language).get(english, english))
    return text.format(**values) if values else text


def for_players(english: str) -> str:
    """Put a message in the catalogue. The API sends it in English, and pages translate it."""
    return english
