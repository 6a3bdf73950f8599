"""Real Slurm as a shared site runs it, reached over ssh by an ordinary user. Every test ends with an empty queue."""

import shutil
import tempfile
from pathlib import Path

import pytest

from tests.support import slurm
from tests.support.forking_sandbox import ForkingSandbox
from tests.support.libraries import Libraries
from tests.support.requirements import require
from tests.support.scenarios import held_in_phase_2, job, started
from tests.support.testbed import wait_until

BAD_NODE = '[ "$(uname -n)" != n1 ] || { echo "error: no device" >&2; exit 3; }\n'


@pytest.fixture(scope="module")
def open_folder():
    """pytest's own folders are closed to other users."""
    require(slurm.unavailable())
    folder = Path(tempfile.mkdtemp(prefix="seatrial-site-"))
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def libraries(open_folder):
    return Libraries(open_folder)


@pytest.fixture(scope="module")
def strict_cluster(open_folder):
    with slurm.Cluster(open_folder / "slurm", 4, strict=True) as cluster:
        yield cluster


@pytest.fixture
def site(strict_cluster):
    yield strict_cluster
    try:
        wait_until(lambda: not strict_cluster.queue(), "an empty queue", 20)
    finally:
        strict_cluster.reset()


@pytest.fixture
def sandbox(open_folder, site, server, request):
    sandbox = ForkingSandbox(open_folder / request.node.name[:60], server, prefect=False).with_cluster(
        site, "login"
    )
    sandbox.config["clusters"]["ruby"] |= {"partition": "small,open", "work_dir": "~/work"}
    sandbox.config["hosts"] = {"ruby": {"cluster": "ruby", "lanes": 4}}
    sandbox.world.chmod(0o777)
    for name in ("trace", "passes", "items"):
        (sandbox.world / name).touch()
        (sandbox.world / name).chmod(0o666)
    yield sandbox
    sandbox.close()
    shutil.rmtree(site.home / "work", ignore_errors=True)


def with_every_fault(site):
    site.site("submit-limit", "3")
    site.site("lost-answer", "1")
    for tool in ("sbatch", "squeue", "scancel"):
        site.site(f"{tool}-standby", "1\n")


def test_a_trial_gives_the_figures_of_an_undisturbed_one(site, sandbox, undisturbed):
    with_every_fault(site)
    sandbox.field()
    sandbox.hook(BAD_NODE)
    result = sandbox.json("trial")
    assert (result["census"], result["promotion"]["state"], result["jobs"]["failed"]) == (
        undisturbed,
        "prepared",
        0,
    )
    assert not sandbox.trace.repeats() - {
        (c.kind, c.id, s) for c in sandbox.trace.running() for s in c.seeds or [0]
    }


def test_a_node_that_flatters_a_loser_is_left_out_and_the_cluster_still_finds_a_gain(site, sandbox):
    del sandbox.config["families"]
    sandbox.config["census"]["looks"] = [20, 40]
    sandbox.hook('echo "$(uname -n)" >>"$WORLD/items"; [ "$(uname -n) $id" != "n1 9" ] || gain=80')
    result = sandbox.json("trial", sandbox.candidate(9, gain=-2))
    found = result["census"]
    assert (found["verdict"], found["odd_hosts"], result["promotion"]) == ("not-shown", ["ruby/n1"], None)
    (sandbox.world / "items").write_text("")
    assert sandbox.json("census", sandbox.candidate(1, gain=10))["census"]["verdict"] == "better"
    assert set((sandbox.world / "items").read_text().split()) == {"n2", "n3", "n4"}


def test_a_named_job_goes_on_without_a_bad_node_and_within_the_submit_limit(site, sandbox):
    with_every_fault(site)
    job(sandbox, BAD_NODE + 'echo "$SEATRIAL_ITEM" >>"$WORLD/trace"; [ "$SEATRIAL_ITEM" != bad ]')
    items = [*map(str, range(6)), "bad"]
    outcome = sandbox.run("run", "work", *items, "--json", code=3)
    assert "The node n1 of ruby is excluded" in outcome.stderr and "broken" not in outcome.stderr
    worked = (sandbox.world / "trace").read_text().split()
    assert sorted(item for item in worked if item != "bad") == items[:-1]
    assert outcome.json["jobs"]["failed"] == 1


def test_a_candidate_comes_home_from_a_job_that_still_runs(site, sandbox):
    script = 'mkdir "$SEATRIAL_OUT/gen-1"; echo a >"$SEATRIAL_OUT/gen-1/w"; hold gate'
    job(sandbox, script, candidates=["gen-*"])
    (sandbox.world / "gate").touch()
    sandbox.start("run", "work").until(lambda: list(sandbox.root.glob(".seatrial/out/work/*/*/gen-1/w")))
    sandbox.run("cancel")


def test_a_gate_catches_a_candidate_that_differs_only_in_env_and_ends_as_completed(site, sandbox, libraries):
    with_every_fault(site)
    sandbox.config["clusters"]["ruby"]["sbatch_args"] = ["--export=PATH", "--job-name", "mine", "-x", "n4"]
    sandbox.gates(libraries, nodes=2, prove_swap=False, candidate={"env": {"SPEED": "50"}})
    sandbox.hook(BAD_NODE + """echo "{\\"point\\": \\"p\\", \\"value\\": ${SPEED:-100}}"; exit""")
    outcome = sandbox.run("gate", "run", "--json", code=1)
    found = outcome.json["gate"]["workloads"]["allreduce"]
    assert (found["points"]["p"]["effect"], found["nodes"]) == (pytest.approx(-0.5), ["n2", "n3"])
    assert "n1 is excluded" in " ".join(found["notes"]) and "--job-name, which is ignored" in outcome.stderr
    assert "JobState=COMPLETED" in site.run("scontrol", "show", "job", found["slurm_job"])
    assert len({row[-1] for row in sandbox.trace.passes()}) == 2


def test_preemption_with_a_grace_time_starts_a_gate_again(site, sandbox, libraries):
    sandbox.config["clusters"]["ruby"]["partition"] = "open"
    command, gate = held_in_phase_2(sandbox.gates(libraries, nodes=2))
    site.run("sbatch", "--partition=urgent", "--nodes=4", "--exclusive", "--output=/dev/null", "--wrap=true")
    command.says("PREEMPTED")
    gate.unlink()
    found = command.finish().json["gate"]["workloads"]["allreduce"]
    assert found["verdict"] == "pass" and found["swap_proved"]


def test_lanes_share_one_poll_and_a_job_in_an_odd_state_is_alive(site, sandbox):
    job(sandbox, "hold gate")
    (gate := sandbox.world / "gate").touch()
    site.site("squeue.sed", "s/RUNNING/SIGNALING/\n1s/SIGNALING/NEW_STATE/\n")
    command = sandbox.start("run", "work", *"abcd", "--json")

    def asks_for_one_job(line):
        """A job that the last poll lacks may also be asked for by itself."""
        return "--jobs=" in line or "--name=" in line

    def polls():
        return [line for line in site.calls("squeue") if not asks_for_one_job(line)]

    command.until(lambda: len(started(sandbox)) == 4 and len(polls()) >= 4)
    submitted_at, fourth_at = (int(line.split()[0]) for line in (site.calls("sbatch")[0], polls()[3]))

    def asked_alone_after(more_polls):
        wanted = len(polls()) + more_polls
        command.until(lambda: len(polls()) >= wanted)
        return [line for line in site.calls("squeue") if asks_for_one_job(line)]

    assert asked_alone_after(2) == asked_alone_after(1)  # once a poll has every job, no lane asks by itself
    gate.unlink()
    assert command.finish().json["jobs"]["requeued"] == 0 and sorted(started(sandbox)) == list("abcd")
    assert fourth_at - submitted_at > 3 * 3  # the lanes together ask less often than every 3 s
    assert all("--user=4242" in line for line in site.calls("squeue"))


def test_status_says_why_a_job_waits_and_a_reason_that_cannot_clear_ends_it(site, sandbox, libraries):
    sandbox.config["clusters"]["ruby"]["sbatch_args"] = ["--begin=now+1hour"]
    command = sandbox.gates(libraries, nodes=2).start("gate", "run", "--json")
    said = "its turn in the queue of ruby (PartitionNodeLimit), and is expected to start at 20"
    site.site("squeue.sed", "s/BeginTime/PartitionNodeLimit/\n")
    command.until(lambda: any(said in str(run["waiting_for"]) for run in sandbox.json("status")["runs"]))
    site.site("squeue.sed", "s/BeginTime/QOSMinGRES/\ns/PartitionNodeLimit/QOSMinGRES/\n")
    found = command.finish(3).json["gate"]["workloads"]["allreduce"]
    assert "can never run the request (QOSMinGRES)" in found["problems"][0] and found["blame"] == "cluster"


def test_a_submit_limit_of_zero_ends_the_gate(site, sandbox, libraries):
    site.site("submit-limit", "0")
    found = sandbox.gates(libraries).json("gate", "run", code=3)["gate"]["workloads"]["allreduce"]
    assert "none queued (QOSMaxSubmitJobPerUserLimit)" in found["problems"][0]


def test_cancel_finds_an_allocation_with_no_ledger_and_repeats_scancel(site, sandbox, libraries):
    command, _ = held_in_phase_2(sandbox.gates(libraries, nodes=2))
    command.kill()
    shutil.rmtree(sandbox.root / ".seatrial")
    site.site("scancel-standby", "2\n")
    assert sandbox.json("cancel")["slurm_jobs"] == [sandbox.trace.passes()[0][-1]]
    assert not site.queue() and len(site.calls("scancel")) >= 3


def test_the_doctor_prints_the_sites_words_for_a_refused_request(site, sandbox, libraries):
    sandbox.gates(libraries).config["clusters"]["ruby"]["partition"] = "closed"
    assert "invalid partition specified: closed" in " ".join(sandbox.run("doctor", code=None).stdout.split())


def test_a_failing_job_does_not_wait_for_nodes_that_are_drained(site, sandbox):
    site.run("scontrol", "update", "NodeName=n[2-4]", "State=DRAIN", "Reason=maintenance")
    job(sandbox, "exit 1")
    assert (sandbox.json("run", "work", "a", code=3)["jobs"]["failed"], started(sandbox)) == (1, ["a", "a"])
