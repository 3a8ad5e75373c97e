full: {left: 146, top: 196, notes: [Treasure, Diseases and curses]}
half: {top: 178, skill_columns: 4, notes: [Treasure, Notes]}
calling: Race and class
later_notes: [Treasure, Notes]
