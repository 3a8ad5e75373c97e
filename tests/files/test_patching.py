"""A patch changes the values that differ, and no other byte."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.files.patching import patched
from generator.files.yaml_writing import yaml_text

TEXT = """\
# Mine
title:   'Café'    # spaced my way
rooms:
    -   id: 1
        name: Hall   # first
        notes:
        # why
        - one  # because
        - two

        story: |
            Two
            lines

    # the next
    -   {id: 2, name: Vault}
last: [a,   b]
"""


def patch(change, text=TEXT, encoding="utf-8"):
    old, new = yaml.safe_load(text), yaml.safe_load(text)
    change(new)
    result = patched(text.encode(encoding), text, old, new).decode(encoding)
    assert yaml.safe_load(result) == new
    return result


def test_one_value_changes_and_keeps_its_comment():
    assert patch(lambda data: data["rooms"][0].update(name="Well")) == TEXT.replace("Hall", "Well")


def test_comments_outlive_what_they_were_about():
    result = patch(lambda data: data["rooms"][0].pop("notes"))
    assert "- one" not in result
    assert all(comment in result for comment in ("# why", "# because", "# first", "# the next"))


def test_a_block_of_text_is_replaced_up_to_its_last_line():
    result = patch(lambda data: data["rooms"][0].update(story="Short"))
    assert result == TEXT.replace("|\n            Two\n            lines", "Short")


def test_a_key_that_is_added_first_leaves_the_rest_alone():
    old = yaml.safe_load(TEXT)
    new = {"format": 2} | old | {"rooms": [{"kind": "hall"} | old["rooms"][0], old["rooms"][1]]}
    expected = TEXT.replace("rooms:", "format: 2\nrooms:").replace("id: 1\n", "id: 1\n        kind: hall\n")
    assert patched(TEXT.encode(), TEXT, old, new).decode() == expected


def test_a_first_key_that_is_removed_leaves_the_rest_alone():
    result = patch(lambda data: data.pop("title"))
    assert result == TEXT.replace("title:   'Café'    ", "")


def test_a_record_on_one_line_is_written_anew():
    result = patch(lambda data: data["rooms"][1].update(name="Well"))
    assert result.startswith(TEXT[: TEXT.index("    -   {id: 2")])
    assert result.endswith("\nlast: [a,   b]\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_encoding_and_the_line_ends_stay(encoding):
    text = TEXT.replace("\n", "\r\n")
    result = patch(lambda data: data["rooms"][0]["notes"].append("a − sign"), text, encoding)
    assert "\n" not in result.replace("\r\n", "")
    assert [line for line in result.split("\r\n") if "sign" not in line] == text.split("\r\n")


WORDS = st.sampled_from(["a", "no", "**b:** c", "d # e", "long " * 30 + "end", "two\nlines", "é😀", ""])
VALUES = st.recursive(
    WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("wxyz"), inner, max_size=4),
    max_leaves=12,
)
DATA = st.dictionaries(st.sampled_from("abc"), VALUES, min_size=1)


@settings(max_examples=300)
@given(DATA, DATA)
def test_any_data_can_be_patched_into_any_other(old, new):
    text = yaml_text(old)
    assert yaml.safe_load(patched(text.encode(), text, old, new)) == new
