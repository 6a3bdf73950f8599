import json
import math
from contextlib import nullcontext

import pytest

from seatrial.config.project import Project
from seatrial.errors import BadInput
from seatrial.gate.history_view import describe_history
from seatrial.gate.series import Series, series_for
from seatrial.gate.series_entries import Entry
from seatrial.git.repository import git
from seatrial.model.gate import GateVerdict, PointEffect, WorkloadResult


@pytest.fixture
def add(tmp_path, monkeypatch):
    monkeypatch.setenv("SEATRIAL_HOME", str(tmp_path))
    (tmp_path / "seatrial.toml").touch()
    series = Series(Project.load(tmp_path), "nightly")

    def add(ratio, builds=(None, None), stderr=0.002, lower=False, run=None):
        effect = PointEffect(100, 100 * ratio, ratio - 1, None, None, GateVerdict.PASS, lower, stderr, 2)
        outcome = WorkloadResult(GateVerdict.PASS, "abba", 4, {"p": effect})
        return series.add(Entry(0, run or str(len(series.entries())), "w", list(builds), outcome), 0.035)

    add.file = series.file
    return add


@pytest.mark.parametrize(("ratio", "lower"), [(0.99, False), (1.01, True)])
def test_one_percent_a_night_is_slower_by_the_sixth_night_and_not_in_the_first_three(add, ratio, lower):
    verdicts = [add(ratio, lower=lower).verdict for _ in range(6)]
    assert verdicts[:3] == ["pass"] * 3 and verdicts[5] == "slower"


@pytest.mark.parametrize("ratio", [0.99, 1.01])
def test_a_drift_either_way_asks_for_a_missing_direction(add, ratio):
    *_, last = (add(ratio, lower=None) for _ in range(6))
    assert (last.verdict, last.blame) == ("invalid", "config")
    assert "[gate.workloads.w]" in last.problems[0]


def test_a_sum_past_the_limit_within_its_noise_is_not_slower(add):
    assert [add(0.985, stderr=0.02).verdict for _ in range(3)] == ["pass"] * 3


def test_a_rerun_or_a_resume_of_one_pair_counts_once(add):
    add(0.99, "ab")
    add(0.98, "bc", run="again")
    add(0.98, "bc", run="again")
    assert add(0.99, "bc").drift["p"].effect == pytest.approx(0.99 * math.sqrt(0.98 * 0.99) - 1)
    assert add(1.0, "bd").drift["p"].effect == pytest.approx(-0.01)


def test_a_line_that_a_crash_cut_short_is_dropped(add):
    add(0.99)
    add.file.write_text(add.file.read_text() + '{"at": 1, "ru')
    assert add(0.99).drift["p"].steps == 2


def test_a_line_of_an_earlier_release_still_counts(add):
    add(0.99)
    line = json.loads(add.file.read_text())
    old = {key: line[key] for key in ("at", "run", "workload", "builds", "outcome", "reset")}
    add.file.write_text(json.dumps(old) + "\n")
    add.file.with_suffix(".owner").unlink()
    assert add(0.99).drift["p"].steps == 2


@pytest.mark.parametrize(
    ("name", "origins", "is_refused"),
    [
        ("rccl", ["https://x:token@example.test/a/rccl", "git@example.test:a/rccl.git"], False),
        ("rccl", ["https://example.test/a/rccl", "https://example.test/b/rccl"], True),
        ("rccl", [None, None], False),
        (None, ["https://example.test/a/rccl", "ssh://git@example.test:22/a/rccl.git/"], False),
        (None, [None, None], True),
    ],
)
def test_a_series_belongs_to_one_project(tmp_path, monkeypatch, name, origins, is_refused):
    monkeypatch.setenv("SEATRIAL_HOME", str(tmp_path))
    projects = []
    for number, origin in enumerate(origins):
        git(tmp_path, "init", str(root := tmp_path / str(number)))
        if origin:
            git(root, "remote", "add", "origin", origin)
        (root / "seatrial.toml").write_text(f'project.name = "{name}"' if name else "")
        projects.append(Project.load(root))
    Series(projects[0], "nightly").reset("a start")
    with pytest.raises(BadInput, match="belongs to") if is_refused else nullcontext():
        series_for(projects[1], "nightly", [], aa=False)


@pytest.mark.parametrize(("verdict", "worst"), [(GateVerdict.PASS, "p"), (GateVerdict.SLOWER, "p:time")])
def test_the_history_names_a_secondary_point_only_if_it_failed(verdict, worst):
    points = {
        "p": PointEffect(100, 99, -0.01, None, None, GateVerdict.PASS),
        "p:time": PointEffect(100, 80, -0.2, None, None, verdict, is_secondary=True),
    }
    entry = Entry(0, "run", "w", outcome=WorkloadResult(verdict, "pair", 2, points))
    assert next(describe_history(None, [entry], {})).rows[0][3] == worst
