"""Works out the figures in a table's text: "{min(level,10)}d6" is 5d6 for a caster of level 5."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from generator.errors import TableError

FORMULA = re.compile(r"\{([^{}:]+)(?::([^{}]+))?\}")
OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}
FUNCTIONS = {"min": min, "max": max}


def work_out(formula: str, figures: Mapping[str, int]) -> int:
    try:
        return _value(_parsed(formula), figures)
    except (SyntaxError, KeyError, ValueError, ZeroDivisionError):
        raise TableError(
            f"'{formula}' cannot be worked out.",
            f"Use whole numbers, + - * //, min, max and {', '.join(figures)}.",
        ) from None


def fill_figures(text: str, figures: Mapping[str, int], **words: str) -> str:
    """After a colon, + shows the sign, ? does so but drops a zero, and a noun is counted: "3 rounds"."""

    def written(blank: re.Match[str]) -> str:
        if blank[1] in words:
            return words[blank[1]]
        number, form = work_out(blank[1], figures), blank[2]
        if form in ("+", "?"):
            return f"{number:+}" if number or form == "+" else ""
        return f"{number} {form}{'' if number == 1 else 's'}" if form else str(number)

    return FORMULA.sub(written, text)


@lru_cache(maxsize=1024)
def _parsed(formula: str) -> ast.expr:
    return ast.parse(formula, mode="eval").body


def _value(node: ast.expr, figures: Mapping[str, int]) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name):
            return figures[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, figures)
        case ast.BinOp(left=left, op=sign, right=right):
            return OPERATORS[type(sign)](_value(left, figures), _value(right, figures))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return FUNCTIONS[name](_value(argument, figures) for argument in arguments)
    raise ValueError(node)
