"""The laptop itself: opening Big Six from its icon, its address and backup stick, and stopping."""

from flask import Response, jsonify, request

from venue_app.errors import Conflict, Forbidden, NotFound
from venue_app.store import Transaction
from venue_app.venue import invites, log, team
from venue_app.venue.staff import Staff
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, Line
from venue_app.web.connection import from_this_computer
from venue_app.web.endpoints import Later, get, post
from venue_app.web.pages import pages, staff_frame
from venue_app.web.runtime import Laptop, Then, guessing, venue

# None of these needs the database to take a write: that is when they are needed most.
LOGGED: dict[Then, str] = {
    "quit": "Stopped Big Six",
    "start": "Started Big Six again",
    "restore": "Stopped Big Six, to restore a backup",
    "standby": "Stopped Big Six, to make this laptop the spare",
}


class AddressChoice(Body):
    """With neither, Big Six picks the likeliest."""

    adapter: Line | None = None
    address: Line | None = None


class StickChoice(Body):
    folder: str | None = None


class Stop(Body):
    afterwards: Then = "quit"


class Opening(Body):
    """Where there are directors already, the reply lists them. Say which, or `someone_new`."""

    secret: Id
    director: Id | None = None
    someone_new: bool = False
    afterwards: Then | None = None


@get("/laptop", Needs.DIRECTOR)
def describe(tx: Transaction) -> Later:
    """The laptop's addresses, drives and folders, and whether the caller is `here` on it."""
    return lambda: jsonify(**_laptop().describe(), here=from_this_computer(request))


@post("/laptop/address", Needs.DIRECTOR, writes=False)
def choose_address(tx: Transaction, body: AddressChoice) -> Later:
    """Choose the `adapter` whose address goes in QR codes, or give the `address` itself."""

    def choose() -> Response:
        _from_laptop().choose_address(body.adapter, body.address)
        log.write_if_possible(
            venue().store,
            tx.by,
            "Set the laptop's address to %s",
            body.address or body.adapter or "automatic",
        )
        return jsonify({})

    return choose


@post("/laptop/stick", Needs.DIRECTOR, writes=False)
def choose_stick(tx: Transaction, body: StickChoice) -> Later:
    """Also put snapshots in this `folder`, or with null, nowhere else."""

    def choose() -> Response:
        _from_laptop().choose_stick(body.folder)
        log.write_if_possible(
            venue().store, tx.by, "Sent backups to %s", body.folder or "this laptop only"
        )
        return jsonify({})

    return choose


@post("/laptop/stop", Needs.DIRECTOR, writes=False)
def stop(tx: Transaction, body: Stop) -> Later:
    """Stop the server, and `afterwards` quit, start again, offer a restore, or be the spare."""
    return lambda: _stop(_from_laptop(), body.afterwards, tx.by)


@post("/laptop/open", Needs.ANYONE, writes=False)
def open_(tx: Transaction, staff: Staff | None, body: Opening) -> Later:
    """Trade the `secret` of `venue start` for the `path` of a director's page, or stop with it."""
    laptop = _laptop()
    with guessing("opening"):
        if not laptop.admits(body.secret):
            raise NotFound(
                "This link has been used, or is too old. Open Big Six again from its icon."
            )

    directors = {
        one["id"]: one["name"]
        for one in team.view(tx)
        if one["role"] == "director" and not one["name"].startswith("Script (")
    }

    def let_in() -> Response:
        if body.afterwards:
            return _stop(laptop, body.afterwards, None)
        path = "/staff"
        if not (staff and staff.role == "director"):
            known = body.director if body.director in directors else None
            if directors and not (known or body.someone_new):
                return jsonify(directors=directors)
            with venue().store.write() as writing:
                path = invites.create(writing, "director", staff_id=known).path
        laptop.spend(body.secret)
        return jsonify(path=path)

    return let_in


@pages.get("/start/<secret>")
def start_page(secret: str) -> str:
    return staff_frame("start", "Opening", None, secret=secret)


def _stop(laptop: Laptop, then: Then, by: str | None) -> Response:
    laptop.stop(then)
    log.write_if_possible(venue().store, by, LOGGED[then])
    response = jsonify({})
    response.call_on_close(laptop.leave)
    return response


def _laptop() -> Laptop:
    if laptop := venue().runtime.laptop:
        return laptop
    raise Conflict("This server is part of another program, which looks after the laptop.")


def _from_laptop() -> Laptop:
    if not from_this_computer(request):
        raise Forbidden("This can be done only at the laptop itself.")
    return _laptop()
