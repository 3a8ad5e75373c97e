"""The YAML files among the templates. The user's is merged over ours, so it need hold only what differs."""

from pathlib import Path
from string import Formatter
from typing import Any

from generator.errors import FileError, suggest
from generator.files.data import data_folder
from generator.files.look import current_look
from generator.files.reading import line_of, read_yaml

SHAPES: dict[type, str] = {dict: "a set of keys and values", list: "a list", str: "text"}


def template_path(name: str) -> Path:
    """The file to blame for a mistake."""
    return current_look().own(name) or data_folder("templates") / name


def read_template_data(name: str) -> Any:
    ours, own = read_yaml(data_folder("templates") / name), current_look().own(name)
    if own is None or (theirs := read_yaml(own)) is None:
        return ours
    return _merged(ours, theirs, own, (), is_wording=own.name.endswith("wording.yaml"))


def _merged(ours: Any, theirs: Any, file: Path, trail: tuple[str, ...], is_wording: bool) -> Any:
    def fault(cause: str, remedy: str, *further: str) -> FileError:
        return FileError(cause, remedy, file=file, line=line_of(file, [*trail, *further]))

    name = f"'{trail[-1]}'" if trail else "The file"
    if type(theirs) is not type(ours):
        raise fault(f"{name} must be {SHAPES[type(ours)]}.", "See ours, with: delvepress templates copy")
    if isinstance(ours, dict):
        for key in theirs if is_wording and not trail else ():
            if key not in ours:
                raise fault(f"'{key}' is not a phrase that we print.", suggest(key, ours), key)
        return ours | {
            key: _merged(ours[key], value, file, (*trail, key), is_wording) if key in ours else value
            for key, value in theirs.items()
        }
    if is_wording:
        try:
            known, used = _blanks(ours), _blanks(theirs)
        except ValueError:
            raise fault(f"{name} has a stray brace.", "Write {{ or }} to print one.") from None
        for blank in sorted(used - known):
            choices = ", ".join(f"{{{one}}}" for one in sorted(known)) or "no blanks"
            raise fault(f"{name} cannot fill in {{{blank}}}.", f"It has {choices}.")
    return theirs


def _blanks(value: Any) -> set[str]:
    if isinstance(value, str):
        fields = [(blank, form) for _, blank, form, _ in Formatter().parse(value) if blank is not None]
        return {blank for blank, _ in fields}.union(*(_blanks(form) for _, form in fields))
    return set().union(*map(_blanks, value.values() if isinstance(value, dict) else value))
