format: 1
system: dungeon-bash
seed: frozen
title: The alchemist of Saltstead
rules: for 3.5 rules
coins: {gp: 100, sp: 10, cp: 1}
item_cards: true
merchants:
- name: Emeric Carrow
  trade: Alchemist at the Third Roof
  emblem: potion
  look: Brisk and floury, and runs the place like the bakery that it used to be.
  saying: Drink it before the fight. People will keep leaving it until after.
  rates: {asking: 100, haggled: 90}
  wares:
  - name: flask of acid
    price: 10 gp
    count: 4
    weight: 1 lb
    note: 'thrown touch: 1d6 acid, 1 splash'
    shelf: Preparations
  - name: flask of alchemist’s fire
    price: 20 gp
    count: 51
    weight: 1 lb
    note: 'thrown touch: 1d6 fire, 1d6 next round, 1 splash'
    shelf: Preparations
  - name: vial of antitoxin
    price: 50 gp
    count: 9
    note: +5 on Fort saves against poison for 1 hour
    shelf: Preparations
  - name: everburning torch
    price: 110 gp
    count: 3
    weight: 1 lb
    note: heatless flame lights 20 ft for ever
    shelf: Preparations
  - name: flask of holy water
    price: 25 gp
    count: 4
    weight: 1 lb
    note: 'thrown touch: 2d4 to undead and evil outsiders, 1 splash'
    shelf: Preparations
  - name: smokestick
    price: 20 gp
    count: 8
    weight: 0.5 lb
    note: fills a 10 ft cube with concealing smoke for 1 minute
    shelf: Preparations
  - name: sunrod
    price: 2 gp
    count: 6
    weight: 1 lb
    note: lights 30 ft for 6 hours
    shelf: Preparations
  - name: tanglefoot bag
    price: 50 gp
    count: 8
    weight: 4 lb
    note: 'thrown touch: entangled 2d4 rounds; Reflex DC 15 or stuck fast'
    shelf: Preparations
  - name: thunderstone
    price: 30 gp
    count: 7
    weight: 1 lb
    note: 'thrown: all within 10 ft deaf for 1 hour (Fort DC 15)'
    shelf: Preparations
  - name: tindertwig
    price: 1 gp
    count: 11
    note: lights a torch as a standard action
    shelf: Preparations
  - name: potion of cure light wounds
    price: 50 gp
    count: 8
    note: heals 1d8+1 hp
    shelf: Potions and oils
  - name: potion of remove fear
    price: 50 gp
    count: 9
    note: ends fear, and +4 against it for 10 minutes
    shelf: Potions and oils
  - name: potion of shield of faith +2
    price: 50 gp
    count: 4
    note: +2 deflection bonus to AC for 1 minute
    shelf: Potions and oils
  - name: potion of mage armour
    price: 50 gp
    count: 16
    note: +4 armour bonus to AC for 1 hour
    shelf: Potions and oils
  - name: potion of enlarge person
    price: 250 gp
    note: 'grow one size for 5 minutes: +2 Str, −2 Dex, 10 ft reach'
    shelf: Potions and oils
  - name: potion of resist fire
    price: 300 gp
    note: fire resistance 10 for 30 minutes
    shelf: Potions and oils
  - name: potion of blur
    price: 300 gp
    count: 4
    note: attacks on you miss 20% of the time for 3 minutes
    shelf: Potions and oils
  - name: potion of fox’s cunning
    price: 300 gp
    count: 18
    note: +4 Int for 3 minutes
    shelf: Potions and oils
  - name: potion of barkskin +2
    price: 300 gp
    count: 2
    note: +2 natural armour for 30 minutes
    shelf: Potions and oils
  - name: potion of aid
    price: 300 gp
    count: 4
    note: 1d8+3 temporary hp, +1 to hit and against fear, 3 minutes
    shelf: Potions and oils
  - name: potion of spider climb
    price: 300 gp
    count: 7
    note: climb walls and ceilings at 20 ft for 30 minutes
    shelf: Potions and oils
  - name: potion of bear’s endurance
    price: 300 gp
    note: +4 Con for 3 minutes
    shelf: Potions and oils
  - name: potion of invisibility
    price: 300 gp
    count: 8
    note: invisible for 3 minutes or until you attack
    shelf: Potions and oils
  - name: potion of levitate
    price: 300 gp
    count: 12
    note: float up or down 20 ft a round for 3 minutes
    shelf: Potions and oils
  - name: potion of cure serious wounds
    price: 750 gp
    count: 6
    note: heals 3d8+5 hp
    shelf: Potions and oils
  terms:
  - '**Stock** is all that there is until the next adventure is over. Ask about anything that is not listed.'
  - '**Haggling.** The party has one Diplomacy check here. Success wins the haggled price on everything.'
  - '**Selling.** Emeric Carrow pays half value for potions, oils and anything alchemical.'
  posted:
  - title: Living in Saltstead
    text:
    - The next quest is 35 days off. Whoever will not pay for bed and board starts it short of hit points, as shown
      under their hit die.
    table:
      header: [Level, A day, 35 days, d4, d6, d8, d10, d12]
      rows:
      - ['1', 10 gp, 350 gp, 1 hp, 1 hp, 2 hp, 2 hp, 3 hp]
      - ['2', 20 gp, 700 gp, 2 hp, 3 hp, 4 hp, 5 hp, 6 hp]
  - title: Swords for hire
    text:
    - Two human fighters of level 1 start unfriendly; one Diplomacy check may change that. Each is paid before each
      fight. If intimidated, they fight once.
    table:
      header: [Attitude, Diplomacy, Most fights, 'Fee each, a fight']
      rows:
      - [Unfriendly, '5', '1', 4 gp]
      - [Indifferent, '15', '3', 2 gp]
      - [Friendly, '25', '5', 1 gp]
      - [Helpful, '40', no limit, 1 gp]
  secrets:
  - '**Haggling** is Diplomacy DC 14. A miss by 5 or more, or any threat, shuts the shop until tomorrow.'
  - '**The strongbox** holds 200 gp for buying from the party. Beyond that, Emeric Carrow pays in goods.'
  - '**Needs a taster.** A volunteer earns 5 gp and rolls Fort DC 13: pass, and see 60 ft in the dark for the next
    adventure; fail, and be green for as long.'
  - '**No licence.** The guild’s inspector calls this week. Hiding six crates overnight wins the haggled price with
    no check.'
  sections:
  - title: Not to be had in town
    text: [Oil of magic weapon; potion of cure moderate wounds.]
  - title: If they ask for anything else
    text:
    - Roll a d20, once for each thing. Roll again for each further one that they want, until a roll fails.
    table:
      rows:
      - - Ordinary things
        - mundane **2+**, masterwork **4+**
      - - Magic weapons
        - '**7+**, or **16+** if over 12,000 gp'
      - - Magic armour
        - '**6+**, or **15+** if over 8,000 gp'
      - - Other magic
        - potion or scroll **3+**, wand or ring **10+**, wondrous item **11+**, staff or rod **17+**
credits:
  version: 0.1.0
  command: delvepress merchant --kind alchemist --seed frozen --cards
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
