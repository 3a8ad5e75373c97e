"""What the two d20 procedures share: their quests, their people, their overview and their cards."""
