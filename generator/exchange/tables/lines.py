"""The lines that a page of Markdown or plain text shows, with its headings marked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from generator.exchange.tables.markup import UNPRINTABLE, from_html
from generator.exchange.tables.rolls import DIE_FIRST

# Lists and grids are not left to it: it knows no ranges, and drops a row's extra cells without a word.
MARKDOWN = MarkdownIt("zero", {"html": True}).enable(["fence", "heading", "lheading", "hr", "html_block"])
MARKDOWN.disable(["inline", "text_join"])
PROSE_FENCE = re.compile(r"(?:markdown|md|text|txt|ad-.*|csv.*)?", re.I)
FRONT_MATTER = re.compile(r"\A\s*+---\n(?:[\w-]+:.*\n)(?:.*\n){0,60}?---\n")
# In ">10 Eels" the sign is part of a range, unless the line before or after is quoted too.
QUOTED = re.compile(r"^(?:>.*\n(?=>))+.*|^ *>(?![\d=]).*", re.M)
# A callout's title, or a heading with no space after its signs, as against a #tag.
LOOSE_HEADING = re.compile(r"\[![\w-]+\][-+]? *(?=\S)|#{2,6}\s*|#(?:\s+|(?=[A-Z]))")
ROW = re.compile(r"[-*+•]\s|\d+(?:[-–]\d+)?[.):]|.*\|")  # which a rule below it does not make a heading
RULE = re.compile(r"(?=...)[\s|:+]*+[-=–—][-=–—\s|:+]*+|[*_ ]{3,}")
LONE_TAGS = re.compile(r"<(?!table).*>", re.I)
MAX_LINE = 20_000  # beyond it a line is an embedded picture, or too long for a row


@dataclass
class Line:
    number: int
    text: str
    raw: str = ""  # with its margins
    opens: bool = False  # a paragraph
    is_heading: bool = False
    note: str = ""

    @property
    def indent(self) -> int:
        return len(self.raw[: -len(self.raw.lstrip())].expandtabs(4))


def lines_in(text: str) -> list[Line]:
    """Without blank lines, front matter, comments, program code and the signs of quotation."""
    text = UNPRINTABLE.sub("", text).replace("\xa0", " ")
    text = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = QUOTED.sub(lambda found: re.sub(r"(?m)^(?: *>)+ ?", "", found[0]), text)
    lines = [Line(-1, "")]
    for number, raw, is_heading in _shown([line[:MAX_LINE] for line in text.split("\n")], 1):
        last, text = lines[-1], raw.strip()
        opens = last.number < number - 1 or last.is_heading or bool(RULE.fullmatch(last.text))
        if text.startswith("### ") and not opens and DIE_FIRST.match(last.text):
            last.note = text[4:].replace("\\n", " ")  # in lists made for Foundry's importer
        elif signs := LOOSE_HEADING.match(text):
            lines.append(Line(number, text[signs.end() :], raw, opens, is_heading=True))
        elif text and not (LONE_TAGS.fullmatch(text) and not from_html(text)):
            lines.append(Line(number, text, raw.rstrip(), opens, is_heading))
    return lines[1:]


def _shown(source: list[str], first: int) -> Iterator[tuple[int, str, bool]]:
    """Each line with its number, and whether it is a heading. A fence of prose is read as a page."""
    for token in MARKDOWN.parse("\n".join(source)):
        start, end = token.map if token.map and token.type != "inline" else (0, 0)
        lines = source[start:end]
        if token.type == "fence":
            inside = token.content.split("\n") if PROSE_FENCE.fullmatch(token.info.strip()) else []
            yield from _shown([re.sub(r"^\s*[`~]{3}.*", "", line) for line in inside], first + start + 1)
        elif token.type == "heading_open" and len(lines) <= 2 and not ROW.match(lines[0]):
            yield first + start, lines[0], True
        else:
            if token.type == "html_block" and lines[0].lstrip().startswith("<!--") and "-->" in lines[-1]:
                lines = [""] * (len(lines) - 1) + [lines[-1].partition("-->")[2]]
            yield from ((number, line, False) for number, line in enumerate(lines, first + start))
