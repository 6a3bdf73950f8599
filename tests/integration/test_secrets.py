"""`secrets`: each command gets its own, and no value is kept anywhere."""

import zlib

import psutil
import pytest

from tests.support.scenarios import files_with, gate, job, started

MARK = "9f3Kq7LmZx"  # in every value, so that one search finds any of them
TOKEN = f'hf_{MARK} it\'s "$HOME" \\ `x`\nsecond_{MARK}\n'
SHOW = 'printf "token %s\\n" "$HF_TOKEN" >&2; '
NAMES = "BUILD_KEY HF_TOKEN CHECK_KEY SEARCH_KEY GATE_KEY"


def note(who):
    """Shell text that notes which secrets a command has, and then prints all of its variables."""
    has = f'for name in {NAMES}; do printenv "$name" >/dev/null && echo "$name"; done | xargs'
    return f'echo "{who}: $({has})" >>"$WORLD/given"; env >&2; '


def given(sandbox):
    return set((sandbox.world / "given").read_text().splitlines())


def on_a_command_line():
    return [p.info for p in psutil.process_iter(["cmdline"]) if MARK in " ".join(p.info["cmdline"] or [])]


@pytest.fixture
def sandbox(sandbox):
    sandbox.env |= {name: f"{name.lower()}_{MARK}" for name in NAMES.split()} | {"HF_TOKEN": TOKEN}
    return sandbox


@pytest.mark.parametrize("where", ["ssh", "slurm"])
def test_a_job_gets_the_exact_value_and_no_file_or_command_line_holds_it(request, sandbox, where):
    exact = "python3 -c 'import os, zlib; print(zlib.crc32(os.environb[b\"HF_TOKEN\"]))'; "
    job(sandbox, exact + SHOW + 'hold gate; echo "error: $(echo "$HF_TOKEN" | sed -n 2p)" >&2; exit 1')
    sandbox.config["jobs"]["work"]["secrets"] = ["HF_TOKEN"]
    if where == "ssh":
        testbed = request.getfixturevalue("testbed")
        folders = [sandbox.on(testbed, ["h1"]).root, sandbox.world, testbed.home("h1")]
    else:
        folders = [sandbox.with_cluster(request.getfixturevalue("cluster")).root, sandbox.world]
        sandbox.config["clusters"]["ruby"]["sbatch_args"] = ["--export=NONE"]
        sandbox.config["hosts"] = {"ruby": {"cluster": "ruby"}}
    held, command = gate(sandbox), sandbox.start("run", "work", "--json")
    command.until(lambda: files_with("token ***", *folders), "its log on the host")
    running = sandbox.run("logs", 2, HF_TOKEN="").stdout
    assert f"\n{zlib.crc32(TOKEN.encode())}\n" in running and "token ***\n" in running
    assert (on_a_command_line(), files_with(MARK, *folders)) == ([], [])
    held.unlink()
    assert "error: ***" in command.finish(3).stdout and files_with(MARK, *folders) == []


def test_each_command_of_a_search_gets_only_its_own_secrets(sandbox, libraries):
    config, env = sandbox.config, {"WORLD": str(sandbox.world)}
    sandbox.gates(libraries, prove_swap=False, method="pair").commit("Add a workload")
    sandbox.hook('[ -z "${kind:-}" ] || { ' + note("$kind") + 'env >"$SEATRIAL_OUT/env"; }')
    config["build"]["secrets"], config["census"]["secrets"] = ["BUILD_KEY"], ["HF_TOKEN"]
    propose = note("propose") + 'echo "id=1 gain=8" >"$SEATRIAL_OUT/better"'
    config["search"] = {"propose": propose, "env": env, "secrets": ["SEARCH_KEY"]}
    config["promotion"] = {
        "apply": note("apply") + 'cp "$SEATRIAL_CANDIDATE" "$SEATRIAL_INCUMBENT"',
        "check": note("check") + "true",
        "gate": ["allreduce"],
        "env": env,
        "secrets": ["CHECK_KEY"],
    }
    workload = config["gate"]["workloads"]["allreduce"]
    workload |= {"command": note("gate") + workload["command"], "secrets": ["HF_TOKEN"]}
    config["gate"]["secrets"] = ["GATE_KEY"]
    assert sandbox.json("search", "--rounds", 1)["promotion"]["state"] == "prepared"
    assert given(sandbox) == {
        "build: BUILD_KEY",
        "families: ",
        "census: HF_TOKEN",
        "propose: SEARCH_KEY",
        "apply: CHECK_KEY",
        "check: CHECK_KEY",
        "gate: HF_TOKEN GATE_KEY",
    }
    assert files_with("GATE_KEY=***", sandbox.root) and files_with(MARK, sandbox.root, sandbox.world) == []


def test_a_gate_on_slurm_hands_secrets_to_its_nodes_and_keeps_them_out_of_its_requests(
    cluster, sandbox, libraries
):
    sandbox.with_cluster(cluster).gates(libraries, secrets=["HF_TOKEN"], nodes=2)
    (sandbox.world / "gate").touch()
    sandbox.hook(SHOW + 'hold gate; printf "token %s\\n" "$HF_TOKEN" >"$SEATRIAL_OUT/node.txt"; exit 1')
    command = sandbox.start("gate", "run", "--json")
    command.until(lambda: files_with("token ***", sandbox.world), "its log on the cluster")
    assert (on_a_command_line(), files_with(MARK, sandbox.world)) == ([], [])
    (sandbox.world / "gate").unlink()
    command.finish(code=None)
    assert any(file.endswith("node.txt") for file in files_with("token ***", sandbox.root))
    assert files_with(MARK, sandbox.root, sandbox.world) == []


def test_a_trainers_exception_and_the_doctors_import_are_masked(sandbox):
    sandbox.trains(secrets=["HF_TOKEN"], options={"hook": "raise KeyError(os.environ['HF_TOKEN'].strip())"})
    training = sandbox.start("train")
    assert training.process.wait(90) == 3 and "KeyError: '***'" in training.stderr
    assert 'train.secrets=["HF_TOKEN"]' in sandbox.run("train", "--dry-run").stdout
    sandbox.write("toy.py", "import os\nraise ValueError(os.environ['HF_TOKEN'])")
    sandbox.commit("Fail at import")
    del sandbox.config["families"], sandbox.config["census"]
    assert "ValueError: ***" in sandbox.json("doctor", code=3)["error"]
    assert files_with(MARK, sandbox.root, sandbox.world) == []


def test_adding_secrets_or_changing_one_keeps_the_run_its_evidence_and_its_promotion(sandbox):
    sandbox.field(0)
    promotion, calls = sandbox.json("trial")["promotion"]["id"], sandbox.trace.calls()
    for table in ("build", "families", "census", "promotion"):
        sandbox.config[table]["secrets"] = ["HF_TOKEN"]
    assert sandbox.json("trial")["promotion"]["id"] == promotion
    assert sandbox.json("trial", HF_TOKEN="a_new_token")["promotion"]["id"] == promotion
    assert sandbox.trace.calls() == calls and list(
        sandbox.ledger.select("SELECT count(DISTINCT question) FROM runs")[1]
    ) == [(1,)]

    # Landing runs no command. Its proof does, and is left for when the secret is there.
    proving = {"SEATRIAL_PROMOTION__PROOF_SEEDS": "20"}
    landed = sandbox.run("approve", promotion, "--json", HF_TOKEN="", **proving)
    assert "HF_TOKEN of [build], [census] is empty" in landed.stderr
    assert sandbox.ledger.promotions.get(promotion).proof is None
    assert landed.json["promotion"]["state"] == "landed"


def test_a_missing_secret_is_refused_only_by_the_commands_that_would_use_it(sandbox):
    sandbox.field(0)
    sandbox.config["census"]["secrets"] = ["UNSET_KEY", "HF_TOKEN"]
    error = sandbox.json("trial", code=2, HF_TOKEN="")["error"]
    assert "UNSET_KEY of [census] is not set" in error and "HF_TOKEN of [census] is empty" in error
    assert sandbox.trace.calls() == [] and not (sandbox.root / ".seatrial").exists()
    sandbox.run("families")
    checks = {(check["name"], check["state"]) for check in sandbox.json("doctor", code=2)["checks"]}
    assert {("secrets", "problem"), ("families", "ok"), ("census", "skipped")} <= checks


def test_a_named_jobs_logs_are_masked_and_its_products_and_short_secrets_are_not(sandbox):
    command = 'cd "$SEATRIAL_OUT"; echo "$BUILD_KEY $PIN" | tee train.log >made'
    job(sandbox, command, secrets=["BUILD_KEY", "PIN"])
    outcome = sandbox.run("run", "work", "a", "--json", PIN="12")
    out = sandbox.root / outcome.json["items"][0]["out"]
    assert [(out / name).read_text() for name in ("train.log", "made")] == [
        "*** 12\n",
        f"build_key_{MARK} 12\n",
    ]
    assert outcome.stderr.count("PIN is too short to be masked") == 1 and started(sandbox) == ["a"]
