"""Draws twenty rooms with dungeongen. Run it with a Python that has that package: SEED FILE.png"""

import sys

from dungeongen import layout
from dungeongen.webview import adapter

plan = layout.DungeonGenerator(layout.GenerationParams(room_count=(20, 20))).generate(seed=int(sys.argv[1]))
adapter.convert_dungeon(plan).render_to_png(sys.argv[2])
