"""WeasyPrint works the same answers out again and again. While we typeset, it remembers them instead.

Each shortcut wraps one of its private functions, and none changes what is printed: a test compares the two.
What is remembered depends only on its key, so the bytes do not depend on what was printed before."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from cffi import FFI
from cssselect2 import ElementWrapper
from tinyhtml5.inputstream import HTMLUnicodeInputStream
from weasyprint.css import AnonymousStyle, ComputedStyle, StyleFor
from weasyprint.css.tokens import Pending
from weasyprint.formatting_structure.boxes import Box
from weasyprint.text.line_break import Layout

from generator.press.shortcuts import lines, painting, parsing, styles

SHORTCUTS = lines.SHORTCUTS | painting.SHORTCUTS | parsing.SHORTCUTS | styles.SHORTCUTS
CLASSES = (
    AnonymousStyle,
    Box,
    ComputedStyle,
    ElementWrapper,
    FFI,
    HTMLUnicodeInputStream,
    Layout,
    Pending,
    StyleFor,
)


@cache
def _callers() -> list[tuple[Any, Callable[..., Any]]]:
    """Each module has its own name for a function that it imports."""
    modules = [module for name, module in sys.modules.items() if name.startswith("weasyprint.")]
    homes = (*CLASSES, *modules)
    return [(home, slow) for home in homes for slow in SHORTCUTS if vars(home).get(slow.__name__) is slow]


@contextmanager
def shortcuts() -> Iterator[None]:
    """Only for the while, since the program that calls us may use WeasyPrint too."""
    for home, slow in _callers():
        setattr(home, slow.__name__, SHORTCUTS[slow])
    try:
        yield
    finally:
        for home, slow in _callers():
            setattr(home, slow.__name__, slow)
