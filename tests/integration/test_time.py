"""`seatrial time`. A `date` of the test's own reads a clock that the commands move, so no test is timed."""

import json
import shlex
from xml.etree import ElementTree

import pytest

# Each reading takes 1 ms, and up to 0.6 ms more.
DATE = """#!/bin/sh
[ "$1" = +%s%N ] || exec /bin/date "$@"
read -r now <"$CLOCK"
echo $((now + 1000000 + now / 1000 * 7919 % 601 * 1000 + 1000)) | tee "$CLOCK"
"""
TAKE = 'read -r now <"$CLOCK"; echo $((now + $1 * 1000000)) >"$CLOCK"\n'
SHORT = ("--time-s", 2)


@pytest.fixture
def repository(sandbox):
    """With no seatrial.toml. `sh take N` takes N ms, and `sh work` takes 100."""
    (bin_ := sandbox.world / "bin").mkdir()
    (bin_ / "date").write_text(DATE)
    (bin_ / "date").chmod(0o755)
    (clock := sandbox.world / "clock").write_text(f"{10**18}\n")
    sandbox.env |= {"PATH": f"{bin_}:{sandbox.env['PATH']}", "CLOCK": str(clock)}
    sandbox.config = None
    sandbox.write("take", TAKE)
    sandbox.write("work", "sh take 100; echo 42\n")
    sandbox.commit("Add the program")
    return sandbox


def branch(sandbox, name, work):
    sandbox.git("checkout", "--quiet", "-b", name)
    sandbox.write("work", work)
    sandbox.commit(name)
    sandbox.git("checkout", "--quiet", "main")


def edits(sandbox, *words, code=0):
    return sandbox.json("time", *words, *SHORT, code=code)["time"]["working tree"]


def test_edits_are_timed_against_head_with_no_config(repository):
    repository.write("work", "sh take 80; echo 42\n")
    before = repository.git("status", "--porcelain", "--ignored")
    found = edits(repository, "sh work", "sh take 50")
    fast, same = found["commands"].values()
    assert (fast["verdict"], same["verdict"], found["verdict"]) == ("better", "not-shown", "not-shown")
    assert fast["low"] < fast["effect"] == pytest.approx(0.2, abs=0.005) and fast["effect"] < fast["high"]
    assert fast["wall_s"] == pytest.approx([0.1, 0.08], abs=0.001)
    assert repository.git("status", "--porcelain", "--ignored") == before
    assert [each["verdict"] for each in repository.json("runs")["runs"]] == ["not-shown"]


def test_the_worst_branch_decides_a_check(repository):
    branch(repository, "slow", "sh take 110; echo 42\n")
    branch(repository, "same", "sh take 100; echo 42 # a comment\n")
    repository.git("branch", "copy")
    words = ["time", "sh work", "--margin", "0.05", *SHORT, "--branch", "same", "--branch", "copy"]
    found = repository.json(*words, "--branch", "slow", "--junit", "t.xml", "--markdown", "t.md", code=1)[
        "time"
    ]
    assert {name: each["verdict"] for name, each in found.items()} == {
        "same": "not-worse",
        "copy": "identical",
        "slow": "worse",
    }
    cases = ElementTree.parse(repository.root / "t.xml").iter("testcase")
    assert [case.get("name") for case in cases if case.find("failure") is not None] == ["slow: sh work"]
    assert "10." in (repository.root / "t.md").read_text()


def test_the_sides_run_back_to_back_in_balanced_order_after_a_warm_up(repository):
    repository.write("work", f"sh take 100; echo old >>{repository.world}/order\n")
    repository.commit("Trace")
    repository.write("work", f"sh take 50; echo new >>{repository.world}/order\n")
    runs = edits(repository, "sh work")["commands"]["sh work"]["runs"]
    order = (repository.world / "order").read_text().split()
    timed = order[2:6] + order[8:]
    assert len(timed) == 2 * runs
    couples = {tuple(timed[at : at + 4]) for at in range(0, len(timed), 4)}
    assert couples <= {("old", "new", "new", "old"), ("new", "old", "old", "new")}


@pytest.mark.parametrize("sink", ["", ">result; touch -t 200001010000 result"])
def test_a_faster_wrong_answer_is_vetoed(repository, sink):
    repository.write("work", "sh take 10; echo 41\n")
    assert edits(repository, f"sh work {sink}", "--margin", "2%", code=1)["verdict"] == "vetoed"


@pytest.mark.parametrize(
    ("answer", "verdict", "said"), [(41, "vetoed", "in result."), (42, "better", "to run: log.")]
)
def test_a_file_that_does_not_repeat_hides_no_other(repository, answer, verdict, said):
    repository.write("work", f"sh take 10; echo {answer}\n")
    (timing,) = edits(repository, "sh work >result; echo $$ >log")["commands"].values()
    assert timing["verdict"] == verdict and said in timing["notes"][0]


def test_python_that_imports_from_the_working_tree_is_refused_with_a_cure(repository):
    repository.write("src/work", "sh take 100\n")
    repository.commit("Add a package")
    repository.write("src/work", "sh take 50\n")
    origin = {"dir_info": {"editable": True}, "url": repository.root.as_uri()}
    repository.write("env/lib/python3.11/site-packages/p-1.dist-info/direct_url.json", json.dumps(origin))
    (python := repository.root / "env/bin/python").parent.mkdir()
    python.symlink_to("/bin/sh")
    command = f'{python} "$PYTHONPATH/work"'
    error = repository.json("time", command, code=2)["error"]
    (cure,) = shlex.split(error.partition("its own:")[2])
    assert edits(repository, cure)["verdict"] == "better"
    repository.env["PYTHONPATH"] = str(repository.root / "src")
    assert "$PWD/src" in repository.json("time", "sh work", code=2)["error"]


def test_a_program_of_the_project_is_not_taken_from_path(repository):
    repository.write("cat", "sh work\n")
    (repository.root / "cat").chmod(0o755)
    assert "Name it as ./cat" in repository.json("time", "cat work", code=2)["error"]


def test_other_output_can_be_accepted(repository):
    repository.write("work", "sh take 10; echo 41\n")
    assert edits(repository, "sh work", "--any-output")["verdict"] == "better"


def test_output_that_does_not_repeat_vetoes_nothing(repository):
    repository.write("work", "sh take 10; echo 41\n")
    assert edits(repository, "sh work; echo $$")["verdict"] == "better"


@pytest.mark.parametrize(
    ("work", "said"),
    [
        ("echo broken >&2; exit 7", "It exited 7.\n  broken"),
        ('echo >>"$CLOCK.n"; [ "$(wc -l <"$CLOCK.n")" != 6 ]', "It exited 1."),
        ("sh -c 'sh -c \"kill -SEGV \\$\\$\"; :' | cat", "its log shows a crash"),
    ],
)
def test_a_command_that_fails_even_once_is_an_error(repository, work, said):
    repository.write("work", f"{work}\n")
    error = repository.json("time", "sh work", "--any-output", *SHORT, code=3)["error"]
    assert "`sh work` failed for working tree" in error and said in error


def test_a_branch_that_does_not_build_is_an_error(repository):
    branch(repository, "broken", "if\n")
    error = repository.json("time", "sh work", "--build", "sh -n work", "--branch", "broken", code=3)["error"]
    assert "broken cannot be timed" in error


def test_commands_and_build_run_in_the_current_folder_with_its_uncommitted_data(repository):
    repository.write("a b/source", "sh ../take 100\n")
    repository.commit("Add a source")
    repository.write("a b/source", "sh ../take 50\n")
    repository.write("a b/it's data", "1\n")
    repository.write("a b/program", "exit 1 # a stale product\n")
    repository.root /= "a b"
    commands = """sh program && cp "it's data" made""", "sh program && cat made"
    assert edits(repository, *commands, "--build", "cp source program")["verdict"] == "better"


def test_what_a_command_leaves_behind_does_not_reach_the_next_run(repository):
    repository.write("work", "sh take 50; echo 42\n")
    assert edits(repository, "sh work; rm -f policy.txt")["verdict"] == "better"
    assert edits(repository, "sh work; cat policy.txt")["verdict"] == "better"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["sh work"], "No tracked file differs"),
        ([" "], "no command"),
        (["sh work", "--margin", "2"], "give 2%"),
        (["sh work", "--committed"], "nothing to time"),
        (["sh work", "--branch", "main"], "--set project.ref="),
        (["sh ROOT/work", "--branch", "other"], "Name it as ./work"),
        (["PATH=ROOT:$PATH work", "--branch", "other"], "both sides would use the same one"),
    ],
)
def test_bad_input_is_refused(repository, words, said):
    words = [word.replace("ROOT", str(repository.root)) for word in words]
    assert said in repository.json("time", *words, code=2)["error"]


def test_a_branch_is_not_timed_without_its_edits(repository):
    branch(repository, "fast", "sh take 50; echo 42\n")
    repository.write("work", "sh take 10; echo 42\n")
    words = ("time", "sh work", "--branch", "fast", *SHORT)
    assert "--committed" in repository.json(*words, code=2)["error"]
    assert repository.json(*words, "--committed")["time"]["fast"]["verdict"] == "better"


def test_a_killed_run_goes_on_with_the_runs_that_it_has(repository):
    calls, held = repository.world / "calls", repository.world / "held"
    wait = f"touch {held}; while [ -e {held} ]; do sleep 0.1; done"
    hold = f'echo >>{calls}; [ "$(wc -l <{calls})" != 12 ] || {{ {wait}; }}'
    repository.write("work", "sh take 50; echo 42\n")
    command = repository.start("time", f"sh work; {hold}", *SHORT)
    command.until(held.exists, "the first look")
    command.kill()
    held.unlink()
    (timing,) = edits(repository, f"sh work; {hold}")["commands"].values()
    assert (timing["verdict"], len(calls.read_text())) == ("better", 2 * (timing["runs"] + 2))


def test_a_config_gives_the_hosts_and_the_build_and_each_host_runs_one_command_at_a_time(sandbox, testbed):
    sandbox.on(testbed, testbed.hosts[:2], lanes=3).config["build"] = {
        "command": "cp work built",
        "inputs": ["policy.txt"],
    }
    sandbox.write("work", "echo 1\n")
    sandbox.commit("Add the program")
    sandbox.write("work", "echo 2\n")
    alone = 'mkdir "$SEATRIAL_CACHE/busy" && sh built && rmdir "$SEATRIAL_CACHE/busy"'
    commands = [sandbox.start("time", f"{alone} # {n}", "--time-s", 10, "--json") for n in range(3)]
    assert [each.finish().json["time"]["working tree"]["verdict"] for each in commands] == ["vetoed"] * 3
    assert {host for (host,) in sandbox.ledger.query("SELECT host FROM scores")} <= set(testbed.hosts[:2])
