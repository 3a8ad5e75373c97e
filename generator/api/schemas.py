"""Giving an editor the JSON Schema of a saved file."""

import json
import re
from pathlib import Path

from generator.errors import FileError, OptionError, suggest
from generator.files.patching import encoding_of
from generator.files.text import read_text
from generator.files.writing import refuse_unwritable, write_whole
from generator.model.json_schema import json_schema
from generator.model.saving import KINDS, read_keys, record_for
from generator.output.folder import locked, writing
from generator.output.works import named_work

RECORDS = {kind: record for record, kind in KINDS.items()}
MODELINE = "# yaml-language-server: $schema="


def schema_text(kind: str) -> str:
    if kind not in RECORDS:
        raise OptionError(f"'{kind}' is not a kind of saved file.", suggest(kind, RECORDS))
    return json.dumps(json_schema(RECORDS[kind]), indent=2) + "\n"


def attach_schema(file: Path, force: bool = False) -> Path:
    """Writes the schema beside the file, and a first line in the file that leads editors to it."""
    # The file may well have a mistake in it: that is what the schema is wanted for.
    kind = KINDS[record_for(read_keys(file))]
    schema, text = file.with_name(f"{kind}.schema.json"), read_text(file)
    if text.lstrip().startswith("{"):
        raise FileError(
            "It is JSON, which cannot hold a comment.", "Name the schema in your editor.", file=file
        )
    is_attached = re.search(rf"^{re.escape(MODELINE)}", text, re.M)
    if not is_attached:
        refuse_unwritable(file.resolve())
    with writing(file.parent, named_work("schema", "Schema", kind), (), force) as out:
        out.add(schema.name, schema_text(kind).encode())
    if not is_attached:
        with locked(file.resolve().parent):
            text = read_text(file)  # a reroll may have changed it meanwhile
            newline = "\r\n" if "\r\n" in text else "\n"
            mark, encoding = encoding_of(file.read_bytes(), text)
            write_whole(file.resolve(), mark + f"{MODELINE}./{schema.name}{newline}{text}".encode(encoding))
    return schema
