"""A census of a command whose scores depend on more than the file and the seed, on real sshd hosts.

The noise of each hook is a function of the call alone, so every verdict here is the same on every run.
"""

import re
from collections import Counter

import pytest

from seatrial.ledger.call_output import calls_file

PER_PROCESS = """
[ $kind != census ] || gain=$(awk "BEGIN {
    x = ($id * 7919 + $SEATRIAL_FIRST_SEED % 100003 * 31 + $SEATRIAL_SEED_COUNT) % 1009
    print $gain + 8 * (x * x * 37 % 1009 / 1009 - 0.5)
}")"""
# Whoever plays a seed after another call has played it scores less. A block's two calls have the same first seed.
SECOND_SCORES_LESS = 'mkdir "$WORLD/played-$SEATRIAL_FIRST_SEED" || gain=$(awk "BEGIN { print $gain - 6 }")'
HOST_CONSTANT = 'gain=$(awk "BEGIN { print $gain + 15 * ${SEATRIAL_HOST#h} }")'
H3_FLATTERS_9 = '[ "$SEATRIAL_HOST $id" != "h3 9" ] || gain=80'


@pytest.fixture
def noisy(sandbox):
    del sandbox.in_full().config["families"]
    sandbox.config["census"] |= {"sizes": [8], "looks": [20, 40]}
    return sandbox


@pytest.fixture
def on_four(noisy, testbed):
    """Every host has the build before the census begins, so each of them takes part."""
    noisy.on(testbed, lanes=1).run("build")
    return noisy


def test_a_command_that_repeats_is_replayed_on_every_host_and_keeps_the_seed_as_its_unit(on_four):
    on_four.field()
    found = on_four.json("census")["census"]
    assert (found["verdict"], found["repeats"], found["unit"], found["units"]) == ("better", True, "seed", 40)
    assert found["notes"] == [
        "Scores repeat when they are replayed, so the unit is the seed: 40 seeds.",
        "40 seeds could have missed a large loss on up to 7.2% of seeds. Set census.score_range to test for that.",
        "All questions against this incumbent share a 0.98% bound on a false gain, counted in this ledger. "
        "After 1 question, 0.93% is left.",
    ]
    replays = on_four.trace.replays()
    took_part = {call.host for call in on_four.trace.calls("census") if call not in replays}
    assert len(took_part) > 1 and {call.host for call in replays} >= took_part
    before = len(on_four.trace.measured())
    assert on_four.json("census")["census"] == found and len(on_four.trace.measured()) == before


@pytest.mark.parametrize("noise", [PER_PROCESS, SECOND_SCORES_LESS], ids=["process", "order"])
def test_noise_of_the_process_or_the_order_promotes_no_null_and_hides_no_gain(noisy, noise):
    noisy.hook(noise)
    null = noisy.json("census", noisy.candidate(2))["census"]
    assert (null["verdict"], null["repeats"], null["unit"]) == ("not-shown", False, "block")
    assert null["low"] < 0 < null["high"] and null["notes"][0].startswith(
        "Scores do not repeat (the score of seed"
    )
    gain = noisy.json("census", noisy.candidate(1, gain=10))["census"]
    assert (gain["verdict"], gain["units"]) == ("better", 40) and gain["low"] < 10 < gain["high"]


def test_a_block_runs_its_two_sides_back_to_back_in_balanced_order_even_on_many_cores(noisy):
    noisy.config["hosts"]["local"] = {"lanes": 1, "cores": 4}
    noisy.hook(PER_PROCESS)
    noisy.run("census", noisy.candidate(2))
    before = len(list(noisy.trace.events()))
    noisy.run("census", noisy.candidate(1, gain=10))
    edges = {}
    for edge, call in list(noisy.trace.events())[before:]:
        edges.setdefault(call.first, []).append((edge, call.id, call.attempt))
    assert len(edges) == 40
    for block in edges.values():
        assert [edge for edge, _, _ in block] == ["start", "end", "start", "end"]
        assert {side for _, side, _ in block} == {"0", "1"} and len({job for _, _, job in block}) == 1
    assert sum(block[0][1] == "1" for block in edges.values()) == 20


def test_the_candidates_of_a_block_share_one_call_of_the_incumbent(noisy):
    noisy.hook(PER_PROCESS)
    noisy.run("census", noisy.candidate(9))
    before = len(noisy.trace.calls("census"))
    noisy.run("census", "--seeds", 20, *(noisy.candidate(number) for number in (1, 2, 3)))
    assert Counter(call.id for call in noisy.trace.calls("census")[before:]) == dict.fromkeys("0123", 20)


@pytest.mark.parametrize("failure", ["exit 1", 'mkdir "$WORLD/killed" && kill -KILL $$'])
def test_a_failure_in_a_shared_block_costs_the_other_candidates_nothing(noisy, failure):
    noisy.hook(PER_PROCESS)
    noisy.run("census", noisy.candidate(9))
    before = len(noisy.trace.calls("census"))
    noisy.hook(f"{PER_PROCESS}\nif [ $id = 2 ]; then {failure}; fi")
    table = noisy.json("census", "--seeds", 20, *(noisy.candidate(number) for number in (1, 2, 3)))
    calls = Counter(call.id for call in noisy.trace.calls("census")[before:])
    assert (calls["1"], calls["3"]) == (20, 20)
    assert len(table["comparison"]["candidates"]) == (2 if failure == "exit 1" else 3)


def test_hosts_constants_change_neither_the_winner_nor_the_table(on_four):
    winner, table = on_four.field(), ("census", "--seeds", 20, "--set", "census.version=table")
    expected = on_four.json(*table[:-1], "census.version=quiet")["comparison"]["candidates"]
    on_four.hook(HOST_CONSTANT)
    found = on_four.json("census")["census"]
    assert (found["finalist"], found["verdict"], found["unit"], found["odd_hosts"]) == (
        winner,
        "better",
        "block",
        [],
    )
    rows = on_four.json(*table)["comparison"]
    assert rows["unit"] == "block" and list(rows["candidates"]) == list(expected)
    for name, row in rows["candidates"].items():
        assert row["effect"] == pytest.approx(expected[name]["effect"], abs=1e-4)
        assert row["mean"] - rows["mean"] == pytest.approx(row["effect"])


def test_a_host_that_flatters_a_loser_is_named_and_left_out_and_the_true_winner_is_found(on_four):
    loser, winner = on_four.candidate(9, gain=-2), on_four.candidate(1, gain=8)
    on_four.config["project"]["candidates"] = [loser, winner]
    on_four.hook(H3_FLATTERS_9)
    assert "is not the same on h3" in on_four.run("doctor").stdout
    alone = on_four.json("trial", loser)
    assert (alone["census"]["verdict"], alone["census"]["odd_hosts"], alone["promotion"]) == (
        "not-shown",
        ["h3"],
        None,
    )
    assert "h3 disagrees with the other hosts, and is left out" in alone["census"]["notes"][1]
    assert "h3 disagreed with the other hosts in a census" in on_four.run("doctor").stdout
    before = len(on_four.trace.calls("census", "h3"))
    assert on_four.json("trial")["promotion"]["candidate"] == winner
    assert len(on_four.trace.calls("census", "h3")) == before
    on_four.hook("")
    assert on_four.json("census", winner, "--again")["census"]["odd_hosts"] == []


def test_two_hosts_that_disagree_give_no_verdict_and_are_both_named(noisy, testbed):
    noisy.on(testbed, ["h1", "h3"], lanes=1).run("build")
    noisy.hook(H3_FLATTERS_9)
    found = noisy.json("census", noisy.candidate(9))["census"]
    assert (found["verdict"], found["odd_hosts"]) == ("not-shown", ["h1", "h3"]) and found["low"] == 0
    assert found["doubt"] == "Not all of the hosts show a gain, so there is no verdict."


def with_latency(noisy, slower, **census):
    """A latency that depends on the call, and in which whoever plays a seed first is 30 slower."""
    noisy.hook(
        f'ms=$((100 + $(wc -l <"$WORLD/trace") % 7)); [ $id != 1 ] || ms=$((ms + {slower}))\n'
        'mkdir "$WORLD/first-$SEATRIAL_FIRST_SEED-$SEATRIAL_SEED_COUNT" 2>/dev/null && ms=$((ms + 30))\n'
        'awk() { command awk "$@" | sed "s/}/, \\"ms\\": $ms}/"; }'
    )
    guards = {"metrics": {"ms": {"margin": 25, "lower_is_better": True}}}
    noisy.on_one_lane().config["census"] |= {"guards": guards, **census}
    noisy.candidate(1, gain=10), noisy.candidate(2, gain=5), noisy.candidate(3, gain=-5)


@pytest.mark.parametrize(("slower", "finalist"), [(0, "c01"), (60, "c02")])
def test_a_latency_that_jitters_is_judged_in_blocks_and_the_score_by_seed(noisy, slower, finalist):
    with_latency(noisy, slower, looks=[20, 160])
    found = noisy.json("census")["census"]
    assert (found["verdict"], found["unit"], found["repeats"]) == ("better", "seed", True)
    assert found["finalist"] == f"candidates/{finalist}.txt"
    assert found["metrics"]["ms"]["seeds"] == 40
    assert any("The guarded metric ms does not repeat" in note for note in found["notes"])
    assert sum(call.count for call in noisy.trace.measured("census") if call.id == "3") == 8


@pytest.mark.parametrize(("slower", "finalist"), [(0, "c01"), (60, "c02")])
def test_a_latency_that_jitters_costs_a_whole_set_only_a_part_of_the_finalists_items(noisy, slower, finalist):
    del noisy.config["census"]["sizes"], noisy.config["census"]["looks"]
    with_latency(noisy, slower, method="whole-set", items=400)
    found = noisy.json("census")["census"]
    assert (found["verdict"], found["unit"], found["finalist"]) == (
        "better",
        "item",
        f"candidates/{finalist}.txt",
    )
    assert found["metrics"]["ms"]["seeds"] == 40
    assert sum(call.count for call in noisy.trace.calls("census") if call.id == finalist[-1]) == 480


def test_scores_that_do_not_repeat_are_found_before_a_large_first_round(on_four):
    on_four.config["census"]["sizes"] = [36]
    on_four.hook(HOST_CONSTANT)
    on_four.candidate(1, gain=10), on_four.candidate(2), on_four.candidate(3)
    assert on_four.json("census")["census"]["unit"] == "block"
    assert sum(call.count for call in on_four.trace.calls("census") if call.id == "2") == 36


def test_the_proof_and_the_check_after_apply_are_paired_in_blocks_too(noisy):
    noisy.config["promotion"]["apply"] = 'cp "$SEATRIAL_CANDIDATE" policy.txt'
    noisy.hook(PER_PROCESS + "\n" + SECOND_SCORES_LESS)
    noisy.candidate(1, gain=20)
    promotion = noisy.json("trial")["promotion"]
    message = noisy.git("log", "-1", promotion["branch"])
    assert "apply was checked only on the mean" in message and "so the unit is a block" in message
    noisy.run("approve", promotion["id"], SEATRIAL_PROMOTION__PROOF_SEEDS="20")
    proof = noisy.ledger.promotions.get(promotion["id"]).proof.answer
    assert proof.blocks == 20 and proof.low < 20 < proof.high


def test_after_a_landing_the_next_candidates_are_paired_with_the_new_incumbent(noisy):
    noisy.config["build"]["inputs"] = ["evaluate.sh"]
    noisy.hook(PER_PROCESS)
    noisy.candidate(2), noisy.candidate(3), noisy.candidate(1, gain=10)
    noisy.run("approve", noisy.json("trial")["promotion"]["id"])
    found = noisy.json("trial")["census"]
    assert found["worse"] and found["low"] < -10 < found["high"]


def test_a_waiting_promotion_goes_stale_when_its_scores_turn_out_not_to_repeat(noisy):
    noisy.candidate(1, gain=10)
    promotion = noisy.json("trial")["promotion"]
    noisy.hook(PER_PROCESS)
    assert noisy.json("census", "--seeds", 20)["comparison"]["repeats"] is False
    assert "found not to repeat" in noisy.json("approve", promotion["id"], code=3)["error"]
    again = noisy.json("trial")
    assert (again["census"]["unit"], again["promotion"]["state"]) == ("block", "prepared")


def test_one_lucky_process_is_found_though_it_has_neither_the_first_seeds_nor_the_best(noisy):
    noisy.config["hosts"]["local"] = {"lanes": 1, "cores": 1}
    noisy.config["census"]["looks"] = [20, 40]
    noisy.hook('[ $id != 1 ] || [ ${SEATRIAL_SEED_COUNT:-0} -lt 5 ] || mkdir "$WORLD/first" || gain=10.001')
    assert noisy.json("census", noisy.candidate(1, gain=10))["census"]["repeats"] is False


def test_a_killed_call_costs_only_its_own_block_and_the_result_mentions_it(noisy):
    noisy.hook(PER_PROCESS)
    noisy.run("census", noisy.candidate(2))
    noisy.hook(f'{PER_PROCESS}\nif [ $id = 1 ] && mkdir "$WORLD/killed"; then kill -KILL $$; fi')
    found = noisy.json("census", noisy.candidate(1, gain=10))["census"]
    assert any(
        "A call failed at 1 seed for the finalist and 0 for the incumbent" in note for note in found["notes"]
    )
    own = [call for call in noisy.trace.calls("census") if call.id == "1"]
    assert len(own) == found["units"] + 1


def test_logs_names_the_side_that_each_call_of_a_block_measured(noisy):
    noisy.hook(f'{PER_PROCESS}\necho "side $id, first seed $SEATRIAL_FIRST_SEED" >&2')
    run = noisy.json("census", noisy.candidate(1, gain=10))["run"]
    job = [job for job in noisy.ledger.jobs.of_run(run) if len(job.ranges) > 3][-1]
    shown = r"== (.*), seeds (\d+) to \d+: stderr ==\nside (\d), first seed (\d+)"
    calls = re.findall(shown, noisy.run("logs", job.id).stdout)
    assert {side for _, _, side, _ in calls[::2]} == {"0", "1"}  # each side goes first in some block
    for name, seed, side, played in calls:
        assert (name, seed) == ({"0": "the incumbent", "1": "candidates/c01.txt"}[side], played)

    # An earlier release did not record the order.
    for attempt in noisy.ledger.jobs.attempts(job.id):
        calls_file(noisy.ledger.output_of(attempt)).unlink()
    printed = noisy.run("logs", job.id).stdout
    assert "== call 1: stderr ==" in printed and not re.search(shown, printed)
