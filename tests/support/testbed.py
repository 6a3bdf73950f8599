"""Real OpenSSH hosts in namespaces of this machine, with faults on demand. Needs Linux and root.

Not a sandbox: hosts run as uid 0 and share this machine's files, except HOME and /run.
"""

import contextlib
import ctypes
import functools
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from ipaddress import IPv4Address
from pathlib import Path
from typing import Self

import psutil

CLONE_NEWNET = 0x40000000
INIT = Path(__file__).with_name("host_init.sh")
PATH = os.environ.get("PATH", os.defpath) + ":/usr/sbin:/sbin"
UNSHARE = ("unshare", "--net", "--uts", "--ipc", "--pid", "--fork", "--kill-child", "--mount-proc")
DEFAULT_SHELL = "/bin/sh"
# sshd keeps the first value that it reads, so a test's own lines come first.
SSHD_CONFIG = """Include /run/sshd_extra
Port 22
HostKey /run/host_key
PidFile /run/sshd.pid
AuthorizedKeysFile /run/authorized_keys
AuthenticationMethods publickey
AllowUsers testbed
SetEnv TMPDIR=/run/tmp
Subsystem sftp internal-sftp
"""


@functools.cache
def unavailable() -> str | None:
    """Why the testbed cannot run here, if it cannot."""
    if sys.platform != "linux":
        return "the ssh testbed needs Linux"
    if os.geteuid():
        return "the ssh testbed needs root"
    for tool in ("sshd", "ssh", "ssh-keygen", "ip", "unshare", "nsenter"):
        if not shutil.which(tool, path=PATH):
            return f"the ssh testbed needs `{tool}` (openssh-server, iproute2 and util-linux)"
    try:
        _run(*UNSHARE, "ip", "-batch", "-", stdin="link add type bridge\nlink add type veth\n")
    except RuntimeError as error:
        return f"the ssh testbed is not permitted to make namespaces: {error}"
    return None


def isolate() -> None:
    """Move into a network of our own. Threads that already run stay behind, so call it first."""
    if ctypes.CDLL(None, use_errno=True).unshare(CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), "cannot make a network namespace")
    _ip("link set lo up")


def keygen(path: Path, kind: str = "ed25519", passphrase: str = "") -> Path:
    """Make a key pair at `path`, and return the path of its public half."""
    size = ("-b", "2048") if kind == "rsa" else ()
    _run("ssh-keygen", "-q", "-t", kind, *size, "-N", passphrase, "-f", str(path))
    return Path(f"{path}.pub")


def wait_until(condition: Callable[[], object], what: str = "the condition", timeout: float = 30) -> None:
    deadline, pause_s = time.monotonic() + timeout, 0.005
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(pause_s := min(1.2 * pause_s, 0.1))  # asking may cost the CPU that the answer needs


class Testbed:
    """Hosts h1..hN on one switch, reached by `ssh -F ssh_config h1`. Call `isolate` first."""

    __test__ = False  # pytest would collect it by its name

    def __init__(self, folder: Path, count: int) -> None:
        self.folder = folder.resolve()
        self.hosts = [f"h{index}" for index in range(1, count + 1)]
        self.ssh_config = self.folder / "ssh_config"
        self.known_hosts = self.folder / "known_hosts"
        self.key = self.folder / "key"
        self._switch = ""
        self._inits: dict[str, subprocess.Popen[bytes]] = {}
        self._altered: set[str] = set()

    def __enter__(self) -> Self:
        try:
            self.up()
        except BaseException:
            self.down()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.down()

    def up(self) -> None:
        if _ip("route show default"):
            raise RuntimeError("this network has a way out: call isolate() before starting a testbed")
        taken = {name for _, name in socket.if_nameindex()}
        number = next(n for n in range(256) if f"sw{n}" not in taken)
        self.gateway = IPv4Address(f"198.18.{number}.1")  # reserved for benchmarks by RFC 2544
        _ip(f"link add sw{number} address {_mac(self.gateway)} up type bridge")
        self._switch = f"sw{number}"
        _ip(f"addr add {self.gateway}/24 dev {self._switch}")
        self.folder.mkdir(parents=True, exist_ok=True)
        keygen(self.key)
        for host in self.hosts:
            self._install(host)
            self.boot(host)
        self._write_client_files()

    def down(self) -> None:
        for host in list(self._inits):
            self.crash(host)
        if self._switch:
            _ip(f"link del {self._switch}")
            self._switch = ""

    def reset(self) -> None:
        """Every host as new: reachable, idle, with no logins, an empty HOME and its first settings."""
        for host in self.hosts:
            if host in self._altered and self.running(host):
                self.crash(host)
            if self.running(host):
                self.heal(host)
                self.hang_up(host)
                _empty(self._root(host) / "run/tmp")
            _empty(self.home(host))
            self.set_shell(host, DEFAULT_SHELL)
            (self._folder(host) / "sshd_extra").write_text("")
            if not self.running(host):
                self.boot(host)
        self._altered.clear()
        self._write_client_files()

    def address(self, host: str) -> IPv4Address:
        return self.gateway + 1 + self.hosts.index(host)

    def home(self, host: str) -> Path:
        """Its HOME as seen from outside. The host itself calls it /run/home."""
        return self._folder(host) / "home"

    def host_key(self, host: str) -> Path:
        return self._folder(host) / "host_key.pub"

    def log(self, host: str) -> str:
        """What its sshd has logged since the testbed came up."""
        return (self._folder(host) / "log").read_text(errors="replace")

    def running(self, host: str) -> bool:
        return host in self._inits

    def processes(self, host: str) -> list[str]:
        """The command lines of its live processes, other than its init and sshd."""
        return [
            line for line in self._guests(host).values() if not line.startswith(("sshd", "/usr/sbin/sshd"))
        ]

    def logins(self, host: str) -> int:
        """How many ssh connections it holds."""
        return sum(
            line.startswith(("sshd: testbed", "sshd-session: testbed"))
            for line in self._guests(host).values()
        )

    def cut(self, host: str) -> None:
        """Drop its packets silently. Its processes keep running."""
        _ip(f"link set {self._port(host)} nomaster")

    def heal(self, host: str) -> None:
        _ip(f"link set {self._port(host)} master {self._switch}")

    def hang_up(self, host: str) -> None:
        """Kill every login and job on it. Unlike after a crash, its clients are told."""
        wait_until(lambda: self._kill_guests(host), f"the processes of {host} to die")

    def throttle(self, host: str, rate: str) -> None:
        """Limit both directions to a `tc` rate such as 400kbit, behind a deep queue, until the next boot."""
        self._altered.add(host)
        shape = f"root tbf rate {rate} burst 4kb latency 1s".split()
        _run("tc", "qdisc", "replace", "dev", self._port(host), *shape)
        _run(*self._enter(host), "tc", "qdisc", "replace", "dev", "eth0", *shape)

    def crash(self, host: str) -> None:
        """Power loss: only its HOME survives."""
        with contextlib.suppress(RuntimeError):  # absent after a failed boot
            _ip(f"link del {self._port(host)}")  # first, so that no FIN or RST gets out
        members = self._members(host)
        init = self._inits.pop(host)
        for pid in (pid for pid, inner in members.items() if inner == "1"):
            _kill(pid)  # the kernel takes the rest with it
        init.communicate()

    def boot(self, host: str) -> None:
        """Power on, with a new boot id and fresh pids."""
        if self.running(host):
            raise RuntimeError(f"{host} is already running")
        address, port = self.address(host), self._port(host)
        with (self._folder(host) / "log").open("a") as log:
            init = self._inits[host] = subprocess.Popen(
                [*UNSHARE, "sh", INIT, self._folder(host), host],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                env={"PATH": PATH},
                start_new_session=True,
            )

        def booted(sign: Callable[[], bool]) -> bool:
            if init.poll() is not None:
                raise RuntimeError(f"{host} did not start:\n{self.log(host)}")
            return sign()

        wait_until(lambda: booted((self._root(host) / "run/system_pids").exists), f"{host} to start")
        # Without fixed neighbours, failing ARP would report a cut as "no route to host".
        _ip(
            f"link add {port} type veth peer name eth0 address {_mac(address)} netns {init.pid}",
            f"link set {port} master {self._switch} up",
            f"neigh replace {address} lladdr {_mac(address)} dev {self._switch} nud permanent",
        )
        _ip(
            "link set lo up",
            f"addr add {address}/24 dev eth0",
            "link set eth0 up",
            f"neigh replace {self.gateway} lladdr {_mac(self.gateway)} dev eth0 nud permanent",
            inside=self._enter(host),
        )
        wait_until(lambda: booted(lambda: _greets(address)), f"sshd on {host}")

    def set_shell(self, host: str, path: str | Path) -> None:
        """Its login shell, from the next login on. The path of `busybox` itself gives BusyBox's sh."""
        if Path(path).name == "busybox":
            link = self._folder(host) / "sh"
            link.unlink(missing_ok=True)
            link.symlink_to(path)
            path = link
        user = f"testbed:*:0:0::/run/home:{path}\n"
        (self._folder(host) / "passwd").write_text(user + Path("/etc/passwd").read_text())

    def configure(self, host: str, *lines: str) -> None:
        """Reboot it with these sshd_config lines, which win over the defaults."""
        self._altered.add(host)
        with (self._folder(host) / "sshd_extra").open("a") as extra:
            extra.writelines(f"{line}\n" for line in lines)
        if self.running(host):
            self.crash(host)
        self.boot(host)

    def require_openssh(self) -> None:
        """Until `reset`, make the ssh config prefer Kerberos, for which seatrial chooses OpenSSH. Keys still work."""
        with self.ssh_config.open("a") as config:
            config.write("Host *\n  PreferredAuthentications gssapi-with-mic,publickey\n")
            config.write("  KexAlgorithms -sntrup761*\n")  # it is most of the cost of a login

    def remove_key(self, host: str) -> None:
        """Refuse new logins with the testbed's key, until `restore_key` or the next boot."""
        self._altered.add(host)
        (self._root(host) / "run/authorized_keys").write_text("")

    def restore_key(self, host: str) -> None:
        (self._root(host) / "run/authorized_keys").write_text(Path(f"{self.key}.pub").read_text())

    def _install(self, host: str) -> None:
        folder = self._folder(host)
        self.home(host).mkdir(parents=True)
        keygen(folder / "host_key")
        (folder / "sshd_config").write_text(SSHD_CONFIG)
        (folder / "sshd_extra").touch()
        self.set_shell(host, DEFAULT_SHELL)

    def _write_client_files(self) -> None:
        self.known_hosts.write_text(
            "".join(f"{self.address(host)} {self.host_key(host).read_text()}" for host in self.hosts)
        )
        self.ssh_config.write_text(
            "".join(
                f"Host {host}\n  HostName {self.address(host)}\n  User testbed\n"
                f'  IdentityFile "{self.key}"\n  IdentitiesOnly yes\n  IdentityAgent none\n'
                f'  UserKnownHostsFile "{self.known_hosts}"\n  StrictHostKeyChecking yes\n'
                f"  BatchMode yes\n  BindAddress {self.gateway}\n"
                for host in self.hosts
            )
        )

    def _folder(self, host: str) -> Path:
        return self.folder / "hosts" / host

    def _port(self, host: str) -> str:
        return f"{self._switch}{host}"

    def _root(self, host: str) -> Path:
        return Path(f"/proc/{self._inits[host].pid}/root")

    def _enter(self, host: str) -> tuple[str, ...]:
        return ("nsenter", "--net", "--target", str(self._inits[host].pid))

    def _members(self, host: str) -> dict[int, str]:
        """The pids of its processes: as we see each, and as the host does."""
        members = {}
        with contextlib.suppress(OSError):  # its init has died
            namespace = _namespace(self._inits[host].pid, "pid_for_children")
            if namespace == _namespace("self"):
                return {}  # it has no namespace yet, and these would be our own processes
            for pid in psutil.pids():
                with contextlib.suppress(OSError):
                    if _namespace(pid) == namespace:
                        status = Path(f"/proc/{pid}/status").read_text()
                        members[pid] = status.partition("NSpid:")[2].partition("\n")[0].split()[-1]
        return members

    def _guests(self, host: str) -> dict[int, str]:
        """The command line of each live process that was not started at boot."""
        if not self.running(host):
            return {}
        system = (self._root(host) / "run/system_pids").read_text().split()
        guests = {}
        for pid, inner in self._members(host).items():
            with contextlib.suppress(OSError):
                line = Path(f"/proc/{pid}/cmdline").read_text(errors="replace").replace("\0", " ").strip()
                if line and inner not in system:  # a zombie has no command line
                    guests[pid] = line
        return guests

    def _kill_guests(self, host: str) -> bool:
        guests = self._guests(host)
        for pid in guests:
            _kill(pid)
        return not guests


def _run(*argv: str, stdin: str = "") -> str:
    done = subprocess.run(argv, input=stdin, capture_output=True, text=True, env={"PATH": PATH})
    if done.returncode:
        raise RuntimeError(f"{' '.join(argv)} {stdin.strip()}: {done.stderr.strip()}")
    return done.stdout


def _ip(*commands: str, inside: tuple[str, ...] = ()) -> str:
    return _run(*inside, "ip", "-batch", "-", stdin="\n".join(commands) + "\n")


def _mac(address: IPv4Address) -> str:
    return "02:00:" + address.packed.hex(":")


def _greets(address: IPv4Address) -> bool:
    with contextlib.suppress(OSError), socket.create_connection((str(address), 22), 0.2) as sock:
        sock.settimeout(5)
        return sock.recv(4) == b"SSH-"
    return False


def _kill(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)


def _empty(folder: Path) -> None:
    for entry in folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()


def _namespace(pid: int | str, kind: str = "pid") -> str:
    return os.readlink(f"/proc/{pid}/ns/{kind}")  # noqa: PTH115 - waits ask this of every process, and Path is slow
