"""A report as one HTML file, with no script and no request to anywhere."""

from importlib.resources import files
from itertools import groupby

from jinja2 import Environment, StrictUndefined

from seatrial.formats.wording import printable
from seatrial.report.builder import Report
from seatrial.report.canvas import data_uri


def render(report: Report) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "report.html").read_text(encoding="utf-8"))
    # Lines that follow each other share a box.
    groups = [(kind, list(parts)) for kind, parts in groupby(report.parts, lambda part: type(part).__name__)]
    return printable(template.render(report=report, groups=groups, data_uri=data_uri))
