format: 1
system: dungeon-bash
seed: frozen
deck: event
title: Level 1 Event Deck
rules: for 3.5 rules
party: four characters of level 1
coins: {gp: 100, sp: 10, cp: 1}
how_to_play:
- title: The Event Deck
  bullets:
  - '**Shuffle** the cards with this deck’s back. One draw is one card; when the pile runs out, shuffle it again.'
  - '**Draw** on first entering each room. Read the italics aloud, and keep the rest to yourself.'
  - '**Fight:** place the creatures as *Start* says, and roll initiative. **Trap:** the party may search first.
    **NPC:** talk.'
  - '**Skill check:** one try. Offer the other way only to a player who thinks of something like it.'
  - '**Find:** tell a bold line to whoever looks at that thing.'
  - '**Stars** rate the danger to this party: ★ easy, ★★ fair, ★★★ hard.'
  - '**Reference cards** stay out of the pile. Look one up when a card gives its code. A long card continues on
    the one with its own code.'
- title: Talk and Wanderers
  bullets:
  - '**Check for wanderers** when a card says so. They come on a d20 roll of the Encounter Number or less. It starts
    at 2, rises by 1 after each check, and is 3 after a fight. If they come, draw until you have a fight.'
  - '**To find the quest room:** a bonus or penalty counts on every later roll of the Dungeon deck. Without that
    deck, each +1 shows the right way at one fork.'
  - '**Diplomacy:** one try an NPC. This is the DC to reach each attitude; below the lowest, it worsens a step.'
  table:
    header: [From, Unfr., Indiff., Friendly, Helpful]
    rows:
    - [Hostile, '20', '25', '35', '50']
    - [Unfriendly, '5', '15', '25', '40']
    - [Indifferent, '', '1', '15', '30']
    - [Friendly, '', '', '1', '20']
encounters:
- code: V1
  rating: EL 1
  stars: 2
  groups:
  - {creature: wolf-skeleton, hit_points: [21]}
  doing: pressing blindly against one wall
  notes:
  - Only noise draws attention away from the wall.
  - '**Start:** A within 10 ft of the way in.'
  treasure:
  - where: '**Scattered** on the floor'
    items:
    - {name: coins, value: 175 gp}
- code: V2
  rating: EL 2
  stars: 2
  groups:
  - {creature: bugbear, hit_points: [17]}
  doing: sorting boots in hope of a pair
  notes:
  - A sound pair of boots buys an escort to the next room.
  - '**Start:** A within 10 ft of the way in.'
  treasure:
  - where: '**Carried**'
    items:
    - {name: coins, value: 18 gp}
    - {name: masterwork lute, value: 100 gp, note: +2 Perform}
- kind: trap
  code: V3
  name: arrow trap
  rating: CR 1
  stars: 2
  doing: A thumb-wide **hole** pierces the wall at chest height.
  notes:
  - '**Hole:** a trap (arrow trap), set off by stepping near. Search DC 20, Disable Device DC 20.'
  - '**Sprung:** arrow +10 ranged (1d6, ×3).'
  - '**In play:** asking about the thing in bold gives +4 to Search. Unfound, or if disarming fails by 5, it strikes
    a random character.'
  treasure:
  - where: '**Chest**, unlocked'
    items:
    - {name: coins, value: 108 gp}
    - name: flasks of alchemist’s fire
      value: 40 gp
      count: 2
      note: 'thrown touch: 1d6 fire, 1d6 next round, 1 splash'
  xp: 300
cards:
- kind: check
  code: V4
  title: A Floor of Snails
  stars: 1
  aloud: Hundreds of pale snails are crossing the floor from left to right, in no hurry, and shining the stone behind
    them.
  step: '**Everyone picks a path:** Balance DC 12.'
  lines:
  - '**Success:** The snails are making for clean water. Follow them a few yards and refill every skin.'
  - '**Failure:** A skid, a long crunch and a fall: 1d6 damage, and check for wanderers.'
  - '**Another way:** A ration laid to one side draws them off in ten minutes.'
- kind: check
  code: V5
  title: Runaway Barrel
  stars: 1
  aloud: Something is rumbling towards the party, getting faster, and sloshing.
  step: '**Everyone leaps aside:** Reflex DC 12.'
  lines:
  - '**Success:** It bursts on the far wall. It was cider, and enough is left in one end to heal one drinker 1d8+1
    hit points.'
  - '**Failure:** Bowled over: 1d6 damage, and a smell of apples that lasts all day.'
  - '**Another way:** One character may meet it head on (Strength DC 12) and so spare the rest, at double the damage
    on a failure.'
- kind: find
  code: V6
  title: The Deserter’s Hole
  aloud: Behind a hanging sack is a space the size of a wardrobe, with a candle end, a blanket and a great many
    apple cores.
  lines:
  - '**Hole:** the party can rest here once, very close together, and nothing finds it.'
  - '**Uniform:** folded under the blanket. Its wearer can walk up to the next foes before they realise.'
  treasure:
  - where: '**Among the cores**'
    items:
    - {name: coins, value: 44 gp}
creatures:
  bugbear:
    name: bugbear
    plural: bugbears
    kind: Medium humanoid, CE
    rating: CR 2
    role: melee
    look: a shaggy, seven-foot prowler with a bear’s nose
    hit_points: 16
    xp: 600
    vitals: {AC: '17', Init: '+1', Speed: 30 ft}
    figures:
    - {Touch: '11', Flat-footed: '16', Fort: '+2', Ref: '+4', Will: '+1'}
    - {Grapple: '+4', Reach: 5 ft, Int: '10', Know (local): DC 13}
    - {Listen: '+4', Spot: '+4', Hide: '+4', Move Silently: '+6'}
    lines:
    - '**Melee** morningstar +5 (1d8+2) · **Ranged** javelin +3 (1d6+2)'
    - '**Senses** darkvision 60 ft, scent'
    - '**Tactics** Creeps up on the rearmost; leaves a losing fight.'
  wolf-skeleton:
    name: wolf skeleton
    plural: wolf skeletons
    kind: Medium undead, NE
    family: undead
    rating: CR 1
    role: melee
    look: a loping rack of wolf bones in a rotted collar
    hit_points: 13
    xp: 300
    vitals: {AC: '15', Init: '+7', Speed: 50 ft}
    figures:
    - {Touch: '13', Flat-footed: '12', Fort: '+0', Ref: '+3', Will: '+3'}
    - {Grapple: '+2', Reach: 5 ft, Int: none, Know (religion): DC 12}
    - {Listen: '+0', Spot: '+0', Hide: '+3', Move Silently: '+3'}
    lines:
    - '**Melee** bite +2 (1d6+1)'
    - '**Senses** darkvision 60 ft · **Defences** DR 5/bludgeoning; immune to cold, mind effects, poison, paralysis,
      stun, criticals'
    - '**Tactics** Runs down the nearest.'
credits:
  version: 0.1.0
  command: delvepress deck event --count 6 --seed frozen
  sources:
  - Mechanics from the game listed last but one in section 15 of the licence; wording and companion tables by Delvepress.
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
