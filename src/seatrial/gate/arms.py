"""Runs the workload's commands in an allocation, with one arm's variables and library."""

import math
import secrets
from collections.abc import Iterator
from pathlib import Path

from seatrial.errors import Unfinished
from seatrial.gate.allocation import Allocation
from seatrial.gate.loaded_files import Load, traced_names
from seatrial.gate.nodes import NodesLost
from seatrial.gate.plan import Arm, WorkloadPlan
from seatrial.hosts import shell
from seatrial.hosts.job_spec import upload_of
from seatrial.hosts.secret_variables import command_exports
from seatrial.ledger.call_output import Output

# At lower levels only one rank prints a banner.
_BANNER_ENV = {"NCCL_DEBUG": "INFO", "NCCL_DEBUG_SUBSYS": "INIT,NET"}


class Arms:
    """`spent_s` adds up how long the requests took by the node's clock, so that a resumed run knows it too."""

    def __init__(self, plan: WorkloadPlan, allocation: Allocation) -> None:
        self.spent_s = 0.0
        self.logs: Path | None = None
        self._plan, self._table, self._allocation = plan, plan.table, allocation

    def unpack(self) -> None:
        """Put the project and the arms' files on each host, and leave the teardown with the first."""
        plan, jobs = self._plan, self._allocation.jobs
        keys = " ".join({folder for arm in (plan.baseline, plan.candidate) for folder in _folders(arm)})
        build = {
            "build": plan.build.command or ":",
            "build_env": command_exports(plan.build.env, plan.build.secrets),
            "container_writes": "yes" if self._table.container_writes else "",
        }
        for job in jobs:
            teardown = ""
            if self._table.teardown and job is jobs[0]:
                env = command_exports({**self._table.env, **self._shared_env()}, self._table.secrets)
                enter = f'cd "${{0%/*}}"/copy/{shell.quote(plan.prefix)} || exit\n'
                teardown = (
                    f"{shell.source('signals')}{enter}{env}exec_command {shell.quote(self._table.teardown)}\n"
                )
            variables = {"prefix": plan.prefix, "files": keys, "teardown": teardown, **build}
            variables["srun"] = shell.source("gate/srun")
            folder = self._allocation.run_script(job, "set-up", "set_up", **variables)
            self.logs = self.logs or folder.parent
            self.spent_s += seconds_of(folder)
            if failure := Output(folder).failure:
                raise Unfinished(Output(folder).explain(f"setting up on {job.host.name} {failure}"))

    def set_up(self, arm: Arm) -> Output:
        """Run `setup`. What it leaves running is meant to stay."""
        folder = self._run(f"setup-{arm.name}", arm, 0, self._table.setup or ":", stays="yes")
        return Output(folder / "pass-1")

    def tear_down(self) -> Output:
        job = self._allocation.jobs[0]
        return Output(self._allocation.run_script(job, "teardown", "teardown"))

    def run_phase(
        self, name: str, arm: Arm, phase: int, limit_s: float | None, *, traced: bool = False
    ) -> Path:
        """Run the passes, and return their folder. If `traced`, run one, with the loader's trace."""
        table = self._table
        folder = self._run(
            name,
            arm,
            phase,
            table.command,
            passes=1 if traced else table.passes,
            limit=math.ceil(limit_s) if limit_s else "",
            traced=self._trace(name) if traced else "",
            token=secrets.token_hex(16) if table.container_writes else "",
        )
        for job in self._allocation.jobs[1:]:  # the first cannot reach the other plain hosts
            output = Output(self._allocation.run_script(job, name, "clear", mark=self._mark(name)))
            if output.failure:
                why = output.explain(f"what {name} left on {job.host.name} cannot be stopped")
                raise NodesLost(why, [job.host.name])
        return folder

    def traced_loads(self, name: str) -> list[Load]:
        """Return what the processes of a traced phase loaded, with the checksums that their own nodes find."""
        check = shell.script(["gate/loaded"], {"trace": self._trace(name), **traced_names(self._plan)})
        loads, allocation = [], self._allocation
        for job in allocation.jobs:
            folder = allocation.run_script(
                job, f"{name}-files", "on_nodes", check=check, prefix=self._plan.prefix
            )
            for line in (folder / "stdout").read_text(errors="replace").splitlines():
                if line.startswith("seatrial-loaded ") and len(words := line.split(" ", 4)) == 5:
                    loads.append(Load(words[1] if allocation.on_slurm else job.host.name, *words[2:]))
        return loads

    def checksums(self, name: str, paths: list[str]) -> tuple[dict[str, str], dict[str, set[str]]]:
        """Return the checksum of each path that the first node can read, and those of each arm's own files."""
        own = [
            (arm.name, f"gate-{arm.library_files[0].key}/{file.name}")
            for arm in (self._plan.baseline, self._plan.candidate)
            for file in arm.library_files
        ]
        asked = [*map(shell.quote, paths), *(f'"$work"/{shell.quote(path)}' for _, path in own)]
        folder = self._allocation.run_script(
            self._allocation.jobs[0], name, "checksums", paths=" ".join(asked)
        )
        sums = (folder / "stdout").read_text(errors="replace").replace(" ", "-").splitlines()
        given: dict[str, set[str]] = {}
        for (arm, _), checksum in zip(own, sums[len(paths) :], strict=True):
            given.setdefault(arm, set()).add(checksum)
        return {path: each for path, each in zip(paths, sums, strict=False) if each}, given

    def _trace(self, name: str) -> str:
        return f"seatrial-{self._allocation.jobs[0].attempt.id}-{name}"

    def _run(self, name: str, arm: Arm, phase: int, command: str, **variables: object) -> Path:
        table = self._table
        own = {"SEATRIAL_ARM": arm.name, "SEATRIAL_PHASE": str(phase)}
        banner = _BANNER_ENV if table.prove_swap else {}
        env = {**banner, **table.env, **arm.env, **own, **self._shared_env()}
        folder = self._allocation.run_script(
            self._allocation.jobs[0],
            name,
            "phase",
            **{"passes": 1, "limit": "", "traced": "", "token": "", "stays": "", **variables},
            command=command,
            prefix=self._plan.prefix,
            mark=self._mark(name),
            exports=command_exports(env, table.secrets),
            library=arm.library_files[0].path if arm.library else "",
            candidate=upload_of(arm.candidate).path if arm.candidate else "",
        )
        self.spent_s += seconds_of(folder)
        return folder

    def _mark(self, name: str) -> str:
        """Return the value by which the processes of a phase are found."""
        return f"{self._allocation.jobs[0].attempt.id}/{name}/"

    def _shared_env(self) -> dict[str, str]:
        table, allocation = self._table, self._allocation
        addresses = (job.host.address.split()[0] for job in allocation.jobs)
        return {
            "SEATRIAL_NODES": " ".join(allocation.nodes if allocation.on_slurm else addresses),
            **({"SEATRIAL_SWEEP": " ".join(table.sweep)} if table.sweep else {}),
            **({"SEATRIAL_MODEL_DIR": table.model_dir} if table.model_dir else {}),
        }


def _folders(arm: Arm) -> Iterator[str]:
    """Yield each folder that the arm needs on a node, as the keys of its files with commas between."""
    if arm.candidate:
        yield upload_of(arm.candidate).key
    if arm.library:
        yield ",".join(upload.key for upload in arm.library_files)


def seconds_of(folder: Path) -> float:
    return float((folder / "seconds").read_text())
