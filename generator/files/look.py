"""The user's own templates, laid over ours for as long as something is being printed.

Colours, words and typefaces are asked for deep inside drawing and measuring, so the look in force is a
context variable rather than an argument of every function there."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache, wraps
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar, cast

from generator import defaults
from generator.errors import FileError
from generator.files.data import data_folder

Function = TypeVar("Function", bound=Callable[..., Any])

MAX_FILES = 5000
LOOKS_REMEMBERED = 4


@dataclass(frozen=True, eq=False)
class Look:
    """A folder of templates and a style. Equal only to itself: `look_of` reuses it until a file changes."""

    folder: Path | None = None
    style: str = ""  # which decides the typefaces and the logo

    def own(self, name: str) -> Path | None:
        """Returns the user's file of this name, such as `module/cover.html`."""
        return file_in(self.folder, name) if self.folder else None

    def find(self, name: str) -> Path | None:
        return self.own(name) or file_in(data_folder("templates"), name)

    def names(self, pattern: str) -> list[str]:
        """Ours and the user's together, without folders or endings."""
        folders = filter(None, (self.folder, data_folder("templates")))
        return sorted({path.stem for folder in folders for path in folder.glob(pattern)})

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Makes this the current look for a while."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


SHIPPED = Look()
_current: ContextVar[Look] = ContextVar("look", default=SHIPPED)


def current_look() -> Look:
    return _current.get()


def file_in(folder: Path, name: str) -> Path | None:
    """Returns the file if it is in the folder. Neither `..` nor a link may lead out of it."""
    try:
        path = (folder / name).resolve()
        return path if path.is_relative_to(folder.resolve()) and path.is_file() else None
    except (OSError, ValueError, RuntimeError):
        return None


def look_of(templates: str | PathLike[str] | None, style: str) -> Look:
    if not templates:
        return SHIPPED
    folder = Path(templates).expanduser()
    if not folder.is_dir():
        raise FileError(
            "There is no such folder of templates.",
            f"Check the path, or start one with: delvepress templates copy {folder}",
            file=folder,
        )
    paths = list(islice(_files(folder), MAX_FILES + 1))
    if len(paths) > MAX_FILES:
        raise FileError(
            f"It holds more than {MAX_FILES:,} files.",
            "Give the templates a folder of their own.",
            file=folder,
        )
    stamps = tuple(
        (path.relative_to(folder).as_posix(), path.stat().st_mtime_ns, path.stat().st_size) for path in paths
    )
    return _look(folder.resolve(), style.lower(), stamps)


def _files(folder: Path) -> Iterator[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise FileError(f"It cannot be read: {error.strerror}.", "Check the path.", file=folder) from None
    for path in paths:
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _files(path)


@cache
def shipped_names() -> tuple[str, ...]:
    folder = data_folder("templates")
    return tuple(path.relative_to(folder).as_posix() for path in _files(folder))


@lru_cache(maxsize=LOOKS_REMEMBERED)
def _look(folder: Path, style: str, stamps: tuple[tuple[str, int, int], ...]) -> Look:
    for name, _, _ in stamps:
        meant = [ours for ours in shipped_names() if f"/{ours}".endswith(f"/{name.lower()}")]
        if meant and name not in shipped_names():
            warnings.warn(f"{folder / name} replaces nothing. Did you mean {meant[0]}?", stacklevel=1)
    return Look(folder, style)


def per_look(size: int = 1) -> Callable[[Function], Function]:
    """Caches `size` results for each look, for whatever depends on templates or typefaces."""

    def decorate(function: Function) -> Function:
        @lru_cache(maxsize=LOOKS_REMEMBERED)
        def cached_for(look: Look) -> Callable[..., Any]:
            return lru_cache(maxsize=size)(function)

        @wraps(function)
        def cached(*arguments: Any, **named: Any) -> Any:
            return cached_for(_current.get())(*arguments, **named)

        return cast(Function, cached)

    return decorate


def in_chosen_look(function: Function) -> Function:
    """Makes a function run with the `templates` and `style` that its options name."""

    @wraps(function)
    def in_its_look(*arguments: Any, **options: Any) -> Any:
        look = look_of(options.get("templates"), options.get("style", defaults.STYLE))
        with look.in_use():
            try:
                return function(*arguments, **options)
            except (LookupError, ValueError) as error:
                if not look.folder or not (changed := _changed(look)):
                    raise
                raise FileError(
                    f"Printing failed with these templates ({type(error).__name__}: {error}).",
                    f"Compare {', '.join(changed[:6])} with ours: ids and keys must stay as they are.",
                    file=look.folder,
                ) from error

    return cast(Function, in_its_look)


def _changed(look: Look) -> list[str]:
    ours = data_folder("templates")
    return [
        name
        for name in shipped_names()
        if (own := look.own(name)) and own.read_bytes() != (ours / name).read_bytes()
    ]
