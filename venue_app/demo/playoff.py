"""The demo's made-up playoff."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from urllib.error import HTTPError

import click

from venue_app.demo.client import Client
from venue_app.files import qr
from venue_app.rules import Header, Settings
from venue_app.rules.simulation import play_out
from venue_app.server.running import Server
from venue_app.store import Json
from venue_app.web.runtime import code_as_fragment

FIELD = 64
FIRST_NAMES = """Aisha Andre Bea Calvin Carmen Darnell Dolores Earl Esther Felix Gloria Héctor Imani
    Jamal Josefina Keisha Leon Lucía Marcus Nadine Omar Pearl Quincy Ramón Ruby Simone Terrell Val
    Wanda Xavier Yolanda Zeke"""
LAST_NAMES = """Alvarez Baptiste Brooks Castillo Coleman Delgado Ellis Fontaine Grant Hayes Jackson
    Kim Lewis Medina Nguyen Okafor Peña Reed Santiago Thibodeaux Walker Young"""


@dataclass
class Table:
    game: Json
    entries: Iterator[str]
    scorer: Client


class Playoff:
    def __init__(self, api: Client, server: Server, pace: float, scoring: str) -> None:
        self._api = api
        self._server = server
        self._pace = pace
        self._random = random.Random(66)
        self._tables: dict[str, Table] = {}
        self._scoring = scoring
        self._roster: dict[str, Json] = {}

    def run(self, more_links: str, show: Callable[[str], object] | None = None) -> None:
        """`show` is given a director's link of its own."""
        event = self._draw()
        visitors_game = self._games(event)[0]
        self._welcome(visitors_game, more_links)
        if show:
            path = self._api.post("/me/invite")["path"]
            show(f"{self._server.opens_at}{path}?next=/staff/laptop")
        while True:
            for game in self._games(event):
                if game["state"] == "ready" and game["id"] != visitors_game["id"]:
                    with suppress(HTTPError):  # The visitor has just changed it.
                        self._sit_down(game)
            self._play_a_turn()

    def _draw(self) -> str:
        options = {"tables": FIELD // 4, "scoring": self._scoring}
        event: str = self._api.post("/events", name="Demo Playoff", **options)["id"]
        names = list(product(FIRST_NAMES.split(), LAST_NAMES.split()))
        for name in self._random.sample(names, FIELD):
            self._api.post(f"/events/{event}/players", name=" ".join(name), check_in=True)
        self._api.post(f"/events/{event}/draw", seed="demo")
        roster = self._api.get(f"/events/{event}/players")["players"]
        self._roster = {player["id"]: player for player in roster}
        return event

    def _games(self, event: str) -> list[Json]:
        return list(self._api.get(f"/events/{event}/games")["games"])

    def _welcome(self, game: Json, more_links: str) -> None:
        url, player = self._server.url, game["seats"][0]["player"]
        badge = self._roster[player]["code"]
        floor = f"{self._api.post('/me/invite')['path']}?next=/staff/{game['event']}/floor"
        laptop = self._server.laptop_url
        director = laptop + floor if laptop else url + code_as_fragment(floor)
        to_pad, pins = self._way_to_the_pad(game)
        pad = url + code_as_fragment(to_pad)
        url_of_floor = f"{self._server.opens_at}/staff/{game['event']}/floor"
        https = "\n".join(self._server.describe_https())
        qr.show_in_terminal(pad)
        table = (
            f"Scan that with a phone to score table {game['table']}, which is left for you.\n"
            f"The playoff can't finish without its result.\n{pins}\n"
        )
        links = (
            f"  Pad:       {pad}\n"
            f"  Player:    {url}/player/{player}\n"
            f"  Badge:     {url}/p/{badge}\n"
            f"  Kiosk:     {url}/kiosk\n"
            f"{more_links}\n"
        )
        self._server.laptop.demo_links = {
            "pad": to_pad,
            "text": f"{table}  Floor:     {url_of_floor}\n{links}",
        }
        click.echo(
            f"{table}The demo is running at {url}\n  Director:  {director}\n{links}\n{https}\n"
            "Press Ctrl-C to stop. Nothing is kept."
        )

    def _way_to_the_pad(self, game: Json) -> tuple[str, str]:
        """The visitor's path to it, and the lines that give any PINs that they will need."""
        if self._scoring == "officials":
            invite = self._api.post("/invites", role="official")
            return f"{invite['path']}?next=/pad/{game['id']}", ""
        seated = (self._roster[seat["player"]] for seat in game["seats"])
        pins = "".join(f"  PIN {one['pin']}   {one['name']}\n" for one in seated)
        return f"/score?game={game['id']}", pins

    def _phone(self, seat: Json) -> Client:
        """The PIN is asked for each time, since the visitor may have given them a new one."""
        pin = self._api.get(f"/players/{seat['player']}/pin")["pin"]
        token = self._api.post("/badge/signin", player=seat["player"], pin=pin)["token"]
        return replace(self._api, token=token)

    def _sit_down(self, game: Json) -> None:
        seats = list(filter(None, game["seats"]))
        scorer = self._phone(seats[0]) if self._scoring == "players" else self._api
        for seat in seats:
            scorer.post(f"/games/{game['id']}/seated", player=seat["player"])
        game = scorer.post(f"/games/{game['id']}/clock", action="start")
        names = tuple(seat and seat["name"] for seat in game["seats"])
        settings = Settings.from_mapping(game["settings"])
        header = Header(names, settings, game["advance"], tuple(game["untied"]))
        entries = play_out(header, self._random, horn_after_hands=self._random.randint(3, 6))
        self._tables[game["id"]] = Table(game, entries, scorer)

    def _play_a_turn(self) -> None:
        """One entry at every table, spread over the pace so that the room doesn't move in step."""
        tables = list(self._tables.values())
        if not tables:
            time.sleep(1)
        for table in tables:
            time.sleep(self._pace / len(tables))
            path, version = f"/games/{table.game['id']}/entries", table.game["version"]
            try:
                table.game = table.scorer.post(path, version=version, text=next(table.entries))
                if witnesses := table.game["witnesses"]:
                    witness = self._phone(table.game["seats"][witnesses[0] - 1])
                    witness.post(f"/games/{table.game['id']}/agree", version=table.game["version"])
            except (StopIteration, HTTPError):  # It is over, or the visitor has taken it over.
                del self._tables[table.game["id"]]
