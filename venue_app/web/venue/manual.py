"""The manual, served from docs/ with no internet: the guide behind Help, and the rules page."""

import re
from functools import lru_cache
from pathlib import Path

from flask import abort, redirect, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from werkzeug.security import safe_join

from venue_app import locale
from venue_app.store import Transaction
from venue_app.tournament import events, public
from venue_app.web import assets
from venue_app.web.pages import language_asked_for, pages, public_frame, public_page, t

DOCS = assets.ROOT / "docs"
PARTNERS = re.compile(r'<h2 id="(?:partners|parejas)">.*?</h2>(.*?)<h2', re.DOTALL)


@public_page("/rules")
def rules(tx: Transaction) -> str:
    """With `?event=`, those of that event's game. A translation lies beside its catalogue."""
    translated = locale.FOLDER / language_asked_for() / "rules.md"
    text = html(translated if translated.is_file() else DOCS / "reference" / "rules.md")
    event = events.get(tx, request.args["event"]) if "event" in request.args else None
    game = event.settings.rules if event else "dcs"
    if game == "result":
        text = Markup()
    elif game == "partners":
        text = Markup("".join(PARTNERS.findall(text)))
    shown = public.event(tx, event) if event and game != "dcs" else None
    styles = ["static/rules.css"]
    return public_frame("public/rules", t("Rules"), styles=styles, text=text, event=shown)


@pages.get("/help")
def guide() -> ResponseReturnValue:
    return redirect("/help/guide/README.md")


@pages.get("/help/<path:name>")
def manual_page(name: str) -> ResponseReturnValue:
    """Addresses follow the files, so that the pages' own links and pictures work."""
    if name.endswith(".png"):
        return send_from_directory(DOCS, name, mimetype="image/png")
    path = Path(safe_join(str(DOCS), name) or "")
    if path.suffix != ".md" or not path.is_file():
        abort(404)
    title = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
    return render_template("manual.html", title=title, styles=["static/rules.css"], text=html(path))


@lru_cache(maxsize=64)
def html(path: Path) -> Markup:
    """A page of the manual, with our rulings picked out."""
    from markdown_it import MarkdownIt  # Slow to import, and seldom needed.
    from mdit_py_plugins.anchors import anchors_plugin

    reader = MarkdownIt().enable("table").use(anchors_plugin, max_level=3)
    text = reader.render(path.read_text(encoding="utf-8"))
    text = re.sub(r"<strong>\((ruling|decisión)\)</strong>", r'<mark class="tag">\1</mark>', text)
    return Markup(text.replace("<table>", '<table tabindex="0">'))
