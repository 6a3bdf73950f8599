"""The `seatrial status` command."""

from seatrial.cli.options import DEFAULTS, Options


def status(*, options: Options = DEFAULTS) -> None:
    """Show hosts, lanes and jobs, and why anything waits."""
    from seatrial.deployments.service import Worker
    from seatrial.report import status as report

    project, ledger = options.open()
    found = {**report.status(project, ledger), "worker": Worker(project).state}
    options.show(report.describe(found), found)
