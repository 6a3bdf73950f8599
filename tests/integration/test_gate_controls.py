"""Bad builds that must not pass, the gate's controls, and its files for CI."""

import shutil
import signal
from xml.etree import ElementTree

import pytest

from seatrial.config.gate import WorkloadTable
from seatrial.gate import nodes
from tests.support.libraries import NEW, OLD, Libraries
from tests.support.scenarios import held_in_phase_2
from tests.support.testbed import wait_until

SAY = """say() { echo "{\\"point\\": \\"p\\", \\"value\\": $1}"; }\n"""
CANDIDATE = '[ "$SEATRIAL_ARM" = candidate ]'


def workload(result):
    return result["gate"]["workloads"]["allreduce"]


@pytest.fixture
def on_slurm(cluster, sandbox):
    return sandbox.with_cluster(cluster)


def test_a_server_that_a_pass_leaves_on_any_node_is_gone_before_the_next(on_slurm, libraries):
    # Each pass starts a server unless one answers, and reports the speed of whichever does.
    serve = """
        if [ "$node" = "${SEATRIAL_NODES##* }" ]; then
            flock -n "$WORLD/port" true && {
                (exec 9>"$WORLD/port"; flock 9; echo "$SPEED" >"$WORLD/speed"; exec sleep 600) >/dev/null 2>&1 &
                until [ "$(cat "$WORLD/speed")" = "$SPEED" ] && ! flock -n "$WORLD/port" true; do sleep 0.05; done; }
            touch "$WORLD/up-$SEATRIAL_PHASE"; exec sleep 600
        fi"""
    client = (
        SAY + 'until [ -e "$WORLD/up-$SEATRIAL_PHASE" ]; do sleep 0.05; done; say "$(cat "$WORLD/speed")"'
    )
    arms = {"baseline": {"env": {"SPEED": "100"}}, "candidate": {"env": {"SPEED": "50"}}}
    command = f"setsid srun --overlap sh workload.sh >/dev/null 2>&1 &\n{client}"
    on_slurm.gates(libraries, nodes=2, command=command, prove_swap=False, method="pair", **arms).hook(
        serve + "\nexit"
    )
    found = workload(on_slurm.json("gate", "run", code=1))
    assert (found["points"]["p"]["effect"], found["blame"]) == (-0.5, "candidate")
    assert "A pass left processes running, which were killed." in found["notes"]


@pytest.mark.parametrize(
    ("fault", "code", "blame"),
    [
        ("none", 1, "candidate"),
        ("the baseline loads it too", 3, "baseline"),
        ("it never loads", 3, "candidate"),
    ],
)
def test_builds_with_one_banner_are_told_apart_by_the_files_that_they_load(
    on_slurm, tmp_path, fault, code, blame
):
    built = Libraries(tmp_path, versions=["2.27.7"] * 3)
    on_slurm.gates(built, method="pair", baseline="observed", candidate={"library": str(built.slow)})
    on_slurm.hook("unset LD_PRELOAD" if fault == "it never loads" else "")
    leaked = {"LD_PRELOAD": str(built.slow)} if fault == "the baseline loads it too" else {}
    found = workload(on_slurm.json("gate", "run", code=code, **leaked))
    assert (found["swap_proved"], found["blame"]) == (fault == "none", blame)


def test_a_candidate_that_is_slow_in_two_passes_of_three_does_not_pass(on_slurm, libraries):
    on_slurm.gates(libraries, passes=3, prove_swap=False, method="pair")
    on_slurm.hook(SAY + f'if {CANDIDATE} && [ "$SEATRIAL_PASS" != 2 ]; then say 10; else say 100; fi; exit')
    assert "slow in some passes" in " ".join(workload(on_slurm.json("gate", "run", code=1))["notes"])


@pytest.mark.parametrize(
    "hidden", ["2>&1 | tee log", "2>/dev/null | tee log"], ids=["the log shows it", "Slurm does"]
)
def test_a_crash_behind_a_pipe_is_invalid(on_slurm, libraries, hidden):
    on_slurm.gates(libraries, command=f"srun sh workload.sh {hidden}")
    on_slurm.hook(f'! {CANDIDATE} || {{ "$BENCH"; kill -SEGV $$; }}')
    found = workload(on_slurm.json("gate", "run", code=3))
    assert "after a crash" in found["problems"][0] and found["blame"] == "candidate"


@pytest.mark.parametrize("end", ["kill -SEGV $$", "exit 1"])
def test_a_step_that_fails_harmlessly_hides_no_later_crash(on_slurm, libraries, end):
    harmless = "srun false 2>/dev/null || true"
    command = f"{harmless}; srun sh workload.sh 2>/dev/null | tee log"
    on_slurm.gates(libraries, command=command, setup=harmless, method="pair")
    on_slurm.hook(f'! {CANDIDATE} || {{ "$BENCH"; {end}; }}')
    found = workload(on_slurm.json("gate", "run", code=3))
    assert "a step ended with" in found["problems"][0] and found["blame"] == "candidate"


@pytest.mark.parametrize(("first", "code"), [("true", 0), ("false", 3)])
def test_an_srun_called_by_its_path_passes_only_while_slurm_can_hide_no_crash(
    on_slurm, libraries, first, code
):
    srun = '"$(PATH=${PATH#*:} command -v srun)"'
    command = f"{srun} {first} 2>/dev/null; {srun} sh workload.sh 2>/dev/null | tee log"
    on_slurm.gates(libraries, command=command, method="pair")
    on_slurm.hook(f'{first} || ! {CANDIDATE} || {{ "$BENCH"; kill -SEGV $$; }}')
    problems = workload(on_slurm.json("gate", "run", code=code))["problems"]
    assert ["plain `srun`" in problem for problem in problems] == [True] * bool(code)


def test_slurm_itself_ends_a_wait_past_queue_timeout_s(cluster, on_slurm, libraries):
    blocker = cluster.run(
        "sbatch", "--parsable", "-N4", "--exclusive", "--output=/dev/null", "--wrap=sleep 600"
    ).strip()
    command = on_slurm.gates(libraries, queue_timeout_s=5).start("gate", "run")
    command.says("is Slurm job")
    command.kill()
    wait_until(lambda: len(cluster.queue()) == 1, "the deadline", 90)
    found = workload(on_slurm.json("gate", "run", code=3))
    cluster.run("scancel", blocker)
    assert "queue_timeout_s" in found["problems"][0] and found["blame"] == "cluster"


def test_in_ci_an_allocation_ends_soon_after_its_controller_dies(cluster, on_slurm, libraries):
    on_slurm.env |= {"CI": "true"}
    on_slurm.gates(libraries, nodes=2, ci_silence_s=8, teardown='touch "$WORLD/torn-down"')
    command, _ = held_in_phase_2(on_slurm)
    command.kill()
    wait_until(lambda: not cluster.queue(), "an empty queue")
    assert (on_slurm.world / "torn-down").exists()
    assert WorkloadTable(command="x").ci_silence_s + nodes.TEARDOWN_S < 180


def test_setup_warmup_and_teardown_run_in_order_with_the_shared_env(sandbox, libraries):
    trace = 'echo "$SHARED 0 $SEATRIAL_ARM {}" >>"$WORLD/passes"'
    sandbox.gates(
        libraries, method="pair", warmup=1, setup=trace.format("setup"), teardown=trace.format("teardown")
    )
    sandbox.config["gate"]["env"] = {"SHARED": "shared"}
    assert workload(sandbox.json("gate", "run"))["phases"] == 2
    assert [row[1:4] for row in sandbox.trace.passes()] == [
        ("0", "baseline", "setup"),
        ("0", "candidate", "setup"),
        ("0", "baseline", "1"),
        ("1", "baseline", "1"),
        ("2", "candidate", "1"),
        ("0", "teardown"),
    ]
    assert sandbox.trace.passes()[0][0] == sandbox.trace.passes()[-1][0] == "shared"


def test_a_baseline_under_its_floor_is_blamed(sandbox, libraries):
    found = workload(sandbox.gates(libraries, floors={"large": 150}).json("gate", "run", code=3))
    assert "100, under its floor of 150" in found["problems"][0] and found["blame"] == "baseline"


def test_a_hung_candidate_costs_one_pass_and_ci_gets_its_last_lines_masked(sandbox, libraries):
    sandbox.gates(libraries, passes=3, pass_timeout_s=5, schedule="nightly")
    workloads, out = sandbox.config["gate"]["workloads"], sandbox.world / "out"
    workloads["long"] = workloads["allreduce"] | {"schedule": "weekly"}
    sandbox.hook(f'! {CANDIDATE} || {{ printf "<waiting\\001 for $API_TOKEN\\n"; sleep 600; }}')
    (summary := sandbox.world / "summary").write_text("An earlier step")
    flags = (
        "--junit",
        out / "j.xml",
        "--markdown",
        out / "m.md",
        "--logs",
        out / "logs",
        "--schedule",
        "nightly",
    )
    result = sandbox.json(
        "gate", "run", *flags, code=3, GITHUB_STEP_SUMMARY=str(summary), API_TOKEN="very-secret-1"
    )
    assert (workload(result)["blame"], result["gate"]["skipped"], len(sandbox.trace.passes())) == (
        "candidate",
        ["long"],
        4,
    )
    suites = ElementTree.parse(out / "j.xml").getroot()
    assert [suites.get(key) for key in ("tests", "errors", "skipped")] == ["2", "1", "1"]
    assert (
        "pass_timeout_s" in suites.find(".//error").get("message")
        and "<waiting" in suites.find(".//error").text
    )
    assert summary.read_text() == "An earlier step\n" + (out / "m.md").read_text()
    assert "for ***" in (out / "logs/allreduce/phase-02-candidate/pass-1/stdout").read_text()
    assert not any("very-secret" in file.read_text() for file in out.rglob("*") if file.is_file())


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGKILL], ids=["cancelled", "killed"])
def test_a_gate_that_is_cut_short_leaves_a_failing_junit_file(sandbox, libraries, sign):
    sandbox.gates(libraries, teardown='touch "$WORLD/torn-down"').hook(
        "echo started; touch $WORLD/held; sleep 600"
    )
    (junit := sandbox.world / "j.xml").write_text("last night's pass")
    command = sandbox.start("gate", "run", "--junit", junit, "--logs", sandbox.world / "logs")
    command.until((sandbox.world / "held").exists)
    command.process.send_signal(sign)
    command.finish(None)
    said = ElementTree.parse(junit).find(".//error").get("message")
    if sign == signal.SIGINT:
        assert (sandbox.world / "logs/allreduce/phase-01-baseline/pass-1/stdout").read_text() == "started\n"
    else:
        sandbox.run("cancel")
    assert ("cancelled" if sign == signal.SIGINT else "killed") in said and (
        sandbox.world / "torn-down"
    ).exists()


def test_the_phase_that_the_time_limit_ends_keeps_its_logs(sandbox, libraries):
    sandbox.gates(libraries, timeout_s=4).hook("echo started; sleep 600")
    sandbox.run("gate", "run", "--logs", sandbox.world / "logs", code=4)
    assert (sandbox.world / "logs/allreduce/phase-01-baseline/pass-1/stdout").read_text() == "started\n"


def test_a_series_adds_up_small_losses_across_fresh_checkouts_until_it_is_reset(sandbox, libraries):
    def night(number, code):
        shutil.rmtree(sandbox.root / ".seatrial", ignore_errors=True)
        arms = {
            name: {"env": {"SPEED": str(100 * 0.985**at)}}
            for name, at in (("baseline", number), ("candidate", number + 1))
        }
        sandbox.gates(libraries, prove_swap=False, drift_limit=0.035, **arms).hook(SAY + 'say "$SPEED"; exit')
        return workload(sandbox.json("gate", "run", "--series", "nightly", code=code))

    sandbox.env["SEATRIAL_HOME"] = str(sandbox.world / "home")
    night(0, 0)
    night(1, 0)
    found = night(2, 1)
    assert (found["points"]["p"]["verdict"], found["drift"]["p"]["effect"]) == (
        "pass",
        pytest.approx(0.985**3 - 1),
    )
    assert "reason" in sandbox.json("gate", "history", "--reset", "x", code=2)["error"]
    shown = sandbox.run("gate", "history", "--series", "nightly", "--reset", "a safer default").stdout
    assert "-4.4%" in shown and "a safer default" in shown
    assert "data:image/svg" in (sandbox.root / ".seatrial/reports/gate-history.html").read_text()
    assert night(3, 0)["drift"]["p"]["steps"] == 1


def test_a_dry_run_names_the_versions_and_an_unknown_metric_is_refused(sandbox, libraries):
    planned = sandbox.gates(libraries, format="nccl-tests").json("gate", "run", "--dry-run")["workloads"][
        "allreduce"
    ]
    assert (planned["baseline"], planned["candidate"]) == (OLD, NEW)
    assert (
        "no metric speed"
        in sandbox.json("gate", "run", "--set", "gate.workloads.allreduce.metric=speed", code=2)["error"]
    )


@pytest.mark.parametrize("where", ["setup", "warm-up"])
def test_a_crash_or_wrong_values_before_the_first_phase_are_invalid(sandbox, libraries, where):
    sandbox.gates(libraries, format="nccl-tests", warmup=2, prove_swap=False)
    table = "echo '# size count type redop root time algbw busbw #wrong'; "
    table += 'echo "1024 256 float sum -1 3 9.00 9.00 $wrong"'
    sandbox.hook(
        f"wrong=0; {CANDIDATE} && [ $SEATRIAL_PHASE = 0 ] && wrong=7; {table}; echo '# Avg bus bandwidth : 9'; exit"
    )
    crash = ["--set", f"gate.workloads.allreduce.setup=! {CANDIDATE} || echo Segmentation fault"] * (
        where == "setup"
    )
    found = workload(sandbox.json("gate", "run", *crash, code=3))
    assert ("after a crash" if crash else "wrong values") in found["problems"][0] and found[
        "blame"
    ] == "candidate"
