fixed-figures:
  title: The Game's Fixed Figures
  origin: corrected
  note: Scores are held between 2 and 24 after race. Each rank costs the same experience.
  entries:
    lowest-kept: 5
    lowest-score: 2
    highest-score: 24
    spaces-a-point: 2
    first-power: 100
    power-a-rank: 50
    xp-a-rank: 500
    top-rank: 10
    first-coins: 30
    fewest-players: 2
    most-players: 6
    castings-a-rank: 2
    craft-base: 8
    sunder: 3

house-figures:
  title: Figures That the Game Leaves Open
  origin: original
  entries:
    usual-players: 4
    coins-a-rank: 25      # what a character who starts above rank 1 has earned and kept
    minutes-a-room: 6
    minutes-a-fight: 14
    rooms-a-floor: 8      # with no --floors, up to `most-floors`
    most-floors: 5
    most-monsters: 12
    trap-xp: 25
    quest-xp: 100         # each
    reward: 10            # each, and
    reward-a-rank: 5

score:
  title: An Ability Score, Before Rerolls
  origin: transcribed
  rows: [<2d12>]

modifiers:
  title: Modifiers by Score
  origin: corrected
  note: A rolled 2 to 4 is rolled again. A race or a monster can still have one, and it gives -1.
  by: level
  rows: {2-11: -1, 12-14: 0, 15-16: 1, 17-18: 2, 19-20: 3, 21-22: 4, 23-24: 5}

abilities:
  title: Abilities
  origin: transcribed
  entries: {agility: Agility, vitality: Vitality, strength: Strength, intelligence: Intelligence}

health-stages:
  title: Health Stages
  origin: transcribed
  rows:
    - {name: Fine}
    - {name: Hurt}
    - {name: Injured}
    - {name: Bloodied}
    - {name: Severe, penalty: -2}
    - {name: Dying, penalty: -2}
    - {name: Dead}

fire-spread:
  title: Where Fire Spreads
  origin: transcribed
  die: d8
  rows: {1: north, 2: north-east, 3: east, 4: south-east, 5: south, 6: south-west, 7: west, 8: north-west}

chest:
  title: Coins in a Chest
  origin: transcribed
  rows: [<1d12>]

materials:
  title: Target Numbers to Break Things
  origin: corrected
  note: The source's Drakesilver is the shop's Serpentsilver.
  entries: {glass: 3, fabric: 6, wood: 8, wyvernwood: 9, stone: 10, gold: 10, copper: 12, silver: 13, iron: 14,
    serpentsilver: 14, ruby: 20, emerald: 20, sapphire: 20, diamond: 24}

skill-list:
  title: Skills
  origin: corrected
  note: Anyone may try any skill. Rank is added to a role's own skills, and to Notice, which no role has.
  entries:
    break: {name: Break, ability: strength, target: by material, text: "Smash a thing, at its material's TN. In place of dodging, you may try it on the weapon that attacks you, at {sunder} more."}
    craft: {name: Craft, ability: intelligence, target: "TN {craft-base} + price", text: "With a crafting kit, make anything in the shop. A failure makes junk."}
    enchant: {name: Enchant, ability: intelligence, target: "TN {craft-base} + price", text: "With an enchanting kit, double an item's effect, once. A failure destroys it."}
    endure: {name: Endure, ability: vitality, target: TN 12, text: "When you are hit while Severe or Dying, shrug off the -2 to resist it."}
    hide: {name: Hide, ability: agility, target: sets the TN, text: Slip out of sight. Your total is what others must Notice.}
    notice: {name: Notice, ability: intelligence, everyone: true, target: against Hide, text: "Find someone who is hiding, or something hidden."}
    treat: {name: Treat, ability: vitality, target: TN 14, text: Heal a character beside you by 1 stage.}
