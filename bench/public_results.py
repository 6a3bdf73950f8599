"""Reads the public matrices of scores: a row for each model, and a column for each item."""

import argparse
from pathlib import Path

import pandas as pd

from seatrial.verdicts.paired import Floats

RIGHT_OR_WRONG = ("openllm_math", "openllm_arc_challenge", "helm_gsm8k")
GRADED = ("wmt21_ted_zhen_mqm",)


def add_folder_option(parser: argparse.ArgumentParser) -> None:
    default = Path(__file__).parents[2] / "shared/results"
    parser.add_argument("--results", type=Path, default=default, help="the folder of the public matrices")


def matrices(folder: Path, names: tuple[str, ...]) -> dict[str, Floats]:
    """Return those that the folder has, without the items that some model lacks."""
    files = {name: folder / f"{name}.csv" for name in names}
    if missing := [file.name for file in files.values() if not file.exists()]:
        print(f"Skipped, since {folder} lacks them: {', '.join(missing)}")
    tables = {name: pd.read_csv(file, index_col=0) for name, file in files.items() if file.exists()}
    return {name: table.dropna(axis=1).to_numpy(float) for name, table in tables.items()}
