full: {left: 152, top: 266, notes: [Loot, Notes]}
half: {top: 256, notes: [Loot, Notes]}
level: rank
calling: Race and role
later_notes: [Loot, Notes]
