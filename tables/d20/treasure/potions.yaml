# Prices are in gold pieces. `odds` weighs an item against others of its kind at each grade.
# An item with a plural is used up, and may be found or sold several at a time.

magic-items:
  title: Magic items
  origin: transcribed
  note: A selection, with the odds of the full list. The notes are ours.
  entries:
    potion-of-enlarge-person: {name: potion of enlarge person, kind: potion, price: 250, odds: {minor: 3, medium: 2}, plural: potions of enlarge person, note: "grow one size for 5 minutes: +2 Str, -2 Dex, 10 ft reach"}
    potion-of-reduce-person: {name: potion of reduce person, kind: potion, price: 250, odds: {minor: 1, medium: 1}, plural: potions of reduce person, note: "shrink one size for 5 minutes: +2 Dex, -2 Str, +1 AC"}
    potion-of-protection-from-evil: {name: potion of protection from evil, kind: potion, price: 50, odds: {minor: 2}, plural: potions of protection from evil, spell: protection-from-evil}
    potion-of-shield-of-faith-2: {name: potion of shield of faith +2, kind: potion, price: 50, odds: {minor: 3}, plural: potions of shield of faith +2, spell: shield-of-faith}
    potion-of-barkskin-2: {name: potion of barkskin +2, kind: potion, price: 300, odds: {minor: 3, medium: 1}, plural: potions of barkskin +2, spell: barkskin}
    oil-of-magic-vestment-1: {name: oil of magic vestment +1, kind: potion, price: 750, odds: {medium: 2}, plural: oils of magic vestment +1, spell: magic-vestment}
    oil-of-bless-weapon: {name: oil of bless weapon, kind: potion, price: 100, odds: {minor: 2, medium: 2}, plural: oils of bless weapon, note: "1 minute: a weapon counts as good and confirms criticals on evil foes"}
    potion-of-protection-from-arrows: {name: potion of protection from arrows, kind: potion, price: 300, odds: {minor: 2, medium: 1}, plural: potions of protection from arrows, spell: protection-from-arrows}
    potion-of-resist-fire: {name: potion of resist fire, kind: potion, price: 300, odds: {minor: 3, medium: 2}, plural: potions of resist fire, note: "fire resistance 10 for 30 minutes"}
    potion-of-resist-cold: {name: potion of resist cold, kind: potion, price: 700, odds: {medium: 3, major: 2}, plural: potions of resist cold, note: "cold resistance 20 for 70 minutes"}
    potion-of-resist-electricity: {name: potion of resist electricity, kind: potion, price: 1100, odds: {major: 3}, plural: potions of resist electricity, note: "electricity resistance 30 for 110 minutes"}
    potion-of-protection-from-fire: {name: potion of protection from fire, kind: potion, price: 750, odds: {medium: 3, major: 2}, plural: potions of protection from fire, note: "absorbs 60 fire damage within 50 minutes"}
    potion-of-neutralize-poison: {name: potion of neutralize poison, kind: potion, price: 750, odds: {medium: 3, major: 3}, plural: potions of neutralize poison, note: "ends poison, and immune to it for 50 minutes"}
    potion-of-good-hope: {name: potion of good hope, kind: potion, price: 1050, odds: {major: 1}, plural: potions of good hope, note: "+2 to hit, damage, saves and checks for 7 minutes"}
    oil-of-flame-arrow: {name: oil of flame arrow, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: oils of flame arrow, note: "50 arrows or bolts deal +1d6 fire for 50 minutes"}
    potion-of-shield-of-faith-3: {name: potion of shield of faith +3, kind: potion, price: 300, odds: {minor: 1, medium: 2, major: 1}, plural: potions of shield of faith +3, note: "+3 deflection bonus to AC for 6 minutes"}
    potion-of-shield-of-faith-5: {name: potion of shield of faith +5, kind: potion, price: 900, odds: {major: 1}, plural: potions of shield of faith +5, note: "+5 deflection bonus to AC for 18 minutes"}
    potion-of-barkskin-4: {name: potion of barkskin +4, kind: potion, price: 900, odds: {major: 2}, plural: potions of barkskin +4, note: "+4 natural armour for 90 minutes"}
    potion-of-barkskin-5: {name: potion of barkskin +5, kind: potion, price: 1200, odds: {major: 1}, plural: potions of barkskin +5, note: "+5 natural armour for 2 hours"}
    oil-of-greater-magic-weapon-2: {name: oil of greater magic weapon +2, kind: potion, price: 1200, odds: {major: 4}, plural: oils of greater magic weapon +2, note: "one weapon is +2 to hit and damage for 8 hours"}
    oil-of-greater-magic-weapon-4: {name: oil of greater magic weapon +4, kind: potion, price: 2400, odds: {major: 2}, plural: oils of greater magic weapon +4, note: "one weapon is +4 to hit and damage for 16 hours"}
    oil-of-greater-magic-weapon-5: {name: oil of greater magic weapon +5, kind: potion, price: 3000, odds: {major: 1}, plural: oils of greater magic weapon +5, note: "one weapon is +5 to hit and damage for 20 hours"}
    oil-of-magic-vestment-3: {name: oil of magic vestment +3, kind: potion, price: 1800, odds: {major: 3}, plural: oils of magic vestment +3, note: "armour or a shield gains +3 AC for 12 hours"}
    oil-of-magic-vestment-5: {name: oil of magic vestment +5, kind: potion, price: 3000, odds: {major: 1}, plural: oils of magic vestment +5, note: "armour or a shield gains +5 AC for 20 hours"}
    potion-of-cure-light-wounds: {name: potion of cure light wounds, kind: potion, price: 50, odds: {minor: 10}, plural: potions of cure light wounds, spell: cure-light-wounds}
    potion-of-endure-elements: {name: potion of endure elements, kind: potion, price: 50, odds: {minor: 3}, plural: potions of endure elements, spell: endure-elements}
    potion-of-hide-from-undead: {name: potion of hide from undead, kind: potion, price: 50, odds: {minor: 2}, plural: potions of hide from undead, spell: hide-from-undead}
    potion-of-jump: {name: potion of jump, kind: potion, price: 50, odds: {minor: 2}, plural: potions of jump, spell: jump}
    potion-of-mage-armour: {name: potion of mage armour, kind: potion, price: 50, odds: {minor: 3}, plural: potions of mage armour, spell: mage-armor}
    oil-of-magic-weapon: {name: oil of magic weapon, kind: potion, price: 50, odds: {minor: 3}, plural: oils of magic weapon, spell: magic-weapon}
    potion-of-remove-fear: {name: potion of remove fear, kind: potion, price: 50, odds: {minor: 2}, plural: potions of remove fear, spell: remove-fear}
    potion-of-sanctuary: {name: potion of sanctuary, kind: potion, price: 50, odds: {minor: 1}, plural: potions of sanctuary, spell: sanctuary}
    potion-of-aid: {name: potion of aid, kind: potion, price: 300, odds: {minor: 2, medium: 1}, plural: potions of aid, spell: aid}
    potion-of-bears-endurance: {name: potion of bear's endurance, kind: potion, price: 300, odds: {minor: 3, medium: 3}, plural: potions of bear's endurance, spell: bears-endurance}
    potion-of-blur: {name: potion of blur, kind: potion, price: 300, odds: {minor: 3, medium: 3, major: 2}, plural: potions of blur, spell: blur}
    potion-of-bulls-strength: {name: potion of bull's strength, kind: potion, price: 300, odds: {minor: 3, medium: 3}, plural: potions of bull's strength, spell: bulls-strength}
    potion-of-cats-grace: {name: potion of cat's grace, kind: potion, price: 300, odds: {minor: 3, medium: 3}, plural: potions of cat's grace, spell: cats-grace}
    potion-of-cure-moderate-wounds: {name: potion of cure moderate wounds, kind: potion, price: 300, odds: {minor: 5, medium: 8, major: 5}, plural: potions of cure moderate wounds, spell: cure-moderate-wounds}
    potion-of-darkvision: {name: potion of darkvision, kind: potion, price: 300, odds: {minor: 3, medium: 2, major: 2}, plural: potions of darkvision, spell: darkvision}
    potion-of-delay-poison: {name: potion of delay poison, kind: potion, price: 300, odds: {minor: 3, medium: 1}, plural: potions of delay poison, spell: delay-poison}
    potion-of-eagles-splendour: {name: potion of eagle's splendour, kind: potion, price: 300, odds: {minor: 2, medium: 2}, plural: potions of eagle's splendour, spell: eagles-splendor}
    potion-of-foxs-cunning: {name: potion of fox's cunning, kind: potion, price: 300, odds: {minor: 2, medium: 2}, plural: potions of fox's cunning, spell: foxs-cunning}
    potion-of-invisibility: {name: potion of invisibility, kind: potion, price: 300, odds: {minor: 3, medium: 2, major: 2}, plural: potions of invisibility, spell: invisibility}
    potion-of-lesser-restoration: {name: potion of lesser restoration, kind: potion, price: 300, odds: {minor: 3, medium: 1, major: 1}, plural: potions of lesser restoration, spell: lesser-restoration}
    potion-of-levitate: {name: potion of levitate, kind: potion, price: 300, odds: {minor: 2, medium: 1}, plural: potions of levitate, spell: levitate}
    potion-of-owls-wisdom: {name: potion of owl's wisdom, kind: potion, price: 300, odds: {minor: 2, medium: 2}, plural: potions of owl's wisdom, spell: owls-wisdom}
    potion-of-remove-paralysis: {name: potion of remove paralysis, kind: potion, price: 300, odds: {minor: 2, medium: 1, major: 1}, plural: potions of remove paralysis, spell: remove-paralysis}
    potion-of-spider-climb: {name: potion of spider climb, kind: potion, price: 300, odds: {minor: 2, medium: 1}, plural: potions of spider climb, spell: spider-climb}
    potion-of-cure-serious-wounds: {name: potion of cure serious wounds, kind: potion, price: 750, odds: {medium: 5, major: 8}, plural: potions of cure serious wounds, spell: cure-serious-wounds}
    oil-of-daylight: {name: oil of daylight, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: oils of daylight, spell: daylight}
    potion-of-displacement: {name: potion of displacement, kind: potion, price: 750, odds: {medium: 3, major: 3}, plural: potions of displacement, spell: displacement}
    potion-of-fly: {name: potion of fly, kind: potion, price: 750, odds: {medium: 3, major: 5}, plural: potions of fly, spell: fly}
    potion-of-gaseous-form: {name: potion of gaseous form, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: potions of gaseous form, spell: gaseous-form}
    potion-of-haste: {name: potion of haste, kind: potion, price: 750, odds: {medium: 2, major: 2}, plural: potions of haste, spell: haste}
    potion-of-heroism: {name: potion of heroism, kind: potion, price: 750, odds: {medium: 3, major: 3}, plural: potions of heroism, spell: heroism}
    oil-of-keen-edge: {name: oil of keen edge, kind: potion, price: 750, odds: {medium: 2, major: 2}, plural: oils of keen edge, spell: keen-edge}
    potion-of-rage: {name: potion of rage, kind: potion, price: 750, odds: {medium: 2, major: 1}, plural: potions of rage, spell: rage}
    potion-of-remove-blindness-deafness: {name: potion of remove blindness/deafness, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: potions of remove blindness/deafness, spell: remove-blindness-deafness}
    potion-of-remove-curse: {name: potion of remove curse, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: potions of remove curse, spell: remove-curse}
    potion-of-remove-disease: {name: potion of remove disease, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: potions of remove disease, spell: remove-disease}
    potion-of-tongues: {name: potion of tongues, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: potions of tongues, spell: tongues}
    potion-of-water-breathing: {name: potion of water breathing, kind: potion, price: 750, odds: {medium: 2, major: 1}, plural: potions of water breathing, spell: water-breathing}
    potion-of-water-walk: {name: potion of water walk, kind: potion, price: 750, odds: {medium: 1, major: 1}, plural: potions of water walk, spell: water-walk}
