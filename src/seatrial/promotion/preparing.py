"""Making the commit that would turn a candidate into the incumbent."""

import logging
import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from seatrial.content import Content
from seatrial.errors import Unfinished
from seatrial.formats.output import Output
from seatrial.promotion.checkout import checkout
from seatrial.question import Question

log = logging.getLogger(__name__)


def stage(question: Question, candidate: Content) -> str:
    """The tree of the measured commit with the candidate in place."""
    source, table = question.source, question.project.settings.promotion
    with checkout(source.repository, source.commit) as copy:
        if table.apply:
            copy.write()
            _apply(question, table.apply, candidate, copy.folder)
            copy.add_all()
        elif ignored := copy.replace(question.incumbent_path, candidate.path):
            # They were measured with the rest, so leaving them out could land another program.
            log.warning(
                "The promotion commits files of the candidate that git ignores: %s.", ", ".join(ignored[:10])
            )
        tree = copy.tree()
    if not source.repository.changed(source.commit, tree):
        cause = "promotion.apply" if table.apply else "Copying the candidate over the incumbent"
        raise Unfinished(f"{cause} changed no file that git keeps, so there is nothing to promote.")
    return tree


def commit(question: Question, tree: str, branch: str, message: str) -> str:
    repository = question.source.repository
    made = repository.commit(tree, question.commit, message)
    repository.run("update-ref", f"refs/heads/{branch}", made)
    return made


def _apply(question: Question, command: str, candidate: Content, top: Path) -> None:
    table = question.project.settings.promotion
    with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
        output = Output(Path(scratch))
        files = {
            "SEATRIAL_CANDIDATE": str(candidate.path),
            "SEATRIAL_INCUMBENT": str(top / question.incumbent_path),
        }
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PREFECT_")}
        with (output.folder / "stdout").open("w") as stdout, (output.folder / "stderr").open("w") as stderr:
            child = subprocess.Popen(
                ["/bin/sh", "-c", command],
                cwd=top / question.source.repository.prefix,
                env={**inherited, **table.env, **files},
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )
        try:
            status = child.wait(table.timeout_s)
            failure = f"exited {status}" if status else None
        except subprocess.TimeoutExpired:
            failure = "ran past timeout_s"
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
        if failure:
            raise Unfinished(f"Nothing was prepared, because promotion.apply {output.explain(failure)}")
