"""What a spare laptop asks of this server. Its secret opens these routes and no others."""

from urllib.parse import urlsplit

from flask import Response, jsonify, request
from pydantic import Base64Bytes

from venue_app.errors import Conflict
from venue_app.standby import pairing, protocol, sending, taking_over, waiting
from venue_app.standby.protocol import Change, Serving
from venue_app.store import Json, Transaction
from venue_app.web import access
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line
from venue_app.web.endpoints import Later, get, post
from venue_app.web.runtime import guessing, https, public_url, venue

CHECKSUMS_AT_MOST = 512 * 1024  # Bytes, which is enough for 380 MB of data.


class FromSpare(Body):
    version: Id


class Introduction(FromSpare):
    nonce: Id
    proof: Id


class Asking(FromSpare):
    ticket: Id | None = None
    has: Id | None = None
    checksums: Base64Bytes | None = None
    failure: Line | None = None


@post("/spare/pair", Needs.ANYONE, writes=False)
def pair(tx: Transaction, body: Introduction) -> Later:
    """Trade the `proof` of a pairing code for the spare's `secret`, and this server's `proof`."""

    def reply() -> Response:
        protocol.require_same_version(body.version)
        authority = https().authority
        server = authority.fingerprint if authority else https().secure_origin(request)
        with guessing("spare"):
            secret, proof = pairing.pair(venue().store, server, body.nonce, body.proof, _places())
        return jsonify(secret=secret, proof=proof)

    return reply


@post("/spare/copy", Needs.ANYONE, writes=False, largest=CHECKSUMS_AT_MOST)
def copy(tx: Transaction, body: Asking) -> Later:
    """For the spare: what has changed since the copy that it `has`, packed."""

    def reply() -> Response:
        store = venue().store
        spare = pairing.require_spare(store, access.token())
        try:
            protocol.require_same_version(body.version)
        except Conflict as refusal:
            spare.failure = refusal.message
            raise
        spare.failure = body.failure
        pairing.note_places(store, spare, _places())
        serving = Serving(public_url(), https().plain_port, https().port)
        blank = Change(waiting.hear_spare(store.health, spare, body.ticket), store.now(), serving)
        offload = venue().runtime.offload
        packed = sending.reply(store, spare, blank, body.has, body.checksums, offload)
        return Response(packed, mimetype="application/octet-stream")

    return reply


@post("/spare/take-over", Needs.ANYONE, writes=False)
def take_over(tx: Transaction, body: FromSpare) -> Later:
    """For the spare: it is taking over, so this server must write no more."""

    def reply() -> Response:
        pairing.require_spare(venue().store, access.token())
        pairing.give_way(venue().store)
        return jsonify({})

    return reply


@post("/spare/leave", Needs.ANYONE, writes=False)
def leave(tx: Transaction, body: FromSpare) -> Later:
    """For the spare: end the pairing."""

    def reply() -> Response:
        pairing.require_spare(venue().store, access.token())
        pairing.end(venue().store)
        return jsonify({})

    return reply


@get("/spare/took-over", Needs.ANYONE)
def took_over(tx: Transaction) -> Json:
    """If this server was once a spare, the `proof` that stops the laptop that it took over from."""
    return {"proof": taking_over.noted(venue().store.folder).get("proof")}


def _places() -> list[str]:
    """A spare that has taken over is at its own address, or has been given this laptop's."""
    hosts = filter(None, [request.remote_addr, urlsplit(request.host_url).hostname])
    named = (f"[{host}]" if ":" in host else host for host in dict.fromkeys(hosts))
    return [f"http://{host}:{https().plain_port}" for host in named]
