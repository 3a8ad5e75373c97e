natural-fabrics:
  title: Caves and Burrows
  origin: original
  entries:
    cave:
      fabric: Caves are ragged, damp limestone (Climb DC 15).
      floors: [The Twilight Caves, The Dripping Levels, The Old Riverbed, The Blind Deeps, The Sump]
      passages:
        - The way pinches to a slot, then thinks better of it.
        - Scallops in the rock show which way a river once ran.
        - Pebbles roll and clack along a dry stream bed.
        - Stubs of broken stalactites mark where someone tall went by.
        - Mud has taken a cast of every foot that ever passed.
        - The walls bulge and fold like a stomach.
        - A boulder has jammed overhead, halfway through falling.
        - Fine roots hang down and comb the hair.
        - Ledges run along both sides, crusted with old foam.
        - Drips have drilled neat cups in the floor.
        - Soot arrows on the rock disagree about the way.
        - The rock is banded like a side of bacon.
        - Knobs of stone cover the walls like cauliflower.
        - A tree trunk is wedged up high, left by some flood.
        - The floor is rippled sand that has turned to stone.
        - Flints stick out of the wall like knuckles.
        - The whole crack leans, so that one shoulder brushes rock.
        - A soft paste on the walls comes off on every sleeve.
        - Threadlike spiders stilt away over the stone.
        - One knob of rock is polished by generations of hands.
        - Old string runs along the ground, and ends in a chewed knot.
        - Slabs rock underfoot with a sound like distant doors.
        - The roof dips until helmets scrape.
        - A dry waterfall has to be climbed like a stair.
        - Needles of crystal snap at every brush of a sleeve.
        - The way threads between two fallen giants of rock.
        - Clay sucks at each boot and lets go with a kiss.
        - A crack in the floor keeps pace like a dog.
        - Stone columns stand as close as teeth in a comb.
        - The rock overhead is pocked with old whirlpools.
        - Shingle has banked up at every bend.
        - A skin of water slides down one wall without a sound.
        - Ribs of harder stone stand out like a starved horse's.
        - Someone has built a little cairn at each doubtful turn.
        - The passage is shaped like a keyhole.
        - A thin crust of floor rings over hollows.
        - Dead leaves have been washed a long way from any tree.
        - The walls sparkle, and are gritty to the touch.
        - An antler is cemented into the floor.
        - Blades of rock pluck at every strap.
        - A steady wind leans on the chest.
        - Tiny towers of mud each wear a pebble for a hat.
        - The way corkscrews round a boss of flowstone.
        - Bear claws have scored the clay, and it has hardened.
        - Mist lies along the floor at shin height.
        - A seam of coal leaves its mark on everyone.
        - Fossil lilies crowd the roof.
        - Each drip here has dug its own small well.
        - The rock is as full of holes as a loaf.
        - A natural bridge crosses overhead, going nowhere.
    burrow:
      fabric: Burrows are smooth, glazed tubes (Climb DC 25).
      floors: [The Upper Bores, The Coils, The Casting Tunnels, The Brood Deep, The Last Meal]
      passages:
        - The tunnel is as round as the inside of a flute.
        - Rings ridge the walls, one for each heave of a great body.
        - A boulder has been bitten through as neatly as an apple.
        - Any light slides far ahead along the glazed rock.
        - Bristles like spear shafts have snapped off in the roof.
        - The curved floor herds everyone into single file.
        - A spiral groove winds round and round the bore.
        - A seam of ore has been licked out of the wall.
        - Footsteps run ahead down the tube and come back.
        - An older tunnel, packed with castings, crosses this one.
        - Dried slime peels from the roof in sheets.
        - Half of a fossil shows in the wall, sheared clean.
        - Someone has laid planks to make a flat path, and run out.
        - The bore swells here, where its maker stopped to swallow.
        - Small holes pock the rock where feelers probed it.
        - Everything ever dropped here has rolled to the middle.
        - The walls squeak under a hand like a clean plate.
        - Notches have been chipped in the glaze for a foothold.
        - The tunnel flinches aside from a vein of rock salt.
        - A miner's pick is pressed flat into the wall.
        - The bore wanders, as if its maker had been dreaming.
        - A buried wall has been eaten through, and tasted bad.
        - Drips run round the tube and meet at the bottom.
        - The floor is corrugated like a washboard.
        - Two bores merge here with a lip as sharp as a knife.
        - A cough comes back as a roar.
        - Something smaller has tunnelled through the tunnel.
        - A cart axle is glued across the roof.
        - The walls are combed in long, even strokes.
        - A blister in the glaze holds a drowned beetle.
        - The tube is pinched, where the beast breathed in.
        - Roots have found the bore and follow it hopefully.
        - A hard nodule juts out, with tooth marks all round it.
        - A rope has been pegged along the slippery side.
        - Reflections stretch thin along the curve of the wall.
        - Loose scales clatter underfoot like dropped plates.
        - The bore dips under a boulder and comes up again.
        - Sand has been rammed into the walls as hard as brick.
        - One side is scraped where the digger favoured a leg.
        - A dropped pebble rolls for a surprisingly long time.
        - Chalk hoops count off the distance.
        - The glaze is smeared with the prints of sliding hands.
        - Threads of dried spittle hum in the draught.
        - An old well has been sliced through, bucket and all.
        - The rock was chewed and put back, and shows it.
        - Straw has been thrown down to give some grip.
        - A flattened helmet shines in the floor like a coin.
        - The air has been pushed along here so often that it feels worn.
