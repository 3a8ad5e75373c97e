"""Jinja, in its sandbox, with the user's templates before ours and their mistakes told by file and line."""

import re
import traceback
from pathlib import Path, PurePath
from types import ModuleType
from typing import Any

import jinja2
from jinja2 import FunctionLoader, StrictUndefined, TemplateError, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import Bucket, BytecodeCache
from jinja2.exceptions import SecurityError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from generator.errors import DelvepressError, FileError
from generator.files import cache
from generator.files.data import data_folder
from generator.files.look import Look, current_look, per_look
from generator.files.own_styles import own_style
from generator.files.text import read_text
from generator.model.pieces import AREA_REFERENCE
from generator.press import naming, prose
from generator.press.fonts import icon
from generator.press.reading_order import direction, in_order
from generator.version import __version__

# When only the space at the end of a text overhangs its line, WeasyPrint 70 sets that line with one word.
# So the space is moved into the span that follows.
SPACE_BEFORE_A_SPAN = re.compile(r" (<[a-z][^>]*>)")
RECORDS_READERS = frozenset({"parse_file", "parse_raw"})


class _Sandbox(SandboxedEnvironment):
    """Jinja lets a template call any public method of what it is given, and some of those open files."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(value, (PurePath, Look, ModuleType)) or isinstance(obj, PurePath):
            return False
        if isinstance(obj, ModuleType) and callable(value):
            return getattr(value, "__module__", "") == obj.__name__ and not attr.startswith("_")
        if attr in RECORDS_READERS and isinstance(obj, (BaseModel, type)):
            return False
        return super().is_safe_attribute(obj, attr, value)


class _Compiled(BytecodeCache):
    """Compiled templates. Jinja checks each against its source."""

    FOLDER = f"templates-{__version__}-{jinja2.__version__}"

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := cache.recall(f"{self.FOLDER}/{bucket.key}"):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        cache.keep(f"{self.FOLDER}/{bucket.key}", bucket.bytecode_to_string())


@per_look()
def environment() -> SandboxedEnvironment:
    look = current_look()

    def source(name: str) -> tuple[str, str, None] | None:
        path = look.find(name)
        return (read_text(path), str(path), None) if path else None

    def with_references(text: str, linked: bool = False) -> Markup:
        reference = jinja.get_template("reference.html").module.reference  # type: ignore[attr-defined]
        html = AREA_REFERENCE.sub(lambda found: reference(found[1], linked), prose.inline(text))
        return Markup(SPACE_BEFORE_A_SPAN.sub(r"\1 ", html))

    jinja = _Sandbox(
        loader=FunctionLoader(source),
        bytecode_cache=_Compiled(),
        autoescape=lambda name: not (name or "").endswith(".md"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters.update(prose=with_references, plain=prose.plain, hours=naming.hours)
    jinja.globals.update(icon=icon, own_style=own_style, has_own=lambda name: bool(look.own(name)))
    jinja.globals.update(direction=direction, in_order=in_order)
    return jinja


def render(template: str, **context: Any) -> str:
    try:
        return environment().get_template(template).render(**context)
    except DelvepressError:
        raise
    except Exception as error:
        if fault := _users_mistake(error):
            raise fault from None
        raise


def _users_mistake(error: Exception) -> FileError | None:
    """Jinja gives tracebacks the templates' own files and lines."""
    folder = current_look().folder
    if folder is None:
        return None
    places = [(Path(step.filename), step.lineno) for step in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, TemplateSyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno))
    theirs = [place for place in places if place[0].is_relative_to(folder) and place[0].suffix != ".py"]
    ours = [place for place in places if place[0].is_relative_to(data_folder("templates").resolve())]
    if theirs:
        (file, line), remedy = theirs[-1], "Correct it, or delete the file to use ours."
    elif ours and isinstance(error, TemplateError):
        (file, line), remedy = ours[-1], f"A template in {folder} may lack something that ours has."
    else:
        return None
    return FileError(_cause(error), remedy, file=file, line=line)


def _cause(error: Exception) -> str:
    said = str(getattr(error, "message", None) or error).rstrip(".")
    if isinstance(error, TemplateNotFound):
        return f"There is no template '{error.name}'."
    if isinstance(error, SecurityError):
        return f"The sandbox refuses this: {said}."
    if isinstance(error, RecursionError):
        return "The template includes or calls itself without end."
    return f"The template {'cannot be read' if isinstance(error, TemplateSyntaxError) else 'failed'}: {said}."
