# How decks from the rpg-cards generator are read.

# Lines that only space or group the others.
unprinted: [fill, disabled, table_start, table_end, pills_start, pills_end,
  p2e_start_trait_section, p2e_end_trait_section]

# Lines that draw a rule.
rules: [rule, ruler, p2e_rule, p2e_ruler]

# Lines of figures, and the label of each.
figures:
  dndstats: [Str, Dex, Con, Int, Wis, Cha]
  p2e_stats: [Str, Dex, Con, Int, Wis, Cha, AC, Fort, Ref, Will, HP]
  sr6spell: [Range, Type, Duration, Drain, Damage]
  swstats: [Agility, Smarts, Spirit, Strength, Vigor, Pace, Parry, Toughness, Loot]

# What a p2e_activity takes.
actions: {"0": free action, "1": 1 action, "2": 2 actions, "3": 3 actions, R: reaction}

# Each of our icons, and the words in the names of theirs that it stands for.
icons:
  fight: [sword, swords, axe, dagger, bow, mace, spear, hammer, weapon]
  rules: [book, scroll, tome, spell]
  treasure: [chest, coins, gem, gold, crown, ring, treasure]
  merchant: [potion, drink, bottle, flask, bag]
  trap: [trap, spikes, mantrap]
  undead: [skull, zombie, skeleton, ghost, tombstone]
  dragon: [dragon, wyvern, drake]
  outsider: [imp, devil, demon, evil, angel]
  aberration: [eyed, tentacle, tentacles, brain]
  animal: [rat, wolf, bear, boar, paw]
  vermin: [spider, scorpion, beetle]
  plant: [tree, beech, oak, leaf, vine]
  elemental: [fire, flame, magic, wand, lightning]
  humanoid: [helmet, breastplate, armor, shield]

# Icons that are letters.
signs: {hearts: ♥, diamonds: ◆, clubs: ♣, spades: ♠}
