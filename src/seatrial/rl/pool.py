"""The trainer's and the workers' processes. Unlike jobs they are attached: when the link goes, so do they."""

import queue
import shutil
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from seatrial.config.project import LOCAL
from seatrial.config.settings import CommandTable, TrainTable
from seatrial.errors import Cancelled, HostFault, HostLost, LinkDown, Refused, SeatrialError, Unfinished
from seatrial.formats.output import Output
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.hosts.shell import Session, quote
from seatrial.ledger.files import keep_copy
from seatrial.model.content import Content
from seatrial.model.jobs import AttemptState, Job, JobState
from seatrial.rl.needs import needs_of
from seatrial.rl.worker import GREETING, Frame
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import LaneRequest, Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import StartedJob, Work
from seatrial.system.threads import start_thread

PING_S = 1.0
LEAST_SILENCE_S = 10.0
_STEP = "train"
_PARTING_S = 5.0


class RemoteProcess:
    """One process. Frames go out on a thread of their own, so a slow host holds up nobody else."""

    def __init__(self, started: StartedJob, *, is_trainer: bool) -> None:
        self.job, self.attempt, self.lane, self.is_trainer = (
            started.job,
            started.attempt,
            started.lane,
            is_trainer,
        )
        self.host = started.attempt.host
        self.dismissed = False
        self._outbox: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()

    def __str__(self) -> str:
        return f"{self.job.name} on {self.host}"

    def send(self, frame: Frame) -> None:
        self._outbox.put(frame)

    def dismiss(self) -> None:
        """It exits when its input ends."""
        self.dismissed = True
        self.stop_feeding()

    def stop_feeding(self) -> None:
        self._outbox.put(None)

    def feed(self, session: Session) -> None:
        with suppress(LinkDown, OSError, ValueError):  # the reader learns of it too
            while (frame := self._next()) is not None:
                frame.send(session.write)
            session.end_input()

    def _next(self) -> Frame | None:
        try:
            return self._outbox.get(timeout=PING_S)
        except queue.Empty:
            return Frame("ping")


@dataclass(frozen=True)
class ProcessEvent:
    """A frame from a member; or, with none, its start (`why` is empty) or its loss."""

    member: RemoteProcess
    frame: Frame | None = None
    why: str = ""


class WorkerPool:
    """One seat for the trainer and one for each worker. A worker's seat is refilled whenever a lane is free."""

    def __init__(self, run: Run, spool: Path) -> None:
        self.news: queue.SimpleQueue[ProcessEvent] = queue.SimpleQueue()
        self.trainer_need, self.worker_need = needs_of(run.project, frozenset([run.spec.source.build.key]))
        self._spec, self._fleet, self._run, self._spool = run.spec, run.fleet, run.id, spool
        self._jobs, self._runner = run.ledger.jobs, run.runner
        self._parting = threading.Event()
        self._members: set[RemoteProcess] = set()
        self._seats: list[threading.Thread] = []
        self._files = {"SEATRIAL_WORKER": upload_of(worker_package(run.ledger.folder))}
        if run.spec.watched:
            self._files["SEATRIAL_INCUMBENT"] = upload_of(run.spec.baseline.file)

    def count_lanes(self) -> tuple[int, int]:
        """Return how many lanes the trainer holds, and how many the workers do. Staging files holds a lane too."""
        with self._fleet.locked() as lanes:
            needs = [lane.need for host in lanes.hosts.values() for lane in host.running]
        trainer = sum(need is self.trainer_need or need.beside is not None for need in needs)
        return trainer, sum(need is self.worker_need for need in needs)

    def start(self) -> None:
        """Wait for the trainer's lane and one worker's, together. The other workers follow as lanes allow."""
        for attempt in self._jobs.running(self._run):
            if self._jobs.get(attempt.job).step == _STEP:
                self._jobs.end_attempt(attempt, AttemptState.LOST, "its controller was lost")
        lane = self._fleet.acquire(replace(self.trainer_need, beside=self.worker_need))
        self._seat("trainer", self.trainer_need, lane)
        for number in range(1, self._spec.project.train.workers + 1):
            self._seat(f"rollout worker {number}", self.worker_need, lane.mate if number == 1 else None)

    @property
    def is_changing(self) -> bool:
        """A process is on its way out, and still holds its lane."""
        return any(member.dismissed for member in list(self._members))

    def kill(self, member: RemoteProcess, why: str) -> None:
        """Have it stopped from outside, by its host's next sweep."""
        self._runner.lose(member.job, member.attempt, why)
        member.dismiss()

    def stop(self) -> None:
        with self._fleet.locked():
            self._parting.set()
            for member in self._members:
                member.dismiss()
        deadline = time.monotonic() + _PARTING_S
        for seat in self._seats:
            seat.join(max(0.0, deadline - time.monotonic()))
        for member in list(self._members):
            self._jobs.end_attempt(member.attempt, AttemptState.CANCELLED, "it did not exit by itself")

    def close_jobs(self) -> None:
        for job in self._jobs.of_step(self._run, _STEP):
            self._jobs.close(job.id, JobState.DONE if self._jobs.attempts(job.id) else JobState.CANCELLED)

    def _seat(self, name: str, need: Need, lane: LaneRequest | None) -> None:
        job = self._jobs.get_or_add(self._run, _STEP, name)
        self._seats.append(start_thread(partial(self._keep_seat, job, need, lane)))

    def _keep_seat(self, job: Job, need: Need, lane: LaneRequest | None) -> None:
        """Run one process after another for this job, until the pool stops or a trainer has run."""
        is_trainer, work = need is self.trainer_need, Work(need, self._job_spec)
        try:
            while lane or not self._parting.is_set():
                with suppress(HostLost), self._runner.start(job, work, lane, self._parting) as started:
                    if (
                        self._serve(RemoteProcess(started, is_trainer=is_trainer), started.session)
                        and is_trainer
                    ):
                        return
                lane = None
        except Cancelled:
            pass
        except Exception as error:
            self._fleet.stop(
                error if isinstance(error, SeatrialError) else Unfinished(f"{job.name}: {error!r}")
            )

    def _serve(self, member: RemoteProcess, session: Session) -> bool:
        """Relay one process's frames until it ends. Return False if it was lost before the loop heard of it."""
        host, greeted = self._fleet.hosts[member.host], False
        with self._fleet.locked():
            self._members.add(member)
            if self._parting.is_set():
                member.dismiss()
        try:
            start_thread(partial(member.feed, session))
            if greeted := GREETING in iter(lambda: session.listen().readline(1 << 16), b""):
                self.news.put(ProcessEvent(member))
                self._relay(member, session)
            session.finish()
            output = self._last_output(member, host)
            why = output.explain(f"it {output.failure or 'exited'}")
            if not greeted:
                raise HostFault(f"train.python cannot run the worker: {why}")
        except (LinkDown, Refused) as error:
            self._fleet.mark(host.name, Reachability.ABSENT, str(error))
            why = f"{host.name} went away"
        finally:
            member.stop_feeding()
            self._members.discard(member)
        if member.dismissed:
            self._jobs.end_attempt(member.attempt, AttemptState.COLLECTED)
        elif greeted:
            self._runner.lose(member.job, member.attempt, why)
            self.news.put(ProcessEvent(member, why=why))
        else:
            self._jobs.end_attempt(member.attempt, AttemptState.CANCELLED, "never started")
        return greeted

    def _relay(self, member: RemoteProcess, session: Session) -> None:
        with suppress(EOFError):
            while True:
                self.news.put(ProcessEvent(member, Frame.receive(session.listen().read, self._spool)))

    def _last_output(self, member: RemoteProcess, host: Host) -> Output:
        folder = self._spec.ledger.output_of(member.attempt)
        with suppress(HostFault):
            host.fetch(member.attempt, folder)
        return Output(folder / "0")

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        project = self._spec.project
        program = python_on(host, project.train)
        silence_s = max(LEAST_SILENCE_S, project.settings.project.lost_after_s)
        command = f'exec {program} -u -B "$SEATRIAL_WORKER/rl/worker.py" {silence_s} <&5 >&6 5<&- 6>&-'
        table, calls = CommandTable(env=project.train.env), (Call({}, self._files, self._spec.source.build),)
        return JobSpec(command, table, calls, attached=True)


def python_on(host: Host, table: TrainTable) -> str:
    """As a word of a shell command."""
    python = table.python or (sys.executable if host.name == LOCAL else "python3")
    return f'"$HOME"{quote(python[1:])}' if python.startswith("~/") else quote(python)


def worker_package(state_dir: Path) -> Content:
    """The worker and the learner as a package, so that `seatrial.rl.grpo` imports where seatrial is not installed."""
    with tempfile.TemporaryDirectory(prefix="seatrial-") as scratch:
        folder = Path(scratch, "seatrial", "rl")
        folder.mkdir(parents=True)
        for name in ("worker.py", "grpo.py"):
            shutil.copyfile(Path(__file__).with_name(name), folder / name)
        for package in (folder, folder.parent):
            (package / "__init__.py").touch()
        return keep_copy(folder.parent, state_dir)
