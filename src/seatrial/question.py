"""What a command asks, pinned down to hashes. Everything that can be wrong with the input is found here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from seatrial.config.project import FILE_NAME, Project
from seatrial.content import Content, fingerprint, refuse_if_too_large
from seatrial.errors import BadInput, Unfinished
from seatrial.fleet.roster import check_hosts, cluster_host
from seatrial.gate.plan import Plan, plan_promotion_gate
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.promotions import Promotion
from seatrial.limits import MOST_CANDIDATES, MOST_SEEDS
from seatrial.promotion.source import Source
from seatrial.rl.needs import refuse_too_few_lanes
from seatrial.verdicts.items import split


class Kind(StrEnum):
    BUILD = "build"
    FAMILIES = "families"
    CENSUS = "census"
    TRIAL = "trial"
    REBASE = "rebase"
    TRAIN = "train"
    GATE = "gate"
    PROOF = "proof"
    SEARCH = "search"
    ROUND = "round"
    DOCTOR = "doctor"
    RUN = "run"


_PROMOTING = (Kind.TRIAL, Kind.REBASE, Kind.ROUND)
_WITH_CANDIDATES = (Kind.FAMILIES, Kind.CENSUS, Kind.TRIAL)


@dataclass(frozen=True)
class Question:
    """`baseline` is what commands get as the incumbent. With `defaults`, that is not the incumbent itself."""

    kind: Kind
    project: Project
    ledger: Ledger
    _source: Source | None
    candidates: dict[str, Content]
    watched: tuple[str, ...] = ()  # the baseline's path in the repository, and the incumbent's if another
    _watched_contents: tuple[Content, ...] = ()
    trains: bool = False
    _gates: tuple[str, ...] = ()
    seeds: int = 0  # for a census that only measures
    against: str | None = None  # the file that stands in for the incumbent there
    errand: str = ""  # the hash of a named job's command and items

    @staticmethod
    def ask(
        kind: Kind,
        project: Project,
        named: Sequence[Path | str] = (),
        ref: str | None = None,
        *,
        train: bool = False,
        commit: str | None = None,
        scratch: Ledger | None = None,
    ) -> "Question":
        """With a `scratch` ledger nothing is written outside its folder, and the question can only be looked at."""
        train = train or kind is Kind.TRAIN
        if missing := missing_keys(kind, project):
            if kind in _WITH_CANDIDATES and not (named or train or project.settings.project.candidates):
                missing.append(
                    "project.candidates is not set. Set it, or name candidates on the command line."
                )
            raise project.mistake("\n  ".join(missing))
        if train:
            refuse_too_few_lanes(project)
        source = Source.of(project, commit or ref)
        source.ref = ref or source.ref
        check_hosts(project)
        if kind in (Kind.TRIAL, Kind.ROUND):
            require_branch(project, source)
        watched = () if kind is Kind.BUILD else watched_paths(project, source)
        paths = candidate_paths(project, named, required=not train) if kind in _WITH_CANDIDATES else {}
        ledger = scratch or Ledger(project.state_dir)
        contents = [source.content(path, ledger.folder) for path in watched]
        candidates = {
            name: Content.in_place(path) if scratch else Content.keep(path, ledger.folder)
            for name, path in paths.items()
        }
        if kind in _PROMOTING:
            plan_promotion_gate(project, source.build, contents[0], contents[0])
        return Question(kind, project, ledger, source, candidates, watched, tuple(contents), train)

    @staticmethod
    def reopen(project: Project, name: str) -> "tuple[Question, Promotion]":
        """A promotion's own question, on its ref as that is now."""
        promotion = Ledger(project.state_dir).promotions.get(name)
        question = Question.ask(Kind.REBASE, project, ref=promotion.ref)
        return replace(question, candidates={promotion.candidate: _copy_of(promotion, project)}), promotion

    @staticmethod
    def of_proof(project: Project, name: str) -> "tuple[Question, Promotion]":
        """A promotion's own question, on the commit that it was measured at."""
        promotion = Ledger(project.state_dir).promotions.get(name)
        question = Question.ask(Kind.PROOF, project, ref=promotion.ref, commit=promotion.base)
        if project.settings.promotion.apply:
            promoted = _copy_of(promotion, project)
        else:
            promoted = Source.of(project, promotion.commit_id).content(question.incumbent_path)
        return replace(question, candidates={promotion.candidate: promoted}), promotion

    def with_candidates(self, paths: Sequence[Path]) -> "Question":
        named = candidate_paths(self.project, paths, required=False) if paths else {}
        return replace(
            self, candidates={name: Content.keep(path, self.ledger.folder) for name, path in named.items()}
        )

    def measuring(self, seeds: int, against: Path | None) -> "Question":
        """Every candidate on these many seeds, or else on as many as screening ends with."""
        table, root = self.project.census, self.project.root
        room = len(split(table.items)[0]) if table.items else MOST_SEEDS
        if not 2 <= (seeds := seeds or min(room, table.sizes[-1])) <= room:
            why = " The other items are kept for confirmations." * bool(table.items)
            raise BadInput(f"--seeds cannot be {seeds}. Give 2 to {room:,}.{why}")
        if against is None:
            return replace(self, seeds=seeds)
        ((name, path),) = candidate_paths(self.project, [root / against], required=True).items()
        return replace(
            self, seeds=seeds, against=name, _watched_contents=(Content.keep(path, self.ledger.folder),)
        )

    @staticmethod
    def of_gate(project: Project, plans: Sequence[Plan]) -> "Question":
        check_hosts(project)
        for cluster in {plan.table.cluster for plan in plans if plan.table.cluster}:
            cluster_host(cluster, project)
        return Question(
            Kind.GATE, project, Ledger(project.state_dir), None, {}, _gates=tuple(p.key for p in plans)
        )

    def as_of(self, commit: str, incumbent: str) -> "Question":
        """On an earlier commit and incumbent, to find what these settings measured then."""
        source = Source(self.project, self.source.repository, self.source.ref, commit)
        *defaults, last = self._watched_contents
        return replace(self, _source=source, _watched_contents=(*defaults, replace(last, hash=incumbent)))

    @property
    def source(self) -> Source:
        assert self._source, "a gate has no commit"
        return self._source

    @property
    def commit(self) -> str:
        return self._source.commit if self._source else ""

    @property
    def baseline(self) -> Content:
        return self._watched_contents[0]

    @property
    def incumbent_hash(self) -> str:
        """Empty when the command has no incumbent."""
        return self._watched_contents[-1].hash if self.watched else ""

    @property
    def hashes(self) -> set[str]:
        return {content.hash for content in (*self.candidates.values(), *self._watched_contents)}

    @property
    def training_key(self) -> str:
        """Equal for two trainings of which one may go on from the other's checkpoint, whatever their builds."""
        deciding = {"trainer", "rollout", "python", "steps", "batch_size", "request_size", "max_staleness"}
        table = self.project.train.model_dump(include={*deciding, "reproducible", "env", "options"})
        return fingerprint(self.incumbent_hash, table)

    @property
    def incumbent_path(self) -> str:
        return self.watched[0]

    @property
    def key(self) -> str:
        """Equal for two commands that would do the same work, whichever hosts they have."""
        if self.kind is Kind.GATE:
            return fingerprint(self.kind, self._gates)
        if self.kind is Kind.RUN:
            return fingerprint(self.kind, self.source.build.identity, self.incumbent_hash, self.errand)
        method = self.project.settings.model_dump(
            include={"families", "census", "promotion"}, exclude_defaults=True
        )
        files = sorted({content.hash for content in self.candidates.values()})
        built = self.source.build.identity, self.trains and self.training_key
        return fingerprint(self.kind, self.source.ref, built, self.incumbent_hash, files, method, self.seeds)

    def unbuilt_changes(self) -> list[str]:
        if self.kind is Kind.PROOF:
            return []  # it measures an earlier commit
        return unbuilt_changes(
            self.source,
            self.watched,
            [*self.candidates, *self.project.candidates(required=False), *filter(None, [self.against])],
        )


def _copy_of(promotion: Promotion, project: Project) -> Content:
    kept = Content.kept(promotion.file, Path(promotion.candidate).name, project.state_dir)
    if not kept.path.exists():
        raise Unfinished(
            f"The copy of {promotion.candidate} at {kept.path} is gone. Run `seatrial trial` again."
        )
    return kept


def missing_keys(kind: Kind, project: Project) -> list[str]:
    """All that the command needs and the config lacks, so that one edit can mend it."""
    if kind in (Kind.BUILD, Kind.TRAIN, Kind.RUN):
        return []
    table, missing = project.settings.project, []
    try:
        _ = project.families if kind is Kind.FAMILIES else project.census
    except BadInput as error:
        missing.append(str(error).removeprefix(f"{project.file}: "))
    if kind is Kind.ROUND and not project.settings.search:
        missing.append("there is no [search] table. Add one, with a command to propose candidates.")
    if not table.incumbent and not table.defaults:
        missing.append("project.incumbent is missing. Set it to the tracked file or folder in use today.")
    if kind in _PROMOTING and table.defaults and not project.settings.promotion.apply:
        missing.append(
            "project.defaults needs promotion.apply. Add a command that writes a candidate's values into the source."
        )
    return missing


def require_branch(project: Project, source: Source) -> None:
    if source.repository.tip(source.ref) is None:
        raise project.mistake(f"promotions land on a branch, and {source.ref} is none. Set project.ref.")


def watched_paths(project: Project, source: Source) -> tuple[str, ...]:
    table = project.settings.project
    keys = {"project.defaults": table.defaults, "project.incumbent": table.incumbent}
    return tuple(source.tracked(key, path) for key, path in keys.items() if path)


def candidate_paths(project: Project, named: Sequence[Path | str], *, required: bool) -> dict[str, Path]:
    paths = project.candidates(named, required=required)
    if len(paths) > MOST_CANDIDATES:
        raise BadInput(
            f"There are {len(paths):,} candidates, and the limit is {MOST_CANDIDATES:,}. Name fewer."
        )
    for name, path in paths.items():
        if project.state_dir.is_relative_to(path.resolve()):
            raise project.mistake(f"the candidate {name} holds the state folder. Name what is inside it.")
        refuse_if_too_large(path)
    return paths


def unbuilt_changes(source: Source, watched: Sequence[str], candidates: Iterable[str]) -> list[str]:
    """Uncommitted files that the user may expect to be built. The config and candidates are read as they are."""
    live = [source.repository.locate(path) for path in (FILE_NAME, *candidates)]
    return [
        path
        for path in source.repository.uncommitted()
        if path in watched or not any(path == own or path.startswith(f"{own}/") for own in live)
    ]
