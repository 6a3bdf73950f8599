"""Score an autopilot's gains: `steer.py GAINS SEED...` prints how far a ship strays from its course."""

import json
import random
import sys
from pathlib import Path

SEAS = {"calm": 0.3, "moderate": 0.8, "rough": 1.5}
STEP_S = 0.25
STEPS = 400
MOST_RUDDER = 35.0


def voyage(gains: dict[str, float], seed: int) -> dict[str, object]:
    """The ship turns toward its rudder's rate with a lag of 6 s. A current pushes it, and waves shake it."""
    chance = random.Random(seed)
    sea = chance.choice(list(SEAS))
    error, current = chance.uniform(-20, 20), chance.uniform(-8, 8)
    rate = drift = strayed = steered = 0.0
    for _ in range(STEPS):
        drift += error * STEP_S
        compass = rate + chance.gauss(0, 0.2 * SEAS[sea])
        wanted = -(gains["p"] * error + gains["i"] * drift + gains["d"] * compass)
        rudder = max(-MOST_RUDDER, min(MOST_RUDDER, wanted))
        rate += (0.15 * (rudder + current) + chance.gauss(0, 4 * SEAS[sea]) - rate) * STEP_S / 6
        error += rate * STEP_S
        strayed += abs(error) / STEPS
        steered += abs(rudder) / STEPS
    return {"seed": seed, "score": strayed + 0.1 * steered, "group": sea, "rudder": steered}


if __name__ == "__main__":
    for seed in sys.argv[2:]:
        print(json.dumps(voyage(json.loads(Path(sys.argv[1]).read_text()), int(seed))))
