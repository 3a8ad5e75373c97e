"""The default game: tile dungeons and quests for 3.5 rules."""
