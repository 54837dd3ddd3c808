"""`venue rehearse`: prove beforehand that a set-up holds."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import ExitStack
from math import isnan
from typing import Any

import click
from click.core import ParameterSource

from venue_app.cli.options import address_in, scoring_option


def _address(_context: object, _option: object, given: str | None) -> str | None:
    if given is None:
        return None
    if parts := address_in(given):
        return f"{parts.scheme}://{parts.netloc}"
    raise click.BadParameter("give what `venue serve` printed, such as http://192.168.1.10:8066")


def _token(_context: object, _option: object, given: str | None) -> str | None:
    if given is not None and not re.fullmatch(r"\s*[!-~]+\s*", given):
        raise click.BadParameter("give the one word that `venue token --role director` prints")
    return given and given.strip()


def _fingerprint(_context: object, _option: object, given: str | None) -> str | None:
    digits = given and re.sub(r"[\s:]", "", given).lower()
    if digits is not None and not re.fullmatch(r"[0-9a-f]{32,64}", digits):
        raise click.BadParameter("give the 32 characters that `venue serve` printed")
    return digits


def _number(_context: object, _option: object, given: float) -> float:
    if isnan(given):
        raise click.BadParameter("give a number")
    return given


def _amount(name: str, kind: Any, default: float, help: str) -> Callable[[Any], Any]:
    return click.option(
        name, type=kind, default=default, callback=_number, show_default=True, help=help
    )


@click.command()
@_amount("--players", click.IntRange(4, 10_000), 312, "The size of the field.")
@_amount("--phones", click.IntRange(0, 9_000), 1200, "Phones that follow the players; 0 on screen.")
@_amount("--kiosks", click.IntRange(0, 200), 20, "TVs that show the event.")
@_amount("--rate", click.FloatRange(1, 1000), 32, "Entries a second, from all tables together.")
@_amount("--hands", click.IntRange(1, 20), 1, "Hands in each game, or about as many on screen.")
@_amount(
    "--slowest",
    click.FloatRange(0, 600, min_open=True),
    1,
    "To pass, 99 entries in 100 must reach every watcher within this many seconds.",
)
@click.option("--on-screen", is_flag=True, help="Members play a weekly challenge on their phones.")
@scoring_option
@click.option("--restart", is_flag=True, help="Kill the scratch server once, in mid-event.")
@click.option("--url", callback=_address, help="A running server to use, not a scratch one.")
@click.option("--token", callback=_token, help="A director's token for that server.")
@click.option("--fingerprint", callback=_fingerprint, help="Of its certificate, as it printed.")
@click.option("--keep", is_flag=True, help="Leave the practice event on that server.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def rehearse(
    url: str | None, token: str | None, fingerprint: str | None, as_json: bool, **wanted: Any
) -> None:
    """Play a whole made-up event over real connections, and say whether the set-up held."""
    if url and not token:
        raise click.UsageError("--url needs --token. `venue token --role director` prints one.")
    if not url and (token or fingerprint or wanted["keep"]):
        raise click.UsageError(
            "--token, --fingerprint and --keep are for a running server: name it with --url."
        )
    if url and wanted["restart"]:
        raise click.UsageError("--restart is for the scratch server. Restart your own by hand.")
    if wanted["on_screen"] and wanted["scoring"] == "players":
        raise click.UsageError("On screen the server keeps score, so leave out --scoring.")
    given = click.get_current_context().get_parameter_source("phones")
    if wanted["on_screen"] and given is ParameterSource.DEFAULT:
        wanted["phones"] = 0  # Every player has one already.

    import asyncio  # These are slow to import, and no other command needs them.

    from venue_app.rehearsal import run, scratch
    from venue_app.rehearsal.report import Plan

    with ExitStack() as stack:
        own = None
        if not (url and token):
            own, token = stack.enter_context(scratch.server())
            url = own.url
        report = asyncio.run(run.rehearse(url, token, Plan(**wanted), own, fingerprint))
    click.echo(json.dumps(report.as_json()) if as_json else "\n".join(report.lines()))
    sys.exit(1 if report.failures else 0)
