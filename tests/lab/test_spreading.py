import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future

import psutil
import pytest
from distributed import LocalCluster

from ofrenda.catalog import GAMES
from ofrenda.lab import simulation
from ofrenda.lab.errors import LabError
from ofrenda.lab.plan import make_plan
from ofrenda.lab.workers import ThisProcess
from tests.lab.odd_bots import MARK

QUIET = "no-hablan --option chatter=false --json"
SWEEP = f"{QUIET} --games 16 --option expansion=false,true --bots tests.lab.odd_bots:DeadlyOnce"


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.setenv(MARK, str(tmp_path / "mark"))
    return tmp_path / "mark"


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_two_jobs_give_the_figures_of_one_even_if_a_worker_is_killed(simulate, mark):
    spread = simulate(f"{SWEEP} --jobs 2")
    assert mark.exists()
    assert (spread.status, spread.figures) == (0, simulate(SWEEP).figures)


def test_a_cluster_gives_the_figures_of_one_job_even_if_a_worker_is_killed(simulate, mark):
    shape = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1"}
    with LocalCluster(**shape, dashboard_address="127.0.0.1:0") as cluster:
        spread = simulate(f"{SWEEP} --cluster {cluster.scheduler_address}")
    assert mark.exists()
    assert (spread.status, spread.figures) == (0, simulate(SWEEP).figures)


def test_every_game_deals_and_plays_the_same_in_another_process(simulate):
    """Each process orders its sets differently."""
    calls = [f"{game} --games 1 --json" for game in GAMES]
    script = "import sys, ofrenda.cli as c\nfor w in sys.argv[1:]: c.main(['simulate', *w.split()])"
    env = os.environ | {"PYTHONHASHSEED": "1"}
    lines = subprocess.check_output([sys.executable, "-c", script, *calls], env=env).splitlines()
    for call, line in zip(calls, lines, strict=True):
        assert json.loads(line) | {"seconds": 0} == simulate(call).figures


class Doomed(ThisProcess):
    """Fails every batch that holds one game."""

    def __init__(self, number, error):
        self.number, self.error = number, error

    def submit(self, plan, numbers):
        if self.number not in numbers:
            return super().submit(plan, numbers)
        future = Future()
        future.set_exception(self.error)
        return future

    def died(self, error):
        return isinstance(error, ChildProcessError)


PLAN = make_plan(GAMES["no-hablan"], games=20, bots=["random"], options=["chatter=false"])


def test_a_game_that_kills_every_worker_is_named_and_costs_no_other_game():
    results = simulation.simulate(PLAN, Doomed(9, ChildProcessError()))
    assert (results.total.games, results.unfinished) == (20, 1)
    assert [failure.command[-10:] for failure in results.total.failures] == ["--replay 9"]


def test_lost_workers_leave_what_was_finished():
    results = simulation.simulate(PLAN, Doomed(9, OSError("gone")))
    assert 0 < results.total.games <= 9
    assert "OSError: gone" in str(results.stopped)
    with pytest.raises(LabError, match="OSError: gone"):
        simulation.simulate(PLAN, Doomed(0, OSError("gone")))


def test_what_is_kept_does_not_grow_with_the_games():
    few, many = (simulation.simulate(PLAN._replace(games=n), ThisProcess()).total for n in (2, 30))
    sizes = [(len(each.tallies[0].means), len(each.tallies[0].counts)) for each in (few, many)]
    assert sizes[0] == sizes[1]


@pytest.fixture
def endless(mark):
    """A run in a process group of its own, which has finished some games."""
    runs = []

    def begin(jobs):
        words = f"{QUIET} --games 1000000000 --jobs {jobs} --bots tests.lab.odd_bots:Signalling"
        run = subprocess.Popen(
            [sys.executable, "-m", "ofrenda", "simulate", *words.split()],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            # A suite that was started in the background ignores Ctrl-C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        runs.append(run)
        until(mark.exists)
        return run, psutil.Process(run.pid).children()

    yield begin
    for run in runs:
        run.kill()
        run.communicate()


def are_gone(processes):
    try:
        return all(not p.is_running() or p.status() == psutil.STATUS_ZOMBIE for p in processes)
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_was_finished_and_leaves_no_worker(endless, jobs):
    run, workers = endless(jobs)
    os.killpg(run.pid, signal.SIGINT)
    out, err = run.communicate(timeout=120)
    figures = json.loads(out)
    assert run.returncode == 130
    assert sum(figures["wins_by_seat"]) == pytest.approx(1)
    assert err == f"Interrupted: the figures are for {figures['games']:,} of 1,000,000,000 games.\n"
    until(lambda: are_gone(workers))


def test_workers_do_not_outlive_a_run_that_is_killed(endless):
    run, workers = endless(2)
    assert len(workers) >= 2
    run.kill()
    until(lambda: are_gone(workers))
