"""Changing some values in a YAML file, and leaving every other byte as its owner wrote it.

A library that loads and dumps the file, even one that keeps comments, would indent, wrap and space a GM's own
lines in its own way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

import yaml

from generator.files.reading import LOADER
from generator.files.yaml_writing import yaml_block

# The parser counts all of these as the end of a line.
BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
ENCODINGS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "cp1252")

Splice = tuple[int, int, str]


@dataclass
class _Node:
    start: int
    end: int
    is_block: bool = False
    items: list["_Node"] = field(default_factory=list)
    entries: dict[str, tuple["_Node", "_Node"]] = field(default_factory=dict)

    def leaves(self) -> Iterator["_Node"]:
        children = [*self.items, *(node for entry in self.entries.values() for node in entry)]
        for child in children:
            yield from child.leaves()
        if not children:
            yield self


def encoding_of(raw: bytes, text: str) -> tuple[bytes, str]:
    """Returns the byte-order mark, if any, and the encoding by which `raw` was read as `text`."""
    forms = ((mark, name) for name in ENCODINGS for mark in ("\ufeff".encode(name, "ignore"), b""))
    matching = (form for form in forms if raw.startswith(form[0] + text.encode(form[1], "replace")))
    return next(matching, (b"", "utf-8"))


def patched(raw: bytes, text: str, old: dict[str, Any], new: dict[str, Any]) -> bytes:
    """Returns the file changed to hold `new`, in its encoding. `raw` reads as `text`, which holds `old`."""
    mark, encoding = encoding_of(raw, text)
    patcher = _Patcher(text, escaped=encoding == "cp1252")
    splices = patcher.changes(patcher.root, old, new)
    if splices is None:
        splices = [patcher.rewrite(patcher.root.start, patcher.root, new)]
    for start, end, words in reversed(sorted(splices, key=lambda splice: splice[:2])):  # noqa: C413
        text = text[:start] + words + text[end:]
    return mark + text.encode(encoding)


class _Patcher:
    def __init__(self, text: str, *, escaped: bool) -> None:
        self.text = text
        self.escaped = escaped  # the encoding lacks some of our signs
        self.newline = found[0] if (found := re.search("\r\n|\n|\r", text)) else "\n"
        self.lines = [0, *(found.end() for found in BREAK.finditer(text)), len(text)]
        self.events = yaml.parse(text, Loader=LOADER)
        self.root = self._node(next(each for each in self.events if isinstance(each, yaml.MappingStartEvent)))

    def _at(self, mark: Any) -> int:
        return int(self.lines[mark.line] + mark.column)

    def _node(self, event: Any) -> _Node:
        node = _Node(self._at(event.start_mark), self._at(event.end_mark))
        if not isinstance(event, yaml.CollectionStartEvent):
            # A block of text ends after its last blank line.
            node.end = node.start + len(self.text[node.start : node.end].rstrip())
            return node
        node.is_block = not event.flow_style
        while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
            child = self._node(inner)
            if isinstance(event, yaml.MappingStartEvent):
                node.entries[getattr(inner, "value", "")] = child, (child := self._node(next(self.events)))
            else:
                node.items.append(child)
            node.end = child.end
        node.end = node.end if node.is_block else self._at(inner.end_mark)
        return node

    def changes(self, node: _Node, old: Any, new: Any) -> list[Splice] | None:
        """Returns the splices that change the node, or None if it must be written anew as a whole."""
        if old == new:
            return []
        if node.is_block and new and isinstance(old, dict) and isinstance(new, dict):
            return self._in_mapping(node, old, new)
        if node.is_block and new and isinstance(old, list) and isinstance(new, list):
            return self._in_list(node, old, new) if len(old) == len(node.items) else None
        return None

    def _in_mapping(self, node: _Node, old: dict[str, Any], new: dict[str, Any]) -> list[Splice] | None:
        gone = {name: node.entries[name] for name in old if name not in new and name in node.entries}
        staying = next((name for name in new if name in node.entries), None)
        if staying is None or not all(self._has_own_line(key.start) for key, _ in gone.values()):
            return None
        splices = [self._removal(key.start, value) for key, value in gone.values()]
        indent = self._column(node.entries[staying][0].start)
        # A new key follows the one before it, and never comes first, where it might have to share a dash.
        for name, value in ({staying: new[staying]} | new).items():
            if name in node.entries:
                key, last = node.entries[name]
                inner = self.changes(last, old.get(name), value)
                splices += [self.rewrite(key.start, last, {name: value})] if inner is None else inner
            elif value != old.get(name):
                splices.append(self._addition(last, indent, {name: value}))
        return splices

    def _in_list(self, node: _Node, old: list[Any], new: list[Any]) -> list[Splice] | None:
        dashes = [self._dash(item) for item in node.items]
        if not all(dash >= 0 for dash in dashes):
            return None
        indent, splices = self._column(dashes[0]), []
        # Floors and areas keep their places, and are far too many to match up.
        steps = (
            [("replace", 0, len(old), 0, len(new))]
            if len(old) == len(new)
            else SequenceMatcher(
                None, list(map(repr, old)), list(map(repr, new)), autojunk=False
            ).get_opcodes()
        )
        for _, low, high, new_low, new_high in steps:
            paired = min(high - low, new_high - new_low)
            for place, value in zip(range(low, low + paired), new[new_low:new_high], strict=False):
                inner = self.changes(node.items[place], old[place], value)
                splices += (
                    [self.rewrite(dashes[place], node.items[place], [value])] if inner is None else inner
                )
            splices += [
                self._removal(dashes[place], node.items[place]) for place in range(low + paired, high)
            ]
            if added := new[new_low + paired : new_high]:
                if not high:
                    splices.append((dashes[0], dashes[0], self._written(added, indent) + self._break(indent)))
                else:
                    splices.append(self._addition(node.items[high - 1], indent, added))
        return splices

    def _has_own_line(self, at: int) -> bool:
        """Whether only indentation comes before this place, on any line but the file's first."""
        start = at - self._column(at)
        return start > 0 and not self.text[start:at].strip()

    def _dash(self, item: _Node) -> int:
        """Returns where the item's dash is, if it starts the item's own line; else -1."""
        start = item.start - self._column(item.start)
        found = re.fullmatch(r"( *)- +", self.text[start : item.start])
        return start + len(found[1]) if found else -1

    def rewrite(self, start: int, node: _Node, data: Any) -> Splice:
        """Replaces a value whole. Comments from within the old one go above the new."""
        indent, line = self._column(start), start - self._column(start)
        written = self._written(data, indent)
        end, comments = node.end, self._comments(start, node)
        trailing = self.text[end : self._line_end(end)]
        if self.newline in written and trailing.strip():
            end, comments = end + len(trailing), [*comments, trailing.strip()]
        lead = self.text[line:start]
        margin = " " * (len(lead) - len(lead.lstrip()))
        return line, end, "".join(margin + each + self.newline for each in comments) + lead + written

    def _removal(self, start: int, node: _Node) -> Splice:
        indent, end = self._column(start), self._line_end(node.end)
        comments = [*self._comments(start, node), self.text[node.end : end].strip()]
        kept = "".join(self._break(indent) + comment for comment in comments if comment)
        return start - indent - len(self.newline), end, kept

    def _addition(self, after: _Node, indent: int, data: Any) -> Splice:
        end = self._line_end(after.end)
        return end, end, self._break(indent) + self._written(data, indent)

    def _comments(self, start: int, node: _Node) -> list[str]:
        found = []
        for leaf in (*node.leaves(), _Node(node.end, node.end)):
            found += re.findall(r"(?<!\S)#[^\r\n]*", self.text[start : leaf.start])
            start = leaf.end
        return found

    def _written(self, data: Any, indent: int) -> str:
        return yaml_block(data, indent, escaped=self.escaped).replace("\n", self._break(indent))

    def _break(self, indent: int) -> str:
        return self.newline + " " * indent

    def _column(self, at: int) -> int:
        return at - max(self.text.rfind(sign, 0, at) for sign in "\n\r") - 1

    def _line_end(self, at: int) -> int:
        found = BREAK.search(self.text, at)
        return found.start() if found else len(self.text)
