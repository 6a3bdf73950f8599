"""The `seatrial status` command."""

from seatrial.cli.options import DEFAULTS, Options


def status(*, options: Options = DEFAULTS) -> None:
    """Show hosts, lanes and jobs, and why anything waits."""
    from seatrial.deployments.submitted import submitted_runs
    from seatrial.deployments.worker_process import Worker
    from seatrial.report import status as report

    project, ledger = options.open()
    worker = Worker(project)
    found = report.status(project, ledger, submitted_runs(project, ledger), has_worker=worker.running)
    found["worker"] = worker.state
    found["next"] = list(map(options.with_project, found["next"]))
    options.show(report.describe(found), found)
