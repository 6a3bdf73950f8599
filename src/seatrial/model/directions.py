"""Tells from a metric's name or unit whether a lower value is better."""

import re

_RATE = re.compile(
    r"\b(throughput|goodput|(bus|alg)?bw|bandwidth|[gtp]?flops|mfu|speed|speedup|[qrtf]ps|[gm]bps|accuracy)\b"
    r"|\bper (s|sec|second|ms|us|min|minute|hour)\b|\b(tok|tokens|req|requests|samples|images|it|[kmgt]i?b) (s|sec)\b"
)
_PLAIN_TIME = re.compile(r"\b(latency|ttft|tpot|itl|e2el)\b|\b(ms|us|ns|seconds|time|duration)$")
_COST = re.compile(
    r"\b(ms|us|ns|secs?|seconds?|minutes|time|duration|elapsed|runtime|loss|perplexity|memory)\b|^s\b"
)


def direction_of(*names: str) -> bool | None:
    """Return whether lower is better, by the first of the names that tells, or None if none does."""
    for words in map(_words, names):
        if _RATE.search(words):
            return False
        if _PLAIN_TIME.search(words) or _COST.search(words):
            return True
    return None


def is_plainly_a_time(name: str) -> bool:
    """Like `direction_of`, for a name that may be that of a model or a size, such as `ms_marco`."""
    return bool(_PLAIN_TIME.search(_words(name))) and not _RATE.search(_words(name))


def _words(name: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", name.lower().replace("/", " per ").replace("µ", "u")))
