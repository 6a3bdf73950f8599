"""Changing the fleet while it works, looking at it, and fleets of every size and shell."""

import os
import shutil
import time
from contextlib import suppress

import psutil
import pytest

from tests.support.requirements import require
from tests.support.scenarios import gets_work, long_run, works_without
from tests.support.testbed import Testbed, unavailable, wait_until


def test_hosts_are_added_drained_resumed_and_removed_while_a_flow_runs(testbed, sandbox):
    command, gate = long_run(sandbox.on(testbed, ["h1"], lanes=1))
    gets_work(command, sandbox, "h1")
    (sandbox.root / "seatrial.toml").write_text("[hosts.h2")
    command.says("The hosts stay as they were")

    sandbox.config["hosts"]["h2"] = {"lanes": 1}
    sandbox.save()
    gets_work(command, sandbox, "h2")

    assert sandbox.json("hosts", "drain", "h1")["hosts"]["h1"]["busy"] == 0
    assert not sandbox.trace.running(host="h1") and works_without(command, sandbox, idle="h1", busy="h2")
    sandbox.run("hosts", "pause", "h2")
    command.says("Waiting for h1, h2 to be resumed")
    assert "to be resumed" in sandbox.run("status").stdout
    sandbox.run("hosts", "resume", "h1", "h2")
    gets_work(command, sandbox, "h1")

    del sandbox.config["hosts"]["h2"]
    sandbox.save()
    command.says("h2 was removed")
    gets_work(command, sandbox, "h1")
    assert works_without(command, sandbox, idle="h2", busy="h1")
    gate.unlink()
    assert (command.finish().json["jobs"]["requeued"], sandbox.trace.repeats()) == (0, set())


def test_status_and_logs_show_a_running_job_which_is_niced(testbed, sandbox):
    sandbox.on(testbed, ["h1"], lanes=1).field(0)
    sandbox.config["hosts"]["h1"]["nice"] = 7
    gate = sandbox.gate()
    sandbox.hook(
        """[ "$kind" = build ] || { echo "niceness $(nice)"; hold gate; printf 'after \\033[2J' >&2; }"""
    )
    command = sandbox.start("families")
    command.until(lambda: sandbox.json("status")["runs"] and sandbox.trace.calls("families"))
    command.until(lambda: sandbox.json("status")["jobs"]["running"] == 1)
    command.until(lambda: sandbox.json("status")["runs"][0]["waiting_for"] == [])
    status = sandbox.json("status")
    assert status["hosts"]["h1"] == {"state": "up", "reason": "", "paused": False, "lanes": 1, "busy": 1}
    assert status["jobs"] == {
        "running": 1,
        "queued": 1,
        "done": 1,
        "failed": 0,
        "requeued": 0,
        "cancelled": 0,
    }

    (job,) = (job["id"] for job in sandbox.json("logs")["jobs"] if job["state"] == "running")
    follower = sandbox.start("logs", job, "--follow")
    follower.until(lambda: f"niceness {os.nice(0) + 7}" in follower.stdout)
    assert "== call " not in follower.stdout  # a running call is named too
    gate.unlink()
    followed = follower.finish().stdout
    assert followed.count("niceness") == followed.count("after") == 1 and "\x1b" not in followed
    command.finish()


def test_old_builds_and_files_are_cleared_from_hosts(testbed, sandbox):
    sandbox.on(testbed, ["h1"]).run("build")
    (root,) = testbed.home("h1").glob(".cache/seatrial/hosts/*")
    hours = {"files/old": 24 * 8, "files/recent": 24 * 6, "jobs/forgotten": 24 * 8}
    hours |= {f"builds/{age}h": age for age in range(2, 9)}
    for name, age in hours.items():
        (root / name / "tree").mkdir(parents=True)
        (root / name / "seal").write_text("boot sum")
        for path in (root / name / "seal", root / name):
            os.utime(path, (time.time() - 3600 * age,) * 2)
    sandbox.run("build")
    kept = [name for name in hours if (root / name).exists()]
    assert kept == ["files/recent", "builds/2h", "builds/3h", "builds/4h", "builds/5h"]
    assert len(sandbox.trace.calls("build")) == 1


def test_a_jobs_huge_output_is_read_in_bounded_memory(testbed, sandbox):
    half = 100_000_000  # bytes of short lines, and then as many in one line
    sandbox.on(testbed, ["h1"]).field(0)
    gate = sandbox.gate()
    flood = f'hold gate; yes "a line of the log" | head -c {half}; head -c {half} /dev/zero; echo'
    sandbox.hook(f'[ "$id" != 1 ] || {{ {flood}; }}')
    command = sandbox.start("families", "--json")
    command.until(lambda: any(call.id == "1" for call in sandbox.trace.calls()), "the job to start")
    process = psutil.Process(command.process.pid)
    sizes = [process.memory_info().rss]
    gate.unlink()
    with suppress(psutil.NoSuchProcess):
        while command.process.poll() is None:
            sizes.append(process.memory_info().rss)
            time.sleep(0.02)
    assert command.finish().json["families"]["candidates/c01.txt"]["verdict"] == "holds"
    assert max(log.stat().st_size for log in sandbox.root.glob(".seatrial/jobs/**/stdout")) > 2 * half
    assert max(sizes) - sizes[0] < 0.75 * half  # so neither half of the output was ever held
    shutil.rmtree(sandbox.root / ".seatrial/jobs")


def test_a_host_runs_24_lanes_at_once(testbed, sandbox):
    sandbox.on(testbed, ["h1"], lanes=24).field(40)
    gate = sandbox.gate(when='[ "$kind" = families ]')
    command = sandbox.start("families")
    command.until(lambda: len(sandbox.trace.calls("families")) >= 24)
    gate.unlink()
    command.finish()
    assert sandbox.trace.most_jobs_at_once() == {"h1": 24}


def test_40_hosts_work_behind_one_jump_host(tmp_path, sandbox):
    require(unavailable())
    with Testbed(tmp_path / "large", 41) as large:
        config = sandbox.world / "ssh_config"
        config.write_text(f"Host * !h1\n  ProxyJump h1\nHost *\nInclude {large.ssh_config}\n")
        sandbox.on(large, large.hosts[1:], lanes=1, ssh_config=str(config)).field(40)
        gate = sandbox.gate(when='[ "$kind" = families ]')
        command = sandbox.start("families", "--json")
        command.until(lambda: len({call.host for call in sandbox.trace.calls("families")}) == 40)
        gate.unlink()
        jobs = command.finish().json["jobs"]
    assert jobs["failed"] == jobs["requeued"] == 0


@pytest.mark.parametrize("kind", ["tcsh", "busybox", "bash without setsid"])
def test_any_login_shell_and_any_posix_sh_will_do(testbed, sandbox, undisturbed, kind):
    program = shutil.which(kind.split()[0])
    require(None if program else f"{kind} is not installed")
    tools = sandbox.world / "bin"
    tools.mkdir()
    if kind == "busybox":
        for applet in os.popen("busybox --list").read().split():
            (tools / applet).symlink_to(program)
    else:
        for tool in (path for path in map(shutil.which, os.listdir("/usr/bin")) if path):  # noqa: PTH208
            if not tool.endswith(("/setsid", "/sh")):
                (tools / tool.split("/")[-1]).symlink_to(tool)
        (tools / "sh").symlink_to(shutil.which("bash"))
    testbed.configure("h1", f"SetEnv PATH={tools}")
    testbed.set_shell("h1", program)
    for name in (".tcshrc", ".bashrc"):
        (testbed.home("h1") / name).write_text("echo -n Welcome\n")
    sandbox.on(testbed, ["h1"]).field()
    assert sandbox.json("census")["census"] == undisturbed
    wait_until(lambda: not testbed.processes("h1"))
