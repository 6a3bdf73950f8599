import hashlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seatrial.errors import Unfinished
from seatrial.verdicts.seeds import CONFIRMATION, SCREENING, TRAINING, confirmation_seeds


def anywhere(block: range) -> bool:
    return True


def test_the_ranges_are_disjoint_and_fit_a_signed_32_bit_integer() -> None:
    assert 0 == TRAINING[0] < TRAINING[-1] < SCREENING[0] < SCREENING[-1] < CONFIRMATION[0]
    assert CONFIRMATION[-1] < 2**31


@settings(derandomize=True)
@given(st.text("0123456789abcdef"), st.integers(1, 1000), st.integers(1, len(CONFIRMATION)))
def test_a_block_is_consecutive_confirmation_seeds(finalist: str, attempt: int, size: int) -> None:
    block = confirmation_seeds(finalist, "b", attempt, size, anywhere)
    assert (len(block), block.step) == (size, 1)
    assert block[0] in CONFIRMATION and block[-1] in CONFIRMATION


def test_a_block_follows_the_documented_derivation_so_every_clone_agrees() -> None:
    start = 2**30 + int(hashlib.sha256(b"a b 3 0").hexdigest(), 16) % (2**30 - 799)
    assert confirmation_seeds("a", "b", 3, 800, anywhere) == range(start, start + 800)


def test_each_question_gets_seeds_of_its_own() -> None:
    questions = [("a", "b", 1), ("a", "b", 2), ("b", "a", 1), ("a", "c", 1), ("ab", "c", 1), ("a", "bc", 1)]
    seeds = {seed for spec in questions for seed in confirmation_seeds(*spec, 800, anywhere)}
    assert len(seeds) == 800 * len(questions)


def test_a_block_that_is_taken_is_passed_over() -> None:
    taken: list[range] = []
    for _ in range(5):
        taken.append(confirmation_seeds("a", "b", 1, 800, lambda block: block not in taken))
    assert len(set(taken)) == 5


def test_no_free_block_is_an_error_and_not_a_hang() -> None:
    with pytest.raises(Unfinished, match="No free block"):
        confirmation_seeds("a", "b", 1, 800, lambda block: False)


@pytest.mark.parametrize("size", [0, len(CONFIRMATION) + 1])
def test_an_impossible_size_is_refused(size: int) -> None:
    with pytest.raises(ValueError, match=str(size)):
        confirmation_seeds("a", "b", 1, size, anywhere)
