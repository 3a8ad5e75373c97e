"""Which work a file is part of: one adventure, one deck, one booklet."""

import hashlib
import os
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath

from generator.errors import DelvepressError
from generator.files.text import read_bytes
from generator.model.adventure import Adventure
from generator.model.imprint import PICTURES
from generator.model.market import Market
from generator.model.saving import KINDS, Saved, read_saved

# The documents of a kit that print only some keys, and so stay current when a room changes.
PRINTED_FROM = {
    "merchant": {"title", "credits", "coins", "merchant"},
    "merchant-secrets": {"title", "credits", "coins", "merchant"},
    "characters": {"title", "credits", "characters", "party_record"},
}


@dataclass(frozen=True)
class Work:
    """Something that Delvepress makes files of. It keeps its `id` when it is edited or rerolled."""

    kind: str  # "adventure", "deck", "cards"...
    title: str
    id: str
    state: str = ""  # changes with every edit
    document_states: Mapping[str, str] = field(default_factory=dict)  # where narrower than `state`
    seed: str = ""
    command: str = ""  # as its credits print it
    other_titles: tuple[str, ...] = ()  # that its PDFs may bear

    def state_of(self, name: str) -> str:
        """Returns the state of what the named file shows."""
        return self.document_states.get(PurePosixPath(name).stem, self.state)


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def file_checksum(path: Path) -> str:
    """Returns the checksum, or nothing for what cannot be read as a file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def _key(*parts: object) -> str:
    return checksum(repr(parts).encode())[:16]


def named_work(kind: str, title: str, *identity: object) -> Work:
    """Returns a work that has no saved file. Two with the same kind and `identity` are one."""
    return Work(kind, title, _key(kind, *identity))


def work_from_files(kind: str, title: str, sources: list[Path], folder: Path, *identity: object) -> Work:
    """Returns a work made from the user's files, which stays the same if they move along with `folder`."""
    places = []
    for source in map(Path.resolve, sources):
        same_drive = source.drive == folder.resolve().drive
        places.append(Path(os.path.relpath(source, folder.resolve()) if same_drive else source).as_posix())
    state = _key(*(checksum(source.read_bytes()) for source in sources if source.is_file()))
    return replace(named_work(kind, title, *places, *identity), state=state)


def work_of(saved: Saved) -> Work:
    """Returns the work that a saved file holds. It is known by how it was rolled."""

    def state(keys: set[str] | None) -> str:
        # A picture counts by its content, because saving may give it another name.
        return _key(saved.model_dump_json(include=keys, exclude={"imprint": set(PICTURES)}, warnings=False))

    kind, credits = KINDS[type(saved)], saved.credits
    is_kit = isinstance(saved, Adventure)
    merchants = [saved.merchant] if isinstance(saved, Adventure) else []
    merchants += saved.merchants if isinstance(saved, Market) else []
    return Work(
        kind,
        saved.title,
        id=_key(kind, saved.system, saved.seed, credits.version, sorted(saved.request.items())),
        state=_key(state(None), *(checksum(saved.imprint.picture(key) or b"") for key in PICTURES)),
        document_states={name: state(keys) for name, keys in PRINTED_FROM.items() if is_kit},
        seed=saved.seed,
        command=credits.command,
        other_titles=tuple(merchant.name for merchant in merchants if merchant),
    )


def work_in(file: Path) -> Work | None:
    """Returns the work in a saved file, or None if it cannot be read."""
    with suppress(DelvepressError, OSError):
        return _work_in(file, checksum(read_bytes(file)))
    return None


@lru_cache(maxsize=16)
def _work_in(file: Path, sha256: str) -> Work:
    with warnings.catch_warnings(action="ignore"):
        return work_of(read_saved(file))
