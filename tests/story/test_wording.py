"""Blanks, articles and typography."""

from generator.story.wording import a, fill, polish, title_case


def test_articles_blanks_and_typography():
    assert [a(noun) for noun in ("ogre", "unicorn", "hour", "8-ft pole", "ghoul")] == [
        "an ogre",
        "a unicorn",
        "an hour",
        "an 8-ft pole",
        "a ghoul",
    ]
    assert (
        fill("Go. {place} pays {gp:5}.", {"place": "the mine", "gp": lambda each: f"{each * 3} gp"})
        == "Go. The mine pays 15 gp."
    )
    assert polish({"a": ['"It\'s -2" (1d4-1, 19-20/x3)']}) == {"a": ["“It’s −2” (1d4−1, 19–20/×3)"]}


def test_a_title_keeps_its_small_words_small():
    assert title_case("the double or nothing of it") == "The Double or Nothing of It"
