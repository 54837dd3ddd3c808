"""Table chat and voice for its players, and reports for the officials."""

from typing import Annotated

from pydantic import AfterValidator, Field

from venue_app import subjects
from venue_app.league.members import Member
from venue_app.lobby.chat import reports, sanctions, talk, voice
from venue_app.lobby.tables import Rules
from venue_app.names import tidy
from venue_app.store import Json, Transaction
from venue_app.tournament import events
from venue_app.web.access import Needs
from venue_app.web.bodies import Body, Id, visible
from venue_app.web.endpoints import get, post
from venue_app.web.topics import Feed, topic

YEAR_IN_MINUTES = 365 * 24 * 60


class Message(Body):
    text: Annotated[
        str, Field(max_length=talk.LONGEST), AfterValidator(tidy), AfterValidator(visible)
    ]


class Mute(Body):
    member: Id
    muted: bool = True


class NewReport(Body):
    message: Id


class Speaker(Body):
    member: Id


class VoiceSwitch(Body):
    on: bool
    kind: voice.Kind
    rules: Rules = "dcs"
    room: Annotated[int, Field(ge=1, le=9999)] | None = None  # Without one, all games of the kind.


class ReadSanction(Body):
    message: Id | None = None


class Settlement(Body):
    step: sanctions.Step
    minutes: Annotated[int, Field(ge=1, le=YEAR_IN_MINUTES)] = 60


@post("/games/<game_id>/chat", Needs.MEMBER)
def say(tx: Transaction, member: Member, body: Message, game_id: str) -> Json:
    return {"id": talk.say(tx, member, game_id, body.text)}


@post("/chat/mutes", Needs.MEMBER)
def mute(tx: Transaction, member: Member, body: Mute) -> Json:
    talk.mute(tx, member, body.member, body.muted)
    return {}


@post("/chat/reports", Needs.MEMBER)
def report(tx: Transaction, member: Member, body: NewReport) -> Json:
    reports.make(tx, member, body.message)
    return {}


@post("/games/<game_id>/voice/reports", Needs.MEMBER)
def report_speech(tx: Transaction, member: Member, body: Speaker, game_id: str) -> Json:
    reports.of_speech(tx, member, game_id, body.member)
    return {}


@post("/lobby/voice", Needs.DIRECTOR)
def switch_voice(tx: Transaction, body: VoiceSwitch) -> Json:
    voice.turn(tx, body.on, body.kind, (body.rules, body.room) if body.room else None)
    return {"off": voice.turned_off(tx)}


@post("/chat/warning/read", Needs.MEMBER)
def heed(tx: Transaction, member: Member, body: ReadSanction) -> Json:
    sanctions.heed(tx, member.id, body.message)
    return {}


@post("/chat/reports/<report_id>", Needs.OFFICIAL)
def settle(tx: Transaction, body: Settlement, report_id: str) -> Json:
    sanctions.settle(tx, report_id, body.step, body.minutes)
    return {}


@post("/chat/reports/<report_id>/undo", Needs.OFFICIAL)
def reopen(tx: Transaction, report_id: str) -> Json:
    sanctions.reopen(tx, report_id)
    return {}


@get("/games/<game_id>/chat", Needs.MEMBER)
@topic("chat", Needs.MEMBER)
def chat_topic(tx: Transaction, member_id: str, game_id: str) -> Feed:
    # It does not depend on `game:G`, so a play costs it nothing.
    about = subjects.of(game_id, subjects.chat, subjects.seating, subjects.status)
    return Feed(talk.view(tx, member_id, game_id), [*about, subjects.chatter(member_id)])


@topic("voice", Needs.MEMBER)
def voice_topic(tx: Transaction, member_id: str, game_id: str) -> Feed:
    view, stopped = voice.view(tx, member_id, game_id)
    about = [subjects.VOICE, subjects.seating(game_id), subjects.status(game_id)]
    about += map(subjects.chatter, [member_id, *(one["id"] for one in view["others"])])
    if stopped:
        about.append(subjects.SECOND)  # A stop ends by itself.
    peers = {
        one["id"]: f"voice:{one['id']}:{game_id}" for one in view["others"] if one["connected"]
    }
    return Feed(view, about, at_once=True, peers=peers)


@topic("voice-switches", Needs.OFFICIAL)
def voice_switches_topic(tx: Transaction) -> Feed:
    return Feed({"off": voice.turned_off(tx)}, [subjects.VOICE])


@get("/chat/reports", Needs.OFFICIAL)
@topic("reports", Needs.OFFICIAL)
def reports_topic(tx: Transaction) -> Feed:
    return Feed({"reports": reports.listed(tx)}, [subjects.REPORTS])


@topic("event-reports", Needs.OFFICIAL)
def event_reports_topic(tx: Transaction, event_id: str) -> Feed:
    listed = reports.listed(tx, events.get(tx, event_id).id)
    return Feed({"reports": listed}, [subjects.REPORTS])


@topic("reports-waiting", Needs.OFFICIAL)
def reports_waiting_topic(tx: Transaction) -> Feed:
    return Feed(reports.waiting(tx), [subjects.REPORTS])
