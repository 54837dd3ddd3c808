"""What is sent to the spare, what it keeps, and taking over with it."""

import os
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.backups.laptops import backup, on, restored, venue, zero_a_page
from tests.standby.laptops import First, Spare
from tests.support.site import Site
from venue_app.backups import choosing
from venue_app.errors import BadSnapshot, Problem
from venue_app.standby import copy_folder, follower, link, protocol, taking_over
from venue_app.store import copies, health, sealing, snapshots
from venue_app.store.backup_service import BackupService
from venue_app.venue import addresses

pytestmark = pytest.mark.slow


def events_in(spare):
    with closing(spare.folder.load().connection) as copy:
        return [name for (name,) in copy.execute("SELECT name FROM events")]


def sent(first, spare):
    """The bytes of one round, in both directions."""
    first.sizes.clear()
    assert spare.copy() is None
    return sum(first.sizes)


def test_only_what_differs_is_sent_even_after_a_restart(first, spare):
    [game, *_] = first.director.games(first.director.event(8))
    with first.site.store.write() as tx:
        tx.run("INSERT INTO facts VALUES ('ballast', ?)", os.urandom(1_000_000).hex())
    assert sent(first, spare) > 1_000_000
    assert sent(first, spare) < 600
    first.director.enter(game, "hand 1\n6-6")
    assert 600 < sent(first, spare) < 15_000
    first.restart()
    assert sent(first, spare) < 20_000


def test_the_director_sees_the_age_of_a_copy_only_once_it_is_stored(first, spare):
    assert first.watch("spare")["spare"]["age"] is None
    first.site.now += 2
    first.director.event()
    spare.copy()
    first.site.now += 1
    assert first.watch("spare")["spare"]["age"] == 3
    assert first.watch("alarms")["off_laptop"]
    first.site.now += 3
    alarms = first.watch("alarms")
    assert alarms["spare"]["stale"]
    assert not alarms["off_laptop"]
    spare.copy()
    assert first.watch("spare")["spare"]["age"] == 0


def test_a_reply_that_is_lost_is_made_up_for(first, spare):
    first.director.event(name="Lost")
    spare.calls.next_change(spare.folder)
    first.director.event(name="Next")
    assert spare.copy() is None
    assert events_in(spare) == ["Lost", "Next"]


def test_a_copy_that_comes_out_wrong_is_fetched_whole(first, spare, monkeypatch):
    first.director.event(name="New")
    with monkeypatch.context() as patched:
        patched.setattr(protocol.Change, "applied_to", lambda change, old: old)
        assert "came out different" in spare.copy().message
    assert events_in(spare) == []
    assert spare.copy() is None
    assert events_in(spare) == ["New"]


def test_damage_on_the_first_laptop_does_not_spoil_the_copy(first, spare):
    first.director.event(8, name="Good")
    spare.copy()
    first.stop()
    zero_a_page(first.folder / "venue.db", "seats")
    first.start()
    assert "is damaged" in spare.copy().message
    spare.copy()
    assert "is damaged" in first.watch("spare")["spare"]["failure"]
    assert Spare(spare.data).folder.held
    assert events_in(spare) == ["Good"]


@pytest.mark.parametrize("torn", copy_folder.TWINS)
def test_a_power_cut_in_the_middle_of_a_write_leaves_a_whole_copy(first, spare, torn):
    first.director.event(8, name="Whole")
    spare.copy()
    zero_a_page(spare.data / "spare" / torn, "events")
    assert events_in(Spare(spare.data)) == ["Whole"]


def test_after_a_take_over_every_secret_works_with_no_code_typed(first, spare):
    member = first.site.member("Pips")
    with first.site.store.write() as tx:
        tx.run("UPDATE members SET password = 'hash of a password'")
        tx.run("UPDATE staff SET pin = 'hash of a PIN'")
    event = first.director.event(8)
    roster = first.director.players(event)
    spare.copy()
    first.stop()
    spare.copy()
    spare.take_over()

    after = Site(spare.data)
    assert on(after, first.director).get(f"/events/{event}")["held"]
    assert on(after, member).get("/account")
    assert after.director.players(event) == roster  # With their PINs.
    with after.store.read() as tx:
        assert tx.value("SELECT password FROM members") == "hash of a password"
        assert tx.value("SELECT pin FROM staff ORDER BY rowid") == "hash of a PIN"
    assert snapshots.carried_from(spare.data) == snapshots.carried_from(first.folder)
    assert sealing.code_of(spare.data) == sealing.code_of(first.folder)
    restore = after.watcher(after.director).watch("backups")["restore"]
    assert (restore["snapshot_at"], restore["report"]["lost"]) == (first.site.now, [])
    assert not (spare.data / "spare").exists()
    after.store.close()


def test_taking_over_from_a_live_laptop_warns_stops_it_and_loses_nothing(first, spare):
    first.director.event(name="After the last copy")
    with pytest.raises(Problem, match="still answering"):
        spare.take_over()
    assert first.takes_results()
    spare.take_over(even_if_answering=True)
    assert not first.takes_results()
    with closing(sqlite3.connect(spare.data / "venue.db")) as taken:
        assert taken.execute("SELECT count(*) FROM events").fetchone() == (2,)


def test_a_copy_that_cannot_catch_up_stops_nothing_until_the_director_agrees(first, spare):
    first.director.event(name="After the last copy")
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(
            follower, "protocol", SimpleNamespace(**vars(protocol) | {"version": lambda: "9"})
        )
        with pytest.raises(Problem, match="Install the same") as refused:
            spare.take_over(even_if_answering=True)
        assert (refused.value.code, first.takes_results()) == ("behind", True)
        serving = spare.take_over(even_if_answering=True, even_if_behind=True)
    assert not first.takes_results()
    assert spare.take_over() == serving


def test_a_take_over_waits_until_a_sleeping_laptop_would_know(first, spare, monkeypatch):
    def silence(*_, **__):
        raise link.NoAnswer("Timed out", code=link.MAY_BE_ASLEEP)

    waits = []
    monkeypatch.setattr(link.Link, "post", silence)
    monkeypatch.setattr(follower, "time", SimpleNamespace(**vars(time) | {"sleep": waits.append}))
    asked_at = spare.folder.held.asked_at
    spare.take_over(even_if_answering=True)
    assert time.time() + sum(waits) > asked_at + follower.EVERY + health.CUT_OFF_AFTER


def test_a_stick_that_is_ahead_of_the_copy_is_kept_and_stops_nothing(first, spare, tmp_path):
    first.director.event(name="Only on the stick")
    BackupService(first.site.store, backup_dir=tmp_path / "stick").close()
    first.stop()
    spare.take_over(even_if_answering=True)
    for expected in (["stick-ahead"], []):
        second = First(spare.data)
        BackupService(second.site.store, backup_dir=tmp_path / "stick").close()
        assert [trouble.code for trouble in second.site.store.health.troubles()] == expected
        assert second.takes_results()
        second.close()
        second.stop()
    [kept] = (spare.data / "kept-copies").iterdir()
    assert "Only on the stick" in choosing.events_in_file(kept)


def test_the_last_good_copy_outlasts_leaving(first, spare):
    spare.failure = BadSnapshot("The first laptop's database is damaged.")
    assert spare.leave().exists()


def test_an_erased_name_leaves_the_running_servers_files(first):
    member = first.site.member("Bones", name="Quillon Zybrandt")
    first.director.post(f"/members/{member.id}/erase")
    BackupService(first.site.store).tick()
    assert not [f for f in first.folder.glob("venue.db*") if b"Zybrandt" in f.read_bytes()]


def test_the_director_is_told_the_address_to_take_until_the_laptop_has_it(first, spare):
    spare.take_over(even_if_answering=True)
    second = First(spare.data)
    for own, wanted in (("192.168.1.23", "127.0.0.1"), ("127.0.0.1", None)):
        with second.site.store.write() as tx:
            addresses.note(tx, addresses.Address(f"http://{own}:8066"))
        assert second.watch("alarms")["address_to_take"] == wanted
    second.close()
    second.stop()


def test_there_is_no_taking_over_without_a_copy(first, unpaired):
    unpaired.pair(first.url, first.code())
    with pytest.raises(Problem, match="no copy yet"):
        unpaired.take_over(even_if_answering=True)
    assert first.takes_results()


def test_a_take_over_that_was_cut_short_can_only_be_finished(first, spare, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    first.stop()
    with monkeypatch.context() as patched:
        patched.setattr(taking_over, "put_in_place", full)
        with pytest.raises(Problem, match="no space left"):
            spare.take_over(even_if_answering=True)
    again = Spare(spare.data)
    again.start()
    assert "cut short" in again.failure.message
    again.take_over()
    assert venue("check", "--data", spare.data).exit_code == 0


def test_a_spares_own_data_is_untouched_until_it_takes_over_and_then_kept(first, tmp_path):
    own = Site(tmp_path / "used")
    own.director.event(name="Its own")
    own.store.close()
    before, spare = (tmp_path / "used/venue.db").read_bytes(), Spare(tmp_path / "used")
    spare.pair_with(first)
    assert (tmp_path / "used/venue.db").read_bytes() == before
    spare.take_over(even_if_answering=True)
    [kept] = (spare.data / "backups").glob("*before-restore*")
    copy = copies.load(kept, sealing.codes_in(spare.data))
    assert copy.connection.execute("SELECT name FROM events").fetchall() == [("Its own",)]
    assert not copy.lacks_secrets


def test_a_copy_is_kept_when_the_first_laptop_goes_back(first, spare):
    earlier = backup(first.site)
    first.director.event(name="Undone")
    spare.copy()
    restored(first.site, earlier).store.close()
    first.start()
    assert spare.copy() is None
    assert events_in(spare) == []
    [kept] = (spare.data / copy_folder.KEPT).iterdir()
    assert copies.load(kept).connection.execute("SELECT count(*) FROM events").fetchone() == (1,)


def test_an_erasure_reaches_all_that_a_spare_has(first, spare):
    """This one was the first laptop once, so it has a database and snapshots of its own."""
    member = first.site.member("Pips", name="Zebedee Quux", email="zebedee@example.com")
    backup(first.site)
    spare.take_over(even_if_answering=True)
    first.stop()
    second, old = First(spare.data), Spare(first.folder)
    old.pair_with(second)
    old.folder.keep()

    def naming_them():
        found = (file for file in old.data.rglob("*") if file.is_file())
        return {file.parent.name for file in found if b"zebedee" in file.read_bytes().lower()}

    assert naming_them() == {"first", "backups", "spare", "kept-copies"}
    second.director.post(f"/members/{member.id}/erase")
    old.copy()
    old.stop()
    assert naming_them() == set()
    second.close()
    second.stop()
