"""Why a login failed, and what the user can do about it."""

import re
import shlex

from seatrial.errors import LinkDown, Refused, SeatrialError
from seatrial.hosts.ssh.config import HostConfig


class NeedsOpenSsh(SeatrialError):
    """paramiko cannot log in to this host, and OpenSSH might."""


class UntrustedHostKey(Refused):
    """A changed, revoked or badly certified host key. No other way in may be tried."""


class NeedsMaster(LinkDown):
    """The login was refused, but the ssh config names a ControlMaster that the user can start."""


def master_advice(host: HostConfig) -> str:
    """Say how to start the master. `ControlMaster=auto` replaces a killed master's socket, and `-M` would not."""
    flags = [] if host.options.get("controlmaster") == "auto" else ["-oControlMaster=auto"]
    flags += ["-oBatchMode=no"] if "batchmode" in host.options else []
    command = ["ssh", *host.flags, *flags, "-fN", host.alias]
    return f"If its ControlMaster has gone, run `{shlex.join(command)}`."


def changed_host_key(host: HostConfig, key: str, file: str) -> Refused:
    return UntrustedHostKey(
        f"its host key ({key}) has changed from the one in {file}",
        "Someone may be posing as it. If you know that it was reinstalled, "
        f"run `ssh-keygen -R '{host.known_name}' -f '{file}'`, then `ssh {host.alias}`.",
    )


def explain_failure(host: HostConfig, stderr: str, logs: list[str]) -> SeatrialError:
    """Judge the output of an `ssh` that has exited. `logs` has the debug log of each hop of the route."""
    if notice := re.search(r".*system is (booting up|going down).*", stderr, re.IGNORECASE):
        return LinkDown(notice[0].strip())  # pam_nologin turns everyone away for a moment
    for number, (hop, log) in enumerate(zip(host.route, logs, strict=True)):
        where = "" if hop is host else f"{hop.label}: "
        if refusal := _refusal(hop, log):
            return type(refusal)(where + refusal.cause, refusal.cure)
        if denial := _denial(hop, log):
            if shared := next((each for each in host.route[number:] if each.control_path), None):
                return NeedsMaster(where + denial, master_advice(shared))
            return Refused(where + denial, f"Make `ssh -o BatchMode=yes {hop.alias}` work, then try again.")
        if "open failed: administratively prohibited" in log:
            cure = "Ask for AllowTcpForwarding or PermitOpen there."
            return Refused(f"the jump host {hop.alias} forbids forwarding to it", cure)
        if failure := re.search(r"open failed: (.*)", log):
            return LinkDown(f"the jump host cannot reach it: {failure[1]}")
    if "proxycommand" in host.route[0].options and stderr.strip():
        return LinkDown(f"its ProxyCommand ended, saying: {' '.join(stderr[-300:].split())}")
    said = re.findall(r"^(?!debug\d|OpenSSH_|Authenticated|Transferred|Bytes per)(.+)", "\n".join(logs), re.M)
    return LinkDown("; ".join(said[:3]) or stderr.strip() or "ssh exited without a message")


def _refusal(host: HostConfig, log: str) -> Refused | None:
    """A refusal that comes before the login."""
    key = "".join(re.findall(r"Server host (?:key|certificate): (\S+ [^\s,]+)", log)[:1])
    if mismatch := re.search(r"Unable to negotiate with .*?: (.*)", log):
        return Refused(f"it shares no algorithm with ssh ({mismatch[1]})", "Allow more on either side.")
    if "Host key verification failed" not in log:
        return None
    if re.search(r"REVOKED HOST KEY|revoked by file", log):
        return UntrustedHostKey(
            f"its host key ({key}) is revoked", "Ask its administrator for a new host key."
        )
    if changed := re.search(r"Offending \S+ key in (.*):\d+", log):
        return changed_host_key(host, key, changed[1])
    if flaw := re.search(r"Certificate invalid: .*|Error checking host key .*", log):
        return UntrustedHostKey(f"its host key ({key}) is not trusted. {flaw[0]}", "Ask its administrator.")
    cure = f"Run `ssh {host.alias}` once, check the fingerprint and accept it."
    return Refused(f"its host key ({key}) is unknown", cure)


def _denial(host: HostConfig, log: str) -> str | None:
    """A description of the refused login, if the host said no."""
    denied = re.search(r"^\S+: Permission denied \((.*)\)|Too many authentication failures", log, re.M)
    if not denied:
        return None
    tried = dict.fromkeys(re.findall(r"Offering public key: (.*?) \S+ SHA256:", log))
    notes = [f"the login as {host.options['user']} was refused. Keys tried: {', '.join(tried) or 'none'}."]
    if agent := re.search(r"ssh_get_authentication_socket: (.*)", log):
        notes.append(f"The agent does not answer ({agent[1]}).")
    unusable = re.search(r"Server accepts key: (.*?) \S+ SHA256:", log)
    if unusable and "partial success" not in log:
        notes.append(f"{unusable[1]} needs a passphrase or a device: `ssh-add` it.")
    if not denied[1]:
        notes.append("It hung up after too many keys: set IdentityFile and `IdentitiesOnly yes`.")
    elif "publickey" not in denied[1]:
        notes.append(f"It asks for {denied[1].replace(',', ' or ')}, and seatrial never prompts.")
    if "gssapi" in (denied[1] or "") and "gssapiauthentication" in host.options:
        notes.append("If it takes Kerberos tickets, run `kinit`.")
    return " ".join(notes)
