"""Table numbers, and what people call the tables.

A number is one table's alone. Each block of numbers has two halves. The lower holds the venue's
tables, in the first block, or a practice event's. The upper holds those of one event that is played
on screen, whose players know them as tables 1, 2, 3 and so on.
"""

BLOCK = 10_000
HALF = BLOCK // 2


def first_on_screen(highest: int) -> int:
    """Where an event's tables on screen can begin, given the highest number in use."""
    return (highest // BLOCK + 1) * BLOCK + HALF + 1


def is_on_screen(number: int | None) -> bool:
    return number is not None and (number - 1) % BLOCK >= HALF


def label(number: int | None) -> int | None:
    """15003 is a table on screen, which is called table 3."""
    if number is None or not is_on_screen(number):
        return number
    return (number - 1) % HALF + 1
