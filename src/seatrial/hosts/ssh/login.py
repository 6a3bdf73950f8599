"""Public-key login (RFC 4252). paramiko's own signs with every key, and calls a lost link a refused login."""

from paramiko import Message, common

from seatrial.errors import LinkDown, Refused
from seatrial.hosts.ssh.encoding import CERTIFICATE, pack, packet, read_text
from seatrial.hosts.ssh.identities import Identity, find_identities
from seatrial.hosts.ssh.settings import Settings
from seatrial.hosts.ssh.transport import Transport

# How pam_nologin turns everyone away for a moment.
PASSING_NOTICES = ("system is booting up", "system is going down")


class Login:
    def __init__(self, transport: Transport, settings: Settings) -> None:
        self._transport = transport
        self._settings = settings
        self._request = packet(common.MSG_USERAUTH_REQUEST, settings.user, "ssh-connection")
        self._methods = ["publickey"]
        self._tried: list[str] = []
        self._notice = ""

    def run(self) -> None:
        """Raises Refused only when the host has said no, and LinkDown when it has said nothing."""
        identities, notes = find_identities(self._settings)
        try:
            if self._admitted(identities):
                return
        except LinkDown:
            if "too many authentication failures" not in self._transport.farewell.lower():
                raise
            notes.append("It hung up after too many keys: set IdentityFile and `IdentitiesOnly yes`.")
        if any(words in self._notice.lower() for words in PASSING_NOTICES):
            raise LinkDown(self._notice)
        if "publickey" not in self._methods:
            notes.append(f"It asks for {' or '.join(self._methods)}, and seatrial never prompts.")
        refusal = (
            f"the login as {self._settings.user} was refused. Keys tried: {', '.join(self._tried) or 'none'}."
        )
        cure = f"Make `ssh -o BatchMode=yes {self._settings.alias}` work, then try again."
        raise Refused(" ".join([refusal, *notes, cure]))

    def _admitted(self, identities: list[Identity]) -> bool:
        self._transport.send(packet(common.MSG_SERVICE_REQUEST, "ssh-userauth"))
        if self._ask(self._request + pack("none")) == common.MSG_USERAUTH_SUCCESS:
            return True
        return any(self._offer(identity) for identity in identities if "publickey" in self._methods)

    def _offer(self, identity: Identity) -> bool:
        """Ask before signing, so that an agent is not made to sign with keys that cannot get in."""
        self._tried.append(identity.name)
        key, accepted = identity.key, self._transport.signature_algorithms()
        algorithm = next(
            (a for a in key.algorithms if a.removesuffix(CERTIFICATE) in accepted), key.algorithms[0]
        )
        if (
            self._ask(self._request + pack("publickey", False, algorithm, key.blob))
            != common.MSG_USERAUTH_PK_OK
        ):
            return False
        request = self._request + pack("publickey", True, algorithm, key.blob)
        signed = pack(self._transport.session_id or b"") + request
        signature = identity.sign(signed, algorithm.removesuffix(CERTIFICATE))
        if signature is None:
            self._tried[-1] += " (the agent would not sign)"
            return False
        return self._ask(request + pack(signature)) == common.MSG_USERAUTH_SUCCESS

    def _ask(self, request: bytes) -> int:
        self._transport.send(request)
        while True:
            number, reply = self._transport.login_reply()
            self._take_note(number, reply)
            if number not in (common.MSG_SERVICE_ACCEPT, common.MSG_USERAUTH_BANNER):
                return number

    def _take_note(self, number: int, reply: Message) -> None:
        if number == common.MSG_USERAUTH_BANNER:
            self._notice = read_text(reply)
        elif number == common.MSG_USERAUTH_FAILURE:
            self._methods = read_text(reply).split(",")
