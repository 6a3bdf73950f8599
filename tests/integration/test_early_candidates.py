"""Candidates come home from a named job that still runs."""

from tests.support.scenarios import HOLD, gate, job


def at_home(sandbox):
    files = sandbox.root.glob(".seatrial/out/work/*/*/gen-*")
    return sorted((file.name, file.read_text()) for file in files)


def test_finished_ones_come_home_across_a_lost_link_and_a_kill_and_outlast_a_cancel(sandbox, testbed):
    script = """cd "$SEATRIAL_OUT"; exec 3>gen-0; echo half >&3; echo a >gen-1
    hold first; echo b >gen-2; hold second; echo c >gen-1; hold never"""
    job(sandbox.on(testbed, ["h1"]), script, candidates=["gen-*"])
    first, second, _ = (gate(sandbox, name) for name in ("first", "second", "never"))
    command = sandbox.start("run", "work")
    command.until(lambda: at_home(sandbox))
    testbed.hang_up("h1")
    first.unlink()
    command.until(lambda: len(at_home(sandbox)) == 2)
    command.kill()
    second.unlink()
    command = sandbox.start("run", "work")
    command.until(lambda: len(at_home(sandbox)) == 3)
    sandbox.run("cancel")
    assert at_home(sandbox) == [("gen-1", "a\n"), ("gen-1", "c\n"), ("gen-2", "b\n")]


def test_an_item_that_ends_has_each_candidate_once(sandbox):
    script = 'cd "$SEATRIAL_OUT"; echo a >gen-1; echo b >gen-2; hold gate; rm gen-1; echo more >>gen-2'
    job(sandbox, script, candidates=["gen-*"])
    held, command = gate(sandbox), sandbox.start("run", "work", "--json")
    command.until(lambda: len(at_home(sandbox)) == 2)
    held.unlink()
    assert len(command.finish().json["candidates"]) == 2
    assert at_home(sandbox) == [("gen-1", "a\n"), ("gen-2", "b\nmore\n")]


def test_what_a_failed_item_left_stays_out_while_its_job_goes_on(sandbox):
    script = """cd "$SEATRIAL_OUT"; [ "$SEATRIAL_ITEM" = good ] || { echo half >gen-1; exit 1; }
    echo whole >gen-2; hold gate"""
    job(sandbox.on_one_lane(), script, candidates=["gen-*"])
    gate(sandbox)
    sandbox.start("run", "work", "bad", "good").until(lambda: at_home(sandbox))
    sandbox.run("cancel")
    assert at_home(sandbox) == [("gen-2", "whole\n")]


def test_a_search_takes_up_a_candidate_from_a_job_that_never_ends(sandbox):
    script = 'cd "$SEATRIAL_OUT"; mkdir run; echo "id=1 gain=8" >run/gen-1; hold never'
    env = {"WORLD": str(sandbox.world)}
    sandbox.config["jobs"] = {"work": {"command": HOLD + script, "env": env, "candidates": ["**/gen-*"]}}
    sandbox.config["hosts"] = {"local": {"lanes": 2, "cores": 2}}
    gate(sandbox, "never")
    sandbox.start("run", "work")
    assert sandbox.json("search", "--rounds", 1)["promotion"]["candidate"].endswith("1~1/run/gen-1")
    sandbox.run("cancel")
