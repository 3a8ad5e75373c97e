import pytest

from generator.errors import FileError
from generator.files.reading import line_of, read_yaml
from generator.files.writing import slug, write_whole


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.yaml"


def test_scalars_stay_as_typed(file):
    file.write_text("No: [010, 1:20, null, 1e3, 2026-01-02]\n")
    assert read_yaml(file) == {"No": ["010", "1:20", "null", "1e3", "2026-01-02"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_windows_files_read_the_same(file, encoding):
    file.write_bytes("name: Café\r\nrows:\r\n  - a\r\n  - b\r\n".encode(encoding))
    assert read_yaml(file) == {"name": "Café", "rows": ["a", "b"]}
    assert line_of(file, ["rows", 1]) == 4


@pytest.mark.parametrize("text", ["é", "—,•†", "Señor Año, ½ £5", "Größe à la naïve Ærø", "“Crème” 2×3…"])
def test_a_short_western_file_is_read_rightly_and_the_guess_is_named(file, text):
    file.write_bytes(f"a: b\r\nname: {text}".encode("cp1252"))
    with pytest.warns(UserWarning, match=r"file.yaml, line 2: .* read as Windows-1252"):
        assert read_yaml(file) == {"a": "b", "name": text}


def test_a_mixture_of_encodings_is_pointed_out_at_its_line(file):
    file.write_bytes("a: é\n".encode() + "b: é".encode("cp1252"))
    with pytest.warns(UserWarning, match="line 2: It is not UTF-8"):
        read_yaml(file)


def test_utf_8_is_never_second_guessed(file):
    file.write_text("a: ★★★ ░▒▓ Ã© ¤¤", "utf-8")
    assert read_yaml(file) == {"a": "★★★ ░▒▓ Ã© ¤¤"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "given twice, here and on line 1"),
        ("a:\n\t- b\n", 2, "indented with a tab"),
        ("a:\xa0b\nc: d\n", 1, "non-breaking space"),
        ("seed: 1\ntitle: Friday: The Toll\n", 2, "text holds a colon. Put quotes"),
        ("a: b\n  c: d\n", 2, "Check the indentation"),
        ("a: *bold\n", 1, "refers to nothing"),
        ("a: " + "[" * 200 + "]" * 200, 1, "nests"),
    ],
)
def test_a_mistake_is_given_its_line(file, text, line, cause):
    file.write_text(text, "utf-8")
    with pytest.raises(FileError, match=cause) as caught:
        read_yaml(file)
    assert caught.value.line == line


def test_aliases_cannot_blow_up(file):
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))]
    file.write_text("\n".join(lines))
    with pytest.raises(FileError, match="aliases expand"):
        read_yaml(file)


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(FileError, match="cannot be written"):
        write_whole(tmp_path / "taken", b"new")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../The Abbot’s <b>End</b>", "the-abbots-b-end-b"),
        ("CON", "untitled-con"),
        ("???", "untitled"),
        ("Склеп", "склеп"),
    ],
)
def test_a_title_becomes_one_harmless_name(title, name):
    assert slug(title) == name
