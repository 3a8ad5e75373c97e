threads:
  title: Threads between rooms
  origin: original
  rows:
    - kind: clue
      first:
        text: A child's **copybook** lies open on a desk by the {wall} wall.
        props: [{kind: desk, spot: wall}]
        notes:
          - "**Copybook:** one rhyme is copied twenty times (handout). It gives the order for the carved beasts in room {second}."
      second:
        text: "Three carved **beasts** jut from the {wall} wall: owl, cat and wren."
        props: [{kind: mural, spot: wall}]
        notes:
          - "**Beasts:** pressed in the order wren, cat, owl (the rhyme in room {first}), they release {worth}. Prising them out takes {force}: {noise}."
      handout:
        title: A Page from a Copybook
        text:
          - Wren wakes first, to greet the light.
          - Cat gets up at noon.
          - Owl comes last, and keeps the night.
          - Press them, and be rich soon.
    - kind: clue
      first:
        text: A folded **receipt** is wedged into a crack at eye level.
        notes:
          - "**Receipt:** a mason's bill (handout). It tells which part of the stone porter in room {second} is hollow."
      second:
        text: A stone **porter** by the {wall} wall stoops under a carved bale.
        props: [{kind: statue, spot: wall}]
        notes:
          - "**Porter:** its left heel twists off (the receipt in room {first}) and holds {worth}. Breaking it up at random drops the bale: {hurt}, and {noise}."
      handout:
        title: A Mason's Bill
        text:
          - "To carving one porter, with bale: forty days."
          - "To hollowing the left heel: two days."
          - "To forgetting that I did so: double."
        signed: Paid in full
    - kind: clue
      first:
        text: A **skeleton** in the corner has a note between its teeth.
        props: [{kind: bones, spot: corner}]
        notes:
          - "**Skeleton:** the note (handout) records its failures with the dial in room {second}, and so gives the answer."
      second:
        text: A bronze **dial**, numbered one to six, tops a plinth.
        props: [{kind: plinth, spot: middle}]
        notes:
          - "**Dial:** four is right (the note in room {first}), and opens the plinth: {worth}. Any other number gives a shock for {hurt}. Bypassing it takes {tinker}."
      handout:
        title: A Scorched Note
        text:
          - "The dial. Tried one: hurt. Tried six: hurt more."
          - Tried both the other odd ones, to be thorough.
          - Tried two. Will have a short rest before the last.
    - kind: clue
      first:
        text: One **hymn sheet** remains on a lectern by the {wall} wall.
        props: [{kind: lectern, spot: wall}]
        notes:
          - "**Hymn sheet:** its verse (handout) tells how to approach the stone lady in room {second}."
      second:
        text: A veiled stone **lady** by the {wall} wall holds out a cup.
        props: [{kind: statue, spot: wall}]
        notes:
          - "**Lady:** approached backwards (the hymn in room {first}), she fills the cup; each drinker regains {heal}, once. Tilting it by hand ({force}) gives one draught, and {bane}."
      handout:
        title: A Hymn
        text:
          - She veils her face, she is so shy,
          - and will not pour for any eye.
          - Come heel before the toe, and she
          - will fill the cup and make it free.
    - kind: clue
      first:
        text: A **label** dangles from a stove-in cask in the corner.
        props: [{kind: barrel, spot: corner}]
        notes:
          - "**Label:** a cellarer's warning (handout) about the three spigots in room {second}."
      second:
        text: "A vat by the {wall} wall has three **spigots**: brass, tin and horn."
        props: [{kind: vat, spot: wall}]
        notes:
          - "**Spigots:** horn pours a cordial that grants {boon}, four draughts (the label in room {first}). Brass and tin pour lye: {hurt} to a taster. Telling them apart takes {nature}."
      handout:
        title: A Cellarer's Label
        text:
          - To the new boy. Metal taps are for scouring floors.
          - The one that grew on a cow is for the master.
          - Do not confuse them as the last boy did.
        signed: The Cellarer
    - kind: clue
      first:
        text: A **love letter** has been pushed between two stones.
        notes:
          - "**Love letter:** never collected (handout). It tells how to open the stone hands in room {second}."
      second:
        text: Two stone **hands** are clasped in a niche in the {wall} wall.
        props: [{kind: niche, spot: wall}]
        notes:
          - "**Hands:** warmed with breath, they part (the letter in room {first}) on a ring worth {worth}. Breaking them takes {force} and brings {bane}."
      handout:
        title: A Letter, Never Collected
        text:
          - Dearest, I have left it where the two hands meet.
          - They are as cold as your father. Breathe on them, as you did on mine, and they will let go.
          - If you wear it on feast day I shall know your answer.
        signed: Your own J.
    - kind: clue
      first:
        text: A clockmaker's **docket** is nailed to a workbench by the {wall} wall.
        props: [{kind: workbench, spot: wall}]
        notes:
          - "**Docket:** it names the hour at which the clock in room {second} unlocks (handout)."
      second:
        text: A stopped **clock**, tall as a man, stands against the {wall} wall.
        props: [{kind: machine, spot: wall}]
        notes:
          - "**Clock:** set to half past four (the docket in room {first}), its case opens on {worth}. Otherwise it takes {pick}, and any failure sets it striking: {noise}."
      handout:
        title: A Clockmaker's Docket
        text:
          - Case altered as ordered, to open at one time only.
          - The customer dines at six, and wishes to count his money for an hour and a half beforehand.
    - kind: clue
      first:
        text: A half-burnt **recipe** lies in the hearth on the {wall} wall.
        props: [{kind: hearth, spot: wall}]
        notes:
          - "**Recipe:** it lists what the stone toad in room {second} will eat (handout)."
      second:
        text: A stone **toad** squats in a corner with its mouth open.
        props: [{kind: statue, spot: corner}]
        notes:
          - "**Toad:** fed salt (the recipe in room {first}), it retches up {worth}. Reaching down its throat also works, but it bites: {maim} ({dodge} avoids)."
      handout:
        title: A Half-Burnt Recipe
        text:
          - ...and never season a dish near the master's toad, which cannot keep anything down after a pinch of what the sea leaves behind.
          - We were an hour picking up the coins.
    - kind: clue
      first:
        text: A sentry's **crib** pokes from a mouldy bedroll in the corner.
        props: [{kind: bedroll, spot: corner}]
        notes:
          - "**Crib:** a reminder (handout) of the reply expected by the iron mask in room {second}."
      second:
        text: An iron **mask** in the {wall} wall whispers, 'Who goes there?'
        props: [{kind: niche, spot: wall}]
        notes:
          - "**Mask:** 'Nobody worth waking' (the crib in room {first}) makes it drop the watch's pay, {worth}. Other replies, or prising it off ({force}), make it bellow: {noise}."
      handout:
        title: A Sentry's Crib
        text:
          - "It says: Who goes there?"
          - "I say: Nobody worth waking."
          - NOT 'a friend'. NOT 'me'. Learn it, or no wages again.
    - kind: clue
      first:
        text: A dancing master's **card** lies trodden into the dirt.
        notes:
          - "**Card:** its steps (handout) work the footplates in room {second}."
      second:
        text: Two brass **footplates**, left and right, are set in the floor.
        props: [{kind: grate, spot: middle}]
        notes:
          - "**Footplates:** left, left, right, then both (the card in room {first}) raises a box holding {worth}. A wrong step kicks back for {hurt}. Levering them up takes {force}."
      handout:
        title: A Dancing Master's Card
        text:
          - The Miser's Jig, in one lesson.
          - Twice on the foot that is nearest your heart, once on the other, then jump with a start.
          - Pupils report that it pays.
    - kind: clue
      first:
        text: A **will** has slipped behind the shelves on the {wall} wall.
        props: [{kind: shelves, spot: wall}]
        notes:
          - "**Will:** it tells which of the jars in room {second} holds the legacy (handout)."
      second:
        text: Three sealed **jars**, gilded, painted and cracked, sit by the {wall} wall.
        props: [{kind: shelves, spot: wall}]
        notes:
          - "**Jars:** the cracked one holds {worth} (the will in room {first}). The others hold choking dust: {hurt} to all within 5 ft ({endure} resists)."
      handout:
        title: A Last Will
        text:
          - To my nephew, who loves show, the gilded jar.
          - To my niece, who loves art, the painted one.
          - To my nurse, who loved a broken old thing, the other. Stand well back from my relations.
    - kind: clue
      first:
        text: A stargazer's **chart** is pinned overhead, curling at the corners.
        notes:
          - "**Chart:** its note (handout) names the true star among those in room {second}."
      second:
        text: Seven silver **stars** are set in a curve on the {wall} wall.
        props: [{kind: mural, spot: wall}]
        notes:
          - "**Stars:** pressing the smallest (the chart in room {first}) grants everyone present {boon}, once. The others burn for {hurt}. Picking the right one unaided takes {arcana}."
      handout:
        title: A Stargazer's Note
        text:
          - Of the Seven Sisters, six are proud and will scorch a suitor.
          - Pay court to the least of them. Nobody ever does, and she is grateful.
    - kind: clue
      first:
        text: A **rag** with writing on it is knotted inside a rusty cage.
        props: [{kind: cage, spot: corner}]
        notes:
          - "**Rag:** a prisoner's message (handout) about the ring bolts in room {second}."
      second:
        text: Five iron **rings** hang in a row on the {wall} wall.
        props: [{kind: chains, spot: wall}]
        notes:
          - "**Rings:** the second from the left unscrews (the rag in room {first}); behind is {worth}. Hauling on any other brings down loose stone: {hurt} ({dodge} avoids)."
      handout:
        title: Writing on a Rag
        text:
          - Five rings. I hung from the second on the left for a year, and worked it loose.
          - All that I won from the guards at dice is behind it.
          - Turn, do not pull. Drink my health.
    - kind: clue
      first:
        text: A bell-ringer's **rota** is tacked above a bench by the {wall} wall.
        props: [{kind: bench, spot: wall}]
        notes:
          - "**Rota:** it gives the peal for the bell in room {second} (handout)."
      second:
        text: A squat **bell** by the {wall} wall has a padded clapper.
        props: [{kind: bell, spot: wall}]
        notes:
          - "**Bell:** three strokes, a pause, then one (the rota in room {first}) restores {heal} to all present, once. {arcana} also finds the peal. Any other makes a din: {noise}."
      handout:
        title: A Ringer's Rota
        text:
          - For fire, ring until tired.
          - For dinner, twice.
          - For the sick and hurt, three, then a breath, then one. Gently, please.
    - kind: clue
      first:
        text: A **packing slip** flutters on an empty crate in the corner.
        props: [{kind: crate, spot: corner}]
        notes:
          - "**Packing slip:** it explains the catch of the stone lion in room {second} (handout)."
      second:
        text: A stone **lion** by the {wall} wall grips a purse in its jaws.
        props: [{kind: statue, spot: wall}]
        notes:
          - "**Lion:** lifting its tail opens the jaws (the slip in room {first}); the purse holds {worth}. Tugging it free takes {force}, and it snaps for {hurt}."
      handout:
        title: A Packing Slip
        text:
          - One lion, guardian pattern, stone.
          - The customer is reminded that the working end is not the end with the teeth.
          - Lift; do not twist. No refunds for fingers.
    - kind: clue
      first:
        text: A torn **diary** page is stuck to the floor with wax.
        notes:
          - "**Diary:** it describes the trick of the mirror in room {second} (handout)."
      second:
        text: A **mirror** on the {wall} wall reflects a purse that is not there.
        props: [{kind: mirror, spot: wall}]
        notes:
          - "**Mirror:** with eyes shut, anyone can reach in and take it (the diary in room {first}): {worth}. Smashing the glass frees it too, and brings {bane}."
      handout:
        title: A Page from a Diary
        text:
          - Tuesday. Bruised my knuckles on that mirror again.
          - Wednesday. Sneezed while reaching, and my arm went in to the elbow! It is only glass while one is looking.
          - Thursday. Called away. Shall fetch it tomorrow.
    - kind: clue
      first:
        text: A **menu** is propped on a table by the {wall} wall.
        props: [{kind: table, spot: wall}]
        notes:
          - "**Menu:** its footnote (handout) tells how to sit at the place laid in room {second}."
      second:
        text: One **place** is laid at a table, the pewter fixed down.
        props: [{kind: table, spot: middle}]
        notes:
          - "**Place:** turning the spoon face down (the menu in room {first}) serves four helpings, each restoring {heal}. Lifting the cover ({force}) gives one, and scalds for {hurt}."
      handout:
        title: A Bill of Fare
        text:
          - Broth of nine herbs. A capon. A restorative jelly.
          - Guests are asked not to shout for the servants, who are invisible and easily hurt.
          - Simply turn your spoon upon its face.
    - kind: clue
      first:
        text: A **sampler** hangs from a nail, its stitches still tight.
        notes:
          - "**Sampler:** its motto (handout) points to the lowest of the drawers in room {second}."
      second:
        text: Nine small **drawers** front a desk by the {wall} wall.
        props: [{kind: desk, spot: wall}]
        notes:
          - "**Drawers:** the bottom middle one, pushed rather than pulled, holds {worth} (the sampler in room {first}). Pulling any drawer fires a needle: {hurt}. Disarming them takes {tinker}."
      handout:
        title: A Stitched Sampler
        text:
          - Be lowly, and keep the middle way.
          - Grasp not, but gently press.
          - So shalt thou have, on reckoning day,
          - the more for wanting less.
    - kind: clue
      first:
        text: An apprentice's **note** is pinned under an anvil in the corner.
        props: [{kind: anvil, spot: corner}]
        notes:
          - "**Note:** it confesses what the iron fist in room {second} will open for (handout)."
      second:
        text: An iron **fist** on a plinth is clenched around something bright.
        props: [{kind: plinth, spot: middle}]
        notes:
          - "**Fist:** it opens for an offered handshake (the note in room {first}), giving up a medal worth {worth}. Prising takes {force}; it punches for {hurt} either way."
      handout:
        title: An Apprentice's Note
        text:
          - Master, the fist is finished, but I could not make it know your face.
          - I have made it open to good manners instead. Offer it your hand.
          - No thief will think of that.
    - kind: clue
      first:
        text: A rolled **prayer** sticks out of a cracked urn in the corner.
        props: [{kind: urn, spot: corner}]
        notes:
          - "**Prayer:** it names the gift wanted at the altar in room {second} (handout)."
      second:
        text: A bare **altar** by the {wall} wall is carved with worn sandals.
        props: [{kind: altar, spot: wall}]
        notes:
          - "**Altar:** dust from a boot (the prayer in room {first}; {faith} also knows) earns each giver {boon}. Coins are ignored."
      handout:
        title: A Wayfarer's Prayer
        text:
          - Keeper of roads, I bring no gold, for you have no pockets.
          - "I bring what you love best: a little of the way that I have come, knocked from my heel."
    - kind: clue
      first:
        text: A gambler's **marker** is spiked on a nail in the wall.
        notes:
          - "**Marker:** its scrawl (handout) gives the faces for the stone dice in room {second}."
      second:
        text: Two stone **dice**, big as loaves, sit in sockets on a plinth.
        props: [{kind: plinth, spot: middle}]
        notes:
          - "**Dice:** turned to six and three (the marker in room {first}), they unlock {worth}. Each wrong pair rattles loudly: {noise}. The lock yields to {pick}."
      handout:
        title: A Gambler's Marker
        text:
          - I owe the bearer all that is under the big dice.
          - "Set them to my lucky throw: nine in all, and one the double of the other."
        signed: Lucky Pell
    - kind: clue
      first:
        text: A gardener's **tag** is wired to a dead shrub in the corner.
        props: [{kind: plant, spot: corner}]
        notes:
          - "**Tag:** it gives the care of the iron rose in room {second} (handout)."
      second:
        text: An iron **rose** climbs the {wall} wall, its one bud shut tight.
        props: [{kind: plant, spot: wall}]
        notes:
          - "**Rose:** oil on the root opens it (the tag in room {first}) around an amber bead worth {worth}. Forcing the petals ({force}) means thorns: {hurt}."
      handout:
        title: A Gardener's Tag
        text:
          - Iron rose. Hardy. Likes shade.
          - On no account give water, which brings on rust.
          - A spoonful from the lamp, at the root, and she will flower at once.
    - kind: clue
      first:
        text: One **bookmark** lies in an emptied case on the {wall} wall.
        props: [{kind: bookshelf, spot: wall}]
        notes:
          - "**Bookmark:** it records what persuades the stone scholar in room {second} (handout)."
      second:
        text: A stone **scholar** by the {wall} wall holds a finger to its lips.
        props: [{kind: statue, spot: wall}]
        notes:
          - "**Scholar:** a whispered 'please' (the bookmark in room {first}) makes it hand over a silver pen case, worth {worth}. Snatching takes {force}, and it shrieks: {noise}."
      handout:
        title: A Bookmark
        text:
          - Readers may borrow the pen case from the attendant.
          - The magic word is the one that your mother taught you.
          - It must be whispered.
    - kind: clue
      first:
        text: A chimney sweep's **bill** is tucked behind a loose stone.
        notes:
          - "**Bill:** it mentions what lies up the flue in room {second} (handout)."
      second:
        text: A cold **fireplace** on the {wall} wall has two iron dampers.
        props: [{kind: hearth, spot: wall}]
        notes:
          - "**Fireplace:** the right damper drops a box holding {worth} (the bill in room {first}). The left drops a century of soot: {bane} ({dodge} avoids). Climbing up takes {climb}."
      handout:
        title: A Sweep's Bill
        text:
          - "Swept the right-hand flue. Found your box, put it back, said nothing: sixpence extra."
          - Did not sweep the left. Would not, for any money.
    - kind: clue
      first:
        text: A tailor's **ticket** is pinned to a chair in the corner.
        props: [{kind: chair, spot: corner}]
        notes:
          - "**Ticket:** it describes the fastening of the coat in room {second} (handout)."
      second:
        text: A many-buttoned **coat** hangs on a dummy in the corner.
        props: [{kind: dummy, spot: corner}]
        notes:
          - "**Coat:** undone from the bottom up (the ticket in room {first}), it shows a lining sewn with {worth}. Otherwise its sleeves seize the meddler, who is {held}, before it gives way."
      handout:
        title: A Tailor's Ticket
        text:
          - One travelling coat, thief-proof, with banker's lining.
          - Sir will kindly remember to begin at the lowest button.
          - We cannot come out again to release Sir.
    - kind: clue
      first:
        text: A miller's **tally** hangs from a heap of rotten sacks.
        props: [{kind: sacks, spot: corner}]
        notes:
          - "**Tally:** it gives the turns for the hand mill in room {second} (handout)."
      second:
        text: A stone **quern** by the {wall} wall has a well-worn handle.
        props: [{kind: winch, spot: wall}]
        notes:
          - "**Quern:** three turns backwards (the tally in room {first}) grind out {worth} in gold dust. Forwards, it grinds gravel, deafeningly: {noise}. Lifting the stone takes {force}."
      handout:
        title: A Miller's Tally
        text:
          - Forwards for the lord, forwards for the priest, forwards for the tax.
          - Three times backwards for the miller.
          - And that is how a miller gets fat.
    - kind: trail
      first:
        text: A cold **camp** in the corner has been left very tidy.
        props: [{kind: campfire, spot: corner}]
        notes:
          - "**Camp:** {rival}, a rival delver, left a diary page (handout) and walked on to room {second}."
      second:
        text: A **skeleton** sits in the corner, boots neatly side by side.
        props: [{kind: bones, spot: corner}]
        notes:
          - "**Skeleton:** {rival}, who camped in room {first}, sat down and never rose. The left boot holds {worth}, and an address in {town}."
      handout:
        title: A Delver's Diary
        text:
          - Third day. The scratch is nothing, only a little hot.
          - I have found enough to clear the debt, and it is in my boot.
          - One more room, a short sit down, and home.
        signed: "{rival}"
    - kind: trail
      first:
        text: A chalk **arrow** on the wall is signed with a flourish.
        notes:
          - "**Arrow:** the mark of {rival}, a rival delver. More arrows, shakier each time, lead to room {second}."
      second:
        text: A lifelike **statue** holds out a stub of real chalk.
        props: [{kind: statue, spot: middle}]
        notes:
          - "**Statue:** it is {rival}, whose arrows began in room {first}. Whatever did this has gone. The pack at its feet escaped, and holds {worth}."
    - kind: trail
      first:
        text: A **thread** of wool is tied to a spike and leads away.
        notes:
          - "**Thread:** {rival} unravelled a jersey to mark the way. The thread, broken in places, can be followed to room {second}."
      second:
        text: A woollen **cuff** circles a bony wrist by the {wall} wall.
        props: [{kind: bones, spot: wall}]
        notes:
          - "**Cuff:** {rival} ran out of jersey here, and then out of luck. The thread began in room {first}. The hand still grips a garnet worth {worth}."
    - kind: trail
      first:
        text: A **notice** is nailed up, claiming everything beyond this point.
        notes:
          - "**Notice:** posted by {rival} (handout), who got as far as room {second}."
      second:
        text: A bulging **sack** lies dropped in a corner beside one shoe.
        props: [{kind: sacks, spot: corner}]
        notes:
          - "**Sack:** {rival}, who posted the claim in room {first}, fled from here and is still running. It holds doorknobs, and candlesticks worth {worth}."
      handout:
        title: Notice of Claim
        text:
          - All treasure beyond this point is the property of the undersigned, by right of getting here first.
          - I fear nothing.
          - Latecomers may apply to carry my bags.
        signed: "{rival}"
    - kind: trail
      first:
        text: Heaps of **nutshells** mark where somebody waited a long time.
        notes:
          - "**Nutshells:** {rival}, a burglar known in {town} for eating walnuts, timed the patrols from here. Shells lead on to room {second}."
      second:
        text: A **crate** in the corner has air holes and a walnut on top.
        props: [{kind: crate, spot: corner}]
        notes:
          - "**Crate:** {rival} (see room {first}) is hiding inside, too frightened to move, and pays {worth} for directions out."
    - kind: trail
      first:
        text: Two **blankets** lie in a corner, one slit down the middle.
        props: [{kind: bedroll, spot: corner}]
        notes:
          - "**Blankets:** {rival} knifed a partner's bed, found it empty, and left a note (handout). The quarrel ended in room {second}."
      second:
        text: Two **skeletons** lie tangled, each with a hand on one bag.
        props: [{kind: bones, spot: middle}]
        notes:
          - "**Skeletons:** {rival} and the partner from room {first}. The bag holds {worth}, which would have divided evenly."
      handout:
        title: A Note on a Blanket
        text:
          - So you were not asleep, and you have taken the bag.
          - I call that a shabby way to treat a friend.
          - I am right behind you.
        signed: "{rival}"
    - kind: trail
      first:
        text: A surveyor's **peg** is hammered into the floor, numbered 1.
        notes:
          - "**Peg:** its tag names {rival}, mapmaker. Numbered pegs continue to room {second}."
      second:
        text: A folding **easel** stands abandoned by the {wall} wall.
        props: [{kind: desk, spot: wall}]
        notes:
          - "**Easel:** {rival}, whose pegs began in room {first}, stopped in mid-line. The map shows every room next to this one. The brass compasses are worth {worth}."
    - kind: trail
      first:
        text: A dented **helmet** hangs on a spike, with a paper inside.
        notes:
          - "**Helmet:** {rival} lightened the load here (handout), and went on dropping armour all the way to room {second}."
      second:
        text: A **drain** by the {wall} wall has two bars bent apart.
        props: [{kind: grate, spot: wall}]
        notes:
          - "**Drain:** {rival}, unarmoured since room {first}, squeezed out to safety. The loot would not fit, and hangs just inside: {worth}."
      handout:
        title: A Paper in a Helmet
        text:
          - Whoever finds this may keep it.
          - I have seen what lives here, and armour will not help. Being thin and quick might.
          - There is a draught from somewhere. I mean to find it.
        signed: "{rival}"
    - kind: trail
      first:
        text: Drops of sealing **wax** dot the floor in a wandering line.
        notes:
          - "**Wax:** {rival}, a bailiff from {town}, came to serve a writ, sealing the way behind. The drops end in room {second}."
      second:
        text: A **satchel** hangs on a chair by the {wall} wall.
        props: [{kind: chair, spot: wall}]
        notes:
          - "**Satchel:** {rival} (see room {first}) was asked to wait, and has been eaten. It holds the writ, for unpaid hearth tax, and {worth} in fines."
    - kind: trail
      first:
        text: A mule's **harness** lies among big bones in a corner.
        props: [{kind: bones, spot: corner}]
        notes:
          - "**Harness:** branded for {rival}, prospector, who shouldered the load and staggered on. Deep bootprints lead to room {second}."
      second:
        text: Boots stick out from under two **panniers** by the {wall} wall.
        props: [{kind: sacks, spot: wall}]
        notes:
          - "**Panniers:** {rival} would not leave the load, even after losing the mule in room {first}. It is all fool's gold but one nugget ({search}), worth {worth}."
    - kind: trail
      first:
        text: A **verse** is pinned to the wall with a broken lute peg.
        notes:
          - "**Verse:** {rival}, a minstrel, came for material (handout). The last verse is in room {second}."
      second:
        text: A stringless **lute** rests in a niche in the {wall} wall.
        props: [{kind: niche, spot: wall}]
        notes:
          - "**Lute:** {rival} (see room {first}) scratched on it: 'They liked it. I am to stay for ever.' Its pearl inlay is worth {worth}."
      handout:
        title: The First Verse
        text:
          - Oh, down I went, with a fol-de-rol,
          - where never a bard has been,
          - to sing to the things that live in the hole...
          - (Finish later. Someone is coming. An audience!)
        signed: "{rival}"
    - kind: trail
      first:
        text: A row of empty **phials** stands along the foot of the wall.
        notes:
          - "**Phials:** each is labelled 'Courage, for {rival}'. More empties mark the way to room {second}."
      second:
        text: Snores come from a **blanket** rolled up in the corner.
        props: [{kind: bedroll, spot: corner}]
        notes:
          - "**Blanket:** {rival}, who drank the courage in room {first}, has slept unharmed for a week. If woken, the delver pays {worth} to have this never mentioned."
    - kind: trail
      first:
        text: A **letter** lies squarely on the floor, weighted with a stone.
        notes:
          - "**Letter:** {rival} left it for a sister (handout), and went on to room {second}."
      second:
        text: A small **cairn** in the corner is topped with a hat.
        props: [{kind: plinth, spot: corner}]
        notes:
          - "**Cairn:** someone here respected {rival} enough to build it. Beneath is the locket named in room {first}. Returned to {town}, it earns {worth} and tears."
      handout:
        title: A Letter Under a Stone
        text:
          - Nan, if you have followed me this far, go home.
          - I have Mother's locket, and it has been lucky so far.
          - If it stops being lucky, I should like you to have it back.
        signed: "{rival}"
    - kind: trail
      first:
        text: A snapped **lockpick** lies beside a thumb-sized smear of blood.
        notes:
          - "**Lockpick:** the handle is stamped for {rival}, the best thief in {town}. Drops of blood lead to room {second}."
      second:
        text: A **body** in soft shoes lies by the {wall} wall, long dry.
        props: [{kind: bones, spot: wall}]
        notes:
          - "**Body:** {rival}, poisoned by the scratch in room {first}. The fingers still hold an unopened antidote. A roll of fine tools is worth {worth}."
    - kind: trail
      first:
        text: A **circle** of salt on the floor has been scuffed open.
        notes:
          - "**Circle:** {rival}, a hedge wizard, slept safely here until a heel broke the ring. Salt trickles on to room {second}."
      second:
        text: A pointed **hat** in the corner is croaking.
        props: [{kind: urn, spot: corner}]
        notes:
          - "**Hat:** under it is {rival}, a toad since the night in room {first}. Daylight ends the spell, and the wizard pays {worth} for the lift."
    - kind: trail
      first:
        text: A **wager** is posted on the wall, signed and witnessed.
        notes:
          - "**Wager:** {rival} bet on spending a night here (handout), and chose room {second} for it."
      second:
        text: A **nightcap** lies on a bench by the {wall} wall.
        props: [{kind: bench, spot: wall}]
        notes:
          - "**Nightcap:** {rival} (see room {first}) tallied seven hours on the bench, and began an eighth. The stake, {worth}, is inside the cap."
      handout:
        title: A Wager
        text:
          - I shall pass eight hours in this place, alone, asleep, and in a nightcap.
          - I carry both stakes, since I cannot lose.
          - Have breakfast ready.
        signed: "{rival}"
    - kind: trail
      first:
        text: Neat **holes** have been drilled in the wall, a pace apart.
        notes:
          - "**Holes:** {rival}, a treasure hunter, was sounding for a cavity, and initialled each failure. The holes continue to room {second}."
      second:
        text: A **drill** sticks out of a slumped patch of the {wall} wall.
        props: [{kind: niche, spot: wall}]
        notes:
          - "**Drill:** {rival}, drilling since room {first}, found the cavity and is under it. Ten minutes' digging uncovers {worth}; then {noise}."
    - kind: trail
      first:
        text: A dog's **collar** hangs on a nail, with a message tied on.
        notes:
          - "**Collar:** {rival} sent the dog home (handout) and limped on alone to room {second}."
      second:
        text: A **crutch** lies across a heap of bones in the corner.
        props: [{kind: bones, spot: corner}]
        notes:
          - "**Crutch:** {rival} made a stand here, and took three foes along. The belt holds {worth}. The dog from room {first} waits in {town}, and will adopt the bearer."
      handout:
        title: A Message on a Collar
        text:
          - I have taken this off Biscuit, because it jingles, and sent him home.
          - My ankle is broken, so I shall go the other way and make some noise.
          - He likes crusts.
        signed: "{rival}"
    - kind: warning
      first:
        text: A **message** is chalked low on the wall, in haste.
        notes:
          - "**Message:** it warns of {danger} in room {second}, and sketches the way there."
      second:
        text: ""
        notes:
          - "**Forewarned:** those who read the chalk in room {first} cannot be surprised here, and see any trap without searching."
    - kind: warning
      first:
        text: A **skeleton** by the {wall} wall points with one outstretched arm.
        props: [{kind: bones, spot: wall}]
        notes:
          - "**Skeleton:** it points the way to room {second}. Scratched beside its other hand is a warning of {danger}."
      second:
        text: ""
        notes:
          - "**Forewarned:** anyone who heeded the skeleton in room {first} sees the danger from the threshold, even a trap, before it can strike."
    - kind: warning
      first:
        text: A crude **drawing** in soot covers part of the wall.
        notes:
          - "**Drawing:** a minute's study shows {danger}, and the turnings that lead to room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the drawing in room {first} got the positions right. Those who studied it act first here, and know where any trap lies."
    - kind: warning
      first:
        text: A **logbook** lies on a stand by the {wall} wall.
        props: [{kind: lectern, spot: wall}]
        notes:
          - "**Logbook:** its last entry reports {danger} in room {second}, and asks that something be done."
      second:
        text: ""
        notes:
          - "**Forewarned:** the logbook in room {first} notes a safe spot just inside. The first reader to enter has {cover} for a round."
    - kind: warning
      first:
        text: A knotted **cord** dangles from a spike overhead.
        notes:
          - "**Cord:** delvers' code ({decipher}, or ten minutes' patience). It tells of {danger} in room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** whoever read the knots in room {first} knows just what to expect, and gains {boon} on entering."
    - kind: warning
      first:
        text: A stone **herald** by the {wall} wall is mouthing something.
        props: [{kind: statue, spot: wall}]
        notes:
          - "**Herald:** an ear at its lips catches a whisper of {danger} in room {second}, over and over."
      second:
        text: ""
        notes:
          - "**Forewarned:** the herald of room {first} cries out as its listener arrives, so nobody is surprised here, and any trap is seen in time."
    - kind: warning
      first:
        text: A split **shield** leans here, with words cut into its back.
        notes:
          - "**Shield:** its last owner recorded {danger} in room {second}, and added 'Keep low.'"
      second:
        text: ""
        notes:
          - "**Forewarned:** keeping low, as the shield in room {first} advised, makes the first attack here miss."
    - kind: warning
      first:
        text: A cracked **glass** on the {wall} wall shows some other room.
        props: [{kind: mirror, spot: wall}]
        notes:
          - "**Glass:** it looks into room {second}. A minute's watching reveals {danger}."
      second:
        text: ""
        notes:
          - "**Forewarned:** those who watched through the glass in room {first} know where everything is, and have a round to act before the danger does."
    - kind: warning
      first:
        text: A wooden **sign** lies face down on the floor.
        notes:
          - "**Sign:** put up for the inhabitants' own good, it warns of {danger} in room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the sign in room {first} says 'Go by the left wall.' Those who do have {cover} for the first round."
    - kind: warning
      first:
        text: A clockwork **bird** twitches in a cage in the corner.
        props: [{kind: cage, spot: corner}]
        notes:
          - "**Bird:** wound up, it repeats a dead scout's report of {danger} in room {second}, ending in a squawk."
      second:
        text: ""
        notes:
          - "**Forewarned:** the report heard in room {first} describes the small sound that comes first. Its hearers cannot be surprised here, and may leap clear of any trap ({dodge})."
    - kind: warning
      first:
        text: A corked **bottle** has rolled against the wall, a paper inside.
        notes:
          - "**Bottle:** the paper warns of {danger} in room {second}, and begs the finder to do better."
      second:
        text: ""
        notes:
          - "**Forewarned:** the paper from room {first} lists its writer's mistakes. Each reader may reroll one failed save here."
    - kind: warning
      first:
        text: Pebbles and crusts form a **plan** on a table by the {wall} wall.
        props: [{kind: table, spot: wall}]
        notes:
          - "**Plan:** someone was plotting a way past {danger} in room {second}. Scratched labels make it plain."
      second:
        text: ""
        notes:
          - "**Forewarned:** the plan in room {first} is sound. Those who follow it each get one free move on entering, which springs no trap."
    - kind: warning
      first:
        text: A bloodied **bandage** is stretched on the wall like a banner.
        notes:
          - "**Bandage:** written along it is a warning of {danger} in room {second}, and 'Not worth it.'"
      second:
        text: ""
        notes:
          - "**Forewarned:** whoever read the bandage in room {first} flinches in time, and takes half damage from the first harm met here."
    - kind: warning
      first:
        text: A **cistern** in the corner murmurs with sounds from elsewhere.
        props: [{kind: well, spot: corner}]
        notes:
          - "**Cistern:** a pipe joins it to room {second}. A minute's listening makes out {danger} at the far end."
      second:
        text: ""
        notes:
          - "**Forewarned:** the pipe in room {first} gave away where not to stand. The first attack here on the listener misses."
    - kind: warning
      first:
        text: Three fortune-teller's **cards** lie face up on a plinth.
        props: [{kind: plinth, spot: middle}]
        notes:
          - "**Cards:** whoever touches them has a vision of {danger} in room {second}, and of the way there."
      second:
        text: ""
        notes:
          - "**Forewarned:** the seer of the cards in room {first} has lived this moment already, and may reroll one attack or save here."
    - kind: warning
      first:
        text: A row of small **handprints** leads to a scrawl near the floor.
        notes:
          - "**Handprints:** an escaped servant's warning of {danger} in room {second}, with the advice 'Count three first.'"
      second:
        text: ""
        notes:
          - "**Forewarned:** a count of three on the threshold, as advised in room {first}, lets the danger show itself, even a trap. Nobody is surprised."
    - kind: warning
      first:
        text: A scratched **spoon** is stuck in the wall.
        notes:
          - "**Spoon:** its handle bears a tiny warning of {danger} in room {second}, and 'Duck.'"
      second:
        text: ""
        notes:
          - "**Forewarned:** whoever read the spoon in room {first} ducks in time. The first attack on them here misses."
    - kind: warning
      first:
        text: A **shirt** lies spread out, covered in writing.
        notes:
          - "**Shirt:** its owner had no paper, and much to say about {danger} in room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** readers of the shirt in room {first} may each reroll one failed save here."
    - kind: warning
      first:
        text: A **seashell** lies here, murmuring.
        notes:
          - "**Seashell:** held to the ear, it repeats a drowned voice's warning of {danger} in room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the shell from room {first} shrieks at the threshold. Nobody is surprised, and any trap is seen in time."
    - kind: warning
      first:
        text: A paper **dart** is lodged overhead.
        notes:
          - "**Dart:** unfolded, it reports {danger} in room {second}, and asks for a rope and a priest."
      second:
        text: ""
        notes:
          - "**Forewarned:** the dart in room {first} told what its thrower did wrong. Its readers take half damage from the first harm met here."
    - kind: warning
      first:
        text: A **bill** for damages is nailed up.
        notes:
          - "**Bill:** somebody wants paying for boots, teeth and a mule, all lost to {danger} in room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the bill in room {first} itemised every injury. Its readers know what to guard, and gain {boon} on entering."
    - kind: warning
      first:
        text: A wax **tablet** lies trodden flat.
        notes:
          - "**Tablet:** a scout's notes survive in the heel print: {danger}, room {second}, 'go in fast'."
      second:
        text: ""
        notes:
          - "**Forewarned:** those who go in fast, as the tablet in room {first} urged, get one free move, which springs no trap."
    - kind: warning
      first:
        text: A rag **doll** sits pointing.
        notes:
          - "**Doll:** a note pinned to it says that its owner is not allowed in room {second}, because of {danger}."
      second:
        text: ""
        notes:
          - "**Forewarned:** whoever brings the doll from room {first} feels it flinch, and may reroll one attack or save here."
    - kind: warning
      first:
        text: An **epitaph** is chalked here, in advance.
        notes:
          - "**Epitaph:** its author expected to be killed by {danger} in room {second}, and left the date blank."
      second:
        text: ""
        notes:
          - "**Forewarned:** the epitaph in room {first} named the very spot. Its readers avoid it, and the first attack on each misses."
    - kind: warning
      first:
        text: Betting **odds** are scratched on the wall.
        notes:
          - "**Odds:** the inhabitants wager on how long visitors last against {danger} in room {second}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the odds in room {first} favoured those who keep left. They have {cover} for the first round."
    - kind: warning
      first:
        text: A **bone** lies here, finely engraved.
        notes:
          - "**Bone:** its pictures show {danger}, the way to room {second}, and the engraver running."
      second:
        text: ""
        notes:
          - "**Forewarned:** whoever studied the bone in room {first} acts first here, and knows where any trap lies."
    - kind: warning
      first:
        text: A torn **map** flaps on a nail.
        notes:
          - "**Map:** only room {second} is left on it, ringed three times, with a note of {danger}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the map from room {first} marks the one safe square. The first to enter has {cover} for a round."
    - kind: warning
      first:
        text: A stone **lip** whispers from the wall.
        notes:
          - "**Lip:** it tells of {danger} in room {second}, and begs not to be named as the source."
      second:
        text: ""
        notes:
          - "**Forewarned:** those who heard the whisper in room {first} cannot be surprised here, and see any trap without searching."
    - kind: warning
      first:
        text: A **glove** is nailed up, pointing.
        notes:
          - "**Glove:** it points towards room {second}. A slip inside tells of {danger}, and how the other glove was lost."
      second:
        text: ""
        notes:
          - "**Forewarned:** readers of the slip in room {first} keep their hands in, and take half damage from the first harm met here."
    - kind: warning
      first:
        text: A **complaint** is pinned to the wall.
        notes:
          - "**Complaint:** a sweeper refuses to do room {second} any more, on account of {danger}."
      second:
        text: ""
        notes:
          - "**Forewarned:** the sweeper's complaint in room {first} described a way round the edge. Its readers get one free move, which springs no trap."
    - kind: warning
      first:
        text: A **biscuit** lies here, pricked with letters.
        notes:
          - "**Biscuit:** they spell out a warning of {danger} in room {second}. One corner has been eaten."
      second:
        text: ""
        notes:
          - "**Forewarned:** whoever read the biscuit in room {first} may reroll one failed save here; whoever ate it may not."
    - kind: warning
      first:
        text: A **rhyme** is scratched at knee height.
        notes:
          - "**Rhyme:** a skipping song about {danger} in room {second}. It ends 'and then you jump'."
      second:
        text: ""
        notes:
          - "**Forewarned:** those who jump on cue, as in the rhyme of room {first}, are missed by the first attack here."
    - kind: trail
      first:
        text: Dried **peas** lead off across the floor.
        notes:
          - "**Peas:** {rival}, a cautious delver, dropped one at every step. They run to room {second}."
      second:
        text: An empty **pea bag** hangs on a spike.
        notes:
          - "**Pea bag:** {rival} ran out of peas here, lost heart, and followed them back past room {first}. Forgotten in the bag is {worth}."
    - kind: trail
      first:
        text: A **crowbar** lies here, bent double.
        notes:
          - "**Crowbar:** stamped for {rival}, a strongarm from {town}. More ruined tools mark the way to room {second}."
      second:
        text: A dented **cashbox** lies beside a broken hammer.
        notes:
          - "**Cashbox:** {rival} wrecked every tool on it from room {first} to here. The lid slides sideways ({search}), on {worth}."
    - kind: trail
      first:
        text: A false **beard** hangs from a nail.
        notes:
          - "**Beard:** labelled for {rival}, a spy, who shed one disguise after another on the way to room {second}."
      second:
        text: A monster **costume** lies here, badly bitten.
        notes:
          - "**Costume:** the last disguise of {rival} (see room {first}) was too convincing. Wages worth {worth} are sewn into the tail."
    - kind: trail
      first:
        text: Floury **footprints** cross the floor, on tiptoe.
        notes:
          - "**Footprints:** {rival}, a baker in debt, came straight from work to try burglary. They lead to room {second}."
      second:
        text: A baker's **apron** lies knotted into a bundle.
        notes:
          - "**Apron:** {rival}, who tiptoed through room {first}, ran home without it. It holds {worth}, and a bun."
    - kind: trail
      first:
        text: A **sketch** of this room lies here.
        notes:
          - "**Sketch:** signed by {rival}, a travelling artist. Dropped studies, each hastier, lead to room {second}."
      second:
        text: A trampled **paintbox** lies open.
        notes:
          - "**Paintbox:** {rival} (see room {first}) asked something to hold still. The rare pigments are worth {worth}."
    - kind: trail
      first:
        text: One **spur** is wedged in the floor.
        notes:
          - "**Spur:** engraved for {rival}, a knight. A scratch made by its fellow runs on to room {second}."
      second:
        text: A buckled **visor** lies by itself.
        notes:
          - "**Visor:** all that is left of {rival}, who limped from room {first}. A lady's favour is pinned inside with a brooch worth {worth}."
    - kind: trail
      first:
        text: A ring of **orange peel** lies here.
        notes:
          - "**Orange peel:** {rival}, a smuggler who feared scurvy, ate one at every halt. The peel leads to room {second}."
      second:
        text: A sailor's **kitbag** smells of oranges.
        notes:
          - "**Kitbag:** {rival} got this far from room {first}, in perfect health until the end. It holds {worth} and one pip."
    - kind: trail
      first:
        text: A **tape measure** trails across the floor.
        notes:
          - "**Tape measure:** it belongs to {rival}, who hoped to let these rooms. The other end is in room {second}."
      second:
        text: A TO LET **placard** lies snapped in two.
        notes:
          - "**Placard:** {rival}, measuring since room {first}, met the sitting tenants. A deposit of {worth} is tied to the pole."
    - kind: trail
      first:
        text: Torn **pages** lie in a trail.
        notes:
          - "**Pages:** {rival}, a scholar, tore out each chapter of a guidebook as it proved wrong. They lead to room {second}."
      second:
        text: An empty **book cover** lies face down.
        notes:
          - "**Book cover:** {rival}, tearing since room {first}, wrote 'All lies' in it and went home. Its clasps are worth {worth}."
    - kind: trail
      first:
        text: A **fish hook** is caught in the wall.
        notes:
          - "**Fish hook:** the float bears the name of {rival}, a poacher, whose snagged line pays out to room {second}."
      second:
        text: A wicker **creel** lies overturned.
        notes:
          - "**Creel:** {rival} (see room {first}) reached the end of the line. Under a very old trout is {worth}."
    - kind: trail
      first:
        text: A pilgrim's **badge** is pressed into the wall.
        notes:
          - "**Badge:** {rival} left one at each halt, for protection. They continue to room {second}."
      second:
        text: A broad **hat** lies here, full of pinholes.
        notes:
          - "**Hat:** {rival} used the last badge here, a long walk from room {first}. The hatband hides {worth}."
    - kind: trail
      first:
        text: Small **coins** are glued along the floor.
        notes:
          - "**Coins:** farthings, laid by {rival} as bait for something. They lead to room {second}."
      second:
        text: A huge **butterfly net** lies torn.
        notes:
          - "**Butterfly net:** the bait laid from room {first} worked, and {rival} has not been seen since. The silver ferrule is worth {worth}."
