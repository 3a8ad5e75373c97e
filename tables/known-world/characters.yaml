point-rule:
  title: The Point Rule
  origin: corrected
  note: >-
    A character costs `level` points a level, and a power `power` points for each of its own levels. The source's
    example lists two at-will powers at 10 together but totals them at 10 each, which is followed. A utility power
    is a flat 5, and Second Wind, a level 1 power, is 10.
  entries: {level: 10, power: 10, utility: 5}

power-slots:
  title: The Powers That a Ready-Made Character Buys
  origin: original
  note: Each is bought on reaching its level.
  entries:
    character: [at-will 1, at-will 1, encounter 1, daily 1, utility 2, encounter 3, daily 5, utility 6, encounter 7, daily 9, utility 10]
    henchman: [at-will 1, encounter 1, utility 1, utility 2, encounter 3]

building:
  title: Figures for Building a Character
  origin: original
  note: "`scores` go to a class's abilities in its order. `purse` is in gold pieces a level, after the class's own gear."
  entries:
    character: {scores: [4, 3, 2, 1, 0, -1], hit_points: 100, purse: 18, shopping: [ration, ration, torch, draught, rope, bandages, antidote, fire-flask, draught]}
    henchman: {scores: [3, 2, 1, 0, 0, -1], hit_points: 70, purse: 0, shopping: []}

abilities:
  title: Abilities
  origin: original
  entries: {Str: Strength, Con: Constitution, Dex: Dexterity, Int: Intelligence, Wis: Wisdom, Cha: Charisma}

defences:
  title: Defences, and the Abilities of Which They Add the Better
  origin: original
  entries: {AC: [Dex, Int], Fort: [Str, Con], Ref: [Dex, Int], Will: [Wis, Cha]}

skills:
  title: Skills
  origin: original
  entries: {Acrobatics: Dex, Arcana: Int, Athletics: Str, Diplomacy: Cha, Endurance: Con, History: Int, Nature: Wis,
    Perception: Wis, Religion: Int, Resolve: Cha, Stealth: Dex, Thievery: Dex}

races:
  title: Races
  origin: original
  note: Each adds 1 to one ability.
  entries:
    human: {ability: Cha, speed: 6, trait: Try Again, text: "Once a day, reroll a failed skill check."}
    dwarf: {ability: Con, speed: 5, trait: Planted, text: "You are pushed, pulled or slid 1 square less."}
    elf: {ability: Wis, speed: 7, trait: Light Step, text: "You may shift into hindering terrain."}
    halfling: {ability: Dex, speed: 6, trait: Overlooked, text: "+2 AC against opportunity attacks."}
    gnome: {ability: Int, speed: 5, trait: Ear for Cogs, text: "Add 2 to your roll on any trap's table, up to 20."}
    half-orc: {ability: Str, speed: 6, trait: Roused, text: "While bloodied, you deal 1 extra damage."}

animal-names:
  title: Names for Animals
  origin: original
  rows: [Biscuit (wry), Duchess (wry), Old Regret, Thimble, Alderman (wry), Mustard (wry), Patience, Gallows, Button (wry), Widow, Turnip (wry), Marshal,
    Clover, Second Helping (wry), Nettle, Bishop, Tuppence (wry), Madam (wry), Soot, Hazard]

usual-party:
  title: The Classes of a Party, in Order
  origin: original
  rows: [[fighter, paladin], [cleric, warlord], [rogue, ranger], [wizard], [barbarian, ranger], [paladin, warlord]]

classes:
  title: Classes
  origin: original
  note: >-
    `hit_points` are those at level 1, before Constitution, and those gained at each level after. The first of `gear`
    is the weapon whose die {w:1} rolls. A power is [use, level, name, text].
  entries:
    fighter:
      abilities: [Str, Con, Dex, Wis, Cha, Int]
      hit_points: [27, 6]
      gear: [longsword, mail, shield, sling]
      skills: [Athletics, Endurance, Resolve]
      advice: Stand in the doorway and make them come through you.
      feature: Hold the Line
      text: "A foe next to you has -2 to hit anyone else."
      powers:
        - [at-will, 1, Shield Shove, "Melee, {ac}; {w:1}, push 1 square and step after."]
        - [at-will, 1, Wide Cut, "Melee, {ac}; {w:1}, and {mod} damage to another foe next to you."]
        - [at-will, 1, Measured Blow, "Melee, {ac} with +2; {w:1} less 2."]
        - [encounter, 1, Boot and Blade, "Melee, {ac}; {w:2}, and prone."]
        - [encounter, 1, Pommel Strike, "Melee, {fort}; {w:1}, and dazed for a round."]
        - [daily, 1, Settle It, "Melee, {ac}; {w:3}. Not spent on a miss."]
        - [utility, 2, After Me, "Encounter, move: swap places with an ally within 2."]
        - [encounter, 3, Clear a Space, "Burst 1, {ac}; {w:1}, and push 1."]
        - [daily, 5, Break the Guard, "Melee, {ac}; {w:3}, and -2 AC for the fight. Miss: half."]
        - [utility, 6, Grit, "Daily, minor: gain {plus:6} temporary hit points."]
        - [encounter, 7, Answer in Kind, "Free, when a neighbour hits an ally: {ac}; {w:2}."]
        - [daily, 9, Last One Standing, "Burst 1, {ac}; {w:3}. Regain 5 hit points for each hit."]
        - [utility, 10, Not Today, "Daily, free: at 0 hit points, go to 15 instead."]
    paladin:
      abilities: [Str, Cha, Con, Wis, Int, Dex]
      hit_points: [26, 6]
      gear: [longsword, mail, shield, symbol]
      skills: [Diplomacy, Religion, Resolve]
      advice: Pick the worst thing in the room and make it your business.
      feature: Kind Hands
      text: "Once a fight, minor: a neighbour regains {plus:4} hit points."
      powers:
        - [at-will, 1, Bright Edge, "Melee, {ac}; {w:1} radiant, and +2 damage if the target is bloodied."]
        - [at-will, 1, Sheltering Blow, "Melee, {ac}; {w:1}, and a neighbour has +2 AC for a round."]
        - [at-will, 1, Call Out, "Range 5, {will}; {d:6} radiant, and pull 2 squares."]
        - [encounter, 1, Oath Stroke, "Melee, {ac}; {w:2}, and the target can attack only you for a round."]
        - [encounter, 1, Shaming Look, "Range 5, {will}; {d:10} psychic, and weakened for a round."]
        - [daily, 1, Dawn Breaks, "Melee, {ac}; {w:3} radiant. Miss: half."]
        - [utility, 2, Mine to Bear, "Encounter, free: take a hit meant for a neighbour."]
        - [encounter, 3, Rallying Cut, "Melee, {ac}; {w:2}, and allies within 3 each make a save."]
        - [daily, 5, Ring of Vows, "Burst 2, {will}; {dd:8} radiant, and slowed (save ends)."]
        - [utility, 6, Clean Hands, "Daily, standard: cure a neighbour's disease."]
        - [encounter, 7, Thunderous Charge, "Charge, {ac}; {w:3}, and prone."]
        - [daily, 9, Judgement, "Melee, {ac}; {w:4} radiant, and stunned for a round."]
        - [utility, 10, Stand Up, "Daily, minor: every dying ally on the card wakes with 10 hit points."]
    cleric:
      abilities: [Wis, Str, Con, Cha, Int, Dex]
      hit_points: [23, 5]
      gear: [mace, mail, symbol]
      skills: [Religion, Nature, Diplomacy]
      advice: Keep everyone standing, and within 5 squares of you.
      feature: Word of Comfort
      text: "Twice a fight, minor: an ally within 5 regains a quarter of their hit points."
      powers:
        - [at-will, 1, Candle Flame, "Range 6, {ref}; {d:8} radiant, and the next ally to attack it has +2."]
        - [at-will, 1, Bell and Mace, "Melee, {ac}; {w:1}, and an ally within 5 makes a save."]
        - [at-will, 1, Reproach, "Range 6, {will}; {d:6} psychic, and -2 to hit for a round."]
        - [encounter, 1, Begone, "Blast 3, {will}; {d:8} radiant, and push 2 squares."]
        - [encounter, 1, Tithe, "Melee, {ac}; {w:2}, and an ally within 5 regains {mod} hit points."]
        - [daily, 1, Lamp in the Dark, "Burst 2, {will}; {dd:6} radiant. Allies in it regain 5 hit points."]
        - [utility, 2, Small Mercy, "Encounter, free: an ally within 5 rerolls a save."]
        - [encounter, 3, Be Still, "Range 6, {will}; {dd:6} psychic, and immobilised for a round."]
        - [daily, 5, Watchful Saint, "Range 6, {ref}; {ddd:8} radiant, and ongoing 5 (save ends)."]
        - [utility, 6, Loaves, "Daily, standard: all allies within 3 regain {plus:5} hit points."]
        - [encounter, 7, Noon, "Burst 1 within 6, {fort}; {dd:8} radiant, and blinded for a round."]
        - [daily, 9, The Great Bell, "Burst 3, {fort}; {ddd:10} thunder, and prone. Miss: half."]
        - [utility, 10, Sanctuary, "Daily, minor: allies within 2 have +2 to defences for the fight."]
    warlord:
      abilities: [Str, Cha, Int, Con, Wis, Dex]
      hit_points: [24, 5]
      gear: [spear, mail, dagger]
      skills: [History, Diplomacy, Athletics]
      advice: Your best weapon is whoever stands next to the enemy.
      feature: On Your Feet
      text: "Twice a fight, minor: an ally within 5 regains a quarter of their hit points."
      powers:
        - [at-will, 1, "Now!", "An ally within 5 makes a basic attack, with +2 damage."]
        - [at-will, 1, Herd Them, "Reach 2, {ac}; {w:1}, and slide 1 square."]
        - [at-will, 1, Cover the Step, "Reach 2, {ac}; {w:1}, and an ally within 3 shifts 1."]
        - [encounter, 1, Pincer, "Reach 2, {ac}; {w:1}, and an ally next to the target makes a basic attack."]
        - [encounter, 1, Show the Gap, "Reach 2, {ref}; {w:2}, and allies have +2 to hit it for a round."]
        - [daily, 1, First Over the Wall, "Charge, {ac}; {w:3}. Allies gain 5 temporary hit points."]
        - [utility, 2, Dress Ranks, "Encounter, move: every ally within 5 shifts 2."]
        - [encounter, 3, Pin It Down, "Reach 2, {ac}; {w:2}, and immobilised for a round."]
        - [daily, 5, All Together, "Three allies within 5 each make a basic attack, with +2."]
        - [utility, 6, As We Practised, "Daily, free: the party adds 10 to this round's initiative."]
        - [encounter, 7, Break Their Nerve, "Reach 2, {ac}; {w:3}, and its allies have -2 on morale."]
        - [daily, 9, The Turning Point, "Reach 2, {ac}; {w:4}. Each ally regains an encounter power."]
        - [utility, 10, One More Push, "Daily, minor: an ally within 5 gains an Action Point."]
    rogue:
      abilities: [Dex, Cha, Wis, Con, Str, Int]
      hit_points: [22, 5]
      gear: [short-sword, leather, sling, picks]
      skills: [Thievery, Stealth, Acrobatics, Perception]
      advice: Go first at traps and second into fights. Always flank.
      feature: Sneak Attack
      text: "Once a round, deal 1d8 more to a flanked, dazed or prone target."
      powers:
        - [at-will, 1, Between the Plates, "Melee, {ref}; {w:1}."]
        - [at-will, 1, Cut and Run, "Melee, {ac}; {w:1}, and shift 2 squares."]
        - [at-will, 1, Knife from the Sleeve, "Range 5, {ac}; {w:1}."]
        - [encounter, 1, Pocket Sand, "Melee, {ref}; {w:1}, and blinded for a round."]
        - [encounter, 1, After You, "Melee, {will}; {w:2}, and swap places with the target."]
        - [daily, 1, Nicked Vein, "Melee, {ac}; {w:2}, and ongoing 5 (save ends). Miss: half."]
        - [utility, 2, Tumble Past, "Encounter, move: shift 4 squares, even through foes."]
        - [encounter, 3, Bootlaces, "Melee, {ref}; {w:2}, and prone."]
        - [daily, 5, A Fan of Knives, "Blast 3, {ac}; {w:3}. Miss: half."]
        - [utility, 6, I Meant That, "Daily, free: reroll a skill check or a roll on a trap's table."]
        - [encounter, 7, Behind You, "Shift 3, then melee, {ac}; {w:3}, and dazed for a round."]
        - [daily, 9, The Quiet Word, "Melee, {fort}; {w:5}, or {w:7} if the target is bloodied."]
        - [utility, 10, Never Here, "Daily, free: when hit, take no damage and shift 3."]
    ranger:
      abilities: [Dex, Wis, Con, Str, Int, Cha]
      hit_points: [23, 5]
      gear: [longbow, leather, short-sword]
      skills: [Nature, Perception, Stealth, Athletics]
      advice: Stay at the back, and finish what others start.
      feature: Quarry
      text: "Once a round, deal 1d4 more to the foe nearest you."
      powers:
        - [at-will, 1, Loose and Step, "Range 15, {ac}; {w:1}, and shift 1 before or after."]
        - [at-will, 1, Two on the String, "Range 15, two targets, {ac}; 1d10 damage each."]
        - [at-will, 1, Leg Shot, "Range 15, {ac}; {w:1}, and slowed for a round."]
        - [encounter, 1, Nail the Cloak, "Range 15, {ref}; {w:1}, and immobilised for a round."]
        - [encounter, 1, Through and Through, "Range 15, {ac}; {w:2}, and {mod} damage to a foe next to it."]
        - [daily, 1, The Arrow I Was Saving, "Range 15, {ac}; {w:3}. Miss: half."]
        - [utility, 2, Read the Dust, "Daily, free: look at the top Event Card."]
        - [encounter, 3, Spoil the Aim, "Free, when a foe attacks: {ac}; {w:1}, and its attack has -4."]
        - [daily, 5, Rain, "Burst 1 within 15, {ac}; {w:2}. Miss: half."]
        - [utility, 6, Out of Reach, "Encounter, free: when a foe comes next to you, shift 3."]
        - [encounter, 7, Ricochet, "Range 15, two targets, ignoring cover, {ac}; {w:2}."]
        - [daily, 9, Heartseeker, "Range 15, {ac}; {w:5}; critical on 18 to 20."]
        - [utility, 10, Old Campaigner, "Daily, free: cancel a random encounter as it is rolled."]
    wizard:
      abilities: [Int, Wis, Dex, Con, Cha, Str]
      hit_points: [19, 4]
      gear: [staff, robes, dagger]
      skills: [Arcana, History, Religion, Nature]
      advice: Minions are your business. Keep a friend between you and the rest.
      feature: Well Read
      text: "Once a day, cast a ritual of level {plus:0} or lower that needs only herbs, with no scroll."
      powers:
        - [at-will, 1, Hot Coal, "Burst 1 within 10, {ref}; {d:4} fire."]
        - [at-will, 1, Rude Shove, "Range 10, {fort}; {d:8}, and push 2 squares."]
        - [at-will, 1, Cold Feet, "Range 10, {fort}; {d:8} cold, and slowed for a round."]
        - [encounter, 1, Slam of Doors, "Blast 3, {fort}; {dd:6} thunder, and prone."]
        - [encounter, 1, Swarm of Commas, "Burst 1 within 10, {will}; {d:8} psychic, and dazed for a round."]
        - [daily, 1, Forty Winks, "Burst 1 within 10, {will}; stunned (save ends). Miss: slowed for a round."]
        - [utility, 2, Pane of Air, "Encounter, free: +4 AC and Ref against one attack, after it is rolled."]
        - [encounter, 3, Forked Spark, "Range 10, three targets, {ref}; {dd:6} lightning."]
        - [daily, 5, Small Sun, "Burst 2 within 10, {ref}; {ddd:6} fire. Miss: half."]
        - [utility, 6, Shortcut, "Encounter, move: teleport 6 squares."]
        - [encounter, 7, Floor of Treacle, "Burst 2 within 10, {ref}; {dd:8} acid, and immobilised for a round."]
        - [daily, 9, Briefly a Frog, "Range 10, {will}; {ddd:10}, and stunned (save ends). Miss: half."]
        - [utility, 10, Second Draft, "Daily, minor: regain a spent daily power of level 5 or lower."]
    barbarian:
      abilities: [Str, Con, Dex, Cha, Wis, Int]
      hit_points: [28, 6]
      gear: [greataxe, hide, sling]
      skills: [Athletics, Endurance, Nature]
      advice: Charge. If that does not work, charge something else.
      feature: Momentum
      text: "Once a round, when you fell a foe, shift 2 and gain {half:3} temporary hit points."
      powers:
        - [at-will, 1, Headlong, "Charge, {ac}; {w:1} plus 2."]
        - [at-will, 1, Wild Swing, "Melee, {ac}; {w:1} plus 1d6. Foes have +2 to hit you for a round."]
        - [at-will, 1, Shoulder, "Melee, {fort}; {w:1}, and push 1 square."]
        - [encounter, 1, Throw Him at the Others, "Melee, {fort}; {w:1}, push 3, and {mod} damage to all next to it."]
        - [encounter, 1, Timber, "Melee, {ac}; {w:2}, and prone."]
        - [daily, 1, Red Mist, "Melee, {ac}; {w:2}. Hit or miss, +2 damage for the fight."]
        - [utility, 2, Over the Table, "Encounter, move: leap 5 squares, over anything."]
        - [encounter, 3, Roar, "Blast 3, {will}; {d:8} thunder, and push 2 squares."]
        - [daily, 5, Whirlwind, "Burst 1, {ac}; {w:2}, and prone. Miss: half."]
        - [utility, 6, Only a Scratch, "Encounter, free: end one condition on you."]
        - [encounter, 7, Return the Favour, "Free, when you are bloodied: melee, {ac}; {w:2}."]
        - [daily, 9, Split the Anvil, "Melee, {ac}; {w:5}. Miss: half."]
        - [utility, 10, Too Angry, "Daily, minor: regain 5 hit points each turn while bloodied, for the fight."]

henchmen:
  title: Henchmen, Companions and Animals
  origin: original
  note: Built as classes are, with lower scores and fewer powers.
  entries:
    shield-bearer:
      abilities: [Str, Con, Wis, Dex, Cha, Int]
      hit_points: [26, 5]
      gear: [mace, hide, shield]
      skills: [Athletics, Endurance]
      advice: Paid to stand in front.
      feature: Interpose
      text: "A neighbour of your choice has +1 AC."
      powers:
        - [at-will, 1, Rim Strike, "Melee, {ac}; {w:1}, and push 1 square."]
        - [utility, 1, Get Down, "Encounter, free: take a hit meant for a neighbour."]
        - [encounter, 1, Wall of One, "Melee, {fort}; {w:2}, and prone."]
    crossbowman:
      abilities: [Dex, Wis, Con, Str, Int, Cha]
      hit_points: [21, 4]
      gear: [crossbow, leather]
      skills: [Perception, Stealth]
      advice: Counts every bolt, and bills for it.
      feature: Rest the Stock
      text: "+1 to hit on a turn without moving."
      powers:
        - [at-will, 1, Aimed Bolt, "Range 12, {ac}; {w:1}, ignoring cover."]
        - [utility, 2, Duck and Wind, "Encounter, minor: gain cover for a round."]
        - [encounter, 1, The Heavy Bolt, "Range 12, {ac}; {w:2}, and push 2 squares."]
    linkboy:
      abilities: [Dex, Cha, Wis, Con, Int, Str]
      hit_points: [18, 4]
      gear: [sling, robes, lantern]
      skills: [Perception, Acrobatics]
      advice: Carries the light, and sees things first.
      feature: Lantern High
      text: "Foes within 2 squares have no concealment."
      powers:
        - [at-will, 1, Stone and Scamper, "Range 10, {ac}; {w:1}, and shift 1."]
        - [utility, 1, Look Out, "Daily, free: an ally rerolls on a trap's table."]
        - [encounter, 3, Hot Oil, "Range 3, {ref}; {d:6} fire, and ongoing 3 (save ends)."]
    sawbones:
      abilities: [Wis, Int, Con, Dex, Cha, Str]
      hit_points: [20, 4]
      gear: [staff, robes, bandages]
      skills: [Nature, Religion]
      advice: Has lost very few patients who paid in advance.
      feature: Poultice
      text: "Once a fight, minor: a neighbour regains {plus:5} hit points."
      powers:
        - [at-will, 1, Pepper Puff, "Range 3, {fort}; {d:4} poison, and -2 to hit for a round."]
        - [utility, 1, Smelling Salts, "Encounter, minor: a neighbour makes a save with +2."]
        - [encounter, 3, Ether, "Melee, {fort}; {d:6} poison, and stunned for a round."]
    locksmith:
      abilities: [Dex, Int, Wis, Con, Cha, Str]
      hit_points: [19, 4]
      gear: [short-sword, leather, picks]
      skills: [Thievery, Perception]
      advice: Does not ask whose door it is.
      feature: Steady Hands
      text: "A natural 1 on Thievery is only a failure."
      powers:
        - [at-will, 1, Find the Hinge, "Melee, {ref}; {w:1}."]
        - [utility, 1, Wedge, "Daily, minor: no adversary comes in by one exit for two rounds."]
        - [encounter, 3, Undo the Buckles, "Melee, {ref}; {w:1}, and -2 AC for the fight."]
    hedge-mage:
      abilities: [Int, Wis, Dex, Con, Cha, Str]
      hit_points: [17, 4]
      gear: [staff, robes]
      skills: [Arcana, History]
      advice: Was very nearly admitted to a college.
      feature: Second Opinion
      text: "Neighbours have +2 on Arcana."
      powers:
        - [at-will, 1, Fizz, "Range 8, {ref}; {d:6} lightning."]
        - [utility, 2, Puff of Smoke, "Encounter, move: teleport 3 squares."]
        - [encounter, 1, The One Good Spell, "Burst 1 within 8, {ref}; {dd:6} fire."]
    war-dog:
      abilities: [Str, Dex, Wis, Con, Cha, Int]
      hit_points: [22, 5]
      gear: []
      skills: [Perception, Athletics]
      advice: Loyal to whoever last had sausages.
      feature: Good Nose
      text: "The party is never surprised."
      animal_speed: 7
      powers:
        - [at-will, 1, Drag Down, "Melee, {ac}; {d:6}, and slowed for a round."]
        - [utility, 2, Fetch, "Encounter, move: drag a fallen ally 4 squares."]
        - [encounter, 1, Go for the Arm, "Melee, {ac}; {dd:6}, and weakened for a round."]
    pack-mule:
      abilities: [Con, Str, Wis, Dex, Cha, Int]
      hit_points: [30, 6]
      gear: []
      skills: [Endurance, Resolve]
      advice: Carries everything, and forgives nothing.
      feature: Panniers
      text: "Neighbours use any of the party's gear as a free action."
      animal_speed: 6
      powers:
        - [at-will, 1, Kick, "Melee, {fort}; {d:6}, and push 2 squares."]
        - [utility, 2, Will Not Budge, "Encounter, free: ignore a push, pull, slide or fall."]
        - [encounter, 3, Both Hooves, "Melee, {fort}; {dd:8}, and prone."]
    hawk:
      abilities: [Dex, Wis, Cha, Con, Str, Int]
      hit_points: [15, 3]
      gear: []
      skills: [Perception, Acrobatics]
      advice: Regards the party as a kind of perch.
      feature: On the Wing
      text: "Flies, and ignores terrain and traps."
      animal_speed: 8
      powers:
        - [at-will, 1, Rake, "Melee, {ref}; {d:4}, and shift 2 squares."]
        - [utility, 2, Scout, "Daily, free: look at the top Dungeon Card."]
        - [encounter, 3, At the Eyes, "Melee, {ref}; {d:6}, and blinded for a round."]

second-wind:
  title: Second Wind
  origin: transcribed
  note: Every ready-made character buys it.
  rows:
    - [at-will, 1, Second Wind, "Standard action: regain {quarter} hit points."]
