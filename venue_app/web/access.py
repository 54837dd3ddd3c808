"""Who is asking, and whether they may."""

from enum import IntEnum

from flask import Response, after_this_request, request

from venue_app.errors import Forbidden, SignedOut
from venue_app.league.accounts import sessions
from venue_app.league.members import Member
from venue_app.locale import for_players
from venue_app.store import Json, Transaction
from venue_app.venue import staff
from venue_app.venue.staff import Staff
from venue_app.web.runtime import https, venue

COOKIE_LASTS = 30 * 24 * 60 * 60
SIGN_IN_HEADERS = {"HTTP_COOKIE", "HTTP_AUTHORIZATION"}


class Needs(IntEnum):
    """The least that a route or topic asks of whoever uses it."""

    MEMBER = -1  # Apart from the staff's ladder: a director is no member, nor the other way round.
    ANYONE = 0
    SCORER = 1
    OFFICIAL = 2
    DIRECTOR = 3


def token(of_member: bool = False) -> str | None:
    """The bearer token of this request, or else its cookie. One browser can hold both kinds."""
    if not https().is_confidential(request):
        return None
    if request.authorization and request.authorization.type == "bearer":
        return request.authorization.token
    return _cookie(of_member)


def visitor(tx: Transaction) -> Staff | None:
    return staff_with_token(tx, token(), https().is_laptop(request))


def staff_with_token(tx: Transaction, device_token: str | None, on_laptop: bool) -> Staff | None:
    """A token that may once have crossed the network unencrypted works only on the laptop."""
    found = staff.with_token(tx, device_token)
    sql = "SELECT laptop_only FROM devices WHERE id = ?"
    return None if found and not on_laptop and tx.value(sql, found.device_id) else found


def visiting_member(tx: Transaction) -> Member | None:
    return sessions.with_token(tx, token(of_member=True))


def require_member(member: Member | None, member_id: str | None = None) -> Member:
    """A topic or page that names a member is for that member alone."""
    if member is None:
        raise SignedOut("This is for members. Sign in to your account first.", code="member")
    if member_id not in (None, member.id):
        raise Forbidden("This belongs to another member.")
    return member


def allows(member: Staff | None, needs: Needs, game_id: str | None = None) -> bool:
    if member is None or needs == Needs.MEMBER:
        return needs == Needs.ANYONE
    if member.role == "scorer" and needs == Needs.SCORER:
        return game_id is None or member.may_score(game_id)
    return Needs[member.role.upper()] >= needs


def require(member: Staff | None, needs: Needs, game_id: str | None = None) -> None:
    if allows(member, needs, game_id):
        return
    if member is None:
        raise SignedOut(for_players("This is for staff. Sign in with a code from the director."))
    if member.follows_games:
        message = for_players("You can only keep the score of your own game. Ask an official.")
        raise Forbidden(message)
    if member.role == "scorer":
        raise Forbidden("A scorer keeps score for one game and nothing else. Ask an official.")
    raise Forbidden("Only the director can do this.")


def refuse_other_sites() -> None:
    """A page on another site can send our cookie, but not our origin or a JSON content type."""
    if request.authorization and request.authorization.type == "bearer":
        return
    origin = request.headers.get("Origin")
    if origin is not None and not https().is_own_origin(origin, request):
        raise Forbidden("This request came from another site, so it was refused.")
    if origin is None and not request.is_json and (_cookie(False) or _cookie(True)):
        raise Forbidden("A signed-in browser must send its writes as application/json.")


def remember(new_token: str | None, of_member: bool = False) -> None:
    """Have the reply set the sign-in's cookie, or with no token delete it."""

    @after_this_request
    def set_cookie(response: Response) -> Response:
        if response.status_code != 200:  # The commit has failed.
            return response
        # It is Secure everywhere but at http://localhost, where Safari would not keep it.
        secure = request.is_secure or not https().is_laptop(request)
        name = _cookie_name(of_member, secure)
        if new_token is None:
            response.delete_cookie(name, secure=secure)
        else:  # Lax, since a camera app's link must arrive signed in.
            response.set_cookie(
                name, new_token, COOKIE_LASTS, secure=secure, httponly=True, samesite="Lax"
            )
        return response


def forget_plain_cookies(response: Response) -> None:
    """Delete any sign-in that the browser would send unencrypted. Only the laptop may have one."""
    for of_member in (False, True):
        if (name := _cookie_name(of_member, secure=False)) in request.cookies:
            response.delete_cookie(name)


def describe(member: Staff | None) -> Json | None:
    if member is None:
        return None
    return {
        "id": member.id,
        "name": member.name,
        "role": member.role,
        "may_correct": member.may_correct,
        "may_pay": member.may_pay,
        "game": member.game_id,
        "device": member.device_id,
        **({"is_player": True} if member.is_player else {}),
        **({"table": member.table_number} if member.table_number else {}),
    }


def _cookie(of_member: bool) -> str | None:
    return request.cookies.get(_cookie_name(of_member, request.is_secure))


def _cookie_name(of_member: bool, secure: bool) -> str:
    return f"{'__Host-' if secure else ''}{venue().cookie}{'-member' if of_member else ''}"
