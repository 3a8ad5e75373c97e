spell-lists:
  title: Spells by class and spell level
  origin: original
  note: A selection for dungeons, the most useful first. Spells that the rules forbid are left out.
  entries:
    wizard:
      0: [ray-of-frost, detect-magic, light, daze, read-magic, mage-hand, disrupt-undead, acid-splash, message, ghost-sound]
      1: [magic-missile, mage-armor, sleep, color-spray, burning-hands, shield, grease, ray-of-enfeeblement, enlarge-person]
      2: [scorching-ray, mirror-image, web, glitterdust, invisibility, acid-arrow, knock, see-invisibility]
      3: [fireball, haste, dispel-magic, lightning-bolt, fly, slow, stinking-cloud]
      4: [black-tentacles, greater-invisibility, ice-storm, dimension-door, enervation, stoneskin, fear]
      5: [cone-of-cold, wall-of-force, hold-monster, teleport, feeblemind, baleful-polymorph]
      6: [chain-lightning, disintegrate, greater-dispel-magic, flesh-to-stone, greater-heroism]
      7: [delayed-blast-fireball, finger-of-death, spell-turning, power-word-blind]
      8: [horrid-wilting, power-word-stun, polar-ray, mind-blank, maze]
      9: [meteor-swarm, time-stop, wail-of-the-banshee, power-word-kill]
    bard:
      0: [daze, detect-magic, light, mage-hand, message, ghost-sound, read-magic]
      1: [hideous-laughter, cure-light-wounds, sleep, grease, charm-person, expeditious-retreat, feather-fall]
      2: [sound-burst, hold-person, glitterdust, cure-moderate-wounds, mirror-image, heroism, blur]
      3: [haste, slow, good-hope, cure-serious-wounds, dispel-magic, displacement, fear]
      4: [hold-monster, greater-invisibility, shout, cure-critical-wounds, dimension-door, freedom-of-movement]
      5: [greater-heroism, mass-cure-light-wounds, greater-dispel-magic, mind-fog, mislead]
      6: [irresistible-dance, mass-cure-moderate-wounds, heroes-feast, greater-shout]
    cleric:
      0: [light, detect-magic, guidance, cure-minor-wounds, resistance, create-water]
      1: [bless, shield-of-faith, command, divine-favor, protection-from-evil, cause-fear]
      2: [hold-person, spiritual-weapon, sound-burst, bulls-strength, lesser-restoration, silence, resist-energy]
      3: [searing-light, prayer, dispel-magic, blindness-deafness, protection-from-energy, remove-curse]
      4: [divine-power, freedom-of-movement, poison, restoration, death-ward, greater-magic-weapon]
      5: [flame-strike, righteous-might, slay-living, break-enchantment, spell-resistance]
      6: [heal, blade-barrier, harm, greater-dispel-magic, heroes-feast]
      7: [destruction, repulsion, mass-cure-serious-wounds, regenerate]
      8: [fire-storm, greater-spell-immunity, earthquake, mass-cure-critical-wounds]
      9: [mass-heal, implosion, energy-drain]
    druid:
      0: [light, cure-minor-wounds, detect-magic, flare, guidance, detect-poison]
      1: [produce-flame, cure-light-wounds, magic-stone, faerie-fire, obscuring-mist, longstrider]
      2: [flaming-sphere, barkskin, flame-blade, bulls-strength, lesser-restoration, resist-energy]
      3: [call-lightning, cure-moderate-wounds, poison, protection-from-energy, neutralize-poison]
      4: [flame-strike, cure-serious-wounds, ice-storm, freedom-of-movement, dispel-magic, air-walk]
      5: [baleful-polymorph, cure-critical-wounds, wall-of-fire, stoneskin, wall-of-thorns, death-ward]
      6: [fire-seeds, mass-cure-light-wounds, greater-dispel-magic, mass-bulls-strength]
      7: [fire-storm, heal, sunbeam, true-seeing]
      8: [finger-of-death, sunburst, mass-cure-serious-wounds, earthquake]
      9: [mass-cure-critical-wounds, foresight, regenerate]
    paladin:
      1: [bless-weapon, divine-favor, cure-light-wounds, lesser-restoration]
      2: [bulls-strength, resist-energy, shield-other]
      3: [prayer, cure-moderate-wounds, greater-magic-weapon, dispel-magic]
      4: [holy-sword, cure-serious-wounds, death-ward]
    ranger:
      1: [longstrider, resist-energy, alarm]
      2: [cats-grace, barkskin, cure-light-wounds]
      3: [cure-moderate-wounds, darkvision, neutralize-poison]
      4: [freedom-of-movement, cure-serious-wounds]

domains:
  title: Domain spells, from 1st level to 9th
  origin: transcribed
  entries:
    healing-domain: [cure-light-wounds, cure-moderate-wounds, cure-serious-wounds, cure-critical-wounds, mass-cure-light-wounds, heal, regenerate, mass-cure-critical-wounds, mass-heal]
    strength-domain: [enlarge-person, bulls-strength, magic-vestment, spell-immunity, righteous-might, stoneskin, grasping-hand, clenched-fist, crushing-hand]
    protection-domain: [sanctuary, shield-other, protection-from-energy, spell-immunity, spell-resistance, antimagic-field, repulsion, mind-blank, prismatic-sphere]
    destruction-domain: [inflict-light-wounds, shatter, contagion, inflict-critical-wounds, mass-inflict-light-wounds, harm, disintegrate, earthquake, implosion]

spells-per-day:
  title: Spells a day by class level, from spell level 0 up
  origin: transcribed
  note: A 0 gives bonus spells only, and a - none at all. A cleric's domain slot is added apart.
  entries:
    bard:
      1: "2"
      2: "3 0"
      3: "3 1"
      4: "3 2 0"
      5: "3 3 1"
      6: "3 3 2"
      7: "3 3 2 0"
      8: "3 3 3 1"
      9: "3 3 3 2"
      10: "3 3 3 2 0"
      11: "3 3 3 3 1"
      12: "3 3 3 3 2"
      13: "3 3 3 3 2 0"
      14: "4 3 3 3 3 1"
      15: "4 4 3 3 3 2"
      16: "4 4 4 3 3 2 0"
      17: "4 4 4 4 3 3 1"
      18: "4 4 4 4 4 3 2"
      19: "4 4 4 4 4 4 3"
      20: "4 4 4 4 4 4 4"
    cleric:
      1: "3 1"
      2: "4 2"
      3: "4 2 1"
      4: "5 3 2"
      5: "5 3 2 1"
      6: "5 3 3 2"
      7: "6 4 3 2 1"
      8: "6 4 3 3 2"
      9: "6 4 4 3 2 1"
      10: "6 4 4 3 3 2"
      11: "6 5 4 4 3 2 1"
      12: "6 5 4 4 3 3 2"
      13: "6 5 5 4 4 3 2 1"
      14: "6 5 5 4 4 3 3 2"
      15: "6 5 5 5 4 4 3 2 1"
      16: "6 5 5 5 4 4 3 3 2"
      17: "6 5 5 5 5 4 4 3 2 1"
      18: "6 5 5 5 5 4 4 3 3 2"
      19: "6 5 5 5 5 5 4 4 3 3"
      20: "6 5 5 5 5 5 4 4 4 4"
    druid:
      1: "3 1"
      2: "4 2"
      3: "4 2 1"
      4: "5 3 2"
      5: "5 3 2 1"
      6: "5 3 3 2"
      7: "6 4 3 2 1"
      8: "6 4 3 3 2"
      9: "6 4 4 3 2 1"
      10: "6 4 4 3 3 2"
      11: "6 5 4 4 3 2 1"
      12: "6 5 4 4 3 3 2"
      13: "6 5 5 4 4 3 2 1"
      14: "6 5 5 4 4 3 3 2"
      15: "6 5 5 5 4 4 3 2 1"
      16: "6 5 5 5 4 4 3 3 2"
      17: "6 5 5 5 5 4 4 3 2 1"
      18: "6 5 5 5 5 4 4 3 3 2"
      19: "6 5 5 5 5 5 4 4 3 3"
      20: "6 5 5 5 5 5 4 4 4 4"
    paladin:
      4: "- 0"
      5: "- 0"
      6: "- 1"
      7: "- 1"
      8: "- 1 0"
      9: "- 1 0"
      10: "- 1 1"
      11: "- 1 1 0"
      12: "- 1 1 1"
      13: "- 1 1 1"
      14: "- 2 1 1 0"
      15: "- 2 1 1 1"
      16: "- 2 2 1 1"
      17: "- 2 2 2 1"
      18: "- 3 2 2 1"
      19: "- 3 3 3 2"
      20: "- 3 3 3 3"
    ranger:
      4: "- 0"
      5: "- 0"
      6: "- 1"
      7: "- 1"
      8: "- 1 0"
      9: "- 1 0"
      10: "- 1 1"
      11: "- 1 1 0"
      12: "- 1 1 1"
      13: "- 1 1 1"
      14: "- 2 1 1 0"
      15: "- 2 1 1 1"
      16: "- 2 2 1 1"
      17: "- 2 2 2 1"
      18: "- 3 2 2 1"
      19: "- 3 3 3 2"
      20: "- 3 3 3 3"
    sorcerer:
      1: "5 3"
      2: "6 4"
      3: "6 5"
      4: "6 6 3"
      5: "6 6 4"
      6: "6 6 5 3"
      7: "6 6 6 4"
      8: "6 6 6 5 3"
      9: "6 6 6 6 4"
      10: "6 6 6 6 5 3"
      11: "6 6 6 6 6 4"
      12: "6 6 6 6 6 5 3"
      13: "6 6 6 6 6 6 4"
      14: "6 6 6 6 6 6 5 3"
      15: "6 6 6 6 6 6 6 4"
      16: "6 6 6 6 6 6 6 5 3"
      17: "6 6 6 6 6 6 6 6 4"
      18: "6 6 6 6 6 6 6 6 5 3"
      19: "6 6 6 6 6 6 6 6 6 4"
      20: "6 6 6 6 6 6 6 6 6 6"
    wizard:
      1: "3 1"
      2: "4 2"
      3: "4 2 1"
      4: "4 3 2"
      5: "4 3 2 1"
      6: "4 3 3 2"
      7: "4 4 3 2 1"
      8: "4 4 3 3 2"
      9: "4 4 4 3 2 1"
      10: "4 4 4 3 3 2"
      11: "4 4 4 4 3 2 1"
      12: "4 4 4 4 3 3 2"
      13: "4 4 4 4 4 3 2 1"
      14: "4 4 4 4 4 3 3 2"
      15: "4 4 4 4 4 4 3 2 1"
      16: "4 4 4 4 4 4 3 3 2"
      17: "4 4 4 4 4 4 4 3 2 1"
      18: "4 4 4 4 4 4 4 3 3 2"
      19: "4 4 4 4 4 4 4 4 3 3"
      20: "4 4 4 4 4 4 4 4 4 4"

spells-known:
  title: Spells known by class level, from spell level 0 up
  origin: transcribed
  entries:
    bard:
      1: "4"
      2: "5 2"
      3: "6 3"
      4: "6 3 2"
      5: "6 4 3"
      6: "6 4 3"
      7: "6 4 4 2"
      8: "6 4 4 3"
      9: "6 4 4 3"
      10: "6 4 4 4 2"
      11: "6 4 4 4 3"
      12: "6 4 4 4 3"
      13: "6 4 4 4 4 2"
      14: "6 4 4 4 4 3"
      15: "6 4 4 4 4 3"
      16: "6 5 4 4 4 4 2"
      17: "6 5 5 4 4 4 3"
      18: "6 5 5 5 4 4 3"
      19: "6 5 5 5 5 4 4"
      20: "6 5 5 5 5 5 4"
    sorcerer:
      1: "4 2"
      2: "5 2"
      3: "5 3"
      4: "6 3 1"
      5: "6 4 2"
      6: "7 4 2 1"
      7: "7 5 3 2"
      8: "8 5 3 2 1"
      9: "8 5 4 3 2"
      10: "9 5 4 3 2 1"
      11: "9 5 5 4 3 2"
      12: "9 5 5 4 3 2 1"
      13: "9 5 5 4 4 3 2"
      14: "9 5 5 4 4 3 2 1"
      15: "9 5 5 4 4 4 3 2"
      16: "9 5 5 4 4 4 3 2 1"
      17: "9 5 5 4 4 4 3 3 2"
      18: "9 5 5 4 4 4 3 3 2 1"
      19: "9 5 5 4 4 4 3 3 3 2"
      20: "9 5 5 4 4 4 3 3 3 3"
