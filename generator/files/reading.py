"""The one YAML reader. Scalars stay text, so `No`, `010` and `1:20` mean what they say."""

import codecs
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from generator.errors import FileError

Trail = Sequence[str | int]

MOST_BYTES = 32 * 2**20
MOST_VALUES = 3_000_000
DEEPEST = 60
SLIPS = (
    (r"^ *\t", "it is indented with a tab", "Indent with spaces."),
    (r"^```", "it has a Markdown fence", "Remove the ``` lines."),
    (r"(?:^ *|:)\xa0", "it has a non-breaking space", "Retype the spaces at the start and after the colon."),
)
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_text(path: Path) -> str:
    """Read a file in any encoding that editors and spreadsheets save."""
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise FileError("There is no such file.", "Check the path.", file=path) from None
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.", "Check the path.", file=path) from None
    if len(raw) > MOST_BYTES:
        raise FileError(f"It is larger than {MOST_BYTES // 2**20} MB.", "Split it.", file=path)
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Without a byte-order mark, UTF-16 shows by the empty half of each of its first letters.
    unmarked = {raw[1:6:2]: ("utf-16-le",), raw[0:6:2]: ("utf-16-be",)}.get(bytes(3))
    for encoding in ("utf-16",) if wide else unmarked or ("utf-8-sig", "cp1252"):
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FileError("It is not a text file.", "Save it as UTF-8.", file=path)


def read_yaml(path: Path) -> Any:
    """The file as dicts, lists and strings; None if it is empty."""
    return _Reader(path).read()


def read_yaml_with_lines(path: Path) -> tuple[Any, dict[tuple[str | int, ...], int]]:
    """Also the line of every value, by the keys and indexes that lead to it."""
    reader = _Reader(path)
    return reader.read(), reader.lines


def line_of(path: Path, trail: Trail) -> int | None:
    """The line of the value that these keys and indexes lead to, or of its nearest parent."""
    reader = _Reader(path)
    reader.read()
    steps = tuple(trail)
    while steps and steps not in reader.lines:
        steps = steps[:-1]
    return reader.lines.get(steps)


class _Reader:
    """Builds values from the parser's events, so that depth and alias expansion can be bounded."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[tuple[str | int, ...], int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.text = read_text(path)
        self.events: Iterator[Any] = yaml.parse(self.text, Loader=LOADER)

    def read(self) -> Any:
        try:
            documents = [
                self.value(next(self.events), ())
                for event in self.events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self.misspelt(error) from None
        except yaml.YAMLError:
            raise FileError("It is not a text file.", "Save it as UTF-8.", file=self.path) from None
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            raise FileError("It holds several YAML documents.", "Remove the --- lines.", file=self.path)
        return documents[0] if documents else None

    def misspelt(self, error: yaml.MarkedYAMLError) -> FileError:
        mark = error.problem_mark or error.context_mark
        # The parser often stumbles a line after the cause.
        near = (
            list(enumerate(self.text.split("\n"), 1))[max(0, mark.line - 1) : mark.line + 1] if mark else []
        )
        for number, line in reversed(near):
            for pattern, cause, remedy in SLIPS:
                if re.search(pattern, line):
                    return FileError(f"This is not valid YAML: {cause}.", remedy, file=self.path, line=number)
        return FileError(
            f"This is not valid YAML: {error.problem}.",
            "Check the indentation, and put quotes round text that holds a colon or starts with a symbol.",
            file=self.path,
            line=mark.line + 1 if mark else None,
        )

    def fault(self, event: Any, cause: str, remedy: str) -> FileError:
        return FileError(cause, remedy, file=self.path, line=event.start_mark.line + 1)

    def value(self, event: Any, trail: tuple[str | int, ...]) -> Any:
        if len(trail) > DEEPEST:
            raise self.fault(event, f"It nests more than {DEEPEST} deep.", "Flatten it.")
        self.lines.setdefault(trail, event.start_mark.line + 1)
        before = self.values
        self.values += 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        built: Any
        if isinstance(event, yaml.ScalarEvent):
            built = event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            built = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                built.append(self.value(item, (*trail, len(built))))
        else:
            built = self.mapping(trail)
        if event.anchor:
            self.anchors[event.anchor] = built, self.values - before
        return built

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(
                event, f"*{event.anchor} refers to nothing.", "Put quotes round text that starts with *."
            )
        built, size = self.anchors[event.anchor]
        self.values += size
        if self.values > MOST_VALUES:
            raise self.fault(event, f"Its aliases expand past {MOST_VALUES:,} values.", "Use fewer.")
        return built

    def mapping(self, trail: tuple[str | int, ...]) -> dict[str, Any]:
        built: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(key, "A key must be plain text.", "Put quotes round it.")
            place = (*trail, key.value)
            if key.value in built:
                cause = f"'{key.value}' is given twice, here and on line {self.lines[place]}."
                raise self.fault(key, cause, "Remove or rename one.")
            self.lines[place] = key.start_mark.line + 1 if key.start_mark else 0
            built[key.value] = self.value(next(self.events), place)
        return built
