"""Messages on Prefect's forms."""

import pytest

from seatrial.report.approval_form import with_field_names


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Give items or --candidates.", "Give items or the field candidates."),
        ("Name it, as with `--branch HEAD`.", "Name it, as with the field branches set to HEAD."),
        ("`--again` repeats it.", "the field again repeats it."),
        ("Use `seatrial census --branch x`.", "Use `seatrial census --branch x`."),
        ("To compare it:  seatrial census --branch x", "To compare it:  seatrial census --branch x"),
        ("Add --again-and-again or --json.", "Add --again-and-again or --json."),
    ],
)
def test_a_flag_becomes_its_field_except_in_a_whole_command(message, shown):
    assert with_field_names(message, ["candidates", "branches", "again"]) == shown
