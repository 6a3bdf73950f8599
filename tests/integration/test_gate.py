"""The gate on plain hosts, in a trial, and on saved logs."""

import json
import shutil
import subprocess
import sys

import pytest

from seatrial.config.gate import WorkloadTable
from seatrial.ledger import read
from tests.support.libraries import OLD, SLOW
from tests.support.testbed import wait_until


def workload(result):
    return result["gate"]["workloads"]["allreduce"]


def test_two_gates_take_whole_hosts_in_turn_and_a_crashed_host_is_left_out(
    testbed, sandbox, other, libraries
):
    sandbox.on(testbed, ["h3", "h2", "h1"]).gates(libraries, nodes=2, prove_swap=False)
    other.on(testbed, ["h1", "h2"]).gates(libraries, nodes=2, prove_swap=False)
    gate = sandbox.gate(when='[ "$SEATRIAL_PHASE" = 2 ]')
    first = sandbox.start("gate", "run", "--json")
    first.until(lambda: len(sandbox.trace.passes()) == 2)
    assert [
        len(list(testbed.home(host).glob(".cache/seatrial/slots/*/?"))) for host in ("h1", "h2", "h3")
    ] == [2, 2, 0]
    second = other.start("gate", "run", "--json")
    second.until(lambda: any("all lanes" in str(run["waiting_for"]) for run in other.json("status")["runs"]))
    assert not other.trace.passes()
    testbed.crash("h2")
    testbed.boot("h2")
    first.says("goes back in the queue")
    gate.unlink()
    found = workload(first.finish().json)
    assert (found["verdict"], found["nodes"], found["swap_proved"]) == ("pass", ["h1", "h3"], False)
    assert "not proved" in found["notes"][0]
    assert workload(second.finish().json)["verdict"] == "pass"
    wait_until(lambda: not any(map(testbed.processes, testbed.hosts)))


def test_a_noise_run_uses_the_baseline_twice_and_the_report_shows_history(sandbox, libraries):
    sandbox.gates(libraries, baseline="observed")
    found = workload(sandbox.json("gate", "run", "--aa"))
    assert (
        found["versions"] == {"baseline": OLD, "candidate": OLD} and found["points"]["large"]["effect"] == 0
    )
    sandbox.run("gate", "run")
    shown = sandbox.run("gate", "run", "--set", f"gate.candidate.library={libraries.slow}", code=1).stdout
    (row,) = (line.split() for line in shown.splitlines() if line.startswith("large"))
    assert row == ["large", "100", "90", "-10.0%", "-10.0%", "to", "-10.0%", "slower", "+1.0%", "-10.0%"]
    assert SLOW in shown
    (event,) = sandbox.recorded("gate.slower")
    assert "large: -10.0%" in event.payload["message"]
    assert read("gates", sandbox.root).query("point == 'large'").verdict.tolist() == [
        "pass",
        "pass",
        "slower",
    ]


def test_noise_takes_a_gate_past_twelve_phases(sandbox, libraries):
    noisy = """echo "{\\"point\\": \\"p\\", \\"value\\": $((100 + (SEATRIAL_PHASE + 1) / 2 % 2 * 4))}\""""
    sandbox.gates(libraries, command=noisy, prove_swap=False)
    assert workload(sandbox.json("gate", "run"))["phases"] > 12


@pytest.mark.parametrize("series", [(), ("--series", "nightly")])
def test_a_rerun_cannot_undo_slower(sandbox, libraries, series):
    command = """echo "{\\"point\\": \\"p\\", \\"value\\": $(cat "$WORLD/$SEATRIAL_ARM")}\""""
    sandbox.gates(libraries, command=command, prove_swap=False)
    (sandbox.world / "baseline").write_text("100")
    for value, code in (("97", 1), ("broken", 3), ("103", 1)):
        (sandbox.world / "candidate").write_text(value)
        if series:
            shutil.rmtree(sandbox.root / ".seatrial", ignore_errors=True)
        found = workload(sandbox.json("gate", "run", *series, code=code))
    assert (found["runs"], round(found["points"]["p"]["effect"], 2)) == (2, 0)
    assert any("BUILD" in note for note in found["notes"])
    sandbox.run("gate", "run", *series, "--set", "gate.candidate.env.BUILD='2'")


def test_a_time_limit_is_inconclusive(sandbox, libraries):
    sandbox.gates(libraries, timeout_s=3).hook("sleep 600")
    assert "time limit" in workload(sandbox.json("gate", "run", code=4))["notes"][0]


def test_logs_are_private_links_are_not_followed_and_secrets_stay_out_of_the_report(sandbox, libraries):
    sandbox.gates(libraries, node_logs="*.log", container_writes=True)
    sandbox.config["gate"]["workloads"]["allreduce"]["env"]["HF_TOKEN"] = "hf_very_secret"
    sandbox.hook('stat -c %a "$SEATRIAL_OUT" "$SEATRIAL_OUT/.." "$SEATRIAL_OUT/../.." >"$WORLD/modes"')
    sandbox.config["gate"]["workloads"]["allreduce"]["command"] += (
        '; cd "$SEATRIAL_OUT"; mv *.log real; ln -s real a.log'
    )
    assert "log" in workload(sandbox.json("gate", "run", code=3))["problems"][0]
    sticky, parent, job = (sandbox.world / "modes").read_text().split()
    assert (sticky, parent, int(job, 8) & 0o022) == ("1777", "711", 0)

    sandbox.hook('echo "error: $HF_TOKEN was refused" >&2; exit 1')
    outcome = sandbox.run("gate", "run", "--set", "gate.workloads.allreduce.command=sh workload.sh", code=3)
    assert "error: *** was refused" in outcome.stdout and "very_secret" not in outcome.stdout + outcome.stderr
    stored = b"".join(file.read_bytes() for file in sandbox.root.glob(".seatrial/ledger.db*"))
    assert b"*** was refused" in stored and b"very_secret" not in stored


@pytest.mark.parametrize(
    ("override", "named"),
    [
        ("clusters.ruby.exclude=n[07-09", "not a Slurm hostlist"),
        ("gate.cluster=rubby", "no [clusters.rubby]"),
        ("gate.candidate={}", "cannot be proved"),
        ("gate.candidate.library=missing.so", "is not a file"),
        (f"gate.candidate.version={OLD}", "Remove the version"),
        ("gate.threshold=2", "0.02 for 2%"),
        ("gate.workloads.allreduce.sweep=small", "large is not in the sweep"),
        ("gate.workloads.allreduce.nodes=3", "needs 3 nodes"),
    ],
)
def test_a_wrong_setting_is_refused_before_anything_is_submitted(sandbox, libraries, override, named):
    sandbox.gates(libraries, points=["large"])
    assert named in sandbox.json("gate", "run", "--set", override, code=2)["error"]
    assert not (sandbox.root / ".seatrial").exists()


def test_a_dry_run_picks_by_schedule_and_warns_of_too_few_phases(sandbox, libraries):
    sandbox.gates(libraries, schedule="nightly", passes=3, pass_s=300, timeout_s=3600)
    workloads = sandbox.config["gate"]["workloads"]
    workloads["long"] = workloads["allreduce"] | {"schedule": "weekly", "timeout_s": 14400}
    nightly = sandbox.run("gate", "run", "--schedule", "nightly", "--dry-run", "--json")
    assert list(nightly.json["workloads"]) == ["allreduce"] and "room for 4 phases" in nightly.stderr
    assert sandbox.json("gate", "run", "long", "--dry-run")["warnings"] == []
    assert not (sandbox.root / ".seatrial").exists()


def test_a_trial_whose_gate_is_slower_cannot_be_approved_without_the_override(sandbox, libraries):
    sandbox.gates(libraries).field(0)
    sandbox.commit("Add the workload")
    sandbox.config["promotion"]["gate"] = ["allreduce"]
    sandbox.hook(
        """[ -z "$SEATRIAL_ARM" ] || { "$BENCH" | head -n 1; . "$SEATRIAL_CANDIDATE"
        echo "{\\"point\\": \\"p\\", \\"value\\": $((100 - gain))}"; exit; }"""
    )
    result = sandbox.json("trial", code=1)
    promotion, before = result["promotion"], sandbox.git("rev-parse", "main")
    assert (result["gate"]["verdict"], promotion["state"]) == ("slower", "prepared")
    assert "Gate allreduce: slower" in sandbox.git("log", "-1", promotion["branch"])

    again = sandbox.json("trial", code=1)
    assert (again["promotion"], len(sandbox.trace.passes())) == (promotion, 4)
    sandbox.run("trial", "--set", "gate.workloads.allreduce.threshold=0.5")
    sandbox.run("trial", "--set", "promotion.gate=[]")
    refusal = sandbox.run("approve", promotion["id"], code=3).stderr
    assert "allreduce is slower" in refusal and "under other rules" in refusal
    sandbox.run("trial", code=1)
    assert "allreduce is slower" in sandbox.run("approve", promotion["id"], code=3).stderr
    assert sandbox.git("rev-parse", "main") == before
    landed = sandbox.json("approve", promotion["id"], "--override", "the score matters more")["promotion"]
    assert (landed["state"], landed["override"]) == ("landed", "allreduce is slower: the score matters more")


def test_a_candidate_that_is_itself_the_library_is_swapped_in_and_lands_after_a_pass(sandbox, libraries):
    sandbox.gates(libraries)
    shutil.copy(libraries.old, sandbox.root)
    sandbox.write(
        "play", 'grep -q 2222222 "$1"; s=$?; for seed in $SEATRIAL_SEEDS; do echo "$seed: -$s"; done'
    )
    sandbox.commit("Track the library")
    del sandbox.config["families"]
    sandbox.config["project"]["incumbent"] = "librccl.so.1"
    sandbox.config["census"] |= {
        "command": 'sh play "$SEATRIAL_CANDIDATE"',
        "pattern": r"(?P<seed>\d+): (?P<score>.*)",
        "lower_is_better": False,
        "min_gain": 0.5,  # every seed has the same score
    }
    sandbox.config["promotion"]["gate"] = ["allreduce"]
    result = sandbox.json("trial", libraries.new)
    assert workload(result)["swap_proved"] and workload(result)["points"]["large"][
        "candidate"
    ] == pytest.approx(101)
    assert sandbox.json("approve", result["promotion"]["id"])["promotion"]["override"] is None


@pytest.mark.parametrize("method", ["abba", "pair"])
def test_a_pass_of_an_earlier_release_counts_as_not_run(sandbox, libraries, method):
    sandbox.gates(libraries, command="""echo '{"point": "p", "value": 5}'""", method=method).field(0)
    sandbox.config["gate"]["prove_swap"], sandbox.config["promotion"]["gate"] = False, ["allreduce"]
    promotion = sandbox.json("trial")["promotion"]["id"]
    sandbox.ledger.database.execute("UPDATE gates SET outcome = json_remove(outcome, '$.runs')")
    assert "allreduce is not finished" in sandbox.run("approve", promotion, code=3).stderr
    assert sandbox.json("approve", promotion, "--rebase")["promotion"]["override"] is None


def test_saved_logs_are_read_and_compared_with_no_project_and_no_prefect(tmp_path):
    def gate(*words):
        command = [sys.executable, "-X", "importtime", "-m", "seatrial", "gate", *words, "--json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert "prefect" not in done.stderr and "jax" not in done.stderr
        return done.returncode, json.loads(done.stdout)

    point = "isl1024_osl1024_con64"
    for name, value in {"a": 1699.2, "b": 1582.9, "c": 1650, "zero": 0}.items():
        (tmp_path / name).write_text(
            f"RCCL version : {OLD}\n{json.dumps({'point': point, 'value': value, 'unit': 'tok/s'})}\n"
        )
    assert gate("read", "a")[1] == {
        "format": "jsonl",
        "points": {point: 1699.2},
        "versions": [OLD],
        "problems": [],
    }
    (tmp_path / "node.log").write_text(f"RCCL version : {SLOW}\n")
    assert gate("read", "node.log")[1]["versions"] == [SLOW]
    assert [gate("compare", "a", other)[0] for other in ("b", "c", "zero", "missing")] == [1, 0, 3, 2]
    assert gate("compare", "a", "c", "--type", "training")[1]["gate"]["verdict"] == "slower"


def test_a_gate_asks_for_the_direction_of_a_point_that_moved(sandbox, libraries):
    doubles = """echo "{\\"point\\": \\"p\\", \\"value\\": $((100 * SEATRIAL_PHASE))}\""""
    sandbox.gates(libraries, command=doubles, method="pair", prove_swap=False)
    del sandbox.config["gate"]["workloads"]["allreduce"]["lower_is_better"]
    found = workload(sandbox.run("gate", "run", "--json", code=2).json)
    assert (found["verdict"], found["blame"]) == ("invalid", "config")
    assert "[gate.workloads.allreduce], add `lower_is_better = true`" in found["problems"][0]
    sandbox.run("gate", "run", "--set", "gate.workloads.allreduce.lower_is_better=true", code=1)


def test_a_metric_that_is_a_time_is_better_when_lower(tmp_path, sandbox):
    for name, ttft in {"a": 100, "b": 300}.items():
        record = {"completed": 9, "output_throughput": 5.0, "mean_ttft_ms": ttft, "max_concurrency": 4}
        (tmp_path / name).write_text(json.dumps(record))
    sandbox.run("gate", "compare", tmp_path / "a", tmp_path / "b", "--metric", "mean_ttft_ms", code=1)
    directions = [
        WorkloadTable(command="x", metric=name).lower_is_better for name in ("Mean TPOT (ms)", "tok_s")
    ]
    assert directions == [True, False]
