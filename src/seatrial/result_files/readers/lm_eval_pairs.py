"""The metrics that lm-evaluation-harness does not average over documents, as formulas on what it saves for each."""

from collections.abc import Callable
from typing import NamedTuple

from seatrial.model.formula import Formula
from seatrial.result_files.readers.values import is_score

Numbers = dict[str, object]


def _loglikelihood(value: object) -> Numbers | None:
    return {"loglikelihood": value} if is_score(value) else None


def _with_length(value: object) -> Numbers | None:
    is_pair = isinstance(value, list) and len(value) == 2 and all(map(is_score, value))
    return {"loglikelihood": value[0], "length": value[1]} if isinstance(value, list) and is_pair else None


def _confusion(value: object) -> Numbers | None:
    """The pair is the right class and the prediction. There must be two classes."""
    cells = {"tp": [1, 1], "fp": [0, 1], "fn": [1, 0], "tn": [0, 0]}
    return {name: value == pair for name, pair in cells.items()} if value in cells.values() else None


class Aggregation(NamedTuple):
    formula: Formula
    lower_is_better: bool
    numbers: Callable[[object], Numbers | None]  # of one document, or None if its value has another form


_MCC = "(tp * tn - fp * fn) / sqrt(max((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn), 1))"
_AGGREGATIONS = {
    "perplexity": Aggregation(Formula.parse("exp(-loglikelihood / count())"), True, _loglikelihood),
    "weighted_perplexity": Aggregation(Formula.parse("exp(-loglikelihood / length)"), True, _with_length),
    "bits_per_byte": Aggregation(Formula.parse("-loglikelihood / length / log(2)"), True, _with_length),
    "f1": Aggregation(Formula.parse("2 * tp / max(2 * tp + fp + fn, 1)"), False, _confusion),
    "matthews_corrcoef": Aggregation(Formula.parse(_MCC), False, _confusion),
}
# Where a metric's usual aggregation has another name.
_USUAL = {
    "word_perplexity": "weighted_perplexity",
    "byte_perplexity": "weighted_perplexity",
    "mcc": "matthews_corrcoef",
}


def aggregation_of(metric: str, stated: object, values: list[object]) -> Aggregation | None:
    """Return how the harness sums up these values, if it is one of its own formulas. `stated` is the task's choice."""
    found = _AGGREGATIONS.get(str(stated or _USUAL.get(metric, metric)))
    return found if found and all(found.numbers(value) for value in values) else None
