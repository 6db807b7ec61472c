format: 2
states:
  rattled: {turns: 2}
questions:
  is-it-near-the-edge: {lasts: move}
settings:
  proneBonus: 1
confirmed:
  - proneBonus
  - chiJump.distance
switchOff:
  - Focus to recover chi
