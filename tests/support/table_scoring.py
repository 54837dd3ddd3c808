"""Players who keep their own score, and devices that are left on tables."""

from tests.support.api import Api, lineup


def phone(director, player):
    """Signed in as this line of the roster. Their `id` is on the result."""
    stranger = Api(director.transport)
    token = stranger.post("/badge/signin", code=player["code"], pin=player["pin"])["token"]
    signed_in = Api(director.transport, token)
    signed_in.id, signed_in.pin, signed_in.code = player["id"], player["pin"], player["code"]
    return signed_in


def phones(director, game):
    """One for each player of a game, in seat order."""
    roster = {player["id"]: player for player in director.players(game["event"])}
    return [phone(director, roster[player]) for player in lineup(game) if player]


def device(site, number):
    code = site.director.post(f"/tables/{number}/device")["code"]
    reply = site.http.post("/api/v1/signin", json={"code": code})
    return Api(site.director.transport, reply.headers["Set-Cookie"].split(";")[0].split("=")[1])


def say(api, word, game, **more):
    """Agree to a game as it now is, or dispute it."""
    return api.attempt(f"/games/{game['id']}/{word}", version=api.game(game)["version"], **more)
