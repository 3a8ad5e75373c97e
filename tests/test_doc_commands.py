"""Runs every `delvepress` command in the manual's shell blocks: each page's in order, in an empty folder.

A block that follows `<!-- file: NAME -->` is saved there first. `shrunk` says how the work is kept small.
"""

import json
import re
import shlex
import textwrap
from pathlib import Path

import pytest
import typer

from generator.cli import app
from tests.support.places import PAGES

BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\s+)?```(\w*)\n(.*?)^ *```", re.S | re.M)

# The only lines of a shell block that are not run, by how they start.
NOT_RUN = (
    "python3 scripts/",  # set-up, and the run that this test is part of
    "python scripts/",  # the gallery and the soak take minutes
    "python benchmarks/",  # timed
    "pip install ",
    "dask ",  # tests/batch starts a cluster of its own
    "delvepress batch series.yaml --scheduler ",
)

LOOKS = {"--edition", "--one-page", "--templates"}

# Stands for the reader's export from One Page Dungeon: three rooms in a row.
DOORS = [(1, 0, 3), (1, 7, 1), (1, 14, 1)]
CRYPT = {
    "rects": [
        *({"x": 0, "y": y + 1, "w": 6, "h": 6} for _, y, _ in DOORS),
        *({"x": x, "y": y, "w": 1, "h": 1} for x, y, _ in DOORS),
    ],
    "doors": [{"x": x, "y": y, "dir": {"x": 0, "y": 1}, "type": kind} for x, y, kind in DOORS],
}


def blocks(page):
    return [
        (file, kind, textwrap.dedent(text)) for file, kind, text in BLOCK.findall(page.read_text("utf-8"))
    ]


def commands(page):
    lines = [line for _, kind, text in blocks(page) if kind == "sh" for line in text.splitlines()]
    return [shlex.split(line, comments=True) for line in lines if line and not line.startswith(NOT_RUN)]


def shrunk(arguments):
    """With a seed, and options that keep it small: two rooms, two cards, one sheet, one module of a batch.

    A kit is cut to one document: the module if the command is about how that looks, or else the handouts.
    """
    command, given = arguments[0], set(arguments)
    has_file = command in ("batch", "map") and not arguments[1].startswith("-")
    has_rooms = command in ("adventure", "batch") or (command == "map" and not has_file)
    has_kit = command in ("adventure", "batch", "print") and not given & {"--only", "--no-print"}
    additions = [
        ("--seed 1", (has_rooms or command in ("deck", "characters", "merchant")) and not has_file),
        ("--rooms 2", has_rooms and not given & {"--hours", "--from"}),
        ("--only module", has_kit and given & LOOKS),
        ("--only handouts", has_kit and not given & LOOKS),
        ("--module 1 --jobs 1", command == "batch"),
        ("--count 2", command == "deck" and "--table" not in given),
        ("--count 1", command == "characters" and "--class" not in given),
    ]
    more = [words.split() for words, is_wanted in additions if is_wanted]
    return arguments + [word for words in more if words[0] not in given for word in words]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_a_pages_commands_run(page, delvepress, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("crypt.json").write_text(json.dumps(CRYPT))
    for name, _, text in blocks(page):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            with Path(name).open("a", encoding="utf-8") as file:
                file.write(text)
    for program, *arguments in commands(page):
        assert program == "delvepress", "Add it to NOT_RUN, with the reason."
        status, said, complaints = delvepress(*shrunk(arguments))
        assert status == 0, f"{shlex.join(arguments)}\n{said}{complaints}"
        assert said


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_is_shown_where_it_would_not_be_run(page):
    outside = BLOCK.sub(lambda block: "" if block[2] == "sh" else block[0], page.read_text("utf-8"))
    assert not re.findall(r"^ *delvepress .*", outside, re.M)


def test_every_option_that_the_manual_names_exists():
    def options(command):
        own = {name for parameter in command.params for name in parameter.opts}
        return own.union(*map(options, getattr(command, "commands", {}).values()))

    real = options(typer.main.get_command(app)) | {"--help"}
    # These two also name the scripts' options.
    pages = [page for page in PAGES if page.name not in ("architecture.md", "performance.md")]
    spans = re.findall(
        r"`(?!python)(.+?)`", "\n".join(BLOCK.sub("", page.read_text("utf-8")) for page in pages)
    )
    named = set(re.findall(r"--[a-z][a-z-]*", " ".join(spans)))
    assert "--seed" in named
    assert named - real == set()
