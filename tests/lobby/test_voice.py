"""Voice on the server: who may pass notes to whom, the director's switches, and reports."""

import pytest

from tests.support.lobby import fill, side_game
from tests.support.on_screen import event_tables
from venue_app.web import budgets


class Phone:
    def __init__(self, site, member, game):
        self.id, self.api, self.watcher = member.id, member, site.watcher(member)
        self.topic = f"voice:{member.id}:{game}"
        self.first = self.watcher.watch(self.topic)

    @property
    def state(self):
        return self.watcher.watch(self.topic)

    def send(self, other, topic=None):
        self.watcher.socket.emit("note", {"topic": topic or self.topic, "to": other.id, "note": 1})

    def notes(self):
        received = self.watcher.socket.get_received()
        return [message["args"][0]["from"] for message in received if message["name"] == "note"]

    def reaches(self, other):
        self.send(other)
        return other.notes() == [self.id]


def table(site, tier="social", names=("Ana", "Ben", "Cy", "Dee")):
    members = [site.member(name) for name in names]
    game = fill(members, tier)
    return game, [Phone(site, member, game) for member in members]


def test_a_note_reaches_one_player_of_the_table_and_nobody_else(site):
    game, (ana, ben, cy, _) = table(site)
    _, (eve, _) = table(site, names=("Eve", "Flo"))
    assert ana.reaches(ben)
    assert cy.notes() == []
    assert not ana.reaches(eve)
    assert not eve.reaches(ana)
    eve.send(ben, topic=ana.topic)
    assert ben.notes() == []
    assert Phone(site, eve.api, game).first["error"]["status"] == 403


@pytest.mark.parametrize("message", [(), (None,), ({"topic": 3},), ({"to": []},)])
def test_a_note_that_makes_no_sense_is_dropped(site, message):
    _, (ana, ben) = table(site, names=("Ana", "Ben"))
    ana.watcher.socket.emit("note", *message)
    assert ana.reaches(ben)


def test_a_flood_of_notes_is_cut_off(site):
    _, (ana, ben) = table(site, names=("Ana", "Ben"))
    for _ in range(budgets.NOTES.burst + 50):
        ana.send(ben)
    assert len(ben.notes()) == budgets.NOTES.burst


def test_leaving_the_game_ends_it(site):
    game, (ana, ben, cy, _) = table(site)
    ana.api.post(f"/lobby/tables/{game}/leave")
    assert not ana.state["on"]
    assert not ana.reaches(ben)
    assert not ben.reaches(ana)
    assert ben.reaches(cy)


def test_it_is_off_at_first_where_something_is_at_stake_and_with_real_tiles(site):
    _, (ana, ben) = table(site, "rated", ("Ana", "Ben"))
    assert not ana.reaches(ben)
    [in_event] = event_tables(site)
    assert not Phone(site, in_event.seats[1], in_event.id).first["on"]
    cy, dee = site.member("Cy"), site.member("Dee")
    assert not Phone(site, cy, side_game(site, [cy, dee], "social", table=9)).first["on"]
    off = site.director.post("/lobby/voice", kind="rated", on=True)["off"]
    assert off == ["event", "prize"]
    assert ana.reaches(ben)


def test_the_director_turns_off_one_room(site):
    _, (ana, ben) = table(site, names=("Ana", "Ben"))
    site.director.post("/lobby/voice", kind="social", rules="fives-up", room=2, on=False)
    assert ana.reaches(ben)
    site.director.post("/lobby/voice", kind="social", rules="fives-up", room=1, on=False)
    assert [state["on"] for state in ana.watcher.news(ana.topic)] == [False]
    assert not ana.reaches(ben)


def test_reports_are_one_incident_and_a_stop_silences_until_it_ends(site):
    game, (ana, ben, cy, _) = table(site)
    for reporter in (ana, ana, cy):
        reporter.api.post(f"/games/{game}/voice/reports", member=ben.id)
    [report] = site.director.get("/chat/reports")["reports"]
    assert (report["spoken"], report["at"], report["context"]) == (True, site.now, [])
    assert (report["sender"]["name"], sorted(report["reporters"])) == ("Ben", ["Ana", "Cy"])
    assert report["where"] == "Social Fives Up, room 1, table 1"

    site.director.post(f"/chat/reports/{report['id']}", step="stop", minutes=1)
    [told] = ana.watcher.news(ana.topic)
    assert [one["connected"] for one in told["others"]] == [False, True, True]
    assert not ben.reaches(ana)
    assert ben.api.attempt(f"/games/{game}/chat", text="hi").status == 403
    site.wait(61)
    assert ben.reaches(ana)


def test_only_a_player_of_the_table_reports_or_is_reported(site):
    game, (ana, _) = table(site, names=("Ana", "Ben"))
    eve, path = site.member("Eve"), f"/games/{game}/voice/reports"
    assert eve.attempt(path, member=ana.id).status == 403
    assert ana.api.attempt(path, member=eve.id).status == 422
    assert ana.api.attempt(path, member=ana.id).status == 422


def test_a_report_is_among_its_events_incidents_until_the_speaker_is_erased(site):
    [game] = event_tables(site)
    site.director.post("/lobby/voice", kind="event", on=True)
    ana, ben = (Phone(site, game.seats[seat], game.id) for seat in (1, 2))
    assert ben.reaches(ana)
    ana.api.post(f"{game.path}/voice/reports", member=ben.id)
    incidents = f"event-reports:{game.view['event']}"
    [report] = site.watcher(site.director).watch(incidents)["reports"]
    assert (report["spoken"], report["player"]) == (True, game.view["seats"][1]["player"])

    site.director.post(f"/members/{ben.id}/erase")
    assert site.watcher(site.director).watch(incidents)["reports"] == []
    assert not ben.reaches(ana)
