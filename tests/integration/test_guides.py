"""Each guide's commands run in order, on the files that it shows, and print the output that it shows."""

import json
import re
import shlex

from tests.support.docs import TOP


def follow(sandbox, page, until="\0", code=0):
    """Run the page's commands as far as the heading `until`."""
    sandbox.env.pop("TEST_REPLAYED_SCORES", None)
    text = (TOP / page).read_text().partition(until)[0]
    shown_files = re.findall(r"^`([\w./]+)`[^\n]*:\n\n```\w+\n(.*?)```", text, re.MULTILINE | re.DOTALL)
    for name, content in shown_files:
        sandbox.write(name, content)
    if shown_files:
        sandbox.write(".gitignore", "")
        sandbox.commit("Follow the guide")
    sandbox.config, printed = None, ""
    for line in re.findall(r"^ {4}((?:seatrial|cd) .*)", text, re.MULTILINE):
        program, *words = shlex.split(line, comments=True)
        if program == "cd":
            sandbox.root /= words[0]
        else:
            printed += sandbox.run(*words, code=code).stdout
    outputs = re.findall(r"```text\n(.*?)```", text, re.DOTALL)
    assert outputs
    for line in "".join(outputs).splitlines():
        assert steady(line) in steady(printed), printed


def steady(text):
    """Without ids, the width of the terminal, or a count of phases, which noise may raise."""
    return " ".join(re.sub(r"\b[0-9a-f]{8,}\b|\d+ phases", "_", text).split())


def test_compare_result_files(sandbox):
    right = {"base": range(40, 290), "new": {*range(250), *range(270, 290)}}
    for name, items in right.items():
        rows = (
            {"item": f"q{n}", "score": int(n in items), "group": "algebra" if n % 5 < 3 else "geometry"}
            for n in range(500)
        )
        sandbox.write(f"{name}.jsonl", "".join(f"{json.dumps(row)}\n" for row in rows))
    follow(sandbox, "docs/compare.md", until="## No worse than a margin")
    follow(sandbox, "README.md", until="## Your own project")


def test_pick_a_checkpoint(sandbox):
    sandbox.write("items.txt", "".join(f"{n}\n" for n in range(1, 501)))
    for name, limit in {
        "model.txt": 300,
        "checkpoints/step-100.txt": 302,
        "checkpoints/step-200.txt": 340,
    }.items():
        sandbox.write(name, f"{limit}\n")
    follow(sandbox, "docs/test-sets.md", until="## With lm-evaluation-harness")


def test_test_a_branch(sandbox, libraries):  # that fixture requires a C compiler
    follow(sandbox, "docs/branches.md", until="## What is measured")
    assert [each["state"] for each in sandbox.json("promotions")["promotions"]] == ["landed", "landed"]


def test_train_a_policy(sandbox):
    follow(sandbox, "docs/train.md")


def test_the_gates_demo_calls_its_slowed_all_reduce_slower(sandbox):
    follow(sandbox, "docs/gate-ci.md", until="## Run it each night", code=1)
