feats:
  title: Feats
  origin: original
  note: >-
    Names, figures and prerequisites are the game's; each line is a summary. `bonus_for` names the class that may take
    one as a bonus feat. The rules forbid Leadership.
  entries:
    power-attack: {name: Power Attack, bonus_for: fighter, scores: {str: 13}, text: "Take up to -{bab} to hit and add as much to melee damage (double with two hands).", brief: "Up to -{bab} to hit, as much more damage (two hands: double)."}
    cleave: {name: Cleave, bonus_for: fighter, after: [power-attack], text: "Once a round, on dropping a foe, attack another in reach.", brief: "On dropping a foe, attacks another."}
    great-cleave: {name: Great Cleave, bonus_for: fighter, after: [cleave], attack: 4, text: "Cleave any number of times a round."}
    improved-bull-rush: {name: Improved Bull Rush, bonus_for: fighter, after: [power-attack], text: "+4 to shove a foe back, with no attack of opportunity."}
    improved-sunder: {name: Improved Sunder, bonus_for: fighter, after: [power-attack], text: "+4 to strike a weapon or shield, with no attack of opportunity."}
    improved-overrun: {name: Improved Overrun, bonus_for: fighter, after: [power-attack], text: "+4 to run a foe down; it cannot step aside."}
    weapon-focus: {name: Weapon Focus, bonus_for: fighter, attack: 1, text: "+1 to hit with the {weapon} (counted).", bonuses: {focus: 1}}
    weapon-specialization: {name: Weapon Specialization, bonus_for: fighter, after: [weapon-focus], fighter: 4, text: "+2 damage with the {weapon} (counted).", bonuses: {specialization: 2}}
    greater-weapon-focus: {name: Greater Weapon Focus, bonus_for: fighter, after: [weapon-focus], fighter: 8, text: "A further +1 to hit (counted).", bonuses: {focus: 1}}
    greater-weapon-specialization: {name: Greater Weapon Specialization, bonus_for: fighter, after: [greater-weapon-focus, weapon-specialization], fighter: 12, text: "A further +2 damage (counted).", bonuses: {specialization: 2}}
    improved-critical: {name: Improved Critical, bonus_for: fighter, attack: 8, text: "The {weapon} threatens twice as often (counted).", bonuses: {keen: 1}}
    weapon-finesse: {name: Weapon Finesse, bonus_for: fighter, attack: 1, text: "Light weapons and rapiers hit by Dex (counted).", bonuses: {finesse: 1}}
    improved-initiative: {name: Improved Initiative, bonus_for: fighter, text: "+4 initiative (counted).", bonuses: {init: 4}}
    blind-fight: {name: Blind-Fight, bonus_for: fighter, text: "Reroll a melee miss caused by concealment; unseen foes gain no melee bonus."}
    combat-reflexes: {name: Combat Reflexes, bonus_for: fighter, text: "Make {1+max(0,dex):attack} of opportunity a round, even flat-footed."}
    quick-draw: {name: Quick Draw, bonus_for: fighter, attack: 1, text: "Draw a weapon as a free action."}
    dodge: {name: Dodge, bonus_for: fighter, scores: {dex: 13}, text: "+1 AC against one foe that you name each turn."}
    mobility: {name: Mobility, bonus_for: fighter, after: [dodge], text: "+4 AC against attacks of opportunity as you move."}
    spring-attack: {name: Spring Attack, bonus_for: fighter, after: [mobility], attack: 4, text: "Out of heavy armour, move, strike once and move on; the target gets no free attack.", brief: "Moves, strikes once and moves on safely."}
    point-blank-shot: {name: Point Blank Shot, bonus_for: fighter, text: "+1 to hit and damage with shots and rays within 30 ft."}
    precise-shot: {name: Precise Shot, bonus_for: fighter, after: [point-blank-shot], text: "Shoot into a melee without the usual -4."}
    rapid-shot: {name: Rapid Shot, bonus_for: fighter, after: [point-blank-shot], scores: {dex: 13}, text: "An extra shot in a full attack, all at -2.", brief: "An extra shot, all at -2.", bonuses: {rapid: 1}}
    manyshot: {name: Manyshot, bonus_for: fighter, after: [rapid-shot], scores: {dex: 17}, attack: 6, text: "As a standard action, two arrows at one foe within 30 ft on one roll at -4."}
    improved-precise-shot: {name: Improved Precise Shot, bonus_for: fighter, after: [precise-shot], scores: {dex: 19}, attack: 11, text: "Shots ignore all but total cover and concealment."}
    shot-on-the-run: {name: Shot on the Run, bonus_for: fighter, after: [mobility, point-blank-shot], attack: 4, text: "Move, shoot once and move on."}
    improved-unarmed-strike: {name: Improved Unarmed Strike, bonus_for: fighter, text: "Your fists are lethal, and draw no attack of opportunity."}
    improved-grapple: {name: Improved Grapple, bonus_for: fighter, after: [improved-unarmed-strike], scores: {dex: 13}, text: "+4 to grapple (counted), with no attack of opportunity.", bonuses: {grapple: 4}}
    deflect-arrows: {name: Deflect Arrows, bonus_for: fighter, after: [improved-unarmed-strike], scores: {dex: 13}, text: "With a hand free, turn aside one shot a round.", defence: deflects one shot a round}
    stunning-fist: {name: Stunning Fist, after: [improved-unarmed-strike], scores: {dex: 13, wis: 13}, attack: 8, uses: level, text: "Once a round, a blow stuns for a round (Fort DC {10+level//2+wis}).", brief: "A hit stuns a round (Fort DC {10+level//2+wis})."}
    combat-expertise: {name: Combat Expertise, bonus_for: fighter, scores: {int: 13}, text: "Take up to -{min(5,bab)} in melee and add as much to AC."}
    improved-trip: {name: Improved Trip, bonus_for: fighter, after: [combat-expertise], text: "+4 to trip, with no attack of opportunity, and a free blow if the foe falls."}
    iron-will: {name: Iron Will, text: "+2 Will (counted).", bonuses: {will: 2}}
    great-fortitude: {name: Great Fortitude, text: "+2 Fort (counted).", bonuses: {fort: 2}}
    lightning-reflexes: {name: Lightning Reflexes, text: "+2 Reflex (counted).", bonuses: {ref: 2}}
    toughness: {name: Toughness, text: "+3 hit points (counted).", bonuses: {hp: 3}}
    alertness: {name: Alertness, text: "+2 Listen and Spot (counted).", bonuses: {listen: 2, spot: 2}}
    stealthy: {name: Stealthy, text: "+2 Hide and Move Silently (counted).", bonuses: {hide: 2, move-silently: 2}}
    nimble-fingers: {name: Nimble Fingers, text: "+2 Disable Device and Open Lock (counted).", bonuses: {disable-device: 2, open-lock: 2}}
    endurance: {name: Endurance, text: "+4 against hunger, cold and long toil; sleep in medium armour."}
    diehard: {name: Diehard, after: [endurance], text: "From -1 to -9 hp you are stable, and may take one action a turn.", defence: fights on to -9 hp}
    track: {name: Track, text: "Survival DC 25 reveals every creature nearby; +2 Survival when resting."}
    light-sleep: {name: Light Sleep, text: "You count as awake whenever the party's rest is ambushed."}
    expert-watchperson: {name: Expert Watchperson, text: "+5 Listen and Spot on your watch; unless surprised, you wake everyone at once."}
    combat-casting: {name: Combat Casting, text: "+4 Concentration to cast in melee or while grappled."}
    spell-focus: {name: Spell Focus, text: "+1 to the DCs of evocations (counted).", bonuses: {evocation: 1}}
    greater-spell-focus: {name: Greater Spell Focus, after: [spell-focus], text: "A further +1 for evocations (counted).", bonuses: {evocation: 1}}
    enchantment-focus: {name: Spell Focus, text: "+1 to the DCs of enchantments (counted).", bonuses: {enchantment: 1}}
    spell-penetration: {name: Spell Penetration, level: 6, text: "+2 on caster level checks against spell resistance."}
    greater-spell-penetration: {name: Greater Spell Penetration, after: [spell-penetration], level: 12, text: "A further +2 against spell resistance."}
    natural-spell: {name: Natural Spell, scores: {wis: 13}, level: 5, text: "Cast spells while in wild shape."}
    scribe-scroll: {name: Scribe Scroll, text: "Between quests, write scrolls: 12 gp 5 sp and 1 XP, times spell level and caster level."}
    extend-spell: {name: Extend Spell, bonus_for: wizard, level: 5, text: "A spell in a slot one level higher lasts twice as long."}
    empower-spell: {name: Empower Spell, bonus_for: wizard, level: 7, text: "A spell in a slot two levels higher rolls half as much again."}
    maximize-spell: {name: Maximize Spell, bonus_for: wizard, level: 12, text: "A spell in a slot three levels higher rolls its highest."}
    quicken-spell: {name: Quicken Spell, bonus_for: wizard, level: 10, text: "A spell prepared four levels higher is a free action, once a round."}
    silent-spell: {name: Silent Spell, bonus_for: wizard, level: 5, text: "A spell in a slot one level higher needs no words."}
    still-spell: {name: Still Spell, bonus_for: wizard, level: 5, text: "A spell in a slot one level higher needs no gestures."}

spare-feats:
  title: Feats taken when a build's own are spent
  origin: original
  rows: [improved-initiative, iron-will, lightning-reflexes, great-fortitude, alertness, toughness, blind-fight, combat-reflexes,
         quick-draw, dodge, mobility, point-blank-shot, precise-shot, improved-unarmed-strike, improved-grapple, endurance, diehard]
