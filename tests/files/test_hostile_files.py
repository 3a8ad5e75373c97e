"""Readers meet YAML's traps, odd encodings and the limits of docs/limits.md."""

import importlib.util
from pathlib import Path

import pytest

from generator.errors import DelvepressError, FileError
from generator.files.reading import line_of, read_yaml
from tests.support.places import ROOT

spec = importlib.util.spec_from_file_location("limits", ROOT / "benchmarks" / "limits.py")
spec.loader.exec_module(limits := importlib.util.module_from_spec(spec))
SLOW_TO_MAKE = ("saved rooms", "workbook unpacked", "card rows", "card json", "card text", "card columns")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.yaml"


@pytest.mark.parametrize("name", [name for name in limits.CASES if name not in SLOW_TO_MAKE])
def test_each_limit_is_refused_with_one_message(delvepress, tmp_path, monkeypatch, name):
    command, words, file, content = limits.CASES[name]
    monkeypatch.chdir(tmp_path)
    if content:
        made = content()
        Path(file).write_bytes(made.encode() if isinstance(made, str) else made)
    status, _, said = delvepress(*command.replace("{}", file).split())
    assert (status, said.count("Error:"), words in said, len(said) < 600) == (2, 1, True, True), said
    assert [path.name for path in tmp_path.iterdir()] == [file] * bool(content)
    for path in tmp_path.iterdir():
        path.unlink()  # some are large


def test_a_saved_file_may_not_pass_a_thousand_rooms(delvepress, file):
    file.write_text("format: 1\nfloors:\n- areas:\n" + "  - {id: a}\n" * 1001)
    assert "It has 1,001 rooms" in delvepress("print", file)[2]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_wide_encodings_and_old_line_endings_read_the_same(file, encoding):
    file.write_bytes("name: Café\rrows:\r  - a\r  - b\r\x1a".encode(encoding))
    assert (read_yaml(file), line_of(file, ["rows", 1])) == ({"name": "Café", "rows": ["a", "b"]}, 4)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("a: b\nc: Склеп".encode("cp1251"), 2, "neither Unicode nor Western"),
        (b"a: b\nc: !Danger here", 2, "would drop '!Danger'"),
        (b"a: b\nc: **Bold** text", 2, r"starts with \*\*"),
        (b'a: "open\nb: c\nd: e\n', 1, "never closed"),
        (b"a: b\nc: d\x07\n", 2, r"U\+0007"),
        (b"a: &a " + b"[" * 40 + b"]" * 40 + b"\nb: " + b"[" * 40 + b"*a" + b"]" * 40, 2, "nests"),
    ],
)
def test_a_trap_is_named_at_its_line(file, content, line, cause):
    file.write_bytes(content)
    with pytest.raises(FileError, match=cause) as caught:
        read_yaml(file)
    assert caught.value.line == line


def test_text_that_a_hash_cuts_short_is_pointed_out(file):
    file.write_text("a: fine # a comment\nb: 'Room #2'\nc: Café #3 east\n", "utf-8")
    with pytest.warns(UserWarning, match="line 3: YAML takes '#3 east' for a comment") as caught:
        read_yaml(file)
    assert len(caught) == 1


def test_merged_keys_give_way_to_written_ones(file):
    file.write_text("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}")
    assert read_yaml(file)["b"] == {"x": "1", "y": "3"}


def test_a_message_cannot_flood_or_drive_the_terminal():
    said = str(DelvepressError(f"'\x1b[2J{'x' * 10**6}' is wrong.", "Mend it."))
    assert ("\x1b" in said, len(said) < 300, said.endswith("is wrong. Mend it.")) == (False, True, True)
