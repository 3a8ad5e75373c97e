# `stages` counts Fine and Dead. `threat`, `tactics`, `look` and `loud` (it harms everyone at once) are ours.
monsters:
  title: Monsters
  origin: corrected
  note: A plain sword is of wood, and a plain potion weak. Anomalous claws have no price. A blackwrave has no Intelligence score.
  entries:
    skeleton:
      name: skeleton
      manner: mindless
      build: hands
      faction: undead
      plural: skeletons
      kind: Undead
      family: undead
      look: yellow bones, wired at the knees, in armour made for someone with a waist
      stages: 4
      scores: {strength: 16, agility: 16, vitality: 14, intelligence: 12}
      xp: 50
      coins: 3
      loot: [{ware: tinderbox}, {ware: wood-sword}, {ware: moderate-armour}]
      swims: true
      traits: {Undead: cannot drown.}
      tactics: Gang up on whoever is nearest.
      threat: 10
    zombie:
      name: zombie
      manner: mindless
      build: hands
      faction: undead
      plural: zombies
      kind: Undead
      family: undead
      look: grey, swollen and caked with soil, with a grip like a closing gate
      stages: 3
      scores: {strength: 22, agility: 11, vitality: 11, intelligence: 2}
      xp: 50
      coins: 4
      loot: [{ware: tinderbox}, {ware: weak-armour}]
      swims: true
      traits:
        Undead: cannot drown. Takes double from fire.
        Catching: whoever it kills rises as a zombie, with their own gear as its loot.
      tactics: Go straight for the last one to make a noise.
      threat: 9
    poison-zombie:
      name: poison zombie
      manner: mindless
      build: hands
      faction: undead
      plural: poison zombies
      kind: Undead
      family: undead
      look: green at the gums and fingernails, and quicker than it ought to be
      stages: 3
      scores: {strength: 22, agility: 11, vitality: 11, intelligence: 2}
      xp: 100
      coins: 4
      loot: [{ware: tinderbox}, {ware: weak-armour}]
      swims: true
      traits:
        Poison: whoever loses a stage to it loses 1 more on each of their next 4 turns. A new bite restarts the count.
        Undead: cannot drown. Takes double from fire.
        Catching: whoever it kills rises as a zombie; on heads, a poison one.
      tactics: Leave the poisoned alone, and bite someone new.
      threat: 20
    witch:
      name: witch
      manner: person
      faction: mages
      plural: witches
      kind: Magic
      family: humanoid
      look: a scorched robe, stained fingers and the smile of someone who has counted you
      stages: 5
      scores: {strength: 15, agility: 15, vitality: 18, intelligence: 20}
      xp: 50
      coins: 5
      loot: [{ware: weak-potion}, {ware: weak-armour}]
      traits: {Death Blast: "as its action, every character within 4 spaces loses 1d2 stages, with no check."}
      tactics: Blast at the first chance; after that, only when a coin shows heads.
      threat: 28
      loud: true
    shrieker:
      name: shrieker
      manner: beast
      build: shapeless
      faction: aberrations
      plural: shriekers
      kind: Sonic
      family: aberration
      look: a pale smear that the eye slides off, with a mouth where it stops
      stages: 6
      scores: {strength: 17, agility: 19, vitality: 10, intelligence: 2}
      xp: 100
      loot: [{name: anomalous claw, plural: anomalous claws, count: 2, text: "giddy to look at, and no shop will take one"}]
      traits:
        Shriek: as its action, every character who can hear it within 12 spaces loses 1d2 stages, with no check.
        Body of sound: immune to sonic damage. Takes double from water and ice.
      tactics: Shriek at the first chance; after that, only when a d8 shows 1 or 2.
      threat: 36
      loud: true
    blackwrave:
      name: blackwrave
      plural: blackwraves
      kind: Omniscient
      family: outsider
      look: a demon as tall as the room and as dark as a shut eye, its face turned a little away
      stages: 7
      scores: {strength: 15, agility: 24, vitality: 19}
      xp: 150
      loot: [{ware: wyvernwood-blade, called: its claws}]
      traits:
        Unseen face: attacks only those who have looked it in the face. To fight it without looking is -3 to attack.
        Teleport: up to 20 spaces, at any time.
        Knows all: passes every Intelligence check. Immune to sonic damage.
      tactics: Appear in front of someone each turn, who must pass Agility TN 10 or look.
      threat: 24
      aloof: true
      people: fiend
    stridercrab:
      name: stridercrab
      manner: beast
      faction: deep
      plural: stridercrabs
      kind: Aquatic
      family: vermin
      look: a barrel of shell on four stilts, with dripping shears slung beneath
      stages: 5
      scores: {strength: 17, agility: 14, vitality: 16, intelligence: 6}
      xp: 100
      loot: [{ware: moderate-armour, called: its shell}]
      swims: true
      lurks: true
      traits: {Aquatic: cannot drown. Immune to water and ice damage.}
      tactics: Stride round the front rank to reach whoever is at the back.
      threat: 15

villains:
  title: Who Is Behind It All
  origin: original
  die: d8
  rows: {1-6: witch, 7-8: blackwrave}

threat-by-rank:
  title: The Threat That One Character Can Fairly Face
  origin: original
  note: "`loud` is the most monsters in a hard fight that harm everyone at once. A fair fight has one fewer."
  by: level
  rows:
    1: {threat: 10, loud: 1}
    2: {threat: 14, loud: 1}
    3: {threat: 17, loud: 1}
    4: {threat: 20, loud: 1}
    5: {threat: 23, loud: 2}
    6: {threat: 25, loud: 2}
    7: {threat: 27, loud: 3}
    8: {threat: 29, loud: 3}
    9: {threat: 31, loud: 3}
    10: {threat: 33, loud: 3}

threat-shares:
  title: Percentages of a Fair Threat
  origin: original
  note: By a fight's stars, for the last fight, and by --difficulty.
  entries: {1: 60, 2: 100, 3: 135, last: 160, easy: 75, normal: 100, hard: 125}

# What lives in each theme, by weight. A stridercrab is also drawn to any room with deep water.
haunts:
  title: Monsters by Theme
  origin: original
  entries:
    any: {skeleton: 3, zombie: 3, poison-zombie: 2, witch: 2, shrieker: 2, blackwrave: 1, stridercrab: 2}
    crypt: {skeleton: 6, zombie: 4, poison-zombie: 3, shrieker: 1, witch: 1, blackwrave: 1}
    cult-temple: {skeleton: 4, zombie: 3, witch: 4, blackwrave: 2, poison-zombie: 1}
    fire-forge: {skeleton: 7, witch: 2, blackwrave: 2, shrieker: 2}
    flooded-mine: {zombie: 5, stridercrab: 5, skeleton: 2, poison-zombie: 2, blackwrave: 1}
    forgotten-prison: {skeleton: 5, zombie: 4, shrieker: 3, poison-zombie: 1, blackwrave: 1}
    frozen-keep: {skeleton: 6, zombie: 3, stridercrab: 2, witch: 2, blackwrave: 1}
    fungal-grotto: {zombie: 4, poison-zombie: 4, shrieker: 3, stridercrab: 2, witch: 1}
    goblin-warren: {zombie: 5, skeleton: 4, witch: 2, shrieker: 2, poison-zombie: 1}
    overgrown-ruin: {skeleton: 4, poison-zombie: 3, witch: 3, stridercrab: 2, shrieker: 1}
    serpent-tomb: {skeleton: 5, poison-zombie: 4, zombie: 2, blackwrave: 2, witch: 1}
    smugglers-den: {skeleton: 5, stridercrab: 4, zombie: 3, witch: 2, shrieker: 1}
    wizards-laboratory: {zombie: 4, skeleton: 3, witch: 3, shrieker: 3, blackwrave: 2}
