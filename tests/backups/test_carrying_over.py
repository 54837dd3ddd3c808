"""A restore never undoes a sign-out, a payment or an erasure, and lists what it does undo."""

import random

import pytest

from tests.backups.laptops import backup, killed, on, report, restore_at, restored, results, venue
from tests.support.api import lineup
from tests.support.lobby import give_all_access, judge, play
from tests.support.members import stored_text
from tests.support.money import let_pay, pay, play_week
from tests.support.on_screen import lobby_table
from tests.support.passes import entered, issued, ledger, story
from tests.support.patches import hash_passwords_quickly
from tests.support.site import Site
from venue_app.backups.carrying_over import is_urgent
from venue_app.backups.erasures import Cleaner
from venue_app.store import copies, sealing, snapshot_folder
from venue_app.store.backup_service import BackupService


@pytest.fixture(autouse=True)
def quick_passwords(monkeypatch):
    hash_passwords_quickly(monkeypatch)


@pytest.fixture(params=["the same laptop", "a spare, with a later snapshot on the stick"])
def go_back(request, site, tmp_path):
    """Takes a snapshot when called, and gives the function that goes back to it."""

    def snapshot():
        first = backup(site, "--backup-dir", tmp_path / "stick")
        content = first.read_bytes()

        def restore():
            if request.param == "the same laptop":
                return restored(site, first)
            backup(site, "--backup-dir", tmp_path / "stick")
            first.write_bytes(content)  # As if it had escaped being cleaned.
            code = sealing.code_of(site.store.folder)
            return restored(site, first, "--recovery-code", code, into=tmp_path / "spare")

        return restore

    return snapshot


def me(api):
    return api.get("/me")["staff"]


def signs_in(site, password):
    return site.stranger.attempt("/account/signin", login="Ana", password=password).status == 200


def test_what_was_revoked_stays_revoked_and_open_codes_end(site, director, go_back):
    lost, removed, limited = (site.appoint("official", name) for name in ("Lou", "Rem", "Lim"))
    removed.post("/me/pin", pin="1234")
    removed_id, ana, event = me(removed)["id"], site.member("Ana"), director.event(4)
    player = director.players(event)[0]
    first = director.post(f"/members/{ana.id}/password-link")["link"]["code"]
    site.stranger.post("/account/password-link", code=first, password="the old one")
    ana = site.again(ana)
    link = director.post(f"/members/{ana.id}/password-link")["link"]["code"]
    spent, unspent = (director.post("/invites")["code"] for _ in range(2))
    restore = go_back()

    director.post(f"/devices/{me(lost)['device']}/signout")
    director.post(f"/staff/{removed_id}/remove")
    director.post(f"/staff/{me(limited)['id']}", may_correct=False)
    director.post(f"/players/{player['id']}/badge")
    site.stranger.post("/signin", code=spent, name="Newcomer")
    site.stranger.post("/account/password-link", code=link, password="the new one")
    late = site.appoint("official", "Late")
    after = restore()

    assert [me(on(after, api)) for api in (lost, removed)] == [None, None]
    assert on(after, limited).attempt("/me/switch", staff=removed_id, pin="1234").status == 403
    assert (me(on(after, limited))["may_correct"], me(on(after, late))["name"]) == (False, "Late")
    assert after.director.attempt(f"/events/{event}/checkins", code=player["code"]).status != 200
    for code in (spent, unspent):
        assert after.stranger.attempt("/signin", code=code, name="Eve").status == 404
    taking = after.stranger.attempt("/account/password-link", code=link, password="eve's own one")
    assert taking.status == 404
    assert (signs_in(after, "the old one"), signs_in(after, "the new one")) == (False, True)
    assert on(after, ana).call("GET", "/account").status == 401


def test_money_that_changed_hands_stays_on_the_books(site, director, go_back):
    ana, ben = site.member("Ana"), site.member("Ben")
    pay(director, ben)
    mistake = director.get(f"/members/{ben.id}/all-access")["payments"][0]["id"]
    event = play_week(director, [ana], guests=3, kind="open")
    director.post(f"/events/{event}/prizes", prizes=[50_000])
    winner = {"player": director.standings(event)[0]["player"], "cents": 50_000}
    restore = go_back()

    newcomer = site.member("Newcomer")
    for member in (ana, newcomer):
        pay(director, member, "year", 12_000)
    director.post(f"/all-access/payments/{mistake}/take-back")
    director.post(f"/events/{event}/prizes/payments", **winner)
    paths = [f"/members/{member.id}/all-access" for member in (ana, ben, newcomer)]
    books = [director.get(path) for path in [*paths, f"/events/{event}/prizes"]]
    after = restore()

    assert [after.director.get(path) for path in [*paths, f"/events/{event}/prizes"]] == books
    assert after.director.attempt(f"/events/{event}/prizes/payments", **winner).status == 409
    assert "The $500 in prize money paid to" in after.said
    assert "Taking $120 (cash) for a year of All Access from Ana" in report(after)["kept"]


def test_a_prize_stays_paid_while_its_final_is_entered_again(site, director, go_back):
    event = director.event(4)
    director.post(f"/events/{event}/prizes", prizes=[50_000])
    restore = go_back()

    def close_and_pay(api):
        api.play_out(event)
        api.post(f"/events/{event}/close")
        winner = api.standings(event)[0]["player"]
        return api.attempt(f"/events/{event}/prizes/payments", player=winner, cents=50_000).status

    assert close_and_pay(director) == 200
    after = restore()
    after.director.post("/recovery/resume")
    assert close_and_pay(after.director) == 409


def test_a_payment_for_an_event_that_is_gone_is_listed(site, director, go_back):
    restore = go_back()
    event = play_week(director, [], guests=4, kind="open")
    director.post(f"/events/{event}/prizes", prizes=[50_000])
    winner = director.standings(event)[0]["player"]
    director.post(f"/events/{event}/prizes/payments", player=winner, cents=50_000)
    told = report(restore())
    assert [line[:31] for line in told["lost"]] == ["The $500 in prize money paid to"]
    assert " (150), " in told["results"][0]


def test_a_lobby_prize_is_not_paid_twice(site, director, go_back):
    two = [site.member("Ana"), site.member("Ben")]
    give_all_access(site.store, *two)
    director.post("/lobby/stakes", two_players=1000, four_players=0, daily_limit=5000)
    game = play(site, two, 150, 0, tier="prize")
    restore = go_back()
    judge(site, game)
    [prize] = director.get("/lobby/desk")["owed"]
    director.post(f"/lobby/prizes/{prize['id']}/pay", amount=1000)
    after = restore()
    judge(after, game)
    assert len(after.director.get("/lobby/desk")["paid"]) == 1
    assert after.director.get("/lobby/desk")["owed"] == []


def test_passes_stay_given_spent_and_handed_back(site, director, go_back):
    ana, ben, cy, dee = map(site.member, ("Ana", "Ben", "Cy", "Dee"))
    given, spent, returned = (issued(director, member) for member in (ana, cy, dee))
    playoff = director.event(kind="ndt")
    early = director.post(f"/events/{playoff}/checkins", code=returned["code"])
    restore = go_back()

    ana.post(f"/account/passes/{given['id']}/give", screen_name="Ben")
    director.post(f"/events/{playoff}/checkins", code=spent["code"])
    director.post(f"/players/{early['id']}/checkin/undo")
    books, field = ledger(director), director.players(playoff)
    after = restore()

    assert (ledger(after.director), after.director.players(playoff)) == (books, field)
    assert story(after.director, given) == ["issued", "given"]
    assert after.director.attempt(f"/events/{playoff}/checkins", code=given["code"]).status == 409
    assert after.director.post(f"/events/{playoff}/checkins", member=ben.id)["number"] == 3


def test_a_week_that_is_closed_again_gives_no_second_passes(site, director, go_back):
    event = play_week(director, [site.member(f"M{n}") for n in range(8)], close=False)
    restore = go_back()
    director.post(f"/events/{event}/close")
    won = [one["id"] for one in ledger(director)]
    after = restore()
    after.director.post(f"/events/{event}/close")
    assert (len(won), [one["id"] for one in ledger(after.director)]) == (6, won)


def test_an_erased_member_stays_erased_and_a_merge_is_undone(site, director, go_back):
    ana = site.member("Anabel", name="Anabel Lee", email="anabel@example.com")
    twins = [site.member("Twin"), site.member("Other Twin")]
    play_week(director, [ana], guests=3)
    restore = go_back()
    pay(director, ana)
    director.post(f"/members/{ana.id}/erase")
    director.post(f"/members/{twins[0].id}/merge", duplicate=twins[1].id)
    assert director.get(f"/members/{twins[1].id}")["screen_name"] != "Other Twin"
    after = restore()
    assert "anabel" not in (stored_text(after.store) + after.said).lower()
    assert after.director.get(f"/members/{twins[1].id}")["screen_name"] == "Other Twin"


@pytest.mark.parametrize("then", ["a member", "a guest"])
def test_erasing_reaches_the_older_snapshots_here_and_on_the_stick(site, director, tmp_path, then):
    folder, stick = site.store.folder, tmp_path / "stick"
    keeper = BackupService(
        site.store, backup_dir=stick, clean=Cleaner(folder).clean, is_urgent=is_urgent
    )
    event = director.event(7, draw=False)
    details = {"name": "Anabel Lee", "email": "anabel@example.com"}
    player = director.post(f"/events/{event}/players", key="1", check_in=True, **details)
    if then == "a guest":
        director.post(f"/events/{event}/draw")
    member = director.post("/members", screen_name="Bones", player=player["id"], **details)
    director.post(f"/events/{event}/draw")
    director.finish(director.games(event)[0])
    keeper.tick()
    backup(site, "--backup-dir", stick)
    before = [(one.order, one.reason) for one in snapshot_folder.newest_first(folder / "backups")]

    director.post(f"/members/{member['id']}/erase")
    site.now += 10
    keeper.tick()
    keeper.close()
    assert [(s.order, s.reason) for s in snapshot_folder.newest_first(folder / "backups")][
        1:
    ] == before
    for snapshot in [
        *snapshot_folder.newest_first(folder / "backups"),
        *snapshot_folder.newest_first(stick),
    ]:
        opened = copies.load(snapshot.path, sealing.codes_in(folder))
        everything = snapshot.path.read_bytes() + "".join(opened.connection.iterdump()).encode()
        assert b"anabel" not in everything.lower(), snapshot
    oldest = snapshot_folder.newest_first(folder / "backups")[-1].path
    assert len(restored(site, oldest).director.players(event)) == 8


@pytest.mark.parametrize("phase", ["picking", "playing", "between"])
def test_a_member_who_was_playing_on_screen_is_erased_from_a_snapshot_too(site, director, phase):
    table = lobby_table(site).until(phase)
    backup(site)
    name, member = next(iter(table.people.items()))
    director.post(f"/members/{member.id}/erase")
    backup(site)
    older = snapshot_folder.newest_first(site.store.folder / "backups")[-1].path
    assert f"{name}@example.com".encode() not in older.read_bytes()
    restored(site, older).wait(60)
    assert "All agree" in venue("check", "--data", site.store.folder).output


def test_undoing_a_merge_gives_each_member_their_own_payment(site, director):
    BackupService(site.store)
    ann, bea = site.member("Ann"), site.member("Bea")
    taken = backup(site)
    for member in (ann, bea):
        pay(director, member)
    director.post(f"/members/{ann.id}/merge", duplicate=bea.id)
    after = restored(site, taken)
    books = [after.director.get(f"/members/{one.id}/all-access") for one in (ann, bea)]
    assert [len(each["payments"]) for each in books] == [1, 1]
    assert sorted(line[-3:] for line in report(after)["kept"]) == ["Ann", "Bea"]


def test_a_pass_spent_at_a_playoff_that_is_gone_is_returned_and_listed(site, director, go_back):
    one = issued(director, site.member("Ann"))
    restore = go_back()
    director.post(f"/events/{director.event(kind='ndt')}/checkins", code=one["code"])
    after = restore()
    assert story(after.director, one) == ["issued", "used", "returned"]
    assert report(after)["lost"] == ["The check-in that spent a pass of Ann"]


def test_no_prize_is_paid_while_a_lost_correction_waits(site, director, go_back):
    event = play_week(director, [], guests=4, kind="open")
    director.post(f"/events/{event}/prizes", prizes=[50_000])
    loser = {"player": director.standings(event)[0]["player"], "cents": 50_000}
    restore = go_back()
    director.enter(director.games(event)[0], "card 90 150 60 30")
    refusal = restore().director.attempt(f"/events/{event}/prizes/payments", **loser)
    assert (refusal.status, "restore lost some results" in refusal.message) == (409, True)


def test_restoring_over_newer_results_counts_them_and_asks(site, director, tmp_path):
    event = director.event(40)
    backup(site)
    for game in director.games(event, "ready")[:6]:
        director.finish(game)
    folder = killed(site, tmp_path / "killed")
    for answer in ("", "n\n"):
        asked = venue("restore", folder, "--data", folder, answer=answer)
        assert (asked.exit_code, "Results: 6." in asked.output) == (1, True)
        assert "Games replayed: 19" in venue("check", "--data", folder).output
    assert not list(folder.glob("backups/*before-restore*"))
    assert venue("restore", folder, "--data", folder, answer="y\n").exit_code == 0
    after = Site(folder)
    assert (results(after, event), len(report(after)["results"])) == (0, 6)


def test_a_spare_left_as_its_trial_had_it_brings_nothing_old_back(site, director, tmp_path):
    stick, official = tmp_path / "stick", site.appoint("official")
    ana, code = site.member("Ana"), ("--recovery-code", sealing.code_of(site.store.folder))
    backup(site, "--backup-dir", stick)
    venue("restore", stick, "--data", tmp_path / "spare", *code)
    director.post(f"/staff/{me(official)['id']}", may_correct=False)
    ana.post("/account/signout")
    director.play_out(event := director.event(8))
    backup(site, "--backup-dir", stick)

    started_by_mistake = Site(tmp_path / "spare")
    BackupService(started_by_mistake.store, backup_dir=stick).close()
    assert started_by_mistake.store.health.replaced
    after = restored(started_by_mistake, stick)
    assert (results(after, event), me(on(after, official))["may_correct"]) == (3, False)
    assert on(after, ana).call("GET", "/account").status == 401
    BackupService(after.store, backup_dir=stick).close()
    assert not after.store.health.replaced


def test_another_venues_data_is_not_replaced_unasked(site, director, tmp_path):
    other = Site(tmp_path / "other")
    other.director.play_out(other.director.event(4))
    other.store.close()
    asked = venue("restore", backup(site), "--data", tmp_path / "other")
    assert (asked.exit_code, "Results: 1." in asked.output) == (1, True)


@pytest.mark.parametrize("seed", range(4))
def test_no_restore_changes_the_books(site, seed):
    """Gifts, check-ins, payments and erasures, with restores to any earlier moment among them."""
    chance, playoff = random.Random(seed), site.director.event(kind="ndt")
    members, taken = [site.member(f"M{n}").id for n in range(5)], [backup(site)]

    def books():
        held = [(p["id"], p["code"], p["state"], p["holder"]["id"]) for p in ledger(site.director)]
        inside = {p["id"] for p in site.director.players(playoff) if p["checked_in"]}
        return held, inside, [site.director.get(f"/members/{m}/all-access") for m in members]

    for step in range(60):
        api, member = site.director, chance.choice(members)
        one = chance.choice([{"id": "none"}, *ledger(api)])["id"]
        player = chance.choice([{"id": "none"}, *api.players(playoff)])["id"]
        site.now += 1
        path, body = chance.choice(
            [
                *[("/passes", {"member": member, "reason": "A test"})] * 2,
                *[(f"/events/{playoff}/checkins", {"member": member})] * 3,
                (f"/passes/{one}/give", {"member": member}),
                (f"/passes/{one}/code", {}),
                (f"/passes/{one}/void", {"reason": "A test"}),
                (f"/players/{player}/checkin/undo", {}),
                (f"/players/{player}/remove", {}),
                (f"/members/{member}/all-access/payments", {"term": "week", "cents": 500}),
            ]
        )
        assert api.attempt(path, **body).status < 500
        if step % 7 == 0:
            taken.append(backup(site))
        if step % 20 == 19:
            before = books()
            site = restored(site, chance.choice(taken))
            assert books() == before
    site.store.close()


@pytest.mark.parametrize("undone", [False, True])
def test_a_guest_who_was_joined_or_separated_stays_so(site, director, go_back, undone):
    play_week(director, [], 4)
    won, ana = ledger(director)[0], site.member("Ana")
    door = f"/events/{director.event(kind='ndt', tables=2)}/checkins"
    restore = None if undone else go_back()
    player = director.post(door, code=won["code"], member=ana.id)
    if undone:
        restore = go_back()
        director.post(f"/players/{player['id']}/checkin/undo")

    def facts(staff):
        held = [(one["winner"]["id"], one["holder"]["id"], one["state"]) for one in ledger(staff)]
        events = [entry["player"] for entry in staff.get(f"/members/{ana.id}")["events"]]
        joined = [join["id"] for join in staff.get(f"/members/{ana.id}/joins")["joins"]]
        return held, sorted(events), joined

    before, after = facts(director), restore()
    assert facts(after.director) == before
    assert report(after)["lost"] == []


def test_a_merge_that_was_undone_stays_undone(site, director, go_back):
    kept, twin = site.member("Ana"), site.member("Anna")
    issued(director, twin)
    director.post(f"/members/{kept.id}/merge", duplicate=twin.id)
    restore = go_back()
    [join] = director.get(f"/members/{kept.id}/joins")["joins"]
    director.post(f"/joins/{join['id']}/undo")
    after = restore()
    assert [one["state"] for one in on(after, twin).get("/account/passes")["passes"]] == ["held"]


def test_a_merge_that_a_restore_undoes_doubles_no_pass(site, director, go_back):
    kept, twin = site.member("Ana"), site.member("Anna")
    play_week(director, [twin], 3)
    door = f"/events/{director.event(kind='ndt', tables=2)}/checkins"
    restore = go_back()
    director.post(f"/members/{kept.id}/merge", duplicate=twin.id)
    director.post(door, member=kept.id)
    assert [one["flagged"] for one in ledger(restore().director)] == [False] * 4


def books(director):
    return sorted(
        (one["winner"]["name"], one["holder"]["name"], one["state"], one["flagged"])
        for one in director.get("/passes")["passes"]
    )


def test_a_restore_takes_all_of_a_merge_back(site, director, go_back):
    al, ann = site.member("Al"), site.member("Ann")
    _, second = (issued(director, one, week="2026-05-02") for one in (al, ann))
    spare, before = issued(director, ann), books(director)
    restore = go_back()
    site.now += 5
    director.post(f"/members/{al.id}/merge", duplicate=ann.id)
    backup(site)
    site.now += 5
    director.post(f"/passes/{spare['id']}/code")
    code = director.get(f"/passes/{spare['id']}")["code"]
    after = restore()
    assert (books(after.director), story(after.director, second)) == (before, ["issued"])
    assert after.director.get(f"/passes/{spare['id']}")["code"] == code != spare["code"]
    assert report(after)["kept"] == ["The pass of Ann: replaced"]
    assert report(after)["log"] == ["Merged the member Ann into Al"]


def test_a_pass_won_since_a_merge_goes_back_with_its_entry(site, director, go_back):
    al, ann = site.member("Al"), site.member("Ann")
    week, restore = play_week(director, [ann], 3, close=False), go_back()
    director.post(f"/members/{al.id}/merge", duplicate=ann.id)
    director.post(f"/events/{week}/close")
    holders = [one["holder"]["id"] for one in ledger(restore().director)]
    assert (len(holders), al.id in holders, ann.id in holders) == (4, False, True)


def test_a_merge_whose_pass_was_used_since_is_carried_over_whole(site, director, go_back):
    al, ann = site.member("Al"), site.member("Ann")
    for one in (al, ann):
        issued(director, one, week="2026-05-02")
    spare, door = issued(director, ann), f"/events/{director.event(kind='ndt')}/checkins"
    before, restore = books(director), go_back()
    site.now += 5
    director.post(f"/members/{al.id}/merge", duplicate=ann.id)
    player = director.post(door, code=spare["code"])
    merged, after = books(director), restore()
    assert books(after.director) == merged
    assert report(after)["kept"][0].startswith("Merging the account Ann into Al")
    assert not [line for line in report(after)["log"] + report(after)["lost"] if "Merg" in line]
    after.director.post(f"/players/{player['id']}/checkin/undo")
    [join] = after.director.get(f"/members/{al.id}/joins")["joins"]
    after.director.post(f"/joins/{join['id']}/undo")
    assert books(after.director) == before


def test_a_merge_that_the_snapshot_cannot_take_leaves_each_their_unspent_passes(site, director):
    BackupService(site.store)
    al, ann = site.member("Al"), site.member("Ann")
    for one in (al, ann):
        issued(director, one, week="2026-05-02")
    spare, door = issued(director, ann), f"/events/{director.event(kind='ndt')}/checkins"
    club = entered(director, [al, ann])
    taken = backup(site)
    site.now += 5
    director.post(f"/players/{director.players(club)[1]['id']}/checkin/undo")
    director.post(f"/members/{al.id}/merge", duplicate=ann.id)
    director.post(door, code=spare["code"])
    after = restored(site, taken)
    assert books(after.director) == [
        ("Al", "Al", "held", False),
        ("Ann", "Al", "used", False),
        ("Ann", "Ann", "held", False),
    ]
    assert report(after)["lost"][0].startswith("Merging the account Ann into Al")


def test_the_report_asks_to_redo_nothing_that_it_carried_over(site, director, go_back):
    event, restore = director.event(2, draw=False), go_back()
    ana, row = site.member("Ana"), {"week": "2026-05-02", "name": "Cy Oh"}
    director.post(
        "/passes/import/undo", **{"passes": director.post("/passes/import", passes=[row])["passes"]}
    )
    one = issued(director, ana)
    ana.post(f"/account/passes/{one['id']}/give", name="Gil")
    director.post(f"/members/{ana.id}/guests", person=ledger(director)[0]["holder"]["id"])
    director.post(f"/passes/{one['id']}/void", reason="Why")
    director.post(f"/passes/{one['id']}/void/undo")
    pay(director, ana)
    director.post(f"/events/{event}/players", name="Late")
    after = restore()
    assert report(after)["log"] == ["Registered Late #3"]
    assert "Before the restore: %s gave a pass to %s" in stored_text(after.store)


def test_erasing_a_member_reaches_the_guest_that_they_were_in_older_snapshots(site, director):
    gift, ana = issued(director, name="Zoe Quill"), site.member("Ana")
    first = backup(site)
    director.post(f"/members/{ana.id}/guests", person=gift["holder"]["id"])
    site.now += 60
    backup(site)
    director.post(f"/members/{ana.id}/erase")
    backup(site)
    snapshots = snapshot_folder.newest_first(first.parent, site.store.venue)
    Cleaner(site.store.folder).clean(snapshots[0])
    assert [file.name for file in first.parent.iterdir() if b"Quill" in file.read_bytes()] == []


def test_fees_counts_references_and_the_currency_are_carried_over(site, director, go_back):
    event = director.event(4, draw=False)
    restore = go_back()
    director.post("/currency", code="JPY")
    director.post(f"/events/{event}/desk", fee=500)
    walk_up = director.post(f"/events/{event}/players", name="Zed", paid="cash")["id"]
    director.post(f"/events/{event}/fees/count", counted=500)
    after = restore()
    fees = after.director.get(f"/events/{event}/fees")
    assert (fees["paid"], fees["closed"]) == ({walk_up: "cash"}, True)
    assert "The entry fee of ¥500 from Zed #5 in Test Open" in report(after)["kept"]
    assert after.director.get("/currency")["code"] == "JPY"


def test_a_payment_that_only_the_signed_sheet_has_is_not_made_twice(site, director, tmp_path):
    event, official = director.event(8), let_pay(director, site.appoint("official"))
    director.post(f"/events/{event}/prizes", prizes=[100] * 8)
    for game in director.games(event, "ready"):
        director.finish(game)
    path, snapshot = f"/events/{event}/prizes/payments", backup(site)
    payouts = director.get(f"/events/{event}/prizes")["payouts"]
    lost, unpaid = ({"player": one["player"], "cents": 100} for one in payouts[:2])
    official.post(path, **lost)

    restore_at(site.now, snapshot, tmp_path / "spare")
    spare = Site(tmp_path / "spare")
    spare.director.post("/recovery/resume")
    desk = on(spare, official)
    assert "may have been paid already" in desk.attempt(path, **lost).message
    assert desk.attempt(path, **lost, signed=True).status == 403
    again = restored(spare, backup(spare))  # A second restore does not forget the doubt.
    assert on(again, official).attempt(path, **lost).status == 409
    again.director.post(path, **lost, signed=True)
    again.director.post(f"/events/{event}/prizes/checked")
    assert [on(again, official).attempt(path, **one).status for one in (lost, unpaid)] == [409, 200]

    # The laptop that made the payment knows of it, and so has no doubt.
    same = restored(site, snapshot)
    assert [on(same, official).attempt(path, **one).status for one in (lost, unpaid)] == [409, 200]


def taken_over(site, snapshot, tmp_path):
    restore_at(site.now, snapshot, tmp_path / "spare")
    spare = Site(tmp_path / "spare")
    spare.now = site.now + 1
    spare.director.post("/recovery/resume")
    return spare


def test_a_take_over_stops_paying_prize_tables_and_the_jackpot(site, director, tmp_path):
    two, official = [site.member("Ana"), site.member("Ben")], site.appoint("official")
    let_pay(director, official)
    pay(director, two[0], "year")
    give_all_access(site.store, two[1])
    director.post("/lobby/stakes", two_players=1000, four_players=0, daily_limit=5000)
    judge(site, play(site, two, 150, 0, tier="prize"))
    [prize], drawing = director.get("/lobby/desk")["owed"], director.post("/jackpot/drawings")
    payments = [
        (f"/lobby/prizes/{prize['id']}/pay", {"amount": 1000}, "/lobby/prizes/checked"),
        (f"/jackpot/drawings/{drawing['id']}/paid", {}, "/jackpot/checked"),
    ]
    snapshot = backup(site)
    spare = taken_over(site, snapshot, tmp_path)
    spare = restored(spare, backup(spare))  # A second restore does not forget the doubt.
    desk = on(spare, official)
    for path, body, checked in payments:
        assert "may have been paid already" in desk.attempt(path, **body).message
        assert desk.attempt(path, **body, signed=True).status == 403
        spare.director.post(checked)
        desk.post(path, **body)

    same = restored(site, snapshot)  # The first laptop has lost nothing, so it has no doubt.
    for path, body, _ in payments:
        on(same, official).post(path, **body)


def test_a_fee_or_prize_that_was_recorded_again_counts_once(site, director, tmp_path):
    event = director.event(4)
    director.post(f"/events/{event}/desk", fee=1000)
    prizes = f"/events/{event}/prizes"
    director.post(prizes, percents=[100])
    director.play_out(event)
    winner, snapshot = director.standings(event)[0]["player"], backup(site)
    spare = taken_over(site, snapshot, tmp_path)
    for laptop in (site, spare):
        laptop.director.post(f"/players/{winner}/fee")
        laptop.director.post(
            f"{prizes}/payments", player=winner, cents=1000, signed=laptop is spare
        )

    code = sealing.code_of(spare.store.folder)
    both = restored(site, backup(spare), "--recovery-code", code).director.get(prizes)
    assert (both["purse"], both["paid"], both["overpaid"]) == (1000, 1000, 0)


def test_the_floor_comes_back_as_it_was_and_later_work_is_listed(site, director, go_back):
    event, olga = director.event(8), site.appoint("official", "Olga")
    first, second = director.games(event, "ready")
    tables = f"/events/{event}/officials/{me(olga)['id']}"
    director.post(tables, tables=[1])
    director.post(f"/games/{first['id']}/summon")
    olga.post(f"/games/{first['id']}/summon/take")
    olga.post(f"/players/{(late := lineup(second)[0])}/last-call")
    restore = go_back()
    director.post(tables, tables=[1, 2])
    after = restore()
    [call] = after.watcher(after.director).watch(f"official-calls:{event}")["calls"]
    assert (call["coming"], call["officials"]) == ("Olga", [me(on(after, olga))["id"]])
    assert any("Gave Olga 2 of the tables" in line for line in report(after)["log"])
    assert len(after.watcher().watch(f"last-calls:{event}")["calls"]) == 1
    on(after, olga).post(f"/games/{first['id']}/summon/answer")
    after.director.post(f"/games/{second['id']}/seated", player=late)
    assert after.watcher(after.director).watch(f"official-calls:{event}")["calls"] == []
    assert after.watcher().watch(f"last-calls:{event}")["calls"] == []
