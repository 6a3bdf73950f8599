"""Hosts and commands that answer, but do not work."""

import subprocess

import pytest

from tests.support.testbed import keygen

# Only once every lane has started: a job whose set-up fails removes its folder, which makes room again.
FILL_THE_DISK = """[ "$kind" = build ] || {
    until [ "$(grep -c '^start h2 census' "$WORLD/trace")" -ge 8 ]; do sleep 0.2; done
    cat /dev/zero >>/run/home/small/filler; exit 1; }"""


def ssh(testbed, host, command):
    subprocess.run(["ssh", "-F", testbed.ssh_config, host, command], check=True)


@pytest.mark.parametrize(
    ("hook", "line"),
    [
        ('[ "$kind" = build ] || exec no-such-tool', "no-such-tool: not found"),
        ('echo "error: linker failed" >&2; echo bye >&2; exit 1', "error: linker failed"),
        (FILL_THE_DISK, "No space left"),
    ],
    ids=["a missing tool", "a failed build", "a full disk"],
)
def test_a_host_that_fails_everything_is_set_aside_and_its_jobs_go_elsewhere(
    testbed, sandbox, undisturbed, hook, line
):
    sandbox.on(testbed, ["h1", "h2"]).field()
    sandbox.config["hosts"]["h2"] = {"lanes": 8, "work_dir": "small"}
    # The jobs' own files take over 1 MB, and so does the probe. Only the filler may fill the disk.
    ssh(testbed, "h2", "mkdir small && mount -t tmpfs -o size=16m tmpfs small")
    gate = sandbox.gate()
    sandbox.hook(f'if [ "$SEATRIAL_HOST" = h2 ]; then {hook}; elif [ "$kind" != build ]; then hold gate; fi')
    try:
        command = sandbox.start("census", "--json")
        command.says("h2 is set aside")
        command.until(
            lambda: line in sandbox.json("status")["hosts"]["h2"]["reason"], "status to give the reason"
        )
        gate.unlink()
        result = command.finish().json
    finally:
        testbed.crash("h2")
    assert (result["census"], result["jobs"]["failed"]) == (undisturbed, 0)
    assert command.stderr.count("is set aside") == 1 and line in command.stderr


def test_a_disk_with_only_a_few_blocks_free_counts_as_full_and_the_probe_leaves_nothing(testbed, sandbox):
    sandbox.on(testbed, ["h2"]).config["hosts"]["h2"]["work_dir"] = "small"
    ssh(testbed, "h2", "mkdir small && mount -t tmpfs -o size=256k tmpfs small")
    try:
        outcome = sandbox.run("doctor", "--json", code=None)
        ssh(testbed, "h2", "test -z \"$(find small -name '.test.*')\"")
    finally:
        testbed.crash("h2")
    assert outcome.code != 0 and "No space left" in outcome.stdout


def test_a_command_that_is_broken_everywhere_trips_the_breaker(testbed, sandbox):
    sandbox.on(testbed, ["h1", "h2"]).field()
    sandbox.hook('[ "$kind" = build ] || { echo "ImportError: no module named torch" >&2; exit 255; }')
    result = sandbox.json("census", code=3)
    assert (
        "5 failures in a row" in result["error"] and "ImportError: no module named torch" in result["error"]
    )
    assert result["jobs"]["failed"] > 0
    assert "ImportError" in sandbox.recorded("breaker.tripped")[0].payload["message"]
    assert not testbed.processes("h1") + testbed.processes("h2")

    sandbox.hook("")
    assert sandbox.json("census")["census"]["errors"] == {}


def test_many_crashing_candidates_never_trip_the_breaker(sandbox):
    winner = sandbox.field(12)
    sandbox.hook("case $id in -|0|1) ;; *) exit 1 ;; esac")
    census = sandbox.json("census")["census"]
    assert (census["finalist"], len(census["errors"])) == (winner, 12)


def test_a_build_that_fails_everywhere_ends_the_run_with_its_error(sandbox):
    result = sandbox.json("build", "--set", "build.command=echo 'error: expected ;' >&2; exit 2", code=3)
    assert "local: the build exited 2: error: expected ;" in result["error"]
    assert result["jobs"]["failed"] == 1


def test_a_refused_key_is_reported_and_tried_once_by_paramiko_and_once_by_openssh(
    testbed, sandbox, undisturbed
):
    stranger = keygen(sandbox.world / "stranger")
    sandbox.on(testbed, ["h1", "h2"]).field()
    testbed.configure("h2", f"AuthorizedKeysFile {stranger}.pub")
    before = testbed.log("h2").count("[preauth]")
    outcome = sandbox.run("census", "--json")
    assert outcome.json["census"] == undisturbed
    assert outcome.stderr.count("h2 is left out") == 1 and "refused" in outcome.stderr
    assert testbed.log("h2").count("[preauth]") - before == 2


@pytest.mark.parametrize("victim", ["$$", "$guard", "$guard $(ps -o ppid= -p $guard) $(head -n 2 $job/pids)"])
def test_one_kill_from_outside_neither_eliminates_the_winner_nor_leaves_a_stray(
    testbed, sandbox, undisturbed, victim
):
    sandbox.on(testbed, ["h1"]).field()
    sandbox.hook(
        f"""if [ "$kind$id" = census1 ] && mkdir "$WORLD/once" 2>/dev/null; then
        job=$SEATRIAL_OUT/../../.. guard=$(ps -o pgid= -p $$); kill -9 {victim}; sleep 600; fi"""
    )
    assert sandbox.json("census")["census"] == undisturbed
    assert not testbed.processes("h1")


def test_a_candidate_that_is_killed_every_time_is_out(sandbox):
    winner, greedy = sandbox.field(1), sandbox.candidate(9, gain=20)
    sandbox.hook('[ "$id" != 9 ] || kill -9 $$')
    result = sandbox.json("census")
    assert (result["census"]["finalist"], list(result["census"]["errors"])) == (winner, [greedy])
    assert result["jobs"]["requeued"] == 0


def test_a_killed_waiting_shell_is_only_a_lost_link(testbed, sandbox, undisturbed):
    sandbox.on(testbed, ["h1"]).field()
    sandbox.hook('! mkdir "$WORLD/$kind" 2>/dev/null || kill "$(head -n 1 "$SEATRIAL_OUT/../../../pids")"')
    assert (sandbox.json("census")["census"], sandbox.trace.repeats()) == (undisturbed, set())


def test_a_command_that_floods_its_log_or_one_line_is_stopped_and_named(sandbox):
    flooding, long = sandbox.candidate(1), sandbox.candidate(2)
    sandbox.config["project"]["max_log_mb"] = 4
    sandbox.hook(
        """case $id in
        1) yes | head -c 5000000; sleep 600 ;;
        2) printf '{"family": "duel", "held": 1, "runs": 1, "trace": "%03000000d"}\\n' 0; exit ;;
        esac"""
    )
    found = sandbox.json("families")["families"]
    assert (
        "max_log_mb" in found[flooding]["error"] and "limit of 1,000,000 characters" in found[long]["error"]
    )
    assert (sandbox.root / ".seatrial" / found[flooding]["log"] / "stdout").stat().st_size == 65536
