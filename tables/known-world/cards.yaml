# A card is 10 squares by 14. Each shape is one quarter of an outline, from its east wall to its south, about the
# middle of the card; the rest is mirrored. Every wall is straight for the two squares of an exit.
room-shapes:
  title: Rooms on Dungeon Cards
  origin: original
  entries:
    small:
      - [[3, 3]]
      - [[3, 2]]
      - [[2, 3]]
      - [[3, 2], [2, 3]]
      - [[3, 2], [2, 2], [2, 3]]
      - [[2, 4]]
      - [[4, 2]]
    large:
      - [[4, 4]]
      - [[4, 3]]
      - [[3, 4]]
      - [[4, 2], [2, 4]]
      - [[4, 3], [3, 4]]
      - [[4, 3], [3, 3], [3, 4]]
      - [[4, 2], [2, 2], [2, 4]]
      - [[4, 1], [3.7, 1.9], [3.35, 2.5], [2.95, 2.95], [2.5, 3.35], [1.9, 3.7], [1, 4]]
    goal:
      - [[4, 4]]
      - [[4, 3], [3, 4]]

hallways:
  title: Hallways on Dungeon Cards
  origin: original
  note: A corridor two squares wide runs from this shape to each exit.
  rows:
    - {name: Long Gallery, shape: [[2, 4]]}
    - {name: Broad Landing, shape: [[3, 2]]}
    - {name: Vaulted Lobby, shape: [[2, 2]]}
    - {name: Rotunda, shape: [[3, 1], [2.6, 1.9], [1.9, 2.6], [1, 3]]}
    - {name: Alcoved Walk, shape: [[1, 1], [1, 2], [3, 2], [3, 3], [1, 3], [1, 4]]}
    - {name: The Narrows, shape: [[1, 1]]}
    - {name: Angled Hall, shape: [[3, 1], [1, 3]]}
    - {name: Porters' Rest, shape: [[2, 3]]}
    - {name: Cross Passage, shape: [[4, 2]]}
    - {name: Stepped Hall, shape: [[3, 1], [2, 1], [2, 3], [1, 3], [1, 4]]}
    - {name: Waisted Gallery, shape: [[1, 1], [1, 2], [2, 2], [2, 4]]}
    - {name: Bevelled Way, shape: [[2, 3], [1, 4]]}
