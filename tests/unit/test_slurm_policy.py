import subprocess

import pytest

from seatrial.hosts import shell
from seatrial.hosts.sbatch_args import SbatchArgs
from seatrial.scheduler.bad_nodes import BadNodes
from seatrial.scheduler.health import Health, Reachability
from seatrial.scheduler.lanes import REGROW_S, HostState, LaneAllocator, Need
from seatrial.system import disks


def test_a_node_is_bad_once_its_failed_job_has_worked_elsewhere():
    nodes = BadNodes()
    assert nodes.record_failure(1, "step", "n1") and nodes.record_failure(1, "step", "n2")
    assert (nodes.avoided(1, 0), nodes.avoided(2, 0)) == (("n1", "n2"), ())
    assert nodes.record_success(1, "step", "n3", 0) == ["n1", "n2"] and nodes.avoided(2, 0) == ("n1", "n2")
    assert nodes.avoided(2, 600) == ()


def test_a_failure_is_the_jobs_own_on_a_sound_node_the_only_node_or_a_third():
    nodes = BadNodes()
    nodes.record_success(0, "step", "sound", 0)
    for job, tried in enumerate((["n1", "sound"], ["n1", "n1"], ["n1", "n2", "n3"]), 1):
        assert [nodes.record_failure(job, "step", node) for node in tried] == [
            *[True] * (len(tried) - 1),
            False,
        ]
        assert nodes.avoided(job, 0) == ()


def test_a_submit_limit_holds_a_run_to_the_jobs_that_were_taken_and_is_tried_again():
    lanes = LaneAllocator(60)
    lanes.hosts["ruby"] = HostState(8, frozenset(), Health(since=0), admitted=8)
    lanes.mark("ruby", Reachability.UP, 0)
    for _ in range(16):
        lanes.ask(Need())
    for refused in lanes.assign(0)[2:]:
        lanes.record_submit_limit(refused, "QOSMaxSubmitJobPerUserLimit", 0)
    assert (lanes.assign(REGROW_S - 1), lanes.wanted(REGROW_S - 1)) == ([], {"ruby": 2})
    assert "QOSMaxSubmitJobPerUserLimit" in lanes.wait_reason(Need(), 1)[1]
    assert len(lanes.assign(REGROW_S)) == 1


def test_options_that_seatrial_sets_are_taken_out_of_sbatch_args_in_every_spelling():
    words = [
        "-J",
        "a",
        "--qos=ci",
        "-xn1",
        "--exclude",
        "n[2-3]",
        "-M",
        "far",
        "--wait",
        "--export=NONE",
        "--exclusive",
    ]
    assert SbatchArgs.parse(words) == SbatchArgs(
        ["--qos=ci", "--exclusive"], ["--job-name", "--wait"], ["n1", "n[2-3]"], "far", "NONE"
    )


@pytest.mark.parametrize(
    ("words", "added"),
    [
        (["--cpus-per-gpu", "4"], ["--ntasks=1"]),
        (["--tres-per-task=gres/gpu=1,cpu=4"], ["--ntasks=1"]),
        (["--ntasks-per-gpu=2"], ["--cpus-per-task=2"]),
        (["--tres-per-task=gres/gpu=1"], ["--ntasks=1", "--cpus-per-task=2"]),
    ],
)
def test_our_size_gives_way_to_options_that_slurm_refuses_beside_it(words, added):
    assert SbatchArgs.parse(words).with_size(["--ntasks=1", "--cpus-per-task=2"]) == words + added


@pytest.mark.parametrize(
    ("reason", "other_nodes", "is_refused"),
    [
        *((reason, "n1", True) for reason in ("QOSMaxCpuPerNode", "AssocMaxGRESPerNode", "MaxMemPerLimit")),
        ("QOSMaxNodePerUserLimit", "", True),
        ("QOSMaxNodePerUserLimit", "n1", False),
        ("AssocGrpNodeLimit", "", False),
    ],
)
def test_a_pending_job_is_refused_only_for_a_reason_that_cannot_clear(reason, other_nodes, is_refused):
    script = f"""{shell.source("slurm")}
        slurm() {{ echo '|other|7|STATE|{other_nodes}|None'; }}
        refuse_if_hopeless 'PENDING||{reason}|N/A|test|8'"""
    done = subprocess.run(["sh", "-c", script], capture_output=True, text=True)
    assert (done.returncode, reason in done.stderr) == (is_refused, is_refused)


def test_the_innermost_mount_says_whether_a_folder_is_on_a_network_disk(tmp_path):
    mounts = {"/": "ext4", f"{tmp_path}/my home": "nfs4", f"{tmp_path}/my home/local": "xfs"}
    names = ("my home/a", "my home/local/a", "my homework")
    found = [disks.network_type(tmp_path / name, mounts) for name in names]
    assert "/" in disks.mounted_types()
    assert found == ["nfs4", None, None]
