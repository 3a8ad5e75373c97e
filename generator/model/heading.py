"""The keys that every saved file begins with."""

import json
import re
from typing import Any

from pydantic import field_validator

from generator.files.schema import Record

FORMAT = 2


def typed_options(options: Any) -> Any:
    """Returns them with figures as numbers.

    Our reader gives text, and a request must load as it was saved."""
    if isinstance(options, dict):
        return {name: typed_options(value) for name, value in options.items()}
    if isinstance(options, list | tuple):
        return list(map(typed_options, options))
    is_figure = re.fullmatch(r"true|(0|[1-9]\d{0,8})(\.\d{1,9})?", str(options))
    return json.loads(str(options)) if is_figure else options


class Heading(Record):
    format: int = FORMAT
    system: str
    seed: str
    title: str
    rules: str = ""  # "for 3.5 rules"
    request: dict[str, Any] = {}  # the options that it was rolled with

    _typed = field_validator("request")(typed_options)
