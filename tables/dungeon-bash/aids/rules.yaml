encounter-tracks:
  title: The Random Encounter Number
  origin: original
  note: Each gives about one wanderer in five areas. Rolled every turn, the number must start below 1 to do so.
  entries:
    by-area: {first: 1, last: 12, marks: {1: min, 2: start, 3: after, 6: combat}}
    by-turn: {first: -6, last: 6, marks: {-6: min, -5: after, -4: start, 0: combat}}

aid-ways:
  title: How the Ways of Play Differ
  origin: original
  entries:
    gm:
      track: by-area
      words: {unaware: on the lettered squares that the key gives.}
    mixed:
      track: by-area
    solo:
      track: by-turn
      words:
        check: "**Check** at the start of every turn: wanderers come on a d20 roll of the number or less (at 0 or below, skip the roll). Then raise it by 1."
        in-combat: When a fight starts, move to *combat*, and go on checking every round.
        rest-checks: Check for wanderers twice, against 4 or the current number if that is higher.
        secret-doors: dead ends and rooms with no other exit may have one (Search DC {plus:20}). One try each, as a standard action; +2 for taking a full round.
        caches: in a room with no chest, Search DC 20 finds 1d6 x {gp:1}, and as much again for every 5 points over.

aid-words:
  title: The Aids' Words, Unless a Way of Play Has Its Own
  origin: original
  entries:
    check: "**Check** on entering each area, and whenever the key says so: wanderers come on a d20 roll of the number or less. Then raise it by 1."
    in-combat: When a fight starts, move to *combat*, and check only if the key says so.
    rest-checks: Check for wanderers twice, against the current number.
    secret-doors: the key gives the DC. One try each, as a standard action; +2 for taking a full round.
    caches: the key gives each room's DC and what is found.
    unaware: deal out melee, ranged and casters in turn, one to the middle of each row of squares, from the second row back. Start again when the rows run out.
    the-way: learn the next way to take towards the goal

aid-victim-dice:
  title: The Die That Picks a Character, by Size of Party
  origin: original
  entries: {3: d4 (rerolling 4), 4: d4, 5: d6 (rerolling 6), 6: d6}

aid-familiar-foes:
  title: Foes That Need No Knowledge Check
  origin: original
  by: level
  rows:
    1-2: No foe is familiar yet.
    3-20: Foes of CR {plus:-2} or less need no check.

aid-rules:
  title: Rules at the Table
  origin: original
  note: The track joins `wanderers`, and the spells that the party could cast join `spells`.
  entries:
    wanderers:
      title: Wanderers
      text: ["A coin on the track marks the Random Encounter Number. It begins on *start*."]
      bullets:
        - "{check}"
        - "{in-combat} When it ends, move to *after*."
        - "**No check** in a quest room, while two hostile groups are in play, or while talking to an NPC. The number does not rise during talk."
        - "**Units:** an NPC or spell may shift the coin, one box a unit, but never below *min*."
    turns:
      title: Turn order
      bullets:
        - "**Initiative Count Number (ICN):** rank the party once by initiative bonus, best first. Outside a fight they act in that order, with a round's actions each."
        - "**A fight** ends the turn at once: roll initiative. Latecomers roll their own. Everyone has their best weapon in hand, crossbows loaded."
        - "**A random character:** roll {victim-die} for the ICN."
    surprise:
      title: Surprise
      bullets:
        - "**At a door:** everyone within 20 ft rolls Move Silently against the foes' Listen. If unheard, the party has a surprise round."
        - "**If heard,** casters have had one round to prepare, plus one for every 5 points of the margin. Foes with Hide roll it against Spot; any that nobody sees has a surprise round. Disguises and the like work now."
        - "**Wanderers** with Move Silently come first and roll it against Listen; if unheard, they have a surprise round. If heard, one character a corridor section may Hide against their Spot to gain one."
    placement:
      title: Placing foes
      bullets:
        - "**Aware:** melee within 2 squares of the entrance, ranged at least 2 squares behind them, casters at the far end."
        - "**Unaware:** {unaware}"
        - "**Wanderers:** at the nearest corner that nobody can see round, as far off as is visible; melee lead, casters trail. If joining a fight, use the second nearest."
    targets:
      title: Armor Factor and targets
      text: ["Armor Factor (AF) is how well protected a character *looks*. Add up what applies; unseen magic and Dexterity count for nothing."]
      bullets:
        - "**Weapons** go for the lowest AF, **spells** for the highest. A Fortitude spell skips a fighter type for the second highest. If AFs are within 1, pick the worse wounded."
        - "**A critical hit or sneak attack** makes its dealer that foe's target until someone else lands one."
        - "**Intelligence 3 or less,** or none: attacks the nearest, and keeps on while that one stays close."
      table:
        header: [Protection, AF]
        rows:
          - [No armour / light / medium / heavy, 0 / 2 / 4 / 6]
          - [Buckler or small shield / large shield, +1 / +2]
          - [Visible magical protection, "+3"]
    traps:
      title: Traps
      text:
        - Whoever opens the door may search and disarm. If the trap goes off, it strikes a random character on the same or an adjacent section (a room, or 20 ft of corridor). Centre any area on the victim, catching as many others as possible.
    searching:
      title: Searching
      bullets:
        - "**Secret doors:** {secret-doors}"
        - "**Hidden coin:** {caches}"
    talking:
      title: Diplomacy and Intimidate
      bullets:
        - "**Diplomacy:** one try an NPC, taking a minute, or one round at -10. The table gives the DC for each new attitude; below the lowest, it worsens a step."
        - "**Intimidate:** beat the NPC's d20 + Hit Dice + Wisdom modifier. It acts as friendly while watched and for 1d6 x 10 minutes more, then turns unfriendly (hostile, if it began unfriendly)."
      table:
        header: [Starts as, Unfriendly, Indifferent, Friendly, Helpful]
        rows:
          - [Hostile, "20", "25", "35", "50"]
          - [Unfriendly, "5", "15", "25", "40"]
          - [Indifferent, "", "1", "15", "30"]
          - [Friendly, "", "", "1", "20"]
    resting:
      title: Resting
      bullets:
        - Rest only in a room. Each character uses a ration and a quarter of a waterskin, regains spells and heals 1 hp a level. Explore two new rooms before resting again.
        - "{rest-checks} Survival DC {plus:10} lowers it by 1, and 1 more for every 5 points over, to no less than 1."
        - Wanderers find one random character on watch, and the sleepers unarmoured. Win within 3 rounds or start the rest again.
    morale:
      title: Morale
      text:
        - When every foe is down to a quarter of its hit points, each makes a Will save or flees. The DC is 10, plus foes fallen, minus foes still conscious. Those who escape take their treasure with them.
    identifying:
      title: Identifying foes
      text:
        - "To act on a foe's weakness, a character needs the Knowledge check in its statistics (DC 10 + Hit Dice): a free action, one try a fight. {familiar-foes} After a blow is resisted, anyone may try another weapon or spell, but not the ideal one."
    big-creatures:
      title: Big creatures
      text:
        - No creature takes more than 20 ft. Doors count as up to 10 ft wide for one that must pass. Huge and larger ones cannot enter a 5 ft corridor; they wait outside, and if the party escapes that way, their roaring brings wanderers at once.
    rewards:
      title: Experience and treasure
      bullets:
        - "**Experience** comes from foes beaten and traps disarmed, never from NPCs or foes that flee. Divide it by {party-size}. Nobody gains more than one level an adventure; halve the awards for a slower climb."
        - "**Treasure:** add coins to the price of every item and divide by {party-size}. Each takes that share, items first and the rest in coin. Whoever holds the dearest item takes any short share. Coins weigh nothing."
    feats:
      title: Three feats
      bullets:
        - "**Expert Watchperson:** +5 Listen and Spot on watch. If not surprised, wake everyone at once."
        - "**Light Sleep:** count as awake when a rest is ambushed, whoever is on watch."
        - "**Track** (extra use): a standard action and Survival DC 25 reveal every creature nearby. Also +2 Survival when resting."
        - Leadership is not allowed.
    spells:
      title: Altered spells
