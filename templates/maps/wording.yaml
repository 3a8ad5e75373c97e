# Every word on a map or in its legend. A symbol that is not under `legend` is called by its own name.
north: N
scale:
  ft: "{length} ft; one square is 5 ft"
  squares: "{length} squares"
  spaces: "{length} spaces; one square is one space"
captions:
  down: down to {area}
  up: up to {area}
  across: to {area}
players_captions:
  down: down
  up: up
  across: onward
legend:
  locked: Locked door
  secret: Secret door
  one-way: One-way
  trapped: Trapped door
  opening: Archway
  stairs: Stairs (narrow end down)
  hidden: Hidden from players
  border: Border of a zone
  circle: Magic circle
  slope: Slope (points down)
  trash: Refuse
  flagstones: Uneven flagstones
  beam: Narrow beam
  spike-trap: Poison spike trap
  fire: Fire (spreads by the d8 rose)
  falling-trap: Mechanical trap
no_scale: not to scale
route_legend:
  route: Route
  secret: Secret route
  locked: Locked
  trapped: Trapped
  one-way: One-way
  way-in: Way in
  down: Way down
  up: Way up
  goal: The goal
