"""A real Slurm cluster in namespaces of this machine, with faults on demand. Needs Linux and root.

srun listens on every address, so each cluster has a network of its own that holds only a loopback device.
Not a sandbox: jobs run as uid 0 and share this machine's files, except /run.
"""

import functools
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from tests.support.testbed import PATH, UNSHARE, keygen, wait_until

HERE = Path(__file__).parent
TOOLS = ("sbatch", "squeue", "scancel", "sinfo", "scontrol", "srun")
# A dead node is noticed after SlurmdTimeout, plus a ping that retries for MessageTimeout.
SLURM_CONF = """ClusterName=testbed
SlurmctldHost=head(127.0.0.1)
SlurmctldPort=26800
SlurmUser=root
AuthType=auth/munge
CredType=cred/munge
AuthInfo=socket=/run/munge/munge.socket.2
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/nodes/%n/spool
SlurmctldPidFile=/run/slurmctld.pid
SlurmdPidFile=/run/slurmd-%n.pid
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdTimeout=5
MessageTimeout=5
ReturnToService=1
KillWait=2
PreemptType=preempt/partition_prio
PreemptMode=CANCEL
{nodes}
PartitionName=test Nodes=ALL Default=YES PriorityTier=1
PartitionName=urgent Nodes=ALL PriorityTier=2 PreemptMode=OFF
"""
# A shared site. The account has `open` and `small` only by naming them, and can see neither.
STRICT_CONF = """TaskProlog={folder}/prolog
PartitionName=small Nodes=n1 MaxNodes=1 Hidden=YES PriorityTier=1 GraceTime=30
PartitionName=open Nodes=ALL Hidden=YES PriorityTier=1 GraceTime=30
"""
STRICT_PROLOG = """#!/bin/sh
echo "print ---- Welcome to $SLURMD_NODENAME ----"
"""
# What a login inside another allocation inherits, beside the site's own settings.
STRICT_ENV = (
    "SBATCH_EXPORT=NONE SBATCH_WAIT=1 SQUEUE_STATES=PD SQUEUE_PARTITION=test SCANCEL_STATE=PENDING "
    "SLURM_JOB_ID=99999 SLURM_NTASKS=1 SLURM_NPROCS=1 SLURM_NNODES=1 SLURM_CPUS_PER_TASK=7 SLURM_EXPORT_ENV=NONE "
    "SRUN_EXPORT_ENV=NONE PATH={folder}/site-bin:/usr/bin:/bin"
)
SSHD_CONFIG = """HostKey {folder}/host_key
AuthorizedKeysFile {folder}/key.pub
StrictModes no
AuthenticationMethods publickey
AllowUsers testbed
SetEnv SLURM_CONF={folder}/slurm.conf {env}
Subsystem sftp internal-sftp
"""
SSH_CONFIG = """Host login
  User testbed
  ProxyCommand {folder}/enter {sshd} -i -f {folder}/sshd_config -E {folder}/sshd_log
  IdentityFile {folder}/key
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile {folder}/known_hosts
  StrictHostKeyChecking yes
  BatchMode yes
"""
# `unshare` itself stays in our pid namespace: only its children are in the cluster's.
ENTER = """#!/bin/sh
exec {nsenter} --target {pid} --net --mount --uts --ipc --pid=/proc/{pid}/ns/pid_for_children \\
    env -C "$PWD" SLURM_CONF={folder}/slurm.conf "$@"
"""


@functools.cache
def unavailable() -> str | None:
    """Why a cluster cannot run here, if it cannot."""
    if sys.platform != "linux":
        return "the Slurm testbed needs Linux"
    if os.geteuid():
        return "the Slurm testbed needs root"
    for tool in (*TOOLS, "slurmctld", "slurmd", "munged", "sshd", "ssh-keygen", "ip", "unshare", "nsenter"):
        if not shutil.which(tool, path=PATH):
            return f"the Slurm testbed needs `{tool}` (slurm-wlm, munge, openssh-server, iproute2 and util-linux)"
    tried = subprocess.run([*UNSHARE, "true"], capture_output=True, text=True, env={"PATH": PATH})
    if tried.returncode:
        return f"the Slurm testbed is not permitted to make namespaces: {tried.stderr.strip()}"
    return None


class Cluster:
    """Nodes n1..nN of 2 CPUs, in the default partition `test` and in `urgent`, whose jobs pre-empt.

    Reach it with the Slurm commands on `env`'s PATH, or by `ssh -F ssh_config login`. If `strict`, that login is an
    ordinary user's, on a site with a prolog, hidden partitions, and the faults of slurm_site.sh.
    """

    def __init__(self, folder: Path, count: int, *, strict: bool = False) -> None:
        self.strict = strict
        self.folder = folder.resolve()
        if shlex.quote(str(self.folder)) != str(self.folder):
            raise ValueError(f"{self.folder} would need quoting, which slurm.conf does not have")
        self.nodes = [f"n{index}" for index in range(1, count + 1)]
        self.ssh_config = self.folder / "ssh_config"
        self.home = self.folder / "home"  # of the ssh user
        self.env = {"PATH": f"{self.folder / 'bin'}:{os.environ.get('PATH', os.defpath)}"}
        self._addresses = {node: f"127.0.0.{11 + index}" for index, node in enumerate(self.nodes)}
        self._running: set[str] = set()

    def __enter__(self) -> Self:
        self._install()
        with (self.folder / "log").open("w") as log:
            self._init = subprocess.Popen(
                [*UNSHARE, "sh", HERE / "slurm_init.sh", self.folder],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                env={"PATH": PATH, "SLURM_CONF": str(self.folder / "slurm.conf")},
                start_new_session=True,
            )
        try:
            nsenter = shutil.which("nsenter", path=PATH)
            enter = self.folder / "enter"
            enter.write_text(ENTER.format(nsenter=nsenter, pid=self._init.pid, folder=self.folder))
            enter.chmod(0o755)
            self._wait(lambda: "Running as primary" in self.log(), "slurmctld to start")
            self.reset()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        (self.folder / "enter").unlink(missing_ok=True)  # its pid may be reused
        self._init.communicate()
        self._running.clear()

    def run(self, *argv: str) -> str:
        """The output of a command on the head node. Raises if it fails."""
        done = subprocess.run(
            [self.folder / "enter", *argv],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            cwd=self.folder,
            env={"PATH": PATH, "HOME": str(self.home)},
        )
        if done.returncode:
            raise RuntimeError(f"{shlex.join(argv)}: {done.stderr.strip()}")
        return done.stdout

    def log(self) -> str:
        """What slurmctld and munged have logged."""
        return (self.folder / "log").read_text(errors="replace")

    def queue(self) -> list[str]:
        """`ID NAME STATE` of each job that is pending, running or still completing."""
        return self.run("squeue", "--all", "--noheader", "--format=%i %j %T").splitlines()

    def kill(self, node: str) -> None:
        """Power loss: slurmd and the jobs on it die. Slurm finds out by itself, some seconds later."""
        self._running.remove(node)
        self._power("kill", node)

    def start(self, node: str) -> None:
        """Power on, and wait until Slurm has heard from it."""
        if node in self._running:
            raise RuntimeError(f"{node} is already running")
        self._start([node])

    def unresolve(self, node: str) -> None:
        """Make its own name resolve, on it alone, to an address that it lacks. Slurm goes by NodeAddr."""
        self._write_hosts(self.folder / "nodes" / node, {node: "192.0.2.1"})  # reserved by RFC 5737

    def reset(self) -> None:
        """No jobs, and every node running, resolving and idle."""
        for node in self.nodes:
            self._write_hosts(self.folder / "nodes" / node, {})
        self.run("scancel", "--user=testbed" if self.strict else "--user=root")
        for file in self.folder.glob("site/*"):
            file.unlink()
        self._start([node for node in self.nodes if node not in self._running])
        self._wait(self._settle, "an empty queue and idle nodes")

    def _start(self, nodes: list[str]) -> None:
        before = {node: self._started_at(node) for node in nodes}
        if set(before.values()) - {"None"}:
            time.sleep(1)  # start times are in whole seconds
        for node in nodes:
            self._power("start", node)
            self._running.add(node)
        self._wait(
            lambda: all(self._started_at(n) not in (before[n], "None") for n in nodes), "slurmd to start"
        )

    def _started_at(self, node: str) -> str:
        return self.run("scontrol", "show", "node", node).partition("SlurmdStartTime=")[2].split()[0]

    def _settle(self) -> bool:
        lines = self.run("sinfo", "--noheader", "--Node", "--partition=test", "--format=%N %t").splitlines()
        states = dict(line.split() for line in lines)
        for node, state in states.items():
            if state.startswith(("down", "drain", "drng")):
                self.run("scontrol", "update", f"NodeName={node}", "State=RESUME")
        return set(states.values()) == {"idle"} and not self.queue()

    def _power(self, action: str, node: str) -> None:
        self.run("sh", str(HERE / "slurm_node.sh"), action, str(self.folder), node)

    def _wait(self, condition: Callable[[], bool], what: str) -> None:
        def met() -> bool:
            if self._init.poll() is not None:
                raise RuntimeError(f"the cluster has stopped:\n{self.log()}")
            if condition():
                return True
            time.sleep(0.1)  # each look costs several processes
            return False

        wait_until(met, f"{what} (see {self.folder / 'log'})", timeout=90)

    def _write_hosts(self, folder: Path, changes: dict[str, str]) -> None:
        """In place, since the file is bind-mounted."""
        addresses = {"localhost head": "127.0.0.1"} | self._addresses | changes
        (folder / "hosts").write_text("".join(f"{address} {name}\n" for name, address in addresses.items()))

    def site(self, name: str, text: str = "") -> Path:
        """Switch on one of slurm_site.sh's faults."""
        (file := self.folder / "site" / name).write_text(text)
        file.chmod(0o666)
        return file

    def calls(self, tool: str) -> list[str]:
        """The time and the arguments of each call of the tool by the strict site's user."""
        return [
            line for line in (self.folder / "site/calls").read_text().splitlines() if line.split()[1] == tool
        ]

    def _install_site(self) -> None:
        folder = self.folder
        for name in ("site", "site-bin"):
            (folder / name).mkdir()
        (folder / "site").chmod(0o777)
        (folder / "prolog").write_text(STRICT_PROLOG)
        (folder / "prolog").chmod(0o755)
        for tool in ("sbatch", "squeue", "scancel"):
            shutil.copyfile(HERE / "slurm_site.sh", folder / "site-bin" / tool)
            (folder / "site-bin" / tool).chmod(0o755)

    def _install(self) -> None:
        folder = self.folder
        for name in ("bin", "home", "state", *(f"nodes/{node}/spool" for node in self.nodes)):
            (folder / name).mkdir(parents=True)
        for tool in TOOLS:
            shutil.copyfile(HERE / "slurm_shim.sh", folder / "bin" / tool)
            (folder / "bin" / tool).chmod(0o755)
        nodes = "\n".join(
            f"NodeName={node} NodeAddr={address} Port={26801 + index} CPUs=2 RealMemory=1000"
            for index, (node, address) in enumerate(self._addresses.items())
        )
        (folder / "slurm.conf").write_text(
            (SLURM_CONF + (STRICT_CONF if self.strict else "")).format(folder=folder, nodes=nodes)
        )
        self._write_hosts(folder, {})
        user = 4242 if self.strict else 0
        os.chown(self.home, user, user)
        if self.strict:
            self._install_site()
        (folder / "passwd").write_text(
            Path("/etc/passwd").read_text() + f"testbed:*:{user}:{user}::{self.home}:/bin/sh\n"
        )
        keygen(folder / "key")
        (folder / "known_hosts").write_text(f"login {keygen(folder / 'host_key').read_text()}")
        (folder / "sshd_config").write_text(
            SSHD_CONFIG.format(folder=folder, env=STRICT_ENV.format(folder=folder) if self.strict else "")
        )
        self.ssh_config.write_text(SSH_CONFIG.format(folder=folder, sshd=shutil.which("sshd", path=PATH)))
