themes:
  title: Themes
  origin: original
  entries:
    cult-temple:
      name: Cult Temple
      factions: [cultists, demons, devils, undead, gnolls]
      floors: [The Outer Court, The Novices' Ring, The Halls of Obedience, The Inner Mystery, The Forbidden Choir, The Unspoken Place]
      doors: [mask-carved door, brass-studded door, lacquered door, felt-padded door, hand-printed cedar door]
      fabric: Walls are polished basalt, carved with hooded worshippers, and the floors are tiled in spirals worn hollow by bare feet.
      passages:
        - Carved worshippers crawl along the wall, each one lower than the last.
        - Incense has left a sticky skin on the stone.
        - Two grooves run down the floor, the width of a pair of knees.
        - Hundreds of plaster ears are set into the ceiling.
        - One word is chiselled over and over, and always chiselled out again.
        - Handprints cover the wall, all with the same finger folded down.
        - Footsteps echo here slightly before they fall.
        - Knotted prayer cords dangle from the roof and brush every face.
        - "A notice reads DOUBT IS A DRAUGHT: SHUT IT OUT."
        - Sandals line the wall in pairs, stiff with age.
        - The floor tiles are shaped like tongues and overlap like scales.
        - Older, kinder carvings show through where the plaster has dropped.
        - A hum lives in the stone, just too low to hear.
        - Ash has been swept into careful spirals along the floor.
        - Scratched very small, near the floor, is I WANT TO GO HOME.
        - The air is warm and smells of cloves and singed hair.

cult-temple-premises:
  title: Cult Temple premises
  origin: original
  rows:
    - places: [the Temple of the Last Day, the House of Reckoning, the Fane of the Ninth Date, the Waiting Place, the Calendar Vault, the Shrine of the Postponement]
      titles:
        - The End Is Late
        - The Ninth Last Day
        - Doomsday Postponed
        - An Error in the Sum
        - No Tomorrow
        - The Prophet's Arithmetic
        - Repent by Thursday
        - The Hour Appointed
      built: The prophet Issachar Vane dug {place} so that his followers could sit out the end of the world, which he had calculated for a Thursday.
      fell: After eight wrong dates the faithful lost patience, walled him up with his sums, and began working to bring it about themselves.
      scheme: to wind the prophet's clock to its last hour and be the only one prepared
      doom: When the buried clock strikes, the sun will fail to rise over {town}, and go on failing.
      approach: Nine dates are carved across the cliff, eight of them struck through. Below them lie the rotted carts of people who expected never to need them again. Under the ninth date, swept steps lead down.
      true_rumours:
        - The faithful gave away their farms eight times, and had to ask for them back.
        - The prophet was a tax clerk, and had never before been wrong in a sum.
        - Cockerels near the temple crow a little later every week.
      false_rumours:
        The world did end, and nobody noticed.: The man who says so has had a difficult year.
        The prophet ascended bodily into heaven.: He is behind some bricks.
        Anyone inside the temple will be spared.: It says so on the tickets, and nowhere else.
      sanctum:
        name: The Clock of the Last Day
        size: large
        use: shrine
        text: A **dial** is set in the floor, its bladed hand trembling near the final mark. **Clockwork** climbs the {wall} wall towards a cracked **bell**.
        details:
          - Each tick arrives through the soles.
          - The air smells of the minute before thunder.
          - Dust hangs, reluctant to fall.
        props: [{kind: machine, spot: wall}, {kind: circle, spot: middle}, {kind: bell, spot: corner}]
        notes:
          - "**Dial:** the hand sweeps round whenever the clockwork is jolted. Anyone on the dial must pass {dodge} or take {maim}."
          - "**Clockwork:** {tinker} finds a dropped carry in the gearing. Corrected, it puts the end of the world nine million years off."
          - "**Bell:** whoever strikes it acts twice next round, and gains a streak of old age in their hair. It bears three strokes."
    - places: [the Temple of the Open Mouth, the Hungry House, the Fane of Plenty, the Gullet, the Shrine of Second Helpings, the Larder of the God]
      titles:
        - The God Is Still Hungry
        - A Place at the Table
        - Grace Before Meat
        - The Open Mouth
        - Seven Fat Years
        - What the Harvest Cost
        - Feed It and Be Thankful
        - The Last Course
      built: In a famine year, farmers raised {place} over a crack in the ground that gave back two loaves for every one thrown in.
      fell: It tired of bread, then of mutton, and one harvest supper the whole priesthood went in to say grace and was not seen again.
      scheme: to feed the Mouth a whole town and collect what it gives back double
      doom: The Mouth has begun to help itself, and the granaries of {town} are emptying from the bottom; the nurseries are on the same street.
      approach: The wheat grows head high here, unsown and unharvested, and no bird touches it. A path winds to an arch carved with lips. Warm air sighs out between them, and ribbed steps lead down.
      true_rumours:
        - The valley has not had a bad harvest since the temple was built.
        - A man once threw in his purse, and got back two purses full of teeth.
        - The old families still lay one place too many at supper.
      false_rumours:
        The Mouth will double any gold.: It doubles only what it enjoys.
        It can be killed with a poisoned sheep.: That was tried, and two came back.
        The priests went willingly.: The scratches on the tablecloth suggested otherwise.
      sanctum:
        name: The Mouth
        size: large
        use: dining
        text: Four stone **teeth** stand about a wet, round **throat** in the floor. Two banquet **tables** tilt towards it, still laid.
        details:
          - Warm breath comes and goes.
          - A rumble passes underfoot.
          - The smell of new bread is overpowering.
        props: [{kind: well, spot: middle}, {kind: table, count: 2, spot: wall}, {kind: stalagmite, count: 4, spot: rows}]
        notes:
          - "**Teeth:** each gives {cover}. When blood is spilt between them they snap inward, once a round: {dodge} or {hurt}."
          - "**Throat:** anyone pushed in is chewed for {maim} and spat out. Food comes back doubled. Soap shuts it for a day."
          - "**Tables:** the priests' napkin rings, worth {worth}, lie in a neat row where they were coughed up."
    - places: [the Temple of the Hollow God, the Whispering Fane, the House of the Brass Voice, the Oracle's Cellar, the Mountebank's Shrine, the Sanctuary of Ommu]
      titles:
        - The God Who Answered
        - Nobody in the Idol
        - A Voice of Brass
        - The Hollow Oracle
        - Ommu Speaks
        - A Vacancy for a God
        - The Swindlers' Miracle
        - Something Moved In
      built: Two swindlers built {place} for a god that they had made up over breakfast, and took turns speaking through the idol.
      fell: Ten thousand people prayed to an empty space for twenty years, until one day the idol spoke while both swindlers were at lunch.
      scheme: to climb inside the idol and inherit the worship of a god
      doom: The Voice is learning to carry, and soon everyone in {town} will hear it in their sleep and wake up obedient.
      approach: From the road, the temple front is a marvel of marble. From the side it is planks and struts, with real stone slowly growing over them. Past the turnstile, carpeted steps lead down.
      true_rumours:
        - The god's name was taken from the lid of a mustard pot.
        - The oracle's early advice was always to give generously; later it became very specific.
        - One founder died a hermit, with wax in both ears.
      false_rumours:
        Ommu is older than the world.: Ommu is younger than the innkeeper.
        It is all done with pipes, and perfectly harmless.: It used to be.
        Ommu cannot tell a lie.: It learnt to talk from two professionals.
      sanctum:
        name: The Idol of Ommu
        size: large
        use: shrine
        text: A brass **idol** fills the {wall} wall, a **hatch** ajar in its side. The **platform** before it is worked by a badly hidden lever.
        details:
          - The brass is as warm as skin.
          - Something draws breath to speak.
          - Greasepaint underlies the incense.
        props: [{kind: statue, spot: wall}, {kind: dais, spot: middle}, {kind: lever, spot: corner}]
        notes:
          - "**Idol:** it answers any question in the asker's own voice, flatteringly. Told \"We made you up\" ({talk}), it sulks, and the speaker gains {boon}."
          - "**Hatch:** inside are a stool, a speaking tube and takings worth {worth}. An order shouted here halts one foe for a round ({resist} defies it)."
          - "**Platform:** built for ascensions. The lever hurls anyone on it at the ceiling: {dodge} or {maim}."
    - places: [the Temple of the Sleeper, the Hushed House, the Fane of the Long Lullaby, the Cradle, the Shrine of Soft Feet, the Unwaking Choir]
      titles:
        - Do Not Wake It
        - The Long Lullaby
        - Hush
        - The Choir Falls Silent
        - Six Hundred Years of Bedtime
        - The Sleeper Turns Over
        - A Bad Dream Spreading
        - Tread Softly
      built: A hooded order carved {place} around something that they found asleep, and sang to it in shifts for six hundred years.
      fell: They split over the wording of the second verse, each side walked out to teach the other a lesson, and the singing stopped.
      scheme: to wake the Sleeper gently and be the first thing that it loves
      doom: The Sleeper's dreams are leaking into {town}, and when it turns over, so will the hill on which the place is built.
      approach: Straw has been spread on the road for the last mile, and every bird's nest pulled down. The gong at the gate is wrapped in quilts. Beneath a carved finger and lips, felted steps lead down.
      true_rumours:
        - Every mother in the district knows the same lullaby, and none knows where it came from.
        - The order took only those who did not snore.
        - There was an earthquake on the one night that the choir had colds.
      false_rumours:
        The Sleeper grants a wish to whoever wakes it.: Nobody is at their best when woken.
        The order were harmless old singers.: What they did to people who coughed is not recorded, on purpose.
        The Sleeper died long ago.: The hill rises and falls by an inch, twice a day.
      sanctum:
        name: The Cradle
        size: large
        use: bedroom
        text: The floor swells into one vast closed **eyelid**, fringed with lashes like oars. Two choir benches and a **hymnal** on its lectern face it.
        details:
          - A slow breath tugs at every cloak.
          - The air is thick with warm milk and poppy.
          - Yawns come unbidden.
        props: [{kind: dais, spot: middle}, {kind: lectern, spot: wall}, {kind: bench, count: 2, spot: rows}]
        notes:
          - "**Eyelid:** it gives {high}, but twitches after any shout or thunderous noise. Everyone on it must pass {balance} or be flung off for {hurt}."
          - "**Hymnal:** either second verse works. While someone sings, the eyelid is still, and one foe each round must pass {resist} or doze until struck or shaken."

cult-temple-rooms:
  title: Cult Temple rooms
  origin: original
  rows:
    - name: Confessional
      size: tiny
      use: other
      text: A kneeling **stool** faces a brass ear in the {wall} wall. The lobe has been kissed thin.
      details:
        - Warm air moves in and out of the brass.
        - The cushion smells of nervous sweat.
        - A whisper ends abruptly.
      props: [{kind: chair, spot: wall}]
      notes:
        - "**Stool:** kneel and tell a true, shameful secret to regain {heal}, once. The ear repeats it, in the teller's voice, to the next who kneels."
    - name: Cell of Reflection
      size: tiny
      use: cell
      text: A **mirror** is bolted to the {wall} wall, under the words STAY UNTIL YOU AGREE.
      details:
        - Fingernails have roughened the plaster.
        - The glass is blood warm.
        - Every breath sounds doubled.
      props: [{kind: mirror, spot: wall}]
      notes:
        - "**Mirror:** the reflection is hooded, and nods encouragingly. Outstare it ({resist}) for {boon}; fail, and agree with the next thing that anyone says."
    - name: Privy of Humility
      size: tiny
      use: lavatory
      text: Even the **latrine** has a carved eye watching it. A schedule of permitted visits hangs on the {wall} wall.
      details:
        - Incense is fighting a losing battle.
        - The draught from below is icy.
        - A drip keeps solemn time.
      props: [{kind: latrine, spot: wall}]
      notes:
        - "**Latrine:** under the seat, in many hands, runs the temple's only honest debate. It ends \"The watchword is always 'Obedience'. They can't remember any other.\""
    - name: Hair Store
      size: tiny
      use: storage
      text: A **sack** in the corner overflows with plaits and curls, each tied with a label bearing a crossed-out name.
      details:
        - Old hair oil sweetens the air.
        - Stray strands cling to the lips.
        - The sacking rustles and settles.
      props: [{kind: sacks, spot: corner}]
      notes:
        - "**Sack:** shorn from novices. Speak the name on a label and its plait points towards home. Knotted together, they make 40 ft of rope."
    - name: Miracle Closet
      size: tiny
      use: workshop
      text: A **lever** on the {wall} wall has three positions, labelled GROAN, TREMBLE and WEEP.
      details:
        - Bellows wheeze behind the stone.
        - It smells of lard and onion juice.
        - A sandwich crust crunches underfoot.
      props: [{kind: lever, spot: wall}]
      notes:
        - "**Lever:** GROAN sounds far off, and draws the next wanderers away. TREMBLE shakes the whole floor: {noise}. WEEP has sprung a leak, at face height."
    - name: The Former God
      size: tiny
      use: shrine
      text: A small, plump **harvest god** has been stood facing the {wall} wall, with a bucket over its head.
      details:
        - There is a faint scent of apples.
        - Someone seems to be humming, tinnily.
        - The air is kinder here.
      props: [{kind: statue, spot: wall}]
      notes:
        - "**Harvest god:** it had the site first. Unbucketed and turned round, it drops one apple. Eaten today, that restores {heal}."
    - name: Robing Room
      size: small
      use: storage
      text: Hooded **robes** fill the shelves on the {wall} wall, all one size. Two **dummies** wear the horned vestments of higher rank.
      details:
        - Camphor and stale sweat hang together.
        - Hems whisper along the floor.
        - The wool prickles even from here.
      props: [{kind: shelves, spot: wall}, {kind: dummy, count: 2, spot: scattered}]
      notes:
        - "**Robes:** they pass a glance from any worshipper, but the hoods are blinkers: wearers never notice anything beside them."
        - "**Dummies:** each turns to bow to whoever last spoke with authority. A foe standing close is butted: {dodge} or {hurt}."
    - name: Room of Renunciation
      size: small
      use: treasure
      text: Spectacles, wedding rings and toys are sorted on a **table**. Two **crates** by the {wall} wall are marked BURN and SELL.
      details:
        - A musical box plays one note.
        - It smells of other people's houses.
        - Buttons roll underfoot.
      props: [{kind: table, spot: middle}, {kind: crate, count: 2, spot: wall}]
      notes:
        - "**Table:** leave something truly loved and feel wonderfully unburdened: {boon}. Take it back and suffer {bane}."
        - "**Crates:** BURN is full of unopened letters from mothers. SELL has been skimmed, but a locket worth {worth} is caught in the slats ({search})."
    - name: Novices' Dormitory
      size: small
      use: barracks
      text: Two long **mats** serve as beds for twenty. A **bell** in the corner is geared to ring every quarter of an hour.
      details:
        - The straw smells of unwashed feet.
        - A ratchet clicks towards something.
        - The floor is cold enough to ache.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: bell, spot: corner}]
      notes:
        - "**Mats:** one good tug topples everyone standing on a mat ({balance} to stay up). Beneath is a hoard of crusts and a half-written resignation."
        - "**Bell:** nobody who never sleeps asks questions. It rings three rounds after the party enters ({noise}) unless muffled or jammed ({tinker})."
    - name: Hierophant's Retreat
      size: small
      use: bedroom
      text: A bare **plank bed** stands against the {wall} wall, with a stone for a pillow. The **hanging** beside it preaches poverty.
      details:
        - There is a distinct smell of chocolate.
        - A goose feather drifts past.
        - The floor is pleasantly heated.
      props: [{kind: bed, spot: wall}, {kind: tapestry, spot: wall}]
      notes:
        - "**Plank bed:** it flips over at a touch, revealing a feather mattress. Anyone standing too close must pass {dodge} or be folded inside and {held}."
        - "**Hanging:** behind it are candied figs, romances and a silk dressing gown worth {worth}."
    - name: Incense Works
      size: small
      use: laboratory
      text: Three **jars** on the workbench are labelled AWE, ZEAL and MONDAYS. Two cold **censers** hang on long chains.
      details:
        - The smell makes the walls seem to lean.
        - Resin grips each boot.
        - The tongue goes slightly numb.
      props: [{kind: workbench, spot: wall}, {kind: brazier, count: 2, spot: corner}]
      notes:
        - "**Jars:** one pinch each, burnt and breathed. AWE: {resist} or kneel for a round. ZEAL gives {boon}. MONDAYS gives {bane}."
        - "**Censers:** swung, one reaches 10 ft and deals {hurt}, trailing enough ash to give its wielder {conceal} for a round."
    - name: Scriptorium
      size: small
      use: library
      text: Two **desks** stand by the {wall} wall. On one, a chained **quill** is still scratching at a page worn through.
      details:
        - The ink smells like a nosebleed.
        - Parchment scraps rustle underfoot.
        - The scratching pauses to listen.
      props: [{kind: desk, count: 2, spot: wall}]
      notes:
        - "**Desks:** the copyists' margins run from \"My hand hurts\" to \"This contradicts chapter two\" to a different handwriting."
        - "**Quill:** it takes down everything said here, improved into prophecy. If asked, it foretells what waits in one neighbouring room. Unchained, it flies at eyes: {hurt}."
    - name: Forbidden Shelf
      size: small
      use: library
      text: Chained **books** fill a case on the {wall} wall. One slim **volume** has an iron cage to itself.
      details:
        - The chains stir like sleeping dogs.
        - One binding smells freshly scorched.
        - A page turns somewhere.
      props: [{kind: bookshelf, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Books:** confiscated works on logic, cookery and bee-keeping. Pulled off its shelf, a book snaps back on its chain, striking whoever stands between: {hurt}."
        - "**Volume:** {pick} frees the temple's true accounts. Read aloud, they make any believer falter for a round ({resist} to keep faith)."
    - name: Fasting Kitchen
      size: small
      use: kitchen
      text: A **cauldron** of gruel has set like mortar. On the shelves, one salt cellar stands beside a great many **bottles**.
      details:
        - Boiled turnip has soaked into the stone.
        - A bittersweet smell lies underneath.
        - The ladle creaks on its hook.
      props: [{kind: cauldron, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Cauldron:** the recipe is scratched on the rim: \"Oats, one. Water, to taste.\" Rolled on its side, it bowls over anyone who fails {dodge}."
        - "**Bottles:** \"Contentment, three drops a bowl.\" One is full. A drinker must pass {endure} or sit smiling for a minute, whatever happens."
    - name: Room of Correction
      size: small
      use: torture
      text: A **rack** stands against the {wall} wall beneath the words WE ARE NOT ANGRY. A **primer** lies on the lectern.
      details:
        - The leather smells freshly soaped.
        - A ratchet lets go one tooth.
        - Cushions deaden every sound.
      props: [{kind: rack, spot: wall}, {kind: lectern, spot: corner}]
      notes:
        - "**Rack:** wound tight with nobody on it. Slash the rope and the roller flies 15 ft: {dodge} or {maim}."
        - "**Primer:** the questions, with the right answers. Anyone who learns them ({decipher}) can pass as one of the faithful for a minute, if they look sufficiently tired."
    - name: Goat Pen
      size: small
      use: menagerie
      text: Chewed **garlands** litter a trough by the {wall} wall. The bars of the **pen** have been bent apart from within.
      details:
        - The smell of billy goat is like a wall.
        - Droppings roll underfoot.
        - A tether ring clinks.
      props: [{kind: trough, spot: wall}, {kind: cage, spot: corner}]
      notes:
        - "**Garlands:** a tag reads \"Sacrifice, fourth attempt\". Others record two broken knives and a priest's knee. Wearing one confers the goat's luck: {boon}, once."
        - "**Pen:** the goat has eaten most of a holy text, but left its jewelled clasp, worth {worth}, in the straw ({search})."
    - name: Poppy Beds
      size: small
      use: arboretum
      text: Fleshy **poppies** nod in two troughs along the {wall} wall. The **vine** in the corner has been trained into a kneeling shape.
      details:
        - The scent drags at the eyelids.
        - Seed heads rattle softly.
        - The air is damp and drowsy.
      props: [{kind: trough, count: 2, spot: wall}, {kind: plant, spot: corner}]
      notes:
        - "**Poppies:** anyone who falls or is pushed among them must pass {endure} or sleep until slapped. The sap of the ripest restores {heal}."
        - "**Vine:** it grew over someone at prayer, who eventually left. Anyone who steps inside has {conceal}, and needs {force} to get out."
    - name: Knife Drill
      size: small
      use: training
      text: A wooden practice **altar** stands by the {wall} wall. Two straw **victims** have dotted lines on them, and encouraging smiles.
      details:
        - Chaff tickles the throat.
        - Beetroot juice has soured on the floor.
        - A whetstone rocks on its edge.
      props: [{kind: dummy, count: 2, spot: scattered}, {kind: altar, spot: wall}]
      notes:
        - "**Altar:** its straps are real, and self-tightening. Anyone knocked onto it must pass {dodge} or be {held}."
        - "**Victims:** each has a squeaker that screams when it is hit, most convincingly: {noise}. The marks on the slate are all \"See me\"."
    - name: Mask Maker's Bench
      size: small
      use: workshop
      text: Blank **masks** dry on a workbench by the {wall} wall. Two niches hold **moulds**, one serene and one screaming.
      details:
        - Varnish stings the eyes.
        - Wet paper squelches underfoot.
        - Something clicks like a jaw.
      props: [{kind: workbench, spot: wall}, {kind: niche, count: 2, spot: wall}]
      notes:
        - "**Masks:** put one on and it takes the face of the last person whom the wearer touched, for ten minutes. Removing it sooner deals {hurt}."
        - "**Moulds:** the screaming one is only the serene one from inside. Shown suddenly to a foe, it forces {resist} or a 5 ft step backwards; then it cracks."
    - name: Ablution Room
      size: small
      use: lavatory
      text: A stone **basin** on the {wall} wall is inscribed WASH AWAY WHO YOU WERE. Voices mumble in the **drain**.
      details:
        - The soap smells of nothing whatever.
        - Wet tiles squeak.
        - Steam beads on the skin, though nothing is hot.
      props: [{kind: trough, spot: wall}, {kind: grate, spot: middle}]
      notes:
        - "**Basin:** washing the face removes one fear or curse of the mind, and the washer's name for an hour. Nobody else can recall it either."
        - "**Drain:** the washed-off names, still introducing themselves. Promise to tell one's family, and it tells what waits in one neighbouring room."
    - name: Martyrs' Niches
      size: small
      use: sepulchre
      text: Four gilded **skulls** sit in niches along the {wall} wall. The plaque beneath says that they volunteered.
      details:
        - Teeth chatter very faintly.
        - Gilder's size has left a fishy smell.
        - Cold air leaks from the sockets.
      props: [{kind: niche, count: 4, spot: wall}]
      notes:
        - "**Skulls:** lifted down, each says \"I only asked a question\" and shouts a warning when its carrier is next attacked from behind. The gilding is worth {worth}."
    - name: Summoning Practice
      size: small
      use: training
      text: A **circle** on the floor has been chalked, smudged and rechalked many times. A scorched **crib sheet** is pinned to the lectern.
      details:
        - Sulphur and wet chalk catch the throat.
        - The tiles are hot in patches.
        - A very small voice is swearing somewhere.
      props: [{kind: circle, spot: middle}, {kind: lectern, spot: corner}]
      notes:
        - "**Circle:** {arcana} closes the gap, and any creature then inside is {held}. A pair of sandals, still smoking, shows the cost of error."
        - "**Crib sheet:** read aloud, it summons one hoof. This kicks whoever is nearest the circle for {hurt}, and goes home."
    - name: Tithe Office
      size: small
      use: treasure
      text: A **chart** above the desk on the {wall} wall prices the nine degrees of enlightenment. Two offering **urns** have hand-sized mouths.
      details:
        - Everything reeks of metal polish.
        - An abacus bead slides by itself.
        - Receipts whisper underfoot.
      props: [{kind: desk, spot: wall}, {kind: urn, count: 2, spot: corner}]
      notes:
        - "**Chart:** the ninth secret is written on the back, for staff reference: \"There is a tenth.\""
        - "**Urns:** each grips a hand that tries to leave with coin, and the thief is {held}. Simply turned upside down, they yield {worth}."
    - name: Guest Chamber
      size: small
      use: cell
      text: A soft **bed** stands by the {wall} wall, with a fine **dinner** under a cover. A calendar has one day ringed.
      details:
        - The pillows have been drenched in rose water.
        - The carpet swallows every step.
        - Somewhere a knife is being sharpened.
      props: [{kind: bed, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Bed:** silk sheets, silk bolster, silk ankle strap. The last guest sawed through it with a spoon and left a note: \"Lovely stay.\""
        - "**Dinner:** sugared almonds and a weight chart. The sweets restore {heal}, once, but for an hour beasts attack the eater first."
    - name: Tattooist's Chair
      size: small
      use: workshop
      text: Jointed brass **needles** hang over a reclining chair. **Patterns** are pinned along the shelves on the {wall} wall.
      details:
        - Ink and spirits bite the air.
        - A needle taps, impatient.
        - The headrest is deeply bitten.
      props: [{kind: chair, spot: middle}, {kind: shelves, spot: wall}]
      notes:
        - "**Needles:** anyone who sits, or is pushed, takes {hurt} and receives the temple's mark. Worshippers take them for a superior, until they speak."
        - "**Patterns:** {faith} shows that the holy sign has been copied upside down for years. It now means \"This way up\"."
    - name: Listening Post
      size: small
      use: other
      text: Copper **trumpets** converge on a single chair. The desk by the {wall} wall is stacked with **reports**.
      details:
        - Murmurs wash in and out like surf.
        - The copper smells of ears.
        - A draught comes from six directions.
      props: [{kind: chair, spot: middle}, {kind: desk, spot: wall}]
      notes:
        - "**Trumpets:** sitting here, {listen} reveals how many creatures are in each neighbouring room. A shout into one deafens the sitter for a minute and is heard everywhere: {noise}."
        - "**Reports:** everyone informed on everyone. The last reads \"I have begun to suspect myself\", and is stamped WELL DONE."
    - name: Seat of the Deputy
      size: small
      use: throne
      text: A **throne** on the {wall} wall has mirrors fixed to both arms, facing backwards. A long **carpet** leads to it.
      details:
        - Bitter almond lingers about the cup rest.
        - The cushion sighs.
        - Something crunches under the pile.
      props: [{kind: throne, spot: wall}, {kind: rug, spot: middle}]
      notes:
        - "**Throne:** fourteen names are carved on it, with ever shorter reigns. The sitter cannot be surprised. A knife worth {worth} is stuck in the back."
        - "**Carpet:** it lies loose on waxed tiles, for removing petitioners. One pull: {balance} or fall."
    - name: Chapel of Small Requests
      size: small
      use: shrine
      text: Lead **curse tablets** are nailed all over the altar on the {wall} wall. An urn holds **blanks** and a stylus.
      details:
        - The air is sour with grudges.
        - Lead dust sweetens the tongue.
        - Nails creak in the stone.
      props: [{kind: altar, spot: wall}, {kind: urn, spot: corner}]
      notes:
        - "**Curse tablets:** \"May his hens stop laying.\" \"May her cakes sink.\" Pull one out and its victim's relief arrives like sunshine, restoring {heal}, once each."
        - "**Blanks:** scratch a foe's name and nail it up: they suffer {bane}. So does the writer, unless they pass {resist}."
    - name: Dreaming Room
      size: small
      use: bedroom
      text: Two **couches** flank a cold brazier. The ceiling is covered in **drawings** of the same tall figure, by many hands.
      details:
        - Stale smoke furs the teeth.
        - The pillows are still dented.
        - Sounds arrive a moment late.
      props: [{kind: bedroll, count: 2, spot: wall}, {kind: brazier, spot: middle}]
      notes:
        - "**Couches:** lie down and sleep comes at once, for a minute. {resist} brings a true glimpse of the next fight and {boon}; failure brings screaming: {noise}."
        - "**Drawings:** they are dated, and in each the figure is nearer. The latest shows only a button of its coat."
    - name: Vigil of Silence
      size: small
      use: shrine
      text: A **statue** with a stitched mouth stands against the {wall} wall, holding out a **jar**. A kneeler is set before it.
      details:
        - Footfalls make no sound at all.
        - The ears feel stuffed with wool.
        - Even the dust smells muted.
      props: [{kind: statue, spot: wall}, {kind: bench, spot: middle}]
      notes:
        - "**Statue:** nothing can be heard within 10 ft of it, spells and cries for help included. It can be dragged ({force}) at {slow}."
        - "**Jar:** it holds every scream that was never uttered here. Smashed, it deals {hurt} to all within 10 ft: {noise}."
    - name: Pamphlet Press
      size: small
      use: workshop
      text: A screw **press** stands against the {wall} wall. Two crates of **tracts** ask ARE YOU HAPPY? ARE YOU SURE?
      details:
        - The ink has never quite dried, and smells it.
        - Spilt type bites through thin soles.
        - Damp paper flaps overhead.
      props: [{kind: machine, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Press:** spin the bar and it clubs anyone within 5 ft: {dodge} or {hurt}. The type is set for an apology, never printed."
        - "**Tracts:** horribly readable. Flung in a cloud, they make any literate creature beneath pass {resist} or lose a round finding out."
    - name: Wine of the Mysteries
      size: small
      use: storage
      text: Three **casks** along the {wall} wall are chalked FLOCK, ELDERS and FINAL DAY. A two-handled **cup** stands on the table.
      details:
        - The fumes are sweet and heavy.
        - A tap drips into the dust.
        - Dead flies crunch around one cask.
      props: [{kind: barrel, count: 3, spot: wall}, {kind: table, spot: middle}]
      notes:
        - "**Casks:** FLOCK is vinegar. ELDERS is superb, and a draught gives {boon}. FINAL DAY smells of almonds: {endure} or {maim}."
        - "**Cup:** worth {worth}. A hidden chamber in the handle lets a host seem to drink without swallowing a drop."
    - name: Reliquary of the Claw
      size: small
      use: treasure
      text: Between two pillars, a **claw** as long as a scythe rests on a plinth. A **card** asks visitors not to bleed.
      details:
        - Heat comes off it in slow beats.
        - The stone is deeply scratched.
        - A smell of struck flint lingers.
      props: [{kind: plinth, spot: middle}, {kind: pillar, count: 2, spot: rows}]
      notes:
        - "**Claw:** it slashes at the nearest wounded creature within 5 ft each round: {dodge} or {hurt}. Wrapped in cloth, it sleeps."
        - "**Card:** the back says \"On loan. Owner will call.\" {faith} identifies the owner, a long-dead lizard, and the word that stills the claw."
    - name: Hall of Prostration
      size: large
      use: hall
      text: Six pillars lead to a veiled **colossus** on the {wall} wall. Taut **wires** cross the whole floor at chest height.
      details:
        - The wires whine in the draught.
        - Foreheads have polished the tiles slick.
        - Old incense hangs in layers.
      props: [{kind: pillar, count: 6, spot: rows}, {kind: statue, spot: wall}]
      notes:
        - "**Colossus:** under the veil is a rough block, and a sculptor's note: \"Cannot start until you agree what it looks like.\""
        - "**Wires:** they enforce humility. Anyone of human height stoops, at {slow}; anyone who charges or is thrown takes {hurt}. A cut wire twangs like a gong: {noise}."
    - name: Refectory of the Equal
      size: large
      use: dining
      text: Three **tables** stand at three different heights, the lowest at the ankle. One **chair** by the {wall} wall overlooks them all.
      details:
        - Cabbage lingers below, roast goose above.
        - Wooden bowls knock together.
        - The floor is scrubbed raw.
      props: [{kind: table, count: 3, spot: middle}, {kind: chair, spot: wall}]
      notes:
        - "**Tables:** the highest gives {high}; the middle, {cover}. The lowest is easy to miss in a fight: {spot} or sprawl over it."
        - "**Chair:** the reader sat here. A treadle tips scraps from the high table onto the low, along with anyone standing there ({balance} to stay)."
    - name: The Spiral Walk
      size: large
      use: training
      text: Among four pillars, a **spiral** of tiles winds inward to a worn **hollow**. Small signs along it say NEARLY THERE.
      details:
        - The floor seems to slope every way.
        - A hum rises towards the middle.
        - The ears pop.
      props: [{kind: circle, spot: middle}, {kind: pillar, count: 4, spot: rows}]
      notes:
        - "**Spiral:** anyone cutting across its lines must pass {resist} or come out facing the way they came, with their move spent."
        - "**Hollow:** reached properly, in five minutes, it holds a tile reading NOW DO YOU SEE? The walker does, briefly, and gains {boon}."
    - name: Choir of Jars
      size: large
      use: hall
      text: Six man-high **jars** stand in two ranks, each with a mouth painted on it. A **baton** lies on the lectern.
      details:
        - A chord hangs just under hearing.
        - The glaze buzzes against fingertips.
        - It smells of throat lozenges.
      props: [{kind: urn, count: 6, spot: rows}, {kind: lectern, spot: wall}]
      notes:
        - "**Jars:** each holds a chorister's voice and gives {cover}. Broken, it lets out one top note: {endure} or {hurt}, within 5 ft."
        - "**Baton:** raise it and the jars sing. Point, and one foe must pass {resist} or join in for a round. It works only here."
    - name: Place of Offering
      size: large
      use: shrine
      text: Gutters run from a slab **altar** to two **drains**. Four cold braziers stand round it, shaped like cupped hands.
      details:
        - The stone smells scrubbed, and not enough.
        - Something laps beneath the floor.
        - The air leans towards the middle.
      props: [{kind: altar, spot: middle}, {kind: brazier, count: 4, spot: corner}, {kind: grate, count: 2, spot: scattered}]
      notes:
        - "**Altar:** give blood willingly, taking {hurt}, and a companion regains {heal}, once. It seems puzzled, never having been offered any that way."
        - "**Drains:** whatever falls here is sucked down. Anyone knocked prone on one is {held}; a dropped weapon is gone for a minute, then returned, licked."
    - name: Gallery of Conquered Gods
      size: large
      use: treasure
      text: Five stolen **idols** stand about in dunces' caps. An empty **plinth** has been labelled in advance.
      details:
        - Five kinds of incense quarrel faintly.
        - Stone teeth are grinding somewhere.
        - The air prickles with resentment.
      props: [{kind: statue, count: 5, spot: scattered}, {kind: plinth, spot: middle}]
      notes:
        - "**Idols:** uncap one and it repays the favour, toppling on the next foe to pass: {dodge} or {maim}. The smallest is portable, and worth {worth}."
        - "**Plinth:** the label names the patron god of {town}, with a date next month. Standing on it gives {high}."
    - name: Procession Store
      size: large
      use: storage
      text: Two festival **floats** carry a paper serpent in halves. Two wicker **giants** slump by the {wall} wall, between two crates of streamers.
      details:
        - Flour paste has gone sour.
        - Little bells shiver.
        - Confetti deadens every step.
      props: [{kind: cart, count: 2, spot: middle}, {kind: dummy, count: 2, spot: wall}, {kind: crate, count: 2, spot: corner}]
      notes:
        - "**Floats:** the head half has working jaws and a bellows that blows pepper 15 ft: {endure} or sneeze for a round. The tail half just rolls."
        - "**Giants:** worn on the shoulders, one makes its wearer twelve feet tall. Foes waste their first attack on the wicker head."
    - name: Garden of Hands
      size: large
      use: arboretum
      text: Six **shrubs** with five-fingered leaves grow around a **well**. The leaves are pressed together in pairs, as if praying.
      details:
        - A patter like soft applause goes round.
        - The soil smells of bone meal.
        - Something plucks at a sleeve.
      props: [{kind: plant, count: 6, spot: scattered}, {kind: well, spot: middle}]
      notes:
        - "**Shrubs:** they seize anyone who passes without bowing: {dodge} or be {held}. One wears a ring worth {worth}."
        - "**Well:** dry, with a bucket of gardening notes. \"They like to be shaken by the hand. Do not teach them any more gestures.\""
    - name: Kennels of the Sacred Beast
      size: large
      use: menagerie
      text: Two gilded **cages** stand burst by a marble trough. Two **chains** end in collars, each wider than a cartwheel.
      details:
        - Musk and perfume clash horribly.
        - Shed scales skitter underfoot.
        - The walls are rubbed smooth, very high up.
      props: [{kind: cage, count: 2, spot: wall}, {kind: chains, count: 2, spot: scattered}, {kind: trough, spot: wall}]
      notes:
        - "**Cages:** the beast outgrew both. A keeper's list begins \"Monday, one mouse\" and ends \"Friday, Brother Anselm\". Bent bars give {cover}."
        - "**Chains:** the collars shrink to fit whatever steps inside. That creature is tethered to 10 ft of chain until it passes {force}."
    - name: Court of Elders
      size: large
      use: throne
      text: Three hooded **thrones** line the {wall} wall. On the floor before them, a brass **ring** is just wide enough to kneel in.
      details:
        - Every word comes back as a question.
        - The brass smells of cold sweat.
        - Velvet creaks high up.
      props: [{kind: throne, count: 3, spot: wall}, {kind: circle, spot: middle}]
      notes:
        - "**Thrones:** each deepens the sitter's voice and hides their face, giving {conceal}. One has a half-finished word puzzle down the side."
        - "**Ring:** anyone who lies while inside takes {hurt}. The elders never stepped in it, and a worn track shows how carefully."
    - name: Sleep of the Elect
      size: large
      use: sepulchre
      text: Four glass-lidded **caskets** hold elders awaiting rebirth, each with packed luggage. A **gong** hangs ready on the {wall} wall.
      details:
        - Honey and bitumen sweeten the air.
        - The glass is misted on the inside.
        - Luggage straps creak.
      props: [{kind: sarcophagus, count: 4, spot: rows}, {kind: bell, spot: wall}]
      notes:
        - "**Caskets:** each gives {cover}. The bags hold clean linen, speeches of gracious triumph, and travelling money worth {worth}."
        - "**Gong:** strike it and all four sit bolt upright, look round, and lie down disappointed. Anyone not expecting it must pass {resist} or lose a round."
    - name: Wardens' Hall
      size: large
      use: barracks
      text: Three **cots** are bolted down so that each watches the other two. Over the table, a **mural** shows paradise, with guard posts.
      details:
        - Oiled leather and suspicion fill the air.
        - Tacks have been scattered for bare feet.
        - A whistle swings on its nail.
      props: [{kind: bed, count: 3, spot: wall}, {kind: table, spot: middle}, {kind: mural, spot: wall}]
      notes:
        - "**Cots:** a man-catcher is clipped beneath each. It reaches 10 ft, and a foe who fails {dodge} is {held}. All three were for runaways."
        - "**Mural:** the blessed have portrait faces, several painted out. One warden has added himself very small, climbing over the wall."
    - name: Theatre of the Afterlife
      size: large
      use: hall
      text: Two painted **backcloths**, Bliss and Torment, hang behind a stage. A **harness** with goose wings dangles from a winch.
      details:
        - Greasepaint and brimstone linger.
        - A thunder sheet mutters.
        - The boards creak in anticipation.
      props: [{kind: dais, spot: middle}, {kind: tapestry, count: 2, spot: wall}, {kind: winch, spot: corner}]
      notes:
        - "**Backcloths:** cut down, either smothers a 10 ft square: {dodge} or be {held}. Torment has had far more work put into it."
        - "**Harness:** with a friend at the winch, the wearer swoops anywhere here, with {high}. A foe hooked on it is {held}."
