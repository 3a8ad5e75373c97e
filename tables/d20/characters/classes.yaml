classes:
  title: Classes
  origin: transcribed
  note: Class skills are those that the sheets use. Starting gold is the average of the class's roll, rounded down.
  entries:
    barbarian:
      {hit_die: 12, attack: 1, good_saves: [fort], skill_points: 4, gold: 100, alignments: [NG, CG, N, CN, NE, CE],
       skills: [listen, survival, intimidate, climb, jump, swim, ride, handle-animal]}
    bard:
      {hit_die: 6, attack: 3/4, good_saves: [ref, will], skill_points: 6, gold: 100, alignments: [NG, CG, N, CN, NE, CE],
       casting: {ability: cha, spells: bard},
       skills: [perform, diplomacy, concentration, listen, tumble, gather-information, bluff, use-magic-device, hide, move-silently,
                knowledge-local, sense-motive, spellcraft, balance]}
    cleric:
      {hit_die: 8, attack: 3/4, good_saves: [fort, will], skill_points: 2, gold: 125, casting: {ability: wis, spells: cleric},
       skills: [concentration, heal, knowledge-religion, diplomacy, spellcraft, knowledge-planes, knowledge-arcana]}
    druid:
      {hit_die: 8, attack: 3/4, good_saves: [fort, will], skill_points: 4, gold: 50, alignments: [NG, LN, N, CN, NE],
       casting: {ability: wis, spells: druid},
       skills: [concentration, survival, spot, listen, knowledge-nature, heal, spellcraft, diplomacy, handle-animal]}
    fighter:
      {hit_die: 10, attack: 1, good_saves: [fort], skill_points: 2, gold: 150,
       bonus_feats: [1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20], skills: [intimidate, climb, jump, swim, ride, handle-animal]}
    monk:
      hit_die: 8
      attack: 3/4
      good_saves: [fort, ref, will]
      skill_points: 4
      gold: 12
      alignments: [LG, LN, LE]
      skills: [tumble, listen, spot, move-silently, hide, jump, balance, climb, sense-motive]
      fists: {Medium: [1d6, 1d8, 1d10, 2d6, 2d8, 2d10], Small: [1d4, 1d6, 1d8, 1d10, 2d6, 2d8]}
    paladin:
      {hit_die: 10, attack: 1, good_saves: [fort], skill_points: 2, gold: 150, alignments: [LG],
       casting: {ability: wis, spells: paladin, share: 1/2},
       skills: [diplomacy, heal, sense-motive, knowledge-religion, concentration, ride]}
    ranger:
      {hit_die: 8, attack: 1, good_saves: [fort, ref], skill_points: 6, gold: 150, casting: {ability: wis, spells: ranger, share: 1/2},
       skills: [survival, spot, listen, hide, move-silently, knowledge-dungeoneering, search, knowledge-nature, climb, heal, swim]}
    rogue:
      {hit_die: 6, attack: 3/4, good_saves: [ref], skill_points: 8, gold: 125,
       skills: [search, disable-device, open-lock, hide, move-silently, spot, listen, tumble, gather-information, use-magic-device,
                diplomacy, bluff, balance, climb, escape-artist]}
    sorcerer:
      {hit_die: 4, attack: 1/2, good_saves: [will], skill_points: 2, gold: 75, casting: {ability: cha, spells: wizard},
       skills: [concentration, knowledge-arcana, spellcraft, bluff], other_skills: [diplomacy, spot, listen]}
    wizard:
      {hit_die: 4, attack: 1/2, good_saves: [will], skill_points: 2, gold: 75, bonus_feats: [5, 10, 15, 20],
       casting: {ability: int, spells: wizard, book: true},
       skills: [concentration, knowledge-arcana, spellcraft, knowledge-dungeoneering, knowledge-religion, knowledge-planes,
                knowledge-nature, knowledge-local, decipher-script], other_skills: [spot, listen, search]}
    warrior:
      {hit_die: 8, attack: 1, good_saves: [fort], skill_points: 2, gold: 75, playable: false,
       skills: [intimidate, climb, jump, swim, ride, handle-animal]}

class-features:
  title: Class features by the level that grants them
  origin: transcribed
  note: Choices such as a monk's feats and a rogue's talents are made here. A feature replaces an earlier one of the same name.
  entries:
    barbarian:
      {1: [rage, fast-movement, illiteracy], 2: [uncanny-dodge], 3: [trap-sense], 5: [improved-uncanny-dodge], 7: [damage-reduction],
       11: [greater-rage], 14: [indomitable-will], 17: [tireless-rage], 20: [mighty-rage]}
    bard:
      {1: [bardic-music, inspire-courage, fascinate, countersong, bardic-knowledge], 3: [inspire-competence], 6: [suggestion],
       9: [inspire-greatness], 12: [song-of-freedom], 15: [inspire-heroics], 18: [mass-suggestion]}
    cleric: {1: [turn-undead, spontaneous-cures]}
    druid:
      {1: [call-of-the-wild, nature-sense, wild-empathy, animal-companion], 2: [woodland-stride], 3: [trackless-step],
       4: [resist-natures-lure], 5: [black-bear-shape], 8: [brown-bear-shape], 9: [venom-immunity], 12: [dire-bear-shape],
       13: [thousand-faces], 15: [timeless-body], 16: [elemental-shape]}
    monk:
      {1: [flurry-of-blows, unarmoured-defence, improved-unarmed-strike, stunning-fist], 2: [evasion, deflect-arrows],
       3: [still-mind, swift-feet], 4: [ki-strike, slow-fall], 5: [purity-of-body], 6: [improved-trip], 7: [wholeness-of-body],
       9: [improved-evasion], 10: [lawful-ki-strike], 11: [venom-immunity], 12: [abundant-step], 13: [diamond-soul], 15: [quivering-palm],
       16: [adamantine-ki-strike], 17: [timeless-body, tongue-of-sun-and-moon], 19: [empty-body], 20: [perfect-self, endless-fall]}
    paladin:
      {1: [smite-evil, detect-evil], 2: [divine-grace, lay-on-hands], 3: [aura-of-courage, divine-health], 4: [paladin-turning],
       5: [special-mount], 6: [remove-disease]}
    ranger:
      {1: [favoured-enemy, track, wild-empathy], 2: [rapid-shot], 3: [endurance], 4: [animal-companion], 5: [two-enemies], 6: [manyshot],
       7: [woodland-stride], 8: [swift-tracker], 9: [evasion], 10: [three-enemies], 11: [improved-precise-shot], 13: [camouflage],
       15: [four-enemies], 17: [hide-in-plain-sight], 20: [five-enemies]}
    rogue:
      {1: [sneak-attack, trapfinding], 2: [evasion], 3: [trap-sense], 4: [uncanny-dodge], 8: [improved-uncanny-dodge],
       10: [improved-evasion], 13: [crippling-strike], 16: [opportunist], 19: [slippery-mind]}
    sorcerer: {1: [familiar]}
    wizard: {1: [familiar, scribe-scroll]}

score-arrays:
  title: Ability scores before race, best first
  origin: original
  note: A player's arrays each cost 28 points by the point-buy rule.
  entries:
    player: [[16, 14, 14, 12, 10, 8], [15, 15, 14, 12, 10, 8], [16, 15, 13, 11, 10, 8], [16, 14, 13, 12, 10, 9], [16, 14, 12, 12, 10, 10]]
    opponent: [[15, 14, 13, 12, 10, 8]]
    soldier: [[13, 12, 11, 10, 9, 8]]

carrying:
  title: A Medium creature's light load in pounds, by Strength
  origin: transcribed
  note: A medium load is up to twice as much. Ten more points of Strength carry four times as much.
  entries: {1: 3, 2: 6, 3: 10, 4: 13, 5: 16, 6: 20, 7: 23, 8: 26, 9: 30, 10: 33, 11: 38, 12: 43, 13: 50, 14: 58, 15: 66, 16: 76, 17: 86, 18: 100, 19: 116, 20: 133}

parties:
  title: The ready-made party
  origin: original
  note: A party of a given size takes those whose `size` is no more than that.
  rows:
    - {race: half-orc, class: fighter, size: 1}
    - {race: dwarf, class: cleric, size: 2}
    - {race: human, class: sorcerer, size: 4}
    - {race: halfling, class: rogue, size: 3}
    - {race: elf, class: ranger, size: 5}
    - {race: gnome, class: wizard, size: 6}

wealth:
  title: Gear by level, in gp
  origin: corrected
  note: A 0 means the class's starting gold. Opponents of levels 1 and 2 carry less than the usual 900 and 2,000, and warriors a fifth, because they come in bands.
  by: level
  rows:
    1: {player: 0, opponent: 300, soldier: 0}
    2: {player: 900, opponent: 1200, soldier: 240}
    3: {player: 2700, opponent: 2500, soldier: 500}
    4: {player: 5400, opponent: 3300, soldier: 660}
    5: {player: 9000, opponent: 4300, soldier: 860}
    6: {player: 13000, opponent: 5600, soldier: 1120}
    7: {player: 19000, opponent: 7200, soldier: 1440}
    8: {player: 27000, opponent: 9400, soldier: 1880}
    9: {player: 36000, opponent: 12000, soldier: 2400}
    10: {player: 49000, opponent: 16000, soldier: 3200}
    11: {player: 66000, opponent: 21000, soldier: 4200}
    12: {player: 88000, opponent: 27000, soldier: 5400}
    13: {player: 110000, opponent: 35000, soldier: 7000}
    14: {player: 150000, opponent: 45000, soldier: 9000}
    15: {player: 200000, opponent: 59000, soldier: 11800}
    16: {player: 260000, opponent: 77000, soldier: 15400}
    17: {player: 340000, opponent: 100000, soldier: 20000}
    18: {player: 440000, opponent: 130000, soldier: 26000}
    19: {player: 580000, opponent: 170000, soldier: 34000}
    20: {player: 760000, opponent: 220000, soldier: 44000}
