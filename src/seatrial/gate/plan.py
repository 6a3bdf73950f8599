"""Plans what a gate will compare. Every mistake in its settings is raised here, before Slurm is asked."""

import difflib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from seatrial.config import keys
from seatrial.config.gate import LAST_PASS, OBSERVED, ArmTable, WorkloadTable
from seatrial.config.project import Project
from seatrial.config.secrets import require_secrets
from seatrial.config.settings import BuildTable
from seatrial.config.values import EnvTable
from seatrial.gate.ab_test import ABBA
from seatrial.gate.library_files import is_elf, neighbours
from seatrial.gate.named_files import named_contents, named_files
from seatrial.gate.readers.banners import library_identity
from seatrial.gate.readers.formats import FORMATS
from seatrial.gate.snapshot import Snapshot
from seatrial.hosts.job_spec import upload_of
from seatrial.ledger.files import hash_in_place, keep_copy
from seatrial.model.candidate import Build
from seatrial.model.content import Content, Upload
from seatrial.model.fingerprint import fingerprint
from seatrial.model.library import LibraryVersion

ROOMY_PHASES = 16  # twice the mean, which is 7 for a clean build and 9 for a loss of 3%
_QUICKEST_PASS_S = 10.0  # a guess, for when there is nothing to go by


@dataclass(frozen=True)
class Arm:
    """The baseline or the candidate. If `expected` is None, any library version that all nodes agree on will do."""

    name: str
    env: Mapping[str, str]
    expected: LibraryVersion | None
    library: Content | None = None
    candidate: Content | None = None
    neighbours: tuple[Content, ...] = ()  # the files that `library` needs beside it
    named: Sequence[str] = ()  # with last-pass, the contents of the files that `env` names

    def kept(self, state_dir: Path) -> "Arm":
        """Return the arm with a private copy of its library, which a rebuild cannot change during the run."""
        beside = tuple(keep_copy(each.path, state_dir) for each in self.neighbours)
        library = self.library and keep_copy(self.library.path, state_dir)
        return replace(self, library=library, neighbours=beside)

    @property
    def label(self) -> str:
        return str(self.expected or (self.library and self.library.name) or OBSERVED)

    @property
    def library_hash(self) -> str | None:
        """The hash of the library together with its neighbours."""
        return self._with_neighbours(self.library.hash) if self.library else None

    def _with_neighbours(self, build: str) -> str:
        beside = {each.name: each.hash for each in self.neighbours}
        return fingerprint(build, beside) if beside else build

    def build_id(self, banner: str | None) -> str | None:
        """Return what tells this arm from those of other gates, if its library or its banner's commit does."""
        seen = LibraryVersion.parse(banner) if banner else None
        # The commit comes first, since one night's `library` may be the next night's `version`.
        build = (
            seen.commit[:7] if seen and seen.commit and not seen.dirty else self.library and self.library.hash
        )
        return fingerprint(self._with_neighbours(build), dict(self.env))[:16] if build else None

    @property
    def content_id(self) -> str:
        """A hash of its files and variables, by which a series keeps it."""
        return fingerprint([upload.key for upload in self.files], dict(self.env), *self.named)[:16]

    @property
    def files(self) -> list[Upload]:
        return [*self.library_files, *([upload_of(self.candidate)] if self.candidate else [])]

    @property
    def library_files(self) -> list[Upload]:
        """The library and then its neighbours. On a node they share a folder, which the first one's key names."""
        if not self.library:
            return []
        own = replace(upload_of(self.library), identity=self._with_neighbours(self.library.hash))
        return [own, *map(upload_of, self.neighbours)]


@dataclass(frozen=True)
class WorkloadPlan:
    """One workload. `purpose` is "library", "noise" for the baseline against itself, or "promotion"."""

    name: str
    table: WorkloadTable
    purpose: str
    baseline: Arm
    candidate: Arm
    source: Upload = field(compare=False)
    prefix: str = ""
    build: BuildTable = field(default_factory=BuildTable)
    code: str = ""  # the hash of the files that its command runs
    is_first: bool = False  # its series has no other build, so both arms are the candidate

    @property
    def keeps_baseline(self) -> bool:
        """Whether a series supplies the baseline. Until it has, `baseline` is a copy of the candidate."""
        return self.table.baseline.version == LAST_PASS

    @property
    def arms(self) -> list[Arm]:
        """The arm of each phase that the workload may need, in order."""
        order = ABBA if self.table.method == "abba" else "AB"
        return [self.baseline if letter == "A" else self.candidate for letter in order]

    def build_ids(self, versions: Mapping[str, str]) -> list[str | None]:
        """Return what tells the arms from those of other gates, given their banners."""
        arms = self.baseline, self.candidate
        builds = [arm.build_id(versions.get(arm.name)) for arm in arms]
        is_one_commit = builds[0] == builds[1]
        return [arm.library_hash for arm in arms] if is_one_commit else builds

    @property
    def has_no_banner(self) -> bool:
        """Whether an arm's library is neither NCCL nor RCCL, so that only checksums can prove the swap."""
        return any(arm.library and not arm.expected for arm in (self.baseline, self.candidate))

    @property
    def env_tables(self) -> tuple[EnvTable, ...]:
        """The variables of its command, its build and its arms."""
        arms = (EnvTable(env=dict(arm.env)) for arm in (self.baseline, self.candidate))
        return EnvTable(env=self.table.env, secrets=self.table.secrets), self.build, *arms

    @property
    def key(self) -> str:
        files = [upload.key for arm in (self.baseline, self.candidate) for upload in arm.files]
        return keys.workload_key(self.name, self.table, self.purpose, files, self.code)


def plan_gate(
    project: Project, names: Sequence[str], schedule: str | None, *, aa: bool
) -> list[WorkloadPlan]:
    snapshot, plans, chosen = Snapshot(project), [], _chosen(project, names, schedule)
    require_secrets(project.settings, (f"gate.workloads.{name}" for name in chosen))
    for name, table in chosen.items():
        _refuse_mistakes(project, name, table)
        if table.baseline.version != LAST_PASS:
            baseline = plan_arm(project, "baseline", table.baseline, table)
        elif table.baseline.library or table.baseline.env or not table.candidate.library:
            raise project.mistake(
                f"{name} has a baseline of {LAST_PASS}, which is an earlier candidate's library and env. "
                "Give the candidate a library, and the baseline no other key."
            )
        else:
            _refuse_plugins(project, name, table.candidate)
            baseline = replace(plan_arm(project, "candidate", table.candidate, table), name="baseline")
        candidate = replace(baseline, name="candidate")
        if not aa:
            candidate = plan_arm(project, "candidate", table.candidate, table)
        if table.prove_swap and not aa and not (candidate.expected or candidate.library):
            raise project.mistake(
                f"the candidate of {name} has no version or library, so its swap cannot be proved. "
                "Give gate.candidate one, or set prove_swap = false."
            )
        for bare, other in ((baseline, candidate), (candidate, baseline)):
            if table.prove_swap and bare.library and not bare.expected and other.expected:
                raise project.mistake(
                    f"the {bare.name}'s library holds no NCCL or RCCL version, and the {other.name} has one. "
                    "Name the library itself, or give its version."
                )
        purpose, code = "noise" if aa else "library", snapshot.code(table.command)
        plans.append(WorkloadPlan(name, table, purpose, baseline, candidate, snapshot.upload, code=code))
    return plans


def plan_promotion_gate(
    project: Project, build: Build, incumbent: Content, candidate: Content
) -> list[WorkloadPlan]:
    """Plan a promotion's workloads. The arms differ only in SEATRIAL_CANDIDATE, which is swapped in if a library."""
    plans = []
    for name in project.settings.promotion.gate:
        table = project.settings.gate.workloads[name]
        _refuse_mistakes(project, name, table)
        base, arms = plan_arm(project, "baseline", table.baseline, table), []
        for role, content in (("baseline", incumbent), ("candidate", candidate)):
            arms.append(replace(base, name=role, candidate=content))
            if content.path.is_file() and (identity := library_identity(content.path)):
                arms[-1] = replace(arms[-1], library=content, expected=identity)
        plan = WorkloadPlan(name, table, "promotion", arms[0], arms[1], build.source)
        plans.append(replace(plan, prefix=build.prefix, build=project.settings.build))
    return plans


def time_warning(plan: WorkloadPlan, last_phase_s: float | None) -> str | None:
    """Return a warning if the time limit allows too few phases, by `pass_s` or else by the workload's last run."""
    table, wanted = plan.table, min(ROOMY_PHASES, len(plan.arms))
    phase_s = table.pass_s * table.passes if table.pass_s else last_phase_s or table.passes * _QUICKEST_PASS_S
    if (room := int(table.timeout_s // phase_s)) >= wanted:
        return None
    return (
        f"the time limit of {table.timeout_s:g} s leaves room for {room} phases of {phase_s:g} s, and "
        f"{table.method} needs about {wanted}. Raise timeout_s to {wanted * phase_s:g}, or expect inconclusive runs."
    )


def expected_phases(plan: WorkloadPlan, number: int, phase_s: float | None) -> int:
    """Guess the phases in all, as that one starts. A gate that is still undecided may well take as long again."""
    room = int(plan.table.timeout_s // phase_s) if phase_s else len(plan.arms)
    return max(number, min(max(ROOMY_PHASES // 2, 2 * (number - 1)), room, len(plan.arms)))


def skipped_by(project: Project, names: Sequence[str], schedule: str | None) -> list[str]:
    """Return the workloads that `schedule` leaves out."""
    chosen = _chosen(project, names, schedule)
    return [name for name in names or project.settings.gate.workloads if name not in chosen]


def _chosen(project: Project, names: Sequence[str], schedule: str | None) -> dict[str, WorkloadTable]:
    workloads = project.settings.gate.workloads
    if not workloads:
        raise project.mistake("there is no [gate.workloads.NAME] table. Add one, with a command.")
    for name in names:
        if name not in workloads:
            close = difflib.get_close_matches(name, workloads, n=1)
            cure = f"Did you mean {close[0]}?" if close else f"It has {', '.join(workloads)}."
            raise project.mistake(f"there is no workload {name}. {cure}")
    chosen = {
        name: workloads[name] for name in names or workloads if schedule in (None, workloads[name].schedule)
    }
    if not chosen:
        which = "none of those workloads" if names else "no workload"
        raise project.mistake(
            f'{which} has schedule = "{schedule}". Add that line to the table of each that is due.'
        )
    return chosen


def plan_arm(project: Project, name: str, arm: ArmTable, table: WorkloadTable) -> Arm:
    if arm.version == LAST_PASS:
        raise project.mistake(
            f"{LAST_PASS} can only be the baseline of `gate run`. Give this {name} a version or a library."
        )
    typed = LibraryVersion.parse(arm.version) if arm.version not in (None, OBSERVED) and arm.version else None
    if arm.library is None:
        return Arm(name, arm.env, typed)
    if not (path := project.path(arm.library)).is_file():
        raise project.mistake(
            f"the {name}'s library {arm.library} is not a file on this machine. Build it, or mend the path."
        )
    if set(path.name) & set(" :"):
        raise project.mistake(
            f"the {name}'s library has a space or colon in its name, which the loader splits. Rename it."
        )
    found = library_identity(path)
    if table.prove_swap and not (typed or is_elf(path)):
        raise project.mistake(
            f"{arm.library} is not a shared library. Name the library itself, or give its version."
        )
    if typed and found and not typed.admits(found):
        raise project.mistake(
            f"the {name}'s version is {typed}, but {arm.library} is {found}. Remove the version."
        )
    beside = tuple(map(hash_in_place, neighbours(path, project.root).values()))
    named = named_contents(project.root, arm.env.values()) if table.baseline.version == LAST_PASS else ()
    return Arm(name, arm.env, found or typed, hash_in_place(path), neighbours=beside, named=named)


def _refuse_plugins(project: Project, name: str, arm: ArmTable) -> None:
    """A kept baseline would load tonight's copy of a library that its env names, so a loss there would pass."""
    for variable, value in arm.env.items():
        for file in named_files(project.root, [value]):
            if file.resolve().is_relative_to(project.root.resolve()) and is_elf(file):
                raise project.mistake(
                    f"{variable} in the candidate's env of {name} names a library of this project, which a baseline "
                    f"of {LAST_PASS} cannot keep. To gate it, name the baseline's build by hand. If it is no part of "
                    "the build, move the variable to the workload's env."
                )


def _refuse_mistakes(project: Project, name: str, table: WorkloadTable) -> None:
    for metric in (table.metric, *table.metrics):
        FORMATS[table.format].check_metric(metric)
    fitting = project.hosts_with(table.needs, on_machine=True)
    if table.cluster is None and len(fitting) < table.nodes:
        raise project.mistake(
            f"the workload {name} needs {table.nodes} nodes, and {len(fitting)} hosts fit. Add some, or a cluster."
        )
