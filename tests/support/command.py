"""One running seatrial command of a sandbox, and what it printed."""

import json
import subprocess
import sys
from dataclasses import dataclass

from tests.support.forked import ForkedCommand
from tests.support.testbed import wait_until


@dataclass(frozen=True)
class Outcome:
    code: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)


class Command:
    def __init__(self, sandbox, words, env, stdin=""):
        number = next(sandbox.numbers)
        files = [sandbox.world / f"{name}-{number}" for name in ("stdin", "stdout", "stderr")]
        typed, self._out, self._err = files
        typed.write_text(stdin)
        words, env = list(map(str, words)), {**sandbox.env, **env}
        with typed.open() as source, self._out.open("w") as out, self._err.open("w") as err:
            if not sandbox.prefect:
                self.process = ForkedCommand(words, sandbox.root, env, *files)
                return
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "seatrial", *words],
                cwd=sandbox.root,
                env=env,
                stdin=source,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    @property
    def stderr(self):
        return self._err.read_text()

    @property
    def stdout(self):
        return self._out.read_text()

    def until(self, condition, what="the condition", timeout=90):
        """Wait for something that must happen while the command still runs."""

        def happened():
            ended = self.process.poll() is not None
            if condition():
                return True
            assert not ended, f"it ended before {what}:\n{self.stderr}"
            return False

        wait_until(happened, what, timeout)

    def says(self, text, timeout=90):
        self.until(lambda: text in self.stderr, f"saying {text!r}", timeout)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def finish(self, code=0, timeout=240):
        outcome = Outcome(self.process.wait(timeout), self.stdout, self.stderr)
        assert "Traceback" not in outcome.stderr and "unexpected error" not in outcome.stderr, outcome.stderr
        assert code is None or outcome.code == code, outcome.stderr + outcome.stdout[:2000]
        return outcome
