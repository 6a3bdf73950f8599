"""Saved results with a known gain, as plain rows and as the tools write them."""

import json

import pytest

from seatrial.system.unpacking import zipfile

BASE = [0] * 250 + [1] * 250
NEW = [1] * 40 + [0] * 230 + [1] * 230  # it fixes 40 and breaks 20


def plain(scores, **more):
    return [{"item": f"q-{number}", "score": score, **more} for number, score in enumerate(scores)]


def is_the_known_gain(found):
    figures = found["verdict"], found["effect"], found["items"], round(found["p"], 5)
    return figures == ("better", pytest.approx(0.04), 500, 0.01349)


def asked(rows, question):
    return [row | {"question": question.format(number)} for number, row in enumerate(rows)]


def changed(rows, places, **fields):
    return [row | fields if number in places else row for number, row in enumerate(rows)]


SUITE = {
    "large": (300, 150, 210),
    "small": (30, 27, 12),
    "tiny": (30, 27, 12),
}  # items, and right on each side


def harness(save, folder, scores, filters=("none",), **more):
    """Two tasks of 250 documents, as lm-evaluation-harness writes them."""
    for task, own in (("arc", scores[:250]), ("boolq", scores[250:])):
        rows = [
            {
                "doc_id": number,
                "doc": {"question": f"{task} {number}"},
                "resps": [["-1.5", "False"]],
                "filter": name,
                "metrics": ["acc"],
                "doc_hash": f"{task}{number}",
                "acc": score if name == filters[0] else 0.0,
                **more,
            }
            for name in filters
            for number, score in enumerate(own)
        ]
        rows = [{key: value for key, value in row.items() if value is not None} for row in rows]
        save(f"{folder}/org__model/samples_{task}_2026-05-01T10-00-00.000001.jsonl", rows)
    return folder


TIME = "2026-05-01T10-00-00.000001"


def inspect_log(name, grades, epochs=1, status="success", spec=None, **of_the_last):
    spec = {"task": "quiz", "model": "m", "config": {"epochs": epochs}, **(spec or {})}
    header = {"status": status, "eval": spec}
    samples = [
        {"id": number, "epoch": epoch, "input": f"question {number}", "scores": {"match": {"value": grade}}}
        for number, grade in enumerate(grades)
        for epoch in range(1, epochs + 1)
    ]
    samples = [each | {"target": "a", "metadata": {"passage": each["id"] // 10}} for each in samples]
    samples[-1] |= of_the_last
    with zipfile.ZipFile(name, "w", zipfile.ZIP_ZSTANDARD) as archive:
        archive.writestr("header.json", json.dumps(header))
        for sample in samples:
            archive.writestr(f"samples/{sample['id']}_epoch_{sample['epoch']}.json", json.dumps(sample))
    return name
