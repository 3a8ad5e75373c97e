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
