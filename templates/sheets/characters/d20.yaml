full: {left: 146, top: 232, notes: [Loot, Notes]}
half: {top: 197, skill_columns: 4, notes: [Loot, Notes]}
calling: Race and class
later_notes: [Effects running, Notes]
