"""Another user of the machine, for tests that run as root."""

import os
import shutil
import subprocess

from tests.support.requirements import require

AS_NOBODY = ("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")


def require_second_user():
    require(None if os.geteuid() == 0 and shutil.which("setpriv") else "it needs root and setpriv")


def readable_by_others(top):
    """What another user can read or list under `top`, who has got that far and knows every name."""
    paths = "\0".join(str(path.relative_to(top)) for path in (top, *top.rglob("*")))
    check = ("xargs", "-0", "sh", "-c", 'for path; do [ ! -r "$path" ] || echo "$path"; done', "sh")
    return subprocess.check_output([*AS_NOBODY, *check], input=paths, cwd=top, text=True).splitlines()
