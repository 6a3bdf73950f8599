"""The `seatrial doctor` command."""

import signal

from seatrial.cli.options import DEFAULTS, Committed, Options


def doctor(*, committed: Committed = False, options: Options = DEFAULTS) -> int:
    """Check the config, git and each host, and try your commands on two seeds."""
    from seatrial.cli import terminal
    from seatrial.doctor.checks import Check, CheckResults
    from seatrial.doctor.run import run_checks
    from seatrial.doctor.view import describe_check, summary

    def show(check: Check) -> None:
        if not options.json:
            options.show(describe_check(check), {})

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it too stops the jobs on the hosts
    checks = CheckResults(show)
    with terminal.showing_progress():
        run_checks(options.load, checks, committed=committed)
    options.show([summary(checks)], checks.as_json())
    return checks.exit_code
