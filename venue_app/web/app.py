"""The app factory."""

import gzip
import secrets
from collections.abc import Callable
from importlib import import_module
from pkgutil import walk_packages

from flask import Flask, Response, g, request
from werkzeug.routing import Rule

from venue_app import web, wiring
from venue_app.jobs import JobRunner
from venue_app.store import Json, key_values
from venue_app.web import (
    assets,
    connection,
    endpoints,
    failures,
    pages,
    plain_http,
    request_budgets,
    sockets,
)
from venue_app.web.budgets import LARGEST_REQUEST, Budgets
from venue_app.web.clock_follower import ClockFollower
from venue_app.web.password_queue import PasswordQueue
from venue_app.web.rate_limits import Throttle
from venue_app.web.runtime import Runtime, Venue
from venue_app.web.sleep_detector import SleepDetector

WORTH_COMPRESSING = 4_000  # Bytes: three packets.


class _Rule(Rule):
    """Werkzeug compiles two address builders for each route, which was a fifth of our start."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        when_needed = super()._compile_builder
        return lambda rule, **values: when_needed(append_unknown)(rule, **values)


def create_app(runtime: Runtime) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=assets.ROOT / "templates")
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.url_rule_class = _Rule
    app.url_map.merge_slashes = False  # Its redirects would turn an API's errors into pages.
    app.jinja_env.globals.update(asset=assets.url, nonce=_nonce)
    store = runtime.store

    # Importing a module is what registers its routes, topics and pages.
    for module in walk_packages(web.__path__, f"{web.__name__}."):
        import_module(module.name)
    app.register_blueprint(pages.pages)
    app.register_blueprint(endpoints.api)
    app.register_blueprint(assets.assets)
    failures.install(app)
    budgets = Budgets(store.clock.steady)
    request_budgets.install(app, runtime, budgets)
    plain_http.install(app)
    app.after_request(_finish)

    @app.get("/healthz")
    def healthz() -> Json:
        return {"ok": True}

    hub = sockets.install(app, runtime, budgets)
    if runtime.https().port is None:
        app.wsgi_app = connection.believing_local_proxy(app.wsgi_app)  # type: ignore[method-assign,assignment]

    def tell_pages(now: float) -> None:
        app.extensions["socketio"].emit("beat", {**hub.pulse(), "now": now})

    sleep_detector = SleepDetector(store, runtime.longest_gap)
    app.before_request(sleep_detector.look)
    hub.on_tick.append(sleep_detector.tick)
    hub.on_tick.append(budgets.tick)
    hub.on_tick.append(ClockFollower(store, tell_pages).tick)
    jobs = JobRunner(wiring.JOBS, store, runtime.in_steps, runtime.offload, runtime.lock())
    hub.on_tick.append(jobs.tick)
    store.after_commit = hub.committed
    with store.read() as tx:
        # Cookies ignore ports, so a demo on this laptop must not replace the real sign-in.
        cookie = f"venue-{key_values.get(tx, 'id')}"
    guesses = Throttle(store.clock.steady)
    passwords = PasswordQueue(runtime.offload, runtime.lock(), guesses, store.clock.steady)
    app.extensions["venue"] = Venue(runtime, store, cookie, hub, guesses, passwords, budgets, jobs)
    return app


def _nonce() -> str:
    return str(g.setdefault("nonce", secrets.token_urlsafe(12)))


def _finish(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    if response.status_code == 429:
        response.headers.setdefault("Retry-After", "1")
    if response.mimetype == "text/html":
        other = g.get("other_origin", "")  # For the pages that try whether HTTPS gets through.
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Content-Security-Policy"] = (
            f"default-src 'self'; script-src 'self' 'nonce-{_nonce()}' 'wasm-unsafe-eval'; "
            f"connect-src 'self' ws://{request.host} wss://{request.host} {other}; "
            "img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
            "base-uri 'none'; frame-ancestors 'self'"
        )
    if (
        response.mimetype in ("text/html", "application/json")
        and not response.direct_passthrough
        and (response.content_length or 0) > WORTH_COMPRESSING
        and request.accept_encodings["gzip"]
    ):
        response.set_data(gzip.compress(response.get_data(), 1))
        response.content_encoding = "gzip"
    return response
