"""Draws a plot as an image. matplotlib is slow to import, so that waits until one is drawn."""

import base64
import io
import threading
import warnings
from typing import Any, Literal

from seatrial.display.parts import Plot

INK, GREY, FAINT = "#1c2733", "#66727f", "#c3cad2"
BLUE, GREEN, AMBER, RED = "#2563a8", "#17784a", "#a86400", "#c0342b"

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a name with dollar signs is no formula
    "svg.fonttype": "none",  # the browser has glyphs that matplotlib's font lacks
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Helvetica", "Arial"],
    "font.size": 9,
    "text.color": INK,
    "axes.edgecolor": FAINT,
    "axes.labelcolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 9,
    "axes.titlelocation": "left",
    "grid.color": "#e9edf1",
    "legend.frameon": False,
    "legend.fontsize": 8,
    "xtick.color": FAINT,
    "ytick.color": FAINT,
    "xtick.labelcolor": GREY,
    "ytick.labelcolor": INK,
}
_WIDE = {"svg": 11.6, "png": 7.0}  # inches, for the HTML page and for the narrow column of Prefect's UI
_NARROW = 3.9  # for a phone
_draw_lock = threading.Lock()  # matplotlib's settings are global


def data_uri(plot: Plot, kind: Literal["png", "svg"], *, narrow: bool = False) -> str:
    import matplotlib.style
    from matplotlib.figure import Figure

    warnings.filterwarnings("ignore", "Glyph .* missing from")
    warnings.filterwarnings("ignore", "constrained_layout not applied")
    picture = io.BytesIO()
    with _draw_lock, matplotlib.style.context(["default", _STYLE]):
        width = _NARROW if narrow else 5.6 if plot.leading else _WIDE[kind]
        figure = Figure(figsize=(width, plot.inches + (0.4 if narrow else 0)), layout="constrained")
        plot.draw(figure)
        figure.savefig(picture, format=kind, dpi=100 if kind == "png" else 200)
    media = {"png": "image/png", "svg": "image/svg+xml"}[kind]
    return f"data:{media};base64,{base64.b64encode(picture.getvalue()).decode()}"
