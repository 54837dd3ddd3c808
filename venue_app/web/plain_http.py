"""What plain HTTP serves. A route that is not named here is refused, or leads on to HTTPS.

QR codes lead to plain HTTP, where a stranger meets no certificate warning. So a browser that is
signed in keeps a reminder, a cookie that holds only the time of its last page over HTTPS, and is
sent on to where it is known.
"""

from urllib.parse import quote

from flask import Flask, Response, g, redirect, request
from flask.typing import ResponseReturnValue

from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.endpoints import ENDPOINTS
from venue_app.web.pages import page, pages, t
from venue_app.web.runtime import CODE_PAGES, https, venue

# Served alike to everyone.
PUBLIC = {
    "/assets/<version>/<any(static, kiosk):folder>/<path:name>",
    "/check/<code>",
    "/healthz",
    "/help",
    "/help/<path:name>",
    "/kiosk",
    "/kiosk/overlay",
    "/qr.svg",
    "/secure",
    "/secure/big-six.crt",
    # The codes that these writes take are on show in the room.
    "/api/v1/badge/seated",
    "/api/v1/badge/summon",
    "/api/v1/checks/<code>",
}
# Served to strangers. A browser that is signed in sees more of them over HTTPS.
FOR_STRANGERS = {
    "/",
    "/<any(p, t):kind>/<code>",
    "/e/<event_id>",
    "/g/<game_id>",
    "/leaderboard",
    "/play/<game_id>",
    "/player/<player_id>",
    "/rules",
    "/ladder",
    "/season",
    "/table/<int:number>",
}
# Browsers forget a tap past their warning after some days, and the taps must be shown again.
WARNING_STAYS_PASSED = 24 * 60 * 60


def install(app: Flask) -> None:
    open_reads = {
        f"api.{e.name}" for e in ENDPOINTS if e.method == "GET" and e.needs == Needs.ANYONE
    }

    @app.before_request
    def keep_secrets_out() -> ResponseReturnValue | None:
        if https().is_confidential(request):
            return _off_the_plain_port()
        if "Authorization" in request.headers:
            raise https().refusal(request)
        if not request.url_rule or request.url_rule.rule in PUBLIC:
            return None
        if request.endpoint in open_reads:
            return None
        if request.blueprint == "api" or request.method not in ("GET", "HEAD"):
            raise https().refusal(request)
        return _page(for_strangers=request.url_rule.rule in FOR_STRANGERS)

    app.after_request(_tend_cookies)


def to_https(warning_passed: bool, reminder: str | None = None) -> str:
    """The page that stands in for any that needs HTTPS. It looks nothing up, and repeats no code.

    With the name of the `reminder` cookie, it also offers to go on as a stranger.
    """
    g.other_origin = https().secure_origin(request)
    return _onward(
        g.other_origin, warns=bool(https().authority) and not warning_passed, reminder=reminder
    )


@pages.get("/join")
@pages.get("/pass")
def link_with_code() -> str:
    """Only the browser knows what follows the #, so a script moves it into the path."""
    return _onward(None, warns=False, reminder=None)


@pages.get("/handover")
def take_over_plays() -> str:
    """Takes in what a pad kept while its page was on plain HTTP."""
    return page("static/public/handover", t("Unsent plays"), hostMayDiffer=bool(https().url))


def _page(for_strangers: bool) -> ResponseReturnValue | None:
    last_seen = request.cookies.get(_reminder(), type=float)
    if last_seen is None:
        return None if for_strangers else to_https(warning_passed=False)
    passed = venue().store.now() - last_seen < WARNING_STAYS_PASSED
    # A proxy that hides the scheme would send a redirect round for ever.
    if for_strangers and passed and not https().proxied:
        return _redirect_to_https()
    return to_https(passed, reminder=_reminder() if for_strangers else None)


def _off_the_plain_port() -> ResponseReturnValue | None:
    """The plain port speaks TLS only for the test on /secure, and is no place to sign in."""
    on_plain_port = request.environ.get("SERVER_PORT") == str(https().plain_port)
    if request.is_secure and on_plain_port and https().port and request.path != "/healthz":
        return _redirect_to_https()
    return None


def _redirect_to_https() -> ResponseReturnValue:
    query = quote(request.query_string, safe="%&=+")
    return redirect(https().secure_origin(request) + quote(request.path) + (query and f"?{query}"))


def _tend_cookies(response: Response) -> Response:
    if response.mimetype != "text/html" or not request.cookies or https().is_laptop(request):
        return response
    access.forget_plain_cookies(response)
    if request.is_secure:
        with venue().store.read() as tx:
            signed_in = access.visitor(tx) or access.visiting_member(tx)
        if signed_in:
            now = str(int(venue().store.now()))
            response.set_cookie(_reminder(), now, max_age=access.COOKIE_LASTS, samesite="Lax")
        elif _reminder() in request.cookies:
            response.delete_cookie(_reminder())
    return response


def _reminder() -> str:
    return f"{venue().cookie}-https"


def _onward(secure_url: str | None, warns: bool, reminder: str | None) -> str:
    boot = {"secureUrl": secure_url, "warns": warns, "reminder": reminder, "codePages": CODE_PAGES}
    return page("static/public/to-https", t("One step first"), None, (), "page.html", None, **boot)
