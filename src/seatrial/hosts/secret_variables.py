"""Carries secrets to a command in the environment alone, so that no script which reaches a disk holds a value.

A job's shells inherit each value under a name of ours, together with what `scripts/mask.sh` needs. The last of them
gives the command its own secrets under their real names, and drops the rest.
"""

import os
from collections.abc import Collection, Iterable, Mapping
from importlib.resources import files

from seatrial.errors import MissingSecret
from seatrial.hosts import shell
from seatrial.system.masking import texts_to_mask

_CARRIER = "SEATRIAL_SECRET_"
_LONGEST_VARIABLE = 130_000  # bytes: Linux starts no program with one over 128 KiB


def carried_variables(names: Collection[str]) -> dict[str, str]:
    """Return the variables that a job with these secrets must inherit. SEATRIAL_CARRIED lists them all."""
    if not names:
        return {}
    if missing := [name for name in names if not os.environ.get(name)]:
        raise MissingSecret(f"The secret {missing[0]} is not set. Export it in the shell that runs seatrial.")
    texts = [text for text in texts_to_mask(names) if len(os.fsencode(text)) < _LONGEST_VARIABLE]
    variables = {
        **{_CARRIER + name: os.environ[name] for name in names},
        **{f"SEATRIAL_MASK_{number}": text for number, text in enumerate(texts)},
    }
    if texts:
        variables["SEATRIAL_MASKS"] = str(len(texts))
        variables["SEATRIAL_MASKER"] = (files(__package__) / "scripts" / "mask.pl").read_text()
    return {**variables, "SEATRIAL_CARRIED": " ".join([*variables, "SEATRIAL_CARRIED"])}


def command_exports(env: Mapping[str, object], names: Iterable[str]) -> str:
    """Return the shell lines that export a command's `env` and the named secrets, and unset all that was carried."""
    exports = (f'export {name}="${{{_CARRIER}{name}:?did not reach the job}}"\n' for name in names)
    return shell.exports(env) + "".join(exports) + "unset SEATRIAL_CARRIED ${SEATRIAL_CARRIED-}\n"
