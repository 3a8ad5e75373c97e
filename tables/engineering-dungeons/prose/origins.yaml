# Each catalogue here is keyed by the results of the die table that it resolves.
purpose-lore:
  title: What Each Purpose Asks For
  origin: original
  note: The rooms that each must have, or favours, follow the source's prose.
  entries:
    Shelter:
      needs: [Storage, Kitchen, Lavatory]
      favours: [Bedroom, Dining, Arboretum]
      shuns: [Torture]
      also: [Whole families lived in one part of it., One end was kept as a refuge for bad years., Part of it became a village.]
    Economic:
      needs: [Storage, Treasure]
      favours: [Storage, Laboratory]
      shuns: [Throne]
      also: [A small mine paid for its upkeep., Part of it was let as a warehouse., One end hid a trade in untaxed goods.]
    Military:
      needs: [Barracks, Training, Storage]
      favours: [Barracks, Cell]
      shuns: [Shrine, Arboretum]
      secret_doors: 2
      also: [A garrison held one end., Part of it was fitted to stand a siege., Soldiers were quartered in part of it.]
    Prison:
      needs: [Cell, Cell, Barracks]
      favours: [Cell, Torture]
      shuns: [Arboretum]
      locked: yes
      also: ["Part of it was a prison for {prisoners}."]
    Religious:
      needs: [Shrine, Sepulcher]
      favours: [Shrine, Bedroom, Library]
      also: [Part of it was holy ground., Priests kept a shrine at one end., Pilgrims came to one corner of it.]
    Experiment:
      needs: [Laboratory, Library]
      favours: [Laboratory, Menagerie, Arboretum]
      also: [One corner was let to an alchemist., Part of it was given over to experiments.]

prisoner-lore:
  title: Who or What Was Locked Up
  origin: original
  entries:
    Nonmagical Prisoners: [debtors and rebels, rival heirs, captured raiders]
    Magical Prisoners: [lawless sorcerers, oath-breaking wizards, hedge witches]
    Animals: [man-eating beasts, a tyrant's hunting cats, animals found guilty at law (wry)]
    Monsters: [monsters that would not stay dead, horrors taken alive, things dragged out of wells]
    Nonmagical Valuables: [confiscated treasures, the pledges of beaten kings, forbidden books]
    Magical Valuables: [cursed heirlooms, swords with opinions (wry), relics too dangerous to break]

builder-lore:
  title: How Each Builder Worked
  origin: original
  note: "`made` opens the history and `helped` follows another builder. `makers` are those who put the place to use."
  entries:
    Intelligent Race:
      fabric: masonry
      made: ["Some {years} years ago {people} built {place} {where}.", "{place}, {where}, was built by {people} {years} years ago."]
      helped: ["Some halls were squared and walled by {people}."]
    Magic:
      fabric: masonry
      made: ["Some {years} years ago a sorcerer sang {place} out of solid stone {where}.", "{place} was conjured in a single night, {years} years ago, {where}."]
      helped: [Spells shaped the rest., A sorcerer added halls without lifting a tool.]
      makers: [the sorcerer's apprentices, the spell-maker's heirs]
      marks:
        - The stone shows no joint anywhere.
        - A thumbprint a yard wide dents one wall.
        - The corners add up to slightly too much. (wry)
        - Ripples stand frozen in the stone.
        - One wall repeats another, crack for crack.
        - A spell's last word is still faintly audible.
        - The stone has set in mid-pour.
        - A moth is sealed inside the wall.
        - A mistake has been smudged out with a giant thumb. (wry)
        - The floor has the grain of knitted wool.
        - One stone hovers just clear of its place.
        - A butterfly was turned to stone by the overspill.
        - The roof stays up for no reason that a mason could give.
        - One corner was never quite finished being imagined. (wry)
        - The walls hum a note when the moon is up.
        - A sleeve's hem has left its print along the wall.
        - The joints between the blocks are only drawn on.
        - A spare arch has been left half sunk in the floor.
        - The stone still flinches from a pointed finger. (wry)
        - Leftover magic has dried in the corners like egg. (wry)
    Burrowing Monster:
      fabric: burrow
      made:
        - "Some {years} years ago a purple worm bored out {place} {where}."
        - "{place}, {where}, was gnawed out by a brood of ankhegs {years} years ago."
        - "Some {years} years ago a restless earth elemental wore {place} into the rock {where}."
      helped: [Some great burrower added tunnels of its own., Giant worms bored through its walls.]
      makers: [the herdsfolk who found it, a wandering tribe, settlers from the coast]
      marks:
        - A scale like a shield is bedded in the wall.
        - The rock has a glaze, like dried spittle.
        - Rows of claw pits march across the roof.
        - Wall curves into floor without an edge.
        - Tooth marks scallop the stone overhead.
        - A rubbed band shines at twice head height.
        - The roof bears the print of a ribbed back.
        - A shed claw lies like a ploughshare.
        - Crushed pebbles are set in the wall like currants.
        - Acid has etched the floor into ripples.
        - One gouge shows where the digger sneezed. (wry)
        - A crystal has been sheared off flush.
        - The rock still smells faintly of the beast.
        - Dry castings are packed into a side hollow.
        - Long hairs are glued to the roof.
        - A trial bite was taken here and spat out. (wry)
        - Drag marks on the floor are a yard apart.
        - The glaze has crazed like an old jug.
        - A dent in the roof shows where the digger woke suddenly. (wry)
        - An indigestible nugget of flint was left standing.
        - The shell of a huge egg lines one hollow.
        - Feeler scratches fan out over the wall.
        - A hunter's spear is glazed into the floor.
        - The digger's young have nibbled along the bottom. (wry)
        - One wall has been licked to a shine for its salt.
        - A ring of sucker marks is as wide as a cartwheel.
        - Spoil has been patted into a crack by something flat.
        - A moulted eye cover lies like a glass bowl.
    Natural Conditions:
      fabric: cave
      made:
        - "Water hollowed out {place} {where}, and it was found {years} years ago."
        - "Some {years} years ago an earthquake opened {place}, a run of caves {where}."
        - "A lost river left {place} dry {years} years ago, {where}."
      helped: [Some of its chambers are natural caves., It runs into caves that water made.]
      makers: [the hunters who found it, a wandering tribe, settlers from the coast]
      marks:
        - Stone straws hang overhead, each with its drop.
        - Seashells pattern the living rock.
        - A blind cricket feels its way along the wall.
        - Flowstone sags from a crack like dough.
        - The roof climbs away into a crooked chimney.
        - Old waterlines ring the rock.
        - Stone bristles curl from the wall in all directions.
        - A pothole holds the pebble that drilled it.
        - A fern is printed in the rock.
        - Crystals fur one crack like hoar frost.
        - A stalactite has almost met its stalagmite.
        - A pale newt hangs motionless on the stone.
        - The roof is dimpled like beaten copper.
        - A band of clay oozes from the wall.
        - Iron has streaked the rock like old tears.
        - Mud has dried into curling plates.
        - A fin of rock rings when brushed.
        - Gravel lies sorted by a vanished current.
        - A soft paste like curds coats one wall.
        - A ribbon of striped stone hangs like bacon. (wry)
        - Cave pearls nestle in a cup of rock.
        - A fault has slipped one band of rock by a yard.
        - A coiled shell as big as a shield juts from the wall.
        - Bats have worn little domes in the roof.
        - Needles of gypsum sprout from the clay.
        - A thin shelf of lime marks a vanished lake.
        - The rock has folded here like dropped cloth.
        - One root has come all this way for a drink.

race-lore:
  title: The Builders and Their Trademarks
  origin: original
  entries:
    Dwarf: {people: dwarves, makers: the dwarves, marks: [No knife would fit between the dwarven blocks., Braided stone beards edge the vault., Each keystone bears a dwarf's clan rune., The floor is dead level and proud of it. (wry), A dwarf has apologised in runes for a tiny flaw. (wry), A niche was left for the masons' ale. (wry), The dwarves have finished even the parts that cannot be seen., A plumb line is carved here as others carve a saint., A dwarven inspector has initialled the lintel. (wry), Stone axes cross above the way in., Each block is numbered in dwarven runes., A tankard niche is cut at dwarf height., The joints are sealed with poured lead., A frieze of anvils marches round the wall.]}
    Gnome: {people: gnomes, makers: the gnomes, marks: [A handrail runs round at knee height., "Every block is numbered, in case of reassembly. (wry)", A little crank in the wall turns only another crank. (wry), "The gnomes have patented this kind of corner, a plaque says. (wry)", Tiny carved badgers peep from the mortar., Speaking tubes sprout low on the wall., A gnomish joke is carved in very small letters. (wry), Every tenth stone is a puzzle piece.]}
    Goblin: {people: goblins, makers: the goblins, themes: [goblin-warren], marks: [No two of the goblin-laid stones match., A goblin mason has carved a rude foreman. (wry), Chicken bones stud the mortar., A goblin-shaped gap has been bricked up., "The wall was begun from both ends, and missed. (wry)", A stolen milestone holds up one corner., One gap has been stopped with a boot. (wry), The wall leans on a stolen gatepost.]}
    Human: {people: human settlers, makers: the settlers, marks: [A foundation stone credits someone who never lifted it. (wry), An older tombstone has been built in upside down., The foreman's face has been used for a gargoyle. (wry), "Wages are totted up on one block, and disputed.", A cat walked along the mortar while it was wet., "One wall was built in a hurry, before a holiday. (wry)", Plaster has been scored to pass for better stone., The fine facing stops where the money did. (wry), A child's handprint is pressed in the mortar., Three fashions of arch meet overhead., A mason's wage tally is scratched by the floor., One wall was finished in an obvious hurry., Two sets of initials share a carved heart., Scaffold holes were never filled in., A dog ran across the mortar while it was wet., An old tombstone has been reused in the wall., The masons' lunch is sketched on one block. (wry), A plumb line still hangs where it was forgotten., One course of stone was laid by an apprentice., A horseshoe is mortared in for luck.]}
    Kobold: {people: kobolds, makers: the kobolds, themes: [goblin-warren], marks: [Little claws have dressed every stone., The kobolds have left peepholes at shin height., Each stone is small enough for one kobold to carry., A tally of dropped hammers ends in a tiny skull. (wry), A hopeful dragon is scratched over the lintel., Kobold toeholds climb one corner., Tail marks sweep through the old mortar., Eggshell is mixed into the plaster.]}
    Giant: {people: giants, makers: the giants, marks: [Each block is the size of a hay cart., A giant's thumb has smoothed the mortar., A coat peg juts out far out of reach. (wry), One dropped nail is as long as a sword., A millstone has been used as a washer., A giant's hair lies in the mortar like a cable., The skirting comes up to the chin. (wry), A giant has signed the work with a fist.]}
    Dragon: {people: a dragon's thralls, makers: the thralls, marks: [The stones were welded with dragon's breath., Four claw grooves sign the wall., One scaly profile adorns every keystone., A scale is set in the wall like a plaque., The thralls have scratched their names very low down.]}
    Drow Elf: {people: drow, makers: the drow, marks: [The vault is ribbed like a web., Drow verses are cut for fingers to read., Every edge of the stonework is razor fine., Silver wire traces a web along the joints., The drow left no bracket for any lamp.]}
    Undead: {people: a necromancer's tireless dead, makers: the necromancer's living tenants, marks: [A finger bone is stuck in the mortar., Every chisel stroke is exactly the same., The dead builders left no gap for air., A worn-out shovel is still gripped by a hand., The courses run on without one pause for rest.]}
    Prysmal Eye: {people: the slaves of a prysmal eye, makers: the slaves, marks: [A carved eye stares from the ceiling., The stone was cut by something very hot., All the ornament is above head height., No carved face here has been allowed eyes., Round holes pierce the wall at every angle.]}
    Ogre: {people: ogres, makers: the ogres, themes: [goblin-warren], marks: [The blocks were knocked into place with fists., An ogre's bite is missing from one stone., A tree trunk serves as a lintel., A whole cart has been mortared into the wall., The ogres counted the courses up to three. (wry)]}
    Troll: {people: trolls, makers: the trolls, themes: [goblin-warren], marks: [The vault is built like the underside of a bridge., Long nails have raked the mortar flat., Not one stone here has ever been scorched., A goat is carved here with some bitterness. (wry), The trolls have left the moss on every stone.]}
    Halfling: {people: halflings, makers: the halflings, marks: [Every corner has been comfortably rounded., A frieze of pies runs at waist height. (wry), A pipe rack is cut beside the way in., A little seat is built in every few yards., The halflings have tiled in a recipe. (wry)]}
    Orc: {people: orcs, makers: the orcs, themes: [goblin-warren], marks: [The blocks were hacked square with axes., Tusks are mortared along the wall., An orc gang has carved its boast overhead., Each block bears the dent of a forehead. (wry), Broken chisels have been hammered into the joints.]}

location-lore:
  title: Where It Lies
  origin: original
  note: "`monsters` names the terrain tables to use, and one is picked. `also` follows another location."
  entries:
    Plains:
      monsters: [plains]
      not_themes: [smugglers-den]
      where: [under the open grassland, beneath a lone mound on the plain]
      also: Grassland stretches all around.
      approach: [Grass runs to the horizon and the larks fall silent all at once., A sheep track bends wide around one low mound., Wind combs the plain flat around a ring of thistles., Cart ruts cross the plain and stop at nothing.]
    Desert:
      monsters: [hot-desert, cold-desert]
      not_themes: [frozen-keep, overgrown-ruin, flooded-mine, smugglers-den]
      where: [under the desert, beneath a waterless waste]
      also: Desert stretches all around.
      approach: [Grit hisses across a dry riverbed., A line of cairns crosses the waste and ends at a split rock., The last well was yesterday. Ahead the dunes have drawn back from bare stone.]
    Hills:
      monsters: [hills]
      not_themes: [smugglers-den]
      where: [in the side of a bald hill, under the downs]
      also: Hills shut it in.
      approach: [The path climbs through gorse to a fold in the hill., Rooks wheel over a hilltop where nothing is grazed., A dry-stone wall wanders uphill and gives out.]
    Forest:
      monsters: [forest]
      not_themes: [smugglers-den]
      where: [under the roots of the old forest, deep in the woods]
      also: Forest hides it.
      approach: [The trees stand back from a clearing where no bird sings., Woodcutters' blazes lead this far and no further., Bracken closes overhead and then falls away.]
    Mountains:
      monsters: [mountains]
      not_themes: [smugglers-den]
      where: [high in the mountains, under a mountain pass]
      also: Mountains wall it in.
      approach: [A goat track zigzags up scree to a ledge in the cloud., Stones rattle away from the path and are not heard to land., Above the last pine a cliff leans over the trail.]
    Swamp or Jungle:
      monsters: [jungle]
      not_themes: [frozen-keep]
      where: [in the one dry rock of a swamp, under the jungle]
      also: Swamp surrounds it.
      approach: [A causeway of rotten logs ends at a hump of rock., Creepers part on a bank loud with frogs.]
    Civilization:
      monsters: [underground]
      not_themes: [frozen-keep, overgrown-ruin]
      where: ["under the very streets of {town}", "beneath what is now the cattle market of {town}"]
      also: "{town} has since spread over it."
      approach: [Behind the tannery is a yard that nobody admits to owning. (wry), The way lies past the bins of a respectable inn. (wry), Washing hangs across an alley where the cobbles ring hollow., A watchman points down the lane and stays where he is.]
    Ruins:
      monsters: [underground]
      ruined: yes
      not_themes: [smugglers-den]
      where: [beneath a town that is now rubble, under a castle long since thrown down]
      also: Ruins cover it.
      approach: [Doorsteps line a street that has no houses left., One chimney still stands among acres of nettles., Fallen columns lie about like cut cheese. (wry), A gatehouse guards a field of rubble.]
    Underwater:
      monsters: [underground]
      doors: no
      not_themes: [fire-forge, overgrown-ruin, goblin-warren]
      where: [under the bed of a lake, inside a drowned reef]
      also: A lake now lies over it.
      approach: [The boatman ships his oars where bubbles rise. A weighted rope leads down through cold water to a pocket of air.]
      note: The place holds air, but each way in ends in a 40 ft dive along a rope (Swim DC 10; a failure costs 1d6 nonlethal damage).
    Aerial:
      monsters: [mountains]
      doors: no
      traps: magic
      not_themes: [flooded-mine, goblin-warren, smugglers-den]
      where: [inside a crag that floats among the clouds]
      also: The whole rock has since floated into the sky.
      approach: [A mountain hangs in the air with its roots showing. One mooring chain slants up to it through the cloud.]
      note: The rock floats 300 ft up, and its floors are solid. The mooring chain is Climb DC 5, and a safety line stops any fall.
    Planar:
      monsters: [planar]
      builder: Magic
      where: [in a gap between two worlds, at the far edge of the world]
      also: It reaches into another world.
      approach: [Between two standing stones the stars are wrong. One more step and so is the ground., The road goes on but the world does not. Shadows here point at the sun.]
      note: The place lies between worlds. No spell of travel leads out of it, and nobody inside grows hungry.

age-lore:
  title: What Time Has Done
  origin: original
  note: "`decay` is the share of areas that show it, and comes off each door's Break DC as `weakness`."
  entries:
    Millennia:
      years: 1000
      decay: 0.3
      weakness: 4
      note: Whatever could rot has been replaced by later tenants, and the dust of ages shows every track (+4 to follow one).
    Centuries: {years: 100, decay: 0.15, weakness: 2, note: Dust lies wherever nobody walks (+2 to follow tracks).}
    Decades: {years: 10, decay: 0, weakness: 0, note: The place is young and sound.}

decay:
  title: Signs of Age
  origin: original
  rows:
    - {text: Part of the roof lies in **rubble**., props: [{kind: rubble, spot: corner}], notes: ["**Rubble:** {slow}."]}
    - {text: One wall has slumped into **scree**., props: [{kind: rubble, spot: wall, size: [2, 1]}], notes: ["**Scree:** {slow}, and -4 on Move Silently."]}
    - {text: A fallen **slab** has split in three., props: [{kind: dense-rubble, spot: corner}], notes: ["**Slab:** gives {cover}."]}
    - {text: Centuries of drips have built a **stump** of stone., props: [{kind: stalagmite, spot: corner}], notes: ["**Stump:** a silver cup ({worth}) is sealed inside; chipping it free is noisy ({noise})."]}
    - {text: A **crack** overhead leaks sand., notes: ["**Crack:** a hard blow drops stones on one square: {hurt} ({dodge} avoids)."]}
    - {text: Dust lies in drifts as soft as flour.}
    - {text: Ages of feet have worn the floor hollow.}
    - {text: Generations of cobweb hang in ropes.}
    - {text: Visitors' names overlap in five dead alphabets.}
    - {text: A rust stain keeps the shape of a sword.}
    - {text: Lime has furred every edge.}
    - {text: The floor has tilted a little with the years.}
    - {text: Soot from forgotten lamps coats the roof.}
    - {text: Salt has bloomed on the stone like frost.}
    - {text: A root has come in and died of old age.}
    - {text: An old repair has itself been repaired. (wry)}
    - {text: Bat droppings have set as hard as mortar.}
    - {text: Whatever was written here has flaked away.}
    - {text: Iron spikes have rusted to threads.}
    - {text: A ladder has become a ladder-shaped stain. (wry)}
    - {text: Frost and thaw have peeled the walls like bark.}
    - {text: An ancient nest is built on an older one.}
    - {text: Hands have polished one corner to a shine.}
    - {text: A coin has sunk halfway into the stone.}
    - {text: Drips have bored a hole clean through a ledge.}
    - {text: A rope crumbles at the breath of passing.}
    - {text: A boot print has hardened into stone.}
    - {text: A spider has inherited a web nine layers deep.}
    - {text: Worms have left only the knots of a plank.}
    - {text: A chain has rusted into one stiff rod.}
    - {text: Rain from centuries ago is only now dripping through.}
    - {text: A dropped glove has grown a coat of crystals.}
    - {text: A lamp niche has silted to the brim.}
    - {text: Owl pellets lie here from before the owls left.}
    - {text: A bottle has gone as cloudy as a blind eye.}
    - {text: "Beetle wings lie in a drift, ages deep."}
    - {text: A prayer is scratched here to a god since retired. (wry)}
    - {text: A sack has rotted and left its shape in the grain.}
    - {text: Draughts have carved the dust into tiny dunes.}
    - {text: "A crack has been dated every century, and grows."}
    - {text: A mark for treasure has been crossed out twice. (wry)}
    - {text: Stone straws hang where a leak was never mended.}
    - {text: A broom has shed its twigs in a neat ring.}
    - {text: Snails have rasped a hollow the size of a bowl.}
    - {text: An arrow has rotted away from its lodged head.}
    - {text: A wasps' nest has aged to lace.}
    - {text: Someone has tallied reigns here instead of days.}
    - {text: "Mould has lived, died and had mould of its own. (wry)"}
    - {text: A candle stub has turned as hard as horn.}
    - {text: A lead plug has crept down the wall like a slug.}
    - {text: The bones of a bear have sunk into the floor.}
    - {text: An antique helmet has rusted to a colander. (wry)}
    - {text: "A spring once ran here, and left its ghost in lime."}
    - {text: A basket collapses into dust at a footfall.}
    - {text: Earthquakes have written their diary on one wall. (wry)}
    - {text: The roof sheds flakes like an old man's scalp. (wry)}
    - {text: An explorer's boast uses a calendar nobody keeps.}
    - {text: A heap of acorns has turned to stone.}
    - {text: Three ages of campfire lie one upon another.}
    - {text: A strap has perished and left its buckle hanging.}
    - {text: Moths finished something here long ago. (wry)}
    - {text: A key has left a key-shaped crust.}
    - {text: Ants have raised and abandoned an empire in one corner. (wry)}
    - {text: Clay has dried into plates that curl at the edges.}
    - {text: A wooden peg has shrunk and rattles in its hole.}
    - {text: A drip has glued a spoon to the floor.}
    - {text: "Old tar has run, set and cracked."}
    - {text: A shed snakeskin has outlasted its species.}
    - {text: Only the nails remain of something large.}
    - {text: A joke on the wall mocks a forgotten king. (wry)}
    - {text: A mouse's skeleton lies under a skin of lime.}
    - {text: Three different floods have left their marks.}
    - {text: Old props have turned to something like cork.}
    - {text: Lichen has grown over older lichen.}
    - {text: The floor is a hand deep in its own crumbs.}
    - {text: A tremor has moved one wall an inch along.}
    - {text: Someone's grandfather's graffiti has been answered. (wry)}
    - {text: A leather bucket has shrunk to a thimble.}
    - {text: Rats have worn a groove along the wall.}
    - {text: A bronze nail has wept a long stain.}
    - {text: A seam in the stone has healed over with crystal.}
    - {text: The ashes of old camps lie in layers.}
    - {text: A warning has worn down to its last letter.}
    - {text: Every sharp edge has long been rounded off.}

theme-limits:
  title: Results That Do Not Suit a Theme
  origin: original
  entries:
    frozen-keep: [Increase, Magma, Liquid Metal, Mud/Quicksand]
    fire-forge: [Decrease, Mud/Quicksand]
    flooded-mine: [Magma, Liquid Metal]
    smugglers-den: [Magma, Liquid Metal]
    overgrown-ruin: [Magma, Liquid Metal]

clashes:
  title: Words That Contradict a Result
  origin: original
  note: Each matches the start of a word.
  entries:
    Increase: [cold, ice, icic, frost, froz, snow, rime, chill]
    Decrease: [warm, hot, heat, steam, molten, ember, bubbl, boil, lava, simmer]
    Pitch Black: [glow, flame, ember, molten, shine, burns, burning, alight]
    Pristine: [dust, rubble, rot, mould, cobweb, soot, heap, litter, crumb, bones, burst, grease, gnaw, chaff, rust]
    Litter/Debris: [pristine]

built-words:
  title: Words That Do Not Belong in a Cave
  origin: original
  note: A borrowed line that has one of these is not used in a cave or burrow.
  rows: [alcove, arch, arches, architect, balcony, beam, beams, block, blocks, brick, bricked, bricks, builders, ceiling, chimney,
    colonnade, column, columns, corridor, door, doors, doorway, drain, fireplace, flags, flagstone, flagstones, floorboard, floorboards,
    flue, frieze, gallery, hall, hatch, hearth, keystone, lintel, mason, masonry, masons, mortar, mosaic, panel, panelled, panelling,
    panels, paved, paving, pillar, pillars, pipe, pipes, plaster, rafter, rafters, room, shutter, shutters, tile, tiled, tiles,
    trapdoor, vault, vaulted, wainscot, window, windows]

quest:
  title: Quests
  origin: original
  note: Each is an entry of dungeon-bash/quests that needs only a goal room.
  rows:
    - {weight: 3, text: fight-the-warlord}
    - {weight: 2, text: capture-the-warlord}
    - {weight: 2, text: treasure-hunt}
    - {weight: 2, text: rescue-mission}
    - {weight: 2, text: seek-the-antidote}
    - {weight: 2, text: retrieve-the-artifact}
    - curse-that-item
