campaign-plots:
  title: Campaign Plots
  origin: original
  note: docs/story.md says what each key is for. They are told straight, so that each suits any tone.
  entries:
    the-engine:
      name: The Engine
      kind: invention
      agent: {names: [Jory Tappet, Osmund Crake, Bennet Spall], title: a millwright}
      aim: to build one engine out of the secrets of many old places
      design: >-
        {master} means {scheme}, and cannot do it with what is in {lair} alone. So an engine is being built there,
        and each of its parts is copied from some older work. Such things show their secrets only when they run
        wrong. {agent} seeks out places in trouble, and sees that they stay in it until the drawings are done.
      serves:
        schemer: "{villain} cares nothing for engines, but takes a weekly fee to see that nothing here is mended."
        beast: "{villain} knows nothing of it, but keeps off anyone who might mend the place, and has been left meat for staying."
        none: The trouble here is not of {master}'s making, but {agent} has stopped every letter that asked for help with it.
      visit: >-
        {master} has come to see the trials, and is using this place as a small model of what is to come. If brought
        down here, {master} is snatched home by a harness of the engine's making, which works only once.
      needs:
        - wants: The engine lacks a governor, and is to have a copy of {control}. It can be measured only while it is out of order.
          note: I have half the measurements of {control}. If nobody puts it right I shall have the rest in a month.
          mended: the copy of {last-control} was guesswork, and burst when {agent} tried it here. It has torn open {door}, which cannot be shut or held, and the wreck gives {cover}.
          unmended: a copy of {last-control} is on trial here, and shuts {door}. Anyone who handled the original can work it. Otherwise it takes {force}, which brings whatever is in {guard-room}.
        - wants: The engine lacks a weapon. {agent} is studying {hazard}, and needs another month of it.
          note: I have lost two fingers to {hazard}, and begin to understand it. It must on no account be stopped.
          mended: "{agent} had nothing to show, and turned off his apprentice, who sits hungry in {quiet-room}. For a meal she tells what waits in {guard-room} and {deepest}."
          unmended: "{agent} has built a small likeness of {last-hazard} in {quiet-room}. It ticks, and then strikes whoever crosses: {hurt} ({dodge} avoids). {tinker} stops it, and it can then be carried off and set once."
        - wants: The engine lacks a minder. {master} wants all that {keeper} knows, and expects to get it cheaply once the place is past saving.
          note: "{keeper} will not sell me the old rules of working. Give it a month of this, and I shall be thanked for asking."
          mended: "{agent} was sold a false set of rules, and has followed them. His trial piece smokes in {quiet-room}, and the fumes give {conceal} from there to {guard-room}."
          unmended: "{agent} has the old rules of {last-place}, and has hung an alarm by them on {door}. Its wire takes {spot}. If it rings, nothing in {guard-room} or {deepest} can be surprised."
        - wants: The engine lacks a key, and {tool} would fit it. It is to be fetched as soon as nobody is left who would miss it.
          note: I have tried {tool} against the drawing, and it fits. I shall send a carter when things are worse.
          mended: the carter who was sent for {last-tool} dares not go home empty, and hides in {quiet-room}. For a safe road he smuggles two people as far as {guard-room}, under his sheet.
          unmended: "{last-tool} is here on its way to the engine, and has been used to pin {door}. Drawing it takes {tinker}. Carried back to {last-place}, it gives the party a second chance there."
      paper:
        text: A roll of **drawings** has been left under a stone.
        notes: ["**Drawings:** part of a vast engine, with a report from {agent} to {master} (handout). He has gone on to {next-place}."]
        handout:
          title: A Millwright's Report
          text: ["To {master}, concerning the engine.", "{note}", "I go next to {next-place}, where I hear that something else has gone usefully wrong."]
          signed: "{agent}"
      traces:
        - text: An empty **crate** stands ready, lined with clean straw.
          notes: ["**Crate:** stencilled INSTRUMENTS, PROPERTY OF {master}. A label sends it on to {agent}, millwright, at {next-place}."]
        - text: Chalked **figures** cover a yard of wall, and end in a list.
          notes: ["**Figures:** a millwright's measurements, initialled by {agent}. The list is of places. This one is ticked, and the next is {next-place}."]
        - text: A brass **rule** has slipped into a crack in the floor.
          notes: ["**Rule:** engraved 'From {master} to {agent}'. A coach ticket is folded round it, for the halt nearest to {next-place}."]
      met:
        text: A stooped man in a leather apron is filing a **cog**, and does not look up.
        notes: ["**Cog:** the man is {agent}, who does not fight. He has seen that {master} will have no use for him afterwards. Promised his life, he says which pin to draw from the engine ({work-room}). Threatened, he names the wrong one."]
      work:
        text: An **engine** of brass and black oak is built into one wall. Its rods run off through the stone.
        notes: ["**Engine:** it has a limb for each place that was not put right, three at most. In the last fight each strikes once through the wall of {deepest}: {maim} ({dodge} halves). {tinker} finds the pin that stops it. The wrong pin spends one limb on whoever drew it."]
      won: The engine never runs. Its parts go home on carts, and with them any place that was lost can still be mended. {agent}, if he lives, builds {town} a mill.
      lost: The engine runs, and every danger that was copied into it answers to {master}. It needs oil and hands, and {town} is told to supply both.

    the-signs:
      name: The Signs
      kind: false prophecy
      agent: {names: [Sister Averil, Mother Idony, Sister Petronel], title: a travelling preacher}
      aim: to stage the signs of an old prophecy, and be hailed as the ruler whom it promises
      design: >-
        Every child in {town} knows a verse about the wonders that will come before the land's true ruler. {master}
        means {scheme}, and has seen that nobody resists what was foretold. {agent} finds a disaster to match each
        line, preaches that it was promised, and brings pilgrims to look. A sign counts only if it lasts until they come.
      serves:
        schemer: "{villain} believes none of it, but has been promised a province for keeping things as they are."
        beast: "{villain} is only an animal, but {agent} has preached that it is sacred, so that nobody local will lift a hand."
        none: The trouble here is no work of {master}. {agent} has only gone from door to door, saying that it would be impious to mend it.
      visit: >-
        {master} has come to be seen here, since the verse requires it, and is making what use of the place can be
        made. If brought down, {master} is borne off by pilgrims, and the recovery is preached as one more sign.
      needs:
        - wants: One line says that {heart} will be in peril and that nobody will answer. Pilgrims are to be shown this at the full moon.
          note: The line about {heart} is as good as fulfilled. See that nobody answers before the full moon.
          mended: the pilgrims found nothing to see. Six have come on here to have it out with {agent}, and wait in {quiet-room}. They will make a din wherever they are asked, which empties {guard-room} for a minute.
          unmended: thirty pilgrims kneel in {quiet-room}, and let no unbeliever by. It takes {talk}, or a line of the verse. Shoved aside, they sing, and it is heard in {deepest}.
        - wants: One line says that {flow} will go astray. {agent} has named the day on which her hearers may come and see it.
          note: I have given out that {flow} is the one in the verse. They are already selling their goats to make the journey.
          mended: "{agent}'s bell-boy has lost his faith, and sits in {quiet-room} with six pilgrims' cloaks. Nobody who can be fooled challenges their wearers before {door}."
          unmended: believers have walled up {door}, to keep the next sign safe. The mortar is wet. Ten quiet minutes take it down, or one round and {force}, which is heard in {guard-room}.
        - wants: The true ruler is to walk unharmed through {hazard}. {agent} is working out how the trick can be done, and needs it left as it is.
          note: There is a knack to {hazard}. Three of the faithful have died in teaching me it, and I need only one or two more.
          mended: a woman whose son was to have been sent into {last-hazard} waits in {quiet-room}, to thank the party. She has cooked here for a week, and knows who is in every room as far as {guard-room}.
          unmended: a boy in white is about to walk into {guard-room}, sure that faith will keep him safe. He sets out from {quiet-room} as the party arrives. Saved, he tells what he has overheard about {deepest}.
        - wants: The true ruler is to bear {tool}, 'taken from a house that nobody keeps'. It will serve only if this place is given up for lost.
          note: We must have {tool} for the procession, but not until the place is abandoned. The verse is particular.
          mended: "{agent} had to have {last-tool} forged. The smith is chained in {quiet-room}, so that he cannot tell. Freed ({pick}), he takes {door} off its hinges, or opens any one lock."
          unmended: "{last-tool} is on show in {quiet-room}, among candles. Two old believers watch it, and run to {guard-room} with a good description of any stranger. Carried back to {last-place}, it gives the party a second chance there."
      paper:
        text: A printed **broadsheet** has been pasted up at eye level, and written on.
        notes: ["**Broadsheet:** the old verse, with notes by {agent} for {master} (handout). Beside the next line she has put {next-place}."]
        handout:
          title: Notes on a Prophecy
          text: ["When the old works fail, and the old guards sleep, one shall come up from a hidden keep.", "For the eye of {master} only. {note}", "For the next line I think that {next-place} can be made to do."]
          signed: "{agent}"
      traces:
        - text: A tin **badge** has been trodden into the floor.
          notes: ["**Badge:** a pilgrim's token of the coming of {master}, with a hole to punch for each sign. The next hole is marked {next-place}."]
        - text: A ring of **candle ends** surrounds a place where someone has knelt.
          notes: ["**Candle ends:** a prayer is scratched among them. 'Let me live to see {master} crowned, and let my feet last as far as {next-place}.'"]
        - text: A painted **banner** has been left to dry, and forgotten.
          notes: ["**Banner:** it shows a ruin, over the words AS WAS FORETOLD BY {agent}. The ruin is lettered {next-place}, and the date is next month."]
      met:
        text: A hoarse woman in a pilgrim's cloak is practising a **sermon** to the wall.
        notes: ["**Sermon:** she is {agent}, who does not fight, and has begun to believe it. Shown one of her own notes, or told of a sign that failed ({talk}), she will stand by the horn ({work-room}) and confess. Mocked, she runs to {deepest}."]
      work:
        text: The mouth of a great bronze **horn** is set in the wall. A crowd murmurs in it.
        notes: ["**Horn:** it carries speech to the pilgrims on the hill, and their faith back. For each place that was not put right, three at most, {master} shrugs off one blow or spell in {deepest}. A confession spoken here ends that, and so does {master}'s own scorn, if it can be drawn out and overheard."]
      won: The pilgrims go home in twos and threes, and do not talk about it. Many stop on the way to help at the places that they came to stare at. The verse is still unclaimed, and some in {town} look thoughtfully at the party.
      lost: "{town} opens its gates and strews the road. Nobody has been conquered, so there is nobody to rise, and the verse has a second half."

    the-forfeit:
      name: The Forfeit
      kind: foreclosure
      agent: {names: [Lambert Quill, Ambrose Fenn, Crispin Sallow], title: a notary}
      aim: to become the lawful owner of the whole country, one neglected place at a time
      design: >-
        Under a law that was never repealed, a place that endangers its neighbours for a season goes to whoever claims
        it, with all its ancient rights. The oldest stones still obey that law. {master} means {scheme}, and wants
        to be past all lawful hindrance first. {agent} posts the claims, and sees that nothing is mended in time.
      serves:
        schemer: "{villain} has other ends, but has signed a lease from {master}, whose one condition is that no repairs be made."
        beast: "{villain} is named in the claim as the chief nuisance, and {agent} has had two hunters gaoled for trespass."
        none: The trouble here began without {master}. {agent} has only served writs on everyone who set out to end it.
      visit: >-
        This claim must be made in person, so {master} is here, and is already trying what the property can do. The
        law protects a claimant. If brought down, {master} vanishes, and wakes at home with a grievance.
      needs:
        - wants: With this place goes a right of way along {flow}, and a toll on all that it touches. The claim falls due in a month.
          note: The right of way along {flow} is worth more than the buildings. The nuisance need last only thirty days more.
          mended: the claim failed with costs, and the court's bailiff waits in {quiet-room} to collect them from {agent}. He does not fight, but at his knock {door} opens, whatever holds it.
          unmended: the right of way now runs through here, and a toll chain hangs across {door}. Whoever passes without leaving a weapon or a tenth of their coin is {held} ({resist} avoids), and a bell rings in {guard-room}.
        - wants: "{builders} had the right to hold a court, and it goes to whoever owns {heart}. {master} wants a court."
          note: Whoever holds {heart} may try cases and name the penalty. I have drawn up a list of defendants.
          mended: a copy clerk has been blamed for it, and is shut in a cupboard in {quiet-room}. Let out, she gives the party the plan of this place that went with the claim. It shows every door as far as {deepest}.
          unmended: the new court has outlawed the party. Their likenesses are posted in {near-room} and {guard-room}, with a price. Anyone here who can read knows their names and weapons, and wants one good turn before believing a word.
        - wants: "{neighbours} go with the land. Once it is forfeit they owe {master} three days' labour in every week."
          note: I have counted {neighbours}, including infants. They are tenants in law, though they have not been told.
          mended: four labourers whom {agent} had to hire instead sit unpaid in {quiet-room}. They propped the roof of {guard-room}, and for a day's wage will say which prop to pull ({hurt} to all there).
          unmended: some of {last-neighbours} have been marched here, and have built a wall across {door} ({force}). They sleep in {quiet-room}. If their bond is torn up before them, they show the stone that they left loose.
        - wants: Title passes when {tool} is put into the claimant's hand, on a day when the place is still a danger.
          note: The form requires delivery of {tool}. I know where it is, and shall collect it on quarter day.
          mended: "{agent} fled from the hearing, and dropped his seal in {quiet-room}. Wax that bears it holds any one door shut for an hour, even against what is in {deepest}."
          unmended: "{agent} has an owner's powers now, and has sealed {door} with wax. Whoever breaks it takes {bane}. It lifts harmlessly for anyone who gives a lawful errand aloud ({lore} suggests one)."
      paper:
        text: A **notice** with a red seal has been nailed up, very straight.
        notes: ["**Notice:** a claim to this place on behalf of {master}, with a private note on the back (handout). Objections go to {agent} at {next-place}."]
        handout:
          title: Notice of Claim
          text: ["Take notice that {place}, being a danger to its neighbours, is claimed by {master}.", "Objections may be made to me in person at {next-place}, where I have like business.", "On the back: {note}"]
          signed: "{agent}, notary"
      traces:
        - text: A new boundary **peg** has been driven between two stones.
          notes: ["**Peg:** branded FOR {master}. A spare is tied to it by mistake, already lettered {next-place}."]
        - text: A sheet of **blotting paper** lies where someone has knelt to write.
          notes: ["**Blotting paper:** in a mirror it reads 'and the like claim, for {master}, to {next-place}'. It is signed {agent}."]
        - text: Everything here has a numbered **ticket** tied to it with red tape.
          notes: ["**Ticket:** each is an entry in an inventory for {master}. The last says 'Continued at {next-place}'."]
      met:
        text: A neat grey man sits on a **deed box**, mending a pen.
        notes: ["**Deed box:** the man is {agent}, who does not fight, and has never been paid. For his fee, or on {talk}, he points out that {lair} is itself a danger to its neighbours, and draws up a claim for the party to pin on the map ({work-room})."]
      work:
        text: A great **map** of the country hangs here, with deeds pinned to it.
        notes: ["**Map:** there is a deed for each place that was not put right. For each, three at most, {master} can once order someone out of {deepest}, who must go for a round ({resist} refuses). The deeds do not burn, but a claim to {lair} in due form ({lore}) voids them all."]
      won: The deeds go back to those who live by each place, and the old law is repealed in an afternoon. If the party posted a claim, it now owns {lair}, with one season in which to make it safe.
      lost: On quarter day {master} owns every road out of {town}, and the ground under it. No blow is struck. The rent is whatever was left.

    the-fetters:
      name: The Fetters
      kind: escape
      agent: {names: [Maud Latchford, Isaude Warde, Tibby Hasp], title: a locksmith}
      aim: to break the wards that have made that seat a prison
      design: >-
        {master} went into {lair} meaning {scheme}, and woke wards that were set against just such a visitor. Servants
        come and go, but {master} cannot. Each ward is a chain that nobody can see, made fast in some other old place,
        and it holds while that place is in good order. {agent} finds each anchor, and sees that it is left to fail.
      serves:
        schemer: "{villain} has never met the prisoner, but dreams nightly of a reward for leaving things unmended."
        beast: "{villain} is kept here by a voice in its sleep, and so keeps away anyone who might make repairs."
        none: The trouble here was no work of {master}, who felt a chain slacken and sent {agent} to see that it stays slack.
      needs:
        - wants: The chain on the prisoner's hand is made fast to {heart}. Another month of this will part it.
          note: I have found the anchor at {heart}. It is too good for my files, but it is going of itself.
          mended: the chain snapped taut, and the jerk was felt here. It has cracked the wall beside {door}, where one person at a time can now squeeze by unheard.
          unmended: "{master} has a hand free, and its shadow holds {door} shut. It takes {force}, or a bright light held close, from which it shrinks for a round."
        - wants: The ward on the prisoner's voice is fed by {flow}, and is starving.
          note: It is {flow} that keeps you dumb. You should be able to whisper by the new moon.
          mended: "{master}'s orders have stopped. A messenger has waited a week for them in {quiet-room}, and takes any confident stranger for the bearer. He will carry any order to {guard-room} or {deepest}."
          unmended: "{master}'s voice is loose, and speaks from the wall in {quiet-room}. It offers each character one true secret for a small promise, and repeats in {deepest} whatever it hears."
        - wants: The ward on the prisoner's sight is wound up by {control}, and has been running down ever since that was upset.
          note: Nobody is tending {control}. You will have your eyes back soon, and may not like what has become of the place.
          mended: "{master} is blind still, and {agent} has had to chalk the way for those who follow. Her arrows start in {near-room}, lead to {deepest}, and mark each trap with a cross."
          unmended: "{master} can see out of any still water. Bowls stand in {near-room} and {quiet-room}. Unless both are spilt or covered first, whatever is in {guard-room} is waiting behind its door."
        - wants: One fetter has a lock, and {tool} is its key. The wards will let it be carried off only from a place that has been given up.
          note: I knew {tool} for a key as soon as I saw it. It will not cross the threshold yet. I try it every week.
          mended: "{agent} tried to cut a copy of {last-tool}, and threw her failures down in {quiet-room}. There are three, and each opens any one lock before it breaks."
          unmended: a fetter has fallen, and has crawled here in search of a prisoner. It lies across {quiet-room} ({spot}), and whoever steps over it is {held} while it rattles ({noise}). It can be bagged, and thrown at a foe.
      paper:
        text: A locksmith's **roll** lies open, with a paper where the largest file should be.
        notes: ["**Roll:** it is {agent}'s. The paper is to be read aloud before sleep, so that {master} will hear it (handout). The next anchor is in {next-place}."]
        handout:
          title: To Be Read Before Sleep
          text: ["{master}, in your prison, hear your servant.", "{note}", "I have sighted along the next chain, and it runs to {next-place}."]
          signed: "{agent}"
      traces:
        - text: Dust hangs in the air here in the shape of great **links**, with nothing inside them.
          notes: ["**Links:** a chain that cannot be seen or felt. A locksmith's tag hangs on it. 'Holds {master}. Crosses another, which runs to {next-place}. {agent}.'"]
        - text: The same few **words** have been scratched on the wall many times, by someone asleep.
          notes: ["**Words:** LET {master} OUT. The last line is different, and says NOW GO TO {next-place}."]
        - text: An iron **needle** hangs from a thread, and does not hang straight.
          notes: ["**Needle:** {agent} made it to find the wards on {master}. It strains towards {next-place}, whose name is on the scrap of map pinned beneath it."]
      met:
        text: A red-eyed woman is pricking her arm with a **file**, to keep awake.
        notes: ["**File:** she is {agent}, who does not fight, and has had {master} in her dreams for three years. Promised one quiet night, she shows how to close the shackles ({work-room}). If she is knocked out or falls asleep, {master} learns all that she has seen."]
      work:
        text: A row of huge **shackles** is bolted to the wall. Some strain at nothing.
        notes: ["**Shackles:** one hangs open for each place that was not put right. For each, three at most, {master} takes one extra turn during the fight in {deepest}. Closing one takes {pick}, and {master} feels it. With all shut, {master} cannot follow anyone out of that room."]
      won: The chains go slack, with nothing left to hold, or else are made fast for another age. The people of {town} notice that they have stopped having the same dream.
      lost: The last ward parts with a note that cracks the bell of {town}. {master} walks out into the daylight, with a long list and no further need of servants.

    the-hidden-death:
      name: The Hidden Death
      kind: immortality
      agent: {names: [Goody Marl, Widow Ashby, Nan Sexton], title: a layer-out of the dead}
      aim: to become deathless, by having every sort of death drawn out and hidden where nobody dares to go
      design: >-
        {master} means {scheme}, and knows that somebody always comes with a sword. So {master}'s death has been drawn
        out and cut into pieces, each the size of a plum stone. A piece takes root only where things have gone wrong,
        and any place that is put right spits it out. {agent} carries them about the country in a basket.
      serves:
        schemer: "{villain} has been paid well to keep visitors out and repairs undone, and has not been told why."
        beast: "{villain} makes a watchdog that needs no wages, which is why this place was chosen."
        none: The trouble here is not of {master}'s making. {agent} has only spread word that it cannot be cured, and that it is death to try.
      visit: >-
        This piece would not take without its owner, so {master} has come, and is putting the stay to use. Too little
        death is left in {master} to be killed here. The body falls, and by morning has gone.
      needs:
        - wants: The death by iron has been planted beside {heart}, and needs a month of neglect to root.
          note: I have put your death by iron to bed beside {heart}. It is a nasty place, and should suit it.
          mended: the death by iron was spat out, and has rolled after {agent} as far as {quiet-room}. It is a black stone. A blade whetted on it cuts through {door} or any lock, once.
          unmended: iron has begun to forget its work wherever {agent} has been. The hinges and latch of {door} have run together ({force}), and in {quiet-room} a drawn blade droops until it is carried out.
        - wants: The death by sickness has been dropped into {flow}, and will lodge unless that is set right.
          note: Your death by sickness is in {flow}. Others may catch a little of it, but that cannot be helped.
          mended: the death by sickness went back into the basket, and {agent}'s porter caught it. He lies in {quiet-room}. For any healing he tells what is in {guard-room}, and how he got past it unheard.
          unmended: the sickness has come here ahead of the party. Whatever is in {guard-room} has it, and can be heard coughing from two rooms off. Whoever fights there passes {endure} or takes {bane}.
        - wants: The death by mischance has been hidden in the midst of {hazard}, where nobody will look while that lasts.
          note: I threw your death by mischance into {hazard}, and ran. Nobody will fetch it out of there.
          mended: the mischance is loose, and has followed {agent} here. A roof has fallen in {guard-room}, and half of those there are pinned for the first two rounds of any fight.
          unmended: the accidents that should befall {master} now happen to others. The floor of {quiet-room} gives way under the second to cross ({hurt}; {dodge} avoids), and {door} jams behind the party ({force}).
        - wants: The death by old age has been sewn into {keeper}'s coat, and will hold once {keeper-he} gives up hope.
          note: "{keeper} is wearing your old age, and puts it down to worry. It will be fast as soon as {keeper-he} despairs."
          mended: the years came back on {agent}, who had to rest a week in {quiet-room}. She left a bed that nothing here will go near. The party can sleep there in safety.
          unmended: "{master}'s years are leaking into whatever {agent} touches. In {quiet-room} torches burn out and food rots at once. The roof above {door} has crumbled, and clearing it takes ten noisy minutes ({noise})."
      paper:
        text: A small **shroud** lies folded on the floor, with a paper pinned to it.
        notes: ["**Shroud:** it would fit a plum stone. The paper is {agent}'s account to {master} (handout), and charges for the road to {next-place}."]
        handout:
          title: An Account for Burials
          text: ["{master}, debtor, for the laying out of one death, in parts.", "{note}", "Item, shoe leather to {next-place}, where I shall bury the next."]
          signed: "{agent}"
      traces:
        - text: A **headstone** no taller than a thumb has been set up between two flags.
          notes: ["**Headstone:** 'Here lies part of the death of {master}.' On the back, as on a milestone, is the distance to {next-place}."]
        - text: A wicker **lid** has been dropped here. Frost has formed on its underside.
          notes: ["**Lid:** from {agent}'s basket. Labels are tucked into it, each reading 'Death of {master}'. The top one is addressed to {next-place}."]
        - text: A line of black **moths** crawls along the wall, all one way.
          notes: ["**Moths:** they follow what {agent} carries for {master}. Outside, they lead to {next-place}. They have eaten most of her note of the road, but not that name."]
      met:
        text: An old woman in black sits with an empty **basket** on her knees.
        notes: ["**Basket:** she is {agent}, who does not fight, and holds that everyone should be buried in the end. She kept back one piece. To anyone who has dealt decently with the dead she gives it, and says to lay it in the coffin ({work-room})."]
      work:
        text: An open **coffin** stands on end. Black threads run out of it through the walls.
        notes: ["**Coffin:** it has a thread for each place that was not put right. For each, three at most, {master} gets up again in {deepest} with {heal}. Cutting one deals {maim} ({endure} halves). Any piece of the death, laid inside, calls all the others home."]
      won: The death comes home all at once, by iron, sickness, mischance and age. {agent} lays out what is left, and makes no charge.
      lost: Other heroes come, and some of them win, and it makes no difference. In a hundred years {town} has forgotten that it was ever ruled by anyone else.

    the-levy:
      name: The Levy
      kind: conscription
      agent: {names: [Sergeant Brack, Sergeant Hollis, Corporal Garrow], title: a recruiter}
      aim: to raise an army out of those whom each disaster ruins
      design: >-
        {master} means {scheme}, and will need an army to keep what that wins. Contented people do not enlist. So
        {agent} goes wherever a living has been lost, with a drum and a cartload of bread, and sees that it stays
        lost. Whoever eats the bread and takes the coin finds it very hard to disobey the drum.
      serves:
        schemer: "{villain} has private ends, but draws a bounty on each recruit, and so is in no hurry to see anything mended."
        beast: "{villain} is the best recruiter that {agent} ever had, and he has sprung every trap that was set for it."
        none: The trouble here is no work of {master}, but {agent} has bought up the food that would have let people wait it out.
      visit: >-
        {master} has come to review the recruits, and to give the officers a small campaign to practise on. If
        brought down here, {master} is carried off by a dozen of them, who cannot help it.
      needs:
        - wants: The army lacks pioneers. {neighbours} will have to take the coin within a month, unless they get their living back.
          note: "{neighbours} still refuse the coin, but their children watch the bread cart. I give it three weeks."
          mended: "{agent} had to press drovers instead, and five have deserted. They hide in {quiet-room}. For a promise of pardon they show the tunnel that they dug round {guard-room}."
          unmended: some of {last-neighbours}, in new coats, have dug a ditch before {door} ({climb}), and stand behind it with a gong. They will not fight the party. Called by their names, they forget to strike it.
        - wants: The army lacks veterans. {agent} drives his recruits through {hazard} by night, and keeps those who come out.
          note: I put twenty through {hazard} and got back twelve, who are now afraid of nothing. Kindly leave it as it is.
          mended: the new draft is green. Two are on watch in {quiet-room}, and surrender to the first shout. They know the way to {deepest}, and what is in it.
          unmended: three scarred recruits keep watch in {quiet-room}, and cannot be frightened or bribed. They do not fight, but bar {door} ({force}) and rouse {guard-room}. They obey any drum.
        - wants: The army lacks a quartermaster who knows the country. {keeper} is to be offered the post, when there is nothing left to keep.
          note: "{keeper} knows every well and granary for thirty miles, and showed me the door. I shall call again."
          mended: the army's stores have gone astray, and a cartload is stuck in {quiet-room}. Whatever is in {guard-room} is hungry, and will leave its post to follow the food.
          unmended: "{agent} has learnt where every store is, and has stripped the country. No food or mounts can be bought on the way. He has stacked the sacks across {door}, and shifting them takes ten noisy minutes ({noise})."
        - wants: The army lacks colours. Its recruits are to be sworn on {tool}, as a token that their old life is past mending.
          note: They swear much better on something from home. I want {tool}, once they have given up on it.
          mended: word has spread that a ruined place can be mended. {agent}'s drummer has run, and hides in {quiet-room}. He can beat the retreat, which draws off whatever is in {guard-room} for a minute.
          unmended: "{last-tool} stands on a pole in {quiet-room}, with ten sworn recruits asleep round it ({balance} to pass unheard). Woken, they link arms across {door}. If it is taken down they go home, and the party has a second chance at {last-place}."
      paper:
        text: A recruiting **bill** has been pasted up, with a loaf drawn on it.
        notes: ["**Bill:** it offers bread in the service of {master}, and {agent} has drafted his report on the back (handout). The drum goes next to {next-place}."]
        handout:
          title: A Recruiting Bill
          text: ["Lost your living? {master} has bread for all who can march.", "Latecomers may follow the drum to {next-place}.", "On the back: {note}"]
          signed: "{agent}"
      traces:
        - text: A bright new **coin** has been nailed to the wall by someone who would not take it.
          notes: ["**Coin:** it bears the name of {master}. Whoever holds it hears a drum, and a voice that says 'Fall in at {next-place}'."]
        - text: A bundle of someone's old **clothes** has been left here, neatly tied.
          notes: ["**Clothes:** a note is tucked in. 'Mother, I have gone for a soldier with {agent}, for {master}. We march to {next-place}. There is bread.'"]
        - text: A split **drumhead** has been thrown down, with writing round its rim.
          notes: ["**Drumhead:** the marching route of {agent}'s party, for {master}. The halt after this one is {next-place}."]
      met:
        text: A stout man in a ribboned hat is reading a **muster roll**, and crossing names out.
        notes: ["**Muster roll:** he is {agent}, who does not fight. He told them all that they would be home by harvest, and has now seen the plan. Asked about any one of them by name, he gives in, and teaches the beat for 'Dismiss' ({work-room})."]
      work:
        text: A **drum** as tall as a door is beating softly, with nobody near it.
        notes: ["**Drum:** it calls a company for each place that was not put right, three at most. From the third round in {deepest}, one a round crowds in, unwilling, to shield {master} ({cover}) or pin someone ({held}). 'Dismiss' frees them ({lore} recalls it). Slashing the drum frees them too, but deals each {hurt}."]
      won: The coats are found in ditches for miles. The recruits walk home, and with so many hands any place that was lost can still be mended.
      lost: The army reaches {town} at harvest. The watch looks down from the wall, sees its own cousins in the front rank, and cannot shoot.

    the-verdict:
      name: The Verdict
      kind: revenge
      agent: {names: [Piers Tipstaff, Warin Mace, Hamon Sayer], title: once the usher of a court}
      aim: to be revenged on a jury, by letting each of its members lose what they love
      design: >-
        Years ago a jury was drawn from those who keep the country's old places, and it banished {master}, on one
        piece of evidence that was false. {master} has come back meaning {scheme}, but will have the jurors first. None
        is to be touched. Each is to watch a life's work fail, and call for help, and get none. {agent} serves the sentences.
      serves:
        schemer: "{villain} has no quarrel with the jury, but is paid by the day for as long as nothing is mended."
        beast: "{villain} is the sentence, though it does not know it. {agent} has turned back everyone who came to drive it out."
        none: "{master} did not cause the trouble here, and had only to wait for it. {agent} sees that no call for help arrives."
      visit: >-
        This juror was the foreman, so {master} has come to watch, and to take the place over before the foreman's eyes.
        If brought down, {master} is whirled away by the old sentence, which forbids dying on this side of the border.
      needs:
        - wants: "{keeper} voted first, and is sentenced to outlive {heart}."
          note: That {keeper}, who would not wait to hear the defence, shall be kept waiting until {heart} is past saving.
          mended: another juror has taken heart, and has come to warn this one. She is lost in {quiet-room}. She stayed here once, and can lead the party to {deepest} by the way with fewest foes.
          unmended: the news has frightened a second juror into serving {master}. He sits in {quiet-room}, offers to guide the party, and leads it into {guard-room} with a loud cough. Challenged kindly, he breaks down.
        - wants: "{keeper} believed a lie, and is sentenced to be blamed for {hazard} by everyone whose good word mattered."
          note: That {keeper}, who believed what was said of another, shall be believed the author of {hazard}.
          mended: the woman who was paid to spread the slander is ashamed, and waits in {quiet-room}. She is known here as a friend, and will go ahead to open {door} and say what lies beyond it.
          unmended: the slander has grown to take in the party. {agent} has told everyone here that they wrecked {last-place}. Nobody bargains with them until shown a good deed, and {door} has been barred against them ({force}).
        - wants: "{keeper} voted for banishment, and is sentenced to be driven from home by the failing of {flow}."
          note: That {keeper}, who sent another out on the roads, shall learn them too, as soon as {flow} has failed.
          mended: "{agent} has begun to doubt, and has left his staff in {quiet-room}. Rapped three times for silence, it stops all sound in one room for a minute. It works once."
          unmended: "{agent} has chalked the words of banishment over {door}. Whoever passes under them is put back in {near-room} ({resist} avoids), and whatever is in {guard-room} hears it. Water washes them off."
        - wants: "{keeper} had doubts and kept silent, and is sentenced to know how to {remedy} and never be let do it."
          note: That {keeper}, who knew better and did nothing, shall know better and be able to do nothing.
          mended: the false witness of the old trial has heard that jurors can be saved, and came here to confess. He is shut in a chest in {quiet-room} ({pick}). From it he has overheard all that is planned in {deepest}.
          unmended: "{agent} has set up a dock in {quiet-room}, with a chair for each of the party. A voice asks each why they failed {last-place}, and repeats the answers in {deepest}. Whoever lies or stays silent takes {bane}."
      paper:
        text: A black-edged **writ** has been laid where it cannot be missed.
        notes: ["**Writ:** a sentence passed by {master} on a juror (handout). The next case on the list is at {next-place}."]
        handout:
          title: A Sentence
          text: ["In the matter of {master}, wrongly banished, against the jury.", "{note}", "The court will sit next at {next-place}."]
          signed: "{agent}, usher"
      traces:
        - text: A row of **chairs** has been drawn on the wall in charcoal. Some are crossed out.
          notes: ["**Chairs:** a jury box, headed THOSE WHO JUDGED {master}. Each has a place written under it. The first that is not crossed out is {next-place}."]
        - text: An unsent **letter** has been torn across and dropped.
          notes: ["**Letter:** a warning from one old juror to another, stopped by {agent}. '{master} is back, and has our names.' It is addressed to {next-place}."]
        - text: A black **ball** and a white one lie in a saucer on the floor.
          notes: ["**Ball:** such as juries vote with. The black one unscrews. A slip inside says 'With the remembrances of {master}. Pass on to {next-place}.'"]
      met:
        text: A tall old man in a rusty gown stands guard over a bundle of **papers**.
        notes: ["**Papers:** he is {agent}, who does not fight. He carried in the false evidence, and has served {master} ever since to make amends. The papers prove it false, and prove {master} guilty on another count. He gives them to anyone who promises a fair hearing ({work-room})."]
      work:
        text: A **jury box** has been built here, with a straw figure in each seat.
        notes: ["**Jury box:** a figure weeps for each place that was not put right. For each, three at most, {master} can once pass a wound on to its juror, who screams far off. Lifting a figure out ends that, and brings {master} here. Offered a new trial in this room, {master} stops to plead for three rounds."]
      won: The jurors meet once more, in {town}, and strike out the old verdict. What they put in its place depends on what the party tells them.
      lost: The last juror is turned out on the road. {master} finds that it has not helped, and remembers that all of {town} came to watch the trial.

    the-ring:
      name: The Ring
      kind: blockade
      agent: {names: [Linnet Rood, Sabeth Chain, Orla Furlong], title: a mapmaker}
      aim: to take {town} without a battle, by closing every way to it
      design: >-
        {master} means {scheme}, and only {town} is near enough to prevent it. The town could stand a siege, and would
        send for help. So there is to be no siege. {agent} has found the old places that lie beside each of its
        lifelines, and if each is left to go bad, the town will be alone by winter without having seen an enemy.
      serves:
        schemer: "{villain} does not know of the ring, and is sent supplies on the one condition that nothing is repaired."
        beast: "{villain} closes this part of the ring for nothing. {agent} has only moved a signpost, so that it is kept fed."
        none: The trouble here began without {master}, but {agent} has sold false maps to everyone who set out to end it.
      visit: >-
        This is the last gap in the ring, so {master} has come to close it in person, with whatever the place affords.
        If brought down, {master} drops through a fold in one of {agent}'s maps, which burns behind.
      needs:
        - wants: The grain road passes this door. One more month of {hazard}, and no carter will use it.
          note: Grain road. The carters have heard about {hazard}, and half already go round. Shut by next month.
          mended: the carters are grateful, and one has driven the party here. She waits in {near-room} with rope, oil and a mule, which can pull down {door} or carry out the hurt.
          unmended: no grain has come, and a dozen hungry townsfolk have got here first, to look for food. They are in {quiet-room}, and will blunder into {guard-room} in ten minutes unless they are fed or sent home.
        - wants: The town's beacon stands on the hill above. Its watchmen will leave if nothing is done about {heart}.
          note: Beacon hill. The watchmen talk of nothing but {heart}, and have sent their families away. They will follow.
          mended: the beacon's watchmen have had this place under their glass for a week. One meets the party in {near-room}, and tells what is in {guard-room} and at what hour it sleeps.
          unmended: "{master}'s people have the beacon, and signal the party's coming. A boy with a mirror answers from {near-room}, and runs to bar {door} ({force}). Unless he is caught, nothing in {guard-room} can be surprised."
        - wants: The only path over the hills is known to {neighbours}, who guide the town's messengers. They will go away unless they get their living back.
          note: Hill path. It cannot be found without {neighbours}, who are packing. No action needed.
          mended: a messenger got through, and has come back with an old survey of this place. She waits in {near-room}. It shows a crawl from {quiet-room} that comes out behind whatever is in {guard-room}.
          unmended: the town's last messenger took one of {agent}'s maps, and lies in {far-room} with a broken leg. Her cries bring whatever is in {guard-room} ten minutes after the party enters. Saved, she can still take the letter.
        - wants: The springs that would see the town through a siege depend on {flow}, though only {agent} has noticed.
          note: Water. I have traced the town's springs, and they answer to {flow}. They will be foul or dry by autumn.
          mended: the springs have come back so strongly that one has burst up in {guard-room}. Its floor is knee deep ({slow}), and the noise covers any approach.
          unmended: the ground has dried and shifted. A crack ten feet wide has opened before {door} ({climb}, or a plank from {quiet-room}), and no water in this place is fit to drink.
      paper:
        text: A spoilt **map** has been crumpled up and thrown down.
        notes: ["**Map:** {town}, in a ring of red crosses, with notes by {agent} for {master} (handout). The next cross is pencilled at {next-place}."]
        handout:
          title: Notes on a Map
          text: ["Ways into {town}, surveyed for {master}.", "{note}", "The ring is still open at {next-place}. I go there tomorrow."]
          signed: "{agent}"
      traces:
        - text: A striped surveyor's **pole** leans here, with a rag tied to it.
          notes: ["**Pole:** a bearing is inked on the rag. 'From here to {next-place}, the next station of the ring. {agent}, for {master}.'"]
        - text: The arm of a **signpost** has been sawn off and hidden here.
          notes: ["**Signpost:** it pointed to {town}. On the back is {agent}'s list of others to be taken down for {master}. The next stands outside {next-place}."]
        - text: A carrier **pigeon** limps along the foot of the wall.
          notes: ["**Pigeon:** its message is from {master} to {agent}. 'Good. Now close the way by {next-place}.' Healed and let go, it flies off towards {lair}."]
      met:
        text: A sunburnt woman is inking a **chart**, and has left one corner blank.
        notes: ["**Chart:** she is {agent}, who does not fight. The corner is the street in {town} where she was born, and she was told that it would be spared. Shown the model ({work-room}), where it is not, she tells how to move the walls."]
      work:
        text: A **model** of the country covers a table, with little walls across its roads.
        notes: ["**Model:** a wall stands for each place that was not put right. For each, three at most, {master} can once raise a real one across {deepest} ({force} breaks it). {arcana} lifts them off. With every road clear, the militia of {town} arrives in an hour, and holds the way out."]
      won: The first cart in weeks comes into {town}, with nothing on it but turnips, and is cheered the length of the street. Most people never learn that there was a war.
      lost: Snow closes the last road. At midwinter a single envoy walks up to the gate of {town} with a loaf, and is given the keys.
