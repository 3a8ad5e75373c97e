"""Each source's own way to make a dungeon: its quests, its floor plan, and what kind of thing is where."""
