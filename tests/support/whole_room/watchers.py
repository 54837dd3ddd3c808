"""The check that nothing which is cached, or which waits to be told of a change, is stale."""

import json

from venue_app.store.read_cache import ReadCache
from venue_app.web import topics

EVENT_TOPICS = """
    event:{} room:{} floor-queue:{} floor-tables:{}:1 outlook:{} places:{}:1 round:{}:0:1
    roster:{}:all:50: official-calls:{} scene-seats:{}:A-Z:50:0 scene-names:{}:A-Z
    scene-calls:{}:9:0 scene-tables:{}:9:0 scene-bracket:{}:0 scene-featured:{}:0
    scene-featured:{}:1 scene-clock:{}:0 scene-champion:{} scene-finalists:{}
    stages:{} roll-call:{} private-draw:{} show:{}
    bracket:{} bracket-games:{}:1 bracket-games:{}:2 officials:{} last-calls:{}"""


class Watchers:
    """Call it after each step. It watches every page of the room, across restores."""

    def __init__(self):
        self.site = None

    def __call__(self, room):
        if self.site is not room.site:
            self.site, self.socket, self.seen = (
                room.site,
                room.site.watcher(room.director).socket,
                {},
            )
        wanted = [topic.format(event) for event in room.events for topic in EVENT_TOPICS.split()]
        wanted += [f"{kind}:{player}" for player in room.players for kind in ("player", "recap")]
        wanted += [f"table:{number + 1}" for number in range(room.tables)]
        for topic in sorted(set(wanted).difference(self.seen)):
            self.socket.emit("watch", {"topic": topic})
        self.site.hub.tick()
        room.look()
        for message in self.socket.get_received():
            if message["name"] == "state":
                self.seen[message["args"][0]["topic"]] = message["args"][0]["data"]
        with self.site.store.read() as tx:
            tx.cache = ReadCache()
            for topic in wanted:
                fresh = topics.find(topic).render(tx, self.site.hub.presence).data
                assert _lasting(self.seen[topic]) == _lasting(fresh), topic


def _lasting(state):
    """As it is sent, less what comes from the forecast, which is worked out only once a minute."""
    timed = "finish", "learnt_from", "expected_at", "next"
    return json.loads(
        json.dumps(state), object_hook=lambda one: {k: v for k, v in one.items() if k not in timed}
    )
