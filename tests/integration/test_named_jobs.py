"""`seatrial run`."""

from collections import Counter

import pytest

from tests.support.scenarios import gate, job, started


def numbers(count):
    return [str(number) for number in range(count)]


def test_items_are_text_and_are_batched_and_one_that_fails_stops_no_other(sandbox):
    job(
        sandbox,
        """[ "$SEATRIAL_ITEM" != 30 ] || { echo "error: no map 30" >&2; exit 4; }
        printf %s "$SEATRIAL_ITEM$(env | grep _INCUMBENT=/)" >"$SEATRIAL_OUT/item"
        ln "$SEATRIAL_OUT/item" "$SEATRIAL_OUT/twin"; ln -s "$WORLD" "$SEATRIAL_OUT/link"; mkfifo "$SEATRIAL_OUT/pipe"
        """,
    )
    sandbox.config["project"]["incumbent"] = "policy.txt"
    odd = ["$(touch $WORLD/spliced)", "it's", "../../up", "a/b", "a b", "a b", "größe"]
    listed = [*numbers(60), "x" * 300]
    sandbox.write("list.txt", "\ufeff" + "\r\n\r\n".join(listed))
    result = sandbox.json("run", "work", *odd, "--items", "list.txt", code=3)
    assert [item["item"] for item in result["items"]] == odd + listed
    assert Counter(started(sandbox)) == Counter(odd + listed) and not (sandbox.world / "spliced").exists()
    (failed,) = (item for item in result["items"] if item["state"] == "failed")
    assert (failed["item"], failed["error"]) == ("30", "exited 4: error: no map 30")
    assert result["jobs"]["failed"] == 1 and result["jobs"]["done"] < 50
    for item in (item for item in result["items"] if item is not failed):
        out = sandbox.root / item["out"]
        assert out.parent == sandbox.root / ".seatrial/out/work" / result["run"]
        assert {file.name: file.read_text() for file in out.iterdir()} == dict.fromkeys(
            ("item", "twin"), item["item"]
        )
    assert "== 30: stderr ==\nerror: no map 30" in sandbox.run("logs", failed["job"]).stdout


def test_a_killed_run_resumes_and_reruns_nothing_and_a_twin_gets_its_answer(sandbox):
    job(sandbox, '[ "$SEATRIAL_ITEM" != 20 ] || hold gate')
    held, words = gate(sandbox), ("run", "work", *numbers(40), "--json")
    first = sandbox.start(*words)
    first.until(lambda: "20" in started(sandbox))
    first.kill()
    second = sandbox.start(*words)
    second.says("Resuming")
    twin = sandbox.start(*words)
    twin.says("already running")
    held.unlink()
    items = second.finish().json["items"]
    assert [item["state"] for item in items] == ["done"] * 40 and twin.finish().json["items"] == items
    assert sorted(started(sandbox), key=int) == numbers(40)


def test_a_finished_run_starts_anew_and_a_slow_item_keeps_none_waiting_behind_it(sandbox):
    job(sandbox, '[ "$SEATRIAL_ITEM" != 0 ] || hold gate')
    sandbox.run("run", "work", *numbers(30))
    held = gate(sandbox)
    command = sandbox.start("run", "work", *numbers(30))
    command.until(lambda: len(started(sandbox)) == 60, "every other item to start")
    held.unlink()
    assert "work: 30 items done" in command.finish().stdout
    assert Counter(started(sandbox)) == Counter(numbers(30) * 2)


def test_a_broken_host_eats_no_items(testbed, sandbox):
    job(sandbox.on(testbed, ["h1", "h2"]), '[ "$SEATRIAL_HOST" != h2 ] || exec no-such-tool; hold gate')
    held = gate(sandbox)
    command = sandbox.start("run", "work", *numbers(40), "--json")
    command.says("h2 is set aside")
    held.unlink()
    result = command.finish().json
    assert {(item["state"], item["host"]) for item in result["items"]} == {("done", "h1")}
    assert result["jobs"]["failed"] == 0 and "no-such-tool: not found" in command.stderr


def test_a_command_that_is_broken_everywhere_trips_the_breaker_early(sandbox):
    job(
        sandbox,
        # Items from the 90th on never end, so the breaker must trip on the failures before them.
        """[ $(wc -l <"$WORLD/items") -lt 90 ] || sleep 600
        echo "error: no device $CUDA_VISIBLE_DEVICES" >&2; exit 1""",
        env={"CUDA_VISIBLE_DEVICES": "7"},
    )
    sandbox.config["hosts"]["local"]["tags"] = ["gpu"]  # the table's own choice wins over the lane's
    sandbox.write("list.txt", "\n".join(numbers(3000)))
    result = sandbox.json("run", "work", "--items", "list.txt", code=3)
    assert "breaker" in result["error"] and "error: no device 7" in result["error"]
    assert result["jobs"]["failed"] > 0 and len(started(sandbox)) < 100


def test_an_item_that_kills_its_job_is_split_off_and_fails_alone(sandbox):
    job(
        sandbox,
        '[ "$SEATRIAL_ITEM" != 6 ] || kill -9 $(cut -d " " -f 1 "$SEATRIAL_OUT/../../../pids" | tail -n +2)',
    )
    sandbox.config["hosts"]["local"]["lanes"] = 1
    result = sandbox.json("run", "work", *numbers(12), code=3)
    (failed,) = (item for item in result["items"] if item["state"] != "done")
    assert failed["item"] == "6" and "lost its host 5 times" in failed["error"]


def test_each_lane_of_a_gpu_host_has_its_own_device(sandbox):
    job(sandbox, 'hold gate; echo "$CUDA_VISIBLE_DEVICES ${HIP_VISIBLE_DEVICES:-}" >"$SEATRIAL_OUT/seen"')
    sandbox.config["hosts"]["local"] |= {"tags": ["gpu"], "devices": ["2,3", 5]}
    held, command = gate(sandbox), sandbox.start("run", "work", "a", "b", "--json")
    command.until(lambda: len(started(sandbox)) == 2)
    held.unlink()
    seen = ((sandbox.root / item["out"] / "seen").read_text() for item in command.finish().json["items"])
    assert sorted(seen) == ["2,3 2,3\n", "5 5\n"]


def test_lanes_divide_the_devices_that_the_controller_or_a_hosts_login_was_given(testbed, sandbox):
    job(sandbox, 'hold gate; echo "$SEATRIAL_HOST $CUDA_VISIBLE_DEVICES" >"$SEATRIAL_OUT/seen"')
    testbed.configure("h1", "SetEnv TMPDIR=/run/tmp CUDA_VISIBLE_DEVICES=GPU-3f")
    sandbox.on(testbed).config["hosts"] = {host: {"lanes": 2, "tags": ["gpu"]} for host in ("local", "h1")}
    sandbox.env["CUDA_VISIBLE_DEVICES"] = "6,7"
    held, command = gate(sandbox), sandbox.start("run", "work", *numbers(4), "--json")
    command.until(lambda: len(started(sandbox)) == 4)
    held.unlink()
    seen = ((sandbox.root / item["out"] / "seen").read_text() for item in command.finish().json["items"])
    assert sorted(seen) == ["h1 GPU-3f\n", "h1 GPU-3f\n", "local 6\n", "local 7\n"]
    assert "The 2 lanes of h1 share 1 GPU" in command.stderr
    checks = {check["host"]: check for check in sandbox.json("doctor")["checks"] if check["name"] == "GPUs"}
    assert checks["local"]["detail"].endswith("6 | 7") and checks["h1"]["state"] == "warning"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["wrok"], "The jobs are work."),
        (["work", "--items", "-"], "The standard input has no items"),
        (["work", "--set", "hosts.local.devices=[0, 1]"], 'Add tags = ["gpu"]'),
        (["work", "--set", "jobs.work.candidates=../*"], "under SEATRIAL_OUT"),
        (["work", "--set", 'jobs."..".command=true'], "cannot name a job's folder"),
        (["work", "x" * 40_000], "is over 32,768 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_starts_nothing(sandbox, words, cause):
    job(sandbox, "true")
    assert cause in sandbox.json("run", *words, code=2)["error"] and not started(sandbox)


def test_a_dry_run_shows_the_plan_and_writes_nothing(sandbox):
    job(sandbox, "true", needs=["gpu"])
    plan = sandbox.json("run", "work", "a", "b", "--dry-run")["plan"]
    assert (plan["items"], [step["name"] for step in plan["steps"]]) == (["a", "b"], ["build", "jobs.work"])
    assert "[jobs.work] needs: gpu" in plan["warnings"][0] and not (sandbox.root / ".seatrial").exists()


def test_what_jobs_make_of_the_incumbent_is_put_on_trial(sandbox):
    command = 'sed "s/=0/=$SEATRIAL_ITEM/g" "$SEATRIAL_INCUMBENT" >"$SEATRIAL_OUT/p.txt"'
    sandbox.config["jobs"] = {"work": {"command": command, "candidates": "p.txt"}}
    del sandbox.config["families"]
    sandbox.start("run", "work", "--items", "-", stdin="1\n8\n").finish()
    assert sandbox.json("trial")["promotion"]["candidate"].endswith("/2-8/p.txt")
