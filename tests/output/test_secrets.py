"""Each hidden fact is looked for in each file that is said to be for the players."""

import json
import re
from pathlib import Path

import pytest

import generator
from generator.engine.games import SYSTEMS
from generator.press.prose import plain
from tests.support.pdfs import page_texts, whole_text

KITS = [f"--system {name}" for name in SYSTEMS] + [
    "--paper a5",
    "--one-page",
    "--play solo",
    "--play mixed --paper half-letter",
    "--system peril --play solo",
]


def letters(text):
    return "".join(filter(str.isalpha, text)).casefold()


def words_in(path):
    return letters(whole_text(path) if path.suffix == ".pdf" else path.read_text("utf-8"))


def facts(texts):
    """The longest run of plain words in each, since a page may break or restyle the rest."""
    runs = (max(map(plain, re.split(r"\[.*?\]", text)), key=len) for text in texts)
    return {letters(run)[:40] for run in runs if len(letters(run)) > 25}


def behind_the_counter(merchant):
    texts = [*merchant.secrets, *(line for person in merchant.people for line in person.lines)]
    for section in merchant.sections:
        rows = section.table.rows if section.table else []
        texts += [*section.text, *section.bullets, *(cell for row in rows for cell in row[1:])]
    return facts(texts)


def in_the_plot(adventure):
    story = adventure.story
    texts = [*(event.text for event in story.events), story.doom, story.cure, *adventure.finale[-1].bullets]
    return facts([*texts, *(text for zone in story.zones for text in (zone.wants, zone.alarm, zone.later))])


def in_the_dungeon(adventure):
    texts = [rumour.truth for rumour in adventure.overview.rumours]
    texts += [text for section in adventure.finale for text in section.text]
    texts += [note for area in adventure.areas().values() for note in area.notes]
    texts += [text for met in adventure.encounters() for text in (*met.notes, *met.tells)]
    if adventure.play == "solo":
        texts += [text for paper in adventure.handouts if paper.found_in for text in paper.text]
    # With no GM, the hook tells the place's past, and the finale tells it again.
    told = letters(plain(adventure.overview.hook))
    return {fact for fact in facts(texts) if fact not in told} | in_the_plot(adventure)


def for_the_players(said, folder):
    names = re.findall(r"^  (\S+\.(?:pdf|md)) .*for (?:the players|everyone)", said, re.M)
    return {name: words_in(folder / name) for name in names}


@pytest.mark.parametrize("format", ["pdf", "markdown"])
@pytest.mark.parametrize("options", KITS)
def test_a_kits_files_for_the_players_hold_no_secret(delvepress, tmp_path, options, format):
    size = [] if "known-world" in options else ["--rooms", 5]
    only = ["--only", "module,handouts,merchant" + ",characters" * (format == "markdown")]
    status, said, errors = delvepress(
        "adventure", "--seed", 42, *size, *options.split(), *only, "--format", format, "--out", tmp_path
    )
    assert status == 0, errors
    adventure, theirs = generator.load_adventure(tmp_path), for_the_players(said, tmp_path)
    assert any(name.startswith("merchant.") for name in theirs)
    if adventure.tabletop and "module.pdf" in theirs:  # its readers are told where to stop
        theirs["module.pdf"] = theirs["module.pdf"].partition(letters("Stop here. Read what follows"))[0]
    secrets, hidden = behind_the_counter(adventure.merchant), in_the_dungeon(adventure)
    assert secrets and len(hidden) > 5
    assert not [(name, fact) for name in theirs for fact in secrets | hidden if fact in theirs[name]]
    kept = "".join(
        words_in(path) for path in tmp_path.iterdir() if path.stem in ("module", "merchant-secrets")
    )
    assert not [fact for fact in secrets if fact not in kept]


@pytest.mark.parametrize("system", ["dungeon-bash", "peril", "known-world"])
def test_with_no_gm_the_plot_stays_face_down_until_it_is_found(rolled, tmp_path, system):
    size = {} if system == "known-world" else {"rooms": 8}
    adventure = rolled("42", system=system, play="solo", theme="crypt", **size)
    module, cards = generator.print_kit(adventure, tmp_path, only="module,cards")
    briefing, _, rest = words_in(module.path).partition(letters("Stop here. Read what follows"))
    pages = [letters(page) for page in page_texts(cards.path)]
    fronts, backs = "".join(pages[::2]), "".join(pages[1::2])
    story, hidden = adventure.story, in_the_plot(adventure)
    assert len(hidden) > 8
    assert not [fact for fact in hidden if fact in briefing + backs]
    kept = facts([*(event.text for event in story.events), *(zone.alarm for zone in story.zones)])
    assert not [fact for fact in kept if fact not in rest + fronts]


@pytest.mark.parametrize("format", ["pdf", "markdown"])
@pytest.mark.parametrize("options", [*(f"--system {name}" for name in SYSTEMS), "--kind town --paper a5"])
def test_a_merchant_alone_has_a_file_of_secrets(delvepress, tmp_path, options, format):
    said = delvepress("merchant", "--seed", 3, *options.split(), "--format", format, "--out", tmp_path)[1]
    secrets = set().union(*map(behind_the_counter, generator.load_file(tmp_path).merchants))
    ((name, price_list),) = for_the_players(said, tmp_path).items()
    kept = words_in(tmp_path / name.replace("merchant", "merchant-secrets"))
    assert secrets and not [fact for fact in secrets if fact in price_list or fact not in kept]


def test_a_template_that_drops_the_merchants_secrets_is_reported(rolled, tmp_path):
    (tmp_path / "look/module").mkdir(parents=True)
    (tmp_path / "look/module/merchant.html").write_text("")
    (tmp_path / "look/module/overview.html").write_text("")
    with pytest.warns(UserWarning, match="secrets nowhere"):
        generator.print_kit(rolled("1", rooms=1), tmp_path, only="module", templates=tmp_path / "look")


@pytest.fixture
def with_secret_doors(rolled):
    adventure = rolled("42", level=3)
    assert any(link.secret for link in adventure.links)
    return adventure


def test_a_tabletop_export_has_no_portal_for_a_secret_door_and_lists_each(with_secret_doors, tmp_path):
    scene, listing = (
        each.path for each in generator.print_maps(with_secret_doors, tmp_path, format="uvtt", pixels=20)
    )
    assert scene.stem == "-".join(re.findall(r"\w+", with_secret_doors.title.lower().replace("’", "")))
    file, text = json.loads(scene.read_bytes()), listing.read_text("utf-8")
    squares = [(int(x) - 0.5, int(y) - 0.5) for x, y in re.findall(r"Column (\d+), row (\d+)", text)]
    assert len(squares) == sum(way.secret for way in (*with_secret_doors.links, *with_secret_doors.entrances))

    def near(points, square):
        return any(
            abs(point["x"] - square[0]) < 1.1 and abs(point["y"] - square[1]) < 1.1 for point in points
        )

    for square in squares:
        assert not near((portal["position"] for portal in file["portals"]), square)
        assert any(near(wall, square) for wall in file["line_of_sight"] if len(wall) == 2)


def test_the_players_battle_map_has_no_key_and_no_figures(with_secret_doors, tmp_path):
    (written,) = generator.print_maps(with_secret_doors, tmp_path, battle=True, player=True)
    assert [path.name for path in Path(tmp_path).glob("*.pdf")] == ["players-battle-map.pdf"]
    assert not re.search("GM|Assembly|Cut on the dashes", whole_text(written.path))
