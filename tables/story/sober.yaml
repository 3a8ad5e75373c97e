sober-rooms:
  title: Rooms for Any Place, with No Jokes
  origin: original
  note: For a grim or heroic dungeon that has used up its premise's own. Each is true of caves and of masonry.
  rows:
    - name: Lamp Ledge
      size: tiny
      use: shrine
      text: Clay **lamps** crowd a ledge, all dry but the last.
      details: [It smells of cold oil.]
      notes: ["**Lamps:** each is for one of {builders} who died here, and the one that {keeper} filled will burn for a night in any wind."]
    - name: Listening Hole
      size: tiny
      text: A stool stands under a polished **slit** in the {wall} wall.
      props: [{kind: chair, spot: wall}]
      details: [Far-off sounds seem very near., A thread of air comes and goes.]
      notes: ["**Slit:** {builders} cut it to keep an ear on {heart}. {listen} tells how many are in {heart-room}. Anything said here above a whisper is heard there."]
    - name: Sealed Cell
      size: tiny
      use: cell
      text: Rough **stones** once closed off the back of this place. They have been pushed down from behind.
      props: [{kind: rubble, spot: corner}]
      details: [The air is dead and dry., Old mortar crunches underfoot.]
      notes: ["**Stones:** {builders} walled up one of their own for meddling with {control}. What he learnt is scratched on the inner faces. Ten minutes spent piecing it together allows a second try at one failed check in {control-room}."]
    - name: Still Basin
      size: tiny
      use: storage
      text: A stone **basin** holds clear water, which shivers into ripples every few breaths.
      props: [{kind: urn, spot: corner}]
      details: [Nothing drips into it., The stone is faintly warm.]
      notes: ["**Basin:** the ripples start on the side nearest to {heart}. A cupful does the same, and points towards {heart-room} until it is spilt, as it will be in any fight."]
    - name: Child's Den
      size: tiny
      use: bedroom
      text: A rag **doll** has been put to bed in a hollow, with its eyes bandaged.
      details: [Crumbs grit underfoot.]
      notes: ["**Doll:** a child of {neighbours} left it when the trouble began, and whoever brings it to {chief-room} is heard out."]
    - name: Room of Hands
      size: tiny
      text: Painted **handprints** climb the walls, fewer in each row.
      details: [The paint comes off like flour.]
      notes: ["**Handprints:** each of {builders} left one on arriving, and the only fresh one is signed {keeper}."]
    - name: Rope Store
      size: tiny
      use: storage
      text: Coils of **rope** hang from pegs. One has been thrown down, with a frayed end.
      details: [The air is thick with tar., Fibres float in the light.]
      notes: ["**Rope:** left by {builders}, and rotten at the core: it bears a person for one round, and then parts. {search} finds the one sound coil, which {keeper} tagged with a knot."]
    - name: Dressing Station
      size: tiny
      use: laboratory
      text: A shelf on the {wall} wall has been swept bare, but for one **jar** far out of reach.
      props: [{kind: shelves, spot: wall}]
      details: [There is a sting of camphor., Broken pottery shifts underfoot.]
      notes: ["**Jar:** {neighbours} took the rest for their wounded. {climb} fetches it down whole. Its one dose restores {heal}, or twice that to someone hurt by {hazard}."]
    - name: Last Watch
      size: tiny
      use: sepulchre
      text: A **skeleton** sits facing the way in, with a clean blanket round its shoulders.
      props: [{kind: bones, spot: corner}]
      details: [It smells of lavender.]
      notes: ["**Skeleton:** this one of {builders} would not leave, and {keeper} has changed the blanket every winter."]
    - name: Wash Place
      size: tiny
      use: lavatory
      text: Stained **rags** are soaking in a bucket.
      props: [{kind: barrel, spot: corner}]
      details: [The floor is still wet.]
      notes: ["**Rags:** one of {neighbours} washed a wound here after meeting {hazard}, and the drips lead to {chief-room}."]

    - name: Stripped Store
      size: small
      use: storage
      text: Bare **shelves** line the {wall} wall, and drag marks fan out from them.
      props: [{kind: shelves, spot: wall}]
      details: [Every sound comes back sharply., A few dry husks stir.]
      notes: ["**Shelves:** {neighbours} have been back three times, and the last time scraped the cracks for flour. Pulled over ({force}), they block one way in for three rounds."]
    - name: Model Room
      size: small
      use: workshop
      text: A table bears a **model** of many rooms, in clay, with a wire threaded through them.
      props: [{kind: table, spot: middle}]
      details: [Clay dust dries the throat., The table creaks at a touch.]
      notes: ["**Model:** {builders} made it before they began. The wire is {flow}, and two pegs mark {control-room} and {heart-room}. It is too fragile to move, but can be copied in ten minutes."]
    - name: Night Watch Room
      size: small
      use: barracks
      text: Two cots flank a **bell**, whose clapper has been bound in cloth.
      props: [{kind: bed, count: 2, spot: wall}, {kind: bell, spot: middle}]
      details: [The metal hums very faintly., Old straw rustles.]
      notes: ["**Bell:** {builders} rang it when anything went wrong with {control}. It began to ring by itself, and {neighbours} muffled it. Unbound, it draws the creatures of the nearest room within a minute."]
    - name: Cold Kitchen
      size: small
      use: kitchen
      text: A **pot** big enough for fifty stands by the {wall} wall. A very small one sits inside it.
      props: [{kind: cauldron, spot: wall}]
      details: [Old soot furs everything., There is a ghost of onions.]
      notes: ["**Pot:** the large one fed {builders}, and the small one {keeper}. Upturned, the large one hides a person completely, and can be shuffled along at {slow}."]
    - name: Schoolroom
      size: small
      use: library
      text: Low benches face a **slate**, on which one drawing has been gone over many times.
      props: [{kind: bench, count: 2, spot: rows}]
      details: [Chalk squeaks underfoot., The benches are worn to a shine.]
      notes: ["**Slate:** the first lesson that {builders} gave to newcomers was where to stand if {hazard} ever got loose. Whoever studies it ({decipher}) may reroll one failure against that danger."]
    - name: Sick Bay
      size: small
      use: bedroom
      text: One **bed** stands by the {wall} wall, with straps at its corners. They have been used lately.
      props: [{kind: bed, spot: wall}]
      details: [Vinegar hangs in the air., A buckle ticks against the frame.]
      notes: ["**Bed:** {neighbours} nursed the first victim of {hazard} here, for four days. The straps come off whole, and will bind a prisoner or lower a person down a drop."]
    - name: Founders' Niche
      size: small
      use: shrine
      text: A worn **statue** by the {wall} wall holds out cupped hands, heaped with small new gifts.
      props: [{kind: statue, spot: wall}]
      details: [Tallow smoke lingers., The floor is polished by knees.]
      notes: ["**Statue:** the first of {builders}, to whom {neighbours} have begun to pray. The gifts come to {worth}, and {chief} would know every one of them on sight."]
    - name: Unfinished Room
      size: small
      use: workshop
      text: Half of this room is smooth, and half raw rock. A **pick** is still lodged where they meet.
      props: [{kind: rubble, spot: corner}]
      details: [Grit trickles from the cut., The rock ticks overhead.]
      notes: ["**Pick:** {builders} stopped in the middle of a stroke. It is all that holds a cracked slab. Jerked out with a rope, it drops the slab on the raw half: {maim} ({dodge} avoids)."]
    - name: Burial Shelves
      size: small
      use: sepulchre
      text: Old dead lie in niches in the {wall} wall. A **newcomer**, wrapped in sacking, has been fitted among them.
      props: [{kind: niche, count: 2, spot: wall}]
      details: [Crushed herbs cover another smell., The cold comes up through the floor.]
      notes: ["**Newcomer:** one of {neighbours}, killed by {hazard} and laid with {builders} for want of anywhere better. {chief}'s token lies on the breast, and would pass its bearer through their sentries once."]
    - name: Record Room
      size: small
      use: library
      text: Damp has turned a wall of **books** to pulp. One on top has been kept dry under a slate.
      props: [{kind: bookshelf, spot: wall}]
      details: [Mildew catches in the nose., Silverfish pour away from the light.]
      notes: ["**Books:** the dry one is {keeper}'s daily account of {flow}, with the same word on every line for years. Its last page gives the way to {control-room}, for whoever should come after."]
    - name: Spare Parts
      size: small
      use: workshop
      text: Shapes are painted above a **workbench** to show where each tool hangs. Most are only shapes now.
      props: [{kind: workbench, spot: wall}]
      details: [Oil has soaked into everything., Filings glitter on the floor.]
      notes: ["**Workbench:** {builders} maintained {control} from here. {search} turns up a lever and wedges, which let one person do the work of two in {control-room}."]
    - name: Porter's Lodge
      size: small
      text: Numbered **tokens** hang on a board by the {wall} wall. Three hooks are empty.
      props: [{kind: rack, spot: wall}]
      details: [The tokens chink in the draught., A seat has been worn into the stone.]
      notes: ["**Tokens:** {builders} took one on going in, and hung it up on coming out. Two have been missing since their day. The third hook is bright with use, and labelled {keeper}."]
    - name: Abandoned Camp
      size: small
      use: barracks
      text: Two **bedrolls** lie round a dead fire. The boots are still beside them.
      props: [{kind: bedroll, count: 2, spot: scattered}, {kind: campfire, spot: middle}]
      details: [The ash is soft and cold., Something has been at the bread.]
      notes: ["**Bedrolls:** treasure seekers from {town} ran barefoot on the night that the trouble began. They left a lantern, a crowbar and a sketch of the way to {lesson-room}, which they had marked as safe."]
    - name: Lock-Up
      size: small
      use: cell
      text: An iron **cage** stands open. Its bolt has been moved to the inside.
      props: [{kind: cage, spot: corner}]
      details: [Rust flakes off at a breath., Straw lies thick in one corner.]
      notes: ["**Cage:** {builders} kept wrongdoers in it, and lately one of {neighbours} has slept here by choice. Two people can rest in it, out of reach of anything without hands."]
    - name: Seed Beds
      size: small
      use: arboretum
      text: Pale **seedlings** fill a long trough, all leaning hard in one direction.
      props: [{kind: trough, spot: wall}]
      details: [The soil smells sour., Dry leaves whisper.]
      notes: ["**Seedlings:** planted by {neighbours}, in the hope of another living. They lean away from {heart}. One carried in a pot droops a moment before {hazard} strikes, and so gives one warning."]
    - name: Warden's Office
      size: small
      use: library
      text: A sealed **letter** lies square on a desk, under a weight and a great deal of dust.
      props: [{kind: desk, spot: wall}]
      details: [The chair has been pushed in neatly., Dry ink rattles in its pot.]
      notes: ["**Letter:** the last of {builders} wrote to {town} that {control} must never be left unwatched, and had nobody to carry it. Delivered now, it shames the town into sending {neighbours} a month's food."]
    - name: Cloak Room
      size: small
      use: storage
      text: Working **coats** hang in a row, stiff with age.
      props: [{kind: rack, spot: wall}]
      details: [Moths rise.]
      notes: ["**Coats:** in poor light a wearer passes for one of {builders}, whom {neighbours} would not dare to strike first."]
    - name: Well Head
      size: small
      text: A **well** has been covered with boards, and the boards with stones.
      props: [{kind: well, spot: middle}]
      details: [The stones are wet.]
      notes: ["**Well:** {neighbours} shut it because it carries every sound from {heart-room}, as a minute's listening will prove."]
    - name: Split Room
      size: small
      text: A new **crack** crosses the floor, bridged by three dabs of clay.
      details: [Dust sifts into it.]
      notes: ["**Crack:** it runs from the direction of {heart}, and the dabs, dated a day apart, have all snapped."]
    - name: Empty Stalls
      size: small
      use: menagerie
      text: Chewed **tethers** hang beside a dry trough.
      props: [{kind: trough, spot: wall}]
      details: [The straw still smells of goat.]
      notes: ["**Tethers:** the animals of {neighbours} broke loose an hour before the trouble began, and any beast will balk in the same way near {hazard}."]

    - name: Meeting Hall
      size: large
      use: hall
      text: Rows of benches face two **urns**. One is heaped with pebbles, and the other holds a few.
      props: [{kind: bench, count: 2, spot: rows}, {kind: urn, count: 2, spot: wall}]
      details: [A whisper carries to every seat., Dust lies evenly on the benches.]
      notes: ["**Urns:** the last vote of {builders}, on whether to stay with {heart}. Tipped over, the full one covers a stretch of floor: those who cross move at {slow}, or need {balance}."]
    - name: Long Table
      size: large
      use: dining
      text: A long **table** is laid for thirty. Every cup but one has been turned upside down.
      props: [{kind: table, count: 2, spot: middle}, {kind: bench, count: 2, spot: middle}]
      details: [The cups buzz faintly on the wood., Cobwebs join plate to plate.]
      notes: ["**Table:** {builders} turned a cup for each one who went, and the last is {keeper}'s. The board is thick enough to give {cover}, if two people throw it over."]
    - name: Story Wall
      size: large
      use: hall
      text: A **painting** runs the length of the {wall} wall. Its last panel is new, and in charcoal.
      props: [{kind: mural, spot: wall}]
      details: [Flakes of paint lie like leaves., Footsteps ring here.]
      notes: ["**Painting:** {builders} show how {flow}, {control} and {heart} depend on each other. {neighbours} have added {hazard}, and their dead. {lore} draws from it what must be done in {control-room}."]
    - name: Propped Hall
      size: large
      use: hall
      text: The roof sags between its pillars, held up by a thicket of fresh **props**.
      props: [{kind: pillar, count: 4, spot: rows}]
      details: [Timber groans now and then., Grit falls in thin streams.]
      notes: ["**Props:** {neighbours} gave up their own bed frames for them. Knocking one out ({force}) drops stone on those beside it for {hurt}. The third to go closes the hall for good."]
    - name: Dormitory
      size: large
      use: barracks
      text: Rows of **beds** stand stripped. All have been dragged away from one wall.
      props: [{kind: bed, count: 4, spot: rows}]
      details: [A slat creaks by itself., The air is stale with old sleep.]
      notes: ["**Beds:** that wall is the nearest to {heart}, and {builders} disliked their dreams. Whoever sleeps against it sees {heart-room} as it is now, and must pass {resist} or wake with {bane}."]
    - name: Loading Floor
      size: large
      use: storage
      text: A laden **cart** stands at the top of a ramp, with a stone under one wheel.
      props: [{kind: cart, spot: middle}, {kind: crate, count: 2, spot: scattered}]
      details: [Old ropes tick under the strain., Ruts catch at the feet.]
      notes: ["**Cart:** {builders} packed it to leave, and never came back for it. Their bedding and pans are worthless now. Let go, it deals {maim} to whatever is below ({dodge} avoids); then {noise}."]
    - name: Practice Floor
      size: large
      use: training
      text: Painted **footprints** wind across the floor, between two battered dummies.
      props: [{kind: dummy, count: 2, spot: scattered}]
      details: [Sand hisses underfoot., The paint is worn thin in the middle.]
      notes: ["**Footprints:** a drill of {builders}, for reaching {control} in the dark. Anyone who walks it three times can find the way from here to {control-room} with no light, and at a run."]
    - name: Refuge
      size: large
      use: storage
      text: Sealed **casks** are stacked behind a low wall. The wall faces inward, towards the deeper rooms.
      props: [{kind: barrel, count: 4, spot: rows}]
      details: [The air is cool and still., Wax has run down every lid.]
      notes: ["**Casks:** {builders} meant to hold out here if {heart} were ever lost. {search} finds one of hard biscuit that is still good. It would feed {neighbours} for three days, and takes two to carry."]
    - name: Judgement Seat
      size: large
      use: throne
      text: A plain stone **seat** faces the room, with a hollow worn in the floor before it.
      props: [{kind: throne, spot: wall}]
      details: [Every breath sounds loud., The stone is bitterly cold.]
      notes: ["**Seat:** {builders} tried their cases here. The voice of anyone who lies while standing in the hollow has no echo. {neighbours} know it, and {chief} will believe whatever is sworn there."]
    - name: Field of Cairns
      size: large
      use: sepulchre
      text: Knee-high **cairns** cover the floor, and the nearest are new.
      props: [{kind: rubble, count: 3, spot: scattered}]
      details: [A pebble slips.]
      notes: ["**Cairns:** {neighbours} have raised more since the trouble began than {builders} did in ten years."]

sober-passages:
  title: Passages for Any Place, with No Jokes
  origin: original
  rows:
    - The floor is worn hollow down the middle.
    - Soot from old lamps has joined into one long stain overhead.
    - A band of the wall, at hand height, is polished by use.
    - Fresh grit lies on top of the old dust.
    - A slow draught comes from further in, and then draws back.
    - Someone has swept the rubble to one side, and left the broom.
    - A tremor passes through the floor, too slight to hear.
    - Old footprints go both ways, and the new ones only out.
    - An empty lamp bracket juts from the wall every ten paces.
    - A guide rope runs along one side, knotted where it has broken.
    - A crack in the roof has clean, new edges.
    - Cart ruts have been worn as deep as a finger.
    - A dropped bundle has burst, and nobody has stopped for it.
    - The way narrows here, and both walls are scraped at shoulder height.
    - A warning was cut here once, and has been rubbed almost smooth.
    - Beetles are crossing the floor in a column, all heading outward.
    - The air grows colder for a few steps, and then relents.
    - Candle stubs stand along the foot of the wall, burnt to nothing.
    - A timber holds up the roof, and has begun to bow.
    - Water has left a pale line along the wall, long ago.
    - One sandal lies in the way, its strap torn through.
    - A far-off sound arrives through the stone, and is not repeated.
    - Three shallow steps have been cut where the floor drops.
    - Someone has sat here long enough to leave a shape in the dust.
    - Torn cobwebs hang from the roof, and have not been rebuilt.
    - A row of small hand marks runs low along one wall.
    - Tool marks cover the roof, each as neat as the last.
    - A barrier of planks has been broken down from the far side.
    - Dried flowers are wedged in a crack, above a scratched name.
    - Flames lean here, though no draught can be felt.
    - Spots of dried blood cross the floor, further and further apart.
    - A resting ledge has been hollowed out at the height of a load.
    - The echo stops short here, as if the way ahead were blocked.
    - Dead moths lie in a drift under an empty lantern.
    - An arrow on the wall has been scratched out and drawn reversed.
    - Something wide has been dragged through, and has swept the floor clean.
    - A rag curtain hangs across half the way, stiff with dirt.
    - Fallen stones have been stacked by size, and the work left unfinished.
    - The smell of an old fire clings to the roof.
    - A walking staff leans on the wall, joined to it by cobweb.
