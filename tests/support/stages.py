"""Looking at an event that has several stages."""

from tests.support.api import lineup

HOUR = 3600


def in_stage(api, event, role, *states):
    games = api.games(event, *states)
    return [game for game in games if game.get("in_stage", {"role": "main"})["role"] == role]


def winners(game):
    return [lineup(game)[seat - 1] for seat in game["advancing"]]


def step_of(site, player):
    return site.watcher().watch(f"player:{player}")["step"]
