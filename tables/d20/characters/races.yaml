races:
  title: Races
  origin: corrected
  note: Gnolls and lizardfolk have no racial Hit Dice here, so a lizardfolk's hide is +2, not +5.
  entries:
    human: {plural: humans, extra_feats: 1, extra_skill_points: 1, languages: [Common], learns: [Goblin, Orc, Draconic, Dwarven, Elven, Giant]}
    dwarf:
      {plural: dwarves, subtypes: [dwarf], speed: 20, steady: true, scores: {con: 2, cha: -2}, senses: darkvision 60 ft,
       languages: [Common, Dwarven], learns: [Goblin, Orc, Giant, Undercommon, Terran, Gnome], traits: [dwarven-grit, stonecunning, dwarven-feuds]}
    elf:
      {plural: elves, subtypes: [elf], scores: {dex: 2, con: -2}, senses: low-light vision,
       languages: [Common, Elven], learns: [Draconic, Goblin, Orc, Sylvan, Gnoll, Gnome], traits: [elven-mind, elven-senses]}
    gnome:
      {plural: gnomes, subtypes: [gnome], size: Small, speed: 20, scores: {str: -2, con: 2}, senses: low-light vision,
       languages: [Common, Gnome], learns: [Draconic, Goblin, Dwarven, Giant, Orc, Elven], traits: [gnomish-wits, gnomish-feuds, gnomish-tricks]}
    half-elf:
      {plural: half-elves, subtypes: [elf], senses: low-light vision,
       languages: [Common, Elven], learns: [Goblin, Draconic, Orc, Dwarven, Giant, Sylvan], traits: [elven-mind, two-worlds]}
    half-orc:
      {plural: half-orcs, subtypes: [orc], scores: {str: 2, int: -2, cha: -2}, senses: darkvision 60 ft,
       languages: [Common, Orc], learns: [Goblin, Giant, Gnoll, Draconic, Abyssal]}
    halfling:
      {plural: halflings, subtypes: [halfling], size: Small, speed: 20, scores: {str: -2, dex: 2},
       languages: [Common, Halfling], learns: [Goblin, Orc, Dwarven, Elven, Gnome], traits: [halfling-luck]}
    goblin:
      {plural: goblins, playable: false, alignments: [NE, LE, CE], subtypes: [goblinoid], size: Small,
       scores: {str: -2, dex: 2, cha: -2}, senses: darkvision 60 ft, traits: [soft-footed]}
    hobgoblin:
      {plural: hobgoblins, playable: false, alignments: [LE, NE], subtypes: [goblinoid],
       scores: {dex: 2, con: 2}, senses: darkvision 60 ft, traits: [soft-footed]}
    kobold:
      {plural: kobolds, playable: false, alignments: [LE, NE], subtypes: [reptilian], size: Small,
       scores: {str: -4, dex: 2, con: -2}, senses: darkvision 60 ft, traits: [kobold-scales, light-sensitivity]}
    orc:
      {plural: orcs, playable: false, alignments: [CE, NE, LE], subtypes: [orc],
       scores: {str: 4, int: -2, wis: -2, cha: -2}, senses: darkvision 60 ft, traits: [light-sensitivity]}
    gnoll:
      {plural: gnolls, playable: false, alignments: [CE, NE, LE], subtypes: [gnoll],
       scores: {str: 4, con: 2, int: -2, cha: -2}, senses: darkvision 60 ft, traits: [thick-pelt]}
    lizardfolk:
      {plural: lizardfolk, playable: false, subtypes: [reptilian], scores: {str: 2, con: 2, int: -2}, traits: [lizard-scales]}
    drow:
      {plural: drow, playable: false, alignments: [NE, LE, CE], subtypes: [elf],
       scores: {dex: 2, con: -2, int: 2, cha: 2}, senses: darkvision 120 ft, traits: [elven-senses, drow-blood, light-blindness]}

looks:
  title: How one of each race looks
  origin: original
  entries:
    human: [a weathered human with a broken nose, a lean human with grey-shot hair, a freckled human with watchful eyes, a tall human with cropped black hair]
    dwarf: [a barrel-chested dwarf with a forked beard, a soot-browed dwarf with copper-ringed braids, a bald dwarf with a beard tucked into the belt]
    elf: [a pale elf with a long silver plait, a nut-brown elf with a notched ear, a still-faced elf with leaf-green eyes]
    gnome: [a sharp-nosed gnome with singed eyebrows, a round gnome with a shock of white hair, a squinting gnome with ink-stained fingers]
    half-elf: [a rangy half-elf with a crooked smile, a sunburnt half-elf with a braided forelock, a grave half-elf with mismatched eyes]
    half-orc: [a grey-skinned half-orc with a chipped tusk, a hulking half-orc with a shaven head, a scarred half-orc with a careful way of moving]
    halfling: [a curly-haired halfling with quick hands, a wiry halfling with a gap-toothed grin, a neat halfling with too many pockets]
    goblin: [a yellow-eyed goblin with a torn ear, a bandy-legged goblin with filed teeth]
    hobgoblin: [a rust-skinned hobgoblin with a soldier's bearing, a blue-nosed hobgoblin with an oiled topknot]
    kobold: [a red-scaled kobold with gilded horns, a twitching kobold with a docked tail]
    orc: [a stooped orc with iron-capped tusks, a red-eyed orc daubed in white clay]
    gnoll: [a mangy gnoll with a necklace of teeth, a spotted gnoll with a wheezing laugh]
    lizardfolk: [a moss-green lizardfolk with a painted crest, a mud-streaked lizardfolk with unblinking eyes]
    drow: [a white-haired drow with a spider brooch, a slender drow with a cold and level stare]
