"""The one rule for a direction that neither the user nor a format has stated."""

import re

PLAIN_GAINS = frozenset(
    {"score", "reward", "accuracy", "acc", "acc_norm", "exact_match", "em", "f1", "throughput"}
    | {"correct", "is_correct", "pass", "passed", "success", "solved", "resolved"}
)

_TIME = r"([num]?s|secs?|(milli|micro|nano)?seconds?|[num]sec|min|minutes?|hours?)"
_WORK = r"(tok|token|sample|image|img|frame|req|request|it|iter|iteration|step|op|[kmgt]i?b|[gtp]flop)s?"
_RATE = re.compile(rf"({_WORK}_per_{_TIME}|[gtp]flops|[gm]bps|qps|fps)(_per_gpu)?")
_PACE = re.compile(rf"{_TIME}_per_{_WORK}|(errors|edits)_per_(word|char|character)s?")
_FILTER = re.compile(rf"(?!{_TIME}$)[\w@.-]+")
_SIDE_OR_MODEL = re.compile(
    r"old|new|base(line)?|cand(idate)?|before|after|ours|theirs|main|control|treatment|a|b|"
    r"(model|system|checkpoint|ckpt|run|version|v)?\d*[bk]?|gpt\w*|llama\w*"
)


def direction_of(name: str, unit: str = "") -> bool | None:
    """Return whether lower is better, or None if the user must say. Only a whole name or a whole unit tells.

    A time tells only as a benchmark's `unit`, since a field named `seconds` may be how long a player survived.
    """
    name, unit = _spelling(name), _spelling(unit)
    if re.fullmatch(_TIME, unit):
        return True
    for each in (unit, name):
        if _RATE.fullmatch(each) or _PACE.fullmatch(each):
            return bool(_PACE.fullmatch(each))
    # A heading may have a scale or a second name in brackets, as `Score (%)` and `Score (acc)` do.
    parts = {part.strip("_") for part in re.split(r"[()\[\]]", name) if re.search(r"[^\d_%.,:↑]", part)}
    return False if parts and parts <= PLAIN_GAINS else None


def direction_of_score(name: str) -> bool | None:
    """Like `direction_of`, for a score that may be lm-evaluation-harness's METRIC,FILTER."""
    metric, _, filter_name = name.partition(",")
    return direction_of(metric if _FILTER.fullmatch(filter_name) else name)


def measure_in(name: str) -> str:
    """Return a name without the words that only say whose scores they are: `acc_old` gives `acc`."""
    parts = _spelling(name).split("_")
    kept = [part for part in parts if not _SIDE_OR_MODEL.fullmatch(part)]
    return name if kept == parts else "_".join(kept)


def _spelling(name: str) -> str:
    """Return the form in which `exactMatch` equals `Exact match`, and `tok/s` equals `tok_per_s`."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", name).replace("/", " per ")
    return re.sub(r"[\s_-]+", "_", re.sub("[µμ]", "u", spaced).strip().lower())
