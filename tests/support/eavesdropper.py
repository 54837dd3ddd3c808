"""Records all that the server sends about a game, and looks in it for hidden tiles.

It looks in two ways. Every message is searched for tiles by name. And in mid-hand the hidden tiles
are swapped about in the database, which must change nothing that anyone can fetch: that would
catch a leak in any other form, such as an index or a sum of pips.
"""

import json
import re
from contextlib import contextmanager

from tests.support.api import Api
from venue_app.games import record, stored
from venue_app.lobby.dealer import table as tables
from venue_app.rules.tiles import full_set
from venue_app.web.topics import KINDS

TILE = re.compile(r"(?<![\w.-])\d-\d(?![\w-])")
NONCE = re.compile(r'nonce="[^"]*"')
# The director's backups are the one exception. PDFs are slow, and have a test of their own.
PASSED_OVER = ("/api/v1/backup", ".pdf")
EXAMPLES = ("/rules", "/api/v1/openapi.json")  # Fixed texts that name tiles, or seem to.


class Peeked(AssertionError):
    pass


class Listener(Api):
    """Someone's browser, which keeps every reply and push."""

    def __init__(self, site, api, seat=None):
        super().__init__(self._transport, api.token)
        self.site, self.seat, self.id = site, seat, getattr(api, "id", "nobody")
        self.socket, self.heard = site.watcher(api).socket, []

    def fetch(self, path, method="GET", body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        reply = self.site.http.open(path, method=method, json=body, headers=headers)
        assert reply.status_code < 500, path
        self.heard.append((path, NONCE.sub("", reply.data.decode(errors="replace"))))
        return reply

    def watch(self, topic):
        self.socket.emit("watch", {"topic": topic})

    def news(self):
        for message in self.socket.get_received():
            if message["name"] != "beat":
                [sent] = message["args"]
                self.heard.append((sent["topic"], json.dumps(sent)))
        heard, self.heard = self.heard, []
        return heard

    def _transport(self, method, path, body, headers):
        reply = self.fetch(path, method, body)
        return reply.status_code, reply.get_json(silent=True)


class Eavesdropper:
    def __init__(self, table, official):
        site, view = table.site, table.view
        self.site, self.id, self.searched = site, table.id, 0
        games = site.stranger.games(view["event"], "over") if view["event"] else []
        self.earlier = [" ".join(_tiles_in(str(site.stranger.game(g)["entries"]))) for g in games]
        self.players = {seat: Listener(site, api, seat) for seat, api in table.seats.items()}
        self.onlookers = [Listener(site, site.stranger), Listener(site, official)]
        self.everyone = [*self.players.values(), *self.onlookers]
        self.parts = {"game_id": table.id, "table_id": table.id, "event_id": view["event"] or "x"}
        self.parts |= {"player_id": view["seats"][0]["player"], "file": "games.csv", "size": 20}
        self.parts |= {"tier": "social", "rules": view["settings"]["rules"], "limit": 20}
        self.parts |= {"name": "floor", "number": 1, "table": 1}
        for listener in self.everyone:
            for topic in self._topics(listener, everything=False):
                listener.watch(topic)
        for seat, listener in self.players.items():
            self.onlookers[1].watch(f"hand:{self.id}:{listener.id}")
            self.players[seat % len(self.players) + 1].watch(f"hand:{self.id}:{listener.id}")

    def search(self):
        """Go through what has been sent since the last time."""
        deal, finished, laid = self._truth()
        for listener in self.everyone:
            for source, text in listener.news():
                if deal and source not in EXAMPLES:
                    self.searched += 1
                    named = " ".join(_tiles_in(text))
                    for public in (finished, *self.earlier):
                        named = named.replace(public, "")
                    if (
                        leaked := set(named.split())
                        - laid
                        - set(map(str, deal.tiles(listener.seat)))
                    ):
                        raise Peeked(f"{source} named {leaked} to seat {listener.seat}")

    def compare(self, seat, everything=False):
        """What this player and the onlookers can fetch doesn't depend on the hidden tiles."""
        self.search()
        listeners = [self.players[seat], *self.onlookers]
        self.site.store._cache.clear()  # As the swap does. A forecast may be a minute old.
        first = self._fetch_all(listeners, everything)
        with self.swapped(seat):
            second = self._fetch_all(listeners, everything)
        for listener, before, after in zip(listeners, first, second, strict=True):
            if differing := [one[0] for one, two in zip(before, after, strict=True) if one != two]:
                raise Peeked(f"{differing} depend on tiles hidden from seat {listener.seat}")
            listener.heard += before
        self.search()

    def hang_up(self):
        for listener in self.everyone:
            listener.socket.disconnect()

    def _truth(self):
        """The deal while it is secret, the tiles that earlier hands name, and those now laid."""
        with self.site.store.read() as tx:
            table, game = tables.find(tx, self.id), stored.get(tx, self.id)
            entries = record.entries(tx, game)
        starts = [at for at, entry in enumerate(entries) if entry.startswith("hand")]
        in_play = game.summary["turn"] is not None
        start = starts[-1] if in_play else len(entries)
        laid = {entry[:3] for entry in entries[start:] if TILE.match(entry)}
        secret = in_play or table.phase == "picking"
        return secret and table.deal, " ".join(_tiles_in(" ".join(entries[:start]))), laid

    @contextmanager
    def swapped(self, seat):
        deal, _, laid = self._truth()
        known, was = laid | set(map(str, deal.tiles(seat))), list(deal.order)
        hidden = [at for at, tile in enumerate(was) if str(full_set(deal.top)[tile]) not in known]
        for place, other in zip(hidden, hidden[1:] + hidden[:1], strict=True):
            deal.order[place] = was[other]
        self._store(deal)
        yield
        deal.order = was
        self._store(deal)

    def _store(self, deal):
        with self.site.store.write() as tx:
            tx.update("dealt_tables", self.id, deal=json.dumps(vars(deal)))
        self.site.store._cache.clear()

    def _fetch_all(self, listeners, everything):
        self.site.hub._refresh({name for name in self.site.hub._watched if "hand:" not in name})
        fetched = []
        for listener in listeners:
            another = Listener(self.site, listener, listener.seat)
            for path in self._paths(everything):
                another.fetch(path)
            for topic in self._topics(listener, everything):
                another.watch(topic)
            fetched.append(another.news())
            another.socket.disconnect()
        return fetched

    def _paths(self, everything):
        for rule in self.site.app.url_map.iter_rules():
            wanted = everything or not rule.arguments.isdisjoint(("game_id", "table_id"))
            wanted = wanted and "GET" in rule.methods and rule.arguments <= set(self.parts)
            if wanted and not any(word in rule.rule for word in PASSED_OVER):
                yield re.sub(r"<(?:[^>]*:)?(\w+)>", lambda p: str(self.parts[p[1]]), rule.rule)

    def _topics(self, listener, everything):
        parts = {**self.parts, "member_id": listener.id}
        for kind, (_, _, names) in KINDS.items():
            if everything or "game_id" in names:
                yield ":".join([kind, *(str(parts.get(name, 1)) for name in names)])


def _tiles_in(text):
    return TILE.findall(text.replace("\\n", " "))
