"""The overall percentage, the time left, and names that are shortened for display."""

import random

from seatrial.display.names import file_names, shortened
from seatrial.model.look import Look
from seatrial.progress import CENSUS, LinePacer, Progress, Tracker


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def look(count, stage="screening"):
    return Look("a", 1.0, 0.0, 2.0, count, "seed", stage, 2)


def test_the_percentage_never_falls_whatever_the_steps_and_expectations():
    draw, tracker, seen = random.Random(1), Tracker({"families": 0.1}), []
    for number in range(40):
        stage, total = draw.choice(["families", CENSUS]), draw.randint(1, 9)
        tracker.expect(draw.randint(0, 400))
        for done in range(total + 1):
            tracker.report(stage, Progress(f"step {number % 3}", done, total))
            seen.append(tracker.standing().percent)
    assert seen == sorted(seen) and 0 == seen[0] < 50 < seen[-1] < 100


def test_the_time_left_counts_the_steps_to_come():
    tracker = Tracker({}, clock=(clock := Clock()))
    tracker.expect(100)
    tracker.report(CENSUS, Progress("screen", 0, 20))
    assert tracker.standing().eta_s is None
    clock.now = 10
    tracker.report(CENSUS, Progress("screen", 10, 20))
    assert tracker.standing().eta_s == 90
    clock.now = 14
    assert tracker.standing().eta_s == 86


def test_a_single_job_counts_down_from_the_time_of_earlier_runs():
    tracker = Tracker({}, clock=(clock := Clock()))
    tracker.report("job", Progress("job", 0, 1), usual_s=100)
    clock.now = 40
    assert tracker.standing().eta_s == 60
    clock.now = 300
    assert tracker.standing().eta_s == 30


def test_work_from_before_a_resume_does_not_count_as_speed():
    tracker = Tracker({}, percent=40, clock=(clock := Clock()))
    tracker.report("job", Progress("job", 50, 60))
    clock.now = 5
    tracker.report("job", Progress("job", 50, 60))
    assert (tracker.standing().percent, tracker.standing().eta_s) == (40, None)
    tracker.report("job", Progress("job", 51, 60))
    assert tracker.standing().eta_s == 45


def test_a_census_that_starts_again_drops_its_earlier_looks():
    tracker = Tracker({})
    for each in (look(12), look(24), look(100, "confirmation"), look(12)):
        tracker.add_look(each)
    assert tracker.looks == [look(12)]


def test_a_day_with_no_new_look_gets_a_line_every_five_minutes_in_the_end():
    pacer = LinePacer(0)
    said = [now for now in range(86_400) if pacer.is_due(None, now)]
    assert said[:3] == [5, 10, 15] and said[-1] - said[-2] == 300
    assert pacer.is_due(look(12), said[-1] + 1)


def test_long_names_keep_the_parts_in_which_they_differ():
    pattern = "runs/llama-70b-instruct-sft-mixture-v3-lr{}-warmup2000-cosine-bf16-packed-step{}.safetensors"
    names = {pattern.format(lr, step): (lr, step) for lr in range(1, 7) for step in range(100, 800, 100)}
    for name, short in file_names(names, 40).items():
        lr, step = names[name]
        assert len(short) <= 40 and f"lr{lr}" in short and f"step{step}" in short


def test_shortened_names_stay_distinct():
    draw = random.Random(2)
    for _ in range(50):
        names = {"".join(draw.choices(["a", "aaaaaaaaaaaa", "-", "/", "…"], k=12)) for _ in range(30)}
        assert (
            len(set(shortened(names, 10).values())) == len(set(file_names(names, 10).values())) == len(names)
        )
