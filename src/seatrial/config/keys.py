"""Every stored hash of settings. Evidence in the ledger is found by these, so no value may change.

Settings that behave differently must hash differently. A new config key stays out of a hash while it has its
default, or every user's evidence is thrown away.
"""

from typing import Any

from seatrial.config.census import CensusTable, EvaluatorTable, FamiliesTable
from seatrial.config.gate import WorkloadTable
from seatrial.config.project import Project
from seatrial.config.settings import BuildTable, JobTable, Settings, TrainTable
from seatrial.model.fingerprint import fingerprint

_NOT_RULES = {"needs", "parallel", "timeout_s", "batch", "sizes", "push", "mode", "proof_seeds"}
_NOT_MEASUREMENT = {"baseline", "candidate", "schedule", "drift_limit"}
_NOT_MEASUREMENT |= {"timeout_s", "pass_timeout_s", "queue_timeout_s", "ci_silence_s", "pass_s"}


def build_key(table: BuildTable, inputs: str, prefix: str) -> str:
    return fingerprint(inputs, table.command, table.env, prefix)


def job_key(name: str, table: JobTable) -> str:
    return fingerprint(name, table.command, table.env)


def output_key(table: EvaluatorTable, build: str) -> str:
    """Hash all that decides what a families or census command prints, and how that is read."""
    key = fingerprint(build, table.model_dump(include={"command", "env", "pattern", "results", "version"}))
    fields = table.fields.model_dump(exclude_defaults=True) if isinstance(table, CensusTable) else None
    key = fingerprint(key, fields) if fields else key
    return fingerprint(key, table.formula) if isinstance(table, CensusTable) and table.formula else key


def fault_key(table: EvaluatorTable, results: str) -> str:
    """Hash what a fault depends on. A longer time-out or other floors may cure one, though no result changes."""
    key = fingerprint(results, table.timeout_s)
    return fingerprint(key, sorted(table.floors)) if isinstance(table, FamiliesTable) else key


def load_time_key(table: CensusTable) -> str:
    return fingerprint(table.command, table.env)


def conditions_key(table: CensusTable, output: str) -> str:
    """Hash what decides whether a command's scores repeat. Its guarded metrics must repeat too."""
    return fingerprint(output, sorted(table.guards.metrics))


def generation_key(key: str, generation: int) -> str:
    """Return the key of results that were measured after stored ones had been set aside this many times."""
    return fingerprint(key, "generation", generation) if generation else key


def scores_key(project: Project, output: str, incumbent: str | None) -> str:
    """Hash what a score depends on. `incumbent` is None if the command does not read it."""
    return fingerprint("census", output, project.census.differences, incumbent or False, *item_list(project))


def rule_key(table: CensusTable, scores: str, incumbent: str) -> str:
    """Hash what a confirmation depends on."""
    rule = table.model_dump(include={"method", "lower_is_better", "looks", "alpha", "min_gain", "items"})
    return fingerprint(
        scores,
        incumbent,
        rule | table.model_dump(include={"score_range", "average", "margin"}, exclude_none=True),
    )


def item_list(project: Project) -> tuple[str, ...]:
    """Return what a file of ids adds to a hash of the settings, which hold only its name."""
    return (project.item_set.hash,) if project.item_set and project.item_set.is_named else ()


def tuning_key(project: Project, ranges: object) -> str:
    """Hash what the tuner's scores mean. It leaves out the build, since scores on an earlier one may still steer."""
    rule = project.census.model_dump(include={"lower_is_better", "differences", "average", "items"})
    return fingerprint(output_key(project.census, ""), rule, ranges, *item_list(project))


def training_settings(table: TrainTable) -> dict[str, Any]:
    """Return the settings that shape a training's result."""
    deciding = {"trainer", "rollout", "python", "steps", "batch_size", "request_size", "max_staleness"}
    deciding |= {"trainer_ranks"} if table.trainer_ranks > 1 else set()
    return table.model_dump(include={*deciding, "reproducible", "env", "options"})


def training_key(table: TrainTable, incumbent: str, steps: int) -> str:
    return fingerprint(incumbent, {**training_settings(table), "steps": steps})


def run_key(settings: Settings, inputs: tuple[object, ...], more: tuple[object, ...]) -> str:
    """Hash a run that builds. `inputs` and `more` are what it works on, and go before and after its settings."""
    tables = settings.model_dump(include={"families", "census", "promotion"}, exclude_defaults=True)
    method = {name: keys for name, keys in tables.items() if keys}  # one with only `secrets` has no keys
    return fingerprint(*inputs, method, *more)


def workload_key(name: str, table: WorkloadTable, purpose: str, files: list[str], code: str) -> str:
    key = fingerprint(name, _workload_settings(table), purpose, files, code)
    # Verdicts that are stored under the plain key did not judge the rest of the log.
    return key if table.points or table.metric or table.metrics else fingerprint(key, "whole log")


def measurement_key(table: WorkloadTable) -> str:
    """Hash what a workload measures and how it is judged, without its builds and its limits on time."""
    return fingerprint({k: v for k, v in _workload_settings(table).items() if k not in _NOT_MEASUREMENT})


def promotion_keys(project: Project, build: str) -> tuple[str, str]:
    """Hash the settings that a promotion's evidence depends on, and those that its commit does."""
    evidence, preparation = promotion_rules(project.settings)
    return fingerprint(build, evidence, *item_list(project)), fingerprint(preparation)


def written_rules_key(project: Project) -> str:
    return fingerprint(promotion_rules(project.settings), *item_list(project))


def promotion_rules(settings: Settings) -> tuple[object, object]:
    """Return the settings that affect the evidence, and those that affect how the commit is prepared."""
    tables = {
        name: {key: value for key, value in table.items() if key not in _NOT_RULES}
        for name, table in settings.model_dump(mode="json", exclude_defaults=True).items()
    }
    gated = [_workload_settings(settings.gate.workloads[name]) for name in settings.promotion.gate]
    tables["promotion"] = {**tables.get("promotion", {}), **({"gate": gated} if gated else {})}
    compared = settings.project.incumbent, settings.project.defaults
    evidence = [compared, *(tables.get(name, {}) for name in ("build", "families", "census"))]
    return evidence, tables["promotion"]


def _workload_settings(table: WorkloadTable) -> dict[str, Any]:
    settings = table.model_dump(exclude_defaults=True)
    # With no stated direction the logs decide, so a stated one differs even if it equals the default.
    if table.stated_direction == WorkloadTable(command=table.command, metric=table.metric).lower_is_better:
        settings["direction_is_stated"] = True
    return settings
