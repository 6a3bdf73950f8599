"""What is removed from a host, what comes home first, and who can read it."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from seatrial.hosts import shell
from tests.support.scenarios import gate, job, started
from tests.support.second_user import AS_NOBODY, readable_by_others, require_second_user
from tests.support.testbed import wait_until

BOOT = "0f8fad5b-d9cb-469f-a165-70867728950e"


@pytest.fixture
def work(sandbox):
    sandbox.config["hosts"]["local"]["work_dir"] = str(sandbox.world / "work")
    return sandbox.world / "work"


def make(folder, *names, text="precious"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def age(folder, days):
    for path in folder.rglob("*"):
        os.utime(path, (time.time() - days * 86_400,) * 2, follow_symlinks=False)


def test_the_users_own_files_in_work_dir_stay_as_they_are(sandbox, work):
    root = f"hosts/{os.uname().nodename}"
    own = [
        "weights/best.pt",
        "weights/run-1/best.pt",
        "weights/20261201-20261224/draft-final.pt",
        "gate-files/notes",
    ]
    own += ["slots/monday/1", f"slots/{BOOT}/1", "polls/2026/answers", "hosts/web1/files/motd"]
    own += [f"{root}/{folder}/mine/file" for folder in ("files", "builds", "jobs", "claims")]
    make(work, *own)
    age(work, 100)
    shared = [
        work,
        *(
            work / name
            for name in (
                "weights",
                "slots",
                "polls",
                "gate-files",
                "hosts",
                "hosts/web1",
                "weights/20261201-20261224",
            )
        ),
    ]
    modes = [folder.stat().st_mode for folder in shared]
    sandbox.run("build")
    assert [name for name in own if not (work / name).exists()] == []
    assert [folder.stat().st_mode for folder in shared] == modes


def test_our_old_weights_slots_and_gate_files_are_cleared(sandbox, work):
    make(work, f"weights/1234abcd-5678abcd/{'a' * 32}/tree/weights", f"gate-files/{'b' * 24}/librccl.so")
    make(work, f"slots/{BOOT}/0", text=f"{work}/hosts/h/jobs/{'c' * 16}\n")
    age(work, 100)
    sandbox.run("build")
    assert [*work.glob("weights/*"), *work.glob("gate-files/*"), *work.glob(f"slots/{BOOT}")] == []


@pytest.mark.parametrize("first", ["the same command", "another command", "another project"])
def test_a_finished_result_is_collected_however_long_it_has_waited(sandbox, other, work, first):
    job(sandbox, 'hold gate; echo made >"$SEATRIAL_OUT/file"')
    held, command = gate(sandbox), sandbox.start("run", "work", "a")
    command.until(lambda: started(sandbox))
    command.kill()
    held.unlink()
    wait_until(lambda: list(work.glob("hosts/*/jobs/*/tree/0/out/file")) and not list(work.glob("slots/*/?")))
    wait_until(lambda: all((each / "seal").exists() for each in work.glob("hosts/*/jobs/*")))
    age(work, 30)
    other.config["hosts"] = sandbox.config["hosts"]
    if first != "the same command":
        (other if first == "another project" else sandbox).run("build")
    (item,) = sandbox.json("run", "work", "a")["items"]
    assert (sandbox.root / item["out"] / "file").read_text() == "made\n" and started(sandbox) == ["a"]


@pytest.mark.parametrize("controller", ["alive", "killed"])
@pytest.mark.parametrize("place", ["ssh", "slurm"])
def test_a_cancelled_jobs_output_comes_home(request, sandbox, place, controller):
    job(sandbox, 'echo 1 >"$SEATRIAL_OUT/gen1"; touch "$WORLD/wrote"; sleep 600', candidates="gen*")
    if place == "ssh":
        work = (testbed := request.getfixturevalue("testbed")).home("h1") / ".cache/seatrial"
        sandbox.on(testbed, ["h1"])
    else:
        work = sandbox.world / "shared"
        sandbox.with_cluster(request.getfixturevalue("cluster")).config["hosts"] = {
            "ruby": {"cluster": "ruby"}
        }
    command = sandbox.start("run", "work")
    command.until((sandbox.world / "wrote").exists)
    if controller == "killed":
        command.kill()
    said = sandbox.run("cancel").stderr + command.finish(None).stderr
    (kept,) = sandbox.root.glob(".seatrial/**/gen1")
    assert kept.read_text() == "1\n" and str(kept.parent) in said.replace("\n", "")
    assert not list(work.glob("hosts/*/jobs/*"))
    assert not kept.is_relative_to(
        sandbox.root / ".seatrial/out"
    )  # it may be half written, so it is no candidate


def test_the_items_that_a_cancelled_job_had_finished_are_done(sandbox):
    job(sandbox, 'echo "$SEATRIAL_ITEM" >"$SEATRIAL_OUT/file"; [ "$SEATRIAL_ITEM" != 2 ] || sleep 600')
    command = sandbox.on_one_lane().start("run", "work", *range(40))
    command.until(lambda: "2" in started(sandbox))
    (run,) = sandbox.json("cancel")["cancelled"]
    assert [file.read_text() for file in sorted(sandbox.root.glob(".seatrial/out/work/*/*/file"))] == [
        "0\n",
        "1\n",
    ]
    assert [item.text for item in sandbox.ledger.items.of_run(run) if item.state == "done"] == ["0", "1"]


@pytest.mark.parametrize(
    ("pattern", "links", "candidate"),
    [
        ("model", 'mkdir model; cp "$blobs/config" model; ln -s "$blobs/weights" model/weights', "model"),
        ("model", 'ln -s "$blobs" model', "model"),
        ("*", 'mkdir "a b"; ln -s "$blobs"/* "a b"', "a b"),
        ("**/best", 'mkdir -p a/b; ln -s "$blobs" a/b/best', "a/b/best"),
        ("latest/blobs", 'ln -s "$blobs/.." latest', "latest/blobs"),
        ("best", 'cp -R "$blobs" step-9; ln -s step-9 best', "best"),
    ],
)
def test_a_candidate_of_links_comes_home_whole(sandbox, pattern, links, candidate):
    make(blobs := sandbox.world / "cache/blobs", "weights", "config")
    job(sandbox, f'blobs="{blobs}"; cd "$SEATRIAL_OUT"; {links}', candidates=pattern)
    (made,) = sandbox.json("run", "work")["candidates"]
    assert made.endswith(f"/1/{candidate}")
    for folder in (sandbox.root / made, blobs):
        assert {file.name: file.read_text() for file in folder.iterdir()} == {
            "weights": "precious",
            "config": "precious",
        }
    assert not (sandbox.root / made).is_symlink()


@pytest.mark.parametrize("part", ["ln -s /no/such/file", "ln -s .", "mkfifo"])
def test_an_item_whose_candidate_cannot_be_whole_fails(sandbox, part):
    job(
        sandbox,
        f'cd "$SEATRIAL_OUT"; mkdir model; echo >model/config; {part} model/weights',
        candidates="model",
    )
    result = sandbox.json("run", "work", code=3)
    assert result["candidates"] == [] and "model/weights" in result["items"][0]["error"]


def test_outside_a_candidate_only_links_to_files_are_followed(sandbox):
    make(sandbox.world, "data/set")
    links = 'ln -s "$WORLD/data" data; ln -s /no/such gone; ln -s "$WORLD/data/set" file'
    job(sandbox, f'cd "$SEATRIAL_OUT"; {links}', candidates="*.pt")
    (item,) = sandbox.json("run", "work")["items"]
    assert {file.name: file.read_text() for file in (sandbox.root / item["out"]).iterdir()} == {
        "file": "precious"
    }


def test_another_user_can_read_nothing_of_a_trial_on_its_host(sandbox, work):
    require_second_user()
    sandbox.field(1)
    sandbox.run("trial")
    assert list(work.glob("hosts/*/builds/*/tree/policy.txt")) and readable_by_others(work) == []


def test_the_open_folders_of_an_earlier_release_are_closed(sandbox, work):
    require_second_user()
    make(work, f"weights/1234abcd-5678abcd/{'a' * 32}/tree/weights", f"gate-files/{'b' * 24}/librccl.so")
    make(
        work,
        f"slots/{BOOT}/0",
        "polls/0123456789ab/queue",
        "hosts/old/claims/1",
        "hosts/old/jobs/1/copy/.env",
    )
    assert len(readable_by_others(work)) > 10
    sandbox.run("build")
    assert readable_by_others(work) == []


def test_a_containers_user_reaches_only_its_output_folder_and_library(sandbox, libraries):
    require_second_user()
    with tempfile.TemporaryDirectory() as shared:
        Path(shared).chmod(0o755)
        sandbox.config["hosts"]["local"]["work_dir"] = str(work := Path(shared, "work"))
        sandbox.write(".env", "untracked")
        sandbox.gates(libraries, container_writes=True)
        container = f"{' '.join(AS_NOBODY)} sh -c"
        sandbox.hook(
            f"""{container} 'cat ${{SEATRIAL_LIBRARY:-/dev/null}} >"$SEATRIAL_OUT/library"' || exit
            [ -r .env ] && ! {container} 'cat "$0/.env"' "$PWD" 2>/dev/null || exit"""
        )
        assert sandbox.json("gate", "run")["gate"]["verdict"] == "pass"
        assert readable_by_others(work) == [] and list(work.glob("gate-files/*/*"))
    sizes = {file.stat().st_size for file in sandbox.root.glob(".seatrial/jobs/**/out/library")}
    assert sizes == {0, libraries.new.stat().st_size}


IGNORED = "grep SigIgn /proc/self/status"


def ignored_signals(text):
    mask = int(text.split()[1], 16)
    return {each for each in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT) if mask >> (each - 1) & 1}


def test_a_command_starts_with_no_signal_ignored(sandbox, libraries):
    sandbox.field(0)
    sandbox.hook(f'{IGNORED} >"$WORLD/signals-${{kind:-gate}}"')
    sandbox.run("families")
    sandbox.gates(libraries, teardown=f'{IGNORED} >"$WORLD/signals-teardown"').run("gate", "run")
    found = {file.name[8:]: ignored_signals(file.read_text()) for file in sandbox.world.glob("signals-*")}
    assert found == {name: set() for name in ("build", "families", "gate", "teardown")}


@pytest.mark.parametrize("tool", ["env", "perl"])
def test_either_tool_undoes_what_a_background_shell_ignores(tool):
    script = shell.script(["signals"], {"reset_by": tool}) + f"trap '' HUP; exec_command '{IGNORED}' & wait"
    assert ignored_signals(subprocess.check_output(["sh", "-c", script], text=True)) == set()


@pytest.fixture
def disk(testbed, tmp_path):
    """Runs `fsfreeze` on h2's folder `disk`, which is a small file system of its own."""

    def on_h2(command):
        subprocess.run(
            ["ssh", "-F", testbed.ssh_config, "h2", f"PATH=$PATH:/usr/sbin; {command}"], check=True
        )

    if not (shutil.which("mkfs.ext4", path="/usr/sbin:/sbin") and Path("/dev/loop-control").exists()):
        pytest.skip("it needs mkfs.ext4 and loop devices")
    on_h2(
        f"mkdir disk && mkfs.ext4 -q {tmp_path}/image 32m >/dev/null && mount -o loop {tmp_path}/image disk"
    )
    try:
        yield lambda option: on_h2(f"fsfreeze {option} disk")
    finally:
        on_h2("fsfreeze --unfreeze disk 2>/dev/null; true")
        testbed.crash("h2")


def test_a_host_whose_disk_hangs_is_lost_and_does_not_hang_cancel(testbed, sandbox, disk):
    job(sandbox.on(testbed, ["h1", "h2"], lanes=1, lost_after_s=1), "hold gate")
    sandbox.config["hosts"]["h2"]["work_dir"] = "disk"
    held, command = gate(sandbox), sandbox.start("run", "work", "a", "b", "--json")
    command.until(lambda: len(started(sandbox)) == 2)
    disk("--freeze")
    held.unlink()
    outcome = command.finish(timeout=90)
    assert [(item["state"], item["host"]) for item in outcome.json["items"]] == [("done", "h1")] * 2
    assert "h2 is away (the disk of its work_dir has not answered" in outcome.stderr
    assert "h2 cannot be reached" in sandbox.start("cancel").finish(timeout=90).stderr
    disk("--unfreeze")
    sandbox.run("cancel")
    assert not sandbox.ledger.jobs.leftovers()
