"""Writing files whole or not at all, under names that are safe on every system."""

import errno
import io
import os
import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from generator.errors import FileError

SHORT_LINE = 100
WIDTH = 100  # a line breaks at the first space past this
LONG_TEXT = 96
LONGEST_NAME = 120  # bytes, which leaves room for endings within any disk's limit
OBSTACLES = {
    errno.ENOSPC: ("the disk is full", "Free some space"),
    errno.EDQUOT: ("your share of the disk is full", "Free some space"),
    errno.EFBIG: ("it is larger than the disk allows", "Make less at once"),
    errno.EROFS: ("the disk is read-only", "Unlock it"),
    errno.EACCES: ("permission is denied", "Close it in other programs, check who may write there"),
    errno.EEXIST: ("a file has the name of its folder", "Move that file"),
    errno.ENOTDIR: ("a file has the name of its folder", "Move that file"),
    errno.EISDIR: ("a folder has its name", "Move that folder"),
}
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def write_whole(path: Path, content: bytes) -> None:
    """An interrupted write leaves the earlier file as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())  # some disks admit only now that they are full
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> FileError:
    why, remedy = OBSTACLES.get(error.errno or 0, (error.strerror, "Close it in other programs"))
    remedy = f"{remedy}, or choose another folder with --out. No file is left half written."
    return FileError(f"It cannot be written: {why}.", remedy, file=path)


def slug(title: str) -> str:
    """A title as one harmless file name."""
    plain = unicodedata.normalize("NFKC", title).lower().replace("’", "").replace("'", "")
    name = "-".join(re.findall(r"[^\W_]+", plain))[:60]
    name = name.encode()[:LONGEST_NAME].decode(errors="ignore").strip("-")
    return name if name and not WINDOWS_DEVICES.fullmatch(name) else f"untitled-{name}".strip("-")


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
    inline = _fits_a_line([*items, *items.values()])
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
