"""A report as one HTML file, with no script and no request to anywhere."""

from importlib.resources import files
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from seatrial.display.canvas import data_uri
from seatrial.display.parts import CODE
from seatrial.display.wording import printable
from seatrial.masking import mask_text
from seatrial.report.builder import Report
from seatrial.report.ci_files import save


def render(report: Report) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["prose"] = _prose
    template = environment.from_string((files(__package__) / "report.html").read_text(encoding="utf-8"))
    # Lines that follow each other share a box.
    groups = [(kind, list(parts)) for kind, parts in groupby(report.parts, lambda part: type(part).__name__)]
    return printable(mask_text(template.render(report=report, groups=groups, data_uri=data_uri)))


def _prose(text: str) -> Markup:
    return Markup().join(
        Markup("<code>{}</code>").format(span) if at % 2 else span for at, span in enumerate(CODE.split(text))
    )


def write(report: Report, path: Path) -> Path:
    """Write the page, and return its absolute path."""
    save(path.absolute(), render(report), cure="Name another with --output.")
    return path.absolute()
