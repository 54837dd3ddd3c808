"""What every test shares: the app, a real server, seeded chance, and no silent skips in CI."""

import compileall
import os
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support.on_screen import seed_the_dealer  # noqa: E402
from tests.support.patches import seed_the_ids  # noqa: E402
from tests.support.server import SEEDED_VENUE, Server  # noqa: E402
from tests.support.site import Site  # noqa: E402
from venue_app.store.migrate import migrate  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    # Dozens of servers are started, and each would compile it again where bytecode is turned off.
    compileall.compile_dir(session.config.rootpath / "venue_app", quiet=1)
    # A shell starts a background job deaf to Ctrl-C, and the tests press it.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") == "true" and "browser" in item.path.parts[-3:]:
        report.outcome = "failed"
        report.longrepr = f"A browser test may not skip in CI: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Running the migrations was most of the cost of a test."""
    path = tmp_path_factory.mktemp("empty") / "venue.db"
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        migrate(connection)
    return path


@pytest.fixture
def site(tmp_path, monkeypatch, empty_database):
    seed_the_dealer(monkeypatch)
    seed_the_ids(monkeypatch, "site")
    (tmp_path / "data").mkdir(0o700)
    shutil.copy(empty_database, tmp_path / "data")
    site = Site(tmp_path / "data")
    yield site
    site.store.close()


@pytest.fixture
def director(site):
    return site.director


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path / "served", program=SEEDED_VENUE)
    yield server
    server.stop()
    assert "Traceback" not in server.output
