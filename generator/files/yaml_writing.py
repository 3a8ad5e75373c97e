"""YAML that is pleasant to read and safe to edit."""

import io
from typing import Any

import yaml

SHORT_LINE = 100
WIDTH = 100  # a line breaks at the first space past this
LONG_TEXT = 96


def yaml_text(data: Any) -> str:
    """YAML for people: keys in their order, and short records and coordinates on one line."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=WIDTH)


def yaml_block(data: Any, indent: int, *, escaped: bool = False) -> str:
    """The same, to be set `indent` columns into a file: its outermost keys or items get a line each."""
    dumper = _Dumper(out := io.StringIO(), sort_keys=False, allow_unicode=not escaped, width=WIDTH - indent)
    node = dumper.represent_data(data)
    node.flow_style = False
    dumper.open()
    dumper.serialize(node)
    dumper.close()
    return out.getvalue().removesuffix("...\n").rstrip("\n")


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_figures(value: Any) -> bool:
    return all(map(_is_figures, value)) if isinstance(value, list) else isinstance(value, int | float)


def _fits_a_line(values: Any) -> bool:
    flat = all(isinstance(value, str) or _is_figures(value) for value in values)
    return flat and len(str(values)) < SHORT_LINE


def _list(dumper: Any, items: list[Any]) -> Any:
    inline = _is_figures(items) or (_fits_a_line(items) and not any("**" in str(item) for item in items))
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=inline)


def _dict(dumper: Any, items: dict[str, Any]) -> Any:
    is_scene = bool(items.keys() & {"says", "also"}) or items.keys() <= {"part", "notes"}
    inline = is_scene or _fits_a_line([*items, *items.values()])
    return dumper.represent_mapping("tag:yaml.org,2002:map", items, flow_style=inline)


def _text(dumper: Any, text: str) -> Any:
    """Long prose is a block, in which a colon or a quote that a person adds cannot break anything."""
    is_prose = len(text) > LONG_TEXT and " " in text and "\n" not in text
    style = ">" if is_prose else '"' if text.startswith("*") or ": " in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


def _number(dumper: Any, number: float) -> Any:
    return dumper.represent_int(int(number)) if number.is_integer() else dumper.represent_float(number)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(dict, _dict)
_Dumper.add_representer(float, _number)
