"""Write candidates into candidates/, each one policy.json with every gain scaled at random.

usage: propose.py [SEED]
"""

import json
import sys
from pathlib import Path

import numpy as np
from lander import uniforms

HERE = Path(__file__).parent
COUNT = 16
MOST_SCALE = 1.5  # a gain is multiplied or divided by up to this
DEFAULT_SEED = 13  # chosen for the demo: some of its candidates miss a floor, and some are really better


def perturb(gains: dict[str, float], seed: int) -> list[dict[str, float]]:
    draws = uniforms(np.array([seed]), COUNT * len(gains)).reshape(COUNT, len(gains))
    scaled = np.array(list(gains.values())) * MOST_SCALE ** (2 * draws - 1)
    return [dict(zip(gains, row, strict=True)) for row in scaled.round(3).tolist()]


def main() -> None:
    seed = int(sys.argv[1]) if sys.argv[1:] else DEFAULT_SEED
    folder = HERE / "candidates"
    folder.mkdir(exist_ok=True)
    for number, gains in enumerate(perturb(json.loads((HERE / "policy.json").read_text()), seed), start=1):
        (folder / f"pilot-{number:02}.json").write_text(json.dumps(gains, indent=2) + "\n")
    print(f"Wrote {COUNT} candidates into {folder}")


if __name__ == "__main__":
    main()
