"""Turning the reader's text into typed records, with the line of any mistake."""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from generator.errors import FileError, suggest
from generator.files.reading import Trail, line_of

T = TypeVar("T")

EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "a set of keys and values",
    "model": "a set of keys and values",
}


class Record(BaseModel):
    """Anything read from YAML. An unknown key is a mistake, never dropped in silence."""

    model_config = ConfigDict(extra="forbid", populate_by_name=True, defer_build=True, allow_inf_nan=False)


@cache
def _adapter(schema: Any) -> TypeAdapter[Any]:
    return TypeAdapter(schema)


def convert(schema: type[T], data: Any, file: Path, trail: Trail = ()) -> T:
    """Read `data`, which lies at `trail` in `file`, as a `schema`."""
    try:
        return cast(T, _adapter(cast(Any, schema)).validate_python(data))
    except ValidationError as error:
        # A misspelt key also leaves one missing; the misspelling is the better clue.
        detail = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        cause, remedy = _explain(detail, schema)
        raise FileError(cause, remedy, file=file, line=line_of(file, [*trail, *detail["loc"]])) from None


def _explain(detail: ErrorDetails, schema: Any) -> tuple[str, str]:
    keys = [step for step in detail["loc"] if isinstance(step, str) and step != "[key]"]
    name = f"'{keys[-1]}'" if keys else "This"
    kind, given = detail["type"], detail["input"]
    if kind == "missing":
        return f"{name} is missing or incomplete.", "Add it."
    if kind == "extra_forbidden":
        return f"{name} is not a known key here.", suggest(keys[-1], _keys_at(schema, detail["loc"][:-1]))
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", detail["ctx"]["expected"])
        return f"{name} cannot be {_shown(given)}.", suggest(str(given), choices)
    if kind == "value_error":
        return f"{name}: {detail['ctx']['error']}", ""
    if kind == "string_type" and isinstance(given, dict):
        return f"{name} must be text, not a set of keys.", "Put quotes round text that holds a colon."
    if kind == "list_type" and isinstance(given, str) and given:
        return (
            f"{name} must be a list, not {_shown(given)}.",
            "Put it in [ ], or on its own line after a dash.",
        )
    if kind == "too_short" and not given:
        return f"{name} cannot be empty.", "Give at least one."
    if expected := EXPECTED.get(kind.split("_")[0]):
        return f"{name} must be {expected}, not {_shown(given)}.", "Correct it."
    return f"{name}: {detail['msg']}.", "Correct it."


def _shown(given: Any) -> str:
    if isinstance(given, str):
        return f"'{given[:60]}'" if given else "empty"
    return "a list" if isinstance(given, list) else "a set of keys" if given else "empty"


def _keys_at(schema: Any, trail: Trail) -> list[str]:
    """The keys of the record that `trail` leads to."""
    record = _record_in(schema)
    for step in trail:
        fields = {field.alias or key: field for key, field in record.model_fields.items()} if record else {}
        if isinstance(step, str) and step in fields:
            record = _record_in(fields[step].annotation)
    return [field.alias or key for key, field in record.model_fields.items()] if record else []


def _record_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_record_in, get_args(annotation))), None)
