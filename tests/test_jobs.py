"""What the server does by itself."""

from operator import call
from threading import Lock

from venue_app.jobs import RETRY_AFTER, Job, JobRunner
from venue_app.store import key_values
from venue_app.web.runtime import all_at_once


def test_a_job_that_fails_holds_up_no_other_and_is_tried_again(site):
    tried = []

    def work(tx, name):
        tried.append(name)
        key_values.put(tx, name, "done")
        assert name != "bad"

    jobs = [Job(lambda tx: ["bad", "good"], work)]
    runner = JobRunner(jobs, site.store, all_at_once, call, Lock())
    site.hub.on_tick.append(runner.tick)
    for seconds in (1, 1, RETRY_AFTER):
        site.wait(seconds)
    assert tried == ["bad", "good", "good", "bad", "good"]
    with site.store.read() as tx:
        assert [row[0] for row in tx.all("SELECT name FROM facts WHERE value = 'done'")] == ["good"]
