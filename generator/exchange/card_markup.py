"""Reads the bold, italics, breaks, lists and tables of a card's text, in Markdown or HTML.

Markdown is turned into HTML, and the HTML into a card's parts, so no tag of the user's reaches a page."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html.parser import HTMLParser
from itertools import groupby

from markdown_it import MarkdownIt

from generator.model.designs import EMPHASIS_JOINER, Grid, Passage

MAX_TABLE_COLUMNS = 12  # a card has no room for more
BOLD, ITALIC, CELLS = ("b", "strong"), ("i", "em"), ("td", "th")
BREAKS = ("br", "p", "div", "ul", "ol", "li", "table", "tr", "hr", "h1", "h2", "h3", "h4", "h5", "h6")
ATTRIBUTE = r"""\s+[\w-]+=(?:"[^"<]*"|'[^'<]*'|\w+)"""  # with a value, so that `a<b and c>d` is no tag
TAG = rf"</?(?i:[bip]|strong|em|br|[uo]l|li|table|thead|tbody|t[rdh])(?:{ATTRIBUTE})*\s*/?>"
# What Markdown would take for markup, but a card means as typed: a backslash, 2*3, a blank to fill in.
AS_TYPED = r"\\(?![*|])|(?<=\d)\*(?=\d)|_{3,}"
# \n is a break in most card tools, and CardMaker has \q and \c. A file's path has none of them.
ESCAPES = re.compile(
    r"(?<!\S)(?:[A-Za-z]:\\\S*|[\w\\-]++\.[a-z]{3,4}(?!\S))|\\\\|(?P<line>(?:\\r)?\\n)|(?P<comma>\\c(?= ))"
)
MARKED_UP = re.compile(r"[<&*_\\|\n\r\v\u2028\u2029]|^\s*- ")

_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(
    ["emphasis", "entity", "escape", "html_inline", "table"]
)


def read_markup(text: str, label: str = "", *, is_html: bool = False) -> list[Passage | Grid]:
    """A paragraph a line, with the label on the first. In a cell, a tag that is not known stays text.
    In text that `is_html`, it is dropped, as a browser would drop it."""
    if MARKED_UP.search(text):
        reader = _Reader()
        reader.feed(_html(text, is_html).replace("<![", "&lt;!["))
        reader.close()
        parts = reader.parts
    else:
        parts = [Passage(text.strip())] if text.strip() else []
    if not (label and parts):
        return parts
    if isinstance(first := parts[0], Passage) and not first.text.startswith(("• ", "1. ")):
        return [replace(first, label=label), *parts[1:]]
    return [Passage("", label), *parts]


def one_line(text: str, *, is_html: bool = False) -> str:
    """For a title or a label, where a break is a space."""
    lines = (
        part.text if isinstance(part, Passage) else " ".join(map(" ".join, (part.header, *part.rows)))
        for part in read_markup(re.sub(r"^- ", "-\u00a0", text), is_html=is_html)
    )
    return " ".join(" ".join(lines).split())


def grid(rows: Sequence[Sequence[str]], is_headed: bool) -> list[Passage | Grid]:
    """A table with its short rows filled out, or a line a row if it is too wide for a card."""
    width = max(map(len, rows), default=0)
    if width > MAX_TABLE_COLUMNS:
        return [Passage(" · ".join(row)) for row in rows]
    full = tuple((*row, *[""] * (width - len(row))) for row in rows)
    return [Grid(full[1:], full[0]) if is_headed and len(full) > 1 else Grid(full)] if width else []


def _html(text: str, is_html: bool) -> str:
    text, as_typed = re.sub(r"\r\n?|[\v\u2028\u2029]", "\n", text), AS_TYPED
    if not is_html:
        text = ESCAPES.sub(
            lambda found: {"line": "\n", "comma": ","}.get(found.lastgroup or "", found[0]), text
        )
        text = re.sub(r"\\q(?!uad)(.*?)\\q", r'"\1"', text)
        # A <B> that is never closed is a game's own symbol.
        as_typed += f"|(?!{TAG})<" + "".join(f"|<(?={name}>)" for name in "BIP" if f"</{name}>" not in text)
        as_typed += "" if re.search(TAG, text) else "|&"
    text = re.sub(r"(?m)^( *)[-*] +(?=[^\s|])", lambda found: "– " if found[1][1:] else "• ", text)
    text = re.sub(as_typed, lambda found: "".join("\\" + sign for sign in found[0]), text)
    return "\n".join(_block(list(lines)) for _, lines in groupby(text.split("\n"), lambda line: "|" in line))


def _block(lines: Sequence[str]) -> str:
    """Markdown drops the cells that a row has beyond its table's headings, so such a table stays text."""
    bars = [len(re.findall(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))) for line in lines]
    is_table = len(lines) > 1 and "|" in lines[0] and max(bars) == bars[0]
    return str((_MARKDOWN.render if is_table else _MARKDOWN.renderInline)("\n".join(lines)))


class _Reader(HTMLParser):
    """Gathers paragraphs and tables. Whatever is left open ends with the text."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[Passage | Grid] = []
        self.runs: list[tuple[int, str]] = []  # of the paragraph so far: the stars of its emphasis, and text
        self.bold = self.italic = 0
        self.lists: list[int | None] = []  # the next number of each open list, if it is numbered
        self.bullet = ""
        self.rows: list[list[str]] = []
        self.in_cell = self.is_headed = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._tag(tag, 1)
        if tag in ("ul", "ol"):
            start = dict(attrs).get("start") or ""
            self.lists.append(None if tag == "ul" else int(start[:6]) if start.isdecimal() else 1)
        elif tag == "li" and self.lists and (number := self.lists[-1]) is not None:
            self.bullet, self.lists[-1] = f"{number}. ", number + 1
        elif tag == "li":
            self.bullet = "– " if self.lists[1:] else "• "
        elif tag == "tr" or (tag in CELLS and not self.rows):
            self.rows.append([])
        if tag in CELLS:
            self.rows[-1].append("")
            self.in_cell = True
            self.is_headed = tag == "th" if len(self.rows) == 1 else self.is_headed

    def handle_endtag(self, tag: str) -> None:
        self._tag(tag, -1)
        if tag in ("ul", "ol"):
            del self.lists[-1:]

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            for number, line in enumerate(data.split("\n")):
                if number:
                    self._end_line()
                self.runs.append((2 * bool(self.bold) + bool(self.italic), line))

    def close(self) -> None:
        super().close()
        self.handle_endtag("table")

    def _tag(self, tag: str, step: int) -> None:
        self.bold = max(0, self.bold + step * (tag in BOLD))
        self.italic = max(0, self.italic + step * (tag in ITALIC))
        if tag in BREAKS or tag in CELLS:
            self._end_line()
        if tag in ("table", "tr", *CELLS):
            self.in_cell = False
        if tag == "table":
            self.parts += grid([row for row in self.rows if row], self.is_headed)
            self.rows = []

    def _end_line(self) -> None:
        line, self.runs = _starred(self.runs), []
        if line:
            line, self.bullet = self.bullet + line, ""
            if self.in_cell:
                self.rows[-1][-1] = f"{self.rows[-1][-1]} {line}".lstrip()
            else:
                self.parts.append(Passage(line))


def _starred(runs: Sequence[tuple[int, str]]) -> str:
    """The runs as our prose, with stars round each that has emphasis and any other star escaped."""
    pieces = []
    for stars, alike in groupby(runs, lambda run: run[0]):
        text = re.sub(r"[\\*]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", "".join(text for _, text in alike))
        if stars and (words := text.strip()):
            before, _, after = text.partition(words)
            mark = f"{EMPHASIS_JOINER}{'*' * stars}{EMPHASIS_JOINER}"
            text = f"{before}{mark}{words}{mark}{after}"
        pieces.append(text)
    # Stars between a space and a word need no joiner.
    line = re.sub(rf"(?<!\S){EMPHASIS_JOINER}(\*+){EMPHASIS_JOINER}(?![*\\])", r"\1", "".join(pieces))
    return re.sub(rf"(?<![*\\]){EMPHASIS_JOINER}(\*+){EMPHASIS_JOINER}(?!\S)", r"\1", line).strip()
