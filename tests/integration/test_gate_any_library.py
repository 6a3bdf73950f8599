"""A gate of libraries that print no banner, on real Slurm."""

import shutil

import pytest

from seatrial.gate.library_files import neighbours
from tests.support.libraries import compile_c

SHARED = "-shared", "-fPIC"
PROGRAM = r"""
#include <stdio.h>
double speed(void);
int main(void) { printf("{\"point\": \"p\", \"value\": %f}\n", speed()); }
"""


class Builds:
    """Two builds with the same libwork, whose speed is that of the libdep in a folder beside it."""

    def __init__(self, folder):
        self.old, self.new = (folder / name / "lib/libwork.so.3" for name in ("old", "new"))
        for path, speed in ((self.old, 100), (self.new, 50)):
            path.parent.mkdir(parents=True)
            (deps := path.parent.with_name("deps")).mkdir()
            compile_c(f"double dep(void) {{ return {speed}; }}", deps / "libdep.so", *SHARED)
        flags = f"-L{deps}", "-ldep", "-Wl,-soname,libwork.so.3,-rpath,$ORIGIN/../deps"
        compile_c("double dep(void); double speed(void) { return dep(); }", self.old, *SHARED, *flags)
        shutil.copy(self.old, self.new)
        self.program = folder / "bench"
        compile_c(PROGRAM, self.program, self.old, f"-Wl,--disable-new-dtags,-rpath,{self.old.parent}")


@pytest.fixture
def builds(tmp_path):
    return Builds(tmp_path)


def test_a_library_has_the_same_neighbours_when_they_are_copied_into_one_folder(builds, tmp_path):
    found = neighbours(builds.new)
    assert [path.resolve() for path in found.values()] == [tmp_path / "new/deps/libdep.so"]
    (kept := tmp_path / "kept").mkdir()
    for path in (builds.new, *found.values()):
        shutil.copy(path, kept)
    assert neighbours(kept / builds.new.name) == {"libdep.so": kept / "libdep.so"}


def test_an_absolute_run_path_brings_neighbours_only_from_the_project(builds, tmp_path):
    deps = tmp_path / "new/deps"
    flags = f"-L{deps}", "-ldep", f"-Wl,-rpath,{deps}"
    compile_c("double dep(void); double speed(void) { return dep(); }", builds.new, *SHARED, *flags)
    assert neighbours(builds.new, tmp_path / "new") == {"libdep.so": deps / "libdep.so"}
    assert neighbours(builds.new, builds.new.parent) == {}


def test_each_node_must_use_the_files_of_its_arm(cluster, sandbox, builds):
    arms = {"baseline": {"library": str(builds.old)}, "candidate": {"library": str(builds.new)}}
    sandbox.with_cluster(cluster).gates(builds, nodes=2, method="pair", **arms)
    # Its variable would make an srun with --ntasks-per-node fatal.
    sandbox.config["clusters"]["ruby"]["sbatch_args"] = ["--export=ALL,SLURM_NTASKS_PER_GPU=1", "-s"]
    say = """exec echo '{"point": "p", "value": 100}'"""
    scripts = {
        "sound": "",
        "neither": say,
        "one node": f'[ "$SLURM_NODEID" = 0 ] || {say}',
        "the same": "unset LD_PRELOAD LD_LIBRARY_PATH",
    }
    shared = sandbox.config["gate"]["workloads"].pop("allreduce")
    for number, (name, script) in enumerate(scripts.items()):
        sandbox.write(f"{number}.sh", f'{script}\n"$BENCH"')
        command = f"unset SLURM_NTASKS_PER_GPU; srun sh {number}.sh | tail -n 1"
        sandbox.config["gate"]["workloads"][name] = shared | {"command": command}
    found = sandbox.json("gate", "run", code=1)["gate"]["workloads"]
    assert [(each["verdict"], each["swap_proved"]) for each in found.values()] == [
        ("slower", True),
        *[("invalid", False)] * 3,
    ]
    assert f"used on {found['one node']['nodes'][1]}." in found["one node"]["problems"][0]
    assert f"the candidate loaded {builds.old.parent}/../deps/libdep.so" in found["the same"]["problems"][0]
