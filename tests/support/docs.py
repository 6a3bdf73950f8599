"""Examples out of the docs, so that tests run what users read."""

import re
from pathlib import Path

TOP = Path(__file__).parents[2]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (TOP / page).read_text(), re.DOTALL)
