import os


class Rollout:
    def __init__(self, options):
        self.weights = 0

    def load(self, weights):
        self.weights = int(weights)

    def rollout(self, seeds):
        return b"%d" % (self.weights + sum(seeds))


class Trainer:
    def __init__(self, options):
        self.total = self.steps = 0

    def weights(self):
        return b"%d" % self.total

    def update(self, rollouts):
        self.total, self.steps = self.total + sum(map(int, rollouts)), self.steps + 1
        with open(os.environ["TRACE"], "a") as trace:  # noqa: PTH123
            print(f"step-{self.steps}", file=trace)
        if str(self.steps) == os.environ.get("FAILING_STEP"):
            raise RuntimeError("as asked")
        return {"reward": float(self.total)}

    def save(self, folder):
        (folder / "state").write_text(f"{self.total} {self.steps}")

    def restore(self, folder):
        self.total, self.steps = map(int, (folder / "state").read_text().split())
