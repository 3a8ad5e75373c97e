# What cards say in their own voice. {blanks} are filled in, and [#{card}] prints as a card's number.
# \_ is a space that does not break.
part: "{part} of {parts}"
onward: "Continued on card {part} of {parts}"
onward-reference: More on its Reference card
onward-own: Continued on a Reference card
onward-numbered: "Continued on card {card}"
reference-code: "B{number}"
statistics-at: "**{name}:** statistics on card\_{card}"
led: "{band} ({letter} is {leader})"
bystander: "{name} ({points}\_hp), card\_{card}"
bystanders: "**In a fight:** {people}."
fact: "**{label}:** “{fact}”"
fact-label: Fact
fact-labels: [First fact, Second fact, Third fact]
parcel: "**{where}:** {items}."
xp: "{xp:,} XP"
in-room: "room {area}"
in-passage: "passage {area}"
wanderer: wanderer
floor-wanderer: "wanderer {floor}"
floor-pile: "Floor {floor} Wanderer"

from-card: "from [#{card}]"
turn: "**Now turn over card** [#{card}]."
turn-next: "**Then turn over card** [#{card}]."
turn-finale: "**This is the last scene:** turn card\_[#{card}] too."
turn-endings: "**Once the party is out,** or can go no further, turn card\_[#{card}]."
turn-story: "**Next,** turn card\_[#{card}]."
endings-title: Afterwards
starting-title: Start Here
preparation: "**Before setting out,** ask around. Turn a card only if its check succeeds."
asking: "**Asking around**"
asked-at: "{check}: card\_[#{card}]."
set-out: "**To set out,** turn card\_1."
quest-done: "**When the goal is one step away,** turn card\_[#{card}]."
quest-lost: "**If the quest is lost** or given up, turn card\_[#{card}]."
fact-at: "**{label},** only once it is earned: card\_[#{card}]."
hearsay-title: What You Are Told
hearsay: A place goes by the number on its card. Mark it on your map, but do not turn that card until the party gets there.
handout: "**Handout: {title}**"
solo-trap: "**Roll Search before reading on.** If nobody finds this trap, or a try at disarming it fails by 5, it strikes a random character."
locked-way: "locked {way}"
closer: "**Looking closer:** card\_[#{card}]."
exit: "**{direction}:** {way}{note}, to card\_[#{card}]."
exit-outside: "**{direction}:** {way}{note}, out of the dungeon."
exit-barred: "**{direction}:** {way}. There is no way through from this side."
onwards: Exit
route-out: "**Out:** {way}."
route-barred: "**{direction}:** {way}, with no way through from this side."
route-key: or use its key
route-one-way: one way
along: "{direction} {place}"
up: Up
down: Down
secret-way: "secret {kind}"
bare-title: Nothing Hidden
nothing: You sound the walls and sift the dust, and find nothing that you had not already seen.

at-the-door: "**At the door:** {text}"
zones-title: Alarms and Returns
zones-rule: >-
  Each place’s card names its zone. Turn that zone’s **alarm** card when a card raises the alarm, or a foe gets away.
  Turn its **return** card when the party comes back to it after leaving the dungeon.
zone-code: "Z{number}"
zone-alarm: The Alarm Is Raised
zone-later: The Party Returns
zone-alarm-at: "alarm, card\_{card}"
zone-later-at: "return, card\_{card}"
zone-held-by: "**Held by:** {holders}."

dungeon-code: "D{area}"
squares: "{across} × {down} squares"
way: "{way} {direction}"
way-noted: "{way} {direction} ({note})"
ways: "**Exits:** {ways}."
dead-end: "**Exits:** none but the way in."
worth: Worth
count: How many
weight: Weight
level: level
hit-points: HP
skills: Skills
labelled: "**{label}:** {text}"
priceless: no price
carried-by: "**Carried by:**"
from-pile: "card {card}"
credits-title: Credits and Licence
credits: "*{title}* was rolled and typeset by Delvepress {version}."
made-again: "This command makes it again:"

rules-title: Using These Cards
rules-gm:
  - "**Before play,** sort the cards by their backs, then by the codes that the module cites."
  - "**When the party meets someone or something,** take out every card with that code. Keep the faces to yourself."
  - "**Hit points** are rolled already. Each creature has a letter, the same as on the room’s map."
  - "**Stars** rate it for this party: ★\_easy, ★★\_fair, ★★★\_hard. Experience is for the whole party to share."
rules-mixed:
  - "**The module** describes the rooms, and these cards say who is in them. Nobody knows until one is drawn."
  - "**When the module calls for a card,** draw the top one of that pile. Tick off hit points beside each creature’s letter."
  - "**Stars** rate it for this party: ★\_easy, ★★\_fair, ★★★\_hard."
rules-solo:
  - "**Keep the numbered cards face down,** in order. Read the briefing, then the card called Start Here."
  - "**Turn a card only when sent to it,** and leave it out afterwards. “Room\_7” only names the place on card\_7: it does not send you there."
  - "**On entering a place,** read its card and settle what it sends you to. Letters on the map show where creatures start. What you beat stays beaten."
  - "**Looking closer** is for when you search, touch or cross anything. Roll Search first: what has a higher DC stays unfound."
  - "**To leave,** pick an exit, get past its lock, and turn its card. Exits on one side count from the north or west. A secret door stays found from both sides."
rules-piles:
  - "**Shuffle each pile** by itself, face down: {piles}. One draw is one card. When a pile runs out, shuffle it again."
rules-reference:
  - "**Reference cards** are never shuffled in. Look one up when a card gives its code."

# Sheets and boxes.
file-title: "{title}: cards"
sheet: "Sheet {number} of {count} · Print at 100%, {manner}"
backs-long-edge: on both sides, flipping on the long edge
backs-short-edge: on both sides, flipping on the short edge
backs-fold: on one side; fold on the dashes, glue, then cut
backs-none: on one side
inch: 1 inch
centimetres: 3 cm
box-one: 1 card
box-cards: "{count} cards"
glue: Glue
box-advice: >-
  **Print at 100%** on card. Cut the solid line; score and fold the dashes. Glue the long flap inside the back.
  Fold in the bottom tabs, then glue the bottom over its flap.
rules-dungeon:
  - "**Dungeon cards** show no secrets. Lay one on the table as the party enters its room."
rules-treasure:
  - "**Treasure cards** go to whoever takes the thing."
rules-events:
  - "**Event cards** are shuffled. The module says when to draw one."
