"""A cell's words, without the Markdown, HTML and Foundry marks that mean nothing on paper."""

import html
import re

from generator.dice import is_dice

# A table or dice to be rolled inside a result. Unicode keeps these for a program's own use.
OPEN, CLOSE = "\ufdd1", "\ufdd2"
CITED = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")

BLOCKS = "p|div|br|hr|li|ul|ol|h[1-6]|table|tr|td|th|tbody|thead|section|blockquote"
INLINE = "a|span|img|font|u|s|small|sup|sub|code|mark"
UNPRINTABLE = re.compile("\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff\ufffe\uffff]")


def tidy(text: str) -> str:
    return " ".join(UNPRINTABLE.sub("", text).split())


def from_html(text: str) -> str:
    """Any tag that is not ordinary formatting stays as text."""
    text = re.sub(rf"</?(?:{BLOCKS})(?:\s[^<>]*)?/?>", " ", text, flags=re.I)
    text = re.sub(rf"</?(?:{INLINE})(?:\s[^<>]*)?/?>", "", text, flags=re.I)
    for tags, mark in (("b|strong", "**"), ("i|em", "*")):
        text = re.sub(
            rf"<({tags})>([^<>]*)</\1>",
            lambda found, mark=mark: re.sub(r"\S(?:.*\S)?", rf"{mark}\g<0>{mark}", found[2]),  # type: ignore[misc]
            text,
            flags=re.I,
        )
    text = re.sub(r"</?(?:b|strong|i|em)(?:\s[^<>]*)?>", "", text, flags=re.I)
    return tidy(re.sub(r"&(?:#\w{1,7}|\w{1,30});", lambda found: html.unescape(found[0]), text))


def from_markdown(text: str) -> str:
    text = re.sub(r"`?dice: ?\[\[([^\[\]]*)\]\]`?", rf"{OPEN}\1{CLOSE}", text)
    text = re.sub(
        r"`dice: ?([^`|]*)[^`]{0,40}`|^dice: ?(\S+)$", lambda found: _rolled(found[1] or found[2]), text
    )
    text = re.sub(r"!\[\[?[^\[\]]*\]\]?(?:\([^()]*\))?|\{:[^{}]*\}|\[\^\w+\]", "", text)
    text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\([^()]*\)", r"\1\2", text)
    text = re.sub(r"\\([|#.+()\[\]!<>-])|`", r"\1", text)
    text = from_html(text)
    whole = re.fullmatch(r"(\*\*|__)((?:(?!\1).)+)\1", text)
    return whole[2] if whole else text


def from_foundry(text: str) -> str:
    text = text.replace("&amp;Reference", "&Reference")
    text = re.sub(r"(?:[@&]\w{1,20}\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"[@&]\w{1,20}\[([^\[\]]*)\]", lambda found: re.split("[.=]", found[1])[-1], text)
    text = re.sub(r"\[\[/(?:r|roll|gmr|gmroll|br|damage|heal) ([^\[\]#]*)(?:#[^\[\]]*)?\]\]", r"\1", text)
    text = re.sub(r"\[\[/?([^\[\]]*)\]\]", lambda found: _rolled(found[1]), text)
    return from_html(text)


def _rolled(dice: str | None) -> str:
    return f"{OPEN}{dice.strip()}{CLOSE}" if dice and is_dice(dice) else dice or ""


def as_title(text: str) -> str:
    plain = re.sub(rf"\*+|(?<!\w)_+|_+(?!\w)|\{{#[\w-]+\}}|[{OPEN}{CLOSE}]", "", from_markdown(text[:500]))
    return plain.strip(" :#")


def with_description(name: str, description: str) -> str:
    if not name or not description or description.replace("*", "").startswith(name):
        return description or name
    return f"{name}{':' * name[-1].isalnum()} {description}"
