aid-chart-sets:
  title: The Reaction Charts That a GM Needs
  origin: original
  by: level
  rows: {1-8: basic, 9-20: advanced}

aid-chart-terms:
  title: What the Reaction Charts Mean
  origin: original
  rows:
    - title: Terms
      bullets:
        - "**Target:** the last character to land a critical hit or sneak attack on it. Failing that, the lowest AF for weapons and the highest for spells (second highest, if a Fortitude spell would hit a fighter type)."
        - "**In reach:** open to its melee attack now. **In range:** in sight, and within one move or the range of its missile or spell."
        - "**Safe move:** one that draws no attack of opportunity, such as a 5 ft step."
        - "**Mortally wounded:** at half its hit points or less. **Dim:** Intelligence 3 or less, or none."
    - title: Habits
      bullets:
        - "**Spells** go highest level first. Free abilities, such as rage or Dodge, are used at the first chance."
        - "**Subtypes** (sneak, special, melee, offensive, defensive) are in its statistics. A *melee* archer or caster, once attacked in melee, keeps to the melee chart."
        - "**Feats:** full Power Attack, and Manyshot or else Rapid Shot, only against the two lowest AFs. Full Combat Expertise when fighting defensively. Spring Attack away whenever that is safe."

aid-charts:
  title: Reaction Charts
  origin: original
  entries:
    basic:
      title: How Foes Fight
      layout: charts
      charts:
        - title: Melee
          questions:
            - {ask: "Is it dim?", then: "Attack the nearest character, moving if need be."}
            - {ask: "Is a special attack ready and in range?", then: "Use it on the target, or on most characters."}
            - {ask: "Is the target in reach?", then: Make a full attack on the target.}
            - {ask: "Would a safe move bring the target in reach?", then: Make that move and attack the target.}
            - {ask: "Is it a sneak, with the target in range?", then: "Move to flank, risking attacks of opportunity, and attack."}
            - ask: Is anyone else in reach?
              further:
                ask: Is it mortally wounded?
                then: Fight defensively against the lowest AF in reach.
                otherwise: Make a full attack on the lowest AF in reach.
            - {ask: "Can it charge or safely reach anyone?", then: Do so and attack the lowest AF.}
          otherwise: Move twice towards the target, by the safest way.
        - title: Ranged
          questions:
            - {ask: "Is it dim?", then: Attack the nearest character with whatever reaches.}
            - {ask: "Melee subtype, and attacked in melee this fight?", then: Use the melee chart from now on.}
            - ask: Is it within a character's reach?
              further:
                ask: Would a safe move get it clear?
                then: Step clear and shoot the target.
                otherwise: Strike the lowest AF in reach.
            - {ask: "Is a special attack ready and in range?", then: "Use it on the target, or on most characters."}
            - {ask: "Is the target in range?", then: Shoot the target. A sneak first closes to 30 ft.}
            - {ask: "Would a safe move bring the target in range?", then: Make that move and shoot.}
            - {ask: "Is anyone else in range?", then: Shoot the lowest AF in range.}
          otherwise: Move to where it can see the target, keeping its distance.
        - title: Caster
          questions:
            - {ask: "Melee subtype, and attacked in melee this fight?", then: Use the melee chart from now on.}
            - {ask: "Is it out of useful spells?", then: "Use the ranged chart, or melee if it has no missiles."}
            - ask: Is it within a character's reach?
              further:
                ask: Would a safe move get it clear?
                then: Step clear, then go on down this chart.
                otherwise: Cast its highest spell defensively.
            - {ask: "Not offensive, with itself or an ally mortally wounded?", then: "Heal or shield the worst hurt. If unable, go on."}
            - {ask: "Defensive, with a protective spell not yet cast?", then: Cast it on itself or the foremost ally.}
            - {ask: "Is the target in range, after a safe move?", then: Use its special attack or highest attack spell on the target.}
            - {ask: "Is anyone else in range?", then: Cast at the highest AF in range.}
          otherwise: Move to where it can see the target, staying behind allies.
    advanced:
      title: How Mighty Foes Fight
      layout: charts
      charts:
        - title: Melee
          questions:
            - {ask: "Is it dim?", then: "Attack the nearest character, with a special attack if ready."}
            - {ask: "Mortally wounded, and able to heal or summon?", then: "Do so, after a safe move away. Once a fight."}
            - {ask: "Would an area attack catch two or more characters?", then: "Use it, placed to catch most and spare allies."}
            - {ask: "Is it holding a character?", then: "Crush, drain or swallow. Spare attacks go to the lowest AF."}
            - ask: Is the target in reach, after a safe move?
              further:
                ask: Has it a special attack not yet resisted?
                then: Use that on the target.
                otherwise: Attack the target, in full if it only stepped.
            - {ask: "Can it fly, teleport or sneak to the target?", then: Do so and attack. Only a sneak risks attacks of opportunity.}
            - {ask: "Can it attack anyone after a safe move?", then: "Attack the lowest AF, defensively if mortally wounded."}
          otherwise: Use its highest ranged ability, or move twice towards the target.
        - title: Ranged
          questions:
            - {ask: "Is it dim?", then: Attack the nearest character with whatever reaches.}
            - {ask: "Melee subtype, and attacked in melee this fight?", then: Use the melee chart from now on.}
            - ask: Is it within a character's reach?
              further:
                ask: Can it safely step, fly or teleport clear?
                then: Do so, then shoot if it still can.
                otherwise: Fight defensively against the lowest AF in reach.
            - {ask: "Mortally wounded, and able to heal, vanish or summon?", then: "Do so, and move into cover. Once a fight."}
            - {ask: "Would an area attack catch two or more characters?", then: "Use it, placed to catch most and spare allies."}
            - {ask: "Is the target in range, after a safe move?", then: "Use a special attack not yet resisted, or else shoot."}
            - {ask: "Is anyone else in range?", then: Shoot the lowest AF in range.}
          otherwise: Take cover, and ready a shot at the first character seen.
        - title: Caster
          questions:
            - {ask: "Melee subtype and attacked in melee, or spells spent?", then: Use the melee chart from now on.}
            - ask: Is it within a character's reach?
              further:
                ask: Can it safely step, fly or teleport clear?
                then: Do so. If it can still cast, go on down.
                otherwise: Cast its highest spell defensively.
            - {ask: "Not offensive, with itself or an ally mortally wounded?", then: "Heal, shield or summon. If unable, go on."}
            - {ask: "Defensive, or first round, with a protection uncast?", then: Cast the highest. An offensive caster goes on instead.}
            - {ask: "Would an area spell catch two or more characters?", then: "Cast the highest, placed to catch most and spare allies."}
            - {ask: "Has magic protected the target from it twice?", then: "Dispel that magic, or switch to the next highest AF."}
            - {ask: "Is anyone in range, after a safe move?", then: "Cast its highest spell at the target, or highest AF available."}
          otherwise: Summon or protect itself, then move to see the target.
