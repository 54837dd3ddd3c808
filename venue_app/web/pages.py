"""How a plain function becomes a page: who may open it, its language, and the HTML around it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, g, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from venue_app import locale
from venue_app.league import members
from venue_app.league.members import Member
from venue_app.store import Transaction
from venue_app.venue import amounts, days
from venue_app.venue.staff import Staff
from venue_app.web import access, assets
from venue_app.web.access import Needs
from venue_app.web.runtime import public_url, venue

LANGUAGE_COOKIE = "language"  # The language switch of the public pages sets it.
PUBLIC_STYLES = ["static/show.css", "static/public/frame.css", "static/public/scorecard.css"]

pages = Blueprint("pages", __name__)  # A page that looks nothing up uses `@pages.get`.

View = Callable[..., ResponseReturnValue]


def public_page(path: str) -> Callable[[View], View]:
    """A page for anyone. Its view takes `tx`, then the parts of its path."""
    return _route(path, lambda view, tx, **parts: view(tx, **parts))


def member_page(path: str) -> Callable[[View], View]:
    """A page that sends a stranger to sign in, and then goes on. Its view takes `tx, member`."""

    def guard(view: View, tx: Transaction, **parts: Any) -> ResponseReturnValue:
        member = access.visiting_member(tx)
        return view(tx, member, **parts) if member else _sign_in_at("/account/signin")

    return _route(path, guard)


def staff_page(path: str, needs: Needs) -> Callable[[View], View]:
    """The same for staff. Its view takes `tx, staff`."""

    def guard(view: View, tx: Transaction, **parts: Any) -> ResponseReturnValue:
        staff = access.visitor(tx)
        if staff is None:
            return _sign_in_at("/signin")
        if staff.follows_games and not access.allows(staff, needs, parts.get("game_id")):
            return redirect("/score")  # Such as a table's device that wakes on an old game's pad.
        access.require(staff, needs, parts.get("game_id"))
        g.time_zone = days.zone(tx)
        return view(tx, staff, **parts)

    return _route(path, guard)


def page(
    script: str,
    title: str,
    staff: Staff | None = None,
    styles: Sequence[str] = (),
    template: str = "page.html",
    text: Markup | None = None,
    **boot: Any,
) -> str:
    """The HTML that loads `script`, a path without `.js`, and any stylesheet of the same name.

    The script finds `boot` in static/lib/boot.js, and `text` in the element #text. Staff pages
    are in English. Any other is in the language of the request, and unless it is a kiosk, it shows
    its reader's calls to a table.
    """
    own = [f"{script}.css"] if (assets.ROOT / f"{script}.css").exists() else []
    for_staff = staff is not None or script.startswith("static/staff/")
    language = locale.ENGLISH if for_staff else language_asked_for()
    for_players = not for_staff and template != "kiosk.html"
    imported = assets.imported_by(f"{script}.js", "static/lib/ui/public/calls.js")
    return render_template(
        template,
        text=text,
        title=title,
        script=f"{script}.js",
        styles=[*styles, *own],
        t=partial(locale.translate, language),
        boot={
            "staff": access.describe(staff),
            **venue().hub.pulse(),
            "publicUrl": public_url(),
            "language": language,
            "words": locale.words_for_page(language, script, imported),
            **({"timeZone": g.time_zone} if "time_zone" in g else {}),
            **({"league": g.league} if "league" in g else {}),
            "currency": g.get("currency"),
            **({"calls": {"member": g.get("member_id")}} if for_players else {}),
            **boot,
        },
    )


def staff_frame(
    script: str, title: str, staff: Staff | None, styles: Sequence[str] = (), **boot: Any
) -> str:
    """A page in the staff's frame. `script` is under static/staff."""
    return page(f"static/staff/{script}", title, staff, ["static/staff/frame.css", *styles], **boot)


def public_frame(
    script: str, title: str, member: Member | None = None, styles: Sequence[str] = (), **boot: Any
) -> str:
    """A page in the public frame, whose script finds `member` as `boot.member`."""
    me = {"id": member.id, "screen_name": member.screen_name} if member else None
    everything = {"languages": locale.LANGUAGES, "member": me, **boot}
    return page(f"static/{script}", title, None, [*PUBLIC_STYLES, *styles], **everything)


def language_asked_for() -> str:
    """The first that we have of `?lang=`, the switch's cookie and the browser's languages."""
    accepted = (tag for tag, quality in request.accept_languages if quality > 0)
    wishes = [request.args.get("lang", ""), request.cookies.get(LANGUAGE_COOKIE, ""), *accepted]
    plain = (wish.lower().replace("_", "-").partition("-")[0] for wish in wishes)
    return next((wish for wish in plain if wish in locale.LANGUAGES), locale.ENGLISH)


def t(english: str, **values: object) -> str:
    """Translate for this request: t("Table {table}", table=7), as the pages' scripts do."""
    return locale.translate(language_asked_for(), english, **values)


def _route(path: str, guard: View) -> Callable[[View], View]:
    def register(view: View) -> View:
        def respond(**parts: Any) -> ResponseReturnValue:
            with venue().store.read() as tx:
                member = access.visiting_member(tx)
                g.member_id = member.id if member else None
                g.currency = amounts.currency(tx)
                g.league = members.league_in_use(tx)
                return guard(view, tx, **parts)

        pages.add_url_rule(path, path, respond)
        return view

    return register


def _sign_in_at(path: str) -> ResponseReturnValue:
    return redirect(f"{path}?{urlencode({'next': request.full_path.rstrip('?')})}")
