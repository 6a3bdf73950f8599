"""Nights of `baseline = "last-pass"`. Each is a fresh checkout that runs the commands of the guide's workflow."""

import re
import shlex
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from tests.support.libraries import LIBRARY, compile_c

GUIDE = (Path(__file__).parents[2] / "docs/gate.md").read_text().partition("## Each night")[2]
ACCEPT = shlex.split(re.search(r"^ {4}seatrial (gate history .*--reset.*)", GUIDE, re.MULTILINE)[1])


class Nights:
    def __init__(self, sandbox, libraries, **workload):
        self.sandbox, self.home = (
            sandbox.gates(libraries, schedule="nightly", **workload),
            sandbox.world / "home",
        )
        for table, keys in tomllib.loads(re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]).items():
            sandbox.config[table] |= keys
        workloads = sandbox.config["gate"]["workloads"]
        workloads["long"] = workloads["allreduce"] | {"schedule": "weekly"}
        sandbox.env["SEATRIAL_HOME"] = str(self.home)
        sandbox.write(".gitignore", "/build/\n/out/\n/seatrial.toml\n")
        sandbox.commit("Add the workload")
        self.origin = sandbox.root

    def run(self, build, speed, code, schedule="nightly"):
        """Return the workload's result, with `passes`: how many ran. The speed is in a neighbour of the library."""
        sandbox, before = self.sandbox, len(self.sandbox.trace.passes())
        if sandbox.root != self.origin:
            shutil.rmtree(sandbox.root)
        sandbox.root = sandbox.world / f"checkout-{next(sandbox.numbers)}"
        subprocess.run(["git", "clone", "--quiet", self.origin, sandbox.root], check=True)
        (folder := sandbox.root / "build/deps").mkdir(parents=True)
        shared = "-shared", "-fPIC"
        compile_c(f"double rate(void) {{ return {speed}; }}", folder / "librate.so", *shared)
        source = "double rate(void);" + LIBRARY % (f"2.27.7-develop:{build * 7}", "rate()")
        linked = f"-L{folder}", "-lrate", "-Wl,-rpath,$ORIGIN/deps,-soname,librccl.so.1"
        compile_c(source, folder.parent / "librccl.so.1.0", *shared, *linked)
        (folder.parent / "librccl.so.1").symlink_to("librccl.so.1.0")
        gate, cancel = re.findall(r"run: (?:exec )?seatrial (.*)", GUIDE.replace("$SCHEDULE", schedule))
        (found,) = sandbox.json(*shlex.split(gate), code=code)["gate"]["workloads"].values()
        sandbox.run(*shlex.split(cancel))
        assert ("<failure" in (sandbox.root / "out/gate.xml").read_text()) == (code == 1)
        return found | {"passes": len(sandbox.trace.passes()) - before}

    @property
    def kept(self):
        return list(self.home.glob("series/rccl/nightly.builds/*"))


def test_the_guides_workflow_keeps_its_own_baseline_on_slurm(cluster, sandbox, libraries):
    nights = Nights(sandbox.with_cluster(cluster), libraries, nodes=2)
    assert nights.run("a", 100, 0)["points"] == {}
    assert nights.run("b", 101, 0)["points"]["large"]["effect"] == pytest.approx(0.01)
    assert nights.run("c", 90, 1)["blame"] == "candidate"
    assert list(sandbox.root.glob("out/logs/allreduce/*/pass-1/stdout"))
    mended = nights.run("d", 101, 0)
    assert (mended["points"]["large"]["baseline"], mended["drift"]["large"]["steps"]) == (
        pytest.approx(101),
        2,
    )
    idle = nights.run("d", 101, 0)
    assert (idle["passes"], idle["slurm_job"], len(nights.kept)) == (0, None, 2)
    assert len(sandbox.json("gate", "history")["series"]["nightly"]) == 4


def test_a_loss_stays_a_failure_until_it_is_accepted(sandbox, libraries):
    nights = Nights(sandbox, libraries)
    nights.run("a", 100, 0)
    nights.run("a", 100, 0, "weekly")
    nights.run("b", 90, 1)
    assert nights.run("b", 90, 1)["passes"] == 0
    sandbox.run(*ACCEPT)
    assert nights.run("c", 80, 1)["points"]["large"]["baseline"] == pytest.approx(90)
    assert nights.run("b", 90, 1, "weekly")["points"]["large"]["baseline"] == pytest.approx(100)


def test_a_drift_is_measured_against_the_first_build(sandbox, libraries):
    nights = Nights(sandbox, libraries, drift_limit=0.02)
    nights.run("a", 100, 0)
    nights.run("b", 98.2, 0)
    found = nights.run("c", 97.9, 1)
    assert (found["blame"], found["drift"]["large"]["effect"]) == ("series", pytest.approx(-0.021))
    assert "bbbbbbb" in found["notes"][0] and "ccccccc" not in found["notes"][0]
    assert list(sandbox.root.glob("out/logs/allreduce.since-first/*/pass-1/stdout"))
    assert nights.run("c", 97.9, 1)["passes"] == 0
    nights.run("d", 100, 0)


def test_only_a_sound_build_is_ever_a_baseline(sandbox, libraries):
    nights = Nights(sandbox, libraries)
    assert (nights.run("a", "*(volatile double *)0", 3)["blame"], nights.kept) == ("candidate", [])
    nights.run("b", 100, 0)
    (nights.kept[0] / "lib/librate.so").unlink()
    assert nights.run("c", 90, 3)["blame"] == "baseline"
    sandbox.run(*ACCEPT)
    assert nights.run("c", 90, 0)["points"] == {}


def test_a_gain_too_large_to_believe_can_be_accepted(sandbox, libraries):
    nights = Nights(sandbox, libraries)
    nights.run("a", 100, 0)
    assert any("--reset" in note for note in nights.run("b", 1000, 3)["notes"])
    sandbox.run(*ACCEPT)
    assert nights.run("b", 1000, 0)["passes"] == 0


def test_a_plugin_that_cannot_be_kept_is_refused(sandbox, libraries):
    nights = Nights(sandbox, libraries)
    nights.run("a", 100, 0)
    plugins = "gate.candidate.env.UCX_MODULE_DIR=build/deps"
    assert (
        "cannot keep"
        in sandbox.json("gate", "run", "--dry-run", "--series", "x", "--set", plugins, code=2)["error"]
    )


def test_a_changed_file_that_the_builds_env_names_is_no_pass_until_it_is_accepted(sandbox, libraries):
    nights, plugin = Nights(sandbox, libraries), sandbox.world / "tuner.so"
    sandbox.config["gate"]["candidate"]["env"] = {"NCCL_TUNER_PLUGIN": str(plugin)}
    plugin.write_text("one")
    nights.run("a", 100, 0)
    plugin.write_text("two")
    assert "a file that its env names" in nights.run("a", 100, 3)["problems"][0]
    sandbox.run(*ACCEPT)
    assert nights.run("a", 100, 0)["passes"] > 0


def test_an_unchanged_build_runs_again_when_a_file_that_the_workload_names_has_changed(sandbox, libraries):
    script = sandbox.world / "prepare.sh"
    nights = Nights(sandbox, libraries, setup=f"sh {script}")
    script.write_text("true")
    nights.run("a", 100, 0)
    nights.run("b", 99, 0)
    script.write_text("false")
    nights.run("b", 99, 3)
    script.write_text("true # mended")
    assert [nights.run("b", 99, 0)["passes"] > 0 for _ in range(2)] == [True, False]
    assert nights.run("c", 98, 0)["drift"]["large"]["effect"] == pytest.approx(-0.02)
