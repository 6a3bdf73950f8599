"""A sandbox whose commands on Prefect are forks too, which saves each of them 4 seconds of imports."""

from tests.support.forked import WITH_PREFECT
from tests.support.sandbox import Sandbox


class ForkingSandbox(Sandbox):
    """A test of what a new process imports, or reads as it starts, needs a plain `Sandbox`."""

    def start(self, *words, **options):
        if not self.prefect:
            return super().start(*words, **options)
        with self.without_prefect():  # which makes it a fork
            return super().start(*words, **options, **{WITH_PREFECT: "1"})
