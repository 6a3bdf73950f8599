"""The prompts and the reward: name the city in a short sentence. Replace this file to train on your own task."""

import random
from typing import NamedTuple

PROMPT_TOKENS = 14  # at most
ANSWER_TOKENS = 1  # at most
END = "\n"  # one token, which ends an answer sooner

SHAPES = (
    "{name} lives in {city}.",
    "{name} flew to {city} today.",
    "In {city}, {name} found work.",
    "{city} is where {name} grew up.",
)
NAMES = """
    Anna Ben Clara David Emma Frank Grace Henry Iris Jack Kate Leo Mary Nick Olivia Paul Rose Sam Tina Victor
    Alice Bob Carol Dan Eve Fred Helen Ian Jane Karl Laura Mark Nora Oscar Peter Ruth Simon Tom Wendy Zoe
"""
CITIES = """
    Paris London Berlin Madrid Rome Tokyo Moscow Boston Chicago Dallas Denver Seattle Toronto Sydney Dublin
    Vienna Prague Athens Cairo Delhi Beijing Seoul Miami Houston Atlanta Detroit Portland Phoenix Montreal
    Vancouver Oslo Stockholm Amsterdam Brussels Lisbon Warsaw Budapest Munich Milan Barcelona Istanbul Dubai
    Mumbai Bangkok Shanghai Melbourne Glasgow Manchester Liverpool Edinburgh Geneva Hamburg Copenhagen
    Helsinki Baghdad Tehran Manila Jakarta Ottawa Calgary Nashville Baltimore Cleveland Pittsburgh Orlando
    Memphis Oakland Tampa Perth Brisbane
"""
# No name or city is in two of these. The curve has its own, so watching it does not wear out the census's.
_PARTS = {"train": (0, 1, 2), "curve": (3,), "census": (4,)}


class Problem(NamedTuple):
    prompt: str
    answer: str


def problem(part: str, number: int) -> Problem:
    """Return a problem to "train" on, one for the held-out "curve", or one for the "census"."""
    name_list, city_list = (
        [word for at, word in enumerate(words.split()) if at % 5 in _PARTS[part]] for words in (NAMES, CITIES)
    )
    every = [(shape, name, city) for shape in SHAPES for name in name_list for city in city_list]
    random.Random(0).shuffle(every)
    shape, name, city = every[number % len(every)]
    return Problem(f"{shape.format(name=name, city=city)} The city:", city)


def reward(problem: Problem, answer: str) -> float:
    return float(answer.strip() == problem.answer)
