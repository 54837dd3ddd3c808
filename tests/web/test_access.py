"""Every route and topic, as every role and as a stranger."""

import json
import re
from configparser import ConfigParser
from pathlib import Path

import pytest

from tests.support.api import lineup
from tests.support.site import Site
from venue_app.web.topics import KINDS

ROLES = ["anyone", "scorer", "official", "director"]
SECRETS = ["Realname", "hidden@example.com", "5550100", "secret-key", "secret note", "secret why"]


def read_table():
    table = ConfigParser(allow_no_value=True, delimiters=["="])
    table.optionxform = str
    table.read(sorted(Path(__file__).with_name("access").glob("*.txt")), encoding="utf-8")
    return {line: role for role in table.sections() for line in table[role]}


TABLE = read_table()


class Venue:
    """An event in play, with something private in every place that can hold it."""

    def __init__(self, site):
        self.site, api = site, site.director
        self.event = api.event(8)
        self.game, self.other_game, self.final = api.games(self.event)
        self.player = lineup(self.game)[0]
        details = {"name": "Realname", "screen_name": "Bones", "email": "hidden@example.com"}
        api.post(f"/players/{self.player}", phone="5550100", **details)
        api.enter(self.game, "hand 1\n6-6 # secret note", key="secret-key", reason="secret why")
        api.post(f"/players/{self.player}/incidents", offence="secret why", step="warning")
        api.finish(self.other_game)
        self.badges = [player["code"] for player in api.players(self.event)]
        self.member = site.member("Pips", name="Realname", email="hidden@example.com")
        self.other_member = site.member("Spinner")
        self.parts = {
            **{"event_id": self.event, "game_id": self.game["id"], "player_id": self.player},
            **{"code": self.badges[0], "kind": "p", "folder": "static", "group": "all"},
            **{"query": "b", "letters": "A-Z", "size": 20, "limit": 20, "page": 1, "turn": 0},
            "year": 0,
            **{"number": 1, "table": 1, "plays": 1, "kiosk_id": "0123456789abcdef"},
            **{"tier": "social", "rules": "block", "room": 1, "part": 1},
            "file": "players.csv",
            "member_id": self.member.id,
        }

    def visitor(self, role):
        if role in ("member", "other member"):
            return self.site.again(self.member if role == "member" else self.other_member)
        if role in ("anyone", "other scorer"):
            other = {"game_id": self.final["id"]}
            return self.site.stranger if role == "anyone" else self.site.appoint("scorer", **other)
        return self.site.appoint(role, game_id=self.game["id"] if role == "scorer" else None)

    def topic(self, kind):
        return ":".join([kind, *(str(self.parts.get(name, "x")) for name in KINDS[kind][2])])

    def path(self, rule, **parts):
        parts = {**self.parts, **parts}
        return re.sub(r"<(?:[^>]*:)?(\w+)>", lambda part: str(parts.get(part[1], "x")), rule)

    def attempt(self, line, role):
        """The status and the text of the answer. Being sent to sign in counts as 401."""
        method, rule = line.split(" ", 1)
        api = self.visitor(role)
        self.site.now += 60  # Wrong codes are slowed down.
        if method == "WATCH":
            answer = self.site.watcher(api).watch(self.topic(rule))
            return answer["error"]["status"] if "error" in answer else 200, json.dumps(answer)
        headers = {"Authorization": f"Bearer {api.token}"} if api.token else {}
        reply = self.site.http.open(self.path(rule), method=method, json={}, headers=headers)
        to_sign_in = reply.headers.get("Location", "").startswith(("/signin", "/account/signin"))
        return 401 if to_sign_in else reply.status_code, reply.data.decode(errors="replace")


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    return Venue(Site(tmp_path_factory.mktemp("access")))


def test_the_table_has_every_route_and_topic(venue):
    offered = {f"WATCH {kind}" for kind in KINDS}
    for rule in venue.site.app.url_map.iter_rules():
        offered |= {f"{method} {rule.rule}" for method in rule.methods - {"HEAD", "OPTIONS"}}
    assert offered == set(TABLE)


@pytest.mark.parametrize("line", [line for line, least in TABLE.items() if least == "member"])
def test_only_a_member_gets_in(venue, line):
    assert {venue.attempt(line, role)[0] for role in ("anyone", "director")} == {401}
    # A member may still be told that it is not their table, or not their pass.
    assert venue.attempt(line, "member")[0] in (200, 302, 403, 404, 409, 422)
    if line.startswith("WATCH") and "member_id" in KINDS[line.split()[1]][2]:
        assert venue.attempt(line, "other member")[0] == 403


@pytest.mark.parametrize(("line", "least"), [row for row in TABLE.items() if row[1] != "member"])
def test_each_role_gets_in_or_is_kept_out(venue, line, least):
    if least != "anyone":
        assert venue.attempt(line, "member")[0] == 401
    for role in ROLES:
        status, _ = venue.attempt(line, role)
        if ROLES.index(role) < ROLES.index(least):
            assert status == (401 if role == "anyone" else 403), role
        else:
            assert status in (200, 302, 404, 409, 422), role
    if least == "scorer" and ("<game_id>" in line or line == "WATCH pad"):
        assert venue.attempt(line, "other scorer")[0] == 403


@pytest.mark.parametrize("line", [line for line, least in TABLE.items() if least == "anyone"])
def test_nothing_private_is_public(venue, line):
    status, text = venue.attempt(line, "anyone")
    method, rule = line.split(" ", 1)
    named = list(KINDS[rule][2]) if method == "WATCH" else re.findall(r"(\w+_id)>", rule)
    if method != "POST" and (named or method == "WATCH") and set(named) <= set(venue.parts):
        assert status == 200
    # A badge's own page may repeat the code that is in its address.
    assert [secret for secret in SECRETS + venue.badges[1:] if secret in text] == []
