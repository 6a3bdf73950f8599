"""Each command gets its own `secrets`, and no secret or other credential is kept anywhere."""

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
    promotion, calls = sandbox.json("trial")["promotion"]["id"], sandbox.trace.measured()
    for table in ("build", "families", "census", "promotion"):
        sandbox.config[table]["secrets"] = ["HF_TOKEN"]
    assert sandbox.json("trial")["promotion"]["id"] == promotion
    assert sandbox.json("trial", HF_TOKEN="a_new_token")["promotion"]["id"] == promotion
    assert sandbox.trace.measured() == calls and list(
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


def leaks(sandbox, *more):
    found = files_with(MARK, sandbox.root, sandbox.world, *more)
    return [file for file in found if not file.endswith("seatrial.toml")]


def test_credentials_that_are_not_declared_reach_no_file(sandbox):
    job(sandbox, 'echo "error: $HF_TOKEN $API_KEY $DATA $TYPED_TOKEN $MAX_TOKENS ftp://a:$PIN@b" >&2; exit 1')
    sandbox.config["jobs"]["work"].setdefault("env", {}).update(API_KEY=f"env_{MARK}", MAX_TOKENS="4096")
    shell = {"HF_TOKEN": f"hf_{MARK}", "DATA": f"https://me:{MARK}@example.invalid", "PIN": MARK[::-1]}
    typed = "--set", f"jobs.work.env.TYPED_TOKEN=typed_{MARK}"
    outcome = sandbox.run("run", "work", *typed, code=3, **shell)
    assert "error: *** *** https://me:***@example.invalid *** 4096 ftp://a:***@b" in outcome.stdout
    sandbox.run("report")
    assert leaks(sandbox) == []


def test_a_credential_of_the_host_alone_is_masked_there_and_in_fetched_files(sandbox, testbed):
    job(sandbox, 'echo "token $SITE_TOKEN" | tee "$SEATRIAL_OUT/run.log"; hold gate')
    sandbox.on(testbed, ["h1"])
    testbed.configure("h1", f"SetEnv SITE_TOKEN=site_{MARK[::-1]}")
    held, command = gate(sandbox), sandbox.start("run", "work", "--json")
    command.until(lambda: files_with("token ***", sandbox.world, testbed.home("h1")), "its log on the host")
    held.unlink()
    out = sandbox.root / command.finish().json["items"][0]["out"]
    assert (out / "run.log").read_text() == "token ***\n" and files_with(MARK[::-1], sandbox.root) == []


def test_each_arm_of_a_gate_gets_its_own_credential_and_no_request_holds_it(sandbox, libraries):
    sandbox.gates(libraries, prove_swap=False, method="pair", teardown="true", passes=1)
    sandbox.config["gate"]["workloads"]["allreduce"]["env"]["API_KEY"] = f"shared_{MARK}"
    for arm in ("baseline", "candidate"):
        sandbox.config["gate"][arm] = {"env": {"ARM_TOKEN": f"{arm}_{MARK}"}}
    show = 'echo "$SEATRIAL_ARM ${ARM_TOKEN%_*} ${API_KEY%_*}" >>"$WORLD/given"; env >&2; '
    sandbox.hook(show + '[ "$SEATRIAL_ARM" = baseline ] || hold gate')
    held, command = gate(sandbox), sandbox.start("gate", "run", "--logs", sandbox.world / "logs")
    command.until(lambda: files_with("candidate candidate shared", sandbox.world), "the second arm")
    assert leaks(sandbox) == []
    held.unlink()
    command.finish(code=None)
    assert (
        given(sandbox) == {"baseline baseline shared", "candidate candidate shared"} and leaks(sandbox) == []
    )


def test_a_queued_run_gets_the_credential_in_env_that_the_queue_does_not_store(sandbox):
    job(sandbox, 'echo "${API_KEY%_*} $MODE" >"$WORLD/given"')
    env = sandbox.config["jobs"]["work"].setdefault("env", {})
    env |= {"API_KEY": f"old_{MARK}", "MODE": "queued"}
    run = sandbox.json("run", "work", "--detach")["run"]
    env |= {"API_KEY": f"new_{MARK}", "MODE": "edited"}
    sandbox.run("wait", run)
    assert given(sandbox) == {"new queued"} and leaks(sandbox) == []


def test_a_queued_run_whose_credential_was_removed_says_so(sandbox):
    job(sandbox, "true")
    (env := sandbox.config["jobs"]["work"].setdefault("env", {}))["API_KEY"] = f"env_{MARK}"
    run = sandbox.json("run", "work", "--detach")["run"]
    del env["API_KEY"]
    assert "jobs.work.env.API_KEY held a secret" in sandbox.json("wait", run, code=2)["error"]


def test_the_queue_refuses_a_credential_that_only_the_command_line_has(sandbox):
    job(sandbox, "true")
    error = sandbox.json("run", "work", "--detach", "--set", f"jobs.work.env.A_TOKEN=a_{MARK}", code=2)[
        "error"
    ]
    assert "A_TOKEN=*** holds a credential" in error and leaks(sandbox) == []


def test_a_job_gets_the_password_in_its_item_and_no_record_does(sandbox):
    job(
        sandbox,
        'echo "$SEATRIAL_ITEM" | cksum >"$SEATRIAL_OUT/sum"; echo "$URL" | cksum | cmp - "$SEATRIAL_OUT/sum"',
    )
    url = f"https://me:{MARK}@example.invalid/a"
    sandbox.config["jobs"]["work"].setdefault("env", {})["URL"] = url
    result = sandbox.run("run", "work", url, "--json")
    assert MARK not in result.stdout and files_with(MARK, sandbox.root / ".seatrial") == []


def test_a_trainings_dry_run_leaves_out_a_credential(sandbox):
    sandbox.trains(env={"API_KEY": f"env_{MARK}", "MODE": "quick"})
    printed = sandbox.run("train", "--dry-run", "--json")
    assert MARK not in printed.stdout and 'train.env."MODE"=quick' in printed.json["command"]
