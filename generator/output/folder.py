"""The one rule for writing: a folder holds one work, and one run writes in it at a time.

Delvepress replaces or deletes only a file that it wrote itself, for this same work, and that nobody has
changed since. Anything else is refused by name, unless the user forces it."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from generator.errors import FileError
from generator.files.writing import Draft, output_folder, refuse_unwritable, unwritable
from generator.model.saving import SAVED_FILES
from generator.output.works import (
    KIT_ONLY,
    PDF_NAMES,
    Entry,
    Work,
    checksum,
    file_checksum,
    our_pdf,
    pdfs_of,
    read_receipt,
    work_in,
    write_receipt,
)

LOCK = ".delvepress.lock"
WAIT_SECONDS = 60  # seconds
ADVENTURES = ("adventure", "campaign")  # a folder holds the parts of only one
MAX_NAMED = 10


@contextmanager
def locked(folder: Path, wait: float = WAIT_SECONDS) -> Iterator[None]:
    """Holds the folder's lock. The system frees it when the process ends, so a kill leaves none stale."""
    lock = FileLock(folder / LOCK, timeout=wait)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        cause = "Another run of Delvepress is writing here."
        raise FileError(cause, "Wait for it, or choose another folder with --out.", file=folder) from None
    except OSError as error:
        raise unwritable(folder / LOCK, error) from None
    try:
        yield
    finally:
        lock.release()


class OutputFolder:
    """A folder that one work's files are to go into.

    `check` refuses early what would be refused. `add` keeps each file out of sight, and `commit` checks
    again under the folder's lock and then moves them all into place. A name that ends in "/" is a subfolder
    that is written as a set: our earlier files in it that are not added again are deleted.

    `known` has the checksums of files that the caller can show it wrote for this work."""

    def __init__(self, path: Path, work: Work, force: bool = False, known: Iterable[str] = ()) -> None:
        self.path, self.work, self.force = path, work, force
        self.known = set(known)
        self._sources = set(SAVED_FILES.values())
        self._drafts: dict[str, tuple[Draft, str]] = {}
        self._sets: set[str] = set()
        self._survey()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        """Removes whatever was added and not committed."""
        for draft, _ in reversed(self._drafts.values()):
            draft.discard()

    def check(self, names: Iterable[str]) -> None:
        """Refuses, in one message, all of these that may not be written."""
        names = list(names)
        self._sets.update(name for name in names if name.endswith("/"))
        files = [name for name in names if name not in self._sets]
        for name in files:
            refuse_unwritable(self.path / name)
        if self.force:
            return
        # A file that was changed inside a set is in the way only if it is written again, which is likely.
        files += filter(self._is_in_a_set, self._entries)
        causes = {name: cause for name in files if (cause := self.objection(name))}
        if not self.holds_work():
            causes |= {name: self._whose(name) for name in self._of_other_adventures() if name not in causes}
        if causes:
            first, *rest = causes
            also = f" Also in the way: {listed(rest)}." if rest else ""
            remedy = "Move it, choose another folder with --out, or go ahead with --force."
            raise FileError(causes[first] + also, remedy, file=self.path / first)

    def objection(self, name: str, content: bytes | None = None, is_source: bool = False) -> str:
        """Says why the named file may not be replaced. It is empty if it may be, or already has `content`."""
        if not os.path.lexists(self.path / name):
            return ""
        found, entry = self._checksum(name), self._entries.get(name)
        coming = self._drafts[name][1] if name in self._drafts else content and checksum(content)
        if found and (found == coming or found in self.known):
            return ""
        if is_source or name in self._sources:
            return "A different one is already saved here, and may hold your edits."
        if entry is None:
            return "Delvepress has no record of writing it as it stands, so it may be your own."
        if entry.work != self.work.id:
            return self._whose(name)
        return "" if found in entry.sha256 else "It has been changed since Delvepress wrote it."

    def holds_work(self) -> bool:
        return any(entry.work == self.work.id for entry in self._entries.values())

    def holds_other_work(self) -> bool:
        return any(entry.work != self.work.id for entry in self._entries.values())

    def add(self, name: str, content: bytes, is_source: bool = False) -> Path:
        """Keeps a file ready. A source, such as a saved file, may be an only copy, so even ours is kept."""
        self._sources.update([name] * is_source)
        self._drafts[name] = Draft(self.path / name, content), checksum(content)
        return self.path / name

    def commit(self, deleting: Iterable[str] = ()) -> None:
        """Moves the added files into place, and deletes those named. If one is refused, none is written."""
        with locked(self.path):
            self._survey()
            self.check(self._drafts)
            self._take_over()
            unlisted = self._sources.difference(SAVED_FILES.values())
            fresh = {
                name: self._entry(name, [sha256])
                for name, (_, sha256) in self._drafts.items()
                if name not in unlisted
            }
            ours = [name for name in fresh if name in self._entries and self._is_unchanged(name)]
            midway = {
                name: self._entry(name, [*fresh[name].sha256, self._checksum(name)], "") for name in ours
            }
            write_receipt(self.path, self._entries | fresh | midway)
            for draft, _ in self._drafts.values():
                draft.publish()
            self._delete([*deleting, *filter(self._is_in_a_set, self._entries)])
            self._entries |= fresh
            write_receipt(self.path, self._entries)

    def outdated(self) -> list[str]:
        """Returns the files of this work that show another state of it. A set counts as one."""
        names = (
            name
            for name, entry in self._entries.items()
            if entry.work == self.work.id
            and name not in self._sources
            and entry.state != self.work.state_of(name)
        )
        return sorted({"".join(name.partition("/")[:2]) for name in names})

    def warn_of_strays(self) -> None:
        """Names the files that do not go with what was just written."""
        if names := self.outdated():
            warnings.warn(
                f"{self.path} still holds {listed(names)}, not made from this {self.work.kind} "
                "as it now stands. Make each again, or delete it.",
                stacklevel=2,
            )
        if names := self._of_other_adventures():
            warnings.warn(f"{self.path} also holds {listed(names)}, of another adventure.", stacklevel=2)

    def _survey(self) -> None:
        """Reads the receipt, and brings it up to date with what the folder now holds."""
        self._entries, self._checksums = read_receipt(self.path), dict[str, str]()
        for kind, name in SAVED_FILES.items():
            if (self.path / name).is_file() and not (name in self._entries and self._is_unchanged(name)):
                self._follow_saved_file(kind, name)
        unlisted = (self.path / name for name in PDF_NAMES if name not in self._entries)
        pdfs = [pdf for path in unlisted if path.is_file() and (pdf := our_pdf(path))]
        self._entries |= {
            pdf.path.name: Entry(kind="adventure" * (pdf.path.stem in KIT_ONLY), title=pdf.title)
            for pdf in pdfs
        }
        residents = (work_in(self.path / name) for name in SAVED_FILES.values() if pdfs)
        for work in filter(None, (*residents, self.work)):
            saved = self.path / SAVED_FILES.get(work.kind, "")
            for pdf in pdfs_of(work, pdfs):
                is_current = saved.is_file() and saved.stat().st_mtime <= pdf.path.stat().st_mtime
                state = work.state_of(pdf.path.name) * is_current
                self._entries[pdf.path.name] = Entry(
                    sha256=[pdf.sha256], kind=work.kind, work=work.id, title=work.title, state=state
                )

        for name in (
            name for name in list(self._entries) if self.known and self._checksum(name) in self.known
        ):
            self._reassign(self._entries[name].work, self.work)

    def _follow_saved_file(self, kind: str, name: str) -> None:
        """What was printed from a saved file stays that file's, however it has been edited."""
        if work := work_in(self.path / name):
            if earlier := self._entries.get(name):
                self._reassign(earlier.work, work)
            self._entries[name] = Entry(kind=kind, work=work.id, title=work.title)

    def _take_over(self) -> None:
        """When a saved file gives way to another work's, what was printed from it is only out of date."""
        name = SAVED_FILES.get(self.work.kind, "")
        if name in self._drafts and name in self._entries:
            self._reassign(self._entries[name].work, self.work)

    def _reassign(self, earlier: str, work: Work) -> None:
        for entry in (entry for entry in self._entries.values() if entry.work == earlier):
            entry.work, entry.title = work.id, work.title

    def _is_in_a_set(self, name: str) -> bool:
        return name.startswith(tuple(self._sets))

    def _delete(self, names: list[str]) -> None:
        """Deletes each that is ours and was not just written. Not even force deletes one that is changed."""
        for name in (name for name in names if name not in self._drafts):
            is_forced = self.force and name in self._entries and self._is_unchanged(name)
            if is_forced or not self.objection(name):
                try:
                    (self.path / name).unlink(missing_ok=True)
                except OSError as error:
                    raise unwritable(self.path / name, error) from None
                self._entries.pop(name, None)

    def _of_other_adventures(self) -> list[str]:
        others = (name for name, entry in self._entries.items() if entry.work != self.work.id)
        return [name for name in others if {self._entries[name].kind, self.work.kind} <= {*ADVENTURES}]

    def _whose(self, name: str) -> str:
        entry = self._entries[name]
        return f"It is part of another {'adventure' if entry.kind == 'adventure' else 'work'}: {entry.title}."

    def _entry(self, name: str, sha256: list[str], state: str | None = None) -> Entry:
        work = self.work
        state = work.state_of(name) if state is None else state
        return Entry(sha256=sha256, kind=work.kind, work=work.id, title=work.title, state=state)

    def _is_unchanged(self, name: str) -> bool:
        return self._checksum(name) in self._entries[name].sha256

    def _checksum(self, name: str) -> str:
        if name not in self._checksums:
            self._checksums[name] = file_checksum(self.path / name)
        return self._checksums[name]


@contextmanager
def writing(path: Path, work: Work, names: Iterable[str], force: bool) -> Iterator[OutputFolder]:
    """Checks `names` before the work starts. When it ends, writes all that was added and names any strays."""
    with OutputFolder(path, work, force) as folder:
        folder.check(names)
        yield folder
        folder.commit()
    folder.warn_of_strays()


def default_folder(title: str, work_for: Callable[[Path], Work], force: bool = False) -> Path:
    """Returns output/<title>, or output/<title>-2 and so on if another work of that title is there."""
    first, free = output_folder(title), []
    for number in count(1):
        path = first.with_name(f"{first.name}-{number}") if number > 1 else first
        if not path.is_dir():
            break
        folder = OutputFolder(path, work_for(path))
        if folder.holds_work():
            return path
        free += [path] * (not folder.holds_other_work())
    return first if force else [*free, path][0]


def listed(names: list[str]) -> str:
    shown = names[:MAX_NAMED] + [f"{len(names) - MAX_NAMED:,} more"] * (len(names) > MAX_NAMED)
    return " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
