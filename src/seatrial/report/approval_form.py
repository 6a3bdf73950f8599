"""The text above a Prefect approval form. It is short and wraps, since the dialog is narrow."""

import re

from seatrial.report.builder import Report
from seatrial.report.markdown import text

_MOST_WARNINGS = 4
_FIELDS = {
    r"`seatrial approve \w+ --rebase`": "Answering with Rebase switched on",
    r'`(seatrial approve \w+ )?--override "REASON"`': "answer with a reason under Override",
}


def in_form_terms(advice: str) -> str:
    """Name the form's fields where the advice names flags."""
    for flag, field in _FIELDS.items():
        advice = re.sub(flag, field, advice)
    return advice


def form_text(report: Report, refusal: str) -> str:
    warnings = [f"- {text(in_form_terms(each.text))}" for each in report.warnings[:_MOST_WARNINGS]]
    more = (
        f"{len(report.warnings) - _MOST_WARNINGS} more warnings, and"
        if report.warnings[_MOST_WARNINGS:]
        else "all"
    )
    blocks = [
        refusal and f"**The last answer was refused.** {text(refusal)}",
        f"**{text(report.verdict.text)}**",
        *(f"{name}: {text(value)}" for name, value in report.facts if name == "Effect"),
        "\n".join(warnings),
        f"The run's report artifact has {more} the evidence.",
    ]
    return "\n\n".join(filter(None, blocks))
