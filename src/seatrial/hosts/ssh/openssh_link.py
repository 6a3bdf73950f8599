"""A link that the system's OpenSSH client logs in, as a private ControlMaster that ends with the controller."""

import os
import shlex
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import PIPE, Popen

from seatrial.hosts.ssh.config import HostConfig
from seatrial.hosts.ssh.keys import end_known_hosts_line, known_host_lines
from seatrial.hosts.ssh.mux import MuxChannel, MuxLink
from seatrial.hosts.ssh.refusals import explain_failure

OVERRIDES = (
    "BatchMode=yes ControlPersist=no ClearAllForwardings=yes ForwardAgent=no ForwardX11=no Tunnel=no "
    "PermitLocalCommand=no RemoteCommand=none RequestTTY=no LogLevel=DEBUG1 FingerprintHash=sha256"
)
# Runs ssh. When our end of stdin closes, even by a SIGKILL, it removes the folder and kills the process group.
GUARD = 'exec 3<&0; (read -r _ <&3; rm -rf "$0"; kill -s KILL 0) & exec "$@" </dev/null 3<&-'


class OpenSshLink(MuxLink):
    def _log_in(self, cleanup: ExitStack) -> None:
        self._take_turn(self.host.route[0].address)
        short = len(tempfile.gettempdir()) < 50  # a socket's path may have about 100 bytes
        folder = Path(tempfile.mkdtemp(prefix="seatrial-ssh-", dir=None if short else "/tmp"))
        self._logs = [folder / f"log{number}" for number in range(len(self.host.route))]
        path, stderr = folder / "master", folder / "stderr"
        command = _ssh_command(self.host, self._logs, str(path), "-oControlMaster=yes", "-N")
        env = {**os.environ, "SSH_ASKPASS_REQUIRE": "never"}
        with stderr.open("w") as out:
            guarded = ["/bin/sh", "-c", GUARD, str(folder), *command]
            ssh = Popen(guarded, stdin=PIPE, stdout=out, stderr=out, env=env, start_new_session=True)
        cleanup.enter_context(ssh)
        logged = 0
        while not path.exists() and not self._lost.wait(0.01):
            if ssh.poll() is not None:
                said = [f.read_text(errors="replace") if f.exists() else "" for f in (stderr, *self._logs)]
                raise explain_failure(self.host, said[0], said[1:])
            if logged < (logged := sum(log.stat().st_size for log in folder.glob("log*"))):
                self.heard = True
        self._attach(str(path))

    def _open(self, command: str) -> MuxChannel | None:
        with suppress(OSError):  # the log is read only after a failed login, and each command adds to it
            os.truncate(self._logs[-1], 0)
        return super()._open(command)


def _ssh_command(host: HostConfig, logs: list[Path], control_path: str, *role: str) -> list[str]:
    """A jump host becomes a ProxyCommand, because options on the command line do not reach a ProxyJump."""
    options = [*OVERRIDES.split(), "StrictHostKeyChecking=yes"]
    if host.options.get("stricthostkeychecking", "accept-new") == "accept-new":
        options[-1] = "StrictHostKeyChecking=accept-new"  # also for `no`, which would admit a changed key
        end_known_hosts_line(host)
    if known_host_lines(host):  # these two would as well
        options += ["NoHostAuthenticationForLocalhost=no", "VerifyHostKeyDNS=no"]
    if "forkafterauthentication" in host.options:
        options.append("ForkAfterAuthentication=no")
    if jump := host.jump:
        tunnel = ("-oControlMaster=no", "-W", f"[{host.options['hostname']}]:{host.options['port']}")
        proxy = _ssh_command(jump, logs[:-1], jump.control_path or "none", *tunnel)
        options.append(f"ProxyCommand={shlex.join(proxy).replace('%', '%%')}")
    files = ["-E", str(logs[-1]), "-S", control_path.replace("%", "%%")]
    return ["ssh", *role, *files, *(f"-o{option}" for option in options), *host.flags, "--", host.alias]
