figures:
  title: How a Character's Figures Are Worked Out
  origin: original
  note: >-
    An attribute is `attribute` plus level plus the calling's bonus, and one of them, by lot, is 1 more. A skill is its
    attribute plus `trained` or `untrained`. Hit points are `hit-points`, plus `hit-points-a-level` for each level, plus
    `hit-points-a-health` for each point of Health bonus. Damage adds the level.
  entries: {attribute: 10, trained: 2, untrained: -2, hit-points: 10, hit-points-a-level: 4, hit-points-a-health: 2, silver: 150}

attributes:
  title: Attributes
  origin: original
  entries: {strength: Strength, dexterity: Dexterity, health: Health, wits: Wits, perception: Perception, will: Will}

skills:
  title: Skills
  origin: original
  note: Most of the names are those that the source's rolls call for.
  entries:
    acrobatics: {name: Acrobatics, attribute: dexterity, use: "bad footing, gaps"}
    archaeology: {name: Archaeology, attribute: wits, use: "tombs, old things"}
    architecture: {name: Architecture, attribute: wits, use: "buildings, ways in"}
    climbing: {name: Climbing, attribute: strength, use: "walls, shafts"}
    diplomacy: {name: Diplomacy, attribute: will, use: "parley, haggling"}
    first-aid: {name: First Aid, attribute: wits, use: "after a fight"}
    geology: {name: Geology, attribute: wits, use: "caves, unsound rock"}
    hidden-lore: {name: Hidden Lore, attribute: wits, use: "magic, its sites"}
    lockpicking: {name: Lockpicking, attribute: dexterity, use: "gates, strongboxes"}
    melee: {name: Melee, attribute: strength, use: "hand weapons"}
    mining: {name: Mining, attribute: strength, use: "mines, digging"}
    naturalist: {name: Naturalist, attribute: perception, use: "beasts, plants"}
    observation: {name: Observation, attribute: perception, use: "guards, searching"}
    research: {name: Research, attribute: wits, use: "libraries, writing"}
    shooting: {name: Shooting, attribute: dexterity, use: "bows, slings"}
    stealth: {name: Stealth, attribute: dexterity, use: "slipping by"}
    theology: {name: Theology, attribute: will, use: "temples, the dead"}
    tracking: {name: Tracking, attribute: perception, use: "who went where"}
    traps: {name: Traps, attribute: perception, use: "finding, disarming"}

peoples:
  title: Peoples
  origin: original
  note: Each is trained in the first of its `skills` that the calling lacks.
  entries:
    human: {skills: [diplomacy, first-aid, climbing]}
    dwarf: {skills: [mining, geology, architecture, melee]}
    elf: {skills: [naturalist, hidden-lore, stealth]}
    halfling: {skills: [stealth, acrobatics, naturalist]}
    gnome: {skills: [traps, geology, lockpicking]}

callings:
  title: Callings
  origin: original
  note: A party takes them in this order. `rank` is the place in the marching order, lowest first.
  entries:
    warrior:
      role: Goes first, and is hit instead of the others.
      rank: 1
      bonuses: {strength: 2, health: 2, wits: -1}
      skills: [melee, climbing, mining, shooting, observation]
      gear: {sword: 1, sling: 1, mail-shirt: 1, shield: 1, crowbar: 1, torch: 3, ration: 3}
      talent: {name: Step in, boxes: 3, text: "Take an attack or a Mishap's damage that was meant for a friend."}
    burglar:
      role: Finds the trap, opens the lock, counts the money.
      rank: 2
      bonuses: {dexterity: 2, perception: 1}
      skills: [lockpicking, traps, stealth, acrobatics, shooting, observation]
      gear: {crossbow: 1, knife: 1, leather-coat: 1, lockpicks: 1, rope: 1, torch: 2, ration: 3}
      talent: {name: Second thoughts, boxes: 2, text: "Roll a failed Traps, Lockpicking or Stealth again."}
    scholar:
      role: Has read about this place, and will tell you.
      rank: 7
      bonuses: {wits: 2, will: 1, dexterity: 1, strength: -1}
      skills: [research, archaeology, architecture, hidden-lore, theology, shooting]
      gear: {sling: 1, staff: 1, padded-jack: 1, gazetteer: 1, healing-draught: 1, torch: 3, ration: 3}
      talent: {name: A footnote, boxes: 2, text: "Name a monster's weak spot: it has no Armour for this fight."}
    ranger:
      role: Reads the ground, and patches up the rest.
      rank: 5
      bonuses: {perception: 2, dexterity: 1}
      skills: [tracking, naturalist, geology, first-aid, shooting, climbing]
      gear: {bow: 1, hatchet: 1, leather-coat: 1, bandages: 1, rope: 1, torch: 3, ration: 3}
      talent: {name: Scout ahead, boxes: 2, text: "Investigate an area with no roll, as a success."}
    priest:
      role: Keeps the living going and the dead still.
      rank: 4
      bonuses: {will: 2, wits: 1}
      skills: [theology, diplomacy, first-aid, melee, research]
      gear: {mace: 1, leather-coat: 1, shield: 1, bandages: 1, torch: 3, ration: 3}
      talent: {name: Lay on hands, boxes: 3, text: "In place of an attack, a friend regains 1d6 hit points plus your level."}
    miner:
      role: Knows which roof will hold, and for how long.
      rank: 3
      bonuses: {strength: 1, health: 1, wits: 1}
      skills: [mining, geology, architecture, climbing, melee, traps]
      gear: {pick: 1, leather-coat: 1, rope: 1, spikes: 1, torch: 4, ration: 3}
      talent: {name: Heard it creak, boxes: 2, text: "Give everyone +3 against one Mishap that is not monsters."}
    hedge-wizard:
      role: Knows three spells, and is sure of one.
      rank: 8
      bonuses: {wits: 1, will: 2, dexterity: 1, strength: -1}
      skills: [hidden-lore, research, naturalist, shooting, first-aid]
      gear: {sling: 1, staff: 1, padded-jack: 1, healing-draught: 1, lamp-oil: 2, torch: 2, ration: 3}
      talent: {name: Witchfire, boxes: 3, text: "In place of an attack, two monsters each take 1d6 plus your level, ignoring Armour."}
    minstrel:
      role: Talks to things that others would hit.
      rank: 6
      bonuses: {will: 1, dexterity: 1, perception: 1}
      skills: [diplomacy, acrobatics, archaeology, stealth, shooting, observation]
      gear: {bow: 1, knife: 1, padded-jack: 1, chalk: 1, torch: 3, ration: 3}
      talent: {name: Take heart, boxes: 3, text: "A friend rolls a failure again."}

reminders:
  title: The Rules on a Character's Sheet
  origin: original
  entries:
    Rolls: "3d6, at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure."
    Fights: Attack once a round. Dodge each attack on you, or take its damage less your Armour.
    At 0: You are down. After the fight roll Health to get up.
    Rest: A unit and a ration restore half your hit points.
