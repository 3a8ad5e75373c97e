from generator import load_adventure

BARE = """
format: 1
system: dungeon-bash
seed: "1"
title: One Room
coins: {gp: 100, sp: 10, cp: 1}
entrances: [{area: "1", span: [[2.5, 6], [2.5, 4]]}]
floors:
  - areas: [{id: "1", kind: room, name: Hall, outline: [[0, 0], [5, 0], [5, 4], [0, 4]]}]
"""


def test_a_format_1_file_with_no_quest_opens(tmp_path):
    (tmp_path / "adventure.yaml").write_text(BARE)
    assert [room.name for room in load_adventure(tmp_path).rooms()] == ["Hall"]
