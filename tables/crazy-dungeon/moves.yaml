# `emblem` is the picture on its card.
moves:
  title: Moves
  origin: corrected
  note: Damage is extra stages lost, Speed is spaces moved and Range is a weapon's reach. The revived come back Dying.
  entries:
    hit: {name: Hit, power: 1, when: attacking, everyone: true, emblem: fight, text: "Flip a coin: on heads, +1 Damage.", look: Put your weight behind it and hope.}
    block: {name: Block, power: 1, when: defending, emblem: shield, text: +1 to Vitality checks until this turn ends., look: Take it on the shoulder.}
    heal: {name: Heal, power: 2, when: out of combat, emblem: potion, text: You or an ally heal 1 stage., look: "Clean water, a tight bandage and a kind lie."}
    amazing-heal: {name: Amazing Heal, power: 3, when: out of combat, emblem: potion, text: You or an ally heal 2 stages., look: The stitches are so small that they hardly count.}
    fantastic-heal: {name: Fantastic Heal, power: 4, when: out of combat, emblem: potion, text: You or an ally heal 3 stages., look: The patient asks which leg it was.}
    quick-heal: {name: Quick Heal, power: 4, when: any turn, emblem: potion, text: You or an ally heal 3 stages., look: Done between one sword stroke and the next.}
    amazing-quick-heal: {name: Amazing Quick Heal, power: 5, when: any turn, emblem: potion, text: You or an ally heal 4 stages., look: The wound shuts before the blood lands.}
    regenerate: {name: Regenerate, power: 6, when: out of combat, emblem: plant, text: "You or a living ally, if worse than Injured, become Injured.", look: Bone knits with a sound like frost.}
    flash-regenerate: {name: Flash Regenerate, power: 7, when: any turn, emblem: plant, text: "You or a living ally, if worse than Injured, become Injured.", look: A month in bed passes in one gasp.}
    revive: {name: Revive, power: 9, when: out of combat, emblem: outsider, text: "An ally dead for up to 10 turns comes back, Dying.", look: They have not gone far. Shout.}
    resurrect: {name: Resurrect, power: 10, when: out of combat, emblem: outsider, text: "An ally dead for any time comes back, Dying.", look: You know the way there and back.}
    weak-rush: {name: Weak Rush, power: 2, when: any turn, emblem: sword, text: +1 Damage for 1 turn., look: Two quick steps and a grunt.}
    rush: {name: Rush, power: 3, when: any turn, emblem: sword, text: +2 Damage for 1 turn., look: Go in as if there were nothing in the way.}
    long-rush: {name: Long Rush, power: 3, when: any turn, emblem: sword, text: +1 Damage for 2 turns., look: The backswing is part of the plan.}
    strong-rush: {name: Strong Rush, power: 4, when: any turn, emblem: sword, text: +3 Damage for 1 turn., look: Dust jumps from the ceiling.}
    amazing-rush: {name: Amazing Rush, power: 5, when: any turn, emblem: sword, text: +4 Damage for 1 turn., look: They will hear that one upstairs.}
    strike: {name: Strike, power: 6, when: attacking, emblem: fight, text: "-3 to this attack, but +3 Damage.", look: Everyone sees it coming. It hardly matters.}
    range-boost: {name: Range Boost, power: 6, when: any turn, emblem: spear, text: +1 Range for 10 turns., look: Shift your grip to the very end.}
    charge: {name: Charge, power: 9, when: any turn, emblem: wanderer, text: "+10 Speed and +3 Damage for 1 turn, in which you may move and then attack.", look: The far side of the room was no safer.}
    deadly-attack: {name: Deadly Attack, power: 10, when: attacking, emblem: undead, text: +10 Damage on this attack., look: You have been saving this one for years.}
    sneak-attack: {name: Sneak Attack, power: 2, when: any turn, emblem: search, text: Attack with Agility for 1 turn., look: "Look left, cut right."}
    amazing-sneak-attack: {name: Amazing Sneak Attack, power: 3, when: any turn, emblem: search, text: "Attack with Agility for 1 turn, with +1 Damage.", look: It finds out when it tries to turn round.}

# `text` gives the effect for each point of strength. `scale` gives it whole, at strengths 1, 2 and 3: in it, {times:4} is
# four times the strength and {plus:11} is eleven more. A power with no `components` burns obsidian.
psipowers:
  title: Psipowers
  origin: corrected
  note: Obsidian is spent by strength like any gem. Shield with Sonus is against sound. Shield and Blink last one fight.
  entries:
    harm: {name: Harm, first: true, components: [ignis, aquar, elxad], reach: "20", emblem: elemental, look: Point. The gem does the rest.,
      text: One creature within 20 spaces loses 1 stage per strength., scale: "{stages} {damage}"}
    heal: {name: Heal, first: true, reach: "20", emblem: potion, look: "The black glass drinks the wound, and cracks.",
      text: "You, or one creature within 20 spaces, heal 1 stage per strength.", scale: "heals {stages}"}
    burst: {name: Burst, components: [ignis, aquar, elxad, sonus], reach: "3", emblem: star, look: Warn your friends first.,
      text: "Everyone else within 3 spaces, friend or foe, loses 1 stage per strength.", scale: "{stages} {damage}"}
    implode: {name: Implode, first: true, reach: "20", emblem: aberration, look: "There is a small pop, and more room.",
      text: One creature within 20 spaces dies unless it passes Vitality at TN 11 + strength., scale: "Vitality TN {plus:11}"}
    arcane-shriek: {name: Arcane Shriek, components: [ignis, aquar, elxad, sonus], reach: earshot, emblem: magical-beast, look: "One note, held until something breaks.",
      text: "Everyone else who can hear you, friend or foe, loses 1 stage per strength.", scale: "{stages} {damage}"}
    summon: {name: Summon, first: true, reach: "1", emblem: undead, look: Every floor has someone under it.,
      text: "Four skeletons (Attack +1, Dodge +1, Resist +0; 3 stages kill) rise around you and fight for 3 turns per strength.", scale: "{times:3} turns"}
    shield: {name: Shield, components: [ignis, aquar, elxad, sonus], reach: "20", emblem: shield, look: "The air takes on a faint, stubborn shine.",
      text: "For one fight, you or one creature within 20 spaces has +3 Vitality per strength against the component's damage.", scale: "+{times:3} Vitality"}
    teleport: {name: Teleport, reach: self, emblem: passage, look: Decide that you were over there all along.,
      text: "Jump up to 10 spaces per strength, with +4 Agility per strength for 1 turn.", scale: "{times:10} spaces, +{times:4} Agility"}
    blink: {name: Blink, reach: self, emblem: fey, look: You attend the fight only now and then.,
      text: "For one fight you have +2 Strength, and +6 Agility per strength. An attack on you misses unless d% shows 40 or less.", scale: "+{times:6} Agility"}
    sigil: {name: Sigil, components: [ignis, aquar, elxad, sonus], reach: "1", emblem: scroll, look: Nobody can pass writing on a wall without reading it.,
      text: "Mark a wall. The first other creature to see the mark loses 1 stage per strength, and it fades.", scale: "{stages} {damage}"}

components:
  title: Components
  origin: transcribed
  entries:
    ignis: {name: Ignis, gem: ruby, damage: fire}
    aquar: {name: Aquar, gem: sapphire, damage: ice}
    elxad: {name: Elxad, gem: topaz, damage: electric}
    sonus: {name: Sonus, gem: emerald, damage: sonic}

subcomponents:
  title: Subcomponents, by Strength and Gems Spent
  origin: transcribed
  entries: {Unum: 1, Duo: 2, Tribus: 3}
