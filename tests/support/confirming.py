"""Confirmations of differences that a test gives as a function of the number of seeds."""

from dataclasses import replace

from seatrial.census.methods import confirm
from seatrial.verdicts.scores import PairedScores


def confirm_on(rule, differences, attempt=1):
    layout = rule.confirmation_layout
    return confirm(
        rule, attempt, lambda n: PairedScores.of(differences(n), units=layout and layout.labels(n))
    )


def judge_reads(rule, differences, attempt=1):
    return confirm_on(replace(rule, method="fixed"), differences, attempt)
