"""Checks every node of an allocation before the first phase, and again after a phase that failed."""

from seatrial.errors import Unfinished
from seatrial.gate.allocation import Allocation
from seatrial.gate.nodes import NodesLost
from seatrial.hosts import shell
from seatrial.ledger.call_output import Output


def check_nodes(
    allocation: Allocation, model_dir: str | None, *, is_recheck: bool = False
) -> list[tuple[str, str]]:
    """Return each node's name and host name, or raise if one fails."""
    names, causes, faults = {}, {}, {}
    on_slurm = "yes" if allocation.on_slurm else ""
    check = shell.script(["gate/node"], {"on_slurm": on_slurm, "model_dir": model_dir or ""})
    name = "recheck" if is_recheck else "preflight"
    for job in allocation.jobs:
        output = Output(allocation.run_script(job, name, "on_nodes", check=check, prefix=""))
        lines = (output.folder / "stdout").read_text(errors="replace").splitlines()
        for kind, *words in filter(None, map(str.split, lines)):  # a site's prolog may print anything
            if kind == "seatrial-nodes" and not allocation.nodes:
                allocation.nodes.extend(words)
            elif (
                kind == "seatrial-node" and len(words) > 1 and (not on_slurm or words[0] in allocation.nodes)
            ):
                node = words[0] if on_slurm else job.host.name
                names[node], causes[node], faults[node] = words[1], "".join(words[2:3]), " ".join(words[3:])
    if len(allocation.nodes) not in (0, allocation.size):
        raise Unfinished(
            f"it needs {allocation.size} nodes, and Slurm gave it {len(allocation.nodes)}. "
            "Take --ntasks or --nodelist out of sbatch_args, or make it fit `nodes`."
        )
    if not names and len(allocation.nodes) != 1 and not is_recheck:
        raise NodesLost(output.explain("no node ran the preflight"))
    faults = {node: faults.get(node, "it did not answer") for node in allocation.nodes}
    if "variables" in causes.values():
        raise Unfinished("this site's srun passes no variables on to a step, so both arms would run alike")
    if len(faults) > 1 and all(causes.get(node) == "model_dir" for node in faults):
        raise Unfinished(f"every node says that {faults[allocation.nodes[0]]}. Mend model_dir.")
    if bad := [node for node, fault in faults.items() if fault]:
        why = "; ".join(f"{node} failed the preflight: {faults[node]}" for node in bad)
        raise NodesLost(why, bad if names or len(bad) == 1 else allocation.provider.dead_nodes())
    return [(node, names[node]) for node in allocation.nodes]
