"""init, doctor, --dry-run and completion, as a newcomer meets them."""

import re
import shutil
import subprocess

import pytest

from seatrial.config.project import Project
from tests.support.requirements import require


def found(answer, state):
    checks = [check for check in answer["checks"] if check["state"] == state]
    assert state not in ("warning", "problem") or all(check["cure"] for check in checks)
    return {(check["name"], check["host"]): f"{check['detail']} {check['cure']}" for check in checks}


def files_under(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_init_writes_a_config_that_loads_and_says_all_that_it_lacks(sandbox):
    sandbox.config, file = None, sandbox.root / "seatrial.toml"
    assert sandbox.json("init") == {"path": str(file)}
    said = sandbox.run("trial", "--dry-run", code=2).stderr
    assert all(lack in said for lack in ("[census]", "project.incumbent", "project.candidates"))

    filled = re.sub(r"^# (?=\[|\w+ = )", "", file.read_text(), flags=re.MULTILINE)
    file.write_text(filled)
    assert "is there already" in sandbox.run("init", code=2).stderr
    assert file.read_text() == filled
    assert Project.load(sandbox.root).families.floors == {"duel": 0.75}


def test_doctor_tries_the_commands_afresh_and_keeps_no_evidence(sandbox, tmp_path):
    sandbox.field(nulls=1)
    sandbox.trains()
    answer = sandbox.json("doctor", SEATRIAL_HOME=str(tmp_path / "no-server"))
    assert {check["state"] for check in answer["checks"]} == {"ok"}
    tried = {name for name, host in found(answer, "ok") if host}
    assert tried == {"connection", "build", "families", "census", "candidate", "trainer", "rollout"}
    assert sandbox.trace.most_jobs_at_once() == {"local": 1}
    assert not (tmp_path / "no-server").exists()

    sandbox.config["train"]["rollout"] = "toy:Trainer"
    sandbox.hook('[ "$id" != 1 ] || exit 7; [ "$kind" != families ] || exit 0; gain=$$')
    answer = sandbox.json("doctor", code=3)
    warnings, problems = found(answer, "warning"), found(answer, "problem")
    assert "do not repeat" in warnings["census", "local"]
    assert "exited 7" in warnings["candidate", "local"]
    assert "did not report the family duel" in problems["families", "local"]
    assert "has no method load, rollout" in problems["rollout", "local"]
    database = sandbox.ledger.evidence._db
    assert not any(database.execute(f"SELECT 1 FROM {table}") for table in ("scores", "shares", "faults"))


def test_doctor_shows_every_mistake_at_once(sandbox):
    sandbox.config["project"]["incumbent"] = "missing.txt"
    sandbox.config["census"]["needs"] = ["gpu"]
    sandbox.config["build"]["command"] = "./not-committed"
    sandbox.write("not-committed", "")
    answer = sandbox.json("doctor", code=2)
    problems = {("tags", None), ("incumbent", None), ("working tree", None), ("build", "local")}
    assert set(found(answer, "problem")) == problems
    assert set(found(answer, "warning")) == {("candidates", None)}


def test_doctor_reports_a_dead_host_and_compares_the_others(sandbox, testbed):
    sandbox.on(testbed, ["h1", "h2", "h3"]).candidate(1)
    sandbox.hook('id=0; [ "$SEATRIAL_HOST" != h2 ] || gain=1')
    testbed.cut("h3")
    answer = sandbox.start("doctor", "--json").finish(3).json
    assert "ssh h3 true" in found(answer, "problem")["connection", "h3"]
    assert set(found(answer, "warning")) == {("hosts", None), ("candidate", "h1"), ("candidate", "h2")}


def test_doctor_takes_no_lane_that_is_held_and_cancel_stops_it(sandbox, other):
    work = {"local": {"lanes": 1, "work_dir": str(sandbox.world / "work")}}
    sandbox.config["hosts"] = other.config["hosts"] = work
    sandbox.gate(when='[ "$kind" = families ]')
    holder = sandbox.start("doctor")
    holder.until(lambda: sandbox.trace.running("families"), "its families job")
    assert "every lane is busy" in found(other.json("doctor"), "warning")["commands", "local"]
    assert not other.trace.calls()
    sandbox.run("cancel")
    assert "cancelled" in holder.finish(3).stderr
    assert not list((sandbox.world / "work").glob("hosts/*/jobs/*"))


def test_doctor_asks_slurm_about_a_gate_that_has_no_git(sandbox, cluster, libraries):
    shutil.rmtree(sandbox.root / ".git")
    sandbox.config = {}
    sandbox.with_cluster(cluster).gates(libraries, nodes=2)
    assert {name for name, _ in found(sandbox.json("doctor"), "ok")} >= {"gate allreduce", "Slurm"}
    answer = sandbox.json("doctor", "--set", "clusters.ruby.partition=nowhere", code=3)
    assert "partition" in found(answer, "problem")["Slurm", "cluster:ruby"]


def test_a_dry_run_writes_nothing_and_learns_the_noise_from_a_census(sandbox, tmp_path):
    def plan(*words, code=0):
        sandbox.save()
        before = files_under(sandbox.root)
        env = {"SEATRIAL_HOME": str(tmp_path / "no-home")}
        outcome = sandbox.run(*words, "--dry-run", "--json", code=code, **env)
        assert files_under(sandbox.root) == before
        assert not (tmp_path / "no-home").exists()
        return outcome.json.get("plan") or outcome.json["error"]

    sandbox.in_full().field(nulls=3)
    assert "does not exist" in plan("families", "nowhere", code=2)
    first = plan("trial")
    steps = {step["name"]: step["most_evaluations"] for step in first["steps"]}
    scores, replays = 4 * 12 + 2 * 12 + 2 * 100, (16 + 1) + (16 + 2)
    assert steps == {"build": 0, "families": 5, "census": scores + replays, "promotion": 0}
    assert first["detectable"] is None

    assert sandbox.json("census")["census"]["evaluations"] == scores
    assert scores < sum(call.count for call in sandbox.trace.calls("census")) <= steps["census"]
    assert plan("census", "--set", "census.alpha=0.01")["detectable"]["next_attempt"] == 2
    sandbox.write("notes", "Another commit, and so another build.")
    sandbox.commit("Add notes")
    noise = plan("census")["detectable"]["noise"]
    assert noise["sd"] == pytest.approx(3.75 * 2**0.5, rel=0.3)
    assert plan("census", "--set", "census.version=other")["detectable"] is None


COMPLETERS = {
    "bash": """source ./script; COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=($1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
               _seatrial; echo "${COMPREPLY[@]}" """,
    "fish": "source ./script; complete --do-complete $argv[2]",
    "zsh": r"""zmodload zsh/zpty; zpty shell zsh -f -i
               zpty -w shell 'autoload compinit; compinit -u -D; source ./script; seatrial() { echo "<$*>" END$?; }'
               zpty -w shell "$1"$'\t'; zpty -r shell said '*END0*'; echo ${said##*<}""",
}


@pytest.mark.parametrize("shell", COMPLETERS)
def test_the_shell_completes_commands_and_flags(sandbox, shell):
    require(None if shutil.which(shell) else f"{shell} is not installed")
    sandbox.write("script", sandbox.run("completion", shell).stdout)
    sandbox.write("bin/seatrial", "").chmod(0o755)  # fish completes only what it can find
    env = {**sandbox.env, "PATH": f"{sandbox.root}/bin:{sandbox.env['PATH']}", "TERM": "xterm"}
    for typed, whole in (("seatrial doc", "doctor"), ("seatrial trial --dry", "--dry-run")):
        words = [shell, "-c", COMPLETERS[shell], shell, typed]
        done = subprocess.run(words, cwd=sandbox.root, env=env, capture_output=True, text=True, timeout=30)
        assert whole in done.stdout, done.stderr
