"""What other programs leave in a text file, and files that only look like one."""

import re

OPENING = re.compile(r"\s*(?:%PDF|<\?xml|<html|<!doctype|\{\\rtf)", re.I)


def plain_lines(text: str) -> str:
    """With one kind of line ending, and no byte-order marks or padding at the end."""
    return re.sub("\r\n?", "\n", text).replace("\ufeff", "").rstrip("\x1a\0")


def is_another_format(text: str) -> bool:
    """A binary file, or a document in PDF, XML, HTML or RTF."""
    return text.count("\0") > 1 + len(text) / 1000 or bool(OPENING.match(text))
