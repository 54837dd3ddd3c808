"""How a plain function becomes an API route: access, its body, its key and its transaction."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any, Literal, TypeVar, get_type_hints

from flask import Blueprint, Response, jsonify, request
from pydantic import BaseModel

from venue_app.errors import SignedOut
from venue_app.store import Json, Transaction
from venue_app.venue import log
from venue_app.web import access, bodies
from venue_app.web.access import Needs
from venue_app.web.bodies import Body
from venue_app.web.budgets import LARGEST_FROM_STRANGER, LARGEST_REQUEST
from venue_app.web.request_budgets import budget_of_request
from venue_app.web.runtime import venue
from venue_app.web.topics import Feed

Handler = TypeVar("Handler", bound=Callable[..., Any])
Later = Callable[[], Response]  # A reply that is made after the transaction has ended.
Prepare = Callable[..., Callable[[], Any]]
LAST_WRITE_KEPT_TO = 30  # Seconds. Noting every write would add a page to each commit.

api = Blueprint("api", __name__, url_prefix="/api/v1")
ENDPOINTS: list["Endpoint"] = []
# What stays open to a scorer whose game has ended, so that a pad that was offline can hand in its
# taps and its copy. None of them changes a result for such a scorer.
HANDING_IN = (
    "/games/<game_id>/entries",
    "/games/<game_id>/pad",
    "/games/<game_id>/pad/set-aside",
    "/recovery/copies",
    "/signout",
)


@dataclass(frozen=True)
class Endpoint:
    """A handler takes `tx`, the parts of its path, and what it names of `staff`, `member`, `body`
    and `query`.

    It returns a JSON object. One that doesn't write may instead return a response, or a function
    that makes one after the transaction has ended, for slow work. A topic's renderer may be a
    GET's handler too: the reply is its state, and in a member's route `member_id` is the caller.

    Slow work that a write depends on, such as hashing a password, goes in `prepare`. That is called
    like a handler, but only reads, and returns a function to run between the two transactions. The
    handler gets its result as `prepared`, and must allow for writes that came in between.
    """

    method: Literal["GET", "POST"]
    path: str
    handler: Callable[..., Any]
    hints: dict[str, Any]
    needs: Needs
    reply: type[BaseModel] | None  # What the OpenAPI document promises of its reply.
    writes: bool = False
    keeps_keys: bool = False  # The handler recognises a repeated key by itself.
    largest: int | None = None  # Bytes, for a route that takes a file as base64 in its JSON.
    secrets: tuple[str, ...] = ()  # Fields of its reply that are not kept: a repeat has null.
    prepare: Prepare | None = None
    logs: str | None = None  # What a download of private data holds. It may name parts of the path.

    @property
    def name(self) -> str:
        return f"{self.handler.__module__.rpartition('.')[2]}_{self.handler.__name__}"

    def respond(self, **path: Any) -> Response:
        data = self._receive(path)  # It may wait for the network, so it comes first.
        prepared = self._prepare(path, data)
        with venue().store.write() if self.writes else venue().store.read() as tx:
            offered = {**self._offer(tx, path, data), "prepared": prepared}
            arguments = {**path, **{n: value for n, value in offered.items() if n in self.hints}}
            if self.writes:
                reply = self._write(tx, offered, arguments)
            else:
                reply = self.handler(tx, **arguments)
        if self.writes:
            venue().jobs.follow(tx)
        if isinstance(reply, dict | Feed):
            reply = jsonify(reply.data if isinstance(reply, Feed) else reply)
        response: Response = reply if isinstance(reply, Response) else reply()
        if self.logs:
            what, event_id = self.logs.format(**path), path.get("event_id")
            log.write_if_possible(venue().store, tx.by, "Downloaded %s", what, event_id=event_id)
        return response

    def _receive(self, path: Json) -> bytes | None:
        if self.method == "GET":
            return None
        access.refuse_other_sites()
        budget, size = budget_of_request(), request.content_length
        # Only what is small and from staff is read before its sender is known to be allowed.
        if size is None or size > LARGEST_FROM_STRANGER or not budget.staff:
            with venue().store.read() as tx:
                self._admit(tx, path)
        largest = self.largest or (LARGEST_REQUEST if budget.signed_in else LARGEST_FROM_STRANGER)
        request.max_content_length = largest
        with budget.receiving(min(largest if size is None else size, largest)):
            return request.get_data()

    def _admit(self, tx: Transaction, path: Json) -> Json:
        if self.needs == Needs.MEMBER:
            caller = access.require_member(access.visiting_member(tx))
            return {"member": caller, "member_id": caller.id}
        staff = access.visitor(tx)
        access.require(staff, self.needs, path.get("game_id"))
        if staff and staff.game_ended and self.path not in HANDING_IN:
            if self.needs != Needs.ANYONE:
                raise SignedOut("Your game is over, and your sign-in ended with it.")
            staff = None
        # What anyone may do, such as making an account, a player does not do as a scorer.
        tx.by = staff.id if staff and not (staff.is_player and self.needs == Needs.ANYONE) else None
        member = access.visiting_member(tx) if "member" in self.hints else None
        return {"staff": staff, "member": member}

    def _offer(self, tx: Transaction, path: Json, data: bytes | None) -> Json:
        offered = self._admit(tx, path)
        if data is not None:
            offered["body"] = bodies.parse(self.hints.get("body", Body), data)
        if "query" in self.hints:
            offered["query"] = bodies.parse_query(self.hints["query"], request.args)
        return offered

    def _prepare(self, path: Json, data: bytes | None) -> Any:
        if self.prepare is None:
            return None
        with venue().store.read() as tx:
            offered = self._offer(tx, path, data)
            if self._kept_reply(tx, offered):
                return None
            wanted = self.prepare.__annotations__
            work = self.prepare(tx, **{n: value for n, value in offered.items() if n in wanted})
        return work()

    def _keyed(self, offered: Json) -> Json | None:
        """A key belongs to its sender, so it can neither fetch nor block another's write."""
        key = offered["body"].key
        if key is None or self.keeps_keys or getattr(offered["body"], "preview", False):
            return None
        senders = [sender.id for sender in (offered.get("staff"), offered["member"]) if sender]
        # A stranger is known only by what they send, such as the code of their badge.
        senders = senders or [sha256(offered["body"].model_dump_json().encode()).hexdigest()]
        return {"path": "/".join([request.path, *senders]), "key": key}

    def _kept_reply(self, tx: Transaction, offered: Json) -> Any:
        keyed = self._keyed(offered)
        sql = "SELECT reply FROM writes WHERE path = ? AND key = ?"
        return keyed and tx.value(sql, keyed["path"], keyed["key"])

    def _write(self, tx: Transaction, offered: Json, arguments: Json) -> Any:
        if stored := self._kept_reply(tx, offered):
            return json.loads(stored)
        reply = self.handler(tx, **arguments)
        if keyed := self._keyed(offered):
            kept = {**reply, **dict.fromkeys(self.secrets)}
            tx.insert("writes", **keyed, reply=json.dumps(kept))
        if (staff := offered.get("staff")) and self.needs != Needs.ANYONE:
            tx.run(
                """UPDATE devices SET last_write_at = ?
                   WHERE id = ? AND coalesce(last_write_at, 0) < ?""",
                tx.now,
                staff.device_id,
                tx.now - LAST_WRITE_KEPT_TO,
            )
        return reply


def route(
    method: Literal["GET", "POST"],
    path: str,
    needs: Needs,
    reply: type[BaseModel] | None = None,
    **options: Any,
) -> Callable[[Handler], Handler]:
    """Register a handler, by way of `get` or `post`. `options` are the fields of `Endpoint`."""

    def register(handler: Handler) -> Handler:
        endpoint = Endpoint(method, path, handler, get_type_hints(handler), needs, reply, **options)
        ENDPOINTS.append(endpoint)
        api.add_url_rule(path, endpoint.name, endpoint.respond, methods=[method])
        return handler

    return register


get = partial(route, "GET")
post = partial(route, "POST", writes=True)
