"""The madengine example's command, against stand-ins for madengine, Docker and srun."""

import csv
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import seatrial
from tests.support.libraries import NEW, OLD

EXAMPLE = Path(seatrial.__file__).parent / "examples" / "madengine"
WORKLOADS = tomllib.loads((EXAMPLE / "seatrial.toml").read_text())["gate"]["workloads"]
MODELS = json.loads((EXAMPLE / "models.json").read_text())
LLAMA, PP4, SERVING = "llama-3.1-70b-training", "llama-3.1-70b-pp4-training", "deepseek-r1-sglang-disagg"
IMAGES = {name: f"registry.invalid/{name}@sha256:{'0' * 64}" for name in ("primus", "maxtext", "sglang")}
TOKEN = "hf_not_a_real_token"

SRUN = """#!/bin/sh
while case $1 in --*) true ;; *) false ;; esac; do shift; done
for node in $SEATRIAL_NODES; do SLURMD_NODENAME=$node "$@" || failed=1; done
exit ${failed:-0}
"""
DOCKER = """#!/bin/sh
echo "$SLURMD_NODENAME $*" >> "$SEEN/docker"
case $1 in
build) cp -R . "$SEEN/$3-$SLURMD_NODENAME"; exit ${BUILD_EXIT:-0} ;;
ps) echo leftover ;;
esac
"""
# Like the real one, it prints what it hands to Docker, and gives a node without metrics an empty row.
MADENGINE = f"""#!{sys.executable} -S
import json, os, sys
from pathlib import Path
env, option = os.environ, dict(zip(sys.argv, sys.argv[1:]))
seen = dict(env=dict(env), manifest=json.loads(Path(option["-m"]).read_text()), secrets=Path("../secrets").read_text())
Path(env["SEEN"], env["SLURMD_NODENAME"]).write_text(json.dumps(seen))
print(seen)
rows = env["ROWS"] if env["MAD_COLLECT_METRICS"] == "true" else env.get("WORKER_ROWS", "m,,,,SUCCESS,")
if rows != "none":
    Path(option["-o"]).write_text("model,training_precision,performance,metric,status,precision\\n" + rows)
(model,) = seen["manifest"]["built_models"].values()
if env["MAD_COLLECT_METRICS"] == "true" and (status := env.get("SCRIPT_STATUS", "SUCCESS")):
    Path(model["multiple_results"]).write_text("model,performance,metric,status\\nm,300,tok/s," + status)
sys.exit(int(env.get("MADENGINE_EXIT", 0)))
"""


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


class Site:
    """A copy of the example, filled in, that runs a pass as the gate does."""

    def __init__(self, root):
        self.root = root
        self.project, self.out, self.seen = root / "project", root / "out", root / "seen"
        shutil.copytree(EXAMPLE, self.project)
        for name, text in {"srun": SRUN, "docker": DOCKER, "madengine": MADENGINE}.items():
            program(root / "bin" / name, text)
        (root / "bin/python3").symlink_to(sys.executable)
        for model in MODELS.values():
            script = root / "MAD" / model["script"]
            program(script, "")
            for setting in model.get("must_read", ()):
                program(script.with_name(f"{setting}.sh"), f"echo ${setting}")
        program(root / "weights/config.json", "{}")
        (root / "tmp").mkdir()
        self.library = root / "librccl.so.1"
        self.library.write_text("the candidate")
        self.set(mad_dir=str(root / "MAD"), images=IMAGES, host_rdma_libraries=["/etc/libibverbs.d"])

    def set(self, **settings):
        path = self.project / "site.json"
        path.write_text(json.dumps(json.loads(path.read_text()) | settings))

    def run(self, name, arm="baseline", **extra):
        workload = WORKLOADS[name]
        for folder in (self.out, self.seen):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        self.nodes = [f"n{index}" for index in range(1, workload["nodes"] + 1)]
        env = {
            "PATH": f"{self.root / 'bin'}:{os.defpath}",
            "TMPDIR": str(self.root / "tmp"),
            "SEEN": str(self.seen),
            "ROWS": "m,,1500.5,tok_per_s_per_gpu_avg,SUCCESS,BF16\nm,,1900,tok_per_s_per_gpu_avg,SUCCESS,FP8",
            "SLURM_JOB_ID": "7",
            "SEATRIAL_ARM": arm,
            "SEATRIAL_NODES": " ".join(self.nodes),
            "SEATRIAL_OUT": str(self.out),
            "SEATRIAL_SWEEP": " ".join(workload.get("sweep", ())),
            "SEATRIAL_MODEL_DIR": str(self.root / "weights"),
            "NCCL_DEBUG": "INFO",
            "NCCL_DEBUG_SUBSYS": "INIT,NET",
        } | workload.get("env", {})
        if arm == "candidate":
            env |= {"SEATRIAL_LIBRARY": str(self.library), "LD_PRELOAD": self.library.name}
        return subprocess.run(
            workload["command"], shell=True, cwd=self.project, env=env | extra, capture_output=True, text=True
        )

    def passes(self, name, arm="baseline", **extra):
        """The manifest and the recipe of a pass that must succeed."""
        done = self.run(name, arm, **extra)
        assert done.returncode == 0, done.stderr
        return json.loads((self.out / "manifest.json").read_text()), (self.out / "Dockerfile").read_text()

    def refuses(self, name, message, **extra):
        done = self.run(name, **extra)
        assert done.returncode == 1
        assert message in done.stderr and "Traceback" not in done.stderr
        assert not list(self.out.iterdir()) and not list(self.seen.iterdir())
        return done.stderr

    def on(self, node):
        return json.loads((self.seen / node).read_text())


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def volumes(manifest):
    (model,) = manifest["built_models"].values()
    options = shlex.split(model["additional_docker_run_options"])
    return [option.removeprefix("--volume=") for option in options if option.startswith("--volume=")]


def test_the_suite_is_one_nightly_and_four_weekly_workloads():
    assert {name: (table["schedule"], table["nodes"]) for name, table in WORKLOADS.items()} == {
        LLAMA: ("nightly", 2),
        "gpt-oss-120b-training": ("weekly", 2),
        PP4: ("weekly", 2),
        "llama-3.1-405b-maxtext": ("weekly", 4),
        SERVING: ("weekly", 4),
    }


@pytest.mark.parametrize("name", WORKLOADS)
def test_the_arms_differ_only_in_the_library_swap(site, name):
    baseline, base_recipe = site.passes(name)
    candidate, recipe = site.passes(name, "candidate")

    assert base_recipe.startswith(f"FROM {IMAGES[MODELS[name]['image']]}\n")
    assert recipe.startswith(base_recipe) and "swap.sh" not in base_recipe
    assert hashlib.sha256(b"the candidate").hexdigest() in recipe and "RUN sh /opt/seatrial/swap.sh" in recipe
    image = candidate["built_images"][name]["docker_image"]
    for rank, node in enumerate(site.nodes):
        context, seen = site.seen / f"{image}-{node}", site.on(node)
        assert (context / "Dockerfile").read_text() == recipe
        assert (context / "library").read_text() == "the candidate" and (context / "swap.sh").exists()
        assert seen["manifest"] == candidate and "LD_PRELOAD" not in seen["env"]
        topology = [seen["env"][key] for key in ("NODE_RANK", "NNODES", "MASTER_ADDR")]
        assert topology == [str(rank), str(len(site.nodes)), "n1"]
    assert len(list(site.out.glob("node_*.log"))) == len(site.nodes)
    assert not list((site.root / "tmp").iterdir())

    assert baseline["built_images"][name]["docker_image"] != image
    baseline["built_images"][name]["docker_image"] = image
    assert baseline == candidate
    assert "slurm" not in candidate["deployment_config"]  # or madengine would leave the allocation
    assert candidate["built_models"][name]["scripts"] == MODELS[name]["script"]
    env = candidate["context"]["docker_env_vars"]
    assert env.items() >= ({"NCCL_DEBUG": "INFO"} | WORKLOADS[name].get("env", {})).items()


def test_serving_sweeps_its_gated_points_three_times_in_one_server_start(site):
    manifest, _ = site.passes(SERVING)
    workload = WORKLOADS[SERVING]
    assert [workload[key] for key in ("method", "passes", "timeout_s")] == ["pair", 1, 3 * 3600]
    assert manifest["context"]["docker_env_vars"] == {
        "BENCHMARK_ITR": "3",
        "BENCHMARK_COMBINATIONS": "1024/1024 8192/1024",
        "BENCHMARK_CONCURRENCY_LEVELS": "64",
        "MOE_A2A_BACKEND": "none",
        "OMP_NUM_THREADS": "8",
        "NCCL_DEBUG": "INFO",
        "NCCL_DEBUG_SUBSYS": "INIT,NET",
        "xP": "2",
        "yD": "2",
        "GPUS_PER_NODE": "8",
        "MODEL_PATH": "/model",
        "SLURM_JOB_ID": "7",
    }
    # No RDMA library of the host, and the servers' logs land where the gate looks for them.
    assert volumes(manifest) == [f"{site.root}/weights:/model:ro", f"{site.out}/servers:/run_logs/7"]
    assert workload["node_logs"] == ["servers/prefill_NODE*.log", "servers/decode_NODE*.log"]
    assert (site.out / "servers").stat().st_mode & 0o7777 == 0o1777


def test_training_publishes_the_last_nodes_rows_by_precision_whatever_madengine_exits_with(site):
    manifest, _ = site.passes(LLAMA, MADENGINE_EXIT="3")
    rows = csv.DictReader((site.out / WORKLOADS[LLAMA]["results"]).read_text().splitlines())
    assert {row["training_precision"]: row["performance"] for row in rows} == {
        "BF16": "1500.5",
        "FP8": "1900",
    }
    assert [site.on(node)["env"]["MAD_COLLECT_METRICS"] for node in site.nodes] == ["false", "true"]
    assert "--node_rank=1" in site.on("n2")["env"]["MAD_MULTI_NODE_RUNNER"]
    assert volumes(manifest) == ["/etc/libibverbs.d:/etc/libibverbs.d:ro"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"ROWS": "none"}, "exited 0 on n2 and wrote no perf.csv"),
        ({"ROWS": ""}, "measured nothing on n2"),
        ({"ROWS": "m,,0,tok_per_s_per_gpu_avg,SUCCESS,BF16"}, "measured nothing on n2"),
        ({"ROWS": "m,,9,tok_per_s_per_gpu_avg,FAILURE,BF16"}, "recorded a failure on n2"),
        ({"WORKER_ROWS": "m,,,,FAILURE,"}, "recorded a failure on n1"),
        ({"SCRIPT_STATUS": "FAILURE"}, "The script recorded a failure"),
        ({"SCRIPT_STATUS": ""}, "The script left no perf_primus"),
        ({"BUILD_EXIT": "1"}, "did not build on n1"),
    ],
)
def test_a_failure_fails_the_pass_though_madengine_exits_zero_and_leaves_no_container(site, fault, message):
    done = site.run(LLAMA, **fault)
    assert done.returncode == 1 and message in done.stderr
    assert (site.seen / "docker").read_text().splitlines()[-4:] == [
        f"{node} {command}"
        for node in site.nodes
        for command in ("ps --all --quiet --filter=label=seatrial.job=7", "rm --force leftover")
    ]


def test_as_shipped_it_says_what_the_site_must_supply(site):
    shutil.copy(EXAMPLE / "site.json", site.project)
    site.refuses(LLAMA, "Set mad_dir in site.json")
    site.set(mad_dir=str(site.root / "MAD"))
    site.refuses(LLAMA, "Set images.primus in site.json")


@pytest.mark.parametrize("image", ["rocm/primus:v1", "rocm/primus@sha256:abc", IMAGES["primus"] + "\nRUN id"])
def test_an_image_must_be_pinned_by_digest(site, image):
    site.set(images={"primus": image})
    site.refuses(LLAMA, "pinned by digest")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"SEATRIAL_MODEL_DIR": ""}, "Set model_dir"),
        ({"SEATRIAL_MODEL_DIR": "/nonexistent"}, "Set model_dir"),
        ({"SEATRIAL_SWEEP": ""}, "Set sweep"),
        ({"SEATRIAL_SWEEP": "isl1_osl1_con1 big"}, "Set sweep"),
        ({"SEATRIAL_NODES": "n1 n2 n3"}, "2 prefill and 2 decode nodes do not make 3"),
    ],
)
def test_serving_is_refused_without_its_weights_sweep_or_nodes(site, change, message):
    site.refuses(SERVING, message, **change)


def test_scripts_that_would_ignore_the_pipeline_layout_are_refused(site):
    next((site.root / "MAD").rglob("PRIMUS_EXTRA_ARGS.sh")).unlink()
    site.refuses(PP4, "reads PRIMUS_EXTRA_ARGS")


def test_a_misspelt_setting_is_named(site):
    site.set(docker_option=[])
    site.refuses(LLAMA, "docker_option")


@pytest.mark.parametrize("variable", ["HF_TOKEN", "MAD_SECRETS_HFTOKEN"])
def test_the_token_reaches_the_container_and_nothing_that_is_kept(site, variable):
    secrets = {variable: TOKEN, "SGLANG_API_KEY": "another-secret-value"}
    manifest, _ = site.passes(LLAMA, "candidate", **secrets)
    seen = site.on("n1")
    assert "--env-file=../secrets" in manifest["built_models"][LLAMA]["additional_docker_run_options"]
    assert seen["secrets"] == f"MAD_SECRETS_HFTOKEN={TOKEN}\n" and "MAD_SECRETS_HFTOKEN" not in seen["env"]
    assert "MAD_SECRETS_HFTOKEN=***" in (site.out / "node_n1.log").read_text()
    for path in [*site.out.iterdir(), *site.seen.glob("seatrial-overlay*/*"), site.seen / "docker"]:
        assert not any(value in path.read_text() for value in secrets.values()), path
    assert not list((site.root / "tmp").iterdir())


def test_a_secret_in_the_settings_is_refused_and_not_repeated(site):
    site.set(container_env={"HF_TOKEN": TOKEN})
    assert TOKEN not in site.refuses(LLAMA, "HF_TOKEN in site.json looks like a secret")
    site.set(container_env={"MIRROR": f"https://me:{TOKEN}@mirror.invalid"})
    assert TOKEN not in site.refuses(LLAMA, "The value of HF_TOKEN", HF_TOKEN=TOKEN)


def test_the_swap_replaces_every_copy_keeps_its_runpath_and_fails_when_there_is_none(site):
    image = site.root / "image"
    image.mkdir()
    # Here a library's RUNPATH is its last line.
    program(
        site.root / "bin/patchelf", '#!/bin/sh\n[ $1 = --print-rpath ] && tail -1 "$2" || echo " $2" >> "$3"'
    )

    def swap():
        env = {"PATH": f"{site.root / 'bin'}:{os.defpath}"}
        return subprocess.run(["sh", EXAMPLE / "swap.sh", site.library, image], env=env, capture_output=True)

    assert b"no librccl.so" in swap().stderr and swap().returncode == 1
    program(image / "rocm/librccl.so.1.0", "old\n/rocm")
    program(image / "torch lib/librccl.so", "old\n$ORIGIN")
    (image / "rocm/librccl.so.1").symlink_to("librccl.so.1.0")
    assert swap().returncode == 0
    assert (image / "rocm/librccl.so.1").read_text() == "the candidate /rocm\n"
    assert (image / "torch lib/librccl.so").read_text() == "the candidate $ORIGIN\n"


def test_the_nightly_suite_runs_through_the_gate_on_real_slurm(cluster, sandbox, libraries, tmp_path):
    site = Site(tmp_path / "site")
    site.seen.mkdir()
    (site.root / "bin/srun").unlink()
    shutil.copy(libraries.new, site.project)
    banner = f"print('RCCL version :', {NEW!r} if env['SEATRIAL_ARM'] == 'candidate' else {OLD!r})"
    program(site.root / "bin/madengine", MADENGINE.replace("print(seen)", banner))
    result = sandbox.json(
        *("gate", "run", "--schedule", "nightly", "--project", site.project),
        *("--set", "clusters.gpu.sbatch_args=[]", "--set", f"clusters.gpu.work_dir={tmp_path / 'shared'}"),
        PATH=f"{site.root / 'bin'}:{cluster.env['PATH']}",
        SEEN=str(site.seen),
        ROWS="m,,1500.5,tok_per_s_per_gpu_avg,SUCCESS,BF16\nm,,1900,tok_per_s_per_gpu_avg,SUCCESS,FP8",
    )
    ((name, found),) = result["gate"]["workloads"].items()
    assert (name, found["verdict"], found["swap_proved"], list(found["points"])) == (
        LLAMA,
        "pass",
        True,
        ["BF16", "FP8"],
    )
