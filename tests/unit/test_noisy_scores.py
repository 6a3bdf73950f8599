"""Blocks, the agreement of hosts, bounded scores, early dropping and a runner-up's turn, on seeded numbers."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.census_rates import simulate, simulate_floor, simulate_rare_losses, simulate_wrong_node
from bench.simulated_fleet import KINDS, SimulatedScores
from seatrial.census.methods import confirm, halving
from seatrial.model.census import CensusVerdict
from seatrial.model.margin import Margin
from seatrial.verdicts.betting import log_capital
from seatrial.verdicts.blocks import BlockLayout, order_of
from seatrial.verdicts.guards import judge_breakdowns
from seatrial.verdicts.host_agreement import doubt_of_gain, odd_hosts, outvoted
from seatrial.verdicts.question import Guards, Limit
from seatrial.verdicts.rule import Rule
from seatrial.verdicts.scores import PairedScores
from tests.support.confirming import confirm_on, judge_reads

BETTER, NOT_SHOWN, VETOED = CensusVerdict.BETTER, CensusVerdict.NOT_SHOWN, CensusVerdict.VETOED


@given(st.lists(st.integers(1, 400), min_size=1, max_size=4, unique=True).map(sorted))
def test_blocks_cover_each_look_exactly_and_a_later_look_keeps_the_earlier_blocks(stops):
    layout = BlockLayout.for_test(tuple(stops))
    whole = layout.blocks(stops[-1])
    assert len(layout.blocks(stops[0])) >= min(20, stops[0])
    for stop in stops:
        blocks = layout.blocks(stop)
        assert [seed for block in blocks for seed in block] == list(range(stop))
        assert blocks == whole[: len(blocks)]


def test_each_pair_of_blocks_has_both_orders_and_the_first_is_a_coin():
    orders = [order_of(("a", "b"), "salt", block, balanced=True)[0] == "a" for block in range(400)]
    assert all(first != second for first, second in zip(orders[::2], orders[1::2], strict=True))
    assert 80 < sum(orders[::2]) < 120


@pytest.mark.parametrize("sides", ["abc", "abcd", "abcdefg"])
def test_the_sides_of_a_shared_block_have_each_place_equally_often(sides):
    orders = [order_of(tuple(sides), "salt", block, balanced=True) for block in range(2 * len(sides))]
    assert all(first == second[::-1] for first, second in zip(orders[::2], orders[1::2], strict=True))
    assert all(sorted(place) == sorted(2 * sides) for place in zip(*orders, strict=True))


def shuffled(gains):
    """The same gains, as if each seed had had a process of its own."""
    return np.random.default_rng(0).permutation(gains)


def test_noise_that_a_block_shares_counts_once():
    shifts = np.repeat(np.resize([3.5, -2.5], 160), 5)  # +0.5 on average, by luck of the processes
    assert confirm_on(Rule(), lambda seeds: shuffled(shifts[:seeds]), 1).verdict is BETTER
    found = confirm_on(Rule(in_blocks=True), lambda seeds: shifts[:seeds], 1)
    assert (found.verdict, found.blocks, found.seeds) == (NOT_SHOWN, 80, 400)
    assert found.stderr == pytest.approx(3 / math.sqrt(79))


def test_fixed_reads_are_judged_by_block_too():
    shifts = np.repeat(np.resize([3.5, -2.5], 80), 10)
    assert judge_reads(Rule(method="fixed"), lambda seeds: shuffled(shifts[:seeds]), 1).verdict is BETTER
    found = judge_reads(Rule(method="fixed", in_blocks=True), lambda seeds: shifts[:seeds], 1)
    assert (found.verdict, found.blocks) == (NOT_SHOWN, 40)


def test_a_guard_is_not_broken_by_the_luck_of_a_few_processes():
    latencies = np.repeat(np.resize([4.0, -2.0], 10), 20)
    scores = PairedScores.of(np.zeros(200), metrics={"ms": PairedScores.of(latencies)})
    guards = Guards(metrics={"ms": Limit(0, True)})
    assert judge_breakdowns(scores, guards).is_broken
    assert not judge_breakdowns(replace(scores, units=np.arange(200) // 20), guards).is_broken


def hosts(*gains, blocks=10):
    noise = np.resize([1.0, -1.0], blocks)
    return {f"h{number}": gain + noise for number, gain in enumerate(gains, 1)}


@pytest.mark.parametrize(
    ("gains", "left_out", "expected"),
    [
        ((0, 0, 6, 0), 0, ["h3"]),
        ((0, 0, 0, 0), 0, []),
        ((0, 6), 0, []),
        ((0, 0, 6, 6), 0, []),
        ((0, 0, 6), 1, []),
    ],
)
def test_only_a_majority_can_leave_a_host_out(gains, left_out, expected):
    assert outvoted(hosts(*gains), left_out) == expected


def test_hosts_that_agree_are_seldom_called_odd():
    random = np.random.default_rng(0)
    draws = ({f"h{host}": random.normal(3, 2, 5) for host in range(4)} for _ in range(2000))
    assert sum(bool(odd_hosts(by_host)) for by_host in draws) <= 6


@pytest.mark.parametrize(
    ("by_host", "doubt"),
    [
        (hosts(3, 3), None),
        (hosts(3, 9), None),
        (hosts(0, 6), "Not all of the hosts show a gain, so there is no verdict."),
        (hosts(0.2, 1.5), "Without h2, the other hosts do not show a gain."),
        (hosts(3), None),
    ],
)
def test_a_gain_must_not_be_the_word_of_some_hosts_against_others(by_host, doubt):
    assert doubt_of_gain(by_host, 0, Rule.alpha) == doubt


@pytest.mark.parametrize("kind", KINDS)
def test_with_each_kind_of_noise_no_null_is_promoted_and_a_true_gain_is(kind):
    random = np.random.default_rng(0)
    assert simulate("halving", kind, 0, 12, random).promotions == 0
    assert simulate("halving", kind, 5, 8, random).promotions == 8


def test_with_a_range_rare_large_losses_confirm_no_null_and_a_true_gain_is_still_found():
    random, bounded = np.random.default_rng(0), Rule(least_difference=-100)
    assert simulate_rare_losses(Rule(), 0, 400, random).rate > 0.08
    assert simulate_rare_losses(bounded, 0, 400, random).promotions == 0
    assert simulate_rare_losses(bounded, 5, 50, random).promotions == 50


@pytest.mark.parametrize("losing", [0.5, 0.1, 0.01])
def test_the_expected_capital_of_a_null_is_one(losing):
    """Summed exactly over every sequence of 10 differences, which Ville's inequality then turns into a bound."""
    gain, total = losing / (1 - losing), 0.0
    for losses in itertools.product([True, False], repeat=10):
        chance = losing ** sum(losses) * (1 - losing) ** (10 - sum(losses))
        total += chance * math.exp(log_capital(np.where(losses, -1, gain), 0, -1))
    assert total == pytest.approx(1)


def test_a_clear_leader_ends_screening_at_once_and_sizes_that_were_set_are_all_played():
    def rounds(rule):
        source = SimulatedScores({"07": 12}, np.random.default_rng(0))
        found = halving([f"{number:02}" for number in range(42)], source, rule)
        assert (found.finalist, found.verdict) == ("07", BETTER)
        return [(each.seeds, len(each.means)) for each in found.rounds]

    assert rounds(Rule()) == [(12, 42)]
    assert rounds(Rule(sizes=(10, 20, 30), drops_early=False)) == [(10, 42), (20, 21), (30, 11)]


@pytest.mark.parametrize(("second", "played"), [(0, [12, 48]), (0.5, [12, 24, 36, 48, 72, 96, 144, 192])])
def test_a_sprint_ends_screening_only_if_its_winner_is_clear(second, played):
    class Steady(SimulatedScores):
        """Each score is the gain, with a noise that cancels over any two seeds."""

        def draw(self, file, seeds):
            return (
                self.gains.get(file, 0) + np.outer(self.random.normal(size=seeds // 2), [0.7, -0.7]).ravel()
            )

    source = Steady({"07": 0.5, "08": second}, np.random.default_rng(0))
    found = halving([f"{number:02}" for number in range(42)], source, Rule())
    assert [each.seeds for each in found.rounds] == played and found.finalist in ("07", "08")


def right_or_wrong(rule, scenario=lambda seeds: seeds, **labels):
    """Confirm a candidate that is right in 90% of scenarios, where the incumbent is in 30%."""
    sides = np.random.default_rng(1).random((2, 800)) < [[0.9], [0.3]]

    def measure(seeds):
        more = {name: own[:seeds] for name, own in labels.items()}
        return PairedScores.of(*sides[:, scenario(np.arange(seeds))], **more)

    return confirm(rule, 1, measure)


@pytest.mark.parametrize("margin", [None, Margin(0.1)])
def test_with_a_range_a_clear_gain_takes_a_few_dozen_seeds(margin):
    answer = right_or_wrong(Rule(least_difference=-1, margin=margin))
    assert answer.verdict is BETTER and answer.seeds < 50 and answer.low > 0


@pytest.mark.parametrize(
    ("rule", "labels"),
    [
        (Rule(), {}),
        (Rule(least_difference=-1, guards=Guards(Limit(1))), {}),
        (Rule(least_difference=-1), {"groups": ["a", "b"] * 400}),
        (Rule(least_difference=-1), {"failed": [True] + [False] * 799}),
    ],
    ids=["no range", "guards", "groups", "failures"],
)
def test_what_few_seeds_cannot_check_waits_for_a_deciding_look(rule, labels):
    assert right_or_wrong(rule, **labels).seeds == 200


@pytest.mark.parametrize(
    "scenario", [lambda seeds: seeds % 5, lambda seeds: seeds % 12, lambda seeds: seeds // 20]
)
def test_a_few_scenarios_are_not_taken_for_a_few_dozen_seeds(scenario):
    assert right_or_wrong(Rule(least_difference=-1), scenario).seeds >= 200


class Vetoing(SimulatedScores):
    """The files in `vetoed` fail a guard. `alphas` has the error rate that each confirmation was given."""

    def __init__(self, gains, vetoed):
        super().__init__(gains, np.random.default_rng(0))
        self.vetoed, self.alphas = vetoed, []

    def confirm(self, finalist, rule):
        self.alphas.append(rule.alpha)
        answer = super().confirm(finalist, rule)
        return replace(answer, verdict=VETOED) if finalist in self.vetoed else answer


@pytest.mark.parametrize(("second", "finalist", "verdict"), [(5, "b", BETTER), (-5, "a", VETOED)])
def test_after_a_veto_the_runner_up_gets_its_turn_with_what_is_left_of_alpha(second, finalist, verdict):
    source = Vetoing({"a": 20, "b": second, "c": -20}, {"a"})
    found = halving("abc", source, Rule(guards=Guards(Limit(1))))
    assert (found.finalist, found.verdict) == (finalist, verdict)
    assert source.alphas == [0.0005 / 2, 0.0005 / 4]


def test_one_wrong_node_promotes_no_loss_and_hides_no_gain():
    random = np.random.default_rng(0)
    loss, gain = (simulate_wrong_node(each, 100, random, records_nodes=True) for each in (-0.5, 2.4))
    assert loss.rate == 0 and gain.rate > 0.95


def test_the_nodes_of_one_cluster_do_not_outvote_other_hosts():
    noise = np.linspace(-1, 1, 10)
    nodes = {f"ruby/n{number}": noise + 6 for number in range(4)}
    by_host = nodes | {"h1": noise, "h2": noise}
    assert outvoted(by_host, 0) == [] and doubt_of_gain(by_host, 0, Rule.alpha)
    assert outvoted(nodes | {"ruby/n9": noise}, 0) == ["ruby/n9"]


def test_asking_again_does_not_pass_a_floor_by_luck():
    random = np.random.default_rng(0)
    assert simulate_floor(0.79, 10, 100, random).rate <= 0.05
    assert simulate_floor(0.85, 1, 100, random).rate > 0.95
