"""Passes each limit of docs/limits.md under a 1 GB memory cap, and times the refusal. Linux only.

python benchmarks/limits.py [WORD...] runs the cases whose names have any of the words."""

import io
import json
import os
import resource
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
MEMORY, SECONDS, MB = 2**30, 2, 2**20

Content = Callable[[], str | bytes]


def packed(parts: dict[str, str]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(cells: str, shared: str = "") -> bytes:
    return packed({"xl/worksheets/sheet1.xml": cells, "xl/sharedStrings.xml": f"<si><t>{shared}</t></si>"})


def ods(rows: int, columns: int) -> bytes:
    row = f'<table:table-row table:number-rows-repeated="{rows}">'
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
    return packed({"content.xml": f"<table:table >{row}{cell}x</table:table-cell></table:table-row>"})


def aliases(leaf: str, levels: int) -> str:
    return f"a0: &a0 {leaf}\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, levels))


def chain(length: int, row: str = "<t{}>") -> str:
    links = "".join(f"t{n}: {{rows: ['{row.replace('{}', str(n + 1))}']}}\n" for n in range(length))
    return f"{links}t{length}: {{rows: [{'x' * 2000}]}}"


@cache
def crowded() -> str:
    """A rolled adventure whose areas are repeated until it has over 1,000 rooms."""
    from generator import roll_adventure
    from generator.model.saving import saved_text

    adventure = roll_adventure("1", rooms=15)
    adventure.floors[0].areas *= 67
    return saved_text(adventure)


SAVED_DECK = "format: 1\nsystem: a\nseed: a\ndeck: a\ntitle: a\ncoins: {}\ncards:\n"
ROLL, IMPORT, CARDS = "roll t0 --tables {}", "tables import {}", "cards {}"
# Each case: its command, the words that its message must have, and the file that {} stands for.
CASES: dict[str, tuple[str, str, str, Content | None]] = {
    "rooms": ("adventure --rooms 1001", "1,000", "", None),
    "floors": ("adventure --floors 21", "1 to 20", "", None),
    "hours": ("adventure --hours 101", "1 to 100", "", None),
    "seed": (f"adventure --seed {'x' * 201}", "200 characters", "", None),
    "campaign": ("adventure --campaign 100000", "campaign", "", None),
    "characters": ("characters --count 41", "40", "", None),
    "rolled deck": ("deck event --count 201", "1 to 200", "", None),
    "table deck": ("deck --table gem-values --count 1001", "1,000", "", None),
    "dice": ("roll 1001d6", "too many dice", "", None),
    "sides": ("roll d1000001", "1,000,000 sides", "", None),
    "rolls": ("roll d6 -n 100001", "100,000", "", None),
    "dice in all": ("roll 1000d6 -n 100000", "dice in all", "", None),
    "saved rooms": ("print {}", "rooms, and the most", "adventure.yaml", crowded),
    "saved cards": ("print {}", "10,001 cards", "deck.yaml", lambda: SAVED_DECK + "- {title: a}\n" * 10_001),
    "file size": ("print {}", "32 MB", "a.yaml", lambda: "x" * 33 * MB),
    "yaml values": ("print {}", "commas and brackets", "a.yaml", lambda: "[" + "a," * 15 * MB + "]"),
    "yaml depth": ("print {}", "60 deep", "a.yaml", lambda: "[" * 900_000),
    "yaml aliases": ("print {}", "aliases expand", "a.yaml", lambda: aliases("x", 30)),
    "yaml aliased text": (CARDS, "aliases expand", "a.yaml", lambda: aliases("x" * MB, 5)),
    "json depth": (CARDS, "60 deep", "a.json", lambda: "[" * 900_000),
    "json values": (CARDS, "commas and brackets", "a.json", lambda: "[" + "[]," * 10 * MB + "1]"),
    "reference depth": (ROLL, "50 tables deep", "a.yaml", lambda: chain(2000)),
    "reference rolls": (
        ROLL,
        "10,000 rolls",
        "a.yaml",
        lambda: chain(9, "<t{}><1d4>" * 9).replace("x" * 2000, "x"),
    ),
    "reference letters": (ROLL, "1,000,000 letters", "a.yaml", lambda: chain(9, "<t{}>" * 9)),
    "reference dice": (ROLL, "100,000 dice", "a.yaml", lambda: chain(1, "<1000d6>" * 5000)),
    "booklet rows": ("tables print {}", "10,000 rows", "a.yaml", lambda: f"a: {{rows: [{'x,' * 10_001}]}}"),
    "import size": (IMPORT, "4 MB", "a.md", lambda: "x" * 5 * MB),
    "import lines": (IMPORT, "50,000 lines", "a.txt", lambda: "1 x\n" * MB),
    "import cells": (IMPORT, "200,000 cells", "a.csv", lambda: "x," * MB),
    "import row": (IMPORT, "10,000 letters", "a.txt", lambda: "d2 A\n1. x\n2. " + "x" * 3 * MB),
    "card copies": (CARDS, "10,000 cards", "a.csv", lambda: "name,qty\nx,999999999\n"),
    "card rows": (CARDS, "10,000 cards", "a.csv", lambda: "name,text\n" + "x,y\n" * 7 * MB),
    "card records": (CARDS, "10,000 cards", "a.yaml", lambda: "- {name: x, text: y}\n" * 20_000),
    "card json": (CARDS, "10,000 cards", "a.json", lambda: json.dumps([{"name": "x"}] * 200_000)),
    "card text": (CARDS, "50,000 letters", "a.csv", lambda: "name,text\nx," + "y " * 10 * MB),
    "card columns": (CARDS, "2,000 columns", "a.csv", lambda: "name," * MB),
    "workbook unpacked": (CARDS, "too large", "a.xlsx", lambda: xlsx(" " * 200 * MB)),
    "workbook far cell": (CARDS, "as far off", "a.xlsx", lambda: xlsx('<c r="XFD1048576"><v>1</v></c>')),
    "workbook text": (IMPORT, "too large", "a.xlsx", lambda: xlsx('<c t="s"><v>0</v></c>' * 9999, "x" * MB)),
    "workbook repeats": (IMPORT, "as far off", "a.ods", lambda: ods(1_000_000, 1000)),
    "plan": (
        "adventure --from {}",
        "at most 1500",
        "a.json",
        lambda: json.dumps({"rects": [{}] * 1501, "doors": []}),
    ),
    "batch": ("batch {}", "10,000 modules", "a.yaml", lambda: "modules:\n- seeds: 1-10001\n"),
}


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def run(command: str, folder: str) -> tuple[int, str, float, resource.struct_rusage]:
    words, start = [sys.executable, "-m", "generator", *command.split()], time.perf_counter()
    where = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        words, cwd=folder, env=where, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, preexec_fn=cap
    ) as process:
        assert process.stderr
        said = process.stderr.read().decode()
        _, status, used = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), said, time.perf_counter() - start, used


def main(wanted: list[str]) -> int:
    missed = 0
    run("roll gem-values", str(ROOT))  # fills the cache of tables
    for name, (command, words, file, content) in CASES.items():
        if wanted and not any(word in name for word in wanted):
            continue
        with TemporaryDirectory() as folder:
            if content:
                made = content()
                Path(folder, file).write_bytes(made.encode() if isinstance(made, str) else made)
                del made
            status, said, wall, used = run(command.replace("{}", file), folder)
        cpu = used.ru_utime + used.ru_stime
        is_met = status == 2 and words in said and cpu < SECONDS
        missed += not is_met
        print(f"{name:<20}{cpu:5.2f} s of CPU {wall:6.2f} s  {'' if is_met else f'MISSED: {said[-200:]}'}")
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
