opponents:
  title: Classed opponents
  origin: original
  note: Each exists at levels 1 to 20; goblin-skulk-4 is the goblin skulk at level 4, which is CR 4.
  entries:
    goblin-skulk:
      race: goblin
      class: rogue
      alignment: NE
      tactics: Waits for a flank; runs when alone.

    goblin-sniper:
      race: goblin
      class: ranger
      alignment: NE
      behaviour: ranged
      tactics: Shoots from cover and keeps moving.

    goblin-hexer:
      race: goblin
      class: sorcerer
      alignment: NE
      behaviour: caster
      tactics: Casts from behind the biggest ally.

    hobgoblin-captain:
      race: hobgoblin
      class: fighter
      alignment: LE
      tactics: Holds the doorway and calls out targets.

    hobgoblin-war-priest:
      race: hobgoblin
      class: cleric
      alignment: LE
      behaviour: caster
      tactics: Casts first, then joins the line.

    orc-berserker:
      race: orc
      class: barbarian
      alignment: CE
      tactics: Rages and charges the biggest foe.

    orc-hunter:
      race: orc
      class: ranger
      alignment: CE
      behaviour: ranged
      tactics: Shoots whoever wears no armour.

    orc-shaman:
      race: orc
      class: cleric
      alignment: CE
      behaviour: caster
      tactics: Curses foes and howls its kin forward.

    kobold-tunnel-guard:
      race: kobold
      class: fighter
      alignment: LE
      tactics: Plugs a narrow place and yaps for help.

    kobold-sharpshooter:
      race: kobold
      class: ranger
      alignment: LE
      behaviour: ranged
      tactics: Shoots, ducks and shoots from elsewhere.

    kobold-trapsmith:
      race: kobold
      class: rogue
      alignment: LE
      tactics: Lures foes on, then stabs from behind.

    kobold-scale-mage:
      race: kobold
      class: sorcerer
      alignment: LE
      behaviour: caster
      tactics: Opens with its best spell; grovels if cornered.

    gnoll-ravager:
      race: gnoll
      class: barbarian
      alignment: CE
      tactics: Runs down the wounded.

    gnoll-tracker:
      race: gnoll
      class: ranger
      alignment: CE
      behaviour: ranged
      tactics: Shoots stragglers and circles away.

    gnoll-bone-caller:
      race: gnoll
      class: cleric
      alignment: CE
      behaviour: caster
      tactics: Casts from the rear and claims the kills.

    cult-zealot:
      race: human
      class: fighter
      alignment: NE
      tactics: Shields the priests and never yields.

    cult-knife:
      race: half-elf
      class: rogue
      alignment: NE
      tactics: Kneels as if praying, then strikes from behind.

    cult-watcher:
      race: human
      class: ranger
      alignment: NE
      behaviour: ranged
      tactics: Shoots anyone who starts a spell.

    cult-priest:
      race: human
      class: cleric
      alignment: NE
      behaviour: caster
      tactics: Casts while the faithful die for it.

    cult-ascetic:
      race: human
      class: monk
      alignment: LE
      tactics: Slips past the front rank to reach a caster.

    bandit-bruiser:
      race: half-orc
      class: fighter
      alignment: NE
      tactics: Demands purses, then hits the loudest.

    bandit-archer:
      race: human
      class: ranger
      alignment: NE
      behaviour: ranged
      tactics: Shoots from cover; leaves if the odds turn.

    cutpurse:
      race: halfling
      class: rogue
      alignment: NE
      tactics: Flanks; sells out the gang if caught.

    hedge-wizard:
      race: human
      class: wizard
      alignment: NE
      behaviour: caster
      tactics: Spends the best spell first, then edges to the door.

    dwarf-renegade:
      race: dwarf
      class: fighter
      alignment: NE
      tactics: Stands firm for as long as the pay is good.

    drow-blade:
      race: drow
      class: fighter
      alignment: NE
      tactics: Picks the best fighter and makes it personal.

    drow-stalker:
      race: drow
      class: ranger
      alignment: NE
      behaviour: ranged
      tactics: Shoots the torchbearer from the dark.

    drow-priestess:
      race: drow
      class: cleric
      alignment: NE
      behaviour: caster
      tactics: Spends her servants freely and her spells with care.

    drow-arcanist:
      race: drow
      class: wizard
      alignment: NE
      behaviour: caster
      tactics: Strikes at range and abandons allies early.

    battle-mage:
      race: human
      class: wizard
      alignment: NE
      behaviour: caster
      tactics: Blasts the tightest group, allies or no.

    wild-talent:
      race: half-elf
      class: sorcerer
      alignment: NE
      behaviour: caster
      tactics: Casts until empty, then panics.

    gnome-experimenter:
      race: gnome
      class: wizard
      alignment: NE
      behaviour: caster
      tactics: Tries each spell in turn and takes notes.

    tower-guard:
      race: human
      class: fighter
      alignment: NE
      tactics: Keeps foes away from the casters.

    specimen-hunter:
      race: elf
      class: ranger
      alignment: NE
      behaviour: ranged
      tactics: Shoots to cripple; wants captives.

    lizardfolk-brave:
      race: lizardfolk
      class: barbarian
      alignment: CE
      tactics: Bursts from hiding at the nearest.

    lizardfolk-hunter:
      race: lizardfolk
      class: ranger
      alignment: N
      behaviour: ranged
      tactics: Lies still, shoots and slides away.

    lizardfolk-shaman:
      race: lizardfolk
      class: druid
      alignment: N
      behaviour: caster
      tactics: Hinders foes so that its kin can close.

    rime-reaver:
      race: human
      class: barbarian
      alignment: CE
      tactics: Charges, roaring the jarl's name.

    winter-seer:
      race: human
      class: druid
      alignment: NE
      behaviour: caster
      tactics: Casts from behind drifts and pillars.

    forge-thrall:
      race: dwarf
      class: fighter
      alignment: LE
      tactics: Drives foes toward the heat.

    ember-priest:
      race: dwarf
      class: cleric
      alignment: LE
      behaviour: caster
      tactics: Casts to keep the giants' favour.

    necromancer:
      race: human
      class: wizard
      alignment: NE
      behaviour: caster
      tactics: Keeps the dead between itself and harm.

    grave-warden:
      race: half-orc
      class: fighter
      alignment: NE
      tactics: Guards the dead as if they were kin.

    tide-caller:
      race: human
      class: druid
      alignment: NE
      behaviour: caster
      tactics: Casts from the water's edge.

    wrecker:
      race: human
      class: rogue
      alignment: NE
      tactics: Feigns drowning, then stabs the rescuer.

    thorn-warden:
      race: elf
      class: ranger
      alignment: N
      behaviour: ranged
      tactics: Gives one warning shot, and no second.

    briar-witch:
      race: half-elf
      class: druid
      alignment: N
      behaviour: caster
      tactics: Turns the ground against intruders.

    moon-sworn-hunter:
      race: human
      class: barbarian
      alignment: CE
      tactics: Fights recklessly to earn the curse.

    demon-caller:
      race: half-orc
      class: sorcerer
      alignment: CE
      behaviour: caster
      tactics: Hurls everything at once, heedless of allies.

    hell-knight:
      race: human
      class: fighter
      alignment: LE
      tactics: Offers terms once, then advances.

    pact-scribe:
      race: human
      class: wizard
      alignment: LE
      behaviour: caster
      tactics: Disables foes and offers them a paper to sign.

    wyrm-herald:
      race: half-elf
      class: sorcerer
      alignment: NE
      behaviour: caster
      tactics: Demands tribute, then makes an example.

    giants-champion:
      race: half-orc
      class: barbarian
      alignment: CE
      tactics: Shows off by fighting the strongest alone.
