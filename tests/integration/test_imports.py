"""Commands that run no flow start quickly, because they import no Prefect."""

import pytest


@pytest.fixture
def sandbox(unforked):
    """A forked command has everything imported already, so these start the real command line."""
    return unforked


def imported_by(sandbox, *words):
    stderr = sandbox.run(*words, PYTHONPROFILEIMPORTTIME="1").stderr
    modules = {line.rpartition("|")[2].strip() for line in stderr.splitlines()}
    assert "seatrial.cli" in modules
    return {module.partition(".")[0] for module in modules}


def test_a_dry_run_and_a_report_import_no_prefect(sandbox):
    sandbox.field(1)
    with sandbox.without_prefect():
        sandbox.run("census")
    assert "prefect" not in imported_by(sandbox, "trial", "--dry-run")
    assert {"jinja2", "prefect"} & imported_by(sandbox, "report") == {"jinja2"}


def test_compare_writes_its_files_for_ci_without_prefect(sandbox):
    sandbox.write("a.csv", "item,score\nx,1\ny,0\n")
    assert "prefect" not in imported_by(
        sandbox, "compare", "a.csv", "a.csv", "--markdown=m.md", "--junit=j.xml"
    )


def test_the_ledgers_commands_import_neither_prefect_nor_pandas(sandbox):
    sandbox.write("past.csv", "candidate,effect,stderr,seeds\na,1.25,0.5,400\n")
    for words in (["import", "past.csv"], ["export"], []):
        assert not {"prefect", "pandas"} & imported_by(sandbox, "ledger", *words)
    with sandbox.without_prefect():
        assert "0 new, 1 already known" in sandbox.run("ledger", "import", "past.csv").stdout
