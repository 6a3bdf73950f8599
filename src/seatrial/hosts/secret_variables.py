"""Carries secrets to a command in the environment alone, so that no script which reaches a disk holds a value.

A job's shells inherit each value under a name of ours, together with what `scripts/mask.sh` needs. The last of them
gives the command its own secrets under their real names, and drops the rest. A credential in `env` goes the same way.
"""

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from importlib.resources import files

from seatrial.config.secrets import secrets_in_table
from seatrial.config.values import EnvTable
from seatrial.errors import MissingSecret
from seatrial.hosts import shell
from seatrial.masking import holds_credential, secrets_in, texts_to_mask
from seatrial.model.fingerprint import fingerprint

_CARRIER = "SEATRIAL_SECRET_"
_LONGEST_VARIABLE = 130_000  # bytes: Linux starts no program with one over 128 KiB


def carried_variables(tables: Sequence[EnvTable], inherited: Iterable[str] = ()) -> dict[str, str]:
    """Return the variables that a job with these tables must inherit. SEATRIAL_CARRIED lists them all.

    `inherited` are the secrets that the host has anyway. They are only masked. No other secret is sent there.
    """
    names = [name for table in tables for name in table.secrets]
    if missing := [name for name in names if not os.environ.get(name)]:
        raise MissingSecret(f"The secret {missing[0]} is not set. Export it in the shell that runs seatrial.")
    variables = {_CARRIER + name: os.environ[name] for name in names}
    secrets = {*inherited, *map(str.strip, variables.values())}
    for table in tables:
        variables |= {carrier: table.env[name] for name, carrier in _carriers(table.env).items()}
        secrets |= secrets_in_table(table.model_dump())
    if texts := [text for text in texts_to_mask(secrets) if len(os.fsencode(text)) < _LONGEST_VARIABLE]:
        variables |= {f"SEATRIAL_MASK_{number}": text for number, text in enumerate(texts)}
        variables["SEATRIAL_MASKS"] = str(len(texts))
        variables["SEATRIAL_MASKER"] = (files(__package__) / "scripts" / "mask.pl").read_text()
    return variables and {**variables, "SEATRIAL_CARRIED": " ".join([*variables, "SEATRIAL_CARRIED"])}


def env_exports(env: Mapping[str, object], names: Iterable[str] = ()) -> str:
    """Return the shell lines that export a command's `env` and the named secrets."""
    carriers = _carriers(env) | {name: _CARRIER + name for name in names}
    plain = shell.exports({name: value for name, value in env.items() if name not in carriers})
    return plain + "".join(
        f'export {name}="${{{carrier}:?did not reach the job}}"\n' for name, carrier in carriers.items()
    )


def command_exports(env: Mapping[str, object], names: Iterable[str]) -> str:
    """As `env_exports`, and then unset all that was carried."""
    return env_exports(env, names) + "unset SEATRIAL_CARRIED ${SEATRIAL_CARRIED-}\n"


def secrets_in_listing(listing: str, declared: Collection[str]) -> set[str]:
    """Return the secrets in the output of `scripts/variables.sh`."""
    entries = listing.split("\0") if "\0" in listing else re.split(r"\n(?=[A-Za-z_]\w*=)", listing)
    return secrets_in(dict(entry.partition("=")[::2] for entry in entries), declared)


def _carriers(env: Mapping[str, object]) -> dict[str, str]:
    """Return the carrier of each credential. It depends on the value, since a gate's arms may each have their own."""
    return {
        name: f"{_CARRIER}{name}_{fingerprint(value)[:6]}"
        for name, value in env.items()
        if not name.startswith("SEATRIAL_") and holds_credential(name, str(value))
    }
