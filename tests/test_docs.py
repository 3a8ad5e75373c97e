"""The manual's links lead somewhere, and its examples work. test_doc_commands.py runs its commands."""

import re

import pytest

from tests.support.places import DOCS, PAGES


def prose(page):
    return re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)


def links(page):
    for address in re.findall(r"\]\((?!https?:)(.+?)\)", prose(page)):
        name, _, anchor = address.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    ("table", "pattern"),
    [("purse", r"\d+ gp"), ("mood", "wary"), ("door", "iron; state: stuck"), ("guard", "troll")],
)
def test_the_example_tables_roll(delvepress, tmp_path, table, pattern):
    (tmp_path / "mine").mkdir()
    example = re.search(r"```yaml\n(.*?)```", (DOCS / "tables.md").read_text("utf-8"), re.S)[1]
    (tmp_path / "mine" / "tables.yaml").write_text(example)
    status, said, _ = delvepress(
        "roll", f"mine/{table}", "--tables", tmp_path / "mine", "-n", 40, "--level", 5, "--seed", 1
    )
    assert status == 0
    assert re.search(pattern, said)


def test_the_readme_links_every_page():
    assert {file for file, _ in links(PAGES[0])} >= set(PAGES[1:])


def test_every_picture_is_shown():
    assert {file for page in PAGES for file, _ in links(page)} >= set((DOCS / "pictures").iterdir())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)
