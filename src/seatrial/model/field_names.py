"""The usual names of the fields that join rows, in lower case and without separators. They can only deny a gain."""

import re

TASK = re.compile(r"(task|subtask|subject|dataset|benchmark|category|subset|domain|suite)(name)?")
SAME_ITEM = re.compile(r"item|(item|doc|question|task|instance|example|problem|prompt|q)?id")
PROMPT = re.compile(r"(prompt|input|problem|query|instruction|question)(text)?")
CONTEXT = re.compile(r"(context|passage|article|premise|image|audio|video)(id|path|url)?|choices|options")


def letters_of(name: str) -> str:
    """Return the form of a field's name that these patterns, and those of failures, are matched against."""
    return re.sub("[^a-z]", "", name.lower())
