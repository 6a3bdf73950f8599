"""What the other fields of a result say: that the run failed, or how it was set up."""

import math
import re
from collections.abc import Mapping

from seatrial.gate.readers.points import number, slug, told

_STATUS = re.compile(r"(\w+_)?(status|state|result|outcome|verdict|validation|verification|check)")
_FAILED = re.compile(
    r"(?<!no_)(?<![a-z])(fail|err|crash|time_?d?_?out|abort|kill|oom|cancel|invalid|skip|incomplete|partial"
    r"|wrong|mismatch|incorrect|unsuccess|not_ok)"
)
_SUCCEEDED = re.compile(r"(is_)?(ok|success(ful)?|succeeded|pass(ed)?|valid|correct|completed?|finished)")
_FAILURES = re.compile(
    r"(n_?|num_|is_|has_)?(failed|failures?|errors?|exception|wrong|mismatches|crashed|aborted|timed_out|oom)"
    r"(_requests|_count|_message|_msg)?|rc|(exit|return)_?(code|status)"
)
_NOTHING = {"", "none", "null", "false", "no", "n_a", "nan", "ok"}
_TOKENS = re.compile(r"(total_|num_)?(output_|generated_|completion_)?tokens")
_SETUP = re.compile(
    r"(?!mean_|median_|avg_|peak_|p\d|.*_per_)(\w+_)?"
    r"(batch(_size)?|seq(uence)?_?len(gth)?|(in|out)put_len|prefix_len|precision|dtype|data_?type|quantization"
    r"|concurrency|n?gpus|n?nodes|ranks|world_size|group_size|threads|backend|dataset|ignore_eos|disable_stream"
    r"|n?(iter(ation)?s|steps|epochs|loops|rep(eat|etition)?s)|(n|num)_?(iter|samples|requests|runs|workers)|warm_?ups?)"
    r"|(tp|pp|dp|ep)(_size)?|isl|osl|bs|op|redop|mode|device|flags|status"
)
# Of a command line, only the flags and their numbers count, since its paths and ports differ from run to run.
_FLAG = re.compile(r"(?<!\S)--?(?![\w-]*(?:port|seed))[a-z][\w-]*(?:[ =][\d.]+(?!\S))?")


def failure_in(row: Mapping[str, object]) -> str | None:
    """Return what a row says of its own failure, if anything."""
    for name, value in row.items():
        key, text, count = slug(name), slug(str(value)[:200]), number(value)
        # An error under 1 is a rounding error.
        is_failure = text not in _NOTHING if math.isnan(count) else abs(count) >= 1
        says_failed = (value is False or _FAILED.search(text)) and not isinstance(value, dict | list)
        if (
            (_STATUS.fullmatch(key) and says_failed)
            or (_SUCCEEDED.fullmatch(key) and text in ("false", "no", "0"))
            or (_FAILURES.fullmatch(key) and is_failure)
            or (_TOKENS.fullmatch(key) and count == 0)
        ):
            return f"its {name} is {value!s:.80}"
    return None


def tokens_in(row: Mapping[str, object]) -> dict[str, float]:
    return {name: number(value) for name, value in row.items() if _TOKENS.fullmatch(name)}


def setup_in(row: Mapping[str, object]) -> dict[str, str]:
    """Return the fields that say what was run, and on what."""
    fields = {slug(name): value for name, value in row.items() if not isinstance(value, dict)}
    setup = {name: value for name, value in fields.items() if _SETUP.fullmatch(name)}
    for name in fields.keys() & {"args", "cmd", "command"}:
        setup[name] = " ".join(_FLAG.findall(str(fields[name]))) or "without flags"
    return told(setup)
