"""Shares one bound on a false gain among all the questions that are asked against one incumbent."""

import scipy

from seatrial.model.census import ErrorBudget

# The question after which the share of alpha has fallen to a quarter. Seeds have a small alpha, and can afford more.
SEEDS_PATIENCE, SET_PATIENCE = 19, 1


def share_of(question: int, patience: int) -> float:
    """Return the share of alpha that a question gets: 1 / (1 + (question - 1) / patience)^2."""
    return (patience / (patience + question - 1)) ** 2


def budget_after(questions: int, alpha: float, patience: int) -> ErrorBudget:
    bound, left = (
        alpha * patience**2 * float(scipy.special.zeta(2, patience + each)) for each in (0, questions)
    )
    return ErrorBudget(questions, bound, left)
