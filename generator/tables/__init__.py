"""Loading, checking, caching and rolling tables. docs/tables.md describes the format."""

from generator.tables.library import Library
from generator.tables.own import load_library
from generator.tables.rolling import Result, Step
from generator.tables.table import Row, Table

__all__ = ["Library", "Result", "Row", "Step", "Table", "load_library"]
