# A guard that circles through its post until it sees an intruder.
# Angles are whole numbers: 65536 to the turn, 0 toward -y and 16384 toward +x.
format: 2
needsMap: true
keep:
  - Stand up
  - Shoot
  - Throw what it is holding
  - Attack in melee
  - Walk toward an opponent
  - Walk as close as possible

memory:
  mode: {type: choice, of: [patrol, alert], default: patrol}
  home: {type: point, default: here}                     # its post
  leash: {type: length, default: long, times: 2}         # how near its post an intruder is
  rooms: {type: rectangles}                              # it sleeps while these are all empty
  heading: {type: whole, least: -1000000, default: 0}    # where it faces
  bearing: {type: whole, least: -1000000, default: 0}    # where it last wanted to face
  cone: {type: whole, default: 2048}                     # how far to each side it sees
  turnRate: {type: whole, default: 512}                  # the most that it turns in a tick
  ticks: {type: whole, least: 1, most: 1000, default: 16}  # in one action

states:
  asleep: {}

show:
  - label: mode
  - ring: [leash, home]
  - cone: [heading, cone, leash]
    unless: asleep
  - angle: bearing
  - angle: turnRate
