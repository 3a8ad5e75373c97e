format: 1
system: dungeon-bash
seed: frozen
title: Human sorcerer of level 1
rules: for 3.5 rules
characters:
- name: Osbert Blount
  sheet: d20
  calling: Human sorcerer
  role: Stays behind the armour, and ends fights with a word.
  facts: {Alignment: Lawful good, Size: Medium, Speaks: Common}
  hit_points: 8
  scores:
  - {label: Str, value: '9', note: −1}
  - {label: Dex, value: '14', note: '+2'}
  - {label: Con, value: '13', note: '+1'}
  - {label: Int, value: '10', note: '+0'}
  - {label: Wis, value: '12', note: '+1'}
  - {label: Cha, value: '16', note: '+3'}
  defences:
  - {label: Armor Class, value: '12'}
  - {label: Touch, value: '12'}
  - {label: Flat-footed, value: '10'}
  - {label: Armor Factor, value: '0'}
  saves:
  - {label: Fort, value: '+1'}
  - {label: Reflex, value: '+2'}
  - {label: Will, value: '+3'}
  vitals:
  - {label: Initiative, value: '+6'}
  - {label: Initiative Count}
  - {label: Speed, value: 30 ft}
  - {label: Base attack, value: '+0'}
  - {label: Grapple, value: −1}
  attacks:
    header: [Attack, To hit, Damage, Critical, Range, Notes]
    rows:
    - [Dagger, −1, 1d4−1, 19–20/×2, melee, piercing or slashing]
    - [Light crossbow, '+2', 1d8, 19–20/×2, 80 ft, piercing]
  skills:
  - {label: Appraise, value: '+0'}
  - {label: Balance, value: '+2'}
  - {label: Bluff, value: '+3'}
  - {label: Climb, value: −1}
  - {label: Concentration, value: '+5', note: '4'}
  - {label: Diplomacy, value: '+3'}
  - {label: Escape Artist, value: '+2'}
  - {label: Gather Information, value: '+3'}
  - {label: Heal, value: '+1'}
  - {label: Hide, value: '+2'}
  - {label: Intimidate, value: '+3'}
  - {label: Jump, value: −1}
  - {label: Knowledge (arcana), value: '+4', note: '4'}
  - {label: Listen, value: '+1'}
  - {label: Move Silently, value: '+2'}
  - {label: Search, value: '+0'}
  - {label: Sense Motive, value: '+1'}
  - {label: Spellcraft, value: '+4', note: '4'}
  - {label: Spot, value: '+1'}
  - {label: Survival, value: '+1'}
  - {label: Swim, value: −1}
  tallies:
  - {label: Experience, value: '0', note: 'level 2 at 1,000'}
  - {label: Coins, value: 1 gp 4 sp 7 cp}
  panels:
  - title: Features
    entries:
    - {name: Familiar, text: 'A day and 100 gp would call a toad, worth +3 hp.'}
  - title: Feats
    entries:
    - {name: Toughness, text: +3 hit points (counted).}
    - {name: Improved Initiative, text: +4 initiative (counted).}
  - title: Gear
    note: 19 lb (a light load is 30 lb)
    entries:
    - {name: Scroll of mage armor, text: +4 armour bonus for an hour., boxes: 1}
    - {name: 3 days’ rations, boxes: 3}
    - {name: Waterskin, boxes: 4}
    - {name: 2 torches, boxes: 2}
    - name: Also
      text: spell component pouch, backpack, case of 10 bolts, flint and steel, stick of chalk.
  - {title: Spells known, note: caster level 1}
  - title: Level 0
    note: base DC 13
    boxes: 5
    minor: true
    entries:
    - {name: Ray of frost, text: 'Ranged touch +2, 25 ft: 1d3 cold.'}
    - {name: Light, text: An object shines 20 ft for 10 min.}
    - {name: Detect magic, text: Sense magic in a 60 ft cone; walls and doors block it.}
    - {name: Daze, text: A humanoid of up to 4 HD loses a turn (Will DC 13).}
  - title: 1st level
    note: base DC 14
    boxes: 4
    minor: true
    entries:
    - {name: Magic missile, text: '1 missile of 1d4+1 force, 110 ft; no miss, no save.'}
    - name: Color spray
      text: '15 ft cone (Will DC 14): up to 2 HD faint 2d4 rounds, 4 HD stunned 1d4+1, others 1.'
  - title: At the table
    optional: true
    entries:
    - name: Your turn
      text: Move and make one attack or cast one spell, or take a 5 ft step and make every attack.
    - name: Flank and charge
      text: Each is +2 to hit. A charge also costs 2 AC until your next turn.
    - {name: Initiative Count, text: 'Out of combat the party acts in this order, from 1 up.'}
    - name: Armor Factor
      text: Fighters and archers go for the lowest; casters for the highest.
    - name: Resting
      text: A room, a ration and a draught of water bring back 1 hp and all spells.
    - name: Dying
      text: Below 0 hp, lose 1 a round until healed or steadied (Heal DC 15, or 10% a round). You die at −10.
cards:
- kind: spell
  title: Ray of frost
  subtitle: Level 0 evocation · Osbert
  emblem: elemental
  figures: {Casting: standard, Range: 25 ft, Lasts: instant}
  step: 'Ranged touch +2, 25 ft: 1d3 cold.'
  lines:
  - '**Needs:** voice, free hand.'
  - '**Spell resistance** must be matched on d20+1.'
- kind: spell
  title: Light
  subtitle: Level 0 evocation · Osbert
  emblem: elemental
  figures: {Casting: standard, Range: touch, Lasts: 10 min}
  step: An object shines 20 ft for 10 min.
  lines:
  - '**Needs:** voice, pouch or holy symbol.'
- kind: spell
  title: Detect magic
  subtitle: Level 0 divination · Osbert
  emblem: search
  figures: {Casting: standard, Range: 60 ft, Lasts: up to 1 min}
  step: Sense magic in a 60 ft cone; walls and doors block it.
  lines:
  - '**Needs:** voice, free hand.'
- kind: spell
  title: Daze
  subtitle: Level 0 enchantment · Osbert
  emblem: fey
  figures: {Casting: standard, Range: 25 ft, Lasts: 1 round}
  step: A humanoid of up to 4 HD loses a turn (Will DC 13).
  lines:
  - '**Needs:** voice, free hand, pouch.'
  - '**Spell resistance** must be matched on d20+1.'
- kind: spell
  title: Magic missile
  subtitle: Level 1 evocation · Osbert
  emblem: elemental
  figures: {Casting: standard, Range: 110 ft, Lasts: instant}
  step: 1 missile of 1d4+1 force, 110 ft; no miss, no save.
  lines:
  - '**Needs:** voice, free hand.'
  - '**Spell resistance** must be matched on d20+1.'
- kind: spell
  title: Color spray
  subtitle: Level 1 illusion · Osbert
  emblem: outsider
  figures: {Casting: standard, Range: 15 ft, Lasts: instant}
  step: '15 ft cone (Will DC 14): up to 2 HD faint 2d4 rounds, 4 HD stunned 1d4+1, others 1.'
  lines:
  - '**Needs:** voice, free hand, pouch.'
  - '**Spell resistance** must be matched on d20+1.'
credits:
  version: 0.1.0
  command: delvepress characters --class sorcerer --cards --seed frozen
  sources:
  - Mechanics from the dungeon game named in section 15 of the licence; wording and companion tables by Delvepress.
  - Figures from the System Reference Document 3.5; descriptions and rules summaries by Delvepress.
  footnote: Game statistics are Open Game Content under the Open Game License 1.0a, printed with this kit's credits.
  notices:
  - title: Open Game Content
    text:
    - The game statistics and rules in this work, with the names of the creatures, spells and items that they describe,
      are Open Game Content, and may be used only under the Open Game License 1.0a. Its title, the names of its
      people and places, its story text, its maps and its art are not Open Game Content.
  - title: OPEN GAME LICENSE Version 1.0a
    text:
    - The following text is the property of Wizards of the Coast, Inc. and is Copyright 2000 Wizards of the Coast,
      Inc ("Wizards"). All Rights Reserved.
    - '1. Definitions: (a)"Contributors" means the copyright and/or trademark owners who have contributed Open Game
      Content; (b)"Derivative Material" means copyrighted material including derivative works and translations (including
      into other computer languages), potation, modification, correction, addition, extension, upgrade, improvement,
      compilation, abridgment or other form in which an existing work may be recast, transformed or adapted; (c)
      "Distribute" means to reproduce, license, rent, lease, sell, broadcast, publicly display, transmit or otherwise
      distribute; (d)"Open Game Content" means the game mechanic and includes the methods, procedures, processes
      and routines to the extent such content does not embody the Product Identity and is an enhancement over the
      prior art and any additional content clearly identified as Open Game Content by the Contributor, and means
      any work covered by this License, including translations and derivative works under copyright law, but specifically
      excludes Product Identity. (e) "Product Identity" means product and product line names, logos and identifying
      marks including trade dress; artifacts; creatures characters; stories, storylines, plots, thematic elements,
      dialogue, incidents, language, artwork, symbols, designs, depictions, likenesses, formats, poses, concepts,
      themes and graphic, photographic and other visual or audio representations; names and descriptions of characters,
      spells, enchantments, personalities, teams, personas, likenesses and special abilities; places, locations,
      environments, creatures, equipment, magical or supernatural abilities or effects, logos, symbols, or graphic
      designs; and any other trademark or registered trademark clearly identified as Product identity by the owner
      of the Product Identity, and which specifically excludes the Open Game Content; (f) "Trademark" means the
      logos, names, mark, sign, motto, designs that are used by a Contributor to identify itself or its products
      or the associated products contributed to the Open Game License by the Contributor (g) "Use", "Used" or "Using"
      means to use, Distribute, copy, edit, format, modify, translate and otherwise create Derivative Material of
      Open Game Content. (h) "You" or "Your" means the licensee in terms of this agreement.'
    - '2. The License: This License applies to any Open Game Content that contains a notice indicating that the
      Open Game Content may only be Used under and in terms of this License. You must affix such a notice to any
      Open Game Content that you Use. No terms may be added to or subtracted from this License except as described
      by the License itself. No other terms or conditions may be applied to any Open Game Content distributed using
      this License.'
    - '3.Offer and Acceptance: By Using the Open Game Content You indicate Your acceptance of the terms of this
      License.'
    - '4. Grant and Consideration: In consideration for agreeing to use this License, the Contributors grant You
      a perpetual, worldwide, royalty-free, non-exclusive license with the exact terms of this License to Use, the
      Open Game Content.'
    - '5.Representation of Authority to Contribute: If You are contributing original material as Open Game Content,
      You represent that Your Contributions are Your original creation and/or You have sufficient rights to grant
      the rights conveyed by this License.'
    - '6.Notice of License Copyright: You must update the COPYRIGHT NOTICE portion of this License to include the
      exact text of the COPYRIGHT NOTICE of any Open Game Content You are copying, modifying or distributing, and
      You must add the title, the copyright date, and the copyright holder''s name to the COPYRIGHT NOTICE of any
      original Open Game Content you Distribute.'
    - '7. Use of Product Identity: You agree not to Use any Product Identity, including as an indication as to compatibility,
      except as expressly licensed in another, independent Agreement with the owner of each element of that Product
      Identity. You agree not to indicate compatibility or co-adaptability with any Trademark or Registered Trademark
      in conjunction with a work containing Open Game Content except as expressly licensed in another, independent
      Agreement with the owner of such Trademark or Registered Trademark. The use of any Product Identity in Open
      Game Content does not constitute a challenge to the ownership of that Product Identity. The owner of any Product
      Identity used in Open Game Content shall retain all rights, title and interest in and to that Product Identity.'
    - '8. Identification: If you distribute Open Game Content You must clearly indicate which portions of the work
      that you are distributing are Open Game Content.'
    - '9. Updating the License: Wizards or its designated Agents may publish updated versions of this License. You
      may use any authorized version of this License to copy, modify and distribute any Open Game Content originally
      distributed under any version of this License.'
    - '10. Copy of this License: You MUST include a copy of this License with every copy of the Open Game Content
      You Distribute.'
    - '11. Use of Contributor Credits: You may not market or advertise the Open Game Content using the name of any
      Contributor unless You have written permission from the Contributor to do so.'
    - '12. Inability to Comply: If it is impossible for You to comply with any of the terms of this License with
      respect to some or all of the Open Game Content due to statute, judicial order, or governmental regulation
      then You may not Use any Open Game Material so affected.'
    - '13. Termination: This License will terminate automatically if You fail to comply with all terms herein and
      fail to cure such breach within 30 days of becoming aware of the breach. All sublicenses shall survive the
      termination of this License.'
    - '14. Reformation: If any provision of this License is held to be unenforceable, such provision shall be reformed
      only to the extent necessary to make it enforceable.'
    - 15. COPYRIGHT NOTICE
    - Open Game License v 1.0a Copyright 2000, Wizards of the Coast, Inc.
    - System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors Jonathan Tweet, Monte Cook,
      Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, John D. Rateliff, Thomas
      Reid, James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.
    - Open Game License v 1.0 Copyright 2000, Wizards of the Coast, Inc.
    - 'System Reference Document Copyright 2000-2003, Wizards of the Coast, Inc.; Authors: Jonathan Tweet, Monte
      Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman, Bruce R. Cordell, based on original
      material by E. Gary Gygax and Dave Arneson.'
    - 'Dungeon Bash Copyright 2005-2006, The Other Game Company (TOGC); Author: Stefan Pietraszak.'
    - Delvepress Copyright 2026, the Delvepress authors.
    - END OF LICENSE
