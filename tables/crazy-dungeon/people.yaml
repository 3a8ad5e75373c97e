player-races:
  title: Races
  origin: corrected
  note: The four kinds of Wrave count as races. The descriptions are ours.
  entries:
    human: {name: Human, people: human, text: "Quick to take up a fashion and quicker to drop it. No gifts, and no gaps."}
    sylvan: {name: Sylvan, people: fey, scores: {intelligence: 2, strength: -2}, text: "A pixie from another plane, who counts a day without a prank as wasted."}
    leonin: {name: Leonin, people: leonin, scores: {agility: 2, vitality: -2}, text: "Cat-folk who live for centuries, and have found few things worth hurrying for."}
    mantid: {name: Mantid, people: mantid, scores: {strength: 3, vitality: 1, intelligence: -4}, text: "An insect from a plane of gates, still puzzled by roads."}
    aguan: {name: Aguan, people: deep, scores: {agility: 6, intelligence: -2}, gift: cannot drown, text: "All teeth and lure, like something hauled from the deep sea."}
    goblin: {name: Goblin, people: goblin, scores: {vitality: 3, strength: 1, agility: -2, intelligence: -2}, text: "One of a young, scaly people, hard to hurt and harder to discourage."}
    angel-wrave: {name: Angel Wrave, people: fiend, wrave: true, scores: {agility: 2, intelligence: 1, strength: -3}, text: "Half demon: sky-coloured, with horns like chalk. 6 ft 3 in, 110 lb."}
    zalgo-wrave: {name: Zalgo Wrave, people: fiend, wrave: true, scores: {strength: 2, intelligence: 1, vitality: -3}, text: "Half demon: a long stroke of ink that stoops at every door. 8 ft 11 in, 20 lb."}
    nevare-wrave: {name: Nevare Wrave, people: fiend, wrave: true, scores: {intelligence: 5, strength: -3, vitality: -2}, text: "Half demon: violet from horn to tail, and usually right. 5 ft 6 in, 98 lb."}
    fire-wrave: {name: Fire Wrave, people: fiend, wrave: true, scores: {strength: 2, agility: 1, vitality: -3}, text: "Half demon: ember-red, with horns like charcoal. 6 ft 3 in, 110 lb."}

leonin-names:
  title: Leonin names
  origin: original
  rows: [<leonin-given> <leonin-byname>]
leonin-given:
  title: Leonin names, given
  origin: original
  rows: [Amarru, Bashira, Dhama, Ferrou, Harouna, Imrah, Jamarr, Kessa, Lhoran, Marrash, Mehru, Nahla, Orrumi, Purna, Rashou,
    Sarrab, Shemmu, Tarrow, Ushara, Zumarr]
leonin-byname:
  title: Leonin names, earned
  origin: original
  rows: [Longnoon, Softstep, Greymuzzle, Sunledge, Slowblink, Ninth-Summer, Dustmane, Stillgrass, Amber-Eye, Late-Riser,
    Warmstone, Tallreed]
mantid-names:
  title: Mantid names
  origin: original
  rows: [<mantid-start><mantid-end> of <mantid-gate> Gate]
mantid-start:
  title: Mantid names, first part
  origin: original
  rows: [Chak, Ikk, Kit, Krr, Tch, Tik, Vrix, Zik, Skri, Xet]
mantid-end:
  title: Mantid names, second part
  origin: original
  rows: [atak, essik, ili, itch, akka, izzet, ota, iket]
mantid-gate:
  title: Mantid names, home
  origin: original
  rows: [Third, Ninth, Amber, Wax, Paper, Low, Humming, Last]

# `key` is the ability that a player would want highest. `arms` are the weapons that the role would buy, each with how
# much it likes them, in points of attack. `buys` comes before weapons and armour.
player-roles:
  title: Roles
  origin: corrected
  note: The Assassin's Rush is the same as everyone's. Crafters and Enchanters add their 4 a rank to the usual 1.
  entries:
    medic:
      name: Medic
      advice: Stay a step behind the front, and keep everyone out of Severe.
      key: vitality
      skills: [treat]
      moves: [block, heal, amazing-heal, fantastic-heal, quick-heal, amazing-quick-heal, regenerate, flash-regenerate, revive, resurrect]
      arms: {spear: 1.5, bow: 1.5}
    fighter:
      name: Fighter
      advice: Get between the monsters and your friends, and stay there.
      key: strength
      skills: [endure, break]
      moves: [block, weak-rush, rush, long-rush, strong-rush, amazing-rush, strike, range-boost, charge, deadly-attack]
      arms: {sword: 0, spear: 0.7}
      likes: [crowbar]
    paladin:
      name: Paladin
      advice: Hold the doorway in a fight, and mend the others after it.
      key: strength
      skills: [endure]
      moves: [block, heal, rush, long-rush, strong-rush, amazing-rush, strike, range-boost, revive, resurrect]
      arms: {sword: 0, spear: 0.7}
    swordsage:
      name: Swordsage
      advice: Learn which monster fears your blade, and go for that one first.
      key: strength
      skills: [endure]
      moves: [block, weak-rush, rush, long-rush, strong-rush, amazing-rush, strike, range-boost, charge, deadly-attack]
      arms: {sword: 0}
      paths:
        Duskblade: All your attacks do dark damage.
        Pyreblade: "All your attacks do fire damage, which zombies take double."
        Frostblade: "All your attacks do ice damage: double to shriekers, none to stridercrabs."
    assassin:
      name: Assassin
      advice: Hide before the door opens, and pick off whatever casts or screams.
      key: agility
      skills: [hide]
      moves: [block, sneak-attack, amazing-sneak-attack, rush, strong-rush, amazing-rush, strike, range-boost, charge, deadly-attack]
      arms: {sword: 0, bow: 0.5}
    crafter:
      name: Crafter
      advice: Whatever the party forgot to buy, make it at the next rest.
      key: intelligence
      skills: [craft]
      mastery: 4
      arms: {sword: 0, spear: 1, bow: 1}
      buys: [crafting-kit]
    enchanter:
      name: Enchanter
      advice: Practise on cheap loot, since a failure breaks the thing.
      key: intelligence
      skills: [enchant]
      mastery: 4
      arms: {spear: 1, bow: 1}
      buys: [enchanting-kit]
    psion:
      name: Psion
      advice: Every casting burns gems, so save them for the fight that is going badly.
      key: intelligence
      casts: true
      arms: {spear: 1, bow: 1.5}

party-places:
  title: Roles That Make a Sound Party
  origin: original
  note: Each character in turn takes a role from the next row that nobody has yet.
  rows:
    - [fighter, paladin, swordsage]
    - [medic, medic, paladin]
    - [psion, psion, assassin]
    - [assassin, swordsage, fighter, crafter, enchanter]
    - [crafter, enchanter, psion, assassin]
    - [fighter, paladin, swordsage, assassin, crafter, enchanter]

shopping:
  title: How Characters Shop
  origin: original
  entries:
    habits:
      worth: {attack: 1, dodge: 0.6, resist: 0.45, skill: 0.1}  # of a point of each
      whim: 0.6              # the most that taste adds to a choice
      light: [torch, tinderbox]
      gem_share: 0.35        # of a Psion's purse
      potion_share: 0.1
      most_potions: 2
