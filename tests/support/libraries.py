"""Real shared libraries that stand in for RCCL, and a benchmark that is linked against the oldest."""

import subprocess

LIBRARY = """
const char *banner(void) { return "RCCL version : %s"; }
double speed(void) { return %s; }
"""
PROGRAM = r"""
#include <stdio.h>
#include <unistd.h>
const char *banner(void);
double speed(void);
int main(void) {
    char host[256];
    gethostname(host, sizeof host);
    printf("%s:%d:1 [0] NCCL INFO %s\n", host, getpid(), banner());
    printf("{\"point\": \"large\", \"value\": %f}\n{\"point\": \"small\", \"value\": 5}\n", speed());
}
"""
# One version number, as real builds of a branch have.
OLD, NEW, SLOW = "2.27.7-develop:1111111", "2.27.7-develop:2222222", "2.27.7-develop:3333333+"


class Libraries:
    def __init__(self, folder, versions=(OLD, NEW, SLOW)):
        self.old, self.new, self.slow = (folder / name / "librccl.so.1" for name in ("old", "new", "slow"))
        for path, version, speed in zip(
            (self.old, self.new, self.slow), versions, (100, 101, 90), strict=True
        ):
            path.parent.mkdir()
            compile_c(LIBRARY % (version, speed), path, "-shared", "-fPIC", "-Wl,-soname,librccl.so.1")
        self.program = folder / "bench"
        # An old-style run path wins over LD_LIBRARY_PATH, as in PyTorch's wheels.
        compile_c(PROGRAM, self.program, self.old, f"-Wl,--disable-new-dtags,-rpath,{self.old.parent}")


def compile_c(text, output, *arguments):
    subprocess.run(
        ["gcc", "-x", "c", "-", "-x", "none", "-o", output, *arguments], input=text.encode(), check=True
    )
