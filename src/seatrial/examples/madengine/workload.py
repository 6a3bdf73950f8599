"""One pass of a gate workload: write madengine's manifest and the overlay recipe, and run them on every node.

Given a `slurm` table, madengine submits a job of its own, which would run outside the gate's allocation.
So this does what that job would do: one local `madengine run` on each node, under srun.
"""

from __future__ import annotations

import csv
import hashlib
import json
import math
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PORT = "29500"
PINNED = re.compile(r"[a-z0-9][\w./:-]*@sha256:[0-9a-f]{64}")
POINT = re.compile(r"isl(\d+)_osl(\d+)_con(\d+)")
# A container inherits nothing, so these are written into the manifest.
FORWARDED = re.compile(r"(NCCL|RCCL|GLOO|HSA|MORI|NVTE|PRIMUS|SGLANG|BENCHMARK|MOE|OMP)_")
SECRET = re.compile(r"SECRET|PASSW|CREDENTIAL|TOKEN$|APIKEY|_KEY$|_AUTH$", re.IGNORECASE)


class Refused(Exception):
    """What is wrong, and what to do about it."""


@dataclass(frozen=True)
class Model:
    """An entry of models.json."""

    image: str
    script: str
    args: str
    csv: str
    launcher: str
    reporter: int = 0  # the node whose rows count: Megatron prints throughput on the last
    precision: str = ""
    prefill: int = 0
    decode: int = 0
    must_read: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Site:
    """site.json."""

    mad_dir: str
    images: dict[str, str]
    gpus_per_node: int
    docker_options: list[str]
    host_rdma_libraries: list[str]
    container_env: dict[str, str]


@dataclass(frozen=True)
class Pass:
    name: str
    model: Model
    site: Site
    nodes: list[str]
    out: Path
    job: str
    library: str

    @classmethod
    def load(cls, name: str) -> Pass:
        try:
            models = json.loads((HERE / "models.json").read_text())
            if name not in models:
                raise Refused(f"{name} is not in models.json, which has {', '.join(models)}.")
            model, site = Model(**models[name]), Site(**json.loads((HERE / "site.json").read_text()))
        except (OSError, ValueError, TypeError) as error:
            raise Refused(f"site.json or models.json cannot be read: {error}") from None
        try:
            nodes, out, job = (os.environ[key] for key in ("SEATRIAL_NODES", "SEATRIAL_OUT", "SLURM_JOB_ID"))
        except KeyError as key:
            raise Refused(f"{key} is not set. Run this by `seatrial gate run`, on a Slurm cluster.") from None
        return cls(name, model, site, nodes.split(), Path(out), job, os.environ.get("SEATRIAL_LIBRARY", ""))


def check_scripts(run: Pass) -> None:
    """MAD's scripts ignore settings that they do not know, and would then measure something else."""
    if not Path(run.site.mad_dir).is_absolute():
        raise Refused("Set mad_dir in site.json to the absolute path of a ROCm/MAD checkout on the nodes.")
    script = Path(run.site.mad_dir, run.model.script)
    if not script.is_file():
        raise Refused(f"{script} does not exist. Check mad_dir in site.json, and the checkout's revision.")
    sources = (path for kind in ("sh", "py", "yaml") for path in script.parent.rglob(f"*.{kind}"))
    text = "\n".join(path.read_text(errors="replace") for path in sources)
    for setting in run.model.must_read:
        if not re.search(rf"\b{setting}\b", text):
            raise Refused(f"Nothing in {script.parent} reads {setting}. Use a revision of MAD that does.")


def recipe(run: Pass) -> str:
    base = run.site.images.get(run.model.image, "")
    if not PINNED.fullmatch(base):
        raise Refused(
            f"Set images.{run.model.image} in site.json to an image pinned by digest, as NAME@sha256:DIGEST. "
            "A tag can move between one arm and the other."
        )
    text = (HERE / "base.Dockerfile").read_text().replace("@BASE_IMAGE@", base)
    if run.library:
        digest = hashlib.sha256(Path(run.library).read_bytes()).hexdigest()
        text += (HERE / "swap.Dockerfile").read_text().replace("@LIBRARY_SHA256@", digest)
    return text


def image_of(recipe: str) -> str:
    return f"seatrial-overlay:{hashlib.sha256(recipe.encode()).hexdigest()[:16]}"


def serving(run: Pass) -> tuple[dict[str, str], list[str]]:
    """The container's variables and mounts for disaggregated serving."""
    model = run.model
    if len(run.nodes) != model.prefill + model.decode:
        raise Refused(
            f"{model.prefill} prefill and {model.decode} decode nodes do not make {len(run.nodes)}."
        )
    weights = os.environ.get("SEATRIAL_MODEL_DIR", "")
    if not weights or not Path(weights, "config.json").is_file():
        raise Refused(
            f"Set model_dir of {run.name} in seatrial.toml to the weights' folder, with its config.json."
        )
    sweep = os.environ.get("SEATRIAL_SWEEP", "").split()
    points = [match.groups() for match in map(POINT.fullmatch, sweep) if match]
    if not sweep or len(points) != len(sweep):
        raise Refused(f"Set sweep of {run.name} in seatrial.toml to points like isl1024_osl1024_con64.")
    env = {
        "MODEL_PATH": "/model",
        "xP": str(model.prefill),
        "yD": str(model.decode),
        "SLURM_JOB_ID": run.job,
        "BENCHMARK_COMBINATIONS": " ".join(dict.fromkeys(f"{isl}/{osl}" for isl, osl, _ in points)),
        "BENCHMARK_CONCURRENCY_LEVELS": " ".join(dict.fromkeys(con for _, _, con in points)),
    }
    return env, [f"{weights}:/model:ro", f"{run.out / 'servers'}:/run_logs/{run.job}"]


def manifest(run: Pass, image: str) -> dict[str, Any]:
    model, site = run.model, run.site
    for key in filter(SECRET.search, site.container_env):
        raise Refused(f"{key} in site.json looks like a secret. Export HF_TOKEN on the cluster instead.")
    env = site.container_env | {
        key: value
        for key, value in sorted(os.environ.items())
        if FORWARDED.match(key) and not SECRET.search(key)
    }
    env["GPUS_PER_NODE"] = str(site.gpus_per_node)
    options = [*site.docker_options, f"--label=seatrial.job={run.job}"]
    if model.prefill:
        # SGLang's KV transfer is built against the image's own RDMA libraries, so the host's stay out.
        variables, mounts = serving(run)
        env |= variables
    else:
        mounts = [f"{path}:{path}:ro" for path in site.host_rdma_libraries]
        options.append("--env-file=../secrets")
    # madengine cannot mount read-only from its own `docker_mounts`.
    options += [f"--volume={mount}" for mount in mounts]
    return {
        "built_images": {run.name: {"docker_image": image, "local_image": True, "gpu_vendor": "AMD"}},
        "built_models": {
            run.name: {
                "name": run.name,
                "scripts": model.script,
                "args": model.args,
                "n_gpus": str(site.gpus_per_node),
                "training_precision": model.precision,
                "multiple_results": model.csv,
                "tags": ["seatrial"],
                "additional_docker_run_options": shlex.join(options),
            }
        },
        "context": {"gpu_vendor": "AMD", "guest_os": "UBUNTU", "docker_env_vars": env},
        "deployment_config": {
            "target": "docker",
            "distributed": {
                "launcher": model.launcher,
                "nnodes": len(run.nodes),
                "nproc_per_node": site.gpus_per_node,
            },
        },
    }


def secrets() -> dict[str, str]:
    """Shorter values are switches, such as 1 or false, and would match anywhere."""
    return {key: value for key, value in os.environ.items() if SECRET.search(key) and len(value) >= 8}


def lead(run: Pass) -> None:
    """On the first node: write the files, then have every node build and run."""
    for tool in ("srun", "docker", "madengine"):
        if not shutil.which(tool):
            raise Refused(f"{tool} is not on the PATH of {run.nodes[0]}. Every node needs it.")
    check_scripts(run)
    dockerfile = recipe(run)
    files = {
        "Dockerfile": dockerfile,
        "manifest.json": json.dumps(manifest(run, image_of(dockerfile)), indent=2),
    }
    for key, value in secrets().items():
        if any(value in text or json.dumps(value)[1:-1] in text for text in files.values()):
            raise Refused(
                f"The value of {key} is also in a setting, and would reach the manifest. Remove it there."
            )
    for name, text in files.items():
        with (run.out / name).open("x") as file:
            file.write(text)
    if run.model.prefill:
        (run.out / "servers").mkdir()
        (run.out / "servers").chmod(0o1777)  # NFS maps the container's root to another user

    env = dict(os.environ)
    if run.library:  # it is for the containers, not for Docker and madengine themselves
        env.pop("LD_PRELOAD", None)
    count, scratch = len(run.nodes), f"seatrial-madengine-{uuid.uuid4().hex}"

    def everywhere(step: str) -> bool:
        srun = ["srun", f"--nodes={count}", f"--ntasks={count}", "--ntasks-per-node=1", "--export=ALL"]
        srun += [f"--kill-on-bad-exit={int(step != 'clean')}", "--cpu-bind=none"]
        task = [sys.executable, "-B", str(HERE / "workload.py"), run.name, step, scratch]
        return not subprocess.run([*srun, *task], env=env, stdin=subprocess.DEVNULL).returncode

    # Building apart keeps a slow pull on one node from timing out the others' rendezvous.
    if not (everywhere("build") and everywhere("measure")):
        everywhere("clean")  # srun killed the other nodes' tasks, but their containers belong to dockerd
        raise Refused(f"{run.name} failed on a node. The logs are in {run.out}.")


def logged(argv: list[str], log: Path, cwd: Path, env: dict[str, str]) -> int:
    """Run a command with its output, less any secret, in `log`."""
    hidden = sorted(secrets().values(), key=len, reverse=True)
    with log.open("x", buffering=1) as file:
        process = subprocess.Popen(
            argv, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
        )
        for line in process.stdout or ():
            for value in hidden:
                line = line.replace(value, "***")
            file.write(line)
    return process.wait()


def build(run: Pass, node: str, scratch: Path) -> None:
    shutil.copy(run.out / "Dockerfile", scratch)
    if run.library:
        shutil.copy(HERE / "swap.sh", scratch)
        shutil.copy(run.library, scratch / "library")
    image, log = image_of((scratch / "Dockerfile").read_text()), run.out / f"build_{node}.log"
    if logged(["docker", "build", "--tag", image, "."], log, scratch, dict(os.environ)):
        raise Refused(f"The overlay did not build on {node}. See {log.name}.")


def measure(run: Pass, node: str, scratch: Path) -> None:
    rank, count, gpus = run.nodes.index(node), len(run.nodes), run.site.gpus_per_node
    reports = node == run.nodes[run.model.reporter]
    # madengine prints the values of MAD_SECRETS_* and puts them on Docker's command line, so it gets none.
    env = {key: value for key, value in os.environ.items() if "MAD_SECRETS" not in key}
    token = os.environ.get("MAD_SECRETS_HFTOKEN") or os.environ.get("HF_TOKEN", "")
    (scratch / "secrets").write_text(f"MAD_SECRETS_HFTOKEN={token}\n")
    env |= {
        "MODEL_DIR": run.site.mad_dir,  # where madengine copies scripts/ from
        "MAD_DEPLOYMENT_TYPE": "slurm",
        "MAD_COLLECT_METRICS": str(reports).lower(),
        "MASTER_ADDR": run.nodes[0],
        "MASTER_PORT": PORT,
        "NNODES": str(count),
        "WORLD_SIZE": str(count),
        "NODE_RANK": str(rank),
        "RANK": str(rank),
        "NPROC_PER_NODE": str(gpus),
    }
    if run.model.launcher == "torchrun":  # or madengine would make it --standalone
        env["MAD_MULTI_NODE_RUNNER"] = (
            f"torchrun --nnodes={count} --nproc_per_node={gpus} --node_rank={rank} "
            f"--master_addr={run.nodes[0]} --master_port={PORT}"
        )
    # The container writes here as root, and madengine rewrites its manifest, so each node has its own.
    work, log = scratch / "work", run.out / f"node_{node}.log"
    work.mkdir()
    shutil.copy(run.out / "manifest.json", work)
    # The allocation has the real time limit. madengine's own would be 2 hours.
    command = [
        "madengine",
        "run",
        "-m",
        "manifest.json",
        "-o",
        "perf.csv",
        "--live-output",
        "--timeout",
        "604800",
    ]
    code = logged(command, log, work, env)
    try:
        rows = rows_of(work / "perf.csv")
    except FileNotFoundError:
        raise Refused(f"madengine exited {code} on {node} and wrote no perf.csv. See {log.name}.") from None
    if reports:
        publish(rows, run.out / "perf.csv")
    # It has exited 0 after a failure, and called a performance of 0 a success.
    if any(row.get("status") != "SUCCESS" for row in rows):
        raise Refused(f"madengine recorded a failure on {node}. See {log.name}.")
    if reports and not any(positive(row.get("performance")) for row in rows):
        raise Refused(f"madengine measured nothing on {node}. See {log.name}.")
    # Its merge calls every row that has a number a success, so only the script's own file has the real status.
    own = [row for path in work.rglob(run.model.csv) for row in rows_of(path)]
    if reports and not own:
        raise Refused(f"The script left no {run.model.csv} on {node}. Check `csv` in models.json.")
    if any(row.get("status", "SUCCESS") != "SUCCESS" for row in own):
        raise Refused(f"The script recorded a failure in {run.model.csv} on {node}. See {log.name}.")


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file, skipinitialspace=True))


def publish(rows: list[dict[str, str]], path: Path) -> None:
    with path.open("x", newline="") as file:
        columns = ["model", "training_precision", "performance", "metric", "status"]
        writer = csv.DictWriter(file, columns, extrasaction="ignore")
        writer.writeheader()
        for row in rows:
            # MAD's Megatron script runs each precision, and names it in a column of its own.
            writer.writerow(
                row | {"training_precision": row.get("precision") or row.get("training_precision")}
            )


def positive(text: str | None) -> bool:
    try:
        return 0 < float(text or "") < math.inf
    except ValueError:
        return False


def clean(run: Pass, scratch: Path) -> None:
    shutil.rmtree(scratch, ignore_errors=True)
    listing = ["docker", "ps", "--all", "--quiet", f"--filter=label=seatrial.job={run.job}"]
    if containers := subprocess.run(listing, capture_output=True, text=True).stdout.split():
        subprocess.run(["docker", "rm", "--force", *containers])


def on_node(run: Pass, step: str, scratch: Path) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that scancel leaves no container
    try:
        if step != "clean":
            scratch.mkdir(0o700)
            {"build": build, "measure": measure}[step](run, os.environ["SLURMD_NODENAME"], scratch)
    finally:
        clean(run, scratch)


def main(args: list[str]) -> None:
    try:
        if len(args) == 1:
            lead(Pass.load(args[0]))
        elif len(args) == 3:
            scratch = f"{args[2]}-{os.environ['SLURMD_NODENAME']}"  # nodes may share their TMPDIR
            on_node(Pass.load(args[0]), args[1], Path(tempfile.gettempdir(), scratch))
        else:
            raise Refused("Name one workload of models.json.")
    except (Refused, OSError) as error:
        sys.exit(f"workload.py: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
