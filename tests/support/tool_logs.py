"""Writes small logs in the layouts of lm-evaluation-harness and Inspect.

As a census command, it is `tool_logs.py TOOL`, and a model is a JSON object with each task's scores.
"""

import json
import os
import sys
import zipfile
from pathlib import Path

TIME = "2026-05-01T10-00-00.000001"


def write_harness(folder, tasks, *, higher=True, by_size=False, question="question"):
    """`tasks` has each task's scores by document. `sums` has two filters, and `text` has pairs."""
    (folder := Path(folder, "org__model")).mkdir(parents=True)
    for task, scores in tasks.items():
        rows = []
        for number, score in scores.items():
            doc = {"question": f"{task} {question} {number}", "passage": f"{task} {number // 2}"}
            row = {"doc_id": number, "doc": doc, "target": "4", "resps": [["4"]]}
            if task == "sums":
                row["metrics"] = ["exact_match"]
                rows += [row | {"filter": "strict-match", "exact_match": score}]
                rows += [row | {"filter": "flexible-extract", "exact_match": 1}]
            elif task == "text":
                rows += [row | {"filter": "none", "metrics": ["word_perplexity"], "word_perplexity": score}]
            else:
                rows += [
                    row | {"filter": "none", "metrics": ["acc", "acc_norm"], "acc": score, "acc_norm": 1}
                ]
        (folder / f"samples_{task}_{TIME}.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    means = [{"metric": metric, "weight_by_size": by_size} for metric in ("acc", "exact_match")]
    totals = {
        "results": {},
        "group_subtasks": {"suite": list(tasks)},
        "group_configs": {"suite": {"aggregate_metric_list": means}},
        "higher_is_better": {task: {"acc": higher, "exact_match": higher} for task in tasks},
    }
    (folder / f"results_{TIME}.json").write_text(json.dumps(totals))


def write_inspect(folder, tasks, *, suffix=".eval"):
    """An item has a list with each epoch's grade, or None for an error. Two items share a declared cluster."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for task, items in tasks.items():
        scorers = [{"name": "match", "metrics": [{"name": "stderr", "options": {"cluster": "passage"}}]}]
        header = {"status": "success", "eval": {"task": task, "task_id": task, "scorers": scorers}}
        samples = [
            {"id": number, "epoch": epoch, "input": f"{task} {number}", "metadata": {"passage": number // 2}}
            | ({"error": {"message": "429"}} if grade is None else {"scores": {"match": {"value": grade}}})
            for number, grades in items.items()
            for epoch, grade in enumerate(grades, 1)
        ]
        file = Path(folder, f"{TIME[:19]}_{task}_a1{suffix}")
        if suffix == ".json":
            file.write_text(json.dumps(header | {"samples": samples}))
            continue
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("header.json", json.dumps(header))
            for sample in samples:
                archive.writestr(f"samples/{sample['id']}_epoch_{sample['epoch']}.json", json.dumps(sample))


def numbered(model):
    return {task: dict(enumerate(scores)) for task, scores in model.items()}


if __name__ == "__main__":
    model = numbered(json.loads(Path(os.environ["SEATRIAL_CANDIDATE"]).read_text()))
    asked = Path(os.environ["SEATRIAL_ITEMS_FILE"]).read_text().split()
    if sys.argv[1] == "inspect":  # it scores the whole set, whatever it is asked
        write_inspect(os.environ["SEATRIAL_OUT"], model)
    else:
        part = {task: {n: own[n] for n in own if f"{task}/{n}" in asked} for task, own in model.items()}
        write_harness(os.environ["SEATRIAL_OUT"], {task: own for task, own in part.items() if own})
