"""The groups of commands in `--help`, and each command's example."""

from cyclopts import App, Group

JUDGE = Group("Find out what is better", sort_key=0)
DECIDE = Group("Decide on a promotion", sort_key=1)
WORK = Group("Train, build and run on your hosts", sort_key=2)
FOLLOW = Group("Follow and stop work", sort_key=3)
SET_UP = Group("Set up", sort_key=4)

EXAMPLES = {
    "": "demo",
    "compare": "compare base.jsonl new.jsonl",
    "time": "time './lz4 -9 -c data' --build make --branch fast",
    "trial": "trial --branch faster-search --detach",
    "census": "census checkpoints/step-100 checkpoints/step-200",
    "families": "families candidates/new.json",
    "search": "search --rounds 20",
    "gate": "gate run",
    "gate run": "gate run --schedule nightly --junit gate.xml",
    "gate read": "gate read all_reduce.log",
    "gate compare": "gate compare baseline.log candidate.log",
    "gate history": "gate history --series nightly",
    "report": "report --output report.html",
    "promotions": "promotions --json",
    "approve": "approve cc6b58c2 --note 'read the report'",
    "reject": "reject cc6b58c2 --note 'too slow to load'",
    "rollback": "rollback cc6b58c2",
    "store": "store model",
    "train": "train --set train.steps=500",
    "run": "run sweep 0.1 0.01 0.001",
    "build": "build",
    "runs": "runs",
    "show": "show cc6b58c2",
    "wait": "wait 5f0e12ab",
    "status": "status",
    "logs": "logs 17 --follow",
    "cancel": "cancel 5f0e12ab",
    "hosts": "hosts drain big-box",
    "ledger": "ledger",
    "ledger export": "ledger export tables --format csv",
    "ledger import": "ledger import past.csv",
    "ledger restore": "ledger restore",
    "demo": "demo branches",
    "init": "init",
    "doctor": "doctor",
    "up": "up --systemd",
    "down": "down",
    "completion": "completion bash",
}


def add_examples(app: App) -> None:
    for words, example in EXAMPLES.items():
        command = app
        for word in words.split():
            command = command[word]
        command.help_epilogue = f"Example:  seatrial {example}"
