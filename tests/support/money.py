"""Payments, moments on the league's clock, and weeks that are played to their close."""

from datetime import datetime
from zoneinfo import ZoneInfo

EASTERN = ZoneInfo("America/New_York")


def eastern(text):
    return datetime.fromisoformat(text).replace(tzinfo=EASTERN).timestamp()


def pay(staff, member, term="month", cents=1000, **more):
    return staff.post(f"/members/{member.id}/all-access/payments", term=term, cents=cents, **more)


def play_week(director, members, guests=0, close=True, **options):
    event = director.event(guests, draw=False, **{"kind": "weekly", **options})
    for member in members:
        director.post(f"/events/{event}/checkins", member=member.id)
    director.post(f"/events/{event}/draw", seed="seed")
    director.play_out(event)
    if close:
        director.post(f"/events/{event}/close")
    return event


def let_pay(director, official):
    director.post(f"/staff/{official.get('/me')['staff']['id']}", may_pay=True)
    return official
