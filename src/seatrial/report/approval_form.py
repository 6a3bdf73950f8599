"""Text for Prefect's forms. That above an approval form is short and wraps, since the dialog is narrow."""

import re
from collections.abc import Collection

from seatrial.errors import SeatrialError
from seatrial.promotion.promoter import NeedsOverride, NeedsRebase
from seatrial.report.builder import Report
from seatrial.report.markdown import text
from seatrial.report.overview import RebaseWarning

_MOST_WARNINGS = 4
_REBASE = "Answering with Rebase switched on checks it again, and lands it if it passes."
_OVERRIDE = "To land it anyway, answer with a reason under Override."
_FIELDS = {"branch": "branches", "workload": "workloads"}
# A whole command is matched first, and keeps its flags.
_FLAG = re.compile(
    r"`\w[^`\n]*`|seatrial \w[^\n`]*|(`)?(?<![\w-])--(?P<flag>[a-z]+)(?![\w-])(?(1)(?P<value>[^`\n]*)`)"
)


def with_field_names(message: str, fields: Collection[str]) -> str:
    """Return a message for the command line with a form's fields in place of their flags."""

    def as_field(found: re.Match[str]) -> str:
        if (name := _FIELDS.get(found["flag"], found["flag"])) not in fields:
            return found[0]
        return f"the field {name}" + (f" set to{found['value']}" if found["value"] else "")

    return _FLAG.sub(as_field, message)


def refusal_text(error: SeatrialError) -> str:
    """Return why an answer was refused, with a cure that names the form's fields in place of flags."""
    cures = [
        cure for kind, cure in ((NeedsRebase, _REBASE), (NeedsOverride, _OVERRIDE)) if isinstance(error, kind)
    ]
    return str(SeatrialError(error.cause, " ".join(cures)) if cures else error)


def form_text(report: Report, refusal: str) -> str:
    warnings = [
        f"{each.cause} {_REBASE}" if isinstance(each, RebaseWarning) else each.text
        for each in report.warnings
    ]
    more = f"{len(warnings) - _MOST_WARNINGS} more warnings, and" if warnings[_MOST_WARNINGS:] else "all"
    blocks = [
        refusal and f"**The last answer was refused.** {text(refusal)}",
        f"**{text(report.verdict.text)}**",
        next((f"{name}: {text(value)}" for name, value in report.facts if name == "Candidate"), ""),
        report.effect and f"Effect: {text(report.effect)}",
        "\n".join(f"- {text(each)}" for each in warnings[:_MOST_WARNINGS]),
        f"The run's report artifact has {more} the evidence.",
    ]
    return "\n\n".join(filter(None, blocks))
