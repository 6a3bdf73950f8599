"""Tells from a metric's name or unit whether a lower value is better."""

import re

_RATE = re.compile(
    r"\b(throughput|goodput|(bus|alg)?bw|bandwidth|[gtp]?flops|mfu|speed|speedup|[qrtf]ps|[gm]bps|accuracy)\b"
    r"|\bper (s|sec|second|ms|us|min|minute|hour)\b|\b(tok|tokens|req|requests|samples|images|it|[kmgt]i?b) (s|sec)\b"
)
_PLAIN_COST = re.compile(
    r"\b(latency|ttft|tpot|itl|e2el|peak mem(ory)?)\b|\b(ms|us|ns|seconds|time|duration|elapsed)$"
    r"|^(s|secs?) per\b|\b(ms|us|ns|seconds|time) per\b|\btime to\b|^p(50|90|95|99|99 ?9)$"
    r"|\b(step|epoch|wall|elapsed|time|duration) (s|secs?)$|\b(time|duration) (mean|median|avg|p\d+)$"
    r"|^((train|val|eval|test|final) )?(loss|perplexity)$"
)
_COST = re.compile(
    r"\b(ms|us|ns|secs?|seconds?|minutes|time|duration|elapsed|runtime|loss|perplexity|memory)\b|^s\b"
)
# These wider lists never choose a direction. They decide whether the user is asked for one.
_POSSIBLE_COST = re.compile(
    r"\b(loss|errors?|err|[wct]er|mse|rmse|mae|nll|perplexity|ppl|bits per byte|bpb|brier|latency|time|duration|ms|"
    r"seconds|cost|regret|distance|bias|stereotype|toxic(ity)?|likelihood diff|invalid|failed|hallucinat\w+|"
    r"entropy|ce|kl|divergence|jailbr\w+|harm(ful\w*)?|unsafe|violations?|refusals?|attack|asr|fid|lpips|ece|fpr|fnr|"
    r"penalty|mape|failures?|crash(es)?|price|memory|wrong|incorrect|mistakes?)\b"
)
_USUAL_GAIN = re.compile(
    r"\b(score|correct|acc(uracy)?|match|em|pass(ed)?|success|resolved|reward|f1|choice|includes)\b"
)


def direction_of(*names: str) -> bool | None:
    """Return whether lower is better, by the first of the names that tells, or None if none does."""
    for words in map(_words, names):
        if _RATE.search(words):
            return False
        if _PLAIN_COST.search(words) or _COST.search(words):
            return True
    return None


def is_plainly_a_cost(name: str) -> bool:
    """Like `direction_of`, for a name that may be that of a model or a size, such as `ms_marco`."""
    return bool(_PLAIN_COST.search(_words(name))) and not _RATE.search(_words(name))


def sounds_like_a_cost(name: str) -> bool:
    return bool(_POSSIBLE_COST.search(_words(_split_camel_case(name))) or direction_of(name))


def sounds_like_a_gain(name: str) -> bool:
    return bool(_USUAL_GAIN.search(_words(_split_camel_case(name))))


def _split_camel_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)


def _words(name: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", name.lower().replace("/", " per ").replace("µ", "u")))
