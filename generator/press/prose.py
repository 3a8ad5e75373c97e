"""Saved prose as HTML: **bold**, *italics* and [#3] work, and everything else stays text."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from generator.model.designs import EMPHASIS_JOINER
from generator.model.pieces import AREA_REFERENCE, AS_TEXT

# A figure should not be left on one line with its unit or label on the next.
UNBROKEN = re.compile(
    r"(?<=\d) (?=(?:ft|gp|sp|cp|pp|c|hp|lb|min|XP)\b)|(?<=\b(?:DC|AC|CR|EL|DR|SR|TN)) (?=\d)"
)
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]")
ESCAPED_HASH = "\ufdd0"  # Unicode keeps it for a program's own use

_MARKDOWN = MarkdownIt("zero").enable(["emphasis", "escape"]).disable("text_join")
# An escaped sign becomes an entity, so that [\#3] is not taken for a reference afterwards.
_MARKDOWN.add_render_rule(
    "text_special", lambda _, tokens, at, *rest: "".join(f"&#{ord(sign)};" for sign in tokens[at].content)
)


@lru_cache(maxsize=8192)
def inline(text: str) -> Markup:
    text = re.sub(rf"([\\*_]){AS_TEXT}", r"\\\1", text)
    # An escaped reference must still not look like one once the backslash has gone.
    html = _MARKDOWN.renderInline(UNBROKEN.sub("\u00a0", text).replace("[\\#", f"[{ESCAPED_HASH}"))
    return Markup(html.replace(ESCAPED_HASH, "&#35;").replace(EMPHASIS_JOINER, ""))


def plain(text: str) -> str:
    """The words alone, for measuring or for a bookmark."""
    return inline(AREA_REFERENCE.sub(r"\1", text)).striptags()
