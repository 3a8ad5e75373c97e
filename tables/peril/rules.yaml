rules:
  title: Rules of Play
  origin: original
  note: The source names no dice for skills and no way to fight. These fit its figures.
  entries:
    rolling:
      title: Rolling
      bullets:
        - "**Roll 3d6.** A total at or under your figure succeeds. Nearly every roll takes Peril off the figure first; the text shows it, as in {climbing}."
        - "**Criticals.** 3 or 4 is a critical success, and 17 or 18 a critical failure, whatever the figure. A critical failure doubles any damage."
        - "**Helping.** Where one rolls for all, each friend trained in a skill that suits may roll first: +1 for a success, -1 for a critical failure."
        - "**Rerolls** belong to the party. Spend one to throw any 3d6 again, and keep the second. For a d12, roll 1d6, and add 6 if a second die shows 4 or more."
        - "**Marching order.** The first is the leader. Say who has the torch. The strongest, heaviest or clumsiest goes by Strength or Stealth."
    fighting:
      title: Fighting
      bullets:
        - "**Nobody runs the monsters.** Players make every roll, and the statistics say whom each one attacks; choose by lot among equals. If a thing in an area makes a monster roll, it needs 10 or less, with no penalty."
        - "**A round.** Each character acts, in any order; then each monster attacks. A surprised side loses its first turn."
        - "**Attack.** Roll Melee or Shooting with the monster's To hit. Deal your damage less its Armour, at least 1. A critical success deals the most possible, ignoring Armour."
        - "**Defend.** Roll Dodge with the monster's To dodge, or take its damage less your Armour, at least 1. Armour helps only in fights."
        - "**Nerve.** When half are down, and when a leader falls, roll 3d6 for the monsters. Over the best Nerve left, they flee or yield."
        - "**Parley.** Before blows, {diplomacy} gets the party past anything that speaks, and {naturalist} past a beast, if it offers what they want or a ration each. Not at the Goal."
        - "**Flight.** Each rolls {acrobatics}, or is attacked once. The party ends in the area that it came from."
        - "**Distance.** All in a fight are in reach. Within 10 ft means two or three, by lot; 30 ft is everyone. Half speed is -2 to flee, and whoever is held or knocked down cannot attack."
    harm:
      title: Harm
      bullets:
        - "**At 0 hit points** a character is down. When the danger is over, roll {health}: success gets up with 1; failure is carried until a rest; a critical failure dies. If all are down at once, all are lost."
        - "**First Aid.** After each fight or Mishap, one {first-aid} roll restores {heal} to one who was hurt in it."
        - "**Rest** takes a unit and a ration each, and restores half of full hit points. Check for wanderers."
        - "**A fall** does 1d6 damage, and 1 more for every 3 yards."
    time:
      title: Time
      bullets:
        - "**An area** takes half an hour, fights included; going back through one takes ten minutes. Investigating takes ten minutes, and trying a lock again half an hour."
        - "**A unit** is four hours, or eight areas. At the end of each, a torch burns out; with no light, all rolls are at a further -3."
        - "**To check for wanderers,** roll 1d6: on 1-2 they come. Check at each rest, and when told to."
        - "**Each floor down** adds 1 to Peril. After the adventure, each survivor gains a level: +1 to every figure but Armour, +1 damage and +4 hit points."
    research:
      title: Research
      bullets:
        - "**Before setting out,** the party may spend a unit on it, once. Each character may roll Research, less the Peril that the party was told."
        - "**Each success** earns the next fact and a reroll; a critical success, two of each. Any critical failure adds 4 to the arrival roll."
    arrival:
      title: Arrival (3d6)
      text:
        - "The roll has been made, and the dungeon is printed to match. If a reroll or the +4 gives another row, use that row's Peril in place of the printed one, and change every penalty and damage roll by the difference. Each step of richer treasure is a third more. A new Theme brings its rule; a new Type costs the party its rerolls."
        - "Then one character may roll {naturalist} or {tracking}, to earn the next fact. A critical failure means another roll here, at +4; the results add up."
    entrance:
      title: Entrances (3d6)
      text:
        - "Subtract 2 if the dungeon is in constant use; add 2 if it is sealed. Each entrance has been rolled. After a reroll, use the new row: perhaps means yes on 4-6 on 1d6."
        - "**Another way in** takes a unit and a Perception roll, less Peril: +2 if trained in the skill that suits the place, -2 if not. Success finds one; a critical success, one 1d6 areas nearer the Goal; a critical failure, a trap. A party that runs out of routes does this too."
    obstacles:
      title: What Bars an Entrance
    exploring:
      title: Exploring
      bullets:
        - "**1. Look ahead.** See what routes lead on. A secret one must be found first."
        - "**2. Judge each.** Hear what the area beyond seems to be, and picture why."
        - "**3. Investigate,** if you like: ten minutes, and one roll of the skill named. Success shows what the area is while there is time to turn back, and a critical success also takes 2 from its Seeming. Failure adds 2 to it; a critical failure, 4."
        - "**4. Go in.** Learn what it is. There is no backing out now."
        - "**5. Cross it.** Deal with any monsters and the Mishap, then the Opportunity, which one character may try once. A party that is stopped or flees loses the Opportunity."
        - "**6. Mark half an hour,** and look ahead again. What has been dealt with stays so."
        - "**The Goal** has its own challenge and a Large Hoard. Once it is won, each player tells one thing about the way out, and the party is out."
    really:
      title: Seeming (3d6)
      text:
        - The roll under each area's name has been made. If investigating changes it, use the row of the new total in its place. The kind of area stays as printed, and any new monsters are wanderers.
    whats-up-ahead:
      title: What's Up Ahead? (3d6)
      text:
        - "To explore past the printed routes, or to play again with the area cards shuffled, roll here on leaving each area. Add the number of areas passed on this floor. Deal a card for each route, seeming side up; keep the Goal's card aside until it is rolled."
    themes:
      title: Themes (d12)
    going-down: {title: Going Down (d12)}
    going-up: {title: Going Up (d12)}

card-rules:
  title: The Rules Cards of a Kit
  origin: original
  entries:
    gm:
      title: Using These Cards
      bullets:
        - "**Area cards** have two sides. As the party looks down a route, lay out that area's card with its number up: it shows what the area seems."
        - "**Turn it over** when they go in, or investigate with success. Neither side shows a secret. Left on the table, the cards make the players' map."
        - "**Encounter and Wanderer cards** are for you. The module cites their codes."
        - "**Treasure cards** go to whoever takes the thing."
    solo:
      title: Using These Cards
      bullets:
        - "**Cut them out backs up,** and read no fronts but the Rules."
        - "**Area cards** have a picture and a number on the back. Keep them in order. A back may be read once a route leads to it."
        - "**Lettered cards** are turned only when something sends you to them."
        - "**Shuffle** the Mishap, Opportunity and Monster piles, each by itself. When one runs out, shuffle it again."
        - "**Every roll is less Peril,** which the Adventure Record tracks. Monster cards have it counted already."
        - "**Now read** Start Here."
    start:
      title: Start Here
      bullets:
        - "**1. Read the briefing,** and write what you know on the Adventure Record. Shop at the outfitter's."
        - "**2. Research,** if you will spend a unit: each may roll {told-research}. Each success earns a reroll and the next of cards R1 to R4. Note any critical failure."
        - "**3. Travel there,** and turn card A."
        - "**4. Get in,** by card N1 or another way."
        - "**5. Explore,** as the next card says, until you find the Goal."
        - "**If {units} units pass,** or the party gives up or is lost, turn card G3."
    loop:
      title: Each Area
      bullets:
        - "**1. Lay out** the card for each route, back up."
        - "**2. Investigate** if you like (ten minutes). On a success, read the front before you choose. Seeming changes by -2 for a critical success, +2 for a failure, +4 for a critical failure."
        - "**3. Go in,** and turn the card. Obey any Occupied, Ambush or Going line. Read the rest of a thing's line only when someone meddles with it."
        - "**4. Draw a Mishap,** then an Opportunity unless you were stopped or fled."
        - "**5. Mark half an hour.**"
        - "**Wanderers** are drawn from this floor's Monster pile."

deck-rules:
  title: The Rules Cards of Decks
  origin: original
  entries:
    dungeon:
      title: Exploring by Cards
      bullets:
        - "**Shuffle,** backs up. Each time you leave an area, roll on What's Up Ahead, adding the areas passed, and deal a card for each route. When it gives the Goal, the next card dealt holds it."
        - "**A back** shows what the area seems. Investigate, with ten minutes and the roll shown, to read the front before you choose."
        - "**Its Seeming** changes by -2 for a critical success, +2 for a failure and +4 for a critical failure."
        - "**Go in,** draw a Mishap and an Opportunity, and mark half an hour."
    encounter: {title: Using This Deck, bullets: ["**Draw one** for guards, for an occupied area, or when wanderers come.", "**The mix** follows one dungeon's ecology: mostly its Primary monsters, then its Secondary and Tertiary, with a few strays.", "**Stars** rate it for this party: one is easy, two fair, three hard."]}
    event: {title: Using This Deck, bullets: ["**Half are Mishaps and half Opportunities,** each in the odds of its table.", "**Draw one** whenever the party lingers, or two for each area, and take any Mishap first."]}
    mishap: {title: Using This Deck, bullets: ["**Draw one in every area entered,** before its Opportunity.", "**A party that is stopped,** or flees, loses the Opportunity.", "**A critical failure** doubles any damage. A fall does 1d6, and 1 more for every 3 yards."]}
    opportunity: {title: Using This Deck, bullets: ["**Draw one in every area entered,** after its Mishap, unless the party was stopped or fled.", "**One character tries it,** once. Friends trained in a skill that suits may help."]}
    monster: {title: Using This Deck, bullets: ["**Each card is one monster** at this Peril. For a standard encounter, take monsters that cost 2 for each character.", "**A minion costs 1,** a standard 2, a brute 4, a leader 5 and a horror 8."]}
    trap: {title: Using This Deck, bullets: ["**Draw one** when a search for another entrance fails critically, or a place ought to be trapped.", "**Read the italics aloud,** then roll. A critical failure doubles any damage. A fall does 1d6, and 1 more for every 3 yards."]}
    npc: {title: Using This Deck, bullets: ["**Draw one** when the party needs someone to talk to.", "**Each wants something.** Give it, or pass the roll, to earn what they offer."]}
    treasure: {title: Using This Deck, bullets: ["**Draw one** when the party earns treasure, and five for a Large Hoard.", "**One character tries the roll,** once. In a hoard there is no roll."]}
    quest: {title: Using This Deck, bullets: ["**Draw one** for the party's Goal, and read the italics aloud.", "**At the Goal,** play its last scene against a leader and followers, who have a Large Hoard."]}
    basics:
      title: Rolls and Fights
      bullets:
        - "**Roll 3d6,** at or under your figure less Peril. 3 or 4 is a critical success, 17 or 18 a critical failure."
        - "**Each round,** characters act, then monsters. Players make all the rolls."
        - "**Attack** with the monster's To hit. **Dodge** with its To dodge. Take Armour from damage, leaving at least 1."
        - "**When half are down,** roll 3d6: over their Nerve, monsters flee."
        - "**To check for wanderers,** roll 1d6: they come on 1-2."
