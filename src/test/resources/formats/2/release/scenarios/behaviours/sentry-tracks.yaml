# Two guards on the same patrol, one of which falls asleep a tick later than the other. Each sleeps
# for 411 ticks, and they wake to circle in opposite directions.
# automa trace scenarios/behaviours/sentry-tracks.yaml --turns 700 --svg tracks.svg
name: One tick decides
table: {width: 900, depth: 420}
automa:
  startingChi: 0
  characters:
    - {name: A, behaviour: sentry, at: [246, 220], move: 5, memory: {ticks: 1, leash: 1, rooms: [[0, 0, 60, 20]]}}
    - {name: B, behaviour: sentry, at: [646, 220], move: 5, memory: {ticks: 1, leash: 1, rooms: [[30, 0, 60, 20]]}}
player:
  characters: [{name: Visitor, at: [45, 10]}]
script:
  - {turn: 146, move: Visitor, to: [75, 10]}
  - {turn: 147, move: Visitor, to: [120, 10]}
  - {turn: 557, move: Visitor, to: [15, 10]}
  - {turn: 558, move: Visitor, to: [45, 10]}
expect:
  given: {turns: 576}
  memory: {A: {heading: 27137}, B: {heading: 28970, bearing: 61209}}
