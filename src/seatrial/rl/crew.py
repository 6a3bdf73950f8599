"""The trainer's and the workers' processes. Unlike jobs they are attached: when the link goes, so do they."""

import queue
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from seatrial.config.project import LOCAL
from seatrial.config.settings import OnHosts, TrainTable
from seatrial.content import Content
from seatrial.errors import Cancelled, HostFault, LinkDown, Refused, SeatrialError, Unfinished
from seatrial.fleet.fleet import Fleet
from seatrial.fleet.health import Presence
from seatrial.fleet.host import Ending, Host
from seatrial.fleet.lanes import Need, Ticket
from seatrial.fleet.orders import Call, Order, Parcel
from seatrial.fleet.runner import NotStarted, Runner
from seatrial.fleet.shell import Session, quote
from seatrial.formats.output import Output
from seatrial.ledger.jobs import Attempt, AttemptState, Job, JobState
from seatrial.question import Question
from seatrial.rl.needs import needs_of
from seatrial.rl.worker import GREETING, Frame

PING_S = 1.0
LEAST_SILENCE_S = 10.0
_STEP = "train"
_PARTING_S = 5.0


class Member:
    """One process. Frames go out on a thread of their own, so a slow host holds up nobody else."""

    def __init__(self, job: Job, attempt: Attempt, ticket: Ticket, *, is_trainer: bool) -> None:
        self.job, self.attempt, self.ticket, self.is_trainer = job, attempt, ticket, is_trainer
        self.host = attempt.host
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
class News:
    """A frame from a member; or, with none, its start (`why` is empty) or its loss."""

    member: Member
    frame: Frame | None = None
    why: str = ""


class Crew:
    """One seat for the trainer and one for each worker. A worker's seat is refilled whenever a lane is free."""

    def __init__(self, question: Question, fleet: Fleet, run: str, spool: Path) -> None:
        self.news: queue.SimpleQueue[News] = queue.SimpleQueue()
        self.trainer_need, self.worker_need = needs_of(question.project, question.source.build.key)
        self.trainer_lanes = self.worker_lanes = 0
        self._question, self._fleet, self._run, self._spool = question, fleet, run, spool
        self._jobs, self._runner = question.ledger.jobs, Runner(fleet, question.ledger)
        self._parting = threading.Event()
        self._members: set[Member] = set()
        self._seats: list[threading.Thread] = []
        self._files = {"SEATRIAL_WORKER": Parcel.of(worker_package(question.ledger.folder))}
        if question.watched:
            self._files["SEATRIAL_INCUMBENT"] = Parcel.of(question.baseline)

    def muster(self) -> None:
        """Wait for the trainer's lane and one worker's, together. The other workers follow as lanes allow."""
        for attempt in self._jobs.running(self._run):
            if self._jobs.get(attempt.job).step == _STEP:
                self._jobs.end_attempt(attempt, AttemptState.LOST, "its controller was lost")
        ticket = self._fleet.acquire(replace(self.trainer_need, beside=self.worker_need))
        self._seat("trainer", self.trainer_need, ticket)
        for number in range(1, self._question.project.train.workers + 1):
            self._seat(f"rollout worker {number}", self.worker_need, ticket.mate if number == 1 else None)

    @property
    def is_changing(self) -> bool:
        """A process is on its way out, and still holds its lane."""
        return any(member.dismissed for member in list(self._members))

    def condemn(self, member: Member, why: str) -> None:
        """Have it stopped from outside, by its host's next sweep."""
        self._runner.lose(member.job, member.attempt, why)
        member.dismiss()

    def disband(self) -> None:
        with self._fleet.policy():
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

    def _seat(self, name: str, need: Need, ticket: Ticket | None) -> None:
        known = {job.name: job for job in self._jobs.of_step(self._run, _STEP)}
        job = known.get(name) or self._jobs.add(self._run, _STEP, name)
        self._seats.append(_started(lambda: self._keep_seat(job, need, ticket)))

    def _keep_seat(self, job: Job, need: Need, ticket: Ticket | None) -> None:
        is_trainer = need is self.trainer_need
        try:
            while ticket or not self._parting.is_set():
                ticket = ticket or self._fleet.acquire(need, unless=self._parting)
                with self._fleet.policy():
                    self.trainer_lanes += is_trainer
                    self.worker_lanes += not is_trainer
                try:
                    self._serve(job, ticket, is_trainer=is_trainer)
                except NotStarted:
                    continue
                except HostFault as fault:
                    self._runner.set_aside(job, ticket, str(fault))
                    continue
                finally:
                    with self._fleet.policy():
                        self.trainer_lanes -= is_trainer
                        self.worker_lanes -= not is_trainer
                        self._fleet.withdraw(ticket)
                    ticket = None
                if is_trainer:
                    return
        except Cancelled:
            pass
        except Exception as error:
            self._fleet.stop(
                error if isinstance(error, SeatrialError) else Unfinished(f"{job.name}: {error!r}")
            )

    def _serve(self, job: Job, ticket: Ticket, *, is_trainer: bool) -> None:
        """One process, from start to end. NotStarted and HostFault mean that the loop never heard of it."""
        host = self._fleet.hosts[ticket.host or ""]
        order = self._order(host)
        member = Member(job, self._runner.stage(job, host, order), ticket, is_trainer=is_trainer)
        with self._fleet.policy():
            self._members.add(member)
            if self._parting.is_set():
                member.dismiss()
        greeted = False
        try:
            with host.start(member.attempt, order) as session:
                _started(lambda: member.feed(session))
                if greeted := self._await_greeting(member, session):
                    self.news.put(News(member))
                    self._relay(member, session)
                session.finish()
            output = self._last_output(member, host)
            why = output.explain(f"it {output.failure or 'exited'}")
            if not greeted:
                raise HostFault(f"train.python cannot run the worker: {why}")
        except (LinkDown, Refused) as error:
            self._fleet.mark(host.name, Presence.ABSENT, str(error))
            why = f"{host.name} went away"
        finally:
            member.stop_feeding()
            self._members.discard(member)
        if member.dismissed:
            self._jobs.end_attempt(member.attempt, AttemptState.COLLECTED)
        elif greeted:
            self._runner.lose(job, member.attempt, why)
            self.news.put(News(member, why=why))
        else:
            self._jobs.end_attempt(member.attempt, AttemptState.CANCELLED, "never started")
            raise NotStarted

    def _await_greeting(self, member: Member, session: Session) -> bool:
        for line in iter(lambda: session.listen().readline(1 << 16), b""):
            if line == GREETING:
                return True
            if (ending := line.decode(errors="replace").strip()) in (Ending.FULL, Ending.MISSING):
                self._runner.heed(ending, member.job, member.attempt, member.ticket)
        return False

    def _relay(self, member: Member, session: Session) -> None:
        with suppress(EOFError):
            while True:
                self.news.put(News(member, Frame.receive(session.listen().read, self._spool)))

    def _last_output(self, member: Member, host: Host) -> Output:
        folder = self._question.ledger.output_of(member.attempt)
        with suppress(HostFault):
            host.fetch(member.attempt, folder)
        return Output(folder / "0")

    def _order(self, host: Host) -> Order:
        project = self._question.project
        program = python_on(host, project.train)
        silence_s = max(LEAST_SILENCE_S, project.settings.project.lost_after_s)
        command = f'exec {program} -u -B "$SEATRIAL_WORKER/rl/worker.py" {silence_s} <&5 >&6 5<&- 6>&-'
        table, calls = OnHosts(env=project.train.env), (Call(files=self._files),)
        return Order(command, table, calls, self._question.source.build, cores=host.lane_cores, attached=True)


def _started(target: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=target, daemon=True)
    thread.start()
    return thread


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
        return Content.keep(folder.parent, state_dir)
