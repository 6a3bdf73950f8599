"""The ssh config, routes, logins and host keys: what `ssh ALIAS` reaches, and what it must not."""

import os
import pwd
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from seatrial.errors import BadInput, LinkDown, Refused
from seatrial.hosts.ssh import read_config
from tests.support.ssh_client import Client, by_default, certify, know_every_name, own_masters, run
from tests.support.testbed import Testbed, keygen, wait_until

KINDS = ["ed25519", "ecdsa", "rsa"]
AddToAgent = Callable[[Path], None]


@pytest.fixture
def add_to_agent(
    tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch
) -> Iterator[AddToAgent]:
    socket = tmp_path_factory.mktemp("agent") / "s"
    monkeypatch.setenv("SSH_AUTH_SOCK", str(socket))

    def add(key: Path) -> None:
        subprocess.run(["ssh-add", "-q", key], check=True)

    with subprocess.Popen(["ssh-agent", "-D", "-a", socket], stdout=subprocess.DEVNULL) as agent:
        try:
            wait_until(socket.exists)
            yield add
        finally:
            agent.terminate()


def authorized_key(testbed: Testbed, path: Path, kind: str = "ed25519") -> Path:
    testbed.configure("h1", f'AuthorizedKeysFile "{keygen(path, kind)}"', "StrictModes no")
    return path


def certified_key(testbed: Testbed, folder: Path, kind: str) -> Path:
    testbed.configure("h1", f"TrustedUserCAKeys {keygen(folder / 'ca')}")
    certify(keygen(folder / "id", kind), folder / "ca", "-n", "testbed")
    return folder / "id"


def certified_host(testbed: Testbed, folder: Path, *options: str, kind: str = "ed25519") -> str:
    """Give h1 a certificate, trust nothing but its authority, and return the authority's key."""
    authority = keygen(folder / "ca", kind).read_text()
    certificate = certify(keygen(folder / "host", kind), folder / "ca", *options)
    testbed.configure("h1", f"HostKey {folder / 'host'}", f"HostCertificate {certificate}")
    testbed.known_hosts.write_text(f"@cert-authority 198.18.*,node {authority}")
    return authority


def encrypt(key: Path) -> None:
    subprocess.run(["ssh-keygen", "-q", "-p", "-a", "1", "-N", "secret", "-f", key], check=True)


@pytest.mark.parametrize(
    ("lines", "address"),
    [
        ("HostName gpu.invalid", "gpu.invalid"),
        ("Port 2222", "a:2222"),
        ("ProxyJump me@j1:23,[::1]:24", "a via [::1]:24 via j1:23"),
        ("ProxyJump ssh://me@gate:23", "a via gate:23"),
        ("ProxyJump %h-gate", "a via a-gate"),
        ("ProxyCommand nc %h %p", "a via nc a 22"),
    ],
)
def test_the_address_names_the_machine_and_the_way_there(tmp_path: Path, lines: str, address: str) -> None:
    (tmp_path / "config").write_text(f"Host a\n{lines}")
    assert read_config("a", tmp_path / "config").address == address


@pytest.mark.parametrize(
    ("alias", "config", "message"),
    [
        ("-V", "", "not a host name"),
        ("", "", "not a host name"),
        ("a", "Nonsense yes", "Bad configuration option"),
        ("a", "Host a\nProxyJump b\nHost b\nProxyJump a", "leads back to itself"),
        ("a", "IdentityFile %z", "unknown token %z"),
    ],
)
def test_a_bad_alias_or_config_is_bad_input(tmp_path: Path, alias: str, config: str, message: str) -> None:
    (tmp_path / "config").write_text(config)
    with pytest.raises(BadInput, match=message):
        read_config(alias, tmp_path / "config")


def test_a_missing_ssh_is_bad_input(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInput, match="Install the OpenSSH client"):
        read_config("a", None)


def test_include_match_and_bind_address_are_followed(
    client: Client, testbed: Testbed, tmp_path: Path
) -> None:
    (tmp_path / "more").write_text(f"Match originalhost h1\nHostName {testbed.address('h2')}\n")
    assert run(client.connect("h1", f"Include {tmp_path}/more")) == "h2"
    with pytest.raises(LinkDown, match="Cannot assign requested address"):
        run(client.connect("h1", f"BindAddress {testbed.address('h2')}"))


@pytest.mark.parametrize(
    "lines",
    [
        ("Host h1", "ProxyJump h2,testbed@h3:2222", "Host h3", "User nobody"),
        ("Host h1", "ProxyJump h3", "Host h3", "Port 2222", "ProxyJump h2"),
    ],
)
def test_a_chain_of_jump_hosts_is_followed(client: Client, testbed: Testbed, lines: tuple[str, ...]) -> None:
    testbed.configure("h3", "Port 2222")
    know_every_name(testbed)
    assert run(client.connect("h1", *lines), "echo $SSH_CLIENT").startswith(f"{testbed.address('h3')} ")
    assert testbed.logins("h2") == 1


def test_a_jump_host_says_whether_the_way_is_forbidden_or_down(client: Client, testbed: Testbed) -> None:
    testbed.configure("h2", "AllowTcpForwarding no")
    know_every_name(testbed)
    with pytest.raises(Refused, match="h2 forbids forwarding"):
        run(client.connect("h1", "Host h1", "ProxyJump h2"))
    with pytest.raises(Refused, match=r"h3 .*login as nobody"):
        run(client.connect("h1", "Host h1", "ProxyJump nobody@h3"))
    with pytest.raises(LinkDown, match="cannot reach it"):
        run(client.connect("h1", "Host h1", "ProxyJump h3", "Port 9"))


@by_default
def test_a_proxy_command_carries_the_link_or_says_why_not(client: Client, testbed: Testbed) -> None:
    proxy = f"ProxyCommand ssh -F {testbed.ssh_config} -W %h:%p"
    assert run(client.connect("h1", f"{proxy} h2")) == "h1"
    with pytest.raises(LinkDown, match="Permission denied"):
        run(client.connect("h1", f"{proxy} nobody@h2"))


@pytest.mark.parametrize("kind", KINDS)
@by_default
def test_a_key_file_is_found_through_tokens_and_spaces(
    client: Client, testbed: Testbed, tmp_path: Path, kind: str
) -> None:
    authorized_key(testbed, tmp_path / "my testbed h1", kind)
    testbed.known_hosts.rename(tmp_path / "known hosts")
    folder = "~/" + os.path.relpath(tmp_path, pwd.getpwuid(os.getuid()).pw_dir)
    lines = (f'IdentityFile "{folder}/my %r %n"', f'UserKnownHostsFile /absent "{folder}/known hosts"')
    assert run(client.connect("h1", *lines)) == "h1"


@by_default
def test_a_key_in_pem_format_logs_in(client: Client, testbed: Testbed, tmp_path: Path) -> None:
    key = authorized_key(testbed, tmp_path / "id", "rsa")
    subprocess.run(["ssh-keygen", "-q", "-p", "-m", "PEM", "-N", "", "-f", key], check=True)
    assert run(client.connect("h1", f"IdentityFile {key}")) == "h1"


@pytest.mark.parametrize("kind", KINDS)
@by_default
def test_a_user_certificate_logs_in(client: Client, testbed: Testbed, tmp_path: Path, kind: str) -> None:
    key = certified_key(testbed, tmp_path, kind)
    assert run(client.connect("h1", f"IdentityFile {key}", key=False)) == "h1"
    moved = (tmp_path / "id-cert.pub").rename(tmp_path / "elsewhere")
    assert run(client.connect("h1", f"IdentityFile {key}", f"CertificateFile {moved}", key=False)) == "h1"


@pytest.mark.parametrize("kind", KINDS)
@by_default
def test_a_certificate_that_is_only_in_the_agent_logs_in(
    client: Client, testbed: Testbed, tmp_path: Path, add_to_agent: AddToAgent, kind: str
) -> None:
    add_to_agent(certified_key(testbed, tmp_path, kind))
    assert run(client.connect("h1", "IdentityAgent SSH_AUTH_SOCK", "IdentitiesOnly no")) == "h1"
    with pytest.raises(Refused):
        run(client.connect("h1", "IdentityAgent SSH_AUTH_SOCK", "IdentityFile /absent", key=False))


@by_default
@pytest.mark.parametrize("kind", KINDS)
def test_plain_keys_in_the_agent_or_in_files_stay_on_paramiko(
    client: Client, testbed: Testbed, tmp_path: Path, add_to_agent: AddToAgent, kind: str
) -> None:
    key = authorized_key(testbed, tmp_path / "id", kind)
    assert run(client.connect("h1", f"IdentityFile {key}")) == "h1"
    add_to_agent(key)
    encrypt(key)
    assert run(client.connect("h1", "IdentityAgent SSH_AUTH_SOCK", "IdentitiesOnly no")) == "h1"
    assert run(client.connect("h1", "IdentityAgent SSH_AUTH_SOCK", f"IdentityFile {key}")) == "h1"
    assert not own_masters()


def test_an_encrypted_key_logs_in_only_through_the_agent(
    client: Client,
    testbed: Testbed,
    tmp_path: Path,
    add_to_agent: AddToAgent,
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    key = authorized_key(testbed, tmp_path / "id")
    add_to_agent(key)
    encrypt(key)
    agent = f"IdentityAgent {os.environ['SSH_AUTH_SOCK']}"
    monkeypatch.delenv("SSH_AUTH_SOCK")
    assert run(client.connect("h1", f"IdentityFile {key}", agent)) == "h1"
    assert run(client.connect("h1", f"IdentityFile {key}.pub", agent)) == "h1"
    with pytest.raises(Refused, match=r"agent does not answer.*id needs a passphrase.*ssh-add"):
        run(client.connect("h1", f"IdentityFile {key}", "IdentityAgent /absent"))


def test_a_crowded_agent_does_not_hide_the_named_key(
    client: Client, testbed: Testbed, tmp_path: Path, add_to_agent: AddToAgent
) -> None:
    for number in range(7):
        add_to_agent(keygen(tmp_path / f"id{number}").with_suffix(""))
    lines = ("IdentityAgent $SSH_AUTH_SOCK", "IdentitiesOnly no")
    with pytest.raises(Refused, match=r"too many keys.*IdentitiesOnly"):
        run(client.connect("h1", *lines))
    add_to_agent(testbed.key)
    assert run(client.connect("h1", *lines)) == "h1"


def test_a_refused_login_names_the_user_and_the_keys(client: Client, testbed: Testbed) -> None:
    with pytest.raises(Refused, match=f"login as nobody was refused. Keys tried: {testbed.key}"):
        run(client.connect("h1", "User nobody"))


def test_a_password_is_never_asked_for(client: Client, testbed: Testbed) -> None:
    testbed.configure("h1", "AuthenticationMethods publickey,password")
    with pytest.raises(Refused, match="asks for password"):
        run(client.connect())


def test_a_host_that_is_still_booting_is_down_and_not_refused(
    client: Client, testbed: Testbed, tmp_path: Path
) -> None:
    (tmp_path / "notice").write_text("System is booting up. Unprivileged users are not permitted yet.\n")
    testbed.configure("h1", f"Banner {tmp_path}/notice", "DenyUsers testbed")
    with pytest.raises(LinkDown, match="booting"):
        run(client.connect())


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("198.18.*", ""),
        ("other,node", "HostKeyAlias node"),
        ("[{address}]:2222", "Port 2222"),
        ("{address}", "Port 2222"),
    ],
)
@by_default
def test_a_host_is_known_by_the_names_that_ssh_knows_it_by(
    client: Client, testbed: Testbed, name: str, line: str
) -> None:
    testbed.configure("h1", "Port 2222")
    entry = f"{name.format(address=testbed.address('h1'))} {testbed.host_key('h1').read_text()}"
    testbed.known_hosts.write_text(f"# a comment\nnot a valid line\n{entry}")
    assert run(client.connect("h1", line)) == "h1"


def test_hashed_and_global_known_hosts_are_read(client: Client, testbed: Testbed, tmp_path: Path) -> None:
    hashed = testbed.known_hosts.rename(tmp_path / "hashed")
    subprocess.run(["ssh-keygen", "-H", "-f", hashed], check=True, capture_output=True)
    assert run(client.connect("h1", f"GlobalKnownHostsFile /absent {hashed}")) == "h1"


@pytest.mark.parametrize("kind", ["ecdsa", "rsa"])
@by_default
def test_one_known_key_of_several_is_enough(
    client: Client, testbed: Testbed, tmp_path: Path, kind: str
) -> None:
    testbed.known_hosts.write_text(f"* {keygen(tmp_path / 'host', kind).read_text()}")
    testbed.configure("h1", f"HostKey {tmp_path}/host")
    assert run(client.connect()) == "h1"


@pytest.mark.parametrize("checking", ["yes", "ask"])
@by_default
def test_an_unknown_host_key_is_refused_until_it_is_added(
    client: Client, testbed: Testbed, checking: str
) -> None:
    known = testbed.known_hosts.read_text()
    testbed.known_hosts.unlink()
    fingerprint = subprocess.check_output(["ssh-keygen", "-lf", testbed.host_key("h1")], text=True).split()[1]
    connection = client.connect("h1", f"StrictHostKeyChecking {checking}")
    with pytest.raises(Refused, match=r"unknown. Run `ssh h1` once") as refusal:
        run(connection)
    assert fingerprint in str(refusal.value)
    testbed.known_hosts.write_text(known)
    assert run(connection) == "h1"


@pytest.mark.parametrize(("checking", "hashing"), [("no", "no"), ("accept-new", "yes")])
@by_default
def test_a_new_host_key_is_kept_when_the_config_allows(
    client: Client, testbed: Testbed, checking: str, hashing: str
) -> None:
    testbed.known_hosts.write_text("# no newline at the end")
    assert run(client.connect("h1", f"StrictHostKeyChecking {checking}", f"HashKnownHosts {hashing}")) == "h1"
    assert ("198.18." in testbed.known_hosts.read_text()) == (hashing == "no")
    subprocess.run(["ssh", "-F", testbed.ssh_config, "h1", "true"], stdin=subprocess.DEVNULL, check=True)


@pytest.mark.parametrize("checking", ["yes", "no"])
def test_a_changed_host_key_is_always_refused(client: Client, testbed: Testbed, checking: str) -> None:
    testbed.known_hosts.write_text(f"{testbed.address('h1')} {testbed.host_key('h2').read_text()}")
    with pytest.raises(Refused, match=r"has changed.*ssh-keygen -R"):
        run(client.connect("h1", f"StrictHostKeyChecking {checking}"))


def test_a_jump_hosts_changed_key_is_refused_too(client: Client, testbed: Testbed) -> None:
    key = testbed.host_key("h1").read_text()
    testbed.known_hosts.write_text(f"{testbed.address('h1')},{testbed.address('h2')} {key}")
    with pytest.raises(Refused, match=r"h2 \(.*has changed"):
        run(client.connect("h1", "StrictHostKeyChecking no", "Host h1", "ProxyJump h2"))


def test_a_host_key_of_another_type_has_changed(client: Client, testbed: Testbed, tmp_path: Path) -> None:
    testbed.known_hosts.write_text(f"* {keygen(tmp_path / 'former', 'ecdsa').read_text()}")
    with pytest.raises(Refused, match="has changed"):
        run(client.connect("h1", "StrictHostKeyChecking no"))


@by_default
def test_a_revoked_host_key_is_always_refused(client: Client, testbed: Testbed, tmp_path: Path) -> None:
    key, krl = testbed.host_key("h1"), tmp_path / "krl"
    subprocess.run(["ssh-keygen", "-q", "-k", "-f", krl, key], check=True)
    (tmp_path / "marked").write_text(f"@revoked * {key.read_text()}")
    for line in (
        f"GlobalKnownHostsFile {tmp_path}/marked",
        f"RevokedHostKeys {key}",
        f"RevokedHostKeys {krl}",
    ):
        with pytest.raises(Refused, match="is revoked"):
            run(client.connect("h1", "StrictHostKeyChecking no", line))
        assert run(client.connect("h2", line)) == "h2"


@pytest.mark.parametrize("kind", KINDS)
@by_default
def test_a_host_certificate_is_trusted_until_its_authority_is_revoked(
    client: Client, testbed: Testbed, tmp_path: Path, kind: str
) -> None:
    authority = certified_host(testbed, tmp_path, "-h", "-n", f"node,{testbed.address('h1')}", kind=kind)
    assert run(client.connect()) == run(client.connect("h1", "HostKeyAlias node")) == "h1"
    testbed.known_hosts.write_text(f"@cert-authority * {authority}@revoked * {authority}")
    with pytest.raises(Refused, match="is revoked"):
        run(client.connect())
    testbed.known_hosts.write_text(f"@cert-authority * {testbed.host_key('h2').read_text()}")
    with pytest.raises(Refused, match="is unknown"):
        run(client.connect())


@pytest.mark.parametrize(
    ("options", "flaw"),
    [
        (("-n", "other"), "not a listed principal"),
        (("-V", "-2d:-1d"), "expired"),
        (("-V", "+1d:+2d"), "not yet valid"),
    ],
)
@by_default
def test_a_flawed_host_certificate_is_refused(
    client: Client, testbed: Testbed, tmp_path: Path, options: tuple[str, ...], flaw: str
) -> None:
    certified_host(testbed, tmp_path, "-h", *options)
    with pytest.raises(Refused, match=flaw):
        run(client.connect())
