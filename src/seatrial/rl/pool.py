"""Runs the trainer's and the workers' processes. Unlike other jobs they are interactive, and end with the link."""

import math
import queue
import shutil
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from seatrial.config.project import LOCAL
from seatrial.config.settings import TrainTable
from seatrial.config.values import CommandTable
from seatrial.errors import Cancelled, HostFault, HostLost, LinkDown, Refused
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec, upload_of
from seatrial.hosts.shell import Session, quote
from seatrial.ledger.call_output import Output
from seatrial.ledger.files import keep_copy
from seatrial.model.content import Content, Upload
from seatrial.model.jobs import Attempt, AttemptState, Job, JobState
from seatrial.rl.checkpoints import CheckpointStore
from seatrial.rl.frames import GREETING, Frame
from seatrial.rl.needs import needs_of
from seatrial.rl.out_mirror import OutMirror
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import LaneRequest
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import StartedJob, Work
from seatrial.scheduler.spec import RunSpec
from seatrial.system.scratch import scratch_folder
from seatrial.system.threads import start_thread

PING_S = 1.0
LEAST_SILENCE_S = 10.0
METHODS = {"trainer": ("weights", "update", "save", "restore"), "rollout": ("load", "rollout")}
_STEP, _TRAINER_JOB = "train", "trainer"
_STOP_S = 5.0
_MOST_HELD_BYTES = 32 << 20  # of all the rollouts that may wait for the trainer


class RemoteProcess:
    """A trainer or worker process. Frames go out on a thread of their own, so a slow host delays no other."""

    def __init__(self, started: StartedJob, rank: int | None) -> None:
        self.job, self.attempt, self.lane = started.job, started.attempt, started.lane
        self.host, self.is_trainer, self.rank = started.attempt.host, rank is not None, rank or 0
        self.stopping = False
        self._outgoing: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()

    def __str__(self) -> str:
        return f"{self.job.name} on {self.host}"

    def send(self, frame: Frame) -> None:
        self._outgoing.put(frame)

    def stop(self) -> None:
        """Ask the process to exit, by ending its input."""
        self.stopping = True
        self.stop_feeding()

    def stop_feeding(self) -> None:
        self._outgoing.put(None)

    def feed(self, session: Session) -> None:
        """Write queued frames to the process, and pings while there are none, until told to stop."""
        with suppress(LinkDown, OSError, ValueError):  # the reader learns of it too
            while (frame := self._next()) is not None:
                frame.send(session.write)
            session.end_input()

    def _next(self) -> Frame | None:
        try:
            return self._outgoing.get(timeout=PING_S)
        except queue.Empty:
            return Frame("ping")


@dataclass(frozen=True)
class ProcessEvent:
    """A frame from a process; or, with none, its start (`why` is empty) or its loss."""

    process: RemoteProcess
    frame: Frame | None = None
    why: str = ""


class WorkerPool:
    """Runs one job for each trainer rank and each worker. A worker is restarted whenever a lane is free."""

    def __init__(self, run: Run, store: CheckpointStore) -> None:
        self.events: queue.SimpleQueue[ProcessEvent | None] = queue.SimpleQueue()  # None only wakes the loop
        self.trainer_need, self.worker_need = needs_of(run.project, frozenset([run.spec.source.build.key]))
        self._spec, self._fleet, self._run, self._store = run.spec, run.fleet, run.id, store
        self._jobs, self._runner = run.ledger.jobs, run.runner
        self._stopping = threading.Event()
        self._processes: set[RemoteProcess] = set()
        self._threads: list[threading.Thread] = []
        self._files = process_files(run.spec)

    def count_lanes(self) -> tuple[int, int]:
        """Return how many lanes the trainer holds, and how many the workers do. Staging files holds a lane too."""
        with self._fleet.locked() as lanes:
            needs = [lane.need for host in lanes.hosts.values() for lane in host.running]
        trainer = sum(need is self.trainer_need or need.second_lane is not None for need in needs)
        return trainer, sum(need is self.worker_need for need in needs)

    def trainer_lanes_on(self, host: str) -> int:
        return sum(process.is_trainer and process.host == host for process in list(self._processes))

    def start(self) -> None:
        """Wait for the trainer's lanes and one worker's, together. The other workers follow as lanes allow."""
        for attempt in self._jobs.running(self._run):
            if (job := self._jobs.get(attempt.job)).step == _STEP:
                if job.name == _TRAINER_JOB and attempt.host in self._fleet.hosts:
                    self._rescue_out(attempt)
                self._jobs.end_attempt(attempt, AttemptState.LOST, "its controller was lost")
        table = self._spec.project.train
        together = replace(self.trainer_need, count=table.trainer_ranks, second_lane=self.worker_need)
        first = self._fleet.acquire(together)
        *for_trainer, for_worker = first, *first.others
        for rank, lane in enumerate(for_trainer):
            self._start_job(f"{_TRAINER_JOB} rank {rank}" if rank else _TRAINER_JOB, rank, lane)
        for number in range(1, table.workers + 1):
            self._start_job(f"rollout worker {number}", None, for_worker if number == 1 else None)

    @property
    def has_stopping_process(self) -> bool:
        """Whether a process has been asked to exit, and still holds its lane."""
        return any(process.stopping for process in list(self._processes))

    def kill(self, process: RemoteProcess, why: str) -> None:
        """Record the process as lost, so that its host's next sweep kills it."""
        self._runner.lose(process.job, process.attempt, why)
        process.stop()

    def stop(self) -> None:
        with self._fleet.locked():
            self._stopping.set()
            for process in self._processes:
                process.stop()
        deadline = time.monotonic() + _STOP_S
        for thread in self._threads:
            thread.join(max(0.0, deadline - time.monotonic()))
        for process in list(self._processes):
            self._jobs.end_attempt(process.attempt, AttemptState.CANCELLED, "it did not exit by itself")

    def close_jobs(self) -> None:
        for job in self._jobs.of_step(self._run, _STEP):
            self._jobs.close(job.id, JobState.DONE if self._jobs.attempts(job.id) else JobState.CANCELLED)

    def _rescue_out(self, attempt: Attempt) -> None:
        """Fetch what a trainer wrote in its last moments, after its controller had gone."""
        folder = self._spec.ledger.output_of(attempt) / "0"
        with suppress(LinkDown, Refused, HostFault, FileNotFoundError):
            self._fleet.hosts[attempt.host].fetch(attempt, folder, "0")
            shutil.copytree(folder / "out", self._store.out, dirs_exist_ok=True)

    def _start_job(self, name: str, rank: int | None, lane: LaneRequest | None) -> None:
        job = self._jobs.get_or_add(self._run, _STEP, name)
        self._threads.append(self._fleet.start_thread(partial(self._keep_running, job, rank, lane)))

    def _keep_running(self, job: Job, rank: int | None, lane: LaneRequest | None) -> None:
        """Run one process after another for this job, until the pool stops or a trainer has run."""
        work = Work(self.worker_need if rank is None else self.trainer_need, self._job_spec)
        try:
            while lane or not self._stopping.is_set():
                with suppress(HostLost), self._runner.start(job, work, lane, self._stopping) as started:
                    process = RemoteProcess(started, rank)
                    if self._serve(process, started.session) and process.is_trainer:
                        return
                lane = None
        except Cancelled:
            pass

    def _serve(self, process: RemoteProcess, session: Session) -> bool:
        """Relay one process's frames until it ends. Return False if it was lost before its start was reported."""
        host, greeted = self._fleet.hosts[process.host], False
        with self._fleet.locked():
            self._processes.add(process)
            if self._stopping.is_set():
                process.stop()
        try:
            start_thread(partial(process.feed, session))
            if greeted := GREETING in iter(lambda: session.listen().readline(1 << 16), b""):
                self.events.put(ProcessEvent(process))
                self._relay(process, session)
            session.finish()
            output = self._last_output(process, host)
            why = output.explain(f"it {output.failure or 'exited'}")
            if not greeted:
                raise HostFault(f"train.python cannot run the worker: {why}")
        except (LinkDown, Refused) as error:
            self._fleet.mark(host.name, Reachability.ABSENT, str(error))
            why = f"{host.name} went away"
        finally:
            process.stop_feeding()
            self._processes.discard(process)
        if process.stopping:
            self._jobs.end_attempt(process.attempt, AttemptState.COLLECTED)
        elif greeted:
            self._runner.lose(process.job, process.attempt, why)
            self.events.put(ProcessEvent(process, why=why))
        else:
            self._jobs.end_attempt(process.attempt, AttemptState.CANCELLED, "never started")
        return greeted

    def _relay(self, process: RemoteProcess, session: Session) -> None:
        mirror = OutMirror(self._store.out / (f"rank-{process.rank}" if process.rank else ""))
        table = self._spec.project.train
        requests = math.ceil(table.batch_size / table.request_size) * (table.max_staleness + 1)
        most_held = math.inf if process.is_trainer else _MOST_HELD_BYTES / requests
        with suppress(EOFError):
            while True:
                frame = Frame.receive(session.listen().read, self._store.spool, most_held)
                if frame.kind == "out":
                    mirror.write(frame.fields["name"], frame.fields["start"], frame.blobs[0])
                else:
                    self.events.put(ProcessEvent(process, frame))

    def _last_output(self, process: RemoteProcess, host: Host) -> Output:
        folder = self._spec.ledger.output_of(process.attempt)
        with suppress(HostFault):
            host.fetch(process.attempt, folder)
        return Output(folder / "0")

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        project = self._spec.project
        program = python_on(host, project.train)
        silence_s = max(LEAST_SILENCE_S, project.settings.project.lost_after_s)
        command = f'exec {program} -u -B "$SEATRIAL_WORKER/rl/worker.py" {silence_s} <&5 >&6 5<&- 6>&-'
        table = CommandTable(env=project.train.env, secrets=project.train.secrets)
        call = Call({"SEATRIAL_TRAINING": self._store.id}, self._files, self._spec.source.build)
        return JobSpec(command, table, (call,), interactive=True)


def python_on(host: Host, table: TrainTable) -> str:
    """Return the host's Python for training, quoted as one word of a shell command."""
    python = table.python or (sys.executable if host.name == LOCAL else "python3")
    return f'"$HOME"{quote(python[1:])}' if python.startswith("~/") else quote(python)


def process_files(spec: RunSpec) -> dict[str, Upload]:
    """Return the files that the trainer and each worker get, by variable."""
    incumbent = {"SEATRIAL_INCUMBENT": upload_of(spec.baseline.file)} if spec.watched else {}
    return {"SEATRIAL_WORKER": upload_of(_worker_package(spec.ledger.folder)), **incumbent}


def _worker_package(state_dir: Path) -> Content:
    """Pack the worker and the learner, so that `seatrial.rl.grpo` imports where seatrial is not installed."""
    with scratch_folder() as scratch:
        folder = Path(scratch, "seatrial", "rl")
        folder.mkdir(parents=True)
        for name in ("worker.py", "frames.py", "snapshots.py", "out_sender.py", "rank_place.py", "grpo.py"):
            shutil.copyfile(Path(__file__).with_name(name), folder / name)
        for package in (folder, folder.parent):
            (package / "__init__.py").touch()
        return keep_copy(folder.parent, state_dir)
