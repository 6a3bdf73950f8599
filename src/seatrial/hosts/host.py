"""Sends files to one host, starts detached jobs there and fetches their output. Any method may raise LinkDown."""

import math
import os
import re
import secrets
import shutil
import tarfile
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import IO, cast

from seatrial.config.project import Project
from seatrial.config.secrets import all_secrets
from seatrial.config.settings import HostTable
from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.hosts import shell
from seatrial.hosts.connection import Connection
from seatrial.hosts.devices import DEVICE_VARIABLES, device_warning, lane_variables
from seatrial.hosts.disk_watch import DiskWatch
from seatrial.hosts.job_spec import Call, JobSpec
from seatrial.hosts.secret_variables import (
    carried_variables,
    command_exports,
    env_exports,
    secrets_in_listing,
)
from seatrial.masking import is_log, mask_files, remember
from seatrial.model.content import Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.model.jobs import Attempt, AttemptState
from seatrial.system.files import unpack, without_owner

BUILDS_KEPT = 5
SPARE_BUILD_MINUTES = 60
UNUSED_MINUTES = 7 * 24 * 60
_DAMAGED = 9  # fetch.sh's exit status
# What a script needs before it, besides its host's preamble.
_NEEDED: dict[str, tuple[str, ...]] = {"probe": ("folders", "close"), "run": ("signals",)}
_NEEDED |= dict.fromkeys(("tidy", "stop", "scancel", "clear"), ("folders",))

AddToTar = Callable[[tarfile.TarFile, str], None]
"""Adds one file or folder to a tar, under the given name."""


class HostReply(StrEnum):
    """How an attempt ended. After FULL and MISSING nothing was started, and nothing ever will be."""

    FINISHED = "finished"
    STARTED = "started"  # for a background job, which is not waited for
    FULL = "full"
    MISSING = "missing"
    CANCELLED = "cancelled"
    REBOOTED = "rebooted"
    KILLED = "killed"
    # On a cluster:
    LIMITED = "limited"  # the site takes no more jobs just now
    FAILED = "failed"  # its node could not run the job's own script
    WAITING = "waiting"  # not an ending, but a change of the job's state


class Host:
    """A machine that is driven by running the scripts in `scripts/` over a connection."""

    is_one_machine = True
    _preamble: tuple[str, ...] = ("has_text", "common")
    _stop_script = "stop"

    def __init__(self, name: str, table: HostTable, project: Project, connection: Connection) -> None:
        self.name = name
        self.table = table
        lost_after_s = project.settings.project.lost_after_s
        self.connection = DiskWatch(connection, partial(self.script, "disk_answers"), lost_after_s)
        self.address = self.connection.address
        self.device_variables: dict[str, str] = {}  # those that its shell has, once it has been probed
        self._cache = f"cache/{_folder_name(project.name)}"
        self._ledger_key = fingerprint(os.uname().nodename, str(project.state_dir))
        self._log_blocks = project.settings.project.max_log_mb * 10**6 // 512
        self._secrets = all_secrets(project.settings)
        self._inherited: set[str] | None = None
        self._detected_cores = 1
        self._present: set[str] = set()
        self._write_probe_lock = threading.Lock()
        self._write_probe: tuple[float, str | None] = (0.0, None)  # the last one's end and answer
        self._sending = threading.Lock()

    @property
    def lane_cores(self) -> int:
        return max(1, (self.table.cores or self._detected_cores) // self.table.lanes)

    @property
    def warning(self) -> str | None:
        """What is doubtful in the host's settings, once it has been probed."""
        return device_warning(self.name, self.table, self.device_variables)

    def script(self, name: str, /, **variables: object) -> str:
        # Hosts may share their work_dir, so each has a folder of its own there.
        folders = {"work": self.table.work_dir, "host": _folder_name(self.address)}
        return shell.script((*self._preamble, *_NEEDED.get(name, ()), name), {**folders, **variables})

    def probe(self) -> None:
        """Check that the host runs commands, and detect its cores and the GPUs that it was given."""
        self.forget_files()
        self._inherited = None
        cores, _, variables = self.ask("probe", variables=" ".join(DEVICE_VARIABLES)).strip().partition("\n")
        if not cores.isdecimal():
            raise HostFault("its login shell does not run commands")
        self._detected_cores = int(cores)
        self.device_variables = dict(re.findall(r"^(\w+)=(.*)", variables, re.MULTILINE))

    def write_error(self, clock: Callable[[], float] = time.monotonic) -> str | None:
        """Return why work_dir cannot be written, or None. A command on a full disk cannot log that itself.

        Callers that come during a probe share its answer, since several probes at once could fill a small disk.
        """
        asked_at = clock()
        with self._write_probe_lock:
            if self._write_probe[0] < asked_at:
                error = self._probe_writing()
                self._write_probe = clock(), error
            return self._write_probe[1]

    def _probe_writing(self) -> str | None:
        try:
            self.ask("writable")
        except HostFault as fault:
            return f"its work_dir {self.table.work_dir} cannot be written: {fault}"
        except (LinkDown, Refused):
            pass  # whoever needs the link next reports that
        return None

    def tidy(self, awaited: Iterable[Attempt]) -> None:
        """Remove old builds and unused files from the host, and this ledger's old jobs other than `awaited`."""
        self.ask(
            "tidy",
            builds_kept=BUILDS_KEPT,
            spare_minutes=SPARE_BUILD_MINUTES,
            unused_minutes=UNUSED_MINUTES,
            ledger=self._ledger_key,
            awaited=" ".join(attempt.id for attempt in awaited),
        )

    def has(self, keys: Iterable[str]) -> set[str]:
        """Return those of the upload or build keys that the host has."""
        return set(self.ask("have", keys=" ".join(keys)).split())

    def forget_files(self) -> None:
        self._present = set()

    def send(self, uploads: Sequence[Upload], add: AddToTar | None = None) -> None:
        """Send the uploads that the host lacks. They come from this machine's disk, unless `add` writes them."""
        if all(upload.key in self._present for upload in uploads):
            return
        with self._sending:
            present = self._present
            large = (upload.key for upload in uploads if not upload.is_small)
            if unknown := [key for key in large if key not in present]:
                present |= self.has(unknown)
            if lacking := {each: add or _from_disk(each) for each in uploads if each.key not in present}:
                self._upload(lacking)
                present |= {upload.key for upload in lacking if not upload.is_for_one_job}

    def start(self, attempt: Attempt, spec: JobSpec) -> AbstractContextManager[shell.Session]:
        """Start the attempt, or re-attach to it. The session's output is a `HostReply`."""
        text = self._run_script(attempt, spec, slots=self.table.lanes if spec.exclusive else 1)
        return self._job_session(attempt, spec, text)

    def is_running(self, attempt: Attempt) -> bool:
        return bool(self.ask("living", id=attempt.id, work=attempt.work_dir))

    def fetch(self, attempt: Attempt, folder: Path, part: str = "", masked: str = "*") -> bool:
        """Copy a finished attempt's output, or one `part` of a running one's. Return False if it is damaged.

        Secrets are masked in stdout, stderr and the files whose names match `masked`.
        """
        self._inherited_secrets()
        draft = folder.with_name(f".{folder.name}.incoming")  # so that a failure leaves `folder` as it was
        shutil.rmtree(draft, ignore_errors=True)
        with self.session("fetch", part=part, id=attempt.id, work=attempt.work_dir) as session:
            try:
                unpack(session.stdout, draft)
            except tarfile.ReadError as error:
                if session.status() == _DAMAGED:
                    return False
                session.finish()
                raise HostFault(f"its tar wrote something unreadable: {error}") from None
            finally:
                mask_files({*draft.rglob(masked), *filter(is_log, draft.glob("*/*"))})
            session.finish()
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
        return True

    def stop(self, attempts: Sequence[Attempt]) -> list[Attempt]:
        """Stop whichever of the attempts still run. Return those with output to fetch, and clear the others."""
        unfetched = []
        for work_dir in {attempt.work_dir for attempt in attempts}:
            ids = " ".join(attempt.id for attempt in attempts if attempt.work_dir == work_dir)
            collected = " ".join(each.id for each in attempts if each.state is AttemptState.COLLECTED)
            unfetched += self.ask(self._stop_script, ids=ids, collected=collected, work=work_dir).split()
        return [attempt for attempt in attempts if attempt.id in unfetched]

    def clear(self, attempt: Attempt, *, keep: bool) -> None:
        """Remove a stopped attempt's folder, or with `keep` leave it to the user."""
        self.ask("clear", id=attempt.id, keep="yes" if keep else "", work=attempt.work_dir)

    def folder_of(self, attempt: Attempt) -> str:
        return f"{attempt.work_dir}/hosts/{_folder_name(self.address)}/jobs/{attempt.id}/tree"

    def recall(self, attempt: Attempt, calls: int) -> list[int]:
        """Stop a running attempt from starting further calls, and return the indexes of those not started."""
        answer = self.ask("recall", id=attempt.id, work=attempt.work_dir, count=calls)
        return [int(call) for call in answer.split()]

    def tail(self, attempt: Attempt, seen: dict[str, int], most: int) -> dict[str, bytes]:
        """Return up to `most` of the last new bytes of each log of a running attempt. Updates the sizes in `seen`."""
        new_output = {}
        known = " ".join(f"{name}={size}" for name, size in seen.items())
        with self.session("tail", id=attempt.id, work=attempt.work_dir, seen=known, most=most) as session:
            while header := session.stdout.readline().decode().split():
                name, size, length = header
                seen[name], new_output[name] = int(size), session.stdout.read(int(length))
        return new_output

    def session(self, name: str, /, **variables: object) -> AbstractContextManager[shell.Session]:
        return shell.session(self.connection, self.script(name, **variables))

    def _job_session(
        self, attempt: Attempt, spec: JobSpec, text: str
    ) -> AbstractContextManager[shell.Session]:
        """Run the script that starts a job. Its secrets come before it, so that they are in no text that it keeps."""
        carried = carried_variables(spec.script_tables or [spec.table], self._inherited_secrets())
        return shell.session(self.connection, shell.exports(carried) + text, tag=f"seatrial-{attempt.id}")

    def _inherited_secrets(self) -> set[str]:
        """Return the secrets in the host's own variables. This process masks them too from then on."""
        if (found := self._inherited) is None:
            remember(found := secrets_in_listing(self.ask("variables"), self._secrets))
            self._inherited = found
        return found

    def ask(self, name: str, /, **variables: object) -> str:
        """Run the named script on the host, and return its output."""
        with self.session(name, **variables) as session:
            return session.finish()

    def _run_script(self, attempt: Attempt, spec: JobSpec, slots: int) -> str:
        builds = {each.key for call in spec.calls for each in (call.build, *call.folders.values()) if each}
        timeout_s = spec.table.timeout_s
        # A gate has the whole host.
        devices = [] if spec.background else lane_variables(self.table, self.device_variables, spec.table.env)
        return self.script(
            "run",
            id=attempt.id,
            work=attempt.work_dir,
            command=spec.command,
            uses=" ".join([*(upload.key for upload in spec.uploads), *sorted(builds)]),
            guarded=" ".join(upload.key for upload in spec.guarded),
            own=" ".join(upload.key for upload in spec.uploads if upload.is_for_one_job),
            cache=self._cache,
            ledger=self._ledger_key,
            lanes=self.table.lanes,
            width=slots,
            background="yes" if spec.background else "",
            interactive="yes" if spec.interactive else "",
            nice=self.table.nice,
            log_blocks=self._log_blocks,
            timeout=math.ceil(timeout_s) if timeout_s else "",
            parallel=spec.at_once,
            together=spec.together,
            count=len(spec.calls),
            most_failures=spec.most_failures,
            guard=shell.script(["mask", "signals", "guard"], {"on_success": spec.on_success}),
            devices=shell.words(map(shell.exports, devices)),
            **{f"call_{index}": self._call_script(spec, call) for index, call in enumerate(spec.calls)},
        )

    def _upload(self, uploads: Mapping[Upload, AddToTar]) -> None:
        with self.session("receive", token=secrets.token_hex(8)) as session:
            stream = cast(IO[bytes], session)
            with tarfile.open(fileobj=stream, mode="w|", format=tarfile.GNU_FORMAT, bufsize=1 << 16) as tar:
                for upload, add in uploads.items():
                    add(tar, f"{upload.key}/tree/{upload.name}")
                tar.addfile(tarfile.TarInfo("complete"))
            session.finish()

    def _call_script(self, spec: JobSpec, call: Call) -> str:
        """Return the shell lines that enter one call's folder and export its variables."""
        lanes = self.table.lanes if spec.background else 1  # a gate has the whole host
        cores = max(1, lanes * self.lane_cores // spec.at_once)
        folder = call.build.folder if call.build else ""
        own = {"SEATRIAL_HOST": self.name, "SEATRIAL_CORES": cores}
        paths = {name: f"{upload.key}/tree/{upload.name}{upload.part}" for name, upload in call.files.items()}
        paths |= {name: build.folder for name, build in call.folders.items()}
        paths["SEATRIAL_CACHE"] = self._cache
        under_root = "".join(f'export {name}="$root"/{shell.quote(path)}\n' for name, path in paths.items())
        env = {**spec.table.env, **own, **call.env}
        exports = env_exports(env) if spec.script_tables else command_exports(env, spec.table.secrets)
        return f'cd "$root"/{shell.quote(folder)} || exit\n{exports}{under_root}'


def _from_disk(upload: Upload) -> AddToTar:
    path = upload.locate()
    return lambda tar, name: tar.add(path, name, filter=without_owner)


def _folder_name(name: str) -> str:
    plain = re.sub(r"[^A-Za-z0-9._-]+", "-", name)[:60].lstrip(".")
    return plain if plain == name else f"{plain}-{fingerprint(name)[:8]}"
