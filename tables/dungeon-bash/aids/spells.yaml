aid-spells:
  title: Altered and Forbidden Spells
  origin: corrected
  note: >-
    Each spell has the lowest level at which a cleric, druid or wizard has it. A bonus to find the quest room
    means nothing on a finished map, so it becomes directions.
  rows:
    - spells: {augury: 2, divination: 4, scrying: 4, commune: 5, commune with nature: 5, contact other plane: 5,
               plane shift: 5, greater scrying: 7, gate: 9}
      rule: forbidden.
    - spells: {alarm: 1, secure shelter: 4}
      rule: an audible alarm wakes everyone, but forces another check for wanderers.
    - spells: {detect magic: 0, detect alignment: 1, detect undead: 1}
      rule: blocked by every wall and door.
    - spells: {detect secret doors: 1}
      rule: +5 to Search for them.
    - spells: {arcane lock: 2, secure shelter: 4}
      rule: check as usual when resting. Wanderers who cannot break in wait outside, joined by a second group.
    - spells: {fire trap: 2, glyph of warding: 3, any symbol: 5}
      rule: guarding a rest, it strikes a random intruder. A rogue among them may disarm it first.
    - spells: {locate object: 2, locate creature: 4}
      rule: once a quest, if it seeks such a thing, {the-way}.
    - spells: {rope trick: 2}
      rule: a safe rest, but check once. Wanderers camp below, unaware.
    - spells: {blink: 3, stone shape: 3}
      rule: a wall can be passed only within 10 ft of a door in it.
    - spells: {fly: 3}
      rule: ceilings are 20 ft high, or as high as the inhabitants need.
    - spells: {arcane eye: 4, prying eyes: 5}
      rule: an eye slips past a shut door on 11 or more on a d20.
    - spells: {dimension door: 4, teleport: 5, greater teleport: 7}
      rule: within the dungeon, only to explored ground, or just past an unexplored corner or door.
    - spells: {passwall: 5}
      rule: only beside a door, or between two known areas.
    - spells: {find the path: 6}
      rule: once a quest, {the-way}, and the one after. While the caster leads, pits catch nobody.
    - spells: {guards and wards: 6}
      rule: the party cannot be surprised during that rest.
    - spells: {stone tell: 6}
      rule: lowers the Random Encounter Number by 1.
    - spells: {transport via plants: 6}
      rule: a way out, once Search DC {plus:2} finds a plant (+2 with 5 ranks in Knowledge of nature).
    - spells: {ethereal jaunt: 7, etherealness: 9}
      rule: through a wall only if a room lies directly behind it, and never through floor or roof.
    - spells: {discern location: 8}
      rule: once a quest, if it seeks an object or a foe met before, {the-way}, and the one after.
    - spells: {earthquake: 8}
      rule: works as in a cavern, and blocks the corridor for good.
    - spells: {miracle: 9}
      rule: only the effects that cost no experience.

aid-spell-levels:
  title: The Highest Level of Spell That a Party Can Cast
  origin: transcribed
  by: level
  rows: {1-2: 1, 3-4: 2, 5-6: 3, 7-8: 4, 9-10: 5, 11-12: 6, 13-14: 7, 15-16: 8, 17-20: 9}
