"""An official with tables of their own, a call that is taken, and a last call."""

from tests.support.api import lineup


def tell(site):
    director = site.director
    event = director.event(4, name="On the floor", tables=130)
    [game] = director.games(event, "ready")
    official = site.appoint("official", "Olga")
    olga = official.get("/me")["staff"]["id"]
    director.post(f"/events/{event}/officials/{olga}", tables=[game["table"]])
    director.post(f"/games/{game['id']}/summon")
    official.post(f"/games/{game['id']}/summon/take")
    official.post(f"/players/{lineup(game)[0]}/last-call")
    director.finish(game)
    return [f"/games/{game['id']}"]
