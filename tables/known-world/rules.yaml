rules:
  title: The Figures of the Rules
  origin: corrected
  note: >-
    The limit on minions and the quarter healed by Second Wind are the source's. It leaves the base figures to
    another book, so the rest are ours. The reward is in gold pieces for each point of a standard encounter.
  entries:
    most_minions: 20
    second_wind: 4
    top_level: 10
    largest_party: 8
    action_point_odds: 60
    reward: 1
    defence: 10
    trained: 5
    versus_armour: 3
    versus_other: 1
    armour_gap: 2

set-up:
  title: Setting Up and Exploring
  origin: original
  rows:
    - title: Setting up
      text: ["You need dice, a pencil, figures, and a gridded mat on which to copy a card when a fight starts there."]
      bullets:
        - "**Sort the cards by their backs,** without looking at their faces. The Dungeon Cards are: {stacks}."
        - "**Build the deck.** Shuffle Dungeon B. Shuffle its bottom two cards with the {last} card, and put those back at the bottom. Shuffle Dungeon A, and put it on top.{each-floor}"
        - "**Shuffle the Event Cards.** Keep the Adversary, Treasure and Handout cards face down, to find by their backs. Set any Reference cards aside: a long card goes on there, under its own code. A handout has the number of its entry; turn a Treasure card only once the thing is taken."
        - "**Take a character each,** and visit the trading post. Lay the Start card face up, and read entry 1."
    - title: Exploring
      text: ["Take turns as leader, passing to the left with each new card. The player on the leader's left is the **reader**."]
      bullets:
        - "**Choose an open exit:** one that faces bare table, on any card that has been laid. Going back over laid cards is safe."
        - "**Draw the top Dungeon Card** and lay it there, edge to edge, upright or upside down so that the corridors meet. One of the two always fits. An exit that meets a wall is bricked up. On any card, north is the end with its name."
        - "**The reader finds its entry** by its number, and reads the *italics* aloud. Settle any fight, trap or Event Card first. The reader looks over the bullets, and gives out a **bold** thing's when someone examines it, or it matters."
        - "**With no open exit left,** there is a secret way. Choose any wall of a card that faces bare table, make a noise roll, and lay the next card there. So the Goal card can always be reached."
        - "**The game ends** when the goal is won or lost, or the party gives up. Read the Finale."
    - title: Checks and noise
      bullets:
        - "**A check** is a d20 plus a skill, and succeeds if it reaches the DC. One character tries, once, unless all are told to."
        - "**A natural 1** on a check is a critical failure. On Perception or Thievery, roll a random trap; on any other skill, roll a random encounter."
        - "**A noise roll** is a d20: on 1-5, roll a random encounter. Noise made in a fight is rolled for when it ends."
        - "**Traps:** the leader rolls to notice one. A noticed trap may be disarmed by anyone, or edged past if everyone passes {dodge}. Otherwise each character on the card rolls on its table, and it is spent. \"For the encounter\" then means until the next fight ends."
    - title: Rests and rewards
      bullets:
        - "**After a fight,** regain encounter powers and your Action Point. Second Wind can be used until you are whole; anyone without it regains half of their hit points."
        - "**Between fights** there is no Second Wind, so a trap's wounds are carried into the next. Roll saves at once, taking any ongoing damage before each try. A card takes ten minutes, so an hour is six cards."
        - "**A long rest** takes a ration each and two noise rolls, and restores everything."
        - "**Experience** equals the points of adversaries beaten or routed, shared equally. Every 10 XP buys 1 point in town: a level costs 10, a power 10 for each of its levels, and a utility power 5."
        - "**Planned encounters** have a set parcel. Random ones pay out by their stars."
        - "**To compete,** each player keeps the points of what they fell. The highest total takes first pick of the treasure."
      table:
        header: [Stars, Morale checks, Each random foe pays]
        rows:
          - [★ easy, All, Its points in cp]
          - [★★ standard, Those below the party's lowest level, Half its points in sp]
          - [★★★ difficult, Those below the party's lowest level, Half its points in gp]
    - title: Money and rituals
      bullets:
        - "**Coins:** 100 cp make 1 sp, 100 sp make 1 gp, and 100 gp make 1 pp. Things sell for half their price."
        - "**A ritual** is cast between fights, from a scroll (once) or a book, and uses up its components. It may be up to four levels above its caster."

combat:
  title: Fighting
  origin: original
  rows:
    - title: Rounds and turns
      bullets:
        - "**To start,** the party stands within 2 squares of where it came in. Adversaries stand on their letters in the entry's map, or else as far from the party as they can. Whoever is surprised misses the first round."
        - "**Initiative** is rolled every round: a d20 plus the modifier, once for each kind of adversary. Act from highest to lowest; characters win ties."
        - "**A turn** has a standard, a move and a minor action, and any free ones. Each may be traded for a lesser. A power is a standard action unless it says otherwise. An encounter power is used once a fight, and a daily one once between long rests."
        - "**An Action Point** buys one extra turn, taken between other turns. Each character has one a fight."
    - title: Moving
      bullets:
        - "**A move** is your speed in squares, diagonals included. A **shift** is 1 square unless more are given."
        - "**Blocking terrain** stops movement. **Hindering terrain** costs double. Furniture hinders; pillars, statues and other tall things block. They are listed under Terrain."
        - "**Opportunity attack:** a free basic attack on a foe that leaves your side without shifting, or shoots from there. Being pushed, pulled or slid provokes none."
        - "**A charge** takes the standard and move actions: go up to twice your speed, then make a melee basic attack with +1."
    - title: Attacking
      bullets:
        - "**Roll a d20** and add the bonus. It hits if it reaches the defence named (AC, Fort, Ref or Will), and does the damage or whatever follows. An adversary's basic attack is its first power."
        - "**Reach:** melee is the next square. A **burst** takes in all squares so far from its centre; a **blast** is a block so wide, next to the attacker. Roll against each foe in it."
        - "**Flanking:** two attackers on opposite sides of a target each have +2."
        - "**Line of sight** is blocked by blocking terrain, and by a foe a size larger than the target, but never by friends. Cover gives +2 to defences, and concealment -2 to be hit."
        - "**A natural 20** is a critical hit, for twice the greatest damage. Roll again: another 20 makes it four times. **A natural 1** misses."
    - title: Wounds and death
      bullets:
        - "**Bloodied** is half of full hit points, rounded down, or fewer. Temporary hit points are lost first, and go when the fight ends."
        - "**A save** is a d20, and succeeds on 10 or more. Roll at the end of your turn for each effect marked \"save ends\"."
        - "**At 0 hit points** an adversary is beaten. A character is unconscious and dying, and saves each turn. Three failures running, or -10 hit points, is death. Healing counts up from 0, and wakes them."
        - "**Second Wind** is a standard action that restores a quarter of full hit points, rounded down. No adversary has it."
    - title: Conditions
      text: ["\"For a round\" lasts until the end of the next turn of whoever caused it."]
      table:
        header: [Condition, Effect]
        rows:
          - [Blinded, "-5 to hit; attackers have +2"]
          - [Dazed, "One action a turn; attackers have +2"]
          - [Immobilised, Cannot leave the square]
          - [Ongoing, That much damage at the start of each turn]
          - [Prone, "-2 to hit; melee attackers have +2; standing is a move"]
          - [Slowed, Speed 2]
          - [Stunned, "No actions; attackers have +2"]
          - [Weakened, Deals half damage]
    - title: Running the adversaries
      bullets:
        - "**The player on the left** of whoever's turn it is, or last was, runs them. Follow each one's tactics, use its best power that is ready, and settle ties with a die."
        - "**Recharge** powers come back on a d6 roll of 5 or 6, at the start of its turn. **Once** means once a fight."
        - "**Morale:** when one that checks is first bloodied, roll a d20. On 10 or more it fights to the death; otherwise it routs, and counts as beaten. Minions roll once, together, when half have fallen. Henchmen and animals always check."
        - "**Talk and tricks:** an entry may say what would distract or buy off its adversaries. Where it gives no rule, acting on the hint and passing {talk} or {sneak} earns half the experience and no fight. The boss cannot be avoided."
        - "**Hard and fast:** never more than 20 minions are on the table. Only a boss may have an Action Point."
        - "**A card beats these rules.** In a dispute, each side rolls a d20; the higher decides, and the ruling stands from then on."

card-rules:
  title: The Kit's Rules Cards
  origin: original
  rows:
    - title: Exploring
      bullets:
        - "**Choose an open exit,** draw the top Dungeon Card, and lay it so that the corridors meet."
        - "**The player on the leader's left** reads its entry in the module."
        - "**No open exit?** Choose any outer wall, make a noise roll, and lay the card there."
        - "**Noise roll:** 1-5 on a d20 is a random encounter."
        - "**Natural 1 on a check:** a random trap for Perception or Thievery, or else a random encounter."
        - "**Event Cards** are discarded when done. Shuffle them again if they run out."
    - title: Fighting
      bullets:
        - "**Each round,** roll initiative. A turn is a standard, a move and a minor action."
        - "**Attack:** d20 + bonus against the defence. Flanking +2; charging +1."
        - "**Natural 20:** twice the greatest damage; four times on a second 20."
        - "**Saves and morale:** 10 or more on a d20. Morale is checked once, when bloodied."
        - "**Dying:** three failed saves running, or -10 hit points, is death."
        - "**The player on the left** runs the adversaries."

deck-rules:
  title: How to Play with Each Deck
  origin: original
  entries:
    encounter:
      - "**Draw one** for a random encounter. Of every 20 cards, 12 have one star, 7 have two and 1 has three."
      - "**For a Dungeon Card with stars,** draw until the stars match."
      - "**Each pays out** its points: in cp at one star, half in sp at two, and half in gp at three."
    dungeon:
      - "**Lay any card** to start. Then choose an exit that faces bare table, draw, and lay the card there, upright or upside down, so that the corridors meet."
      - "**With no open exit,** choose any outer wall: it has a secret way."
      - "**Read its Reference card,** which has the same code, and do what its corner says."
      - "**For a goal,** shuffle the card with most stars among the last three."
    event:
      - "**Draw one** when a Dungeon Card calls for it, and read it aloud."
      - "**A check** is a d20 plus a skill against the DC. A noise roll is a d20: 1-5 brings a random encounter."
      - "**Fights** here are planned encounters, and have a set parcel."
    monster:
      - "**To build a fight,** allow {standard} points for each character at two stars: about half as many at one star, and half as many again at three."
      - "**At least half** of a group must be no higher in level than the lowest character. Use at most 20 minions."
      - "**Points** are also experience."
    trap:
      - "**Draw one** for a random trap. The leader rolls to notice it."
      - "**A noticed trap** may be disarmed, or edged past if everyone passes {dodge}."
      - "**Otherwise** each character rolls a d20 on its table. \"For the encounter\" means until the next fight ends."
    npc:
      - "**Draw one** when the party meets someone, and read it aloud."
      - "**One character** makes the check, or the party pays the price. Either wins the help."
      - "**A check** is a d20 plus the skill, against the DC. A noise roll is a d20: 1-5 brings a random encounter."
      - "**Nobody here will fight.** Attacked, they run, and the party makes a noise roll."
    treasure:
      - "**Draw one** for a random treasure. What is in the shaded box must be got past first."
      - "**A check** is a d20 plus the skill, against the DC. A noise roll is a d20: 1-5 brings a random encounter."
      - "**Coins** change at 100 to 1: cp, sp, gp, pp. Things sell for half of the worth shown."
    quest:
      - "**Draw one** for the goal of a dungeon. It is played on the last Dungeon Card, against a three-star encounter whose strongest member is the boss."
      - "**Read the italics and the goal** before setting out. The rule below them is for the last room."
      - "**Put what the rule names** (a cage, a cup, three braziers) at the far side of that room."
      - "**The reward** is paid only if the goal is won."

sheet-rules:
  title: The Reminder on a Character Sheet
  origin: original
  rows:
    - title: On your turn
      bullets:
        - "**Actions:** a standard, a move and a minor."
        - "**Attack:** d20 + bonus. Flanking +2. Charge: twice your speed, +1."
        - "**Natural 20:** twice the greatest damage."
        - "**Save:** 10 or more, as your turn ends."
        - "**Dying:** three failed saves running, or -10, is death."

log:
  title: The Party's Record
  origin: original
  rows:
    - title: Cards and takings
      table: {header: [Card, What happened, Experience, Coins, Other treasure], rows: []}
      blank_rows: 18
    - title: Diseases and curses
      table: {header: [Who, What, How bad], rows: []}
      blank_rows: 3
    - title: Rulings
      text: ["A dispute goes to the higher d20. Write the ruling here: it is now one of the rules."]
      table: {header: [The question, The ruling], rows: []}
      blank_rows: 4
