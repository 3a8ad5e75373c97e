full: {left: 186, top: 232, notes: [Loot, Notes]}
half: {left: 0, top: 172, skill_columns: 4, notes: [Loot, Notes]}
calling: People and calling
later_notes: [Loot, Notes]
