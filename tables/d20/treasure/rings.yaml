magic-items:
  title: Magic items
  origin: transcribed
  note: A selection, with the odds of the full list. The notes are ours.
  entries:
    ring-of-protection-1: {name: ring of protection +1, kind: ring, price: 2000, odds: {minor: 18}, note: "+1 deflection bonus to AC"}
    ring-of-protection-2: {name: ring of protection +2, kind: ring, price: 8000, odds: {minor: 5, medium: 10}, note: "+2 deflection bonus to AC"}
    ring-of-protection-3: {name: ring of protection +3, kind: ring, price: 18000, odds: {medium: 5, major: 5}, note: "+3 deflection bonus to AC"}
    ring-of-protection-4: {name: ring of protection +4, kind: ring, price: 32000, odds: {major: 10}, note: "+4 deflection bonus to AC"}
    ring-of-protection-5: {name: ring of protection +5, kind: ring, price: 50000, odds: {major: 5}, note: "+5 deflection bonus to AC"}
    ring-of-feather-falling: {name: ring of feather falling, kind: ring, price: 2200, odds: {minor: 10}, note: "the wearer takes no damage from falls"}
    ring-of-sustenance: {name: ring of sustenance, kind: ring, price: 2500, odds: {minor: 8}, note: "after a week's wear, no food or water and 2 hours' sleep"}
    ring-of-climbing: {name: ring of climbing, kind: ring, price: 2500, odds: {minor: 8}, note: "+5 Climb"}
    ring-of-jumping: {name: ring of jumping, kind: ring, price: 2500, odds: {minor: 8}, note: "+5 Jump"}
    ring-of-swimming: {name: ring of swimming, kind: ring, price: 2500, odds: {minor: 8}, note: "+5 Swim"}
    ring-of-counterspells: {name: ring of counterspells, kind: ring, price: 4000, odds: {minor: 10, medium: 5}, note: "holds one spell up to 6th level and counters it once"}
    ring-of-mind-shielding: {name: ring of mind shielding, kind: ring, price: 8000, odds: {minor: 5, medium: 3}, note: "thoughts, lies and alignment cannot be detected"}
    ring-of-force-shield: {name: ring of force shield, kind: ring, price: 8500, odds: {minor: 5, medium: 5}, note: "a weightless shield, AC +2, raised as a free action"}
    ring-of-the-ram: {name: ring of the ram, kind: ring, price: 8600, odds: {minor: 5, medium: 5}, note: "50 charges; spend 1 to 3 for 1d6 each at 50 ft, and a bull rush"}
    ring-of-improved-climbing: {name: ring of improved climbing, kind: ring, price: 10000, odds: {medium: 6}, note: "+10 Climb"}
    ring-of-improved-jumping: {name: ring of improved jumping, kind: ring, price: 10000, odds: {medium: 6}, note: "+10 Jump"}
    ring-of-animal-friendship: {name: ring of animal friendship, kind: ring, price: 10800, odds: {minor: 3, medium: 5}, note: "charms an animal for 1 hour at will, Will DC 11"}
    ring-of-minor-fire-resistance: {name: ring of minor fire resistance, kind: ring, price: 12000, odds: {minor: 3, medium: 5, major: 2}, note: "fire resistance 10"}
    ring-of-major-cold-resistance: {name: ring of major cold resistance, kind: ring, price: 28000, odds: {medium: 3, major: 7}, note: "cold resistance 20"}
    ring-of-greater-fire-resistance: {name: ring of greater fire resistance, kind: ring, price: 44000, odds: {major: 3}, note: "fire resistance 30"}
    ring-of-chameleon-power: {name: ring of chameleon power, kind: ring, price: 12700, odds: {minor: 2, medium: 5}, note: "+10 Hide, and +10 Disguise at will"}
    ring-of-water-walking: {name: ring of water walking, kind: ring, price: 15000, odds: {minor: 2, medium: 5}, note: "the wearer walks on any liquid"}
    ring-of-minor-spell-storing: {name: ring of minor spell storing, kind: ring, price: 18000, odds: {medium: 5, major: 3}, note: "holds 3 levels of spells for anyone to cast"}
    ring-of-spell-storing: {name: ring of spell storing, kind: ring, price: 50000, odds: {major: 5}, note: "holds 5 levels of spells for anyone to cast"}
    ring-of-invisibility: {name: ring of invisibility, kind: ring, price: 20000, odds: {medium: 5, major: 5}, note: "at will, invisible for 3 minutes or until you attack"}
    ring-of-wizardry-i: {name: ring of wizardry I, kind: ring, price: 20000, odds: {medium: 4, major: 4}, note: "doubles 1st-level arcane spells a day"}
    ring-of-wizardry-ii: {name: ring of wizardry II, kind: ring, price: 40000, odds: {major: 6}, note: "doubles 2nd-level arcane spells a day"}
    ring-of-wizardry-iii: {name: ring of wizardry III, kind: ring, price: 70000, odds: {major: 4}, note: "doubles 3rd-level arcane spells a day"}
    ring-of-evasion: {name: ring of evasion, kind: ring, price: 25000, odds: {medium: 5, major: 6}, note: "a Reflex save for half damage means none"}
    ring-of-x-ray-vision: {name: ring of x-ray vision, kind: ring, price: 25000, odds: {medium: 3, major: 3}, note: "see 20 ft, through 1 ft of stone; 1 Con a minute after ten"}
    ring-of-blinking: {name: ring of blinking, kind: ring, price: 27000, odds: {medium: 4, major: 4}, note: "at will: foes miss 50% of the time, and you 20%"}
    ring-of-freedom-of-movement: {name: ring of freedom of movement, kind: ring, price: 40000, odds: {major: 5}, note: "the wearer cannot be grappled, paralysed or slowed"}
    ring-of-telekinesis: {name: ring of telekinesis, kind: ring, price: 75000, odds: {major: 3}, note: "moves or hurls 225 lb at will, Will DC 17"}
    ring-of-regeneration: {name: ring of regeneration, kind: ring, price: 90000, odds: {major: 2}, note: "heals 1 hp a level each hour and regrows limbs"}
    ring-of-spell-turning: {name: ring of spell turning, kind: ring, price: 98280, odds: {major: 3}, note: "3/day, reflects the next 9 levels of spells aimed at you"}
