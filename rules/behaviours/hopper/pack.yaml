# It goes for the nearest opponent and fights, and does nothing else. To a neutral, both gangs are opponents.
format: 3
keep:
  - Stand up
  - Attack in melee
  - Walk toward an opponent
  - Walk as close as possible
  - Ask for a distance when none is listed
  - Wait when there is no way
  - Wait when no opponent is in play
