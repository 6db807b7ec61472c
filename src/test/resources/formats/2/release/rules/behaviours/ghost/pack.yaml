# Hopping vampires that hunt as a pack. They rest while the player scores, and hunt when the player
# stalls. The modes and personalities follow https://github.com/Kikutada/0005_EnemyTest
format: 1
needsMap: true
keep: [Stand up, Attack in melee]

memory:
  personality: {type: choice, of: [chaser, ambusher, flanker, shy], default: chaser}
  mode: {type: choice, of: [standby, go-out, scatter, chase, escape, return], default: scatter}
  frightened: {type: whole, default: 0}   # turns of fright left
  corner: {type: point, default: here}    # where it rests
  nest: {type: point, default: here}      # its place in the lair

gangMemory:
  door: {type: point}                     # just outside the lair
  cell: {type: length, default: short}    # aims are counted in these
  quiet: {type: whole, default: 0}        # turns since the player last scored
  patience: {type: whole, default: 2}     # this many quiet turns make the pack restless
  frightTurns: {type: whole, default: 2}

states:
  frightened: {turns: 2, counter: frightened}

events: {score: gang, power: gang, hit: character}

show:
  - label: mode
