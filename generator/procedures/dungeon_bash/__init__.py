"""The default game: tile dungeons and quests."""
