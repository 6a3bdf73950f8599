"""A run is refused while what it would build has uncommitted edits."""

import pytest


def refused(sandbox, *words):
    error = sandbox.json(*(words or ["census"]), "--dry-run", code=2)["error"]
    assert "--committed" in error
    return error


def goes_on(sandbox, *words):
    sandbox.run(*(words or ["census"]), "--dry-run")


@pytest.fixture
def project(sandbox):
    sandbox.write(".gitignore", "")
    sandbox.write("notes.md", "none\n")
    sandbox.field(1)
    sandbox.save()
    sandbox.commit("Track everything")
    return sandbox


def edit(sandbox, name):
    sandbox.write(name, (sandbox.root / name).read_text() + "\n# edited\n")


@pytest.mark.parametrize("command", ["trial", "census", "families", "build", "search", "run work", "train"])
def test_every_command_that_builds_refuses_an_edited_scorer(project, command):
    project.trains().config["jobs"] = {"work": {"command": "true"}}
    edit(project, "evaluate.sh")
    assert "evaluate.sh" in refused(project, *command.split())
    project.run(*command.split(), "--detach", code=2)
    project.run(*command.split(), code=2)
    goes_on(project, *command.split(), "--committed")
    assert not project.trace.calls()


def test_committed_measures_the_commit(project):
    project.write("evaluate.sh", "exit 9")
    assert "2 of 2 candidates hold" in project.run("families", "--committed").stdout


def test_doctor_agrees(project):
    edit(project, "evaluate.sh")
    assert "--committed" in project.run("doctor", code=2).stdout
    project.run("doctor", "--committed")


def test_a_queued_run_is_not_stopped_by_a_later_edit(project):
    run = project.json("families", "--detach")["run"]
    project.write("evaluate.sh", "exit 9")
    project.run("wait", run)


def test_staged_and_deleted_files_count(project):
    project.write("new.py", "")
    goes_on(project)
    project.git("add", "new.py")
    (project.root / "notes.md").unlink()
    assert "new.py, notes.md" in refused(project)


def test_what_is_read_from_the_working_tree_may_be_edited(project):
    project.write("items.txt", "".join(f"q{number}\n" for number in range(400)))
    project.commit("List the items")
    project.config["jobs"] = {"work": {"command": "true"}}
    edit(project, "candidates/c01.txt")
    (project.root / "candidates/c02.txt").unlink()
    project.write("items.txt", "".join(f"p{number}\n" for number in range(400)))
    goes_on(project, "run", "work", "--items", "items.txt")
    project.config["census"] = {"command": "true", "items": "items.txt"}
    goes_on(project)


def test_a_pattern_of_candidates_hides_neither_the_incumbent_nor_the_scorer(project):
    project.config["project"]["candidates"] = ["*.txt", "*.sh"]
    edit(project, "policy.txt")
    edit(project, "evaluate.sh")
    assert "evaluate.sh, policy.txt" in refused(project)


def test_only_build_inputs_and_the_incumbent_count_when_inputs_are_set(project):
    project.config["build"]["inputs"] = ["*.sh"]
    edit(project, "notes.md")
    goes_on(project)
    edit(project, "policy.txt")
    edit(project, "evaluate.sh")
    assert ": evaluate.sh, policy.txt." in refused(project)


def test_edits_of_another_branch_count_only_if_it_is_built(project):
    project.config["project"]["ref"] = "main"
    project.save()
    project.commit("Name the ref")
    project.git("switch", "--quiet", "--create", "idea")
    edit(project, "evaluate.sh")
    goes_on(project)
    assert "idea has" in refused(project, "census", "--branch", "idea")
    project.git("switch", "--quiet", "--detach")
    refused(project)


def test_a_named_branch_counts_in_another_worktree(project):
    project.git("worktree", "add", "--quiet", "-b", "idea", project.world / "idea")
    (project.world / "idea/evaluate.sh").write_text("exit 9")
    goes_on(project)
    assert str(project.world / "idea") in refused(project, "census", "--branch", "idea")


def test_an_untracked_file_counts_if_a_command_reads_it(project):
    project.config["census"]["command"] += "; ./play --data data >result.json; sh extra.sh"
    project.write("result.json", "{}")
    project.write("play", "\0ELF")
    goes_on(project)
    project.write("extra.sh", "")
    project.write("data/a.csv", "")
    assert "data/a.csv (untracked), extra.sh (untracked)." in refused(project)


def test_an_edit_in_a_submodule_counts(project):
    project.git("clone", "--quiet", ".", project.world / "lib")
    project.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", project.world / "lib")
    project.commit("Add a submodule")
    project.write("lib/scratch", "")
    goes_on(project)
    edit(project, "lib/notes.md")
    assert ": lib." in refused(project)
