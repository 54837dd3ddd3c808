"""Seeded games as they go at a bad table: slips, undos, penalties, and players who walk off."""

import random
from types import SimpleNamespace

from venue_app.rules import Game, Header, Refused, Settings, referee
from venue_app.rules.game import position_of
from venue_app.rules.simulation import Table, play_out

JUNK = [
    "",
    "# hm",
    "6-",
    "hand",
    "undo 0",
    "K horn",
    "score 1 x",
    "٦-٦",
    "6-6\0",
    "😀" * 30,
    "a\x85",
]


def any_header(rng):
    rules = rng.choice(["dcs", "dcs", "fives-up", "block"])
    size = 4 if rules == "dcs" else rng.choice([2, 4])
    top = rng.choice([6, 6, 6, 9])
    settings = {
        "rules": rules,
        "set": top,
        "tiles": 9 if top == 9 or (size == 2 and rng.random() < 0.3) else 7,
        "target": rng.choice([20, 50, 150, 250]),
        "spinner": rules != "block" or rng.random() < 0.5,
        "on-board": rng.choice([0, 10, 10, 25]),
        "on-board-counts": rng.random() < 0.3,
        "opening": rng.choice(["highest", "any"]),
        "tie": rng.choice(["hand", "hand", "draw", "none"]),
    }
    players = tuple(None if rng.random() < 0.07 else name for name in "ABCD"[:size])
    advance, places = rng.choice([(None, None), (2, (2, 3)), (1, (1, 2, 3)), (3, None)])
    return Header(players, Settings.from_mapping(settings), advance if size == 4 else 1, places)


def other_header(rng):
    """A table of pairs, or of a game that is kept by its result."""
    rules = rng.choice(["partners", "partners", "fives-up", "result", "result"])
    settings = {"rules": rules, "sides": "pairs"}
    if rules == "result":
        settings |= {"wins": rng.choice(["high", "low"]), "sides": rng.choice(["singles", "pairs"])}
    else:
        settings |= {
            "set": rng.choice([6, 6, 9]),
            "target": rng.choice([20, 50, 200]),
            "award": rng.choice(["all", "opponents"]),
            "opening": rng.choice(["highest", "any"]),
            "tie": rng.choice(["hand", "draw", "none"]),
        }
    players = "ABCD" if settings["sides"] == "pairs" else "ABCD"[: rng.randint(2, 4)]
    return Header(tuple(players), Settings.from_mapping(settings), rng.choice([None, 0, 1, 2]))


def any_entry(rng, game):
    """Something that a scorer might enter now, right or wrong."""
    size = len(game.header.players)
    seat = rng.randint(1, size) if rng.random() < 0.95 else rng.choice([0, 5])
    playing = set(game.header.seats) - set(game.out)

    def tile():
        halves = rng.randint(0, 7), rng.randint(0, 6)
        return rng.choice(["{}-{}", "{}{}", "[{}|{}]", "{} – {}", "{}:{}"]).format(*halves)

    def columns(*values):
        numbers = (rng.choice(values) if at in playing else "-" for at in range(1, size + 1))
        return " ".join(map(str, numbers))

    def order():
        tied = rng.choice(game.summary()["tied"] or [[1, 2]])
        return " ".join(map(str, rng.sample(tied, len(tied)) if rng.random() < 0.8 else [seat]))

    return rng.choice(
        [
            tile,
            lambda: f"{tile()}@{tile()}",
            lambda: f"{tile()}, k\r\n{tile()}",
            lambda: rng.choice(["K", "D", "K K K K"]),
            lambda: f"hand {seat}",
            lambda: f"Hand {seat}\nscore {seat} 10",
            lambda: f"score {seat} {rng.choice([5, 10, 15, 20, 35, 12, 65])}",
            lambda: f"domino {seat} {rng.choice([2, 13, 27, 400])}",
            lambda: f"lock {columns(3, 3, 9, 14, 22, 22, 80, '-')}",
            lambda: f"card {columns(0, 30, 30, 30, 60, 60, 150, '-', 31, 900)}",
            lambda: f"totals {columns(0, 5, 10, 15, 15, 15, 45, '-', 31, 150)}",
            lambda: (
                "card" + f" {rng.choice([-7, 0, 30])} {rng.choice([-7, 30])}" * rng.randint(1, 2)
            ),
            lambda: f"order {' '.join(rng.sample('1234', rng.randint(2, 4)))}",
            lambda: f"tiebreak {order()}",
            lambda: f"penalty {seat} {rng.choice([5, 30, 30, 7])}",
            lambda: rng.choice([f"out {seat}", "horn", "horn"]),
            lambda: rng.choice(["undo", "undo 2", "undo 99"]),
            lambda: rng.choice(JUNK),
        ]
    )()


def messy_game(seed, make_header=any_header):
    """A header, and each text entered with its outcome: the next game, or a `Refused`."""
    rng = random.Random(seed)
    header = make_header(rng)
    game, attempts = Game.start(header), []

    def attempt(text):
        nonlocal game
        try:
            game = game.enter(text)
        except Refused as refusal:
            attempts.append((text, refusal))
            return False
        attempts.append((text, game))
        return True

    for entry in play_out(header, rng, horn_after_hands=rng.choice([0, 1, 1, 2])):
        if rng.random() < 0.02:
            break
        if rng.random() < 0.1:
            expected = len(game.standing)
            attempt(any_entry(rng, game))
            extra = len(game.standing) - expected
            if extra < 0:
                break
            if extra:
                attempt(f"undo {extra}")
        attempt(entry)
    for _ in range(12):
        attempt(any_entry(rng, game))
    return header, attempts


def dealt_game(seed):
    """As `messy_game`, for a game whose deals are shown, each after some that are wrong."""
    rng = random.Random(seed)
    header = any_header(rng)
    game, attempts = Game.start(header), []

    def attempt(text):
        try:
            attempts.append((text, game.enter(text)))
        except Refused as refusal:
            attempts.append((text, refusal))
        return attempts[-1][1]

    def enter(text):
        nonlocal game
        if not isinstance(outcome := attempt(text), Refused):
            game = outcome

    for _ in range(2):
        if game.state != "playing":
            break
        deal = dealt_hand(rng, position_of(game))
        for entry in deal.plays:
            if rng.random() < 0.03:
                attempt(deal.shown[0])
            enter(entry)
        for text in deal.shown:
            for _ in range(3):
                if not isinstance(outcome := attempt(slip(rng, text)), Refused):
                    game = outcome
                    enter("undo")
            enter(text)
        attempt(rng.choice(deal.shown))
    return header, attempts


def dealt_hand(rng, position):
    """The entries of one whole hand, and its `deal` entries."""
    table = Table(rng)
    plays = [table.next_entry(position)]
    position = referee.after(position, plays[0])
    taken = {seat: [str(tile) for tile in tiles] for seat, tiles in table.held.items()}
    size = position.header.settings.tiles
    while hand := position.hand_in_progress:
        plays.append(table.next_entry(position))
        if str(plays[-1]) == "D":
            taken[hand.on_turn].append(str(table.held[hand.on_turn][-1]))
        position = referee.after(position, plays[-1])
    shown = [
        " ".join(
            ["deal", str(seat), *tiles[:size], *(["+"] if tiles[size:] else []), *tiles[size:]]
        )
        for seat, tiles in taken.items()
    ]
    return SimpleNamespace(plays=list(map(str, plays)), shown=shown)


def slip(rng, text):
    """A `deal` entry with a word changed, lost or moved, or only typed loosely."""
    words = text.split()
    at, other = rng.randrange(1, len(words)), rng.randrange(2, len(words))
    match rng.randrange(7):
        case 0:
            del words[at]
        case 1:
            words[at], words[other] = words[other], words[at]
        case 2:
            words[at] = rng.choice(["+", "K", "6-6@6-3", "-", "1", "5"])
        case 3:
            return text.upper().replace(" + ", "+").replace("-", " | ")
        case 4:
            words[other] = rng.choice(["6-6", "6-6", "9-9", "5-5"])
        case _:
            words[other] = f"{rng.randint(0, 7)}-{rng.randint(0, 6)}"
    return " ".join(words)
