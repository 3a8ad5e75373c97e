"""A cell's words, without the Markdown and HTML marks that mean nothing on paper."""

import re
from html.parser import HTMLParser

from generator.dice import is_dice

# A table or dice to be rolled inside a result. Unicode keeps these for a program's own use.
OPEN, CLOSE = "\ufdd1", "\ufdd2"
CITED = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")

# What stands in place of each tag of ordinary formatting.
TAGS = {
    **dict.fromkeys(
        ("p", "div", "br", "hr", "li", "ul", "ol", "dl", "dt", "dd", "section", "blockquote"), " "
    ),
    **dict.fromkeys(("table", "tr", "td", "th", "tbody", "thead", "h1", "h2", "h3", "h4", "h5", "h6"), " "),
    **dict.fromkeys(("a", "span", "img", "font", "u", "s", "small", "sup", "sub", "code", "mark"), ""),
    **dict.fromkeys(("b", "strong"), "**"),
    **dict.fromkeys(("i", "em"), "*"),
}
UNPRINTABLE = re.compile("\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff\ufffe\uffff]")
# Obsidian's Dice Roller: a link to a table, with any count before it and any column after it; or dice.
DICE_LINK = re.compile(
    r"(`)?dice: ?(?:([1-9])d?)?(?:\[\[([^\[\]]*)\]\]|\[[^\[\]]*\]\(([^()]*)\))(?(1)(\\?\|[^`]*)?`)"
)
DICE_CODE = re.compile(r"`dice: ?([^`|\\]*+)[^`]{0,40}`|^dice: ?(\S+)$")
UNSEEN = re.compile(r"!\[\[?[^\[\]]*\]\]?(?:\([^()]*\))?|\{:[^{}]*\}|\[\^\w+\]| \^[a-z][\w-]*$")
LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]|\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*+\)")


def tidy(text: str) -> str:
    return " ".join((text if text.isprintable() else UNPRINTABLE.sub("", text)).split())


class _Words(HTMLParser):
    """Gathers the text of some HTML. Any tag that is not ordinary formatting stays as text."""

    CDATA_CONTENT_ELEMENTS = RCDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.opened: dict[str, int] = {}  # where each mark of emphasis begins

    def handle_data(self, data: str) -> None:
        self.text += data

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in TAGS or (attrs and all(value is None for _, value in attrs)):  # as in <a goblin>
            self.text += self.get_starttag_text() or ""
        elif "*" in TAGS[tag]:
            self.opened.setdefault(TAGS[tag], len(self.text))
        else:
            self.text += TAGS[tag]

    def handle_endtag(self, tag: str) -> None:
        mark = TAGS.get(tag, f"</{tag}>")
        if mark not in ("*", "**"):
            self.text += mark
        elif words := self.text[(start := self.opened.pop(mark, len(self.text))) :].strip():
            self.text = self.text[:start] + self.text[start:].replace(words, f"{mark}{words}{mark}")


def from_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return tidy(text)
    words = _Words()
    # The parser would swallow a sign that opens no whole tag or entity, as in "HP <half" or "cut&copy".
    words.feed(
        re.sub(r"<(?!(?:/?[a-zA-Z]|!--)[^<>]*>)|&(?!#?\w{1,30};)", lambda at: f"&#{ord(at[0])};", text)
    )
    words.close()
    return tidy(words.text)


def from_markdown(text: str) -> str:
    if re.search(r"[`\[{^\\]|dice:", text):
        text = DICE_LINK.sub(_linked, text)
        text = DICE_CODE.sub(lambda found: rolled(found[1] or found[2] or ""), text)
        text = LINK.sub(lambda found: found[1] or found[2] or "", UNSEEN.sub("", text))
        text = re.sub(r"\\([|#.+()\[\]!<>-])|`", lambda found: found[1] or "", text)
    text = from_html(text)
    whole = re.fullmatch(r"(\*\*|__)((?:(?!\1).)+)\1", text)
    return whole[2] if whole else text


def _linked(found: re.Match[str]) -> str:
    link = (found[3] or found[4] or "").partition("|")[0] + (found[5] or "").lstrip("\\")
    return ", ".join([f"{OPEN}{link}{CLOSE}"] * int(found[2] or 1))


def rolled(dice: str) -> str:
    return f"{OPEN}{dice.strip()}{CLOSE}" if is_dice(dice) else dice


def as_title(text: str) -> str:
    text = from_markdown(DICE_LINK.sub("", text[:500]))
    return re.sub(rf"\*+|(?<!\w)_+|_+(?!\w)|\{{#[\w-]+\}}|[{OPEN}{CLOSE}]", "", text).strip(" :#")


def described(text: str) -> str:
    """Lists made for Foundry's importer put ### between a result and its description."""
    name, _, description = text.partition(" ### ")
    return with_description(name, description)


def with_description(name: str, description: str) -> str:
    if not name or not description or description.replace("*", "").startswith(name):
        return description or name
    return f"{name}{':' * name[-1].isalnum()} {description}"
