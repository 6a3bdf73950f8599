"""A score that is arithmetic on the sums of printed numbers. It is parsed into a tree, and never run as code."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, Self

from seatrial.errors import BadInput
from seatrial.model.directions import direction_of
from seatrial.model.limits import MOST_SCORE

COUNT = "count()"  # the number of rows, among the sums
MOST_CHARACTERS = 1000
_MOST_DEPTH = 100

# Each by the name of its numpy function.
_OPERATORS = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide", ast.Pow: "power"}
_SIGNS = {ast.USub: "negative", ast.UAdd: "positive"}
_OF_ONE = {name: name for name in ("exp", "log", "log2", "log10", "sqrt", "abs")}
_OF_SEVERAL = {"min": "minimum", "max": "maximum"}
_LOWER_IS_BETTER = {"tp": False, "tn": False, "fp": True, "fn": True}

Tree = float | str | tuple[Any, ...]  # a number, a field's name, or a function and its arguments


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Tree = field(repr=False, compare=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text := " ".join(text.split())) > MOST_CHARACTERS:
            raise BadInput(f"The formula has {len(text):,} characters. The limit is {MOST_CHARACTERS:,}.")
        try:
            formula = cls(text, _tree_of(ast.parse(text, mode="eval").body))
        except (SyntaxError, ValueError, OverflowError) as error:
            raise BadInput(
                f"The formula {text!r:.80} cannot be read: {error.args[0]}. It may have numbers, fields, "
                f"+ - * / ** and {', '.join([*_OF_ONE, *_OF_SEVERAL, COUNT])}. Put an unusual field's name in quotes."
            ) from None
        if not formula.names:
            raise BadInput(f"The formula {text!r:.80} names no field. Write it as in `errors / words`.")
        return formula

    def __str__(self) -> str:
        return self.text

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(name for name in dict.fromkeys(_names_in(self.tree)) if name != COUNT)

    def value(self, sums: Mapping[str, Any]) -> Any:
        """`sums` has a number or an array for each name, and for COUNT. An undefined value is not finite."""
        import numpy as np

        def value_of(tree: Tree) -> Any:
            if not isinstance(tree, tuple):
                return sums[tree] if isinstance(tree, str) else tree
            function, arguments = getattr(np, tree[0]), list(map(value_of, tree[1:]))
            return reduce(function, arguments) if len(arguments) > 1 else function(*arguments)

        with np.errstate(all="ignore"):
            return value_of(self.tree)

    def of_one_row(self, numbers: Mapping[str, float]) -> float:
        """Return a row's own value, or 0 if it has none. It is for people to read, and no verdict rests on it."""
        value = float(self.value({**numbers, COUNT: 1.0}))
        return value if abs(value) <= MOST_SCORE else 0.0

    @property
    def lower_is_better(self) -> bool | None:
        """None unless the whole formula is a known unit, or it moves one way with all of its plainly named fields."""
        if (of_unit := direction_of(_unit_of(self.tree))) is not None:
            return of_unit
        sums = {name: 3.0 + place for place, name in enumerate((*self.names, COUNT))}
        found = set()
        for name in self.names:
            if (is_lower := _LOWER_IS_BETTER.get(name.lower(), direction_of(name))) is not None:
                change = self.value(sums | {name: sums[name] + 0.1}) - self.value(sums)
                found.add(is_lower if change > 0 else not is_lower if change < 0 else None)
        return found.pop() if len(found) == 1 else None


def _tree_of(node: ast.expr, depth: int = 0) -> Tree:
    def applied(function: str, *arguments: ast.expr) -> Tree:
        if depth > _MOST_DEPTH:
            raise ValueError(f"it has over {_MOST_DEPTH} steps")
        return function, *(_tree_of(each, depth + 1) for each in arguments)

    match node:
        case ast.Constant(value=str(name)) | ast.Name(id=name):
            return name
        case ast.Constant(value=int(number) | float(number)):
            return float(number)
        case ast.Attribute(value=ast.Name() | ast.Attribute() as outer, attr=name):
            return f"{_tree_of(outer)}.{name}"
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            return applied(_OPERATORS[type(operator)], left, right)
        case ast.UnaryOp(sign, operand) if type(sign) in _SIGNS:
            return applied(_SIGNS[type(sign)], operand)
        case ast.Call(ast.Name(id="count"), [], []):
            return COUNT
        case ast.Call(ast.Name(id=name), [argument], []) if name in _OF_ONE:
            return applied(_OF_ONE[name], argument)
        case ast.Call(ast.Name(id=name), [_, _, *_] as arguments, []) if name in _OF_SEVERAL:
            return applied(_OF_SEVERAL[name], *arguments)
        case ast.Call(ast.Name(id="sum"), _, _):
            raise ValueError("a field's name already stands for its sum, so leave out sum()")
    raise ValueError(f"{ast.unparse(node)!r:.60} is not allowed")


def _unit_of(tree: Tree) -> str:
    """Return a name or a ratio of names without its constant factors. Any other arithmetic becomes `?`."""
    match tree:
        case ("multiply", float(factor), rest) | ("multiply" | "divide", rest, float(factor)) if factor > 0:
            return _unit_of(rest)
        case ("divide", over, under):
            return f"{_unit_of(over)}/{_unit_of(under)}"
    return tree if isinstance(tree, str) else "?"


def _names_in(tree: Tree) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    for argument in tree[1:] if isinstance(tree, tuple) else ():
        yield from _names_in(argument)
