"""The text above a Prefect approval form. It is short and wraps, since the dialog is narrow."""

from seatrial.errors import SeatrialError
from seatrial.promotion.promoter import NeedsOverride, NeedsRebase
from seatrial.report.builder import Report
from seatrial.report.markdown import text
from seatrial.report.overview import RebaseWarning

_MOST_WARNINGS = 4
_REBASE = "Answering with Rebase switched on checks it again, and lands it if it passes."
_OVERRIDE = "To land it anyway, answer with a reason under Override."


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
        report.effect and f"Effect: {text(report.effect)}",
        "\n".join(f"- {text(each)}" for each in warnings[:_MOST_WARNINGS]),
        f"The run's report artifact has {more} the evidence.",
    ]
    return "\n\n".join(filter(None, blocks))
