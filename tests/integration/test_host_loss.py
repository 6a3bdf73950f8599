"""Hosts that vanish, come back and reboot, on both ssh connections."""

import pytest

from tests.support.scenarios import CENSUS
from tests.support.testbed import wait_until


@pytest.fixture(params=["paramiko", "openssh"])
def testbed(request, testbed):
    if request.param == "openssh":
        testbed.require_openssh()
    return testbed


def hold_census(sandbox, *words, jobs):
    """Start a census, and hold it when that many jobs are in the middle of a command."""
    sandbox.field()
    gate = sandbox.gate(when=CENSUS)
    command = sandbox.start("census", "--json", *words)
    command.until(lambda: len(sandbox.trace.calls("census")) >= jobs, "jobs to start")
    return command, gate


def finish_unseen(testbed, sandbox, gate):
    """Cut h1, and let its held jobs end. They are named, since the build's job may still lie there, sealed too."""
    (root,) = testbed.home("h1").glob(".cache/seatrial/hosts/*")
    jobs = [root / "jobs" / call.attempt for call in sandbox.trace.calls("census")]
    testbed.cut("h1")
    gate.unlink()
    wait_until(
        lambda: all((job / "seal").exists() and (job / "seal").read_text() for job in jobs),
        "the jobs to finish unseen",
    )


def test_a_host_that_is_down_at_the_start_fails_nothing_and_works_when_it_is_back(
    testbed, sandbox, undisturbed
):
    testbed.crash("h2")
    command, gate = hold_census(sandbox.on(testbed, ["h1", "h2"], lanes=1), jobs=1)
    command.says("h2 is away")
    command.until(lambda: sandbox.json("status")["hosts"]["h2"]["state"] == "absent", "status to show it")
    testbed.boot("h2")
    command.until(lambda: sandbox.trace.calls("census", "h2"))
    gate.unlink()
    result = command.finish().json
    assert (result["census"], result["jobs"]["failed"], result["jobs"]["requeued"]) == (undisturbed, 0, 0)


def test_an_unplugged_hosts_jobs_move_to_another(testbed, sandbox, undisturbed):
    command, gate = hold_census(sandbox.on(testbed, ["h1", "h2"], lost_after_s=1), jobs=4)
    testbed.crash("h2")
    gate.unlink()
    result = command.finish().json
    assert (result["census"], result["jobs"]["failed"], result["jobs"]["requeued"]) == (undisturbed, 0, 2)
    assert [event.subject for event in sandbox.recorded("host.lost")] == ["h2"]


def test_a_link_that_drops_for_less_than_lost_after_is_reattached(testbed, sandbox, undisturbed):
    command, gate = hold_census(sandbox.on(testbed, ["h1", "h2"]), jobs=4)
    testbed.cut("h2")
    command.says("h2 is away")
    testbed.heal("h2")
    command.says("h2 is back")
    gate.unlink()
    result = command.finish().json
    assert (result["census"], result["jobs"]["requeued"], sandbox.trace.repeats()) == (undisturbed, 0, set())
    wait_until(lambda: not testbed.processes("h2"))


def test_a_copy_that_was_given_away_is_stopped_before_its_lane_is_reused(testbed, sandbox, undisturbed):
    command, gate = hold_census(sandbox.on(testbed, ["h1", "h2"], lanes=1, lost_after_s=1), jobs=2)
    (given_away,) = sandbox.trace.calls("census", "h2")
    testbed.cut("h2")
    command.says("goes back in the queue")
    sandbox.hook(
        f'[ "$SEATRIAL_HOST" != h2 ] || pgrep -f seatrial-{given_away.attempt} >>"$WORLD/overlap"; hold gate'
    )
    testbed.heal("h2")
    command.until(lambda: len(sandbox.trace.calls("census", "h2")) > 1)
    gate.unlink()
    result = command.finish().json
    assert (sandbox.world / "overlap").read_text() == ""
    assert given_away not in sandbox.trace.calls(edge="end")
    assert (result["census"], result["jobs"]["requeued"]) == (undisturbed, 1)


@pytest.mark.parametrize("damage", ["nul", "empty", "nul but for the seals"])
def test_nothing_half_written_survives_a_reboot_as_a_result_or_a_build(testbed, sandbox, undisturbed, damage):
    command, gate = hold_census(sandbox.on(testbed, ["h1"]), jobs=2)
    finish_unseen(testbed, sandbox, gate)
    testbed.crash("h1")
    for file in (path for path in testbed.home("h1").rglob("*") if path.is_file()):
        if not ("seals" in damage and file.name in ("seal", "exit")):
            file.write_bytes(b"" if damage == "empty" else bytes(file.stat().st_size))
    testbed.boot("h1")
    result = command.finish().json
    assert (result["census"], result["jobs"]["failed"], result["jobs"]["requeued"]) == (undisturbed, 0, 2)
    assert len(sandbox.trace.calls("build")) == 2


def test_what_was_whole_at_a_reboot_is_kept(testbed, sandbox, undisturbed):
    command, gate = hold_census(sandbox.on(testbed, ["h1"]), jobs=2)
    finish_unseen(testbed, sandbox, gate)
    testbed.crash("h1")
    testbed.boot("h1")
    assert (command.finish().json["census"], sandbox.trace.repeats()) == (undisturbed, set())
    assert len(sandbox.trace.calls("build")) == 1


def test_when_the_link_drops_during_a_fetch_only_the_fetch_is_repeated(testbed, sandbox):
    sandbox.on(testbed, ["h1"], lanes=1).field(0)
    sandbox.hook('[ "$id" != 1 ] || head -c 8000000 /dev/urandom >"$SEATRIAL_OUT/clip"')
    testbed.throttle("h1", "8mbit")
    command = sandbox.start("families", "--json")

    def fetched():
        return [clip.stat().st_size for clip in sandbox.root.glob(".seatrial/jobs/*/*/*/out/clip")]

    command.until(fetched, "the fetch to start")
    testbed.cut("h1")
    command.says("h1 is away")
    assert fetched()[0] < 8_000_000
    testbed.throttle("h1", "800mbit")
    testbed.heal("h1")
    assert (command.finish().json["jobs"]["requeued"], sandbox.trace.repeats(), fetched()) == (
        0,
        set(),
        [8_000_000],
    )


def test_when_all_hosts_vanish_it_says_so_gives_up_and_resumes_with_nothing_lost(
    testbed, sandbox, undisturbed
):
    command, gate = hold_census(sandbox.on(testbed, ["h1", "h2"], lost_after_s=3, give_up_after_s=6), jobs=4)
    for host in ("h1", "h2"):
        testbed.cut(host)
    command.says("Waiting for h1, h2 to come back. Giving up after 6 s")
    assert "Gave up" in command.finish(3).json["error"]
    for host in ("h1", "h2"):
        testbed.heal(host)
    gate.unlink()
    result = sandbox.json("census")
    assert (result["census"], result["jobs"]["requeued"], sandbox.trace.repeats()) == (undisturbed, 0, set())


def test_when_no_host_has_a_tag_it_says_so_and_gives_up(sandbox):
    sandbox.field()
    sandbox.config["census"]["needs"] = ["gpu"]
    outcome = sandbox.run("census", "--set", "project.give_up_after_s=1", code=3)
    assert "Waiting for a host with the tags gpu" in outcome.stderr and "Gave up after 1 s" in outcome.stderr


def test_a_job_that_kills_its_hosts_runs_alone_and_fails_and_the_fleet_goes_on(testbed, sandbox):
    winner, poison = sandbox.on(testbed, ["h1", "h2"]).field(), sandbox.candidate(66)
    sandbox.hook(
        '[ "$id" != 66 ] || { cd "$WORLD"; echo "$SEATRIAL_HOST" >kill.new; mv kill.new kill; sleep 600; }'
    )
    command, order, slots = sandbox.start("trial", "--json"), sandbox.world / "kill", []
    for losses in range(5):
        command.until(order.exists, "the job to kill a host")
        host = order.read_text().strip()
        order.unlink()
        if losses >= 2:
            boots = testbed.home(host).glob(".cache/seatrial/slots/*")
            slots.append(
                [slot.read_text() for slot in max(boots, key=lambda path: path.stat().st_mtime).glob("?")]
            )
        testbed.crash(host)
        testbed.boot(host)
    result = command.finish().json
    assert all(len(held) == 2 and held[0] == held[1] for held in slots), slots
    assert [name for name, entry in result["families"].items() if entry["verdict"] != "holds"] == [poison]
    assert (result["census"]["finalist"], result["jobs"]["failed"]) == (winner, 1)
