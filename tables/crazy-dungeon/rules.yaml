# `table` names one of the tables that are made from the game's figures; see generator/rules/crazy_dungeon/aids.py.
aids:
  title: The Rules, in Our Words
  origin: corrected
  note: Turn order, criticals, conditions, the length of a rest and the limits on moves and skills fill gaps in the source.
  entries:
    play:
      title: How to Play
      sections:
        - title: Checks
          text:
            - >-
              A GM runs the monsters and reads the rooms; {fewest-players} to {most-players} players run a character each. You need
              a d8, d12, d20, d% and a coin, which is the d2. For a d4, halve a d8 and round up.
            - >-
              Roll **d20 + the ability's modifier** + any bonus from gear or moves. Reach the target number (**TN**) to pass. In
              an opposed roll the defender wins ties.
          table: modifiers
        - title: Turns
          bullets:
            - In a **round** everyone takes a five-second **turn**, highest Agility score first. Characters go before monsters on a tie.
            - On your turn, **either move or act**. Speed is 2 spaces for each point of Agility, diagonals included; foes block the way.
            - An action is an attack, a psipower, a potion, a skill or working a feature.
            - You may also pay Power for **one move** on your turn, and Block whenever you defend. A move that heals or revives is your action.
        - title: Attacks
          text: ["The target must be within Range: 1 for a sword, fist or monster, 3 for a spear, 7 for a bow."]
          bullets:
            - "**Attack:** roll Strength + weapon (Agility with a bow). The total is the TN for the next two rolls."
            - "**Dodge:** the target rolls Agility. A pass ends it."
            - "**Resist:** otherwise the target rolls Vitality + armour. A failure loses **1 stage**, and 1 more for each point of Damage."
            - "**Criticals:** an attack that shows 20 cannot be dodged, and one that shows 1 misses. Halved damage rounds down."
        - title: Health and death
          text:
            - >-
              Harm moves you one way along the track and healing the other. Dying does not worsen by itself. The Dead stay so
              unless revived. Monsters have shorter tracks, and no penalty.
          table: stages
          bullets:
            - "**A rest** is ten quiet minutes, and heals 1 stage unless you are Severe or Dying. The GM checks for wanderers."
            - "**A night's sleep** in town refills Power and psipowers. A new rank refills Power."
        - title: Conditions
          bullets:
            - "**Surprised:** miss your first turn. Monsters are surprised if everyone's Hide beats their Intelligence check."
            - "**Prone:** -2 to dodge until you spend a turn's movement to stand."
            - "**Held:** no moving or dodging. **Dark** or blinded: -2 to attack and to Notice; monsters see without light."
        - title: Running the monsters
          bullets:
            - They attack on sight, unless their entry offers another way. What they carry as loot adds nothing to their rolls.
            - Walls and shut doors stop a blast or a shriek.
            - The party shares the XP for any monster or trap that it beats or gets past. Only the dead give up loot.
        - title: Fire
          text:
            - >-
              Once the party has entered its room, a fire spreads to one more space at the end of each round. Roll a d8 from its
              newest space, and again if that way is alight or a wall. It never passes a doorway.
            - Whoever moves onto or through it, or is caught by it, loses 1 stage. Putting out a space costs a turn and 1 stage.
          table: rose
        - title: Deep water
          text:
            - >-
              Pass **Strength TN 9** to move at all in it. You can stay under a turn for each point of your Vitality score. After
              that you lose 1 stage a turn, and swim at -1. Aguans, stridercrabs and the undead never drown.
        - title: Skills
          text: ["Anyone may try any skill. Add your rank to Notice and to your role's own. Treat works once on each patient between fights; Craft and Enchant, once a day for each rank."]
          table: skills
        - title: Breaking things
          list: materials
        - title: A new character
          bullets:
            - Roll **2d12** for each ability, again on a total of 2 to 4. Add your race, keeping between 2 and 24.
            - Take a role that nobody else has, {first-power} Power and {first-coins} c.
            - >-
              Every **{xp-a-rank} XP** is a rank, up to {top-rank}: it brings
              {power-a-rank} more Power and your role's next move.
          list: races
    growth:
      title: Roles, Moves and Psipowers
      sections:
        - title: Roles, and their moves by rank
          text: ["Everyone has Hit. Each role's own skills are in brackets."]
          list: roles
        - title: Moves
          text: ["Damage is extra stages lost on a hit. The cost is in Power."]
          list: moves
        - title: Psipowers
          text:
            - >-
              A Psion learns one power a rank, and casts twice a day for each rank. Each casting spends gems of one kind: 1 for
              strength 1 (Unum), 2 for Duo, 3 for Tribus. Harm needs no roll, and nor does any power that names none.
          table: components
        - title: The ten powers
          list: psipowers
