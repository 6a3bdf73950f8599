"""The lane, health and sharing policy, on a fake clock and over random sequences of events."""

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from seatrial.model.items import ItemRange, consecutive, divide, into_calls
from seatrial.model.limits import MOST_SEEDS
from seatrial.scheduler.health import Health, Reachability
from seatrial.scheduler.lanes import BREAKER_FAILURES, HostState, LaneAllocator, Need, WaitReason
from seatrial.scheduler.sharing import CENSUS, FAMILIES, Claim, must_give_up_idle_lane, must_yield, my_share
from seatrial.scheduler.sizing import count_jobs, count_worthwhile_jobs

LOST_AFTER_S = 60
HOSTS = {"a": (1, frozenset()), "b": (2, frozenset({"gpu"})), "c": (3, frozenset())}
hosts = st.sampled_from(list(HOSTS))


def fleet(layout=HOSTS):
    lanes = LaneAllocator(LOST_AFTER_S)
    for name, (count, tags) in layout.items():
        lanes.hosts[name] = HostState(count, tags, Health(since=0), admitted=count)
        lanes.mark(name, Reachability.UP, 0)
    return lanes


class RandomEvents(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.lanes, self.now = fleet(), 0.0
        self.running, self.away_since, self.blames = [], {}, 0

    @rule(gpu=st.booleans(), alone=st.sampled_from([False, False, False, True]))
    def a_job_asks(self, gpu, alone):
        self.lanes.ask(Need(frozenset({"gpu"} if gpu else ()), exclusive=alone))

    @precondition(lambda self: self.running)
    @rule(data=st.data(), outcome=st.sampled_from(["works", "fails", "is lost"]))
    def a_job_ends(self, data, outcome):
        lane = self.running.pop(data.draw(st.integers(0, len(self.running) - 1)))
        assert self.lanes.release(lane) and not self.lanes.release(lane)
        if outcome == "works":
            self.lanes.record_success(lane)
            self.blames = 0
        elif outcome == "fails":
            self.lanes.record_fault(lane, "broken", self.now)
            self.blames += 1
        self.lanes.withdraw(lane)

    @rule(host=hosts, up=st.booleans())
    def a_probe_answers(self, host, up):
        self.lanes.mark(host, Reachability.UP if up else Reachability.ABSENT, self.now)
        self.away_since.pop(host, None) if up else self.away_since.setdefault(host, self.now)

    @rule(host=hosts, key=st.sampled_from(["paused", "listed"]), value=st.booleans())
    def a_person_acts(self, host, key, value):
        setattr(self.lanes.hosts[host], key, value)

    @rule(host=hosts, key=st.sampled_from(["admitted", "limit"]), count=st.integers(0, 5))
    def prefect_changes(self, host, key, count):
        setattr(self.lanes.hosts[host], key, count)

    @rule(seconds=st.sampled_from([1, 59, 61, 700]))
    def time_passes(self, seconds):
        self.now += seconds

    @invariant()
    def every_grant_is_sound(self):
        for lane in self.lanes.assign(self.now):
            state = self.lanes.hosts[lane.host]
            self.running.append(lane)
            there = [other for other in self.running if other.host == lane.host]
            assert lane.host not in self.away_since and state.listed and not state.paused
            assert lane.need.tags <= state.tags
            assert len(there) <= min(state.lanes, state.admitted, state.limit)
            assert len(there) == 1 or not any(other.need.exclusive for other in there)

    @invariant()
    def no_sound_lane_idles_while_a_job_that_fits_waits(self):
        self.every_grant_is_sound()
        if self.lanes.failures >= BREAKER_FAILURES or any(
            t.need.exclusive for t in self.lanes.queue + self.running
        ):
            return
        for name, state in self.lanes.hosts.items():
            open_ = name not in self.away_since and state.listed and not state.paused
            if (
                open_
                and not state.health.is_aside(self.now)
                and any(t.need.tags <= state.tags for t in self.lanes.queue)
            ):
                assert len(state.running) >= min(state.lanes, state.admitted, state.limit)

    @invariant()
    def a_job_is_given_away_only_after_the_time_and_only_to_somewhere(self):
        for lane in self.running:
            if self.lanes.is_lost(lane.host, lane.need, self.now):
                assert self.now - self.away_since[lane.host] >= LOST_AFTER_S
                assert self.lanes.wait_reason(lane.need, self.now)[0] is WaitReason.SOON

    @invariant()
    def only_failures_in_a_row_trip_the_breaker(self):
        assert not self.lanes.tripped or self.blames >= BREAKER_FAILURES


TestRandomEvents = RandomEvents.TestCase
TestRandomEvents.settings = settings(max_examples=150, stateful_step_count=60)


def test_a_job_moves_when_lost_after_has_passed_however_many_probes_failed():
    lanes = fleet()
    for now in (10, 30, 69):
        lanes.mark("a", Reachability.ABSENT, now)
    assert [lanes.is_lost("a", Need(), now) for now in (69, 70)] == [False, True]


def test_after_a_blackout_every_host_gets_its_full_time_to_return():
    lanes = fleet()
    for host in HOSTS:
        lanes.mark(host, Reachability.ABSENT, 10)
    assert not lanes.is_lost("a", Need(), 1000)
    lanes.mark("b", Reachability.UP, 1000)
    assert [lanes.is_lost("a", Need(), now) for now in (1059, 1060)] == [False, True]


@given(broken=st.integers(1, 12), lanes_each=st.integers(1, 8), sound=st.booleans())
def test_broken_hosts_trip_the_breaker_only_when_no_host_is_sound(broken, lanes_each, sound):
    names = [f"broken{number}" for number in range(broken)] + ["sound"] * sound
    lanes = fleet(dict.fromkeys(names, (lanes_each, frozenset())))
    for _ in range(200):
        lanes.ask(Need())
    for _ in range(BREAKER_FAILURES + 1):  # the sound host is slow, and finishes nothing in all this time
        for lane in lanes.assign(1):
            if lane.host != "sound":
                lanes.release(lane), lanes.record_fault(lane, "broken", 1), lanes.withdraw(lane)
    assert lanes.tripped is not sound


def test_the_breaker_waits_for_a_host_that_still_builds_and_gives_up_on_one_that_is_away():
    lanes, need = fleet({name: (1, frozenset()) for name in "abcdez"}), Need(builds=frozenset("x"))
    for name in "abcde":
        lanes.hosts[name].builds.add("x")
    for _ in range(20):
        lanes.ask(need)
    for lane in lanes.assign(1):
        lanes.release(lane), lanes.record_fault(lane, "broken", 1), lanes.withdraw(lane)
    assert lanes.failures == BREAKER_FAILURES and not lanes.tripped
    lanes.hosts["z"].builds.add("x")
    assert [lane.host for lane in lanes.assign(2)] == ["z"]
    lanes.mark("z", Reachability.ABSENT, 3)
    assert lanes.wait_reason(need, 100) == (WaitReason.STUCK, "z to come back")


def test_two_lanes_are_granted_together_or_not_at_all():
    lanes, gpu = fleet({"a": (1, frozenset({"gpu"})), "b": (1, frozenset())}), Need(frozenset({"gpu"}))
    lanes.ask(gpu)
    (busy,) = lanes.assign(0)
    pair = lanes.ask(Need(second_lane=gpu))
    assert lanes.assign(0) == [] and not lanes.hosts["b"].running
    lanes.release(busy)
    assert lanes.assign(0) == [pair] and (pair.host, pair.others[0].host) == ("b", "a")


def test_the_lanes_of_a_group_leave_its_worker_the_only_lane_that_suits_it():
    lanes = fleet({"a": (2, frozenset({"sandbox"})), "b": (1, frozenset())})
    too_many, group = (lanes.ask(Need(count=n, second_lane=Need(frozenset({"sandbox"})))) for n in (3, 2))
    assert lanes.assign(0) == [group]
    assert [lane.host for lane in (group, *group.others)] == ["a", "b", "a"]
    assert lanes.wait_reason(too_many.need, 0)[0] is WaitReason.STUCK


def test_of_two_runs_that_each_hold_half_of_what_they_need_the_younger_stands_back():
    older, younger = (Claim(0, since, {"h": 1}, {"h": 1}, least=2) for since in (1, 2))
    assert must_give_up_idle_lane(younger, [older], "h") and not must_give_up_idle_lane(older, [younger], "h")
    assert my_share(Claim(0, 2, {}, {"h": 2}, least=2), [older], "h", free=1) == 0


def test_a_job_that_must_run_alone_is_not_starved_by_those_behind_it():
    lanes = fleet({"a": (2, frozenset())})
    lanes.ask(Need())
    (first,) = lanes.assign(0)
    alone = lanes.ask(Need(exclusive=True))
    lanes.ask(Need())
    assert lanes.assign(0) == []
    lanes.release(first)
    assert lanes.assign(0) == [alone]


@given(size=st.integers(1, 9), runs=st.integers(2, 4), order=st.randoms(use_true_random=True))
def test_greedy_runs_of_one_priority_are_all_served_and_end_up_level(size, runs, order):
    held, served_at, jobs = [size] + [0] * (runs - 1), [0.0] * runs, [0] * runs

    def claims(run):
        every = [Claim(0, served_at[r], {"h": held[r]}, {"h": size - held[r]}) for r in range(runs)]
        return every.pop(run), every

    for now in range(1, 200):
        run = order.choice([r for r in range(runs) if held[r]])
        held[run] -= must_yield(*claims(run), "h")
        jobs[run] += 1
        for taker in order.sample(range(runs), runs):
            if share := my_share(*claims(taker), "h", size - sum(held)):
                held[taker], served_at[taker] = held[taker] + share, now
        assert sum(held) == size
    assert max(held) - min(held) <= 1
    assert min(jobs) >= 199 // runs // 3


def test_a_higher_priority_is_served_first_and_keeps_what_it_has():
    low, high = Claim(0, 0, {"h": 1}, {"h": 3}), Claim(1, 5, {"h": 3}, {"h": 1})
    assert must_yield(low, [high], "h") and not must_yield(high, [low], "h")
    assert (my_share(low, [high], "h", 1), my_share(high, [low], "h", 1)) == (0, 1)


@given(
    sizes=st.lists(st.integers(1, 4), min_size=1, max_size=3),
    priorities=st.lists(st.sampled_from([-10, 0, 5]), min_size=2, max_size=4),
    order=st.randoms(use_true_random=True),
)
def test_families_get_at_most_half_of_the_lanes_while_a_census_waits(sizes, priorities, order):
    """Run 0 is the census. The others are in their families, and one of them starts with every lane."""
    sizes, runs = {str(host): size for host, size in enumerate(sizes)}, range(len(priorities))
    held = [{host: size * (run == 1) for host, size in sizes.items()} for run in runs]
    half, served_at = sum(sizes.values()) // 2, [0.0] * len(runs)

    def claims(run):
        wanted = [{host: size - held[r][host] for host, size in sizes.items()} for r in runs]
        every = [
            Claim(priorities[r], served_at[r], dict(held[r]), wanted[r], step=FAMILIES if r else CENSUS)
            for r in runs
        ]
        return every.pop(run), every

    def with_families():
        return sum(sum(lanes.values()) for lanes in held[1:])

    for now in range(1, 13):
        ending = [(run, host) for run in runs for host in sizes for _ in range(held[run][host])]
        for run, host in order.sample(ending, len(ending)):
            held[run][host] -= must_yield(*claims(run), host)
            for taker in order.sample(runs, len(runs)):
                free = sizes[host] - sum(lanes[host] for lanes in held)
                if share := my_share(*claims(taker), host, free):
                    held[taker][host], served_at[taker] = held[taker][host] + share, now
            assert sum(lanes[host] for lanes in held) == sizes[host]
        assert with_families() <= half
    assert with_families() == half or max(priorities[1:]) <= priorities[0]


def test_families_take_every_lane_that_no_census_waits_for():
    families = Claim(0, 0, {"h": 3}, {"h": 1}, step=FAMILIES)
    for rival in Claim(-1, 0, {}, {"h": 4}), Claim(-1, 0, {"far": 1}, {"far": 1}, step=CENSUS):
        assert not must_yield(families, [rival], "h") and my_share(families, [rival], "h", 1) == 1


ranges = st.lists(st.tuples(st.integers(0, 99), st.integers(1, 9000)), min_size=1, max_size=6).map(
    lambda rows: [ItemRange((f"file{number}",), *row) for number, row in enumerate(rows)]
)


def evaluations(ranges):
    return sorted((file, seed) for piece in ranges for file in piece.candidates for seed in piece.indexes)


@settings(max_examples=40)
@given(ranges, st.integers(1, 40), st.integers(1, 16))
def test_cutting_keeps_every_seed_once_in_jobs_of_equal_size(ranges, parts, parallel):
    jobs = divide(ranges, parts)
    sizes = [sum(piece.count for piece in job) for job in jobs]
    assert min(sizes) >= max(1, max(sizes) - 1) and len(jobs) == min(parts, sum(sizes))
    calls = [into_calls(job, parallel) for job in jobs]
    assert evaluations(call for job in calls for call in job) == evaluations(ranges)
    assert all(len(job) >= min(parallel, size) for job, size in zip(calls, sizes, strict=True))
    assert max(call.count for job in calls for call in job) <= MOST_SEEDS


def test_jobs_come_in_whole_waves_and_grow_in_number_with_the_work():
    assert [count_jobs(800, 8, each_s) for each_s in (0.001, 0.05, 1, 60)] == [8, 16, 32, 80]


def test_a_small_step_gets_no_job_that_is_mostly_overhead():
    assert count_worthwhile_jobs(200, 0.125, 1) == 25
    assert count_worthwhile_jobs(200, 1, 30) == 100  # a command that is slow to start still spreads out
    assert count_worthwhile_jobs(200, None, 0) == count_worthwhile_jobs(200, 0.001, 0) == 200


def test_indexes_are_grouped_into_consecutive_ranges():
    assert consecutive([1, 2, 5, 6, 7, 9]) == [range(1, 3), range(5, 8), range(9, 10)]
