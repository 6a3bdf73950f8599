"""The `seatrial compare` command."""

import atexit
import gc
import os
from typing import Annotated, Literal

from cyclopts import Parameter

from seatrial.cli.options import NO_PROJECT, Junit, Markdown, OptionsWithoutProject
from seatrial.cli.options import Margin as MarginFlag
from seatrial.errors import BadInput

LowerIsBetter = Annotated[bool, Parameter(help="For a cost, such as a loss, an error rate or a time.")]
HigherIsBetter = Annotated[bool, Parameter(help="For a gain, unless the format or a plain name says so.")]


def stated_direction(lower_is_better: bool, higher_is_better: bool) -> bool | None:
    if lower_is_better and higher_is_better:
        raise BadInput("Give --lower-is-better or --higher-is-better, and not both.")
    return lower_is_better if lower_is_better or higher_is_better else None


def compare(
    baseline: Annotated[
        str, Parameter(help="JSON lines, CSV, or a log or folder of lm-evaluation-harness or Inspect.")
    ],
    /,
    *candidates: Annotated[str, Parameter(name="CANDIDATE", help="Results on the same items.")],
    item: Annotated[str | None, Parameter(help="The field with each item's id. Default: recognised.")] = None,
    score: Annotated[
        list[str] | None,
        Parameter(
            help="The field, METRIC,FILTER or scorer to compare. Repeat it for tasks that have different ones."
        ),
    ] = None,
    formula: Annotated[
        str | None,
        Parameter(help="The score, as arithmetic on the sums of fields, such as 'errors / words'."),
    ] = None,
    margin: MarginFlag = None,
    group: Annotated[
        str | None, Parameter(help="The field to group items by. Default: group, or the task.")
    ] = None,
    cluster: Annotated[
        str | None, Parameter(help="Items that share this field, such as a passage, count as one.")
    ] = None,
    average: Annotated[
        Literal["items", "groups"] | None,
        Parameter(help="What weighs the same. Default: neither mean may be a loss."),
    ] = None,
    lower_is_better: LowerIsBetter = False,
    higher_is_better: HigherIsBetter = False,
    junit: Junit = None,
    markdown: Markdown = None,
    options: OptionsWithoutProject = NO_PROJECT,
) -> int:
    """Say whether saved results are really better than a baseline's, item by item. It needs no project."""
    # Its threads would spin for longer than they work, from the moment that numpy is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # which spares a last search for garbage
    from seatrial.model.formula import Formula
    from seatrial.model.margin import Margin
    from seatrial.model.setting_names import as_flag, settings_named
    from seatrial.report.ci_files import CiFiles
    from seatrial.report.verdict_checks import comparison_check
    from seatrial.result_files.compare import compare_saved
    from seatrial.result_files.readers.fields import Fields
    from seatrial.result_files.view import describe_comparison

    with CiFiles("compare", junit, markdown).written() as files, settings_named(as_flag):
        if not candidates:
            raise BadInput(
                f"Name one or more candidates to compare with {baseline}. See `seatrial compare --help`."
            )
        if "" in (baseline, *candidates):
            raise BadInput("A path is empty. Name a file or a folder of results.")
        direction = stated_direction(lower_is_better, higher_is_better)
        if "" in (item, group, cluster, *(score or ())):
            raise BadInput("The name of a field is empty. Name the field, or leave its flag out.")
        parsed = None if formula is None else Formula.parse(formula)
        fields = Fields(item, tuple(score or ()), group, cluster, parsed, reads_pairs=True)
        allowed = None if margin is None else Margin.parse(margin)
        result = compare_saved(baseline, candidates, fields, direction, average, allowed)
        parts, payload = list(describe_comparison(result)), result.as_json()
        files.check = comparison_check(payload, parts, has_margin=allowed is not None)
        options.show(parts, payload)
    return result.exit_code
