"""The one YAML reader. Scalars stay text, so `No`, `010` and `1:20` mean what they say."""

import json
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator.errors import FileError
from generator.files.text import MAX_BYTES, read_text

Trail = Sequence[str | int]
Steps = tuple[str | int, ...]

MAX_VALUES = 1_000_000
DEEPEST = 60
DEEPEST_NOTED = 8
SLIPS = (
    (r"^ *\t", "it is indented with a tab", "Indent with spaces."),
    (r"^```", "it has a Markdown fence", "Remove the ``` lines."),
    (r"(?:^ *|:)\xa0", "it has a non-breaking space", "Retype the spaces at the start and after the colon."),
    (r"^(?:<{7}|>{7}) ", "it has the marks of a merge conflict", "Keep one side of it."),
    (r"(?:^|: |- )\*\*", "text starts with **", "Put quotes round the whole text."),
)
QUOTE_IT = "Check the indentation, and put quotes round text that holds a colon or starts with a symbol."
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
MERGE = "<<"


def read_yaml(path: Path) -> Any:
    """The file as dicts, lists and strings; None if it is empty."""
    return _Reader(path).read()


def read_yaml_with_lines(path: Path) -> tuple[Any, dict[tuple[str | int, ...], int]]:
    """Also the line of each value that is not very deep, by the keys and indexes that lead to it."""
    reader = _Reader(path, lambda trail: len(trail) <= DEEPEST_NOTED)
    return reader.read(), reader.lines


def line_of(path: Path, trail: Trail) -> int | None:
    """The line of the value that these keys and indexes lead to, or of its nearest parent."""
    reader = _Reader(path, lambda steps: steps == tuple(trail[: len(steps)]), is_quiet=True)
    reader.read()
    return reader.lines[max(reader.lines, key=len)] if reader.lines else None


def parse_json(text: str, path: Path) -> Any:
    """Like YAML, with numbers as text, no key twice and the same limits."""

    def pairs(items: list[tuple[str, Any]]) -> dict[str, Any]:
        seen = set()
        for name, _ in items:
            if name in seen:
                raise FileError(f"'{name}' is given twice in one record.", "Remove or rename one.", file=path)
            seen.add(name)
        return dict(items)

    _refuse_many(text, path, ",[{")
    try:
        read = json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=pairs, strict=False
        )
    except json.JSONDecodeError as error:
        cause = f"This is not valid JSON: {error.msg.lower()}."
        remedy = "Check its commas and quotes, and remove any comments or ``` lines."
        raise FileError(cause, remedy, file=path, line=error.lineno) from None
    except RecursionError:
        raise FileError(f"It nests more than {DEEPEST} deep.", "Flatten it.", file=path) from None
    level = [read]
    for _ in range(DEEPEST + 1):
        holders = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for each in holders if each and not isinstance(each, str | bool) for part in each]
    if level:
        raise FileError(f"It nests more than {DEEPEST} deep.", "Flatten it.", file=path)
    return read


def _refuse_many(text: str, path: Path, marks: str) -> None:
    """Every value needs one of these marks, and counting them takes no time."""
    if sum(map(text.count, marks)) > MAX_VALUES:
        raise FileError(
            f"It has more than {MAX_VALUES:,} lines, commas and brackets.", "Split it.", file=path
        )


@dataclass(frozen=True)
class _Anchor:
    value: Any
    values: int
    letters: int
    depth: int


class _Reader:
    """Builds values from the parser's events, so that depth and alias expansion can be bounded."""

    def __init__(
        self, path: Path, notes: Callable[[Steps], bool] = lambda trail: False, is_quiet: bool = False
    ) -> None:
        """`notes` says which values' lines to keep: keeping all would take more memory than the values."""
        self.path = path
        self.notes = notes
        self.lines: dict[Steps, int] = {}
        self.anchors: dict[str, _Anchor] = {}
        self.values = self.letters = self.deepest = 0
        self.text = re.sub("\r\n?", "\n", read_text(path))
        _refuse_many(self.text, path, "\n,[{")
        has_hash = not is_quiet and re.search(r"\S +#[^\s#]", self.text)
        self.typed = self.text.split("\n") if has_hash else []
        self.events: Iterator[Any] = yaml.parse(self.text, Loader=LOADER)

    def read(self) -> Any:
        try:
            documents = [
                self.value(next(self.events), 0, ())
                for event in self.events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self.misspelt(error) from None
        except yaml.YAMLError:
            stray = re.search("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", self.text)
            if stray is None or stray[0] == "\0" or self.text.startswith(("PK", "%PDF")):
                raise FileError("It is not a text file.", "Save it as UTF-8.", file=self.path) from None
            line = self.text.count("\n", 0, stray.start()) + 1
            cause = f"It has the invisible control character U+{ord(stray[0]):04X}."
            raise FileError(cause, "Retype the line.", file=self.path, line=line) from None
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            raise FileError("It holds several YAML documents.", "Remove the --- lines.", file=self.path)
        return documents[0] if documents else None

    def misspelt(self, error: yaml.MarkedYAMLError) -> FileError:
        mark = error.problem_mark or error.context_mark
        if mark and "nesting depth" in str(error.problem):  # the scanner reads ahead of our own count
            cause = f"It nests more than {DEEPEST} deep."
            return FileError(cause, "Flatten it.", file=self.path, line=mark.line + 1)
        # The parser often stumbles a line after the cause.
        near = (
            list(enumerate(self.text.split("\n"), 1))[max(0, mark.line - 1) : mark.line + 1] if mark else []
        )
        for number, line in reversed(near):
            for pattern, cause, remedy in SLIPS:
                if re.search(pattern, line):
                    return FileError(f"This is not valid YAML: {cause}.", remedy, file=self.path, line=number)
        if (
            error.context_mark
            and "quoted scalar" in (error.context or "")
            and "escape" not in str(error.problem)
        ):
            cause = "This is not valid YAML: a quotation mark is never closed."
            return FileError(cause, "Close it.", file=self.path, line=error.context_mark.line + 1)
        if mark and "mapping values" in str(error.problem) and near and near[-1][1].count(": ") > 1:
            cause = "This is not valid YAML: text holds a colon."
            return FileError(cause, "Put quotes round the whole text.", file=self.path, line=mark.line + 1)
        cause = f"This is not valid YAML: {error.problem}."
        return FileError(cause, QUOTE_IT, file=self.path, line=mark.line + 1 if mark else None)

    def fault(self, event: Any, cause: str, remedy: str) -> FileError:
        return FileError(cause, remedy, file=self.path, line=event.start_mark.line + 1)

    def value(self, event: Any, depth: int, trail: Steps | None) -> Any:
        """`trail` is None once no line further in is wanted."""
        if trail is not None:
            self.lines.setdefault(trail, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if depth > DEEPEST:
            raise self.fault(event, f"It nests more than {DEEPEST} deep.", "Flatten it.")
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise self.fault(
                event, f"YAML would drop '{event.tag[:40]}'.", "Put quotes round text that starts with !."
            )
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, depth
        self.values += 1
        built: Any
        if isinstance(event, yaml.ScalarEvent):
            built = event.value
            self.letters += len(built)
            if self.typed and built and not event.style:
                self.warn_if_cut(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            built = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                built.append(self.value(item, depth + 1, self.onward(trail, len(built))))
        else:
            built = self.mapping(depth, trail)
        if event.anchor:
            size = self.values - values, self.letters - letters, self.deepest - depth
            self.anchors[event.anchor] = _Anchor(built, *size)
        self.deepest = max(deepest, self.deepest)
        return built

    def onward(self, trail: Steps | None, step: str | int) -> Steps | None:
        return (*trail, step) if trail is not None and self.notes((*trail, step)) else None

    def warn_if_cut(self, event: Any) -> None:
        """A comment has a space after its #. `Room #3` is text that YAML cuts short."""
        end = event.end_mark
        rest = self.typed[end.line][end.column : end.column + 40] if end.line < len(self.typed) else ""
        if re.match(r" #[^\s#]", rest):
            cause = f"YAML takes '{rest.strip()}' for a comment."
            warnings.warn(
                str(self.fault(event, cause, "If it is text, put quotes round it all.")), stacklevel=1
            )

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(
                event, f"*{event.anchor} refers to nothing.", "Put quotes round text that starts with *."
            )
        anchor = self.anchors[event.anchor]
        self.values += anchor.values
        self.letters += anchor.letters
        self.deepest = max(self.deepest, depth + anchor.depth)
        if self.values > MAX_VALUES or self.letters > MAX_BYTES:
            cause = f"Its aliases expand past {MAX_VALUES:,} values or {MAX_BYTES // 2**20} MB."
            raise self.fault(event, cause, "Use fewer.")
        if self.deepest > DEEPEST:
            raise self.fault(event, f"It nests more than {DEEPEST} deep.", "Flatten it.")
        return anchor.value

    def mapping(self, depth: int, trail: Steps | None) -> dict[str, Any]:
        built: dict[str, Any] = {}
        lines: dict[str, int] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(key, "A key must be plain text.", "Put quotes round it.")
            if key.value in built:
                cause = f"'{key.value}' is given twice, here and on line {lines[key.value]}."
                raise self.fault(key, cause, "Remove or rename one.")
            lines[key.value] = key.start_mark.line + 1 if key.start_mark else 0
            self.letters += len(key.value)
            if inner := self.onward(trail, key.value):
                self.lines[inner] = lines[key.value]
            built[key.value] = self.value(next(self.events), depth + 1, inner)
        return _merged(built) if MERGE in built else built


def _merged(built: dict[str, Any]) -> dict[str, Any]:
    """`<<: *defaults` lends its keys."""
    bases = built[MERGE] if isinstance(built[MERGE], list) else [built[MERGE]]
    if all(isinstance(base, dict) for base in bases):
        del built[MERGE]
        for base in bases:
            built |= {key: value for key, value in base.items() if key not in built}
    return built
