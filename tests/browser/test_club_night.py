"""A club night, from an empty laptop to its winner, and what the TVs show of one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import kiosks
from tests.browser.pad_driver import Pad
from tests.browser.test_overview import NAMES, press_main
from tests.support.api import CARDS, lineup
from tests.support.table_scoring import phones, say

pytestmark = pytest.mark.slow

SMALL = (360, 640)
LEAGUE_WORDS = re.compile("NDT|DCS|All Access|Elite|Pass|Season|Member|league", re.I)


def set_up(page):
    """Returns how many taps it took. A choice from a list counts as two."""
    taps = []
    page.expose_function("tapped", lambda: taps.append(1))
    page.add_init_script('addEventListener("pointerdown", () => tapped(), true)')
    page.goto("/staff")
    page.get_by_label("Event name").fill("Tuesday club")
    page.get_by_label("Format").select_option("rotation")
    page.get_by_label("Who keeps score").select_option("players")
    page.get_by_label("Rounds", exact=True).click()
    page.get_by_label("Rounds", exact=True).fill("3")
    press_main(page, "Create event")
    page.get_by_label("paste the names").fill("\n".join(NAMES))
    for words in ("Preview", "Add 14 players", "Check in all 14", "Draw 14 players"):
        press_main(page, words)
    expect(page.get_by_label("Seats").get_by_role("listitem")).to_have_count(14)
    return len(taps) + 2 * 2


class Phones:
    """Each player's own, signed in with their PIN when it is first needed."""

    def __init__(self, devices, director, event):
        self.devices, self.director, self.event, self.pages = devices, director, event, {}

    def pad(self, game, seat):
        player = game["seats"][seat - 1]
        if page := self.pages.get(player["player"]):  # It has left its last pad by itself.
            page.get_by_role("button", name="I am at the table").click()
        else:
            page = self.devices.secure(SMALL, f"/score?game={game['id']}")
            self.pages[player["player"]] = page
            pins = {one["id"]: one["pin"] for one in self.director.players(self.event)}
            page.get_by_role("button", name=player["name"]).click()
            page.locator("[name=pin]").fill(pins[player["player"]])
            page.keyboard.press("Enter")
        page.locator(".pad .link-status.live").wait_for()
        return Pad(page)


def play(director, game, hero, own):
    """The hero wins, and scores in a browser. Other tables' phones use the same routes."""
    seats = [seat for seat, player in enumerate(lineup(game), 1) if player]
    seats.sort(key=lambda seat: lineup(game)[seat - 1] != hero)
    cards = [
        CARDS[seats.index(seat)] + 5 * (seat == seats[0] and hero in lineup(game))
        if seat in seats
        else None
        for seat in range(1, 5)
    ]
    if hero not in lineup(game):
        scorer, witness, *_ = phones(director, game)
        scorer.enter(game, "card " + " ".join(str(card or "-") for card in cards))
        assert say(witness, "agree", game).status == 200
        return
    scorer, witness = own.pad(game, seats[0]), own.pad(game, seats[1])
    scorer.button("I'll keep score").click()
    scorer.card(*filter(None, cards))
    scorer.confirm()
    witness.button("I agree").click()
    expect(scorer.page.get_by_text("The result is in")).to_be_visible()


def test_fourteen_play_from_their_phones_with_a_leaver_and_a_latecomer(server, devices, axe):
    director, laptop = server.director, devices.staff("laptop", role="director")
    assert set_up(laptop) <= 10
    [event] = [shown["id"] for shown in director.get("/events")["events"]]
    hero, leaver = director.players(event)[:2]
    own, following = Phones(devices, director, event), devices.open(SMALL, f"/player/{hero['id']}")
    seats = laptop.get_by_label("Seats")

    def play_round(number):
        expect(seats.get_by_role("heading", level=2)).to_have_text(f"Round {number}")
        expect(following.locator(".now")).to_contain_text(f"Round {number}")
        games = sorted(director.games(event, "ready"), key=lambda g: hero["id"] not in lineup(g))
        play(director, games[0], hero["id"], own)
        expect(following.locator(".now")).to_contain_text("Waiting for the round to end")
        expect(following.locator(".my-place")).to_contain_text(f"{6 * number} table points")
        for game in games[1:]:
            play(director, game, hero["id"], own)
        return sorted(sum(map(bool, game["seats"])) for game in games)

    assert play_round(1) == [3, 3, 4, 4]
    desk = laptop.context.new_page()
    desk.goto(f"/staff/{event}/desk")
    desk.get_by_role("button", name=re.compile(f"^(Open )?{leaver['name']}")).first.click()
    moves = director.post(f"/players/{leaver['id']}/departure", departure="withdrawn", preview=True)
    desk.get_by_role("button", name="Withdraw").click()
    if moves["notes"]:
        desk.locator(".preview-save").get_by_role("button", name="Withdraw").click()
    expect(seats.get_by_role("listitem")).to_have_count(13)
    axe(laptop)
    assert play_round(2) == [3, 3, 3, 4]

    desk.reload()
    desk.get_by_label("Name", exact=True).fill("Olive Late")
    desk.get_by_role("button", name="Register", exact=True).click()
    expect(seats).to_contain_text("Olive Late")
    one, other = (game["seats"][0] for game in director.games(event, "ready")[:2])
    for player in (one, other):
        seats.get_by_role("button", name=player["name"]).click()
    expect(seats.locator("ol").first).to_contain_text(other["name"])
    assert play_round(3) == [3, 3, 4, 4]

    expect(following.locator(".now h2")).to_have_text("Champion!")
    expect(laptop.get_by_role("heading", level=1)).to_contain_text(f"{hero['name']} #1 is the")
    axe(following)
    following.get_by_role("link", name="Standings").click()
    expect(following.locator(".standings tbody tr")).to_have_count(15)
    expect(following.locator(".standings tbody tr").first).to_contain_text("R1: 6 R2: 6 R3: 6")
    expect(following.get_by_role("button", name="Bracket")).to_have_count(0)
    axe(following)
    following.get_by_role("link", name="Ladder").click()
    expect(following.locator("tbody tr")).to_have_count(15)
    assert not LEAGUE_WORDS.search(following.locator("#page").inner_text())
    axe(following)


def test_a_held_round_is_the_directors_alone_and_whoever_sits_out_is_swapped_in(server, devices):
    director = server.director
    event = director.event(names=NAMES[:5], format={"kind": "swiss", "rounds": 2, "hold": True})
    director.play_out(event)
    held = director.games(event)[-1]
    [idle] = [one for one in director.players(event) if one["id"] not in lineup(held)]
    phone = devices.open(SMALL, f"/player/{idle['id']}")
    page = devices.staff("phone", f"/staff/{event}", role="director")
    for player in (idle, held["seats"][0]):
        page.get_by_label("Seats").get_by_role("button", name=player["name"]).click()
    expect(page.get_by_label("Seats").locator("ol").first).to_contain_text(idle["name"])
    expect(phone.locator(".now")).to_contain_text("break")
    expect(phone.locator(".my-rounds li")).to_have_count(1)
    its_link = phone.locator(f"a[href='/g/{held['id']}']")
    expect(its_link).to_have_count(0)
    press_main(page, "Start it now")
    expect(its_link.first).to_be_visible()


@pytest.mark.parametrize("tables", [2, 7])
def test_the_tv_honours_all_who_share_first_place(server, devices, tables):
    director, names = server.director, [*kiosks.names(4 * tables - 1), kiosks.VERY_LONG]
    event = director.event(names=names, format={"kind": "rotation", "rounds": 1})
    for game in director.games(event):
        long = [seat["name"] == kiosks.VERY_LONG for seat in game["seats"]]
        first = long.index(True) if any(long) else 0
        director.enter(game, "card " + " ".join("150" if n == first else "30" for n in range(4)))
    tv = devices.open("tv", f"/kiosk?event={event}&scene=champion")
    expect(tv.locator(".winner")).to_contain_text("Joint champions")
    expect(tv.locator(".winner h2")).to_have_count(min(tables, 5))
    expect(tv.get_by_text("and 2 more")).to_have_count(int(tables == 7))
    for size in ("portrait", "720p", "1080p"):
        tv.set_viewport_size(dict(zip(("width", "height"), kiosks.SIZES[size], strict=True)))
        kiosks.assert_readable(tv, size)


def test_the_tvs_show_standings_until_there_is_a_knockout(server, devices):
    director, names = server.director, [*kiosks.names(13), kiosks.VERY_LONG]
    event = director.event(names=names, format={"kind": "swiss", "rounds": 3, "cut": 8})
    for _ in range(2):
        for game in director.games(event, "ready"):
            director.finish(game)
    tv = devices.open("tv", f"/kiosk?event={event}&scene=bracket")
    expect(tv.locator(".heading")).to_contain_text("Round 3 of 3")
    for size in ("portrait", "720p", "1080p"):
        tv.set_viewport_size(dict(zip(("width", "height"), kiosks.SIZES[size], strict=True)))
        kiosks.assert_readable(tv, size)
    phone = devices.open(SMALL, f"/e/{event}#standings")
    for game in director.games(event, "ready"):
        director.finish(game)
    expect(tv.locator(".scene-bracket")).to_contain_text("Semi-final")
    phone.get_by_role("button", name="Bracket").click()
    expect(phone.get_by_text("Semi-final").first).to_be_attached()
    director.play_out(event)
    tv.goto(f"/kiosk?event={event}&scene=ladder")
    expect(tv.locator(".heading")).to_contain_text("After 1 night")
    kiosks.assert_readable(tv, "the ladder")
