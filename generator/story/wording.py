"""Filling in prose and titles so that they read as written: blanks, articles, lists and typography.

One with a name in it is likelier to be that adventure's alone."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from generator.dice import Stream
from generator.errors import TableError, suggest
from generator.files.schema import Record
from generator.model.pieces import AS_TEXT, BOLD, Section

Blanks = Mapping[str, str | Callable[[int], str]]

R = TypeVar("R", bound=Record)
AS_TYPED = ("seed", "request", "imprint", "credits")  # a licence and a command are never retouched
BLANK = re.compile(r"\{([a-z][a-z-]*)(?::(-?\d+))?\}")
SENTENCE_START = re.compile(r"(?:^|[.!?](?:[\"”]|\*\*)? )[\"“*]*$")
VOWEL_SOUND = re.compile(r"(?!one\b|eu|ewe|uni|us[eu]|ur[ia])[aeiou]|hour|honest|hono|heir|8|1[18]\b", re.I)
UNPOLISHED = re.compile(r"""["']|-\d|x ?\d""")
NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
SMALL_WORDS = (
    *("a", "an", "the", "and", "or", "nor", "at", "by", "for", "from", "in", "of", "on", "to", "with"),
    *("above", "beneath", "over", "under"),
)
LONGEST_TITLE = 44
NAMED_TITLES = 0.85  # how often one with a name is chosen


def fill(text: str, blanks: Blanks) -> str:
    """`{town}` is looked up, and `{gp:25}` calls its blank with the figure. Blanks may hold blanks."""
    filled, reached = "", 0
    for match in BLANK.finditer(text):
        if match[1] not in blanks:
            raise TableError(f"'{text[:60]}' has the unknown blank {match[0]}.", suggest(match[1], blanks))
        blank = blanks[match[1]]
        words = fill(blank, blanks) if isinstance(blank, str) else blank(int(match[2] or 0))
        filled, reached = filled + text[reached : match.start()], match.end()
        filled += (
            capital(words) if filled and SENTENCE_START.search(filled, max(0, len(filled) - 8)) else words
        )
    return filled + text[reached:]


def fill_all(value: Any, blanks: Blanks) -> Any:
    """The same, in every text of a record."""
    if isinstance(value, dict):
        return {key: fill_all(part, blanks) for key, part in value.items()}
    if isinstance(value, list):
        return [fill_all(part, blanks) for part in value]
    return fill(value, blanks) if isinstance(value, str) else value


def as_blanks(keywords: Mapping[str, object]) -> dict[str, str]:
    """`goal_text=` fills {goal-text}, and `class_=` {class}."""
    return {name.rstrip("_").replace("_", "-"): str(words) for name, words in keywords.items()}


def sentence(text: str, blanks: Blanks) -> str:
    return capital(fill(text, blanks))


def reword(text: str, idioms: Mapping[str, str]) -> str:
    """Swaps whole phrases, the longest first."""
    found = sorted((phrase for phrase in idioms if phrase in text), key=len, reverse=True)
    pattern = rf"(?<![\w{{])(?:{'|'.join(map(re.escape, found))})(?![\w}}])"
    return re.sub(pattern, lambda match: idioms[match[0]], text) if found else text


def capital(text: str) -> str:
    return re.sub(r"^([*\"“]*)(\w)", lambda match: match[1] + match[2].upper(), text)


def title_case(text: str) -> str:
    return capital(" ".join(word if word in SMALL_WORDS else capital(word) for word in text.split()))


def a(noun: str) -> str:
    return f"{'an' if VOWEL_SOUND.match(noun) else 'a'} {noun}"


def in_words(number: int) -> str:
    return NUMBERS[number] if 0 <= number < len(NUMBERS) else f"{number:,}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def bold_words(text: str) -> set[str]:
    return {word.lower().removesuffix("s") for phrase in BOLD.findall(text) for word in phrase.split()[-1:]}


def reference(area_id: str) -> str:
    return f"[#{area_id}]"


def verbatim(words: str) -> str:
    """Prose that prints as just these words, whatever marks they hold."""
    return re.sub(r"[\\*_]|(?<=\[)#", r"\\\g<0>", words)


def as_name(words: str) -> str:
    """A user's name for something. In prose or out of it, no mark in it is a blank, a mention or emphasis."""
    plain = " ".join(words.replace(AS_TEXT, "").split())
    return str(polish(re.sub(r"[{[\\*_]", rf"\g<0>{AS_TEXT}", plain)))


def polish(value: Any) -> Any:
    """Curly quotes, true minus signs and range dashes, in every text of a record."""
    if isinstance(value, dict):
        return {key: polish(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [polish(part) for part in value]
    if not isinstance(value, str) or not UNPOLISHED.search(value):
        return value
    text = re.sub(r'(^|[\s(])(\**)"', r"\1\2“", value).replace('"', "”")
    text = re.sub(r"(^|[\s(“])'", r"\1‘", text).replace("'", "’")
    text = re.sub(r"(^|[\s(/]|\bd\d+|\dd\d+)-(?=\d)", r"\1−", text)
    text = re.sub(r"(?<![\w-])(\d+)-(\d+)(?![\w-])", r"\1–\2", text)
    return re.sub(r"(?<=[\s/(])x(?=\d)|(?<=\d )x(?= \d)", "×", text)


def polished(record: R) -> R:
    """Returns a copy with `polish` in all its prose."""
    data = record.model_dump(by_alias=True, warnings=False)
    return type(record).model_validate(
        {key: part if key in AS_TYPED else polish(part) for key, part in data.items()}
    )


def filled_sections(sections: Iterable[Section], blanks: Blanks) -> list[Section]:
    """Returns copies with every text filled in, their tables too."""
    return [Section.model_validate(fill_all(section.model_dump(), blanks)) for section in sections]


def titles(written: Sequence[str], blanks: Blanks) -> tuple[list[str], list[str]]:
    """Returns the titles that have a name in them, filled in, and those that have none."""
    known = [title for title in written if all(name in blanks for name, _ in BLANK.findall(title))]
    named = [title_case(fill(title, blanks)) for title in known if "{" in title]
    plain = [title for title in written if "{" not in title]
    return [title for title in named if len(title) <= LONGEST_TITLE or not plain], plain


def pick_title(written: Sequence[str], blanks: Blanks, stream: Stream) -> str:
    named, plain = titles(written, blanks)
    return stream.pick(named if named and (stream.chance(NAMED_TITLES) or not plain) else plain)
