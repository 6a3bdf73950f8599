"""A whole set of 1,000 items and 5 candidates, whose scores do not repeat, beside one whose scores do."""

import shutil
from pathlib import Path

from bench.rig import Rig, judge


def measure(rig: Rig) -> None:
    def evaluations(hook: str) -> tuple[int, int]:
        """Return those that the dry run plans, and those that the command was asked for."""
        sandbox = rig.project()
        shutil.copy(Path(__file__).parents[1] / "tests/support/score_items.sh", sandbox.root)
        sandbox.write("items.txt", "\n".join(f"q-{number}" for number in range(1000)))
        sandbox.commit("Add a test set")
        sandbox.config["census"] |= {"command": "sh score_items.sh", "items": "items.txt"}
        for number in range(1, 6):
            sandbox.write(f"candidates/m{number}", f"id={number} fix={30 * number} harm=30 from=100\n")
        sandbox.hook(hook)
        planned = sandbox.json("census", "--dry-run")["plan"]["most_evaluations"]
        sandbox.run("census")
        return planned, sum(
            int(line.split()[2]) for line in (sandbox.world / "loads").read_text().splitlines()
        )

    (_, repeating), (planned, sampled) = evaluations(""), evaluations("shift=0.00$$")
    figures = (
        f"{sampled:,} evaluations, {sampled / planned:.2f} times its plan; {repeating:,} if scores repeat"
    )
    judge("a sampled model", figures, "1.25", sampled <= 1.25 * planned)
