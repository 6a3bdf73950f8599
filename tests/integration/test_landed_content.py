"""What lands is what was measured, and nothing that git ignores."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from tests.support.requirements import require

WINNER = "id=1 gain=8 #"
LFS = "*.safetensors filter=lfs diff=lfs merge=lfs -text\n"


@pytest.fixture
def sandbox(sandbox):
    del sandbox.config["families"]
    return sandbox.on_one_lane()


@pytest.fixture
def folders(sandbox):
    """The incumbent and the one candidate are folders."""
    sandbox.config["project"]["incumbent"] = "model"
    sandbox.write("model/values", "id=0\n")
    sandbox.commit("Add a model")
    sandbox.write("candidates/a/values", WINNER)
    return sandbox


def land(sandbox):
    sandbox.run("approve", sandbox.json("trial")["promotion"]["id"])
    assert sandbox.git("status", "--porcelain") == ""
    sandbox.git("clone", "--quiet", ".", sandbox.world / "clone")
    return sandbox.world / "clone"


def refusal(sandbox):
    said = sandbox.json("trial", code=2)["error"]
    assert not sandbox.trace.calls()
    return said


def follow_exclude(sandbox, said):
    sandbox.config["project"]["exclude"] = json.loads(re.search(r"project.exclude = (\[.*?\])", said)[1])


def landed_files(sandbox):
    return sandbox.git("ls-tree", "-r", "--name-only", "main:model").split()


def without_read_back(sandbox, promotion, **changes):
    """Store the promotion as the releases did that never read one back."""
    stored = sandbox.ledger.promotions.get(promotion["id"])
    sandbox.ledger.promotions.save(replace(stored, terms=replace(stored.terms, read_back=False), **changes))


@pytest.mark.parametrize(
    ("attributes", "autocrlf"),
    [("* text=auto", "false"), ("", "input"), ("", "true"), ("policy.txt eol=crlf", "false")],
)
def test_line_ends_land_as_they_were_measured(sandbox, attributes, autocrlf):
    sandbox.write(".gitattributes", attributes)
    sandbox.commit("Add attributes")
    sandbox.git("config", "core.autocrlf", autocrlf)
    sandbox.config["build"] = {}
    sandbox.config["census"]["command"] = "set -- census; tr -d '\\r' <evaluate.sh >$$; . ./$$"
    sandbox.write("policy.txt", "id=0 #\n")
    sandbox.commit("Hide the line end from the shell")
    measured = sandbox.write("candidates/a.txt", f"{WINNER}\r\n").read_bytes()
    assert (land(sandbox) / "policy.txt").read_bytes() == measured
    assert (sandbox.root / "policy.txt").read_bytes() == measured


@pytest.mark.parametrize("attribute", ["text", "ident", "filter=lower", "working-tree-encoding=UTF-16"])
def test_bytes_that_git_would_change_are_refused_at_once_with_a_cure_that_works(folders, attribute):
    folders.git("config", "filter.lower.clean", "tr A-Z a-z")
    folders.write(".gitattributes", f"*.dat {attribute}\n")
    folders.commit("Add attributes")
    measured = folders.write("candidates/a/w.dat", "$Id$\r\n").read_bytes()
    line = re.search("Add the line `(.*)` to .gitattributes", refusal(folders))[1]
    folders.write(".gitattributes", f"*.dat {attribute}\n{line}\n")
    folders.commit("Keep the model's bytes")
    assert (land(folders) / "model/w.dat").read_bytes() == measured


def test_what_apply_writes_keeps_its_line_ends(sandbox):
    sandbox.write(".gitattributes", "* text=auto")
    sandbox.commit("Add attributes")
    sandbox.config["promotion"]["apply"] = 'cp "$SEATRIAL_CANDIDATE" policy.txt'
    measured = sandbox.write("candidates/a.txt", f"{WINNER}\r\n").read_bytes()
    assert (land(sandbox) / "policy.txt").read_bytes() == measured


def test_a_program_lands_executable_even_without_core_filemode(sandbox):
    sandbox.git("config", "core.fileMode", "false")
    sandbox.write("candidates/a.txt", WINNER).chmod(0o755)
    assert (land(sandbox) / "policy.txt").stat().st_mode & 0o100


def test_links_land_as_files_and_a_nested_repository_does_not(folders):
    (folders.root / "candidates/a/linked").symlink_to(folders.root / "policy.txt")
    folders.git("init", "--quiet", "candidates/a")
    assert not (land(folders) / "model/linked").is_symlink()
    assert landed_files(folders) == ["linked", "values"]


@pytest.mark.parametrize("matters", [False, True])
def test_another_suffix_lands_only_if_it_scores_the_same(sandbox, matters):
    sandbox.write("candidates/a.toml", WINNER)
    if matters:
        sandbox.hook("case $id$SEATRIAL_CANDIDATE in 1*.txt) exit 1;; esac")
        assert "landing a.toml as policy.txt" in sandbox.json("trial", code=3)["error"]
        assert sandbox.json("promotions")["promotions"] == []
    else:
        assert (land(sandbox) / "policy.txt").read_text() == WINNER


@pytest.mark.parametrize("misread", ["exit 1", "gain=0"])
def test_scores_earned_under_another_suffix_do_not_land_a_renamed_candidate(sandbox, misread):
    file = sandbox.write("candidates/a.toml", WINNER)
    sandbox.hook(f"case $id$SEATRIAL_CANDIDATE in 1*.txt) {misread};; esac")
    sandbox.run("trial", code=3)
    file.rename(file.with_suffix(".txt"))
    result = sandbox.json("trial")
    assert (result["census"]["verdict"], result["promotion"]) == ("not-shown", None)


@pytest.mark.parametrize("census", [{}, {"items": 100, "method": "whole-set"}])
def test_a_candidate_that_was_given_the_right_suffix_lands(sandbox, census):
    if census:
        sandbox.config["census"] = {key: sandbox.config["census"][key] for key in ("command", "env")} | census
    file = sandbox.write("candidates/a", WINNER)
    sandbox.run("census")
    file.rename(file.with_suffix(".txt"))
    assert (land(sandbox) / "policy.txt").read_text() == WINNER


@pytest.mark.parametrize(("name", "noisy"), [("a.toml", False), ("a", False), ("a.toml", True)])
def test_another_suffix_is_checked_on_a_whole_set_or_with_noise(sandbox, name, noisy):
    if not noisy:
        table = {key: sandbox.config["census"][key] for key in ("command", "env")}
        sandbox.config["census"] = table | {"items": 100, "method": "whole-set"}
    sandbox.write(f"candidates/{name}", WINNER)
    sandbox.hook("case $SEATRIAL_CANDIDATE in *.txt) gain=0;; esac" + "; id=$$" * noisy)
    assert f"landing {name} as policy.txt" in sandbox.json("trial", code=3)["error"]


def test_a_model_that_needs_an_empty_folder_is_not_prepared(folders):
    (folders.root / "candidates/a/cache").mkdir()
    folders.hook('[ -d "$SEATRIAL_CANDIDATE/cache" ] || gain=0')
    assert "no empty folder" in folders.json("trial", code=3)["error"]


@pytest.mark.parametrize("has_lfs", [False, True])
def test_a_folder_with_lfs_rules_leaves_the_project_usable(folders, has_lfs):
    folders.write("candidates/a/.gitattributes", LFS)
    folders.write("candidates/a/w.safetensors", "weights")
    if has_lfs:
        require(None if shutil.which("git-lfs") else "git-lfs is not installed")
        folders.git("lfs", "install", "--local")
    else:
        follow_exclude(folders, refusal(folders))
    land(folders)
    assert folders.json("trial")["census"]["verdict"] == "identical"


@pytest.mark.parametrize(
    ("file", "rule"),
    [
        (".gitignore", "/candidates/\n/seatrial.toml\ntoken"),
        (".gitignore", "/candidates/\n/seatrial.toml\n/model/\ntoken"),
        (".gitignore", "/candidates/\n/seatrial.toml\n/model/*\n!/model/values"),
        (".git/info/exclude", "candidates/*/token"),
        ("../project-world/.config/git/ignore", "token"),
        ("candidates/a/.gitignore", "token"),
    ],
)
def test_a_candidate_with_an_ignored_file_is_refused_at_once(folders, file, rule):
    folders.write(file, rule)
    folders.write("candidates/a/token", "secret")
    assert "it holds token, which git ignores" in refusal(folders)


@pytest.mark.parametrize(
    ("file", "rules"),
    [(".env", ".env\n!model/**\n"), (".env.local", ""), ("token.pkl", "token.pkl\n*.pkl\n")],
)
def test_no_later_rule_lets_a_secret_file_in(folders, file, rules):
    folders.write(".gitignore", f"/candidates/\n/seatrial.toml\n{rules}")
    folders.write(f"candidates/a/{file}", "secret")
    assert f"it holds {file}, which git ignores" in (said := refusal(folders))
    assert "!/model/.env" not in said


@pytest.mark.parametrize("store", [False, True])
def test_ignored_weights_land_without_the_token_beside_them(folders, store):
    folders.write(".gitignore", "/candidates/\n/seatrial.toml\n*.safetensors\n*.w\n.env\n")
    folders.write("model/part.w", "")
    folders.write("model/.env", "")
    folders.git("add", "--force", "model")
    folders.commit("Ignore weights")
    for name in (".env", "new.safetensors", "part-1.w"):
        folders.write(f"candidates/a/{name}", name)
    if store:
        folders.config["project"]["store"] = str(folders.world / "store")
    follow_exclude(folders, refusal(folders))
    clone = land(folders)
    landed = next(folders.world.glob("store/*/a")) if store else clone / "model"
    assert sorted(file.name for file in landed.iterdir()) == ["new.safetensors", "part-1.w", "values"]


def test_an_ignored_file_that_the_model_needs_can_be_let_in(folders):
    rules = "/candidates/\n/seatrial.toml\ndata/\n"
    folders.write(".gitignore", rules)
    folders.write("candidates/a/data/table", "")
    folders.write(".gitignore", rules + re.search("such as `(.*)`", refusal(folders))[1])
    folders.commit("Let the table in")
    land(folders)
    assert landed_files(folders) == ["data/table", "values"]


def test_the_other_candidates_go_on_without_one_that_cannot_land(folders):
    folders.write("candidates/b/values", "id=2 gain=20")
    folders.write("candidates/b/.env", "")
    found = folders.json("trial")
    assert (found["promotion"]["candidate"], list(found["left_out"])) == ("candidates/a", ["candidates/b"])


def test_a_checkpoint_on_a_host_is_refused_for_an_ignored_file(folders, testbed):
    folders.on(testbed, ["h1"]).write("candidates/a/.env", "")
    folders.config["project"]["candidates"] = [f"h1:{folders.root}/candidates/a"]
    assert "it holds .env" in refusal(folders)


def test_a_stored_promotion_with_an_ignored_file_does_not_land(folders):
    folders.write("candidates/a/token", "")
    promotion = folders.json("trial")["promotion"]
    without_read_back(folders, promotion)
    folders.write(".git/info/exclude", "token")
    assert "it holds token" in folders.run("approve", promotion["id"], code=3).stderr


def test_a_stored_promotion_with_other_bytes_lands_with_the_measured_ones(sandbox):
    sandbox.write("candidates/a.txt", WINNER)
    promotion = sandbox.json("trial")["promotion"]
    sandbox.git("switch", promotion["branch"])
    sandbox.write("policy.txt", "id=1 gain=0")
    sandbox.git("commit", "--all", "--amend", "--no-edit")
    without_read_back(sandbox, promotion, commit_id=sandbox.git("rev-parse", "HEAD"))
    sandbox.git("switch", "main")
    sandbox.run("approve", promotion["id"])
    assert sandbox.git("show", "main:policy.txt") == WINNER
