"""Finding a scene's sentences and notes in its area's prose, by the few words that the scene keeps
of each."""

import re
from collections.abc import Sequence

from generator.model.dungeon import Area

GAP = " … "
MIN_WORDS = 2


def sentence_mark(text: str, description: str) -> str:
    """Returns the fewest first and last words of `text` that pick it out of the description."""
    words = text.split(" ")
    for count in range(MIN_WORDS, len(words) // 2):
        start, end = " ".join(words[:count]), " ".join(words[-count:])
        if description.count(start) == 1 and text.count(end) == 1:
            return start + GAP + end
    return text


def note_mark(note: str, notes: Sequence[str]) -> str:
    """Returns the fewest first words of `note` that pick it out of the notes."""
    words = note.split(" ")
    starts = (" ".join(words[:count]) for count in range(1, len(words)))
    return next(
        (start for start in starts if len(start) > 5 and sum(each.startswith(start) for each in notes) == 1),
        note,
    )


def sentences_of(area: Area) -> list[tuple[str, str]]:
    """Returns the description in pieces, each with its scene's key. What no scene claims has an empty one."""
    text, spans = area.description, []
    for key, scene in area.scenes.items():
        for mark in scene.says:
            start, _, end = (r"\s+".join(map(re.escape, words.split())) for words in mark.partition(GAP))
            # If its last words have been edited, it runs to the end of its sentence.
            patterns = (rf"{start}.*?{end}", rf"{start}.*?(?:[.!?](?=\s)|\Z)") if end else (start,)
            found = next(filter(None, (re.search(pattern, text, re.S) for pattern in patterns)), None)
            spans += [(*found.span(), key)] if found and start else []
    pieces, reached = [], 0
    for first, last, key in sorted(spans):
        if first >= reached:
            pieces += [(text[reached:first].strip(), ""), (text[first:last], key)]
            reached = last
    return [piece for piece in (*pieces, (text[reached:].strip(), "")) if piece[0]]


def scene_of_note(area: Area, note: str) -> str:
    """Returns the key of the note's scene, or nothing if no scene claims it."""
    return next((key for key, scene in area.scenes.items() if note.startswith(tuple(scene.notes))), "")


def scene_name(words: str) -> str:
    """Returns what `keep` calls a thing: "iron chests" is `chest`."""
    return re.sub(r"(?<![su])s$", "", "".join(words.strip(" ,:.").lower().split()[-1:]))
