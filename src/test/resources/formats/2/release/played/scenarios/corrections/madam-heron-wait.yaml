format: 1
name: Madam Heron should wait
units: cm
diceSeed: -2001222367570081657
automa:
  name: Black Heron Society
  points: 400
  startingChi: 6
  chi: 6
  characters:
    - name: Madam Heron
      rank: protagonist
      colour: purple
      combat: 4
      cost: 120
      traits:
        - {name: Crane Beak, when: melee, chi: 1, combat: 1, effect: +1 Combat}
      activated: true
      focused: true
      bonusDice: 1
    - {name: Iron Ox, rank: bruiser, colour: black, combat: 3, cost: 70}
    - {name: Crossbow Yan, rank: extra, colour: green, combat: 2, cost: 50, range: long}
    - {name: Dart Mei, rank: extra, colour: yellow, combat: 2, cost: 40, range: medium}
    - {name: Hatchet 1, rank: extra, colour: red, combat: 2, cost: 30}
    - {name: Hatchet 2, rank: extra, colour: red, combat: 2, cost: 30}
    - {name: Hatchet 3, rank: extra, colour: red, combat: 2, cost: 30}
    - {name: Hatchet 4, rank: extra, colour: red, combat: 2, cost: 30}
    - name: 門番 1
      rank: extra
      traits: [Coward]
    - name: 門番 2
      rank: extra
      traits: [Coward]
player:
  name: Harbour Police
  points: 400
  startingChi: 4
  chi: 4
  characters:
    - name: Inspector Lo
      rank: protagonist
      colour: blue
      combat: 4
      cost: 125
      range: medium
      traits:
        - {name: Dive and Fire, when: shoot, chi: 1, combat: 1, effect: +1 to the shot}
    - {name: Sergeant Tam, rank: bruiser, colour: white, combat: 3, cost: 75}
    - {name: Marksman 1, rank: extra, colour: green, combat: 2, cost: 40, range: long}
    - {name: Marksman 2, rank: extra, colour: green, combat: 2, cost: 40, range: long}
    - {name: Constable 1, rank: extra, colour: blue, combat: 2, cost: 30}
    - {name: Constable 2, rank: extra, colour: blue, combat: 2, cost: 30}
    - {name: Constable 3, rank: extra, colour: blue, combat: 2, cost: 30}
    - {name: Constable 4, rank: extra, colour: blue, combat: 2, cost: 30}
    - {name: Porter, rank: extra}
features: []
byEye: true
distances:
  Constable 1:
    Crossbow Yan: {atLeast: 18.000001, sight: unknown}
    Dart Mei: {atLeast: 18.000001, sight: unknown}
    Hatchet 1: {atLeast: 18.000001, sight: unknown}
    Hatchet 2: {atLeast: 18.000001, sight: unknown}
    Hatchet 3: {atLeast: 18.000001, sight: unknown}
    Hatchet 4: {atLeast: 18.000001, sight: unknown}
    Iron Ox: {atLeast: 18.000001, sight: unknown}
    Madam Heron: {atLeast: 18.000002, sight: unknown}
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Constable 2:
    Crossbow Yan: {atLeast: 18.000001, sight: unknown}
    Dart Mei: {atLeast: 18.000001, sight: unknown}
    Hatchet 1: {atLeast: 18.000001, sight: unknown}
    Hatchet 2: {atLeast: 18.000001, sight: unknown}
    Hatchet 3: {atLeast: 18.000001, sight: unknown}
    Hatchet 4: {atLeast: 18.000001, sight: unknown}
    Iron Ox: {atLeast: 18.000001, sight: unknown}
    Madam Heron: {atLeast: 18.000002, sight: unknown}
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Constable 3:
    Crossbow Yan: {atLeast: 18.000001, sight: unknown}
    Dart Mei: {atLeast: 18.000001, sight: unknown}
    Hatchet 1: {atLeast: 18.000001, sight: unknown}
    Hatchet 2: {atLeast: 18.000001, sight: unknown}
    Hatchet 3: {atLeast: 18.000001, sight: unknown}
    Hatchet 4: {atLeast: 18.000001, sight: unknown}
    Iron Ox: {atLeast: 18.000001, sight: unknown}
    Madam Heron: {atLeast: 18.000002, sight: unknown}
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Constable 4:
    Crossbow Yan: {atLeast: 18.000001, sight: unknown}
    Dart Mei: {atLeast: 18.000001, sight: unknown}
    Hatchet 1: {atLeast: 18.000001, sight: unknown}
    Hatchet 2: {atLeast: 18.000001, sight: unknown}
    Hatchet 3: {atLeast: 18.000001, sight: unknown}
    Hatchet 4: {atLeast: 18.000001, sight: unknown}
    Iron Ox: {atLeast: 18.000001, sight: unknown}
    Madam Heron: {atLeast: 18.000002, sight: unknown}
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Crossbow Yan:
    Inspector Lo: {atLeast: 18.000001, sight: unknown}
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Dart Mei:
    Inspector Lo: {atLeast: 18.000001, sight: unknown}
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Hatchet 1:
    Inspector Lo: {atLeast: 18.000001, sight: unknown}
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Hatchet 2:
    Inspector Lo: {atLeast: 18.000001, sight: unknown}
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Hatchet 3:
    Inspector Lo: {atLeast: 18.000001, sight: unknown}
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Hatchet 4:
    Inspector Lo: {atLeast: 18.000001, sight: unknown}
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Inspector Lo:
    Iron Ox: {atLeast: 18.000001, sight: unknown}
    Madam Heron: {atLeast: 18.000002, sight: unknown}
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Iron Ox:
    Marksman 1: {atLeast: 18.000001, sight: unknown}
    Marksman 2: {atLeast: 18.000001, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000001, sight: unknown}
  Madam Heron:
    Marksman 1: {atLeast: 18.000002, sight: unknown}
    Marksman 2: {atLeast: 18.000002, sight: unknown}
    Porter: {atLeast: 18.000001, sight: unknown}
    Sergeant Tam: {atLeast: 18.000002, sight: unknown}
  Marksman 1:
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Marksman 2:
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Porter:
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
  Sergeant Tam:
    門番 1: {atLeast: 18.000001, sight: unknown}
    門番 2: {atLeast: 18.000001, sight: unknown}
told:
  -   - kind: no-farther
        of: [Madam Heron, Inspector Lo, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Sergeant Tam, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Constable 1, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Constable 2, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Constable 3, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Constable 4, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Marksman 1, Madam Heron, Porter]
        holds: false
  -   - kind: no-farther
        of: [Madam Heron, Marksman 2, Madam Heron, Porter]
        holds: false
expect:
  given:
    acting:
      - character: Madam Heron
        kind: own
        actions: 1
        done:
          - {do: focus-dice}
  steps:
    Madam Heron: [wait, '...']
notes: 'In turn 1 the order was: Move 12 cm toward Porter.'
