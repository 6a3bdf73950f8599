"""Pictures, as PNG."""

import io
from collections.abc import Sequence

from seatrial.ledger.trainings import Step
from seatrial.report.wording import one_line

_MOST_METRICS = 4


def training_curves(steps: Sequence[Step]) -> bytes:
    """The reward, or else the trainer's first few metrics; then staleness and worker use."""
    from matplotlib.figure import Figure  # slow to import
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    reported = list(dict.fromkeys(name for step in steps for name in step.metrics))
    names = ["reward"] if "reward" in reported else reported[:_MOST_METRICS]
    curves = [(name, {s.step: s.metrics[name] for s in steps if name in s.metrics}) for name in names]
    curves.append(("staleness (steps)", {step.step: step.staleness for step in steps}))
    curves.append(("worker use", {step.step: step.worker_use for step in steps}))
    figure = Figure(figsize=(8, 1.7 * len(curves)), layout="constrained")
    panels = figure.subplots(len(curves), sharex=True)
    for panel, (name, points) in zip(panels, curves, strict=True):
        panel.plot(list(points), list(points.values()), linewidth=1.2, marker="." if len(points) < 50 else "")
        panel.set_title(one_line(name), loc="left", fontsize=10, parse_math=False)
        panel.grid(alpha=0.3)
        panel.spines[["top", "right"]].set_visible(False)
    panels[-2].set_ylim(-0.2, max(1, *(step.staleness for step in steps)) + 0.2)
    panels[-2].yaxis.set_major_locator(MaxNLocator(integer=True))
    panels[-1].set(xlabel="step", ylim=(0, 1.05))
    panels[-1].xaxis.set_major_locator(MaxNLocator(integer=True))
    panels[-1].yaxis.set_major_formatter(PercentFormatter(1))
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()
